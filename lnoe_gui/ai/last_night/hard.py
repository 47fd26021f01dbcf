"""The `hard` level: `normal` proposes, and the planner plays its best ideas out to choose."""

from dataclasses import dataclass

from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroScorer
from lnoe_gui.ai.last_night.normal import NormalPlayer
from lnoe_gui.ai.last_night.planning.hero_plans import race_moves
from lnoe_gui.ai.last_night.planning.horde_plans import plan_horde
from lnoe_gui.ai.last_night.planning.model import model_of
from lnoe_gui.ai.last_night.planning.position import fits
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Ask, Do


@dataclass(frozen=True)
class HardPlayer(NormalPlayer):
    def _pick(self, weighing: Weighing) -> Option:
        scorer, plain, turn = weighing.scorer, weighing.best(), weighing.turn
        if scorer.is_extra(plain) or not fits(weighing.s.t):
            return plain
        if turn.decision.kind == Ask.HORDE:
            ends = plan_horde(model_of(turn.setup), turn, self.weights).ends
            moves = (o for o in turn.decision.options if o.kind == Do.MOVE)
            planned = (move for move in moves if ends.get(move.figure or 0) == move.path[-1])
            return next(planned, turn.decision.passing or plain)
        is_a_move = turn.decision.kind == Ask.HERO_MOVE and not weighing.s.t.progress.in_legs
        if isinstance(scorer, HeroScorer) and is_a_move:
            race = race_moves(model_of(turn.setup), weighing, scorer, plain)
            return race.winner if race else plain
        return plain
