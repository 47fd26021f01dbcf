"""One game at the window: what is shown, what is asked, and what a click means."""

from typing import TYPE_CHECKING

from lnoe_gui.engine.decision import Attempt, Option
from lnoe_gui.keys import Key
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.refusals import REARRANGING
from lnoe_gui.noches.state import HIDDEN, Held, Team, World
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.noches.animation.stage import Stage
from lnoe_gui.ui.noches.play.driver import Driver
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.ui.noches.play.picker import Picker, thing_at

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

_REFUSAL_SECONDS = 6
_SECOND_THOUGHTS = 2.2
"""Seconds for which the computer holds back after a move that can be undone."""


class Play:
    def __init__(
        self,
        app: "App",
        match: Match[Game],
        driver: Driver | None = None,
        *,
        from_start: bool = False,
    ) -> None:
        """`from_start` animates all that has happened so far."""
        self.app = app
        self.match = match
        self.game = match.game
        self.setup = match.game.setup
        self.driver = driver or Driver(app, match)
        self.people = self.driver.people
        self.stage = Stage(self.game, self.people, from_start=from_start)
        self.picker: Picker | None = None
        self.peeking: int | None = None
        """The seat whose mission is face up at a shared screen."""
        self.refusal = ""
        self._refusal_left = 0.0
        self._refused_unasked = False
        self._holding_back = 0.0
        self._own = self.people[0] if self.people else None
        self._looked_at: int | None = None
        self._handing: int | None = None
        """The object whose click began a rearrangement, which ends when it is handed over."""
        self._doubted: Option | None = None

    # What is shown

    @property
    def view(self) -> World:
        return self.stage.view

    @property
    def state(self) -> tuple[object, ...]:
        """Changes whenever any panel might."""
        return self.stage.version, self.picker, self.peeking, self.shown_seat, self.stage.arriving

    @property
    def shares_screen(self) -> bool:
        return len(self.people) > 1

    @property
    def shown_seat(self) -> int:
        """Whose team is laid out large."""
        own = self._own if self._own is not None and self.view.teams[self._own].alive else None
        seats = (self._looked_at, own, self.view.active)
        return next((seat for seat in seats if seat is not None), self.view.leader)

    def may_see_mission(self, seat: int) -> bool:
        if self.view.winner:
            return True
        return self.peeking == seat if self.shares_screen else seat in self.stage.seats

    def counts_mission(self, seat: int) -> bool:
        """Whether the points on show include it. A peek must not change what the others see."""
        return bool(self.view.winner) or (not self.shares_screen and self.may_see_mission(seat))

    def mission_of(self, seat: int) -> str:
        mission = self.view.teams[seat].mission
        return mission if not mission or self.may_see_mission(seat) else HIDDEN

    def holder_of(self, held_id: int) -> tuple[Team, Held] | None:
        found = ((team, team.held(held_id)) for team in self.view.teams)
        return next(((team, held) for team, held in found if held), None)

    def tag(self, key: Key) -> str:
        """What a click there would do, if it is a choice."""
        if self.picker is None or (key[0] == Thing.OFFER and self.must_peek):
            return ""
        return self.picker.tag(thing_at(key))

    @property
    def must_peek(self) -> bool:
        """Whether missions are on offer, face down."""
        decision = self.picker.decision if self.picker else None
        is_choosing = decision is not None and decision.kind == Ask.MISSION
        return decision is not None and is_choosing and not self.may_see_mission(decision.seat)

    # Time

    def update(self, seconds: float) -> None:
        self.stage.update(seconds, self.app.settings.speed)
        self.driver.update(shown=not (self._holds_back(seconds) or self.stage.is_busy))
        if self.driver.asking and self.picker is None:
            self._present()
        self._refusal_left -= seconds
        if self._refusal_left <= 0:
            self.refusal, self._doubted = "", None

    def _holds_back(self, seconds: float) -> bool:
        speed, decision = self.app.settings.speed, self.game.decision
        self._holding_back -= seconds * speed
        if self.stage.skipping or not speed or not decision or decision.seat in self.people:
            self._holding_back = 0
        return self._holding_back > 0

    def _present(self) -> None:
        decision = self.driver.asking
        assert decision is not None
        self.stage.skipping = False
        if decision.kind != Ask.REARRANGE:
            self._handing = None
            self.app.audio.play("prompt")
        if self.peeking != decision.seat:
            self.peeking = None
        self._own, self._looked_at = decision.seat, None
        if self._refused_unasked:
            self.refusal = ""
        outlook = Outlook(self.setup, self.view)
        buys = (option for option in decision.options if option.kind == Do.BUY)
        swaps = [o for o in buys if outlook.left_behind(decision.seat, o.site or 0)]
        self.picker = Picker(decision, self._handing, swaps)

    # What the player does

    def skip(self) -> None:
        """To the next decision of a person."""
        self.stage.skipping = self.picker is None

    def hurry(self) -> None:
        self._holding_back = 0
        self.stage.hurry()

    def look_at(self, seat: int) -> None:
        self._looked_at = None if seat in (self._own, self._looked_at) else seat
        self.peeking = None

    def peek(self) -> None:
        seat = self.picker.decision.seat if self.picker and self.must_peek else self.shown_seat
        if seat not in self.people:
            self.refuse(f"{self.setup.name(seat)}'s mission stays secret until the end.")
        elif self.shares_screen:
            self.peeking = None if self.peeking == seat else seat

    def refuse(self, reason: str) -> None:
        self.refusal, self._refusal_left = reason, _REFUSAL_SECONDS
        self._refused_unasked = self.picker is None
        self.app.audio.play("refuse")

    def choose(self, option: Option) -> None:
        picker = self.picker
        if picker is None or option not in picker.decision.options:
            return
        if option.fatal and self._doubted != option:
            self._doubted = option
            self.refuse("That would lose the game. Choose it again if you are sure.")
            return
        self.picker, self.refusal, self.peeking = None, "", None
        self.driver.answer(option)
        decision = self.game.decision
        if option.kind == Do.MOVE and self._handing is not None and decision and decision.passing:
            self.driver.answer(decision.passing, automatic=True)
        self._holding_back = 0 if self.why_not_undo() else _SECOND_THOUGHTS

    def point_at(self, key: Key) -> None:
        """A click on something that has no action of its own."""
        picker, thing = self.picker, thing_at(key)
        if thing[0] == Thing.MISSION or (thing[0] == Thing.OFFER and self.must_peek):
            self.peek()
        elif picker and thing in picker.lit:
            self.choose(picker.lit[thing])
        elif thing[0] in (
            Thing.PANEL,
            Thing.SEAT,
            Thing.BLOW,
            Thing.LEADER,
            Thing.MIGHT,
            Thing.TROPHIES,
            Thing.POINTS,
        ):
            self.look_at(thing[1])
        elif picker is None:
            self.hurry()
        elif thing == (Thing.HELD, picker.selected):
            self.put_down()
        elif thing in picker.movable:
            self.picker = Picker(picker.decision, thing[1])
        elif self._is_own_object(thing) and (rearrange := picker.of_kind(Do.REARRANGE)):
            self._handing = thing[1]
            self.choose(rearrange)
        elif reason := self._why_not(picker, thing):
            self.refuse(reason)
        elif thing[0] == Thing.BLOOD:
            self.look_at(thing[1])

    def put_down(self) -> bool:
        """Let go of the object that is being handed over. False if there is none."""
        picker = self.picker
        if picker is None:
            return False
        done = picker.decision.passing if picker.decision.kind == Ask.REARRANGE else None
        if done and (self._handing is not None or picker.selected is None):
            self.choose(done)
        elif picker.selected is not None:
            self.picker = Picker(picker.decision)
        else:
            return False
        return True

    def why_not_undo(self) -> str | None:
        return self.driver.why_not_undo()

    def undo(self) -> None:
        if reason := self.why_not_undo():
            self.refuse(reason)
            return
        self.driver.undo()
        self.stage.catch_up()
        self.picker, self.refusal, self.peeking, self._handing = None, "", None, None
        self.app.audio.play("undo")

    def _is_own_object(self, thing: Key) -> bool:
        own = self.view.teams[self._own].objects if self._own is not None else ()
        return any(thing == (Thing.HELD, held.id) for held in own)

    def _why_not(self, picker: Picker, thing: Key) -> str | None:
        decision, line = picker.decision, self.view.line
        match thing:
            case (Thing.LINE, slot) if slot < len(line) and line[slot]:
                attempt = Attempt(card=line[slot], kind=Do.BUY)
            case (Thing.HELD, member) if picker.selected is not None:
                attempt = Attempt(figure=member, item=picker.selected)
            case (Thing.HELD, _) if decision.kind in REARRANGING:
                return "Click a lit object first, then whoever is to carry it."
            case (Thing.HELD, held):
                attempt = Attempt(item=held)
            case (Thing.REVOLT,):
                attempt = Attempt(kind=Do.REVOLT)
            case (Thing.BLOOD, seat) if decision.kind == Ask.REVOLT:
                attempt = Attempt(target=seat, kind=Do.BLEED)
            case (Thing.BLOOD, decision.seat) if decision.kind in (Ask.FEED, Ask.LOSE_LIFE):
                attempt = Attempt(kind=Do.FEED if decision.kind == Ask.FEED else Do.LIFE)
            case _:
                return None
        refusal = self.game.why_not(attempt)
        return refusal.reason if refusal else None
