import ast
import re
import string
from pathlib import Path

import dutyline
from dutyline.desk.pages import ALL
from dutyline.desk.routing import REFUSALS
from dutyline.desk.words import Catalogue, choose_language
from dutyline.store import look_ups, timeline

APP = Path(dutyline.__file__).parent


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def texts_in_the_source():
    yield from (*REFUSALS.values(), *look_ups.QUESTIONS.values(), *timeline._EVENTS.values())
    yield from (*timeline._COMMANDS.values(), *(item.title for pages in ALL for item in pages.menu))
    for path in (APP / "desk/templates").glob("*.html"):
        yield from (text for _, text in re.findall(r"""\bt\((["'])(.+?)\1""", path.read_text()))
    for path in [*APP.glob("desk/**/*.py"), *APP.glob("store/*.py"), APP / "cli/desk.py"]:
        for call in (each for each in ast.walk(ast.parse(path.read_text())) if isinstance(each, ast.Call)):
            place = {"Wording": 0, "visit.t": 0, "visit.record": 0, "note_access": 2}.get(ast.unparse(call.func))
            if place is not None:
                yield from literals(call.args[place])


def fields(text):
    return {(name, layout) for _, name, layout, _ in string.Formatter().parse(text) if name}


def test_every_text_is_translated_with_the_same_values():
    entries = Catalogue().entries
    assert [text for text in texts_in_the_source() if text not in entries] == []
    assert not [text for english, each in entries.items() for text in each.values() if fields(text) != fields(english)]


def test_a_choice_goes_before_the_browsers_languages():
    assert choose_language(None, "de-BE,fr-BE;q=0.8,nl;q=0.5") == "fr"
    assert choose_language("nl", "fr") == "nl"
    assert choose_language("../x", "") == "en"
