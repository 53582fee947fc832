from prometheus_client import REGISTRY, generate_latest

from dutyline.agent import metrics
from tests.call.virtual import loaded_clinic
from tests.learning.recorded import rehearse

CRISIS = {"line": "clinic", "ladder": "crisis", "alarm": "yes"}


def test_an_alarm_that_nobody_takes_is_counted_from_zero_and_without_the_caller(stage):
    loaded, names = loaded_clinic(), ("dutyline_escalations_total", "dutyline_deadlines_missed_total")
    metrics.start_at_zero(loaded.line)
    before = [REGISTRY.get_sample_value(name, CRISIS) for name in names]
    nobody = dict.fromkeys(("clinician-1", "clinician-2", "reception"), "no_answer")
    [entries] = rehearse(stage, loaded, "Ik wil mezelf iets aandoen.", caller="+3211000001", staff=nobody)
    for entry in entries:
        metrics.count(loaded.line, entry)
    assert [REGISTRY.get_sample_value(name, CRISIS) for name in names] == [each + 1 for each in before]
    assert entries[0].summary.caller.encode() not in generate_latest()


def test_a_ladder_with_nobody_on_duty_shows():
    for staffed, is_gap in (({"manager"}, 1), ({"reception"}, 0)):
        metrics.note_gaps([loaded_clinic().line], staffed)
        assert REGISTRY.get_sample_value("dutyline_ladder_unstaffed", CRISIS) == is_gap
