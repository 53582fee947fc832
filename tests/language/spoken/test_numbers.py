import pytest

from dutyline.language.spoken.numbers import digits, number_spans, spelled
from dutyline.language.spoken.pieces import MAX_CHARACTERS


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("nl", "Een, 2, 3, 4", "1234"),
        ("nl", "vierendertig tweeentwintig zeuven", "34227"),
        ("nl", "vier en dertig, vieren dertig, vier endertig, zes tig", "34343460"),
        ("nl", "dubbel nul zeven, drie keer acht", "007888"),
        ("nl", "tweehonderd driehonderd", "200300"),
        ("nl", "negen tien honderd 85", "1985"),
        ("nl", "eentweedrie", "123"),
        ("nl", "Ik heb een vraag over 0471, euh, 22 streepje 33", "04712233"),
        ("nl", "2 containers op nummer 445566", "445566"),
        ("nl", "een twee drie, nee, een twee vier", "124"),
        ("nl", "een twee drie, nee, vier", ""),
        ("nl", "1234 of 5678", ""),
        ("nl", "een afspraak in Tienen", ""),
        ("fr", "zéro quatre septante-deux nonante", "047290"),
        ("fr", "quatre-vingt-dix-sept soixante et onze vingt et un", "977121"),
        ("fr", "vingt quatre-vingts", "2080"),
        ("fr", "mille deux cent trois", "1203"),
        ("fr", "un rendez-vous", ""),
        ("de", "zwo null fuenfundzwanzig dreissig", "202530"),
        ("de", "einhundertelf", "111"),
        ("de", "zweimal null eins", "001"),
        ("en", "double five oh niner triple oh", "5509000"),
        ("en", "two million three hundred thousand and five", "2300005"),
        ("en", "Oh, just a second", ""),
        ("en", "NNN 222-333", "222333"),
        ("en", "1,200,000", "1200000"),
    ],
)
def test_digits(language, text, expected):
    assert digits(text, language) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("nl", "B van Bernard, dubbel A, zeven", "BAA7"),
        ("nl", "de code is em es cee u 12 34", "MSCU1234"),
        ("nl", "Het is MSCU 123456 en 7", "MSCU1234567"),
        ("nl", "P van Bernard", "B"),
        ("nl", "ik weet de code niet", ""),
        ("fr", "c'est B comme Bernard, double vé, i grec, douze", "BWY12"),
        ("de", "A wie Anton, Berta, zwo, Ypsilon", "AB2Y"),
        ("en", "it's mike sierra x-ray oh, one oh two", "MSXO102"),
        ("en", "T as in Tom, double you, double L", "TWLL"),
        ("en", "AB12CD", "AB12CD"),
    ],
)
def test_spelled(language, text, expected):
    assert spelled(text, language) == expected


def test_spans_point_into_the_original_text():
    text = "Größe dreißig, Nummer 007 und fu\u0308nf\u200bzehn oder \u0661\u0662"
    found = [(text[start:end], value) for start, end, value in number_spans(text, "de")]
    assert found == [("dreißig", "30"), ("007", "007"), ("fu\u0308nf\u200bzehn", "15"), ("\u0661\u0662", "12")]


def test_spans_cover_text_of_any_length_but_answers_do_not():
    text = "bla " * MAX_CHARACTERS + "9" * 5000
    assert [span.digits for span in number_spans(text, "nl")] == ["9" * 5000]
    assert digits(text, "nl") == spelled(text, "nl") == ""


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="nl, fr, de, en"):
        digits("uno", "es")
