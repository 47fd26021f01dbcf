"""How to play a game: its rules in brief, and its controls."""

from functools import partial
from math import ceil

from pygame import Rect

from lnoe_gui.games import MAIN_GAME
from lnoe_gui.keys import Part
from lnoe_gui.teaching.guidance import HelpTopic, guidance_of
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.keyboard import as_named_here
from lnoe_gui.ui.kit.widgets import (
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
    selector,
)
from lnoe_gui.ui.routes import open_reference
from lnoe_gui.ui.scene import Dialog


class HelpScene(Dialog):
    def __init__(self, app: App, game: str = MAIN_GAME) -> None:
        super().__init__(app)
        self._game = game
        self._guidance = guidance_of(game)
        self._tabs = [*self._guidance.help.items(), ("The controls", [])]
        self._topics = self._tabs[0][1]
        """Empty for the page of controls."""

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Quick rules", 1640, 920)
        footer = cut_bottom(room, canvas.px(56), canvas.px(18))
        close = cut_right(footer, canvas.px(170), canvas.px(12))
        button(canvas, close, "Close", self.app.pop, "primary")
        button(canvas, cut_right(footer, canvas.px(230)), "Full reference", self._read)
        tabs = cut_left(footer, canvas.px(240 * len(self._tabs)))
        selector(canvas, tabs, "page", self._tabs, self._topics, self._turn_to)
        controls = self._guidance.controls
        down = max(3, ceil(len(self._topics) / 2)) if self._topics else ceil(len(controls) / 2)
        halves = columns(room, 2, canvas.px(50))
        cells = [cell for half in halves for cell in rows(half, down, canvas.px(14))]
        if self._topics:
            for topic, cell in zip(self._topics, cells, strict=False):
                self._draw_topic(canvas, cell, topic)
            return
        for (keys, effect), cell in zip(controls, cells, strict=False):
            place = cut_left(cell, canvas.px(230), canvas.px(10))
            canvas.label(as_named_here(keys), place, theme.LARGE, theme.GOLD, "bold")
            canvas.label(effect, cell, theme.LARGE)

    def _draw_topic(self, canvas: Canvas, cell: Rect, topic: HelpTopic) -> None:
        read = partial(self._read, topic.page)
        is_pointed = canvas.spot((Part.TOPIC, topic.heading), cell.copy(), action=read)
        if is_pointed:
            canvas.box(cell.inflate(canvas.px(16), canvas.px(12)), (255, 255, 255, 16), 10)
        frame = cut_left(cell, canvas.px(140), canvas.px(22))
        frame.height = frame.width
        canvas.picture(topic.picture, pictures.original(topic.picture).get_rect().fit(frame))
        heading = cut_top(cell, canvas.px(42))
        canvas.label(topic.heading.upper(), heading, theme.HEADING, theme.GOLD, "heading")
        if is_pointed:
            canvas.label("Read more", heading, theme.BODY, theme.SKY, "bold", "right")
        canvas.paragraph(topic.words, cell, theme.LARGE)

    def _turn_to(self, topics: list[HelpTopic]) -> None:
        self._topics = topics

    def _read(self, page: str = "") -> None:
        open_reference(self.app, page, self._game)
