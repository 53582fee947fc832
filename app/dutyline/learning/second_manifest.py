"""A call's recorded cargo, and the gases that its caller named, under another ADN edition."""

from dataclasses import asdict, replace
from typing import Any

from dutyline.backends.adn.edition import Edition
from dutyline.backends.dispatch import A_GAS
from dutyline.backends.fleet.manifest import Cargo
from dutyline.call.events import Heard
from dutyline.language.names import Names
from dutyline.privacy.digits import MASK
from dutyline.privacy.gate import Record

Change = tuple[str, str, str]  # a cargo, with its class then and today


class SecondManifest:
    def __init__(self, edition: Edition, *, is_a_draft: bool = False) -> None:
        """A draft has not been imported, so its name does not tell what it holds."""
        self.edition, self._is_a_draft = edition, is_a_draft
        self._gases = Names(tuple((A_GAS, name) for name in edition.gas_names))

    def is_new_to(self, answer: object) -> bool:
        used = answer.get("edition") if isinstance(answer, dict) else None
        return used is not None and (self._is_a_draft or used != self.edition.name)

    def answer(self, recorded: Any, changes: list[Change]) -> Any:
        """Of `FindBarge` or `ConfirmLoad`. Each cargo that gets another class is added to `changes`."""
        if "cargoes" in recorded:
            return self._load(recorded, changes)
        if not (barge := recorded["barge"]):
            return recorded
        passages = barge["passages"] and [self._passage(each, changes) for each in barge["passages"]]
        last_known = barge["last_known"] and self._load(barge["last_known"], changes)
        return recorded | {"barge": barge | {"last_known": last_known, "passages": passages}}

    def heard(self, heard: Heard) -> Heard:
        names = heard.details.names
        names_a_gas = bool(self._gases.found(heard.text)) or (MASK in heard.text and A_GAS in names)
        if heard.span == "keys" or names_a_gas == (A_GAS in names):
            return heard
        names = (*names, A_GAS) if names_a_gas else tuple(each for each in names if each != A_GAS)
        return replace(heard, details=replace(heard.details, names=names))

    def _load(self, load: Record, changes: list[Change]) -> Record:
        pairs = zip(load["cargoes"], load.get("declared") or load["cargoes"], strict=True)
        return load | {"cargoes": [self._cargo(then, declared, changes) for then, declared in pairs]}

    def _passage(self, passage: Record, changes: list[Change]) -> Record:
        cargo = passage["cargo"]
        return passage | {"cargo": cargo and self._cargo(cargo, cargo | {"adn_class": None, "name": None}, changes)}

    def _cargo(self, then: Record, declared: Record, changes: list[Change]) -> Record:
        today = self.edition.completed(Cargo(**(then if MASK in (declared["name"] or "") else declared)))
        if today.adn_class != then["adn_class"]:
            name = f"UN {today.un}" if today.un else today.name or "?"
            changes.append((name, then["adn_class"] or "?", today.adn_class or "?"))
        return asdict(today)
