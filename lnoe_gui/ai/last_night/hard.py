"""The `hard` level: it weighs as `normal` does, then looks ahead to settle where to move."""

from dataclasses import dataclass

from lnoe_gui.ai.last_night.choosing.hero_lookahead import Foresight
from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.choosing.zombie_lookahead import Net
from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroMind
from lnoe_gui.ai.last_night.knowledge.objectives import aim_of
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.ai.last_night.normal import NormalPlayer
from lnoe_gui.ai.last_night.zombies.zombie_scorer import ZombieMind
from lnoe_gui.ai.player import Turn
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
    net=2.0,
)
_SPARING = Weights(wear=0.36, eagerness=1.3, gun_fear=0.8, zombie_cards=1.5, bunching=0.15)
"""Where the Heroes win by kills, the Zombies keep their cards to deny them one."""


@dataclass(frozen=True)
class HardPlayer(NormalPlayer):
    weights: Weights = _RUTHLESS

    def _weights_for(self, turn: Turn) -> Weights:
        return _SPARING if aim_of(turn.setup.scenario.hero_goal).counts_dead else self.weights

    def _pick(self, weighing: Weighing) -> Option:
        mind, plain = weighing.mind, weighing.best()
        if mind.is_extra(plain) or not weighing.s.turns_left:
            return plain
        if isinstance(mind, ZombieMind) and mind.decision.kind == Ask.HORDE and self.weights.net:
            net = Net(mind.s, mind.horde, mind.decision)
            moves = mind.horde.moves(mind.decision, net.worth)
            return next(moves, mind.decision.passing or plain)
        is_laying = plain.kind == Do.LAY_PATH or weighing.s.t.progress.in_legs
        is_a_move = mind.decision.kind == Ask.HERO_MOVE and not is_laying
        if isinstance(mind, HeroMind) and is_a_move and self.weights.trust:
            return self._hero_move(weighing, mind)
        return plain

    def _hero_move(self, weighing: Weighing, mind: HeroMind) -> Option:
        """The best few zones have the chase from them played out for several rounds."""
        gains, weights = weighing.choices, mind.s.weights
        best_by_zone: dict[int, Option] = {}
        for option in sorted(gains, key=gains.__getitem__, reverse=True):
            best_by_zone.setdefault(option.path[-1] if option.path else mind.hero.zone, option)
        floor = max(gains.values()) - weights.doubt * max(mind.s.kill, mind.s.wound_cost(mind.hero))
        rivals = [pair for pair in best_by_zone.items() if gains[pair[1]] >= floor][
            : weights.rivals
        ]
        if len(rivals) == 1:
            return rivals[0][1]
        foresight = Foresight(weighing.turn, mind)

        def worth(zone: int, option: Option) -> float:
            overrated = foresight.loss(zone) - mind.scout.prospects.cornering(zone)
            gain = mind.exact_gain(option) if option.path else gains[option]
            return round(gain - weights.trust * overrated, 9)

        return max(rivals, key=lambda pair: worth(*pair))[1]
