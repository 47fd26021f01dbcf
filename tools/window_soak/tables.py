"""Where the two games' tables differ, for one who sits at them."""

from collections.abc import Iterable
from random import Random
from typing import Any

import pygame

from lnoe_gui.engine.decision import Option
from lnoe_gui.keys import Key
from lnoe_gui.last_night.actions.standing_orders import usual_orders
from lnoe_gui.last_night.model import view as last_night_view
from lnoe_gui.last_night.model.derived import place_rules
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.noches import view as noches_view
from lnoe_gui.teaching.noches.things import Thing as NochesThing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.last_night.panels.hand_panel import held_cards
from lnoe_gui.ui.last_night.play.hot_seat_play import HotSeatPlay
from lnoe_gui.ui.noches.notes.notes import note_on
from tools.last_night.puppet import LastNightPuppet
from tools.noches.puppet import NochesPuppet
from tools.window_soak.coverage import LAST_NIGHT, NOCHES, words_in

FRAME_SECONDS = 0.6
"""Long enough for a note to appear, and for a click not to count as a double one."""
_SETTLING_SECONDS = 5
_STOP_SHARE = 0.3
_USES = (Do.PLAY, Do.USE)


class LastNightTable:
    """The scene that is on top of the stack, live or a replay."""

    game = LAST_NIGHT

    def __init__(self, app: App) -> None:
        self.scene: Any = app.scene
        self.play = self.scene.play
        self.puppet = LastNightPuppet(app, FRAME_SECONDS)

    @property
    def is_ready(self) -> bool:
        return bool(self.scene.painter.board.backdrop.is_ready)

    @property
    def is_thinking(self) -> bool:
        """About a hint or the odds."""
        return bool(self.scene.aids.is_working)

    def public(self, event: Any) -> object:
        return last_night_view.seen_by(event, ())

    def take_up_the_hand(self, chance: Random) -> None:
        """Hand over if need be, and sometimes ask to be stopped at the next chance to respond."""
        play = self.play
        if not play.picker.sees_hand:
            play.hand_over(play.hand_side)
            self.scene.update(0)
        assert play.picker.sees_hand, "the hand cannot be brought up"
        if chance.random() < _STOP_SHARE:
            play.seating.stops.add(play.hand_side)
        for held in held_cards(play) if play.seating.shares_screen else ():
            if chance.random() < _STOP_SHARE:
                play.set_orders(held.card, usual_orders(play.game.table.rules[held.card]))

    def attend(self) -> None:
        """To a shared table that is waiting with no decision on the screen."""
        seating = self.play.seating
        if seating.floor and not seating.looking:
            self.play.hand_over(seating.floor)
        else:
            self.scene.prompt().main.action()

    def has_a_control_for(self, option: Option) -> bool:
        """A side that has the floor at a mere chance leaves it to the game to pass."""
        play = self.play
        is_left = isinstance(play, HotSeatPlay) and play.seating.floor
        return not (is_left and play.seating.is_only_a_chance and option.kind not in _USES)

    def show_aids(self) -> None:
        """The hint and both overlays. A second call puts them away."""
        for key in (pygame.K_t, pygame.K_v, pygame.K_m):
            self.scene.key(key, 0)

    def places_of(self, option: Option) -> list[Key]:
        return [("option", option.id), *self.play.picker.targets_of(option)]

    def shows_odds_at(self, key: Key) -> bool:
        return bool(self.scene.aids.forecasts(key))

    def told_of(self, key: Key) -> Iterable[str]:
        """The rules that a note on this tells of."""
        game, view = self.play.game, self.play.stage.view
        match key:
            case ("figure" | "sheet", number) if figure := view.figures.get(number):
                sheet = game.derived.profiles.get(figure.kind)
                if figure.side == HEROES:
                    sheet = game.setup.sheet(figure.kind)
                return [*(sheet.abilities if sheet else ()), figure.weapon]
            case ("item", number):
                return [i.card for f in view.figures.values() for i in f.items if i.id == number]
            case ("effect", number):
                return [effect.card for effect in view.effects if effect.id == number]
            case ("site", number):
                return [rule.id for rule in place_rules(game.board.sites[number])]
            case ("objective",):
                goals = game.setup.scenario.hero_goal, game.setup.scenario.zombie_goal
                return [*game.derived.amounts, *(goal.objective for goal in goals)]
        return words_in(key[1:])


class NochesTable:
    game = NOCHES
    is_ready = True

    def __init__(self, app: App) -> None:
        self.scene: Any = app.scene
        self.play = self.scene.play
        self.puppet = NochesPuppet(app, FRAME_SECONDS)

    @property
    def is_thinking(self) -> bool:
        return bool(self.scene.is_thinking)

    def public(self, event: Any) -> object:
        return noches_view.seen_by(event, ())

    def take_up_the_hand(self, chance: Random) -> None:
        if self.play.must_peek:
            self.scene.key(pygame.K_1 + self.play.picker.decision.seat, pygame.KMOD_SHIFT)

    def has_a_control_for(self, _option: Option) -> bool:
        return True

    def show_aids(self) -> None:
        self.scene.key(pygame.K_t, 0)

    def places_of(self, option: Option) -> list[Key]:
        return [key for key in [self.scene.key_for(option)] if key]

    def shows_odds_at(self, _key: Key) -> bool:
        """They have a panel of their own, wherever the pointer is."""
        return self.puppet.shows((NochesThing.FORECAST,))

    def told_of(self, key: Key) -> Iterable[str]:
        note = note_on(self.play, self.scene.painter.outlook, key)
        return [note.card.id] if note and note.card else []


Table = LastNightTable | NochesTable
