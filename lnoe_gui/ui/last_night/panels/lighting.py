"""How a card, item or ability that can be used is lit."""

from lnoe_gui.keys import Key
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.last_night.play.picker import whosever
from lnoe_gui.ui.last_night.play.play import Play


def highlight(play: Play, key: Key) -> Colour | None:
    """White when selected, gold when it matters, else blue."""
    picker = play.picker_for(key)
    if picker is None:
        return None
    key = whosever(key)
    if picker.selected == key:
        return theme.WHITE
    return theme.GOLD if picker.is_urged(key) or key in picker.targets else theme.SKY
