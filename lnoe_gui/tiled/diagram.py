"""A plain drawing of a plan, with a key. Nothing in it is told by colour alone."""

from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame
from font_source_sans_pro import SourceSansPro, SourceSansProBold

from lnoe_gui.board.grid import outline
from lnoe_gui.board.plan import Plan, Site
from lnoe_gui.board.section import Cell, Edge
from lnoe_gui.errors import InputError

Spot = tuple[float, float]

CELL = 140
LEFT, TOP = 36, 84
KEY_WIDTH, KEY_ROW = 210, 42
PAPER, INK, FAINT = "#ffffff", "#20232a", "#626873"
GROUND, INDOORS, FOREST = "#e9ebee", "#f6dfb4", "#c2e0b8"
DOOR, CLIFF, AREA, TREE = "#10a5c9", "#c4281c", "#7142b8", "#4b8a45"
RED_PIT, YELLOW_PIT = "#c4281c", "#f5c400"


class Diagram:
    def __init__(self, plan: Plan, title: str, site_notes: list[list[str]]) -> None:
        pygame.font.init()
        self._plan = plan
        self._small = pygame.font.Font(SourceSansPro, 15)
        self._bold = pygame.font.Font(SourceSansProBold, 18)
        key = self._key()
        key_left = 2 * LEFT + plan.width * CELL
        height = TOP + max(plan.height * CELL, len(key) * KEY_ROW) + LEFT
        self._page = pygame.Surface((key_left + KEY_WIDTH, height))
        self._page.fill(PAPER)
        self._page.blit(
            pygame.font.Font(SourceSansProBold, 30).render(title, True, INK), (LEFT, 22)
        )
        self._draw_zones()
        self._draw_lines()
        self._draw_pits()
        self._draw_labels(site_notes)
        for row, (name, draw) in enumerate(key.items()):
            y = TOP + (row + 0.5) * KEY_ROW
            draw((key_left + 28, y))
            text = self._small.render(name, True, INK)
            self._page.blit(text, text.get_rect(midleft=(key_left + 70, y)))

    def save(self, path: Path) -> None:
        picture = BytesIO()
        pygame.image.save(self._page, picture, "png")
        try:
            path.write_bytes(picture.getvalue())
        except OSError as error:
            raise InputError(f"Cannot write the picture {path}: {error.strerror}.") from error

    def _key(self) -> dict[str, Callable[[Spot], object]]:
        def across(draw: Callable[[Spot, Spot], None]) -> Callable[[Spot], None]:
            return lambda at: draw((at[0] - 28, at[1]), (at[0] + 28, at[1]))

        def swatch(colour: str, at: Spot) -> None:
            self._page.fill(colour, (at[0] - 28, at[1] - 16, 56, 32))
            if colour == FOREST:
                self._tree(at)

        return {
            "Open ground": partial(swatch, GROUND),
            "Building": partial(swatch, INDOORS),
            "Forest": partial(swatch, FOREST),
            "Zone edge": across(self._zone_edge),
            "Named area": across(self._area_edge),
            "Wall": across(self._wall),
            "Door": across(self._door),
            "Corner wall": self._corner_wall,
            "Cliff": across(self._cliff),
            "Red pit": partial(self._pit, extra=False),
            "Yellow pit": partial(self._pit, extra=True),
        }

    def _draw_zones(self) -> None:
        for zone in self._plan.zones:
            colour = INDOORS if zone.building is not None else FOREST if zone.forest else GROUND
            for x, y in zone.cells:
                self._page.fill(colour, (*_spot(x, y), CELL, CELL))
                if zone.forest:
                    self._tree(_spot(x + 0.18, y + 0.81))
            x, y = zone.cells[0]
            self._page.blit(self._small.render(zone.name, True, FAINT), _spot(x + 0.13, y + 0.08))

    def _draw_lines(self) -> None:
        plan = self._plan
        huts = {
            edge for zone in plan.one_zone_buildings for edge in outline(plan.zones[zone].cells)
        }
        for zone in plan.zones:
            _along(outline(zone.cells), self._zone_edge)
        for site in plan.sites:
            if site.kind == "area":
                for cell in site.cells:
                    self._draw_area_edges(cell, outline(site.cells))
        _along(plan.walls, self._wall)
        _along((plan.doors | huts) - plan.cliffs, self._door)
        _along(plan.cliffs, self._cliff)
        for point in plan.corner_walls:
            self._corner_wall(_spot(*point))

    def _draw_area_edges(self, cell: Cell, border: set[Edge]) -> None:
        """Set in from the border, where a wall cannot hide them."""
        middle = pygame.Vector2(_spot(cell[0] + 0.5, cell[1] + 0.5))
        for edge in outline([cell]) & border:
            start, end = (pygame.Vector2(_spot(*point)).lerp(middle, 0.14) for point in edge)
            self._area_edge((start.x, start.y), (end.x, end.y))

    def _draw_pits(self) -> None:
        for zones, extra in ((self._plan.pits, False), (self._plan.extra_pits, True)):
            for zone in zones:
                x, y = self._plan.zones[zone].cells[0]
                self._pit(_spot(x + 0.76, y + 0.23), extra=extra)

    def _draw_labels(self, site_notes: list[list[str]]) -> None:
        plan = self._plan
        taken: dict[Cell, float] = {}
        pits = {plan.zones[zone].cells[0] for zone in (*plan.pits, *plan.extra_pits)}
        # Small places have the fewest cells to choose from, so they choose first.
        for site in sorted(plan.sites, key=lambda site: len(site.cells)):
            lines = [
                (self._bold, site.name),
                *((self._small, note) for note in site_notes[site.id]),
            ]
            if not any(text for _, text in lines):
                continue
            cell = min(
                site.cells, key=lambda cell: (cell in taken, cell in pits, _off_centre(cell, site))
            )
            colour = AREA if site.kind == "area" else INK
            texts = [_centred(font, text, colour) for font, text in lines if text]
            x, y = _spot(cell[0] + 0.5, cell[1] + 0.56)
            y = taken.get(cell, y - sum(text.height for text in texts) / 2)
            for text in texts:
                self._page.blit(text, text.get_rect(midtop=(x, y)))
                y += text.height
            taken[cell] = y

    def _zone_edge(self, start: Spot, end: Spot) -> None:
        pygame.draw.line(self._page, FAINT, start, end)

    def _area_edge(self, start: Spot, end: Spot) -> None:
        for dot in _spaced(start, end, 10):
            pygame.draw.aacircle(self._page, AREA, dot, 2)

    def _wall(self, start: Spot, end: Spot) -> None:
        self._page.fill(INK, _bar(start, end).inflate(8, 8))

    def _door(self, start: Spot, end: Spot) -> None:
        self._wall(start, end)
        line = _bar(start, end)
        leaf = line.inflate(14 - line.width // 2, 14 - line.height // 2)
        self._page.fill(DOOR, leaf)
        self._page.fill(PAPER, leaf.inflate(-8, -8))

    def _cliff(self, start: Spot, end: Spot) -> None:
        teeth = (pygame.Vector2(end) - start).normalize().rotate(90) * 6
        points = [p + teeth * (-1) ** n for n, p in enumerate(_spaced(start, end, 7))]
        pygame.draw.lines(self._page, CLIFF, False, points, 4)

    def _corner_wall(self, at: Spot) -> None:
        x, y = at
        pygame.draw.polygon(self._page, INK, [(x - 15, y), (x, y - 15), (x + 15, y), (x, y + 15)])

    def _tree(self, at: Spot) -> None:
        x, y = at
        pygame.draw.polygon(self._page, TREE, [(x, y - 12), (x + 9, y + 7), (x - 9, y + 7)])
        self._page.fill(TREE, (x - 1, y + 7, 3, 5))

    def _pit(self, at: Spot, *, extra: bool) -> None:
        pygame.draw.aacircle(self._page, INK, at, 17)
        pygame.draw.aacircle(self._page, YELLOW_PIT if extra else RED_PIT, at, 15)
        letter = self._bold.render("Y" if extra else "R", True, INK if extra else PAPER)
        self._page.blit(letter, letter.get_rect(center=at))


def _spot(x: float, y: float) -> Spot:
    return LEFT + x * CELL, TOP + y * CELL


def _along(edges: Iterable[Edge], draw: Callable[[Spot, Spot], None]) -> None:
    for start, end in sorted(edges):
        draw(_spot(*start), _spot(*end))


def _bar(start: Spot, end: Spot) -> pygame.Rect:
    return pygame.Rect(start, (end[0] - start[0], end[1] - start[1]))


def _spaced(start: Spot, end: Spot, gap: int) -> list[pygame.Vector2]:
    first = pygame.Vector2(start)
    count = round(first.distance_to(end) / gap)
    return [first.lerp(end, step / count) for step in range(count + 1)]


def _off_centre(cell: Cell, site: Site) -> int:
    return sum((cell[0] - x) ** 2 + (cell[1] - y) ** 2 for x, y in site.cells)


def _centred(font: pygame.font.Font, text: str, colour: str) -> pygame.Surface:
    font.align = pygame.FONT_CENTER
    wrapped = font.render(text, True, colour, wraplength=CELL - 24)
    font.align = pygame.FONT_LEFT
    return wrapped
