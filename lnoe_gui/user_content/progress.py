"""Lets whoever waits for a player's files see how far the reading has got, or stop it."""

from collections.abc import Callable
from contextvars import ContextVar

WATCHER: ContextVar[Callable[[str], None] | None] = ContextVar("watcher", default=None)
"""Of this thread's work. To stop that, it raises."""


def turn_to(file: str) -> None:
    if watcher := WATCHER.get():
        watcher(file)
