"""Last Night on Earth as a subject: its positions, and its names for options and things."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from lnoe_gui.engine.decision import Option
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.keys import Key, Part
from lnoe_gui.last_night.actions.spawning import pit_zones
from lnoe_gui.last_night.actions.zombie_movement import Hunger
from lnoe_gui.last_night.definitions.board.search_tokens import FINDS, exploration
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.derived import Derived
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES, HORDE, SIDES, ZOMBIES, Side, Step
from lnoe_gui.last_night.position import position as set_position
from lnoe_gui.last_night.setup.setup import DEFAULT_SCENARIO, Setup
from lnoe_gui.lenient_toml import as_id, convert
from lnoe_gui.teaching.last_night.lesson_facts import (
    FACTS,
    figures_named,
    kinds_of_figure,
    names_of_figure,
    names_of_zone,
    require,
    zones_named,
)
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.teaching.lessons.format import Position
from lnoe_gui.teaching.lessons.subject import Foresight, Subject, number
from lnoe_gui.user_content.last_night.library import Library, installed, shipped

Names = tuple[str, ...]
Count = Annotated[int, Meta(ge=0, le=99)]
_PANELS = ("sun", "objective", "fight", "log", "accept", "red")
_KINDS = "sheet item card ability piles steps champion plate edge die"


class _Position(Struct, frozen=True, forbid_unknown_fields=True):
    heroes: Annotated[dict[str, str], Meta(min_length=1)]
    step: Step = "hero-choice"
    play: Side = HEROES
    view: str = ""
    """Two opposite corners of what the camera shows, such as "A1:G6"."""
    scenario: str = DEFAULT_SCENARIO
    expansion: str | None = None
    layout: str | None = None
    corners: Names = ()
    rules: Names = ()
    seed: int = 1
    turn: Annotated[int, Meta(ge=1)] = 1
    dice: tuple[Annotated[int, Meta(ge=1, le=6)], ...] = ()
    zombies: Names = ()
    others: tuple[tuple[str, str], ...] = ()
    items: dict[str, Names] = field(default_factory=dict)
    wounds: dict[str, Annotated[int, Meta(ge=0)]] = field(default_factory=dict)
    hands: dict[Side, Names] = field(default_factory=dict)
    discards: Names = ()
    next_cards: Names = ()
    experience: dict[str, Count] = field(default_factory=dict)
    upgrades: dict[str, Names] = field(default_factory=dict)
    tokens: tuple[tuple[str, str], ...] = ()
    bags: dict[str, Names] = field(default_factory=dict)
    weapons: dict[str, str] = field(default_factory=dict)
    traits: dict[str, str] = field(default_factory=dict)


class LastNight(Subject[Game]):
    facts = FACTS

    def set_out(self, position: Position) -> tuple[Game, int]:
        given = convert(position, _Position)
        given = replace(
            given, scenario=as_id(given.scenario), corners=tuple(map(as_id, given.corners))
        )
        setup = _library_for(given).setup(
            seed=given.seed,
            scenario=given.scenario,
            expansion=given.expansion and as_id(given.expansion),
            layout=given.layout and as_id(given.layout),
            rules=given.rules,
            heroes=list(given.heroes),
            corners=given.corners,
        )
        _check_names(given, setup)
        seats: dict[Side, int] = {ZOMBIES: 0, HEROES: 1}
        game = set_position(
            setup,
            heroes=given.heroes,
            step=given.step,
            zombies=given.zombies,
            items=given.items,
            wounds=given.wounds,
            hands={seats[side]: cards for side, cards in given.hands.items()},
            discards=given.discards,
            next_cards=given.next_cards,
            dice=given.dice,
            turn=given.turn,
            others=given.others,
            experience=given.experience,
            upgrades=given.upgrades,
            tokens=given.tokens,
            bags=given.bags,
            weapons=given.weapons,
            traits=given.traits,
        )
        view_of(game, position)
        return game, seats[given.play]

    def words(self, game: Game, option: Option) -> Iterator[str]:
        figures = game.table.world.figures
        yield from option.id.split(":")[1:]
        for figure in (figures.get(option.figure or -1), figures.get(option.target or -1)):
            yield from names_of_figure(game, figure) if figure else ()
        if option.zone is not None:
            yield from names_of_zone(game, option.zone)

    def things(self, game: Game, name: str) -> list[Key]:
        kind, _, rest = name.partition(":")
        if name in _PANELS:
            return [(Part.LOG if name == Part.LOG else Thing(name),)]
        if name == "pits":
            return [(Thing.ZONE, zone) for zone in pit_zones(game.table)]
        if rest:
            return _things_of_kind(game, kind, rest)
        if "@" in name or name in kinds_of_figure(game):
            return [(Thing.FIGURE, figure.id) for figure in figures_named(game, name)]
        zones = zones_named(game, name)
        return [(Thing.ZONE, zones[0])] if len(zones) == 1 else [(Thing.ZONES, *zones)]

    def side(self, position: Position) -> str:
        return convert(position, _Position).play

    def foresight(self, game: Game, seat: int) -> Foresight:
        t = game.table
        theirs = (each for each in t.world.seats if each.side != game.side_of(seat))
        cards = (
            (t.rules[card].title + f" ×{copies}" * (copies > 1), (Thing.RULE, card, Part.LESSON))
            for card, copies in Counter(card for each in theirs for card in each.hand).items()
        )
        return Foresight(tuple(t.state.dice.script), tuple(cards))

    def idle_answer(self, game: Game) -> Option:
        """Zombies move only as Hunger makes them, and every one that may rise does."""
        decision, figures = game.decision, game.table.world.figures
        assert decision is not None
        if decision.kind == Ask.SPAWN:
            return decision.options[0]
        if decision.kind == Ask.HORDE and decision.passing is None:
            hunger = Hunger(game.table)
            moves = (option for option in decision.options if option.kind == Do.MOVE)
            return next(move for move in moves if hunger.must_move(figures[move.figure or 0]))
        return super().idle_answer(game)


SUBJECT = LastNight()


def view_of(game: Game, position: Position) -> list[int]:
    """The zones that the camera must show. With none, it shows the whole board."""
    return [game.board.zone_named(cell) for cell in position.get("view", "").split(":") if cell]


def _library_for(given: _Position) -> Library:
    """A player's changes would break our lessons, so their files count only if one is named."""
    ours = shipped()
    is_ours = (
        given.scenario in ours.sheets.scenarios
        and all(hero in ours.sheets.heroes for hero in given.heroes)
        and all(section in ours.sections for section in given.corners)
    )
    return ours if is_ours else installed()


def _things_of_kind(game: Game, kind: str, name: str) -> list[Key]:
    heroes = game.table.heroes
    match kind:
        case "sheet":
            return [(Thing.SHEET, figure.id) for figure in figures_named(game, name)]
        case "item":
            require("card", name, game.table.rules)
            return [(Thing.ITEM, i.id) for hero in heroes for i in hero.items if i.card == name]
        case "card":
            return [(Thing.CARD, require("card", name, game.table.rules))]
        case "ability":
            owner, _, rule = name.partition(":")
            owners = [HORDE] if owner == ZOMBIES else [f.id for f in figures_named(game, owner)]
            return [
                (Thing.ABILITY, each, require("rule", rule, game.table.rules)) for each in owners
            ]
        case "piles":
            return [(Thing.PILES, require("side", name, SIDES))]
        case "steps":
            return [(Thing.STEP, require("side", name, SIDES))]
        case "champion":
            return [(Thing.CHAMPION, require("champion", name, game.derived.champions))]
        case "plate":
            return [
                (Thing.SITE, site) for site in game.board.zones[zones_named(game, name)[0]].sites
            ]
        case "edge":
            one, _, other = name.partition(":")
            return [(Thing.EDGE, game.board.zone_named(one), game.board.zone_named(other))]
        case "die":
            return [(Thing.DIE, number(name) - 1)]
    raise InputError(f"there is no kind of thing '{kind}'. {suggestion(kind, _KINDS.split())}")


def _check_names(given: _Position, setup: Setup) -> None:
    """`position` trusts its caller, and a lesson's file may say anything."""
    if given.turn > setup.scenario.turns:
        raise InputError(f"the scenario has only {setup.scenario.turns} rounds.")
    if given.step == "opening":
        raise InputError("'step' cannot be 'opening', as the figures are already set out.")
    for hero in (*given.items, *given.wounds):
        require("Hero on the board", hero, given.heroes)
    for hero, wounds in given.wounds.items():
        if wounds >= setup.sheet(hero).health:
            raise InputError(f"{wounds} wounds would kill {setup.sheet(hero).name}.")
    for owner in (*given.experience, *given.upgrades):
        require("Hero on the board", owner, (*given.heroes, ZOMBIES))
    for cards in (*given.hands.values(), given.discards, given.next_cards):
        for card in cards:
            require("card", card, setup.rules)
    for kind, names in (
        ("item", chain(*given.items.values())),
        ("upgrade", chain(*given.upgrades.values())),
        ("token", (token for token, _ in given.tokens)),
        ("weapon", given.weapons.values()),
        ("ability", given.traits.values()),
    ):
        for name in names:
            require(kind, name, [rule.id for rule in setup.rules.values() if rule.kind == kind])
    for bag, faces in given.bags.items():
        deck = [rule.id for rule in setup.rules.values() if rule.deck == bag]
        for face in faces:
            require(f"'{bag}' face", face, deck or (FINDS if bag == exploration.id else faces))
    for kind in (*(kind for kind, _ in given.others), *given.traits):
        require("kind of zombie", kind, Derived(setup).profiles)
