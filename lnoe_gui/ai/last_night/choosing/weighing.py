"""One decision, with a gain for every option."""

from collections.abc import Callable
from functools import cached_property

from lnoe_gui.ai.last_night.choosing.scorer import Scorer
from lnoe_gui.ai.last_night.choosing.unknown_options import UnknownOptions
from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroScorer
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.ai.last_night.turn import Turn
from lnoe_gui.ai.last_night.zombies.zombie_scorer import ZombieScorer
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.state import HEROES

_PLACES = 9
"""Gains are rounded, since Python versions add up floats slightly differently."""

Gains = dict[Option, float]


def scorer_for(s: Situation, turn: Turn) -> Scorer:
    is_heroes = turn.view.seats[turn.decision.seat].side == HEROES
    return HeroScorer(s, turn.decision) if is_heroes else ZombieScorer(s, turn.decision)


class Weighing:
    def __init__(self, turn: Turn, weights: Weights) -> None:
        self.turn = turn
        self.s = Situation(turn.fork(0).table, weights)
        self.scorer = scorer_for(self.s, turn)
        self.tried: set[Option] = set()
        """The options that the scorer did not understand, and so were tried on forks."""

    @cached_property
    def extras(self) -> Gains:
        """Of the options after which the decision's own choice can still be made."""
        return self._gains(list(filter(self.scorer.is_extra, self.turn.decision.options)))

    @cached_property
    def choices(self) -> Gains:
        """Of the rest. Passing comes first, so that it wins a tie."""
        decision = self.turn.decision
        options = [option for option in decision.options if not self.scorer.is_extra(option)]
        return self._gains(sorted(options, key=lambda option: option != decision.passing))

    def best(self, judge: Callable[[Option, float], float] = lambda _, gain: gain) -> Option:
        """An extra that gains anything goes first. `judge` may see a gain differently."""
        extras = {option: judge(option, gain) for option, gain in self.extras.items()}
        if extras and (max(extras.values()) > 0 or len(extras) == len(self.turn.decision.options)):
            return max(extras, key=extras.__getitem__)
        return max(self.choices, key=lambda option: judge(option, self.choices[option]))

    def _gains(self, options: list[Option]) -> Gains:
        gains = [self.scorer.gain(option) for option in options]
        if None in gains:
            lookahead = UnknownOptions(self.turn, self.s, gains.count(None))
            for index, option in enumerate(options):
                if gains[index] is None:
                    self.tried.add(option)
                    gains[index] = lookahead.gain(option)
        return {o: round(gain or 0.0, _PLACES) for o, gain in zip(options, gains, strict=True)}
