"""A model's published weights, as pinned in `models/`, converted once for its runtime."""

import tomllib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from safetensors import safe_open

from dutyline.downloads.hub import fetch
from dutyline.downloads.once import built_once
from dutyline.errors import DutylineError
from dutyline.paths import cache, shipped

Tensor = NDArray[np.float32]


class Weights:
    """The tensors of a safetensors file, by name."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __getitem__(self, name: str) -> Tensor:
        # Opened anew each time, since every page read would count as this process's memory while the file is mapped.
        with safe_open(self._path, "numpy") as file:
            return np.asarray(file.get_tensor(name), np.float32)

    def names(self) -> list[str]:
        with safe_open(self._path, "numpy") as file:
            return list(file.keys())


def converted(kind: str, name: str, version: int, convert: Callable[[dict[str, Path], Path], None]) -> Path:
    """The folder that `convert` fills from the published files. A new `version` makes every site convert again."""
    model = tomllib.loads((shipped("models") / f"{kind}.toml").read_text())[name]

    def build(folder: Path) -> None:
        files = {file: fetch(model["repo"], model["revision"], file, sha256) for file, sha256 in model["files"].items()}
        with Console(stderr=True).status(f"Converting {model['repo']}; this happens once"):
            convert(files, folder)
        for path in files.values():
            path.unlink()

    try:
        return built_once(f"{kind}/{name}-{model['revision'][:8]}-{version}", build)
    except OSError as error:
        raise DutylineError(
            f"Cannot save {model['repo']} in {cache()}: {error.strerror}. DUTYLINE_CACHE can name another folder."
        ) from error
