"""What an agent process is told when it starts."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from dutyline.speech.recogniser import RecogniserName
from dutyline.telephony.ari import AriSettings

READY = "Ready for calls"


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    ari: AriSettings
    agi: tuple[str, int] = ("127.0.0.1", 4573)
    config: Path
    lines: tuple[str, ...] = Field(min_length=1)
    recogniser: RecogniserName = RecogniserName.PARAKEET
    health: tuple[str, int] | None = None
    most_calls: int | None = None
    drain_seconds: float = 0
    rings_when_closed: bool = False  # on every line
