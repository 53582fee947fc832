CREATE TABLE recordings (call_id uuid PRIMARY KEY, created_at timestamptz NOT NULL DEFAULT now(), sound bytea NOT NULL);
CREATE TABLE recording_consents (phone text PRIMARY KEY, given_at timestamptz NOT NULL DEFAULT now());

-- When each periodic job last began, so that restarts and further agents do not run it again.
CREATE TABLE jobs (name text PRIMARY KEY, began_at timestamptz NOT NULL);
