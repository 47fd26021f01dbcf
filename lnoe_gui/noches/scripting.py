"""Starting a game from ids, for scripts."""

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import make_setup


def new_noches_game(
    *, seed: int | None = None, players: int | None = None, mode: str | None = None
) -> Game:
    """A game of Noches de Sangre at its first decision."""
    seed = fresh_seed() if seed is None else seed
    return Game(make_setup(seed=seed, players=players, mode=mode))
