"""Model files from huggingface.co, at pinned commits.

The hub's own client starts a killed download again from its first byte, which is why it is not used. Its settings
`HF_ENDPOINT` (a mirror) and `HF_HUB_DOWNLOAD_TIMEOUT` (seconds without an answer) apply here too.
"""

import hashlib
import os
from pathlib import Path

import httpx
from filelock import FileLock
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn, TransferSpeedColumn

from dutyline.errors import DutylineError
from dutyline.paths import cache


class DownloadError(DutylineError):
    """A model file cannot be had."""


def fetch(repo: str, revision: str, filename: str, sha256: str | None = None) -> Path:
    """The file in Dutyline's cache. It is downloaded if it is not there, carrying on from any earlier attempt."""
    path = cache() / "hub" / repo / revision / filename
    if path.exists():
        return path
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    host, name = httpx.URL(endpoint).host, f"{repo}/{filename}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            if not path.exists():
                partial = Path(f"{path}.partial")
                _download(f"{endpoint}/{repo}/resolve/{revision}/{filename}", partial, name)
                if sha256 and _digest(partial) != sha256:
                    partial.unlink()
                    raise DownloadError(f"{name} from {host} has the wrong checksum and was deleted. Try again.")
                partial.rename(path)
    except httpx.HTTPStatusError as error:
        answer = f"{error.response.status_code} {error.response.reason_phrase}"
        raise DownloadError(f"Cannot download {name}: {host} answered {answer}.") from error
    except httpx.HTTPError as error:
        raise DownloadError(
            f"Cannot download {name}: the connection to {host} failed ({str(error) or type(error).__name__}). "
            "Check the network and try again; what has arrived is kept."
        ) from error
    except OSError as error:
        raise DownloadError(
            f"Cannot save {name} in {cache()}: {error.strerror}. DUTYLINE_CACHE can name another folder."
        ) from error
    return path


def _download(url: str, partial: Path, name: str) -> None:
    held = partial.stat().st_size if partial.exists() else 0
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={held}-"} if held else {})
    timeout = httpx.Timeout(float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT") or 60), connect=10)
    with httpx.stream("GET", url, headers=headers, timeout=timeout, follow_redirects=True) as response:
        if held and response.status_code == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # the earlier attempt ended after its last byte
        response.raise_for_status()
        if response.status_code != httpx.codes.PARTIAL_CONTENT:
            held = 0  # a mirror may ignore the range and send everything
        length = response.headers.get("Content-Length")
        columns = "{task.description}", BarColumn(), DownloadColumn(), TransferSpeedColumn(), TimeRemainingColumn()
        progress = Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
        with progress, partial.open("ab" if held else "wb") as file:
            task = progress.add_task(name, completed=held, total=held + int(length) if length else None)
            for chunk in response.iter_bytes():
                progress.advance(task, file.write(chunk))


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
