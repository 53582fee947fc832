"""The port line's call: find the consignment in the caller's own dossier, read it back, and say where it stands."""

from dutyline.backends.consignments import FindConsignment, IsCustomer, Statuses
from dutyline.call.events import Heard
from dutyline.call.flow import Conversation, Done, Flow, Kind, Part, Reply, ToPerson, ask

TOPICS = ("status", "lane", "eta")
MOST_AT_ONCE = 3  # consignments in one sentence
MOST_TRIES = 2
MOST_PIECES = 4  # of one reference, for a caller who pauses
SHORTEST_REFERENCE = 7  # digits


class Port(Flow):
    serves = TOPICS
    _current: tuple[str, ...] = ()
    _told: frozenset[str | None] = frozenset()  # about those

    def connected(self) -> Part[None]:
        if customer := (yield from IsCustomer().asked()):
            self.call.notes["customer"] = customer

    def heard(self, heard: Heard, asked: Kind | None) -> Part[None]:
        """For the desk, so that the caller need not repeat themselves."""
        notes, intent = self.call.notes, heard.understood.intent
        if intent in ("dangerous_goods", "transit", "invoice"):
            notes["subject"] = intent
        if intent not in TOPICS:
            for said in heard.details.references[:MOST_AT_ONCE]:
                if found := (yield from FindConsignment(said).asked()):
                    notes["references"] = (found.reference,)

    def serve(self, request: Reply) -> Conversation:
        notes, said = self.call.notes, request.details.references[:MOST_AT_ONCE]
        notes |= {"subject": request.intent, "trouble": None}
        if "customer" not in notes and not (yield from IsCustomer().asked()):
            return ToPerson()
        if "change" in request.mentions:
            return ToPerson()
        topics = {request.intent, *request.mentions} & set(TOPICS)
        # Whoever asks the same again means another consignment, however they put it.
        is_new_topic = request.resumes or not topics <= self._told
        is_follow_up = self._current and not said and "another" not in request.mentions and is_new_topic
        if not is_follow_up:
            self._current = notes["references"] = ()
            self._current = notes["references"] = yield from self._confirmed(said)
            self._told = frozenset()
        if not self._current:
            notes["trouble"] = "not_found"
            return ToPerson("not_found")
        answers = []
        for reference in self._current:
            statuses = yield from Statuses(reference).asked()
            if not statuses or len(statuses) > 1:
                notes["trouble"] = "several" if statuses else "no_feed"
                return ToPerson(None if statuses else "no_feed")
            answers.append((reference, statuses[0]))
        self._told |= topics
        is_named = is_follow_up or len(said) > 1 or len(answers) > 1
        return Done(
            "answer", {"answers": answers, "topics": topics, "is_named": is_named, "today": self.call.began.date()}
        )

    def _confirmed(self, said: tuple[str, ...]) -> Part[tuple[str, ...]]:
        """Only what the dossier holds is read back, so an unknown number and someone else's sound the same."""
        question, agreed = "reference", tuple[str, ...]()
        for _ in range(MOST_TRIES + (len(said) > 1)):
            said, found = said or (yield from self._dictated(question)), []
            for each in said:
                if match := (yield from FindConsignment(each).asked()):
                    found.append(match.reference)
            references, is_incomplete = tuple(dict.fromkeys((*agreed, *found))), len(found) < len(said)
            question, said = "reference" if references else "reference.unknown", ()
            if references:
                answer = yield from ask("read_back", Kind.CONFIRM, references=references, is_incomplete=is_incomplete)
                if answer.yes and not answer.references:
                    return references
                agreed, said = (
                    references if answer.yes or answer.opens_with_yes else (),
                    answer.references[:MOST_AT_ONCE],
                )
        return ()

    def _dictated(self, question: str) -> Part[tuple[str, ...]]:
        so_far = ""
        for _ in range(MOST_PIECES):
            answer = yield from ask(question, Kind.REFERENCE)
            runs = answer.references or (answer.digits,)
            if whole := tuple(each for each in runs if _digits(each) >= SHORTEST_REFERENCE):
                return whole[:MOST_AT_ONCE]
            so_far, question = so_far + "".join(runs), "go_on"
            if _digits(so_far) >= SHORTEST_REFERENCE:
                break
        return (so_far,)


def _digits(run: str) -> int:
    """In a replay they are masked, so whatever is no letter counts."""
    return sum(not each.isalpha() for each in run)
