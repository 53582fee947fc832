"""A turn that the caller went on with, after the agent had taken it for complete and moved to its next question."""

from dataclasses import replace

from dutyline.call.events import Heard
from dutyline.call.flow import Kind
from dutyline.language.meaning import SECOND_THOUGHTS, Details

_NEW_SUBJECT = 0.9  # confidence; an answer of a few words can look like anything to the classifier


def resumed(whole: Heard, before: Heard, asked: Kind | None) -> Heard:
    """Both are read as answers to the question `asked`. The result is fit for the question that is open now."""
    understood, details = whole.understood, whole.details
    was_a_request = asked in (Kind.OPEN, Kind.MORE)
    if not was_a_request and understood.confidence < _NEW_SUBJECT:
        understood = replace(understood, intent=None)
    if asked is Kind.CONFIRM and before.details.yes and not (details.yes or details.opens_with_yes):
        understood = replace(understood, mentions=(*understood.mentions, SECOND_THOUGHTS))
    is_news = (
        understood.alarm
        or understood.distressed
        or understood.intent not in (None, before.understood.intent)
        or not set(understood.mentions) <= {*before.understood.mentions, before.understood.intent}
        or _facts(details) != _facts(before.details)
        or (before.details.yes is False and details.yes is not False)
    )
    if not is_news:  # so the agent says its sentence again
        return replace(
            whole, understood=replace(understood, intent=None, mentions=()), details=Details(small_talk=True)
        )
    details = replace(details, yes=None if details.yes else details.yes, opens_with_yes=False)  # to an older question
    if was_a_request and not understood.intent and not understood.alarm:
        understood = replace(understood, intent=before.understood.intent, confidence=before.understood.confidence)
    return replace(
        whole,
        understood=understood,
        details=details,
        resumes=asked is Kind.OPEN or bool(before.understood.intent and was_a_request),
    )


def _facts(said: Details) -> tuple[object, ...]:
    return said.when, said.given_up, said.born, said.choice, said.references, said.names, said.again, said.vague
