"""A FastAGI server for one question from the dialplan: is this caller known?"""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator, Awaitable, Callable

from dutyline.errors import DutylineError

EXCHANGE_SECONDS = 0.9  # the dialplan gives up at 1 s
LARGEST_REQUEST = 8192
_BACKLOG = 4096  # once a frozen agent's queue is full, Asterisk waits 2 s to connect, and that cannot be bounded

LookUp = Callable[[str], Awaitable[str | None]]
"""From a number to the caller's language, which may be empty, or None for a stranger."""


@contextlib.asynccontextmanager
async def answering_look_ups(host: str, port: int, look_up: LookUp) -> AsyncIterator[None]:
    async def exchange(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        failures = (OSError, asyncio.IncompleteReadError, asyncio.LimitOverrunError)
        with contextlib.closing(writer), contextlib.suppress(*failures):
            async with asyncio.timeout(EXCHANGE_SECONDS):
                number = re.search(rb"^agi_callerid: (\+\d{6,15})$", await reader.readuntil(b"\n\n"), re.MULTILINE)
                language = await look_up(number[1].decode() if number else "")
                if language is None:
                    return
                settings = {"DUTYLINE_LANGUAGE": language} if re.fullmatch("[a-z]{2}", language) else {}
                for name, value in (settings | {"DUTYLINE_KNOWN": "yes"}).items():
                    writer.write(f"SET VARIABLE {name} {value}\n".encode())
                    await reader.readuntil(b"\n")

    try:
        server = await asyncio.start_server(exchange, host, port, limit=LARGEST_REQUEST, backlog=_BACKLOG)
    except OSError as error:
        raise DutylineError(f"Cannot listen for FastAGI on {host}, port {port}: {error.strerror}") from error
    with contextlib.closing(server):
        yield
