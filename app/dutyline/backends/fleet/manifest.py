"""What a vessel carries, and how the fleet system's spellings are read. None always means unknown, never harmless."""

import re
from dataclasses import dataclass
from datetime import datetime

from dutyline.errors import DutylineError

LONGEST_NAME = 200
LONGEST_DESCRIPTION = 1000

_CLASS_WORD = r"(?:adn[ -]?)?(?:klasse|classe|class|kl\.?)|adn"
_CLASS = re.compile(
    rf"(?:{_CLASS_WORD})?[ :]*(1(?:\.[1-6])?|2(?:\.[123])?|[3789]|4\.[123]|[56]\.[12]) ?(?:[a-z]{{1,3}}\d?)?"
)
_UN_IN_TEXT = re.compile(r"\b(?:un|vn)[ -]?(?:nr|no|nummer)?[ .:]*(\d{4})\b", re.IGNORECASE)
_CLASS_IN_TEXT = re.compile(
    rf"\b(?:{_CLASS_WORD})[ :]*(\d(?:[.,]\d)?[a-z]{{0,3}}\b(?: ?(?:[/+&,]|en|and|und) ?\d(?!\d))*)", re.IGNORECASE
)
_TONNES_IN_TEXT = re.compile(r"\b((?:\d )?\d[\d.,]*) ?(?:t|mt|ton|tons|tonnen|tonnes)\b", re.IGNORECASE)


class FleetDownError(DutylineError):
    """No manifest can be had now."""


@dataclass(frozen=True)
class Cargo:
    un: str | None
    adn_class: str | None
    tonnes: float | None
    name: str | None


@dataclass(frozen=True)
class Manifest:
    vessel: str
    cargoes: tuple[Cargo, ...]
    read_at: datetime
    """When it was asked for, so of two manifests the later one is the fresher, whichever arrived first."""


def read_un(text: str) -> str | None:
    # A numeric column drops the leading zeros of the explosives.
    found = re.fullmatch(r"(?:un|vn)?[ -]*([0-9]{1,4})", text.strip().lower())
    return found[1].zfill(4) if found and int(found[1]) else None


def read_class(text: str) -> str | None:
    found = _CLASS.fullmatch(" ".join(text.lower().replace(",", ".").split()))
    if not found:
        return None
    # After 1 and 2 comes a division or a label; after 4, 5 and 6 the digit is part of the class.
    return found[1][0] if found[1][0] in "12" else found[1]


def read_tonnes(text: str) -> float | None:
    text = text.strip()
    if re.fullmatch(r"[1-9]\d?[.,]\d{3}", text):  # 1.200 is a thousand times more in Dutch than in English
        return None
    if grouped := re.fullmatch(r"[1-9]\d?([ .,])\d{3}(?:(?!\1)[.,]\d+)?", text):
        text = text.replace(grouped[1], "")
    return float(text.replace(",", ".")) if re.fullmatch(r"\d{1,5}(?:[.,]\d+)?", text) else None


def read_name(text: str) -> str | None:
    return " ".join(text.split())[:LONGEST_NAME] or None


def read_description(text: str) -> list[Cargo]:
    """What free text such as "UN 1978 propaan" surely holds. No class is inferred from a name or a number."""
    text = " ".join(text.split())
    unread = Cargo(None, None, None, read_name(text))
    if len(text) > LONGEST_DESCRIPTION:
        return [unread]
    rest, numbers = _take(_UN_IN_TEXT, text)
    rest, class_texts = _take(_CLASS_IN_TEXT, rest)
    rest, weights = _take(_TONNES_IN_TEXT, rest)
    uns = list(dict.fromkeys(map(read_un, numbers)))
    classes = {read_class(each) for each in class_texts}
    if len(uns) > 1 or len(classes) > 1 or None in classes or re.search(r"\b\d{4}\b", rest):
        # There may be several cargoes here, and nothing says which class or weight goes with which.
        return [*(Cargo(un, None, None, None) for un in uns if un), unread]
    tonnes = read_tonnes(weights[0]) if len(weights) == 1 else None
    return [Cargo(next(iter(uns), None), next(iter(classes), None), tonnes, read_name(rest.strip(" ,;:-()")))]


def _take(pattern: re.Pattern[str], text: str) -> tuple[str, list[str]]:
    return pattern.sub(" ", text), pattern.findall(text)
