-- Each alarm that an agent is ringing for, so that another can take it up if that agent is lost.
CREATE TABLE open_alarms (
    call_id uuid PRIMARY KEY,  -- no foreign key: the journal may be behind
    line text NOT NULL,
    ladder text NOT NULL,
    caller text,
    phone text NOT NULL,  -- the number that was dialled, which staff see
    channel bytea NOT NULL,  -- Asterisk's key for the caller's channel
    agent uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    held_at timestamptz DEFAULT now()  -- null once it is closed. The row stays, so that a woken agent cannot reopen it
);
CREATE INDEX ON open_alarms (held_at) WHERE held_at IS NOT NULL;
