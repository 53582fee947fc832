CREATE TABLE weekly_shifts (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    staff text NOT NULL REFERENCES staff ON UPDATE CASCADE ON DELETE CASCADE,
    role text NOT NULL CHECK (role <> ''),
    weekday integer NOT NULL CHECK (weekday BETWEEN 0 AND 6),  -- of its start; 0 is Monday
    starts time NOT NULL CHECK (starts < '24:00'),
    ends time NOT NULL CHECK (ends < '24:00'),  -- on the next day, unless it is later than the start
    timezone text NOT NULL,
    UNIQUE (staff, role, weekday, starts, ends, timezone)
);

-- Somebody is away. Whoever covers gets the shifts that they would have had.
CREATE TABLE overrides (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    staff text NOT NULL REFERENCES staff ON UPDATE CASCADE ON DELETE CASCADE,
    cover text REFERENCES staff ON UPDATE CASCADE ON DELETE SET NULL CHECK (cover <> staff),
    during tstzrange NOT NULL CHECK (NOT isempty(during))
);

-- Each person's latest. The desk asks, and the agent rings.
CREATE TABLE test_rings (
    staff text PRIMARY KEY REFERENCES staff ON UPDATE CASCADE ON DELETE CASCADE,
    asked_at timestamptz NOT NULL DEFAULT now(),
    state text NOT NULL DEFAULT 'asked'
);

CREATE TABLE attendance (
    intent uuid PRIMARY KEY REFERENCES agenda_intent ON DELETE CASCADE,
    call_id uuid NOT NULL,
    starts_at timestamptz NOT NULL,
    kind_of_call text NOT NULL,
    attended boolean NOT NULL,
    marked_by text NOT NULL
);
CREATE INDEX ON attendance (starts_at) INCLUDE (kind_of_call, attended);

CREATE INDEX ON agenda_intent (created_at);
CREATE INDEX ON agenda_intent (slot_start) WHERE state = 'applied';
CREATE INDEX ON agenda_intent (appointment);
CREATE INDEX ON call_backs (due_at) WHERE done_at IS NULL;
CREATE INDEX ON board (at);
CREATE INDEX ON board (number) WHERE is_open;
CREATE INDEX ON incidents (number) WHERE reported_at IS NULL;
CREATE INDEX calls_past_deadline ON calls (connected_at) WHERE deadline_missed;

-- The figures. A call's last step writes its row of call_facts, and daily_counts is at all times the sum of those rows,
-- so a call that is erased or expires leaves the figures in the same transaction.
CREATE TABLE call_facts (
    call_id uuid PRIMARY KEY REFERENCES calls ON DELETE CASCADE,
    connected_at timestamptz NOT NULL,
    line text NOT NULL,
    language text NOT NULL,
    outcome text,
    question text,
    greeting_matched boolean,
    wait double precision,
    alarm_to_human double precision
);
CREATE TABLE counted_lines (line text PRIMARY KEY, timezone text NOT NULL);
CREATE TABLE daily_counts (
    day date,
    line text,
    facet text COLLATE "C",
    value text COLLATE "C",
    calls integer NOT NULL,
    PRIMARY KEY (day, line, facet, value)
);
CREATE INDEX ON daily_counts (day) WHERE calls = 0;

CREATE FUNCTION facts_of(of_call uuid) RETURNS SETOF call_facts LANGUAGE sql STABLE AS $$
    SELECT id, connected_at, line, language, outcome, coalesce(alarm, intent), greeted_in = spoke,
        CASE WHEN alarm_at IS NULL AND least(human_at, left_at) >= rung_at THEN least(human_at, left_at) - rung_at END,
        alarm_to_human
    FROM calls, LATERAL (
        SELECT
            (array_agg(alarm ORDER BY step) FILTER (WHERE alarm IS NOT NULL))[1] AS alarm,
            (array_agg(intent ORDER BY step) FILTER (WHERE intent IS NOT NULL AND span <> 'window'))[1] AS intent,
            (array_agg(said_in ORDER BY step) FILTER (WHERE said_in IS NOT NULL))[1] AS greeted_in,
            mode() WITHIN GROUP (ORDER BY event #>> '{understood,language}') FILTER (WHERE span = 'turn') AS spoke,
            min(at) FILTER (WHERE commands @> '[{"type": "Escalate"}]') AS rung_at,
            min(at) FILTER (WHERE event ->> 'type' = 'CallerLeft' OR commands @> '[{"type": "HangUp"}]') AS left_at
        FROM journal, LATERAL (
            SELECT event #>> '{understood,alarm}', event #>> '{understood,intent}', event ->> 'span',
                jsonb_path_query_first(commands, '$[*] ? (@.type == "Say").language') #>> '{}'
        ) AS parts (alarm, intent, span, said_in)
        WHERE call = calls.id
    ) AS steps
    WHERE id = of_call
$$;

-- Rounded up: to the second within a minute, then to 5 s, and from five minutes to the minute.
CREATE FUNCTION rounded_seconds(seconds double precision) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN seconds < 0 THEN 0 WHEN seconds <= 60 THEN ceil(seconds)
        WHEN seconds <= 300 THEN 5 * ceil(seconds / 5) ELSE 60 * ceil(seconds / 60) END::text
$$;

CREATE FUNCTION facets_of(facts call_facts, local timestamp) RETURNS TABLE (facet text, value text)
LANGUAGE sql IMMUTABLE AS $$
    SELECT * FROM (VALUES
        ('hour', date_part('hour', local)::text), ('language', facts.language), ('outcome', facts.outcome),
        ('question', facts.question), ('greeting', facts.greeting_matched::text),
        ('wait', rounded_seconds(facts.wait)), ('to_person', rounded_seconds(facts.alarm_to_human))
    ) AS facets (facet, value) WHERE value IS NOT NULL
$$;

CREATE FUNCTION note_facts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO call_facts SELECT * FROM facts_of(NEW.call) ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;

CREATE FUNCTION count_facts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO daily_counts
    SELECT local::date, line, facet, value, count(*) * CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END
    FROM changed JOIN counted_lines USING (line), timezone(timezone, connected_at) AS local, facets_of(changed, local)
    GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
    ON CONFLICT (day, line, facet, value) DO UPDATE SET calls = daily_counts.calls + excluded.calls;
    IF TG_OP = 'DELETE' THEN
        DELETE FROM daily_counts WHERE calls = 0;
    END IF;
    RETURN NULL;
END $$;

INSERT INTO call_facts SELECT facts.* FROM calls, facts_of(id) AS facts WHERE calls.outcome IS NOT NULL;

CREATE TRIGGER note_facts AFTER INSERT ON journal
    FOR EACH ROW WHEN (NEW.commands @> '[{"type": "Finish"}]') EXECUTE FUNCTION note_facts();
CREATE TRIGGER count_new_facts AFTER INSERT ON call_facts
    REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION count_facts();
CREATE TRIGGER uncount_old_facts AFTER DELETE ON call_facts
    REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION count_facts();
