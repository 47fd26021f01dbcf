"""The game at a screen that both sides share: calling wait, the hand-over and standing orders."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from lnoe_gui.engine.controller import Answered
from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.keys import Key
from lnoe_gui.last_night.actions.standing_orders import Order
from lnoe_gui.last_night.model.events import CardMoved
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import SIDES, Side, other_side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.last_night.play.hot_seat import HotSeat, is_among_secrets
from lnoe_gui.ui.last_night.play.picker import Picker, whosever
from lnoe_gui.ui.last_night.play.play import STOP_KEYS, Play
from lnoe_gui.ui.people.naming import called
from lnoe_gui.ui.play.driver import Driver

_USABLE = (Thing.CARD, Thing.ITEM, Thing.ABILITY)


class Chance(NamedTuple):
    """A decision at which the side that is looking could use something."""

    picker: Picker
    place: int
    """How many answers lie between it and the last thing that was rolled or revealed."""
    is_past: bool
    """Whether something has happened since, which going to it takes back."""


def _still_open(answered: Answered) -> Decision | None:
    """What a late call can come back to. A choice that was made by hand is undo's to take back."""
    decision = answered.decision
    if not (decision.skippable and answered.option == decision.by_default):
        return None
    unasked = (o for o in decision.options if answered.automatic or o.kind != Do.USE)
    return replace(decision, options=tuple(unasked))


class HotSeatPlay(Play):
    seating: HotSeat

    def __init__(self, app: App, driver: Driver) -> None:
        super().__init__(app, driver)
        self.chances: list[Chance] = []
        """Those that are still in time and those of this instant, the latest first."""
        self._listed_at: object = None
        self._taken_back: list[Answered] = []
        """What a late call has rewound. It stands again unless the caller does something."""
        self._wanted: Key | None = None
        """What was clicked to go to another chance, and is picked up there."""
        self._looked_at = dict.fromkeys(SIDES, self.stage.shown)
        """How many events had been shown when each side last had its cards up."""
        self._seen_to = dict(self._looked_at)
        """The same, as it was when they were last put down."""

    @property
    def state(self) -> tuple[object, ...]:
        seating = self.seating
        orders = tuple(self.match.orders.items()) if seating.peeking else ()
        waits = tuple(seating.calls), seating.is_waiting and self.game.number, self._listed_at
        return *super().state, seating.peeking, self.is_waiting, waits, orders

    @property
    def is_waiting(self) -> bool:
        return super().is_waiting or self.seating.is_waiting or self.seating.is_held

    @property
    def is_in_a_scene(self) -> bool:
        return super().is_in_a_scene and not self.seating.floor

    @property
    def hand_side(self) -> Side:
        return self.seating.floor or super().hand_side

    @property
    def is_in_the_past(self) -> bool:
        return bool(self._taken_back)

    def seats_of(self, side: Side) -> list[int]:
        """Those that people hold."""
        return [seat for seat in self.seating.people if self.game.side_of(seat) == side]

    def name_of(self, side: Side) -> str:
        return called(self.match, self.game.derived.seats[side], side.capitalize())

    def new_cards(self, side: Side) -> list[str]:
        """Those drawn since its hand was last put down. How many they are is public."""
        events = self.game.events[self._seen_to[side] : self.stage.shown]
        moves = (event for event in events if isinstance(event, CardMoved) and event.side == side)
        return [move.card for move in moves if move.target.pile == "hand"]

    def unseen(self, side: Side) -> int:
        """How many of its cards it has yet to look at."""
        held = sum(len(seat.hand) for seat in self.stage.view.seats if seat.side == side)
        is_hidden = not self.seating.may_see(side)
        return min(held, len(self.new_cards(side))) if is_hidden else 0

    def update(self, seconds: float) -> None:
        seating = self.seating
        if self.game.decision is None:
            seating.forget()
        super().update(seconds)
        if self.is_waiting:
            self.stage.skipping = False
            self.driver.save()
        if seating.peeking:
            self._looked_at[seating.peeking] = self.stage.shown
        self._seen_to |= {s: n for s, n in self._looked_at.items() if s != seating.peeking}
        self._list_chances()

    # Calling wait, and the hand-over

    def call(self, side: Side) -> None:
        floor = self.seating.floor
        self.seating.call(side)
        if floor is None:
            self.app.audio.play("prompt")
            self._ask_afresh()

    def hand_over(self, side: Side) -> None:
        """The only way in which a hand comes up."""
        seating = self.seating
        if seating.looking == side:
            self.give_up_the_floor()
        elif seating.looking:
            seating.call(side)
            self.refuse(f"{self.name_of(other_side(side))} first. Your turn to look is next.")
        else:
            seating.show(side)
            self._ask_afresh()

    def give_up_the_floor(self, *, stop_again: bool = False) -> None:
        if (side := self.seating.floor) is None:
            return
        if stop_again:
            self.seating.stops.add(side)
        self._wind_to(len(self.game.answered) + len(self._taken_back))
        self.seating.give_up_the_floor()
        # A hint may name a card, so it goes with the hand.
        self.on_move()
        self._ask_afresh()

    def _ask_afresh(self) -> None:
        self.picker = self.driver.asking = self._wanted = None
        self.plan, self.placing = [], []
        self.drop_refusal()

    def put_down(self) -> bool:
        if super().put_down():
            return True
        had_the_floor = self.seating.floor is not None
        self.give_up_the_floor()
        return had_the_floor

    # Standing orders

    def may_order(self, card: str) -> bool:
        side, seats = self.seating.peeking, self.stage.view.seats
        is_held = any(card in seat.hand for seat in seats if seat.side == side)
        return self.seating.shares_screen and is_held

    def set_orders(self, card: str, orders: Iterable[Order]) -> None:
        others = {name: ids for name, ids in self.match.orders.items() if name != card}
        ids = tuple(order.id for order in orders)
        self.match.orders = others | {card: ids} if ids else others
        self.driver.save(has_changed=True)

    # Playing at a chance that is not the pending decision

    def _list_chances(self) -> None:
        game, side = self.game, self.seating.looking
        listed_at = (side, game.number) if side and not self.stage.is_busy else None
        if listed_at == self._listed_at or self.is_in_the_past:
            return
        self._listed_at, self.chances = listed_at, []
        if side is None or listed_at is None:
            return
        decisions = [*map(_still_open, game.answered), game.pending(), *self.seating.ahead]
        happened = [answered.events < len(game.events) for answered in game.answered]
        for place, decision in reversed(list(enumerate(decisions))):
            if decision and decision.seat in self.seats_of(side):
                picker = Picker(decision, self.stage.view, sees_hand=True)
                self.chances.append(Chance(picker, place, any(happened[place : place + 1])))

    @property
    def other_chances(self) -> list[Chance]:
        return [chance for chance in self.chances if chance.place != len(self.game.answered)]

    def chance_for(self, key: Key) -> Chance | None:
        """Where a card, item or ability that cannot be used here can be: best where it matters."""
        thing, owner = whosever(key), key[2:] if key[0] == Thing.CARD else ()
        if self.is_lit(key):
            return None
        found = [
            chance
            for chance in self.other_chances
            if owner in ((), (chance.picker.decision.seat,))
            and any(o.kind in (Do.PLAY, Do.USE) for o in chance.picker.sources.get(thing, ()))
        ]
        return max(found, key=lambda chance: chance.picker.is_urged(thing), default=None)

    def picker_for(self, key: Key) -> Picker | None:
        chance = self.chance_for(key)
        return chance.picker if chance else super().picker_for(key)

    def go_to(self, chance: Chance, source: Key) -> None:
        self._ask_afresh()
        self._wind_to(chance.place)
        if chance.place > len(self.game.answered):
            self.seating.head_for(chance.picker.decision)
        self._wanted = source

    def _wind_to(self, place: int) -> None:
        """Back, or forward through what has been taken back."""
        game, events = self.game, len(self.game.events)
        if place < len(game.answered):
            self._taken_back[:0] = self.driver.rewind(place)
        while self._taken_back and len(game.answered) < place:
            answered = self._taken_back.pop(0)
            game.answer(answered.option.id, automatic=answered.automatic)
        if len(game.events) != events:
            self.stage.catch_up()
            self.driver.save(has_changed=True)

    def _already_chosen(self, decision: Decision) -> Option | None:
        is_held = self.seating.floor and not is_among_secrets(decision)
        return None if is_held else super()._already_chosen(decision)

    def _present(self, decision: Decision) -> None:
        super()._present(decision)
        if self.picker and self.picker.sees_hand and self._wanted in self.picker.sources:
            self.picker.select(self._wanted)
        self._wanted = None

    def _answer(self, option: Option, *, automatic: bool) -> None:
        if self.is_in_the_past:
            self._start_afresh()
        super()._answer(option, automatic=automatic)

    def _start_afresh(self) -> None:
        super()._start_afresh()
        self._taken_back = []

    def why_not_undo(self) -> str | None:
        if self.is_in_the_past:
            return "Play a card here, or leave it, and the game goes on from where it was."
        return super().why_not_undo()

    def point_at(self, key: Key) -> None:
        if key[0] in _USABLE and (chance := self.chance_for(key)):
            self.app.audio.play("click")
            self.go_to(chance, whosever(key))
        elif self.picker:
            super().point_at(key)
        elif key[0] == Thing.CARD:
            rule = self.game.table.rules[key[1]]
            self.refuse(f"Not now. {rule.title} can be used {rule.when}.")
        elif key[0] in _USABLE and not self.seating.floor:
            keys = " or ".join(STOP_KEYS.values())
            self.refuse(f"To use something now, first call Wait! ({keys}).")
