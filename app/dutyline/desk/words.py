"""The desk's languages. The English text is the key, and each file in catalogues/ gives its Dutch and French."""

import tomllib
from pathlib import Path

LANGUAGES = {"en": "English", "nl": "Nederlands", "fr": "Français"}
FOLDER = Path(__file__).with_name("catalogues")


class Catalogue:
    def __init__(self) -> None:
        self.entries: dict[str, dict[str, str]] = {}
        for path in sorted(FOLDER.glob("*.toml")):
            for english, others in tomllib.loads(path.read_text(encoding="utf-8")).items():
                self.entries[english] = dict(zip(LANGUAGES, (english, *others), strict=True))

    def translate(self, language: str, english: str) -> str:
        """What is not listed, such as a role that a site made up, stays as it is."""
        return self.entries.get(english, {}).get(language, english)


def choose_language(chosen: str | None, accepted: str) -> str:
    """`accepted` is the browser's Accept-Language, in which browsers put the favourite first."""
    wishes = [chosen, *(each.strip()[:2].lower() for each in accepted.split(","))]
    return next((each for each in wishes if each and each in LANGUAGES), "en")
