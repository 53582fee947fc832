"""Reads a GetLoadManifest answer by its elements' names.

The WSDL is wrong about how many cargoes come and in what shape. Reading by it, zeep either refuses a good answer or
drops a cargo without a word.
"""

import email
import re
from collections.abc import Callable, Iterator
from typing import TypeVar
from xml.etree.ElementTree import Element

from zeep import Settings
from zeep.exceptions import Error
from zeep.loader import parse_xml

from dutyline.backends.fleet.manifest import (
    Cargo,
    FleetDownError,
    read_class,
    read_description,
    read_name,
    read_tonnes,
    read_un,
)

MOST_CARGOES = 1000
SETTINGS = Settings(forbid_dtd=True, raw_response=True)

_FIELDS = {"unnumber", "adnclass", "tonnage", "name"}
_NOT_EMPTY = re.compile(r"cargo|lading|product|unnumber|adnclass|error|fault|fout")

T = TypeVar("T")


def read_answer(content_type: str, content: bytes, vessel: str) -> tuple[Cargo, ...]:
    try:
        envelope: Element = parse_xml(_envelope(content_type, content), None, settings=SETTINGS)  # type: ignore[arg-type]
    except Error:
        raise FleetDownError("its answer is not well-formed XML, or has a document type") from None
    if envelope.find("{*}Body/{*}Fault") is not None:
        raise FleetDownError("it answered with a SOAP fault; check that it knows this vessel code")
    results = envelope.findall("{*}Body/{*}GetLoadManifestResponse/{*}GetLoadManifestResult")
    if len(results) != 1:
        raise FleetDownError("its answer does not hold exactly one GetLoadManifestResult")
    result = results[0]
    codes = {_text(each).casefold() for each in result.iterfind(".//*") if _name(each) == "bargecode"}
    if codes - {vessel.casefold()}:
        raise FleetDownError("it answered for another vessel")
    cargoes = tuple(_cargoes_under(result)) or tuple(_described(result))
    if len(cargoes) > MOST_CARGOES:
        raise FleetDownError(f"its answer holds over {MOST_CARGOES} cargoes")
    if not cargoes and (not codes or _casts_doubt(result)):
        raise FleetDownError("its answer holds no cargo, and does not clearly say that this vessel is empty")
    return cargoes


def _envelope(content_type: str, content: bytes) -> bytes:
    if not content_type.lower().startswith("multipart/"):
        return content
    package = email.message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + content)
    start = package.get_param("start")
    for part in package.walk():
        payload = part.get_payload(decode=True)
        if isinstance(payload, bytes) and (
            not start or str(start).strip("<>") == part.get("Content-ID", "").strip("<>")
        ):
            return payload
    raise FleetDownError("its MTOM answer has no envelope")


def _cargoes_under(parent: Element) -> Iterator[Cargo]:
    for element in _children(parent):
        names = {_name(child) for child in _children(element)}
        is_cargo = _name(element) == "cargo" or (_name(parent), _name(element)) == ("cargo", "string")
        within = list(_cargoes_under(element))
        if names & {"unnumber", "adnclass"} or (is_cargo and names & _FIELDS):
            yield Cargo(
                _field(element, "unnumber", read_un),
                _field(element, "adnclass", read_class),
                _field(element, "tonnage", read_tonnes),
                _field(element, "name", read_name),
            )
        elif is_cargo and (_text(element, own=True) or not within):
            yield from read_description(_text(element, own=True))
        yield from within


def _described(result: Element) -> list[Cargo]:
    """Text outside any cargo element is as likely to be an error message, unless it names a number or a class."""
    cargoes = read_description(_text(result))
    return cargoes if any(cargo.un or cargo.adn_class for cargo in cargoes) else []


def _casts_doubt(result: Element) -> bool:
    """Whether something that was not understood could be a cargo or a failure."""
    suspects = (each for each in result.iterfind(".//*") if _NOT_EMPTY.search(_name(each)))
    return bool(_text(result, own=True)) or any(_text(each).lower() not in ("", "0", "false") for each in suspects)


def _field(cargo: Element, name: str, read: Callable[[str], T | None]) -> T | None:
    values = {read(_text(child)) for child in _children(cargo) if _name(child) == name}
    return values.pop() if len(values) == 1 else None


def _children(element: Element) -> list[Element]:
    return element.findall("*")


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def _text(element: Element, *, own: bool = False) -> str:
    pieces = [element.text, *(child.tail for child in element)] if own else list(element.itertext())
    return " ".join(filter(None, pieces)).strip()
