"""The way into the replay viewer. It is light, so that the title screen can import it."""

from typing import TYPE_CHECKING

from lnoe_gui.errors import InputError
from lnoe_gui.storage.saves import AnyMatch
from lnoe_gui.ui.teaching.companions import companion_of, game_of

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App


def open_replay(app: "App", match: AnyMatch) -> None:
    """Over whatever is showing. The match is only read."""
    try:
        app.push(companion_of(game_of(match)).replay(app, match))
    except InputError as error:
        app.notify(str(error))
