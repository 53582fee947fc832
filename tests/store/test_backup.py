"""Backup and restore, and the database of each release, which `scripts/release_database.py` filled by real calls."""

import re
import shutil
import zipfile
from pathlib import Path

import pytest
from psycopg import sql
from typer.testing import CliRunner

from dutyline.agent.backup import restore
from dutyline.cli.main import app
from dutyline.config import with_database
from dutyline.errors import DutylineError
from dutyline.processes import free_port
from dutyline.store import calls, morning
from dutyline.store.accounts import is_password
from dutyline.store.audit import find_ids
from dutyline.store.catalogue import tables
from dutyline.store.database import MIGRATIONS, connect
from dutyline.store.intents import intents
from dutyline.store.journal import read_steps
from dutyline.store.lessons import lessons
from dutyline.store.rota import Rota
from dutyline.store.timeline import moments

RELEASES = sorted(Path(__file__).with_name("releases").glob("*.zip"))


def dutyline(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).stdout


def contents(url):
    with connect(url) as connection:
        query = sql.SQL("SELECT t::text FROM {} t ORDER BY 1")
        return {name: connection.execute(query.format(sql.Identifier(name))).fetchall() for name in tables(connection)}


@pytest.fixture
def url(shared_stage):
    """Of an empty database."""
    server = shared_stage.backends.pool.conninfo
    with connect(server) as connection:
        connection.execute("CREATE DATABASE restored")
        yield server.removesuffix("dutyline") + "restored"
        connection.execute("DROP DATABASE restored WITH (FORCE)")


@pytest.fixture
def site(tmp_path, url):
    (tmp_path / "site/lines/clinic").mkdir(parents=True)
    (tmp_path / "site/dutyline.toml").write_text(f'database = "{url}"\n')
    return tmp_path / "site"


@pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.stem)
def test_a_release_s_database_opens_through_the_migrations(release, site, url):
    restore(release, site, replace=False)
    with connect(url) as connection:
        assert connection.execute("SELECT FROM migrations").rowcount == len(list(MIGRATIONS.glob("*.sql")))
        ended = connection.execute("SELECT id, line, outcome FROM calls ORDER BY connected_at").fetchall()
        assert [each[1:] for each in ended] == [
            *(("clinic", "human"), ("clinic", "handled"), ("barge", "human"), ("port", "handled")),
            *(("barge", "handled"), ("clinic", "callback")),
        ]
        for call, line, _ in ended:
            steps = read_steps(connection, call)
            assert all(step.recorded_event() for step in steps)
            assert moments(steps)
            assert calls.one_call(connection, [line], call)
        [intent] = intents(connection, "state = 'applied'")
        assert morning.change_numbered(connection, intent.number)
        assert is_password(connection, "director", "correct horse battery")
        assert lessons(connection, "barge")
        assert not find_ids(connection, [])
    assert "captain" in Rota(url).roles()
    assert "+3211000001" in dutyline("call-backs", "list", "--config", site / "dutyline.toml")


def test_a_lost_site_comes_back_whole_in_an_embedded_database(site, url, tmp_path):
    restore(RELEASES[-1], site, replace=False)
    (site / "lines/clinic/line.yaml").write_text("# edited\n")
    backup, new = tmp_path / "monday.zip", tmp_path / "new"
    dutyline("backup", backup, "--config", site / "dutyline.toml")
    assert backup.stat().st_mode & 0o777 == 0o600
    with pytest.raises(DutylineError, match="exists already"):
        dutyline("backup", backup, "--config", site / "dutyline.toml")

    new.mkdir()
    (new / "dutyline.toml").write_text(f"database_port = {free_port()}\n")
    said = dutyline("restore", backup, new)
    assert Path(re.search(r"are in (.*)\.\n", said)[1]).read_text() == (site / "dutyline.toml").read_text()
    assert (new / "lines/clinic/line.yaml").read_text() == "# edited\n"
    with with_database(new / "dutyline.toml") as config:
        assert contents(config.database) == contents(url)
        with connect(config.database) as connection:  # numbers go on where they were
            connection.execute("INSERT INTO shifts (staff, role) VALUES ('director', 'captain')")


def test_a_site_with_no_tables_yet_a_linked_folder_and_a_read_only_file_comes_back(site, tmp_path):
    (tmp_path / "checkout/nl").mkdir(parents=True)
    (phrases := tmp_path / "checkout/nl/phrases.yaml").write_text("# ours\n")
    phrases.chmod(0o400)
    (site / "lines/barge").symlink_to(tmp_path / "checkout")
    dutyline("backup", backup := tmp_path / "monday.zip", "--config", site / "dutyline.toml")
    restore(backup, tmp_path / "new", replace=False)
    restored = tmp_path / "new/lines/barge/nl/phrases.yaml"
    assert (restored.read_text(), restored.stat().st_mode & 0o777) == ("# ours\n", 0o400)


def test_data_is_overwritten_only_when_asked_and_is_saved_first(site, url, tmp_path):
    restore(RELEASES[-1], site, replace=False)
    with connect(url) as connection:
        connection.execute("UPDATE agenda_intent SET state = 'released'")
        dutyline("backup", backup := tmp_path / "monday.zip", "--config", site / "dutyline.toml")
        connection.execute("INSERT INTO staff VALUES ('locum', 'PJSIP/locum')")
        with pytest.raises(DutylineError, match="in use"):
            restore(backup, site, replace=True)
    (added := site / "lines/clinic/added.txt").touch()
    before = contents(url)
    with pytest.raises(DutylineError, match="would overwrite the table"):
        restore(backup, site, replace=False)
    with pytest.raises(DutylineError, match="would overwrite the table"):  # its settings name the same database
        restore(backup, tmp_path / "elsewhere", replace=False)
    with pytest.raises(DutylineError, match="names the database to replace"):
        restore(backup, tmp_path / "elsewhere", replace=True)
    assert contents(url) == before

    saved = restore(backup, site, replace=True).replaced
    assert "locum" not in str(contents(url)["staff"])
    assert not added.exists()
    with connect(url) as connection:
        assert [each.state for each in intents(connection, "true")] == ["review"]
    with zipfile.ZipFile(saved) as archive:
        assert b"PJSIP/locum" in archive.read("database.sql")
        assert "site/lines/clinic/added.txt" in archive.namelist()


@pytest.mark.parametrize(
    ("member", "change", "cause"),
    [
        ("database.sql", lambda text: text + b"SELECT 1 / 0;\n", "psql failed.*division by zero"),
        ("database.sql", lambda text: None, "not a whole backup"),
        ("backup.json", lambda text: text.replace(b'"migration":', b'"migration":90'), "newer Dutyline"),
        ("site/../stray", lambda text: b"x", "outside the site's folder"),
    ],
)
def test_a_bad_backup_changes_nothing(site, url, tmp_path, member, change, cause):
    with zipfile.ZipFile(RELEASES[-1]) as good, zipfile.ZipFile(tmp_path / "bad.zip", "w") as bad:
        members = {name: good.read(name) for name in good.namelist()}
        for name, content in (members | {member: change(members.get(member))}).items():
            if content:
                bad.writestr(name, content)
    with connect(url) as connection:
        connection.execute("CREATE TABLE kept AS SELECT 1 AS one")
    with pytest.raises(DutylineError, match=cause):
        restore(tmp_path / "bad.zip", site, replace=True)
    assert contents(url) == {"kept": [("(1)",)]}


def test_a_backup_that_was_cut_short_is_refused(tmp_path):
    with Path(shutil.copy(RELEASES[-1], tmp_path)).open("r+b") as file:
        file.truncate(5000)
    with pytest.raises(DutylineError, match="not a whole backup"):
        restore(Path(file.name), tmp_path / "new", replace=False)
    assert not (tmp_path / "new").exists()
