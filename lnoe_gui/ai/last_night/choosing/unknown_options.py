"""Judging an option that no card value covers, by trying it on forks."""

from functools import cached_property

from lnoe_gui.ai.last_night.estimates.kit import Kit, cards_of
from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.knowledge.objectives import aim_of, progress_of
from lnoe_gui.ai.last_night.turn import Turn
from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, World

_FORKS = 48
"""Shared among the options of one decision. Work is counted, never timed, so games repeat."""
_MOST_SAMPLES = 12
_MOST_ANSWERS = 20
_PRESSING = 0.35
_IN_PLAY = 0.7
_ZOMBIE_ON_BOARD = 0.1
_NOISE = 0.01


class UnknownOptions:
    def __init__(self, turn: Turn, s: Situation, options_to_try: int) -> None:
        self._turn, self._s, self._kit = turn, s, Kit(s)
        self._samples = max(1, min(_MOST_SAMPLES, _FORKS // (options_to_try + 1)))
        self._sign = 1 if turn.view.seats[turn.decision.seat].side == HEROES else -1

    def gain(self, option: Option) -> float:
        """Over doing nothing. Every option is tried on the same deals and dice."""
        # Trust in `pressing` is only for cards, which run out; an ability might repeat for ever.
        trust = _PRESSING if option.pressing and option.kind == Do.PLAY else 0.0
        return self._mean_worth(option) - self._baseline + trust - _NOISE

    @cached_property
    def _baseline(self) -> float:
        return self._mean_worth(_plain_answer(self._turn.decision))

    def _mean_worth(self, option: Option) -> float:
        total = sum(self._worth(self._played(option, seed)) for seed in range(self._samples))
        return self._sign * total / self._samples

    def _played(self, option: Option, seed: int) -> Game:
        """A fork after the option, and plain answers to the end of the turn step."""
        fork, step = self._turn.fork(seed), _step_of(self._turn.view)
        fork.answer(option.id)
        for _ in range(_MOST_ANSWERS):
            if fork.decision is None or _step_of(fork.table.world) != step:
                break
            fork.answer(_plain_answer(fork.decision).id)
        return fork

    def _worth(self, fork: Game) -> float:
        """To the Heroes, at the prices of the present situation."""
        if fork.winner:
            return self._s.game * (10 if fork.winner == HEROES else -10)
        s, t = self._s, fork.table
        world, scenario = t.world, t.setup.scenario
        worth = s.kill * world.killed.get(ZOMBIES, 0) - _ZOMBIE_ON_BOARD * len(t.zombies)
        for sign, goal in ((1, scenario.hero_goal), (-1, scenario.zombie_goal)):
            if not aim_of(goal).counts_dead:
                worth += sign * s.game * progress_of(t, goal) / goal.count
        for hero in world.figures.values():
            if hero.side == HEROES:
                worth += self._kit.worth(hero, cards_of(hero)) - s.hurt(hero, hero.health_left)
        for seat in world.seats:
            if seat.side == HEROES:
                worth += sum(map(self._kit.in_hand, seat.hand))
            else:
                worth -= sum(s.value_of(card).worth for card in seat.hand) / 2
        for effect in world.effects:
            if effect.remains:
                worth += _IN_PLAY if s.t.rules[effect.card].side == HEROES else -_IN_PLAY
        return worth


def _plain_answer(decision: Decision) -> Option:
    return decision.passing or decision.options[0]


def _step_of(world: World) -> tuple[int, str, int | None]:
    return world.round, world.step, world.active
