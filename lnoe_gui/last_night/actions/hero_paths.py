"""Where a Hero can move, and why it cannot go elsewhere."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.hooks import (
    ClosedSites,
    CrossesCliffs,
    CrossesWalls,
    HaltingSites,
    Lures,
    MoveBarred,
    MoveBonus,
    ShutDoors,
)
from lnoe_gui.last_night.model.state import HEROES, Figure
from lnoe_gui.last_night.model.table import Table

Path = tuple[int, ...]
Ways = Callable[[int], Sequence[int]]
"""The zones that can be entered from one."""


class Ground:
    """The board as it lies for one Hero now."""

    def __init__(self, t: Table, hero: Figure) -> None:
        self._table = t
        self._hero = hero
        sites = t.board.sites
        self.closed = {site: rule for rule, site in t.gather(ClosedSites(hero))}
        self._closed_zones = {
            zone: sites[site] for site in self.closed for zone in sites[site].zones
        }
        self._halting = {
            zone: (rule, sites[site])
            for rule, site in t.gather(HaltingSites(hero))
            for zone in sites[site].zones
        }
        self._zombie_zones = {zombie.zone for zombie in t.zombies}
        self._stops = self._zombie_zones.union(self._halting)
        self._burning = t.hazards()
        self.lures = [frozenset(zones) for _, zones in t.gather(Lures(hero))]
        self._barred = t.objection(MoveBarred(hero))
        doors = [door for _, door in t.gather(ShutDoors(hero))]
        self._locked = {*doors, *((other, one) for one, other in doors)}
        self._climbs = bool(t.board.cliffs and t.granting(CrossesCliffs(hero)))

    def halts(self, zone: int) -> bool:
        """Whether something other than a zombie ends a move here."""
        return zone in self._halting

    def ends_a_move(self, zone: int) -> bool:
        return zone in self._stops

    def paths(
        self, steps: int, *, thrifty: Callable[[int], bool] | None = None, start: int | None = None
    ) -> dict[int, Path]:
        """The best path to each zone within so many steps.

        It enters the fewest fires, and then passes the most lures. To a zone for which `thrifty`
        holds, steps are worth keeping, so it goes no further for a lure.
        """
        t = self._table
        if self._barred:
            return {}
        start = self._hero.zone if start is None else start
        is_open = not (self._locked or self._climbs or self._closed_zones)
        on_foot = t.derived.hero_steps.__getitem__ if is_open else self._ways_on_foot
        found = self._search(start, steps, on_foot, thrifty)
        if t.granting(CrossesWalls(self._hero)):
            for zone, path in self._search(start, steps, self._ways_through_walls, thrifty).items():
                is_better = zone not in found or self._burns(path) < self._burns(found[zone])
                if is_better and t.building_at(zone) is None:
                    found[zone] = path
        return found

    def _search(
        self, start: int, steps: int, ways: Ways, thrifty: Callable[[int], bool] | None
    ) -> dict[int, Path]:
        found: dict[int, Path] = {start: ()}
        frontier, stops = [start], self._stops
        for _ in range(steps):
            reached = []
            for zone in frontier:
                path = found[zone]
                for step in ways(zone):
                    if step not in found:
                        found[step] = (*path, step)
                        if step not in stops:
                            reached.append(step)
            frontier = reached
        if not all(map(found.keys().isdisjoint, (self._burning, *self.lures))):

            def rank(path: Path) -> tuple[int, int, int]:
                spent = len(path) if thrifty and thrifty(path[-1]) else 0
                return self._burns(path), spent, -len(self.lures_on(path))

            for path in self._detours(start, steps, ways):
                if path[-1] != start:
                    found[path[-1]] = min(found[path[-1]], path, key=rank)
        del found[start]
        return found

    def _detours(self, start: int, steps: int, ways: Ways) -> list[Path]:
        """Shortest first, each path that burns less than any before it with its end and lures."""
        least: dict[tuple[int, frozenset[int]], int] = {(start, frozenset()): 0}
        paths: list[Path] = []
        frontier: list[Path] = [()]
        for _ in range(steps):
            longer = [(*p, step) for p in frontier for step in ways(p[-1] if p else start)]
            frontier = []
            for path in longer:
                state, burns = (path[-1], self.lures_on(path)), self._burns(path)
                if burns < least.get(state, steps + 1):
                    least[state] = burns
                    paths.append(path)
                    if path[-1] not in self._stops:
                        frontier.append(path)
        return paths

    def _burns(self, path: Path) -> int:
        return sum(zone in self._burning for zone in path) if self._burning else 0

    def lures_on(self, path: Path) -> frozenset[int]:
        """Indexes into `lures`."""
        return frozenset(i for i, zones in enumerate(self.lures) if not zones.isdisjoint(path))

    def _ways_on_foot(self, zone: int) -> list[int]:
        steps = self._ways(zone, self._table.derived.hero_steps[zone])
        return [step for step in steps if (zone, step) not in self._locked]

    def _ways_through_walls(self, zone: int) -> list[int]:
        return self._ways(zone, self._table.board.zombie_steps[zone])

    def _ways(self, zone: int, steps: Sequence[int]) -> list[int]:
        return [s for s in (*steps, *self._climbs_from(zone)) if not self._is_shut(zone, s)]

    def _is_shut(self, start: int, end: int) -> bool:
        return end in self._closed_zones and start not in self._closed_zones[end].zones

    def _climbs_from(self, zone: int) -> Sequence[int]:
        board = self._table.board
        if not self._climbs:
            return ()
        return [step for step in board.adjacent[zone] if step not in board.zombie_steps[zone]]

    def why_not(self, goal: int, steps: int) -> Refusal:
        """Why a zone is out of reach."""
        t, hero = self._table, self._hero
        if goal == hero.zone:
            return Refusal(Cause.HERO_IS_THERE, (t.name(hero),))
        if self._barred:
            return replace(self._barred, figures=(hero.id, *self._zombies_in(hero.zone)))
        if self._is_shut(hero.zone, goal):
            site = self._closed_zones[goal]
            return Refusal(Cause.TAKEN_OVER, (site.phrase,), (), site.zones, t.effects_on(site))
        walk = t.board.route(hero.zone, goal, t.board.hero_steps, t.board.walk_distance)
        if self._climbs or t.granting(CrossesWalls(hero)):
            way = self.paths(len(t.board.zones), thrifty=lambda _zone: True).get(goal)
            if way and not 0 < len(walk) <= len(way):
                facts = len(way), t.name(hero), steps
                return Refusal(Cause.TOO_FAR, facts, route=way, allowed=steps)
        if 0 < len(walk) <= steps:
            return self._obstacle_on(walk)
        return self._too_far(goal, walk, steps)

    def _too_far(self, goal: int, walk: Path, steps: int) -> Refusal:
        board, start = self._table.board, self._hero.zone
        is_near = board.distance[start][goal] <= steps
        if not walk:
            cause = Cause.NO_DOOR
        elif not is_near:
            cause = Cause.TOO_FAR
        elif goal in board.adjacent[start]:
            cause = Cause.STEP_BLOCKED
        elif board.zombie_distance[start][goal] > steps:
            cause = Cause.ROUND_THE_CLIFF
        else:
            cause = Cause.ROUND_THE_WALL
        blocker = board.step_blocker(start, goal) if cause == Cause.STEP_BLOCKED else ""
        refusal = Refusal(cause, (len(walk), self._table.name(self._hero), steps, blocker))
        span = (start, goal) if is_near else None
        return replace(refusal, route=walk, allowed=steps, span=span, stopped_by="wall")

    def _obstacle_on(self, walk: Path) -> Refusal:
        t, start = self._table, self._hero.zone
        for taken, (last, zone) in enumerate(pairwise((start, *walk))):
            on_the_way = partial(Refusal, route=walk, zones=(zone,), allowed=taken + 1)
            if (last, zone) in self._locked:
                door = t.place_name(last), t.place_name(zone)
                locked = Refusal(Cause.LOCKED, door, span=(last, zone), stopped_by="door")
                return replace(locked, route=walk, allowed=taken)
            if zone == walk[-1]:
                break
            if zone in self._zombie_zones:
                place = t.place_name(zone)
                return on_the_way(Cause.ZOMBIE_IN_THE_WAY, (place,), self._zombies_in(zone))
            if zone in self._halting:
                rule, site = self._halting[zone]
                effects = t.effects_on(site)
                return on_the_way(Cause.HALTED, (rule.title, site.phrase), effects=effects)
            if self._is_shut(start, zone):
                site = self._closed_zones[zone]
                shut = on_the_way(Cause.THROUGH_TAKEN_OVER, (site.phrase,), allowed=taken)
                return replace(shut, effects=t.effects_on(site))
        return Refusal(Cause.NO_WAY, route=walk, allowed=len(walk) - 1)

    def _zombies_in(self, zone: int) -> tuple[int, ...]:
        return tuple(zombie.id for zombie in self._table.zombies_in(zone))


def allowance(t: Table, hero: Figure) -> int:
    """The steps that the acting Hero has left."""
    progress = t.progress
    bonus = t.total(MoveBonus(hero, progress.move_start))
    return max(1, progress.move_roll + bonus) - progress.steps_taken


def roll_to_move(t: Table, hero: Figure, rule: str = "") -> int:
    parts = t.gather(MoveBonus(hero, hero.zone))
    changes = "".join(
        f", {'−' if by < 0 else '+'}{abs(by)} for {source.title}" for source, by in parts
    )
    verb = "re-rolls" if rule else "rolls"
    text = f"{t.name(hero)} {verb} to move{changes}"
    return t.roll(HEROES, "move", text, figure=hero, rule=rule)[0]
