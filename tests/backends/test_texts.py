import json
from urllib.parse import parse_qs, urlsplit

import pytest

from dutyline.backends.fleet.listener import Handler, listening
from dutyline.backends.texts import TextGateway

TEXT = "Alarm & één=2 {to}"


def sent(answer, **settings):
    requests = []

    class Gateway(Handler):
        def do_POST(self):
            requests.append(self.read_body(1000).decode() or urlsplit(self.path).query)
            self.answer(200, answer.encode())

        def do_GET(self):
            self.do_POST()

    with listening("127.0.0.1", 0, Gateway) as port:
        return TextGateway(url=f"http://127.0.0.1:{port}/", **settings).send("1", "+31610000001", TEXT), *requests


@pytest.mark.parametrize("form", ["json", "form", "query"])
def test_a_text_arrives_as_it_was_written(form):
    failure, request = sent("OK", format=form)
    fields = json.loads(request) if form == "json" else {name: each for name, [each] in parse_qs(request).items()}
    assert (failure, fields) == (None, {"to": "+31610000001", "text": TEXT})


@pytest.mark.parametrize(
    ("answer", "sent_if", "fails"),
    [
        ('{"messages": [{"status": "9", "error-text": "No credit"}]}', None, True),
        ("ERR: no credit", None, True),
        ('{"status": "queued", "error_code": null, "error": null, "body": "error"}', None, False),
        ("queued", "^sent", True),
    ],
)
def test_a_refusal_with_status_200_is_a_failure(answer, sent_if, fails):
    assert bool(sent(answer, sent_if=sent_if)[0]) == fails
