"""What the clients of other systems share."""

import asyncio
import contextlib
from collections.abc import Awaitable
from typing import TypeVar

import httpx

from dutyline.errors import DutylineError

T = TypeVar("T")


def address(url: str, what: str) -> httpx.URL:
    with contextlib.suppress(httpx.InvalidURL):
        parsed = httpx.URL(url)
        if parsed.scheme in ("http", "https") and parsed.host and not parsed.userinfo:
            return parsed
    raise DutylineError(f"{what} must be an http:// or https:// URL with no password in it")


def within(seconds: float, exchange: Awaitable[T]) -> T:
    """Blocks, and raises TimeoutError on time.

    A socket's timeout starts anew with every byte, so only a cancelled task keeps a deadline. asyncio.run would wait
    for a hung name look-up on its way out.
    """
    with contextlib.closing(asyncio.new_event_loop()) as loop:
        try:
            return loop.run_until_complete(asyncio.wait_for(exchange, seconds))
        finally:
            loop.run_until_complete(loop.shutdown_asyncgens())
