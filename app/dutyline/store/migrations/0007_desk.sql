CREATE TABLE accounts (
    staff text PRIMARY KEY REFERENCES staff ON UPDATE CASCADE ON DELETE CASCADE,
    salt bytea NOT NULL,
    password_hash bytea NOT NULL,
    is_admin boolean NOT NULL,
    roles jsonb NOT NULL  -- by line
);

CREATE TABLE sessions (
    token_hash bytea PRIMARY KEY,
    staff text NOT NULL REFERENCES accounts ON UPDATE CASCADE ON DELETE CASCADE,
    began_at timestamptz NOT NULL DEFAULT now(),
    seen_at timestamptz NOT NULL DEFAULT now()
);

-- Hashed, since people type their password into the field for the name.
CREATE TABLE sign_in_attempts (name_hash bytea NOT NULL, address_hash bytea NOT NULL, at timestamptz NOT NULL DEFAULT now());

CREATE TABLE access_record (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT now(),
    staff text NOT NULL,  -- no foreign key: the record outlives the account
    action text NOT NULL,
    subject text NOT NULL,
    line text,
    call_id uuid
);
CREATE INDEX ON access_record (staff, number);
CREATE INDEX ON access_record (call_id) WHERE call_id IS NOT NULL;
CREATE INDEX ON access_record (at) WHERE call_id IS NULL;

CREATE TABLE acknowledgements (call_id uuid PRIMARY KEY, staff text NOT NULL, at timestamptz NOT NULL DEFAULT now());

-- What only the agent can know.
CREATE TABLE health (part text PRIMARY KEY, checked_at timestamptz NOT NULL, well_at timestamptz);

CREATE INDEX calls_by_line ON calls (line, connected_at);
CREATE INDEX calls_by_last_digits ON calls (reverse(caller) text_pattern_ops);
CREATE INDEX calls_with_an_alarm ON calls (line, connected_at) WHERE alarm_at IS NOT NULL;
CREATE INDEX calls_by_outcome ON calls (outcome, line, connected_at);
CREATE INDEX alarms_not_taken ON calls (connected_at) WHERE alarm_at IS NOT NULL AND human_at IS NULL;
