"""What a back end answered, in plain words."""

import datetime as dt
import json
from typing import Any

from dutyline.store.wording import Wording, duration, names

MOST_SHOWN = 300  # characters, of an answer to a look-up that another package's line makes

QUESTIONS = {
    "Identify": "the patient's record",
    "NearestSlots": "free slots",
    "StageChange": "holding the change to the agenda",
    "FindBarge": "the vessel",
    "ConfirmLoad": "the cargo, in the fleet system",
    "Post": "a line on the board",
    "IsCustomer": "the caller's company",
    "FindConsignment": "the consignment",
    "Statuses": "the status, in the cargo feed",
}


def question(name: str) -> Wording | str:
    return Wording(QUESTIONS[name]) if name in QUESTIONS else name


def answer(name: str, given: Any, now: dt.datetime) -> list[Wording | str]:
    """`now` is when it came, from which its age is counted."""
    match name, given:
        case ("Post", _) | ("StageChange", True):
            return [Wording("done")]
        case "StageChange", False:
            return [Wording("no longer possible")]
        case ("ConfirmLoad", None) | ("Statuses", []):
            return [Wording("no answer")]
        case (_, None | []) | ("FindBarge", {"barge": None}):
            return [Wording("nothing found")]
        case "Identify", {"patient": patient, "appointments": appointments, "is_fresh": is_fresh}:
            age = Wording("the copy of the agenda was current" if is_fresh else "the copy of the agenda was old")
            return [patient, *(_moment(each["start"]) for each in appointments or ()), age]
        case "NearestSlots", list():
            return [_moment(each) for each in given]
        case "FindBarge", {"barge": {"name": vessel, "last_known": load, "passages": passages}}:
            last = [Wording("last known cargo: {load}", load=_load(load, now))] if load else []
            locks = [f"{each['lock']} {_moment(each['at'])}" for each in passages or ()]
            return [vessel, *last, *locks, *[Wording("the lock plan was not known")] * (passages is None)]
        case "ConfirmLoad", {"cargoes": _, "read_at": _}:
            return [*_load(given, now)]
        case "Statuses", list():
            return [part for each in given for part in _status(each, now)]
        case (_, str(text)) | ("FindConsignment", {"reference": text}):
            return [text]
        case _:
            return [json.dumps(given, ensure_ascii=False)[:MOST_SHOWN]]


def _load(load: dict[str, Any], now: dt.datetime) -> list[Wording]:
    cargoes = [
        Wording("UN {un} (class {kind})", un=each["un"] or "?", kind=each["adn_class"] or "?")
        for each in load["cargoes"]
    ]
    return [*(cargoes or [Wording("no cargo")]), _age(load["read_at"], now)]


def _status(status: dict[str, Any], now: dt.datetime) -> list[Wording]:
    customs, carrier, terminal = (names([status[each]]) for each in ("customs", "commercial", "terminal"))
    return [
        Wording("customs: {a}, carrier: {b}, terminal: {c}", a=customs, b=carrier, c=terminal),
        *([Wording("lane {lane}", lane=status["lane"])] if status["lane"] else []),
        *([Wording("arrives {moment}", moment=_moment(status["eta"]))] if status["eta"] else []),
        _age(status["as_of"], now),
    ]


def _age(read_at: str, now: dt.datetime) -> Wording:
    return Wording("{age} old", age=duration((now - dt.datetime.fromisoformat(read_at)).total_seconds()))


def _moment(written: str) -> str:
    return written[:16].replace("T", " ")
