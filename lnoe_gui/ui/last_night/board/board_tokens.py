"""The tokens that lie in zones and on buildings, and those that a zombie carries."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from lnoe_gui.board.board import Board, Site
from lnoe_gui.board.doorways import walls_between
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import ZOMBIES, World
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.board.camera import Camera, box_of
from lnoe_gui.ui.last_night.board.plate_places import (
    ROOMY_CELL_PX,
    anchors,
    overlap,
    plate_size,
    wall_rects,
)

CELLS_WIDE = {"truck": 1.7, "plane": 1.9, "fire": 0.95, "camp": 1.3, "ruin": 0.95}
"""These fill their zone. Any other token is small, and keeps to a corner."""
_SIGNED = ("camp",)
"""These are named on a sign that no figure hides, so they need no chip."""
_SMALL = 0.6
_CHIP = 0.46
_MOST_COVERED = 0.25
"""The share of a small token that figures may hide."""
_CORNERS = (Vector2(-0.24, 0.22), Vector2(0.24, -0.22), Vector2(0.24, 0.22), Vector2(-0.24, -0.22))


class SiteMarker(NamedTuple):
    picture: str
    site: int
    zone: int
    place: Vector2


@lru_cache(maxsize=64)
def marker_places(board: Board, site: Site) -> tuple[int, list[Vector2]]:
    """One of its zones, and the places there in the order in which they are used."""
    zone = board.zones[site.zones[len(site.zones) // 2]]
    corners = (*_CORNERS[1:], _CORNERS[0])
    places = [corner + max(zone.cells, key=corner.dot) + (0.5, 0.5) for corner in corners]
    if site.kind == "building":
        return zone.id, places
    # Against a wall, it would seem to be that building's. Nor should it hide its place's name.
    anchor, size = anchors(board).get(site.id), plate_size(site.name, theme.SMALLEST_PX)
    name = [anchor.rect(size / ROOMY_CELL_PX)] if anchor else []

    def clutter(place: Vector2) -> tuple[bool, bool, float]:
        room = FRect(0, 0, 0.9, 0.9).move_to(center=place)
        is_by_a_wall = room.collidelist(wall_rects(board)) >= 0
        return is_by_a_wall, place not in places, round(overlap(room, name), 2)

    middles = [Vector2(cell) + Vector2(0.5, 0.5) for cell in zone.cells]
    return zone.id, sorted(places + middles, key=clutter)


def site_markers(stage: Stage) -> list[SiteMarker]:
    """What lies on a whole building or forest zone, each in a corner of one of its zones."""
    board, view = stage.game.board, stage.view
    pieces = [(token.site, token.rule) for token in view.tokens]
    pieces += [(effect.site, effect.card) for effect in view.effects]
    markers, taken = [], Counter[int]()
    for site, rule in pieces:
        if site is not None and (picture := art.marker(rule)):
            zone, places = marker_places(board, board.sites[site])
            markers.append(SiteMarker(picture, site, zone, places[taken[site] % len(places)]))
            taken[site] += 1
    return markers


class Piece(NamedTuple):
    """A token as it lies on the board. Lengths are in cells."""

    picture: str
    place: Vector2
    width: float = _SMALL
    zone: int | None = None
    """None for one in a doorway, which must stay there."""
    is_hazard: bool = False
    least_px: int = 1
    sign: str = ""


def _pieces(stage: Stage) -> Iterator[Piece]:
    board, cornered = stage.game.board, Counter[int]()
    for marker in site_markers(stage):
        yield Piece(marker.picture, marker.place, zone=marker.zone, least_px=38)
    for token in stage.view.tokens:
        rule, picture = all_rules()[token.rule], art.marker(token.rule)
        # A door that has been cut is drawn in its wall, as any other is.
        if picture is None or token.zone is None or token.beyond is not None:
            continue
        if stage.escape and token.rule == stage.escape.vehicle:
            continue
        place, width = Vector2(board.zones[token.zone].centre), CELLS_WIDE.get(rule.marker, _SMALL)
        if width == _SMALL:
            place += _CORNERS[cornered[token.zone] % len(_CORNERS)]
            cornered[token.zone] += 1
        sign = rule.marker if rule.marker in _SIGNED else ""
        yield Piece(picture, place, width, token.zone, "Hazard" in rule.keywords, sign=sign)
    for effect in stage.view.effects:
        picture = art.marker(effect.card)
        if picture and effect.zone is not None and effect.beyond is not None:
            yield Piece(picture, _doorway(board, effect.zone, effect.beyond))


def _sign_place(stage: Stage, piece: Piece) -> Vector2:
    """On the lower edge of its zone, below the feet of whoever stands there."""
    assert piece.zone is not None
    height = box_of(stage.game.board.zones[piece.zone].cells)[3]
    return piece.place + Vector2(0, 0.3 + 0.28 * height)


def _is_covered(piece: Piece, bodies: list[FRect]) -> bool:
    # A token's picture leaves a border empty.
    face = FRect(0, 0, piece.width * 0.7, piece.width * 0.7).move_to(center=piece.place)
    share = _MOST_COVERED if piece.width == _SMALL else 2 * _MOST_COVERED
    return overlap(face, bodies) > share * face.width * face.height


@remembered
def _chip(picture: str, side: int) -> Surface:
    chip = shapes.ellipse((side, side), theme.NIGHT).copy()
    chip.blit(shapes.ellipse((side - 2, side - 2), theme.IVORY, max(2, side // 16)), (1, 1))
    whole = pictures.original(picture)
    face = whole.subsurface(whole.get_bounding_rect(128))
    face = pygame.transform.smoothscale_by(face, side * 0.76 / max(face.size))
    chip.blit(face, face.get_rect(center=chip.get_rect().center))
    return chip


@remembered
def _sign(name: str, size: int) -> Surface:
    words = text.rendered(name.upper(), "heading", size, theme.INK)
    whole = words.width + size, round(size * 1.4)
    sign = shapes.rounded(whole, size // 3, theme.NIGHT, max(1, size // 10), theme.GOLD).copy()
    sign.blit(words, words.get_rect(center=sign.get_rect().center))
    return sign


class BoardTokens:
    """A token that figures would hide is shown over them instead, as a chip at its zone's edge."""

    def __init__(self, stage: Stage, camera: Camera) -> None:
        self._stage = stage
        self._camera = camera
        self._large: list[Piece] = []
        self._small: list[Piece] = []
        self.chips: list[Piece] = []
        self._signed: list[Piece] = []
        self._arranged_for = -1

    def _arrange(self) -> None:
        stage = self._stage
        self._arranged_for = stage.version
        pieces, chipped = list(_pieces(stage)), Counter[int]()
        bodies = [m.body for m in stage.troupe.miniatures.values() if not m.is_leaving]
        # A fire is drawn with the small ones, over a name plate that has nowhere else to go.
        filling = [piece for piece in pieces if piece.width != _SMALL]
        self._large = [piece for piece in filling if not piece.is_hazard]
        self._small, self.chips = [piece for piece in filling if piece.is_hazard], []
        self._signed = [piece for piece in pieces if piece.sign]
        for piece in pieces:
            if piece.sign or not _is_covered(piece, bodies):
                self._small += [piece] if piece.width == _SMALL else []
            elif piece.zone is None:
                self.chips.append(piece)
            else:
                left, top, width, height = box_of(stage.game.board.zones[piece.zone].cells)
                inset = 0.14 if width == 1 else 0.3
                place = Vector2(left + inset, top + height - inset - _CHIP * chipped[piece.zone])
                self.chips.append(piece._replace(place=place))
                chipped[piece.zone] += 1

    def draw(self, canvas: Canvas, cell: int, *, small: bool) -> None:
        """Under the miniatures. Small ones are drawn apart, since a name plate could hide one."""
        if self._arranged_for != self._stage.version:
            self._arrange()
        for piece in self._small if small else self._large:
            centre = self._camera.to_screen(piece.place)
            if piece.is_hazard:
                canvas.put(shapes.flash(2 * cell, theme.EMBER), (centre.x, centre.y))
            side = max(canvas.px(piece.least_px), round(cell * piece.width))
            canvas.put(pictures.scaled(piece.picture, (side, side)), (centre.x, centre.y))

    def draw_over_figures(self, canvas: Canvas, cell: int) -> None:
        """Chips, signs, tokens that zombies carry, and Grave Weapons that no miniature shows."""
        view, miniatures = self._stage.view, self._stage.troupe.miniatures

        def put(picture: Surface, place: Vector2) -> None:
            centre = self._camera.to_screen(place)
            canvas.put(picture, (centre.x, centre.y))

        for piece in self.chips:
            put(_chip(piece.picture, max(canvas.px(33), round(cell * _CHIP))), piece.place)
        for piece in self._signed:
            put(_sign(piece.sign, canvas.type_px(18)), _sign_place(self._stage, piece))
        for token in view.tokens:
            holder = view.figures.get(token.holder or -1)
            if holder and holder.side == ZOMBIES and (picture := art.marker(token.rule)):
                carried = pictures.scaled(picture, (round(cell * _SMALL),) * 2)
                put(carried, miniatures[holder.id].place + Vector2(0.45, -1.1))
        side = max(canvas.px(30), round(cell * 0.5))
        for figure in filter(art.wears_a_badge, view.figures.values()):
            weapon = pictures.scaled(f"tokens/{figure.weapon}", (side, side))
            put(weapon, miniatures[figure.id].place + Vector2(-0.34, -0.3))


@lru_cache(maxsize=16)
def _doorway(board: Board, one: int, other: int) -> Vector2:
    """The middle of the wall between two zones, or else the corner at which they meet."""
    ends = walls_between(board).get((one, other))
    start, end = ends or (board.zones[one].centre, board.zones[other].centre)
    return Vector2(start).lerp(end, 0.5)


def opened_pits(view: World) -> list[int]:
    """The zones of those that are not painted on the board."""
    rules = all_rules()
    pits = [effect.zone for effect in view.effects if rules[effect.card].marker == "pit"]
    pits += [token.zone for token in view.tokens if rules[token.rule].marker == "pit"]
    return [zone for zone in pits if zone is not None]


def marked_zones(stage: Stage) -> set[int | None]:
    """The zones in which a token shows, and which therefore have something to say."""
    return {token.zone for token in stage.view.tokens} | {m.zone for m in site_markers(stage)}
