"""Starting a game from the window."""

from collections.abc import Sequence

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.storage.match import Match


def new_match(
    players: Sequence[str], mode: str | None = None, characters: Sequence[str | None] = ()
) -> Match[Game]:
    setup = make_setup(seed=fresh_seed(), players=len(players), mode=mode, characters=characters)
    return Match(Game(setup), list(players))
