"""What is out of view: a small map of the whole board, and markers for Heroes past its edges."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect, Surface, Vector2

from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.play.play import Play

Visit = Callable[[Vector2], object]
_MARKER = 46


def draw_small_map(
    canvas: Canvas, rect: Rect, picture: Surface, play: Play, camera: Camera, visit: Visit
) -> None:
    """`picture` is of the whole board, and fills the rectangle."""
    cell = rect.width / play.game.board.width
    canvas.box(rect.inflate(canvas.px(8), canvas.px(8)), theme.EDGE, 6, 1.4, theme.NIGHT)
    canvas.surface.blit(picture, rect)
    corners = camera.to_board(camera.viewport.topleft), camera.to_board(camera.viewport.bottomright)
    seen = Rect(rect.topleft + corners[0] * cell, (corners[1] - corners[0]) * cell).clip(rect)
    for left, top, width, height in (
        (seen.left, seen.top, seen.width, 1),
        (seen.left, seen.bottom - 1, seen.width, 1),
        (seen.left, seen.top, 1, seen.height),
        (seen.right - 1, seen.top, 1, seen.height),
    ):
        canvas.surface.fill(theme.IVORY, (left, top, width, height))
    figures, dot = play.stage.view.figures, canvas.px(9)
    # Their shapes tell them apart, as well as their colours.
    marks = {
        True: shapes.rounded((dot + 4, dot + 4), dot, theme.NIGHT, 1, theme.GOLD),
        False: shapes.rounded((dot + 1, dot + 1), 0, theme.NIGHT, 1, theme.ROT),
    }
    standing = [
        (figures[figure].side == HEROES, miniature.place)
        for figure, miniature in play.stage.troupe.miniatures.items()
        if figure in figures
    ]
    for is_hero, place in sorted(standing, key=lambda entry: entry[0]):
        canvas.put(marks[is_hero], (rect.left + place.x * cell, rect.top + (place.y - 0.2) * cell))

    def go_there() -> None:
        visit((Vector2(play.app.controls.mouse) - rect.topleft) / cell)

    canvas.spot((Thing.MAP,), rect, Reach.MOUSE_ONLY, go_there)


def draw_edge_markers(
    canvas: Canvas, play: Play, camera: Camera, covered: list[Rect], visit: Visit
) -> None:
    """For each Hero or champion that is not seen, a portrait at the edge that hides it.

    None lies on a figure or on a choice.
    """
    view, side = play.stage.view, canvas.px(_MARKER)
    lane = FRect(camera.viewport).inflate(-side * 1.8, -side * 1.8)
    taken = [spot.rect for spot in canvas.hotspots if spot.reach == Reach.CHOICE or spot.shape]
    for figure in (f for f in view.figures.values() if f.on_board):
        if figure.side != HEROES and figure.kind not in play.game.derived.champions:
            continue
        miniature = play.stage.troupe.miniatures[figure.id]
        chest = camera.to_screen(miniature.place - (0, 0.3))
        if lane.inflate(side, side).collidepoint(chest) and not _hits(chest, 1, covered):
            continue
        centre = Vector2(FRect(chest, (0, 0)).clamp(lane).topleft)
        while _hits(centre, side * 1.7, covered) and centre != Vector2(camera.clear.center):
            centre.move_towards_ip(camera.clear.center, side / 4)
        way = chest - centre
        along = Vector2(0, side) if abs(way.x) > abs(way.y) else Vector2(side, 0)
        tries = (centre + along * step for step in (0, 1, -1, 2, -2))
        free = (p for p in tries if lane.inflate(2, 2).collidepoint(p))
        if point := next((p for p in free if not _hits(p, side, [*taken, *covered])), None):
            colour = theme.GOLD if figure.side == HEROES else theme.ROT
            tip = point.move_towards(chest, side * 0.85)
            shapes.draw_arrow(canvas.surface, [point, tip], side / 7, colour)
            taken.append(canvas.put(shapes.ellipse((side + 4,) * 2, colour), (point.x, point.y)))
            canvas.put(pictures.medallion(art.portrait(view, figure), side), taken[-1].center)
            go_there = partial(visit, miniature.slot)
            canvas.spot((Thing.MAP, figure.id), taken[-1], Reach.MOUSE_ONLY, go_there)


def _hits(centre: Vector2, side: float, rects: list[Rect]) -> bool:
    return Rect(0, 0, side, side).move_to(center=centre).collidelist(rects) >= 0
