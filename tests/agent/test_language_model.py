import asyncio
import contextlib
import json

import pytest

from dutyline.agent.language_model import URL_VARIABLE, LanguageModel
from dutyline.call.events import Heard
from dutyline.language.meaning import Understanding
from tests.agent.local_model import local_model
from tests.call.virtual import loaded_clinic

UNSURE = Heard("Het gaat over 111 222 333 en zo", "turn", Understanding(distressed=True))


@contextlib.asynccontextmanager
async def answering(content):
    """A server that gives `content`, or nothing at all for None."""
    requests = []

    async def serve(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        requests.append((await reader.readexactly(int(head.lower().split(b"content-length:")[1].split()[0]))).decode())
        if content is not None:
            body = json.dumps({"choices": [{"message": {"content": content}}]}).encode()
            writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))
        await reader.read()
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        yield LanguageModel(url, seconds=0.5 if content is None else 30), requests


def test_it_is_off_by_default(monkeypatch):
    monkeypatch.delenv(URL_VARIABLE, raising=False)
    assert LanguageModel.from_environment() is None


async def test_it_sees_the_glossary_and_no_digits_and_cannot_calm_a_call():
    async with answering('{"choice": "book"}') as (model, requests):
        understood = (await model.reconsidered(UNSURE, loaded_clinic().understander)).understood
        alarm = Heard("ik wil dood", "turn", Understanding(alarm="crisis"))
        assert await model.reconsidered(alarm, loaded_clinic().understander) == alarm
    [request] = requests
    assert "remgeld" in request
    assert "222" not in request
    assert (understood.intent, understood.distressed) == ("book", True)


async def test_the_words_go_through_no_proxy(monkeypatch):
    async with answering("{}") as (proxy, proxied), answering("{}") as (model, requests):
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        await model.reconsidered(UNSURE, loaded_clinic().understander)
    assert (len(proxied), len(requests)) == (0, 1)


async def test_it_can_raise_an_alarm():
    async with answering('{"choice": "crisis"}') as (model, _):
        assert (await model.reconsidered(UNSURE, loaded_clinic().understander)).understood.alarm == "crisis"


@pytest.mark.parametrize("content", [None, "Sure!", '{"choice": "say hello"}', '{"choice": ["book"]}', "[]"])
async def test_a_late_or_odd_answer_changes_nothing(content):
    async with answering(content) as (model, _):
        assert await model.reconsidered(UNSURE, loaded_clinic().understander) == UNSURE


async def test_a_real_server_gives_a_typed_choice(tmp_path, caplog):
    understander = loaded_clinic().understander
    with local_model(tmp_path) as url:
        choice = await LanguageModel(url, seconds=120).choice("Please cancel my appointment.", understander)
    assert choice in (*understander.intents, "crisis", None)
    assert "no usable answer" not in caplog.text
