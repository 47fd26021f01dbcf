"""The title screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from lnoe_gui.games import GAMES, MAIN_GAME, OTHER_GAMES
from lnoe_gui.keys import Part
from lnoe_gui.storage.progress import load_progress, record_progress
from lnoe_gui.storage.saves import SaveInfo, continue_info, load_continue
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import MAIN_ENTRANCE, SIDE_ENTRANCE
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.posters import poster
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.own_content.title_faults import OwnFaults
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.screen import FULL_RATE

_NOTE = "An unofficial fan adaptation, with its own art and sound."


class _Way(NamedTuple):
    title: str
    caption: str
    picture: str
    action: Callable[[], object]


@remembered
def _backdrop(size: shapes.Size) -> pygame.Surface:
    """Darkened at its foot, where the posters and the links lie."""
    picture = pictures.backdrop("screens/title", size).copy()
    dusk = [theme.with_alpha(theme.NIGHT, alpha) for alpha in (0, 170, 235)]
    shade = shapes.gradient((size[0], size[1] // 3), dusk)
    picture.blit(shade, (0, size[1] - shade.height))
    return picture


def _continue_label(saved: SaveInfo) -> str:
    """A campaign or a prologue goes by its night, since it may be between two."""
    story, _, night = saved.scenario.rpartition(", night ")
    if story and night.isdigit():
        return f"Continue the story, night {night}"
    which = "" if saved.game == MAIN_GAME else f" {GAMES[saved.game].title}"
    return f"Continue{which}, {saved.progress}"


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
        canvas.surface.blit(_backdrop(canvas.rect.size))
        room = canvas.rect.inflate(-canvas.px(180), -canvas.px(28))
        links = cut_bottom(room, canvas.px(52), canvas.px(12))
        posters = cut_bottom(room, canvas.px(236), canvas.px(26))
        column = Rect(room.left, 0, canvas.px(560), canvas.px(690))
        column.centery = room.centery + canvas.px(8)
        self._draw_name(canvas, cut_top(column, canvas.px(350), canvas.px(10)))
        self._draw_starts(canvas, column)
        ways = self._ways()
        for way, cell in zip(ways, columns(posters, len(ways), canvas.px(18)), strict=True):
            canvas.shadow(cell)
            words = poster(canvas, cell, way.picture, (Part.BUTTON, way.title), way.action)
            caption = cut_bottom(words, canvas.px(28))
            canvas.label(way.caption, caption, theme.SMALL, theme.GREY, align="centre")
            name = cut_bottom(words, canvas.px(42))
            canvas.label(way.title.upper(), name, 32, face="heading", align="centre")
        self._draw_links(canvas, links)
        self.own_files.draw(canvas)

    def _draw_starts(self, canvas: Canvas, room: Rect) -> None:
        """The gold button comes first: a game to go on with, a first lesson, or else a new game."""
        gap = canvas.px(14)
        if self._offers_lessons:
            self._draw_offer(canvas, cut_top(room, canvas.px(240), gap))
        else:
            cut_top(room, canvas.px(30))
        if saved := self._resumable:
            resume = partial(routes.to_saved_table, self.app, load_continue)
            place = cut_top(room, canvas.px(96), gap)
            button(canvas, place, _continue_label(saved), resume, "primary", size=40)
        starts, is_first = self._main.quick_starts, not (saved or self._offers_lessons)
        places = columns(cut_top(room.copy(), canvas.px(72)), len(starts), gap)
        if is_first:
            places = [cut_top(room, canvas.px(84), gap) for _ in starts]
        for (label, players), place in zip(starts.items(), places, strict=True):
            style: Style = "primary" if is_first and place is places[0] else "plain"
            start = partial(self._quick_start, players)
            button(canvas, place, label, start, style, size=36 if is_first else 28)

    def _draw_offer(self, canvas: Canvas, rect: Rect) -> None:
        canvas.shadow(rect)
        canvas.panel(rect, lit=True)
        room = rect.inflate(-canvas.px(48), -canvas.px(36))
        heading = cut_top(room, canvas.px(44), canvas.px(4))
        canvas.label("NEVER PLAYED BEFORE?", heading, 34, theme.GOLD, "heading")
        row = cut_bottom(room, canvas.px(62), canvas.px(8))
        canvas.paragraph(self._main.lessons_offer, room, 22, middle=True)
        decline = cut_right(row, canvas.px(160), canvas.px(12))
        start = partial(routes.to_lesson, self.app)
        button(canvas, row, "Start the first lesson", start, "primary", size=28)
        button(canvas, decline, "No, thanks", self._decline)

    def _ways(self) -> list[_Way]:
        app, main = self.app, self._main
        ways = [
            _Way(
                "Campaign",
                "One story, night by night",
                "cards/last-stand",
                partial(self._open, main.campaign),
            ),
            _Way(
                "Rising nights",
                "Ten steps, each harder",
                "cards/relentless-advance",
                partial(self._open, main.rising_nights),
            ),
            _Way(
                "Tonight's deal",
                "Daily, or a friend's code",
                "cards/night-that-never-ends",
                partial(self._open, main.tonights_deal),
            ),
            _Way(
                "Set up a game",
                "Scenarios, seats and medals",
                "cards/get-back-you-devils",
                partial(routes.to_set_up, app, MAIN_GAME),
            ),
            _Way(
                "Learn to play",
                "Short lessons, at the table",
                "cards/miss-alder",
                partial(routes.to_lessons, app),
            ),
        ]
        for game in OTHER_GAMES:
            side, set_up = SIDE_ENTRANCE.of(game), partial(routes.to_set_up, app, game)
            ways.append(_Way(GAMES[game].title, side.invitation, side.picture, set_up))
        return ways

    def _draw_links(self, canvas: Canvas, row: Rect) -> None:
        app = self.app
        links: dict[str, Callable[[], object]] = {
            "Load": partial(app.open, "load"),
            "Record": partial(self._open, self._main.record),
            "Players": partial(app.open, "players"),
            "Quick rules": partial(app.open, "help"),
            "Reference": partial(routes.open_reference, app),
            "Your content": partial(app.open, "own content"),
            "Settings": partial(app.open, "settings"),
            "Quit": app.quit,
        }
        row.inflate_ip(canvas.px(36), 0)
        for label, action in links.items():
            place = cut_left(row, canvas.width(label, theme.LARGE, "heading") + canvas.px(40))
            is_pointed = canvas.spot((Part.BUTTON, label), place, action=action)
            ink = theme.GOLD if is_pointed else theme.IVORY
            canvas.label(label, place, theme.LARGE, ink, "heading", "centre")
        row.inflate_ip(-canvas.px(36), 0)
        canvas.label(_NOTE, row, 17, theme.GREY, "italic", "right")

    def _draw_name(self, canvas: Canvas, rect: Rect) -> None:
        first = text.rendered("LAST NIGHT", "heading", canvas.px(128), theme.IVORY)
        link = text.rendered("on", "italic", canvas.px(84), theme.GREY)
        last = text.rendered("EARTH", "heading", canvas.px(172), theme.BLOOD)
        canvas.surface.blit(first, first.get_rect(midleft=(rect.left, rect.top + canvas.px(100))))
        canvas.surface.blit(link, link.get_rect(midleft=(rect.left, rect.top + canvas.px(256))))
        right = rect.left + first.width
        canvas.surface.blit(last, last.get_rect(midright=(right, rect.top + canvas.px(256))))

    def _open(self, page: Callable[[App], Scene]) -> None:
        routes.after_reading(self.app, lambda: self.app.push(page(self.app)))

    def _quick_start(self, players: Sequence[str]) -> None:
        app = self.app
        routes.after_reading(app, lambda: routes.to_table(app, self._main.quick_match(players)))

    def _decline(self) -> None:
        self._offers_lessons = False
        self.app.notify(record_progress() or "The lessons stay under Learn to play.")
