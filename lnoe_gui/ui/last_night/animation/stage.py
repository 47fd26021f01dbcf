"""The stage of Last Night on Earth: the order and the timing in which events are acted out."""

from collections.abc import Collection, Iterator, Mapping

from lnoe_gui.last_night.actions.searching import ready_pick_ups
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import show_rules
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.hooks import Playing
from lnoe_gui.last_night.model.state import HEROES, Side, World
from lnoe_gui.last_night.model.view import apply, seen_by, view_of
from lnoe_gui.last_night.turns.opening import first_state
from lnoe_gui.storage.person import Person
from lnoe_gui.ui.last_night.animation.card_scripts import redock
from lnoe_gui.ui.last_night.animation.choreography import SCRIPTS, WIND_UPS
from lnoe_gui.ui.last_night.animation.fight_scripts import restage_fight
from lnoe_gui.ui.last_night.animation.props import Notice
from lnoe_gui.ui.last_night.animation.shot_list import Shot, shot_of, waits_its_turn
from lnoe_gui.ui.last_night.animation.sounds import cue_for
from lnoe_gui.ui.last_night.animation.stage_set import StageSet

_FIGHT_READING_SECONDS = 1.8


def _briefing(game: Game) -> Notice:
    scenario = game.setup.scenario
    goals = (("Heroes", scenario.hero_goal), ("Zombies", scenario.zombie_goal))
    lines = [f"{side}: {goal.words}" for side, goal in goals]
    return Notice(9, scenario.title, HEROES, "\n".join((*lines, "F1 shows how to play.")))


class Stage(StageSet):
    def __init__(
        self, game: Game, sides: Collection[Side], named: Mapping[int, Person] = {}
    ) -> None:
        show_rules(game.setup.rules)
        super().__init__(game, sides, named)
        self._pick_ups: tuple[int, list[list[str]]] = -1, []
        self.catch_up()
        if game.table.world.round == 0:
            self._start_at(view_of(first_state(game.setup).world, sides), 0)
            self.props.append(_briefing(game))

    def catch_up(self) -> None:
        self._start_at(self.game.view(self.sides), len(self.game.events))
        for event in self.game.events:
            self.log.add(seen_by(event, self.told_sides))
        restage_fight(self)
        for card in self.game.table.playing:
            redock(self, card)

    def _start_at(self, view: World, shown: int) -> None:
        super()._start_at(view, shown)
        self._is_in_suspense = False
        self._last_shown: Event | None = None
        self._skipped_from: int | None = None

    @property
    def pick_ups(self) -> list[list[str]]:
        """By site, what its Pick Up can take as the view stands."""
        if self._pick_ups[0] != self.version:
            self._pick_ups = self.version, ready_pick_ups(self.game.table, self.view)
        return self._pick_ups[1]

    @property
    def is_moving(self) -> bool:
        settling = self.fight is not None and (self.fight.since_change < 1 or self.fight.is_done)
        passing = bool(self.props) or self.dock.is_timing(self.open_cards)
        return self.is_busy or settling or passing or self.troupe.is_moving

    def update(self, seconds: float, speed: float) -> None:
        if not self.skipping:
            self._skipped_from = None
        elif self._skipped_from is None:
            self._skipped_from = self.log.bookmark()
        super().update(seconds, speed)
        if self._skipped_from is not None:
            self.log.recap_from(self._skipped_from)
        if not self.is_busy:
            self._dock_what_may_be_answered()
        # Nobody reads faster for a faster animation, or for hurrying it.
        self.dock.read(self.open_cards, seconds)
        if self.skipping or not speed:
            self.dock.clear()

    def _dock_what_may_be_answered(self) -> None:
        moments = self.game.table.moments if self.game.decision else []
        card = next((m.card for m in reversed(moments) if isinstance(m, Playing)), "")
        self.dock.in_question = card
        if card and all(held.card != card for held in self.dock.cards):
            redock(self, card)

    def finish(self) -> None:
        """The docked cards stay, to be read through a replay's next steps."""
        super().update(0, speed=0)

    def hurry(self) -> None:
        if self._is_in_suspense:
            next(self._beats)
        super().hurry()

    def _pass_time(self, seconds: float) -> None:
        super()._pass_time(seconds)
        self.troupe.update(seconds)
        self.lingering = max(0, self.lingering - seconds)
        if fight := self.fight:
            fight.since_change += seconds
            if fight.is_done and fight.since_change > _FIGHT_READING_SECONDS:
                self.fight = None

    def _act_out(self, event: Event) -> Iterator[float]:
        """The camera goes first. Dice are thrown, and a token lifted, before the view and the log
        learn what they show."""
        told = seen_by(event, self.told_sides)
        shot = shot_of(self, told)
        if waits_its_turn(self, told, shot, self._last_shown):
            yield self.lingering
        if shot.places:
            self._last_shown, self.last_focus = told, shot.places[0]
            yield self.aim(shot.places, shot.is_close) - shot.head_start
        wind_up = WIND_UPS.get(type(told))
        if suspense := wind_up(self, told) if wind_up else 0:
            self._sound(told, shot)
            self._is_in_suspense = True
            yield suspense
            self._is_in_suspense = False
        apply(self.view, seen_by(event, self.sides))
        self.log.add(told)
        self._count(seen_by(event, ()))
        if not suspense:
            self._sound(told, shot)
        yield SCRIPTS[type(told)](self, told)

    def _sound(self, told: Event, shot: Shot) -> None:
        if cue := cue_for(told, self.view):
            self.cues.append((cue, shot.places[0] if shot.places else None))
