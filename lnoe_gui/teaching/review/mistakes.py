"""Finds the few choices that were clearly worse than the planner's.

Every choice that `normal` would not have made is tried out a little, and the worst of them some
more. The last few are set against `hard` on fresh deals, so that bad luck in the trials that
singled a choice out cannot condemn it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from lnoe_gui.teaching.review.judge import Choice, Judge, Line

_KEPT = (16, 6)
"""After each of the first two heats."""
_LEAST_LOSS = 0.04
"""Below this, the model's own errors could be the cause."""
_MARGIN = 2.5
"""In standard errors."""

Tell = Callable[[float], object]
"""It is told the share of some work that is done."""


class Mistake(NamedTuple):
    choice: Choice
    better: Line
    reason: str
    change: float
    """Of the chance, against the better choice."""
    margin: float


@dataclass
class _Suspect:
    choice: Choice
    better: Line
    losses: list[float] = field(default_factory=list)

    @property
    def loss(self) -> float:
        return fmean(self.losses) if self.losses else 0.0

    @property
    def error(self) -> float:
        return stdev(self.losses) / sqrt(len(self.losses)) if len(self.losses) > 1 else 0.0


def find_mistakes(judge: Judge[Any], choices: Sequence[Choice], tell: Tell) -> Iterator[Mistake]:
    first, second, last = judge.samples
    suspects = []
    for index, choice in enumerate(choices):
        better, _ = judge.advice(choice.moment.game, choice.line, "normal")
        suspects.append(_Suspect(choice, better))
        _try_out(judge, suspects[-1], range(first), tell, 0.35 * index / len(choices))
    suspects = _worst(suspects, _KEPT[0], 0)
    for index, suspect in enumerate(suspects):
        samples = range(first, first + second)
        _try_out(judge, suspect, samples, tell, 0.35 + 0.2 * index / len(suspects))
    suspects = _worst(suspects, _KEPT[1], _LEAST_LOSS / 2)
    for index, choice in enumerate(suspect.choice for suspect in suspects):
        better, reason = judge.advice(choice.moment.game, choice.line, "hard")
        afresh, done = _Suspect(choice, better), 0.55 + 0.45 * index / len(suspects)
        _try_out(judge, afresh, range(first + second, first + second + last), tell, done)
        if _LEAST_LOSS / 2 < afresh.loss < _LEAST_LOSS + _MARGIN * afresh.error:
            _try_out(judge, afresh, range(2 * last, 3 * last), tell, done)
        loss, margin = afresh.loss, _MARGIN * afresh.error
        if len(afresh.losses) >= last and loss > max(margin, _LEAST_LOSS):
            change = -loss if judge.wants_it(choice.moment.game.decision.seat) else loss
            yield Mistake(choice, better, reason, change, margin)


def _try_out(judge: Judge[Any], suspect: _Suspect, samples: range, tell: Tell, done: float) -> None:
    game, line = suspect.choice.moment.game, suspect.choice.line
    sign = 1 if judge.wants_it(game.decision.seat) else -1
    tell(done)
    for sample in samples if set(line) != set(suspect.better) else ():
        played, better = (judge.try_out(game, each, sample) for each in (line, suspect.better))
        if played is not None and better is not None:
            suspect.losses.append(sign * (better - played))
        tell(done)


def _worst(suspects: list[_Suspect], count: int, least: float) -> list[_Suspect]:
    """By what each may yet turn out to have lost."""
    losing = [suspect for suspect in suspects if suspect.loss + suspect.error > least]
    return sorted(losing, key=lambda suspect: -suspect.loss - suspect.error)[:count]
