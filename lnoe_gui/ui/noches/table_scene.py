"""The table: takes the player's input, and keeps game and sound in step."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from lnoe_gui.engine.decision import Option
from lnoe_gui.games import NOCHES
from lnoe_gui.keys import Key, Part
from lnoe_gui.noches.kinds import Ask
from lnoe_gui.noches.refusals import REARRANGING
from lnoe_gui.teaching.noches.reference import page_for
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import pictures
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation.choreography import music_for
from lnoe_gui.ui.noches.end_scene import EndScene
from lnoe_gui.ui.noches.layout import Layout, layout_for
from lnoe_gui.ui.noches.notes.dialogs import CloserLook, FullLog, PileBrowser
from lnoe_gui.ui.noches.notes.notes import Note, note_on
from lnoe_gui.ui.noches.notes.tooltips import draw_note
from lnoe_gui.ui.noches.painter import Painter
from lnoe_gui.ui.noches.panels.top_bar import Command
from lnoe_gui.ui.noches.panels.village import cards_in
from lnoe_gui.ui.noches.play.picker import place_of
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.noches.play.prompts import Prompt, prompt_for
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.scenes.help import HelpScene
from lnoe_gui.ui.scenes.pause import PauseScene
from lnoe_gui.ui.screen import FULL_RATE
from lnoe_gui.ui.teaching.coach_panel import Remark
from lnoe_gui.ui.teaching.reference import open_reference

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

_SNOW_RATE = 20
_DWELL_SECONDS = 0.35
_TAPPING_SECONDS = 0.6
"""Somebody who is tapping to skip must not answer a decision that has just come up."""
_NUMBER_KEYS = range(pygame.K_1, pygame.K_6)


class NochesTable(Scene):
    def __init__(self, app: "App", play: Play) -> None:
        super().__init__(app)
        self.play = play
        self.match = play.match
        self.painter = Painter(play, self._browse)
        self.layout = layout_for(app.canvas)
        self._clock = 0.0
        self._skipped_at = -_TAPPING_SECONDS
        self._pressed_on: object = None
        """The picker that was on the screen when the button went down."""
        self._pointed: tuple[Key | None, float] = (None, 0)
        """What is pointed at, and since when."""
        self._note: tuple[object, Note | None] = (None, None)
        self._prompt: tuple[object, Prompt | None] = (None, None)
        self._drawn: object = None
        self._end_shown = False
        pictures.preload(art.pictures_for(play.setup.cards))
        if self.match.notice:
            app.notify(self.match.notice)

    def closed(self) -> None:
        self.play.driver.save()

    # Time

    def update(self, seconds: float) -> None:
        play, audio = self.play, self.app.audio
        self._clock += seconds
        asked = play.picker
        self.advance(seconds)
        if play.picker and play.picker is not asked and self.app.scene is self:
            self._focus_on_the_usual_answer()
        for cue in play.stage.cues:
            audio.play(cue)
        play.stage.cues.clear()
        audio.set_music(music_for(play.view))
        audio.set_ambience("blizzard")
        if self.app.canvas.pointed != self._pointed[0]:
            self._pointed = self.app.canvas.pointed, self._clock

    def _focus_on_the_usual_answer(self) -> None:
        """So that Enter pays for a team's food, and does not abandon the first of them."""
        prompt, picker = self.prompt(), self.play.picker
        buttons = (
            [b for b in prompt.buttons if b.key != (Part.OPTION, "rearrange")] if prompt else []
        )
        is_of_cards = picker and picker.decision.kind in (Ask.SEARCH, Ask.EXPLORED, *REARRANGING)
        self.app.controls.focus = buttons[0].key if buttons and not is_of_cards else None

    def advance(self, seconds: float) -> None:
        play = self.play
        play.update(seconds)
        if play.view.winner and not play.stage.is_busy and not self._end_shown:
            self._end_shown = True
            self.open_menu()

    @property
    def is_at_rest(self) -> bool:
        return self.play.picker is not None or self._end_shown

    @property
    def state(self) -> object:
        """While it stays the same, a table at rest need not be drawn again."""
        return self.play.state, self.play.refusal, self.play.stage.is_busy

    def frame_rate(self) -> int:
        play = self.play
        if not self.is_at_rest or play.stage.props or self._drawn != self.state:
            return FULL_RATE
        note_is_due = self._clock - self._pointed[1] < _DWELL_SECONDS + 0.2
        return _SNOW_RATE if self.painter.is_snowing or note_is_due else 0

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self.layout = self.lay_out(canvas)
        self.painter.draw(
            canvas, self.layout, self._clock, self.prompt(), self.commands(), self.remark()
        )
        self.draw_guidance(canvas)
        self.painter.draw_props(canvas, self.layout)
        self._draw_tooltip(canvas)
        self._drawn = self.state

    def lay_out(self, canvas: Canvas) -> Layout:
        return layout_for(canvas)

    def prompt(self) -> Prompt | None:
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

    def draw_guidance(self, canvas: Canvas) -> None:
        """What a lesson or a replay adds."""

    def key_for(self, option: Option) -> Key | None:
        """What on the screen takes an option."""
        shown = {spot.key for spot in self.app.canvas.hotspots}
        keys = (("option", option.id), place_of(option), ("token", option.item))
        return next((key for key in keys if key in shown), None)

    def _draw_tooltip(self, canvas: Canvas) -> None:
        spot, (key, since) = self.app.pointed, self._pointed
        # A pointer left lying after a click is not asking about whatever comes under it.
        if spot is None or spot.key != key or not self.app.controls.has_moved:
            return
        if self._clock - since < _DWELL_SECONDS:
            return
        if self._note[0] != (key, self.play.state):
            note = note_on(self.play, self.painter.outlook, spot.key)
            self._note = (key, self.play.state), note
        if note := self._note[1]:
            canvas.cover()
            in_a_row = spot.key[0] in (
                Thing.LINE,
                Thing.OFFER,
                Thing.REVOLT,
                Thing.VAMPIRE,
                Thing.PILE,
                Thing.BLOW,
            )
            draw_note(canvas, note, spot.rect, in_a_row=in_a_row)

    # Input

    def pressed(self) -> None:
        self._pressed_on = self.play.picker

    def click(self, spot: Hotspot | None) -> None:
        play = self.play
        is_answer = spot is not None and (spot.key[0] == Part.OPTION or bool(play.tag(spot.key)))
        if is_answer and (self._pressed_on is not play.picker or self._is_tapping()):
            return
        if play.picker is None and (spot is None or not spot.action or spot.key == (Part.SKIP,)):
            self._skipped_at = self._clock
        if spot is None:
            play.hurry()
        elif spot.action:
            super().click(spot)
        elif spot.key[0] == Thing.ENTRY and self.is_at_rest:
            open_reference(self.app, page_for(play.stage.log[spot.key[1]].event), NOCHES)
        elif spot.key[0] == Part.LOG:
            self._open_log()
        else:
            play.point_at(spot.key)
        self.painter.log_scrolled = 0

    def _is_tapping(self) -> bool:
        return self._clock - self._skipped_at < _TAPPING_SECONDS

    def inspect(self, spot: Hotspot) -> None:
        if note := note_on(self.play, self.painter.outlook, spot.key):
            self.app.push(CloserLook(self.app, note))

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        if self.layout.side.collidepoint(position):
            self._scroll_log(notches)

    def _scroll_log(self, lines: int) -> None:
        oldest = max(0, len(self.play.stage.log) - 1)
        self.painter.log_scrolled = min(max(self.painter.log_scrolled + lines, 0), oldest)

    def keys(self) -> dict[int, Callable[[], object]]:
        play, app = self.play, self.app
        return {
            pygame.K_ESCAPE: self._back_out,
            pygame.K_u: play.undo,
            pygame.K_p: play.peek,
            pygame.K_o: lambda: play.look_at((play.shown_seat + 1) % play.setup.players),
            pygame.K_l: self._open_log,
            pygame.K_r: lambda: open_reference(app, "", NOCHES),
            pygame.K_F1: lambda: app.push(HelpScene(app, NOCHES)),
            pygame.K_PAGEUP: partial(self._scroll_log, 4),
            pygame.K_PAGEDOWN: partial(self._scroll_log, -4),
        }

    def key(self, key: int, modifiers: int) -> bool:
        play = self.play
        if key == pygame.K_z and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
            key = pygame.K_u
        if command := self.keys().get(key):
            command()
        elif key == pygame.K_SPACE and (play.picker is None or self._is_tapping()):
            self._skipped_at = self._clock
            play.skip()
        elif key in _NUMBER_KEYS and play.picker:
            row = Thing.OFFER if play.view.step == "missions" else Thing.LINE
            play.point_at((row, key - pygame.K_1))
        else:
            return False
        return True

    def _back_out(self) -> None:
        if not self.play.put_down():
            self.open_menu()

    def open_menu(self) -> None:
        scene = EndScene if self._end_shown else PauseScene
        self.app.push(scene(self.app, self.match))

    def _open_log(self) -> None:
        self.app.push(FullLog(self.app, self.play.setup, self.play.stage.log))

    def _browse(self, pile: str) -> None:
        self.app.push(PileBrowser(self.app, self.play.setup, pile, cards_in(self.play.view, pile)))
