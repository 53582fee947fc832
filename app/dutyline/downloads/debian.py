"""Distribution packages unpacked into the cache and run from there, with no root, chroot or container."""

import hashlib
import os
import platform
import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock
from rich.console import Console

from dutyline.downloads.once import built_once
from dutyline.errors import DutylineError
from dutyline.paths import cache

TRIPLET = f"{platform.machine()}-linux-gnu"


def unpacked(*packages: str, programs: Sequence[str] = (), dependencies: bool = True) -> Path:
    """The root of a tree that holds `packages`. Each of `programs` can be run as `<root>/run/<program>`."""

    def build(root: Path) -> None:
        status = Console(stderr=True).status(f"Fetching {', '.join(packages)} from this machine's package mirror")
        work = cache() / "apt"
        with status, FileLock(f"{work}.lock"):
            for archive in _download(work, packages, dependencies):
                _run("dpkg-deb", "--extract", str(archive), str(root))
            shutil.rmtree(work)  # kept until now, so that an interrupted run resumes
        for program in programs:
            _write_launcher(root, program)

    contents = hashlib.sha256(repr((packages, tuple(programs), dependencies)).encode()).hexdigest()[:8]
    return built_once(f"packages/{packages[0]}-{contents}", build)


def archive_source(release: dict[str, str], index_uris: str) -> str:
    """The sources.list line for a suite that has Asterisk 20 or later, on the mirror that this machine uses.

    `release` is /etc/os-release, and `index_uris` the output of `apt-get update --print-uris`.
    """
    ubuntu = release.get("UBUNTU_CODENAME")
    own_suites = {ubuntu} if ubuntu else {release.get("VERSION_CODENAME"), "stable", "testing", "unstable", "sid"}
    indexes = re.findall(r"^'(\S+)/dists/([^/]+)/InRelease'", index_uris, re.MULTILINE)
    # Other vendors' repositories borrow the suite's name; only the distribution's own has an -updates beside it.
    mirrors = sorted(
        (index for index in indexes if index[1] in own_suites),
        key=lambda index: ((index[0], f"{index[1]}-updates") not in indexes, index[1] == "stable"),
    )
    if not mirrors:
        raise DutylineError(
            "apt's sources name no Debian or Ubuntu mirror. Set DUTYLINE_APT_SOURCE to a sources.list line for "
            "Debian sid, such as 'deb [signed-by=KEYRING] MIRROR sid main contrib non-free'."
        )
    if ubuntu:
        suite = "noble" if ubuntu in {"focal", "jammy"} else ubuntu
        vendor, components = "ubuntu", f"{suite} main universe multiverse"
    else:
        vendor, components = "debian", "sid main contrib non-free"  # Debian's stable releases have no Asterisk
    return f"deb [signed-by=/usr/share/keyrings/{vendor}-archive-keyring.gpg] {mirrors[0][0]} {components}"


def _download(work: Path, packages: Sequence[str], dependencies: bool) -> list[Path]:
    """Runs apt with a state of its own, on top of the machine's settings for proxies and signatures."""
    archives = work / "archives" / packages[0]
    for folder in (work / "lists" / "partial", archives / "partial", work / "none"):
        folder.mkdir(parents=True, exist_ok=True)
    source = os.environ.get("DUTYLINE_APT_SOURCE") or archive_source(
        platform.freedesktop_os_release(), _run("apt-get", "update", "--print-uris")
    )
    (work / "sources.list").write_text(source + "\n")
    (work / "status").touch()
    hooks = ("Pre-Invoke", "Post-Invoke", "Post-Invoke-Success")  # these would update the machine's own indexes
    (work / "apt.conf").write_text("".join(f"#clear APT::Update::{hook};\n" for hook in hooks))
    settings = {
        "Dir::State": work,
        "Dir::State::status": work / "status",
        "Dir::Cache": work,
        "Dir::Cache::archives": archives,
        "Dir::Etc::sourcelist": work / "sources.list",
        "Dir::Etc::sourceparts": work / "none",
        "Dir::Etc::preferences": work / "status",
        "Dir::Etc::preferencesparts": work / "none",
        "APT::Default-Release": "",
        "Acquire::Retries": 3,
    }
    apt = ["apt-get", "-qq", "-c", str(work / "apt.conf"), *(f"-o{key}={value}" for key, value in settings.items())]
    _run(*apt, "update", "--error-on=any")
    if dependencies:
        _run(*apt, "install", "--download-only", "--no-install-recommends", *packages)
    else:
        _run(*apt, "download", *packages, cwd=archives)
    return sorted(archives.glob("*.deb"))


def _write_launcher(root: Path, program: str) -> None:
    """The tree's own loader and C library run the program, since the machine's may be older."""
    [binary] = (path.relative_to(root) for path in root.glob(f"usr/*bin/{program}"))
    [loader] = (path.relative_to(root) for path in root.glob(f"usr/lib/{TRIPLET}/ld-linux*"))
    private = (f"{TRIPLET}/{name}" for name in ("pulseaudio", "llama"))  # their programs look only under the real /usr
    libraries = ":".join(f"$root/usr/lib/{folder}" for folder in (TRIPLET, *private, ""))
    launcher = root / "run" / program
    # A process is named after the file that was run, and espeak-ng hangs on an mbrola that has the loader's name.
    alias = Path("loaders", program)
    for path in (launcher, root / alias):
        path.parent.mkdir(exist_ok=True)
    (root / alias).symlink_to(".." / loader)
    launcher.write_text(
        f'#!/bin/sh\nroot="${{0%/*}}/.."\nexec "$root/{alias}" --library-path "{libraries}" "$root/{binary}" "$@"\n'
    )
    launcher.chmod(0o755)


def _run(*command: str, cwd: Path | None = None) -> str:
    try:
        return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout
    except FileNotFoundError as error:
        raise DutylineError(f"{command[0]} is missing: packages can only be fetched on Debian or Ubuntu.") from error
    except subprocess.CalledProcessError as error:
        raise DutylineError(f"{error.stderr.strip()}\nThis failed: {shlex.join(command)}") from error
