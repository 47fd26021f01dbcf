"""The way into the reference. It is light, so that the title screen can import it."""

from lnoe_gui.games import MAIN_GAME
from lnoe_gui.ui.app import App


def open_reference(app: App, page: str = "", game: str = MAIN_GAME) -> None:
    """Over whatever is showing, at a page or at the first."""
    app.open("reference", game, page)
