"""What the lead-in, the expected answers and a line's vocabulary each gain, on the path a call takes.

python scripts/short_answers.py [--show]
"""

import re
from collections.abc import Sequence
from pathlib import Path

import typer
from word_error import comparable

from dutyline.audio import Audio, phone_band
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.noises import mixed, noise
from dutyline.sandbox.recordings import recordings
from dutyline.speech.ear import transcript
from dutyline.speech.expectation import Expectation
from dutyline.speech.parakeet.recogniser import Parakeet

_WORDS = re.compile(r"digits/(\d\d?|day-\d|mon-\d+)")
_YES_AND_NO = {"nl": ("ja", "nee", "klopt", "jawel"), "fr": ("oui", "non"), "de": ("ja", "nein"), "en": ("yes", "no")}
_TERMS = ("ziekenfonds", "remgeld", "terugbetaling", "voorschrift", "psychiater", "mutualiteit", "zelfdoding", "attest")
_CARRIERS = ("Ik heb een vraag over {} voor u.", "Het gaat over {} vandaag.")

Clips = Sequence[tuple[str, Audio]]


def main(show: bool = False) -> None:
    plain, model = Parakeet(leads_in=False), Parakeet()

    def right(recogniser: Parakeet, clips: Clips, expectation: Expectation) -> str:
        language = expectation.language
        heard = [(text, transcript(recogniser, sound, expectation)) for text, sound in clips]
        wrong = [
            pair for pair in heard if f" {comparable(pair[0], language)} " not in f" {comparable(pair[1], language)} "
        ]
        return f"{len(clips) - len(wrong)}/{len(clips)}" + (f" {wrong}" if show and recogniser is model else "")

    def compare(name: str, language: str, clips: Clips) -> None:
        spoken = [text for text, _ in clips]
        answers = tuple(dict.fromkeys([*spoken, *(comparable(text, language) for text in spoken)]))
        print(
            f"{name} {language}: bare {right(plain, clips, Expectation(language))}, "
            f"lead-in {right(model, clips, Expectation(language))}, "
            f"with expected answers {right(model, clips, Expectation(language, answers))}"
        )

    for language in ("fr", "en"):
        real = [each for each in recordings(language) if _WORDS.fullmatch(each.name)]
        compare("real numbers, days and months", language, [(each.text, _by_phone(each.path)) for each in real])
    for language, words in _YES_AND_NO.items():
        clips = [(word, phone_band(synthetic_caller(word, language, voice))) for word in words for voice in range(6)]
        compare("synthetic yes and no", language, clips)

    others = [each for each in recordings("nl") if len(each.text.split()) <= 3]
    others = [each for each in others if not re.search(r"\b(ja|nee|klopt|jawel)\b", each.text, re.IGNORECASE)]
    expecting = Expectation("nl", _YES_AND_NO["nl"])
    taken = [each.text for each in others if transcript(model, _by_phone(each.path), expecting) in expecting.answers]
    print(f"other short real Dutch phrases taken for yes or no: {len(taken)}/{len(others)}", taken if show else "")

    clips = [
        (term, mixed(synthetic_caller(carrier.format(term), "nl", voice), noise("diesel"), 10, 999 * voice))
        for term in _TERMS
        for carrier in _CARRIERS
        for voice in (0, 2, 4)
    ]
    before, after = (right(model, clips, Expectation("nl", vocabulary=terms)) for terms in ((), _TERMS))
    print(f"synthetic Dutch terms at 10 dB: {before}, boosted {after}")


def _by_phone(path: Path) -> Audio:
    return phone_band(Audio.read(path))


if __name__ == "__main__":
    typer.run(main)
