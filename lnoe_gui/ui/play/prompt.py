"""The words that say whose decision it is and what is asked, and the buttons beside them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from lnoe_gui.engine.decision import PASS, Option
from lnoe_gui.keys import Key, Part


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
    detail: str = ""
    icon: str = ""


@dataclass
class Prompt:
    seat: int | None
    text: str
    hint: str = ""
    buttons: list[Button] = field(default_factory=list)
    heading: str = ""
    addressed: Sequence[int] | None = None
    """The seats whose people it speaks to, where the decision does not say."""

    @property
    def main(self) -> Button | None:
        """The one that has the fixed place: the obvious thing to do, or else doing nothing."""
        # A late click on Skip must not land on the Pass of a decision that has just come up.
        obvious = (b for b in self.buttons if b.primary and b.key[0] != Part.SKIP)
        return next(obvious, self.button((Part.OPTION, PASS)))

    def button(self, key: Key) -> Button | None:
        return next((button for button in self.buttons if button.key == key), None)
