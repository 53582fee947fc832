from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dutyline.language.spoken.answers import asks_again, is_unfinished, yes_or_no
from dutyline.language.spoken.birth_date import birth_date
from dutyline.language.spoken.vocabulary import LANGUAGES, vocabulary
from dutyline.language.spoken.when import moments

BRUSSELS = ZoneInfo("Europe/Brussels")
MONDAY = datetime(2027, 1, 11, 9, tzinfo=BRUSSELS)


def shown(when):
    return " ".join(filter(None, [when.date and f"{when.date:%m-%d}", when.time and f"{when.time:%H:%M}"]))


def cases(table):
    return [[cell.strip() for cell in row.split("|")] for row in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    cases("""
    nl | woensdag half drie | 01-13 14:30
    nl | Vrijdag om tien uur. | 01-15 10:00
    nl | Vrijdag om 10.30 uur | 01-15 10:30
    nl | donderdag 14u30 | 01-14 14:30
    nl | dinsdagmorgen kwart over negen | 01-12 09:15
    nl | morgenmiddag om tien voor half vier | 01-12 15:20
    nl | overmorgen, kwart voor één | 01-13 12:45
    nl | woensdagvoormiddag om elf uur | 01-13 11:00
    nl | volgende week dinsdag om halfelf | 01-19 10:30
    nl | Volgende week graag, liefst op donderdag | 01-21
    nl | maandag | 01-18
    nl | vanavond om acht uur | 01-11 20:00
    nl | vierentwintig februari om twee uur | 02-24 14:00
    nl | de twintigste om half één | 01-20 12:30
    nl | over twee weken | 01-25
    nl | de dag na Pasen | 03-29
    nl | twee dagen na Pasen | 03-30
    nl | paasmaandag | 03-29
    nl | de eerste maandag van maart | 03-01
    nl | Goeiemorgen, ik bel om een afspraak te maken |
    nl | Goede morgen, ik wil een afspraak |
    nl | Ik wil woensdag verzetten naar vrijdag tien uur | 01-15 10:00
    nl | woensdag van twee uur naar vier uur | 01-13 16:00
    nl | Woensdag kan ik niet, kan het vrijdag om elf uur? | 01-15 11:00
    nl | vrijdag in plaats van woensdag | 01-15
    nl | woensdag om drie uur, nee, donderdag | 01-14 15:00
    nl | woensdag om drie uur, euh nee, vier uur | 01-13 16:00
    nl | niet woensdag maar donderdag | 01-14
    nl | Ik moet woensdag verzetten |
    nl | alle dagen behalve vrijdag |
    nl | woensdag om twee uur een afspraak | 01-13 14:00
    nl | vandaag om acht uur | 01-11
    nl | woensdag of donderdag |
    nl | vrijdag na drie uur | 01-15
    nl | vrijdag om zeven uur | 01-15
    nl | dinsdag 13 januari |
    nl | dertig februari |
    nl | vorige week dinsdag |
    nl | volgende vrijdag |
    nl | drie maart negentienhonderdvijfentachtig |
    nl | 28 maart om half drie 's nachts | 03-28
    nl | 28 maart om half drie | 03-28 14:30
    fr | lundi en huit | 01-18
    fr | jeudi en quinze à dix heures et demie | 01-28 10:30
    fr | demain à midi moins le quart | 01-12 11:45
    fr | vendredi à 14h30 | 01-15 14:30
    fr | mercredi quinze heures | 01-13 15:00
    fr | le vingt et un à trois heures de l'après-midi | 01-21 15:00
    fr | après-demain, neuf heures quarante-cinq | 01-13 09:45
    fr | le sept mars | 03-07
    fr | déplacer mon rendez-vous de jeudi à vendredi dix heures | 01-15 10:00
    fr | je voudrais reporter jeudi à vendredi | 01-15
    fr | Pas jeudi, plutôt vendredi | 01-15
    fr | mardi prochain |
    fr | lundi prochain | 01-18
    fr | dans quinze jours |
    de | Mittwoch halb drei | 01-13 14:30
    de | morgen früh um Viertel nach acht | 01-12 08:15
    de | Freitagmorgen um neun Uhr dreißig | 01-15 09:30
    de | am 3. Februar um dreiviertel vier | 02-03 15:45
    de | am einundzwanzigsten Januar | 01-21
    de | am 15.2. um 14 Uhr | 02-15 14:00
    de | Guten Morgen, ich brauche einen Termin |
    de | von Mittwoch auf Freitag | 01-15
    en | Wednesday at half past two | 01-13 14:30
    en | Wednesday half two | 01-13 14:30
    en | Friday at 9 a.m. | 01-15 09:00
    en | Friday two thirty | 01-15 14:30
    en | tomorrow at a quarter to five | 01-12 16:45
    en | March the third at ten oh five | 03-03 10:05
    en | move it from Wednesday to Friday at 3 pm | 01-15 15:00
    en | May I have 3/4 |
    """),
)
def test_the_wanted_moment(language, text, wanted):
    assert shown(moments(text, language, MONDAY).wanted) == wanted


def test_the_moment_given_up_is_kept_apart():
    found = moments("Mijn afspraak van woensdag om twee uur moet naar vrijdag", "nl", MONDAY)
    assert (shown(found.given_up), shown(found.wanted)) == ("01-13 14:00", "01-15")


def test_hours_are_counted_across_a_clock_change():
    night = datetime(2027, 3, 28, 1, 15, tzinfo=BRUSSELS)
    assert shown(moments("over twee uur", "nl", night).wanted) == "03-28 04:15"


@pytest.mark.parametrize(
    ("language", "text", "born"),
    cases("""
    nl | Drie maart negentienhonderdvijfentachtig. | 1985-03-03
    nl | ik ben geboren op 3 maart '85 | 1985-03-03
    nl | drie maart negentien vijfentachtig | 1985-03-03
    nl | nul drie nul drie vijfentachtig | 1985-03-03
    nl | vijftien juli tweeduizend en vier | 2004-07-15
    nl | 21-11-1972 | 1972-11-21
    nl | 03031985 | 1985-03-03
    nl | 3 maart 1984, nee, 3 maart 1985 | 1985-03-03
    nl | 3 maart 1984, nee, 85 | None
    nl | drie maart | None
    nl | 123 11 12 22 | None
    nl | 1 2 3 4 5 6 7 8 2 | None
    nl | een twee drie, elf, twaalf, tweeëntwintig | None
    nl | 3-3-84, nee, 3-3-85 | 1985-03-03
    nl | 31 april 1985 | None
    fr | le vingt et un novembre mille neuf cent septante-deux | 1972-11-21
    fr | quinze juillet quatre-vingt-dix-neuf | 1999-07-15
    de | am dritten März neunzehnhundertzwoundachtzig | 1982-03-03
    de | 21.11.1972 | 1972-11-21
    en | July fifteenth, nineteen ninety-nine | 1999-07-15
    en | the first of May nineteen oh nine | None
    en | 3/4/1985 | None
    """),
)
def test_birth_dates(language, text, born):
    assert str(birth_date(text, language, date(2027, 1, 11))) == born


@pytest.mark.parametrize(
    ("text", "born"),
    [
        ("Le 21, onze, septembre-deux.", "1972-11-21"),
        ("23 april 19h87.", "1987-04-23"),
        ("3 maart negentienhonderdijfentachtig.", "1985-03-03"),
        ("20 april negentienhonderdegen79.", "1979-04-20"),
        ("Vijftentwintig juli 1988.", "1988-07-25"),
    ],
)
def test_birth_dates_as_the_recogniser_garbles_them(text, born):
    assert str(birth_date(text, "fr" if text.startswith("Le") else "nl", date(2027, 1, 11))) == born


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    cases("""
    nl | Ja, dat klopt. | True
    nl | Geen probleem | True
    nl | Dat klopt niet. | False
    nl | Nee, dat is niet goed | False
    nl | Nee, dank u | False
    nl | Ja, maar niet om tien uur | None
    nl | Ik weet het niet | None
    nl | Nee, het is goed | None
    fr | Oui, c'est ça. | True
    fr | Ça ne me convient pas | False
    fr | pas d'accord | False
    de | Genau. | True
    en | That's not right | False
    """),
)
def test_yes_and_no(language, text, answer):
    assert str(yes_or_no(text, language)) == answer


def test_small_signals():
    assert all(asks_again(text, "nl") for text in ("Wablief?", "Sorry?", "Kunt u dat nog eens herhalen?"))
    assert not asks_again("Sorry, ik kom niet", "nl")
    assert [is_unfinished(text, "nl") for text in ("Woensdag, euh", "Woensdag om", "Woensdag.")] == [True, True, False]


@pytest.mark.parametrize("language", LANGUAGES)
@given(data=st.data())
def test_any_jumble_gives_no_error_and_no_past_day(language, data):
    sections = vocabulary(language).sections
    known = [each[0] for name in ("calendar", "cardinal", "ordinal") for each in sections[name].values()]
    text = " ".join(
        data.draw(st.lists(st.sampled_from([*known, "0", "99", "9999", "1.2.", "3/4", ":", ","]), max_size=9))
    )
    assert (moments(text, language, MONDAY).wanted.date or date.max) >= MONDAY.date()
    assert (birth_date(text, language, MONDAY.date()) or date.min) <= MONDAY.date()


@pytest.mark.parametrize(
    ("language", "text", "born"),
    [
        ("nl", "Drie, euh, drie maart, negentien, euh, vijfentachtig.", "1985-03-03"),
        ("nl", "3 maar vijfsen tachtig.", "1985-03-03"),
        ("nl", "3 maart alstublieft", "None"),
        ("fr", "Le 21 novembre, septembre 2", "1972-11-21"),
    ],
)
def test_a_stammered_or_misheard_birth_date(language, text, born):
    assert str(birth_date(text, language, date(2027, 1, 11))) == born
