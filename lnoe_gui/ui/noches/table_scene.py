"""The table of Noches de Sangre: its own clicks and keys, its notes and its sound."""

from functools import partial

import pygame

from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.games import NOCHES
from lnoe_gui.keys import Key, Part
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.kinds import Ask
from lnoe_gui.noches.refusals import REARRANGING
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.noches.reference import page_of
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation.choreography import music_for
from lnoe_gui.ui.noches.end_scene import EndScene
from lnoe_gui.ui.noches.layout import Layout, layout_for
from lnoe_gui.ui.noches.notes.dialogs import CloserLook, PileBrowser
from lnoe_gui.ui.noches.notes.notes import Note, note_on
from lnoe_gui.ui.noches.notes.tooltips import dock_note
from lnoe_gui.ui.noches.painter import Painter
from lnoe_gui.ui.noches.panels.top_bar import Command
from lnoe_gui.ui.noches.panels.village import cards_in
from lnoe_gui.ui.noches.play.picker import place_of
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.noches.play.prompts import prompt_for
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.play.table_scene import BaseTable, Keys
from lnoe_gui.ui.routes import open_reference
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.teaching.coach_panel import Remark

_NUMBER_KEYS = range(pygame.K_1, pygame.K_6)
_SEAT_KEYS = range(pygame.K_1, pygame.K_7)


class NochesTable(BaseTable):
    dwell_seconds, idle_rate = 0.35, 20
    match: Match[Game]
    play: Play

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app, play)
        self.painter = Painter(play, self._browse)
        self.log = self.painter.log
        self.layout = layout_for(app.canvas)
        self._note: tuple[object, Note | None] = (None, None)
        self._prompt: tuple[object, Prompt] = (None, Prompt(None, ""))
        self._drawn: object = None
        self._focused_for: Decision | None = None
        pictures.preload(art.pictures_for(play.setup.cards))

    # Time

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        asked = self.play.picker.decision if self.play.picker else None
        if asked and asked is not self._focused_for:
            self._focus_on_the_usual_answer(asked)
        self._focused_for = asked

    def _focus_on_the_usual_answer(self, asked: Decision) -> None:
        """So that Enter pays for a team's food, and does not abandon the first of them."""
        keys = (button.key for button in self.prompt().buttons)
        is_of_cards = asked.kind in (Ask.SEARCH, Ask.EXPLORED, *REARRANGING)
        self.app.controls.focus = None if is_of_cards else next(keys, None)

    def _set_the_mood(self) -> None:
        self.app.audio.set_music(music_for(self.play.view))
        self.app.audio.set_ambience("blizzard")

    def _end_scene(self) -> Scene:
        return EndScene(self.app, self.match)

    @property
    def state(self) -> object:
        """While it stays the same, a waiting table need not be drawn again."""
        return self.play.state, self.play.refusal, self.play.stage.is_busy

    @property
    def _is_moving(self) -> bool:
        return bool(self.play.stage.props) or self._drawn != self.state

    @property
    def _is_stirring(self) -> bool:
        return self.painter.is_snowing or self.play.hand_over.is_timing

    # Drawing

    def draw_table(self, canvas: Canvas) -> None:
        self.layout = self.lay_out(canvas)
        self.painter.draw(
            canvas, self.layout, self._clock, self.prompt(), self.commands(), self.remark()
        )
        self.draw_guidance(canvas)
        self.painter.draw_props(canvas, self.layout)
        self._drawn = self.state

    def lay_out(self, canvas: Canvas) -> Layout:
        return layout_for(canvas)

    def prompt(self) -> Prompt:
        if self._prompt[0] != self.play.state:
            self._prompt = self.play.state, prompt_for(self.play, self.painter.outlook)
        return self._prompt[1]

    def commands(self) -> list[Command]:
        play = self.play
        return [
            ("Undo", play.undo, not play.why_not_undo()),
            ("Scores" if self._end_shown else "Menu", self.open_menu, True),
        ]

    def remark(self) -> Remark | None:
        return None

    def key_for(self, option: Option) -> Key | None:
        """What on the screen takes an option."""
        shown = {spot.key for spot in self.app.canvas.hotspots}
        keys = ((Part.OPTION, option.id), place_of(option), (Thing.TOKEN, option.item))
        return next((key for key in keys if key in shown), None)

    def draw_tooltip(self, canvas: Canvas, spot: Hotspot, dwelt: float) -> None:
        if dwelt < self.dwell_seconds:
            return
        if self._note[0] != (subject := (spot.key, self.play.state)):
            self._note = subject, note_on(self.play, self.painter.outlook, spot.key)
        if note := self._note[1]:
            canvas.cover()
            # It keeps off what is pointed at, and then off a tip.
            is_ahead = spot.key[0] in (Thing.FORECAST, Thing.FEEDING)
            at_the_top = not is_ahead and (spot.key[0] == Part.ENTRY or bool(self.remark()))
            dock_note(canvas, note, self.layout.side, at_the_top=at_the_top)

    # Input

    def click(self, spot: Hotspot | None) -> None:
        play = self.play
        is_answer = spot is not None and (spot.key[0] == Part.OPTION or bool(play.tag(spot.key)))
        is_a_tap = self._is_tapping and (self._pressed_in_place or self.app.controls.by_keyboard)
        if is_answer and (self._pressed_on is not play.picker or is_a_tap):
            return
        if play.picker is None and (spot is None or not spot.action or spot.key == (Part.SKIP,)):
            self._tap()
        # The log's lines slide by until the table waits, so a click there only hurries.
        super().click(None if spot and spot.key[0] == Part.ENTRY and not self.is_waiting else spot)

    def _click_on_the_table(self, key: Key | None) -> None:
        self.play.point_at(key) if key else self.play.hurry()

    def inspect(self, spot: Hotspot) -> None:
        if note := note_on(self.play, self.painter.outlook, spot.key):
            self.app.push(CloserLook(self.app, note))

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        if self.layout.side.collidepoint(position):
            self.log.wind(notches)

    def key(self, key: int, modifiers: int) -> bool:
        if modifiers & pygame.KMOD_SHIFT and key in _SEAT_KEYS:
            self.play.turn_mission(_SEAT_KEYS.index(key))
            return True
        return super().key(key, modifiers)

    def keys(self) -> Keys:
        play, keys = self.play, super().keys()
        if play.picker:
            row = Thing.OFFER if play.view.step == "missions" else Thing.LINE
            keys |= {key: partial(play.point_at, (row, at)) for at, key in enumerate(_NUMBER_KEYS)}
        return keys | {
            pygame.K_SPACE: self._skip,
            pygame.K_p: lambda: play.say_how_to_see(play.shown_seat),
            pygame.K_o: lambda: play.look_at((play.shown_seat + 1) % play.setup.players),
            pygame.K_r: self._look_up,
        }

    def _skip(self) -> None:
        if self.play.picker is None or self._is_tapping:
            self._tap()
            self.play.skip()

    def _look_up(self) -> None:
        key = self.app.canvas.pointed
        note = note_on(self.play, self.painter.outlook, key) if key else None
        if key and key[0] == Part.ENTRY:
            self.log.look_up(self.app, key[1])
        else:
            open_reference(self.app, page_of(note.card.id) if note and note.card else "", NOCHES)

    def open_menu(self) -> None:
        self.play.hide_mission()
        super().open_menu()

    def _browse(self, pile: str) -> None:
        self.app.push(PileBrowser(self.app, self.play.setup, pile, cards_in(self.play.view, pile)))
