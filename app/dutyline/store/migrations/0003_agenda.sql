ALTER TABLE calls
    ADD verdict text CHECK (verdict IN ('clean', 'review', 'call_back', 'alarm')),
    ADD written_at timestamptz NOT NULL DEFAULT now();
UPDATE calls SET verdict = 'alarm' WHERE agenda_barred;
ALTER TABLE calls DROP agenda_barred;
ALTER TABLE calls ADD agenda_barred boolean GENERATED ALWAYS AS (coalesce(verdict IN ('call_back', 'alarm'), false)) STORED;

CREATE TABLE patients (ref text PRIMARY KEY CHECK (ref <> ''), born date NOT NULL, clinician text, language text);
CREATE TABLE patient_phones (phone text, ref text REFERENCES patients ON DELETE CASCADE, PRIMARY KEY (phone, ref));
CREATE INDEX ON patient_phones (ref);
CREATE TABLE wrong_birth_dates (phone text NOT NULL, at timestamptz NOT NULL DEFAULT now());
CREATE INDEX ON wrong_birth_dates (phone);

-- The agenda as the bridge last read it.
CREATE TABLE agenda_clinicians (
    id text PRIMARY KEY,
    schedule jsonb NOT NULL,
    read_at timestamptz NOT NULL,
    read_until timestamptz NOT NULL
);
CREATE TABLE agenda_entries (
    clinician text NOT NULL REFERENCES agenda_clinicians ON DELETE CASCADE,
    id text NOT NULL,
    starts_at timestamptz NOT NULL,
    ends_at timestamptz NOT NULL,
    patient text,
    is_series boolean NOT NULL
);
CREATE INDEX ON agenda_entries (clinician);
CREATE INDEX ON agenda_entries (patient);

CREATE TABLE agenda_intent (
    id uuid PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    call_id uuid NOT NULL,  -- no foreign key: the journal may be behind
    caller text,
    kind text NOT NULL CHECK (kind IN ('book', 'reschedule', 'cancel')),
    patient_ref text NOT NULL,
    clinician_id text NOT NULL,
    appointment text NOT NULL,
    slot_start timestamptz NOT NULL,  -- for a cancellation, the appointment's own
    slot_end timestamptz NOT NULL CHECK (slot_end >= slot_start),
    old_start timestamptz CHECK ((old_start IS NULL) = (kind = 'book')),
    state text NOT NULL DEFAULT 'held' CHECK (
        state IN ('held', 'review', 'crisis', 'blocked', 'released', 'applying', 'applied', 'conflict', 'withdrawn')
    ),
    is_open boolean GENERATED ALWAYS AS (state IN ('held', 'review', 'crisis', 'released', 'applying')) STORED,
    created_at timestamptz NOT NULL DEFAULT now(),
    released_at timestamptz,
    applied_at timestamptz,
    conflict_at timestamptz,
    conflict_reason text,
    decided_by text,
    reverses uuid REFERENCES agenda_intent ON DELETE SET NULL,
    agenda_before jsonb,
    agenda_after jsonb,
    -- A range of one number stands in for "the same clinician", which would otherwise need btree_gist.
    CONSTRAINT slot_is_reserved_once EXCLUDE USING gist (
        int8range(hashtextextended(clinician_id, 0), hashtextextended(clinician_id, 0), '[]') WITH &&,
        tstzrange(slot_start, slot_end) WITH &&
    ) WHERE (is_open AND kind <> 'cancel')
);
CREATE INDEX ON agenda_intent (state);
CREATE INDEX ON agenda_intent (call_id);
CREATE INDEX ON agenda_intent (number) WHERE is_open;
CREATE UNIQUE INDEX reversed_once ON agenda_intent (reverses) WHERE state NOT IN ('conflict', 'withdrawn');

CREATE TABLE call_backs (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    call_id uuid NOT NULL,
    reason text NOT NULL,
    line text NOT NULL,
    role text NOT NULL,
    phone text NOT NULL,
    note text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    due_at timestamptz NOT NULL,
    done_at timestamptz,
    done_by text
);
CREATE UNIQUE INDEX ON call_backs (call_id, reason) WHERE done_at IS NULL;
