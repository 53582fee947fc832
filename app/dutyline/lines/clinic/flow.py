"""The clinic's call. The agent has no agenda, so it takes down the request and briefs reception."""

from dutyline.call.flow import Ask, Conversation, Kind, ToPerson
from dutyline.language.spoken.when import When

MOST_READ_BACKS = 3


def conduct() -> Conversation:
    opening = yield Ask("greeting")
    request = opening.intent
    known = {"request": request, "born": (yield Ask("birth_date", Kind.BIRTH_DATE)).details.born}
    known["old"] = (opening.details.given_up or (opening.details.when if request == "cancel" else When())).date
    if request not in ("book", "reschedule"):
        return ToPerson("briefing", known | {"date": None, "time": None})

    for _ in range(MOST_READ_BACKS):
        wish = (yield Ask("when", Kind.WHEN)).details.when
        if not wish.date:
            wish = (yield Ask("day", Kind.WHEN)).details.when
        if wish.date and not wish.time:
            wish = (yield Ask("time", Kind.TIME)).details.when
        if not wish.date:
            break
        wanted = {"date": wish.date, "time": wish.time}
        if (yield Ask("read_back", Kind.CONFIRM, wanted)).details.yes:
            return ToPerson("briefing", known | wanted)
    return ToPerson("briefing", known | {"date": None, "time": None})
