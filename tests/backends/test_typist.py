import contextlib
import subprocess
import sys
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import xtest

from dutyline.backends.agenda.driver import AgendaDownError, ChangedError, Entry
from dutyline.backends.agenda.typist.typist import Typist
from dutyline.backends.agenda.typist.x11 import X11Window
from dutyline.errors import DutylineError
from tests.backends.desktop import BRUSSELS, Desktop, running_desktop

HOUR = timedelta(hours=1)
TEN = datetime(2027, 1, 13, 10, tzinfo=BRUSSELS)
YEAR = (TEN - 24 * HOUR, TEN + timedelta(days=340))
OURS = Entry("0b9f6c1e-5d0a-4c57-9d57-3f1c2a7e8b40", "psy-1", TEN, TEN + HOUR, "P-001")
IMPATIENT = ("patience: 5", "patience: 0.7")


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with running_desktop(tmp_path_factory.mktemp("desktop")) as desktop:
        yield desktop


@pytest.fixture
def desktop(running):
    running.by_hand("DELETE FROM entries")
    return running


@pytest.fixture
def typist(desktop):
    return Typist(desktop.recipe, BRUSSELS)


@pytest.fixture
def display(desktop):
    with contextlib.closing(Display()) as display:
        yield display


@pytest.fixture
def edited(tmp_path):
    """A typist whose recipe has these replacements."""

    def edit(*changes):
        text = Desktop.recipe.read_text()
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        (tmp_path / "recipe.yaml").write_text(text)
        return Typist(tmp_path / "recipe.yaml", BRUSSELS)

    return edit


@pytest.fixture
def before_key(monkeypatch):
    """Has something happen just before the typist sends this key or text."""

    def arrange(awaited, happen):
        send = X11Window.send

        def interrupted(window, keys, expected):
            if getattr(keys, "name", keys) == awaited:
                monkeypatch.setattr(X11Window, "send", send)
                happen()
            return send(window, keys, expected)

        monkeypatch.setattr(X11Window, "send", interrupted)

    return arrange


def read(typist, clinician="psy-1"):
    return typist.read(clinician, *YEAR)


def plain(entries):
    return [replace(entry, handle="", source="") for entry in entries]


def until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def windows(display, title):
    shown = [each for each in display.screen().root.query_tree().children if each.get_attributes().map_state]
    return [each for each in shown if str(each.get_wm_name()).startswith(title)]


def steal_focus(display):
    thief = display.screen().root.create_window(800, 0, 99, 99, 0, X.CopyFromParent, event_mask=X.KeyPressMask)
    thief.map()
    thief.set_input_focus(X.RevertToParent, X.CurrentTime)
    display.sync()
    return thief


def tap(display, name):
    for kind in (X.KeyPress, X.KeyRelease):
        xtest.fake_input(display, kind, display.keysym_to_keycode(XK.string_to_keysym(name)))
    display.sync()


def test_an_entry_is_added_moved_and_removed(typist, desktop):
    typist.add(OURS)
    assert desktop.by_hand("SELECT starts, ends FROM entries") == [("2027-01-13 10:00", "2027-01-13 11:00")]
    assert plain(read(typist)) == [OURS]
    assert read(typist, "psy-2") == typist.read("psy-1", OURS.end, OURS.end + HOUR) == []
    late = TEN + 13.5 * HOUR
    typist.move(read(typist)[0], late.astimezone(UTC))
    assert plain(typist.read("psy-1", late + HOUR / 2, late + HOUR)) == [replace(OURS, start=late, end=late + HOUR)]
    typist.remove(read(typist)[0])
    assert desktop.by_hand("SELECT * FROM entries") == []


def test_an_entry_made_by_hand_keeps_its_id_and_note_through_a_move_and_an_undone_removal(typist, desktop):
    number = desktop.book_by_hand("psy-1", TEN, TEN + HOUR, "P-002", "tolk (français)\u00a0?")
    typist.move(read(typist)[0], TEN + HOUR)
    [moved] = read(typist)
    typist.remove(moved)
    typist.add(moved)
    assert plain(read(typist)) == [Entry(number, "psy-1", TEN + HOUR, TEN + 2 * HOUR, "P-002")]
    assert desktop.by_hand("SELECT note FROM entries") == [("tolk (français)\u00a0?",)]


def test_a_series_has_one_id_and_is_left_to_staff(typist, desktop):
    for start in (TEN, TEN + timedelta(days=7)):
        desktop.book_by_hand("psy-1", start, start + HOUR)
    desktop.by_hand("UPDATE entries SET series = '4'")
    assert [(entry.id, entry.is_series) for entry in read(typist)] == [("series-4", True)] * 2
    with pytest.raises(DutylineError, match="recurring"):
        typist.remove(read(typist)[0])


@pytest.mark.parametrize("layout", ["be", "us,ru", "us"])
def test_values_stay_text_on_any_layout_with_caps_lock_on(typist, display, layout):
    subprocess.run(["setxkbmap", layout], check=True)
    tap(display, "Caps_Lock")
    try:
        for text in ["{ENTER}^a%{F4}+~ {note} \\1 .*[$(", " Éé çñ ëÖ ß € Łż ^e `a \"'<>|@#", "ğşıčřžőűåøæœ e\u0301"]:
            entry = replace(OURS, id=text, clinician=text, patient=text)
            typist.add(entry)
            assert plain(read(typist, text)) == [entry]
            typist.remove(read(typist, text)[0])
        assert display.screen().root.query_pointer().mask == X.LockMask
    finally:
        tap(display, "Caps_Lock")


@pytest.mark.parametrize("text", ["a\tb", "a\n", "\r", "\x1b", "\x00", "\x7f", "\x85", "\u2028", "\ud800", "a" * 201])
def test_what_is_not_plain_text_is_refused_before_any_key(typist, before_key, text):
    before_key("f2", pytest.fail)
    with pytest.raises(DutylineError, match=r"The value of \{patient\}"):
        typist.add(replace(OURS, patient=text))


def test_more_foreign_characters_than_unused_keys_are_refused(typist):
    with pytest.raises(DutylineError, match="that the keyboard lacks"):
        typist.add(replace(OURS, patient="".join(map(chr, range(0x410, 0x450)))))
    assert read(typist) == []


def test_a_stolen_focus_stops_the_typist_until_it_is_given_back(typist, desktop, display, before_key):
    before_key("P-001", lambda: steal_focus(display))
    with pytest.raises(AgendaDownError, match="lost the focus"):
        typist.add(OURS)
    with pytest.raises(AgendaDownError, match="Another window has the focus"):
        read(typist)
    [agenda] = windows(display, "Agenda")
    assert X.KeyPress not in [display.next_event().type for _ in range(display.pending_events())]
    agenda.set_input_focus(X.RevertToParent, X.CurrentTime)
    display.sync()
    assert read(typist) == []


def test_no_key_is_pressed_on_an_unknown_dialog(typist, desktop, display, before_key):
    def interrupt():
        desktop.by_hand("INSERT INTO messages VALUES ('Install the update now?')")
        until(lambda: display.get_input_focus().focus in windows(display, "Message"))

    before_key("f9", interrupt)
    with pytest.raises(AgendaDownError, match="changed its screen"):
        typist.add(OURS)
    for each in (typist, Typist(desktop.recipe, BRUSSELS)):
        with pytest.raises(AgendaDownError, match="does not know"):
            read(each)
    assert desktop.by_hand("SELECT count(*) FROM messages") == [(1,)]
    dialog = windows(display, "Message")[0]
    tap(display, "Return")
    until(lambda: dialog not in display.screen().root.query_tree().children)
    assert read(typist) == []


def test_a_resize_binds_anew_and_takes_the_focus(typist, display):
    typist.add(OURS)
    windows(display, "Agenda")[0].configure(width=500, height=400)
    steal_focus(display)
    assert plain(read(typist)) == [OURS]


def test_a_restart_only_delays(typist, desktop):
    typist.add(OURS)
    desktop.stop()
    desktop.start()
    assert plain(read(typist)) == [OURS]
    desktop.stop()
    with pytest.raises(AgendaDownError):
        read(typist)
    desktop.start()
    assert plain(read(typist)) == [OURS]


def test_without_a_display_the_agenda_is_down(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    typist = Typist(Desktop.recipe, BRUSSELS)
    with pytest.raises(AgendaDownError, match="DISPLAY"):
        read(typist)


KILLED = """
import os, signal, sys
from datetime import datetime
from dutyline.backends.agenda.driver import Entry
from dutyline.backends.agenda.typist import typist, x11_keyboard
from tests.backends.desktop import BRUSSELS, RECIPE

strokes = x11_keyboard.Keyboard.strokes
def fatal(keyboard, keys):
    if getattr(keys, "name", keys) == sys.argv[1]:
        os.kill(os.getpid(), signal.SIGKILL)
    return strokes(keyboard, keys)
x11_keyboard.Keyboard.strokes = fatal
times = (datetime(2027, 1, 13, hour, tzinfo=BRUSSELS) for hour in (14, 15))
typist.Typist(RECIPE, BRUSSELS).add(Entry("killed", "psy-1", *times, "P-009"))
"""


@pytest.mark.parametrize(("key", "left_on"), [("P-009", "Agenda - New"), ("f9", "Agenda - Save?")])
def test_a_form_left_by_a_kill_inside_the_server_grab_is_dropped(typist, display, request, key, left_on):
    assert subprocess.run([sys.executable, "-c", KILLED, key], cwd=request.config.rootpath).returncode == -9
    assert windows(display, left_on)
    assert display.screen().root.query_pointer().mask == 0
    typist.add(OURS)
    assert plain(read(typist)) == [OURS]


def test_a_stray_key_in_the_form_is_not_saved(typist, display, before_key):
    before_key("P-001", lambda: tap(display, "x"))
    with pytest.raises(AgendaDownError, match="does not show what was typed"):
        typist.add(OURS)
    assert read(typist) == []


@pytest.mark.parametrize("moment", ["f4", "f9"])
@pytest.mark.parametrize("write", [lambda typist, entry: typist.move(entry, TEN + HOUR), Typist.remove])
@pytest.mark.parametrize(
    "change",
    [
        "UPDATE entries SET ends = '2027-01-13 10:30'",
        "UPDATE entries SET patient = 'P-001'",
        "UPDATE entries SET clinician = 'psy-2'",
        "UPDATE entries SET note = 'urgent'",
        "DELETE FROM entries",
    ],
)
def test_an_entry_changed_by_hand_is_not_overwritten(typist, desktop, before_key, moment, write, change):
    desktop.book_by_hand("psy-1", TEN, TEN + HOUR, "P.*")
    [entry] = read(typist)
    left = []
    before_key(moment, lambda: left.extend(desktop.by_hand(change) + desktop.by_hand("SELECT * FROM entries")))
    with pytest.raises(ChangedError):
        write(typist, entry)
    assert desktop.by_hand("SELECT * FROM entries") == left


@pytest.mark.parametrize(
    "damage", ["note = 'a' || char(10) || 'b'", "note = char(9)", "starts = '2027-01-13 1O:00'", "ends = starts"]
)
def test_a_row_that_is_not_understood_is_not_free_time(typist, desktop, damage):
    typist.add(OURS)
    desktop.by_hand(f"UPDATE entries SET {damage}")
    with pytest.raises(AgendaDownError, match=r"not understood|counted other rows") as down:
        read(typist)
    assert "P-001" not in str(down.value)


def test_an_earlier_answer_on_the_clipboard_is_not_taken(typist, desktop, display, edited, before_key):
    def copy_by_hand():
        control = display.keysym_to_keycode(XK.XK_Control_L)
        xtest.fake_input(display, X.KeyPress, control)
        tap(display, "c")
        xtest.fake_input(display, X.KeyRelease, control)
        until(lambda: display.get_selection_owner(display.get_atom("CLIPBOARD")))

    read(typist)
    assert display.get_selection_owner(display.get_atom("CLIPBOARD")) == X.NONE
    before_key("escape", copy_by_hand)
    assert read(typist) == []
    typist.add(OURS)
    with pytest.raises(AgendaDownError, match="copied nothing"):
        read(edited(IMPATIENT, ("copy: Ctrl+C", "copy: Ctrl+J")))


def test_an_answer_to_another_search_is_not_taken(desktop, edited):
    with pytest.raises(AgendaDownError, match="not a whole answer"):
        read(edited(("type: '{last}'", "type: '{first}'")))


def test_a_long_answer_arrives_whole(typist, desktop):
    patients = [f"{'é€' * 40}{number}" for number in range(150)]
    for hours, patient in enumerate(patients):
        desktop.book_by_hand("psy-1", TEN + hours * HOUR, TEN + (hours + 1) * HOUR, patient)
    assert [entry.patient for entry in read(typist)] == patients


def test_clock_changes(typist, desktop):
    spring, autumn = datetime(2027, 3, 28, 0, 30, tzinfo=UTC), datetime(2027, 10, 31, 0, 15, tzinfo=UTC)
    typist.add(OURS)
    typist.move(read(typist)[0], spring.astimezone(BRUSSELS))
    assert desktop.by_hand("SELECT starts, ends FROM entries") == [("2027-03-28 01:30", "2027-03-28 03:30")]
    assert plain(read(typist)) == [replace(OURS, start=spring, end=spring + HOUR)]
    with pytest.raises(DutylineError, match="change of the clocks"):
        typist.move(read(typist)[0], autumn)
    desktop.book_by_hand("psy-2", autumn, autumn + HOUR / 2)
    assert [(entry.start, entry.end) for entry in read(typist, "psy-2")] == [(autumn, autumn + 1.5 * HOUR)]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("press: Enter", "press: Entre", "nearest valid word is 'enter'"),
        ("press: F3", "pres: F3", "nearest valid word is 'press'"),
        ("press: F3", "{press: F3, type: x}", "exactly one of"),
        ("expect: list", "expect: lst", "nearest valid word is 'list'"),
        ("type: '{patient}'", "type: '{patiant}'", "nearest valid word is 'patient'"),
        ("type: '{patient}'", 'type: "{patient}\\t"', "holds a tab"),
        ("type: '{reference}'", "type: x", "must type {reference}"),
        ("'Agenda - New', back: Escape", "'Agenda - New'", "needs back"),
        ("'Agenda - Home'", "'Agenda (Home'", "not a regular expression"),
        ("'%d/%m/%Y'", "'%d/%m'", "the year"),
        ("'%H:%M'", "'%I:%M'", "the hour of the day"),
        ("{first} to", ".* to", "without {first}"),
        ("?P<end>", "", "needs the group"),
        ("as_read: ", "showing: ", "need an as_read"),
        ("copy: Ctrl+C", "press: Ctrl+C", "one copy step"),
    ],
)
def test_a_mistake_in_the_recipe_is_named(edited, old, new, cause):
    with pytest.raises(DutylineError, match=r"recipe\.yaml, line \d+") as mistake:
        edited((old, new))
    assert cause in str(mistake.value)
