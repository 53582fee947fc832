import sys
from datetime import datetime
from importlib.util import find_spec
from typing import Annotated

import typer

from dutyline.cli.options import CONFIG, ConfigFile
from dutyline.speech.recogniser import RecogniserName


def talk(
    line: Annotated[str, typer.Option(help="The line to call, such as clinic.")],
    keyboard: Annotated[
        bool | None,
        typer.Option(
            "--keyboard/--microphone", help="Default: the microphone, if pyaudio is there and input is not piped."
        ),
    ] = None,
    caller: Annotated[
        str | None, typer.Option("--from", help="Your number, such as +3211000001 (born 3 March 1985).")
    ] = None,
    config: ConfigFile = CONFIG,
) -> None:
    """Talk to a line. Staff are stand-ins, and no phone rings."""
    from dutyline.agent.agent import prepared_recogniser, prepared_voices
    from dutyline.agent.line_folder import load_line
    from dutyline.examples.backstage import backstage
    from dutyline.examples.rehearsal import Rehearsal
    from dutyline.examples.talking import SoundCard, follow
    from dutyline.sandbox.world import demo_world

    loaded = load_line(line)
    now = datetime.now(loaded.line.timezone)
    with backstage(demo_world()) as stage:
        stage.reset(now, line)
        call = Rehearsal(loaded, stage, caller, now)
        if keyboard is None:
            keyboard = not (find_spec("pyaudio") and sys.stdin.isatty())
        follow(call, by_keyboard=keyboard)
        if keyboard:
            typer.echo("Type what you say. Digits are keys, an empty line is silence, and Ctrl-D hangs up.", err=True)
            call.run()
            return
        card, voices = SoundCard(), prepared_voices([loaded.line])
        call.use_sound(prepared_recogniser(RecogniserName.PARAKEET, voices), voices, card.frame)
        with card.opened():
            typer.echo("Speak. Ctrl-C hangs up.", err=True)
            call.run()
