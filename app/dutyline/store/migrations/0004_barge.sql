ALTER TABLE staff ADD mobile text CHECK (mobile ~ '^\+[0-9]{6,15}$');  -- for texts

CREATE TABLE vessels (code text PRIMARY KEY CHECK (code = upper(code)), name text NOT NULL);
CREATE TABLE vessel_phones (phone text PRIMARY KEY, vessel text NOT NULL REFERENCES vessels ON DELETE CASCADE);
-- The last that the fleet system gave. It outlives the cache, an outage and a re-import of the vessels.
CREATE TABLE manifests (vessel text PRIMARY KEY, read_at timestamptz NOT NULL, cargoes jsonb NOT NULL);

CREATE TABLE adn_editions (name text PRIMARY KEY, substances jsonb NOT NULL, chosen_at timestamptz NOT NULL);

CREATE TABLE board (
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    call_id uuid PRIMARY KEY,
    at timestamptz NOT NULL,
    vessel text NOT NULL,
    reports jsonb NOT NULL,
    is_open boolean NOT NULL,  -- a planner has to act on it
    done_by text
);

CREATE TABLE incidents (
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    call_id uuid PRIMARY KEY,
    began_at timestamptz NOT NULL,
    remind_at timestamptz NOT NULL,
    reported_at timestamptz,
    reported_by text
);

CREATE TABLE texts (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    call_id uuid NOT NULL,
    purpose text NOT NULL,
    staff text NOT NULL,
    body text NOT NULL,
    due_at timestamptz NOT NULL,
    tries integer NOT NULL DEFAULT 0,
    sent_at timestamptz,
    failure text,
    UNIQUE (call_id, purpose, staff)
);
CREATE INDEX ON texts (due_at) WHERE sent_at IS NULL;
