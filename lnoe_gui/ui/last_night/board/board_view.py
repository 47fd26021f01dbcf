"""The board in the window: what is lit, the markers, the miniatures and the paths."""

from collections import Counter

from pygame import Rect, Vector2

from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import badge
from lnoe_gui.ui.last_night.animation.figure_motion import Pose, footing
from lnoe_gui.ui.last_night.board.backdrop import Backdrop, grid_of
from lnoe_gui.ui.last_night.board.board_tokens import BoardTokens, opened_pits
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.crosshairs import draw_crosshairs
from lnoe_gui.ui.last_night.board.crowds import draw_counts
from lnoe_gui.ui.last_night.board.figures import Figures
from lnoe_gui.ui.last_night.board.floor import Floor, Tints, taken_over
from lnoe_gui.ui.last_night.board.grid import stepped
from lnoe_gui.ui.last_night.board.lit_zones import LitZones
from lnoe_gui.ui.last_night.board.miniatures import draw_miniature
from lnoe_gui.ui.last_night.board.name_plates import NamePlates
from lnoe_gui.ui.last_night.board.plan_arrows import course
from lnoe_gui.ui.last_night.board.sills import Sills
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.teaching.aids import Aids
from lnoe_gui.ui.last_night.teaching.board_marks import BoardMarks
from lnoe_gui.ui.teaching.coach_panel import HINT_COLOUR

_PATH = (255, 240, 196)


class BoardView:
    def __init__(self, play: Play, aids: Aids) -> None:
        self._play = play
        self._aids = aids
        self._board = play.game.board
        self.camera = Camera(self._board)
        self.backdrop = Backdrop(self._board)
        self._floor = Floor(self._board, self.camera)
        self.tokens = BoardTokens(play.stage, self.camera)
        self._plates = NamePlates(play, self.camera)
        self._sills = Sills(play.stage, self.camera)
        self._zones = LitZones(play, self.camera)
        self.figures = Figures(play, self.camera)
        self._view = grid_of(self.camera)

    @property
    def _cell(self) -> int:
        return stepped(self.camera.cell, self.camera.goal_cell)

    @property
    def is_changing(self) -> bool:
        """Whether the next frame will differ, though nothing happens in the game."""
        is_spreading = self.figures.spread.share < 1
        return self.camera.is_moving or self.backdrop.is_changing or is_spreading

    def pointed_option(self, canvas: Canvas) -> Option | None:
        """The option that a click would take now, if there is just one."""
        picker = self._play.picker
        if picker is None or canvas.pointed is None:
            return None
        things = self._play.things_at(canvas.pointed)
        found = next((picker.targets[thing] for thing in things if thing in picker.targets), [])
        return found[0] if len(found) == 1 else None

    def draw(self, canvas: Canvas, *, gentle: bool) -> None:
        pointed = self.pointed_option(canvas)
        play, marks = self._play, BoardMarks(canvas, self._board, self.camera)
        reaches = self._aids.reach(canvas.pointed) or []
        threats = self._aids.threats(canvas.pointed)
        is_still, self._view = self._view == grid_of(self.camera), grid_of(self.camera)
        tints = Tints(
            opened_pits(play.stage.view),
            taken_over(play.stage.view),
            self._aids.sight(canvas.pointed),
            self._zones.lights(pointed, shaded="sight" not in self._aids.shown),
            reaches,
        )
        self._floor.draw(canvas, self.backdrop, tints, is_still=is_still)
        # Nobody points at a board that is sliding by, unless there is something to choose.
        is_pointable = play.picker is not None or is_still or not play.stage.is_busy
        if is_pointable:
            self._zones.add_hotspots(canvas)
        self.tokens.draw(canvas, self._cell, small=False)
        self._plates.draw(canvas)
        self.tokens.draw(canvas, self._cell, small=True)
        if threats and threats.is_supposed:
            marks.converge(threats, play.stage.troupe)
        aims = [(self._aids.hint.option, HINT_COLOUR), (pointed, None)]
        for option, colour in aims:
            if option and option.path:
                self._draw_path(canvas, option, colour)
        self.figures.draw(canvas, pointed, threats.zombies if threats else (), gentle=gentle)
        if is_pointable:
            self.figures.add_hotspots(canvas, pointed)
        if lit := self.backdrop.lit:
            self._sills.draw(canvas, lit.lines, self._cell)
        self._draw_plan(canvas)
        self._draw_placing(canvas)
        self.tokens.draw_over_figures(canvas, self._cell)
        self._plates.draw_raised(canvas)
        if threats:
            marks.threats(threats, play.stage.troupe)
        marks.pulls({(r.start, zone) for r in reaches if r.is_compelled for zone in r.zones})
        if grounds := play.grounds or self._aids.hidden_target(canvas.pointed):
            marks.refusal(grounds, play.stage.troupe)
        for option, colour in aims:
            if option and not option.path:
                self._draw_aim(canvas, option, colour)
        spread = self.figures.spread
        draw_counts(canvas, play, self.camera, spread.zone)
        zone = self._pointed_zone(canvas, pointed)
        if zone is not None and zone != spread.zone:
            marks.name_zone(zone, threats, below=self._arrives_from_above(pointed))
        self.figures.draw_spread(canvas, pointed, gentle=gentle)
        draw_crosshairs(canvas, play, self.camera, spread)

    def _pointed_zone(self, canvas: Canvas, pointed: Option | None) -> int | None:
        if pointed and pointed.path:
            return pointed.path[-1]
        key = canvas.pointed
        return key[1] if key and key[0] == Thing.ZONE else None

    def _arrives_from_above(self, move: Option | None) -> bool:
        mover = self._play.stage.view.figures.get(move.figure or -1) if move else None
        if move is None or mover is None or not move.path:
            return False
        before, end = (self._board.zones[zone] for zone in (mover.zone, *move.path)[-2:])
        return before.centre[1] < end.centre[1]

    def frame_of(self, spot: Hotspot) -> Rect:
        """What a ring must go round."""
        miniatures = self._play.stage.troupe.miniatures
        miniature = miniatures.get(spot.key[1]) if spot.key[0] == Thing.FIGURE else None
        if miniature is None or not spot.rect.colliderect(self.camera.viewport):
            return spot.rect
        return self.figures.frame_of(spot.key[1], miniature).clip(self.camera.viewport)

    def _draw_plan(self, canvas: Canvas) -> None:
        play, zones = self._play, self._board.zones
        for move in play.plan:
            miniature = play.stage.troupe.miniatures.get(move.figure or -1)
            if miniature and move.path:
                points = course(miniature.slot, (zones[zone] for zone in move.path))
                line = list(map(self.camera.to_screen, points))
                shapes.draw_arrow(canvas.surface, line, max(3, self._cell / 12), theme.ROT)

    def _draw_placing(self, canvas: Canvas) -> None:
        play, zones = self._play, self._board.zones
        for zone, count in Counter(play.placing).items():
            colour = play.stage.view.seats[play.game.pending().seat].colour or "green"
            foot = self.camera.to_screen(footing(zones[zone]))
            ghost = Pose(Vector2(), opacity=0.75)
            draw_miniature(canvas, f"miniatures/zombie-{colour}-1-right", foot, self._cell, ghost)
            badge(canvas, (foot.x + self._cell * 0.3, foot.y), f"+{count}", theme.ROT)

    def _draw_path(self, canvas: Canvas, option: Option, colour: Colour | None) -> None:
        """Of the move that a click would make. It lies on the ground, under the figures."""
        miniatures, to_screen = self._play.stage.troupe.miniatures, self.camera.to_screen
        if actor := miniatures.get(option.figure or -1):
            stops = [to_screen(self._board.zones[zone].centre) for zone in option.path]
            points = [to_screen(actor.slot), *stops]
            if any(other.zone == option.path[-1] for other in miniatures.values()):
                # Whoever is waiting there must not hide the arrow's head.
                points[-1] = points[-1].move_towards(points[-2], self._cell * 0.4)
            shapes.draw_arrow(canvas.surface, points, max(4, self._cell / 13), colour or _PATH)
            for number, stop in enumerate(stops[:-1], 1):
                badge(canvas, (stop.x, stop.y), str(number), colour or theme.GOLD)

    def _draw_aim(self, canvas: Canvas, option: Option, colour: Colour | None) -> None:
        """The line of the shot, or of the gift, that a click would make."""
        miniatures, to_screen = self._play.stage.troupe.miniatures, self.camera.to_screen
        actor, target = miniatures.get(option.figure or -1), miniatures.get(option.target or -1)
        if actor and target and actor is not target:
            start, end = (to_screen(each.slot - (0, 0.45)) for each in (actor, target))
            line = [
                start.move_towards(end, self._cell * 0.2),
                end.move_towards(start, self._cell * 0.15),
            ]
            colour = colour or (theme.GOLD if option.kind == Do.GIVE else theme.EMBER)
            shapes.draw_arrow(canvas.surface, line, self._cell / 16, colour)
