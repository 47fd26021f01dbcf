"""The ways back to the title and on to a table.

Those two scenes lead to all the others, so importing them here, late, avoids a circle. It also
keeps the table's code out of the time to the first frame.
"""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from lnoe_gui.errors import InputError
from lnoe_gui.storage.saves import Match

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App


def to_title(app: "App") -> None:
    from lnoe_gui.ui.scenes.title import TitleScene

    app.switch_to(TitleScene(app))


def to_table(app: "App", match: Match) -> None:
    from lnoe_gui.ui.last_night.table_scene import TableScene

    app.switch_to(TableScene(app, match))
    # Free the last table now. What is left lasts all game, and scanning it would cost a frame.
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def to_saved_table(app: "App", load: Callable[[], Match]) -> None:
    """If the save cannot be read, say why and stay."""
    app.saves.flush()
    try:
        match = load()
    except InputError as error:
        app.notify(str(error))
    else:
        to_table(app, match)
