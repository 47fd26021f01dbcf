"""Who plays Last Night on Earth at each level."""

from lnoe_gui.ai.last_night.easy import EasyPlayer
from lnoe_gui.ai.last_night.hard import HardPlayer
from lnoe_gui.ai.last_night.normal import NormalPlayer
from lnoe_gui.ai.last_night.random_player import RandomPlayer
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import Computer
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import Setup

COMPUTER = Computer(
    Game,
    Setup,
    turn_for,
    {
        "random": RandomPlayer(),
        "easy": EasyPlayer(),
        "normal": NormalPlayer(),
        "hard": HardPlayer(),
    },
)
