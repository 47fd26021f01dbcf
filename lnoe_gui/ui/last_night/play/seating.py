"""Who answers in the zombie game: the computer, a person, or a pass for one with nothing to say."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from lnoe_gui.ai.thinker import Thinker
from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.last_night.actions.responses import might_be_pressed
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.events import Event, TurnBegan
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.settings import Settings
from lnoe_gui.ui.last_night.play.response_pause import pause_seconds, still_to_come
from lnoe_gui.ui.play.seating import BaseSeating

_UNSKIPPABLE_SECONDS = 0.3
"""Of a pause, so that a double click does not cost the other side its chance."""


def _without_own_plays(decision: Decision) -> Decision:
    """A seat's own cards, items and abilities are no part of a choice that it shares."""
    options = tuple(option for option in decision.options if option.kind not in (Do.PLAY, Do.USE))
    return replace(decision, options=options)


class Seating(BaseSeating[Side]):
    game: Game

    def __init__(
        self,
        match: Match[Game],
        settings: Settings,
        thinker: Thinker,
        people: list[int] | None = None,
    ) -> None:
        super().__init__(match, people)
        self._settings = settings
        self._thinker = thinker
        self.stops: set[Side] = set()
        """The sides that want the game to stop at their next chance to respond."""
        self._stopped_at: tuple[Side, int, int] | None = None
        """The side, seat and count of events at the last stop, which holds for its partners too."""
        self.pause_seconds = 0.0
        self.pause_left: float | None = None
        self.pause_sides: tuple[Side, ...] = ()
        """Those whose chance to respond the pause is."""
        self._let_pass: set[tuple[int, int]] = set()
        """Seats that have had their pause in this window, each with the count of events then."""
        self._called: tuple[int, int] | None = None
        """Likewise, the seat that a partner has handed this window to."""
        self._later: tuple[int, list[Decision]] = -1, []
        if set(match.players) != {PERSON}:
            thinker.start()

    def side_of(self, seat: int) -> Side:
        return self.game.side_of(seat)

    def level_of(self, seat: int) -> str:
        """The level at which the computer plays a seat, or "" for a person's."""
        player = self.match.players[seat]
        return "" if player == PERSON else player

    @property
    def stand_in(self) -> int | None:
        """The person's seat that answers a choice for the side, when the computer's is asked."""
        decision = self.game.decision
        if decision is None or decision.seat in self.people:
            return None
        seat = next((seat for seat in decision.shared_with if seat in self.people), None)
        return None if seat is None or len(_without_own_plays(decision).options) < 2 else seat

    @property
    def _people_to_come(self) -> list[Decision]:
        if self._later[0] != self.game.number:
            later = still_to_come(self.game) if self.shares_screen else []
            self._later = self.game.number, [d for d in later if d.seat in self.people]
        return self._later[1]

    @property
    def partners_to_come(self) -> list[Decision]:
        """At a shared screen, what the asked side's other people would be asked in this window."""
        asked = self.game.decision
        later = self._people_to_come if asked else []
        return [d for d in later if asked and self.game.are_partners(d.seat, asked.seat)]

    def reply(self, asked: Decision, seconds: float, *, on_show: bool) -> Option | Decision | None:
        if asked.seat in self.people:
            return self._answer_for_person(asked, seconds) if on_show else None
        if self.stand_in is not None:
            return self._answer_for_side(asked) if on_show else None
        return self._answer_for_computer(asked)

    def is_automatic(self, decision: Decision) -> bool:
        return decision.seat in self.people or len(decision.options) == 1

    def put(self, decision: Decision) -> Decision:
        self.pause_left = None
        return super().put(decision if self.stand_in is None else _without_own_plays(decision))

    def answered(self, asked: Decision, option: Option, news: Sequence[Event]) -> None:
        self.pause_left = None
        if any(isinstance(event, TurnBegan) for event in news):
            self.peeking = None

    def forget(self) -> None:
        self._thinker.cancel()
        self._let_pass.clear()
        self._called = None

    def _answer_for_computer(self, decision: Decision) -> Option | None:
        # It is asked even when it can only pass, so that its speed tells nothing of its hand.
        if len(decision.options) == 1 and not (decision.window and self.people):
            return decision.options[0]
        self._thinker.ask(self.game, self.match.players[decision.seat])
        reply = self._thinker.reply(self.game)
        return None if reply is None else decision.option(reply)

    def _answer_for_side(self, decision: Decision) -> Option | Decision | None:
        """The computer may first play something of its own. The choice itself is a person's."""
        # It is asked even with nothing to play, so that its speed tells nothing of its hand.
        if decision.kind == Ask.HERO_CHOICE:
            option = self._answer_for_computer(decision)
            if option not in _without_own_plays(decision).options:
                return option
        return decision

    def _answer_for_person(self, decision: Decision, seconds: float) -> Option | Decision | None:
        side, turn = self.side_of(decision.seat), (decision.seat, len(self.game.events))
        self.hide_all_but(side)
        has_had_its_pause = turn in self._let_pass
        self._let_pass.discard(turn)
        if turn == self._called or self._is_worth_asking(decision, side):
            if decision.window and side in self.stops:
                self.stops.discard(side)
                self._stopped_at = side, *turn
            self._called = None
            return decision
        if self._needs_a_pause(decision) and not has_had_its_pause:
            if self.pause_left is None:
                self._start_pause(decision)
                return None
            self.pause_left -= seconds
            if self.pause_left > 0:
                return None
            self._spare(d for d in self._people_to_come if self._is_in_the_pause(d))
        return decision.passing or decision.options[0]

    def _holds_cards(self, seat: int) -> bool:
        return bool(self.game.table.world.seats[seat].hand)

    def _needs_a_pause(self, decision: Decision) -> bool:
        """Everyone can see that an empty hand hides nothing, and when no card could matter."""
        if not (decision.window and self.shares_screen and self._holds_cards(decision.seat)):
            return False
        return not decision.brief or might_be_pressed(self.game.table, decision.seat)

    def _is_in_the_pause(self, decision: Decision) -> bool:
        return self.side_of(decision.seat) in self.pause_sides

    def _start_pause(self, decision: Decision) -> None:
        """One pause serves every seat that the window will come to, on either side."""
        seats = [d.seat for d in (decision, *self._people_to_come) if self._needs_a_pause(d)]
        self.pause_sides = tuple(dict.fromkeys(map(self.side_of, seats)))
        self.pause_left = self.pause_seconds = pause_seconds(len(seats), self._settings.speed)
        if len(self.pause_sides) > 1:
            self.peeking = None

    def _spare(self, later: Iterable[Decision]) -> None:
        """These seats get no pause of their own."""
        self._let_pass |= {(decision.seat, len(self.game.events)) for decision in later}

    def end_pause(self) -> None:
        left = self.pause_left
        if left is not None and self.pause_seconds - left >= _UNSKIPPABLE_SECONDS:
            self.pause_left = 0

    def speak_for_partners(self, but: int | None = None) -> None:
        """The pass that follows is the whole side's, `but` for one seat that wants to be asked."""
        if self.shares_screen:
            self._spare(self.partners_to_come)
            self._stopped_at = None
            self._called = None if but is None else (but, len(self.game.events))

    def _is_worth_asking(self, decision: Decision, side: Side) -> bool:
        # At one screen, being asked must not depend on whether a card in the hand could be played.
        may_hold_a_play = self.shares_screen and self._holds_cards(decision.seat)
        if (
            not decision.skippable
            and may_hold_a_play
            and decision.kind in (Ask.HORDE, Ask.HERO_MOVE)
        ):
            return True
        if decision.kind == Ask.CRUMBLE:
            return len(decision.options) > decision.amount
        if not decision.skippable:
            return len(decision.options) > 1 or decision.secret
        has_stopped = side in self.stops or self._a_partner_has_stopped(decision, side)
        if has_stopped and (self.shares_screen or len(decision.options) > 1):
            return decision.window or self._any_wanted(decision.options)
        return self._any_wanted(decision.options)

    def _a_partner_has_stopped(self, decision: Decision, side: Side) -> bool:
        if not (decision.window and self._stopped_at):
            return False
        stopped, seat, events = self._stopped_at
        return (stopped, events) == (side, len(self.game.events)) and seat < decision.seat

    def _any_wanted(self, options: Iterable[Option]) -> bool:
        for option in options:
            # Stopping for a card in a hand would tell the other side that it is there.
            if option.kind == Do.PLAY and self.shares_screen:
                continue
            wish = self._settings.ask.get(option.card) if option.kind in (Do.PLAY, Do.USE) else None
            if wish == "always" or (option.pressing and wish != "never"):
                return True
        return False
