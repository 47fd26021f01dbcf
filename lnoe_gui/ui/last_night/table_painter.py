"""Draws one frame of the table: the panels, the board, and what lies over them."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.state import HIDDEN, Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.widgets import around, cut_bottom
from lnoe_gui.ui.last_night.animation import props
from lnoe_gui.ui.last_night.animation.sounds import is_raining
from lnoe_gui.ui.last_night.board.board_room import Perch
from lnoe_gui.ui.last_night.board.board_view import BoardView
from lnoe_gui.ui.last_night.board.framing import Framing
from lnoe_gui.ui.last_night.board.rain import draw_rain
from lnoe_gui.ui.last_night.board.sparks import draw_sparks
from lnoe_gui.ui.last_night.notes.pointer_notes import PointerNotes
from lnoe_gui.ui.last_night.panels.captions import draw_caption, draw_notice, notice_height
from lnoe_gui.ui.last_night.panels.card_grid import draw_card_grid
from lnoe_gui.ui.last_night.panels.dice import draw_throw, throw_height
from lnoe_gui.ui.last_night.panels.fight_stage import draw_fight, fight_height
from lnoe_gui.ui.last_night.panels.flying_cards import draw_flying_cards
from lnoe_gui.ui.last_night.panels.hand_panel import draw_hand, hand_state
from lnoe_gui.ui.last_night.panels.hero_panels import draw_hero_panel, panel_state, seated_heroes
from lnoe_gui.ui.last_night.panels.log_panel import LogPanel
from lnoe_gui.ui.last_night.panels.objective_panel import draw_objective, objective_state
from lnoe_gui.ui.last_night.panels.played_cards import cards_height, draw_cards
from lnoe_gui.ui.last_night.panels.prompt_panel import draw_prompt
from lnoe_gui.ui.last_night.panels.top_bar import draw_top_bar
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.table_layout import TableLayout
from lnoe_gui.ui.last_night.teaching.aid_bar import draw_aid_bar
from lnoe_gui.ui.last_night.teaching.aids import Aids
from lnoe_gui.ui.last_night.teaching.board_marks import draw_legend
from lnoe_gui.ui.last_night.teaching.why_not_plate import draw_refusal, ring_cards_at_fault
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.teaching.coach_panel import draw_remark, remark_height

_Panel = tuple[str, Rect, Hashable, Callable[[], object]]
"""The arguments of `Canvas.region`."""


class TablePainter:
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
        self.framing = Framing(play, self.board.camera)
        self.layout: TableLayout | None = None
        self.log = LogPanel(play.stage)
        self._remark_perch = Perch(play, aids.hint)
        self._prompt = Prompt(None, "")
        self._panels: list[_Panel] = []
        self._laid_out_for: object = None

    def draw(
        self, canvas: Canvas, clock: float, prompt: Callable[[], Prompt], *, gentle: bool
    ) -> None:
        state = self._play.state, self._aids.state, self.log.scrolled, canvas
        if self.layout is None or state != self._laid_out_for:
            self._laid_out_for, self._prompt = state, prompt()
            self.layout = TableLayout(canvas, self._play, self._aids, self._prompt)
            self._panels = self._list_panels(canvas, self.layout)
        layout = self.layout
        self.board.camera.set_viewport(layout.board)
        covered = layout.board if self.board.backdrop.is_ready else Rect()
        for gap in (*layout.gaps, *around(covered, layout.middle)):
            canvas.surface.fill(theme.NIGHT, gap)
        canvas.surface.set_clip(layout.board)
        self._draw_board(canvas, layout.board, clock, gentle=gentle)
        canvas.surface.set_clip(None)
        for panel in self._panels:
            canvas.region(*panel, patient=self._play.stage.is_busy)
        self._draw_pause(canvas, layout.inside(layout.prompt))
        self._aids.hint.draw(canvas, self.board.frame_of)
        if self._play.grounds:
            ring_cards_at_fault(canvas, self._play.grounds.refusal)
        if not gentle and self._play.stage.props_of(props.FlyingCard):
            canvas.cover()
            draw_flying_cards(canvas, self._play.stage, layout.place_of)

    def _draw_board(self, canvas: Canvas, area: Rect, clock: float, *, gentle: bool) -> None:
        stage, camera = self._play.stage, self.board.camera
        if not self.board.backdrop.is_ready:
            canvas.label("Night is falling…", area, theme.HEADING, theme.GREY, "italic", "centre")
            return
        self._draw_town(canvas, area, gentle=gentle)
        draw_sparks(canvas, stage, camera, gentle=gentle)
        if is_raining(stage.view):
            draw_rain(canvas, area, 0 if gentle else clock)
        draw_legend(canvas, area, self._aids.legend(canvas.pointed))
        lane = Rect(area.left, area.bottom - canvas.px(130), area.width, canvas.px(130))
        for banner in stage.props_of(props.Banner):
            draw_caption(canvas, lane, banner)
        taken = self._draw_rail(canvas, area, gentle=gentle)
        self._draw_tray(canvas, area)
        self._draw_remark_over_the_board(canvas, area, taken)
        if self._play.refusal:
            draw_refusal(canvas, area, self._play.refusal, self.board.refused_places())

    def _draw_rail(self, canvas: Canvas, area: Rect, *, gentle: bool) -> list[Rect]:
        stage, width, taken = self._play.stage, canvas.px(480), list[Rect]()
        rail = Rect(area.right - width, area.top, width, area.height)

        def dock(height: int) -> Rect:
            taken.append(cut_bottom(rail, height, canvas.px(8)))
            return taken[-1]

        if stage.fight:
            rect = dock(fight_height(canvas, stage.fight, width))
            draw_fight(canvas, rect, self._play, gentle=gentle)
        for throw in stage.props_of(props.DiceThrow):
            draw_throw(canvas, dock(throw_height(canvas, throw, width)), throw, gentle=gentle)
        if stage.open_cards:
            draw_cards(canvas, dock(cards_height(canvas, stage, width)), stage)
        for notice in stage.props_of(props.Notice):
            draw_notice(canvas, dock(notice_height(canvas, notice, width)), notice)
        return taken

    def _draw_remark_over_the_board(self, canvas: Canvas, area: Rect, taken: list[Rect]) -> None:
        remark, layout = self._aids.remark, self.layout
        if remark is None or layout is None or layout.remark:
            return
        width = layout.inside(layout.prompt).width
        card = Rect(0, 0, width, remark_height(canvas, remark, width))
        edges = ("topright", "bottomright", "topleft", "bottomleft", "midright", "midleft")
        places = [card.move_to(**{edge: getattr(area, edge)}) for edge in edges]
        occasion = remark, self._play.stage.fight is None, len(taken)
        draw_remark(canvas, self._remark_perch.choose(canvas, occasion, places, taken), remark)

    def _draw_town(self, canvas: Canvas, area: Rect, *, gentle: bool) -> None:
        """Rain keeps a waiting table drawing, so what lies still beneath it is kept."""
        play, board = self._play, self.board
        draw = partial(board.draw, canvas, gentle=gentle)
        is_moving = play.stage.is_moving or board.camera.is_moving or board.backdrop.is_changing
        if play.picker is None or is_moving or not is_raining(play.stage.view):
            draw()
            return
        corner = tuple(board.camera.to_screen((0, 0)))
        marks = self._aids.state, self._aids.answered, id(play.grounds)
        state = play.state, marks, canvas.pointed, corner, board.backdrop.look
        canvas.region("town", area, state, draw)
        canvas.surface.set_clip(area)
        canvas.cover()

    def _draw_tray(self, canvas: Canvas, area: Rect) -> None:
        picker = self._play.picker
        if picker is None or not picker.decision.spread:
            return
        canvas.wash(area, (8, 10, 16, 190))
        canvas.spot((Thing.TRAY,), area, Reach.MOUSE_ONLY)
        cards = list(dict.fromkeys(o.pick for o in picker.options if o.pick)) or [HIDDEN]
        if picker.decision.kind == Ask.SHARE_CARDS and picker.sees_hand:
            cards = self._play.stage.view.seats[picker.decision.seat].peek
        side = self._play.game.side_of(picker.decision.seat)
        draw_card_grid(
            canvas,
            area.inflate(-canvas.px(50), -canvas.px(50)),
            cards,
            side,
            lit=True,
            chosen=picker.selected,
        )

    def _list_panels(self, canvas: Canvas, layout: TableLayout) -> list[_Panel]:
        panels: list[_Panel] = []
        play, prompt = self._play, self._prompt
        view, log = play.stage.view, play.stage.log.entries

        def region(
            name: str, rect: Rect, state: object, draw: Callable[..., None], *rest: object
        ) -> None:
            panels.append((name, rect, (state,), lambda: draw(canvas, layout.inside(rect), *rest)))

        buttons = tuple((entry.label, entry.key) for entry in prompt.buttons)
        words = prompt.seat, prompt.heading, prompt.text
        asked = play.state[1:], words, buttons, view.side, view.active
        region("prompt", layout.prompt, asked, draw_prompt, play, prompt)
        region("hand", layout.hand, hand_state(play), draw_hand, play, self._browse)
        for index, (sheet, hero) in enumerate(seated_heroes(play)):
            if hero is None and play.driver.is_lesson:
                # A Hero who is not in the lesson has no sheet.
                region(f"hero {index}", layout.heroes[index], None, lambda *_: None)
                continue
            state = panel_state(play, hero)
            region(f"hero {index}", layout.heroes[index], state, draw_hero_panel, play, sheet, hero)
        if layout.objective:
            region("objective", layout.objective, objective_state(play), draw_objective, play)
        if layout.remark:
            region("remark", layout.remark, self._aids.remark, draw_remark, self._aids.remark)
        if layout.aid_bar:
            region("aid bar", layout.aid_bar, self._aids.state[1], draw_aid_bar, self._aids)
        if layout.log:
            newest = len(log), log[-1].text if log else "", self.log.scrolled
            region("log", layout.log, newest, self.log.draw, self.log.scrolled, Reach.MOUSE_ONLY)
        turn = view.sun, view.side, view.step, play.picker and play.game.number
        bar = partial(draw_top_bar, canvas, layout.top_bar, play, self._open_menu)
        return [*panels, ("top bar", layout.top_bar, turn, bar)]

    def _draw_pause(self, canvas: Canvas, prompt: Rect) -> None:
        left = self._play.seating.pause_left
        if left is not None:
            canvas.cover()
            lane = prompt.inflate(-canvas.px(16), 0)
            bar = (
                lane.left,
                lane.bottom - canvas.px(9),
                lane.width * left / self._play.seating.pause_seconds,
                canvas.px(5),
            )
            canvas.surface.fill(theme.SKY, bar)

    def draw_tooltip(self, canvas: Canvas, spot: Hotspot, dwelt: float) -> None:
        assert self.layout is not None
        PointerNotes(self._play, self._aids, self.board, self.layout, self._prompt).draw(
            canvas, spot, dwelt
        )
