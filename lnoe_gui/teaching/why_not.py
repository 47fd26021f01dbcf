"""Where on the board the reason for a refusal lies. The rules refuse; this only points."""

from dataclasses import dataclass, field
from itertools import pairwise, product
from math import dist

from lnoe_gui.board.board import UNREACHABLE, Board
from lnoe_gui.board.grid import corner_between, edge_between, ways_round
from lnoe_gui.board.section import Cell, Edge
from lnoe_gui.board.sight import Sight, line_steps
from lnoe_gui.board.steps import ZoneTable
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.hero_movement import Ground
from lnoe_gui.last_night.hooks import MoveBarred, ShutDoors
from lnoe_gui.last_night.responses import why_item_is_barred
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.shooting import reach_of, why_no_shot
from lnoe_gui.last_night.state import ACTED, HELD, HEROES, Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.last_night.zombie_movement import Hunger, pace
from lnoe_gui.table.decision import Attempt, Decision

Point = tuple[float, float]
"""In cells from the board's top left corner."""


@dataclass
class Refusal:
    reason: str
    line: tuple[Point, Point] | None = None
    """The step or the line of sight that was tried."""
    cut: Point | None = None
    """Where it is stopped."""
    edges: list[Edge] = field(default_factory=list)
    """The walls or the cliff in the way."""
    zones: list[int] = field(default_factory=list)
    """The zones in the way."""
    figures: list[int] = field(default_factory=list)
    """The figures that are the cause."""
    effects: list[int] = field(default_factory=list)
    """The cards in play that are the cause."""
    route: list[int] = field(default_factory=list)
    """The zones counted on the way there, after the one that it starts from."""
    allowed: int = 0
    """How many of them are within reach."""
    pulls: list[tuple[int, int]] = field(default_factory=list)
    """From a zombie's zone to each that Hunger draws it to."""


def why_not(game: Game, attempt: Attempt) -> Refusal | None:
    reason, decision, t = game.why_not(attempt), game.decision, game.table
    if reason is None or decision is None:
        return None
    refusal = Refusal(reason)
    refusal.effects = [e.id for e in t.world.effects if RULES[e.card].title in reason]
    actor = t.world.figures.get(attempt.figure or decision.figure or -1)
    if actor is None or not actor.on_board:
        return refusal
    if actor.side != HEROES:
        if not attempt.card:
            _point_at_hunger(refusal, t, actor, attempt.zone, decision)
    elif attempt.zone is None or attempt.zone == actor.zone:
        pass
    elif decision.kind == "hero-move" and not attempt.card:
        _point_along_the_walk(refusal, t, actor, attempt.zone, decision.amount)
    elif decision.kind in ("ranged", "exchange"):
        _point_along_the_shot(refusal, t, actor, attempt.zone, attempt.card)
    return refusal


def why_unseen(board: Board, start: int, end: int) -> Refusal | None:
    """None if a Hero in one zone sees the other."""
    blocker = board.sight_blocker(start, end)
    if blocker is None:
        return None
    refusal = Refusal(f"The line of sight is cut by {blocker}.")
    _point_along_the_sight(refusal, board, start, end)
    return refusal


def _middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def _nearest_cells(board: Board, start: int, end: int) -> tuple[Cell, Cell]:
    pairs = product(board.zones[start].cells, board.zones[end].cells)
    return min(pairs, key=lambda pair: dist(*pair))


def _between(cell: Cell, following: Cell) -> Point:
    return (cell[0] + following[0] + 1) / 2, (cell[1] + following[1] + 1) / 2


def _straight_steps(cell: Cell, following: Cell) -> list[tuple[Cell, Cell]]:
    """A step itself, or both ways round a diagonal one."""
    if cell[0] == following[0] or cell[1] == following[1]:
        return [(cell, following)]
    return [step for by in ways_round(cell, following) for step in pairwise((cell, by, following))]


def _route(board: Board, steps: ZoneTable, distances: ZoneTable, start: int, end: int) -> list[int]:
    """A shortest way that keeps near the straight line. It is empty if there is none."""
    route, left, goal = [start], distances[end], board.zones[end].centre
    while 0 < left[route[-1]] < UNREACHABLE:
        route.append(
            min(steps[route[-1]], key=lambda z: (left[z], dist(board.zones[z].centre, goal)))
        )
    return route[1:]


def _point_along_the_walk(refusal: Refusal, t: Table, hero: Figure, goal: int, steps: int) -> None:
    board, ground = t.board, Ground(t, hero)
    shut = {zone: site for site in ground.closed for zone in board.sites[site].zones}
    shut = {zone: site for zone, site in shut.items() if site != shut.get(hero.zone)}
    if goal in shut:
        _blame_site(refusal, t, shut[goal])
        return
    if t.objection(MoveBarred(hero)):
        refusal.figures = [hero.id, *(zombie.id for zombie in t.zombies_in(hero.zone))]
        return
    walk = _route(board, board.hero_steps, board.walk_distance, hero.zone, goal)
    short_cut = ground.paths(len(board.zones)).get(goal)
    refusal.route = list(short_cut) if short_cut and len(short_cut) < len(walk) else walk
    refusal.allowed = steps
    if not walk or len(refusal.route) > steps:
        if board.distance[hero.zone][goal] <= steps:
            _point_at_barrier(refusal, board, hero.zone, goal, walls=True)
        return
    # Of the shortest ways, this is the one that the reason speaks of.
    refusal.route, zone = [], hero.zone
    locked = [set(door) for _, door in t.gather(ShutDoors(hero))]
    while zone != goal:
        last, zone = zone, min(board.hero_steps[zone], key=board.walk_distance[goal].__getitem__)
        refusal.route.append(zone)
        if refusal.zones or refusal.cut:
            continue
        if {last, zone} in locked:
            refusal.allowed = len(refusal.route) - 1
            _point_at_barrier(refusal, board, last, zone, walls=True, doors=True)
        elif zone != goal and (t.zombies_in(zone) or ground.halts(zone) or zone in shut):
            refusal.zones, refusal.allowed = [zone], len(refusal.route) - (zone in shut)
            refusal.figures = [zombie.id for zombie in t.zombies_in(zone)]


def _blame_site(refusal: Refusal, t: Table, site: int) -> None:
    refusal.zones = list(t.board.sites[site].zones)
    refusal.effects = [effect.id for effect in t.world.effects if effect.site == site]


def _point_at_barrier(
    refusal: Refusal, board: Board, start: int, end: int, *, walls: bool, doors: bool = False
) -> None:
    """The first cliff, or wall if those count, on the straight way from one zone to another."""
    first, last = _nearest_cells(board, start, end)
    refusal.line = _middle(first), _middle(last)
    for cell, following in line_steps(first, last):
        zones = board.zone_at.get(cell), board.zone_at.get(following)
        if zones[0] is None or zones[1] is None or zones[0] == zones[1]:
            continue
        is_cliff = zones[1] not in board.zombie_steps[zones[0]]
        is_wall = zones[1] not in board.hero_steps[zones[0]]
        if is_cliff or (walls and is_wall) or (doors and zones in board.door_steps):
            crossed = [edge_between(*step) for step in _straight_steps(cell, following)]
            barriers = board.cliffs if is_cliff else board.walls
            corner = corner_between(cell, following)
            refusal.edges = [edge for edge in crossed if edge in barriers]
            refusal.edges = refusal.edges or [edge for edge in barriers if corner in edge]
            refusal.cut = _between(cell, following)
            return


class _TracedSight(Sight):
    """Tells just where a line is stopped."""

    def stops(self, cell: Cell, following: Cell) -> list[tuple[Cell, Cell]]:
        if self._along(cell, following) is None:
            return []
        return [step for step in _straight_steps(cell, following) if self._entering(*step)]


def _point_along_the_shot(refusal: Refusal, t: Table, hero: Figure, end: int, card: str) -> None:
    board, start = t.board, hero.zone
    weapons = (i for i in hero.items if RULES[i.card].reach and card in ("", i.card))
    reach = max(
        (reach_of(t, hero, RULES[i.card]) for i in weapons if not why_item_is_barred(t, hero, i)),
        default=0,
    )
    if refusal.reason != why_no_shot(t, start, end, reach):
        return
    if board.distance[start][end] > reach:
        refusal.route, refusal.allowed = (
            _route(board, board.adjacent, board.distance, start, end),
            reach,
        )
    elif not board.sees(start, end):
        _point_along_the_sight(refusal, board, start, end)
    else:
        ends = (start, end)
        refusal.zones = [z for site in board.sites if site.rule for z in site.zones if z in ends]


def _point_along_the_sight(refusal: Refusal, board: Board, start: int, end: int) -> None:
    first, last = _nearest_cells(board, start, end)
    refusal.line = _middle(first), _middle(last)
    sight = _TracedSight(board, start, end, adjacent=end in board.adjacent[start])
    for cell, following in line_steps(first, last):
        for step in sight.stops(cell, following):
            refusal.cut = _between(cell, following)
            zone, edge = board.zone_at.get(step[1]), edge_between(*step)
            if zone is not None and zone not in (start, end) and _hides(board, zone, start, end):
                refusal.zones.append(zone)
            else:
                refusal.edges.append(edge)
        if refusal.cut:
            return


def _hides(board: Board, zone: int, start: int, end: int) -> bool:
    is_thick = board.zones[zone].forest and end not in board.adjacent[start]
    return is_thick or zone in board.one_zone_buildings


def _point_at_hunger(
    refusal: Refusal, t: Table, zombie: Figure, goal: int | None, decision: Decision
) -> None:
    board, hunger = t.board, Hunger(t)
    steps = decision.amount if decision.kind == "zombie-dash" else pace(t, zombie)
    steps = 1 if decision.kind == "zombie-surge" else steps
    if held_by := t.heroes_in(zombie.zone):
        refusal.figures = [hero.id for hero in held_by]
    elif goal is None or goal == zombie.zone or {ACTED, HELD} & {*zombie.marks}:
        refusal.figures = [zombie.id]
    elif scent := t.profile(zombie).scent:
        ranges = board.zombie_distance[zombie.zone]
        nearest = min(scent, *(ranges[hero.zone] for hero in t.heroes))
        refusal.figures = [h.id for h in t.heroes if ranges[h.zone] == nearest] or [zombie.id]
        refusal.pulls = [(zombie.zone, step) for step in hunger.steps_of(zombie)]
    elif hunger.prey(zombie.zone):
        _blame_prey(refusal, t, hunger, zombie.zone)
    else:
        route = _route(board, board.zombie_steps, board.zombie_distance, zombie.zone, goal)
        tempted = next((zone for zone in route[:-1] if hunger.prey(zone)), None)
        if 0 < len(route) <= steps and tempted is not None:
            refusal.route, refusal.allowed = route, route.index(tempted) + 1
            _blame_prey(refusal, t, hunger, tempted)
        elif board.distance[zombie.zone][goal] <= steps:
            is_walled_in = 0 < len(route) <= steps
            _point_at_barrier(
                refusal, board, zombie.zone, goal, walls=is_walled_in, doors=is_walled_in
            )
        else:
            refusal.route, refusal.allowed = route, steps


def _blame_prey(refusal: Refusal, t: Table, hunger: Hunger, zone: int) -> None:
    refusal.pulls = [(zone, prey) for prey in hunger.prey(zone)]
    refusal.figures = [hero.id for _, prey in refusal.pulls for hero in t.heroes_in(prey)]
