import shutil
from pathlib import Path

import pytest

from dutyline.agent.agent import check_routes
from dutyline.agent.line_folder import read_line
from dutyline.errors import DutylineError
from dutyline.lines.clinic import flow
from tests.call.virtual import clinic


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("line.yaml", "deadline", "dedline", r"line \d+: dedline: .* nearest valid word is 'deadline'"),
        ("line.yaml", "after: 12", "after: 40", "at least 10 s before the deadline"),
        ("line.yaml", "person: reception", "person: desk", "there is no ladder 'desk'"),
        ("nl/sentences.yaml", "crisis.offer:", "# ", "crisis.offer: this sentence is missing"),
        ("nl/sentences.yaml", "crisis.offer:", "crisis.offer: Van {{ number }}.", "no value 'number'"),
    ],
)
def test_a_mistake_is_named(tmp_path, file, old, new, message):
    folder = shutil.copytree(Path(flow.__file__).parent, tmp_path / "line")
    (folder / file).write_text((folder / file).read_text().replace(old, new, 1))
    with pytest.raises(DutylineError, match=message):
        read_line("clinic", folder, flow.Clinic)


def test_fault_24_start_up_refuses_a_role_that_nobody_has():
    with pytest.raises(DutylineError, match="rings 'clinician', but no shift has that role"):
        check_routes(clinic(), {"reception"})
