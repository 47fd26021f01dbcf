"""What is at stake now: the goals, the clock, and so the worth of kills, health and cards."""

from collections import Counter
from functools import cached_property

from lnoe_gui.ai.last_night.lore import Lore, Role, lore_of
from lnoe_gui.ai.last_night.objectives import aim_of, progress_of
from lnoe_gui.ai.last_night.quest import Quest
from lnoe_gui.ai.last_night.weights import Weights
from lnoe_gui.last_night.content import Goal
from lnoe_gui.last_night.state import HEROES, ZOMBIE, ZOMBIES, Figure, Side
from lnoe_gui.last_night.table import Table
from lnoe_gui.last_night.wounds import FATAL_DEATHS
from lnoe_gui.table.decision import Option

_GAME = 10.0
_CHAMPION = 1.6
"""How many zombies each health of a champion or Zombie Hero is worth."""
_ZOMBIE_DRAWS_A_TURN = 2.3


def mode_of(option: Option) -> str:
    """Which of a card's uses an option is, such as "cancel"; empty for its only one."""
    parts = option.id.split(":")
    return parts[2] if len(parts) > 2 and "=" not in parts[2] else ""


class Situation:
    """It reads a fork's table, or only what is public on the true one."""

    def __init__(self, t: Table, weights: Weights) -> None:
        self.t = t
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
            FATAL_DEATHS - t.world.killed.get(HEROES, 0)
        )
        self.quest = Quest(t, weights, self.turns_left)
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

    def abilities(self, hero: Figure) -> list[Lore]:
        return [lore_of(ability) for ability in self.t.sheet(hero).abilities]

    @cached_property
    def zombie_counts(self) -> Counter[int]:
        """By zone."""
        return Counter(zombie.zone for zombie in self.zombies)

    @cached_property
    def champions(self) -> list[Figure]:
        """Zombie Heroes too."""
        return [zombie for zombie in self.zombies if zombie.kind != ZOMBIE]

    def traits(self, zombie: Figure) -> list[Lore]:
        return [lore_of(ability) for ability in self.t.profile(zombie).abilities]

    def hit_worth(self, zombie: Figure, *, kills: bool = False) -> float:
        """To the Heroes, of one wound on this zombie, or of one in each of its health boxes."""
        worth = self.kill + self.quest.bounty(zombie.zone) / zombie.health_left
        if zombie.kind == ZOMBIE:
            return worth
        worth = self.weights.quarry if zombie in self.quest.quarry else worth * _CHAMPION
        lands = 1 - sum(lore.soaks for lore in self.traits(zombie))
        return worth * lands * (zombie.health_left if kills else 1)

    @cached_property
    def fires(self) -> set[int]:
        return self.t.hazards()

    @cached_property
    def _doomed(self) -> set[int | None]:
        return {effect.figure for effect in self.t.world.effects if lore_of(effect.card).dooms}

    def lives(self, hero: Figure) -> int:
        """The wounds that would kill it."""
        return min(hero.health_left, 1) if hero.id in self._doomed else hero.health_left

    @cached_property
    def hero_hands(self) -> list[Lore]:
        """For the Heroes' own use only."""
        seats = self.t.world.seats
        return [lore_of(card) for seat in self.t.seats_of(HEROES) for card in seats[seat].hand]

    @cached_property
    def remedies(self) -> list[Lore]:
        """The cards in the Heroes' hands that can save whoever is next about to die."""
        return [lore for lore in self.hero_hands if lore.role in (Role.HEAL, Role.SHIELD)]

    @cached_property
    def reserve(self) -> float:
        """What it costs to have one remedy fewer, besides the card."""
        return self.weights.reserve * self.death * self.future / max(1, len(self.remedies))

    @cached_property
    def death(self) -> float:
        """What a Hero's death costs. Heroes who are behind the clock have less to lose."""
        weights = self.weights
        cost = weights.last_death if self.deaths_needed == 1 else weights.death
        if not self.kills_needed:
            return cost * weights.prudence
        expected = weights.pace * len(self.heroes) * (self.turns_left + 0.5)
        caution: float = (expected / self.kills_needed) ** weights.daring
        return cost * min(1.5, max(0.15, caution))

    def hurt(self, hero: Figure, health_left: int) -> float:
        """What it costs for a Hero to be down to so much health."""
        death = self.death + self.weights.burden * self.quest.burden(hero)
        if health_left <= 0:
            return death
        if health_left >= hero.health:
            return 0.0
        cost: float = death * self.weights.frailty / health_left**1.5
        if any(lore.role == Role.REST for lore in self.abilities(hero)):
            cost = min(cost, self.weights.rest * self.defence)
        return cost * min(1.0, (self.turns_left + 1) / 4)

    def wound_cost(self, hero: Figure) -> float:
        return self.hurt(hero, self.lives(hero) - 1) - self.hurt(hero, self.lives(hero))

    def heal_gain(self, hero: Figure, wounds: int) -> float:
        if hero.id in self._doomed:
            return 0.0
        return self.hurt(hero, hero.health_left) - self.hurt(hero, hero.health_left + wounds)

    def bite(self, hero: Figure) -> float:
        """What wounding this Hero is worth to the Zombies."""
        is_last = self.lives(hero) == self.deaths_needed == 1
        prize = 2 if is_last else 1 + self.weights.bearers * bool(self.quest.burden(hero))
        return self.weights.bite * prize / max(1, self.lives(hero))

    @cached_property
    def drain(self) -> int:
        """The Hero cards that Zombie cards now in play will discard before dawn."""
        return self.turns_left * sum(lore_of(e.card).drains for e in self.t.world.effects)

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
        world, copies = self.t.world, self.t.fixtures.copies[ZOMBIES]
        draws, deck = _ZOMBIE_DRAWS_A_TURN * self.turns_left, len(world.decks[ZOMBIES])
        if_in_deck = min(1.0, draws / max(1, deck))
        if_discarded = min(1.0, max(0.0, draws - deck) / max(1, copies.total()))
        return [
            (
                mills,
                self.game / 2 * (if_discarded if card in world.discards[ZOMBIES] else if_in_deck),
            )
            for card in copies
            if (mills := lore_of(card).mills + lore_of(card).drains * self.turns_left // 2)
        ]
