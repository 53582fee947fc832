"""Where the files that ship with Dutyline are, and where downloads go."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
CONFIG, CONFIG_VARIABLE = Path("dutyline.toml"), "DUTYLINE_CONFIG"


def site_folder() -> Path | None:
    """The folder of the dutyline.toml that this process works for, if any. Its children work for the same one."""
    config = Path(os.environ.get(CONFIG_VARIABLE) or CONFIG)
    return config.absolute().parent if config.is_file() else None


def files_under(folder: Path) -> list[Path]:
    """Also behind a link to a folder, which `Path.rglob` would pass over."""
    return sorted(Path(parent, name) for parent, _, names in os.walk(folder, followlinks=True) for name in names)


def shipped(name: str) -> Path:
    """`asterisk`, `deploy`, `dialplan` or `models`: inside an installed wheel, or at the top of a checkout."""
    in_wheel = _PACKAGE / "shipped"
    return (in_wheel if in_wheel.exists() else _PACKAGE.parent.parent) / name


def cache() -> Path:
    """The folder for everything that can be downloaded or built again."""
    return Path(os.environ.get("DUTYLINE_CACHE") or platformdirs.user_cache_dir("dutyline")).absolute()
