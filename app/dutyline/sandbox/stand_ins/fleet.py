"""Plays the fleet system. Autena publishes no specification, so the WSDL is this project's own."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from xml.sax.saxutils import escape

from dutyline.backends.fleet.manifest import Cargo
from dutyline.sandbox.stand_ins.base import Reply, Request, StandIn, envelope, soap_fault

_MTOM = 'multipart/related; type="application/xop+xml"; boundary="part"; start="<envelope>"; start-info="text/xml"'


class FleetStandIn(StandIn):
    """`cargoes` can be changed while it runs. A cargo that is a string is sent as a bare string."""

    path = "/FleetService"

    def __init__(self, cargoes: Mapping[str, Sequence[Cargo | str]]) -> None:
        super().__init__()
        self.cargoes = {vessel: list(load) for vessel, load in cargoes.items()}
        self.wsdl = files(__package__).joinpath("fleet.wsdl").read_text(encoding="utf-8")

    def page(self, path: str) -> Reply:
        return Reply(self.wsdl.encode()) if path.lower() == f"{self.path}?wsdl".lower() else super().page(path)

    def reply(self, request: Request) -> Reply:
        vessel = request.element.findtext("{*}bargeCode", "")
        if request.operation != "GetLoadManifest" or vessel not in self.cargoes:
            return soap_fault("Unknown operation or barge")
        cargoes = "".join(f"<Cargo>{_cargo(cargo)}</Cargo>" for cargo in self.cargoes[vessel])
        load_note = '<xop:Include xmlns:xop="http://www.w3.org/2004/08/xop/include" href="cid:load-note"/>'
        answer = manifest_envelope(f"<BargeCode>{escape(vessel)}</BargeCode>{cargoes}<LoadNote>{load_note}</LoadNote>")
        parts = [
            _part("envelope", 'application/xop+xml; charset=utf-8; type="text/xml"', answer),
            _part("load-note", "application/octet-stream", bytes(range(256))),
        ]
        return Reply(b"".join(parts) + b"--part--\r\n", content_type=_MTOM)


def manifest_envelope(result: str) -> bytes:
    return envelope(
        '<GetLoadManifestResponse xmlns="urn:dutyline:stand-in:fleet">'
        f"<GetLoadManifestResult>{result}</GetLoadManifestResult></GetLoadManifestResponse>"
    )


def _cargo(cargo: Cargo | str) -> str:
    if isinstance(cargo, str):
        return escape(cargo)
    tonnes = None if cargo.tonnes is None else f"{cargo.tonnes:.2f}".replace(".", ",")
    fields = {"ADNClass": cargo.adn_class, "UNNumber": cargo.un, "Tonnage": tonnes, "Name": cargo.name}
    return "".join(f"<{name}>{escape(value)}</{name}>" for name, value in fields.items() if value is not None)


def _part(name: str, content_type: str, content: bytes) -> bytes:
    headers = f"Content-ID: <{name}>\r\nContent-Type: {content_type}\r\nContent-Transfer-Encoding: binary\r\n"
    return f"--part\r\n{headers}\r\n".encode() + content + b"\r\n"
