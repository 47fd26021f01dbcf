"""The `easy` level: it weighs as `normal` does, but sees less far and misses chances."""

from dataclasses import dataclass

from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.ai.last_night.normal import NormalPlayer
from lnoe_gui.ai.last_night.random_player import dice_for
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import HEROES

_BLUR = 1.0
"""The most by which a Hero misjudges a zone, in kills."""
_MISSED = 0.5
"""The chance of overlooking a card that was worth playing."""
_GRAIN = 1000
_SHORT_SIGHT = Weights(
    lurking=0.0,
    crowding=0.0,
    cornering=0.0,
    interception=0.0,
    vigilance=0.0,
    bearers=0.0,
    company=0.0,
    doors=0.0,
    bunching=0.0,
)


@dataclass(frozen=True)
class EasyPlayer(NormalPlayer):
    """It never plays a card that gains nothing, and never overlooks one that saves a Hero."""

    weights: Weights = _SHORT_SIGHT

    def _pick(self, weighing: Weighing) -> Option:
        s, dice = weighing.s, dice_for(weighing.turn)
        is_heroes = s.t.world.seats[weighing.turn.decision.seat].side == HEROES
        is_dozing = dice.below(_GRAIN) < _MISSED * _GRAIN

        def judge(option: Option, gain: float) -> float:
            if option.kind == Do.PLAY and is_dozing and not (is_heroes and gain > s.death / 2):
                return min(gain, 0.0)
            if option.kind == Do.MOVE and is_heroes:
                return gain + _BLUR * s.kill * (2 * dice.below(_GRAIN) / _GRAIN - 1)
            return gain

        return weighing.best(judge)
