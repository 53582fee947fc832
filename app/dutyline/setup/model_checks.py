"""Loads what an agent loads. Like an agent, it downloads or trains what is missing."""

from collections.abc import Iterator, Mapping, Sequence

from dutyline.agent.agent import prepared_recogniser, prepared_voices
from dutyline.agent.line_folder import load_line
from dutyline.call.line import Line
from dutyline.config import Config
from dutyline.errors import DutylineError
from dutyline.language.training_text import Example
from dutyline.paths import cache
from dutyline.setup.finding import Finding, fault, ok, or_else, warning
from dutyline.speech.ears import prepare_hearing

_FETCH = "Run `dutyline prepare` where huggingface.co can be reached; docs/deploy.md covers a machine with no internet."


def check_models(config: Config, lines: Sequence[Line], taught: Mapping[str, Sequence[Example]]) -> Iterator[Finding]:
    for line in lines:
        try:
            load_line(line.name, taught.get(line.name, ()))
        except DutylineError as error:
            yield fault("models", str(error), f"Correct the file, if one is named. Otherwise: {_FETCH}")
        else:
            yield ok("models", f"The {line.name} line's phrases and classifier load")
    try:
        voices = prepared_voices(lines)
        notices = (warning("voices", notice, _FETCH) for notice in voices.notices)
        yield from or_else(notices, ok("voices", f"The agent speaks {', '.join(voices.languages)}"))
        prepare_hearing()
        for name in dict.fromkeys(each.recogniser for each in config.agents):
            prepared_recogniser(name, voices)
            yield ok("models", f"The recogniser {name} loads and runs")
    except DutylineError as error:
        yield fault("models", str(error), _FETCH)
    except OSError as error:
        yield fault("models", str(error), f"This user must be able to write in {cache()}, which DUTYLINE_CACHE sets.")
