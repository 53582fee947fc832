"""One phone's channel, from its first ring until it ends or is bridged to another phone.

A channel in the application is held on a lease: Asterisk's absolute timeout, pushed forward every second. If the
agent dies, freezes or loses its link, the lease runs out and the dialplan takes the caller to people.

The methods return at once. Their requests go out in order, from the party's own task, so that one slow channel
holds up no other.
"""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from http import HTTPStatus

from dutyline.telephony.ari import Ari, AriError, AriRefused, AriUnavailable, Channel
from dutyline.telephony.link import AriEvent
from dutyline.telephony.media import Pacer, Playout, Stream
from dutyline.telephony.tap import Tap

LEASE_SECONDS = 3  # the dialplan grants the first one
RENEW_SECONDS = 0.75
BEAT_SECONDS = 0.25  # renewals go out together, since waking the loop costs more than the request does
PICKUP_SECONDS = 1.0

ANSWERED_ELSEWHERE = 26
CAUSES = {16: "hung up", 17: "busy", 18: "no answer", 19: "no answer", 21: "declined", 34: "congestion"}
# Hung up, or no longer in the application. Asking to watch a channel that has hung up gives the third.
GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT, HTTPStatus.UNPROCESSABLE_ENTITY)

log = logging.getLogger(__name__)


class Signal(Enum):
    RINGING = auto()
    ANSWERED = auto()
    KEY = auto()  # with the key
    AUDIO_ENDED = auto()
    BROKEN = auto()  # with the reason
    FELL_BACK = auto()
    BRIDGED = auto()  # nothing follows
    ENDED = auto()  # with the cause; nothing follows


class Party:
    def __init__(self, ari: Ari, pacer: Pacer, link_up: asyncio.Event, channel: Channel, *, dialled: bool) -> None:
        self.id = channel.id  # stays the same when a pickup replaces the channel
        self.channel = channel
        self.playout = Playout()
        self.tap: Tap | None = None
        self.notify: Callable[[Signal, str], None] = lambda signal, detail: None
        self.heard: Callable[[bytes], None] = lambda alaw: None
        self._ari = ari
        self._pacer = pacer
        self._link_up = link_up
        self._dialled = dialled
        self._held = not dialled  # in the application, on a lease
        self._lease = LEASE_SECONDS
        self._renewing = asyncio.Lock()
        self._is_ringing = dialled
        self._sent_away = False
        self._has_fallen_back = False
        self._over = False
        self._requests: asyncio.Queue[Callable[[], Awaitable[object]] | None] = asyncio.Queue()

    async def run(self) -> None:
        """Returns when the channel is no longer the agent's concern and nothing of it is left in Asterisk."""
        lease = asyncio.create_task(self._keep_lease())
        try:
            while request := await self._requests.get():
                try:
                    await request()
                except AriRefused as error:
                    if error.status not in GONE:
                        self._broken(str(error))
                except (AriUnavailable, OSError) as error:
                    self._broken(str(error))
        finally:
            lease.cancel()
            await self._close_tap()

    def dial(self, endpoint: str, caller_id: str, seconds: float, dialled: Callable[[], None]) -> None:
        async def originate() -> None:
            try:
                if not self._link_up.is_set():  # whoever answered would hear nothing
                    raise AriUnavailable("there is no link to Asterisk")
                self.channel = await self._ari.originate(self.id, endpoint, caller_id, round(seconds), LEASE_SECONDS)
            except AriRefused:
                log.error("Asterisk cannot dial %s", endpoint)
                self._end(Signal.ENDED, "invalid target")
            except AriUnavailable as error:
                self._broken(str(error))
                self._end(Signal.ENDED, "not dialled")
            else:
                dialled()

        self._request(originate)

    def watch_from_afar(self) -> None:
        """For a caller whom another agent had. It reports what becomes of them, and holds no lease."""
        self._held = False

    def link_returned(self) -> None:
        """A phone that was ringing may have been answered unheard, or Asterisk may have restarted."""
        if self._is_ringing:
            self._request(lambda: self._ari.hang_up(self.channel.id))
            self._end(Signal.ENDED, "gone")

    def ring(self) -> None:
        self._request(lambda: self._ari.ring(self.channel.id))

    def answer(self) -> None:
        self._request(lambda: self._ari.watch(self.channel.id))
        if self._held:
            self._request(lambda: self._ari.answer(self.channel.id))
            self._request(self._open_tap)

    def press(self, keys: str) -> None:
        self._request(lambda: self._ari.press(self.channel.id, keys))

    def set(self, variable: str, value: str) -> None:
        self._request(lambda: self._ari.set_variable(self.channel.id, variable, value))

    def send_to(self, context: str, extension: str = "s") -> None:
        """Gives the channel to the dialplan. The lease stops now, so it gets there even if the request fails."""
        self._held = False
        self._sent_away = True
        self.playout.play(b"")
        self._request(lambda: self._ari.continue_at(self.channel.id, context, extension))
        self._request(self._close_tap)

    def hand_to(self, person: "Party") -> None:
        """Joins this channel to `person`'s in the dialplan, where the conversation no longer depends on the agent."""

        async def introduce() -> None:
            # Bridge() moves the person's channel with its lease still running, which would cut the conversation.
            # If this request fails, the dialplan has nobody to bridge to and rings people itself.
            person._lease = 0
            await person._renew()
            await self._ari.set_variable(self.channel.id, "DUTYLINE_PERSON", person.channel.name)

        person.playout.play(b"")
        self._request(introduce)
        self.send_to("dutyline-hand-off")

    def hang_up(self, reason: str = "normal") -> None:
        """Never for the agent's caller: this would also cut one whom the dialplan has since put through."""
        self._request(lambda: self._ari.hang_up(self.channel.id, reason))
        self.let_go()

    def let_go(self) -> None:
        """Stops all care for the channel. If it is still in the application, its lease runs out."""
        self._over, self._held = True, False
        self._requests.put_nowait(None)

    def handle(self, event: AriEvent) -> None:
        match event.type:
            case "Dial" if event.dialstatus in ("RINGING", "PROGRESS") and self._dialled and not self._sent_away:
                self._signal(Signal.RINGING)
            case "StasisStart" if event.channel and not self._over:
                self.channel, self._held, self._sent_away = event.channel, True, False
                self._lease, self._is_ringing = LEASE_SECONDS, False
                self._request(self._renew)
                self._request(lambda: self._ari.watch(self.channel.id))
                self._request(self._open_tap)
                self._signal(Signal.ANSWERED)
            case "StasisEnd":
                self._held = False
                self._request(self._close_tap)
            case "ChannelDtmfReceived":
                self._signal(Signal.KEY, event.digit)
            case "ChannelVarset" if event.variable == "DUTYLINE_FELL_BACK":
                self._fell_back()
            case "ChannelVarset" if event.variable == "BRIDGEPEER":
                self._check_peer(event.value)
            case "ChannelDestroyed" if event.cause == ANSWERED_ELSEWHERE and self._dialled:
                # A colleague's pickup destroys this channel and starts theirs in its place, in either order.
                asyncio.get_running_loop().call_later(PICKUP_SECONDS, self._end_unless_replaced, self.channel.id)
            case "ChannelDestroyed":
                self._end(Signal.ENDED, CAUSES.get(event.cause, f"cause {event.cause}"))

    def handle_media(self, event: AriEvent) -> None:
        if self.tap and event.type == "StasisStart":
            self.tap.started.set()
        elif event.type == "StasisEnd" and self._held:
            self._broken("the media channel ended")

    async def _keep_lease(self) -> None:
        """Also finds out what became of the channel, in case its events were lost with the link."""
        while True:
            await asyncio.sleep(RENEW_SECONDS - asyncio.get_running_loop().time() % BEAT_SECONDS)
            await self._link_up.wait()  # an agent that hears no events must not hold on to callers
            with contextlib.suppress(AriError):
                await self._check_on_channel()

    async def _check_on_channel(self) -> None:
        channel, tap = self.channel.id, self.tap
        try:
            if self._held:
                await self._renew()
            elif self._sent_away or not self._dialled:
                state = await self._ari.get_variable(channel, "EVAL(${DUTYLINE_FELL_BACK}:${BRIDGEPEER})")
                fell_back, _, peer = state.partition(":")
                self._check_peer(peer)
                if fell_back:
                    self._fell_back()
        except AriRefused as error:
            if error.status == HTTPStatus.NOT_FOUND:
                self._end_unless_replaced(channel)
            elif error.status == HTTPStatus.CONFLICT:
                self._held = False
        if tap and self._held:
            await tap.renew()

    async def _renew(self) -> None:
        async with self._renewing:  # one at a time, so that an older value cannot overtake a newer one
            await self._ari.set_variable(self.channel.id, "TIMEOUT(absolute)", str(self._lease))

    async def _open_tap(self) -> None:
        if self._held and not self.tap:
            stream = Stream(self._ari.settings.media_host, self.playout, lambda alaw: self.heard(alaw), self._broken)
            self.tap = Tap(self._ari, self._pacer, stream)
            await self.tap.open(self.channel.id)

    async def _close_tap(self) -> None:
        tap, self.tap = self.tap, None
        if tap:
            await tap.close()
        self.notify(Signal.AUDIO_ENDED, "")

    def _check_peer(self, peer: str) -> None:
        if peer and not peer.startswith("UnicastRTP/"):
            self._end(Signal.BRIDGED)

    def _fell_back(self) -> None:
        if not self._has_fallen_back:
            self._has_fallen_back, self._held = True, False
            self._request(self._close_tap)
            self._signal(Signal.FELL_BACK)

    def _end_unless_replaced(self, channel: str) -> None:
        if self.channel.id == channel:
            self._end(Signal.ENDED, "gone")

    def _broken(self, reason: str) -> None:
        self._signal(Signal.BROKEN, reason)

    def _end(self, signal: Signal, detail: str = "") -> None:
        if not self._over:
            self.let_go()
            self.notify(signal, detail)

    def _signal(self, signal: Signal, detail: str = "") -> None:
        if not self._over:
            self.notify(signal, detail)

    def _request(self, request: Callable[[], Awaitable[object]]) -> None:
        if not self._over:
            self._requests.put_nowait(request)
