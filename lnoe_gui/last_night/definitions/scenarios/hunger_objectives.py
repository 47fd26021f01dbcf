"""The objectives of Growing Hunger's scenarios. `{count}` is the scenario's number."""

from collections.abc import Callable, Iterator

from lnoe_gui.board.board import Site
from lnoe_gui.last_night.actions.spawning import pit_zones
from lnoe_gui.last_night.definitions.board.fire import raze
from lnoe_gui.last_night.definitions.cards.explosives import fire_items, soaked_in
from lnoe_gui.last_night.definitions.scenarios.advanced_objectives import (
    Checklist,
    last_until_dawn,
    objective,
    wins,
)
from lnoe_gui.last_night.definitions.scenarios.special_rules import special
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.derived import FALLEN, ruined_sites
from lnoe_gui.last_night.model.rule import Rule, Rules, Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, World
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.last_night.setup.setup import PITS_INDOORS

purge = objective("kill-carriers", "Carriers killed", "Kill {count} Plague Carriers.")
purge.progress = lambda world, _board, _rules: world.red_killed
wins(purge, hooks.FigureKilled, "The last carrier falls, and the plague dies with it.")

last_until_dawn("outlast")

fallen = Rule(
    FALLEN,
    "Destroyed",
    "token",
    "The Zombie Turn ended with a zombie in each of its zones, and no Hero. "
    "It is open ground: no walls, Search, number or pit.",
    marker="fallen",
    house=True,
)
ruin = objective(
    "destroy-buildings",
    "Buildings destroyed",
    "Destroy {count} buildings, by filling every zone with no Hero there.",
    ZOMBIES,
)
ruin.progress = lambda world, _board, _rules: len(ruined_sites(world))

special(
    PITS_INDOORS,
    "Pits Indoors",
    "The pit of each town corner is in its nearest building, and is lost if that falls.",
).house = True


def standing_buildings(t: Table) -> list[Site]:
    return [site for site in t.board.sites if site.kind == "building"]


def newly_closed(t: Table) -> list[int]:
    """The sites that have been Taken Over in this turn."""
    effects = (closing.effect for closing in t.sources(hooks.ClosedSites))
    new = (effect for effect in effects if effect and effect.id > t.progress.last_old_id)
    return [effect.site for effect in new if effect.site is not None]


@ruin.trigger(hooks.TurnEnding)
def _pull_down(t: Table, source: Source, ending: hooks.TurnEnding) -> None:
    if ending.side != ZOMBIES:
        return
    swarmed = {zombie.zone for zombie in t.zombies} - {hero.zone for hero in t.heroes}
    spared = newly_closed(t)
    for site in standing_buildings(t):
        if swarmed.issuperset(site.zones) and site.id not in spared:
            raze(t, site, fallen, f"The dead pull down {site.phrase}")
    _take_stock(t, source, ending)


@ruin.trigger(hooks.Settled)
def _take_stock(t: Table, source: Source, _: hooks.Moment) -> None:
    to_go = source.amount - len(ruined_sites(t.world))
    if to_go <= 0:
        t.finish(ZOMBIES, "The last wall gives way. There is no town left to save.")
    if t.world.round and not pit_zones(t):
        sizes = sorted(len(site.zones) for site in standing_buildings(t))
        if len(sizes) < to_go or len(t.zombies) < sizes[to_go - 1]:
            t.finish(HEROES, "With no pit left, the dead are too few to finish their work.")


def _heart(t: Table) -> list[int]:
    """The middle zones of the board."""
    area = t.board.site_named("Middle")
    return list(area.zones) if area else [t.board.middle]


nest = special(
    "nest",
    "The Nest",
    "Each middle zone of the Manor is a pit. A Hero who enters in mid-game goes to a random "
    "building, never to the Manor.",
    side=ZOMBIES,
)
nest.modify(hooks.ArrivesAtRandom)(lambda _t, _source, _arrival: True)
nest_pit = Rule("nest-pit", "Spawning pit", "token", "Zombies rise here.", ZOMBIES, marker="pit")
nest_pit.modify(hooks.ExtraPits)(lambda _t, source, _pits: source.piece.zone)


@nest.trigger(hooks.SettingUp)
def _open_the_nest(t: Table, _: Source, _setup: hooks.SettingUp) -> None:
    for zone in _heart(t):
        t.place_token(nest_pit, zone=zone)


def _ready_to_burn(world: World, count: int, _rules: Rules) -> Checklist:
    poured = sum(token.rule == soaked_in.id for token in world.tokens)
    return [(f"Gasoline {poured}/{count}", poured >= count), ("Lit", world.winner == HEROES)]


def won_by_arson(rule: Rule, heart: Callable[[Table], list[int]], label: str, ending: str) -> None:
    """The Heroes soak enough of these zones, and one who stands in them strikes a light."""
    rule.modify(hooks.GasWanted)(lambda t, _source, _gas: heart(t))
    rule.checklist = _ready_to_burn

    @rule.offer(hooks.Acting)
    def offer(t: Table, source: Source, acting: hooks.Acting) -> Iterator[Use]:
        hero = acting.hero

        def strike_a_light() -> None:
            for zone in heart(t):
                t.emit(ev.Exploded(zone, soaked_in.id))
            t.finish(HEROES, ending)

        is_soaked = len(t.tokens(soaked_in)) >= source.amount
        if is_soaked and hero.zone in heart(t) and fire_items(t, hero):
            yield Use(label, strike_a_light, pressing=True, actor=hero.id)


arson = objective(
    "burn-the-manor",
    "The Manor",
    "Pour Gasoline on {count} middle zones of the Manor, then light it there with a Fire item.",
)
arson.when = (
    "by a Hero in the Manor's middle with a Fire item, once it is soaked, instead of moving"
)
won_by_arson(
    arson,
    _heart,
    "Set the Manor alight",
    "The Manor goes up like a torch, and the nest burns with it.",
)
