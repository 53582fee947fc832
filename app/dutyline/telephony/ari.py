"""The requests that Dutyline makes of the Asterisk REST Interface."""

import asyncio
import json
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, urlencode

from pydantic import BaseModel, ConfigDict, Field
from websockets.headers import build_authorization_basic

from dutyline.telephony.http import Http

REQUEST_SECONDS = 2.0  # shorter than the lease, so that a hung request is known before the dialplan takes over


class AriSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    url: str = Field(pattern=r"^https?://[^\s@]+$")
    user: str = Field(min_length=1)
    password: str = Field(repr=False)
    app: str = "dutyline"
    media_host: str = "127.0.0.1"  # this machine's address as Asterisk reaches it

    @property
    def authorization(self) -> str:
        return build_authorization_basic(self.user, self.password)


class CallerId(BaseModel):
    number: str = ""


class Channel(BaseModel):
    id: str
    name: str = ""
    state: str = ""
    caller: CallerId = CallerId()
    channelvars: dict[str, str] = {}


class Bridge(BaseModel):
    id: str
    name: str = ""
    channels: list[str] = []


class AriError(Exception):
    pass


class AriUnavailable(AriError):
    """No answer came, so the request may or may not have been carried out."""


class AriRefused(AriError):
    def __init__(self, request: str, status: int) -> None:
        super().__init__(f"Asterisk refused {request} with status {status}")
        self.status = status


class Ari:
    """Channels and bridges get their ids from the client, because their events can arrive before the reply."""

    def __init__(self, settings: AriSettings) -> None:
        self.settings = settings
        self._http = Http(f"{settings.url.rstrip('/')}/ari", settings.authorization)

    async def close(self) -> None:
        self._http.close()

    async def originate(self, channel: str, endpoint: str, caller_id: str, ring: int, lease: int) -> Channel:
        variables = {"TIMEOUT(absolute)": str(ring + lease), "DUTYLINE_LEG": channel, "DUTYLINE_APP": self.settings.app}
        reply = await self._request(
            "POST",
            "channels",
            channel,
            body={"variables": variables},
            endpoint=endpoint,
            app=self.settings.app,
            appArgs=f"leg,{channel}",
            callerId=caller_id,
            timeout=ring,
            **({"formats": "alaw"} if endpoint.startswith("Local/") else {}),  # or it is resampled to 192 kHz and back
        )
        return Channel.model_validate(reply)

    async def external_media(self, channel: str, address: str, lease: int) -> tuple[str, int]:
        """Returns the address that Asterisk sends from and listens on."""
        reply = await self._request(
            "POST",
            "channels",
            "externalMedia",
            body={"variables": {"TIMEOUT(absolute)": str(lease)}},
            channelId=channel,
            app=self.settings.app,
            external_host=address,
            format="alaw",
        )
        variables = Channel.model_validate(reply).channelvars
        return variables["UNICASTRTP_LOCAL_ADDRESS"], int(variables["UNICASTRTP_LOCAL_PORT"])

    async def ring(self, channel: str) -> None:
        await self._request("POST", "channels", channel, "ring")

    async def answer(self, channel: str) -> None:
        await self._request("POST", "channels", channel, "answer")

    async def press(self, channel: str, keys: str) -> None:
        await self._request("POST", "channels", channel, "dtmf", dtmf=keys)

    async def hang_up(self, channel: str, reason: str = "normal") -> None:
        await self._request("DELETE", "channels", channel, reason=reason)

    async def get_variable(self, channel: str, variable: str) -> str:
        return str((await self._request("GET", "channels", channel, "variable", variable=variable))["value"])

    async def set_variable(self, channel: str, variable: str, value: str) -> None:
        await self._request("POST", "channels", channel, "variable", variable=variable, value=value)

    async def continue_at(self, channel: str, context: str, extension: str) -> None:
        await self._request("POST", "channels", channel, "continue", context=context, extension=extension, priority=1)

    async def watch(self, channel: str) -> None:
        """Keeps a channel's events coming after it has left the application."""
        await self._request("POST", "applications", self.settings.app, "subscription", eventSource=f"channel:{channel}")

    async def create_bridge(self, bridge: str) -> None:
        await self._request("POST", "bridges", bridge, type="mixing,dtmf_events,proxy_media", name=self.settings.app)

    async def add_to_bridge(self, bridge: str, *channels: str) -> None:
        await self._request("POST", "bridges", bridge, "addChannel", channel=",".join(channels))

    async def destroy_bridge(self, bridge: str) -> None:
        await self._request("DELETE", "bridges", bridge)

    async def channels(self) -> list[Channel]:
        return [Channel.model_validate(channel) for channel in await self._request("GET", "channels")]

    async def bridges(self) -> list[Bridge]:
        return [Bridge.model_validate(bridge) for bridge in await self._request("GET", "bridges")]

    async def _request(self, method: str, *path: str, body: object = None, **query: str | int) -> Any:
        url = "/".join(quote(part, safe="") for part in path)
        request = f"{method} {url}"  # without the query, which can hold a caller's number
        target, sent = f"{url}?{urlencode(query, quote_via=quote)}", json.dumps(body).encode() if body else b""
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                status, content = await self._http.request(method, target, sent)
            if status >= HTTPStatus.MULTIPLE_CHOICES:
                raise AriRefused(request, status)
            return json.loads(content.decode(errors="replace")) if content else None  # a name may not be UTF-8
        except (OSError, json.JSONDecodeError) as error:
            raise AriUnavailable(f"Asterisk did not answer {request} ({type(error).__name__})") from None
