"""The connections under the ARI client."""

import asyncio
import contextlib

import pytest

from dutyline.telephony.ari import Ari, AriRefused, AriUnavailable
from tests.telephony.test_link import settings

EMPTY = b"HTTP/1.1 204 No Content\r\n\r\n"


def value(text):
    return b'HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n{"value":"%s"}' % (len(text) + 12, text)


@contextlib.asynccontextmanager
async def answering(*connections):
    """Each connection gives its answers in turn and then closes. None holds the answer back until the next request."""
    scripts, asked = iter(connections), []

    async def asterisk(reader, writer):
        with contextlib.closing(writer), contextlib.suppress(asyncio.IncompleteReadError, ConnectionError):
            for answer in next(scripts):
                asked.append(await reader.readuntil(b"\r\n\r\n"))
                writer.write(answer or b"")

    async with await asyncio.start_server(asterisk, "127.0.0.1", 0) as server:
        ari = Ari(settings(server))
        yield ari, asked
        await ari.close()


async def test_a_connection_is_kept_until_asterisk_closes_it():
    async with answering([EMPTY, b"HTTP/1.1 409 Conflict\r\nContent-Length: 0\r\n\r\n"], [value(b"\xff")]) as (
        ari,
        asked,
    ):
        await ari.set_variable("a/b", "X", "1 &\r\n+")
        with pytest.raises(AriRefused):
            await ari.answer("a")
        await asyncio.sleep(0.05)
        assert await ari.get_variable("a", "X") == "\ufffd"
    assert asked[0].startswith(b"POST /ari/channels/a%2Fb/variable?variable=X&value=1%20%26%0D%0A%2B HTTP/1.1\r\n")


async def test_a_late_answer_is_never_taken_for_the_next(monkeypatch):
    monkeypatch.setattr("dutyline.telephony.ari.REQUEST_SECONDS", 0.2)
    async with answering([None, value(b"late")], [value(b"right")]) as (ari, _):
        with pytest.raises(AriUnavailable):
            await ari.get_variable("a", "X")
        assert await ari.get_variable("a", "X") == "right"


@pytest.mark.parametrize("answer", [b"", b"SIP/2.0 200 OK\r\n\r\n", value(b"cut")[:-3], value(b'"')])
async def test_nonsense_counts_as_no_answer(answer):
    async with answering([answer]) as (ari, _):
        with pytest.raises(AriUnavailable):
            await ari.get_variable("a", "X")
