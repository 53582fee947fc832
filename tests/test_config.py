"""The settings' database, and what reading them needs."""

import subprocess
import sys

import pytest
from typer.testing import CliRunner

from dutyline.cli.main import app
from dutyline.config import read_config
from dutyline.errors import DutylineError
from dutyline.processes import free_port


@pytest.mark.parametrize("password", ["left%right", "left@right", "left/right", "left right", "left/a?right"])
def test_a_password_that_breaks_the_address_is_refused_and_not_quoted(tmp_path, password):
    (file := tmp_path / "dutyline.toml").write_text(f'database = "postgresql://site:{password}@127.0.0.1/site"')
    with pytest.raises(DutylineError, match=r"database: .*%40") as refusal:
        read_config(file)
    assert not any(part in str(refusal.value).removeprefix(str(file)) for part in ("left", "right"))


def test_an_encoded_password_is_taken(tmp_path):
    url = "postgresql://site%40host:left%40%2F%25right@127.0.0.1:5432/site?sslmode=require"
    (file := tmp_path / "dutyline.toml").write_text(f'database = "{url}"')
    assert read_config(file).database == url


def test_the_agenda_bridge_imports_nothing_that_windows_lacks():
    program = (
        "import sys; sys.modules.update(dict.fromkeys(['pwd', 'grp', 'fcntl', 'resource', 'termios']));"
        "import dutyline.cli.main, dutyline.agent.logs, dutyline.config, dutyline.backends.agenda.bridge"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_command_starts_the_embedded_database(tmp_path):
    def dutyline(*words):
        return CliRunner().invoke(app, [*words, "--config", str(config)], catch_exceptions=False).stdout

    (config := tmp_path / "dutyline.toml").write_text(
        f'database_port = {free_port()}\n[recording]\nkey = "{"A" * 43}="\nlines = {{}}\n'
    )
    (patients := tmp_path / "patients.csv").write_text("Ref;DOB;Phone\nP-001;1980-03-31;+3211000001\n")
    assert "Imported 1 patients" in dutyline("import", "patients", str(patients))
    with pytest.raises(DutylineError, match="no recording"):
        dutyline("caller", "recording", "0" * 32, str(tmp_path / "call.wav"))
