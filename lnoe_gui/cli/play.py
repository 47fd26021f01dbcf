"""`lnoe play`: the window, opened straight into a new game."""

from argparse import Namespace

from lnoe_gui.cli.last_night.setup_flags import (
    by_seat,
    chosen_levels,
    chosen_prologue,
    chosen_setups,
)
from lnoe_gui.cli.noches import commands
from lnoe_gui.cli.window import open_window
from lnoe_gui.last_night.game import Game
from lnoe_gui.storage.match import PERSON, Match


def run(arguments: Namespace) -> None:
    if arguments.game == "noches":
        open_window(arguments.size, commands.new_match(arguments))
        return
    levels = chosen_levels(arguments, left_out=PERSON)
    setup = chosen_prologue(arguments) if arguments.prologue else chosen_setups(arguments, 1)[0]
    open_window(arguments.size, Match(Game(setup), by_seat(setup, levels)))
