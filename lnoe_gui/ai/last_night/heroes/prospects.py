"""What a zone promises a Hero for its next turn: a Search, an attack, its errand and a way out."""

from collections.abc import Sequence
from functools import cache, cached_property

from lnoe_gui.ai.last_night.estimates.chase import MOST_FIGHTS, Escape, closed_in
from lnoe_gui.ai.last_night.estimates.fighting import Brawl
from lnoe_gui.ai.last_night.estimates.kit import Kit
from lnoe_gui.ai.last_night.estimates.routes import FAR, Place, routes_of, turns_to_walk
from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.knowledge.errands import stock
from lnoe_gui.board.board import Site
from lnoe_gui.last_night.actions.spawning import pit_zones
from lnoe_gui.last_night.model.derived import place_rules
from lnoe_gui.last_night.model.hooks import MoveBonus, SearchBarred
from lnoe_gui.last_night.model.state import HEROES, Figure

_STRIDE = 3.5
_CLOSE = 4
"""Zombies further off than this cannot corner a Hero by its next turn."""


@cache
def in_time(patience: float) -> list[float]:
    """By the steps to a prospect, the share of its worth that it keeps."""
    return [patience ** turns_to_walk(steps) for steps in range(FAR + 1)]


class Prospects:
    def __init__(
        self,
        s: Situation,
        kit: Kit,
        hero: Figure,
        brawl: Brawl,
        shots: Sequence[tuple[float, int]],
    ) -> None:
        """`shots` is the worth of a turn's attack with each gun, and its range."""
        self._s, self._kit, self._hero, self._brawl = s, kit, hero, brawl
        self._board = s.t.board
        self.routes = routes_of(s.t, hero)
        self._attacks = [(max(0.0, brawl.worth(1), brawl.worth(2 - brawl.kills)), 0), *shots]

    @cached_property
    def search_gain(self) -> float:
        return self._kit.draw_gain(self._hero)

    def find_at(self, zone: int) -> float:
        """Of the best Search or Pick Up here, or else of a plain draw."""
        return self._finds.get(zone, self.search_gain)

    @cached_property
    def errand(self) -> list[float]:
        """By zone: nothing at the errand's end, and less for each turn's walk from it."""
        errand = self._s.goals.errands.get(self._hero.id)
        if errand is None:
            return [0.0] * len(self._board.zones)
        urgency = self._s.goals.urgency(self._hero)
        costs = [-urgency * max(turns_to_walk(n), errand.near_enough) for n in range(FAR + 1)]
        return [costs[steps] for steps in self.routes.to(errand.place)]

    def next_turn(self, zone: int) -> tuple[float, float]:
        """What Searching and attacking promise. A Hero cannot do both in full."""
        s, weights = self._s, self._s.weights
        supply, hunt = self._supply[zone], weights.hunt * s.haste * self._hunt(zone)
        ranges = self._board.zombie_distance[zone]
        if zone in self._finds and any(ranges[at] <= 2 for at in s.zombie_counts):
            supply *= weights.disturbed
        return (supply, weights.both * hunt) if supply > hunt else (weights.both * supply, hunt)

    def cornering(self, zone: int) -> float:
        """What the zombies, once they have closed in, will cost the Hero's next turn."""
        s, ranges = self._s, self._board.zombie_distance[zone]
        if not any(ranges[at] <= _CLOSE for at in s.zombie_counts):
            return 0.0
        heroes = [zone, *(other.zone for other in s.heroes if other is not self._hero)]
        return self.escape.loss(zone, closed_in(self._board, s.pursuers(zone), heroes))

    @cached_property
    def escape(self) -> Escape:
        s, hero = self._s, self._hero
        return Escape(
            self._board,
            self.routes,
            [errand + supply for errand, supply in zip(self.errand, self._supply, strict=True)],
            self._finds,
            [min(0.0, self._brawl.worth(fights)) for fights in range(MOST_FIGHTS + 1)],
            s.t.total(MoveBonus(hero, hero.zone)),
        )

    def store_for(self, zone: int) -> Site | None:
        """The building whose Search the Hero has in view from here."""
        shares = in_time(self._s.weights.patience)
        return max(
            self._stores,
            key=lambda site: self._promise(site) * shares[self.routes.to(site.zones)[zone]],
            default=None,
        )

    @cached_property
    def _stores(self) -> list[Site]:
        t = self._s.t
        if t.objection(SearchBarred(self._hero)):
            # A card on the Hero that names a building is ended by going there.
            cures = (e.site for e in t.world.effects if e.figure == self._hero.id)
            return [self._board.sites[site] for site in cures if site is not None]
        sites = (site for site in self._board.sites if site.kind == "building" and site.searchable)
        return [site for site in sites if site.id not in self.routes.closed]

    @cached_property
    def _finds(self) -> dict[int, float]:
        """By zone, what a turn spent Searching there would find."""
        finds = ((site, self._best_find(site)) for site in self._stores)
        return {zone: gain for site, gain in finds for zone in site.zones}

    @cached_property
    def _supply(self) -> list[float]:
        shares, best = in_time(self._s.weights.patience), [0.0] * len(self._board.zones)
        places: dict[float, Place] = {}
        for site in self._stores:
            places[self._promise(site)] = places.get(self._promise(site), ()) + site.zones
        for promise, place in places.items():
            worths = [promise * share for share in shares]
            best = list(map(max, best, map(worths.__getitem__, self.routes.to(place))))
        return best

    def _promise(self, site: Site) -> float:
        return self._s.weights.supply * self._finds[site.zones[0]]

    def _best_find(self, site: Site) -> float:
        s = self._s
        cards = [card for card in s.t.derived.pick_ups[site.id] if card in self._stock]
        gains = [self._kit.gain(self._hero, card) for card in (*cards, *self._fetches)]
        gains += [
            self._kit.place_gain(self._hero, self._s.value_of(rule.id))
            for rule in place_rules(site)
        ]
        return max([self.search_gain, *gains])

    @cached_property
    def _stock(self) -> set[str]:
        return stock(self._s.t)

    @cached_property
    def _fetches(self) -> list[str]:
        fetched = (value.fetches for value in self._s.abilities(self._hero))
        return [card for card in fetched if card in self._s.t.world.discards[HEROES]]

    def _hunt(self, zone: int) -> float:
        walks, patience = self._board.walk_distance[zone], self._s.weights.patience
        nearest = min(FAR, *map(walks.__getitem__, self._quarry))
        return max(
            gain * float(patience ** (max(0, nearest - reach - 2) / _STRIDE))
            for gain, reach in self._attacks
        )

    @cached_property
    def _quarry(self) -> list[int]:
        return list(self._s.zombie_counts) or pit_zones(self._s.t) or [self._hero.zone]
