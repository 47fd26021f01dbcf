"""People on both sides of one screen: who has called wait, whose hand is up, and when play flows.

With hands hidden, nothing here stops for a card unless its side has ordered that.
"""

from collections.abc import Sequence

from lnoe_gui.ai.thinker import Thinker
from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.last_night.actions.standing_orders import holds_the_table, is_an_order_due
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.events import CardMoved, Event
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.storage.match import Match
from lnoe_gui.storage.settings import Settings
from lnoe_gui.ui.last_night.play.seating import Seating


def is_among_secrets(decision: Decision) -> bool:
    """Whether it is about cards that only one side may see."""
    return decision.secret or decision.kind == Ask.SHARE_CARDS


class HotSeat(Seating):
    def __init__(self, match: Match[Game], settings: Settings, thinker: Thinker) -> None:
        super().__init__(match, settings, thinker)
        self.shares_screen = not match.open_hands
        self.calls: list[Side] = []
        """The sides that have called wait, or whose orders have, in the order of their turns."""
        self.is_waiting = False
        """Whether the whole table is waiting for one press."""
        self.is_held = False
        """Whether the screen has caught up, and the game waits for the side that has the floor."""
        self._declined: set[object] = set()
        """The chances that a side has had the floor for, and that must not stop it again."""
        self._gone_on: object = None
        """The last window that the table has let go."""
        self._bound_for: object = None
        """A later chance in this instant, which the side that has the floor is on its way to."""
        self._ahead: tuple[int, list[Decision]] = -1, []

    @property
    def floor(self) -> Side | None:
        """The side for which the game stands still."""
        return self.calls[0] if self.calls else None

    @property
    def looking(self) -> Side | None:
        """That side, once it can see its cards."""
        return self.floor if self.floor and self.may_see(self.floor) else None

    @property
    def ahead(self) -> list[Decision]:
        if self._ahead[0] != self.game.number:
            self._ahead = self.game.number, self.game.ahead()
        return self._ahead[1]

    @property
    def is_only_a_chance(self) -> bool:
        """Whether the pending decision would pass by itself, if nobody had the floor."""
        decision = self.game.pending()
        return decision.skippable and not self._any_wanted(decision.options)

    def _chance(self, decision: Decision) -> object:
        return self._window(decision), decision.seat

    def _window(self, decision: Decision) -> object:
        """The same for each seat that one window comes to."""
        return len(self.game.events), decision.kind, decision.prompt

    # What people do

    def call(self, side: Side) -> None:
        if side not in self.calls:
            self.calls.append(side)
        seats = self.game.table.world.seats
        if self.floor == side and not any(s.hand or s.peek for s in seats if s.side == side):
            self.peeking = side

    def show(self, side: Side) -> None:
        self._put_first(side)
        self.peeking = side

    def _put_first(self, side: Side) -> None:
        self.calls = [side, *(other for other in self.calls if other != side)]
        self.peeking = self._bound_for = None

    def give_up_the_floor(self) -> None:
        del self.calls[0]
        self.is_held = False
        self.peeking = self._bound_for = None

    def go_on(self) -> None:
        if self.is_waiting:
            self._gone_on, self.is_waiting = self._window(self.game.pending()), False

    def head_for(self, later: Decision) -> None:
        self._bound_for = self._chance(later)

    # What the driver asks

    def reply(self, asked: Decision, *, on_show: bool) -> Option | Decision | None:
        self.is_waiting = self.is_held = False
        if self._bound_for == self._chance(asked):
            self._bound_for = None
        if self.floor is None or self._bound_for:
            return super().reply(asked, on_show=on_show)
        if not on_show:
            return None
        own = (d for d in (asked, *self.ahead) if self.side_of(d.seat) == self.floor)
        self._declined.update(map(self._chance, own))
        is_theirs = self.looking == self.side_of(asked.seat)
        if is_theirs and self.stand_in is not None:
            return super().reply(asked, on_show=True)
        self.is_held = True
        return asked if is_theirs and asked.seat in self.people else None

    def _answer_for_person(self, decision: Decision) -> Option | Decision | None:
        side = self.side_of(decision.seat)
        if self._bound_for and side == self.floor:
            return decision.by_default
        if self._has_ordered_a_stop(side, decision):
            self.stops.discard(side)
            self._put_first(side)
            self.call(side)
            return self.reply(decision, on_show=True)
        if self._is_worth_asking(decision):
            return decision
        self.is_waiting = self._should_the_table_wait(decision)
        return None if self.is_waiting else decision.by_default

    def _has_ordered_a_stop(self, side: Side, decision: Decision) -> bool:
        if self._chance(decision) in self._declined:
            return False
        if side in self.stops and decision.window:
            return True
        return self.shares_screen and is_an_order_due(self.game.table, decision, self.match.orders)

    def _is_worth_asking(self, decision: Decision) -> bool:
        if decision.skippable:
            return self._any_wanted(decision.options)
        # Being asked must not depend on whether a card in the hand could be played.
        may_hold_a_play = self.shares_screen and self.game.table.world.seats[decision.seat].hand
        if may_hold_a_play and decision.kind in (Ask.HORDE, Ask.HERO_MOVE):
            return True
        return super()._is_worth_asking(decision)

    def _is_wanted(self, option: Option) -> bool:
        return not (option.kind == Do.PLAY and self.shares_screen) and super()._is_wanted(option)

    def _should_the_table_wait(self, decision: Decision) -> bool:
        """Once in a window, at its last person, by when every order has had its say."""
        window = self._window(decision)
        if not self.shares_screen or self._bound_for or window == self._gone_on:
            return False
        return holds_the_table(self.game.table, decision) and not any(
            later.seat in self.people and self._window(later) == window for later in self.ahead
        )

    def answered(self, asked: Decision, option: Option, news: Sequence[Event]) -> None:
        held = {card for seat in self.game.table.world.seats for card in seat.hand}
        self.match.orders = {c: ids for c, ids in self.match.orders.items() if c in held}
        is_by_hand = asked.seat in self.people and self._any_wanted(asked.options)
        if is_by_hand and not (news or self.floor):
            self._gone_on = self._window(asked)
        if self._bound_for and not news and option == asked.by_default:
            return
        self._bound_for = None
        if self.looking != self.side_of(asked.seat):
            self.peeking = None
        elif not (self.shares_screen and self._has_more_to_see(asked, option, news)):
            self.give_up_the_floor()

    def _has_more_to_see(self, asked: Decision, option: Option, news: Sequence[Event]) -> bool:
        """A side that is sorting its cards keeps them up for the rest, and for what it draws."""
        now = self.game.decision
        if now is None or not is_among_secrets(asked) or option.kind in (Do.PLAY, Do.USE):
            return False
        if is_among_secrets(now) and self.game.are_partners(now.seat, asked.seat):
            return True
        return any(isinstance(e, CardMoved) and e.target.pile == "hand" for e in news)

    def forget(self) -> None:
        super().forget()
        self.calls, self.is_waiting, self.is_held = [], False, False
        self.peeking = self._bound_for = self._gone_on = None
        self._declined.clear()
