"""Where on the table each option of a decision is, so that it can glow there."""

from collections.abc import Collection

from lnoe_gui.engine.decision import PASS, Decision, Option, OptionKind
from lnoe_gui.keys import Key
from lnoe_gui.noches.kinds import Do
from lnoe_gui.noches.refusals import REARRANGING
from lnoe_gui.teaching.noches.things import Thing

VERBS: dict[OptionKind, str] = {
    Do.MISSION: "Choose",
    Do.STRIKE: "Discard",
    Do.MEAL: "Eat",
    Do.FRENZY: "Push",
    Do.MOVE: "Give",
    Do.REVOLT: "Take",
}
"""What a lit card's tag says, where that is not the option's kind."""
_ALWAYS_BUTTONS = (
    Do.REST,
    Do.FIGHT,
    Do.FLEE,
    Do.FEED,
    Do.LIFE,
    Do.FRENZY,
    Do.BEST,
    PASS,
)
_ALSO_BUTTONS = (Do.MEAL, Do.USE)


def thing_at(key: Key) -> Key:
    """A card in a team is shown twice: small by its seat, and large below."""
    return (Thing.HELD, key[1]) if key[0] == Thing.TOKEN else key


def place_of(option: Option) -> Key | None:
    """What to click, or for a move what to click last."""
    match option.kind:
        case Do.BUY | Do.RESCUE | Do.EXPLORE:
            return (Thing.LINE, option.site)
        case Do.MISSION:
            return (Thing.OFFER, option.site)
        case Do.REVOLT:
            return (Thing.REVOLT,)
        case Do.FIGHT:
            return (Thing.VAMPIRE,)
        case Do.BLEED | Do.LIFE | Do.FEED:
            return (Thing.BLOOD, option.target)
        case Do.MOVE:
            return (Thing.HELD, option.figure)
    return None if option.item is None else (Thing.HELD, option.item)


class Picker:
    def __init__(
        self, decision: Decision, selected: int | None = None, swaps: Collection[Option] = ()
    ) -> None:
        """`swaps` are the purchases for which something else must be left behind."""
        self.decision = decision
        self.swaps = swaps
        moves = [option for option in decision.options if option.kind == Do.MOVE]
        self.movable = frozenset((Thing.HELD, option.item) for option in moves)
        self.selected = selected if (Thing.HELD, selected) in self.movable else None
        """The object that is being handed over."""
        self.lit: dict[Key, Option] = {
            place: option
            for option in decision.options
            if (place := place_of(option)) and (option.kind != Do.MOVE or option.item == selected)
        }

    def tag(self, thing: Key) -> str:
        """What a click on it would do. Empty if it is not a choice."""
        if option := self.lit.get(thing):
            verb = VERBS.get(option.kind, option.kind.capitalize())
            return "Swap" if option in self.swaps else verb
        return "Move" if thing in self.movable and self.selected is None else ""

    def of_kind(self, kind: Do) -> Option | None:
        return next((option for option in self.decision.options if option.kind == kind), None)

    @property
    def buttons(self) -> list[Option]:
        """The usual answer is first."""
        firsts = [self.of_kind(kind) for kind in _ALSO_BUTTONS]
        chosen = [o for o in self.decision.options if o.kind in _ALWAYS_BUTTONS or o in firsts]
        return chosen[::-1] if self.decision.kind in REARRANGING else chosen
