"""A game set out mid-play from a short description, as a rulebook's example would be."""

from collections.abc import Mapping, Sequence

from lnoe_gui.board.board import board_for
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.actions.spawning import health_of
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.derived import Derived
from lnoe_gui.last_night.model.state import (
    HEROES,
    HORDE,
    ZOMBIES,
    Figure,
    Item,
    Side,
    State,
    Step,
    Token,
    Upgrade,
)
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.last_night.turns.opening import first_state

_HERO_STEPS = ("hero-choice", "hero-move", "exchange", "ranged", "hero-fight")


def position(
    setup: Setup,
    *,
    heroes: Mapping[str, str],
    step: Step,
    zombies: Sequence[str] = (),
    brown_zombies: Sequence[str] = (),
    items: Mapping[str, Sequence[str]] | None = None,
    wounds: Mapping[str, int] | None = None,
    hands: Mapping[int, Sequence[str]] | None = None,
    discards: Sequence[str] = (),
    next_cards: Sequence[str] = (),
    killed: Mapping[Side, int] | None = None,
    dice: Sequence[int] = (),
    turn: int = 1,
    others: Sequence[tuple[str, str]] = (),
    experience: Mapping[str, int] | None = None,
    upgrades: Mapping[str, Sequence[str]] | None = None,
    boosted: Sequence[str] = (),
    tokens: Sequence[tuple[str, str]] = (),
    bags: Mapping[str, Sequence[str]] | None = None,
    weapons: Mapping[str, str] | None = None,
    traits: Mapping[str, str] | None = None,
) -> Game:
    """Figures go by cell name ("C4") and hands by seat; every card named leaves its deck.

    Only the Heroes named are on the board, and in a Hero's own step the first is acting.
    `next_cards` go on top of their decks, first drawn first. `dice` are the next faces rolled.
    `others` are champions, red figures and Zombie Heroes, as kind and cell. `weapons` arm the first
    zombie in a cell, and `traits` go by kind of zombie. `experience` and `upgrades` go by
    Hero, or "zombies", and `boosted` names upgrades. Each token goes with a cell, a site's name or
    a Hero. `bags` say what face-down tokens and upgrade decks hold.
    """
    state, board = first_state(setup), board_for(setup.placements)
    world = state.world
    for hero_id, cell in heroes.items():
        sheet = setup.sheet(hero_id)
        seat = setup.seat_of_hero(setup.heroes.index(sheet))
        hero = _add_figure(state, HEROES, hero_id, seat, board.zone_named(cell))
        hero.health, hero.wounds = sheet.health, (wounds or {}).get(hero_id, 0)
        for card in (items or {}).get(hero_id, ()):
            state.last_id += 1
            hero.items.append(Item(state.last_id, _take(state, card)))
    for seat, cells in enumerate((zombies, brown_zombies)):
        for cell in cells:
            _add_figure(state, ZOMBIES, "zombie", seat, board.zone_named(cell))
    world.traits = dict(traits or {})
    for kind, cell in others:
        other = _add_figure(state, ZOMBIES, kind, 0, board.zone_named(cell))
        other.health = health_of(Table(Derived(setup), state, lambda _event: None), kind)
    for cell, weapon in (weapons or {}).items():
        _first_zombie_in(state, board.zone_named(cell)).weapon = weapon
    owners = {"zombies": HORDE} | {f.kind: f.id for f in world.figures.values() if f.side == HEROES}
    world.experience = {owners[name]: amount for name, amount in (experience or {}).items()}
    for name, cards in (upgrades or {}).items():
        world.upgrades += [Upgrade(card, owners[name], card in boosted) for card in cards]
    for rule, where in tokens:
        state.last_id += 1
        site = board.site_named(where)
        zone = None if site or where in owners else board.zone_named(where)
        world.tokens.append(
            Token(state.last_id, rule, zone, site.id if site else None, owners.get(where))
        )
    state.bags = {name: list(faces) for name, faces in (bags or {}).items()}
    for seat, hand in (hands or {}).items():
        world.seats[seat].hand = sorted(_take(state, card) for card in hand)
    for card in discards:
        world.discards[setup.rules[card].side].append(_take(state, card))
    for card in reversed([_take(state, card) for card in next_cards]):
        world.decks[setup.rules[card].side].append(card)
    world.step, world.round, world.killed = step, turn, dict(killed or {})
    world.sun = setup.scenario.turns + 1 - turn
    world.side = HEROES if step in _HERO_STEPS else ZOMBIES
    world.active = next(iter(world.figures)) if step in _HERO_STEPS[1:] else None
    state.progress.under_way = step in (*_HERO_STEPS[2:], "zombie-fight", "spawn")
    state.progress.trail = (
        [hero.zone for hero in world.figures.values()][:1] if step in _HERO_STEPS[2:] else []
    )
    state.progress.spawning = list(range(setup.zombie_seats)) if step == "spawn" else []
    state.progress.last_old_id = state.last_id
    state.dice.script = list(dice)
    return Game(setup, state)


def _add_figure(state: State, side: Side, kind: str, seat: int, zone: int) -> Figure:
    state.last_id += 1
    figure = state.world.figures[state.last_id] = Figure(state.last_id, side, kind, seat, zone)
    return figure


def _first_zombie_in(state: State, zone: int) -> Figure:
    for figure in state.world.figures.values():
        if figure.side == ZOMBIES and figure.zone == zone:
            return figure
    raise InputError("A Grave Weapon is in a zone with no zombie.")


def _take(state: State, card: str) -> str:
    for deck in state.world.decks.values():
        if card in deck:
            deck.remove(card)
            return card
    raise InputError(f"No deck has a copy of '{card}' left for this position.")
