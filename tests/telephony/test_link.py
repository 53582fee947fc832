"""The ARI client against servers that misbehave."""

import asyncio
import contextlib
import json

import pytest
from websockets.asyncio.server import serve

from dutyline.errors import DutylineError
from dutyline.telephony import link
from dutyline.telephony.ari import Ari, AriSettings, AriUnavailable
from dutyline.telephony.media import Pacer, Playout, Stream
from dutyline.telephony.tap import Tap
from tests.calls.watching import until


def settings(server):
    return AriSettings(url=f"http://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}", user="u", password="p")


@contextlib.asynccontextmanager
async def following(asterisk):
    seen = []
    async with serve(asterisk, "127.0.0.1", 0, close_timeout=0.1) as server:
        task = asyncio.create_task(
            link.follow_events(settings(server), lambda event: seen.append(event.type), seen.append)
        )
        yield seen, task
        task.cancel()
        await asyncio.wait([task])


async def test_fault_27_a_clean_close_backs_off_and_reconnects(monkeypatch):
    connections, waits = [], []
    sleep = asyncio.sleep

    async def asterisk(socket):
        connections.append(socket)
        if len(connections) > 4:
            await socket.send(b"not JSON \xff")
            await socket.send(json.dumps({"type": "StasisStart"}))
            await socket.wait_closed()

    async def noting(seconds):
        if asyncio.current_task() is task:
            waits.append(seconds)
            seconds = 0
        await sleep(seconds)

    async with following(asterisk) as (seen, task):
        monkeypatch.setattr(asyncio, "sleep", noting)
        await until(lambda: "StasisStart" in seen)
    assert waits == [0.1, 0.2, 0.4, 0.8]


async def test_fault_28_a_frozen_link_is_noticed():
    async def asterisk(socket):
        socket.transport.pause_reading()
        await socket.wait_closed()

    async with following(asterisk) as (seen, _):
        await until(lambda: False in seen, seconds=15)
    assert seen[:2] == [True, False]


async def test_losing_the_application_to_another_process_is_fatal():
    async def asterisk(socket):
        await socket.send(json.dumps({"type": "ApplicationReplaced"}))
        await socket.wait_closed()

    async with following(asterisk) as (_, task):
        with pytest.raises(DutylineError, match="taken over"):
            await task


async def test_fault_29_a_request_that_is_never_answered_times_out(monkeypatch):
    monkeypatch.setattr("dutyline.telephony.ari.REQUEST_SECONDS", 0.1)
    held = []
    async with await asyncio.start_server(lambda _, writer: held.append(writer), "127.0.0.1", 0) as server:
        ari = Ari(settings(server))
        with pytest.raises(AriUnavailable, match="did not answer POST channels") as error:
            await ari.originate("leg", "PJSIP/desk", "+3211000001", 30, 3)
        await ari.close()
        for writer in held:
            writer.close()
    assert "3211000001" not in str(error.value)


@pytest.mark.parametrize("event_first", [True, False])
async def test_fault_19_media_is_bridged_only_after_it_has_started(event_first):
    bridged_when_started = []

    class Asterisk:
        async def external_media(self, *_):
            if event_first:
                tap.started.set()
            else:
                asyncio.get_running_loop().call_later(0.05, tap.started.set)
            return "127.0.0.1", int(stream.address.split(":")[1])

        async def create_bridge(self, _):
            pass

        async def add_to_bridge(self, *_):
            bridged_when_started.append(tap.started.is_set())

    stream = Stream("127.0.0.1", Playout(), print, print)
    tap = Tap(Asterisk(), Pacer(), stream)
    await tap.open("caller")
    stream.close(0)
    assert bridged_when_started == [True]
