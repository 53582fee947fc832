-- Times inside a call are seconds since it connected.
CREATE TABLE calls (
    id uuid PRIMARY KEY,
    connected_at timestamptz NOT NULL,
    line text NOT NULL,
    caller text,
    language text NOT NULL,
    route text,
    agenda_barred boolean NOT NULL,
    deadline_missed boolean NOT NULL,
    alarm_at double precision,
    human_at double precision,
    alarm_to_human double precision GENERATED ALWAYS AS (human_at - alarm_at) STORED,
    outcome text  -- null while the call lasts, and for ever if the agent died during it
);
CREATE INDEX ON calls (connected_at);

-- One event, and the commands that were decided on it.
CREATE TABLE journal (
    call uuid REFERENCES calls ON DELETE CASCADE,
    step integer,
    at double precision NOT NULL,
    event jsonb NOT NULL,
    commands jsonb NOT NULL,
    PRIMARY KEY (call, step)
);

CREATE TABLE staff (
    id text PRIMARY KEY CHECK (id <> ''),
    phone text NOT NULL CHECK (phone ~ '^\w+/\S+$')  -- an Asterisk dial string, such as PJSIP/reception
);

CREATE TABLE shifts (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    staff text NOT NULL REFERENCES staff ON UPDATE CASCADE ON DELETE CASCADE,
    role text NOT NULL CHECK (role <> ''),
    during tstzrange NOT NULL DEFAULT '(,)' CHECK (NOT isempty(during))
);
