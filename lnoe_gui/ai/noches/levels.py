"""Who plays Noches de Sangre at each level."""

from lnoe_gui.ai.levels import Computer
from lnoe_gui.ai.noches.players import RandomPlayer, ThinkingPlayer
from lnoe_gui.ai.noches.race import Race
from lnoe_gui.ai.noches.style import EASY, HARD, NORMAL
from lnoe_gui.ai.noches.turn import turn_for
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import Setup

COMPUTER = Computer(
    Game,
    Setup,
    turn_for,
    {
        "random": RandomPlayer(),
        "easy": ThinkingPlayer(EASY),
        "normal": ThinkingPlayer(NORMAL),
        "hard": ThinkingPlayer(HARD, Race),
    },
    victors=lambda game: tuple(game.setup.characters[seat] for seat in game.heroes),
)
