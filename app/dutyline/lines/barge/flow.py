"""The barge line's call. Who is rung is in line.yaml; this finds out what that table and the briefing need."""

import datetime as dt
from collections.abc import Iterator

from dutyline.backends.adn.edition import GASES
from dutyline.backends.dispatch import A_GAS, LOCK, SUBSTANCE, VESSEL, Barge, ConfirmLoad, FindBarge, Post, fleet_names
from dutyline.backends.locks.locks import Passage
from dutyline.call.events import Heard
from dutyline.call.flow import Ask, Conversation, Done, Flow, Kind, Part, Reply, ToPerson, ask, quote
from dutyline.language.spoken.when import When
from dutyline.store.board import Report

HARMLESS = "confirmed_cargo_of_another_class"
MOST_READ_BACKS = 3
JUST_NOW = dt.timedelta(minutes=15)
A_SLIP = dt.timedelta(hours=2)  # an arrival later than this after its slot is a delay, however it was put


class Barges(Flow):
    serves = ("eta", "rebook", "cargo", "availability")
    conditions = (HARMLESS,)
    hints = staticmethod(fleet_names)
    _barge: Barge | None = None  # the caller's own
    _fleet_is_down = _names_a_gas = _is_in_doubt = False

    def connected(self) -> Part[None]:
        yield from self._look_up(None)

    def heard(self, heard: Heard, asked: Kind | None) -> Part[None]:
        notes, understood, names = self.call.notes, heard.understood, heard.details.names
        named = next(iter(_named(VESSEL, names)), None)
        is_another = named and self._barge and named != self._barge.code
        self._names_a_gas |= A_GAS in names
        if self._names_a_gas or is_another or "not_our_cargo" in understood.mentions:
            self._doubt()
        words = quote(heard.text)
        if understood.alarm and heard.span == "window":
            notes |= {"alarm": understood.alarm} | ({} if notes.get("report_is_whole") else {"report": words})
        elif heard.span == "turn" and asked in (Kind.VESSEL, Kind.POSITION):
            notes[str(asked)] = words
        elif heard.span == "turn" and (understood.alarm or not notes.get("report_is_whole")) and words:
            is_whole = bool(understood.alarm or understood.intent or "alarm" in notes)
            notes |= {"report": words, "report_is_whole": is_whole and (bool(understood.alarm) or "alarm" in notes)}
            notes |= {"alarm": understood.alarm} if understood.alarm else {}
        if named and "barge" not in notes and heard.span == "turn":
            yield from self._look_up(named)

    def while_ringing(self) -> Iterator[Ask]:
        if "barge" not in self.call.notes:
            yield Ask("vessel", Kind.VESSEL)
        yield Ask("position", Kind.POSITION)

    def serve(self, request: Reply) -> Conversation:
        barge = self._barge or (yield from FindBarge().asked()).barge
        named = _named(VESSEL, request.details.names)
        if not barge or (named and barge.code not in named):
            return ToPerson()
        if request.intent == "cargo":
            return (yield from self._cargo(barge, request.details.names))
        lock = next(iter(_named(LOCK, request.details.names)), None)
        passage = next((each for each in barge.passages or () if lock in (None, each.lock)), None)
        if request.intent == "availability":
            yield from Post(barge.code, Report("availability")).asked()
            return Done("availability")
        if request.intent == "eta" and "asks_the_plan" in request.mentions and not request.details.when.time:
            if not passage:
                return ToPerson()
            yield from Post(barge.code, Report("plan", passage.lock, planned=passage.at)).asked()
            return Done("plan", {"passage": passage, "today": self.call.began.date()})
        is_request = request.intent == "rebook"
        is_at_a_lock = is_request or lock or request.details.when.shift or "a_lock" in request.mentions
        return (yield from self._new_time(barge, is_request, lock, passage if is_at_a_lock else None))

    def _new_time(self, barge: Barge, is_request: bool, lock: str | None, passage: Passage | None) -> Conversation:
        lock, planned = (passage.lock, passage.at) if passage else (lock, None)
        for _ in range(MOST_READ_BACKS):
            at = self._moment((yield from ask("when", Kind.WHEN, is_request=is_request)).when, planned)
            at = at or self._moment((yield from ask("time", Kind.TIME)).when, planned)
            if not at:
                break
            values = {"lock": lock, "at": at, "today": self.call.began.date(), "is_request": is_request}
            if (yield from ask("read_back", Kind.CONFIRM, at, **values)).yes:
                report = Report("rebook" if is_request else "eta", lock, at, planned)
                yield from Post(barge.code, report).asked()
                if not is_request and planned and at - planned > A_SLIP:
                    self.call.notes["late"] = report
                    return ToPerson("late")
                return Done("requested" if is_request else "noted")
        return ToPerson()

    def _cargo(self, barge: Barge, names: tuple[str, ...]) -> Conversation:
        load = None if self._fleet_is_down else (yield from ConfirmLoad(barge.code).asked())
        if not load or not all(each.adn_class for each in load.cargoes):
            return ToPerson("no_manifest")
        is_contradicted = self._names_a_gas and GASES not in [each.adn_class for each in load.cargoes]
        named = set(_named(SUBSTANCE, names))
        if (
            is_contradicted
            or named - {each.un for each in load.cargoes}
            or not (yield from ask("cargo", Kind.CONFIRM, cargoes=load.cargoes)).yes
        ):
            self._doubt()
            return ToPerson()
        yield from Post(barge.code, Report("cargo")).asked()
        return Done("noted")

    def _look_up(self, named: str | None) -> Part[None]:
        barge = (yield from FindBarge(named).asked()).barge
        if not barge:
            return
        self._barge = self._barge if named else barge
        age = self.call.began - barge.last_known.read_at if barge.last_known else dt.timedelta()
        self.call.notes |= {
            "barge": barge,
            "load": barge.last_known,
            "minutes_old": max(age // dt.timedelta(minutes=1), 1),
        }
        load = yield from ConfirmLoad(barge.code).asked()
        self._fleet_is_down = not load
        if load:
            self.call.notes |= {"load": load, "minutes_old": None}
        plans_a_gas = any(each.cargo and each.cargo.adn_class == GASES for each in (barge.passages or ())[:1])
        # A stranger may name any vessel, and the recogniser may mishear one.
        if load and load.is_harmless and not (named or plans_a_gas or self._is_in_doubt):
            self.call.conditions.add(HARMLESS)

    def _doubt(self) -> None:
        self._is_in_doubt = True
        self.call.conditions.discard(HARMLESS)

    def _moment(self, when: When, planned: dt.datetime | None) -> dt.datetime | None:
        now = self.call.began
        if when.shift:
            return planned + when.shift if planned else None
        if not (time := when.time or when.not_after):  # "boeken voor vier uur"
            return None
        at = dt.datetime.combine(when.date or now.date(), time, now.tzinfo)
        return at + dt.timedelta(1) if not when.date and at < now - JUST_NOW else at


def _named(kind: str, names: tuple[str, ...]) -> list[str]:
    return [name.removeprefix(kind) for name in names if name.startswith(kind)]
