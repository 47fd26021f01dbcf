"""Plays a game's events one after another. Its view is never ahead of what has been shown."""

from collections.abc import Collection
from typing import TypeVar

from pygame import Vector2

from lnoe_gui.last_night.actions.searching import ready_pick_ups
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.events import CardPlayed, Event
from lnoe_gui.last_night.model.hooks import Playing
from lnoe_gui.last_night.model.state import HEROES, Side, World
from lnoe_gui.last_night.model.view import apply, seen_by, view_of
from lnoe_gui.last_night.turns.opening import first_state
from lnoe_gui.ui.last_night.animation.choreography import Director, throws_dice
from lnoe_gui.ui.last_night.animation.figure_motion import Troupe
from lnoe_gui.ui.last_night.animation.narration import Log
from lnoe_gui.ui.last_night.animation.props import (
    TUMBLE_SECONDS,
    Banner,
    HeldCard,
    Prop,
    StagedFight,
)
from lnoe_gui.ui.last_night.animation.sounds import cue_for

PropT = TypeVar("PropT", bound=Prop)


def _briefing(game: Game) -> Banner:
    scenario = game.setup.scenario
    goals = (("Heroes", scenario.hero_goal), ("Zombies", scenario.zombie_goal))
    lines = [f"{side}: {all_rules()[g.objective].text_for(g.count)}" for side, g in goals]
    return Banner(9, scenario.title, HEROES, "\n".join((*lines, "F1 shows how to play.")))


class Stage:
    def __init__(self, game: Game, sides: Collection[Side]) -> None:
        """`sides` are those with a person at the screen."""
        self.game = game
        self.sides = sides
        self.told_sides = sides if len(sides) == 1 else ()
        """Whose secrets the log and the animation may show."""
        self.version = 0
        """Rises whenever the view changes."""
        self.cues: list[tuple[str, Vector2 | None]] = []
        """Sounds for the scene to play, and where they come from."""
        self.focus: Vector2 | None = None
        """Where the action has moved to, until the camera has taken note."""
        self.last_focus = Vector2()
        self.skipping = False
        self._pick_ups: tuple[int, list[list[str]]] = -1, []
        self._director = Director(self)
        self.catch_up()
        if game.table.world.round == 0:
            self._start_at(view_of(first_state(game.setup).world, sides), 0)
            self.props.append(_briefing(game))

    def catch_up(self) -> None:
        """Show the game as it stands, after a load or an undo."""
        self._start_at(self.game.view(self.sides), len(self.game.events))
        for event in self.game.events:
            self.log.add(seen_by(event, self.told_sides))
        self._director.restage_fight()
        for card in self.game.table.playing[-1:]:
            self.keep_up(card, 1)

    def _start_at(self, view: World, shown: int) -> None:
        self.view = view
        self.troupe = Troupe(self.game.board, view)
        self.log = Log(self.game.fixtures, view)
        self.props: list[Prop] = []
        self.fight: StagedFight | None = None
        self.shown = shown
        self._wait = 0.0
        self._wait_after_landing: float | None = None
        """Set while the dice of the next event are in the air."""
        self._skipped_from: int | None = None
        self.version += 1

    @property
    def pick_ups(self) -> list[list[str]]:
        """By site, what its Pick Up can take as the view stands."""
        if self._pick_ups[0] != self.version:
            self._pick_ups = self.version, ready_pick_ups(self.game.table, self.view)
        return self._pick_ups[1]

    @property
    def is_busy(self) -> bool:
        return self._wait > 0 or self.shown < len(self.game.events)

    @property
    def is_moving(self) -> bool:
        settling = self.fight is not None and self.fight.since_change < 1
        passing = any(not self._is_waiting(prop) for prop in self.props)
        return self.is_busy or settling or passing or self.troupe.is_moving

    def props_of(self, kind: type[PropT]) -> list[PropT]:
        return [prop for prop in self.props if isinstance(prop, kind)]

    def replace_prop(self, prop: Prop) -> None:
        """Put on a prop of which there is one at a time."""
        self.props = [*(old for old in self.props if type(old) is not type(prop)), prop]

    def keep_up(self, card: str, seconds: float) -> None:
        """Show a card that is still to resolve for this much longer, putting it back if need be."""
        held = next((prop for prop in self.props_of(HeldCard) if prop.card == card), None)
        if held:
            held.duration = max(held.duration, held.elapsed + seconds)
            return
        plays = (e for e in reversed(self.game.events[: self.shown]) if isinstance(e, CardPlayed))
        target = next((play.target for play in plays if play.card == card), None)
        self.replace_prop(HeldCard(seconds, card, "Being played", target=target))

    def upcoming(self) -> list[Event]:
        return self.game.events[self.shown : self.shown + 3]

    def update(self, seconds: float, speed: float) -> None:
        instant = self.skipping or not speed
        if not self.skipping:
            self._skipped_from = None
        elif self._skipped_from is None:
            self._skipped_from = self.log.bookmark()
        self._pass_time(seconds * speed)
        while self.shown < len(self.game.events) and (instant or self._wait <= 0):
            self._show_next()
        if instant:
            self.hurry()
            del self.cues[:-1]
        if self._skipped_from is not None:
            self.log.recap_from(self._skipped_from)
        if not self.is_busy and not self.props_of(HeldCard):
            self._recall_the_card_at_stake()

    def _recall_the_card_at_stake(self) -> None:
        """An answer that has failed, or was itself cancelled, has taken the card's place."""
        decision, moments = self.game.decision, self.game.table.moments
        if decision and decision.window and moments and isinstance(moments[-1], Playing):
            self.keep_up(moments[-1].card, 0.5)

    def hurry(self) -> None:
        """Finish the event that is being shown."""
        if self._wait_after_landing is not None:
            self._show_next()
        self._pass_time(1000)

    def _pass_time(self, seconds: float) -> None:
        self._wait = max(0, self._wait - seconds)
        self.troupe.update(seconds)
        if self.fight:
            self.fight.since_change += seconds
        for prop in self.props:
            prop.elapsed += seconds
            if self._is_waiting(prop):
                prop.elapsed = prop.duration - 0.25
        self.props = [prop for prop in self.props if prop.elapsed < prop.duration]

    def _is_waiting(self, prop: Prop) -> bool:
        if not isinstance(prop, HeldCard) or prop.elapsed < prop.duration - 0.25:
            return False
        decision = self.game.decision
        answerable = decision is not None and decision.window and not self.is_busy
        return answerable and prop.card in self.view.resolving

    def _show_next(self) -> None:
        """Dice are thrown first, and only as they land does their event reach the view and log."""
        event = self.game.events[self.shown]
        told = seen_by(event, self.told_sides)
        if self._wait_after_landing is not None:
            self._take_in(event, told)
            self._wait, self._wait_after_landing = self._wait_after_landing, None
        elif throws_dice(event):
            self._perform(told)
            self._wait, self._wait_after_landing = TUMBLE_SECONDS, self._wait
        else:
            self._take_in(event, told)
            self._perform(told)

    def _take_in(self, event: Event, told: Event) -> None:
        self.shown += 1
        self.version += 1
        apply(self.view, seen_by(event, self.sides))
        self.log.add(told)

    def _perform(self, told: Event) -> None:
        self._wait, place = self._director.perform(told)
        if place is not None:
            self.focus = place
        if cue := cue_for(told, self.view):
            self.cues.append((cue, place))
