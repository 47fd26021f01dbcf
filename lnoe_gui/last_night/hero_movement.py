"""Where a Hero can move, and why it cannot go elsewhere."""

from collections.abc import Collection, Mapping, Sequence

from lnoe_gui.board.board import UNREACHABLE
from lnoe_gui.last_night.hooks import (
    ClosedSites,
    CrossesCliffs,
    CrossesWalls,
    HaltingSites,
    MoveBarred,
    MoveBonus,
    ShutDoors,
)
from lnoe_gui.last_night.state import HEROES, Figure
from lnoe_gui.last_night.table import Table

Path = tuple[int, ...]
Neighbours = Sequence[Sequence[int]] | Mapping[int, Sequence[int]]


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
        self._barred = t.objection(MoveBarred(hero))
        doors = [door for _, door in t.gather(ShutDoors(hero))]
        self._locked = {*doors, *((other, one) for one, other in doors)}
        self._climbs = bool(t.board.cliffs and t.granting(CrossesCliffs(hero)))

    def halts(self, zone: int) -> bool:
        """Whether something other than a zombie ends a move here."""
        return zone in self._halting

    def paths(self, steps: int) -> dict[int, Path]:
        """The shortest path to each zone within so many steps."""
        t = self._table
        if self._barred:
            return {}
        found = self._search(steps, t.fixtures.hero_steps, self._locked)
        if t.granting(CrossesWalls(self._hero)):
            for zone, path in self._search(steps, t.board.zombie_steps).items():
                if t.building_at(zone) is None:
                    found.setdefault(zone, path)
        return found

    def _search(
        self,
        steps: int,
        neighbours: Neighbours,
        locked: Collection[tuple[int, int]] = (),
    ) -> dict[int, Path]:
        start, burning = self._hero.zone, self._table.hazards()
        found: dict[int, Path] = {start: ()}
        frontier, stops = [start], self._zombie_zones.union(self._halting)
        is_open, closed = not (locked or self._climbs), self._closed_zones
        for _ in range(steps):
            reached = []
            for zone in frontier:
                path = found[zone]
                for step in (
                    neighbours[zone] if is_open else self._ways_on(zone, neighbours, locked)
                ):
                    if step not in found and not (step in closed and self._is_shut(zone, step)):
                        found[step] = (*path, step)
                        if step not in stops:
                            reached.append(step)
            # Of two ways that are equally short, the one that is found first avoids the fire.
            frontier = (
                sorted(reached, key=lambda z: not burning.isdisjoint(found[z]))
                if burning
                else reached
            )
        del found[start]
        return found

    def _ways_on(
        self, zone: int, neighbours: Neighbours, locked: Collection[tuple[int, int]]
    ) -> list[int]:
        steps = (*neighbours[zone], *self._climbs_from(zone))
        return [step for step in steps if (zone, step) not in locked]

    def _is_shut(self, start: int, end: int) -> bool:
        return end in self._closed_zones and start not in self._closed_zones[end].zones

    def _climbs_from(self, zone: int) -> Sequence[int]:
        board = self._table.board
        if not self._climbs:
            return ()
        return [step for step in board.adjacent[zone] if step not in board.zombie_steps[zone]]

    def why_not(self, zone: int, steps: int) -> str:
        """Why a zone is out of reach."""
        t, start = self._table, self._hero.zone
        board, name = t.board, t.name(self._hero)
        if zone == start:
            return f"{name} is already there."
        if self._barred:
            return self._barred
        if self._is_shut(start, zone):
            return f"No Hero can enter {self._closed_zones[zone].phrase}: it is Taken Over."
        walk = board.walk_distance[start][zone]
        has_short_cuts = self._climbs or t.granting(CrossesWalls(self._hero))
        if has_short_cuts and (way := self.paths(len(board.zones)).get(zone)) and len(way) < walk:
            return f"That is {len(way)} steps away, and {name} has {steps}."
        if walk == UNREACHABLE:
            return "No door leads there."
        if walk > steps:
            far = f"That is {walk} steps away, and {name} has {steps}."
            if zone in board.adjacent[start]:
                return f"The step is blocked by {board.step_blocker(start, zone)}. {far}"
            if board.distance[start][zone] <= steps:
                if board.zombie_distance[start][zone] > steps:
                    return f"Nothing crosses the cliff. {far}"
                return f"Heroes cross walls only by doors. {far}"
            return far
        return self._obstacle_on_the_way(zone)

    def _obstacle_on_the_way(self, goal: int) -> str:
        t, zone = self._table, self._hero.zone
        to_goal = t.board.walk_distance[goal]
        while True:
            last, zone = zone, min(t.board.hero_steps[zone], key=to_goal.__getitem__)
            if (last, zone) in self._locked:
                return f"The door between {t.place_name(last)} and {t.place_name(zone)} is locked."
            if zone == goal:
                return "Every way there is blocked."
            if zone in self._zombie_zones:
                return f"The zombie in {t.place_name(zone)} ends any move that enters its zone."
            if zone in self._halting:
                rule, site = self._halting[zone]
                return f"{rule.title}: any step in {site.phrase} ends the move."
            if self._is_shut(self._hero.zone, zone):
                site = self._closed_zones[zone]
                return f"The way leads through {site.phrase}, which is Taken Over."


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
