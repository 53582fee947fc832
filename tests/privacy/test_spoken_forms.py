"""Any ID number, in any of the ways to say it, over any number of turns."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from dutyline.call import events
from dutyline.language.spoken.vocabulary import LANGUAGES, vocabulary
from dutyline.privacy.gate import Gate, amended

SENTENCES = ("{}", "{}.", "het is {} denk ik", "alors c'est {} voilà", "also {} bitte", "it goes {} I think")
ASIDES = ("Hebt u dat?", "Vous êtes là?", "Ja.", "Euh", "")


def in_words(group, language):
    names = {int(value): spellings[0] for value, spellings in vocabulary(language).sections["cardinal"].items()}
    value = int(group)
    if group[0] == "0" or len(group) > 3:
        return " ".join(names[int(digit)] for digit in group)
    if value >= 100:
        hundreds = names[value // 100] + " " if value >= 200 or language == "en" else ""
        return hundreds + names[100] + (" " + in_words(str(value % 100), language) if value % 100 else "")
    if value in names:
        return names[value]
    units, tens = names[value % 10], names.get(value - value % 10, "quatre-vingt")
    return {"nl": f"{units}en{tens}", "de": f"{units.replace('eins', 'ein')}und{tens}"}.get(language, f"{tens}-{units}")


@st.composite
def dictations(draw):
    """Turns, each with the sentence around its digits."""
    rest, turns, language = draw(st.from_regex(r"[0-9]{8,11}", fullmatch=True)), [[]], draw(st.sampled_from(LANGUAGES))
    while rest:
        size = draw(st.integers(1, 4))
        group, rest = rest[:size], rest[size:]
        stray = in_words(group, draw(st.sampled_from(LANGUAGES)))
        turns[-1].append(draw(st.sampled_from([group, " ".join(group), in_words(group, language), stray])))
        turns += [[]] * (bool(rest) and draw(st.booleans()))
    between = draw(st.sampled_from([" ", ", ", ". ", " - ", ", euh, ", " en dan ", " um "]))
    said = []
    for groups in turns:
        said.append((draw(st.sampled_from(SENTENCES)), between.join(groups), between))
        said += [(aside, "", "") for aside in draw(st.lists(st.sampled_from(ASIDES), max_size=2))]
    return said


@settings(max_examples=400)
@given(dictations())
def test_no_part_of_an_id_number_is_ever_stored(said):
    gate = Gate()
    steps = [gate.step(0, events.Heard(sentence.format(number), "turn"), []) for sentence, number, _ in said]
    steps.append(gate.step(0, events.HearingEnded(), []))
    for (sentence, number, between), step in zip(said, amended(steps), strict=False):
        # Before a word, "a" and the Dutch "our" cannot be told from 1 and 11.
        harmless = {*re.findall(r"\w+", sentence + between), "een", "un", "onze"}
        assert set(re.findall(r"\w+", step.event["text"])) <= harmless
        assert len(step.event["text"].split()) == len(sentence.format(number).split())
