CREATE TABLE callers (
    phone text PRIMARY KEY CHECK (phone ~ '^\+[0-9]{6,15}$'),
    language text NOT NULL CHECK (language ~ '^[a-z]{2}$')
);
