"""A role is also the name of an extension in the dialplan."""

import pytest
from pydantic import ValidationError

from dutyline.call.ladder import Rung


@pytest.mark.parametrize("role", ["nurse,night", "nurse;night", "${NURSE}", "nurse\n", "_X", "nurse/2", ""])
def test_one_that_the_dialplan_would_misread_is_refused(role):
    with pytest.raises(ValidationError, match="letters, digits"):
        Rung(after=0, roles=(role,))


@pytest.mark.parametrize("role", ["night nurse", "on-call_2", "médecin"])
def test_an_ordinary_name_is_taken(role):
    assert Rung(after=0, roles=(role,)).roles == (role,)
