"""The `normal` level: it weighs every option, and takes the one that gains most."""

from dataclasses import dataclass, field

from lnoe_gui.ai.last_night.choosing.reasons import reason_for
from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.ai.last_night.turn import Turn
from lnoe_gui.ai.player import ONLY_OPTION, Advice
from lnoe_gui.engine.decision import PASS, Option


@dataclass(frozen=True)
class NormalPlayer:
    weights: Weights = field(default_factory=Weights)

    def choose(self, turn: Turn) -> str:
        options = turn.decision.options
        if len(options) == 1:
            return options[0].id
        if turn.decision.brief and not any(option.pressing for option in options):
            return PASS
        return self._pick(Weighing(turn, self.weights)).id

    def advise(self, turn: Turn) -> Advice:
        if len(turn.decision.options) == 1:
            return Advice(turn.decision.options[0].id, ONLY_OPTION)
        weighing = Weighing(turn, self.weights)
        option = self._pick(weighing)
        return Advice(option.id, self._reason(weighing, option))

    def _pick(self, weighing: Weighing) -> Option:
        return weighing.best()

    def _reason(self, weighing: Weighing, option: Option) -> str:
        return reason_for(weighing, option)
