"""The name on each building's wall, and a place's numbers and Pick Up when they matter."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from lnoe_gui.board.board import Site
from lnoe_gui.last_night.model.derived import place_rules, ruined_sites
from lnoe_gui.last_night.model.events import Rolled
from lnoe_gui.last_night.model.state import ACTED, HEROES
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.board.backdrop import grid_of
from lnoe_gui.ui.last_night.board.board_tokens import opened_pits, site_markers
from lnoe_gui.ui.last_night.board.camera import Camera, box_of
from lnoe_gui.ui.last_night.board.grid import Box
from lnoe_gui.ui.last_night.board.painter.linework import WALL
from lnoe_gui.ui.last_night.board.plate_places import (
    ROOMY_CELL_PX,
    Anchor,
    anchors,
    door_rects,
    in_the_open,
    names_that_fit,
    overlap,
    pit_rect,
    plate_size,
    wall_rects,
)
from lnoe_gui.ui.last_night.play.play import Play

_CLOSE_CELL_PX = 100
"""From it names are written larger."""
_NEAR = 2
"""Zones from the acting Hero."""
_OVERHANG = 2
"""Cells. The sign of a place that is further out of view is not looked at."""
_GROUND = (20, 18, 22)


def numbers_of(site: Site) -> str:
    numbers = sorted(site.numbers)
    if len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]}–{numbers[-1]}"
    return ", ".join(map(str, numbers))


@remembered
def _plate(name: str, size: int, edge: theme.Colour | None) -> Surface:
    """One with an edge like its wall lets that run on unbroken. One without is quiet."""
    width, height = map(round, plate_size(name, size))
    if edge:
        plate = shapes.rounded((width, height), size // 4, edge, max(1, size // 9), _GROUND).copy()
    else:
        plate = shapes.rounded((width, height), size // 4, (*_GROUND, 215)).copy()
    words = text.rendered(name.upper(), "heading", size, theme.IVORY if edge else theme.GREY)
    plate.blit(words, words.get_rect(center=plate.get_rect().center))
    return plate


@remembered
def _numbers(numbers: str, size: int) -> Surface:
    digits, height = text.rendered(numbers, "bold", size, theme.GOLD), round(size * 1.3)
    tag = shapes.rounded((height + digits.width + size // 3, height), size // 4, _GROUND).copy()
    tag.blit(pictures.scaled(art.die(HEROES, 5), (height - 2, height - 2)), (1, 1))
    tag.blit(digits, digits.get_rect(midleft=(height, height // 2)))
    return tag


@remembered
def _pick_up_icon(picture: str, side: int, *, ready: bool) -> Surface:
    """Bright and ticked when the card is there to take, else grey."""
    inner = side - 2 * max(1, side // 12)
    icon = shapes.ellipse((side, side), theme.ROT if ready else theme.FAINT).copy()
    face = pictures.medallion(picture, inner)
    icon.blit(face, face.get_rect(center=icon.get_rect().center))
    if ready:
        tick = ((0.1, 0.5), (0.25, 0.36), (0.42, 0.56), (0.78, 0.12), (0.94, 0.27), (0.42, 0.88))
        mark = shapes.ellipse((side // 2, side // 2), theme.ROT).copy()
        mark.blit(shapes.polygon(mark.size, tick, theme.NIGHT))
        icon.blit(mark, (side - mark.width, side - mark.height))
    else:
        icon.blit(shapes.ellipse((side, side), (20, 22, 30, 120)))
    return icon


@remembered
def _side_by_side(parts: tuple[Surface, ...]) -> Surface:
    whole = shapes.blank((sum(p.width for p in parts), max(p.height for p in parts)))
    left = 0
    for part in parts:
        whole.blit(part, part.get_rect(midleft=(left, whole.height // 2)))
        left += part.width
    return whole


def _bounds(site: Site) -> Box:
    columns, rows = zip(*site.cells, strict=True)
    return box_of(((min(columns), min(rows)), (max(columns), max(rows))))


class _Sign(NamedTuple):
    site: int
    anchor: Anchor
    size: Vector2
    plate: Callable[[], Surface] | None
    """Lettered only once it is in view."""
    tag: tuple[Surface, Vector2] | None
    """With the pixels from the plate's centre to its own."""
    reach: Reach | None


class NamePlates:
    def __init__(self, play: Play, camera: Camera) -> None:
        self._play, self._camera, self._board = play, camera, play.game.board
        self._anchors = anchors(self._board)
        self._bounds = {site: _bounds(self._board.sites[site]) for site in self._anchors}
        self._signs: list[_Sign] = []
        self._made_for: object = None
        self._raised: list[tuple[Surface, Rect]] = []

    def draw(self, canvas: Canvas) -> None:
        """Under the figures. Numbers that are being rolled for are kept for `draw_raised`."""
        play, camera, grid = self._play, self._camera, grid_of(self._camera)
        size = canvas.type_px(19 if camera.goal_cell >= canvas.px(_CLOSE_CELL_PX) else 14)
        pointed, is_rolling = self._pointed(canvas), self._is_rolling()
        asked = play.picker and (play.game.number, play.picker.version)
        state = size, camera.goal_cell, pointed, is_rolling, play.stage.version, asked
        # In mid-zoom the frame has enough to do, and the old signs serve.
        is_due = state != self._made_for and (camera.cell == camera.goal_cell or not self._signs)
        if is_due and canvas.take_turn(patient=play.stage.is_busy and bool(self._signs)):
            self._made_for = state
            self._signs = list(self._make(size, pointed, is_rolling=is_rolling))
        tags, near = [], grid.cells_in(camera.viewport).inflate(2 * _OVERHANG, 2 * _OVERHANG)
        for site, anchor, extent, plate, tag, reach in self._signs:
            if not (play.picker or near.colliderect(self._bounds[site])):
                continue
            centre = anchor.rect(extent / camera.cell).center
            rect = Rect((0, 0), extent).move_to(center=grid.at(centre))
            seen = rect.clip(camera.viewport)
            if not (seen or tag or play.picker):
                continue
            if plate is None:
                # A name that is left off answers only within its own place.
                seen = seen.clip(grid.rect(self._bounds[site]))
            elif seen:
                canvas.surface.blit(plate(), rect)
            if reach and (seen or play.picker):
                canvas.spot((Thing.SITE, site), seen, reach)
            if tag:
                tags.append((tag[0], tag[0].get_rect(center=rect.center + tag[1])))
        self._raised = tags if is_rolling else []
        if not is_rolling:
            canvas.surface.fblits(tags)

    def _make(self, size: int, pointed: tuple[int, ...], *, is_rolling: bool) -> Iterator[_Sign]:
        play, picker, cell = self._play, self._play.picker, self._camera.goal_cell
        fitting, ruined = names_that_fit(self._board, cell, size), ruined_sites(play.stage.view)
        here, near = self._near(0), self._near(_NEAR)
        # While zones are being chosen, a plate must not take the click from the one under it.
        yields = picker is not None and any(thing[0] == Thing.ZONE for thing in picker.targets)
        marked = {marker.site for marker in site_markers(play.stage)}
        pits = self._pits_on_offer()
        bodies = [miniature.body for miniature in play.stage.troupe.miniatures.values()]
        obstacles = bodies + door_rects(self._board) + wall_rects(self._board)
        sizes = {site: plate_size(self._board.sites[site].name, size) / cell for site in fitting}
        plates = {site: anchor.rect(sizes[site]) for site, anchor in fitting.items()}
        for site in map(self._board.sites.__getitem__, reversed(self._anchors)):
            is_choice, is_building = play.is_lit((Thing.SITE, site.id)), site.kind == "building"
            is_pointed, anchor = site.id in pointed, fitting.get(site.id, self._anchors[site.id])
            is_loud = is_pointed or cell >= ROOMY_CELL_PX
            edge = WALL if is_building and is_loud and site.id not in ruined else None
            extent = plate_size(site.name, size)
            if is_building and site.id in plates and plates[site.id].collidelist(bodies) >= 0:
                del plates[site.id]
                taken = [*bodies, *door_rects(self._board), *plates.values(), *pits]
                anchor = in_the_open(self._board, site, anchor, sizes[site.id], taken)
                plates[site.id] = anchor.rect(sizes[site.id])
            place = anchor.rect(extent / cell)
            is_open_place = cell >= ROOMY_CELL_PX and (site.kind == "area" or site.id in here)
            pick_up = is_pointed or is_choice or site.id in near
            tag = self._tag(site, size, numbers=is_pointed or is_rolling, pick_up=pick_up)
            is_named = is_building or is_choice or is_open_place or site.id in marked
            is_shown = is_pointed or (is_named and site.id in fitting)
            if not is_choice and place.collidelist(pits) >= 0:
                is_shown = False
            plate = partial(_plate, site.name, size, theme.SKY if is_choice else edge)
            yield _Sign(
                site.id,
                anchor,
                extent,
                plate if is_shown else None,
                (tag, self._beside(anchor, place, site.id, tag, obstacles))
                if tag and site.id not in ruined
                else None,
                Reach.CHOICE if is_choice else None if yields else Reach.LOOK,
            )

    def _pits_on_offer(self) -> list[FRect]:
        """Not those that a move merely could end on."""
        picker, board = self._play.picker, self._board
        pits = *board.pits, *board.extra_pits, *opened_pits(self._play.stage.view)
        offers = {pit: picker.targets.get((Thing.ZONE, pit)) for pit in pits} if picker else {}
        return [
            pit_rect(board, pit) for pit, offer in offers.items() if offer and not offer[0].path
        ]

    def draw_raised(self, canvas: Canvas) -> None:
        canvas.surface.fblits(self._raised)

    def _pointed(self, canvas: Canvas) -> tuple[int, ...]:
        match canvas.pointed:
            case (Thing.SITE, int(site)):
                return (site,)
            case (Thing.ZONE, int(zone)):
                return self._board.zones[zone].sites
        return ()

    def _near(self, reach: int) -> set[int]:
        """The sites by the acting Hero, and those in which others wait for their turn."""
        picker, view, board = self._play.picker, self._play.stage.view, self._board
        acting, zones = (picker and picker.decision.figure) or view.active, set[int]()
        for hero in view.figures.values():
            if hero.side == view.side == HEROES and hero.on_board and ACTED not in hero.marks:
                zones |= board.within(hero.zone, reach if hero.id == acting else 0)
        return {site for zone in zones for site in board.zones[zone].sites}

    def _is_rolling(self) -> bool:
        """For a random building, from the first die until what it names has been seen."""
        stage = self._play.stage
        events = stage.game.events[max(0, stage.shown - 2) : stage.shown + 1]
        return stage.is_busy and any(
            isinstance(e, Rolled) and e.purpose == "building" for e in events
        )

    def _tag(self, site: Site, size: int, *, numbers: bool, pick_up: bool) -> Surface | None:
        parts = [_numbers(numbers_of(site), size)] if numbers and site.numbers else []
        named = self._play.game.derived.pick_ups[site.id]
        if pick_up and (named or (site.pick_up and place_rules(site))):
            ready = self._play.stage.pick_ups[site.id]
            shown = next((card for card in (*ready, *named) if card in named), "")
            picture = art.card_picture(shown, HEROES)
            parts.append(_pick_up_icon(picture, round(size * 1.8), ready=bool(ready)))
        return _side_by_side(tuple(parts)) if parts else None

    def _beside(
        self, anchor: Anchor, plate: FRect, site: int, tag: Surface, obstacles: list[FRect]
    ) -> Vector2:
        """On the inner side of the plate's wall, or else wherever near it figures hide least."""
        cell = self._camera.goal_cell
        rect = FRect((0, 0), Vector2(tag.size) / cell)
        wall = plate.union(plate.centerx, anchor.y - 0.12, 0, 0.24).inflate(2 / cell, 2 / cell)
        sides = rect.move_to(midtop=wall.midbottom), rect.move_to(midbottom=wall.midtop)
        inner, outer = sides[:: anchor.inward]
        along = (inner.move(step, 0) for step in (-0.5, 0.5, -1, 1))
        cells = self._board.sites[site].cells
        places = [
            inner,
            *(
                p
                for p in along
                if {(x // 1, p.centery // 1) for x in (p.left, p.right)} <= {*cells}
            ),
            outer,
            rect.move_to(midleft=(wall.right, plate.centery)),
            rect.move_to(midright=(wall.left, plate.centery)),
        ]
        taken = inner.unionall(places).collideobjectsall(obstacles)
        best = min(places, key=lambda place: round(overlap(place, taken), 2))
        return (Vector2(best.center) - plate.center) * cell
