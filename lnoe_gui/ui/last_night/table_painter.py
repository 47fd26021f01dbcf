"""Draws one frame of the table: the board, what floats on it, and the panels beside it."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.state import HIDDEN, Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_top
from lnoe_gui.ui.last_night.animation import props
from lnoe_gui.ui.last_night.animation.sounds import is_raining
from lnoe_gui.ui.last_night.board.board_view import BoardView
from lnoe_gui.ui.last_night.board.cinema import between_the_bars, draw_lighting, draw_scene
from lnoe_gui.ui.last_night.board.framing import Framing
from lnoe_gui.ui.last_night.board.rain import draw_rain
from lnoe_gui.ui.last_night.board.small_map import draw_edge_markers
from lnoe_gui.ui.last_night.board.sparks import draw_sparks
from lnoe_gui.ui.last_night.notes.pointer_notes import PointerNotes
from lnoe_gui.ui.last_night.panels.captions import draw_caption
from lnoe_gui.ui.last_night.panels.card_grid import draw_card_grid
from lnoe_gui.ui.last_night.panels.flying_cards import draw_flying_cards
from lnoe_gui.ui.last_night.panels.hand_over_bar import bar_state, draw_hand_over_bar
from lnoe_gui.ui.last_night.panels.hand_panel import Hand
from lnoe_gui.ui.last_night.panels.hero_panels import draw_hero_row, row_state
from lnoe_gui.ui.last_night.panels.hero_rules import draw_hero_rules, hero_in_hand, lines_of
from lnoe_gui.ui.last_night.panels.in_play import Chip, chips_of
from lnoe_gui.ui.last_night.panels.log_panel import LogPanel
from lnoe_gui.ui.last_night.panels.piles import draw_piles, piles_state
from lnoe_gui.ui.last_night.panels.prompt_panel import draw_prompt, prompt_height, prompt_state
from lnoe_gui.ui.last_night.panels.spawn_tray import draw_spawn_tray, tray_height
from lnoe_gui.ui.last_night.panels.top_bar import draw_top_bar, top_bar_state
from lnoe_gui.ui.last_night.play.hot_seat_play import HotSeatPlay
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.table_layout import TableLayout
from lnoe_gui.ui.last_night.table_rail import Rail
from lnoe_gui.ui.last_night.teaching.aids import Aids
from lnoe_gui.ui.last_night.teaching.plates import ring_cards_at_fault
from lnoe_gui.ui.play.prompt import Prompt

_Panel = tuple[str, Rect, Hashable, Callable[[], object]]
"""The arguments of `Canvas.region`."""
_RAISING_SECONDS = 0.18
_NEARLY_AS_CLOSE = 0.68
"""The hand's pictures may cost the board so much of its usual size, and no more."""


class TablePainter:
    hand: Hand

    def __init__(
        self,
        play: Play,
        aids: Aids,
        open_menu: Callable[[], None],
        browse: Callable[[Side], None],
    ) -> None:
        self._play = play
        self._aids = aids
        self._open_menu = open_menu
        self._browse = browse
        self.board = BoardView(play, aids)
        self.layout = TableLayout(play.app.canvas, play)
        self.framing = Framing(play, self.board.camera)
        self.rail = Rail(play, aids, self.board, self.framing)
        self.log = LogPanel(play.stage)
        self.decision = Rect()
        """Where the prompt is. It grows upwards, so its last row of buttons never moves."""
        self._prompt = Prompt(None, "")
        self._panels: list[_Panel] = []
        self._chips: tuple[Chip, ...] = ()
        self._hero: int | None = None
        """Whose rules are written out."""
        self._is_hand_up = False
        self._raised = 0.0
        self._laid_out_for: object = None
        self._drawn_for: object = None

    @property
    def is_moving(self) -> bool:
        is_clear = self.board.camera.clear.top == self.layout.stage.top + self.rail.overflow
        return self._raised != self._is_hand_up or not is_clear

    def arrange(self, canvas: Canvas, prompt: Callable[[], Prompt]) -> None:
        """Give everything its place, and tell the camera what that leaves clear."""
        play, camera = self._play, self.board.camera
        state = play.state, self._aids.state, self.log.scrolled, self.framing.mode, canvas
        if state != self._laid_out_for:
            self._laid_out_for, self._prompt = state, prompt()
            self.layout = layout = TableLayout(canvas, play)
            self.hand, self._chips = Hand(canvas, play, layout.stage), chips_of(play)
            height = prompt_height(canvas, self._prompt, layout.rail.width)
            # A review's words and a fight need the whole rail, and a replay asks nothing.
            is_full = self._aids.remark and play.stage.fight and not play.driver.is_live
            self.decision = cut_bottom(layout.rail.copy(), 0 if is_full else height)
            self._panels = self._list_panels(canvas)
            if play.picker and camera.viewport == layout.board:
                up, down = (self._clear(self.hand.height + art) for art in (self.hand.art, 0))
                enough = min(self.framing.size_in(down), camera.usual_cell * _NEARLY_AS_CLOSE)
                self._is_hand_up = self.framing.size_in(up) >= enough
            elif play.stage.view.side != play.hand_side:
                self._is_hand_up = False
        taken = self.hand.height + self.hand.art * self._is_hand_up
        if self._is_spawning:
            taken = tray_height(canvas) + 2 * self.layout.margin
        elif self._has_caption:
            taken = max(taken, self.layout.stage.bottom - self.layout.caption.top)
        camera.set_viewport(self.layout.board, self._clear(taken))

    def _clear(self, taken: int) -> Rect:
        room = self.layout.stage.copy()
        cut_top(room, self.rail.overflow)
        cut_bottom(room, taken, self.layout.margin * 2 * bool(taken))
        return room

    @property
    def _is_spawning(self) -> bool:
        return self._play.picker is not None and self._play.picker.decision.kind == Ask.CHAMPIONS

    @property
    def _has_caption(self) -> bool:
        """It lies where the hand does, so it gives way to a decision."""
        play = self._play
        is_needed = play.is_waiting or play.seating.peeking is not None
        return not is_needed and bool(play.stage.props_of(props.Banner))

    def update(self, seconds: float) -> None:
        step = seconds / _RAISING_SECONDS
        self._raised += max(-step, min(step, self._is_hand_up - self._raised))
        self.board.figures.spread.update(seconds)

    def settle(self) -> None:
        self.board.camera.settle()
        self.board.figures.spread.share = 1
        self._raised = self._is_hand_up

    def draw(self, canvas: Canvas, clock: float, *, gentle: bool) -> None:
        play, layout = self._play, self.layout
        is_zooming = self.board.camera.cell != self.board.camera.goal_cell
        if play.state != self._drawn_for or (is_zooming and play.stage.is_busy):
            canvas.strain()
        self._drawn_for = play.state
        canvas.surface.set_clip(layout.board)
        if self.board.backdrop.is_ready:
            self._draw_board(canvas, clock, gentle=gentle)
            self._draw_over_the_board(canvas, gentle=gentle)
            if isinstance(play, HotSeatPlay):
                draw = partial(draw_hand_over_bar, canvas, layout.hand_over, play)
                band = layout.hand_over.inflate(0, canvas.px(40)).clip(layout.board)
                canvas.layer("hand-over", band, bar_state(play), draw)
        else:
            canvas.surface.fill(theme.NIGHT)
            words = "Night is falling…"
            canvas.label(words, layout.stage, theme.HEADING, theme.GREY, "italic", "centre")
        canvas.surface.set_clip(None)
        for panel in self._panels:
            canvas.region(*panel, patient=bool(play.app.settings.speed))
        self._aids.hint.draw(canvas, self.board.frame_of)
        if play.grounds:
            ring_cards_at_fault(canvas, play.grounds.refusal)
        if not gentle and play.stage.props_of(props.FlyingCard):
            canvas.cover()
            draw_flying_cards(canvas, play.stage, layout.place_of)

    def _draw_board(self, canvas: Canvas, clock: float, *, gentle: bool) -> None:
        stage, camera = self._play.stage, self.board.camera
        if self._play.is_in_a_scene:
            foot = self.layout.hand_over.height
            canvas.surface.set_clip(between_the_bars(canvas, stage, camera, foot, gentle=gentle))
        self._draw_town(canvas, gentle=gentle)
        draw_lighting(canvas, stage, camera, gentle=gentle)
        draw_sparks(canvas, stage, camera, gentle=gentle)
        if is_raining(stage.view):
            draw_rain(canvas, camera.viewport, 0 if gentle else clock)
        canvas.surface.set_clip(self.layout.board)

    def _draw_town(self, canvas: Canvas, *, gentle: bool) -> None:
        """Rain keeps a waiting table drawing, so what lies still beneath it is kept."""
        play, board = self._play, self.board
        draw = partial(board.draw, canvas, gentle=gentle)
        is_moving = play.stage.is_moving or board.is_changing
        if play.picker is None or is_moving or not is_raining(play.stage.view):
            draw()
            return
        view = *board.camera.to_screen((0, 0)), board.camera.cell
        marks = self._aids.state, self._aids.answered, id(play.grounds)
        state = play.state, marks, canvas.pointed, view, board.backdrop.look
        canvas.region("town", self.layout.board, state, draw)
        canvas.surface.set_clip(self.layout.board)
        canvas.cover()

    def _draw_over_the_board(self, canvas: Canvas, *, gentle: bool) -> None:
        play, layout, camera = self._play, self.layout, self.board.camera
        if play.is_in_a_scene:
            draw_scene(canvas, play.stage, camera, layout.hand_over.height, gentle=gentle)
            return
        self._draw_spread(canvas)
        self._draw_foot(canvas)
        room = layout.rail.copy()
        cut_bottom(room, self.decision.height, canvas.px(8))
        self.rail.draw(canvas, room, layout.stage, self._chips, gentle=gentle)
        canvas.spot((Thing.PANEL,), self.decision, Reach.MOUSE_ONLY)
        draw = partial(draw_prompt, canvas, self.decision, play, self._prompt)
        state = prompt_state(play, self._prompt)
        if self.decision:
            canvas.layer("prompt", self.decision, state, draw, patient=play.stage.is_busy)
        if play.picker and not (camera.is_moving or play.picker.decision.spread):
            beneath = Rect(layout.stage.bottomleft, (layout.stage.width, layout.board.height))
            covered = [
                *self.rail.covered,
                self.decision,
                layout.banner,
                self._foot(canvas),
                beneath,
            ]
            draw_edge_markers(canvas, play, camera, covered, self.framing.visit)

    def _draw_foot(self, canvas: Canvas) -> None:
        """Of the stage: the hand, unless a caption or the spawning tray has its place."""
        play, layout, hand = self._play, self.layout, self.hand
        foot = self._foot(canvas)
        band = foot.inflate(canvas.px(20), canvas.px(28)).clip(layout.board)
        if play.picker and self._is_spawning:
            draw = partial(draw_spawn_tray, canvas, foot, play, play.picker)
            canvas.layer("tray", band, play.game.number, draw)
        elif self._has_caption:
            draw_caption(canvas, layout.caption, play.stage.props_of(props.Banner)[-1])
        elif hand.height:
            canvas.layer("hand", band, hand.state, partial(hand.draw, foot))

    def _foot(self, canvas: Canvas) -> Rect:
        """What the hand or the spawning tray covers."""
        if self._is_spawning:
            lane = self.layout.stage.inflate(0, -4 * self.layout.margin)
            return cut_bottom(lane, tray_height(canvas))
        return self.hand.place(round(self.hand.art * self._raised))

    def _draw_spread(self, canvas: Canvas) -> None:
        picker, layout = self._play.picker, self.layout
        if picker is None or not picker.decision.spread:
            return
        canvas.wash(layout.board, (8, 10, 16, 190))
        canvas.spot((Thing.TRAY,), layout.board, Reach.MOUSE_ONLY)
        cards = list(dict.fromkeys(o.pick for o in picker.options if o.pick)) or [HIDDEN]
        if picker.decision.kind == Ask.SHARE_CARDS and picker.sees_hand:
            cards = self._play.stage.view.seats[picker.decision.seat].peek
        side = self._play.game.side_of(picker.decision.seat)
        room = self._clear(self.hand.height + self.hand.art * self._is_hand_up)
        room.inflate_ip(-canvas.px(24), -canvas.px(24))
        draw_card_grid(canvas, room, cards, side, lit=True, chosen=picker.selected)

    def _list_panels(self, canvas: Canvas) -> list[_Panel]:
        play, layout, log = self._play, self.layout, self._play.stage.log.entries
        bar = partial(draw_top_bar, canvas, layout.top_bar, play, self._aids, self._open_menu)
        panels: list[_Panel] = [("top bar", layout.top_bar, top_bar_state(play, self._aids), bar)]

        def region(
            name: str, rect: Rect, state: Hashable, draw: Callable[..., None], *rest: object
        ) -> None:
            panels.append((name, rect, state, lambda: draw(canvas, layout.inside(rect), *rest)))

        for sheet, hero, row in layout.heroes:
            region(f"row {row.top}", row, row_state(play, hero), draw_hero_row, play, sheet, hero)
        hero = hero_in_hand(play, self._hero)
        self._hero = hero.id if hero else None
        rules = (play.stage.log.name(hero.id), lines_of(play, hero)) if hero else ("", ())
        region("rules", layout.rules, rules, draw_hero_rules, *rules)
        newest = len(log), log[-1].text if log else "", self.log.scrolled
        region("log", layout.log, newest, self.log.draw_lines, self.log.scrolled, Reach.MOUSE_ONLY)
        region("piles", layout.piles, piles_state(play), draw_piles, play, self._browse)
        return panels

    def draw_tooltip(self, canvas: Canvas, spot: Hotspot, dwelt: float) -> None:
        if not self.hand.holds(spot.key):
            notes = PointerNotes(self._play, self._aids, self.board, self.layout, self._prompt)
            notes.draw(canvas, spot, dwelt, self.rail.free)
        elif self.hand.is_tucked:
            self.hand.draw_fan(spot.key)
