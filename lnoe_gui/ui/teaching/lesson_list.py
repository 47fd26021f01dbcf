"""Every lesson, course by course, with those that are finished ticked."""

from functools import partial

import pygame
from pygame import Rect

from lnoe_gui.games import MAIN_GAME
from lnoe_gui.keys import Part
from lnoe_gui.storage.progress import load_progress
from lnoe_gui.teaching.lessons.format import COURSES, Lesson, lessons_of
from lnoe_gui.teaching.lessons.shelf import installed_lessons, own_lessons
from lnoe_gui.ui import routes
from lnoe_gui.ui.entrance import MAIN_ENTRANCE
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import badge, button, columns, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.scene import Scene

_COLUMNS = 3
_HEADING = 58
_ROW = 118
_OWN_ROWS = 6


class LessonList(Scene):
    _shows_own = False

    def shown(self) -> None:
        progress, warning = load_progress()
        self._finished = set(progress.finished)
        self._lessons, self._own = installed_lessons(), own_lessons()
        self._pages: dict[str, int] = {}
        self._find_next()
        if warning:
            self.app.notify(warning)

    def _find_next(self) -> None:
        """The gold button keeps to the list that is showing."""
        shipped = (self._lessons[lesson.id] for course in COURSES for lesson in lessons_of(course))
        listed = list(self._own if self._shows_own else shipped)
        self._next = next((lesson for lesson in listed if not self._is_done(lesson)), None)
        self._has_begun = any(map(self._is_done, listed))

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
        if self._own:
            label = "The game's lessons" if self._shows_own else f"Your lessons ({len(self._own)})"
            place = cut_right(heading, canvas.px(300), canvas.px(14)).inflate(0, -canvas.px(14))
            button(canvas, place, label, self._swap_lists, key=(Part.OWN_LESSONS,))
        note = "Each lesson takes about two minutes. Take them in order, or pick any."
        canvas.label(note, heading, 22, theme.GREY, "italic")
        self._draw_buttons(canvas, cut_bottom(room, canvas.px(64), canvas.px(14)))
        if self._shows_own:
            self._draw_own(canvas, room)
            return
        courses = [course for course in COURSES if lessons_of(course)]
        places = columns(room, _COLUMNS, canvas.px(28))
        # The short courses share the last column.
        shares = [*([course] for course in courses[: _COLUMNS - 1]), courses[_COLUMNS - 1 :]]
        most = max(sum(len(lessons_of(c)) + _HEADING / _ROW for c in share) for share in shares)
        row = min(canvas.px(_ROW), int(room.height / most))
        for place, share in zip(places, shares, strict=False):
            for course in share:
                self._draw_course(canvas, place, course, row)

    def _swap_lists(self) -> None:
        self._shows_own = not self._shows_own
        self._find_next()

    def _draw_own(self, canvas: Canvas, room: Rect) -> None:
        heading = cut_top(room, canvas.px(_HEADING - 6), canvas.px(6))
        canvas.label("YOUR LESSONS", heading, 30, theme.IVORY, "heading")
        shown = paged(canvas, room, "lessons", self._own, _COLUMNS * _OWN_ROWS, self._pages)
        places = columns(room, _COLUMNS, canvas.px(28))
        for index, lesson in enumerate(shown):
            place = cut_top(places[index // _OWN_ROWS], canvas.px(_ROW - 8), canvas.px(8))
            self._draw_lesson(canvas, place, lesson)

    def _draw_buttons(self, canvas: Canvas, rect: Rect) -> None:
        app, gap = self.app, canvas.px(14)
        if lesson := self._next:
            label = f"{'Next' if self._has_begun else 'Start'}: {lesson.title}"
            start = partial(routes.to_lesson, app, lesson)
            place = cut_right(rect, columns(rect, _COLUMNS, canvas.px(28))[-1].width, canvas.px(28))
            button(canvas, place, label, start, "primary", key=(Part.NEXT_LESSON,), size=28)
        coached = partial(MAIN_ENTRANCE.of(MAIN_GAME).start_coached_game, app)
        place = cut_right(rect, canvas.px(330), gap)
        button(canvas, place, "Play with a coach", coached, "plain" if lesson else "primary")
        place = cut_right(rect, canvas.px(237))
        button(canvas, place, "Rules in brief", lambda: app.open("help"))
        button(canvas, cut_left(rect, canvas.px(200)), "Back", app.pop)

    def _draw_course(self, canvas: Canvas, room: Rect, course: str, row: int) -> None:
        lessons = [self._lessons[lesson.id] for lesson in lessons_of(course)]
        heading = cut_top(room, canvas.px(_HEADING - 6), canvas.px(6))
        done = sum(map(self._is_done, lessons))
        colour = theme.ROT if done == len(lessons) else theme.GREY
        canvas.label(f"{done} of {len(lessons)}", heading, 22, colour, "heading", "right")
        canvas.label(COURSES[course].title.upper(), heading, 30, theme.IVORY, "heading")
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
        canvas.label(f"{lesson.order}. {lesson.title}", name, 26, theme.IVORY, "heading")
        canvas.paragraph(lesson.summary, room, 19, theme.GREY)
