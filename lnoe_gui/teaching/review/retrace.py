"""Finds again the answers that a game was given. A save keeps only its turns and its events."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from lnoe_gui.engine.controller import AnyGame, Bookmark, Chapter
from lnoe_gui.engine.decision import PASS, Option
from lnoe_gui.engine.event import BaseEvent
from lnoe_gui.storage.formats import SAVE_FORMAT

_MOST_TRIES = 1500
"""For one turn. It takes more only if a rule has changed since the game was played."""
_TELLING_EVENTS = 4


class Moment(NamedTuple):
    game: Any
    """A copy that waits at the decision."""
    shown: int
    """How many events came before the decision."""
    start: Chapter
    """The last checkpoint before it."""


class Answered(NamedTuple):
    moment: Moment
    option: Option


def opening_of(game: AnyGame, chapter: Chapter) -> Moment:
    return _reached(game, chapter, ())


def retrace(game: AnyGame, chapter: Chapter, end: int) -> list[Answered]:
    """The answers that lead from a turn's start to an event. None, if today's rules cannot."""
    digest = SAVE_FORMAT.of(game.game_id).digest
    moment, path = opening_of(game, chapter), list[Answered]()
    untried = [_likeliest_first(moment, game.events)]
    for _ in range(_MOST_TRIES):
        if moment.shown >= end:
            return path
        option = next(untried[-1], None)
        if option is None:
            if not path:
                break
            untried.pop()
            moment = path.pop().moment
            continue
        after = _reached(game, moment.start, (*moment.game.bookmark.answers, option.id))
        # What follows the end may differ: the game may have been played on with fresh dice.
        real = game.events[moment.shown : min(end, after.shown)]
        caused = after.game.events[moment.shown - moment.start.events :][: len(real)]
        is_alike = caused == real or digest(caused) == digest(real)
        if is_alike and not _goes_round(path, after):
            path.append(Answered(moment, option))
            moment = after
            untried.append(_likeliest_first(moment, game.events))
    return []


def _goes_round(path: list[Answered], after: Moment) -> bool:
    """Whether the same thing is being asked again, with nothing having happened."""

    def question(moment: Moment) -> object:
        return moment.game.decision and replace(moment.game.decision, explain=None)

    return any(m.shown == after.shown and question(m) == question(after) for m, _ in path)


def _reached(game: AnyGame, start: Chapter, answers: tuple[str, ...]) -> Moment:
    twin = game.rebuilt(Bookmark(start.checkpoint, answers), recording=True)
    latest = Chapter(twin.bookmark.checkpoint, start.events + twin.marks[0])
    return Moment(twin, start.events + len(twin.events), latest)


def _likeliest_first(moment: Moment, events: Sequence[BaseEvent]) -> Iterator[Option]:
    """By how much of what an option points at is named by the next few events."""
    named: set[object] = set()
    for event in events[moment.shown : moment.shown + _TELLING_EVENTS]:
        with suppress(TypeError):
            named.update(astuple(event))

    def likeness(option: Option) -> float:
        parts = option.figure, option.card, option.target, option.zone, option.pick, option.path
        return sum(part in named if part else 0 for part in parts) + (option.kind == PASS) / 2

    options = moment.game.decision.options if moment.game.decision else ()
    return iter(sorted(options, key=likeness, reverse=True))
