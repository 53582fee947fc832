"""Audio to and from one channel: an external-media channel, and the bridge that joins the two."""

import asyncio
import contextlib
import uuid

from dutyline.telephony.ari import REQUEST_SECONDS, Ari, AriError, AriUnavailable
from dutyline.telephony.media import Pacer, Stream

LEASE_SECONDS = 10  # it only clears up after a dead agent, so nobody waits for it
RENEW_SECONDS = 4.0


class Tap:
    def __init__(self, ari: Ari, pacer: Pacer, stream: Stream) -> None:
        self.channel = f"media-{uuid.uuid4()}"
        self.bridge = f"bridge-{uuid.uuid4()}"
        self.started = asyncio.Event()  # set by whoever sees the media channel enter the application
        self._ari = ari
        self._pacer = pacer
        self._stream = stream
        self._renewed_at = asyncio.get_running_loop().time()

    async def open(self, channel: str) -> None:
        self._stream.connect(await self._ari.external_media(self.channel, self._stream.address, LEASE_SECONDS))
        await self._ari.create_bridge(self.bridge)
        try:
            await asyncio.wait_for(self.started.wait(), REQUEST_SECONDS)  # bridged any sooner, it stays silent
        except TimeoutError:
            raise AriUnavailable("the media channel never started") from None
        await self._ari.add_to_bridge(self.bridge, channel, self.channel)
        self._pacer.streams.add(self._stream)

    async def renew(self) -> None:
        """Asks Asterisk only when it is due."""
        now = asyncio.get_running_loop().time()
        if now - self._renewed_at > RENEW_SECONDS:
            await self._ari.set_variable(self.channel, "TIMEOUT(absolute)", str(LEASE_SECONDS))
            self._renewed_at = now

    async def close(self) -> None:
        """Asterisk keeps both the media channel and the bridge after a hang-up."""
        self._pacer.streams.discard(self._stream)
        self._stream.close(asyncio.get_running_loop().time())
        # If these fail, the channel's lease runs out and the switchboard's sweep finds the bridge.
        with contextlib.suppress(AriError):
            await self._ari.hang_up(self.channel)
        with contextlib.suppress(AriError):
            await self._ari.destroy_bridge(self.bridge)
