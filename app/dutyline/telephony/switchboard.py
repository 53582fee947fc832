"""One application's presence in Asterisk: its link, its parties, and clearing up after earlier runs."""

import asyncio
import contextlib
import logging
import uuid
from collections.abc import Callable

from dutyline.telephony.ari import Ari, AriError, AriSettings, CallerId, Channel
from dutyline.telephony.link import AriEvent, follow_events
from dutyline.telephony.media import Pacer
from dutyline.telephony.party import Party

SWEEP_SECONDS = 10.0
CLOSING_SECONDS = 2.0

log = logging.getLogger(__name__)


class Switchboard:
    def __init__(self, settings: AriSettings, incoming: Callable[[Party, list[str]], None]) -> None:
        """`incoming` gets each channel that the dialplan sends with `Stasis(app,call,...)`, and those arguments."""
        self.ari = Ari(settings)
        self.link_up = asyncio.Event()
        self._incoming = incoming
        self._pacer = Pacer()
        self._leg_prefix = f"leg-{settings.app}."
        self._parties: dict[Party, asyncio.Task[None]] = {}

    async def run(self, closing: Callable[[], None] = lambda: None) -> None:
        """Runs until cancelled. `closing` is the last chance to make requests."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(follow_events(self.ari.settings, self._route, self._link_changed))
                tasks.create_task(self._pacer.run())
                tasks.create_task(self._sweep())
        finally:
            closing()
            for party in self._parties:
                party.let_go()
            if self._parties:
                await asyncio.wait(list(self._parties.values()), timeout=CLOSING_SECONDS)
            await self.ari.close()

    def new_leg(self) -> Party:
        return self._adopt(Channel(id=f"{self._leg_prefix}{uuid.uuid4()}"), dialled=True)

    def lost_caller(self, channel: str, number: str | None) -> Party:
        party = self._adopt(Channel(id=channel, caller=CallerId(number=number or "")), dialled=False)
        party.watch_from_afar()
        return party

    def _adopt(self, channel: Channel, *, dialled: bool) -> Party:
        party = Party(self.ari, self._pacer, self.link_up, channel, dialled=dialled)
        self._parties[party] = asyncio.create_task(party.run())
        self._parties[party].add_done_callback(lambda _: self._parties.pop(party))
        return party

    def _link_changed(self, up: bool) -> None:
        if up:
            for party in list(self._parties):
                party.link_returned()
            self.link_up.set()
        else:
            self.link_up.clear()

    def _route(self, event: AriEvent) -> None:
        channel = event.channel or event.peer
        if channel is None:
            return
        match event.args if event.type == "StasisStart" else None:
            case ["call", *arguments]:
                self._incoming(self._adopt(channel, dialled=False), arguments)
            case ["leg", leg]:
                if party := next((party for party in self._parties if party.id == leg), None):
                    party.handle(event)
                else:  # dialled by an earlier run, or by a request that was given up on
                    self._adopt(channel, dialled=True).hang_up()
            case _:
                for party in list(self._parties):
                    if party.channel.id == channel.id:
                        party.handle(event)
                    elif party.tap and party.tap.channel == channel.id:
                        party.handle_media(event)

    async def _sweep(self) -> None:
        """Channels end with their leases, but a bridge stays for ever if the agent dies or a request is lost.

        A phone that was left ringing leads nowhere, and is busy for the alarm that is raised again.
        """
        while True:
            await self.link_up.wait()
            with contextlib.suppress(AriError):
                for channel in await self.ari.channels():
                    is_orphan = channel.id.startswith(self._leg_prefix) and channel.state in ("Down", "Ringing")
                    if is_orphan and all(party.id != channel.id for party in self._parties):
                        await self.ari.hang_up(channel.id)
                for bridge in await self.ari.bridges():
                    in_use = {party.tap.bridge for party in self._parties if party.tap}
                    if bridge.name == self.ari.settings.app and bridge.id not in in_use:
                        await self.ari.destroy_bridge(bridge.id)
            await asyncio.sleep(SWEEP_SECONDS)
