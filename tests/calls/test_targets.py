import asyncio

from dutyline.telephony.party import Signal
from dutyline.telephony.switchboard import Switchboard
from tests.calls.watching import until


async def test_an_extension_fails_at_once_where_no_context_is_set(site):
    switchboard, signals = Switchboard(site.pbx.ari.model_copy(update={"app": "targets"}), lambda *_: None), []
    running = asyncio.create_task(switchboard.run())
    await until(switchboard.link_up.is_set)
    leg = switchboard.new_leg()
    leg.notify = lambda signal, _: signals.append(signal)
    leg.dial("Local/200@dutyline-extension/n", "", 120, lambda: None)
    try:
        await until(lambda: Signal.ENDED in signals, seconds=10)
    finally:
        leg.hang_up()
        running.cancel()
        await asyncio.wait([running])
