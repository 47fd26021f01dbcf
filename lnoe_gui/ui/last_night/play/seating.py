"""Who answers in the zombie game: the computer, a person, or a pass for one with nothing to say."""

from collections.abc import Iterable

from msgspec.structs import replace

from lnoe_gui.ai.thinker import Thinker
from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.settings import Settings
from lnoe_gui.ui.play.seating import BaseSeating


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

    def reply(self, asked: Decision, *, on_show: bool) -> Option | Decision | None:
        if asked.seat in self.people:
            return self._answer_for_person(asked) if on_show else None
        if self.stand_in is not None:
            return self._answer_for_side(asked) if on_show else None
        return self._answer_for_computer(asked)

    def is_automatic(self, decision: Decision) -> bool:
        return decision.seat in self.people or len(decision.options) == 1

    def put(self, decision: Decision) -> Decision:
        return super().put(decision if self.stand_in is None else _without_own_plays(decision))

    def forget(self) -> None:
        self._thinker.cancel()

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

    def _answer_for_person(self, decision: Decision) -> Option | Decision | None:
        if not self._is_worth_asking(decision):
            return decision.by_default
        side = self.side_of(decision.seat)
        if decision.window and side in self.stops:
            self.stops.discard(side)
            self._stopped_at = side, decision.seat, len(self.game.events)
        return decision

    def _is_worth_asking(self, decision: Decision) -> bool:
        if decision.kind == Ask.CRUMBLE:
            return len(decision.options) > decision.amount
        if not decision.skippable:
            return len(decision.options) > 1 or decision.secret
        side = self.side_of(decision.seat)
        has_stopped = side in self.stops or self._a_partner_has_stopped(decision, side)
        if has_stopped and decision.window and len(decision.options) > 1:
            return True
        return self._any_wanted(decision.options)

    def _a_partner_has_stopped(self, decision: Decision, side: Side) -> bool:
        if not (decision.window and self._stopped_at):
            return False
        stopped, seat, events = self._stopped_at
        return (stopped, events) == (side, len(self.game.events)) and seat < decision.seat

    def _any_wanted(self, options: Iterable[Option]) -> bool:
        return any(map(self._is_wanted, options))

    def _is_wanted(self, option: Option) -> bool:
        wish = self._settings.ask.get(option.card) if option.kind in (Do.PLAY, Do.USE) else None
        return wish == "always" or (option.pressing and wish != "never")
