"""Building something in the cache exactly once."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from dutyline.paths import cache


def built_once(name: str, build: Callable[[Path], None]) -> Path:
    """The cache folder `name`, which `build` fills if it is not there yet.

    The folder appears only when whole, so an interrupted or concurrent run never sees half of one.
    """
    folder = cache() / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                partial = Path(f"{folder}.partial")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                build(partial)
                partial.rename(folder)
    return folder
