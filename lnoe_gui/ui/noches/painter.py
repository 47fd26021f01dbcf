"""Draws the table. A panel is redrawn only when what it shows has changed."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import Rect, Surface

from lnoe_gui.keys import Key
from lnoe_gui.noches.numbers import SUNRISE
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_top
from lnoe_gui.ui.noches.animation.dawn import dawn_on, village_at
from lnoe_gui.ui.noches.animation.prop_painter import PropPainter
from lnoe_gui.ui.noches.animation.snow import draw_snow
from lnoe_gui.ui.noches.layout import Layout, inset
from lnoe_gui.ui.noches.panels.forecast_panel import draw_forecast, forecast_height
from lnoe_gui.ui.noches.panels.log_panel import LogPanel, least_log_height
from lnoe_gui.ui.noches.panels.prompt_panel import draw_prompt
from lnoe_gui.ui.noches.panels.seat_panels import draw_seats
from lnoe_gui.ui.noches.panels.team_tray import draw_tray, tray_state
from lnoe_gui.ui.noches.panels.top_bar import Command, draw_top_bar, token_day
from lnoe_gui.ui.noches.panels.village import draw_piles, draw_village, piles_state
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.teaching.coach_panel import Remark, draw_remark, remark_height, usual_remark_height


class Painter:
    def __init__(self, play: Play, browse: Callable[[str], object]) -> None:
        self.log = LogPanel(play.stage, play.match.named)
        self._play = play
        self._browse = browse
        self._props = PropPainter(play.setup, self.place_of)
        self._places: dict[Key, Rect] = {}
        """Where each thing was last drawn."""
        self._backdrop = Surface((1, 1))
        self._sky: object = None
        self._outlook = -1, Outlook(play.setup, play.view)

    @property
    def outlook(self) -> Outlook:
        play = self._play
        if self._outlook[0] != play.stage.version:
            self._outlook = play.stage.version, Outlook(play.setup, play.view)
        return self._outlook[1]

    @property
    def is_snowing(self) -> bool:
        settings = self._play.app.settings
        return bool(settings.speed) and not settings.reduced_motion

    def place_of(self, key: Key) -> Rect | None:
        """A card of a team that is not laid out large is by its seat."""
        small = self._places.get((Thing.TOKEN, key[1])) if key[0] == Thing.HELD else None
        return self._places.get(key, small)

    def draw(
        self,
        canvas: Canvas,
        layout: Layout,
        clock: float,
        prompt: Prompt,
        commands: Sequence[Command],
        remark: Remark | None,
    ) -> None:
        play, view, outlook, state = self._play, self._play.view, self.outlook, self._play.state
        if self._backdrop.size != canvas.rect.size:
            self._places = {}
        if self._sky != (sky := (canvas.rect.size, dawn_on(view.day))):
            self._sky, self._backdrop = sky, village_at(*sky)
            canvas.forget_regions()
        self._props.note_starts(play.stage.props)
        self._draw_village(canvas, layout.village, clock)
        panel = partial(self._panel, canvas)
        tray = tray_state(play, outlook)
        panel("team", layout.team, tray, lambda rect: draw_tray(canvas, rect, play, outlook))
        # While events are shown the rest take turns, one a frame.
        panel = partial(panel, patient=play.stage.is_busy and bool(play.app.settings.speed))
        panel("seats", layout.seats, state, lambda rect: draw_seats(canvas, rect, play, outlook))
        # A replay has its bar there.
        if play.driver.is_live:
            asked = prompt, play.refusal, play.picker
            panel("prompt", layout.prompt, asked, lambda r: draw_prompt(canvas, r, play, prompt))
        usable = tuple((label, is_open) for label, _, is_open in commands)
        day = view.day, token_day(play), play.stage.is_feeding, usable
        panel("top", layout.top, day, lambda rect: draw_top_bar(canvas, rect, play, commands))
        piles = piles_state(view)
        panel("piles", layout.piles, piles, lambda r: draw_piles(canvas, r, view, self._browse))
        side = play.stage.version, play.picker, play.shown_seat, self.log.scrolled, remark
        panel("side", layout.side, side, lambda rect: self._draw_side(canvas, rect, remark))
        self._places = {key: rect for key, rect in self._places.items() if key[0] != Thing.HELD}
        self._places |= {spot.key: spot.rect for spot in reversed(canvas.hotspots)}

    def draw_props(self, canvas: Canvas, layout: Layout) -> None:
        play = self._play
        gentle = play.app.settings.reduced_motion
        choices = [spot.rect for spot in canvas.hotspots if play.tag(spot.key)]
        self._props.draw(canvas, layout, play.stage.props, choices, gentle=gentle)

    def _panel(
        self,
        canvas: Canvas,
        name: str,
        rect: Rect,
        state: Hashable,
        draw: Callable[[Rect], object],
        *,
        patient: bool = False,
    ) -> None:
        def over_the_village() -> None:
            canvas.surface.blit(self._backdrop, rect, rect)
            draw(rect.copy())

        canvas.region(name, rect, state, over_the_village, patient=patient)

    def _draw_village(self, canvas: Canvas, rect: Rect, clock: float) -> None:
        canvas.surface.set_clip(rect)
        canvas.surface.blit(self._backdrop, rect, rect)
        if self.is_snowing:
            draw_snow(canvas, rect, clock, self._play.view.day / SUNRISE)
        draw_village(canvas, rect, self._play, self.outlook)
        canvas.surface.set_clip(None)

    def _draw_side(self, canvas: Canvas, region: Rect, remark: Remark | None) -> None:
        play, room, gap = self._play, inset(canvas, region, 8), canvas.px(8)
        ahead = cut_top(room, forecast_height(canvas), gap)
        draw_forecast(canvas, ahead, play, self.outlook)
        if remark:
            # It takes the log's oldest lines, or all of them. The newest stay where they were.
            height = max(usual_remark_height(canvas), remark_height(canvas, remark, room.width))
            if room.height - height - gap < least_log_height(canvas):
                draw_remark(canvas, cut_bottom(room, max(height, room.height)), remark)
                return
            draw_remark(canvas, cut_top(room, height, gap), remark)
        self.log.draw(canvas, room, self.log.scrolled, Reach.MOUSE_ONLY)
