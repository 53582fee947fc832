"""Phones that are rung while the link to Asterisk comes and goes."""

import asyncio
from unittest.mock import AsyncMock

from dutyline.telephony.ari import Channel
from dutyline.telephony.link import AriEvent
from dutyline.telephony.media import Pacer
from dutyline.telephony.party import Party, Signal


def leg(*, has_link=True):
    ari, link_up, signals = AsyncMock(), asyncio.Event(), []
    ari.originate.return_value = Channel(id="leg")
    if has_link:
        link_up.set()
    party = Party(ari, Pacer(), link_up, Channel(id="leg"), dialled=True)
    party.notify = lambda *signal: signals.append(signal)
    party.dial("PJSIP/desk", "", 30, lambda: None)
    return party, ari, signals


async def test_nobody_is_rung_whose_answer_could_not_be_heard():
    party, ari, signals = leg(has_link=False)
    await party.run()
    assert (Signal.ENDED, "not dialled") in signals
    ari.originate.assert_not_called()


async def test_a_phone_that_rang_through_an_outage_is_ended():
    party, ari, signals = leg()
    party.link_returned()
    await party.run()
    assert (Signal.ENDED, "gone") in signals
    ari.hang_up.assert_awaited_once_with("leg")


async def test_but_never_one_that_may_be_talking_to_the_caller():
    party, ari, _ = leg()
    party.handle(AriEvent(type="StasisStart", channel=Channel(id="leg")))
    party.handle(AriEvent(type="StasisEnd"))
    party.link_returned()
    party.let_go()
    await party.run()
    ari.hang_up.assert_not_called()
