"""Plays a text gateway, and writes each text to a file."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from dutyline.backends.fleet.listener import Handler, listening
from dutyline.backends.texts import TextGateway
from dutyline.processes import LOOPBACK

LARGEST_TEXT = 10_000


@contextlib.contextmanager
def text_gateway(file: Path) -> Iterator[TextGateway]:
    class Texts(Handler):
        def do_POST(self) -> None:
            if (body := self.read_body(LARGEST_TEXT)) is not None:
                with file.open("ab") as texts:
                    texts.write(body + b"\n")
                self.answer(202)

    with listening(LOOPBACK, 0, Texts) as port:
        yield TextGateway(url=f"http://{LOOPBACK}:{port}/texts")
