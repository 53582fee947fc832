CREATE TABLE reviews (
    call_id uuid PRIMARY KEY REFERENCES calls ON DELETE CASCADE,
    is_right boolean NOT NULL,
    reviewed_by text NOT NULL,
    reviewed_at timestamptz NOT NULL DEFAULT now()
);

-- The two tables below name no call: their text has been made anonymous, and outlives the call that it came from.
CREATE TABLE lessons (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    line text NOT NULL,
    language text NOT NULL,
    label text NOT NULL,
    sentence text NOT NULL,
    added_by text NOT NULL,
    is_wanted boolean NOT NULL DEFAULT true,  -- in the next model
    is_live boolean NOT NULL DEFAULT false,  -- in the model in use
    UNIQUE (line, language, label, sentence)
);

CREATE TABLE site_examples (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    line text NOT NULL,
    example jsonb NOT NULL,
    added_by text NOT NULL
);
