"""The aids to learning: why not, the odds, the overlays, the coach and the hint."""

from typing import Any

import pygame

from lnoe_gui.keys import Key
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.teaching.last_night.coach_tips import TIPS
from lnoe_gui.teaching.last_night.first_night import arranged_game
from lnoe_gui.tiled.library import shipped_sections
from tools.screenshots.games import PARTY, set_out, town
from tools.screenshots.studio import AS_ZOMBIES, Sitter, shot

_SHERIFF = "sheriff-anderson"
_FOREST = ("crusher-corner", "mine-corner", "ranger-corner", "tower-corner")


def _in_the_woods(where: str, **layout: Any) -> Game:
    rules = ("feral-dead=3", "behemoths=1")
    setup = make_setup(
        shipped_sections(),
        seed=1,
        heroes=list(PARTY),
        corners=_FOREST,
        layout="random-set",
        rules=rules,
    )
    return position(setup, heroes=PARTY | {_SHERIFF: where, "becky": "I10"}, turn=5, **layout)


def _at(where: str, **layout: Any) -> Game:
    return set_out(heroes=PARTY | {_SHERIFF: where}, **layout)


def _sit(person: Sitter, game: Game, *players: str, coach: bool = False) -> Game:
    person.app.settings.coach = coach
    person.sit(game, *([players] if players else []))
    person.wait_for_decision()
    person.frame()
    return game


def _zone(game: Game, cell: str) -> Key:
    return ("zone", game.board.zone_named(cell))


def _zombie(game: Game, cell: str) -> Key:
    return ("figure", game.table.zombies_in(game.board.zone_named(cell))[0].id)


def _think(person: Sitter, about: Key | None = None) -> None:
    if about:
        person.point_at(about)
    person.frame(pygame.Event(pygame.WINDOWEXPOSED))
    person.wait_for_the_aids()
    person.frame(pygame.Event(pygame.WINDOWEXPOSED))


@shot
def why_not_wall(person: Sitter) -> None:
    game = _sit(person, _at("D4", step="hero-move", zombies=["H4"], dice=[1]))
    person.click(_zone(game, "C5"))


@shot
def why_not_cliff(person: Sitter) -> None:
    game = _sit(person, _in_the_woods("C10", step="hero-move", zombies=["H4"], dice=[2]))
    person.click(_zone(game, "D10"))


@shot
def why_not_sight(person: Sitter) -> None:
    items = {_SHERIFF: ["hunting-rifle"]}
    game = _sit(person, _in_the_woods("F6", step="ranged", zombies=["F8", "F2"], items=items))
    person.click(_zombie(game, "F2"))


@shot
def why_not_hunger(person: Sitter) -> None:
    game = _sit(person, _at("C5", step="zombie-move"), *AS_ZOMBIES)
    person.click(_zombie(game, "D4"))
    person.click(_zone(game, "F4"))


@shot
def odds_of_a_fight(person: Sitter) -> None:
    champions = [("behemoth", "D6"), ("feral-dead", "D6")]
    items = {_SHERIFF: ["pickaxe"]}
    layout = {"zombies": ["D6"], "others": champions, "items": items, "dice": [2]}
    game = _sit(person, _in_the_woods("F6", step="hero-move", **layout))
    _think(person, _zombie(game, "D6"))


@shot
def odds_with_a_chainsaw(person: Sitter) -> None:
    layout = {"zombies": ["D6"], "items": {_SHERIFF: ["chainsaw"]}, "dice": [2]}
    _think(person, _zombie(_sit(person, _at("F6", step="hero-move", **layout)), "D6"))


@shot
def odds_against_grave_weapons(person: Sitter) -> None:
    setup = make_setup(
        shipped_sections(), seed=1, heroes=list(PARTY), expansion="hunger", rules=("grave-weapons",)
    )
    weapons = {"H6": "explosive", "D6": "stench-of-death"}
    layout = {"zombies": ["H6", "H6", "D6"], "weapons": weapons, "dice": [2]}
    person.app.settings.coached = [*TIPS, "rule/grave-weapons"]
    game = _sit(person, position(setup, heroes=PARTY, step="hero-move", **layout), coach=True)
    _think(person, _zombie(game, "H6"))


@shot
def odds_of_staying(person: Sitter) -> None:
    items = {_SHERIFF: ["meat-cleaver", "baseball-bat"]}
    _sit(person, _at("H4", step="hero-move", items=items, dice=[2]))
    _think(person, ("option", "pass"))


@shot
def odds_of_a_shot(person: Sitter) -> None:
    items = {_SHERIFF: ["pump-shotgun", "revolver", "ammo"]}
    game = _sit(person, set_out(step="ranged", zombies=["D4"] * 3, items=items))
    _think(person, _zombie(game, "D4"))


@shot
def odds_of_a_throw(person: Sitter) -> None:
    layout = {"zombies": ["G10", "G10", "F10"], "tokens": [("gas", "G10")]}
    game = _sit(person, _in_the_woods("F8", step="ranged", items={_SHERIFF: ["torch"]}, **layout))
    _think(person, _zombie(game, "G10"))


@shot
def sight(person: Sitter) -> None:
    game = _sit(person, set_out(step="hero-move", items={_SHERIFF: ["revolver"]}, dice=[1]))
    person.press_key(pygame.K_v)
    person.press_key(pygame.K_f)
    _think(person, _zombie(game, "G11"))


@shot
def zombie_moves(person: Sitter) -> None:
    game = _sit(person, set_out(step="hero-move", dice=[2]))
    person.click(("aid", "reach"))
    _think(person, _zone(game, "C5" if person.play.is_lit(_zone(game, "C5")) else "F4"))


@shot
def hint(person: Sitter) -> None:
    _sit(person, set_out(step="hero-move", dice=[5]))
    person.press_key(pygame.K_t)
    _think(person)


@shot
def coach(person: Sitter) -> None:
    _sit(person, Game(town()), coach=True)
    person.pause(10)


@shot
def first_night_opening(person: Sitter) -> None:
    _sit(person, arranged_game(HEROES, 1), coach=True)


@shot
def coach_in_a_full_column(person: Sitter) -> None:
    person.app.settings.coached = [tip for tip in TIPS if tip != "hint"]
    layout = {"hands": {1: ["faith", "recovery"]}, "experience": {_SHERIFF: 4}, "dice": [3]}
    _sit(person, _in_the_woods("K4", step="hero-move", zombies=["H4"], **layout), coach=True)
    person.frame(pygame.Event(pygame.WINDOWEXPOSED))
