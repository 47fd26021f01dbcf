"""The stage of Last Night on Earth: the order and the timing in which events are acted out."""

from collections.abc import Collection, Iterator

from lnoe_gui.last_night.actions.searching import ready_pick_ups
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.hooks import Playing
from lnoe_gui.last_night.model.state import HEROES, Side, World
from lnoe_gui.last_night.model.view import apply, seen_by, view_of
from lnoe_gui.last_night.turns.opening import first_state
from lnoe_gui.ui.last_night.animation.choreography import Director, throws_dice
from lnoe_gui.ui.last_night.animation.props import TUMBLE_SECONDS, HeldCard, Notice
from lnoe_gui.ui.last_night.animation.sounds import cue_for
from lnoe_gui.ui.last_night.animation.stage_set import StageSet
from lnoe_gui.ui.play.props import Prop

_LEAVING_SECONDS = 0.25
"""The end of a held card's time, at which it waits while it can be answered."""


def _briefing(game: Game) -> Notice:
    scenario = game.setup.scenario
    goals = (("Heroes", scenario.hero_goal), ("Zombies", scenario.zombie_goal))
    lines = [f"{side}: {goal.words}" for side, goal in goals]
    return Notice(9, scenario.title, HEROES, "\n".join((*lines, "F1 shows how to play.")))


class Stage(StageSet):
    def __init__(self, game: Game, sides: Collection[Side]) -> None:
        super().__init__(game, sides)
        self._pick_ups: tuple[int, list[list[str]]] = -1, []
        self._director = Director(self)
        self.catch_up()
        if game.table.world.round == 0:
            self._start_at(view_of(first_state(game.setup).world, sides), 0)
            self.props.append(_briefing(game))

    def catch_up(self) -> None:
        self._start_at(self.game.view(self.sides), len(self.game.events))
        for event in self.game.events:
            self.log.add(seen_by(event, self.told_sides))
        self._director.restage_fight()
        for card in self.game.table.playing[-1:]:
            self.keep_up(card, 1)

    def _start_at(self, view: World, shown: int) -> None:
        super()._start_at(view, shown)
        self._are_dice_in_the_air = False
        self._skipped_from: int | None = None

    @property
    def pick_ups(self) -> list[list[str]]:
        """By site, what its Pick Up can take as the view stands."""
        if self._pick_ups[0] != self.version:
            self._pick_ups = self.version, ready_pick_ups(self.game.table, self.view)
        return self._pick_ups[1]

    @property
    def is_moving(self) -> bool:
        settling = self.fight is not None and self.fight.since_change < 1
        passing = any(not self._is_waiting(prop, prop.elapsed) for prop in self.props)
        return self.is_busy or settling or passing or self.troupe.is_moving

    def update(self, seconds: float, speed: float) -> None:
        if not self.skipping:
            self._skipped_from = None
        elif self._skipped_from is None:
            self._skipped_from = self.log.bookmark()
        super().update(seconds, speed)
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
        if self._are_dice_in_the_air:
            next(self._beats)
        super().hurry()

    def _pass_time(self, seconds: float) -> None:
        super()._pass_time(seconds)
        self.troupe.update(seconds)
        if self.fight:
            self.fight.since_change += seconds

    def _age_of(self, prop: Prop, due: float) -> float:
        if isinstance(prop, HeldCard) and prop not in self.open_cards and due < prop.duration:
            return prop.elapsed
        return prop.duration - _LEAVING_SECONDS if self._is_waiting(prop, due) else due

    def _is_waiting(self, prop: Prop, age: float) -> bool:
        if not isinstance(prop, HeldCard) or age < prop.duration - _LEAVING_SECONDS:
            return False
        decision = self.game.decision
        answerable = decision is not None and decision.window and not self.is_busy
        return answerable and prop.card in self.view.resolving

    def _act_out(self, event: Event) -> Iterator[float]:
        """Dice are thrown first, and only as they land does their event reach the view and log."""
        told = seen_by(event, self.told_sides)
        if throws_dice(event):
            wait, self._are_dice_in_the_air = self._perform(told), True
            yield TUMBLE_SECONDS
            self._are_dice_in_the_air = False
            self._take_in(event, told)
        else:
            self._take_in(event, told)
            wait = self._perform(told)
        yield wait

    def _take_in(self, event: Event, told: Event) -> None:
        apply(self.view, seen_by(event, self.sides))
        self.log.add(told)
        self._count(seen_by(event, ()))

    def _perform(self, told: Event) -> float:
        wait, place = self._director.perform(told)
        if place is not None:
            self.aim([place])
            self.last_focus = place
        if cue := cue_for(told, self.view):
            self.cues.append((cue, place))
        return wait
