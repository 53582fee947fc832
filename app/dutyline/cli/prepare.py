from typing import Annotated

import typer

from dutyline.speech.recogniser import RecogniserName


def prepare(
    sandbox: Annotated[bool, typer.Option("--sandbox", help="Also what demo, sandbox and test need.")] = False,
    recogniser: RecogniserName = RecogniserName.PARAKEET,
) -> None:
    """Download and train all that the installed lines need, and print the folder that holds it."""
    from dutyline.language.spoken.vocabulary import LANGUAGES
    from dutyline.paths import cache
    from dutyline.sandbox import foreground
    from dutyline.sandbox.asterisk import installation
    from dutyline.speech.espeak import unpacked_mbrola
    from dutyline.speech.voice_list import listing

    foreground.prepare(recogniser)
    if sandbox:
        installation()
        for language in LANGUAGES:
            for voice in listing(language).mbrola:
                unpacked_mbrola(language, voice)
    typer.echo(cache())
