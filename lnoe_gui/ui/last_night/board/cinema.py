"""Draws a scene over the board: its light, the shake, the letterbox and the large picture."""

from functools import lru_cache
from math import cos, sin

import pygame
from pygame import Rect, Surface, Vector2

from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import around, cut_bottom, cut_top
from lnoe_gui.ui.last_night.animation.props import CHEST, FADE_SECONDS, Light, Scene, Shake, Sting
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.close_ups import draw_close_up
from lnoe_gui.ui.last_night.board.horizon import draw_horizon
from lnoe_gui.ui.last_night.panels.captions import draw_subtitle, subtitle_height

_POOL = 0.64
"""The width of a pool of light, as a share of the viewport's height."""
_OPENING_SECONDS = 0.25
_STUNG, _STING_DEPTH = (190, 12, 16), 100
_FLASH_SECONDS = 0.3
_LARGEST_PICTURE = 660
_ELBOW_ROOM = 0.8
"""Cells between a scene's place and its picture."""


def draw_lighting(canvas: Canvas, stage: Stage, camera: Camera, *, gentle: bool) -> None:
    """With `gentle`, for reduced motion, nothing shakes or flashes."""
    for light in stage.props_of(Light):
        if light.colour != theme.WHITE:
            _shade(canvas, light, camera)
    for sting in () if gentle else stage.props_of(Sting):
        _redden(canvas, camera.viewport, sting.share)
    for shake in () if gentle else stage.props_of(Shake):
        reach = canvas.px(shake.strength) * (1 - shake.share)
        offset = round(reach * sin(shake.elapsed * 71)), round(reach * cos(shake.elapsed * 53))
        canvas.surface.subsurface(camera.viewport.clip(canvas.surface.get_clip())).scroll(*offset)


@remembered
def _red_edge(size: tuple[int, int], *, across: bool, is_far: bool) -> Surface:
    fading = [(*_STUNG, alpha) for alpha in (230, 150, 84, 34, 0)]
    return shapes.gradient(size, fading[:: -1 if is_far else 1], across=across)


def _redden(canvas: Canvas, area: Rect, done: float) -> None:
    """Only the edges, which draw back. Tinting the whole board would cost half a frame."""
    depth = canvas.px(_STING_DEPTH)
    back = round(depth * done**2)
    frame = area.inflate(2 * back, 2 * back)
    for edge in ("midleft", "midright", "midtop", "midbottom"):
        across = edge in ("midleft", "midright")
        size = (depth, area.height) if across else (area.width, depth)
        strip = _red_edge(size, across=across, is_far=edge in ("midright", "midbottom"))
        canvas.surface.blit(strip, strip.get_rect(**{edge: getattr(frame, edge)}))


@lru_cache(maxsize=1)
def _pool(diameter: int) -> Surface:
    small = Surface((96, 96))
    for radius in range(48, 0, -1):
        level = round(255 * pygame.math.smoothstep(0, 1, min(1, (1 - radius / 48) * 1.9)))
        pygame.draw.circle(small, (level,) * 3, (48, 48), radius)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), (diameter, diameter))


@lru_cache(maxsize=1)
def _palette(diameter: int) -> Surface:
    return Surface((diameter, diameter))


@lru_cache(maxsize=1)
def _tinted_pool(diameter: int, shade: Colour) -> Surface:
    """Each is mixed over the last, since a fade has a new shade in every frame."""
    pool = _palette(diameter)
    pool.fill(shade)
    pool.blit(_pool(diameter), special_flags=pygame.BLEND_RGB_ADD)
    return pool


def prepare_pool(viewport: Rect) -> None:
    _tinted_pool(round(viewport.height * _POOL), theme.WHITE)


def _shade(canvas: Canvas, light: Light, camera: Camera) -> None:
    area = camera.viewport
    pool = _tinted_pool(round(area.height * _POOL), light.colour)
    lit = pool.get_rect(center=camera.to_screen(light.place + CHEST * 0.6))
    canvas.surface.blit(pool, lit, None, pygame.BLEND_RGB_MULT)
    for part in filter(None, around(lit.clip(area), area)):
        canvas.surface.fill(light.colour, part, pygame.BLEND_RGB_MULT)


def draw_scene(canvas: Canvas, stage: Stage, camera: Camera, foot: int, *, gentle: bool) -> None:
    """The words keep out of the lowest `foot` pixels, where a shared screen has its buttons."""
    scene, frame = stage.scene, camera.viewport.copy()
    assert scene is not None
    if scene.kind == "blast" and scene.elapsed < _FLASH_SECONDS and not gentle:
        glare = theme.mix((255, 214, 150), (0, 0, 0), scene.elapsed / _FLASH_SECONDS)
        canvas.surface.fill(glare, frame, pygame.BLEND_RGB_ADD)
    lane, rest = _slid_in(
        letterbox(canvas, frame, _subject(scene, camera), foot), scene, camera, gentle=gentle
    )
    if scene.place is None:
        draw_horizon(canvas, frame, scene, gentle=gentle)
    elif scene.pictures:
        # A lesson's panel lies across the top.
        cut_top(frame, max(0, camera.clear.top - frame.top))
        room = picture_room(canvas, frame, camera.to_screen(scene.place).x, camera.cell)
        draw_close_up(canvas, room, scene, gentle=gentle)
    for bar in (lane, rest):
        canvas.surface.fill((0, 0, 0), bar.clip(camera.viewport))
    if rest:
        hint = rest.inflate(-canvas.px(48), 0)
        canvas.label("Click or Space to go on", hint, 16, theme.FAINT, "italic", "right")
    lane.height = subtitle_height(canvas)
    draw_subtitle(canvas, lane, scene.title, scene.colour, scene.detail)


def between_the_bars(
    canvas: Canvas, stage: Stage, camera: Camera, foot: int, *, gentle: bool
) -> Rect:
    """What a scene's letterbox leaves of the board in this frame."""
    scene, seen = stage.scene, camera.viewport.copy()
    assert scene is not None
    bars = letterbox(canvas, seen.copy(), _subject(scene, camera), foot)
    for bar in _slid_in(bars, scene, camera, gentle=gentle):
        cut = cut_bottom if bar.top > camera.viewport.top else cut_top
        cut(seen, bar.clip(camera.viewport).height)
    return seen


def _slid_in(bars: tuple[Rect, Rect], scene: Scene, camera: Camera, *, gentle: bool) -> list[Rect]:
    opening = 1 if scene.follows_another else scene.elapsed / _OPENING_SECONDS
    openness = 1 if gentle else min(1, opening, (scene.duration - scene.elapsed) / FADE_SECONDS)
    away, top = 1 - pygame.math.smoothstep(0, 1, openness), camera.viewport.top
    return [bar.move(0, round(bar.height * away) * (1 if bar.top > top else -1)) for bar in bars]


def _subject(scene: Scene, camera: Camera) -> Rect:
    if scene.place is None:
        return Rect()
    return Rect(camera.to_screen(scene.place - Vector2(0.5, 1)), Vector2(1, 1.3) * camera.cell)


def letterbox(canvas: Canvas, frame: Rect, subject: Rect, foot: int = 0) -> tuple[Rect, Rect]:
    """Cut from the frame a bar for the words, and a thinner one opposite.

    They give way to a subject that the camera has not brought to the middle, as when it is held.
    """
    height = subtitle_height(canvas)
    if subject and subject.bottom > frame.bottom - height - foot:
        return cut_top(frame, height), Rect()
    is_high = bool(subject) and subject.top < frame.top + height // 2
    return cut_bottom(frame, height + foot), cut_top(frame, 0 if is_high else height // 2)


def picture_room(canvas: Canvas, frame: Rect, across: float, cell: float) -> Rect:
    """A square on the roomier side of the scene's subject, which stands so far `across`."""
    gap = cell * _ELBOW_ROOM
    left, right = across - gap - frame.left, frame.right - across - gap
    # In steps, so that a camera which is still on its way does not ask for a new size each frame.
    step = canvas.px(80)
    side = min(canvas.px(_LARGEST_PICTURE), max(left, right), frame.height) // step * step
    room = Rect(0, 0, max(step, side), max(step, side))
    room.centery = frame.centery
    room.centerx = round(frame.left + left / 2 if left > right else frame.right - right / 2)
    return room
