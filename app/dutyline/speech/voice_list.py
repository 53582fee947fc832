"""The languages that Dutyline speaks, and the voices that `models/voices.toml` names for each."""

import tomllib
from dataclasses import dataclass

from dutyline.errors import DutylineError
from dutyline.paths import shipped


@dataclass(frozen=True)
class Listing:
    repo: str
    revision: str
    piper: str
    mbrola: tuple[str, ...]
    lead_in: str


def listing(language: str) -> Listing:
    listed = tomllib.loads((shipped("models") / "voices.toml").read_text())
    if language not in listed["voices"]:
        raise DutylineError(f"Unknown language {language!r}. Choose from {', '.join(listed['voices'])}.")
    entry = listed["voices"][language]
    return Listing(listed["repo"], listed["revision"], entry["piper"], tuple(entry["mbrola"]), entry["lead_in"])
