"""Picking an option by pointing: first what is used, if anything, then what it is used on.

It knows no rule. An option says what it points at, and those things light up.
"""

from msgspec.structs import replace

from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.keys import Key
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HORDE, World
from lnoe_gui.teaching.last_night.things import Thing

_ON_THE_BOARD = ("token", "objective", "place")
"""Rules of these kinds are not picked up first: their uses are buttons, or lit zones."""


class Picker:
    def __init__(self, decision: Decision, view: World, *, sees_hand: bool) -> None:
        self.decision = decision
        self._view = view
        self.sees_hand = sees_hand
        secret = [Do.PLAY, Do.DISCARD, Do.KEEP, Do.ALLOT, Do.TAKE]
        # An item that answers a draw names the card.
        secret += [Do.USE] * (decision.window and decision.secret)
        self.options = [o for o in decision.options if sees_hand or o.kind not in secret]
        self.sources: dict[Key, list[Option]] = {}
        for option in self.options:
            if source := self.source_of(option):
                self.sources.setdefault(source, []).append(option)
        self.selected: Key | None = None
        self.narrowed: list[Option] = []
        """Several options on the one target, to be told apart by buttons."""
        self.dice: set[int] = set()
        self.targets: dict[Key, list[Option]] = {}
        self.version = 0
        self.select(None)

    @property
    def begun(self) -> list[Option]:
        """The options among which what has been clicked so far leaves a choice."""
        return self.narrowed or (self.sources[self.selected] if self.selected else [])

    def source_of(self, option: Option) -> Key | None:
        if option.kind in (Do.PLAY, Do.DISCARD):
            return (Thing.CARD, option.card)
        if option.item is not None:
            return (Thing.ITEM, option.item)
        if option.kind == Do.USE and all_rules()[option.card].kind not in _ON_THE_BOARD:
            return (Thing.ABILITY, HORDE if option.figure is None else option.figure, option.card)
        if option.kind == Do.ALLOT:
            return (Thing.PICK, option.pick)
        if option.kind == Do.MOVE and self.decision.horde:
            return (Thing.FIGURE, option.figure)
        return None

    def targets_of(self, option: Option) -> list[Key]:
        if self.decision.spread and option.target is None:
            return [(Thing.PICK, option.pick)] if option.pick else []
        if option.effect is not None:
            return [(Thing.EFFECT, option.effect)]
        if option.dice:
            return [(Thing.DIE, index) for index in option.dice]
        if option.target is not None:
            return [(Thing.FIGURE, option.target)]
        if option.zone is not None:
            return [(Thing.ZONE, option.zone)]
        if option.site is not None and self.decision.kind not in (Ask.HERO_MOVE, Ask.FREE_SEARCH):
            return [(Thing.SITE, option.site)]
        return []

    def select(self, source: Key | None) -> None:
        self.selected, self.narrowed, self.targets = source, [], {}
        self.version += 1
        for option in self.sources[source] if source else filter(self._is_direct, self.options):
            for target in self.targets_of(option):
                self.targets.setdefault(target, []).append(option)
            for zone in option.aims:
                self.targets.setdefault((Thing.ZONE, zone), []).append(replace(option, zone=zone))

    def _is_direct(self, option: Option) -> bool:
        """Whether its target can be clicked with nothing selected. A shot's can."""
        return self.source_of(option) is None or is_shot(option)

    def is_lit(self, key: Key) -> bool:
        return key in self.targets or key in self.sources

    def is_urged(self, key: Key) -> bool:
        """Whether a card, item or ability deserves the eye now, and is not merely allowed."""
        urgent_kinds = (Do.DISCARD, Do.DROP, Do.GIVE)
        return any(o.pressing or o.kind in urgent_kinds for o in self.sources.get(key, ()))

    def click(self, things: list[Key]) -> Option | bool:
        """`things` are what lies under the pointer, topmost first.

        Returns the option that the click completes, or whether it changed the selection.
        """
        target = next((thing for thing in things if thing in self.targets), None)
        if target and self.decision.kind == Ask.PICK_DICE:
            self.dice ^= {target[1]}
            self.version += 1
            return True
        if target:
            found = self.targets[target]
            if len(found) == 1:
                return found[0]
            self.narrowed = found
            self.version += 1
            return True
        source = next((thing for thing in things if thing in self.sources), None)
        if source is None:
            return False
        if source != self.selected:
            self.select(source)
        elif len(self.sources[source]) == 1 and source[0] != Thing.FIGURE:
            return self.sources[source][0]
        else:
            self.select(None)
        return True

    def picked_dice(self) -> Option | None:
        """The option that re-rolls dice like those picked."""
        bout = self._view.bout
        if bout is None:
            return None
        wanted = sorted(bout.dice[index].value for index in self.dice)
        return next(
            (o for o in self.options if sorted(bout.dice[i].value for i in o.dice) == wanted), None
        )


def whosever(key: Key) -> Key:
    """The key of a card in a hand may go on to say whose copy it is."""
    return (Thing.CARD, key[1]) if key[0] == Thing.CARD else key


def is_shot(option: Option) -> bool:
    return option.kind == Do.USE and all_rules()[option.card].reach > 0
