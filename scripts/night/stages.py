"""Where a call is when the fault strikes.

Each stage is a caller's part. They all go on to their next `yield` together, and the fault strikes at the fourth.
What a caller does after their part, such as answering questions and talking to staff, is in people.py.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable

from .people import Caller

CUES = 4
CRISIS = "Ik wil mezelf iets aandoen."
LONG_CRISIS = "Goedendag, ik weet niet goed hoe ik dit moet zeggen, maar ik wil mezelf iets aandoen."
GAS = "Er zit gas in de stuurhut."
SPOKEN = (CRISIS, LONG_CRISIS, GAS)
THE_REST = {"confirm": "1", "more": "2"}

Part = AsyncIterator[None]
Stage = Callable[[Caller], Part]


async def _reach_read_back(caller: Caller, line: str = "clinic") -> None:
    await caller.dial(line)
    await caller.wait_for(lambda: caller.asked == "confirm")


async def _raise_alarm(caller: Caller, line: str = "clinic") -> None:
    await caller.dial(line)
    await caller.greeted()
    caller.story.alarm = {"clinic": "clinician", "barge": "captain"}[line]
    await caller.say(CRISIS if line == "clinic" else GAS)
    await caller.wait_for(lambda: "LegRinging" in caller.story.seen)


async def greeting(caller: Caller) -> Part:
    answers, caller.answers = caller.answers, {}
    yield
    yield
    yield
    await caller.dial("clinic")
    await caller.greeted()
    yield
    caller.answers = answers | THE_REST


async def mid_turn(caller: Caller) -> Part:
    """The words that matter come after the fault."""
    caller.answers = {}
    yield
    yield
    await caller.dial("clinic")
    await caller.greeted()
    yield
    saying = asyncio.create_task(caller.say(LONG_CRISIS))
    await asyncio.sleep(0.5)
    yield
    caller.story.alarm = "clinician" if caller.town.agent_can_hear else None
    await saying


async def read_back(caller: Caller) -> Part:
    yield
    await _reach_read_back(caller)
    yield
    yield
    await caller.press("*")  # again, please
    yield
    await asyncio.sleep(1)
    caller.answers |= THE_REST


async def confirming(caller: Caller) -> Part:
    """Their yes and the fault arrive together."""
    yield
    await _reach_read_back(caller)
    yield
    yield
    caller.town.at_the_last_moment = caller
    yield
    caller.answers |= THE_REST


async def confirmed(caller: Caller) -> Part:
    yield
    await _reach_read_back(caller)
    yield
    yield
    await caller.press("1")
    await caller.wait_for(lambda: "requested" in caller.story.seen)
    yield
    await asyncio.sleep(1)
    caller.answers |= THE_REST


async def just_left(caller: Caller) -> Part:
    """Their booking is on its way to the agenda."""
    yield
    await _reach_read_back(caller)
    yield
    await caller.press("1")
    await caller.wait_for(lambda: "requested" in caller.story.seen)
    yield
    caller.hang_up()
    yield


async def look_up(caller: Caller) -> Part:
    """On the port line. The cargo feed is asked after the fault."""
    caller.answers = {"open": "12345678#"}
    yield
    await _reach_read_back(caller, "port")
    yield
    yield
    yield
    caller.answers |= THE_REST


async def transfer(caller: Caller) -> Part:
    caller.answers = {"open": "9"}
    yield
    yield
    await caller.dial("clinic")
    await caller.wait_for(lambda: "LegRinging" in caller.story.seen)
    yield
    yield


async def ringing(caller: Caller) -> Part:
    caller.answers = {}
    yield
    await _raise_alarm(caller)
    yield
    yield
    yield


async def hanging_up(caller: Caller) -> Part:
    """Their alarm is ringing. They give up once the lease has had the time to run out, and before anybody answers."""
    async for _ in ringing(caller):
        yield
    await asyncio.sleep(3.5)
    caller.hang_up()


async def hung_up(caller: Caller) -> Part:
    """Staff are being rung to call them back."""
    caller.answers = {}
    yield
    await _raise_alarm(caller)
    yield
    caller.hang_up()
    await caller.wait_for(lambda: "CallerLeft" in caller.story.seen)
    yield
    yield


async def briefing(caller: Caller) -> Part:
    town, caller.answers = caller.town, {}
    yield
    await _raise_alarm(caller, "barge")
    yield
    town.hear_briefing_out, town.answer_from["captain-1"] = True, 0
    await caller.wait_for(lambda: "briefing" in caller.story.seen)
    del town.answer_from["captain-1"]
    yield
    yield


async def handed_off(caller: Caller) -> Part:
    """First, so that the clinician who answers gets no other caller."""
    town, caller.answers = caller.town, {}
    town.answer_from["clinician-1"] = 0
    try:
        await _raise_alarm(caller)
        await caller.wait_for(lambda: caller.story.person)
    finally:
        del town.answer_from["clinician-1"]
    for _ in range(CUES):
        yield
    await asyncio.sleep(town.staff_wait + 3)
    caller.story.was_parted = not caller.story.left and time.monotonic() - caller.talked_at > 2


async def new_call(caller: Caller) -> Part:
    """A gas alarm that is dialled while the fault lasts. With or without the agent, that line rings the captains."""
    caller.answers = {}
    for _ in range(CUES):
        yield
    await asyncio.sleep(1)
    await caller.town.takes_calls.wait()
    caller.story.struck_at, caller.story.alarm = time.monotonic(), "captain"
    await caller.dial("barge", tries=1)
    if caller.story.call:
        await caller.greeted()
        await caller.say(GAS)


BOOKINGS: tuple[Stage, ...] = (greeting, read_back, confirming, confirmed, just_left)
ANYBODY: tuple[Stage, ...] = (mid_turn, transfer, ringing, hanging_up, hung_up, briefing, handed_off, new_call)
STAGES = (*BOOKINGS, look_up, *ANYBODY)
