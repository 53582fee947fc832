"""Examines a site, part by part. A part that fails hides only what depends on it."""

import contextlib
from collections.abc import Collection, Iterator
from pathlib import Path

import psycopg

from dutyline.agent.line_folder import read_line, site_line
from dutyline.agent.recorder import Recorder
from dutyline.config import read_config, with_database
from dutyline.errors import DutylineError
from dutyline.setup.backend_checks import check_backends
from dutyline.setup.finding import Finding, fault, ok, warning
from dutyline.setup.pbx_checks import check_pbx
from dutyline.setup.rota_checks import check_rota
from dutyline.store.database import Connection, opened
from dutyline.store.lessons import live_text
from dutyline.store.rota import read_schedule
from dutyline.yaml_file import unknown


def examine(path: Path, parts: Collection[str]) -> Iterator[Finding]:
    try:
        config = read_config(path)
        lines = [read_line(name, *site_line(name)) for name in config.lines]
        if config.recording:
            Recorder(config.recording, {line.name: line for line in lines})
    except DutylineError as error:
        yield fault("settings", str(error), "Correct that. Nothing else was checked.")
        return
    if not config.asterisk or not lines:
        yield fault("settings", f"{path} lacks `lines` or [asterisk].", "`dutyline init` writes one that has both.")
        return
    for name in sorted(config.keep_days.keys() - config.lines):
        yield fault("settings", f"{path}: keep_days: {unknown(name, config.lines)}", "Correct that.")
    if path.stat().st_mode & 0o007:
        yield warning("settings", f"Every user of this machine can read {path}.", f"chmod 600 {path}")
    else:
        yield ok("settings", f"{path}, with the lines {', '.join(config.lines)}")

    with contextlib.ExitStack() as running:
        connection: Connection | None = None
        try:
            config = running.enter_context(with_database(path))
            connection = running.enter_context(opened(config.database))
            schedule = read_schedule(connection)
        except (DutylineError, psycopg.Error, OSError) as error:
            connection, schedule = None, None
            fix = "If another program has `database_port`, choose a free one." if config.database_port else ""
            fix = fix or "Check `database`, that the server is running, and that this user may create tables."
            yield fault("database", " ".join(str(error).split()), f"{fix} What needs the database was not checked.")
        else:
            yield ok("database", "It answers, and its tables are up to date")
        if "asterisk" in parts:
            yield from check_pbx(config, path.parent, lines, schedule)
        if "rota" in parts and connection and schedule:
            yield from check_rota(config, lines, schedule, connection)
        if "backends" in parts and connection:
            yield from check_backends(config, path.parent, lines, connection)
        taught = {line.name: live_text(connection, line.name) for line in lines} if connection else {}
    if "models" in parts:
        from dutyline.setup.model_checks import check_models  # slow to import

        yield from check_models(config, lines, taught)
