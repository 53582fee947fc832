"""The clinic's call: who is calling, which appointment, which slot, and a read-back before anything is staged."""

import datetime as dt
from dataclasses import replace

from dutyline.backends.agenda.mirror import Appointment
from dutyline.backends.agenda.requests import Identify, NearestSlots, Record, StageChange
from dutyline.call.flow import Conversation, Done, Flow, Kind, Part, PromiseCallBack, Reply, ToPerson, ask, exactly
from dutyline.language.meaning import SECOND_THOUGHTS, Details
from dutyline.language.spoken.when import When

PAYMENT = "payment"
CHANGES = ("reschedule", "cancel", "book")
MOST_ROUNDS = 4  # of offers, before reception takes over
MOST_LISTED = 3


class Clinic(Flow):
    serves = (*CHANGES, "lookup", PAYMENT)
    _born: dt.date | None = None
    _shares_number = _is_called_back = False
    _staged: tuple[dict[str, object], ...] = ()

    def serve(self, request: Reply) -> Conversation:
        if request.intent == PAYMENT:
            return (yield from self._money(request))
        request = replace(request, intent=self._meant(request))
        self._note(request.intent, request.details)
        if "another_clinician" in request.mentions or not request.intent:
            return ToPerson()
        record = yield from self._identified(request)
        if not record:
            return ToPerson("not_identified" if self.call.caller else None)
        if record.appointments is None:
            return ToPerson()
        if request.intent == "book":
            return (yield from self._find_a_slot(record, None, request.details)) if record.clinician else ToPerson()
        if not record.appointments:
            return ToPerson("no_appointment") if request.intent in CHANGES else Done("none", {"record": record})
        if request.intent == "lookup":
            return Done("appointments", {"record": record, "listed": record.appointments[:MOST_LISTED]})
        old = yield from self._which(record.appointments, request.details)
        if not old or old.is_series:
            return ToPerson()
        self.call.notes["old"] = exactly(old.start)
        if request.intent == "reschedule":
            return (yield from self._find_a_slot(record, old, request.details))
        said = yield from ask("cancel", Kind.CONFIRM, old.start, old=old.start)
        if not said.yes and not said.opens_with_yes:
            return Done("kept")
        return (yield from self._stage(record, old, None)) or ToPerson()

    def _meant(self, request: Reply) -> str | None:
        """None for a change of mind that only a person can make out."""
        said, intent = request.details, request.intent
        if intent == "cancel" and said.given_up and said.when and (said.when.time or "a_new_one" in request.mentions):
            return "reschedule"
        if self._staged and SECOND_THOUGHTS in request.mentions and "someone_else" not in request.mentions:
            return {"book": "reschedule", "lookup": None}.get(intent or "", intent)
        return intent

    def _money(self, request: Reply) -> Conversation:
        notes = self.call.notes
        if change := next((each for each in CHANGES if each in request.mentions), None):
            self._note(change, request.details)
        notes["money"] = True
        if not self.call.caller:
            return ToPerson("payment.withheld")
        yield PromiseCallBack(PAYMENT)
        self._is_called_back = True
        has_change = notes.get("request") in CHANGES or bool(self._staged)
        return Done("payment", {"hours": self.call.call_back_hours, "has_change": has_change})

    def _identified(self, request: Reply) -> Part[Record | None]:
        if not self.call.caller:
            return None
        is_a_second_booking = request.intent == "book" and bool(self._staged)
        if "someone_else" in request.mentions or request.details.born or self._shares_number or is_a_second_booking:
            self._born = None
        for sentence in ("birth_date", "birth_date.wrong"):
            born = self._born or (yield from ask(sentence, Kind.BIRTH_DATE)).born
            assert born
            record = yield from Identify(born).asked()
            self._born = born if record else None
            self.call.notes |= {"patient": record and record.patient, "born": None if record else born}
            if record:
                self._shares_number = record.shares_number
                return record
        return None

    def _which(self, appointments: tuple[Appointment, ...], opening: Details) -> Part[Appointment | None]:
        named = opening.given_up or opening.when
        for _ in range(2):
            fitting = [each for each in appointments if _is_named(each, named)]
            if len(appointments) == 1 or len(fitting) == 1:
                return (fitting or appointments)[0]
            listed = (fitting or appointments)[:MOST_LISTED]
            starts = [each.start for each in listed]
            answer = yield from ask("which", Kind.WHICH, *starts, starts=starts)
            if answer.choice:
                return listed[answer.choice - 1]
            named = answer.when
        return next((each for each in appointments if named.date and _is_named(each, named)), None)

    def _find_a_slot(self, record: Record, old: Appointment | None, opening: Details) -> Conversation:
        clinician, old_start = old.clinician if old else record.clinician or "", old and old.start
        said = yield from ask("when", Kind.WHEN, old=old_start)
        if old and said.when == opening.when and not opening.given_up and _is_named(old, said.when):
            said = yield from ask("when", Kind.WHEN, old=old_start)  # that was the appointment, not the wish
        wish, avoided = _from(old, said.when), None if said.given_up.time else said.given_up.date
        beside = record.appointments[0].start if record.appointments else None
        declined: tuple[dt.datetime, ...] = ()
        for _ in range(MOST_ROUNDS):
            self.call.notes["wish"] = wish
            slots = yield from NearestSlots(clinician, wish, old, avoided, declined).asked()
            if not slots:
                return ToPerson("no_slot")
            start: dt.datetime | None = slots[0]
            if exactly(slots[0]) != When(wish.date, wish.time):
                is_taken = bool(wish.date and (wish.time or wish.date != slots[0].date()))
                said = yield from ask("offer", Kind.WHICH, *slots, starts=slots, is_taken=is_taken)
                start = slots[said.choice - 1] if said.choice else None
            if start:
                self.call.notes["wish"] = exactly(start)
                said = yield from ask("read_back", Kind.CONFIRM, start, start=start, old=old_start, beside=beside)
                if said.yes:
                    if done := (yield from self._stage(record, old, start)):
                        return done
                    wish = exactly(start)  # another caller was first
                    continue
            declined += tuple(slots)
            needs_an_hour = not start and wish.date and not wish.time and said.yes is False
            question = ("time", Kind.TIME) if needs_an_hour else ("when", Kind.WHEN)
            wish = (yield from ask(*question, old=None)).when
            wish = _from(old, replace(wish, shift=None) if start else wish)
        return ToPerson()

    def _stage(self, record: Record, old: Appointment | None, start: dt.datetime | None) -> Part[Done | None]:
        clinician, notes = old.clinician if old else record.clinician or "", self.call.notes
        if not (yield from StageChange(record.patient, clinician, old, start).asked()):
            return None
        self._staged += ({name: notes.pop(name, None) for name in ("patient", "request", "old", "wish")},)
        notes["staged"] = self._staged
        if not self._is_called_back:
            return Done("requested", {"is_cancellation": not start})
        yield PromiseCallBack(PAYMENT)
        return Done("passed_on")

    def _note(self, request: str | None, said: Details) -> None:
        is_about_the_old = request == "cancel" and not said.given_up
        old, wish = (said.when, When()) if is_about_the_old else (said.given_up, said.when)
        self.call.notes |= {"request": request, "old": old, "wish": wish}


def _is_named(appointment: Appointment, named: When) -> bool:
    start = appointment.start
    return bool(named.date or named.time) and exactly(start).amended(When(named.date, named.time)) == exactly(start)


def _from(old: Appointment | None, wish: When) -> When:
    """ "A week later" and "at three" count from the appointment that moves."""
    if old and wish.shift:
        return exactly(old.start + wish.shift)
    if old and wish.time and not (wish.date or wish.week or wish.near or wish.any_time):
        return replace(wish, date=old.start.date())
    return wish
