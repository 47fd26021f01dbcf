"""The words that say whose decision it is and what is asked, and the buttons beside them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from lnoe_gui.engine.decision import Option
from lnoe_gui.keys import Key


@dataclass
class Button:
    label: str
    action: Callable[[], object] | None = field(compare=False)
    key: Key
    primary: bool = False
    """The obvious thing to do."""
    rule: str = ""
    is_gold: bool = True
    """False for a primary button that gives something up."""
    option: Option | None = None
    """What it answers with."""
    keeps_its_place: bool = False
    """For Pass: someone who passes again and again must not click a card by mistake."""
    detail: str = ""
    icon: str = ""


@dataclass
class Prompt:
    seat: int | None
    text: str
    hint: str = ""
    buttons: list[Button] = field(default_factory=list)
    heading: str = ""
    brief: str = ""
    """In place of the text, where there is no room for it."""

    def button(self, key: Key) -> Button | None:
        return next((button for button in self.buttons if button.key == key), None)
