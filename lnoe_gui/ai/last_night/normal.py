"""The `normal` level: it weighs every option, and takes the one that gains most."""

from dataclasses import dataclass, field

from lnoe_gui.ai.last_night.hero_mind import HeroMind
from lnoe_gui.ai.last_night.lookahead import Lookahead
from lnoe_gui.ai.last_night.mind import Mind
from lnoe_gui.ai.last_night.situation import Situation
from lnoe_gui.ai.last_night.weights import Weights
from lnoe_gui.ai.last_night.zombie_mind import ZombieMind
from lnoe_gui.ai.player import Turn
from lnoe_gui.last_night.state import HEROES
from lnoe_gui.table.decision import Option

_PLACES = 9
"""Gains are rounded, since Python versions add up floats slightly differently."""


@dataclass(frozen=True)
class NormalPlayer:
    weights: Weights = field(default_factory=Weights)

    def choose(self, turn: Turn) -> str:
        decision = turn.decision
        if len(decision.options) == 1:
            return decision.options[0].id
        s = Situation(turn.fork(0).table, self.weights)
        is_heroes = turn.view.seats[decision.seat].side == HEROES
        mind = HeroMind(s, decision) if is_heroes else ZombieMind(s, decision)
        extras = [option for option in decision.options if mind.is_extra(option)]
        # Passing comes first here, so that it wins a tie.
        others = [option for option in decision.options if not mind.is_extra(option)]
        others.sort(key=lambda option: option != decision.passing)
        if extras:
            gain, option = _best(turn, mind, extras)
            if gain > 0 or not others:
                return option.id
        return _best(turn, mind, others)[1].id


def _best(turn: Turn, mind: Mind, options: list[Option]) -> tuple[float, Option]:
    gains = [mind.gain(option) for option in options]
    lookahead = Lookahead(turn, mind.s, gains.count(None))
    weighed = (
        (round(lookahead.gain(option) if gain is None else gain, _PLACES), option)
        for gain, option in zip(gains, options, strict=True)
    )
    return max(weighed, key=lambda pair: pair[0])
