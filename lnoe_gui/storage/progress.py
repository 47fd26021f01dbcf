"""Which lessons the player has finished. A bad file or a full disk gives a warning, no more."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from lnoe_gui.storage.shared_file import SharedFile

VERSION = 1


class Progress(Struct):
    version: Annotated[int, Meta(ge=1)] = VERSION
    offered: bool = False
    """Whether the player has answered the offer of lessons that a first start makes."""
    finished: list[str] = field(default_factory=list)
    """By id. Lessons that this version does not have stay in the list."""


_FILE = SharedFile(
    "progress.json",
    Progress,
    VERSION,
    "Your progress",
    "no lesson is ticked",
    Progress(offered=True),
)


def progress_path() -> Path:
    return _FILE.path


def load_progress() -> tuple[Progress, str | None]:
    """The progress, and a warning if its file could not be used."""
    return _FILE.load()


def record_progress(finished: str | None = None) -> str | None:
    """Note that lessons have been offered, and that one is finished. Returns any warning."""
    more = [finished] if finished else []
    return _FILE.change(
        lambda now: {"offered": True, "finished": list(dict.fromkeys(now.finished + more))}
    )
