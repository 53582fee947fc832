from functools import cache

import pytest
from typer.testing import CliRunner

from dutyline.agent.line_folder import installed_line, load_line
from dutyline.cli.main import app
from dutyline.examples.file import read_cases
from dutyline.examples.virtual import VirtualRunner
from dutyline.sandbox.world import LINES
from tests.call.virtual import loaded_clinic
from tests.learning.recorded import forget_teaching, install_tiny_barge


@pytest.fixture(scope="session")
def lines():
    return {name: loaded_clinic() if name == "clinic" else load_line(name) for name in LINES}


@pytest.fixture(scope="session")
def shipped_calls(lines, shared_stage):
    """The entries of each of a line's example calls, by name."""

    @cache
    def run(line):
        runner = VirtualRunner(lines[line], shared_stage, by_audio=False)
        cases = read_cases([installed_line(line)[0] / "examples"], shared_stage.world)
        return {case.example.name: runner.run(case).entries for case in cases}

    return run


@pytest.fixture
def tiny(tmp_path, monkeypatch, database):
    yield install_tiny_barge(tmp_path, monkeypatch)
    forget_teaching(database)


@pytest.fixture
def url(stage):
    return stage.backends.pool.conninfo


@pytest.fixture
def dutyline(tmp_path, url):
    config = tmp_path / "dutyline.toml"
    config.write_text(f'database = "{url}"\nreview_calls = 3\n')
    return lambda *words: CliRunner().invoke(app, [*map(str, words), "--config", str(config)], catch_exceptions=False)
