"""How one of the player's things is drawn: as a row of the list, and in full beside it."""

import pygame
from pygame import Rect, Surface

from lnoe_gui.games import GAMES
from lnoe_gui.teaching.user_inventory import PACK, Belonging, State
from lnoe_gui.ui.entrance import ENTRANCE
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.text import Face
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_left, cut_right, cut_top, pill
from lnoe_gui.ui.own_content.messages import fitted
from lnoe_gui.user_content.folders import PLAYABLE
from lnoe_gui.words import counted, sentence

_STATES: dict[State, tuple[str, Colour, str]] = {
    "ready": ("Ready", theme.ROT, ""),
    "flawed": ("Flawed", theme.EMBER, "Something in it needs mending:"),
    "left out": ("Left out", theme.ROSE, "The game plays on without it, until this is mended:"),
    "unused": ("Not used", theme.GREY, "The game does not use this."),
}
_EMBLEMS = {
    PACK: "tokens/supplies",
    "scenario": "tokens/moon",
    "campaign": "tokens/plane",
    "section": "tokens/flight-plan",
    "lesson": "tokens/sun",
}
_SMALLEST_MAP = 160
_BROKEN, _UNUSED = "tokens/barricade", "tokens/search"


def draw_row(canvas: Canvas, row: Rect, thing: Belonging, *, is_lit: bool) -> None:
    top, bottom = (theme.WARM_TOP, theme.WARM_BOTTOM) if is_lit else (theme.PANEL_TOP, theme.WELL)
    canvas.plate(row, top, bottom, theme.GOLD if is_lit else theme.EDGE)
    room = row.inflate(-canvas.px(16), -canvas.px(14))
    _draw_picture(canvas, cut_left(room, room.height, canvas.px(14)), thing)
    name, colour, _ = _STATES[thing.state]
    tag = pill(canvas, (room.right - canvas.px(6), room.centery), name, colour)
    cut_right(room, tag.width, canvas.px(18))
    _line(canvas, thing.title, cut_top(room, room.height * 5 // 9), 23, theme.IVORY, "bold")
    _line(canvas, _kind_of(thing), room, theme.SMALL, theme.GREY)


def draw_in_full(
    canvas: Canvas, room: Rect, thing: Belonging, news: str, map_: Surface | None
) -> None:
    """`news` is of what has just been done to it, or is about to be."""
    head = cut_top(room, canvas.px(170), canvas.px(18))
    _draw_picture(canvas, cut_left(head, head.height, canvas.px(26)), thing)
    head.inflate_ip(0, -canvas.px(20))
    _line(canvas, thing.title.upper(), cut_top(head, canvas.px(62)), 40, theme.GOLD, "heading")
    _line(canvas, _kind_of(thing), cut_top(head, head.height // 2), theme.LARGE, theme.IVORY)
    if thing.kind not in ("", PACK):
        _line(canvas, thing.file, head, theme.BODY, theme.GREY, "italic")
    canvas.rule(room.left, room.right, cut_top(room, 1, canvas.px(16)).top)
    _, colour, lead = _STATES[thing.state]
    remarks = [sentence(fitted(remark)) for remark in thing.remarks]
    remarks[2:] = [f"And {len(remarks) - 2} more: lnoe list shows all."] * (len(remarks) > 2)
    _paragraph(canvas, room, news, theme.GOLD, "bold")
    _paragraph(canvas, room, lead, colour, "bold")
    _paragraph(canvas, room, "\n".join(remarks), theme.IVORY)
    if thing.state == "ready":
        _paragraph(canvas, room, thing.story, theme.IVORY, "italic")
    if thing.state == "ready" and not news:
        _paragraph(canvas, room, _how_it_is_played(thing), theme.GREY)
    if map_ and room.height > canvas.px(_SMALLEST_MAP):
        side = min(room.height, room.width * 3 // 5)
        well = cut_right(room, side, canvas.px(20)) if thing.parts else room
        place = map_.get_rect().fit(well)
        canvas.surface.blit(pygame.transform.smoothscale(map_, place.size), place)
        canvas.box(place, theme.BRASS, 2, 1.4)
    _draw_parts(canvas, room, thing)


def draw_nothing(canvas: Canvas, room: Rect, heading: str, words: str) -> None:
    middle = Rect(0, 0, canvas.px(900), canvas.px(480))
    middle.center = room.center
    top = cut_top(middle, canvas.px(200), canvas.px(20))
    canvas.picture(_EMBLEMS[PACK], Rect(0, 0, top.height, top.height).move_to(center=top.center))
    row = cut_top(middle, canvas.px(60), canvas.px(10))
    canvas.label(heading.upper(), row, 36, theme.IVORY, "heading", "centre")
    canvas.paragraph(words, middle, 26, theme.GREY, align="centre")


def _kind_of(thing: Belonging) -> str:
    if thing.kind == PACK:
        return f"Pack of {counted(len(thing.parts), 'file')}"
    kind = "Map" if thing.kind == "section" else sentence(thing.kind or "in your data folder")
    return f"{kind} · changes the game's own" if thing.is_a_change else kind


def _how_it_is_played(thing: Belonging) -> str:
    if thing.kind == PACK:
        return "Removing it keeps whatever you have changed, had before or still need."
    if thing.is_a_change:
        return "It holds in every game. Delete the file to have the game's own back."
    if thing.kind in PLAYABLE:
        return "Export it to send a friend one file, with all that it needs."
    if thing.kind == "lesson":
        return "It is under Learn to play."
    return "It is in a game only when you choose it at set-up, or a scenario needs it."


def _draw_parts(canvas: Canvas, room: Rect, thing: Belonging) -> None:
    line, heading = canvas.line_px(theme.BODY) + canvas.px(6), canvas.px(44)
    fit = (room.height - heading) // line
    if not thing.parts or fit < 2:
        return
    name = "IT BROUGHT" if thing.kind == PACK else "IT NEEDS"
    canvas.label(name, cut_top(room, heading), theme.LARGE, theme.IVORY, "heading")
    parts = list(thing.parts)
    if len(parts) > fit:
        parts[fit - 1 :] = [f"and {len(parts) - fit + 1:,} more"]
    for part in parts:
        _line(canvas, part, cut_top(room, line), theme.BODY, theme.GREY)


def _draw_picture(canvas: Canvas, rect: Rect, thing: Belonging) -> None:
    games = (game for game, entry in GAMES.items() if thing.kind in entry.own_folders)
    picture = "".join(ENTRANCE.of(game).picture_of(thing.kind, thing.id) for game in games)
    if picture and thing.state != "left out":
        canvas.tile(picture, rect, 6)
    else:
        canvas.box(rect, theme.WELL, 6)
        inside = rect.inflate(-rect.width // 6, -rect.width // 6)
        emblem = _EMBLEMS.get(thing.kind, _UNUSED)
        canvas.picture(_BROKEN if thing.state == "left out" else emblem, inside)
    canvas.box(rect, theme.EDGE, 6, 1)


def _line(
    canvas: Canvas, words: str, rect: Rect, size: int, colour: Colour, face: Face = "body"
) -> None:
    words = text.shortened(words, face, canvas.type_px(size), rect.width)
    canvas.label(words, rect, size, colour, face)


def _paragraph(canvas: Canvas, room: Rect, words: str, colour: Colour, face: Face = "body") -> None:
    if words:
        height = min(room.height, canvas.height(words, room.width, 22, face))
        canvas.paragraph(words, cut_top(room, height, canvas.px(12)), 22, colour, face)
