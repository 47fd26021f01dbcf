"""A replay's transport, for any game: its keys, its pace, and the bar with the timeline."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

import pygame
from pygame import Rect

from lnoe_gui.engine.controller import Chapter
from lnoe_gui.keys import Part
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.teaching.recording import BaseRecording
from lnoe_gui.teaching.review.review import TurningPoint
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.play.stage import BaseStage
from lnoe_gui.ui.teaching.coach_panel import Remark

_SPEEDS = (1, 2, 4)
_TICKS = 16
_LEAST_STEP_SECONDS = 0.6
"""A step with no animation still stays long enough to be read."""
_Outline = tuple[tuple[float, float], ...]
_ARROW: _Outline = ((0.18, 0.05), (0.92, 0.5), (0.18, 0.95))
_CHEVRON: _Outline = ((0.36, 0.05), (0.82, 0.5), (0.36, 0.95), (0.2, 0.79), (0.5, 0.5), (0.2, 0.21))


def _upright(left: float, right: float) -> _Outline:
    return (left, 0.08), (right, 0.08), (right, 0.92), (left, 0.92)


def _mirrored(*outlines: _Outline) -> tuple[_Outline, ...]:
    return tuple(tuple((1 - x, y) for x, y in outline) for outline in outlines)


_SKIP = (((0.05, 0.08), (0.72, 0.5), (0.05, 0.92)), _upright(0.74, 0.92))
_ICONS: dict[str, tuple[_Outline, ...]] = {
    "turn back": _mirrored(*_SKIP),
    "step back": _mirrored(_CHEVRON),
    "play": (_ARROW,),
    "pause": (_upright(0.14, 0.4), _upright(0.6, 0.86)),
    "step on": (_CHEVRON,),
    "turn on": _SKIP,
}
_TIPS = {
    "turn back": "Back a turn (↑)",
    "step back": "Back a step (←)",
    "play": "Play or pause (Space)",
    "step on": "On a step (→)",
    "turn on": "On a turn (↓)",
    "speed": "Change the speed (X)",
    "play on": "A new game from this turn's start (N)",
    "close": "Close the replay (Esc)",
}


class ReplayControls:
    height = 138
    """Of the bar, in design pixels. It needs a width of 900."""

    def __init__(
        self,
        recording: BaseRecording,
        stage: BaseStage,
        colours: Sequence[Colour],
        *,
        play_on: Callable[[Chapter], object],
        close: Callable[[], object],
    ) -> None:
        self.timeline = recording.timeline
        self._recording = recording
        self._stage = stage
        self._colours = colours
        self._play_on = play_on
        self._close = close
        self.is_playing = False
        self.speed = _SPEEDS[0]
        """The scene multiplies its animation's time by this."""
        self._step_left = 0.0

    def begin(self, match: AnyMatch) -> None:
        """Start any work on the game."""

    def stop(self) -> None:
        """The table is closing."""

    @property
    def is_working(self) -> bool:
        return False

    @property
    def remark(self) -> Remark | None:
        return None

    @property
    def point(self) -> TurningPoint | None:
        """The one that the table stands at."""
        return None

    @property
    def state(self) -> tuple[object, ...]:
        return self.position, self.is_playing, self.speed

    @property
    def position(self) -> int:
        """Where the table is, or is on its way to."""
        return len(self._recording.events)

    @property
    def turn(self) -> int:
        return self.timeline.turn_at(self.position)

    def update(self, seconds: float) -> None:
        self._step_left -= seconds * self.speed
        if not self.is_playing or self._stage.is_busy or self._step_left > 0:
            return
        if self.position == self.timeline.end:
            self.is_playing = False
        else:
            self._run_a_step()

    def key(self, key: int, modifiers: int) -> bool:
        """True if it took the key. Shift and the arrows are left for looking about."""
        keys = {
            pygame.K_UP: "turn back",
            pygame.K_LEFT: "step back",
            pygame.K_SPACE: "play",
            pygame.K_RIGHT: "step on",
            pygame.K_DOWN: "turn on",
            pygame.K_HOME: "start",
            pygame.K_END: "end",
            pygame.K_x: "speed",
            pygame.K_n: "play on",
            pygame.K_ESCAPE: "close",
        }
        if key not in keys or modifiers & pygame.KMOD_SHIFT:
            return False
        self._do(keys[key])
        return True

    def _do(self, command: str) -> None:
        timeline, position = self.timeline, self.position
        jumps = {
            "turn back": timeline.turn_before(position),
            "step back": timeline.step_before(position),
            "turn on": timeline.turn_after(position),
            "start": timeline.start,
            "end": timeline.end,
        }
        match command:
            case "play":
                if position == timeline.end and not self.is_playing:
                    self._jump_to(timeline.start)
                self.is_playing, self._step_left = not self.is_playing, 0
            case "step on":
                self.is_playing = False
                self._run_a_step()
            case "speed":
                self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]
            case "play on":
                self._play_on(timeline.turns[self.turn].chapter)
            case "close":
                self._close()
            case _:
                self._jump_to(jumps[command])

    def _run_a_step(self) -> None:
        self._step_left = _LEAST_STEP_SECONDS
        self._stage.finish()
        self._recording.run_to(self.timeline.step_after(self.position))

    def _jump_to(self, position: int) -> None:
        self.is_playing = False
        if position != self.position or self._stage.is_busy:
            self._recording.wind_to(position)
            self._stage.catch_up()

    # The bar

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """It paints the whole rectangle, and leaves a margin inside it."""
        canvas.region("replay bar", rect, self.state, partial(self._draw_bar, canvas, rect))

    def _draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        panel = rect.inflate(-canvas.px(12), -canvas.px(10))
        canvas.panel(panel, edge=theme.BRASS)
        room = panel.inflate(-canvas.px(36), -canvas.px(20))
        self._draw_buttons(canvas, cut_bottom(room, canvas.px(44), canvas.px(6)))
        self._draw_timeline(canvas, room)

    def _draw_buttons(self, canvas: Canvas, row: Rect) -> None:
        def place(rect: Rect, command: str, label: str, style: Style = "plain") -> None:
            action = partial(self._do, command)
            button(canvas, rect, label, action, style, key=(Part.REPLAY, command), size=21)

        gap, side = canvas.px(6), canvas.px(22)
        for command in ("turn back", "step back", "play", "step on", "turn on"):
            is_main = command == "play"
            rect = cut_left(row, canvas.px(76 if is_main else 52), gap)
            place(rect, command, "", "primary" if is_main else "plain")
            for outline in _ICONS["pause" if is_main and self.is_playing else command]:
                ink = theme.INK if is_main else theme.IVORY
                canvas.put(shapes.polygon((side, side), outline, ink), rect.center)
        place(cut_left(row, canvas.px(52), gap), "speed", f"{self.speed}×")
        close = cut_right(row, canvas.px(84), gap)
        place(cut_right(row, canvas.px(116), gap), "play on", "Play on")
        place(close, "close", "Close")
        pointed = canvas.pointed or ("", "")
        if tip := pointed[0] == Part.REPLAY and _TIPS.get(pointed[1]):
            canvas.label(tip, row, theme.SMALL, theme.GREY, align="centre")
        else:
            title = self.timeline.turns[self.turn].title.upper()
            canvas.label(title, row, 22, theme.GOLD, "heading", "centre")

    def _scrubs(self, canvas: Canvas, rect: Rect) -> None:
        def scrub(share: float) -> None:
            self._jump_to(self.timeline.position_at(share))

        canvas.hotspots.append(
            Hotspot((Part.TIMELINE,), rect.copy(), Reach.MOUSE_ONLY, slide=scrub)
        )

    def _draw_timeline(self, canvas: Canvas, lane: Rect) -> None:
        timeline, now = self.timeline, self.turn
        self._scrubs(canvas, lane)
        ticks = cut_bottom(lane, canvas.line_px(_TICKS), canvas.px(2))
        track = cut_top(lane, lane.height).inflate(0, -canvas.px(10))
        cells = columns(track, len(timeline.turns), 0)
        for index, (turn, cell) in enumerate(zip(timeline.turns, cells, strict=True)):
            dimming = 0.15 if index == now else 0.55 if index < now else 0.8
            colour = theme.mix(self._colours[turn.colour % len(self._colours)], theme.WELL, dimming)
            canvas.box(cell.inflate(-min(2, cell.width // 4), 0), colour, 3)
        side = min(track.height, max(cells[0].width, canvas.px(20)))
        for turn, cell in zip(timeline.turns, cells, strict=True):
            if turn.icon:
                canvas.put(pictures.scaled(turn.icon, (side, side)), cell.center)
        self._draw_ticks(canvas, ticks, cells)
        head = Rect(0, 0, canvas.px(7), track.height + canvas.px(12))
        head.centerx = track.left + round(track.width * timeline.share_at(self.position))
        head.centery = track.centery
        canvas.box(head, theme.NIGHT, 3, 1, theme.WHITE)

    def _draw_ticks(self, canvas: Canvas, row: Rect, cells: list[Rect]) -> None:
        turns = zip(self.timeline.turns, cells, strict=True)
        ticks = [(turn.tick, cell.left) for turn, cell in turns if turn.tick]
        width = max((canvas.width(tick, _TICKS) for tick, _ in ticks), default=0) + canvas.px(8)
        for tick, left in ticks[:: max(1, ceil(len(ticks) * width * 1.2 / row.width))]:
            canvas.label(tick, Rect(left + 1, row.top, width, row.height), _TICKS, theme.GREY)
