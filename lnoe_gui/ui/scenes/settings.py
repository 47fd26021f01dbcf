"""The settings screen. Every change takes effect and is remembered at once."""

from functools import partial

from pygame import Rect

from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import (
    Style,
    button,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    selector,
    slider,
)
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.window import Size, desktop_room, fits

_WINDOWS = ((1024, 540), (1280, 640), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))
_TEXT_SIZES = [("Normal", 1.0), ("Large", 1.15), ("Largest", 1.3)]
_SPEEDS = [("Slow", 0.6), ("Normal", 1.0), ("Fast", 1.8), ("Very fast", 3.0), ("Instant", 0.0)]
_SWITCH = [("Off", False), ("On", True)]
_CAMERAS = [("Follows the action", False), ("Whole board", True)]
_VOLUMES = {"Effects": "effects_volume", "Music": "music_volume", "Ambience": "ambience_volume"}


class SettingsScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        settings = self.app.settings
        room = self.frame(canvas, "Settings", 1240, 976)
        footer = cut_bottom(room, canvas.px(56), canvas.px(10))

        def row(name: str) -> Rect:
            place = cut_top(room, canvas.px(54), canvas.px(22))
            canvas.label(name, cut_left(place, canvas.px(290)), theme.LARGE, face="bold")
            return place

        sizes = [(f"{w} x {h}", (w, h)) for w, h in _WINDOWS if fits((w, h), desktop_room())]
        shapes: list[tuple[str, Size | None]] = [*sizes, ("Maximised", None)]
        selector(canvas, row("Window"), "window", shapes, self.app.window.shape, self._reshape)
        selector(
            canvas,
            row("Full screen"),
            "full screen",
            _SWITCH,
            settings.fullscreen,
            self.app.set_fullscreen,
        )
        selector(
            canvas,
            row("Text size"),
            "text",
            _TEXT_SIZES,
            settings.text_size,
            partial(self._set, "text_size"),
        )
        selector(
            canvas, row("Animation"), "speed", _SPEEDS, settings.speed, partial(self._set, "speed")
        )
        gentle = partial(self._set, "reduced_motion")
        selector(canvas, row("Reduced motion"), "motion", _SWITCH, settings.reduced_motion, gentle)
        whole = partial(self._set, "whole_board")
        selector(canvas, row("Camera"), "camera", _CAMERAS, settings.whole_board, whole)
        self._draw_coach(canvas, row("Coach"))
        for name, field in _VOLUMES.items():
            slider(canvas, row(name), name, getattr(settings, field), partial(self._set, field))
        button(
            canvas,
            cut_right(footer, canvas.px(170), canvas.px(20)),
            "Done",
            self.app.pop,
            "primary",
        )
        note = "Right-click any card in a game to choose when you are asked about it."
        colour = theme.GREY
        if self.app.settings_failure:
            note, colour = "Settings cannot be saved. These last until you quit.", theme.ROSE
        canvas.label(note, footer, theme.SMALL, colour, "italic")

    def _draw_coach(self, canvas: Canvas, place: Rect) -> None:
        settings, again = self.app.settings, cut_right(place, place.width // 3, canvas.px(24))
        selector(canvas, place, "coach", _SWITCH, settings.coach, partial(self._set, "coach"))
        style: Style = "plain" if settings.coached else "disabled"
        button(canvas, again, "Give the tips again", self._forget_tips, style, size=21)

    def _forget_tips(self) -> None:
        if self.app.settings.coached:
            self.app.settings.coach = True
            self._set("coached", [])

    def _set(self, field: str, value: object) -> None:
        if getattr(self.app.settings, field) != value:
            setattr(self.app.settings, field, value)
            self.app.settings_changed()
            if field == "effects_volume":
                self.app.audio.play("click")

    def _reshape(self, shape: Size | None) -> None:
        self.app.set_fullscreen(False)
        self.app.window.reshape(shape)
        self.app.settings_changed()
