"""One game at the window: what is shown, what is asked, and what a click means."""

from lnoe_gui.engine.decision import Attempt, Decision, Option
from lnoe_gui.keys import Key
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.refusals import REARRANGING
from lnoe_gui.noches.state import HIDDEN, Held, Team, World
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.noches.animation.stage import Stage
from lnoe_gui.ui.noches.art import seat_colours
from lnoe_gui.ui.noches.play.hand_over import HandOver, key_of
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.ui.noches.play.picker import Picker, thing_at
from lnoe_gui.ui.noches.play.seating import Seating
from lnoe_gui.ui.people.naming import called
from lnoe_gui.ui.play.driver import Driver
from lnoe_gui.ui.play.play import BasePlay

_SECOND_THOUGHTS = 1.5
"""Seconds for which the computer holds back after a move that can be undone."""


class Play(BasePlay):
    game: Game
    seating: Seating
    stage: Stage
    picker: Picker | None

    def __init__(self, app: App, driver: Driver, *, from_start: bool = False) -> None:
        """`from_start` animates all that has happened so far."""
        seating = driver.seating
        assert isinstance(seating, Seating)
        super().__init__(app, driver, Stage(seating.game, seating.sides, from_start=from_start))
        self.setup = self.game.setup
        self.people = seating.people
        self._refused_unasked = False
        self._holding_back = 0.0
        self._own = self.people[0] if self.people else None
        self._looked_at: int | None = None
        self._handing: int | None = None
        """The object whose click began a rearrangement, which ends when it is handed over."""
        self._doubted: Option | None = None
        self.hand_over = HandOver(seating)
        self.colours = seat_colours(self.match)

    # What is shown

    @property
    def view(self) -> World:
        return self.stage.view

    @property
    def state(self) -> tuple[object, ...]:
        """Changes whenever any panel might."""
        return (
            self.stage.version,
            self.picker,
            self.seating.peeking,
            self.shown_seat,
            self.stage.arriving,
        )

    @property
    def shown_seat(self) -> int:
        """Whose team is laid out large."""
        own = self._own if self._own is not None and self.view.teams[self._own].alive else None
        seats = (self._looked_at, own, self.view.active)
        return next((seat for seat in seats if seat is not None), self.view.leader)

    def called(self, seat: int) -> str:
        """The person's name, or else the character's."""
        return called(self.match, [seat], self.setup.name(seat))

    def may_see_mission(self, seat: int) -> bool:
        return bool(self.view.winner) or self.seating.may_see(seat)

    def counts_mission(self, seat: int) -> bool:
        """Whether the points on show include it. A peek must not change what the others see."""
        return bool(self.view.winner) or (
            not self.seating.shares_screen and self.may_see_mission(seat)
        )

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
    def _choosing(self) -> int | None:
        """The seat that has missions on offer."""
        decision = self.picker.decision if self.picker else None
        return decision.seat if decision and decision.kind == Ask.MISSION else None

    @property
    def must_peek(self) -> bool:
        """Whether missions are on offer, face down."""
        return self._choosing is not None and not self.may_see_mission(self._choosing)

    # Time

    def update(self, seconds: float) -> None:
        speed, decision = self.app.settings.speed, self.game.decision
        self._holding_back -= seconds * speed
        if self.hand_over.has_run_out(seconds, self._choosing):
            self.hide_mission()
        was_shown = self.shown_seat
        if self.stage.skipping or not speed or not decision or decision.seat in self.people:
            self._holding_back = 0
        super().update(seconds)
        if self.shown_seat != was_shown and self.seating.shares_screen:
            self.hand_over.unsettle()

    @property
    def _is_on_show(self) -> bool:
        decision = self.game.decision
        if decision and decision.seat in self.people and self.stage.hides_the_table:
            return False
        return self._holding_back <= 0 and super()._is_on_show

    def _present(self, decision: Decision) -> None:
        self.stage.skipping = False
        if decision.kind != Ask.REARRANGE:
            self._handing = None
            self.app.audio.play("prompt")
        self._own, self._looked_at = decision.seat, None
        if self._refused_unasked:
            self.drop_refusal()
        outlook = Outlook(self.setup, self.view)
        buys = (option for option in decision.options if option.kind == Do.BUY)
        swaps = [o for o in buys if outlook.left_behind(decision.seat, o.site or 0)]
        self.picker = Picker(decision, self._handing, swaps)

    # What the player does

    def hurry(self) -> None:
        self._holding_back = 0
        super().hurry()

    def look_at(self, seat: int) -> None:
        self._looked_at = None if seat in (self._own, self._looked_at) else seat
        self.hand_over.hide()

    def turn_mission(self, seat: int) -> None:
        """A seat's own key, which shows its mission or hides it."""
        if self.seating.peeking == seat:
            self.hide_mission()
        elif self.hand_over.is_needed_by(seat):
            self.drop_refusal()
            self.hand_over.show(seat)
            self._looked_at = seat

    def click_hand_over(self, seat: int) -> None:
        if self.hand_over.has_settled or self.seating.peeking == seat:
            self.turn_mission(seat)
        else:
            self.refuse(f"That button is {self.called(seat)}'s now. If that is you, click again.")

    def hide_mission(self) -> bool:
        """False if none was face up."""
        shown = self.shown_seat
        if was_up := self.hand_over.hide():
            self._looked_at = None
        if self.shown_seat != shown:
            self.hand_over.unsettle()
        return was_up

    def say_how_to_see(self, seat: int) -> None:
        if self.may_see_mission(seat):
            self.hide_mission()
        elif self.hand_over.is_needed_by(seat):
            how = f"Use the button with that name, or {key_of(seat)}."
            self.refuse(f"Only {self.called(seat)} may look. {how}")
        else:
            self.refuse(f"{self.setup.name(seat)}'s mission stays secret until the end.")

    def refuse(self, reason: str) -> None:
        super().refuse(reason)
        self._refused_unasked = self.picker is None

    def drop_refusal(self) -> None:
        super().drop_refusal()
        self._doubted = None

    def _answer(self, option: Option, *, automatic: bool) -> None:
        if self.picker is None or option not in self.picker.decision.options:
            return
        if option.fatal and self._doubted != option:
            self._doubted = option
            self.refuse("That would lose the game. Choose it again if you are sure.")
            return
        self.hide_mission()
        super()._answer(option, automatic=automatic)
        decision = self.game.decision
        if option.kind == Do.MOVE and self._handing is not None and decision and decision.passing:
            self.driver.answer(decision.passing, automatic=True)
        self._holding_back = 0 if self.why_not_undo() else _SECOND_THOUGHTS

    def point_at(self, key: Key) -> None:
        picker, thing = self.picker, thing_at(key)
        if thing[0] == Thing.MISSION:
            self.say_how_to_see(thing[1])
        elif picker and thing[0] == Thing.OFFER and self.must_peek:
            self.say_how_to_see(picker.decision.seat)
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
        picker = self.picker
        if self.hide_mission():
            return True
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

    def _start_afresh(self) -> None:
        self._handing = None
        self.hand_over.hide()
        self.hand_over.unsettle()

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
