"""What `normal` knows of each objective. No other module names one, or its tokens."""

from collections.abc import Callable
from dataclasses import dataclass

from lnoe_gui.ai.last_night.errands import (
    Errand,
    Errands,
    Post,
    bearers,
    carriers,
    nearest,
    places_of,
    rally,
    spread,
)
from lnoe_gui.ai.last_night.routes import Place
from lnoe_gui.last_night.content import Goal
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.spawning import pit_zones
from lnoe_gui.last_night.state import HEROES, ZOMBIES, Figure, Side
from lnoe_gui.last_night.table import Table

CARRIED = ("flight-plan", "supplies", "survivor")
"""The tokens that an objective needs, and that a Hero drops as it dies."""
_VEHICLES = ("truck", "plane")
_TURNS_A_TOKEN = 2.5
"""To walk to one and turn it over."""


@dataclass(frozen=True)
class Aim:
    """Each function reads only public facts, and is given the objective's number."""

    counts_dead: Side | None = None
    wants: Callable[[Table, int], dict[str, int]] = lambda _t, _count: {}
    """How many cards of each title or keyword the Heroes must still hold."""
    errands: Callable[[Table, int], Errands] = lambda _t, _count: {}
    posts: Callable[[Table], list[Post]] = lambda _t: []
    keep_clear: Callable[[Table], Place] = lambda _t: ()
    """Where the Heroes most want the zombies dead."""
    quarry: Callable[[Table], list[Figure]] = lambda _t: []
    is_hunt: bool = False
    """The Heroes must kill a zombie that is hard to kill."""
    is_siege: bool = False
    """The Zombies win by having the objective's number of zombies in the place to keep clear."""


def progress_of(t: Table, goal: Goal) -> int:
    progress = RULES[goal.objective].progress
    return progress(t.world, t.board) if progress else 0


def _place_of(t: Table, *tokens: str) -> Place:
    return next(iter(places_of(t, *tokens)), ())


def _guard(guards: int, pull: float, *tokens: str) -> Callable[[Table], list[Post]]:
    """So many zombies in all, shared among the places of these tokens."""

    def posts(t: Table) -> list[Post]:
        places = places_of(t, *tokens)
        return [Post(place, guards // len(places), pull) for place in places]

    return posts


def _pits_to_go(t: Table, count: int) -> int:
    return count - len(places_of(t, "crater"))


def _blow_up_pits(t: Table, count: int) -> Errands:
    pits = [(zone,) for zone in pit_zones(t)]
    afterwards = _TURNS_A_TOKEN * _pits_to_go(t, count) - 1
    return spread(t, carriers(t, "Explosive"), pits, afterwards, "a pit")


def _guard_pits(t: Table) -> list[Post]:
    lost = len(places_of(t, "crater"))
    danger = lost / 6 * bool(carriers(t, "Explosive"))
    return [Post((zone,), lost, 0.3, danger) for zone in pit_zones(t)]


def _guard_vehicle(t: Table, *key_holders: Figure) -> list[Post]:
    has_fuel = not _fuel_wanted(t) or bool(carriers(t, "Gasoline"))
    return [Post(_place_of(t, *_VEHICLES), 1, 0.3, ((has_fuel + bool(key_holders)) / 2) ** 2)]


def _guard_plane(t: Table) -> list[Post]:
    return _guard_vehicle(t, *bearers(t, "flight-plan")) + _guard(1, 0.3, "flight-plan")(t)


def _fuel_wanted(t: Table) -> int:
    return int(any(token.rule in _VEHICLES and not token.count for token in t.world.tokens))


def _escape(t: Table, count: int, name: str, *roles: list[Figure]) -> Errands:
    """Fuel the vehicle, and board it once there is a Hero for each role."""
    vehicle, is_dry = _place_of(t, *_VEHICLES), _fuel_wanted(t)
    fuellers = nearest(t, carriers(t, "Gasoline"), vehicle, is_dry)
    errands: Errands = {}
    if all(roles) and len(fuellers) == is_dry:
        crew = [hero for role in roles for hero in nearest(t, role, vehicle)]
        needed = [*crew, *fuellers, *nearest(t, t.heroes, vehicle, count)]
        errands = rally(t, vehicle, needed, is_dry, name)
    fuelling = Errand(vehicle, afterwards=2, importance=2, name=name, is_work=True)
    return errands | {hero.id: fuelling for hero in fuellers}


def _fly(t: Table, count: int) -> Errands:
    navigators = bearers(t, "flight-plan")
    errands = _escape(t, count, "the plane", navigators, bearers(t, "pilot"))
    if navigators:
        return errands
    papers = places_of(t, "flight-plan") or places_of(t, "number")
    free = [hero for hero in t.heroes if hero.id not in errands]
    return errands | spread(t, free, papers, 4 + len(papers), "a place to look for the flight plan")


def _make_camp(t: Table, count: int) -> Errands:
    if camp := _place_of(t, "camp"):
        return {hero.id: Errand(camp, afterwards=2, name="the camp") for hero in t.heroes}
    trails = places_of(t, "number")
    return spread(t, t.heroes, trails, count + len(trails), "a token that may be the camp")


def _salvage(t: Table, *dropped: str) -> Errands:
    places = places_of(t, "salvage", *dropped)
    return spread(t, t.heroes, places, _TURNS_A_TOKEN * len(places) / len(t.heroes), "a token")


def _gathering(token: str) -> Aim:
    return Aim(errands=lambda t, _: _salvage(t, token), posts=_guard(12, 0.3, "salvage", token))


def _hunt(t: Table, _count: int) -> Errands:
    for quarry in bearers(t, "quarry"):
        return {
            hero.id: Errand((quarry.zone,), 1.3, afterwards=4, name="the Behemoth")
            for hero in t.heroes
        }
    return _salvage(t)


def _manor(t: Table) -> Place:
    site = t.board.site_named("Manor")
    return site.zones if site else (t.board.middle,)


def _keep_watch(t: Table, _count: int) -> Errands:
    """Loosely: Heroes who are tied to the Manor die there unarmed."""
    return {hero.id: Errand(_manor(t), 1.2, importance=0.15, name="the Manor") for hero in t.heroes}


AIMS: dict[str, Aim] = {
    "kill-zombies": Aim(counts_dead=ZOMBIES),
    "kill-heroes": Aim(counts_dead=HEROES),
    "hold-townsfolk": Aim(wants=lambda _t, count: {"Townsfolk": count}),
    "destroy-pits": Aim(
        wants=lambda t, count: {"Explosive": _pits_to_go(t, count)},
        errands=_blow_up_pits,
        posts=_guard_pits,
    ),
    "drive-away": Aim(
        wants=lambda t, _: {"Keys": 1, "Gasoline": _fuel_wanted(t)},
        errands=lambda t, count: _escape(t, count, "the truck", carriers(t, "Keys")),
        posts=lambda t: _guard_vehicle(t, *carriers(t, "Keys")),
        keep_clear=lambda t: _place_of(t, "truck"),
    ),
    "fly-away": Aim(
        wants=lambda t, _: {"Gasoline": _fuel_wanted(t)},
        errands=_fly,
        posts=_guard_plane,
        keep_clear=lambda t: _place_of(t, "plane"),
    ),
    "reach-the-camp": Aim(
        errands=_make_camp,
        posts=lambda t: [Post(camp, 1, 0.3, 1.0) for camp in places_of(t, "camp")],
        keep_clear=lambda t: _place_of(t, "camp"),
    ),
    "gather-supplies": _gathering("supplies"),
    "gather-survivors": _gathering("survivor"),
    "slay-the-behemoth": Aim(errands=_hunt, quarry=lambda t: bearers(t, "quarry"), is_hunt=True),
    "storm-the-manor": Aim(
        errands=_keep_watch,
        posts=lambda t: [Post(_manor(t), len(t.zombies) + 1, 0.6)],
        keep_clear=_manor,
        is_siege=True,
    ),
}


def aim_of(goal: Goal) -> Aim:
    """An objective with no entry is left to the lookahead."""
    return AIMS.get(goal.objective, Aim())
