"""Every lesson, course by course, and every puzzle, with those that are finished ticked."""

from functools import partial

import pygame
from pygame import Rect

from lnoe_gui.games import MAIN_GAME
from lnoe_gui.keys import Part
from lnoe_gui.storage.progress import load_progress
from lnoe_gui.teaching.lessons.format import COURSES, KINDS, Lesson
from lnoe_gui.teaching.lessons.shelf import installed_lessons, is_own
from lnoe_gui.teaching.lessons.subject import SUBJECT
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import MAIN_ENTRANCE
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import (
    badge,
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    pill,
    selector,
)
from lnoe_gui.ui.scene import Scene

_COLUMNS = 3
_HEADING = 58
_ROW = 118
_TALLEST_ROW = 140
_OWN_ROWS = 6
_LESSONS, _PUZZLES, _OWN = "Lessons", "Puzzles", "Your own"
_NOTES = {
    _LESSONS: "Each lesson takes about two minutes. Take them in order, or pick any.",
    _PUZZLES: "House designs. You see every roll to come; in a fight, the Hero's dice are first.",
    _OWN: "From the lessons folder in your data folder.",
}
_SIDE_COLOURS = {"zombies": theme.ROT, "heroes": theme.GOLD}


def _page_of(lesson: Lesson) -> str:
    return _OWN if is_own(lesson) else _PUZZLES if lesson.is_puzzle else _LESSONS


class LessonList(Scene):
    def __init__(self, app: App, at: Lesson | None = None) -> None:
        super().__init__(app)
        self._page = _page_of(at) if at else _LESSONS
        self._own_pages: dict[str, int] = {}

    def shown(self) -> None:
        progress, warning = load_progress()
        self._finished = set(progress.finished)
        self._by_page: dict[str, list[Lesson]] = {_LESSONS: [], _PUZZLES: []}
        for lesson in (each for kind in KINDS for each in installed_lessons(kind).values()):
            self._by_page.setdefault(_page_of(lesson), []).append(lesson)
        self._turn_to(self._page if self._page in self._by_page else _LESSONS)
        if warning:
            self.app.notify(warning)

    def _turn_to(self, page: str) -> None:
        self._page, self._listed = page, self._by_page[page]
        self._next = next((lesson for lesson in self._listed if not self._is_done(lesson)), None)
        self._sides = {
            each.id: SUBJECT.of(each.game).side(each.position | each.challenge.position)
            for each in self._listed
            if each.is_puzzle
        }

    def _is_done(self, lesson: Lesson) -> bool:
        return lesson.id in self._finished

    def key(self, key: int, modifiers: int) -> bool:
        """Enter takes the gold button at once."""
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.app.controls.by_keyboard = True
        return super().key(key, modifiers)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(pictures.backdrop("screens/title", canvas.rect.size))
        canvas.wash(canvas.rect, theme.with_alpha(theme.NIGHT, 222))
        room = Rect(0, 0, canvas.px(canvas.stretched(1800)), canvas.px(1020))
        room.center = canvas.rect.center
        heading = cut_top(room, canvas.px(70), canvas.px(6))
        name = canvas.label("LEARN TO PLAY", heading, theme.TITLE, theme.GOLD, "heading")
        cut_left(heading, name.width, canvas.px(30))
        tabs = cut_right(heading, canvas.px(190) * len(self._by_page), canvas.px(14))
        pages = [(page, page) for page in self._by_page]
        selector(canvas, tabs.inflate(0, -canvas.px(14)), "page", pages, self._page, self._turn_to)
        canvas.label(_NOTES[self._page], heading, 22, theme.GREY, "italic")
        self._draw_buttons(canvas, cut_bottom(room, canvas.px(64), canvas.px(14)))
        (self._draw_own if self._page == _OWN else self._draw_groups)(canvas, room)

    def _draw_groups(self, canvas: Canvas, room: Rect) -> None:
        groups: dict[str, list[Lesson]] = {}
        for each in self._listed:
            title = each.difficulty if each.is_puzzle else COURSES[each.course].title
            groups.setdefault(title, []).append(each)
        titles, places = list(groups), columns(room, _COLUMNS, canvas.px(28))
        # The short courses share the last column.
        shares = [*([title] for title in titles[: _COLUMNS - 1]), titles[_COLUMNS - 1 :]]
        most = max(sum(len(groups[t]) + _HEADING / _ROW for t in share) for share in shares)
        row = min(canvas.px(_TALLEST_ROW), int(room.height / most))
        for place, share in zip(places, shares, strict=False):
            for title in share:
                self._draw_group(canvas, place, title, groups[title], row)

    def _draw_own(self, canvas: Canvas, room: Rect) -> None:
        heading = cut_top(room, canvas.px(_HEADING - 6), canvas.px(6))
        canvas.label("YOUR LESSONS AND PUZZLES", heading, 30, theme.IVORY, "heading")
        shown = paged(canvas, room, "lessons", self._listed, _COLUMNS * _OWN_ROWS, self._own_pages)
        places = columns(room, _COLUMNS, canvas.px(28))
        for index, lesson in enumerate(shown):
            place = cut_top(places[index // _OWN_ROWS], canvas.px(_ROW - 8), canvas.px(8))
            self._draw_lesson(canvas, place, lesson)

    def _draw_buttons(self, canvas: Canvas, rect: Rect) -> None:
        app, gap = self.app, canvas.px(14)
        if lesson := self._next:
            label = (
                f"{'Next' if any(map(self._is_done, self._listed)) else 'Start'}: {lesson.title}"
            )
            start = partial(routes.to_lesson, app, lesson)
            place = cut_right(rect, columns(rect, _COLUMNS, canvas.px(28))[-1].width, canvas.px(28))
            button(canvas, place, label, start, "primary", key=(Part.NEXT_LESSON,), size=28)
        coached = partial(MAIN_ENTRANCE.of(MAIN_GAME).start_coached_game, app)
        place = cut_right(rect, canvas.px(330), gap)
        button(canvas, place, "Your first night", coached, "plain" if lesson else "primary")
        place = cut_right(rect, canvas.px(237))
        button(canvas, place, "Quick rules", lambda: app.open("help"))
        button(canvas, cut_left(rect, canvas.px(200)), "Back", app.pop)

    def _draw_group(
        self, canvas: Canvas, room: Rect, title: str, lessons: list[Lesson], row: int
    ) -> None:
        heading = cut_top(room, canvas.px(_HEADING - 6), canvas.px(6))
        done = sum(map(self._is_done, lessons))
        colour = theme.ROT if done == len(lessons) else theme.GREY
        canvas.label(f"{done} of {len(lessons)}", heading, 22, colour, "heading", "right")
        canvas.label(title.upper(), heading, 30, theme.IVORY, "heading")
        for lesson in lessons:
            self._draw_lesson(canvas, cut_top(room, row - canvas.px(8), canvas.px(8)), lesson)

    def _draw_lesson(self, canvas: Canvas, rect: Rect, lesson: Lesson) -> None:
        start = partial(routes.to_lesson, self.app, lesson)
        is_pointed = canvas.spot((Part.LESSON, lesson.id), rect, action=start)
        if is_pointed or lesson is self._next:
            canvas.plate(rect, theme.WARM_TOP, theme.WARM_BOTTOM, theme.GOLD)
        else:
            canvas.plate(rect, theme.PANEL_TOP, theme.PANEL_BOTTOM, theme.EDGE)
        room = rect.inflate(-canvas.px(14), -canvas.px(14))
        face = cut_left(room, room.height, canvas.px(14))
        if lesson.picture:
            canvas.tile(lesson.picture, face, 6)
        name = cut_top(room, canvas.px(34))
        if self._is_done(lesson):
            badge(canvas, cut_right(name, canvas.px(40)).center, "✓", theme.ROT)
        if lesson.is_puzzle:
            side = self._sides[lesson.id]
            # Ours are under the heading of their difficulty.
            words = f"{side} · {lesson.difficulty}" if self._page == _OWN else side
            tag = pill(canvas, name.midright, words.upper(), _SIDE_COLOURS.get(side, theme.SKY))
            cut_right(name, tag.width, canvas.px(8))
        canvas.label(f"{lesson.order}. {lesson.title}", name, 26, theme.IVORY, "heading")
        canvas.paragraph(lesson.summary, room, 19, theme.GREY)
