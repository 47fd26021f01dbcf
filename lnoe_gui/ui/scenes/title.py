"""The title screen."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from lnoe_gui.storage.saves import PERSON, SaveInfo, continue_info, load_continue
from lnoe_gui.ui import pictures, routes, text, theme
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.last_night.new_match import new_match
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.scenes.help import HelpScene
from lnoe_gui.ui.scenes.load import LoadScene
from lnoe_gui.ui.scenes.settings import SettingsScene
from lnoe_gui.ui.widgets import button, columns, cut_bottom, cut_top


class TitleScene(Scene):
    _resumable: SaveInfo | None = None

    def shown(self) -> None:
        self.app.saves.flush()
        self._resumable = continue_info()
        self.app.audio.set_music("title")
        self.app.audio.set_ambience("night")

    def key(self, key: int, modifiers: int) -> bool:
        """Enter takes the gold button at once, with no need to move the focus there first."""
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.app.controls.by_keyboard = True
        return False

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        canvas.surface.blit(pictures.backdrop("screens/title", canvas.rect.size))
        room = Rect(canvas.px(110), 0, canvas.px(540), canvas.px(980))
        room.centery = canvas.rect.centery
        self._draw_name(canvas, cut_top(room, canvas.px(350), canvas.px(26)))
        note = "An unofficial fan adaptation, with its own art, sound and wording."
        canvas.paragraph(
            note, cut_bottom(room, canvas.px(56)), 17, theme.GREY, "italic", middle=True
        )
        menu: list[list[tuple[str, Callable[[], object]]]] = [
            [("Play the Heroes", partial(self._quick_start, ["normal", PERSON]))],
            [("Play the Zombies", partial(self._quick_start, [PERSON, "normal"]))],
            [("Set up a game", self._set_up)],
            [
                ("How to play", lambda: app.push(HelpScene(app))),
                ("Load", lambda: app.push(LoadScene(app))),
            ],
            [("Settings", lambda: app.push(SettingsScene(app))), ("Quit", app.quit)],
        ]
        if self._resumable:
            label = f"Continue, round {max(1, self._resumable.round)}"
            menu.insert(0, [(label, partial(routes.to_saved_table, app, load_continue))])
        for index, entries in enumerate(menu):
            row = cut_top(room, canvas.px(72 if len(entries) == 1 else 58), canvas.px(14))
            for (label, action), cell in zip(
                entries, columns(row, len(entries), canvas.px(14)), strict=True
            ):
                size = 32 if len(entries) == 1 else theme.LARGE
                button(canvas, cell, label, action, "plain" if index else "primary", size=size)

    def _draw_name(self, canvas: Canvas, rect: Rect) -> None:
        first = text.rendered("LAST NIGHT", "heading", canvas.px(128), theme.IVORY)
        link = text.rendered("on", "italic", canvas.px(84), theme.GREY)
        last = text.rendered("EARTH", "heading", canvas.px(172), theme.BLOOD)
        canvas.surface.blit(first, first.get_rect(midleft=(rect.left, rect.top + canvas.px(100))))
        canvas.surface.blit(link, link.get_rect(midleft=(rect.left, rect.top + canvas.px(256))))
        right = rect.left + first.width
        canvas.surface.blit(last, last.get_rect(midright=(right, rect.top + canvas.px(256))))

    def _quick_start(self, players: list[str]) -> None:
        routes.to_table(self.app, new_match(players))

    def _set_up(self) -> None:
        # Imported late, as it brings in the board painter, which the first frame does not need.
        from lnoe_gui.ui.last_night.setup_scene import SetupScene

        self.app.push(SetupScene(self.app))
