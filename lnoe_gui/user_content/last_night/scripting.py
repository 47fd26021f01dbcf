"""Starting a game from ids, for scripts."""

from collections.abc import Sequence

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import DEFAULT_SCENARIO
from lnoe_gui.user_content.last_night.library import installed


def new_game(
    *,
    seed: int | None = None,
    scenario: str = DEFAULT_SCENARIO,
    players: int = 2,
    layout: str | None = None,
    expansion: str | None = None,
    mission: str | None = None,
    rules: Sequence[str] = (),
    with_heroes: Sequence[str] = (),
    with_sections: Sequence[str] = (),
    with_cards: Sequence[str] = (),
) -> Game:
    """A game at its first decision. The seed picks what is not named, and rolls the dice."""
    setup = installed().setup(
        seed=fresh_seed() if seed is None else seed,
        scenario=scenario,
        players=players,
        layout=layout,
        expansion=expansion,
        mission=mission,
        rules=_several(rules),
        heroes=_several(with_heroes),
        corners=_several(with_sections),
        cards=_several(with_cards),
    )
    return Game(setup)


def _several(ids: Sequence[str]) -> Sequence[str]:
    return [ids] if isinstance(ids, str) else ids
