"""What the aids draw on the board: sight, threats, and the cause of a refusal."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from lnoe_gui.board.board import Board
from lnoe_gui.teaching.last_night.overlays import HeroSight, ZombieReach
from lnoe_gui.teaching.last_night.why_not import Grounds
from lnoe_gui.ui.kit import shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import badge
from lnoe_gui.ui.last_night.animation.figure_motion import Troupe
from lnoe_gui.ui.last_night.board.backdrop import grid_of
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.crosshairs import crosshair
from lnoe_gui.ui.last_night.board.regions import region_of
from lnoe_gui.ui.last_night.teaching.aids import Threats
from lnoe_gui.words import counted

ALARM = (255, 64, 54)
_UNSEEN = (64, 64, 78)
_PALE = (255, 240, 196)


@remembered
def _hatching(size: tuple[int, int], colour: Colour, pitch: int) -> Surface:
    """Stripes, so that it can be told from a lit zone without its colour."""
    cloth = shapes.blank(size)
    cloth.fill(theme.with_alpha(colour, 44))
    for x in range(-size[1], size[0], pitch):
        ends = (x, size[1]), (x + size[1], 0)
        pygame.draw.line(cloth, theme.with_alpha(colour, 140), *ends, max(2, pitch // 4))
    return cloth


@remembered
def _cross(side: int) -> Surface:
    large = shapes.blank((side * 3, side * 3))
    centre = Vector2(large.size) / 2
    pygame.draw.circle(large, theme.WHITE, centre, side * 1.5)
    pygame.draw.circle(large, (200, 24, 20), centre, side * 1.3)
    for turn in (45, 135):
        arm = Vector2(side * 0.8, 0).rotate(turn)
        pygame.draw.line(large, theme.WHITE, centre - arm, centre + arm, round(side * 0.5))
    return pygame.transform.smoothscale(large, (side, side))


@remembered
def _pill(words: str, size: int, colour: Colour) -> Surface:
    """A few words on the board, readable on any ground."""
    letters = text.rendered(words, "bold", size, theme.WHITE)
    height = round(size * 1.25)
    whole = max(height, letters.width + size // 2), height
    ground = theme.mix(theme.NIGHT, colour, 0.16)
    picture = shapes.rounded(whole, height // 2, colour, max(1, size // 11), ground).copy()
    picture.blit(letters, letters.get_rect(center=picture.get_rect().center))
    return picture


class BoardMarks:
    def __init__(self, canvas: Canvas, board: Board, camera: Camera) -> None:
        self._canvas = canvas
        self._board = board
        self._camera = camera
        self._cell = camera.goal_cell

    def _rect(self, zone: int) -> Rect:
        return self._camera.rect_of(self._board.zones[zone].cells)

    def _centre(self, zone: int) -> Vector2:
        return self._camera.to_screen(self._board.zones[zone].centre)

    def _hatch(self, zone: int, colour: Colour) -> None:
        rect = self._rect(zone)
        if rect.colliderect(self._camera.viewport):
            # In mid-zoom it is cut from a larger piece, so that no frame draws a new one.
            side = -(-max(rect.size) // 64) * 64
            cloth = _hatching((side, side), colour, max(8, self._cell // 4))
            self._canvas.surface.blit(cloth, rect, ((0, 0), rect.size))

    def sight(self, sight: HeroSight) -> None:
        canvas, mark = self._canvas, crosshair(max(14, self._cell // 3))
        seen = region_of(self._board, sight.seen)
        seen.shade_the_rest(canvas.surface, grid_of(self._camera), _UNSEEN)
        for rect in map(self._rect, sight.in_range):
            canvas.put(mark, (rect.left + mark.width * 0.8, rect.top + mark.width * 0.8))

    def converge(self, threats: Threats, troupe: Troupe) -> None:
        """An arrow to the destination from each zone that they would come from."""
        goal = self._centre(threats.zone)
        for zone in {troupe.miniatures[zombie].zone for zombie in threats.zombies}:
            ends = [self._centre(zone), goal.move_towards(self._centre(zone), self._cell * 0.22)]
            shapes.draw_arrow(self._canvas.surface, ends, max(3, self._cell / 17), ALARM)

    def threats(self, threats: Threats, troupe: Troupe) -> None:
        canvas, zombies = self._canvas, map(troupe.miniatures.__getitem__, threats.zombies)
        sign = _pill("!", max(theme.SMALLEST_PX, min(self._cell // 4, canvas.px(26))), ALARM)
        # One to a zone, by its hindmost figure.
        hindmost = {m.zone: m for m in sorted(zombies, key=lambda m: (-m.slot.y, -m.slot.x))}
        for miniature in hindmost.values():
            head = self._camera.to_screen(miniature.place + Vector2(-0.3, -0.8) * miniature.size)
            canvas.surface.blit(sign, sign.get_rect(center=head))

    def name_zone(self, zone: int, threats: Threats | None, *, below: bool) -> None:
        """The log names zones by column and row, so the one that is pointed at gives its name."""
        name, size = self._board.zones[zone].name, self._canvas.type_px(16)
        count = len(threats.zombies) if threats and threats.zone == zone else 0
        words = f"{counted(count, 'zombie')} can reach {name}" if count else f"Zone {name}"
        tag, rect = _pill(words, size, ALARM if count else theme.EDGE), self._rect(zone)
        place = tag.get_rect(midbottom=(rect.centerx, rect.top + size // 3))
        if below:
            place.top = rect.bottom - size // 3
        self._canvas.surface.blit(tag, place.clamp(self._camera.clear.union(rect)))

    def reach(self, reaches: list[ZombieReach]) -> None:
        must = {zone for reach in reaches if reach.is_compelled for zone in reach.zones}
        for zone in {zone for reach in reaches for zone in reach.zones}:
            self._hatch(zone, ALARM if zone in must else theme.ROT)

    def pulls(self, pulls: set[tuple[int, int]]) -> None:
        for start, end in pulls:
            one, other = self._centre(start), self._centre(end)
            ends = [
                one.move_towards(other, self._cell * 0.15),
                other.move_towards(one, self._cell * 0.2),
            ]
            shapes.draw_arrow(self._canvas.surface, ends, self._cell / 10, ALARM)

    def refusal(self, grounds: Grounds, troupe: Troupe) -> None:
        canvas, to_screen = self._canvas, self._camera.to_screen
        for zone in grounds.zones:
            self._hatch(zone, ALARM)
            canvas.box(self._rect(zone), ALARM, 6, 4)
        for figure in grounds.refusal.figures:
            if miniature := troupe.miniatures.get(figure):
                size = self._cell * miniature.size
                ring = shapes.ellipse((round(size), round(size * 1.4)), ALARM, canvas.px(5))
                middle = to_screen(miniature.place - (0, 0.35 * miniature.size))
                canvas.put(ring, (middle.x, middle.y))
        for edge in grounds.edges:
            self._line(to_screen(edge[0]), to_screen(edge[1]), ALARM, 0.15)
        if grounds.line:
            start, end = map(to_screen, grounds.line)
            cut = to_screen(grounds.cut) if grounds.cut else end
            # The line runs between cell centres, and the cut is on the edge of a cell beside it.
            stop = start + (cut - start).project(end - start)
            self._line(stop, end, ALARM, 0.04)
            self._line(start, stop, _PALE, 0.06)
            canvas.put(_cross(max(16, self._cell // 3)), (stop.x, stop.y))
        self._route(grounds)
        self.pulls(set(grounds.refusal.pulls))

    def _line(self, start: Vector2, end: Vector2, colour: Colour, cells: float) -> None:
        width = max(2, round(self._cell * cells))
        pygame.draw.aaline(self._canvas.surface, theme.NIGHT, start, end, width + 3)
        pygame.draw.aaline(self._canvas.surface, colour, start, end, width)

    def _route(self, grounds: Grounds) -> None:
        """The zones are counted off, in red once they are too many."""
        stops = [self._centre(zone) for zone in grounds.route]
        colours = [
            _PALE if step < grounds.refusal.allowed else theme.ROSE for step in range(len(stops))
        ]
        for (start, end), colour in zip(pairwise(stops), colours[1:], strict=True):
            self._line(start, end, colour, 0.05)
        for number, (stop, colour) in enumerate(zip(stops, colours, strict=True), 1):
            badge(self._canvas, (stop.x, stop.y), str(number), colour)
