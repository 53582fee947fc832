"""Follows docs/new-line.md: saves its files and runs its commands."""

import os
import re
import subprocess
import sys
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs/new-line.md"


def test_the_guide_adds_a_line_that_rings_its_engineer(tmp_path):
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", GUIDE.read_text(), re.MULTILINE | re.DOTALL)
    for text in (text for kind, text in blocks if kind != "sh"):
        file = tmp_path / text.splitlines()[0].removeprefix("# ")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    packages = tmp_path / "packages"  # so that the line stays out of the environment that runs the other tests
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "PIP_TARGET": str(packages),
        "PYTHONPATH": ":".join(filter(None, (str(packages), os.environ.get("PYTHONPATH")))),
    }
    commands = "".join(text for kind, text in blocks if kind == "sh")
    result = subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert re.findall(r"(\d+) passed, 0 failed", result.stdout) == ["3", "1"]
