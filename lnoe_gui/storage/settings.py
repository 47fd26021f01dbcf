"""The player's settings. A bad file or a full disk gives a warning, and play goes on."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from lnoe_gui.errors import InputError, reason
from lnoe_gui.reading import read_text
from lnoe_gui.storage.files import keep_aside, write_atomically
from lnoe_gui.storage.home import home_dir

VERSION = 1
SMALLEST_WINDOW = (1024, 540)
LONGEST_SIDE = 8192

Pixels = Annotated[int, Meta(ge=1, le=LONGEST_SIDE)]
Volume = Annotated[float, Meta(ge=0, le=1)]


class Settings(Struct):
    window: tuple[Pixels, Pixels] | None = None
    maximised: bool = False
    fullscreen: bool = False
    text_size: Annotated[float, Meta(ge=1, le=1.3)] = 1.0
    speed: Annotated[float, Meta(ge=0, le=4)] = 1.0
    """Of animation; 0 is instant."""
    reduced_motion: bool = False
    whole_board: bool = False
    """Whether the camera keeps all of the board in view, rather than follow the action."""
    effects_volume: Volume = 0.8
    music_volume: Volume = 0.6
    ambience_volume: Volume = 0.6
    ask: dict[str, Literal["always", "never"]] = field(default_factory=dict)
    """By card id, whether to stop for a chance to play it."""
    coach: bool = True
    coached: list[str] = field(default_factory=list)
    """The ids of the tips that the coach has given."""
    set_up: dict[str, Any] = field(default_factory=dict)
    """By game, the choices that its set-up screen last started with. `last_setup` reads them."""


def settings_path() -> Path:
    return home_dir() / "settings.json"


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and a warning if any had to go back to its default."""
    path = settings_path()
    try:
        stored = _read(path)
    except InputError as error:
        return Settings(), f"{error} The default settings are in use.{_put_away(path)}"
    settings, refused = _understood(stored)
    if not refused:
        return settings, None
    return settings, f"{path.name} has a bad value for {', '.join(refused)}, which is ignored."


def save_settings(settings: Settings, before: Settings | None = None) -> str | None:
    """Write what has changed since `before`, or else everything. Returns a warning on failure.

    The rest of the file stays as another window, or a later version, left it.
    """
    path = settings_path()
    try:
        try:
            stored = _read(path)
        except InputError:
            keep_aside(path)
            stored = {}
        values = _values(settings)
        if before:
            old, theirs = _values(before), _values(_understood(values | stored)[0])
            values = {key: _merged(old[key], values[key], theirs[key]) for key in values}
        text = json.dumps({"version": VERSION, **stored, **values}, indent=2)
        write_atomically(path, f"{text}\n".encode())
    except OSError as error:
        return f"The settings could not be saved in {path.parent}: {reason(error)}."
    return None


def _values(settings: Settings) -> dict[str, Any]:
    # Sliders add up steps, and 1.3000000000000003 would be refused on loading.
    return {
        key: round(value, 6) if isinstance(value, float) else value
        for key, value in msgspec.structs.asdict(settings).items()
    }


def _merged(old: Any, new: Any, theirs: Any) -> Any:
    """`theirs`, with the change from `old` to `new` made to it."""
    if new == old:
        return theirs
    if isinstance(new, dict):
        # An entry is taken whole, as the choices of one set-up only fit each other.
        kept = {key: value for key, value in theirs.items() if key in new or key not in old}
        return kept | {key: value for key, value in new.items() if value != old.get(key)}
    if isinstance(new, list) and new[: len(old)] == old:
        return list(dict.fromkeys(theirs + new[len(old) :]))
    return new


def _read(path: Path) -> dict[str, Any]:
    with suppress(OSError):
        if not path.exists():
            return {}
    # People edit this file. The standard parser names the line, and takes NaN.
    try:
        stored = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path.name} is not valid JSON at line {error.lineno}.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path.name} is damaged.") from error
    if not isinstance(stored, dict):
        raise InputError(f"{path.name} does not hold settings.")
    return stored


def _put_away(path: Path) -> str:
    try:
        return f" The old file is kept as {keep_aside(path).name}."
    except OSError:
        return ""


def _understood(stored: dict[str, Any]) -> tuple[Settings, list[str]]:
    """Each value is read alone, so that a bad one costs no other."""
    settings, refused = Settings(), []
    entries = [(key, stored[key]) for key in Settings.__struct_fields__ if key in stored]
    if isinstance(stored.get("ask"), dict):
        entries.remove(("ask", stored["ask"]))
        for card, choice in stored["ask"].items():
            entries.append(("ask", {card: str(choice).strip().lower()}))
    for key, value in entries:
        try:
            alone = msgspec.convert({key: value}, Settings, strict=False)
        except (msgspec.ValidationError, UnicodeError):
            refused.append(f"'{key}'")
            continue
        setattr(settings, key, settings.ask | alone.ask if key == "ask" else getattr(alone, key))
    if settings.window:
        width, height = map(max, settings.window, SMALLEST_WINDOW)
        settings.window = (width, height)
    return settings, list(dict.fromkeys(refused))
