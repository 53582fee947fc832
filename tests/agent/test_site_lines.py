"""A site's own text, and edits to it while the agent runs."""

import shutil

import pytest
from prometheus_client import REGISTRY
from typer.testing import CliRunner

from dutyline.agent.agent import check_routes
from dutyline.agent.site_lines import SiteLines
from dutyline.cli.main import app
from dutyline.errors import DutylineError
from dutyline.paths import CONFIG_VARIABLE
from dutyline.speech.voices import Voices
from tests.learning.recorded import install_tiny_barge


@pytest.fixture
def own(tmp_path, monkeypatch, stage):
    (config := tmp_path / "dutyline.toml").write_text(f'database = "{stage.backends.pool.conninfo}"\n')
    monkeypatch.setenv(CONFIG_VARIABLE, str(config))
    return shutil.copytree(install_tiny_barge(tmp_path / "installed", monkeypatch), tmp_path / "lines/barge")


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_a_command_reads_the_text_of_the_site_that_it_is_given(own, monkeypatch):
    monkeypatch.delenv(CONFIG_VARIABLE)
    edit(own / "line.yaml", "urgency", "urgancy")
    with pytest.raises(DutylineError, match=f"{own}/line.yaml"):
        CliRunner().invoke(
            app,
            ["review", "list", "--line", "barge", "--config", str(own.parents[1] / "dutyline.toml")],
            catch_exceptions=False,
        )


def test_a_bad_edit_leaves_the_old_text_running_and_says_why(own, stage, caplog):
    staffed, pool, voices = set(stage.world.staff), stage.backends.pool, Voices(["nl"])
    site = SiteLines(pool.conninfo, ["barge"], False, lambda line: check_routes(line, staffed))

    def is_refused():
        before = site.lines["barge"]
        caplog.clear()
        for _ in range(2):
            site.catch_up(pool, voices)
        is_old = site.lines["barge"] is before
        assert REGISTRY.get_sample_value("dutyline_edit_refused", {"line": "barge"}) == is_old
        return is_old and caplog.text

    edit(own / "line.yaml", "urgency", "urgancy")
    assert f"{own}/line.yaml, line" in is_refused()

    edit(own / "line.yaml", "urgancy", "urgency")
    edit(own / "line.yaml", "director", "owner")
    assert "'owner'" in is_refused()
    staffed.add("owner")
    assert not is_refused()
    assert "owner" in site.lines["barge"].line.ladders["captain"].roles

    shutil.rmtree(own)
    assert "Its folder is gone" in is_refused()
