"""Shots of Growing Hunger and Grave Weapons."""

from typing import Any

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import rule_ids
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.prologue import with_prologue
from lnoe_gui.last_night.setup.setup import Setup, make_setup
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from tools.screenshots.studio import AS_ZOMBIES, Sitter, shot

_PARTY = {"rachelle": "F6", "amanda": "H8", "kenny": "B2", "sam": "K10"}
_CORNERS = ("supermarket-corner", "library-corner", "gas-station-corner", "hospital-corner")
_GRAVES = ("grave-dead", "grave-weapons", "exploration-tokens", "doors")


def _setup(scenario: str = "die-zombies-die", **choices: Any) -> Setup:
    usual = {"seed": 1, "scenario": scenario, "heroes": list(_PARTY), "corners": _CORNERS}
    return make_setup(shipped_sections(), **(usual | choices))


def _among_the_graves(**layout: Any) -> Game:
    cells = ("D4", "H4", "D8", "A7", "L5", "G11", "C11", "J2")
    usual = {
        "heroes": _PARTY,
        "zombies": (*cells[:6], "E1", "F12"),
        "others": (("grave-dead", "C11"), ("billy", "J2"), ("grave-dead", "I6")),
        "traits": {"grave-dead": "ravenous"},
        "weapons": dict(zip(cells, rule_ids("weapon")[3:], strict=True)),
        "items": {
            "rachelle": ["revolver", "flashlight"],
            "amanda": ["prayer-beads", "painkillers", "crossbow"],
            "kenny": ["garden-shears", "rusty-keys"],
            "sam": ["fence-post", "duct-tape"],
        },
        "tokens": (("exploration", "Library"), ("exploration", "Post Office")),
        "bags": {"exploration": ["hero", "hero"]},
        "hands": {1: ["catch", "adrenaline", "restore-order"]},
        "step": "hero-move",
        "dice": [3],
        "turn": 7,
    }
    return position(_setup(rules=_GRAVES), **(usual | layout))


@shot
def grave_weapons(person: Sitter) -> None:
    person.sit(_among_the_graves())


@shot
def grave_weapon_tooltip(person: Sitter) -> None:
    grave_weapons(person)
    person.rest_on(("figure", next(z.id for z in person.play.game.table.zombies if z.weapon)))


@shot
def spending_on_graves(person: Sitter) -> None:
    person.sit(_among_the_graves(step="spawn", weapons={}, dice=[6]), AS_ZOMBIES)


@shot
def arming_a_zombie(person: Sitter) -> None:
    spending_on_graves(person)
    for _ in range(3):
        person.wait_for_decision()
        person.click(("option", "use:grave-weapons"))
    person.wait_for_decision()


@shot
def fifth_hero(person: Sitter) -> None:
    game = _among_the_graves()
    library = game.board.site_named("Library")
    assert library is not None
    inside = game.board.zones[library.zones[0]].name
    game = _among_the_graves(heroes=_PARTY | {"rachelle": inside})
    assert game.decision is not None
    game.answer(next(o.id for o in game.decision.options if o.zone in library.zones and o.path))
    game.answer(next(o.id for o in game.decision.options if o.card == "exploration"))
    person.sit(game)


@shot
def placing_doors(person: Sitter) -> None:
    person.sit(Game(_setup("burn-it-to-the-ground", rules=["doors"])))
    while person.wait_for_decision() and person.play.picker:
        decision = person.play.picker.decision
        if decision.kind == "door" and any(t.beyond for t in person.play.stage.view.tokens):
            return
        person.take(decision.options[-2] if decision.passing else decision.options[0])


@shot
def one_in_the_dark(person: Sitter) -> None:
    game = Game(with_prologue(shipped_sections(), _setup()))
    while game.decision and game.decision.kind != "hero-move":
        game.answer(game.decision.options[-1 if game.decision.window else 0].id)
    person.sit(game)


@shot
def after_a_night(person: Sitter) -> None:
    night = with_prologue(shipped_sections(), _setup())
    game = position(
        night,
        heroes={"rachelle": "B2"},
        zombies=["B2"],
        killed={"zombies": 5},
        step="hero-fight",
        dice=[6, 6, 1],
    )
    while game.decision:
        game.answer(game.decision.options[-1].id)
    person.sit(game)
    person.wait_for_decision()


@shot
def set_up_a_clash(person: Sitter) -> None:
    routes.to_title(person.app)
    person.frame()
    person.press_button("Set up a game")
    person.click(("scenario", "zombie-apocalypse"))
    person.click(("choice", "page", "Special rules"))
    person.click(("choice", "grave-weapons", "On"))
    person.click(("choice", "grave-dead", "On"))
