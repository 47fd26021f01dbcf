"""Where a Hero can move, and why it cannot go elsewhere."""

from lnoe_gui.board.board import UNREACHABLE
from lnoe_gui.last_night.hooks import ClosedSites, HaltingSites, MoveBonus
from lnoe_gui.last_night.state import HEROES, Figure
from lnoe_gui.last_night.table import Table

Path = tuple[int, ...]


class Ground:
    """The board as it lies for one Hero now."""

    def __init__(self, t: Table, hero: Figure) -> None:
        self._table = t
        self._hero = hero
        self.closed = {site: rule for rule, site in t.gather(ClosedSites(hero))}
        self._halting = {site: rule for rule, site in t.gather(HaltingSites(hero))}
        self._zombie_zones = {zombie.zone for zombie in t.zombies}

    def halts(self, zone: int) -> bool:
        """Whether something other than a zombie ends a move here."""
        return self._table.board.zones[zone].building in self._halting

    def paths(self, steps: int) -> dict[int, Path]:
        """The shortest path to each zone within so many steps."""
        board, start = self._table.board, self._hero.zone
        found: dict[int, Path] = {start: ()}
        frontier = [start]
        for _ in range(steps):
            reached = []
            for zone in frontier:
                inside = board.zones[zone].building
                for step in self._table.fixtures.hero_steps[zone]:
                    building = board.zones[step].building
                    if step in found or (building in self.closed and building != inside):
                        continue
                    found[step] = (*found[zone], step)
                    if step not in self._zombie_zones and building not in self._halting:
                        reached.append(step)
            frontier = reached
        del found[start]
        return found

    def why_not(self, zone: int, steps: int) -> str:
        """Why a zone is out of reach."""
        t, start = self._table, self._hero.zone
        board, name = t.board, t.name(self._hero)
        if zone == start:
            return f"{name} is already there."
        building = t.building_at(zone)
        if building and building.id in self.closed and building != t.building_at(start):
            return f"No Hero can enter {building.phrase}: it is Taken Over."
        walk = board.walk_distance[start][zone]
        if walk == UNREACHABLE:
            return "No door leads there."
        if walk > steps:
            far = f"That is {walk} steps away, and {name} has {steps}."
            if zone in board.adjacent[start]:
                return f"The step is blocked by {board.step_blocker(start, zone)}. {far}"
            if board.distance[start][zone] <= steps:
                return f"Heroes cross walls only by doors. {far}"
            return far
        return self._obstacle_on_the_way(zone)

    def _obstacle_on_the_way(self, goal: int) -> str:
        t, zone = self._table, self._hero.zone
        to_goal, inside = t.board.walk_distance[goal], t.building_at(zone)
        while (zone := min(t.board.hero_steps[zone], key=to_goal.__getitem__)) != goal:
            building = t.building_at(zone)
            if zone in self._zombie_zones:
                return f"The zombie in {t.place_name(zone)} ends any move that enters its zone."
            if building and building.id in self._halting:
                title = self._halting[building.id].title
                return f"{title}: any step in {building.phrase} ends the move."
            if building and building.id in self.closed and building != inside:
                return f"The way leads through {building.phrase}, which is Taken Over."
        return "Every way there is blocked."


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
