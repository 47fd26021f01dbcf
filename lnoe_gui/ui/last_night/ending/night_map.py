"""The board as the night left it, with each Hero's trail, its kills and its grave."""

from itertools import combinations, count, groupby, pairwise
from math import sqrt

import pygame
from pygame import FRect, Rect, Surface, Vector2

from lnoe_gui.board.board import Board
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, World
from lnoe_gui.last_night.telling.story import Life, Story
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.figure_motion import Pose, Troupe, footing
from lnoe_gui.ui.last_night.board.board_tokens import CELLS_WIDE
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.last_night.board.miniatures import draw_miniature
from lnoe_gui.ui.last_night.board.painter.picture import LitBoard
from lnoe_gui.ui.last_night.ending.marks import colour_of, headstone, skull

_CLOSEST, _HERO, _GRAVE, _SKULL = 124, 92, 62, 38
"""Sizes in the design's pixels: of a cell at most, and of what stands on the board."""
_GOLDEN_ANGLE = 137.5
_GLOOM = {HEROES: (40, 20, 6), ZOMBIES: (34, 0, 4)}


class NightMap:
    """It is made for one size of window. `hour` counts the rounds that have been shown."""

    def __init__(
        self, canvas: Canvas, room: Rect, board: Board, lit: LitBoard, world: World, story: Story
    ) -> None:
        self._canvas, self._room, self._board = canvas, room, board
        self._world, self._story = world, story
        self._grid = self._framing()
        self._ground = self._paint(lit)
        self._troupe = Troupe(board, world)
        self._ends = self._spread_out()
        self._skulls = self._scatter()
        self._trails = {life.hero.id: self._trail(life) for life in story.lives if life.trail}

    def _framing(self) -> Grid:
        """As close as shows everywhere that a Hero went."""
        board, story, room = self._board, self._story, self._room
        visits = [visit.zone for life in story.lives for visit in life.trail]
        zones = [board.zones[zone] for zone in (*visits, *(kill.zone for kill in story.kills))]
        first, *others = (
            FRect(cell, (1, 1)) for zone in zones or board.zones for cell in zone.cells
        )
        box = first.unionall(others).inflate(1.2, 1.4).move(0, -0.4)
        cell = min(room.width / box.width, room.height / box.height, self._canvas.px(_CLOSEST))
        view = FRect(0, 0, room.width / cell, room.height / cell).move_to(center=box.center)
        view.clamp_ip(FRect(0, 0, board.width, board.height).union(box))
        return Grid(room.left - view.left * cell, room.top - view.top * cell, cell)

    def _paint(self, lit: LitBoard) -> Surface:
        ground, grid = lit.picture(self._canvas.rect.size, self._grid), self._grid
        for token in self._world.tokens:
            picture = art.marker(token.rule)
            width = CELLS_WIDE.get((picture or "").removeprefix("tokens/"))
            if picture and width and token.zone is not None:
                centre, side = grid.at(self._board.zones[token.zone].centre), grid.cell * width
                if width > 1:
                    # Heroes are drawn larger than life, and would hide what they came for.
                    side = max(grid.cell, self._canvas.px(_HERO * 1.2)) * width
                    centre.y -= side * 0.4
                piece = pictures.scaled(picture, (round(side),) * 2)
                ground.blit(piece, piece.get_rect(center=centre))
        gloom = _GLOOM[self._world.winner or ZOMBIES]
        edges = [theme.with_alpha(gloom, alpha) for alpha in (190, 40, 0, 0, 0, 40, 190)]
        for across in (False, True):
            ground.blit(shapes.gradient(ground.size, edges, across=across))
        return ground

    def _spot(self, zone: int) -> Vector2:
        return self._grid.at(footing(self._board.zones[zone]))

    def _spread_out(self) -> dict[int, Vector2]:
        """Where each Hero or grave stands, pushed apart until every one and its name shows."""
        canvas, lives = self._canvas, [life for life in self._story.lives if life.trail]
        ends = {life.hero.id: self._spot(life.trail[-1].zone) for life in lives}
        widths = {
            life.hero.id: max(self._tag(life).width, canvas.px(_HERO * 0.8)) for life in lives
        }
        height = canvas.px(_HERO * 1.25) + canvas.line_px(theme.BODY)
        inside = self._room.inflate(-max(widths.values(), default=0), -height)
        for _ in range(60):
            for one, other in combinations(ends, 2):
                apart = ends[other] - ends[one]
                across = (widths[one] + widths[other]) / 2 + canvas.px(6) - abs(apart.x)
                down = height - abs(apart.y)
                if across > 0 and down > 0:
                    push = Vector2(across, 0) if across < down else Vector2(0, down)
                    push *= 0.5 if push.dot(apart) >= 0 else -0.5
                    ends[one] -= push
                    ends[other] += push
            for end in ends.values():
                end.x = pygame.math.clamp(end.x, inside.left, inside.right)
                end.y = pygame.math.clamp(end.y, inside.top, self._room.bottom - height / 3)
        return ends

    def _scatter(self) -> list[Rect]:
        """For each kill, the nearest place to it that no Hero, living or risen, or skull covers."""
        canvas, story, miniatures = self._canvas, self._story, self._troupe.miniatures
        body = Rect(0, 0, canvas.px(_HERO * 0.6), canvas.px(_HERO * 1.5))
        taken = [body.move_to(center=end - (0, canvas.px(20))) for end in self._ends.values()]
        risen = (miniatures.get(life.risen_as or -1) for life in story.lives)
        size = Vector2(0.5, 0.9) * self._grid.cell
        taken += [Rect((0, 0), size).move_to(midbottom=self._grid.at(m.place)) for m in risen if m]
        mark, places = Rect(0, 0, canvas.px(_SKULL), canvas.px(_SKULL)), []
        for kill in story.kills:
            centre = self._grid.at(self._board.zones[kill.zone].centre)
            spiral = (Vector2(sqrt(n) * mark.w / 4, 0).rotate(_GOLDEN_ANGLE * n) for n in count())
            tried = (mark.move_to(center=centre + aside) for aside in spiral)
            places.append(next(p for p in tried if p.scale_by(0.6).collidelist(taken) < 0))
            taken.append(places[-1].scale_by(0.8))
        return places

    def _trail(self, life: Life) -> list[tuple[float, Vector2]]:
        """Each point, with the hour at which the Hero reached it. Its corners are rounded."""
        lane = Vector2(self._grid.cell * 0.12, 0).rotate(_GOLDEN_ANGLE * life.hero.id)
        points = [(life.trail[0].round - 1.0, self._spot(life.trail[0].zone) + lane)]
        for number, group in groupby(life.trail[1:], key=lambda visit: visit.round):
            zones = [visit.zone for visit in group]
            points.append((max(number - 1, points[-1][0]), points[-1][1]))
            points += [
                (number - 1 + step / len(zones), self._spot(zone) + lane)
                for step, zone in enumerate(zones, 1)
            ]
        points[-1] = points[-1][0], self._ends[life.hero.id]
        for _ in range(2):
            cut = [
                (early + (late - early) * share, start.lerp(end, share))
                for (early, start), (late, end) in pairwise(points)
                for share in (0.25, 0.75)
            ]
            points = [points[0], *cut, points[-1]]
        return points

    def draw(self, hour: float, pointed: int | None) -> None:
        """With a Hero `pointed` at, the others' trails and kills are left out."""
        canvas, story = self._canvas, self._story
        canvas.surface.blit(self._ground)
        walked = {
            hero: [point for reached, point in trail if reached <= hour]
            for hero, trail in self._trails.items()
        }
        for hero, points in walked.items():
            if pointed in (None, hero):
                self._draw_trail(hero, points, is_bold=pointed == hero)
        if hour >= story.rounds and pointed is None:
            self._draw_the_dead()
        self._draw_kills(hour, pointed)
        lives = [(life, walked[life.hero.id]) for life in story.lives if walked.get(life.hero.id)]
        feet = sorted(((points[-1], life) for life, points in lives), key=lambda pair: pair[0].y)
        for foot, life in feet:
            self._draw_hero(life, foot, has_fallen=bool(life.death and life.death.round <= hour))
        for foot, life in feet:
            tag = self._tag(life)
            canvas.put(tag, (foot.x, foot.y + canvas.px(24) + tag.height / 2))

    def _draw_trail(self, hero: int, points: list[Vector2], *, is_bold: bool) -> None:
        surface, width = self._canvas.surface, self._canvas.px(6 if is_bold else 3.4)
        for ink, line in ((theme.NIGHT, width + 3), (colour_of(self._story, hero), width)):
            for start, end in pairwise(points):
                if start != end:
                    pygame.draw.aaline(surface, ink, start, end, line)

    def _draw_the_dead(self) -> None:
        """The horde that was left. It pales in the sun, unless it has won."""
        world, grid = self._world, self._grid
        pose = Pose(Vector2(), opacity=1 if world.winner == ZOMBIES else 0.55)
        miniatures = self._troupe.miniatures
        for figure in sorted(miniatures, key=lambda figure: miniatures[figure].place.y):
            if world.figures[figure].side == ZOMBIES:
                mini = miniatures[figure]
                name, size = f"{mini.picture}-{mini.facing}", round(grid.cell * mini.size * 0.85)
                draw_miniature(self._canvas, name, grid.at(mini.place), size, pose)

    def _draw_kills(self, hour: float, pointed: int | None) -> None:
        for kill, place in zip(self._story.kills, self._skulls, strict=True):
            if kill.round <= hour and pointed in (None, kill.hero):
                mark = skull(place.width, colour_of(self._story, kill.hero))
                self._canvas.put(mark, place.center)

    def _draw_hero(self, life: Life, foot: Vector2, *, has_fallen: bool) -> None:
        canvas, colour = self._canvas, colour_of(self._story, life.hero.id)
        halo = shapes.flash(canvas.px(_HERO * 2.1), theme.BLOOD if has_fallen else colour)
        canvas.put(halo, (foot.x, foot.y - canvas.px(30)))
        if has_fallen:
            grave = headstone(art.portrait(self._world, life.hero), canvas.px(_GRAVE))
            canvas.put(grave, (foot.x, foot.y - grave.height * 0.28))
            return
        facing = "right" if self._ends[life.hero.id].x < self._room.centerx else "left"
        name = f"{art.miniature(self._world, life.hero)}-{facing}"
        draw_miniature(canvas, name, foot, canvas.px(_HERO), Pose(Vector2()))

    def _tag(self, life: Life) -> Surface:
        canvas, size = self._canvas, self._canvas.type_px(theme.BODY)
        name = text.shortened(life.name.upper(), "heading", size, canvas.px(200))
        words = text.rendered(name, "heading", size, theme.INK)
        whole = words.width + size, text.line_height(size) + canvas.px(6)
        colour = colour_of(self._story, life.hero.id)
        tag = shapes.rounded(whole, size // 3, theme.NIGHT, canvas.px(2), colour).copy()
        tag.blit(words, words.get_rect(center=tag.get_rect().center))
        return tag
