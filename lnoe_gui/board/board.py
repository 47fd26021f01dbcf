"""The static board: zones, sites, steps, distances and sight. Built once, then shared."""

from functools import cached_property, lru_cache
from math import dist
from weakref import WeakValueDictionary

from lnoe_gui.board.grid import cell_name
from lnoe_gui.board.plan import Plan, Site, Zone
from lnoe_gui.board.section import Placement
from lnoe_gui.board.sight import Sight
from lnoe_gui.board.steps import UNREACHABLE, Passage, Steps, ZoneTable, distances
from lnoe_gui.errors import InputError

__all__ = ["UNREACHABLE", "Board", "Site", "Zone", "board_for"]

_in_use: "WeakValueDictionary[tuple[Placement, ...], Board]" = WeakValueDictionary()
"""So a game keeps one board, and all that is worked out for it, even when the cache is emptied."""


@lru_cache(maxsize=16)
def board_for(placements: tuple[Placement, ...]) -> "Board":
    """The board that these sections make. It is shared, so nothing may change it."""
    return _in_use.get(placements) or _in_use.setdefault(placements, Board(placements))


class Board(Plan):
    """A plan with the rules of movement and sight. Every table is indexed by zone id."""

    def __init__(self, placements: tuple[Placement, ...]) -> None:
        super().__init__(placements)
        self._steps = Steps(self)
        self.adjacent = self._steps.table(Passage.CLIFF)
        """Zones that share an edge or a corner, whatever lies between."""
        self.zombie_steps = self._steps.table(Passage.CORNER_WALL) if self.cliffs else self.adjacent
        self.hero_steps = self._steps.table(Passage.DOOR)
        door = Passage.DOOR
        self.door_steps = frozenset(
            (start, end)
            for start, passages in enumerate(self._steps.passages)
            for end, passage in passages.items()
            if passage is door
        )
        """The Hero steps, in both directions, that can be made only through a door."""
        self._sight_blockers: dict[tuple[int, int], str | None] = {}
        self._within: dict[tuple[int, int], set[int]] = {}

    @cached_property
    def distance(self) -> ZoneTable:
        """Range: the fewest steps between adjacent zones."""
        return distances(self.adjacent)

    @cached_property
    def walk_distance(self) -> ZoneTable:
        """The fewest Hero steps, or UNREACHABLE."""
        return distances(self.hero_steps)

    @cached_property
    def zombie_distance(self) -> ZoneTable:
        """The fewest zombie steps, or UNREACHABLE. Only cliffs make it differ from range."""
        return distances(self.zombie_steps) if self.cliffs else self.distance

    @cached_property
    def middle(self) -> int:
        """The zone nearest the board's centre, within the area called Middle if there is one."""
        area = self.site_named("Middle")
        centre = (self.width / 2, self.height / 2)
        zones = area.zones if area else range(len(self.zones))
        return min(zones, key=lambda zone: dist(self.zones[zone].centre, centre))

    @cached_property
    def _zones_by_cell_name(self) -> dict[str, int]:
        return {cell_name(cell): zone for cell, zone in self.zone_at.items()}

    @cached_property
    def _sites_by_name(self) -> dict[str, Site]:
        return {site.name.casefold(): site for site in reversed(self.sites) if site.name}

    def within(self, start: int, reach: int) -> set[int]:
        """The zones in range. It spares a shot the whole table of distances."""
        if (start, reach) not in self._within:
            zones = {start}
            for _ in range(reach):
                zones = zones.union(*map(self.adjacent.__getitem__, zones))
            self._within[start, reach] = zones
        return self._within[start, reach]

    def zone_named(self, name: str) -> int:
        """The zone that holds the cell with this name, such as "C4"."""
        zone = self._zones_by_cell_name.get(name.strip().upper())
        if zone is None:
            last = cell_name((self.width - 1, self.height - 1))
            raise InputError(
                f"There is no zone '{name}' on this board. "
                f"Name one by its column and row, between A1 and {last}."
            )
        return zone

    def site_named(self, name: str) -> Site | None:
        """The first site with this name, in any letter case."""
        return self._sites_by_name.get(name.strip().casefold())

    def sees(self, hero_zone: int, target_zone: int) -> bool:
        """Whether a Hero has the target in sight. Touched walls make this one-way."""
        return self.sight_blocker(hero_zone, target_zone) is None

    def sight_blocker(self, hero_zone: int, target_zone: int) -> str | None:
        """What hides the target, as a phrase such as "the Church's wall"; None if nothing does."""
        pair = (hero_zone, target_zone)
        if pair not in self._sight_blockers:
            adjacent = target_zone in self.adjacent[hero_zone]
            self._sight_blockers[pair] = Sight(self, *pair, adjacent=adjacent).blocker()
        return self._sight_blockers[pair]

    def route(self, start: int, end: int, steps: ZoneTable, lengths: ZoneTable) -> tuple[int, ...]:
        """A shortest way by these steps that keeps near the straight line. Empty if none."""
        route, left, goal = [start], lengths[end], self.zones[end].centre
        while 0 < left[route[-1]] < UNREACHABLE:
            ways = steps[route[-1]]
            route.append(min(ways, key=lambda z: (left[z], dist(self.zones[z].centre, goal))))
        return tuple(route[1:])

    def step_blocker(self, start: int, end: int) -> str | None:
        """What stops a Hero's single step, as a phrase such as "the cliff"; None if nothing."""
        return self._steps.blocker(start, end)
