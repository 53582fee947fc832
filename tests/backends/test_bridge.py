"""The bridge against a real Radicale and the stand-in desktop agenda."""

import json
from datetime import timedelta

import pytest
import tomli_w
from typer.testing import CliRunner

from dutyline.backends.agenda import decisions
from dutyline.backends.agenda.bridge import Bridge
from dutyline.backends.agenda.driver import AgendaDownError, Entry
from dutyline.backends.agenda.settings import AgendaSettings, CalDavAccount, Clinician, TypistSetup
from dutyline.cli.main import app
from dutyline.config import read_config
from dutyline.errors import DutylineError
from dutyline.sandbox.radicale import running_radicale
from dutyline.store.intents import intents
from scripts.agenda_storm import Storm, against_radicale
from tests.backends.desktop import running_desktop
from tests.call.talk import BOOKED, BORN, Talk
from tests.call.virtual import MONDAY

pytestmark = pytest.mark.usefixtures("talking")
HOUR = timedelta(hours=1)
WEDNESDAY, FRIDAY = MONDAY.replace(day=13, hour=14), MONDAY.replace(day=15, hour=10)
MOVED = ("Ik wil mijn afspraak verzetten.", BORN, "Vrijdag om tien uur.", "Ja.")
CANCELLED = ("Ik wil annuleren.", BORN, "Ja.")
FAULTS = ("lost", "doubled", "overlapping", "overwritten")


class Killed(BaseException):
    pass


class Practice:
    """Passes the bridge's calls on to the real driver, with a hook before and after each write."""

    def __init__(self, database, settings, folder):
        self.database, self.settings, self.agenda = database, settings, settings.driver(folder)
        self.before = self.after = self.reading = lambda: None

    def __getattr__(self, name):
        def write(*arguments):
            self.before()
            getattr(self.agenda, name)(*arguments)
            self.after()

        return write

    def read(self, *arguments):
        self.reading()
        return self.agenda.read(*arguments)

    def once(self, hook, action):
        def fire():
            setattr(self, hook, lambda: None)
            action()

        setattr(self, hook, fire)

    def round(self):
        Bridge(self.database, self.settings, self, lambda: MONDAY).round()
        return [each.state for each in intents(self.database, "true")]

    def entries(self):
        return sorted(self.agenda.read("clinician-1", MONDAY, MONDAY + timedelta(30)), key=lambda each: each.start)

    def shown(self):
        return [(each.patient, each.start) for each in self.entries()]

    def walk_in(self):
        self.agenda.add(Entry("walk-in", "clinician-1", FRIDAY + HOUR / 2, FRIDAY + HOUR, "P-999"))


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    with running_desktop(tmp_path_factory.mktemp("desktop")) as desktop:
        yield desktop


@pytest.fixture(scope="module")
def radicale(tmp_path_factory):
    with running_radicale(tmp_path_factory.mktemp("radicale"), ["clinician-1"]) as radicale:
        yield radicale


def typist_settings(stage, desktop):
    desktop.by_hand("DELETE FROM entries")
    driver = {"clinicians": {"clinician-1": Clinician()}, "typist": TypistSetup(recipe=desktop.recipe)}
    return AgendaSettings(**dict(stage.world.clinic.slots), **driver)


@pytest.fixture(params=["caldav", "typist"])
def practice(request, stage, database, radicale, desktop, tmp_path):
    settings = typist_settings(stage, desktop)
    if request.param == "caldav":
        account = CalDavAccount(user=radicale.user, password=radicale.password)
        calendars = {"clinician-1": Clinician(calendar=radicale.calendars["clinician-1"])}
        settings = settings.model_copy(update={"typist": None, "caldav": account, "clinicians": calendars})
    practice = Practice(database, settings, tmp_path)
    for entry in practice.entries():
        practice.agenda.remove(entry)
    practice.agenda.add(Entry("old", "clinician-1", WEDNESDAY, WEDNESDAY + HOUR, "P-001"))
    practice.round()
    return practice


def called(turns):
    talk = Talk(*turns).hang_up()
    talk.intents()
    return talk


def kill():
    raise Killed


@pytest.mark.parametrize("hook", ["before", "after"])
@pytest.mark.parametrize(("turns", "starts"), [(BOOKED, [WEDNESDAY, FRIDAY]), (MOVED, [FRIDAY]), (CANCELLED, [])])
def test_a_killed_write_happens_once_and_can_be_reversed(practice, hook, turns, starts):
    talk = called(turns)
    practice.once(hook, kill)
    with pytest.raises(Killed):
        practice.round()
    if (hook, turns) == ("before", BOOKED):  # it looks just like a booking that staff have deleted
        assert practice.round() == ["conflict"]
        decisions.release(practice.database, talk.intents()[0].number, "reception")
    assert (practice.round(), practice.shown()) == (["applied"], [("P-001", start) for start in starts])
    [intent] = talk.intents()
    assert (bool(intent.agenda_before), bool(intent.agenda_after)) == (turns != BOOKED, turns != CANCELLED)
    decisions.reverse(practice.database, intent.number, "reception")
    assert (practice.round(), practice.shown()) == (["applied", "applied"], [("P-001", WEDNESDAY)])
    with pytest.raises(DutylineError, match="reversed already"):
        decisions.reverse(practice.database, intent.number, "reception")


@pytest.mark.parametrize(
    ("practice", "turns"), [("caldav", BOOKED), ("typist", BOOKED), ("caldav", MOVED)], indirect=["practice"]
)
def test_a_killed_write_that_staff_undo_is_not_made_again(practice, turns):
    talk = called(turns)
    practice.once("after", kill)
    with pytest.raises(Killed):
        practice.round()
    written = practice.entries()[-1]
    practice.agenda.remove(written) if turns == BOOKED else practice.agenda.move(written, WEDNESDAY)
    assert (practice.round(), practice.shown()) == (["conflict"], [("P-001", WEDNESDAY)])
    assert [each.role for each in talk.call_backs()] == ["reception"]


@pytest.mark.parametrize("when", ["earlier", "between the read and the write"])
@pytest.mark.parametrize("turns", [BOOKED, MOVED])
def test_a_slot_taken_by_hand_is_a_conflict_and_a_call_back(practice, turns, when):
    talk = called(turns)
    practice.walk_in() if when == "earlier" else practice.once("before", practice.walk_in)
    assert (practice.round(), practice.shown()) == (["conflict"], [("P-001", WEDNESDAY), ("P-999", FRIDAY + HOUR / 2)])
    assert [(each.role, each.phone) for each in talk.call_backs()] == [("reception", "+3211000001")]


@pytest.mark.parametrize("turns", [MOVED, CANCELLED])
def test_an_appointment_moved_by_hand_at_the_last_moment_is_left_alone(practice, turns):
    called(turns)
    practice.once("before", lambda: practice.agenda.move(practice.entries()[0], WEDNESDAY + HOUR))
    assert (practice.round(), practice.shown()) == (["conflict"], [("P-001", WEDNESDAY + HOUR)])


def test_an_agenda_that_is_down_only_delays_and_intents_keep_their_order(practice):
    def down():
        raise AgendaDownError("closed")

    practice.reading = down
    called(MOVED)
    called((MOVED[0], BORN, "Donderdag om elf uur.", "Ja."))
    [unwanted] = called(CANCELLED).intents()
    assert practice.round() == ["released"] * 3
    decisions.withdraw(practice.database, unwanted.number, "reception")
    practice.reading = lambda: None
    assert practice.round() == ["applied", "applied", "withdrawn"]
    assert practice.shown() == [("P-001", MONDAY.replace(day=14, hour=11))]


def test_what_staff_book_is_mirrored_back(practice):
    practice.walk_in()
    practice.round()
    assert "niet vrij" in Talk(*BOOKED[:-1]).last.text


def test_after_a_crisis_only_a_clinician_releases(stage, tmp_path):
    [intent] = Talk(*BOOKED, "Ik wil dood.").intents()
    (tmp_path / "dutyline.toml").write_text(tomli_w.dumps({"database": stage.backends.pool.conninfo}))

    def run(*arguments):
        command = ["agenda", *map(str, arguments), "--config", str(tmp_path / "dutyline.toml")]
        return CliRunner().invoke(app, command, catch_exceptions=False).stdout

    with pytest.raises(DutylineError, match="only a clinician"):
        run("release", intent.number, "--as", "reception")
    assert "crisis" in run("list")
    run("release", intent.number, "--as", "clinician-2")
    assert json.loads(run("list", "--json"))["state"] == "released"
    assert "clinician-2" in run("show", intent.number)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('databse = "postgresql://"', "nearest valid word is 'database'"),
        ('database = "postgresql://"\n[agenda]\nclinicans = {}', r"agenda\.clinicans: .*'clinicians'"),
        ("database = postgresql", "not valid TOML.*line 1"),
    ],
)
def test_a_mistake_in_the_settings_is_named(tmp_path, text, message):
    (tmp_path / "dutyline.toml").write_text(text)
    with pytest.raises(DutylineError, match=message):
        read_config(tmp_path / "dutyline.toml")


def test_random_kills_and_edits_lose_nothing_on_caldav(stage, tmp_path):
    figures = against_radicale(stage.backends.pool.conninfo, tmp_path, 100, seed=2)
    assert (figures["applied"] + figures["conflict"], [figures[each] for each in FAULTS]) == (100, [0] * 4)


def test_random_kills_lose_nothing_on_the_typist(stage, desktop, tmp_path):
    figures = Storm(stage.backends.pool.conninfo, typist_settings(stage, desktop), tmp_path, None, 2).run(40, 0.6)
    assert (figures["applied"] + figures["in doubt"], [figures[each] for each in FAULTS]) == (40, [0] * 4)
