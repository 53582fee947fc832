"""An escalation ladder: who is rung, when, and by what time somebody must have the caller."""

import re
from itertools import pairwise
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

TIME_TO_ACCEPT = 10  # seconds that a person needs to reach a ringing phone, listen and press 1


def _role(name: str) -> str:
    """The dialplan has an extension of this name, and jumps to it when the agent is lost."""
    if not re.fullmatch(r"(?!_)\w[\w -]{0,59}", name):
        raise ValueError("a role has up to 60 letters, digits, spaces and hyphens")
    return name


Role = Annotated[str, AfterValidator(_role)]


class Rung(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    after: float = Field(ge=0)
    roles: tuple[Role, ...] = Field(min_length=1)
    text: tuple[Role, ...] = ()


class Reminder(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    after_minutes: int = Field(default=30, ge=1, le=24 * 60)
    roles: tuple[Role, ...] = Field(min_length=1)


class Ladder(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    urgency: int = Field(ge=0)  # 0 is a calm transfer; anything higher is an alarm
    deadline: float = Field(gt=0)
    rungs: tuple[Rung, ...] = Field(min_length=1)
    ring_seconds: float = Field(default=30, ge=10, le=120)
    keeps_time: bool = False  # otherwise a rung joins early when no phone is left ringing
    remind: Reminder | None = None  # makes the call an incident
    briefing: bool = False  # for whoever accepts, before they get the caller
    call_back: bool = False  # outside opening hours, or once the deadline has passed
    refer: str | None = None  # a number of the PBX in front, which is asked to take a routine caller by SIP REFER

    @property
    def rank(self) -> int:
        """Of two callers who are equally urgent, the one who cannot be left with a call-back goes first."""
        return 2 * self.urgency + (not self.call_back)

    @property
    def is_alarm(self) -> bool:
        return self.urgency > 0

    @property
    def roles(self) -> set[str]:
        reminded = self.remind.roles if self.remind else ()
        return {*reminded, *(role for rung in self.rungs for role in (*rung.roles, *rung.text))}

    @property
    def first_role(self) -> str:
        return self.rungs[0].roles[0]

    @model_validator(mode="after")
    def _can_meet_its_deadline(self) -> Self:
        if self.is_alarm and self.call_back:
            raise ValueError("an alarm rings until somebody takes it, so it cannot end in a call-back")
        if self.is_alarm and self.refer:
            raise ValueError("an alarm cannot go by refer, since nothing would check that a person took it")
        if self.refer is not None and not re.fullmatch(r"\+?[0-9]{1,20}", self.refer):
            raise ValueError("refer takes an extension or a number, such as 200")
        if self.rungs[0].after != 0:
            raise ValueError("the first rung must ring at once (after: 0)")
        if any(lower.after >= upper.after for lower, upper in pairwise(self.rungs)):
            raise ValueError("each rung must join later than the one before it")
        if len(self.rungs) > 1 and not self.keeps_time and self.rungs[1].after + TIME_TO_ACCEPT > self.deadline:
            raise ValueError(f"the second rung must join at least {TIME_TO_ACCEPT} s before the deadline")
        return self
