"""The agent's side of [dutyline-agent], where the dialplan offers a call to each agent process in turn."""

from dutyline.telephony.ari import Ari, AriError
from dutyline.telephony.party import LEASE_SECONDS, Party, Signal


async def still_stands(ari: Ari, caller: Party) -> bool:
    """If so, the dialplan will not offer the call to another agent by itself.

    ARI obeys any application about any channel, so a process that was frozen would otherwise wake up and take a call
    from the agent that has had it since.
    """
    channel, app, signals = caller.channel.id, ari.settings.app, set[Signal]()
    caller.notify = lambda signal, _: signals.add(signal)
    try:
        await ari.set_variable(channel, f"DUTYLINE_TAKEN_{app}", "yes")
        if await ari.get_variable(channel, "DUTYLINE_APP") != app:
            return False
    except AriError:
        return False
    caller.set("TIMEOUT(absolute)", str(LEASE_SECONDS))
    return not signals & {Signal.ENDED, Signal.FELL_BACK}


def pass_on(caller: Party) -> None:
    """To the next agent, or after the last one to people."""
    caller.send_to("dutyline-agent", "next")
    caller.let_go()
