"""A lesson on the real table of Noches de Sangre."""

from lnoe_gui.keys import Key
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.noches.layout import Layout, extent_of, layout_for
from lnoe_gui.ui.noches.panels.top_bar import Command
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.noches.play.seating import Seating
from lnoe_gui.ui.noches.table_scene import NochesTable
from lnoe_gui.ui.play.lesson import WAITING, BaseLesson, LessonDriver
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.teaching.lesson_guide import Guide
from lnoe_gui.ui.teaching.lesson_panel import draw_lesson_panel, draw_pointer, draw_rings


class _LessonPlay(Play):
    def __init__(self, app: App, guide: Guide) -> None:
        self._runner = runner = guide.runner
        seats = range(runner.game.setup.players)
        match = Match(runner.game, [PERSON if seat == runner.seat else "easy" for seat in seats])
        driver = LessonDriver(Seating(match), runner)
        super().__init__(app, driver, from_start=runner.game.number == 0)

    def point_at(self, key: Key) -> None:
        runner = self._runner
        is_wanted = self.picker and runner.step and runner.step.attempt and key in runner.pointed()
        super().point_at(key)
        if is_wanted:
            self.picker = self.driver.asking = None
            runner.next()

    def why_not_undo(self) -> str | None:
        return "In a lesson, go back with the buttons at the top."


class LessonTable(BaseLesson, NochesTable):
    def __init__(self, app: App, guide: Guide) -> None:
        super().__init__(app, _LessonPlay(app, guide), guide)

    def _next_table(self) -> "LessonTable":
        return LessonTable(self.app, self.guide)

    @property
    def state(self) -> object:
        return super().state, self.guide.page

    def lay_out(self, canvas: Canvas) -> Layout:
        return layout_for(canvas, self.play.driver.banner_height)

    def prompt(self) -> Prompt:
        if words := WAITING.get(self.guide.page.phase):
            kind = self.guide.runner.lesson.kind.title()
            return Prompt(None, words, "Go on with the buttons at the top.", heading=kind)
        return super().prompt()

    def commands(self) -> list[Command]:
        return [("Menu", self.open_menu, True)]

    def draw_guidance(self, canvas: Canvas) -> None:
        draw_lesson_panel(canvas, self.layout.banner, self.guide)
        self.arrow = self._next_click()
        looks = (extent_of(canvas, thing) for thing in self.guide.page.looks if thing != self.arrow)
        draw_rings(canvas, filter(None, looks))
        if self.arrow and (place := extent_of(canvas, self.arrow)):
            draw_pointer(canvas, place)

    def _next_click(self) -> Key | None:
        runner = self.guide.runner
        if self.play.picker is None or runner.is_free:
            return None
        return next(iter((*runner.pointed(), *map(self.key_for, runner.allowed()))), None)
