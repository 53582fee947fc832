import datetime as dt

import pytest

from dutyline.backends.adn.edition import starter
from dutyline.privacy.digits import mask_long_runs, mask_window
from dutyline.privacy.gate import stored_text
from dutyline.privacy.search import has_id

NEXT_YEAR = dt.datetime.now(dt.UTC).year + 1


@pytest.mark.parametrize(
    ("said", "stored"),
    [
        ("mijn nummer is 111222333 hoor", "mijn nummer is # hoor"),
        ("85.03.03-123.45", "#.#.#-#.#"),
        ("Een, 2, 3, 4, euh, vijf zes.", "#, #, #, #, #, # #."),
        ("c'est septante-deux, trente et un, zéro huit", "c'est #-#, # # #, # #"),
        ("double five oh nine three", "# # # # #"),
        ("het is 123 en dan 456, wacht even hoor, 782", "het is # # # #, wacht even hoor, #"),
        ("uno dos tres cuatro cinco seis siete ocho", "# # # # # # # #"),
        ("twee dri fier fijf zes sefen acht neege", "# # # # # # # #"),
        ("tweehonderdvierendertich vijfhondertzesenzeventich 12", "# # #"),
        ("het is 0509 achtender", "het is # #"),
        ("het is onze douze treize", "het is # # #"),
        ("one two three to five for seven", "# # # # # # #"),
        ("un deux trois quatre cinq", "# # # # #"),
        ("１２３４５６７８９", "#"),  # noqa: RUF001
        ("geboren op 3 maart 1985, ja", "geboren op # # #, ja"),
        ("born March 3rd, 1985", "born # #, #"),
    ],
)
def test_long_numbers_are_masked_however_they_are_written(said, stored):
    assert stored_text(said) == stored


@pytest.mark.parametrize(
    "said",
    [
        "Vrijdag 15 januari om 10 uur 30",
        "1200 ton UN 1202",
        "78,50 euro",
        "Bon, seize heures alors",
        "1200 ton UN 1202 en 800 ton UN 1203, klasse 3",
        "UN 1202, 1200 ton",
        "twaalfhonderd ton U N twaalf nul twee",
        "Kan het 14:30 of 15:30?",
        "Ik heb vrijdag 15 januari om 10 uur 30, of om 11 uur 15.",
        "vendredi 1er février à 14 heures 30",
        "Freitag, den 15. Januar um 10 Uhr 30",
        "Friday January 15 at 10:30 AM, or at ten o'clock",
        f"op 15/01/{NEXT_YEAR} om 14u30, of 16 januari {NEXT_YEAR} tien over half drie",
        "bij kilometer 862,5",
        "met 1.250,50 euro",
        "1187 ton UN 1202 bij kilometer 862",
        "achtenzeventig euro vijftig",
        "Er is een jacht onder onze kop gekomen, we zijn nog niet los",
        "ik heb twee kinderen en wil niet meer leven",
    ],
)
def test_measures_stay_readable_and_are_no_finds(said):
    assert stored_text(said) == mask_long_runs(said) == said
    assert not has_id(said, (), is_speech=True)


@pytest.mark.parametrize(
    "said",
    [
        "111222333 euro",
        "111 222 333 euro",
        "1112 ton 2233 ton",
        "123 euro 456 euro 789 euro",
        "UN 1112 22333",
        "1112 ton UN 2233",
        "111 euro, en dan was er nog 222 ton bij kilometer 333",
        "1112 ton 200 euro 33 meter",
        "UN 1112 UN 2233",
        "11 uur 12 22 uur 33 3",
        "12:35 45 678",
        "12.34.56.789",
        "123 um 12 um 14 um 15",
        "mijn BSN is 11 uur 10, 22 uur 30",
    ],
)
def test_a_measure_is_no_way_through(said):
    assert not any(map(str.isdigit, stored_text(said)))


def test_windows_keep_no_piece_that_could_be_joined():
    windows = ("het is 1", "11 22 euro en dan", "was 3 het", "op 3 maart", "ik wil niet meer leven")
    assert [mask_window(text) for text in windows] == [
        "het is #",
        "# # euro en dan",
        "was # het",
        "op # #",
        windows[-1],
    ]


def test_the_un_numbers_that_ship_can_be_listed_at_any_length():
    said = ", ".join(f"UN {each.un}" for each in starter().substances)
    assert stored_text(said) == said
