"""Sitting down at a table for a test."""

from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import DEFAULT_SCENARIO, make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes

AS_HEROES = ["normal", PERSON]
AS_ZOMBIES = [PERSON, "normal"]
BOTH = [PERSON, PERSON]
CORNERS = ["church-corner", "hospital-corner", "farm-corner", "gun-shop-corner"]


def sit(person, players, scenario=DEFAULT_SCENARIO, corners=CORNERS, open_hands=False, **layout):
    """Open a table on a position, and wait until its board is showing."""
    setup = make_setup(
        shipped_sections(),
        seed=1,
        players=len(players),
        heroes=list(layout["heroes"]),
        corners=corners or (),
        scenario=scenario,
    )
    game = position(setup, **layout)
    routes.to_table(person.app, Match(game, list(players), open_hands=open_hands))
    person.frame_seconds, usual = 0, person.frame_seconds
    person.wait_until(lambda: person.table.painter.board.backdrop.is_ready)
    person.frame()
    person.frame_seconds = usual
    return game


def zone(game, cell):
    return ("zone", game.board.zone_named(cell))


def hero(game, kind):
    return next(f for f in game.table.world.figures.values() if f.kind == kind)


def advice(game, level="normal"):
    return game.decision.option(player_for(level).choose(turn_for(game)))
