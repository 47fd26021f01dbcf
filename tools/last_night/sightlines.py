"""Finds what a table hides that a player needs, by painting the board one colour and looking."""

from collections.abc import Iterable, Iterator
from unittest.mock import patch

import pygame
from pygame import Rect

from lnoe_gui.keys import Key, Part
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.table_painter import TablePainter
from tools.last_night.puppet import LastNightPuppet

_BARE = (255, 0, 255)
_GLOW_PX = 4
"""The edge of a zone may be tinged by the shadow of what lies next to it."""


def needed(person: LastNightPuppet) -> list[Key]:
    """All that can be chosen now, and whoever is acting."""
    picker, view = person.play.picker, person.play.stage.view
    assert picker is not None
    things = [*picker.targets, *([] if picker.selected else picker.sources)]
    things += [(Thing.FIGURE, option.figure) for option in picker.begun if option.figure]
    things += [(Thing.FIGURE, figure) for figure in (picker.decision.figure, view.active)]
    things += [(Thing.FIGURE, f) for f in (view.bout.hero, view.bout.zombie)] if view.bout else []
    if picker.decision.spread:
        # Cards are spread over the board, and the Heroes are chosen by their rows.
        return [thing for thing in things if thing[0] == Thing.PICK]
    standing = [figure.id for figure in view.figures.values() if figure.on_board]
    return [thing for thing in things if thing[0] != Thing.FIGURE or thing[1] in standing]


def hidden(person: LastNightPuppet, things: Iterable[Key]) -> list[Key]:
    """Those that are covered or out of view, or off the board and out of the mouse's reach."""
    painter, app = person.table.painter, person.app

    def paint_out(_: TablePainter, canvas: Canvas, *__: object, **___: object) -> None:
        painter.board.draw(canvas, gentle=True)
        canvas.surface.fill(_BARE)

    with patch.object(TablePainter, "_draw_board", paint_out):
        app.controls.mouse = (-1, -1)
        app.draw()
        if painter.is_moving:
            app.draw()
    surface = app.canvas.surface

    def is_bare(rect: Rect) -> bool:
        rect = rect.inflate(-2 * _GLOW_PX, -2 * _GLOW_PX)
        if not surface.get_rect().contains(rect):
            return False
        bare = pygame.mask.from_threshold(surface.subsurface(rect), _BARE, (90, 90, 90, 255))
        return bare.count() == rect.width * rect.height

    def is_seen(thing: Key) -> bool:
        if places := list(_places_of(person, thing)):
            return all(map(is_bare, places))
        options = person.play.picker.sources.get(thing, ()) if person.play.picker else ()
        ways = [thing, (Thing.SELECT, thing), *((Part.OPTION, option.id) for option in options)]
        return any(map(person.place_of, ways))

    return [thing for thing in dict.fromkeys(things) if not is_seen(thing)]


def _places_of(person: LastNightPuppet, thing: Key) -> Iterator[Rect]:
    camera, board = person.table.painter.board.camera, person.play.game.board
    match thing:
        case (Thing.FIGURE, figure):
            body = person.play.stage.troupe.miniatures[figure].body
            corner = camera.to_screen(body.topleft)
            yield Rect(corner, camera.to_screen(body.bottomright) - corner)
        case (Thing.ZONE, zone):
            yield camera.rect_of(board.zones[zone].cells)
        case (Thing.SITE, site):
            yield from (camera.rect_of(board.zones[z].cells) for z in board.sites[site].zones)
