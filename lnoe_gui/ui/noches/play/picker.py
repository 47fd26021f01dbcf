"""Where on the table each option of a decision is, so that it can glow there."""

from collections.abc import Collection

from lnoe_gui.engine.decision import PASS, Decision, Option
from lnoe_gui.ui.kit.hotspots import Key

VERBS = {
    "mission": "Choose",
    "strike": "Discard",
    "meal": "Eat",
    "frenzy": "Push",
    "move": "Give",
    "revolt": "Take",
}
"""What a lit card's tag says, where that is not the option's kind."""
_ALWAYS_BUTTONS = ("rest", "rearrange", "fight", "flee", "feed", "life", "frenzy", "best", PASS)
_ALSO_BUTTONS = ("meal", "use")


def thing_at(key: Key) -> Key:
    """A card in a team is shown twice: small by its seat, and large below."""
    return ("held", key[1]) if key[0] == "token" else key


def place_of(option: Option) -> Key | None:
    """What to click, or for a move what to click last."""
    match option.kind:
        case "buy" | "rescue" | "explore":
            return ("line", option.site)
        case "mission":
            return ("offer", option.site)
        case "revolt":
            return ("revolt",)
        case "fight":
            return ("vampire",)
        case "bleed" | "life" | "feed":
            return ("blood", option.target)
        case "move":
            return ("held", option.figure)
    return None if option.item is None else ("held", option.item)


class Picker:
    def __init__(
        self, decision: Decision, selected: int | None = None, swaps: Collection[Option] = ()
    ) -> None:
        """`swaps` are the purchases for which something else must be left behind."""
        self.decision = decision
        self.swaps = swaps
        moves = [option for option in decision.options if option.kind == "move"]
        self.movable = frozenset(("held", option.item) for option in moves)
        self.selected = selected if ("held", selected) in self.movable else None
        """The object that is being handed over."""
        self.lit: dict[Key, Option] = {
            place: option
            for option in decision.options
            if (place := place_of(option)) and (option.kind != "move" or option.item == selected)
        }

    def tag(self, thing: Key) -> str:
        """What a click on it would do. Empty if it is not a choice."""
        if option := self.lit.get(thing):
            verb = VERBS.get(option.kind, option.kind.capitalize())
            return "Swap" if option in self.swaps else verb
        return "Move" if thing in self.movable and self.selected is None else ""

    def of_kind(self, kind: str) -> Option | None:
        return next((option for option in self.decision.options if option.kind == kind), None)

    @property
    def buttons(self) -> list[Option]:
        firsts = [self.of_kind(kind) for kind in _ALSO_BUTTONS]
        chosen = [o for o in self.decision.options if o.kind in _ALWAYS_BUTTONS or o in firsts]
        return sorted(chosen, key=lambda option: option.kind != "rearrange")
