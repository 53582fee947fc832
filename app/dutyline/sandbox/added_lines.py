"""Installed lines that the demo world does not describe. The sandbox gives each a number and staff of its own."""

from collections.abc import Collection
from importlib.metadata import entry_points

from dutyline.agent.line_folder import installed_line, read_line
from dutyline.call.line import Line

_FIRST_NUMBER = 3211000200


def added_lines(described: Collection[str]) -> dict[str, Line]:
    """By the number to dial."""
    names = sorted(entry_points(group="dutyline.lines").names - set(described))
    return {f"+{number}": read_line(name, *installed_line(name)) for number, name in enumerate(names, _FIRST_NUMBER)}
