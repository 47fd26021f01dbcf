"""Looking ahead for a Hero: several rounds of the chase, played out quickly on many deals."""

from collections.abc import Iterator
from typing import NamedTuple

from lnoe_gui.ai.last_night.estimates.chase import closed_in, step_towards
from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroScorer
from lnoe_gui.ai.last_night.knowledge.card_values import Role, values_in
from lnoe_gui.ai.last_night.turn import Turn
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import ZOMBIES

_DRAWS = 2
"""The Zombie cards that are drawn in a usual turn."""
_IN_SIGHT = 9
"""Zombies further off than this are left out."""
_DASH = 5
"""From how far a zombie is sent dashing at a Hero."""
_GRAIN = 1000


class Luck(NamedTuple):
    """One round of one deal."""

    move: int
    dash: int
    """The roll for a zombie that a card sends at this Hero, or 0."""
    fight: float
    """From 0 to 1. The Hero kills a zombie if its chance to is greater."""


class HeroLookahead:
    """Only the Hero and the zombies move. Fights count at their odds, so that few deals will do."""

    def __init__(self, turn: Turn, scorer: HeroScorer) -> None:
        s, self._hero = scorer.s, scorer.hero
        self._board, self._prospects = s.t.board, scorer.scout.prospects
        self._others = [hero.zone for hero in s.heroes if hero is not scorer.hero]
        self._pursuers = s.pursuers
        self._kills = scorer.scout.brawl(scorer.hero.zone).kills
        self._urgency = s.goals.urgency(scorer.hero)
        self._arrived = max(self._prospects.errand)
        self._fading = s.weights.fading
        self._rounds = min(s.weights.rounds_ahead, s.turns_left)
        self._deals = [
            list(self._luck(turn.fork(1 + deal), deal, len(s.heroes)))
            for deal in range(s.weights.deals)
        ]

    def loss(self, zone: int) -> float:
        """What the zombies cost the rounds after this one. Every zone gets the same deals."""
        ranges = self._board.zombie_distance[zone]
        near = [at for at in self._pursuers(zone) if ranges[at] <= _IN_SIGHT]
        zombies = closed_in(self._board, near, [zone, *self._others])
        losses = (self._played(zone, [], d) - self._played(zone, zombies, d) for d in self._deals)
        return sum(losses) / len(self._deals)

    def _luck(self, fork: Game, deal: int, heroes: int) -> Iterator[Luck]:
        world, dice = fork.table.world, fork.table.state.dice
        cards = [card for seat in world.seats if seat.side == ZOMBIES for card in seat.hand]
        deck = world.decks[ZOMBIES][::-1]
        for ahead in range(self._rounds):
            cards += deck[ahead * _DRAWS : (ahead + 1) * _DRAWS]
            has_dash = any(values_in(fork.table.rules)(card).role == Role.DASH for card in cards)
            is_chosen = dice.below(max(1, heroes - 1)) == 0
            cards = []
            # The first roll matters most, so the deals share its faces evenly.
            move = dice.roll() if ahead else 1 + deal % 6
            yield Luck(move, dice.roll() * (has_dash and is_chosen), dice.below(_GRAIN) / _GRAIN)

    def _played(self, zone: int, zombies: list[int], deal: list[Luck]) -> float:
        escape, errand, total, share = self._prospects.escape, self._prospects.errand, 0.0, 1.0
        for luck in deal:
            zombies = self._after_cards_and_fights(zone, zombies, luck)
            before, waiting = escape.worths[zone], self._urgency * (errand[zone] < self._arrived)
            zone, fights, find = escape.best_turn(zone, zombies, luck.move)
            total += share * (fights + find - waiting + escape.worths[zone] - before)
            share *= self._fading
            zombies = closed_in(self._board, zombies, [zone, *self._others])
        return total

    def _after_cards_and_fights(self, zone: int, zombies: list[int], luck: Luck) -> list[int]:
        zombies, ranges = zombies.copy(), self._board.zombie_distance[zone]
        if luck.dash and (runners := [at for at in zombies if 0 < ranges[at] < _DASH]):
            at = max(runners, key=ranges.__getitem__)
            zombies.remove(at)
            for _ in range(luck.dash - 1):
                at = step_towards(self._board, at, zone)
            zombies.append(at)
        if zone in zombies and luck.fight < self._kills:
            zombies.remove(zone)
        return zombies
