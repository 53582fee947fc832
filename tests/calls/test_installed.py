"""Dutyline outside its checkout, in environments that hold only what it declares."""

import contextlib
import os
import pwd
import shutil
import stat
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from dutyline.paths import cache

CHECKOUT = Path(__file__).parents[2]
SHIPPED = ("asterisk", "deploy", "dialplan", "models")
SHOWN = ("ALARM crisis", "pressed 1", "Time to a human", "CalDAV server has", "A captain had", "The broker heard")
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
IS_ROOT = os.geteuid() == 0


def run(*command, cwd=None, env=OUTSIDE):
    result = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def folder():
    """Unlike pytest's own, other users can enter it."""
    with tempfile.TemporaryDirectory(prefix="dutyline-") as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture(scope="module")
def repository(folder):
    """The checkout as it stands, with what has not been committed yet."""
    git = ("git", "--git-dir", folder / "dutyline.git", "--work-tree", CHECKOUT)
    run("git", "init", "--bare", folder / "dutyline.git")
    run(*git, "add", "--all", cwd=CHECKOUT)
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@localhost", "commit", "--no-gpg-sign", "-m", "Test")
    return folder / "dutyline.git"


@pytest.fixture(scope="module")
def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, CHECKOUT)
    [built] = folder.glob("*.whl")
    return built


def test_the_wheel_holds_every_file_of_the_product(wheel, repository):
    files = run("git", "--git-dir", repository, "ls-files", "app", *SHIPPED).splitlines()
    expected = {name.removeprefix("app/") if name.startswith("app/") else f"dutyline/shipped/{name}" for name in files}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_the_demo_passes_from_a_git_url_and_from_a_wheel_offline_and_unprivileged(folder, wheel, repository):
    run(sys.executable, "-m", "dutyline", "prepare", "--sandbox", env=os.environ)
    with ThreadPoolExecutor() as threads:
        from_wheel = threads.submit(install, folder / "wheel", wheel)
        from_git = install(folder / "git", "--no-deps", f"git+{repository.as_uri()}")
        home = home_with_the_cache(folder / "home")
        trained = set(home.rglob("model.npz"))
        (from_git / "dependencies.pth").write_text(str(from_wheel.result()))  # installed once, for both
        new_user = {"PATH": os.defpath, "HOME": str(home)}
        demos = [
            threads.submit(run, folder / "git/bin/dutyline", "demo", cwd=folder),
            threads.submit(run, *offline_as_nobody(), folder / "wheel/bin/dutyline", "demo", cwd=home, env=new_user),
        ]
    for demo in demos:
        assert [line for line in SHOWN if line not in demo.result()] == []
    assert set(home.rglob("model.npz")) == trained


def install(environment, *source):
    """Returns the new environment's site-packages."""
    # The distribution's Python, since root's own may be in a home that others cannot enter.
    run(
        shutil.which("python3", path=os.defpath) if IS_ROOT else sys.executable,
        "-m",
        "venv",
        "--without-pip",
        environment,
    )
    pip = (sys.executable, "-m", "pip", "--python", environment)
    run(*pip, "install", "--no-compile", "--constraint", CHECKOUT / "requirements/run.txt", *source)
    [packages] = environment.glob("lib/python*/site-packages")
    return packages


def home_with_the_cache(home):
    """Files are linked where they can be, which saves copying gigabytes. A link's owner and mode are left alone."""

    def link_or_copy(source, target):
        with contextlib.suppress(OSError):
            if Path(source).stat().st_mode & stat.S_IROTH:
                return os.link(source, target)
        return shutil.copy(source, target)

    left_out = shutil.ignore_patterns("*.lock", "*.partial", "refused")
    shutil.copytree(cache(), home / ".cache/dutyline", symlinks=True, ignore=left_out, copy_function=link_or_copy)
    if IS_ROOT:
        run(
            "find",
            home,
            "(",
            "-type",
            "d",
            "-o",
            "-type",
            "f",
            "-links",
            "1",
            ")",
            "-exec",
            "chown",
            "nobody",
            "{}",
            "+",
        )
    return home


def offline_as_nobody():
    """With loopback as the only network. Only root can arrange that, and any other user is unprivileged already."""
    if not IS_ROOT:
        return ()
    nobody = pwd.getpwnam("nobody")
    become = f"setpriv --reuid={nobody.pw_uid} --regid={nobody.pw_gid} --clear-groups --no-new-privs"
    return ("unshare", "--net", "sh", "-c", f'ip link set lo up && exec {become} "$@"', "sh")
