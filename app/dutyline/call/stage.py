"""What the parts of one call share: the time, the timers, the voice and the commands decided so far."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from dutyline.call.commands import Command, Hush, Say
from dutyline.call.events import OnDuty, Spoken
from dutyline.call.flow import Kind, ToPerson
from dutyline.call.line import Line

# A sentence counts as spoken after this long even if nothing reports it, so that no wait lacks a timer.
SYNTHESIS_SECONDS = 3.0
SLOWEST_CHARACTERS_PER_SECOND = 7

Action = Callable[[], None]


@dataclass
class Stage:
    line: Line
    language: str = ""
    language_is_known: bool = False
    caller: str | None = None
    handover: ToPerson = field(default_factory=ToPerson)
    on_duty: tuple[OnDuty, ...] = ()
    now: float = 0.0
    caller_speaking: bool = False
    legs_rung: int = 0
    commands: list[Command] = field(default_factory=list)
    _timers: dict[str, tuple[float, Action]] = field(default_factory=dict)
    _speaking: dict[int | None, str] = field(default_factory=dict)

    def do(self, command: Command) -> None:
        self.commands.append(command)

    def after(self, seconds: float, timer: str, action: Action) -> None:
        """Sets a timer, in place of any with that name."""
        self._timers[timer] = (self.now + seconds, action)

    def cancel(self, *timers: str) -> None:
        for timer in timers:
            self._timers.pop(timer, None)

    def cancel_all(self) -> None:
        self._timers.clear()

    def expire(self, timer: str) -> None:
        if timer in self._timers:
            self._timers.pop(timer)[1]()

    def next_timer(self) -> tuple[float, str] | None:
        return min(((due, timer) for timer, (due, _) in self._timers.items()), default=None)

    def say(
        self,
        sentence: str,
        then: Action,
        leg: int | None = None,
        *,
        values: Mapping[str, object] | None = None,
        asks: Kind | None = None,
        language: str | None = None,
    ) -> None:
        """Speaks to the caller or to a leg. `then` follows unless another sentence has taken this one's place."""
        language = language or (self.language if leg is None else self.line.languages[0])
        text = self.line.render(language, sentence, values or {})
        self.do(Say(sentence, text, language, leg, asks))
        self._speaking[leg] = sentence

        def finished() -> None:
            del self._speaking[leg]
            then()

        self.after(SYNTHESIS_SECONDS + len(text) / SLOWEST_CHARACTERS_PER_SECOND, _speech_timer(leg), finished)

    def hush(self) -> None:
        if self.is_speaking():
            self.do(Hush())
            self.forget_speech()

    def spoken(self, event: Spoken) -> None:
        if self._speaking.get(event.leg) == event.sentence:
            self.expire(_speech_timer(event.leg))

    def is_speaking(self) -> bool:
        return None in self._speaking

    def forget_speech(self, leg: int | None = None) -> None:
        self._speaking.pop(leg, None)
        self.cancel(_speech_timer(leg))


def _speech_timer(leg: int | None) -> str:
    return "speech" if leg is None else f"speech to leg {leg}"
