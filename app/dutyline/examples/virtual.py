"""Running example calls on the virtual clock, by text or by audio."""

from functools import cache, partial

from dutyline.agent.agent import prepared_recogniser, prepared_voices
from dutyline.agent.line_folder import LoadedLine
from dutyline.examples.backstage import Backstage
from dutyline.examples.file import LONGEST_CALL_SECONDS, Case, Turn
from dutyline.examples.rehearsal import Rehearsal
from dutyline.examples.result import Questions, Result
from dutyline.examples.script import KEY_SECONDS, THINKING_SECONDS, Room, Script
from dutyline.privacy.gate import Entry
from dutyline.speech.ear import transcript
from dutyline.speech.expectation import Expectation
from dutyline.speech.recogniser import Recogniser, RecogniserName
from dutyline.speech.voices import Voices


class VirtualRunner:
    def __init__(self, loaded: LoadedLine, stage: Backstage, *, by_audio: bool) -> None:
        self._loaded, self._stage, self._by_audio = loaded, stage, by_audio
        self._speech = cache(self._load_speech)

    def run(self, case: Case) -> Result:
        example, result, script, questions = case.example, Result(case), Script(case), Questions()
        at = example.at.replace(tzinfo=self._loaded.line.timezone)
        self._stage.reset(at, example.line, example.down)
        call = Rehearsal(self._loaded, self._stage, example.caller, at)
        room, quiet_until = Room(case) if self._by_audio else None, 0.0

        def reply(turn: Turn) -> None:
            nonlocal quiet_until
            if turn.hang_up:
                call.hang_up()
            elif turn.silence is not None:
                quiet_until = call.now + turn.silence
            elif turn.keys:
                for place, key in enumerate(turn.keys):
                    call.later(place * KEY_SECONDS, partial(call.press, key))
            elif room:
                room.say(script.sound(turn))
            else:
                call.say(turn.text or transcript(self._speech()[0], script.sound(turn), Expectation(example.speaks)))

        def watch(entry: Entry) -> None:
            result.entries.append(entry)
            if kind := questions.asked(entry):
                asked = questions.sentences
                wait = max(THINKING_SECONDS, quiet_until - call.now)
                call.later(wait, lambda: reply(script.reply(kind)) if questions.sentences == asked else None)

        call.watch, call.habits = watch, example.staff
        if room:
            call.use_sound(*self._speech(), room.frame)
        call.later(LONGEST_CALL_SECONDS, call.hang_up)
        call.run()
        result.written = self._stage.left_behind(result.entries[-1])
        return result

    def _load_speech(self) -> tuple[Recogniser, Voices]:
        voices = prepared_voices([self._loaded.line])
        return prepared_recogniser(RecogniserName.PARAKEET, voices), voices
