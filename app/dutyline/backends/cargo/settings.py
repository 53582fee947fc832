"""The `[cargo]` table of dutyline.toml."""

import re
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, field_validator, model_validator

from dutyline.backends.cargo.status import CargoFeed, Commercial, Customs, Terminal

_Secret = Annotated[str, Field(pattern="^[!-~]+$")]


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)


class _Account(_Table):
    api_key: _Secret | None = Field(default=None, repr=False)
    key_header: str = Field(default="API-Key", pattern="^[A-Za-z0-9_-]+$")
    token: _Secret | None = Field(default=None, repr=False)

    @field_validator("url", check_fields=False)
    @classmethod
    def _holds_no_password(cls, url: HttpUrl | None) -> HttpUrl | None:
        if "@" in urlsplit(str(url)).netloc:
            raise ValueError("it cannot hold a user or password; use api_key or token")
        return url

    @property
    def headers(self) -> dict[str, str]:
        key = {self.key_header: self.api_key} if self.api_key else {}
        token = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return {"Accept": "application/json", "Cache-Control": "no-cache", **key, **token}


class DcsaSettings(_Account):
    url: HttpUrl
    ports: tuple[Annotated[str, Field(pattern="^[A-Z]{2}[A-Z2-9]{3}$")], ...] = Field(min_length=1)
    stale_days: int = Field(default=30, ge=1, le=365)
    lane_pattern: re.Pattern[str] = re.compile(r"(?i),\s*lane\s+([^,]+)")
    gate_pattern: re.Pattern[str] = re.compile(r"(?i),\s*gate\s+([^,]+)")

    @field_validator("lane_pattern", "gate_pattern")
    @classmethod
    def _has_one_group(cls, pattern: re.Pattern[str]) -> re.Pattern[str]:
        if pattern.groups != 1:
            raise ValueError("it needs exactly one group in ( )")
        return pattern


class Paths(_Table):
    """Keys with dots between them. The first two start at the top of the export, the rest at a consignment."""

    consignments: str = "consignments"
    exported_at: str = "exported_at"
    container: str = "container"
    cmr: str = "cmr"
    customs: str = "customs"
    commercial: str = "commercial"
    terminal: str = "terminal"
    gated_out: str = "gated_out"
    discharged: str = "discharged"
    eta: str = "eta"
    lane: str = "lane"
    gate: str = "gate"
    slot_start: str = "slot_start"
    slot_end: str = "slot_end"

    @model_validator(mode="after")
    def _keeps_releases_apart(self) -> Self:
        if len({self.customs, self.commercial, self.terminal}) < 3:
            raise ValueError("customs, commercial and terminal each need a field of their own")
        return self


class JsonSettings(_Account):
    file: Path | None = None
    url: HttpUrl | None = None
    stale_minutes: int = Field(default=15, ge=1, le=1440)
    paths: Paths = Paths()
    customs: dict[str, Customs] = {state.value: state for state in Customs}
    commercial: dict[str, Commercial] = {state.value: state for state in Commercial}
    terminal: dict[str, Terminal] = {state.value: state for state in Terminal}

    @field_validator("customs", "commercial", "terminal")
    @classmethod
    def _folded(cls, states: dict[str, str]) -> dict[str, str]:
        folded: dict[str, str] = {}
        for word, state in states.items():
            if folded.setdefault(word.strip().casefold(), state) is not state:
                raise ValueError(f"{word!r} has two meanings, since letter case does not count")
        if folded.get("") in ("cleared", "released"):
            raise ValueError("an empty value cannot be a release")
        return folded

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if bool(self.file) == bool(self.url):
            raise ValueError("give either file or url")
        return self


class CargoSettings(_Table):
    dcsa: DcsaSettings | None = None
    export: JsonSettings | None = Field(default=None, alias="json")  # BaseModel has a method of that name

    @model_validator(mode="after")
    def _has_one_feed(self) -> Self:
        if bool(self.dcsa) == bool(self.export):
            raise ValueError("give either [cargo.dcsa] or [cargo.json]")
        return self

    def feed(self, folder: Path, timezone: ZoneInfo) -> CargoFeed:
        """`folder` is what a relative path starts from. Nothing is read until a status is asked for."""
        from dutyline.backends.cargo.dcsa import DcsaFeed
        from dutyline.backends.cargo.mapped import MappedFeed

        if self.dcsa:
            return DcsaFeed(self.dcsa, timezone)
        assert self.export
        return MappedFeed(self.export, folder, timezone)
