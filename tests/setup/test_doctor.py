"""Each mistake is made on the site that the guide builds, and undone again."""

import contextlib
import datetime as dt
import re
from dataclasses import replace

import pytest

from dutyline.agent.line_folder import installed_line, read_line
from dutyline.paths import shipped
from dutyline.processes import free_port
from dutyline.setup.doctor import examine
from dutyline.setup.pbx_checks import MODULES
from dutyline.setup.rota_checks import check_gaps
from dutyline.store import staffing
from dutyline.store.database import connect
from dutyline.store.schedule import ALWAYS, FOR_EVER, Override, Schedule, Shift, WeeklyShift
from tests.call.virtual import MONDAY
from tests.setup.stock import replace_in

TOML, LOADED = "dutyline/dutyline.toml", "pbx/etc/dutyline.conf"


def problems(admin):
    found = examine(admin.folder / "dutyline.toml", ["asterisk"])
    return [
        f"{each.level}: {each.state} {each.fix}" for each in found if each.level != "ok" and each.subject != "agent"
    ]


@contextlib.contextmanager
def edited(admin, name, old, new):
    file = admin.folder.parent / name
    reload = {"pbx/etc/logger.conf": "logger reload"}.get(name, "dialplan reload")
    before = file.read_text()
    replace_in(file, old, new)
    admin.pbx.command(reload)
    try:
        yield
    finally:
        file.write_text(before)
        admin.pbx.command(reload)


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        (TOML, "media_host", "mediahost", r"dutyline.toml: asterisk.mediahost: .* 'media_host'"),
        (TOML, '\npassword = "', '\npassword = "x', "refuses the user or the password.*dutyline-ari.conf"),
        (TOML, 'url = "http://127.0.0.1:', f'url = "http://127.0.0.1:{free_port()}" #', "No Asterisk answers"),
        (TOML, 'media_host = "127.0.0.1', 'media_host = "::1', "A tone did not come back.*media_host"),
        (TOML, "\nagi_port = ", "\nagi_port = 1 #", "The global DUTYLINE_AGI .* DUTYLINE_AGI = 127.0.0.1:1 "),
        (TOML, "\n[desk]", "\n[keep_days]\nklinik = 30\n[desk]", "keep_days: .* 'clinic'"),
        ("pbx/etc/extensions.conf", '#include "dutyline.conf"', "", "not loaded Dutyline's dialplan.* #include"),
        ("pbx/etc/logger.conf", "\nmessages.log => ", "\nmessages.log => dtmf,", "messages.log gets callers' key"),
        (LOADED, "[dutyline-in]\n", "[dutyline-inn]\n", r"no context \[dutyline-in\]"),
        (LOADED, "exten => +3211234567", "exten => +3211234568", r"does not send \+3211234567 to the clinic"),
        (LOADED, "exten => reception", "exten => front", "Without the agent, no reception rings"),
        (LOADED, "TRUNK = provider", "TRUNK = provder", "ringing back .* 'PJSIP/provider'"),
        ("dutyline/asterisk/dutyline.conf", "exten => +3211234567", "exten => CLINIC_NUMBER", "has no number"),
        ("dutyline/asterisk/dutyline-lease.conf", "[dutyline-agent]", "[old]", "from another release"),
    ],
    ids=lambda value: re.sub(r"\d{5}", "", value)[:24],
)
def test_a_mistake_is_a_fault_with_a_fix(admin, file, old, new, problem):
    with edited(admin, file, old, new):
        [found] = problems(admin)
    assert re.match(f"fault: .*{problem}", found)


def test_a_module_that_is_not_running_is_named(admin):
    admin.pbx.command("module unload app_echo.so")
    found = problems(admin)
    admin.pbx.command("module load app_echo.so")
    assert [each.split()[:2] for each in found] == [["fault:", "app_echo.so"]]


def test_each_target_that_cannot_ring_is_named(admin):
    wrong = {"a": "PJSIP/2001", "b": "PJSIP/+32470123456@trunk", "c": "extension:601", "d": "queue:back"}
    with connect(admin.database) as connection:
        for name, phone in wrong.items():
            staffing.add_person(connection, name, phone, "")
            staffing.add_shift(connection, name, "clinician", FOR_EVER.replace(year=2100), FOR_EVER.replace(year=2101))
        found = problems(admin)
        for name in wrong:
            staffing.remove_person(connection, name)
    causes = ("'PJSIP/2001' is not known", "'PJSIP/trunk' is not known", "no extension 601", "no queue back")
    assert [each.startswith("fault") and cause in each for each, cause in zip(found, causes, strict=True)] == [True] * 4


def test_the_command_fails_on_a_fault(admin):
    with edited(admin, TOML, '\npassword = "', '\npassword = "x'):
        admin.types('dutyline doctor asterisk --json || echo "status $?"')
    assert re.search(r'{"level": "fault", "subject": "ARI", .*}\nstatus 1\n$', admin.output)


def test_the_sandbox_loads_every_module_that_the_doctor_asks_for():
    loaded = re.findall(r"load = (\w+)\.so", (shipped("asterisk") / "etc/modules.conf").read_text())
    assert set(" ".join(MODULES.values()).split()) <= set(loaded)


def test_a_gap_is_a_fault_only_where_an_alarm_has_nobody():
    def gaps(schedule):
        return [(each.level, each.state) for each in check_gaps(line, schedule, MONDAY.astimezone(dt.UTC))]

    line = read_line("clinic", *installed_line("clinic"))
    office = tuple(WeeklyShift(0, "r", "reception", day, dt.time(9), dt.time(17), MONDAY.tzinfo) for day in range(5))
    rota = Schedule({"c": "PJSIP/1", "r": "PJSIP/2"}, (Shift(0, "c", "clinician", ALWAYS, FOR_EVER),), office)
    [(level, state)] = gaps(rota)
    assert level == "warning"
    assert "distress ladder has no reception from Mon 11 Jan 17:00 to Tue 12 Jan 09:00" in state

    away = Override(0, "c", None, *((MONDAY + dt.timedelta(hours=each)).astimezone(dt.UTC) for each in (6, 10)))
    [(level, state), _] = gaps(replace(rota, overrides=(away,)))
    assert level == "fault"
    assert "crisis ladder has nobody from Mon 11 Jan 17:00 to Mon 11 Jan 19:00." in state

    assert {state.split(",")[0] for _, state in gaps(replace(rota, weekly=()))} == {"No shift has the role reception"}
