"""The system's own message box, which needs no window, font or picture of the game's."""

from contextlib import suppress
from textwrap import fill

import pygame

from lnoe_gui.games import GAMES, MAIN_GAME

TITLE = f"{GAMES[MAIN_GAME].title} has stopped"
_LINE_LETTERS = 80


def show_error(message: str) -> None:
    # On X11 the box wraps nothing, and would be wider than the screen.
    lines = [
        fill(line, _LINE_LETTERS, break_long_words=False, break_on_hyphens=False)
        for line in message.splitlines()
    ]
    # With no display there is only the log.
    with suppress(pygame.error):
        pygame.display.message_box(TITLE, "\n".join(lines), "error")
