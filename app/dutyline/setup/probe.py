"""A call from the doctor to an echo in the dialplan, in an application of its own, so that no agent notices it.

It carries audio as a caller's channel does, and ARI can evaluate dialplan functions on it.
"""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator

import numpy as np

from dutyline.audio import PHONE_RATE, Audio
from dutyline.telephony.ari import AriError, AriRefused, AriSettings
from dutyline.telephony.party import Party, Signal
from dutyline.telephony.switchboard import Switchboard

WAIT_SECONDS = 5.0
_TONE_HERTZ, _TONE_SECONDS = 660, 0.5


class ProbeError(AriError):
    pass


class Probe:
    def __init__(self, switchboard: Switchboard, leg: Party) -> None:
        self._ari, self._leg = switchboard.ari, leg
        self._answered, self._settled = asyncio.Event(), asyncio.Event()
        self._is_up = False
        self.broken = ""

    async def dial(self) -> bool:
        self._leg.notify = self._signal
        self._leg.dial("Local/echo@dutyline-doctor/n", '"Dutyline doctor" <>', WAIT_SECONDS, lambda: None)
        await asyncio.wait_for(self._answered.wait(), 2 * WAIT_SECONDS)
        return self._is_up

    def _signal(self, signal: Signal, detail: str) -> None:
        if signal is Signal.BROKEN:
            self.broken = detail
            self._settled.set()
        elif signal in (Signal.ANSWERED, Signal.ENDED):
            self._is_up = signal is Signal.ANSWERED
            self._answered.set()

    async def value(self, expression: str) -> str:
        """What `${expression}` gives in the dialplan."""
        try:
            return await self._ari.get_variable(self._leg.channel.id, f"EVAL(${{{expression}}})")
        except AriRefused as error:
            raise ProbeError(self.broken or f"the test call ended early: {error}") from error

    async def exists(self, *place: str | int) -> bool:
        """A context, or a context, extension and priority."""
        return await self.value(f"DIALPLAN_EXISTS({','.join(map(str, place))})") == "1"

    async def arguments(self, context: str, extension: str) -> list[str]:
        """Those of each step of an extension. Nothing is run."""
        found: list[str] = []
        while await self.exists(context, extension, len(found) + 1):
            found.append(await self.value(f"EVAL_EXTEN({context},{extension},{len(found) + 1})"))
        return found

    async def hears_itself(self) -> bool:
        tone = np.sin(2 * np.pi * _TONE_HERTZ * np.arange(int(WAIT_SECONDS * PHONE_RATE)) / PHONE_RATE)
        heard, needed = bytearray(), int(_TONE_SECONDS * PHONE_RATE)

        def listen(alaw: bytes) -> None:
            heard.extend(alaw)
            if len(heard) >= needed:
                samples = Audio.from_alaw(bytes(heard[-needed:])).samples
                spectrum = np.abs(np.fft.rfft(samples)) / needed
                if spectrum[round(_TONE_HERTZ * _TONE_SECONDS)] > 0.03:  # of the 0.1 that was sent
                    self._settled.set()

        self._leg.heard = listen
        self._leg.playout.play(Audio((0.2 * tone).astype(np.float32), PHONE_RATE).to_alaw())
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._settled.wait(), WAIT_SECONDS)
        return self._settled.is_set() and not self.broken


@contextlib.asynccontextmanager
async def probing(settings: AriSettings) -> AsyncIterator[Probe | None]:
    """None if the dialplan has no echo."""
    own = settings.model_copy(update={"app": f"doctor-{secrets.token_hex(4)}"})
    switchboard = Switchboard(own, lambda party, _: party.let_go())
    running = asyncio.create_task(switchboard.run())
    try:
        try:
            await asyncio.wait_for(switchboard.link_up.wait(), WAIT_SECONDS)
        except TimeoutError:
            raise ProbeError("the websocket for events does not open") from None
        leg = switchboard.new_leg()
        probe = Probe(switchboard, leg)
        try:
            yield probe if await probe.dial() else None
        finally:
            leg.hang_up()
    finally:
        running.cancel()
        await asyncio.wait([running])
