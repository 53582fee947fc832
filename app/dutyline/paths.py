"""Where the files that ship with Dutyline are, and where downloads go."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def shipped(name: str) -> Path:
    """`asterisk`, `dialplan` or `models`: at the top of a checkout, or inside an installed wheel."""
    checkout = _PACKAGE.parent.parent
    return (checkout if (checkout / "pyproject.toml").exists() else _PACKAGE / "shipped") / name


def cache() -> Path:
    """The folder for everything that can be downloaded or built again."""
    return Path(os.environ.get("DUTYLINE_CACHE") or platformdirs.user_cache_dir("dutyline")).absolute()
