"""The win chance over a finished game, and the few choices and rolls that turned it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from lnoe_gui.engine.controller import Chapter
from lnoe_gui.errors import InputError
from lnoe_gui.games import GAMES
from lnoe_gui.storage.match import PERSON, AnyMatch
from lnoe_gui.teaching.review.judge import JUDGE, Choice, Judge, Line
from lnoe_gui.teaching.review.mistakes import Mistake, Tell, find_mistakes
from lnoe_gui.teaching.review.retrace import Moment, opening_of, retrace
from lnoe_gui.words import listed, sentence

_MOST_POINTS, _MOST_LUCK = 7, 3
_LEAST_LUCK = 0.1
_CURVE_SHARE = 0.3
"""Of the work."""


class Point(NamedTuple):
    moment: Moment
    chance: float


@dataclass(frozen=True)
class TurningPoint:
    kind: Literal["mistake", "luck"]
    round: int
    shown: int
    """How many events came before it."""
    start: Chapter
    """Where to play on from."""
    change: float
    """Of the chance."""
    what: str
    events: Sequence[Any] = ()
    """Of a stroke of luck."""
    by: str = ""
    """The rest is for a mistake."""
    better: str = ""
    reason: str = ""
    margin: float = 0.0
    lines: tuple[Line, Line] = ((), ())
    """What was played, and what was better."""
    gainer: str = ""
    """Whom a stroke of luck helped."""

    def heading(self, unit: str) -> str:
        """`unit` is what the game calls a round."""
        size = f"{abs(self.change):.0%}"
        cost = f"a mistake cost {self.by} {size} (±{max(1, self.margin * 100):.0f})"
        luck = f"luck gave {self.gainer} {size}"
        return f"{unit.title()} {self.round}: {cost if self.by else luck}"

    @property
    def words(self) -> str:
        advice = f"\nBetter: {self.better}. {self.reason}" if self.better else ""
        return f"Played: {self.what}.{advice}" if self.by else self.what


@dataclass(frozen=True)
class Review:
    stake: str
    win_chance: list[float]
    """At the start of each round."""
    curve: list[tuple[int, float]]
    """By the number of events, from the first round to the end."""
    turning_points: list[TurningPoint]
    luck: float
    """What the dice and the cards added to the chance."""
    gainer: str
    """Whom that helped."""
    judged: int
    """How many choices were."""

    @property
    def summary(self) -> str:
        costs: dict[str, float] = {}
        for point in self.turning_points:
            costs[point.by] = costs.get(point.by, 0) + abs(point.change)
        mistakes = listed(f"{by} {cost:.0%}" for by, cost in costs.items() if by)
        choices = f"Clear mistakes cost {mistakes}." if mistakes else "No choice was clearly wrong."
        if not self.judged:
            choices = "There was no choice that today's rules could judge."
        luck = f"Luck and small slips moved it {abs(self.luck):.0%} in favour of {self.gainer}."
        return f"{sentence(self.stake)} began at {self.win_chance[0]:.0%}. {luck} {choices}"


def require_finished(match: AnyMatch) -> None:
    if match.game.decision is not None:
        raise InputError("Only a finished game can be reviewed, as a review tells its secrets.")


def review(match: AnyMatch, tell: Tell = lambda share: None) -> Review:
    """It judges the people's choices, or everybody's if no person played."""
    require_finished(match)
    game, seats = match.game, range(len(match.players))
    people = [seat for seat in seats if match.players[seat] == PERSON]
    judge = JUDGE.of(game.game_id)(game, people or seats)
    ends = [*(chapter.events for chapter in game.chapters[1:]), len(game.events)]
    points: list[Point] = []
    rounds: dict[int, float] = {}
    choices, stage = list[Choice](), None
    for chapter, end in zip(game.chapters, ends, strict=False):
        answers = retrace(game, chapter, end)
        choices += judge.choices(answers)
        for moment in [answer.moment for answer in answers] or [opening_of(game, chapter)]:
            tell(_CURVE_SHARE * moment.shown / len(game.events))
            number, now = judge.round_of(moment.game), judge.stage_of(moment.game)
            is_new = number not in rounds
            if not (number and moment.game.decision and (is_new or now not in (None, stage))):
                continue
            stage, chance = now or stage, judge.chance(moment.game, careful=is_new)
            if chance is not None:
                points.append(Point(moment, chance))
            if points:
                rounds.setdefault(number, points[-1].chance)
    if not points:
        raise InputError(
            f"The planner cannot follow this game of {GAMES[game.game_id].title}, "
            "so it cannot be reviewed."
        )
    points.append(Point(Moment(game, ends[-1], Chapter(b"", ends[-1])), judge.chance(game) or 0.0))
    found = find_mistakes(
        judge, choices, lambda done: tell(_CURVE_SHARE + done * (1 - _CURVE_SHARE))
    )
    mistakes = [_explained(judge, mistake) for mistake in found]
    luck = sorted(_luck(judge, points, mistakes), key=lambda point: -abs(point.change))
    strokes = [point for point in luck if abs(point.change) >= _LEAST_LUCK and point.what]
    told = [*mistakes, *strokes[: min(_MOST_LUCK, _MOST_POINTS - len(mistakes))]]
    all_luck = sum(point.change for point in luck)
    return Review(
        judge.stake,
        list(rounds.values()),
        [(point.moment.shown, point.chance) for point in points],
        sorted(told, key=lambda point: (point.shown, point.kind == "luck")),
        all_luck,
        judge.gainers[all_luck > 0],
        len(choices),
    )


def _explained(judge: Judge[Any], mistake: Mistake) -> TurningPoint:
    (game, shown, start), played = mistake.choice
    return TurningPoint(
        "mistake",
        judge.round_of(game),
        shown,
        start,
        mistake.change,
        judge.told(game, played, mistake.better),
        (),
        judge.name_of(game.decision.seat),
        judge.told(game, mistake.better, played),
        mistake.reason,
        mistake.margin,
        (played, mistake.better),
    )


def _luck(
    judge: Judge[Any], points: Sequence[Point], mistakes: Sequence[TurningPoint]
) -> Iterator[TurningPoint]:
    """Each stretch with a roll or a draw in it, by how far that moved the chance."""
    for (moment, before), (later, after) in pairwise(points):
        events = judge.game.events[moment.start.events : later.start.events]
        if any(event.undo_barrier for event in events):
            chosen = sum(m.change for m in mistakes if moment.shown <= m.shown < later.shown)
            number, what = judge.round_of(moment.game), judge.happenings(events)
            change = after - before - chosen
            shown, start, gainer = moment.shown, moment.start, judge.gainers[change > 0]
            yield TurningPoint("luck", number, shown, start, change, what, events, gainer=gainer)
