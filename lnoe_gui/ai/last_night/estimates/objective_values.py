"""The scenario's objectives as they stand now, priced. It reads only public facts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import compress, product
from math import prod

from msgspec.structs import replace

from lnoe_gui.ai.last_night.estimates.routes import Place, turns_to_walk
from lnoe_gui.ai.last_night.knowledge.card_values import values_in
from lnoe_gui.ai.last_night.knowledge.errands import Errands, Post, fetch, steps_to
from lnoe_gui.ai.last_night.knowledge.objectives import (
    CARRIED,
    FINDS,
    aim_of,
    dry_zones,
    progress_of,
)
from lnoe_gui.ai.last_night.knowledge.siege import Siege
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.last_night.model.catalogue import names_card
from lnoe_gui.last_night.model.state import ACTED, HEROES, OFF_BOARD, Figure
from lnoe_gui.last_night.model.table import Table

_SPARE = 0.1
"""The share of its worth that one more search item than is needed has, in case of loss."""
_PAST_A_ZOMBIE = 0.8
"""The chance that a partner gets past each zombie in the place where all must gather."""


class ObjectiveValues:
    def __init__(self, t: Table, weights: Weights, turns_left: int) -> None:
        self._t, self._weights, self._turns_left = t, weights, turns_left
        scenario = t.setup.scenario
        self._aims = [(aim_of(g), g.count) for g in (scenario.hero_goal, scenario.zombie_goal)]
        self._toughness = max(aim.toughness(t) for aim, _ in self._aims)
        self.is_a_vigil = self._aims[0][0].is_a_vigil

    # Search items

    @cached_property
    def _wants(self) -> dict[str, int]:
        wants = (want for aim, count in self._aims for want in aim.wants(self._t, count).items())
        return {sort: count for sort, count in wants if count > 0}

    @cached_property
    def _held(self) -> Counter[str]:
        t = self._t
        items = (item.card for hero in t.heroes for item in hero.items)
        events = (card for seat in t.seats_of(HEROES) for card in t.world.seats[seat].known)
        return Counter(map(self._sort_of, (*items, *events)))

    def _sort_of(self, card: str) -> str:
        return next((sort for sort in self._wants if names_card(sort, self._t.rules[card])), "")

    def _nth_worth(self, sort: str, nth: int) -> float:
        over = nth - self._wants[sort] if sort else 2
        return self._weights.search_item * (1.0 if over <= 0 else _SPARE if over == 1 else 0.0)

    def gain(self, card: str) -> float:
        """What one more of this card is worth to the objective."""
        sort = self._sort_of(card)
        return self._nth_worth(sort, self._held[sort] + 1)

    def loss(self, card: str) -> float:
        """What it costs the objective to part with a card that the Heroes hold."""
        sort = self._sort_of(card)
        return self._nth_worth(sort, self._held[sort])

    def worths(self, hero: Figure, cards: Iterable[str]) -> list[float]:
        """Of each of these items to the objective, if the Hero had them in place of its own."""
        if not self._wants:
            return [0.0 for _ in cards]
        counts = self._held - Counter(self._sort_of(item.card) for item in hero.items)
        worths = []
        for sort in map(self._sort_of, cards):
            counts[sort] += 1
            worths.append(self._nth_worth(sort, counts[sort]))
        return worths

    def slaying(self, card: str) -> float:
        """What a weapon is worth besides, for the harm that it could do to the quarry."""
        health = self._toughness
        return (
            self._weights.slaying * values_in(self._t.rules)(card).firepower(health)
            if health
            else 0.0
        )

    @cached_property
    def bearers(self) -> set[int | None]:
        """The Heroes who carry something that the objective needs."""
        tokens = {token.holder for token in self._t.world.tokens if token.rule in CARRIED}
        heroes = self._t.heroes if self._wants else ()
        return tokens | {h.id for h in heroes if any(self._sort_of(i.card) for i in h.items)}

    # Places

    @cached_property
    def errands(self) -> Errands:
        t = self._t
        # The Heroes' own goal comes before the foiling of the Zombies'.
        aims = reversed(self._aims)
        errands = {k: v for aim, count in aims for k, v in aim.errands(t, count).items()}
        for sort, count in self._wants.items():
            if (missing := count - self._held[sort]) > 0:
                free = [hero for hero in t.heroes if hero.id not in errands]
                errands |= fetch(t, free, sort, missing)
        return errands

    @cached_property
    def posts(self) -> list[Post]:
        posts = (
            post._replace(guards=post.guards + round(self._weights.vigilance * post.danger))
            for aim, count in self._aims
            for post in aim.posts(self._t, count)
        )
        return [post for post in posts if post.guards and post.place]

    @cached_property
    def keep_clear(self) -> Place:
        return tuple(zone for aim, _ in self._aims for zone in aim.keep_clear(self._t))

    @cached_property
    def quarry(self) -> list[Figure]:
        return [zombie for aim, _ in self._aims for zombie in aim.quarry(self._t)]

    @cached_property
    def to_soak(self) -> list[int]:
        return dry_zones(self._t)

    @property
    def is_looking(self) -> bool:
        """Whether what the Heroes want from the face-down tokens is still among them."""
        return not any(token.rule in FINDS for token in self._t.world.tokens)

    @property
    def is_done(self) -> bool:
        """Whether the Heroes' objective is a task, and all its steps are done as things stand."""
        goal = self._t.setup.scenario.hero_goal
        checklist = self._t.rules[goal.objective].checklist
        steps = checklist(self._t.world, goal.count, self._t.rules) if checklist else []
        return bool(steps) and all(done for _, done in steps)

    def is_won_by(self, rule: str) -> bool:
        """Whether doing what this rule offers, once more, wins the game for the Heroes."""
        goal = self._t.setup.scenario.hero_goal
        if rule != goal.objective:
            return False
        return not self._t.rules[rule].progress or progress_of(self._t, goal) + 1 >= goal.count

    def urgency(self, hero: Figure) -> float:
        """What a turn's walk on its errand is worth to a Hero. It grows as time runs short."""
        errand = self.errands.get(hero.id)
        if errand is None:
            return 0.0
        walk = turns_to_walk(steps_to(self._t, hero, errand.place))
        slack = max(0.0, self._turns_left - walk - errand.afterwards)
        return errand.importance * (self._weights.errand + self._weights.deadline / (1 + slack))

    def winning_chance(self, hero: Figure, zone: int) -> float:
        """What this Hero's standing here adds to the chance of winning in this turn.

        Partners who have yet to move come too, if they roll enough.
        """
        t, goal = self._t, self._t.setup.scenario.hero_goal
        checklist = self._t.rules[goal.objective].checklist
        if checklist is None or zone not in self.keep_clear or len(self.keep_clear) > 1:
            return 0.0

        def is_won(arrivals: dict[int, int]) -> bool:
            figures = {id_: replace(t.world.figures[id_], zone=at) for id_, at in arrivals.items()}
            world = replace(t.world, figures=t.world.figures | figures)
            return all(done for _, done in checklist(world, goal.count, self._t.rules))

        odds = {
            other.id: (7 - steps) / 6 * _PAST_A_ZOMBIE ** len(t.zombies_in(zone))
            for other in t.heroes
            if other is not hero and ACTED not in other.marks
            if 0 < (steps := steps_to(t, other, (zone,))) <= 6
        }
        chance = 0.0
        for comings in product((True, False), repeat=len(odds)):
            partners = dict.fromkeys(compress(odds, comings), zone)
            if is_won(partners | {hero.id: zone}) and not is_won(partners | {hero.id: OFF_BOARD}):
                chance += prod(p if id_ in partners else 1 - p for id_, p in odds.items())
        return chance

    # Zombies in the way

    @cached_property
    def sieges(self) -> list[Siege]:
        """Those that are near enough to succeeding to matter."""
        t = self._t
        holds = (hold for aim, count in self._aims for hold in aim.holds(t, count))
        sieges = (Siege(t, hold, self._weights) for hold in holds) if self._turns_left else ()
        return [
            siege for siege in sieges if siege.besiegers and siege.short <= siege.hold.needed / 2
        ]

    def lure(self, zone: int, settled: Sequence[int]) -> float:
        """Of a Hero standing here, for the zombies that it keeps out of a besieged place."""
        zombies = [zombie.zone for zombie in self._t.zombies] if self.sieges else []
        return sum(siege.lure(zone, settled, zombies) for siege in self.sieges)

    def bounty(self, zone: int) -> float:
        """What a kill in this zone is worth, beyond any other."""
        if alarms := [siege.alarm for siege in self.sieges if zone in siege.besiegers]:
            return max(alarms)
        if zone not in self.keep_clear:
            return 0.0
        is_wanted = any(zone in errand.place for errand in self.errands.values())
        return self._weights.clearing * is_wanted
