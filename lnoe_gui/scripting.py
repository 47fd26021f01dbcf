"""Starting a game from ids, for scripts and for the command line."""

from collections.abc import Sequence

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup import DEFAULT_SCENARIO, make_setup
from lnoe_gui.noches.game import Game as NochesGame
from lnoe_gui.noches.setup import make_setup as make_noches_setup
from lnoe_gui.table.dice import fresh_seed
from lnoe_gui.tiled.library import shipped_sections


def new_game(
    *,
    seed: int | None = None,
    scenario: str = DEFAULT_SCENARIO,
    players: int = 2,
    layout: str | None = None,
    expansion: str | None = None,
    mission: str | None = None,
    rules: Sequence[str] = (),
) -> Game:
    """A game at its first decision. The seed picks what is not named, and rolls the dice."""
    setup = make_setup(
        shipped_sections(),
        seed=fresh_seed() if seed is None else seed,
        scenario=scenario,
        players=players,
        layout=layout,
        expansion=expansion,
        mission=mission,
        rules=[rules] if isinstance(rules, str) else rules,
    )
    return Game(setup)


def new_noches_game(
    *, seed: int | None = None, players: int | None = None, mode: str | None = None
) -> NochesGame:
    """A game of Noches de Sangre at its first decision."""
    seed = fresh_seed() if seed is None else seed
    return NochesGame(make_noches_setup(seed=seed, players=players, mode=mode))
