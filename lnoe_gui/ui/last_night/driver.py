"""Moves a game along: asks the computer, passes for people who have nothing to say, and saves."""

from collections.abc import Iterable

from lnoe_gui.ai.thinker import Thinker
from lnoe_gui.last_night.state import SIDES, Side
from lnoe_gui.storage.autosave import SaveWriter
from lnoe_gui.storage.saves import PERSON, Match
from lnoe_gui.storage.settings import Settings
from lnoe_gui.table.decision import Decision, Option

_PAUSE_SECONDS = 1.6
"""With people on both sides every chance to respond lasts this long, whatever is held.

The animation speed stretches or shortens it, within limits.
"""
_SECONDS_A_PERSON = 0.7
"""More, for each person after the second: they have to confer, and to reach the keyboard."""
_ANSWERS_PER_FRAME = 4
_EVENTS_AHEAD = 24
"""The computer plays only so far ahead of the screen, so a save is near what was last seen."""


class Driver:
    def __init__(
        self, match: Match, settings: Settings, thinker: Thinker, saves: SaveWriter
    ) -> None:
        self.match = match
        self.game = match.game
        self._settings = settings
        self._thinker = thinker
        self._saves = saves
        self.people = [seat for seat, player in enumerate(match.players) if player == PERSON]
        self.sides = tuple(s for s in SIDES if any(self.game.side_of(p) == s for p in self.people))
        self.stops: set[Side] = set()
        """The sides that want the game to stop at their next chance to respond."""
        self._stopped_at: tuple[Side, int, int] | None = None
        """The side, seat and count of events at the last stop, which holds for its partners too."""
        self.asking: Decision | None = None
        """The decision that is on the screen, waiting for a person."""
        self.pause_seconds = _PAUSE_SECONDS + _SECONDS_A_PERSON * max(0, len(self.people) - 2)
        self.pause_left: float | None = None
        self._let_pass: tuple[object, int] | None = None
        """The chance whose pause last ran out, and at which seat. Partners share one pause."""
        self.peeking: Side | None = None
        self._unsaved = True
        if len(self.people) < len(match.players):
            thinker.start()

    @property
    def shares_screen(self) -> bool:
        """Whether there are people on both sides, with secrets from each other."""
        return len(self.sides) == 2

    def level_of(self, seat: int) -> str:
        """The level at which the computer plays a seat, or "" for a person's."""
        player = self.match.players[seat]
        return "" if player == PERSON else player

    def may_see_hand(self, side: Side) -> bool:
        return self.peeking == side if self.shares_screen else side in self.sides

    def update(self, seconds: float, *, shown: bool, unshown: int) -> None:
        """`shown` says that the screen has caught up; `unshown` counts the events that wait."""
        events = len(self.game.events)
        if unshown > _EVENTS_AHEAD:
            return
        for _ in range(_ANSWERS_PER_FRAME if shown else 1):
            decision = self.game.decision
            if decision is None:
                self.save()
                return
            if self.asking:
                return
            if decision.seat in self.people:
                if not (shown and events == len(self.game.events)):
                    return
                option = self._answer_for_person(decision, seconds)
            else:
                option = self._answer_for_computer(decision)
            if option is None:
                return
            seconds = 0
            self._take(option, automatic=decision.seat in self.people or len(decision.options) == 1)

    def _answer_for_computer(self, decision: Decision) -> Option | None:
        # It is asked even when it can only pass, so that its speed tells nothing of its hand.
        if len(decision.options) == 1 and not (decision.window and self.people):
            return decision.options[0]
        self._thinker.ask(self.game, self.match.players[decision.seat])
        reply = self._thinker.reply(self.game)
        return None if reply is None else decision.option(reply)

    def _answer_for_person(self, decision: Decision, seconds: float) -> Option | None:
        side = self.game.side_of(decision.seat)
        if self.peeking != side:
            self.peeking = None
        if self._is_worth_asking(decision, side):
            if decision.window and side in self.stops:
                self.stops.discard(side)
                self._stopped_at = side, decision.seat, len(self.game.events)
            self.asking, self.pause_left = decision, None
            self.save()
            return None
        if decision.window and self.shares_screen:
            chance = side, decision.prompt, len(self.game.events)
            if self._let_pass and self._let_pass[0] == chance and self._let_pass[1] < decision.seat:
                self._let_pass = chance, decision.seat
                return decision.passing
            self.pause_left = (
                self.pause_seconds
                if self.pause_left is None
                else self.pause_left - seconds * min(self._settings.speed or 2, 2)
            )
            if self.pause_left > 0:
                return None
            self._let_pass = chance, decision.seat
        return decision.passing or decision.options[0]

    def _is_worth_asking(self, decision: Decision, side: Side) -> bool:
        # At one screen, being asked must not depend on whether a card in the hand could be played.
        may_hold_a_play = self.shares_screen and self.game.table.world.seats[decision.seat].hand
        if not decision.skippable and may_hold_a_play and decision.kind in ("horde", "hero-move"):
            return True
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
            if option.kind == "play" and self.shares_screen:
                continue
            wish = self._settings.ask.get(option.card) if option.kind in ("play", "use") else None
            if wish == "always" or (option.pressing and wish != "never"):
                return True
        return False

    def answer(self, option: Option, *, automatic: bool = False) -> None:
        """A person's answer. `automatic` marks the later parts of one click."""
        self._take(option, automatic=automatic)
        if not automatic:
            self.save()

    def _take(self, option: Option, *, automatic: bool) -> None:
        self.asking = self.pause_left = None
        # If the rules fail on this answer, the last good autosave must not be replaced.
        self._unsaved = False
        turn = self.game.table.world.side
        self.game.answer(option.id, automatic=automatic)
        self._unsaved = True
        if self.game.table.world.side != turn:
            self.peeking = None
            self.save()

    def undo(self) -> None:
        self._thinker.cancel()
        self.game.undo(self.people)
        self._let_pass = None
        self.pause_left, self.asking, self._unsaved = None, self.game.decision, True
        if self.asking and self.peeking != self.game.side_of(self.asking.seat):
            self.peeking = None
        self.save()

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self._saves.autosave(self.match)

    def close(self) -> None:
        self._thinker.cancel()
        self.save()
