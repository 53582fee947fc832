"""A call's journal in plain words."""

from collections.abc import Iterator

from dutyline.privacy.gate import Record, Step

_EVENTS = {
    "Connected": "connected",
    "HearingFailed": "the recogniser failed",
    "CallerLeft": "the caller hung up",
    "TelephonyFailed": "telephony failed: {reason}",
    "FellBack": "the dialplan has the caller",
    "Bridged": "the caller and a person can hear each other",
    "KeyPressed": "the caller pressed {key}",
    "LegRinging": "{person} is ringing",
    "LegAnswered": "{person} answered",
    "LegKeyPressed": "{person} pressed {key}",
    "LegEnded": "{person}: {cause}",
}
_COMMANDS = {
    "Hush": "the agent stops speaking",
    "Ring": "dialling {staff}",
    "Drop": "stopped ringing {person}",
    "BarAgendaWrites": "barred from agenda writes",
    "Consult": "asks the back end: {name}",
    "LeaveCallBack": "call-back for {role} ({reason}), due {due}",
    "SendText": "a {purpose} is queued, due {due}",
    "CallBack": "{person} rings the caller back",
    "FallBack": "given to the dialplan",
    "HangUp": "the agent hung up",
    "ReportMissedDeadline": "DEADLINE of {seconds:g} s missed",
    "Finish": "outcome: {outcome}",
}


class Timeline:
    """For the steps of one call, in order."""

    def __init__(self) -> None:
        self._staff: dict[int | None, str] = {}

    def lines(self, step: Step) -> Iterator[str]:
        event = step.event
        if event["type"] == "Heard":
            yield from _heard(event, decided=bool(step.commands))
        if event["type"] == "Answered" and event["failed"]:
            yield "the back end failed"
        yield from self._worded(event, _EVENTS)
        for command in step.commands:
            if command["type"] == "Ring":
                self._staff[command["leg"]] = command["staff"]
            if command["type"] == "Say":
                listener = self._staff.get(command["leg"])
                yield f"agent{f' to {listener}' if listener else ''}: {command['text']}"
            yield from self._worded(command, _COMMANDS)

    def _worded(self, record: Record, wordings: dict[str, str]) -> Iterator[str]:
        if record["type"] in wordings:
            yield wordings[record["type"]].format(person=self._staff.get(record.get("leg")), **record)


def _heard(event: Record, *, decided: bool) -> Iterator[str]:
    understood = event["understood"]
    if event["span"] == "turn":
        meant = "".join(f" [{each}]" for each in (understood["intent"], event.get("reference")) if each)
        yield f"caller: {event['text'] or '(no words)'}{meant}"
    elif event["span"] == "keys" and not event["details"]["unfinished"]:
        yield "caller: (keys)"
    if understood["alarm"] and decided:
        reason = "a phrase rule" if understood["rule"] else f"the classifier, score {understood['score']:.2f}"
        yield f'ALARM {understood["alarm"]}, by {reason}: "{event["text"]}"'
