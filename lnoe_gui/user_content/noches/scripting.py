"""Starting a game from ids, for scripts."""

from collections.abc import Sequence

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.noches.game import Game
from lnoe_gui.user_content.noches.library import installed


def new_noches_game(
    *,
    seed: int | None = None,
    players: int | None = None,
    mode: str | None = None,
    with_cards: Sequence[str] = (),
) -> Game:
    """A game of Noches de Sangre at its first decision."""
    seed = fresh_seed() if seed is None else seed
    cards = [with_cards] if isinstance(with_cards, str) else with_cards
    return Game(installed().setup(seed=seed, players=players, mode=mode, with_cards=cards))
