-- Turns the example calls in the journal into a year of calls. See desk_speed.py.
SELECT setseed(0);
SET work_mem = '128MB';

-- Routine calls are far more common than they are among the examples.
CREATE TEMP TABLE models AS
SELECT row_number() OVER (ORDER BY line, connected_at, id) - 1 AS pick, calls.* FROM calls, generate_series(
    1, CASE WHEN deadline_missed THEN 1 WHEN alarm_at IS NOT NULL THEN 2 WHEN outcome = 'handled' THEN 30 ELSE 10 END
);
CREATE TEMP TABLE model_steps AS SELECT * FROM journal;
CREATE TEMP TABLE model_facts AS SELECT * FROM call_facts;
DELETE FROM calls;

CREATE TEMP TABLE copies AS
SELECT gen_random_uuid() AS id, models.id AS model, n, at, slower, line, language, route, verdict, deadline_missed,
    alarm_at, human_at + slower AS human_at, outcome,
    CASE WHEN n <= 5000 THEN caller ELSE '+3247' || lpad((n % 50000)::text, 7, '0') END AS caller
FROM (
    SELECT n, floor(random() * (SELECT count(*) FROM models))::bigint AS pick, 60 * random() ^ 4 AS slower,
        now() - interval '2 minutes' - n * interval '365 days' / current_setting('fill.calls')::integer AS at
    FROM generate_series(1, current_setting('fill.calls')::integer) AS n
) drawn JOIN models USING (pick) ORDER BY n DESC;

INSERT INTO calls (
    id, connected_at, line, caller, language, route, verdict, deadline_missed, alarm_at, human_at, outcome, written_at
)
SELECT id, at, line, caller, language, route, verdict, deadline_missed, alarm_at, human_at, outcome, at FROM copies;

INSERT INTO call_facts
SELECT id, at, copies.line, copies.language, copies.outcome, question, greeting_matched, wait + slower,
    alarm_to_human + slower
FROM copies JOIN model_facts ON call_id = model;

INSERT INTO journal
SELECT id, step, model_steps.at, event, commands FROM copies JOIN model_steps ON call = model
WHERE n <= 5000 OR deadline_missed ORDER BY n DESC, step;

INSERT INTO acknowledgements SELECT id, 'director', at FROM copies WHERE alarm_at IS NOT NULL AND human_at IS NULL;

INSERT INTO agenda_intent (
    id, call_id, caller, kind, patient_ref, clinician_id, appointment, slot_start, slot_end, old_start, state,
    created_at, released_at, applied_at, conflict_at, conflict_reason
)
SELECT id, id, caller, kind, 'P-' || n % 900, 'clinician-' || 1 + n % 3, id, slot, slot + interval '1 hour',
    CASE WHEN kind <> 'book' THEN slot - interval '2 days' END,
    CASE WHEN n % 40 > 0 THEN 'applied' WHEN n < 1000 THEN 'conflict' ELSE 'withdrawn' END,
    at, at, CASE WHEN n % 40 > 0 THEN at + slower * interval '0.1 s' + interval '2 s' END,
    CASE WHEN n % 40 = 0 THEN at END, CASE WHEN n % 40 = 0 THEN 'the slot was taken in the agenda' END
FROM copies, LATERAL (
    SELECT (ARRAY['book', 'reschedule', 'cancel'])[1 + n % 3], date_trunc('hour', at) + (1 + n % 14) * interval '1 day'
) AS chosen (kind, slot)
WHERE line = 'clinic' AND outcome = 'handled';

INSERT INTO attendance
SELECT id, call_id, slot_start, kind, random() > 0.08, 'reception' FROM agenda_intent
WHERE state = 'applied' AND kind <> 'cancel' AND slot_start < now() - interval '2 days';

INSERT INTO call_backs (call_id, reason, line, role, phone, note, created_at, due_at, done_at)
SELECT id, 'payment', line, 'manager', caller, 'Vraag over geld.', at, at + interval '4 hours',
    CASE WHEN n > 500 THEN at END
FROM copies WHERE outcome = 'callback' AND caller IS NOT NULL;

INSERT INTO board (call_id, at, vessel, reports, is_open, done_by)
SELECT id, at, (ARRAY['ZMW', 'ORN', 'ALB'])[1 + n % 3], jsonb_build_array(jsonb_build_object(
    'kind', CASE WHEN n % 5 = 0 THEN 'rebook' ELSE 'eta' END, 'lock', 'Volkerak', 'at', at + interval '3 hours'
)), n % 5 = 0 AND n < 300, CASE WHEN n % 5 = 0 AND n >= 300 THEN 'planner' END
FROM copies WHERE line = 'barge' AND outcome = 'handled';

INSERT INTO incidents (call_id, began_at, remind_at, reported_at)
SELECT id, at, at + interval '30 minutes', CASE WHEN rank() OVER (ORDER BY n) > 2 THEN at END
FROM copies WHERE line = 'barge' AND alarm_at IS NOT NULL ORDER BY n DESC;

INSERT INTO access_record (at, staff, action, subject, line, call_id)
SELECT at, 'director', 'Opened', '', line, id FROM copies WHERE n % 10 = 0;

INSERT INTO weekly_shifts (staff, role, weekday, starts, ends, timezone)
SELECT staff, role, weekday, '08:00', '18:00', 'Europe/Brussels' FROM shifts, generate_series(0, 4) AS weekday;

DROP TABLE models, model_steps, model_facts, copies;
