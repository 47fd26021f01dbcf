"""What events throw over the board: shots, flashes, rising words and a played card's target."""

import pygame
from pygame import Surface, Vector2

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.animation import props
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.getaway import draw_getaway

_SPECKS = 10
_BILLOWS = 14
_COOLING = (
    (255, 250, 214),
    (255, 214, 84),
    (255, 140, 34),
    (206, 62, 22),
    (84, 40, 30),
    (34, 30, 32),
)
_RING_SECONDS = 1.2


def draw_sparks(canvas: Canvas, stage: Stage, camera: Camera, *, gentle: bool) -> None:
    for held in stage.open_cards[:1]:
        if held.elapsed < _RING_SECONDS or stage.dock.is_at_stake(held):
            _draw_target(canvas, held, stage, camera)
    for swing in stage.props_of(props.Swing):
        _draw_swing(canvas, swing, camera, gentle=gentle)
    for tracer in stage.props_of(props.Tracer):
        start, end = camera.to_screen(tracer.start), camera.to_screen(tracer.end)
        tail, head = start.lerp(end, tracer.share**2), start.lerp(end, min(1, tracer.share * 3))
        pygame.draw.aaline(canvas.surface, tracer.colour, tail, head, canvas.px(5))
        pygame.draw.aaline(canvas.surface, theme.WHITE, tail, head, canvas.px(2))
    for burst in stage.props_of(props.Burst):
        centre, radius = camera.to_screen(burst.place), burst.radius * camera.goal_cell
        glow = shapes.flash(round(radius * 2), burst.colour)
        canvas.put(glow, (centre.x, centre.y), 1 - burst.share)
        for speck in range(0 if gentle else _SPECKS):
            flight = Vector2(radius * burst.share**0.5 * (0.5 + speck % 3 / 4), 0).rotate(
                speck * 137.5
            )
            size = (1 - burst.share) * radius / 14
            pygame.draw.aacircle(canvas.surface, burst.colour, centre + flight, size)
    for fireball in stage.props_of(props.Fireball):
        _draw_fireball(canvas, fireball, camera, gentle=gentle)
    for getaway in stage.props_of(props.Getaway):
        draw_getaway(canvas, getaway, stage, camera, gentle=gentle)
    for floater in stage.props_of(props.Floater):
        if not camera.viewport.collidepoint(camera.to_screen(floater.place - 2 * props.CHEST)):
            continue
        rise = Vector2(0, 0 if gentle else -0.45 * floater.share**0.5)
        sign = _sign(floater.text, floater.picture, canvas.type_px(32), floater.colour)
        place = sign.get_rect(center=camera.to_screen(floater.place + rise)).clamp(camera.viewport)
        canvas.put(sign, place.center, floater.opacity())


def _draw_fireball(canvas: Canvas, ball: props.Fireball, camera: Camera, *, gentle: bool) -> None:
    """Billows fly out, cool to smoke from the outside in, and drift up."""
    share = 0.3 if gentle else ball.share
    centre, cell, spread = camera.to_screen(ball.place), camera.goal_cell, 1 - (1 - share) ** 6
    if share < 0.25:
        wave = cell * share * 11
        pygame.draw.circle(
            canvas.surface, _COOLING[0], centre, wave, canvas.px(14 * (1 - share * 4))
        )
    for billow in range(_BILLOWS):
        out = 1 - billow / _BILLOWS
        place = Vector2(out**0.6 * spread * 0.95, 0).rotate(billow * 137.5) - (0, share * 0.5)
        colour = _COOLING[min(len(_COOLING) - 1, int(out * 2.6 + share * 4.5))]
        picture = _billow(round(cell * 1.1), colour)
        x, y = centre + place * cell
        canvas.put(picture, (x, y), 2.5 * (1 - ball.share))


@remembered
def _billow(side: int, colour: theme.Colour) -> Surface:
    small = shapes.blank((48, 48), colour)
    for lump in range(7):
        place = Vector2(9 + lump % 3, 0).rotate(lump * 51.4) + Vector2(24)
        pygame.draw.circle(
            small, theme.mix(colour, theme.INK, lump % 3 * 0.09), place, 10 - lump % 2
        )
    pygame.draw.circle(small, theme.mix(colour, theme.WHITE, 0.08), (23, 22), 9)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), (side, side))


def _draw_swing(canvas: Canvas, swing: props.Swing, camera: Camera, *, gentle: bool) -> None:
    """An item's picture points to the right, so it is mirrored for a foe on the left."""
    share = 0.5 if gentle else min(1, swing.share * 2.5)
    if swing.is_aimed:
        place, tilt = swing.start.move_towards(swing.end, 0.35), 20 * (1 - share)
    else:
        place, tilt = swing.start.lerp(swing.end, 0.25 + 0.4 * share), 50 - 115 * share**2
    picture = pictures.scaled(swing.picture, (round(camera.goal_cell * 0.8),) * 2)
    picture = pygame.transform.rotozoom(picture, tilt, 1)
    picture = pygame.transform.flip(picture, swing.end.x < swing.start.x, False)
    centre = camera.to_screen(place)
    canvas.put(picture, (centre.x, centre.y), swing.opacity(0.1))


@remembered
def _sign(words: str, picture: str, size: int, colour: theme.Colour) -> Surface:
    """A token and outlined words, side by side."""
    token, edge = round(size * 1.6) if picture else 0, max(1, size // 12)
    letters = text.rendered(words, "heading", size, colour)
    sign = shapes.blank((token + letters.width + 2 * edge, round(size * 1.7)))
    place = letters.get_rect(midleft=(token + edge, sign.height // 2))
    for turn in range(0, 360, 45):
        offset = Vector2(edge, 0).rotate(turn)
        sign.blit(
            text.rendered(words, "heading", size, theme.NIGHT),
            place.move(round(offset.x), round(offset.y)),
        )
    sign.blit(letters, place)
    if picture:
        sign.blit(pictures.scaled(picture, (token, token)))
    return sign


@remembered
def _ring(side: int) -> Surface:
    ring, line = shapes.blank((side + 2, side + 2), theme.NIGHT), max(3, side // 22)
    pygame.draw.aacircle(ring, theme.NIGHT, ring.get_rect().center, side / 2, line + 4)
    pygame.draw.aacircle(ring, theme.GOLD, ring.get_rect().center, side / 2 - 2, line)
    return ring


def _draw_target(canvas: Canvas, held: props.HeldCard, stage: Stage, camera: Camera) -> None:
    """A ring and the card's name on the figure that it is played on."""
    miniature = stage.troupe.miniatures.get(held.target or -1)
    if miniature is None or held.cancelled:
        return
    side = round(camera.goal_cell * miniature.slot_size * 1.5)
    chest = camera.to_screen(miniature.place - (0, 0.35 * miniature.size))
    ring = canvas.put(_ring(side), (chest.x, chest.y))
    sign = _sign(all_rules()[held.card].title, "", canvas.type_px(26), theme.GOLD)
    place = sign.get_rect(midbottom=ring.midtop)
    if place.top < camera.viewport.top:
        place.top = ring.bottom
    place.clamp_ip(camera.viewport)
    canvas.put(sign, place.center)
