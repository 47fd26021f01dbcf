"""The way into the replay viewer."""

from lnoe_gui.errors import InputError
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.ui.app import App
from lnoe_gui.ui.teaching.companions import COMPANION


def open_replay(app: App, match: AnyMatch) -> None:
    """Over whatever is showing. The match is only read."""
    try:
        app.push(COMPANION.of(match.game.game_id).replay(app, match))
    except InputError as error:
        app.notify(str(error))
