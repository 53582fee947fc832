"""Checks the cargo stand-in's answers, and the DCSA feed's requests, against DCSA's OpenAPI document.

Needs jsonschema beside Dutyline, and a checkout of github.com/dcsaorg/DCSA-OpenAPI for the files it refers to:

    python scripts/check_dcsa.py DCSA-OpenAPI/tnt/v3/tnt.yaml
"""

import functools
import importlib
import itertools
import json
import sys
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import yaml

from dutyline.backends.cargo.dcsa import PATH, History
from dutyline.backends.cargo.status import Commercial, Customs, Status, Terminal
from dutyline.sandbox.stand_ins.base import Reply
from dutyline.sandbox.stand_ins.cargo import CargoStandIn

ZONE = ZoneInfo("Europe/Amsterdam")


class Recording(CargoStandIn):
    def __init__(self) -> None:
        super().__init__()
        self.replies: list[Reply] = []

    def page(self, path: str) -> Reply:
        self.replies.append(super().page(path))
        return self.replies[-1]


@functools.cache
def load(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def resolved(node: Any, path: Path) -> Any:
    """A reference to SwaggerHub's EVENT_DOMAIN/3.1.0 is the checkout's domain/event/*_v3.1.0.yaml."""
    if isinstance(node, list):
        return [resolved(each, path) for each in node]
    if not isinstance(node, dict):
        return node
    if "$ref" not in node:
        return {key: resolved(value, path) for key, value in node.items()}
    address, pointer = node["$ref"].split("#/")
    if address:
        domain, version = address.split("/")[-2:]
        (path,) = path.parents[2].glob(f"domain/{domain.removesuffix('_DOMAIN').lower()}/*_v{version}.yaml")
    return resolved(functools.reduce(lambda part, key: part[key], pointer.split("/"), load(path)), path)


def mistakes(value: Any, schema: Any) -> list[str]:
    jsonschema = importlib.import_module("jsonschema")
    formats = jsonschema.FormatChecker(())
    formats.checks("date-time", ValueError)(lambda text: datetime.fromisoformat(text).tzinfo is not None)
    errors = jsonschema.Draft4Validator(schema, format_checker=formats).iter_errors(value)
    return [f"{error.json_path}: {error.message}" for error in errors]


def exchanges() -> Recording:
    now = datetime.now(ZONE)
    with Recording() as server:
        feed = server.settings().feed(Path(), ZONE)
        for states in itertools.product(Customs, Commercial, Terminal):
            status = Status(*states, True, True, now, "14", "B", (now, now + timedelta(hours=2)), now)
            server.put("DUTU1000017", "NL12345678", status)
            if feed.status("DUTU1000017", "NL12345678", now) != status:
                sys.exit(f"The feed misread {status}")
    return server


def query_mistakes(query: dict[str, str], parameters: list[Any]) -> Iterator[str]:
    schemas = {each["name"]: each["schema"] for each in parameters if each["in"] == "query"}
    for name, text in query.items():
        if name in schemas:
            kind = schemas[name].get("type")
            value = text.split(",") if kind == "array" else int(text) if kind == "integer" else text
            yield from mistakes(value, schemas[name])
        elif name != "cursor":  # the document leaves the parameters of Next-Page to the server
            yield f"{name} is not a query parameter"


def main(path: Path) -> bool:
    operation = resolved(load(path)["paths"][PATH]["get"], path)
    success = operation["responses"]["200"]
    content = success["content"]["application/json"]
    server = exchanges()
    pages = [json.loads(reply.body) for reply in server.replies]
    found = [each for query in server.requests for each in query_mistakes(query, operation["parameters"])]
    found += [each for page in pages for each in mistakes(page, content["schema"])]
    headers = {name for reply in server.replies for name in reply.headers}
    found += [f"{name} is not a header of the answer" for name in headers - success["headers"].keys()]
    spoilt = json.loads(server.replies[0].body.replace(b'"LADEN"', b'"FULL"'))
    if not mistakes(spoilt, content["schema"]):
        found.append("The check let a wrong code through")
    for example in content["examples"].values():
        History().add(json.dumps(example["value"]).encode())
    print(f"{len(server.requests)} requests, {len(pages)} pages, {sum(map(len, pages))} events: {len(found)} mistakes")
    print(f"The feed reads the document's {len(content['examples'])} example answers", *sorted(set(found)), sep="\n")
    return not found


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
        sys.exit(__doc__)
    sys.exit(0 if main(Path(sys.argv[1]).resolve()) else 1)
