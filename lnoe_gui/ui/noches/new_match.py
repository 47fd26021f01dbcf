"""Starting a game from the window."""

from collections.abc import Sequence

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.errors import InputError
from lnoe_gui.noches.game import Game
from lnoe_gui.storage.match import Match
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.people.lineup import Lineup
from lnoe_gui.user_content.noches.library import installed


def new_match(
    players: Sequence[str],
    mode: str | None = None,
    characters: Sequence[str | None] = (),
    cards: Sequence[str] = (),
) -> Match[Game]:
    choices = {"players": len(players), "mode": mode, "characters": characters}
    setup = installed().setup(seed=fresh_seed(), with_cards=cards, **choices)
    return Match(Game(setup), list(players))


def start(
    app: App,
    lineup: Lineup,
    mode: str,
    characters: Sequence[str | None] = (),
    cards: Sequence[str] = (),
) -> None:
    """The player's own files may not make a game, and then it says why."""
    try:
        match = new_match(lineup.players, mode, characters, cards)
        match.sitters = {at: p for at, p in lineup.sitters.items() if at < len(lineup.players)}
        routes.to_table(app, match)
    except InputError as error:
        app.notify(str(error))
