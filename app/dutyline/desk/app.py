"""Putting the desk together, and serving it."""

import contextlib
from collections.abc import Iterator
from importlib.metadata import entry_points
from pathlib import Path

import uvicorn
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from dutyline.agent.line_folder import read_line, site_line
from dutyline.agent.site_backends import every
from dutyline.call.line import Line
from dutyline.config import Config
from dutyline.desk.board_export import KEEP_SECONDS, KeptBoard
from dutyline.desk.pages import ALL
from dutyline.desk.routing import refusal, visit_of
from dutyline.desk.visit import Desk
from dutyline.desk.words import Catalogue
from dutyline.store.database import connect, pool
from dutyline.store.figures import count_lines

HERE = Path(__file__).parent
CONNECTIONS = 6
LINES_SECONDS = 30  # after a bad edit, the old lines stay
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; media-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def installed_lines() -> dict[str, Line]:
    """Without their classifiers."""
    return {name: read_line(name, *site_line(name)) for name in sorted(entry_points(group="dutyline.lines").names)}


@contextlib.contextmanager
def desk_server(config: Config, config_file: Path) -> Iterator[uvicorn.Server]:
    templates = Environment(
        loader=FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals["menu"] = [item for pages in ALL for item in pages.menu]
    templates.filters["minutes"] = minutes
    settings = config.desk
    app = Starlette(
        routes=[
            *(route for pages in ALL for route in pages.routes),
            Mount("/static", StaticFiles(directory=HERE / "static")),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=settings.host_names, www_redirect=False)],
        exception_handlers={404: _not_found},
    )
    with pool(config.database, CONNECTIONS) as connections, contextlib.ExitStack() as running:
        app.state.desk = Desk(config, config_file, installed_lines(), connections, templates, Catalogue())
        app.state.seen = set()
        reread = every(LINES_SECONDS, "Reading the lines", lambda: app.state.desk.lines.update(installed_lines()))
        running.enter_context(reread)
        with connect(config.database) as connection:
            count_lines(connection, {name: line.timezone for name, line in app.state.desk.lines.items()})
        if settings.board_file:
            kept = KeptBoard(app.state.desk, settings.board_file)
            running.enter_context(every(KEEP_SECONDS, "Writing the board's file", kept.refresh))
        yield uvicorn.Server(
            uvicorn.Config(
                app,
                host=settings.host,
                port=settings.port,
                ssl_certfile=settings.certificate,
                ssl_keyfile=settings.key,
                headers=list(HEADERS.items()),
                server_header=False,
                access_log=False,  # a query can hold a caller's number
                log_config=None,
                ws="none",
                timeout_graceful_shutdown=2,
            )
        )


def minutes(seconds: float) -> str:
    """As a stopwatch shows it."""
    hours, rest = divmod(max(0, int(seconds)), 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"


def _not_found(request: Request, _: Exception) -> Response:
    return refusal(visit_of(request), 404)
