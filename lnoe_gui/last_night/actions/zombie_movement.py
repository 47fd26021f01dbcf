"""Where a zombie can move, and where Hunger makes it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from lnoe_gui.board.board import Board
from lnoe_gui.engine.decision import Attempt, Decision, Flow, Option, pass_option
from lnoe_gui.engine.dice import d3
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.actions.responses import choose
from lnoe_gui.last_night.actions.travel import travel
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.hooks import Pace, WallsHoldZombies
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ACTED, HELD, ZOMBIE, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import counted, sentence

Path = tuple[int, ...]
_MOST_REMEMBERED = 2000


@lru_cache(maxsize=8)
def _zones_around(board: Board, zones: tuple[int, ...]) -> frozenset[int]:
    return frozenset(zones).union(*(board.zombie_steps[zone] for zone in zones))


class Hunger:
    """What the Heroes' places allow the zombies."""

    def __init__(self, t: Table) -> None:
        self._table = t
        self._steps: Sequence[Sequence[int]] = t.board.zombie_steps
        self._walled_in = t.granting(WallsHoldZombies())
        if self._walled_in:
            self._steps = [
                [step for step in steps if (zone, step) not in t.board.door_steps]
                for zone, steps in enumerate(t.board.hero_steps)
            ]
        self._heroes = {hero.zone: hero for hero in t.heroes}
        self._near = _zones_around(t.board, tuple(self._heroes))
        """Where a Hero's presence may limit a zombie."""

    def prey(self, zone: int) -> list[int]:
        """The Heroes' zones of which a zombie here must enter one."""
        if zone in self._heroes or zone not in self._near:
            return []
        return list(filter(self._heroes.__contains__, self._steps[zone]))

    def hungry(self, zombies: Iterable[Figure]) -> tuple[int, ...]:
        return tuple([zombie.id for zombie in zombies if self.prey(zombie.zone)])

    def steps(self, zone: int) -> Sequence[int]:
        return () if zone in self._heroes else self.prey(zone) or self._steps[zone]

    def steps_of(self, zombie: Figure) -> Sequence[int]:
        """A zombie with a scent steps only towards the nearest Hero within it."""
        scent, zone = self._table.derived.profiles[zombie.kind].scent, zombie.zone
        if not scent or zone in self._heroes:
            return self.steps(zone)
        ranges, scented = self._table.board.zombie_distance, self._scented(zombie)
        steps = self._steps[zone]
        return [s for s in steps if any(ranges[s][h] < ranges[zone][h] for h in scented)]

    def _scented(self, zombie: Figure) -> list[int]:
        """The zones of the nearest Heroes, if they are within its scent."""
        ranges = self._table.board.zombie_distance[zombie.zone]
        nearest = min(self._table.profile(zombie).scent, *(ranges[hero] for hero in self._heroes))
        return [hero for hero in self._heroes if ranges[hero] == nearest]

    def roams_freely(self, zombie: Figure) -> bool:
        """Whether it is an ordinary one that may take any single step. Most are."""
        return zombie.kind == ZOMBIE and not (
            zombie.zone in self._near or zombie.marks or zombie.weapon or self._walled_in
        )

    def can_move(self, zombie: Figure) -> bool:
        return HELD not in zombie.marks and bool(self.steps_of(zombie))

    def must_move(self, zombie: Figure) -> bool:
        has_scent = self._table.profile(zombie).scent
        return bool(self.steps_of(zombie) if has_scent else self.prey(zombie.zone))

    def can_be_urged(self, zombie: Figure) -> bool:
        """Whether a card can move it. Nothing but Hunger moves a zombie with a scent."""
        if self.roams_freely(zombie):
            return True
        return self.can_move(zombie) and not self._table.profile(zombie).scent

    def menaces_the_frail(self, zombie: Figure) -> bool:
        """Whether it is next to a Hero whom one more wound would kill."""
        prey = self.prey(zombie.zone)
        return any(hero.health_left == 1 and hero.zone in prey for hero in self._table.heroes)

    def paths(self, start: int, steps: int) -> dict[int, Path]:
        """Each zone in which a move of up to so many steps can end, its own included.

        Of the paths there, it takes the shortest of those that enter the fewest fires.
        """
        burning = self._table.hazards()

        def keep(paths: dict[int, Path], zone: int, path: Path) -> None:
            known = paths.setdefault(zone, path)
            if burning and sum(z in burning for z in path) < sum(z in burning for z in known):
                paths[zone] = path

        ends: dict[int, Path] = {}
        frontier: dict[int, Path] = {start: ()}
        for _ in range(steps):
            following: dict[int, Path] = {}
            for zone, path in frontier.items():
                if not self.prey(zone):
                    keep(ends, zone, path)
                for step in self.steps(zone):
                    keep(following, step, (*path, step))
            frontier = following
        for zone, path in frontier.items():
            keep(ends, zone, path)
        return frontier | ends

    def why_not(self, attempt: Attempt, steps: int = 1) -> Refusal | None:
        t = self._table
        zombie = t.world.figures.get(-1 if attempt.figure is None else attempt.figure)
        if zombie is None or zombie.side != t.world.side or attempt.card:
            return None
        here, goal = zombie.zone, attempt.zone
        if HELD in zombie.marks:
            return Refusal(Cause.HELD, figures=(zombie.id,))
        if here in self._heroes:
            heroes = tuple(hero.id for hero in t.heroes_in(here))
            return Refusal(Cause.WITH_A_HERO, (t.name(self._heroes[here]),), heroes)
        if ACTED in zombie.marks:
            return Refusal(Cause.ZOMBIE_HAS_MOVED, figures=(zombie.id,))
        if scent := t.profile(zombie).scent:
            scented = tuple(h.id for zone in self._scented(zombie) for h in t.heroes_in(zone))
            pulls = tuple((here, step) for step in self.steps_of(zombie))
            return Refusal(Cause.SCENT, (scent,), scented or (zombie.id,), pulls=pulls)
        if goal is None:
            return None
        if self.prey(here):
            return self._drawn_from(here, Cause.HUNGER)
        if goal == here:
            return Refusal(Cause.ZOMBIE_IS_THERE, figures=(zombie.id,))
        return self._why_not_so_far(here, goal, steps)

    def _why_not_so_far(self, here: int, goal: int, steps: int) -> Refusal:
        board = self._table.board
        route = board.route(here, goal, board.zombie_steps, board.zombie_distance)
        is_near, is_in_reach = board.distance[here][goal] <= steps, 0 < len(route) <= steps
        if is_near and not is_in_reach:
            return Refusal(Cause.CLIFF, span=(here, goal), stopped_by="cliff")
        if not is_in_reach:
            pace = "one zone" if steps == 1 else f"{steps} zones"
            return Refusal(Cause.TOO_SLOW, (pace,), route=route, allowed=steps)
        tempted = next((zone for zone in route[:-1] if self.prey(zone)), None)
        if tempted is None:
            title = self._table.rules[self._walled_in].title
            return Refusal(Cause.WALLED_IN, (title,), span=(here, goal), stopped_by="door")
        refusal = self._drawn_from(tempted, Cause.HUNGER_ON_THE_WAY)
        return replace(refusal, route=route, allowed=route.index(tempted) + 1)

    def _drawn_from(self, zone: int, cause: Cause) -> Refusal:
        t, prey = self._table, self.prey(zone)
        names = " or ".join(t.name(self._heroes[step]) for step in prey)
        heroes = tuple(hero.id for step in prey for hero in t.heroes_in(step))
        return Refusal(cause, (names,), heroes, pulls=tuple((zone, step) for step in prey))


def the_frail_are_menaced(t: Table) -> bool:
    hunger = Hunger(t)
    return any(hunger.can_move(z) and hunger.menaces_the_frail(z) for z in t.zombies)


def move_option(t: Table, figure: Figure, path: Path) -> Option:
    return move_options(t, figure, (path,))[0]


def move_options(t: Table, figure: Figure, paths: Iterable[Path]) -> list[Option]:
    """One for each path that goes anywhere."""
    zones, names, mover = t.board.zones, t.derived.zone_names, figure.id
    prefix, kind, options = f"move:{mover}:", Do.MOVE, []
    for path in paths:
        if path:
            end = path[-1]
            name = prefix + zones[end].name
            options.append(Option(name, kind, names[end], mover, zone=end, path=path))
    return options


def steps_to(t: Table, zombie: Figure, zones: Sequence[int]) -> list[Option]:
    """These are remembered, since they are offered afresh after each other zombie's move."""
    key, known = (zombie.id, tuple(zones)), t.derived.steps_offered
    if (options := known.get(key)) is None:
        if len(known) > _MOST_REMEMBERED:
            known.clear()
        options = known[key] = move_options(t, zombie, [(zone,) for zone in zones])
    return options


def single_steps(t: Table, hunger: Hunger, zombies: Iterable[Figure]) -> list[Option]:
    return [step for zombie in zombies for step in steps_to(t, zombie, hunger.steps_of(zombie))]


def moves_of(t: Table, zombie: Figure) -> list[str]:
    """Such as "2" or "D3+1": those that it has, less any that can never go further than another."""
    if zombie.kind == ZOMBIE and not zombie.weapon:
        return ["1"]
    moves = {t.profile(zombie).move, *(move for _, move in t.gather(Pace(zombie)))}
    surest = max(moves, key=_span)
    return [surest, *sorted(move for move in moves if _span(move)[1] > _span(surest)[1])]


def move_of(t: Table, zombie: Figure) -> str:
    """The one of its moves that is sure to go furthest."""
    return moves_of(t, zombie)[0]


def _span(move: str) -> tuple[int, int]:
    """The least and the most steps."""
    fixed = sum(int(part) for part in move.split("+") if part != "D3")
    return (fixed + 1, fixed + 3) if "D3" in move else (fixed, fixed)


def settle_pace(t: Table, seat: int, zombie: Figure) -> Flow[None]:
    """Once in a turn, choose among a zombie's moves, and roll if that one is a die."""
    if zombie.id in t.progress.zombie_steps:
        return
    move, *gambles = moves_of(t, zombie)
    if gambles and not Hunger(t).prey(zombie.zone):
        sure = Option("pace:sure", Do.PACE, f"Move {move}")
        choices = [(sure, move), (pass_option(f"Roll {gambles[0]}"), gambles[0])]
        prompt = f"Choose how {t.name(zombie)} moves."
        move = yield from choose(seat, Ask.PACE, prompt, choices, zombie)
    if gambles or "D3" in move:
        roll_pace(t, zombie, move)


def roll_pace(t: Table, zombie: Figure, move: str) -> None:
    least, most = _span(move)
    name = t.name(zombie)

    def steps(face: int) -> int:
        return least + d3(face) - 1

    def told(face: int) -> str:
        return f"{sentence(name)} may move {steps(face)}"

    is_rolled = least < most
    t.progress.zombie_steps[zombie.id] = (
        steps(t.roll(ZOMBIES, "move", told, figure=zombie)[0]) if is_rolled else least
    )


def pace(t: Table, zombie: Figure) -> int:
    """How far a zombie can go in this turn's move."""
    if zombie.kind == ZOMBIE and not zombie.weapon:
        return 1
    return t.progress.zombie_steps.get(zombie.id) or _span(move_of(t, zombie))[0]


def usual_moves(t: Table, hunger: Hunger, zombie: Figure) -> list[Option]:
    steps = pace(t, zombie)
    if steps == 1:
        return steps_to(t, zombie, hunger.steps_of(zombie))
    return move_options(t, zombie, hunger.paths(zombie.zone, steps).values())


def move_far(t: Table, seat: int, zombie: Figure, steps: int) -> Flow[None]:
    """A zombie's move for the turn, of up to so many zones."""
    hunger = Hunger(t)
    t.progress.under_way = True
    paths = hunger.paths(zombie.zone, steps)
    options = move_options(t, zombie, paths.values())
    if paths.get(zombie.zone) == ():
        options.append(pass_option("Stay"))

    def why_not(attempt: Attempt) -> Refusal | None:
        if attempt.figure not in (None, zombie.id) and not attempt.card:
            return Refusal(Cause.ANOTHER_IS_MOVING, (t.place_name(zombie.zone),), (zombie.id,))
        return hunger.why_not(attempt, steps)

    option = yield Decision(
        seat,
        Ask.ZOMBIE_DASH,
        f"Move the zombie up to {counted(steps, 'zone')}.",
        tuple(options),
        figure=zombie.id,
        amount=steps,
        explain=why_not,
    )
    t.mark(zombie, ACTED)
    yield from travel(t, zombie, option.path)


def advance_some(t: Table, seat: int, count: int, title: str) -> Flow[None]:
    """Up to so many zombies take one step each, besides their usual move."""
    moved: list[int] = []
    hunger = Hunger(t)

    def why_not(attempt: Attempt) -> Refusal | None:
        if attempt.figure in moved:
            return Refusal(Cause.HAS_STEPPED)
        return hunger.why_not(attempt)

    while len(moved) < count:
        free = [z for z in t.zombies if z.id not in moved and hunger.can_be_urged(z)]
        if not free:
            return
        left = min(count - len(moved), len(free))
        option = yield Decision(
            seat,
            Ask.ZOMBIE_SURGE,
            f"{title}: move {counted(left, 'more zombie')} one zone.",
            (*single_steps(t, hunger, free), pass_option("Done")),
            amount=left,
            explain=why_not,
            horde=True,
            compelled=hunger.hungry(free),
        )
        if option.figure is None:
            return
        yield from travel(t, t.world.figures[option.figure], option.path)
        moved.append(option.figure)
