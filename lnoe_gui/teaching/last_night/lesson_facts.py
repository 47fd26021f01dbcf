"""How a lesson names figures and places in Last Night on Earth, and what it can ask of them."""

import re
from collections.abc import Collection, Iterator
from typing import get_args

from lnoe_gui.board.grid import cell_name
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import ACTED, HEROES, HORDE, SIDES, ZOMBIES, Figure, Step
from lnoe_gui.teaching.lessons.subject import Fact, number


def require(what: str, name: str, known: Collection[str]) -> str:
    if name not in known:
        raise InputError(f"there is no {what} '{name}'. {suggestion(name, known)}")
    return name


def _slug(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower())


def names_of_zone(game: Game, zone: int) -> Iterator[str]:
    """Each of its cells, and the places that it is part of."""
    yield from map(cell_name, game.board.zones[zone].cells)
    yield from (_slug(game.board.sites[site].name) for site in game.board.zones[zone].sites)


def names_of_figure(game: Game, figure: Figure) -> Iterator[str]:
    """Such as "zombie", "zombie@C4" and "zombie@church", and its Grave Weapon."""
    yield from filter(None, (figure.kind, figure.weapon))
    if figure.on_board:
        yield from (f"{figure.kind}@{place}" for place in names_of_zone(game, figure.zone))


def zones_named(game: Game, place: str) -> list[int]:
    """A cell or a place. "a|b" is both."""
    sites = {_slug(site.name): site for site in game.board.sites}
    zones: list[int] = []
    for name in place.split("|"):
        is_cell = re.fullmatch(r"[A-Z]\d+", name)
        zones += (
            [game.board.zone_named(name)] if is_cell else sites[require("place", name, sites)].zones
        )
    return zones


def kinds_of_figure(game: Game) -> set[str]:
    weapons = (rule.id for rule in all_rules().values() if rule.kind == "weapon")
    return {*game.derived.profiles, *game.derived.sheets, *weapons}


def figures_named(game: Game, name: str) -> list[Figure]:
    """Those on the board. A Hero's id also names the Zombie Hero that it becomes."""
    kind, _, place = name.partition("@")
    require("figure", kind, kinds_of_figure(game))
    zones = zones_named(game, place) if place else range(len(game.board.zones))
    figures = game.table.world.figures.values()
    return [f for f in figures if kind in (f.kind, f.weapon) and f.zone in zones]


def _heroes(game: Game, hero: str) -> list[Figure]:
    """Alive or dead."""
    require("Hero", hero, game.derived.sheets)
    return [f for f in game.table.world.figures.values() if (f.kind, f.side) == (hero, HEROES)]


def _owners(game: Game, owner: str) -> list[int]:
    return [HORDE] if owner == ZOMBIES else [hero.id for hero in _heroes(game, owner)]


def _there(game: Game, figure: str, count: str = "1") -> bool:
    return len(figures_named(game, figure)) >= number(count)


def _wounds(game: Game, hero: str, count: str = "1") -> bool:
    return any(f.wounds >= number(count) or not f.on_board for f in _heroes(game, hero))


def _dead(game: Game, hero: str) -> bool:
    return any(not figure.on_board for figure in _heroes(game, hero))


def _done(game: Game, hero: str) -> bool:
    is_over = game.table.world.side == ZOMBIES
    return any(is_over or ACTED in figure.marks for figure in _heroes(game, hero))


def _holds(game: Game, hero: str, card: str) -> bool:
    require("card", card, game.table.rules)
    return any(item.card == card for figure in _heroes(game, hero) for item in figure.items)


def _kills(game: Game, count: str) -> bool:
    return game.table.world.killed.get(ZOMBIES, 0) >= number(count)


def _deaths(game: Game, count: str) -> bool:
    return game.table.world.killed.get(HEROES, 0) >= number(count)


def _turn(game: Game, side: str) -> bool:
    return game.table.world.side == require("side", side, SIDES)


def _won(game: Game, side: str) -> bool:
    return game.winner == require("side", side, SIDES)


def _step(game: Game, name: str) -> bool:
    return game.table.world.step == require("step", name, get_args(Step))


def _round(game: Game, count: str) -> bool:
    return game.table.world.round >= number(count)


def _dice(game: Game) -> bool:
    return game.table.fight is not None


def _experience(game: Game, owner: str, count: str) -> bool:
    return any(game.table.experience(each) >= number(count) for each in _owners(game, owner))


def _upgraded(game: Game, owner: str) -> bool:
    return any(upgrade.owner in _owners(game, owner) for upgrade in game.table.world.upgrades)


def _token(game: Game, rule: str, place: str = "") -> bool:
    require("token", rule, all_rules())
    zones = zones_named(game, place) if place else None
    return any(
        token.rule == rule and (zones is None or token.zone in zones)
        for token in game.table.world.tokens
    )


FACTS: dict[str, Fact] = {
    "there": _there,
    "wounds": _wounds,
    "dead": _dead,
    "done": _done,
    "holds": _holds,
    "kills": _kills,
    "deaths": _deaths,
    "turn": _turn,
    "won": _won,
    "step": _step,
    "round": _round,
    "dice": _dice,
    "experience": _experience,
    "upgraded": _upgraded,
    "token": _token,
}
