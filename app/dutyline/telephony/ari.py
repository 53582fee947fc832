"""The requests that Dutyline makes of the Asterisk REST Interface."""

import asyncio
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ConfigDict, Field

REQUEST_SECONDS = 2.0  # shorter than the lease, so that a hung request is known before the dialplan takes over


class AriSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    url: str
    user: str
    password: str = Field(repr=False)
    app: str = "dutyline"
    media_host: str = "127.0.0.1"  # this machine's address as Asterisk reaches it


class CallerId(BaseModel):
    number: str = ""


class Channel(BaseModel):
    id: str
    name: str = ""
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
        self._http = httpx.AsyncClient(
            base_url=f"{settings.url.rstrip('/')}/ari", auth=(settings.user, settings.password), trust_env=False
        )

    async def close(self) -> None:
        await self._http.aclose()

    async def originate(self, channel: str, endpoint: str, caller_id: str, ring: int, lease: int) -> Channel:
        reply = await self._request(
            "POST",
            "channels",
            channel,
            body={"variables": {"TIMEOUT(absolute)": str(ring + lease), "DUTYLINE_LEG": channel}},
            endpoint=endpoint,
            app=self.settings.app,
            appArgs=f"leg,{channel}",
            callerId=caller_id,
            timeout=ring,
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
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                reply = await self._http.request(method, url, params=query, json=body)
        except (httpx.TransportError, TimeoutError) as error:
            raise AriUnavailable(f"Asterisk did not answer {request} ({type(error).__name__})") from None
        if not reply.is_success:
            raise AriRefused(request, reply.status_code)
        return reply.json() if reply.content else None
