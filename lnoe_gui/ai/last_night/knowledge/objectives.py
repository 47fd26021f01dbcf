"""What `normal` knows of each objective."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from lnoe_gui.ai.last_night.estimates.chase import ranges_to
from lnoe_gui.ai.last_night.estimates.routes import Place, turns_to_walk
from lnoe_gui.ai.last_night.knowledge.card_values import values_in
from lnoe_gui.ai.last_night.knowledge.errands import (
    Errand,
    Errands,
    Post,
    bearers,
    carriers,
    nearest,
    places_of,
    rally,
    spread,
    steps_to,
)
from lnoe_gui.ai.last_night.knowledge.siege import Hold
from lnoe_gui.last_night.actions.spawning import pit_zones
from lnoe_gui.last_night.definitions.board.face_down_tokens import TERRIFYING_HEALTH
from lnoe_gui.last_night.definitions.scenarios.place_objectives import marked_zones
from lnoe_gui.last_night.model.content import Goal
from lnoe_gui.last_night.model.derived import ruined_sites
from lnoe_gui.last_night.model.hooks import GasWanted
from lnoe_gui.last_night.model.state import HEROES, PLAGUE_CARRIER, ZOMBIES, Figure, Side
from lnoe_gui.last_night.model.table import Table

CARRIED = ("flight-plan", "supplies", "survivor")
"""The tokens that an objective needs, and that a Hero drops as it dies."""
FINDS = ("flight-plan", "camp")
"""What number tokens are turned over for."""
_VEHICLES = ("truck", "plane")
_ARMED = 1.5
"""The firepower with which a Hero goes hunting."""
_LAST_TURNS = 4
_MUSTER_TURNS = 8
"""About what a zombie needs to cross the town."""
_TURNS_A_TOKEN = 2.5
"""To walk to one and turn it over."""


@dataclass(frozen=True)
class Aim:
    """Each function reads only public facts, and is given the objective's number."""

    counts_dead: Side | None = None
    wants: Callable[[Table, int], dict[str, int]] = lambda _t, _count: {}
    """How many cards of each title or keyword the Heroes must still hold."""
    errands: Callable[[Table, int], Errands] = lambda _t, _count: {}
    posts: Callable[[Table, int], list[Post]] = lambda _t, _count: []
    keep_clear: Callable[[Table], Place] = lambda _t: ()
    """Where the Heroes most want the zombies dead."""
    quarry: Callable[[Table], list[Figure]] = lambda _t: []
    toughness: Callable[[Table], int] = lambda _t: 0
    """The health of the zombies that the Heroes must hunt down, if there are any."""
    holds: Callable[[Table, int], list[Hold]] = lambda _t, _count: []
    is_a_vigil: bool = False
    """The Heroes win by lasting until dawn."""


def progress_of(t: Table, goal: Goal) -> int:
    progress = t.rules[goal.objective].progress
    return progress(t.world, t.board, t.rules) if progress else 0


def _place_of(t: Table, *tokens: str) -> Place:
    return next(iter(places_of(t, *tokens)), ())


def _guard(guards: int, pull: float, *tokens: str) -> Callable[[Table, int], list[Post]]:
    """So many zombies in all, shared among the places of these tokens."""

    def posts(t: Table, _count: int) -> list[Post]:
        places = places_of(t, *tokens)
        return [Post(place, guards // len(places), pull) for place in places]

    return posts


def _pits_to_go(t: Table, count: int) -> int:
    return count - len(places_of(t, "crater"))


def _blow_up_pits(t: Table, count: int) -> Errands:
    pits = [(zone,) for zone in pit_zones(t)]
    afterwards = _TURNS_A_TOKEN * _pits_to_go(t, count) - 1
    return spread(t, carriers(t, "Explosive"), pits, afterwards, "a pit")


def _guard_pits(t: Table, _count: int) -> list[Post]:
    lost = len(places_of(t, "crater"))
    danger = lost / 6 * bool(carriers(t, "Explosive"))
    return [Post((zone,), lost, 0.3, danger) for zone in pit_zones(t)]


def _guard_vehicle(t: Table, *key_holders: Figure) -> list[Post]:
    has_fuel = not _fuel_wanted(t) or bool(carriers(t, "Gasoline"))
    return [Post(_place_of(t, *_VEHICLES), 1, 0.3, ((has_fuel + bool(key_holders)) / 2) ** 2)]


def _guard_plane(t: Table, count: int) -> list[Post]:
    return _guard_vehicle(t, *bearers(t, "flight-plan")) + _guard(1, 0.3, "flight-plan")(t, count)


def _fuel_wanted(t: Table) -> int:
    return int(any(token.rule in _VEHICLES and not token.count for token in t.world.tokens))


def _escape(t: Table, count: int, name: str, *roles: list[Figure]) -> Errands:
    """Fuel the vehicle, and board it once there is a Hero for each role."""
    vehicle, is_dry = _place_of(t, *_VEHICLES), _fuel_wanted(t)
    fuellers = nearest(t, carriers(t, "Gasoline"), vehicle, is_dry)
    errands: Errands = {}
    if all(roles) and len(fuellers) == is_dry:
        crew = [hero for role in roles for hero in nearest(t, role, vehicle)]
        needed = [*crew, *fuellers]
        others = (hero for hero in t.heroes if hero not in needed)
        needed += nearest(t, others, vehicle, max(0, count - len({hero.id for hero in needed})))
        is_early = any(hero.zone not in vehicle for hero in fuellers)
        boarding = rally(t, vehicle, needed, is_dry, name, is_early=is_early)
        # Guards only grow in number, so once nothing is missing everybody goes in together.
        errands = {hero.id: Errand(vehicle, 1.2, 2, 2, name) for hero in t.heroes}
        errands |= {hero: errand._replace(importance=3) for hero, errand in boarding.items()}
    fuelling = Errand(vehicle, 0, 2, 6 if errands else 2, name, is_work=True)
    return errands | {hero.id: fuelling for hero in fuellers}


def _fly(t: Table, count: int) -> Errands:
    navigators = bearers(t, "flight-plan")
    errands = _escape(t, count, "the plane", navigators, bearers(t, "pilot"))
    if navigators:
        return errands
    dropped = places_of(t, "flight-plan")
    papers = dropped or places_of(t, "number")
    name = "the flight plan" if dropped else "a place to look for the flight plan"
    free = [hero for hero in t.heroes if hero.id not in errands]
    return errands | spread(t, free, papers, 4 + len(papers), name)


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


def _hunt(t: Table, quarry: list[Figure], health: int, name: str) -> Errands:
    """Those with a weapon fit for it go after the nearest. The rest look for one while they can."""
    place = tuple(sorted({z for prey in quarry for z in (prey.zone, *t.board.adjacent[prey.zone])}))
    errand = Errand(place, 1.2, afterwards=2 + len(quarry) * 1.5, name=name)
    return {
        hero.id: errand
        for hero in (t.heroes if quarry else ())
        if t.world.sun <= _LAST_TURNS
        or any(values_in(t.rules)(item.card).firepower(health) >= _ARMED for item in hero.items)
    }


def _hunt_the_behemoth(t: Table, _count: int) -> Errands:
    quarry = bearers(t, "quarry")
    return _hunt(t, quarry, TERRIFYING_HEALTH, "the Behemoth") if quarry else _salvage(t)


def _plague(t: Table) -> list[Figure]:
    return [zombie for zombie in t.zombies if zombie.kind == PLAGUE_CARRIER]


def _carrier_health(t: Table) -> int:
    return max((zombie.health for zombie in _plague(t)), default=0)


def dry_zones(t: Table) -> list[int]:
    """Where the objective still wants Gasoline poured."""
    wanted = [zone for _, zones in t.gather(GasWanted()) for zone in zones]
    return [zone for zone in wanted if (zone,) not in places_of(t, "soaked")]


def _heart(t: Table) -> Place:
    return tuple(zone for _, zones in t.gather(GasWanted()) for zone in zones)


def _cans_to_go(t: Table, count: int) -> int:
    return count - len(places_of(t, "soaked"))


def _torch(t: Table, count: int, name: str) -> Errands:
    """Gasoline is thrown in from next door. The flame comes last, and must stay a turn."""
    to_go, flames = _cans_to_go(t, count), carriers(t, "Fire")
    if to_go <= 0:
        lighting = Errand(_heart(t), 0, 1, importance=3, name=name, is_work=True)
        luring = Errand(_heart(t), 1.2, 2, name=name)
        return {h.id: lighting if h in flames else luring for h in t.heroes} if flames else {}
    beside = tuple(sorted({near for zone in dry_zones(t) for near in t.board.adjacent[zone]}))
    pouring = Errand(beside, 0, 2 * to_go, name="a place to pour from", in_passing=True)
    cans = carriers(t, "Gasoline")
    waiting = Errand(beside, 1.5, 2, name=name)
    escort = nearest(t, flames, beside, int(len(cans) >= to_go))
    return {hero.id: waiting for hero in escort} | {hero.id: pouring for hero in cans}


def _guard_the_nest(t: Table, count: int) -> list[Post]:
    is_nearly_lit = _cans_to_go(t, count) <= 0 and carriers(t, "Fire")
    return [Post(_heart(t), 1, 0.3, 1.0 if is_nearly_lit else 0.0)]


def _arson(name: str) -> Aim:
    return Aim(
        wants=lambda t, count: {"Gasoline": _cans_to_go(t, count), "Fire": 1},
        errands=partial(_torch, name=name),
        posts=_guard_the_nest,
        keep_clear=_heart,
    )


def _to_pull_down(t: Table, count: int) -> list[Place]:
    """The buildings that the zombies can fill soonest. One with a pit is left until last."""
    to_go = count - len(ruined_sites(t.world))
    heroes, pits = {hero.zone for hero in t.heroes}, set(pit_zones(t))
    free = [zombie.zone for zombie in t.zombies if zombie.zone not in heroes]
    standing = [site.zones for site in t.board.sites if site.kind == "building"]

    def turns(place: Place) -> float:
        walks = sorted(map(ranges_to(t.board, place).__getitem__, free))[: len(place)]
        delay = 2 * (not heroes.isdisjoint(place)) + 4 * (to_go > 2 and not pits.isdisjoint(place))
        return (walks[-1] + sum(walks) / len(walks)) / 2 + len(place) / 2 + delay

    targets: list[Place] = []
    while len(targets) <= to_go and (fillable := [p for p in standing if len(p) <= len(free)]):
        targets.append(place := min(fillable, key=turns))
        standing.remove(place)
        free = sorted(free, key=ranges_to(t.board, place).__getitem__)[len(place) :]
    return targets


def _pull_down(t: Table, count: int) -> list[Post]:
    return [Post((zone,), 1, 1.0) for place in _to_pull_down(t, count) for zone in place]


def _buildings_to_hold(t: Table, count: int) -> list[Hold]:
    spare = count - len(ruined_sites(t.world)) - 1
    places = (site.zones for site in t.board.sites if site.kind == "building")
    return [Hold(place, len(place), spare, is_held_by_a_hero=True) for place in places]


def _defend_the_town(t: Table, count: int) -> Errands:
    """Loosely at first: early buildings are not worth a life."""
    errands = spread(t, t.heroes, _to_pull_down(t, count), 0, "a building in danger")
    care = 1 / max(1, count - len(ruined_sites(t.world))) ** 1.5
    return {hero: e._replace(near_enough=1.2, importance=care) for hero, e in errands.items()}


def _manor(t: Table) -> Place:
    site = t.board.site_named("Manor")
    return site.zones if site else (t.board.middle,)


def _storming(place: Callable[[Table], Place], name: str) -> Aim:
    return Aim(
        # Loosely: Heroes who are tied to the place die there unarmed.
        errands=lambda t, _: {
            hero.id: Errand(place(t), 1.2, importance=0.15, name=name) for hero in t.heroes
        },
        posts=lambda t, _: [Post(place(t), len(t.zombies) + 1, 0.6)],
        keep_clear=place,
        holds=lambda t, count: [Hold(place(t), count)],
    )


def _marked(side: Side, t: Table) -> Place:
    return marked_zones(side, t.world, t.board)


def _come_in_by_dawn(t: Table, _count: int) -> Errands:
    """All come, in case one is stopped, but only as dawn nears: the dead gather round a wait."""
    place, spare = _marked(HEROES, t), t.world.sun - 1
    errand = Errand(place, max(0, spare - 2) * 0.7, 0, 1 + 8 / 2**spare, "the place to hold")
    late = (h for h in t.heroes if spare <= 2 + 2 * turns_to_walk(steps_to(t, h, place)))
    return {hero.id: errand for hero in late}


def _lie_in_wait(t: Table, _count: int) -> list[Post]:
    """Half the horde makes for where the Heroes must come. The rest hunts them on their way."""
    is_time = t.world.sun <= _MUSTER_TURNS
    return [Post(_marked(HEROES, t), len(t.zombies) // 2 * is_time, 0.3)]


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
        posts=lambda t, _: _guard_vehicle(t, *carriers(t, "Keys")),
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
        posts=lambda t, _: [Post(camp, 1, 0.3, 1.0) for camp in places_of(t, "camp")],
        keep_clear=lambda t: _place_of(t, "camp"),
    ),
    "gather-supplies": _gathering("supplies"),
    "gather-survivors": _gathering("survivor"),
    "slay-the-behemoth": Aim(
        errands=_hunt_the_behemoth,
        quarry=lambda t: bearers(t, "quarry"),
        toughness=lambda _: TERRIFYING_HEALTH,
    ),
    "kill-carriers": Aim(
        errands=lambda t, _: _hunt(t, _plague(t), _carrier_health(t), "a Plague Carrier"),
        posts=lambda t, _: [Post((z.zone,), 0, 0.2, 1 / len(_plague(t))) for z in _plague(t)],
        quarry=_plague,
        toughness=_carrier_health,
    ),
    "burn-the-manor": _arson("the Manor's middle"),
    "burn-place": _arson("the place to burn"),
    "survive": Aim(is_a_vigil=True),
    "outlast": Aim(is_a_vigil=True),
    "storm-the-manor": _storming(_manor, "the Manor"),
    "storm-place": _storming(partial(_marked, ZOMBIES), "the place that the dead are after"),
    "hold-place": Aim(errands=_come_in_by_dawn, posts=_lie_in_wait, is_a_vigil=True),
    "destroy-buildings": Aim(errands=_defend_the_town, posts=_pull_down, holds=_buildings_to_hold),
}


def aim_of(goal: Goal) -> Aim:
    """An objective with no entry is left to the lookahead."""
    return AIMS.get(goal.objective, Aim())
