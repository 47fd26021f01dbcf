"""From a save file back to a game, or to one clear message about why not."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from lnoe_gui.engine.controller import AnyGame, Chapter
from lnoe_gui.engine.decision import PASS
from lnoe_gui.errors import InputError
from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.reading import read_limited
from lnoe_gui.storage.faults import require_known
from lnoe_gui.storage.formats import SAVE_FORMAT, AnySummary, Format
from lnoe_gui.storage.match import AnyMatch, Match
from lnoe_gui.storage.save_parts import FORMAT, AnySave
from lnoe_gui.version import __version__

LIMIT_MB = 64
REWOUND = (
    "The last few choices in this save now play out differently, "
    "so the game goes on from just before them."
)
_LONGEST_DETAIL = 200
_MOST_PASSES = 32


class DamagedSaveError(InputError):
    """No version could read this file."""


class _Envelope(Struct):
    """What every version of the format starts with."""

    format: Any = None
    version: int = 0
    written_by: str = ""
    game: str = MAIN_GAME
    summary: Raw = Raw(b"null")

    @property
    def kind(self) -> Format[Any]:
        return SAVE_FORMAT.of(self.game)


def read_summary(path: Path) -> tuple[str, AnySummary]:
    """With its game's id. It skims the whole file, to notice one cut short, but builds no game."""
    data, envelope = _opened(path)
    with _blaming(path, envelope):
        if envelope.version < envelope.kind.version:
            return envelope.game, _decoded(data, envelope).summary
        return envelope.game, msgspec.json.decode(envelope.summary, type=envelope.kind.summary)


def read_match(path: Path) -> AnyMatch:
    data, envelope = _opened(path)
    with _blaming(path, envelope):
        save = _decoded(data, envelope)
        kind = envelope.kind
        kind.check(save)
        game = kind.resume(save.setup, save.latest.state)
        notice = ""
        if not _replays_alike(game, save, kind):
            game, notice = kind.resume(save.setup, save.latest.state), REWOUND
        chapters = [Chapter(msgspec.msgpack.encode(turn.state), turn.events) for turn in save.turns]
        history: list[Any] = list(save.events[: save.latest.events])
        game.restore_history(history, chapters)
    return Match(
        game,
        list(save.summary.players),
        notice=notice,
        sitters=save.summary.sitters,
        occasion=save.occasion,
        open_hands=save.open_hands,
        orders=save.orders,
    )


def _opened(path: Path) -> tuple[bytes, _Envelope]:
    data = read_limited(path, LIMIT_MB)
    if not data.strip(b"\0 \t\r\n"):
        raise DamagedSaveError(f"{path.name} is empty.")
    not_a_save = DamagedSaveError(f"{path.name} is not a saved game.")
    if FORMAT.encode() not in data:
        raise not_a_save
    with _blaming(path, _Envelope()):
        envelope = _skimmed(data)
    if envelope.format != FORMAT:
        raise not_a_save
    with _blaming(path, envelope):
        require_known("game", [envelope.game], GAMES)
    if envelope.version > envelope.kind.version:
        raise _too_new(path)
    if envelope.version < 1:
        raise DamagedSaveError(f"{path.name} is damaged: it has no format version.")
    return data, envelope


def _skimmed(data: bytes) -> _Envelope:
    try:
        return msgspec.json.decode(data, type=_Envelope)
    except msgspec.DecodeError as error:
        if found := re.search(r"\(byte (\d+)\)$", str(error)):
            line = data.count(b"\n", 0, int(found[1])) + 1
            raise InputError(f"it is not valid JSON at line {line}") from error
        raise


def _decoded(data: bytes, envelope: _Envelope) -> AnySave:
    if upgrades := envelope.kind.upgrades[envelope.version - 1 :]:
        plain = msgspec.json.decode(data)
        for upgrade in upgrades:
            upgrade(plain)
        data = msgspec.json.encode(plain)
    return msgspec.json.decode(data, type=envelope.kind.save)


def _replays_alike(game: AnyGame, save: AnySave, kind: Format[Any]) -> bool:
    """Give the saved answers again, for as long as each does what it did before.

    The release that wrote them may have asked less. What it did not ask is passed.
    """

    def pass_until(is_reached: Callable[[], bool]) -> bool:
        for _ in range(_MOST_PASSES):
            if is_reached():
                return True
            if game.decision is None or game.decision.passing is None:
                break
            game.answer(PASS, automatic=True)
        return False

    def offers(option: str) -> bool:
        return game.decision is not None and any(o.id == option for o in game.decision.options)

    def has_caused(seen: int, digest: str) -> bool:
        return kind.digest(game.events[seen:]) == digest

    if not pass_until(partial(has_caused, 0, save.digest)):
        return False
    for answer in save.answers:
        seen = len(game.events)
        if not pass_until(partial(offers, answer.option)):
            return False
        game.answer(answer.option, automatic=True)
        if not pass_until(partial(has_caused, seen, answer.digest)):
            return False
    return True


@contextmanager
def _blaming(path: Path, envelope: _Envelope) -> Iterator[None]:
    """Whatever the file's content makes go wrong becomes one message."""
    try:
        yield
    except Exception as error:
        # A later release may add fields, cards and events without a new format version.
        if _release(envelope.written_by) > _release(__version__):
            raise _too_new(path) from error
        raise DamagedSaveError(f"{path.name} is damaged: {_detail(error)}.") from error


def _detail(error: Exception) -> str:
    if isinstance(error, InputError | msgspec.ValidationError):
        told = "".join(filter(str.isprintable, str(error)[:_LONGEST_DETAIL])).rstrip(".")
        return told.replace("`", "'").replace("$.", "").replace(" - at", " at")
    if isinstance(error, msgspec.DecodeError | UnicodeDecodeError | RecursionError):
        return "it is cut short" if "truncated" in str(error) else "its text is garbled"
    return "it holds a position that the rules cannot reach"


def _too_new(path: Path) -> InputError:
    return InputError(
        f"{path.name} was saved by a newer version of the game. Update the game to load it."
    )


def _release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,6}", version)[:3]]
