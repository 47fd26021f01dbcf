"""The objectives of the Advanced and forest scenarios. `{count}` is the scenario's number."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from lnoe_gui.board.board import Board
from lnoe_gui.engine.decision import Flow
from lnoe_gui.engine.dice import d3
from lnoe_gui.last_night.actions.items import discard_item, draw_hero_card
from lnoe_gui.last_night.actions.piles import end_effect
from lnoe_gui.last_night.actions.spawning import fullest_pool, pit_zones, place_zombie
from lnoe_gui.last_night.definitions.board import face_down_tokens as tokens
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.catalogue import names_card
from lnoe_gui.last_night.model.rule import Rule, Rules, Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, Item, Side, World
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import counted

Checklist = list[tuple[str, bool]]


def objective(name: str, title: str, text: str, side: Side = HEROES) -> Rule:
    return Rule(name, title, "objective", text, side)


def wins(rule: Rule, moment: type[hooks.Moment], ending: str) -> None:
    """The side wins if, at such a moment, the objective's count or checklist is complete."""

    @rule.trigger(moment)
    def check(t: Table, source: Source, now: hooks.Moment) -> None:
        if isinstance(now, hooks.TurnEnding) and now.side != rule.side:
            return
        if rule.checklist:
            is_met = all(done for _, done in rule.checklist(t.world, source.amount, t.rules))
        else:
            is_met = (
                rule.progress is not None
                and rule.progress(t.world, t.board, t.rules) >= source.amount
            )
        if is_met:
            t.finish(rule.side, ending)


def _zone_of(world: World, rule: Rule) -> int | None:
    return next((token.zone for token in world.tokens if token.rule == rule.id), None)


def _figures_at(world: World, rule: Rule, side: Side) -> list[Figure]:
    zone = _zone_of(world, rule)
    return [f for f in world.figures.values() if f.side == side and f.zone == zone]


def _holders(world: World, rule: Rule) -> list[int]:
    return [t.holder for t in world.tokens if t.rule == rule.id and t.holder is not None]


townsfolk = objective(
    "hold-townsfolk", "Townsfolk saved", "Have {count} Townsfolk in hand at dawn."
)
townsfolk.progress = lambda world, _board, rules: sum(
    "Townsfolk" in rules[card].keywords for seat in world.seats for card in seat.known
)
wins(townsfolk, hooks.Dawn, "The sun is up, and the townsfolk are safe.")

crater = Rule("crater", "Destroyed pit", "token", "No zombie rises here now.", marker="ruin")
crater.modify(hooks.LostPits)(
    lambda _t, source, _pits: source.piece.zone if source.piece.count else None
)
pits = objective(
    "destroy-pits", "Pits destroyed", "Destroy {count} pits: stand on one and give up an Explosive."
)
pits.when = "by a Hero on a pit with an Explosive, instead of moving"
pits.progress = lambda world, _board, _rules: sum(token.rule == crater.id for token in world.tokens)
wins(pits, hooks.Settled, "The pits are sealed in fire and rubble.")


@pits.offer(hooks.Acting)
def _demolish(t: Table, _: Source, acting: hooks.Acting) -> Iterator[Use]:
    hero = acting.hero

    def demolish(item: Item) -> None:
        discard_item(t, hero, item, item.card)
        t.emit(ev.Exploded(hero.zone, item.card))
        dug = [
            e for e in t.world.effects if e.zone == hero.zone and t.rules[e.card].marker == "pit"
        ]
        # A count of 1 says that it is the printed pit which has gone.
        t.place_token(crater, f"{t.name(hero)} destroys a pit", zone=hero.zone, count=int(not dug))
        if dug:
            end_effect(t, dug[0])

    explosives = {
        item.card: item for item in hero.items if "Explosive" in t.rules[item.card].keywords
    }
    for item in explosives.values() if explosives and hero.zone in pit_zones(t) else ():
        label = f"Destroy the pit with the {t.rules[item.card].title}"
        yield Use(label, partial(demolish, item), True, item.card, hero.id)


def vehicle(name: str, title: str) -> Rule:
    """Its token's count is 1 once it has fuel."""
    text = "A Hero who starts its turn here may give up that turn and a Gasoline to fuel it."
    rule = tokens.token(name, title, text, "by a Hero who starts its turn there with a Gasoline")

    @rule.offer(hooks.Acting)
    def fuel(t: Table, source: Source, acting: hooks.Acting) -> Iterator[Use]:
        hero, piece = acting.hero, source.piece
        can = next((item for item in hero.items if item.card == "gasoline"), None)

        def fill(item: Item) -> None:
            discard_item(t, hero, item, item.card)
            t.remove_token(piece)
            t.place_token(rule, f"{t.name(hero)} fuels the {name}", zone=piece.zone, count=1)
            t.progress.gave_up_turn = True

        if can and hero.zone == piece.zone and not piece.count:
            yield Use(f"Fuel the {name}", partial(fill, can), pressing=True, actor=hero.id)

    return rule


def _parking(t: Table) -> int:
    scenario = t.setup.scenario
    site = scenario.site_of(scenario.hero_goal, t.board)
    return site.zones[len(site.zones) // 2] if site else t.board.middle


def _has_fuel(world: World, rule: Rule) -> bool:
    return any(token.rule == rule.id and token.count for token in world.tokens)


truck = vehicle("truck", "The truck")
drive = objective(
    "drive-away", "The escape", "Fuel the truck, then get the Keys and {heroes} to it."
)
drive.trigger(hooks.SettingUp)(lambda t, _source, _setup: t.place_token(truck, zone=_parking(t)))
wins(drive, hooks.HeroDone, "The engine catches, and the truck roars out of town.")


def _ready_to_drive(world: World, count: int, rules: Rules) -> Checklist:
    aboard = _figures_at(world, truck, HEROES)
    has_keys = any(names_card("Keys", rules[item.card]) for hero in aboard for item in hero.items)
    return [
        ("Fuel", _has_fuel(world, truck)),
        ("Keys there", has_keys),
        (f"{counted(count, 'Hero', 'Heroes')} there", len(aboard) >= count),
    ]


drive.checklist = _ready_to_drive


def last_until_dawn(name: str) -> None:
    """What the Heroes must hold on to is for the Zombies' goal to say."""
    rule = objective(name, "Rounds lasted", "Hold the Zombies off until dawn.")
    ending = "The sun is up, and the Heroes have held out."
    rule.progress = lambda world, _board, _rules: max(0, world.round - 1)
    rule.trigger(hooks.Dawn)(lambda t, _source, _dawn: t.finish(HEROES, ending))


last_until_dawn("survive")

storm = objective(
    "storm-the-manor",
    "Zombies inside",
    "Get {count} zombies into the Manor, or kill 4 Heroes.",
    ZOMBIES,
)
wins(storm, hooks.Settled, "The dead pour through every door: the Manor has fallen.")


def _inside_the_manor(world: World, board: Board, _rules: Rules) -> int:
    manor = board.site_named("Manor")
    zones = manor.zones if manor else ()
    return sum(figure.side == ZOMBIES and figure.zone in zones for figure in world.figures.values())


storm.progress = _inside_the_manor

plane = vehicle("plane", "The plane")
pilot = Rule(
    "pilot",
    "Pilot",
    "token",
    "This Hero can fly the plane, and so can its replacement.",
    marker="plane",
)
flight_plan = tokens.carried("flight-plan", "Flight plan", "The plane cannot leave without it.")
fly = objective(
    "fly-away",
    "The escape",
    "Fuel the plane; board {heroes}, with a pilot and the flight plan.",
)
wins(fly, hooks.HeroDone, "The wheels leave the ground, and the forest falls away below.")


def _ready_to_fly(world: World, count: int, _rules: Rules) -> Checklist:
    aboard = {hero.id for hero in _figures_at(world, plane, HEROES)}
    return [
        ("Fuel", _has_fuel(world, plane)),
        ("Plan found", any(token.rule == flight_plan.id for token in world.tokens)),
        ("Plan aboard", not aboard.isdisjoint(_holders(world, flight_plan))),
        ("Crew", len(aboard) >= count and not aboard.isdisjoint(_holders(world, pilot))),
    ]


fly.checklist = _ready_to_fly


@fly.trigger(hooks.SettingUp)
def _wheel_out_the_plane(t: Table, _: Source, _setup: hooks.SettingUp) -> None:
    t.place_token(plane, zone=_parking(t))
    for hero in t.state.dice.sample(t.heroes, 2):
        t.place_token(pilot, f"{t.name(hero)} is a pilot", holder=hero.id)


@pilot.trigger(hooks.Entering)
def _take_the_controls(t: Table, source: Source, entering: hooks.Entering) -> None:
    if entering.hero.replaces == source.piece.holder:
        t.remove_token(source.piece)
        t.place_token(pilot, f"{t.name(entering.hero)} is a pilot", holder=entering.hero.id)


@fly.trigger(hooks.NumberTurned)
def _read_the_papers(t: Table, _: Source, turned: hooks.NumberTurned) -> None:
    if turned.number == 1:
        t.place_token(flight_plan, "It is the flight plan!", holder=turned.hero.id)
    else:
        t.note("These are not the right papers", HEROES)


camp = tokens.token(
    "camp", "The camp", "The Heroes win by gathering here, with no zombie, as their turn ends."
)
shelter = objective(
    "reach-the-camp",
    "The camp",
    "Find the camp, and end a turn there with {heroes} and no zombie.",
)
wins(shelter, hooks.TurnEnding, "The fire is lit and the watch is set: the Heroes have made camp.")


def _ready_to_camp(world: World, count: int, _rules: Rules) -> Checklist:
    is_found = _zone_of(world, camp) is not None
    return [
        ("Found", is_found),
        (
            f"{counted(count, 'Hero', 'Heroes')} there",
            len(_figures_at(world, camp, HEROES)) >= count,
        ),
        ("No zombie", is_found and not _figures_at(world, camp, ZOMBIES)),
    ]


shelter.checklist = _ready_to_camp
drive.counts_heroes = fly.counts_heroes = shelter.counts_heroes = True


@shelter.trigger(hooks.NumberTurned)
def _follow_the_trail(t: Table, _: Source, turned: hooks.NumberTurned) -> Flow[None]:
    hero = turned.hero
    if turned.number == 1:
        t.place_token(camp, "It is the camp!", zone=hero.zone)
    elif turned.number <= 3:
        yield from draw_hero_card(t, hero)
    elif turned.number <= 5:
        t.note("The trail leads nowhere", HEROES)
    else:
        (face,) = t.roll(ZOMBIES, "spawn", lambda face: f"An ambush of {d3(face)}", figure=hero)
        for _zombie in range(d3(face)):
            place_zombie(t, fullest_pool(t), hero.zone, shelter.id)


def _count_carried(rule: Rule) -> Callable[[World, Board, Rules], int]:
    return lambda world, _board, _rules: len(_holders(world, rule))


stores = objective("gather-supplies", "Supplies", "Find and carry {count} Supplies.")
stores.progress = _count_carried(tokens.supplies)
wins(stores, hooks.Settled, "The Heroes have enough to see the town through.")

rescue = objective("gather-survivors", "Survivors", "Find and escort {count} Survivors.")
rescue.progress = _count_carried(tokens.survivor)
wins(rescue, hooks.Settled, "Every survivor is accounted for.")

hunt = objective("slay-the-behemoth", "The hunt", "Find the Terrifying Behemoth, and kill it.")
wins(hunt, hooks.FigureKilled, "The chainsaw sputters and stops. The Behemoth is dead.")


def _hunted(world: World, _count: int, _rules: Rules) -> Checklist:
    found = _holders(world, tokens.quarry)
    return [("Found", bool(found)), ("Killed", bool(found) and found[0] not in world.figures)]


hunt.checklist = _hunted
