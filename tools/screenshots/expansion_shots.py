"""Shots of the Advanced game and Blood in the Forest."""

from typing import Any

import pygame

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import Setup, make_setup
from lnoe_gui.tiled.library import shipped_sections
from tools.screenshots.games import played_until
from tools.screenshots.studio import AS_ZOMBIES, Sitter, shot

_PARTY = {"agent-carter": "H4", "sister-ophelia": "K9", "johnny": "C9", "sally": "J13"}


def _setup(scenario: str, **choices: Any) -> Setup:
    return make_setup(shipped_sections(), seed=1, scenario=scenario, heroes=list(_PARTY), **choices)


def in_the_ring(**layout: Any) -> Game:
    usual = {
        "heroes": _PARTY,
        "zombies": ("B2", "E2", "Q3", "P10", "G9", "D15", "M16", "M8"),
        "others": (("feral-dead", "K2"), ("behemoth", "B11"), ("billy", "O14")),
        "items": {
            "agent-carter": ["hunting-rifle", "bandages"],
            "sister-ophelia": ["dynamite", "lighter", "hatchet"],
            "johnny": ["pickaxe"],
            "sally": ["gasoline", "climbing-rope"],
        },
        "experience": {"agent-carter": 5, "johnny": 1, "zombies": 2},
        "upgrades": {"agent-carter": ["sharpshooter", "iron-will"], "zombies": ["unfeeling"]},
        "tokens": (
            ("plane", "I9"),
            ("pilot", "johnny"),
            ("pilot", "sally"),
            ("fire", "P6"),
            ("fire", "Q6"),
            ("gas", "M9"),
            *(("number", name) for name in ("Mine Shaft", "Owl Hollow", "Radio Tower")),
        ),
        "hands": {1: ["close-call", "last-stand"]},
        "step": "hero-move",
        "dice": [3],
        "turn": 7,
    }
    return position(_setup("escape-in-the-plane", rules=["behemoths"]), **(usual | layout))


@shot
def ring_of_forests(person: Sitter) -> None:
    person.sit(in_the_ring())


@shot
def into_the_horde(person: Sitter) -> None:
    heroes = _PARTY | {"agent-carter": "H6", "sister-ophelia": "C5", "johnny": "N8"}
    zombies = ("F6", "F6", "F6", "F6", "I7", "D3", "F2", "O5", "G9")
    hands = {1: ["just-a-scratch", "faith", "last-stand"]}
    game = person.sit(in_the_ring(heroes=heroes, zombies=zombies, hands=hands, dice=[2]))
    person.rest_on(("zone", game.board.zone_named("I7")))


@shot
def spending_experience(person: Sitter) -> None:
    ring_of_forests(person)
    person.click(("ability", 1, "experience"))


@shot
def upgrade_tooltip(person: Sitter) -> None:
    ring_of_forests(person)
    person.rest_on(("ability", 1, "iron-will"))


@shot
def objective_tooltip(person: Sitter) -> None:
    ring_of_forests(person)
    person.rest_on(("objective",))


@shot
def shooting(person: Sitter) -> None:
    person.sit(in_the_ring(heroes={**_PARTY, "agent-carter": "I8"}, step="ranged"))
    options = person.play.game.decision.options if person.play.game.decision else ()
    person.rest_on(("figure", next(option.target for option in options if option.target)))


@shot
def crowd_close_up(person: Sitter) -> None:
    person.sit(in_the_ring(zombies=("C9",) * 4))
    person.rest_on(("figure", person.play.game.table.zombies[0].id))


@shot
def whole_log(person: Sitter) -> None:
    person.sit(played_until(lambda game: game.table.world.round == 3))
    person.press_key(pygame.K_l)


@shot
def behemoth_fight(person: Sitter) -> None:
    others = (("behemoth", "H4"),)
    person.sit(in_the_ring(others=others, step="hero-fight", dice=[2, 4, 5, 6, 3, 1]))
    person.wait_for_decision()


@shot
def raising_champions(person: Sitter) -> None:
    person.sit(in_the_ring(step="spawn", dice=[5]), AS_ZOMBIES)
    person.wait_for_decision()


@shot
def card_pool(person: Sitter) -> None:
    person.sit(Game(_setup("lost-in-the-woods")))
    person.wait_for_decision()
    person.click(person.first("pick"))


@shot
def dense_forest(person: Sitter) -> None:
    card_pool(person)
    person.click(("back",))
    person.click(("accept",))
    person.wait_until(lambda: person.play.picker and person.play.stage.view.round)
    person.let_the_paint_dry()


@shot
def manor(person: Sitter) -> None:
    heroes = dict(zip(_PARTY, ("F6", "G7", "E7", "G4"), strict=True))
    zombies = ("D4", "I5", "F9", "H7", "B10", "J2")
    setup = _setup("defend-the-manor-house")
    person.sit(position(setup, heroes=heroes, zombies=zombies, step="hero-move", dice=[2], turn=6))
