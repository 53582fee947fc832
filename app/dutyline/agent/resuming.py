"""A turn that the caller went on with, after the agent had taken it for complete and moved to its next question."""

from dataclasses import replace

from dutyline.call.events import Heard
from dutyline.call.flow import Kind
from dutyline.call.line import Line
from dutyline.language.meaning import Details

_NEW_SUBJECT = 0.9  # confidence; an answer of a few words can look like anything to the classifier


def resumed(whole: Heard, before: Heard, asked: Kind | None, line: Line) -> Heard:
    """Both are read as answers to the question `asked`. The result is fit for the question that is open now."""
    understood, details, earlier = whole.understood, whole.details, before.understood
    was_a_request = asked is Kind.OPEN or (asked is Kind.MORE and bool(earlier.intent))
    if asked not in (Kind.OPEN, Kind.MORE) and understood.confidence < _NEW_SUBJECT:
        understood = replace(understood, intent=None)
    has_new_facts = _facts(details) != _facts(before.details)
    if asked is Kind.CONFIRM and (before.details.yes or before.details.opens_with_yes):
        # A question about money holds the change anyway, and has an answer.
        is_held = details.opens_with_yes and line.is_for_a_call_back(understood.intent)
        if (has_new_facts or not details.yes) and not is_held:
            return replace(whole, understood=replace(understood, intent=None), withdraws=True)
    is_news = (
        has_new_facts
        or understood.alarm
        or understood.distressed
        or understood.intent not in (None, earlier.intent)
        or not set(understood.mentions) <= {*earlier.mentions, earlier.intent}
        or (before.details.yes is False and details.yes is not False)
    )
    if not is_news:
        return replace(whole, understood=replace(understood, intent=None), repeats=True)
    if was_a_request and not understood.intent and not understood.alarm:
        understood = replace(understood, intent=earlier.intent, confidence=earlier.confidence)
    details = replace(details, yes=None if details.yes else details.yes, opens_with_yes=False)  # to an older question
    return replace(whole, understood=understood, details=details, resumes=was_a_request)


def _facts(said: Details) -> tuple[object, ...]:
    return said.when, said.given_up, said.born, said.choice, said.references, said.names, said.again, said.vague
