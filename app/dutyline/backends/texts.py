"""Sends queued texts through a site's HTTP gateway, at least once each."""

import logging
import re
import ssl
from datetime import timedelta
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from dutyline.store.database import Connection

SEND_SECONDS = 5.0
MOST_TRIES = 80  # about six hours
LONGEST_WAIT = timedelta(minutes=5)

# Some gateways refuse a text with HTTP 200. A text that is wrongly sent again does less harm than one that is lost.
_REFUSAL = re.compile(r'(?i)\A\s*err(?:or)?\b|"error(?:[-_]?text)?"\s*:\s*"[^"]|"success"\s*:\s*false')

log = logging.getLogger(__name__)


class TextGateway(BaseModel):
    """The `[texts]` table of dutyline.toml."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    url: str = Field(pattern="^https?://", repr=False)
    format: Literal["json", "form", "query"] = "json"
    headers: dict[str, str] = Field(default={}, repr=False)
    fields: dict[str, str | list[str]] = Field(default={"to": "{to}", "text": "{text}"}, repr=False)
    """A value that is `{to}`, `{text}` or `{id}` is replaced whole, so a text can never add a field."""
    sent_if: re.Pattern[str] | None = None
    """What the answer must hold. Without it, any answer counts that does not read as an error."""

    @field_validator("fields")
    @classmethod
    def _has_both(cls, fields: dict[str, str | list[str]]) -> dict[str, str | list[str]]:
        for needed in ("{to}", "{text}"):
            if needed not in fields.values() and [needed] not in fields.values():
                raise ValueError(f'one field must have the value "{needed}"')
        return fields

    def send(self, key: str, to: str, text: str) -> str | None:
        """Why it failed, if it did."""
        import httpx  # slow to import, and every command reads these settings

        given = {"{id}": key, "{to}": to, "{text}": text}
        fields = {
            name: given.get(value, value) if isinstance(value, str) else [given.get(each, each) for each in value]
            for name, value in self.fields.items()
        }
        tls = ssl.create_default_context()  # the system's store can hold a company's own authority
        with httpx.Client(headers=self.headers, timeout=SEND_SECONDS, trust_env=False, verify=tls) as http:
            try:
                if self.format == "query":
                    answer = http.get(httpx.URL(self.url).copy_merge_params(fields))
                else:
                    answer = (
                        http.post(self.url, json=fields) if self.format == "json" else http.post(self.url, data=fields)
                    )
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                return type(error).__name__
        if not answer.is_success:
            return f"HTTP {answer.status_code}"
        is_sent = self.sent_if.search(answer.text) if self.sent_if else not _REFUSAL.search(answer.text)
        return None if is_sent else f"HTTP {answer.status_code}, but the answer does not say that it was sent"


def send_due_texts(connection: Connection, gateway: TextGateway | None) -> None:
    """Safe to run from several processes. A text is claimed by putting it off, so a crash only delays it."""
    while claimed := connection.execute(
        "UPDATE texts SET tries = tries + 1, due_at = now() + least(%s, (tries + 1) * %s * interval '1 second') "
        "WHERE id = (SELECT id FROM texts WHERE sent_at IS NULL AND tries < %s AND due_at <= now() "
        "ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED) "
        "RETURNING id, tries, staff, body, (SELECT mobile FROM staff WHERE staff.id = texts.staff)",
        [LONGEST_WAIT, 2 * SEND_SECONDS, MOST_TRIES],
    ).fetchone():
        key, tries, staff, body, mobile = claimed
        failure: str | None = "dutyline.toml has no [texts] table" if not gateway else "they have no mobile number"
        if gateway and mobile:
            failure = gateway.send(str(key), mobile, body)
        query = "UPDATE texts SET failure = %s, sent_at = CASE WHEN %s THEN now() END WHERE id = %s"
        connection.execute(query, [failure, not failure, key])
        if failure and tries in (1, MOST_TRIES):
            log.error("A text to %s was not sent (%s)%s", staff, failure, "; trying again" * (tries == 1))
