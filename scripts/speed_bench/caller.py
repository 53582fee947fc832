"""One call from the caller's end. Every time is taken from packets; the journal only tells what a sound was."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import Any

from dutyline.telephony.rtp import FRAME_SECONDS
from speed_bench.bench import Bench, Step
from speed_bench.material import BORN, OPENING, Alarm, Hesitation, Script, voice_kind
from speed_bench.media import late_packets
from speed_bench.sip import Leg, until
from speed_bench.sounds import Clip, said

ANSWERED, MISUNDERSTOOD, CUT_IN, UNANSWERED = "answered", "misunderstood", "cut in", "unanswered"
SERVED, RUNG_THROUGH, DROPPED, SILENT = "served", "rung through", "dropped", "silent"
PATIENCE_SECONDS = 10.0
TALK_OVER_SECONDS = 1.8  # the agent has stopped this far into a caller's speech, and a shorter one waits its turn

_LONGEST_SENTENCE_SECONDS = 40.0
_ALARM_ROLES = {"clinic": "clinician", "barge": "captain"}
_LEAD_UPS = {  # the keys, or the words, that bring the agent to a question
    "clinic birth_date": ["1"],
    "clinic when": ["1", f"{BORN:%d%m%Y}"],
    "barge when": ["Ik wil onze aankomsttijd doorgeven."],
    "port reference": ["1"],
}


@dataclass
class Turn:
    line: str
    language: str
    voice: str
    step: str
    text: str
    seconds: float
    outcome: str = UNANSWERED
    gap: float | None = None
    sentence: str | None = None
    answer: str | None = None
    is_fixed: bool | None = None
    longest_hole: float | None = None  # inside the answer, if it was heard out
    place: str | None = None
    pause: float | None = None


@dataclass
class Ringing:
    """`seconds` is from the alarm word to the INVITE, or None if the right people were never rung."""

    line: str
    text: str
    is_unbroken: bool
    seconds: float | None
    from_dialling: float | None
    roles_rung: list[str]


@dataclass
class Call:
    began: float
    ended: float = 0.0
    fate: str = SILENT
    waited: float | None = None  # for the greeting, or for the INVITE to people
    turns: list[Turn] = field(default_factory=list)
    alarm: Ringing | None = None
    packets: int = 0
    late_packets: int = 0
    longest_packet_gap: float = 0.0


async def time_reply(leg: Leg, clip: Clip, turn: Turn, since: float, patience: float = PATIENCE_SECONDS) -> None:
    """Says the clip, and notes in `turn` when the first sound after `since` came."""
    media = leg.media
    media.say(clip.frames)
    await until(lambda: media.first_sound(since) or leg.has_ended, clip.audio.seconds + patience)
    if (first := media.first_sound(since)) is None:
        turn.outcome = UNANSWERED
    elif media.is_speaking or first < media.sent[-1]:
        turn.outcome = CUT_IN
    else:
        turn.outcome, turn.gap = ANSWERED, first - media.sent[-1]


class Caller:
    def __init__(self, bench: Bench, leg: Leg) -> None:
        self.record, self.leg = Call(leg.began), leg
        self._bench, self._steps = bench, list[Step]()

    async def is_greeted(self) -> bool:
        leg, record = self.leg, self.record

        def person() -> Leg | None:
            return next((each for each in reversed(self._bench.exchange.rung) if each.caller == leg.caller), None)

        await until(lambda: leg.media.sounds or leg.has_ended or person(), PATIENCE_SECONDS)
        if leg.media.sounds and not person():  # ringing tone is a sound too
            await self._read_until(lambda: self._steps or person())
        if rung := person():
            record.fate, record.waited = RUNG_THROUGH, rung.began - leg.began
        elif leg.has_ended:
            record.fate = DROPPED
        elif leg.media.sounds:
            record.fate, record.waited = SERVED, leg.media.sounds[0][0] - leg.began
        return record.fate == SERVED

    async def hear_out(self, since: float) -> dict[str, Any] | None:
        """Waits for the end of what the agent has begun to say since then, and gives its last sentence."""

        def is_over() -> bool:
            ends = [each.at for each in self._steps if each.event["type"] == "Spoken" and each.event["leg"] is None]
            return bool((says := self._says(since)) and ends and ends[-1] > says[-1][0])

        deadline = time.time() + _LONGEST_SENTENCE_SECONDS
        while time.time() < deadline and not self.leg.has_ended:
            await until(lambda: self.leg.media.quiet_for() > 0.25 or self.leg.has_ended, deadline - time.time())
            if await self._read_until(is_over, 0.15):
                return self._says(since)[-1][1]
        return None

    async def speak(self, clip: Clip, turn: Turn, talks_over: bool = False) -> float:
        """Fills in how the agent reacted, short of whether it understood. Returns when the speech began."""
        began = time.time()
        self.record.turns.append(turn)
        await time_reply(self.leg, clip, turn, began + TALK_OVER_SECONDS * talks_over)
        if turn.outcome == UNANSWERED:
            self.record.fate = DROPPED if self.leg.has_ended else SILENT
        elif await self._read_until(lambda: self._says(began)):
            say = self._says(began)[0][1]
            turn.sentence, turn.answer, turn.is_fixed = say["sentence"], say["text"], say["text"] in self._bench.fixed
        return began

    async def rings(self, role: str, seconds: float) -> float | None:
        """When the first INVITE for this call reached somebody in that role."""

        def invite() -> Leg | None:
            rings = ((step.at, each) for step in self._steps for each in step.commands if each["type"] == "Ring")
            at, staff = next(((at, each["staff"]) for at, each in rings if each["role"] == role), (0, None))
            return next((each for each in self._bench.exchange.rung if each.called == staff and each.began >= at), None)

        deadline = time.time() + seconds
        rung, already = self._bench.exchange.rung, len(self._bench.exchange.rung)
        await until(lambda: any(each.called.startswith(role) for each in rung[already:]), seconds)
        await self._read_until(invite, max(deadline - time.time(), 1))
        return found.began if (found := invite()) else None

    def roles_rung(self) -> list[str]:
        return sorted({each["role"] for step in self._steps for each in step.commands if each["type"] == "Ring"})

    def _says(self, since: float) -> list[tuple[float, dict[str, Any]]]:
        commands = ((step.at, each) for step in self._steps if step.at >= since for each in step.commands)
        return [(at, each) for at, each in commands if each["type"] == "Say" and each["leg"] is None]

    async def _read_until(self, condition: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> bool:
        deadline = time.time() + seconds
        while not condition() and time.time() < deadline:
            self._steps += await self._bench.steps(self.leg, len(self._steps))
            await asyncio.sleep(0 if condition() else 0.15)
        return bool(condition())


@contextlib.asynccontextmanager
async def _calling(bench: Bench, leg: Leg) -> AsyncIterator[Caller]:
    caller = Caller(bench, leg)
    yield caller
    record = caller.record
    record.ended = time.time()
    if record.fate == RUNG_THROUGH:
        await until(lambda: leg.has_ended, PATIENCE_SECONDS)
    elif not record.alarm:
        record.packets = len(leg.media.arrivals)
        record.late_packets, record.longest_packet_gap = late_packets(leg.media.arrivals)
    if record.fate != SERVED and any(each.caller == leg.caller for each in bench.exchange.rung):
        record.fate = RUNG_THROUGH  # the agent let go in mid-call
    if record.alarm:
        bench.exchange.beside(_hang_up_once_taken(bench, leg))
    else:
        bench.exchange.hang_up(leg)


async def _hang_up_once_taken(bench: Bench, leg: Leg) -> None:
    await asyncio.sleep(1.3)
    bench.exchange.hang_up(leg)


async def converse(
    bench: Bench, script: Script, is_hasty: bool = False, goes_on: Callable[[], bool] = lambda: True
) -> Call:
    """A hasty caller talks over the greeting. One who is misunderstood hangs up."""
    async with _calling(
        bench, await bench.dial(script.line, script.language, script.born, script.has_appointment)
    ) as caller:
        step, since = OPENING, caller.leg.began
        talks_over = is_hasty and script.clips[step].audio.seconds > TALK_OVER_SECONDS + 0.2
        is_asked = await caller.is_greeted() and (talks_over or await caller.hear_out(since))
        while is_asked:
            clip = script.clips[step]
            turn = Turn(script.line, script.language, script.voice, step, script.says[step], clip.audio.seconds)
            since, talks_over = await caller.speak(clip, turn, talks_over), False
            if turn.outcome != ANSWERED or voice_kind(script.voice) == "real":
                break
            following = script.step_after(turn.sentence or "")
            if turn.sentence != "goodbye" and (not following or following in (step, OPENING)):
                turn.outcome = MISUNDERSTOOD
                break
            if not following or not goes_on():
                break
            step, is_asked = following, await caller.hear_out(since)
            heard = [each for each in caller.leg.media.sounds if each[0] > caller.leg.media.sent[-1]]
            turn.longest_hole = max((later[0] - each[1] for each, later in itertools.pairwise(heard)), default=0)
    return caller.record


async def hesitate(bench: Bench, each: Hesitation) -> Call:
    """The record has no turn if the agent never came to the question."""
    async with _calling(bench, await bench.dial(each.line, each.language)) as caller:
        media, lead_up = caller.leg.media, _LEAD_UPS.get(f"{each.line} {each.asked}", [])
        question, since = None, caller.leg.began
        if await caller.is_greeted():
            for said_or_keyed in lead_up:
                since = time.time()
                if said_or_keyed.isdigit():
                    media.press(said_or_keyed)
                else:
                    media.say(said(said_or_keyed, each.language, "0").frames)
                await until(lambda: not media.is_speaking, PATIENCE_SECONDS)
                question = await caller.hear_out(since)
            question = question if lead_up else await caller.hear_out(since)
        if question and question["sentence"] == each.asked:
            turn = Turn(each.line, each.language, "0", each.asked, each.text, each.clip.audio.seconds)
            turn.place, turn.pause = each.place, each.seconds
            await caller.speak(each.clip, turn)
    return caller.record


async def raise_alarm(bench: Bench, alarm: Alarm) -> Call:
    """The caller talks over the greeting, and stops once a phone rings."""
    async with _calling(bench, await bench.dial(alarm.line, alarm.language)) as caller:
        if await caller.is_greeted():
            media, clip = caller.leg.media, alarm.clip
            media.say(clip.frames)
            rang = await caller.rings(_ALARM_ROLES[alarm.line], clip.mark + PATIENCE_SECONDS)
            frame = len(clip.frames) - 1 - round((clip.audio.seconds - clip.mark) / FRAME_SECONDS)
            word = media.sent[-1] + (frame + 1 - len(media.sent)) * FRAME_SECONDS if media.is_speaking else None
            word = media.sent[frame] if frame < len(media.sent) else word
            media.say([])
            seconds, in_all = (rang - word, rang - caller.leg.began) if rang and word else (None, None)
            caller.record.alarm = Ringing(
                alarm.line, alarm.text, alarm.is_unbroken, seconds, in_all, caller.roles_rung()
            )
    return caller.record
