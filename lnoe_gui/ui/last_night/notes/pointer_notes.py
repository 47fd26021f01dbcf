"""Chooses what appears beside the thing pointed at: odds, a card or a note."""

from pygame import Rect

from lnoe_gui.keys import Key, Part
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.widgets import cut_bottom
from lnoe_gui.ui.last_night.board.board_tokens import marked_zones
from lnoe_gui.ui.last_night.board.board_view import BoardView
from lnoe_gui.ui.last_night.notes.notes import Note, note_on, rule_note
from lnoe_gui.ui.last_night.notes.tooltips import draw_note
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.table_layout import TableLayout
from lnoe_gui.ui.last_night.teaching.aid_buttons import AID_NOTES
from lnoe_gui.ui.last_night.teaching.aids import Aids
from lnoe_gui.ui.last_night.teaching.odds_card import draw_forecasts, forecasts_height
from lnoe_gui.ui.last_night.teaching.plates import draw_plate, plate_height
from lnoe_gui.ui.play.prompt import Prompt

DWELL_SECONDS = 0.55
"""How long the pointer rests on something other than a card before its note appears."""
_PATIENCE_SECONDS = 0.25
_WEIGHING = "Working out the odds…"
_PROMPT_NOTES = (
    Thing.CARD,
    Thing.ITEM,
    Thing.EFFECT,
    Thing.ABILITY,
    Thing.RULE,
    Part.ENTRY,
    Part.OPTION,
    Thing.SELECT,
)


def note_at(play: Play, prompt: Prompt, key: Key) -> Note | None:
    """A button's note is that of its rule."""
    button = prompt.button(key)
    return rule_note(button.rule) if button and button.rule else note_on(play, key)


class PointerNotes:
    def __init__(
        self, play: Play, aids: Aids, board: BoardView, layout: TableLayout, prompt: Prompt
    ) -> None:
        self._aids = aids
        self._play = play
        self._board = board
        self._layout = layout
        self._prompt = prompt

    def draw(self, canvas: Canvas, spot: Hotspot, dwelt: float, dock: Rect) -> None:
        """Odds go at the foot of the `dock`."""
        is_on_board = spot.key[0] in (Thing.ZONE, Thing.FIGURE)
        option = self._board.pointed_option(canvas) if is_on_board else None
        if forecasts := self._aids.forecasts(spot.key):
            place = cut_bottom(dock.copy(), forecasts_height(canvas, forecasts, dock.width))
            draw_forecasts(canvas, place.clamp(canvas.rect), forecasts)
        elif self._aids.is_weighing:
            if dwelt > _PATIENCE_SECONDS:
                place = cut_bottom(dock.copy(), plate_height(canvas, _WEIGHING, dock.width))
                draw_plate(canvas, _WEIGHING, False, place)
        elif is_on_board and self._aids.shown:
            # An overlay is answering the pointer, and must be seen.
            return
        elif option and option.kind == Do.USE and option.zone is not None:
            draw_note(canvas, Note(option.label), self._around_the_action(canvas, spot))
        elif option and dwelt >= DWELL_SECONDS and (token := self._token_in(spot)):
            draw_note(canvas, rule_note(token), self._around_the_action(canvas, spot))
        elif not option and (note := self._note_on(spot, dwelt)):
            draw_note(canvas, note, self._anchor(spot))

    def _token_in(self, spot: Hotspot) -> str:
        """The rule of a token that shows in the zone pointed at."""
        stage, zone = self._play.stage, spot.key[1]
        if spot.key[0] != Thing.ZONE or zone not in marked_zones(stage):
            return ""
        sites = stage.game.board.zones[zone].sites
        return next((t.rule for t in stage.view.tokens if t.zone == zone or t.site in sites), "")

    def _around_the_action(self, canvas: Canvas, spot: Hotspot) -> Rect:
        """The zone pointed at and whoever would act on it, so that neither is hidden."""
        play = self._play
        zones = [thing[1] for thing in play.things_at(spot.key) if thing[0] == Thing.ZONE]
        actors = [(Thing.FIGURE, option.figure) for option in self._aids.options_at(spot.key)]
        rects = [self._board.camera.rect_of(play.game.board.zones[zone].cells) for zone in zones]
        return spot.rect.unionall([*rects, *(s.rect for s in canvas.hotspots if s.key in actors)])

    def _anchor(self, spot: Hotspot) -> Rect:
        """A note on a panel opens over the board, so that it hides none of the panel."""
        layout, rect, spread = self._layout, spot.rect, self._board.figures.spread
        if spread.feet:
            return spread.tray
        for panel in (layout.column, layout.rail):
            if panel.contains(rect) and spot.key[0] not in (Thing.ZONE, Thing.FIGURE, Thing.SITE):
                return Rect(panel.left, rect.top, panel.width, rect.height)
        return rect

    def _note_on(self, spot: Hotspot, dwelt: float) -> Note | None:
        is_bare = spot.key[0] == Thing.ZONE and spot.key[1] not in marked_zones(self._play.stage)
        if is_bare or (spot.key[0] not in _PROMPT_NOTES and dwelt < DWELL_SECONDS):
            return None
        if spot.key[0] in (Thing.FIGURE, Thing.SHEET) and self._play.is_lit(
            (Thing.FIGURE, spot.key[1])
        ):
            return None
        if spot.key[0] == Thing.AID and not self._aids.is_on(spot.key[1]):
            name, words = AID_NOTES[spot.key[1]]
            return Note(name, [("", words)])
        return note_at(self._play, self._prompt, spot.key)
