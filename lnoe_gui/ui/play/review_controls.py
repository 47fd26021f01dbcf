"""A replay's transport under review: the win chance is its timeline, with turning points on it."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import fmean

import pygame
from pygame import Rect, Vector2

from lnoe_gui.errors import InputError
from lnoe_gui.games import GAMES
from lnoe_gui.keys import Part
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.teaching.review.review import Review, TurningPoint, review
from lnoe_gui.ui.chores import Chore
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import badge, cut_bottom, cut_left, cut_top
from lnoe_gui.ui.play.replay_controls import ReplayControls
from lnoe_gui.ui.teaching.coach_panel import COACH_COLOUR, Remark
from lnoe_gui.user_content.progress import turn_to
from lnoe_gui.words import sentence

_COLOURS: dict[str, Colour] = {"mistake": theme.ROSE, "luck": theme.SKY}
_BLURB = "The computer is playing each choice out again. You can watch the game meanwhile."
_BEFORE = "\nYou see the moment before. Press Space to watch."


class ReviewControls(ReplayControls):
    height = 250

    def begin(self, match: AnyMatch) -> None:
        self.review: Review | None = None
        self._unit = GAMES[match.game.game_id].round_name
        self._failure, self._share = "", 0.0
        self._index: int | None = None
        """Of the turning point that is being told."""
        self._chore = Chore(partial(review, match, self._tell))
        self._jump_to(self.timeline.end)

    def _tell(self, share: float) -> None:
        self._share = round(share, 2)
        turn_to("")

    def stop(self) -> None:
        self._chore.stop()

    @property
    def is_working(self) -> bool:
        return not (self.review or self._failure)

    @property
    def state(self) -> tuple[object, ...]:
        return *super().state, self._share, self.is_working, self._index

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.is_working and self._chore.is_done():
            try:
                self.review = self._chore.result()
            except InputError as error:
                self._failure = str(error)

    # The turning points

    @property
    def _points(self) -> list[TurningPoint]:
        return self.review.turning_points if self.review else []

    @property
    def point(self) -> TurningPoint | None:
        told = None if self._index is None else self._points[self._index]
        return told if told and told.shown == self.position else None

    def _show(self, index: int | None) -> None:
        self._index = index if index in range(len(self._points)) else None
        if self._index is not None:
            self._jump_to(self._points[self._index].shown)

    def _turn_by(self, step: int) -> None:
        self._show((-1 if self._index is None else self._index) + step)

    def key(self, key: int, modifiers: int) -> bool:
        if key in (pygame.K_PERIOD, pygame.K_COMMA):
            self._turn_by(1 if key == pygame.K_PERIOD else -1)
        return key in (pygame.K_PERIOD, pygame.K_COMMA) or super().key(key, modifiers)

    def _do(self, command: str) -> None:
        if command == "play on" and self.point:
            self._play_on(self.point.start)
        else:
            super()._do(command)

    @property
    def remark(self) -> Remark:
        buttons: dict[str, Callable[[], object]]
        colour: Colour = COACH_COLOUR
        if self.review is None:
            title = "No review" if self._failure else "Going over the game…"
            words, buttons = self._failure or _BLURB, {"Leave the review": self._close}
        elif self._index is None:
            title, words = "How it went", self.review.summary
            first = {"The first turning point": partial(self._turn_by, 1)}
            buttons = {**first} if self._points else {"Leave the review": self._close}
        else:
            point, is_last = self._points[self._index], self._index == len(self._points) - 1
            title, words = f"{self._index + 1}. {point.heading(self._unit)}", point.words
            words += _BEFORE if self.point and point.kind == "luck" else ""
            colour = _COLOURS[point.kind]
            buttons = {
                "Back": partial(self._turn_by, -1),
                "Try from here": partial(self._play_on, point.start),
                "Sum up" if is_last else "Next": partial(self._turn_by, 1),
            }
        return Remark(Part.REVIEW, title, words, colour, (*buttons,), (*buttons.values(),))

    # The graph

    def _draw_timeline(self, canvas: Canvas, lane: Rect) -> None:
        chart = cut_top(lane, lane.height - canvas.px(56), canvas.px(2))
        scale = cut_left(chart, canvas.width("100%", 16), canvas.px(8))
        lane.left, lane.width = chart.left, chart.width
        self._scrubs(canvas, chart)
        super()._draw_timeline(canvas, lane)
        canvas.box(chart, theme.EDGE, 4, 1, theme.WELL)
        if self.review is None:
            self._draw_progress(canvas, chart)
            return
        for cut, words in ((cut_top, "100%"), (cut_bottom, "0%")):
            canvas.label(words, cut(scale, canvas.line_px(16)), 16, theme.GREY, align="right")
        self._draw_curve(canvas, chart, self.review)

    def _draw_progress(self, canvas: Canvas, chart: Rect) -> None:
        if self.is_working:
            track = Rect(0, 0, chart.width * 0.6, canvas.px(14)).move_to(center=chart.center)
            canvas.box(track, theme.EDGE, 7, 1, theme.NIGHT)
            track.width = max(track.height, round(track.width * self._share))
            canvas.box(track, COACH_COLOUR, 7)

    def _draw_curve(self, canvas: Canvas, chart: Rect, reviewed: Review) -> None:
        inside = chart.inflate(-2, -canvas.px(10))

        def place(shown: int, chance: float) -> Vector2:
            across = inside.left + inside.width * self.timeline.share_at(shown)
            return Vector2(across, inside.bottom - inside.height * chance)

        points = [place(*point) for point in reviewed.curve]
        ground = [place(reviewed.curve[0][0], 0), *points, place(reviewed.curve[-1][0], 0)]
        pygame.draw.polygon(canvas.surface, theme.mix(theme.WELL, theme.GOLD, 0.22), ground)
        canvas.rule(inside.left, inside.right, inside.centery)
        for start, end in pairwise(points):
            pygame.draw.aaline(canvas.surface, theme.GOLD, start, end, canvas.px(2.6))
        now = place(self.position, 0).x
        canvas.surface.fill(theme.IVORY, (now - 1, chart.top + 1, canvas.px(2), chart.height - 2))
        # The caption keeps clear of the curve's start.
        cut = cut_bottom if fmean(reviewed.win_chance[:4]) > 0.5 else cut_top
        caption = cut(inside.inflate(-canvas.px(16), 0), canvas.line_px(16))
        canvas.label(sentence(reviewed.stake), caption, 16, theme.GREY, "italic")
        side, taken = canvas.line_px(17) + canvas.px(6), Rect()
        for index, point in enumerate(self._points):
            chance = [chance for shown, chance in reviewed.curve if shown <= point.shown][-1]
            rect = Rect(0, 0, side, side).move_to(center=place(point.shown, chance)).clamp(chart)
            rect.left = max(rect.left, taken.right) if rect.colliderect(taken) else rect.left
            taken, key = rect, (Part.REVIEW, "point", index)
            if canvas.spot(key, rect, action=partial(self._show, index)) or index == self._index:
                canvas.put(shapes.flash(side * 3, _COLOURS[point.kind]), rect.center)
            badge(canvas, rect.center, str(index + 1), _COLOURS[point.kind])
