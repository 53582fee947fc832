"""Which reference in a dossier a caller nearly said. What was heard may be an ID number, so it stays in memory."""

import re
import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from dutyline.store.database import Connection
from dutyline.store.dossiers import Consignment, listing_of

FEWEST_TO_REPAIR = 6  # digits heard

_NO_LETTERS = str.maketrans("", "", string.ascii_uppercase)
_NO_DIGITS = str.maketrans("", "", string.digits)
_SOUND_ALIKE = ("BCDEGPTVW", "MN", "LR", "FSXZ", "AHK", "IJY", "OQU")
_BY_SOUND = str.maketrans({letter: group[0] for group in _SOUND_ALIKE for letter in group})


@dataclass(frozen=True)
class Found:
    reference: str
    """The CMR or container number that was nearly said. Nothing else here may be read back."""
    consignment: Consignment
    others: tuple[Consignment, ...] = ()
    """The CMR's other containers, or the container's other CMRs. What holds for one need not hold for these."""

    @property
    def consignments(self) -> tuple[Consignment, ...]:
        return (self.consignment, *self.others)


class Dossier:
    def __init__(self, consignments: Iterable[Consignment]) -> None:
        self._consignments = list(consignments)
        self._references = [each.cmr for each in self._consignments]
        self._references += [each.container for each in self._consignments if each.container]

    def match(self, heard: str) -> Found | None:
        reference = _nearest(heard, self._references)
        if reference is None:
            return None
        return _found(reference, (each for each in self._consignments if reference in (each.cmr, each.container)))


def find(connection: Connection, phone: str | None, heard: str) -> Found | None:
    """Looks only in the dossier of the customer with this number, as it is now."""
    listing = listing_of(connection, phone)
    if listing is None or (reference := _nearest(heard, listing.cmrs + listing.containers)) is None:
        return None
    rows = (row for row in zip(listing.cmrs, listing.containers, strict=True) if reference in row)
    return _found(reference, (Consignment(cmr, listing.customer, container or None) for cmr, container in rows))


def _found(reference: str, consignments: Iterable[Consignment]) -> Found:
    first, *others = sorted(set(consignments), key=lambda each: (each.cmr, each.container or ""))
    return Found(reference, first, tuple(others))


def _nearest(heard: str, references: Sequence[str]) -> str | None:
    heard = re.sub("[^A-Z0-9]", "", heard.upper())
    letters, digits = heard.translate(_NO_DIGITS), heard.translate(_NO_LETTERS)
    if not digits:
        return None
    if heard in references:
        return heard
    numbers = ",".join(references).translate(_NO_LETTERS).split(",")
    is_fragment = len(digits) < FEWEST_TO_REPAIR or any(
        len(number) > len(digits) + 1 and _could_be(letters, references[place])
        for place, number in enumerate(numbers)
        if digits in number
    )
    near = process.extract(digits, numbers, scorer=OSA.distance, score_cutoff=0 if is_fragment else 1, limit=None)
    slips = {
        references[place]: wrong_digits + (letters not in ("", references[place].translate(_NO_DIGITS)))
        for _, wrong_digits, place in near
        if _could_be(letters, references[place])
    }
    fewest = min(slips.values(), default=0)
    nearest = [reference for reference, count in slips.items() if count == fewest]
    return nearest[0] if len(nearest) == 1 else None


def _could_be(heard: str, reference: str) -> bool:
    """A letter that is missing, extra or sounds alike counts once, and any other twice. Half the letters may be off."""
    own = reference.translate(_NO_DIGITS)
    by_sound = Levenshtein.distance(heard.translate(_BY_SOUND), own.translate(_BY_SOUND))
    off = Levenshtein.distance(heard, own) + by_sound - abs(len(heard) - len(own))
    return not heard or off <= max(len(own) // 2, 1)
