"""The language that the shipped dialplan gives a caller's number, for calls that do not pass through Asterisk."""

import re
from functools import cache

from dutyline.paths import shipped

_WILDCARDS = str.maketrans({"+": r"\+", "X": r"\d", "Z": "[1-9]", "N": "[2-9]", ".": ".+", "!": ".*"})


def prefix_language(caller: str | None) -> str | None:
    return next((language for pattern, language in _patterns() if re.fullmatch(pattern, caller or "")), None)


@cache
def _patterns() -> list[tuple[str, str]]:
    context = (
        (shipped("dialplan") / "dutyline.conf").read_text().partition("\n[dutyline-language]")[2].partition("\n[")[0]
    )
    rows = re.findall(r"^exten => _(\S+),1,Return\((\w+)\)", context, re.MULTILINE)
    return [(pattern.translate(_WILDCARDS), language) for pattern, language in rows]
