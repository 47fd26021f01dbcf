"""The way into the reference. It is light, so that the title screen can import it."""

from typing import TYPE_CHECKING

from lnoe_gui.errors import InputError
from lnoe_gui.ui.teaching.companions import LAST_NIGHT

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App


def open_reference(app: "App", page: str = "", game: str = LAST_NIGHT) -> None:
    """Over whatever is showing, at a page or at the first."""
    from lnoe_gui.ui.teaching.reference_scene import ReferenceScene

    try:
        app.push(ReferenceScene(app, game, page))
    except InputError as error:
        app.notify(str(error))
