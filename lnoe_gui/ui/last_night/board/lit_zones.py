"""The zones that can be chosen, as one lit region, and every zone's hotspot."""

from typing import NamedTuple

from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.last_night.board.backdrop import grid_of
from lnoe_gui.ui.last_night.board.board_tokens import marked_zones
from lnoe_gui.ui.last_night.board.camera import Camera, box_of
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.last_night.board.regions import Region, region_of
from lnoe_gui.ui.last_night.play.picker import Picker
from lnoe_gui.ui.last_night.play.play import Play


class Lights(NamedTuple):
    lit: Region | None
    shades_the_rest: bool
    marks: list[tuple[Region, Colour]]

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        if self.lit:
            if self.shades_the_rest:
                self.lit.shade_the_rest(canvas.surface, grid)
            self.lit.light(canvas.surface, grid, theme.SKY)
        for region, colour in self.marks:
            region.mark(canvas, grid, colour)


class LitZones:
    def __init__(self, play: Play, camera: Camera) -> None:
        self._play, self._camera, self._board = play, camera, play.game.board
        self._boxes = [box_of(zone.cells) for zone in self._board.zones]
        self._made_for: object = None
        self._region: Region | None = None
        self._marks: dict[int, Colour] = {}

    def lights(self, pointed: Option | None, *, shaded: bool) -> Lights:
        if self._play.state != self._made_for:
            self._made_for = self._play.state
            self._work_out()
        marks = {frozenset({zone}): colour for zone, colour in self._marks.items()}
        if zones := self._zones_of(pointed):
            marks[zones] = theme.GOLD if marks.get(zones) == theme.EMBER else theme.WHITE
        regions = [(region_of(self._board, zones), colour) for zones, colour in marks.items()]
        return Lights(self._region, shaded, regions)

    def _work_out(self) -> None:
        picker, figures = self._play.picker, self._play.stage.view.figures.values()
        sides = {(figure.zone, figure.side) for figure in figures if figure.on_board}
        fights = (zone for zone, side in sides if side == HEROES and (zone, ZOMBIES) in sides)
        # In a long zone a Hero seems to stand on a line, and what it touches is hard to tell.
        held = (zone for zone, side in sides if side == HEROES)
        oblongs = (zone for zone in held if self._boxes[zone][2] != self._boxes[zone][3])
        self._region, self._marks = None, dict.fromkeys(oblongs, theme.FAINT)
        self._marks |= dict.fromkeys(fights, theme.BLOOD)
        if underfoot := self._play.token_underfoot:
            self._marks[underfoot[0]] = theme.ROT
        if picker and (lit := self._lit(picker)):
            self._region = region_of(self._board, frozenset(lit | self._start(picker)))
            self._marks |= dict.fromkeys(lit & self._dangers(picker), theme.EMBER)

    def _zones_of(self, pointed: Option | None) -> frozenset[int]:
        if pointed and pointed.zone is not None and self._play.is_lit((Thing.ZONE, pointed.zone)):
            return frozenset({pointed.zone})
        if pointed and pointed.site is not None and self._play.is_lit((Thing.SITE, pointed.site)):
            return frozenset(self._board.sites[pointed.site].zones)
        return frozenset()

    def _lit(self, picker: Picker) -> set[int]:
        zones = {thing[1] for thing in picker.targets if thing[0] == Thing.ZONE}
        sites = (thing[1] for thing in picker.targets if thing[0] == Thing.SITE)
        return zones.union(*(self._board.sites[site].zones for site in sites))

    def _moves(self, picker: Picker) -> list[Option]:
        return [options[0] for options in picker.targets.values() if options[0].path]

    def _start(self, picker: Picker) -> set[int]:
        """Where the mover stands, which would otherwise be a hole in its reach."""
        figures = self._play.stage.view.figures
        return {figures[move.figure].zone for move in self._moves(picker) if move.figure in figures}

    def _dangers(self, picker: Picker) -> set[int]:
        figures, moves = self._play.stage.view.figures, self._moves(picker)
        if not moves:
            return set()
        mover = figures.get(moves[0].figure or -1)
        foes = ZOMBIES if mover and mover.side == HEROES else HEROES
        zones = {figure.zone for figure in figures.values() if figure.side == foes}
        return zones | self._play.game.table.hazards()

    def add_hotspots(self, canvas: Canvas) -> None:
        picker, viewport = self._play.picker, self._camera.viewport
        targets, with_tokens = picker.targets if picker else {}, marked_zones(self._play.stage)
        offered = (key[1] for key in targets if key[0] == Thing.ZONE)
        zones = sorted(
            {*grid_of(self._camera).cells_in(viewport).collidelistall(self._boxes), *offered}
        )
        rects = self._camera.rects_of(self._boxes[zone] for zone in zones)
        for zone, rect in zip(zones, rects, strict=True):
            key, seen = (Thing.ZONE, zone), rect.clip(viewport)
            # A choice that is out of view stays reachable, and the camera follows the focus.
            if key in targets:
                canvas.hotspots.append(Hotspot(key, seen))
            elif seen:
                reach = Reach.LOOK if zone in with_tokens else Reach.MOUSE_ONLY
                canvas.hotspots.append(Hotspot(key, seen, reach))
