"""The rail at the right of the board, where all that comes and goes is docked, clear of the action.

From its foot: the decision, then the fight and whatever else is passing. From its top: the
small map, the cards in play and a tip. When it is full, the map gives way, and the cards in
play move over to the top of the stage.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom, cut_right, cut_top
from lnoe_gui.ui.last_night.animation import props
from lnoe_gui.ui.last_night.board.board_view import BoardView
from lnoe_gui.ui.last_night.board.framing import Framing
from lnoe_gui.ui.last_night.board.small_map import draw_small_map
from lnoe_gui.ui.last_night.panels.captions import draw_notice, notice_height
from lnoe_gui.ui.last_night.panels.dice import draw_throw, throw_height
from lnoe_gui.ui.last_night.panels.fight_stage import draw_fight, fight_height
from lnoe_gui.ui.last_night.panels.in_play import Chip, chip_height, chip_width, draw_chip
from lnoe_gui.ui.last_night.panels.played_cards import (
    card_room,
    cards_height,
    cards_state,
    draw_cards,
    fit_cards,
)
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.teaching.aid_buttons import draw_aid_button
from lnoe_gui.ui.last_night.teaching.aids import Aids
from lnoe_gui.ui.last_night.teaching.plates import draw_plate, plate_height
from lnoe_gui.ui.teaching.coach_panel import draw_remark, remark_height, usual_remark_height

_MAP, _GAP = 196, 8
_SQUEEZE = 1.08
_GLOW = 24
_Docked = tuple[str, int, Callable[[Rect], object], Hashable]
"""A name, a height, what draws in a rectangle of it, and its state once it is still."""


class Rail:
    def __init__(self, play: Play, aids: Aids, board: BoardView, framing: Framing) -> None:
        self._play = play
        self._aids = aids
        self._board = board
        self._framing = framing
        self._remark_foot = 0
        self.covered: list[Rect] = []
        """What the last frame drew on."""
        self.overflow = 0
        """How much of the stage's top the chips took, for want of room in the rail."""
        self.free = Rect()
        """Above the decision and the fight, for what is shown only while the pointer asks."""

    def draw(
        self, canvas: Canvas, rail: Rect, stage_room: Rect, chips: tuple[Chip, ...], *, gentle: bool
    ) -> None:
        """`rail` is the part above the decision."""
        stage, room, gap = self._play.stage, rail.copy(), canvas.px(_GAP)
        self.covered = []
        if stage.fight:
            place = cut_bottom(room, fight_height(canvas, stage.fight, room.width), gap)
            fight = partial(draw_fight, canvas, place, self._play, gentle=gentle)
            self._float(canvas, "fight", place, fight)
        self.free = room.copy()
        chart, places = self._top_places(canvas, rail, chips)
        below = max(place.bottom for place in (chart, *places)) + gap
        rooms = self._dock_remark(canvas, room, below)
        fit_cards(canvas, stage, max(rooms, key=lambda each: each.height))
        for name, height, draw, state in self._passing(canvas, room.width, gentle=gentle):
            if height and (free := next((each for each in rooms if height <= each.height), None)):
                place = cut_bottom(free, height, gap)
                self._float(canvas, name, place, partial(draw, place), state)
        docked = self.covered.copy()
        if chart.collidelist(docked) < 0 and rail.contains(chart):
            self._float(canvas, "chart", chart, partial(self._draw_chart, canvas, chart))
        lane, row = stage_room.copy(), Rect()
        cut_top(lane, gap)
        for chip, home in zip(chips, places, strict=True):
            place, width = home, min(chip_width(canvas, chip), lane.width)
            if home.collidelist(docked) >= 0 or not rail.contains(home):
                row = row if width <= row.width else cut_top(lane, home.height, gap // 2)
                place = cut_right(row, width, gap // 2)
            self.covered.append(cut_right(place.copy(), min(width, place.width)))
            draw = partial(draw_chip, canvas, place, chip)
            canvas.layer(f"chip {place.topleft}", place, chip, draw)
        self.overflow = lane.top - stage_room.top if row.height else 0

    def _dock_remark(self, canvas: Canvas, room: Rect, home: int) -> list[Rect]:
        """It has buttons, so nothing that passes moves it. Returns the room below it and above.

        A tip waits while a refusal or a card needs its place. A hint or a review does not.
        """
        remark, gap = self._aids.remark, canvas.px(_GAP)
        if remark is None:
            return [room]
        height, above = remark_height(canvas, remark, room.width), room.copy()
        # One tip's buttons are where the last one's were, and stay put under the pointer.
        if not (self._remark_foot and canvas.pointed and canvas.pointed[0] == remark.speaker):
            self._remark_foot = min(home + usual_remark_height(canvas), room.bottom - gap)
        under = cut_bottom(above, max(0, room.bottom - self._remark_foot - gap), gap)
        place = cut_bottom(above, height, gap).clamp(canvas.rect)
        urgent = card_room(canvas, self._play.stage, room.width)
        if self._play.refusal:
            urgent = plate_height(canvas, self._play.refusal, room.width)
        is_in_the_way = place.top < room.top or urgent > max(under.height, above.height)
        if is_in_the_way and remark.speaker == Part.COACH:
            return [room]
        self._float(canvas, "remark", place, partial(draw_remark, canvas, place, remark), remark)
        return [under, above]

    def _float(
        self,
        canvas: Canvas,
        name: str,
        place: Rect,
        draw: Callable[[], object],
        state: Hashable = None,
    ) -> None:
        """One with a `state` is drawn afresh only when that changes."""
        self.covered.append(place)
        canvas.spot((Thing.PANEL,), place, Reach.MOUSE_ONLY)
        if state is None:
            draw()
        else:
            room = place.inflate(canvas.px(_GLOW), canvas.px(_GLOW))
            canvas.layer(name, room, state, draw, patient=self._play.stage.is_busy)

    def _passing(self, canvas: Canvas, width: int, *, gentle: bool) -> Iterator[_Docked]:
        """From the foot up, which is also the order in which they get room."""
        play, stage = self._play, self._play.stage

        def plate(words: str, is_refusal: bool) -> _Docked:
            height = plate_height(canvas, words, width) if words else 0
            return (
                "refusal" if is_refusal else "legend",
                height,
                partial(draw_plate, canvas, words, is_refusal),
                words,
            )

        yield plate(play.refusal, True)
        draw = partial(draw_cards, canvas, stage=stage)
        yield "cards", cards_height(canvas, stage, width), draw, cards_state(stage)
        for index, throw in enumerate(stage.props_of(props.DiceThrow)):
            draw = partial(draw_throw, canvas, throw=throw, gentle=gentle)
            landed = (throw.roll, throw.portrait) if throw.elapsed >= props.TUMBLE_SECONDS else None
            yield f"throw {index}", throw_height(canvas, throw, width), draw, landed
        yield plate(" ".join(self._aids.legend(canvas.pointed)), False)
        for index, notice in enumerate(stage.props_of(props.Notice)):
            draw = partial(draw_notice, canvas, notice=notice)
            words = notice.title, notice.detail
            yield f"notice {index}", notice_height(canvas, notice, width), draw, words

    def _top_places(
        self, canvas: Canvas, rail: Rect, chips: tuple[Chip, ...]
    ) -> tuple[Rect, list[Rect]]:
        """For the map with its buttons, and for the chips: beside it if they fit, else below."""
        board, room, gap = self._play.game.board, rail.copy(), canvas.px(_GAP)
        cell = canvas.across(_MAP) // max(board.width, board.height)
        height = chip_height(canvas)
        beside = cut_top(room, cell * board.height + height + 2 * gap, gap // 2)
        chart = cut_right(beside, cell * board.width + gap, gap)
        places, row = [], Rect()
        for width in (min(chip_width(canvas, chip), rail.width) for chip in chips):
            if width <= beside.width * _SQUEEZE and beside.height >= height:
                places.append(cut_top(beside, height, gap // 2))
                continue
            if width > row.width:
                row = cut_top(room, height, gap // 2)
            places.append(cut_right(row, width, gap // 2))
        return chart, places

    def _draw_chart(self, canvas: Canvas, rect: Rect) -> None:
        framing, board, gap = self._framing, self._play.game.board, canvas.px(_GAP)
        room = rect.copy()
        row = cut_bottom(room, chip_height(canvas), gap)
        room.inflate_ip(-gap, -gap)
        picture = self._board.backdrop.overview(room.width // board.width)
        draw_small_map(canvas, room, picture, self._play, self._board.camera, framing.visit)
        state = framing.is_following, self._aids.state[1]
        canvas.layer("view buttons", row, state, partial(self._draw_buttons, canvas, row))

    def _draw_buttons(self, canvas: Canvas, row: Rect) -> None:
        overlays = [aid for aid in self._aids.offered if aid in ("sight", "reach")]
        *places, last = columns(row, len(overlays) + 1, canvas.px(4))
        for aid, place in zip(overlays, places, strict=True):
            draw_aid_button(canvas, place, self._aids, aid, 17)
        label = "All" if self._framing.is_following else "Follow"
        toggle = self._framing.toggle
        button(canvas, last, label, toggle, key=(Thing.CAMERA,), size=17, reach=Reach.LOOK)
