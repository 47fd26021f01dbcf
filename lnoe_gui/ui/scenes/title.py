"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.storage.progress import load_progress, record_progress
from lnoe_gui.storage.saves import NOCHES, PERSON, SaveInfo, continue_info, load_continue
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import pictures, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.scene import FULL_RATE, Scene
from lnoe_gui.ui.scenes.user_faults import OwnFaults
from lnoe_gui.ui.teaching.reference import open_reference

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

_OFFER = "Seven short lessons take you from nothing to your first game in about fifteen minutes."
_NOCHES_PICTURE = "noches/cards/countess"
_Row = list[tuple[str, Callable[[], object]]]


class TitleScene(Scene):
    _resumable: SaveInfo | None = None
    _offers_lessons = False

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.own_files = OwnFaults()

    def update(self, seconds: float) -> None:
        self.own_files.update()

    def frame_rate(self) -> int:
        return FULL_RATE if self.own_files.is_waiting else 0

    def shown(self) -> None:
        self.app.saves.flush()
        self._resumable = continue_info()
        progress, warning = load_progress()
        self._offers_lessons = not (progress.offered or self._resumable)
        if warning:
            self.app.notify(warning)
        self.app.audio.set_music("title")
        self.app.audio.set_ambience("night")

    def key(self, key: int, modifiers: int) -> bool:
        """Enter takes the gold button at once, with no need to move the focus there first."""
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.app.controls.by_keyboard = True
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(pictures.backdrop("screens/title", canvas.rect.size))
        room = Rect(canvas.px(110), 0, canvas.px(540), canvas.px(980))
        room.centery = canvas.rect.centery
        self._draw_name(canvas, cut_top(room, canvas.px(350), canvas.px(26)))
        note = "An unofficial fan adaptation, with its own art and sound."
        canvas.paragraph(
            note, cut_bottom(room, canvas.px(56)), 17, theme.GREY, "italic", middle=True
        )
        self._draw_menu(canvas, room)
        corner = Rect(0, 0, canvas.px(470), canvas.px(132))
        corner.bottomright = canvas.rect.right - canvas.px(50), canvas.rect.bottom - canvas.px(50)
        if self._offers_lessons:
            offer = Rect(0, 0, canvas.px(680), canvas.px(236))
            offer.bottomright = corner.left - canvas.px(30), corner.bottom
            self._draw_offer(canvas, offer)
        self._draw_noches(canvas, corner)
        self.own_files.draw(canvas)

    def _draw_menu(self, canvas: Canvas, room: Rect) -> None:
        app, gap = self.app, canvas.px(14)
        large: list[_Row] = [
            [("Play the Heroes", partial(self._quick_start, ["normal", PERSON]))],
            [("Play the Zombies", partial(self._quick_start, [PERSON, "normal"]))],
            [("Learn to play", partial(routes.to_lessons, app)), ("Set up a game", self._set_up)],
        ]
        small: list[_Row] = [
            [
                ("Quick rules", self._help),
                ("Reference", partial(open_reference, app)),
            ],
            [
                ("Load", self._load),
                ("Settings", self._settings),
                ("Quit", app.quit),
            ],
        ]
        if saved := self._resumable:
            label = f"Continue, round {max(1, saved.round)}"
            if saved.game == NOCHES:
                label = f"Continue Noches de Sangre, day {saved.day}"
            large.insert(0, [(label, partial(routes.to_saved_table, app, load_continue))])
        for index, entries in enumerate((*large, *small)):
            height, size = (72, 32) if index < len(large) else (58, theme.LARGE)
            cells = columns(cut_top(room, canvas.px(height), gap), len(entries), gap)
            for (label, action), cell in zip(entries, cells, strict=True):
                button(canvas, cell, label, action, "plain" if index else "primary", size=size)

    def _draw_offer(self, canvas: Canvas, rect: Rect) -> None:
        canvas.shadow(rect)
        canvas.panel(rect, lit=True)
        room = rect.inflate(-canvas.px(56), -canvas.px(40))
        heading = cut_top(room, canvas.px(44), canvas.px(4))
        canvas.label("NEVER PLAYED BEFORE?", heading, 34, theme.GOLD, "heading")
        row = cut_bottom(room, canvas.px(60), canvas.px(8))
        canvas.paragraph(_OFFER, room, theme.LARGE)
        decline = cut_right(row, canvas.px(190), canvas.px(14))
        start = partial(routes.to_lesson, self.app)
        button(canvas, row, "Start the first lesson", start, "primary", size=28)
        button(canvas, decline, "No, thanks", self._decline)

    def _draw_noches(self, canvas: Canvas, rect: Rect) -> None:
        canvas.shadow(rect)
        is_pointed = canvas.spot(
            (Part.BUTTON, "Noches de Sangre"), rect, action=self._set_up_noches
        )
        canvas.plate(rect, (70, 24, 30), (28, 14, 22), theme.GOLD if is_pointed else theme.BRASS)
        room = rect.inflate(-canvas.px(20), -canvas.px(20))
        face = cut_left(room, room.height, canvas.px(18))
        canvas.surface.blit(pictures.covering(_NOCHES_PICTURE, face.size, canvas.px(6)), face)
        room.inflate_ip(0, -canvas.px(14))
        canvas.label(
            "Or play the card game", cut_top(room, canvas.px(36)), 21, theme.GREY, "italic"
        )
        canvas.label("NOCHES DE SANGRE", room, 40, theme.IVORY, "heading")

    def _draw_name(self, canvas: Canvas, rect: Rect) -> None:
        first = text.rendered("LAST NIGHT", "heading", canvas.px(128), theme.IVORY)
        link = text.rendered("on", "italic", canvas.px(84), theme.GREY)
        last = text.rendered("EARTH", "heading", canvas.px(172), theme.BLOOD)
        canvas.surface.blit(first, first.get_rect(midleft=(rect.left, rect.top + canvas.px(100))))
        canvas.surface.blit(link, link.get_rect(midleft=(rect.left, rect.top + canvas.px(256))))
        right = rect.left + first.width
        canvas.surface.blit(last, last.get_rect(midright=(right, rect.top + canvas.px(256))))

    # These import late, since the first frame needs none of what they bring in.

    def _quick_start(self, players: list[str]) -> None:
        from lnoe_gui.ui.last_night.setup.new_match import new_match

        routes.to_table(self.app, new_match(players))

    def _help(self) -> None:
        from lnoe_gui.ui.scenes.help import HelpScene

        self.app.push(HelpScene(self.app))

    def _load(self) -> None:
        from lnoe_gui.ui.scenes.load import LoadScene

        self.app.push(LoadScene(self.app))

    def _settings(self) -> None:
        from lnoe_gui.ui.scenes.settings import SettingsScene

        self.app.push(SettingsScene(self.app))

    def _set_up(self) -> None:
        from lnoe_gui.ui.last_night.setup.setup_scene import SetupScene

        self.app.push(SetupScene(self.app))

    def _set_up_noches(self) -> None:
        from lnoe_gui.ui.noches.entry import set_up

        set_up(self.app)

    def _decline(self) -> None:
        self._offers_lessons = False
        self.app.notify(record_progress() or "The lessons stay under Learn to play.")
