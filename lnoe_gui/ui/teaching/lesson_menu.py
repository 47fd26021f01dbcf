"""The menu over a lesson."""

from collections.abc import Callable
from functools import partial

from lnoe_gui.teaching.lessons.runner import Runner
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, cut_top
from lnoe_gui.ui.scene import Dialog


class LessonMenu(Dialog):
    def __init__(self, app: App, runner: Runner) -> None:
        super().__init__(app)
        self._runner = runner

    def draw(self, canvas: Canvas) -> None:
        app, runner, lesson = self.app, self._runner, self._runner.lesson
        skip = ("Skip to the challenge", partial(self._go_to, runner.length - 1))
        entries: tuple[tuple[str, Callable[[], object]], ...] = (
            ("Resume", app.pop),
            (f"Start the {lesson.kind} again", partial(self._go_to, 0)),
            *([skip] if lesson.part else []),
            ("Read the rules", lambda: routes.open_reference(app, lesson.reference, lesson.game)),
            ("Settings", lambda: app.open("settings")),
            (f"All {lesson.kind}s", lambda: routes.to_lessons(app, lesson)),
            ("Title screen", lambda: routes.to_title(app)),
        )
        room = self.frame(canvas, lesson.title, 620, 212 + 74 * len(entries))
        for index, (label, action) in enumerate(entries):
            place = cut_top(room, canvas.px(62), canvas.px(12))
            button(canvas, place, label, action, "plain" if index else "primary", size=26)
        note = f"Finished {lesson.kind}s are remembered. Your saved games are not touched."
        canvas.paragraph(note, room, theme.SMALL, theme.GREY, "italic", "centre", middle=True)

    def _go_to(self, index: int) -> None:
        self._runner.go_to(index)
        self.app.pop()
