"""Draws the stage's props over the board: sparks, dice, banners, held cards and rain."""

from collections.abc import Callable
from math import pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.events import Spot
from lnoe_gui.last_night.model.state import HEROES, Side
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_left, cut_top
from lnoe_gui.ui.last_night.animation import props
from lnoe_gui.ui.last_night.animation.props import TUMBLE_SECONDS
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.panels.card_faces import card_face
from lnoe_gui.ui.last_night.panels.dice import dice_row, draw_die

_RAINDROPS = 110
_SPECKS = 10


def draw_sparks(canvas: Canvas, stage: Stage, camera: Camera, *, gentle: bool) -> None:
    for tracer in stage.props_of(props.Tracer):
        start, end = camera.to_screen(tracer.start), camera.to_screen(tracer.end)
        tail, head = start.lerp(end, tracer.share**2), start.lerp(end, min(1, tracer.share * 3))
        pygame.draw.aaline(canvas.surface, tracer.colour, tail, head, canvas.px(5))
        pygame.draw.aaline(canvas.surface, theme.WHITE, tail, head, canvas.px(2))
    for burst in stage.props_of(props.Burst):
        centre, radius = camera.to_screen(burst.place), burst.radius * camera.goal_cell
        glow = shapes.flash(round(radius * 2), burst.colour)
        canvas.put(shapes.faded(glow, 1 - burst.share), (centre.x, centre.y))
        for speck in range(0 if gentle else _SPECKS):
            flight = Vector2(radius * burst.share**0.5 * (0.5 + speck % 3 / 4), 0).rotate(
                speck * 137.5
            )
            size = (1 - burst.share) * radius / 14
            pygame.draw.aacircle(canvas.surface, burst.colour, centre + flight, size)
    for floater in stage.props_of(props.Floater):
        rise = Vector2(0, 0 if gentle else -0.45 * floater.share**0.5)
        sign = _sign(floater.text, floater.picture, canvas.type_px(26), floater.colour)
        place = sign.get_rect(center=camera.to_screen(floater.place + rise)).clamp(camera.viewport)
        canvas.put(shapes.faded(sign, floater.opacity()), place.center)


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
def _raindrop(length: int, opacity: int) -> Surface:
    streak = ((0.78, 0), (0.86, 0), (0.26, 1), (0, 1))
    return shapes.polygon((max(3, length // 5), length), streak, (190, 208, 240, opacity))


def draw_rain(canvas: Canvas, area: Rect, seconds: float) -> None:
    drops = [_raindrop(canvas.px(30 + 4 * depth), 110 + 30 * depth) for depth in range(4)]
    room = area.width - drops[-1].width, area.height - drops[-1].height
    falls = (
        (drop, (drop * 0.7548777 + seconds * (0.9 + drop % 5 * 0.12)) % 1)
        for drop in range(_RAINDROPS)
    )
    (left, top), (across, down) = area.topleft, room
    canvas.surface.fblits(
        [
            (
                drops[drop % 4],
                (left + (drop * 0.618034 - fall * 0.2) % 1 * across, top + fall * down),
            )
            for drop, fall in falls
        ]
    )


def draw_throw(canvas: Canvas, throw: props.DiceThrow, camera: Camera, *, gentle: bool) -> None:
    """A roll and what it means, beside the figure that it is for."""
    roll, area = throw.roll, camera.viewport
    side, gap = canvas.px(62), canvas.px(8)
    tray_width = min(len(roll.faces), 6) * (side + gap)
    words_width = min(canvas.width(roll.text, theme.LARGE, "bold") + 2, canvas.px(440))
    height = max(side + gap, canvas.height(roll.text, words_width, theme.LARGE, "bold"))
    rect = Rect(0, 0, tray_width + words_width + canvas.px(44), height + canvas.px(22))
    rect.midbottom = area.centerx, area.bottom - canvas.px(110)
    if throw.place is not None:
        figure = camera.to_screen(throw.place)
        above = figure.y - camera.cell * 1.2 - rect.height > area.top
        rect.midbottom = round(figure.x), round(figure.y - camera.cell * 1.2)
        rect.top = rect.top if above else round(figure.y + camera.cell * 0.5)
    rect.clamp_ip(area.inflate(-gap, -gap))
    edge = theme.GOLD if roll.side == HEROES else theme.ROT
    canvas.plate(rect, (30, 33, 44, 240), (14, 16, 24, 240), edge, 12)
    room = rect.inflate(-canvas.px(32), -canvas.px(22))
    places = dice_row(cut_left(room, tray_width, canvas.px(8)), len(roll.faces), side, gap)
    since = TUMBLE_SECONDS if gentle or not roll.faces else throw.elapsed
    for index, (face, place) in enumerate(zip(roll.faces, places, strict=True)):
        deciding = face >= roll.need if roll.need else None
        draw_die(canvas, place, roll.side, face, since_roll=since, index=index, deciding=deciding)
    words = (
        roll.text
        if since >= TUMBLE_SECONDS or (roll.purpose == "move" and roll.side == HEROES)
        else "…"
    )
    canvas.paragraph(words, room, theme.LARGE, face="bold", middle=True)


def banner_places(canvas: Canvas, banner: props.Banner, area: Rect) -> list[Rect]:
    """Its usual place, then the others to which it may give way."""
    width = area.width - canvas.px(160)
    detail = canvas.height(banner.detail, width) if banner.detail else 0
    rect = Rect(0, 0, area.width, canvas.line_px(theme.TITLE) + detail + canvas.px(30))
    lane = area.inflate(0, -2 * canvas.px(40))
    return [rect.move_to(**{at: getattr(lane, at)}) for at in ("midtop", "center", "midbottom")]


def draw_banner(canvas: Canvas, banner: props.Banner, place: Rect) -> None:
    picture = _banner(
        banner.title, banner.detail, banner.side, place.size, canvas.scale, canvas.text_size
    )
    canvas.surface.blit(shapes.faded(picture, banner.opacity(0.25)), place)


@remembered
def _banner(
    title: str, detail: str, side: Side, size: tuple[int, int], scale: float, text_size: float
) -> Surface:
    ground = (44, 32, 10) if side == HEROES else (14, 32, 12)
    clear, solid = theme.with_alpha(ground, 0), theme.with_alpha(ground, 236)
    ribbon = shapes.gradient(size, (clear, *[solid] * 8, clear), across=True)
    canvas, colour = Canvas(ribbon, text_size, scale), theme.GOLD if side == HEROES else theme.ROT
    edge = shapes.gradient((size[0], canvas.px(2)), (clear, colour, clear), across=True)
    ribbon.blits([(edge, (0, 0)), (edge, (0, size[1] - edge.height))])
    room = canvas.rect.inflate(-canvas.px(160), -canvas.px(24))
    heading = cut_top(room, canvas.line_px(theme.TITLE))
    canvas.label(title.upper(), heading, theme.TITLE, colour, "heading", "centre")
    if detail:
        canvas.paragraph(detail, room, align="centre")
    return ribbon


def draw_held_card(
    canvas: Canvas, held: props.HeldCard, centre: tuple[int, int], area: Rect, *, gentle: bool
) -> None:
    face = card_face(held.card, all_rules()[held.card].side, canvas.px(310))
    slide = 0 if gentle else canvas.px(60) * max(0, 1 - held.elapsed / 0.2) ** 2
    rect = face.get_rect(center=centre)
    headroom = canvas.line_px(theme.BODY) + canvas.px(13)
    rect.top = max(area.top + headroom, min(rect.top, area.bottom - rect.height)) + round(slide)
    if held.opacity() < 1:
        canvas.put(shapes.faded(face, held.opacity()), rect.center)
        return
    canvas.shadow(rect)
    canvas.put(face, rect.center)
    caption = Rect(0, 0, rect.width, canvas.line_px(theme.BODY) + canvas.px(8))
    caption.midbottom = rect.centerx, rect.top - canvas.px(5)
    canvas.box(caption, theme.BRASS, 8, 1.5, theme.NIGHT)
    canvas.label(held.caption, caption.inflate(-canvas.px(12), 0), face="bold", align="centre")
    if held.cancelled:
        stamp = Rect(0, 0, rect.width + canvas.px(20), canvas.px(70))
        stamp.center = rect.centerx, rect.centery - canvas.px(60)
        canvas.box(stamp, theme.IVORY, 6, 3, (170, 26, 22))
        canvas.label("CANCELLED", stamp, 44, theme.IVORY, "heading", "centre")


def draw_target(canvas: Canvas, held: props.HeldCard, stage: Stage, camera: Camera) -> Rect | None:
    """A ring and the card's name on the figure that it is played on. Returns what they cover."""
    miniature = stage.troupe.miniatures.get(held.target or -1)
    if miniature is None or held.cancelled:
        return None
    side = round(camera.goal_cell * miniature.slot_size * 1.5)
    chest = camera.to_screen(miniature.place - (0, 0.35 * miniature.size))
    ring = canvas.put(shapes.faded(_ring(side), held.opacity()), (chest.x, chest.y))
    sign = _sign(all_rules()[held.card].title, "", canvas.type_px(26), theme.GOLD)
    place = sign.get_rect(midbottom=ring.midtop)
    if place.top < camera.viewport.top:
        place.top = ring.bottom
    place.clamp_ip(camera.viewport)
    return canvas.put(shapes.faded(sign, held.opacity()), place.center).union(ring)


@remembered
def _ring(side: int) -> Surface:
    line = max(3, side // 22)
    ring = shapes.ellipse((side, side), theme.NIGHT, line + 4).copy()
    ring.blit(shapes.ellipse((side - 4, side - 4), theme.GOLD, line), (2, 2))
    return ring


def draw_flying_cards(
    canvas: Canvas, stage: Stage, place_of: Callable[[Spot, Side], tuple[int, int]]
) -> None:
    for flight in stage.props_of(props.FlyingCard):
        done = flight.eased
        start, end = place_of(flight.source, flight.side), place_of(flight.target, flight.side)
        place = Vector2(start).lerp(end, done) - Vector2(0, sin(done * pi) * canvas.px(60))
        face = card_face(flight.card, flight.side, canvas.px(150))
        turned = pygame.transform.rotozoom(face, 14 * (1 - 2 * done), 0.4 + 0.5 * sin(done * pi))
        canvas.put(turned, (place.x, place.y))
