"""How Last Night on Earth is saved."""

from datetime import datetime

from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.setup.prologue import goes_on, night_number
from lnoe_gui.storage.formats import Format
from lnoe_gui.storage.last_night.schema import UPGRADES, Save, Summary, digest
from lnoe_gui.storage.last_night.validation import check_save
from lnoe_gui.storage.match import Match


def _summarise(match: Match[Game], now: datetime, name: str) -> Summary:
    game, players = match.game, tuple(match.players)
    setup, world = game.setup, game.table.world
    title = f"Prologue, night {night_number(setup)}" if setup.prologue else setup.scenario.title
    title = setup.journey.title if setup.journey else title
    heroes = tuple(sheet.id for sheet in setup.heroes)
    # Between two nights the story is unfinished, and Continue should find it.
    is_unfinished = game.has_sequel if setup.journey else goes_on(setup, world)
    winner = None if is_unfinished else game.winner
    return Summary(now, name, title, world.round, world.sun, heroes, players, winner, match.named)


SAVE_FORMAT = Format(Save, Summary, _summarise, UPGRADES, digest, check_save, Game, decode_state)
