"""dutyline transcribe"""

import json
import time
from pathlib import Path
from typing import Annotated

import typer

from dutyline.errors import DutylineError
from dutyline.speech.expectation import Expectation
from dutyline.speech.recogniser import RecogniserName


def transcribe(
    # typer's own check of a path would refuse the whole command for one unreadable file.
    files: Annotated[list[Path], typer.Argument(help="Sound files, at any sample rate.", readable=False)],
    language: Annotated[str, typer.Option(help="The language of the call: nl, fr, de or en.")],
    recogniser: Annotated[RecogniserName, typer.Option(help="The model that listens.")] = RecogniserName.PARAKEET,
) -> None:
    """Hear each file as one caller turn on a phone line, and print one JSON line for each: file, text, ms."""
    from dutyline.audio import Audio
    from dutyline.speech.ear import transcript
    from dutyline.speech.recogniser import load_recogniser
    from dutyline.speech.voice_activity import silero
    from dutyline.speech.voice_list import listing

    listing(language)  # refuses an unknown language before any download
    silero()  # loaded here, so that it does not count in the first file's time
    model = load_recogniser(recogniser)
    model.prepare(language)
    failed = False
    for file in files:
        try:
            audio = Audio.read(file)
            began = time.perf_counter()
            text = transcript(model, audio, Expectation(language))
        except DutylineError as error:
            typer.echo(f"{file}: {str(error).removeprefix(f'{file}: ')}", err=True)
            failed = True
        else:
            milliseconds = round(1000 * (time.perf_counter() - began))
            typer.echo(json.dumps({"file": str(file), "text": text, "ms": milliseconds}, ensure_ascii=False))
    if failed:
        raise typer.Exit(1)
