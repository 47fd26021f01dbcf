"""The names of things on the screen, by which the mouse, the keyboard and lessons find them."""

from enum import StrEnum
from typing import Any


class KeyKind(StrEnum):
    """Each game lists the things on its own table."""


class Part(KeyKind):
    """What menus and both tables have."""

    BUTTON = "button"
    CHAPTER = "chapter"
    CHOICE = "choice"
    COACH = "coach"
    DELETE = "delete"
    ENTRY = "entry"
    FIELD = "field"
    HINT = "hint"
    LESSON = "lesson"
    LINK = "link"
    LOG = "log"
    NEXT_LESSON = "next-lesson"
    OPTION = "option"
    PAGE = "page"
    PERSON = "person"
    REPLAY = "replay"
    REVIEW = "review"
    SAVE = "save"
    SCROLL_BAR = "scroll-bar"
    SKIP = "skip"
    SLIDER = "slider"
    TIMELINE = "timeline"
    TOPIC = "topic"
    TURN = "turn"


Key = tuple[KeyKind, *tuple[Any, ...]]
"""Names a thing from frame to frame, such as `(Thing.ZONE, 12)`."""
