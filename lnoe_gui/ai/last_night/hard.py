"""The `hard` level: it weighs as `normal` does, then looks ahead to settle where to move."""

from dataclasses import dataclass

from lnoe_gui.ai.last_night.choosing.hero_lookahead import HeroLookahead
from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.choosing.zombie_lookahead import ZombieLookahead
from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroScorer
from lnoe_gui.ai.last_night.knowledge.objectives import aim_of
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.ai.last_night.normal import NormalPlayer
from lnoe_gui.ai.last_night.turn import Turn
from lnoe_gui.ai.last_night.zombies.zombie_scorer import ZombieScorer
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Ask, Do

_RUTHLESS = Weights(
    # The Heroes arm themselves better, and will not die for a wall that can be won back.
    prudence=4.2,
    self_defence=2.9,
    events=3.2,
    wear=0.36,
    lurking=0.4,
    idle_kill=1.8,
    siege=2.8,
    # The Zombies go for the nearest Hero, however well armed, and turn their hand over.
    bite=4.0,
    focus=0.6,
    eagerness=2.0,
    other_prey=0.08,
    interception=0.45,
    bunching=0.15,
    fresh_card=0.7,
    lookahead=2.0,
)
_SPARING = Weights(wear=0.36, eagerness=1.3, gun_fear=0.8, zombie_cards=1.5, bunching=0.15)
"""Where the Heroes win by kills, the Zombies keep their cards to deny them one."""


@dataclass(frozen=True)
class HardPlayer(NormalPlayer):
    weights: Weights = _RUTHLESS

    def _weights_for(self, turn: Turn) -> Weights:
        return _SPARING if aim_of(turn.setup.scenario.hero_goal).counts_dead else self.weights

    def _pick(self, weighing: Weighing) -> Option:
        scorer, plain = weighing.scorer, weighing.best()
        if scorer.is_extra(plain) or not weighing.s.turns_left:
            return plain
        if (
            isinstance(scorer, ZombieScorer)
            and scorer.decision.kind == Ask.HORDE
            and self.weights.lookahead
        ):
            lookahead = ZombieLookahead(scorer.s, scorer.horde, scorer.decision)
            moves = scorer.horde.moves(scorer.decision, lookahead.worth)
            return next(moves, scorer.decision.passing or plain)
        is_laying = plain.kind == Do.LAY_PATH or weighing.s.t.progress.in_legs
        is_a_move = scorer.decision.kind == Ask.HERO_MOVE and not is_laying
        if isinstance(scorer, HeroScorer) and is_a_move and self.weights.trust:
            return self._hero_move(weighing, scorer)
        return plain

    def _hero_move(self, weighing: Weighing, scorer: HeroScorer) -> Option:
        """The best few zones have the chase from them played out for several rounds."""
        gains, weights = weighing.choices, scorer.s.weights
        best_by_zone: dict[int, Option] = {}
        for option in sorted(gains, key=gains.__getitem__, reverse=True):
            best_by_zone.setdefault(option.path[-1] if option.path else scorer.hero.zone, option)
        floor = max(gains.values()) - weights.doubt * max(
            scorer.s.kill, scorer.s.wound_cost(scorer.hero)
        )
        rivals = [pair for pair in best_by_zone.items() if gains[pair[1]] >= floor][
            : weights.rivals
        ]
        if len(rivals) == 1:
            return rivals[0][1]
        lookahead = HeroLookahead(weighing.turn, scorer)

        def worth(zone: int, option: Option) -> float:
            overrated = lookahead.loss(zone) - scorer.scout.prospects.cornering(zone)
            gain = scorer.exact_gain(option) if option.path else gains[option]
            return round(gain - weights.trust * overrated, 9)

        return max(rivals, key=lambda pair: worth(*pair))[1]
