"""One edition of the table of UN numbers. Editions are kept, since every decision names the one that it used."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from psycopg.types.json import Jsonb
from pydantic import TypeAdapter
from rapidfuzz import process

from dutyline.backends.fleet.manifest import Cargo, read_description
from dutyline.errors import DutylineError
from dutyline.language.names import Names
from dutyline.store.database import Connection

GASES = "2"
STARTER = Path(__file__).with_name("starter.json")


@dataclass(frozen=True)
class Substance:
    un: str
    adn_class: str
    names: tuple[str, ...] = ()
    """The first is the one that the agent says."""


@dataclass(frozen=True)
class Edition:
    name: str
    substances: tuple[Substance, ...]

    @cached_property
    def by_number(self) -> dict[str, Substance]:
        return {each.un: each for each in self.substances}

    @cached_property
    def gas_names(self) -> tuple[str, ...]:
        gases = [each for each in self.substances if each.adn_class == GASES]
        return (*(name for each in gases for name in each.names), *(f"UN {each.un}" for each in gases))

    def completed(self, cargo: Cargo) -> Cargo:
        """With the class and name of its UN number. If anything about it says class 2, it is."""
        listed = self.by_number.get(cargo.un or "")
        classes = (cargo.adn_class, listed.adn_class if listed else None)
        is_gas = GASES in classes or any(self.by_number[un].adn_class == GASES for un in self._named(cargo.name))
        name = listed.names[0] if listed and listed.names else cargo.name
        return Cargo(cargo.un, GASES if is_gas else classes[0] or classes[1], cargo.tonnes, name)

    def cargo_in(self, note: str) -> Cargo | None:
        """What a planner's free text names, if it is one substance and nothing casts doubt on it."""
        numbers = {each.un for each in read_description(note) if each.un} or set(self._named(note))
        if len(numbers) != 1 or re.search(r"(?i)\?|\b(geen|niet|of|ex|leeg|kein|no|not)\b", note):
            return None
        return self.completed(Cargo(numbers.pop(), None, None, None))

    def likeliest(self, note: str) -> dict[str, str]:
        """The few substances whose names are most like the note, for a language model to choose from."""
        names = {each.un: each.names[0] for each in self.substances if each.names}
        return {un: name for name, _, un in process.extract(note, names, processor=str.casefold, limit=8)}

    def _named(self, text: str | None) -> tuple[str, ...]:
        return self._names.found(text or "")

    @cached_property
    def _names(self) -> Names:
        return Names(tuple((each.un, name) for each in self.substances for name in each.names))


_SUBSTANCES = TypeAdapter(tuple[Substance, ...])
_read: dict[str, Edition] = {}


@cache
def starter() -> Edition:
    from dutyline.backends.adn.edition_file import read_edition

    return read_edition(STARTER)


def current_edition(connection: Connection) -> Edition:
    for (name,) in connection.execute("SELECT name FROM adn_editions ORDER BY chosen_at DESC LIMIT 1"):
        if name not in _read:
            [(substances,)] = connection.execute("SELECT substances FROM adn_editions WHERE name = %s", [name])
            _read[name] = Edition(name, _SUBSTANCES.validate_python(substances))
        return _read[name]
    return starter()


def choose_edition(connection: Connection, edition: Edition) -> None:
    if (edition.name == starter().name and edition != starter()) or not connection.execute(
        "INSERT INTO adn_editions VALUES (%s, %s, now()) ON CONFLICT (name) DO UPDATE SET chosen_at = now() "
        "WHERE adn_editions.substances = excluded.substances",
        [edition.name, Jsonb(_SUBSTANCES.dump_python(edition.substances, mode="json"))],
    ).rowcount:
        raise DutylineError(
            f"The edition {edition.name!r} exists with other contents. Give this one its own --edition."
        )
