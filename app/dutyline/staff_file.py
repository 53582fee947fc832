"""Reading a file that staff edit."""

from pathlib import Path

from dutyline.errors import DutylineError


def read_staff_file(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DutylineError(f"{path}, line {line}: this is not UTF-8 text; save the file as UTF-8") from error
    except OSError as error:
        raise DutylineError(f"{path}: {error.strerror}") from error
