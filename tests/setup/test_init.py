import re
import tomllib

import pytest
from typer.testing import CliRunner

from dutyline.agent.line_folder import installed_line, read_line
from dutyline.cli.main import app
from dutyline.config import read_config
from dutyline.errors import DutylineError
from dutyline.sandbox.world import demo_world
from dutyline.store.staffing import dial_string
from tests.setup.stock import replace_in

CLINIC = ("--line", "clinic=+32 11 23 45 67", "--phone", "PJSIP/200")


def init(folder, *options):
    return CliRunner().invoke(app, ["init", str(folder), *options], catch_exceptions=False).output


def contents(folder):
    return {each: each.read_bytes() for each in folder.rglob("*") if each.is_file()}


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    folder = tmp_path_factory.mktemp("init") / "my site"
    assert "placeholders" in init(folder)
    return folder


def test_secrets_are_fresh_and_private(bare, tmp_path):
    init(tmp_path, *CLINIC)
    password = read_config(bare / "dutyline.toml").asterisk.password
    assert password != read_config(tmp_path / "dutyline.toml").asterisk.password
    holders = {
        each.name: each.stat().st_mode & 0o777 for each, text in contents(bare).items() if password.encode() in text
    }
    assert holders == {"dutyline.toml": 0o600, "dutyline-ari.conf": 0o600}
    assert bare.stat().st_mode & 0o777 == 0o700


def test_a_site_has_nothing_of_the_demo_world(bare):
    world, config = demo_world(), read_config(bare / "dutyline.toml")
    demo = [*(each.number for each in world.lines.values()), *(each.phone for each in world.on_duty), "@trunk"]
    text = "".join(each.read_text() for each in (bare / "dutyline.toml", *(bare / "asterisk").iterdir()))
    assert [each for each in demo if each in text] == []
    assert not any((config.agenda, config.fleet, config.locks, config.cargo, config.texts, config.recording))


def test_the_copied_text_is_the_whole_line(bare):
    for name in read_config(bare / "dutyline.toml").lines:
        installed, flow = installed_line(name)
        assert read_line(name, bare / "lines" / name, flow) == read_line(name, installed, flow)
        assert not list((bare / "lines" / name).rglob("*.py*"))


def test_every_example_in_the_settings_is_valid(bare, tmp_path):
    text = re.sub(r"(?m)^#(?=\S)", "", (bare / "dutyline.toml").read_text()).replace("database_port = ", "# ")
    (tmp_path / "dutyline.toml").write_text(text)
    config = read_config(tmp_path / "dutyline.toml")
    assert all((config.agenda, config.fleet, config.locks, config.cargo, config.texts, config.recording))
    assert tomllib.loads(text)["database"] == config.database


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("dutyline.toml", "health_port", "healthport", "agents.0.healthport: .* 'health_port'"),
        ("dutyline.toml", "port = 8480", "review_calls = 3", "review_calls: .* top of the file, not under 'desk'"),
        ("lines/port/line.yaml", "Europe/Amsterdam", "europe/amsterdm", "timezone: .* 'Europe/Amsterdam'"),
        ("lines/port/line.yaml", "status: agent", "status:", "status: this has no value"),
        ("lines/port/line.yaml", "person: desk", "person:\N{NO-BREAK SPACE}de\u0300sk", "'dèsk'"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(tmp_path, file, old, new, cause):
    def read():
        read_config(tmp_path / "dutyline.toml")
        read_line("port", tmp_path / "lines/port", installed_line("port")[1])

    init(tmp_path, "--line", "port")
    replace_in(tmp_path / file, old, new)
    with pytest.raises(DutylineError, match=f"{file}.*{cause}"):
        read()


def test_a_second_run_only_puts_back_what_is_missing(tmp_path):
    (tmp_path / "asterisk").mkdir()
    (tmp_path / "asterisk/extensions.conf").write_text("the admin's own")
    init(tmp_path, *CLINIC)
    for edited in ("asterisk/dutyline.conf", "lines/clinic/line.yaml"):
        (tmp_path / edited).write_text("edited")
    before = contents(tmp_path)
    (tmp_path / "asterisk/dutyline-ari.conf").unlink()
    output = init(tmp_path, "--line", "clinic=+3211999999")
    assert (contents(tmp_path), output.count("wrote"), "changed nothing" in output) == (before, 1, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--line", "klinik"], "no line 'klinik'"),
        (["--line", "clinic=011234567"], "with \\+ and its country"),
        (["--line", "clinic=+3211234567,1,System(x)"], "with \\+ and its country"),
        (["--line", "clinic=7000"], "--country"),
        (["--line", "clinic=7000", "--line", "port=7000", "--country", "32"], "each number, once"),
        ([*CLINIC, "--phone", "clinican=PJSIP/201"], "nearest valid word is 'clinician'"),
        ([*CLINIC, "--phone", "201"], "Write the phone as"),
        ([*CLINIC, "--trunk", "a\n#exec b"], "not a name"),
    ],
)
def test_a_bad_option_is_named_and_nothing_is_written(tmp_path, options, cause):
    with pytest.raises(DutylineError, match=cause):
        init(tmp_path / "site", *options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("phone", ["extension:1@other", "queue:a,t", "queue:${X}", "queue:h", "Local/1@default/n"])
def test_a_target_cannot_name_a_context_or_an_option(phone):
    with pytest.raises(DutylineError):
        dial_string(phone)
