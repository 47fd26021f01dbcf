"""The title screen."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from lnoe_gui.games import GAMES, MAIN_GAME, OTHER_GAMES
from lnoe_gui.keys import Part
from lnoe_gui.storage.progress import load_progress, record_progress
from lnoe_gui.storage.saves import SaveInfo, continue_info, load_continue
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import MAIN_ENTRANCE, SIDE_ENTRANCE
from lnoe_gui.ui.kit import pictures, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.own_content.title_faults import OwnFaults
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.screen import FULL_RATE

_Row = list[tuple[str, Callable[[], object]]]


class TitleScene(Scene):
    _resumable: SaveInfo | None = None
    _offers_lessons = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._main = MAIN_ENTRANCE.of(MAIN_GAME)
        self.own_files = OwnFaults(app)

    def update(self, seconds: float) -> None:
        self.own_files.update()

    def frame_rate(self) -> int:
        return FULL_RATE if self.own_files.wants_a_frame else 0

    def closed(self) -> None:
        self.own_files.stop()

    def shown(self) -> None:
        self.own_files.look_again()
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
        for index, game in enumerate(OTHER_GAMES):
            self._draw_poster(canvas, corner.move(0, -index * canvas.px(150)), game)
        self.own_files.draw(canvas)

    def _draw_menu(self, canvas: Canvas, room: Rect) -> None:
        app, gap = self.app, canvas.px(14)
        large: list[_Row] = [
            [(label, partial(self._quick_start, players))]
            for label, players in self._main.quick_starts.items()
        ]
        set_up = partial(routes.to_set_up, app, MAIN_GAME)
        large.append(
            [("Learn to play", partial(routes.to_lessons, app)), ("Set up a game", set_up)]
        )
        small: list[_Row] = [
            [
                ("Quick rules", lambda: app.open("help")),
                ("Reference", lambda: routes.open_reference(app)),
                ("Your content", lambda: app.open("own content")),
            ],
            [
                ("Load", lambda: app.open("load")),
                ("Players", lambda: app.open("players")),
                ("Settings", lambda: app.open("settings")),
                ("Quit", app.quit),
            ],
        ]
        if saved := self._resumable:
            which = "" if saved.game == MAIN_GAME else f" {GAMES[saved.game].title}"
            resume = partial(routes.to_saved_table, app, load_continue)
            large.insert(0, [(f"Continue{which}, {saved.progress}", resume)])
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
        canvas.paragraph(self._main.lessons_offer, room, theme.LARGE)
        decline = cut_right(row, canvas.px(190), canvas.px(14))
        start = partial(routes.to_lesson, self.app)
        button(canvas, row, "Start the first lesson", start, "primary", size=28)
        button(canvas, decline, "No, thanks", self._decline)

    def _draw_poster(self, canvas: Canvas, rect: Rect, game: str) -> None:
        title, entrance = GAMES[game].title, SIDE_ENTRANCE.of(game)
        canvas.shadow(rect)
        is_pointed = canvas.spot(
            (Part.BUTTON, title), rect, action=partial(routes.to_set_up, self.app, game)
        )
        canvas.plate(rect, (70, 24, 30), (28, 14, 22), theme.GOLD if is_pointed else theme.BRASS)
        room = rect.inflate(-canvas.px(20), -canvas.px(20))
        face = cut_left(room, room.height, canvas.px(18))
        canvas.tile(entrance.picture, face, 6)
        room.inflate_ip(0, -canvas.px(14))
        canvas.label(entrance.invitation, cut_top(room, canvas.px(36)), 21, theme.GREY, "italic")
        canvas.label(title.upper(), room, 40, theme.IVORY, "heading")

    def _draw_name(self, canvas: Canvas, rect: Rect) -> None:
        first = text.rendered("LAST NIGHT", "heading", canvas.px(128), theme.IVORY)
        link = text.rendered("on", "italic", canvas.px(84), theme.GREY)
        last = text.rendered("EARTH", "heading", canvas.px(172), theme.BLOOD)
        canvas.surface.blit(first, first.get_rect(midleft=(rect.left, rect.top + canvas.px(100))))
        canvas.surface.blit(link, link.get_rect(midleft=(rect.left, rect.top + canvas.px(256))))
        right = rect.left + first.width
        canvas.surface.blit(last, last.get_rect(midright=(right, rect.top + canvas.px(256))))

    def _quick_start(self, players: Sequence[str]) -> None:
        app = self.app
        routes.after_reading(app, lambda: routes.to_table(app, self._main.quick_match(players)))

    def _decline(self) -> None:
        self._offers_lessons = False
        self.app.notify(record_progress() or "The lessons stay under Learn to play.")
