import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dutyline.privacy.digits import DigitMask, mask_window


@pytest.mark.parametrize(
    ("said", "stored"),
    [
        ("mijn nummer is 111222333 hoor", "mijn nummer is # hoor"),
        ("85.03.03-123.45", "#.#.#-#.#"),
        ("Een, 2, 3, 4, euh, vijf zes.", "#, #, #, #, #, # #."),
        ("c'est septante-deux, trente et un, zéro huit", "c'est #-#, # # #, # #"),
        ("double five oh nine three", "# # # # #"),
        (
            "het is 123 en dan 456, wacht even hoor, 782, dat is het",
            "het is # # # #, wacht even hoor, #, dat is het",
        ),
        ("woensdag om 14:30", "woensdag om 14:30"),
        ("ik heb twee kinderen", "ik heb twee kinderen"),
    ],
)
def test_long_runs_are_masked_however_they_are_written(said, stored):
    assert DigitMask().turn(said) == stored


@given(st.text("0123456789", min_size=8, max_size=11), st.integers(3, 5), st.sampled_from(["", " ", ", ", "-", "."]))
def test_a_number_split_over_turns_leaves_no_digit(number, group, separator):
    mask = DigitMask()
    stored = [mask.turn(separator.join(number[at : at + group])) for at in range(0, len(number), group)]
    assert not re.search(r"\d", "".join(stored))


def test_windows_keep_no_piece_that_could_be_joined():
    assert [mask_window(text) for text in ("het is 1", "11 22 en dan", "3 was het")] == [
        "het is #",
        "# # en dan",
        "# was het",
    ]
