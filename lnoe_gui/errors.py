"""The one kind of error that is the user's to mend, and how to word it."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar


class InputError(Exception):
    """A bad flag, id, map or save. Its message is shown as it is, with no traceback."""


def reason(error: OSError) -> str:
    """The system's words for a failure, fit to follow a colon."""
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file is in the way of its folder"
    words = error.strerror or str(error)
    return words[:1].lower() + words[1:]


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or lists them all."""
    names = sorted(known)
    nearest = get_close_matches(name.lower(), names, n=1)
    if nearest:
        return f"Did you mean '{nearest[0]}'?"
    return f"Choose from: {', '.join(names)}." if names else "None is installed."


Named = TypeVar("Named")


def look_up(what: str, name: str, known: Mapping[str, Named]) -> Named:
    if name not in known:
        raise InputError(f"There is no {what} '{name}'. {suggestion(name, known)}")
    return known[name]
