"""Running example calls over SIP, through a sandbox's Asterisk, in real time."""

import asyncio
import contextlib
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from dutyline.agent.agent import Agent, prepared_recogniser, prepared_voices
from dutyline.agent.language_model import LanguageModel
from dutyline.agent.line_folder import LoadedLine
from dutyline.agent.live_call import Services
from dutyline.audio import Audio
from dutyline.call.flow import Kind
from dutyline.errors import DutylineError
from dutyline.examples.backstage import Backstage
from dutyline.examples.file import LONGEST_CALL_SECONDS, Case
from dutyline.examples.result import Questions, Result
from dutyline.examples.script import THINKING_SECONDS, Room, Script
from dutyline.privacy.gate import Entry
from dutyline.processes import LOOPBACK
from dutyline.sandbox.phones import Habit, Phone, Phones
from dutyline.sandbox.site import Site, running_site
from dutyline.speech.ears import Ears
from dutyline.speech.recogniser import RecogniserName
from dutyline.store.callers import Callers
from dutyline.store.rota import Rota
from dutyline.telephony.agi import answering_look_ups
from dutyline.telephony.rtp import FRAME_BYTES, SILENCE

_AFTER_DEADLINE_SECONDS = 20  # long enough to hear what the agent says when nobody answers


@contextlib.contextmanager
def sip_runner(lines: Mapping[str, LoadedLine], stage: Backstage) -> Iterator["SipRunner"]:
    with tempfile.TemporaryDirectory(prefix="dutyline-") as state, running_site(Path(state)) as site:
        yield SipRunner(site, lines, stage)


class SipRunner:
    """The agent runs in this process, so that its calendar can be set to the example's `at`."""

    def __init__(self, site: Site, lines: Mapping[str, LoadedLine], stage: Backstage) -> None:
        self._site, self._lines, self._stage = site, lines, stage
        self._voices = prepared_voices(loaded.line for loaded in lines.values())
        self._recogniser = prepared_recogniser(RecogniserName.PARAKEET, self._voices)
        self.last_caller: Phone | None = None

    def run(self, case: Case) -> Result:
        result = asyncio.run(self._run(case))
        result.written = self._stage.left_behind(result.entries[-1])
        return result

    async def _run(self, case: Case) -> Result:
        site, example = self._site, case.example
        assert site.outside
        entries: asyncio.Queue[Entry] = asyncio.Queue()
        at = example.at.replace(tzinfo=self._lines[example.line].line.timezone)
        self._stage.reset(at, example.line, example.down)
        with Ears(self._recogniser) as ears:
            model = LanguageModel.from_environment()
            services = Services(ears, self._voices, entries.put_nowait, self._stage.backends, model, lambda: at)
            agent = Agent(site.pbx.ari, self._lines, Rota(site.database), Callers(site.database), services)
            look_ups = answering_look_ups(LOOPBACK, site.pbx.agi_port, _as_if_transferred)
            async with look_ups, Phones(site.outside.ari).connected() as phones:
                running = asyncio.create_task(agent.run())
                await asyncio.wait_for(agent.switchboard.link_up.wait(), 10)
                phones.habits |= example.staff
                self.last_caller = phone = phones.call(site.world.lines[example.line].number, example.caller)
                try:
                    return await _Caller(case, phone, phones).follow(entries)
                finally:
                    for each in (phone, *phones.rung):
                        each.hang_up()
                    await asyncio.sleep(0.3)
                    running.cancel()
                    await asyncio.wait([running])


async def _as_if_transferred(number: str) -> str:
    """A stranger reaches the agent only by way of the desk, and the example is about what the agent does then."""
    return ""


class _Caller:
    def __init__(self, case: Case, phone: Phone, phones: Phones) -> None:
        self._case, self._phone, self._phones = case, phone, phones
        self._script, self._room, self._questions = Script(case), Room(case), Questions()
        self._loop, self._quiet_until, self._echoed = asyncio.get_running_loop(), 0.0, 0
        self._send_frame()

    async def follow(self, entries: asyncio.Queue[Entry]) -> Result:
        result, end = Result(self._case), self._loop.time() + LONGEST_CALL_SECONDS
        with contextlib.suppress(TimeoutError):
            while not result.entries or not result.entries[-1].summary.outcome:
                async with asyncio.timeout_at(end if result.entries else self._loop.time() + 10):
                    result.entries.append(entry := await entries.get())
                if kind := self._questions.asked(entry):
                    wait = max(THINKING_SECONDS, self._quiet_until - self._loop.time())
                    self._loop.call_later(wait, self._reply, kind, self._questions.sentences)
                # The phones' habits never change, so ringing them for ten minutes would show nothing more.
                habits = (self._phones.habits[phone.name] for phone in self._phones.rung)
                if entry.summary.deadline_missed and Habit.ACCEPTS not in habits:
                    end = min(end, self._loop.time() + _AFTER_DEADLINE_SECONDS)
        if not result.entries:
            raise DutylineError(f"The call {self._case.example.name!r} did not reach the agent.")
        if result.entries[-1].summary.outcome == "handled":
            await asyncio.wait_for(self._phone.ended.wait(), 10)
        return result

    def _reply(self, kind: Kind, asked: int) -> None:
        if self._questions.sentences != asked:
            return
        turn = self._script.reply(kind)
        if turn.hang_up:
            self._phone.hang_up()
        elif turn.silence is not None:
            self._quiet_until = self._loop.time() + turn.silence
        elif turn.keys:
            self._phone.press(turn.keys)
        else:
            self._room.say(self._script.sound(turn))

    def _send_frame(self) -> None:
        heard = bytes(self._phone.heard[self._echoed : self._echoed + FRAME_BYTES])
        self._echoed += len(heard)
        frame = self._room.frame(Audio.from_alaw(heard.ljust(FRAME_BYTES, SILENCE)))
        self._phone.party.playout.play(frame.to_alaw(), self._send_frame)
