"""What is at stake now: the goals, the clock, and so the worth of kills, health and cards."""

from collections import Counter
from functools import cached_property
from math import prod

from lnoe_gui.ai.last_night.estimates.objective_values import ObjectiveValues
from lnoe_gui.ai.last_night.knowledge.card_values import CardValue, Role, values_in
from lnoe_gui.ai.last_night.knowledge.objectives import aim_of, progress_of
from lnoe_gui.ai.last_night.knowledge.weights import Weights, for_a_body_count
from lnoe_gui.last_night.actions.fight import is_plain
from lnoe_gui.last_night.model.content import Goal
from lnoe_gui.last_night.model.state import HEROES, ZOMBIE, ZOMBIES, Figure, Side
from lnoe_gui.last_night.model.table import Table

_GAME = 10.0
_CHAMPION = 1.6
"""How many zombies each health of a champion or Zombie Hero is worth."""
_LAST_WOUNDS = 5
"""With so many left to deal, a wound on the quarry counts double."""
_MOST_BEHIND = 0.35
_BLOWN_UP = (5 / 6, 1 / 3)
"""By its range, the chance that a zombie is killed when another bursts."""
_ZOMBIE_DRAWS_A_TURN = 2.3


class Situation:
    """It reads a fork's table, or only what is public on the true one."""

    def __init__(self, t: Table, weights: Weights) -> None:
        self.t = t
        self.value_of = values_in(t.rules)
        if aim_of(t.setup.scenario.hero_goal).counts_dead:
            weights = for_a_body_count(weights)
        self.weights = weights
        self.heroes = t.heroes
        self.zombies = t.zombies
        self.turns_left = t.world.sun - (t.world.side == HEROES)
        """Hero Turns that are yet to begin."""
        self.future = min(1.0, self.turns_left / weights.horizon)
        """The share of their worth that things kept for later still have."""
        scenario = t.setup.scenario
        self.kills_needed = self._still_to_kill(scenario.hero_goal, ZOMBIES)
        self.deaths_needed = self._still_to_kill(scenario.zombie_goal, HEROES) or (
            t.setup.scenario.fatal_deaths - t.world.killed.get(HEROES, 0)
        )
        self.goals = ObjectiveValues(t, weights, self.turns_left)
        self.kill = 1.0 if self.kills_needed else weights.idle_kill
        self.loss = min(1.0, self.kill)
        """What a kill costs the Zombies."""
        self.defence = 1.0 if self.kills_needed else weights.self_defence
        self.game = _GAME if self.kills_needed else _GAME * weights.prudence
        """The worth of winning outright."""

    def _still_to_kill(self, goal: Goal, victims: Side) -> int:
        """Zero if the goal is of another sort."""
        if aim_of(goal).counts_dead != victims:
            return 0
        return goal.count - progress_of(self.t, goal)

    def figure(self, figure_id: int | None) -> Figure:
        assert figure_id is not None
        return self.t.world.figures[figure_id]

    def abilities(self, hero: Figure) -> list[CardValue]:
        return [self.value_of(ability) for ability in self.t.sheet(hero).abilities]

    @cached_property
    def zombie_counts(self) -> Counter[int]:
        """By zone."""
        return Counter(zombie.zone for zombie in self.zombies)

    @cached_property
    def champions(self) -> list[Figure]:
        """Every zombie that is out of the ordinary, by its kind or its weapon."""
        return [z for z in self.zombies if not self._is_plain(z)]

    def _is_plain(self, zombie: Figure) -> bool:
        return (zombie.kind == ZOMBIE and not zombie.weapon) or is_plain(self.t, zombie)

    @cached_property
    def _scents(self) -> list[tuple[int, int]]:
        """Each zombie's zone, and the range beyond which it ignores a Hero; 0 if there is none."""
        return [(zombie.zone, self.t.profile(zombie).scent) for zombie in self.zombies]

    def pursuers(self, zone: int) -> list[int]:
        """The zones of the zombies that could come after a Hero here."""
        ranges = self.t.board.zombie_distance[zone]
        return [at for at, scent in self._scents if not scent or ranges[at] <= scent]

    @cached_property
    def auras(self) -> list[tuple[int, int]]:
        """The zone and range of each figure that changes the dice of others."""
        powers = [
            *((hero, value) for hero in self.heroes for value in self.abilities(hero)),
            *((zombie, value) for zombie in self.champions for value in self.traits(zombie)),
        ]
        return [(figure.zone, value.aura) for figure, value in powers if value.aura is not None]

    def afflictions(self, hero: Figure) -> list[CardValue]:
        return [
            self.value_of(effect.card)
            for effect in self.t.world.effects
            if effect.figure == hero.id
        ]

    def traits(self, zombie: Figure) -> list[CardValue]:
        return [self.value_of(ability) for ability in self.t.powers(zombie)]

    def hit_worth(self, zombie: Figure, *, kills: bool = False) -> float:
        """To the Heroes, of one wound on this zombie, or of one in each of its health boxes."""
        worth = self.kill + self.goals.bounty(zombie.zone) / zombie.health_left
        if self._is_plain(zombie):
            return worth
        if zombie in self.goals.quarry:
            left = sum(prey.health_left for prey in self.goals.quarry)
            worth = self.weights.quarry * (1 + _LAST_WOUNDS / left)
        else:
            worth *= _CHAMPION
        return worth * self.lands(zombie) * (zombie.health_left if kills else 1)

    def lands(self, zombie: Figure) -> float:
        """The chance that a wound on it is not ignored."""
        return prod(1 - value.soaks for value in self.traits(zombie))

    def backlash(self, zombie: Figure, mover: Figure | None = None, zone: int = 0) -> float:
        """What this zombie's death would cost the Heroes, with one of them moved to a zone."""
        if not zombie.weapon:
            return 0.0
        value, ranges = self.value_of(zombie.weapon), self.t.board.distance[zombie.zone]
        away = [(hero, ranges[zone if hero is mover else hero.zone]) for hero in self.heroes]
        if value.bursts:
            harm = sum(self.wound_cost(h) if n else self.death for h, n in away if n <= 1) / 3
            blown = (_BLOWN_UP[n] for z in self.zombies if (n := ranges[z.zone]) <= 1)
            return harm - self.kill * (sum(blown) - _BLOWN_UP[0])
        tainted = (h for h, n in away if value.dooms and not n)
        return max((self.hurt(h, 1) - self.hurt(h, self.lives(h)) for h in tainted), default=0.0)

    @cached_property
    def fires(self) -> set[int]:
        return self.t.hazards()

    @cached_property
    def _doomed(self) -> set[int | None]:
        return {
            effect.figure for effect in self.t.world.effects if self.value_of(effect.card).dooms
        }

    def lives(self, hero: Figure) -> int:
        """The wounds that would kill it."""
        return min(hero.health_left, 1) if hero.id in self._doomed else hero.health_left

    @cached_property
    def hero_hands(self) -> list[CardValue]:
        """For the Heroes' own use only. Cards that the objective needs are left out."""
        seats = self.t.world.seats
        cards = (card for seat in self.t.seats_of(HEROES) for card in seats[seat].hand)
        return [self.value_of(card) for card in cards if self.goals.loss(card) < self.death]

    @cached_property
    def remedies(self) -> list[CardValue]:
        """The cards in the Heroes' hands that can save whoever is next about to die."""
        return [value for value in self.hero_hands if value.role in (Role.HEAL, Role.SHIELD)]

    @cached_property
    def reserve(self) -> float:
        """What it costs to have one remedy fewer, besides the card."""
        return self.weights.reserve * self.death * self.future / max(1, len(self.remedies))

    @cached_property
    def _slack(self) -> float:
        """The kills that the Heroes can expect by dawn, for each one that they need."""
        expected = self.weights.pace * len(self.heroes) * (self.turns_left + 0.5)
        return expected / self.kills_needed if self.kills_needed else 1.0

    @cached_property
    def haste(self) -> float:
        """How many times more attacking matters than getting ready, when behind on kills."""
        haste: float = max(_MOST_BEHIND, min(1.0, self._slack)) ** -self.weights.hurry
        return haste

    @cached_property
    def industry(self) -> float:
        return self.weights.industry * self.future / self.haste

    @cached_property
    def death(self) -> float:
        """What a Hero's death costs. Heroes who are behind the clock have less to lose."""
        weights = self.weights
        cost = weights.last_death if self.deaths_needed == 1 else weights.death
        if not self.kills_needed:
            return cost * weights.prudence
        caution: float = self._slack ** (weights.daring if self._slack < 1 else weights.calm)
        return max(weights.least_death, cost * min(1.5, caution))

    def hurt(self, hero: Figure, health_left: int) -> float:
        """What it costs for a Hero to be down to so much health."""
        if health_left <= 0:
            return self.death
        if health_left >= hero.health:
            return 0.0
        cost: float = self.death * self.weights.frailty / health_left**1.5
        if any(value.role == Role.REST for value in self.abilities(hero)):
            cost = min(cost, self.weights.rest * self.defence)
        return cost * min(1.0, (self.turns_left + 1) / 4)

    def wound_cost(self, hero: Figure) -> float:
        return self.hurt(hero, self.lives(hero) - 1) - self.hurt(hero, self.lives(hero))

    def heal_gain(self, hero: Figure, wounds: int) -> float:
        if hero.id in self._doomed:
            return 0.0
        gain = self.hurt(hero, hero.health_left) - self.hurt(hero, hero.health_left + wounds)
        is_cured = 0 < hero.wounds <= wounds and any(a.festers for a in self.afflictions(hero))
        return gain + is_cured * self.wound_cost(hero) * self.future / 2

    def bite(self, hero: Figure) -> float:
        """What wounding this Hero is worth to the Zombies."""
        is_last = self.lives(hero) == self.deaths_needed == 1
        prize = 2 if is_last else 1 + self.weights.bearers * (hero.id in self.goals.bearers)
        share: float = max(1, self.lives(hero)) ** -self.weights.focus
        return self.weights.bite * prize * share

    @cached_property
    def drain(self) -> int:
        """The Hero cards that Zombie cards now in play will discard before dawn."""
        return self.turns_left * sum(self.value_of(e.card).drains for e in self.t.world.effects)

    def deck_peril(self, deck_size: int) -> float:
        """The cost of the chance that a Zombie card empties a Hero deck of this size."""
        left = deck_size - self.drain
        certain = self.game if self.drain and left <= 0 else 0.0
        return certain + sum(cost for mills, cost in self._mills if left <= mills)

    def draw_cost(self, cards: int) -> float:
        size = len(self.t.world.decks[HEROES])
        return self.deck_peril(size - cards) - self.deck_peril(size)

    @cached_property
    def _mills(self) -> list[tuple[int, float]]:
        world, copies = self.t.world, self.t.derived.copies[ZOMBIES]
        draws, deck = _ZOMBIE_DRAWS_A_TURN * self.turns_left, len(world.decks[ZOMBIES])
        if_in_deck = min(1.0, draws / max(1, deck))
        if_discarded = min(1.0, max(0.0, draws - deck) / max(1, copies.total()))
        return [
            (
                mills,
                self.game / 2 * (if_discarded if card in world.discards[ZOMBIES] else if_in_deck),
            )
            for card in copies
            if (
                mills := self.value_of(card).mills
                + self.value_of(card).drains * self.turns_left // 2
            )
        ]
