"""The answer to "why was I woken?", from a call's journal."""

import datetime as dt
from collections.abc import Iterator, Sequence
from math import inf

from dutyline.call.line import OTHERWISE, Line
from dutyline.language.meaning import PERSON
from dutyline.privacy.gate import Step
from dutyline.store import look_ups
from dutyline.store.progress import Climb, Progress, progress_of
from dutyline.store.timeline import connected_at
from dutyline.store.wording import Wording, duration, names


def explain(steps: Sequence[Step], line: Line) -> list[Wording]:
    progress = progress_of(steps, line)
    said: list[Wording] = []
    for climb in progress.climbs:
        before = [step for step in steps if step.number <= climb.step.number]
        said += _cause(climb, before, line)
        said += _phones(progress, climb)
    said += _ending(progress)
    for command in (each for step in steps for each in step.commands if each["type"] == "SendText"):
        if command["purpose"] != "reminder" and command["staff"]:
            said.append(Wording("A text was queued for {people}.", people=command["staff"]))
    return list({str(each): each for each in said}.values())


def _cause(climb: Climb, before: Sequence[Step], line: Line) -> Iterator[Wording]:
    event, when = climb.step.event, duration(climb.step.at)
    alarms = [step for step in before if step.event["type"] == "Heard" and step.event["understood"]["alarm"]]
    fitting = [step for step in alarms if climb.ladder in line.ladders_for(step.event["understood"]["alarm"])]
    if raised := next(iter(fitting or alarms[-1:]), None):  # the last, if the routes have changed since
        yield from _alarm(raised)
        if raised is not climb.step:
            yield Wording("After {when} the call moved up, because of what had become known by then.", when=when)
            if event["type"] == "Heard":
                yield Wording("After {when} the caller said: “{text}”", when=when, text=event["text"])
        yield from _condition(raised.event["understood"]["alarm"], climb, before, line)
    elif event.get("takes_up"):
        yield Wording("The agent with this alarm was lost, so another took it up. The earlier call has what they said.")
    elif event["type"] == "KeyPressed":
        yield Wording("After {when} the caller pressed the key for a person.", when=when)
    elif event["type"] == "HearingFailed":
        yield Wording("After {when} speech recognition failed, so the agent could not go on.", when=when)
    elif event["type"] == "Answered" or event.get("timer", "").startswith("answer"):
        yield Wording("After {when} a look-up did not give the agent enough to finish the request.", when=when)
        yield from _last_look_up(before)
    elif event["type"] == "Heard" and event["text"]:
        if event["span"] != "keys":
            yield Wording("After {when} the caller said: “{text}”", when=when, text=event["text"])
        yield _calm_reason(climb, line)
    else:
        yield Wording("After {when} the agent still had no answer that it could use from the caller.", when=when)


def _alarm(step: Step) -> Iterator[Wording]:
    understood = step.event["understood"]
    values = understood | {"alarm": names([understood["alarm"]])}
    yield Wording("After {when} the caller said: “{text}”", when=duration(step.at), text=step.event["text"])
    if understood["rule"]:
        yield Wording("That is on the list of phrases that always raise an alarm ({alarm}).", **values)
    else:
        yield Wording(
            "No fixed phrase matched, but it scored {score:.2f} as an alarm ({alarm}); 0.50 is enough.", **values
        )


def _calm_reason(climb: Climb, line: Line) -> Wording:
    understood = climb.step.event["understood"]
    intent = understood["intent"]
    if understood["distressed"]:
        return Wording("It raised no alarm, but sounded too distressed to leave to the agent.")
    if intent == PERSON:
        return Wording("That is a request for a person.")
    if intent and climb.ladder in line.ladders_for(intent):
        return Wording("This line always gives that subject ({intent}) to a person.", intent=names([intent]))
    return Wording("The agent could not understand or finish the request, and it does not guess.")


def _condition(alarm: str, climb: Climb, before: Sequence[Step], line: Line) -> Iterator[Wording]:
    """For an alarm whose ladder depends on what is known."""
    route = line.routes.get(alarm)
    if route is None or isinstance(route, str):
        return
    for condition, ladder in route.items():
        values = {"ladder": names([ladder]), "condition": names([condition.replace("_", " ")])}
        if condition != OTHERWISE and ladder == climb.ladder:
            yield Wording("It went to the {ladder} ladder because this held: {condition}.", **values)
        elif condition != OTHERWISE and climb.ladder == route[OTHERWISE]:
            yield Wording("The {ladder} ladder needs this, which was not certain: {condition}.", **values)
    yield from _last_look_up(before)


def _last_look_up(before: Sequence[Step]) -> Iterator[Wording]:
    asked = [each for step in before[:-1] for each in step.commands if each["type"] == "Consult"]
    if not asked or not (began := connected_at(before)):
        return
    name, answer = asked[-1]["name"], list[Wording | str]([Wording("no answer")])
    for step in before:
        if (
            step.event["type"] == "Answered"
            and step.event["number"] == asked[-1]["number"]
            and not step.event["failed"]
        ):
            answer = look_ups.answer(name, step.event["answer"], began + dt.timedelta(seconds=step.at))
    yield Wording("The last look-up was {question}: {answer}.", question=look_ups.question(name), answer=answer)


def _phones(progress: Progress, climb: Climb) -> Iterator[Wording]:
    """Each person once, in the order in which they joined."""
    until = min((each.step.at for each in progress.climbs if each.step.at > climb.step.at), default=inf)
    first = {leg.staff: leg for leg in reversed(progress.legs.values()) if climb.step.at <= leg.began < until}
    for began in sorted({leg.began for leg in first.values()}):
        legs = sorted((leg for leg in first.values() if leg.began == began), key=lambda leg: leg.staff)
        values = {"people": [leg.staff for leg in legs], "roles": names(leg.role for leg in legs)}
        if began == climb.step.at:
            yield Wording("That rings whoever is on duty as {roles}: {people}.", **values)
        else:
            yield Wording(
                "After {when} nobody had taken it, so it also rang {people} ({roles}).", when=duration(began), **values
            )


def _ending(progress: Progress) -> Iterator[Wording]:
    at, climb = progress.first_at, progress.climb
    if "TelephonyFailed" in at:
        yield Wording("The agent's link to the telephone exchange failed.")
    elif climb and not progress.legs and "FallBack" in at:
        yield Wording("Nobody was on the rota for this.")
    if "FallBack" in at or "FellBack" in at:
        yield Wording("The exchange took the caller and rang its own fall-back phones.")
    elif not climb:
        yield Wording("Nobody was rung for this call." if "Finish" in at else "Nobody has been rung so far.")
    if climb and climb.urgency and at.get("CallerLeft", inf) < at.get("Bridged", inf):
        yield Wording("The caller hung up, but an alarm keeps ringing so that someone calls back.")
    if "Bridged" in at:
        person, when = progress.taken_by or Wording("Someone"), duration(at["Bridged"])
        yield Wording("{person} had the caller {when} into the call.", person=person, when=when)
    elif "CallBack" in at and "Finish" in at:
        yield Wording("{person} rang the caller back, but did not reach them.", person=progress.taken_by)
    elif climb:
        yield Wording("Nobody took the call." if "Finish" in at else "Nobody is known to have taken the call yet.")
    if climb and climb.seconds and "ReportMissedDeadline" in at:
        yield Wording("The deadline of {deadline} was missed.", deadline=duration(climb.seconds))
    elif climb and climb.step.event.get("takes_up"):
        pass  # the deadline is the earlier call's
    elif climb and climb.seconds and climb.due and at.get("Bridged", inf) <= climb.due:
        values = {"took": duration(max(0, at["Bridged"] - climb.step.at)), "deadline": duration(climb.seconds)}
        yield Wording("That took {took}, within the deadline of {deadline}.", **values)
    if "LeaveCallBack" in at:
        yield Wording("A call-back was left.")
