import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dutyline.language.spoken.pieces import MAX_CHARACTERS
from dutyline.language.spoken.references import spoken_references
from dutyline.language.spoken.vocabulary import vocabulary

LANGUAGES = st.sampled_from(["nl", "de", "en"])


def cases(table):
    rows = [line.strip().split("|") for line in table.strip().splitlines()]
    return pytest.mark.parametrize(("language", "text", "expected"), [(a, b, tuple(c.split())) for a, b, c in rows])


@cases("""
    nl|Is NL12345678 al vrij?|NL12345678
    nl|N L twaalf vierendertig zesenvijftig achtenzeventig|NL12345678
    nl|NL twaalf, vier en dertig, zes en vijftig, acht en zeventig graag|NL12345678
    nl|NL honderd drieëntwintig vierhonderd zesenvijftig achtenzeventig|NL12345678
    nl|NL-12.34.56.78.|NL12345678
    nl|nl 12.345.678|NL12345678
    nl|NL 20:30 50 60|NL20305060
    nl|NL, en dan 1234, eh, even kijken, 5678|NL12345678
    nl|container Dutu 1000017|DUTU1000017
    nl|DUTU 100001-7|DUTU1000017
    nl|DUTU een vier keer nul een zeven|DUTU1000017
    nl|DUTU één nul nul nul nul drie een alstublieft|DUTU1000031
    de|DE siebenundvierzig elf null acht fünfzehn|DE47110815
    de|Sendung D.E. 4711 0815, bitte|DE47110815
    en|GB triple five double oh one two three|GB55500123
    en|DUTU one million fifty nine|DUTU1000059
    en|NL one two three for five six seven eight|NL12345678
    en|GB five five five o o one two three|GB55500123
    en|GB 5550, one moment, 0123|GB55500123
    en|AB12CD345|AB12CD345
    en|123456AB please|123456AB
    en|WHERE IS GB55500123|GB55500123
""")
def test_any_grouping(language, text, expected):
    assert spoken_references(text, language) == expected


@cases("""
    nl|het is en el 12345678|NL12345678
    nl|in L 12345678|NL12345678
    nl|de en el 12345678|NL12345678
    nl|de NL12345678|NL12345678
    nl|de E 47110815|DE47110815
    nl|Nico Lodewijk 12345678|NL12345678
    nl|N van Nico, L van Leo, 12345678|NL12345678
    nl|de dee uu tee uu 1000017|DUTU1000017
    nl|CMR NL 12345678|NL12345678
    nl|de C M R N L 12345678|NL12345678
    nl|CMR 12345678|12345678
    nl|en de 12345678|12345678
    nl|ik heb een 12345678|12345678
    nl|de status van 12345678|12345678
    nl|met Jan, 12345678|12345678
    nl|de T1 12345678|12345678
    de|Dora Emil 47110815|DE47110815
    de|D wie Dora, E wie Emil, 47110815|DE47110815
    de|ist es 47110815|47110815
    en|do too 1000059|DUTU1000059
    en|delta uniform tango uniform 1000059|DUTU1000059
    en|G as in golf, B as in bravo, 55500123|GB55500123
    en|it's gee bee 55500123|GB55500123
    en|I have a GB 55500123|GB55500123
    en|N O 5550 0123|NO55500123
    en|M double S U 1000059|MSSU1000059
    en|it's 55500123|55500123
    en|I refer to 55500123|55500123
    en|the ETA for 55500123|55500123
    en|OK, 55500123|55500123
""")
def test_letters_and_the_words_that_are_none(language, text, expected):
    assert spoken_references(text, language) == expected


@cases("""
    nl|NL 12 34 65, nee, 56 78|NL12345678
    nl|NL 12345679, sorry, 78|NL12345678
    nl|NL 12345679, nee, ik bedoel 12345678|NL12345678
    nl|NL 1 2 4, nee, 1 2 3 4 5 6 7 8|NL12345678
    nl|NL 12 43, nee 34, 56 87, pardon, 78|NL12345678
    nl|NL 12345, eh, NL 12345678|NL12345678
    nl|DE, nee, NL 12345678|NL12345678
    nl|DUTU1000017, nee, 12345678|12345678
    nl|niet NL12345679 maar NL12345678|NL12345678
    de|DE 47110816, nein, DE 47110815|DE47110815
    en|GB 55500123, not 55500124|GB55500123
    en|GB 555 01, sorry, I mean 00 123|GB55500123
""")
def test_corrections(language, text, expected):
    assert spoken_references(text, language) == expected


@cases("""
    nl|NL12345678 en NL20305060|NL12345678 NL20305060
    nl|en el 12345678 en en el 20305060|NL12345678 NL20305060
    nl|12345678 en 20305060|12345678 20305060
    nl|1000017, 1000022 of 1000038|1000017 1000022 1000038
    nl|12 34 56 78 20 30 50 60|12345678 20305060
    nl|10 000 17 en 10 000 22|1000017 1000022
    nl|NL12345678 is niet vrij, NL20305060 wel?|NL12345678 NL20305060
    nl|NL12345678 en een andere|NL12345678
    nl|is NL 12 34 56 78 een spoedzending|NL12345678
    nl|NL 1, 2, 3, 4, 5, 6, 7, 8, 2 containers|NL12345678
    nl|baan 14, 12 34 56 78 om 13:00|12345678
    nl|mijn BSN is 1234 56 782 en de CMR NL12345678|123456782 NL12345678
    de|DUTU 1000038 und DE 47110815, also DE 47110815|DUTU1000038 DE47110815
    en|GB55500123 but also GB55500124|GB55500123 GB55500124
    en|is GB55500123 one of mine|GB55500123
    en|GB55500123 10:00|GB55500123
""")
def test_several_numbers_stay_apart(language, text, expected):
    assert spoken_references(text, language) == expected


@cases("""
    nl|het slot van 13:00-15:00 op baan 14|
    nl|van 13.00 - 15.00 uur|
    nl|tussen 1300 en 1500|
    nl|een factuur van 12.500 euro van 12-01-2027|
    nl|dat is 1250,50 euro|
    nl|UN 1202, 1200 ton|
    de|um 14 Uhr 30 an Tor 12|
    en|from 1300 to 1500|
    en|NL 1234|
""")
def test_times_places_and_amounts_are_none(language, text, expected):
    assert spoken_references(text, language) == expected


@cases("""
    nl|NL twaalf vierendertig|NL1234
    nl|56.78|5678
    nl|56,78|5678
    nl|acht|8
    nl|dat is en el|NL
    nl|Dutu.|DUTU
    nl|een momentje|
    nl|om 14 uur op baan 3|
    nl|ik weet het niet, de|
    de|null acht fünfzehn|0815
    en|one moment, let me see|
    en|thank you|
    en|GB55500123|GB55500123
""")
def test_part_of_an_answer(language, text, expected):
    assert spoken_references(text, language, partial=True) == expected


def in_words(group, language):
    def name(number):
        return vocabulary(language).sections["cardinal"][str(number)][0]

    if len(group) == 1 or group[0] == "0":
        return " ".join(map(name, group))
    tens, units = int(group[0]) * 10, int(group[1])
    if tens == 10 or not units:
        return name(group)
    if language == "en":
        return f"{name(tens)}-{name(units)}"
    return name(units).replace("eins", "ein") + {"nl": "en", "de": "und"}[language] + name(tens)


@given(LANGUAGES, st.from_regex(r"(NL|DE|GB)[0-9]{8}|DUTU[0-9]{7}", fullmatch=True), st.data())
def test_a_reference_survives_any_mix_of_words_and_figures(language, reference, data):
    letters, rest = re.fullmatch(r"(\D+)(\d+)", reference).groups()
    groups = []
    while rest:
        length = data.draw(st.integers(1, 2))
        group, rest = rest[:length], rest[length:]
        groups.append(data.draw(st.sampled_from([group, in_words(group, language)])))
    text = data.draw(st.sampled_from([letters, " ".join(letters)])) + " " + ", ".join(groups)
    assert spoken_references(text, language) == (reference,)


@given(LANGUAGES, st.lists(st.sampled_from(["12", "345678", "NL", "en", "nee", "O", "é", "ß", ",", "٣"]) | st.text()))
def test_any_text_gives_only_capitals_and_digits(language, words):
    assert all(re.fullmatch("[A-Z0-9]+", each) for each in spoken_references(" ".join(words), language, partial=True))


def test_text_past_the_limit_gives_nothing():
    assert spoken_references("NL12345678" + " " * MAX_CHARACTERS, "nl") == ()
