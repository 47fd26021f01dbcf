"""How Noches de Sangre is saved."""

from datetime import datetime

from lnoe_gui.noches.game import Game, decode_state
from lnoe_gui.storage.formats import Format
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.noches.checks import check_save
from lnoe_gui.storage.noches.schema import UPGRADES, Save, Summary, digest


def _summarise(match: Match[Game], now: datetime, name: str) -> Summary:
    game, players = match.game, tuple(match.players)
    setup, day = game.setup, game.table.world.day
    return Summary(now, name, setup.mode, day, setup.characters, players, game.winner, match.named)


SAVE_FORMAT = Format(Save, Summary, _summarise, UPGRADES, digest, check_save, Game, decode_state)
