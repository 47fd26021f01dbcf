"""The `hard` level: `normal` proposes, and the planner plays its best ideas out to choose."""

from dataclasses import dataclass

from lnoe_gui.ai.last_night.choosing.reasons import reason_for
from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroScorer
from lnoe_gui.ai.last_night.normal import NormalPlayer
from lnoe_gui.ai.last_night.planning.building_plans import building_plans
from lnoe_gui.ai.last_night.planning.forecasts import hero_forecast, zombie_reason
from lnoe_gui.ai.last_night.planning.hero_plans import hero_plans
from lnoe_gui.ai.last_night.planning.horde_plans import next_step
from lnoe_gui.ai.last_night.planning.model import model_of
from lnoe_gui.ai.last_night.planning.plots import plot_of, threat_of
from lnoe_gui.ai.last_night.planning.position import fits
from lnoe_gui.ai.last_night.planning.race import race
from lnoe_gui.ai.last_night.planning.zombie_plans import zombie_plans
from lnoe_gui.ai.last_night.sketch.layout import SLAUGHTER
from lnoe_gui.ai.last_night.zombies.zombie_scorer import ZombieScorer
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Ask

_SHARES = {
    Ask.HERO_MOVE: 4,
    Ask.BUILDING: 3,
    Ask.DISCARD: 3,
    Ask.AMBUSH: 2,
    Ask.ZOMBIE_DASH: 1,
    Ask.SPAWN: 1,
}
"""The decisions that are raced, and the work that each heat gets."""


@dataclass(frozen=True)
class HardPlayer(NormalPlayer):
    work: int = 32
    """What every count of playouts is a multiple of. It is never timed, so games repeat."""

    def _pick(self, weighing: Weighing) -> Option:
        plain, turn = weighing.best(), weighing.turn
        if not _is_planned(weighing, plain):
            return plain
        model = model_of(turn.setup)
        if turn.decision.kind == Ask.HORDE:
            return next_step(model, turn, self.weights, self.work) or turn.decision.passing or plain
        side = turn.view.seats[turn.decision.seat].side
        if turn.decision.kind == Ask.BUILDING:
            plans = building_plans(model, weighing, side, plain)
        elif isinstance(weighing.scorer, HeroScorer):
            plans = hero_plans(model, weighing, weighing.scorer, plain)
        else:
            plans = zombie_plans(model, weighing, plain)
        if not plans:
            return plain
        return race(model, side, plans, self.work * _SHARES[Ask(turn.decision.kind)])

    def _reason(self, weighing: Weighing, option: Option) -> str:
        plain, reason = weighing.best(), reason_for(weighing, option)
        if not _is_planned(weighing, plain):
            return reason
        if weighing.turn.decision.kind == Ask.BUILDING:
            return reason if option == plain else "Played out, this building promises most."
        model = model_of(weighing.turn.setup)
        if isinstance(weighing.scorer, HeroScorer):
            plans = hero_plans(model, weighing, weighing.scorer, plain)
            return f"{reason} {hero_forecast(model, weighing.scorer, plans, option)}".strip()
        assert isinstance(weighing.scorer, ZombieScorer)
        return zombie_reason(weighing.scorer, option, plain) or reason


def _is_planned(weighing: Weighing, plain: Option) -> bool:
    """A card that `normal` would play first is played first."""
    t, scorer = weighing.s.t, weighing.scorer
    if scorer.is_extra(plain) or not t.world.round or not fits(t):
        return False
    kind = scorer.decision.kind
    if kind == Ask.HORDE:
        # A siege needs many steps to be right at once, which playouts that vary them all miss.
        # Where the Heroes hunt for face-down tokens, planning the horde wins no more games.
        return threat_of(t.setup.scenario) == SLAUGHTER and not plot_of(t.setup.scenario).faces
    return kind in _SHARES and not t.progress.in_legs
