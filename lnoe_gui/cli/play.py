"""`lnoe play`: the window, opened straight into a new game."""

from argparse import Namespace

from lnoe_gui.cli.game_commands import COMMANDS
from lnoe_gui.cli.window import open_window


def run(arguments: Namespace) -> None:
    open_window(arguments.size, COMMANDS.of(arguments.game).new_match(arguments))
