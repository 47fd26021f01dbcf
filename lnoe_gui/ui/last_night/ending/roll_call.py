"""One Hero's row on the end screen: its fate and its kills."""

from pygame import Rect

from lnoe_gui.last_night.model.state import World
from lnoe_gui.last_night.telling.story import Life
from lnoe_gui.storage.person import Person
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.people.naming import draw_person_tag

_NAME = 28


def draw_life(
    canvas: Canvas,
    rect: Rect,
    world: World,
    life: Life,
    colour: Colour,
    verdict: tuple[str, Colour],
    person: Person | None,
    *,
    lit: bool,
) -> None:
    is_alive = life.hero.on_board
    ground = theme.PANEL_TOP if is_alive else theme.mix(theme.PANEL_BOTTOM, theme.BLOOD, 0.13)
    canvas.plate(rect, ground, theme.WELL, colour if lit else theme.EDGE, 10)
    room = rect.inflate(-canvas.px(20), -canvas.px(14))
    side = min(room.height, canvas.px(136))
    face = cut_left(room, side, canvas.px(16)).inflate(0, side - room.height)
    canvas.tile(art.portrait(world, life.hero), face, 8, grey=not is_alive)
    canvas.box(face, colour, 8, 3)
    _draw_tally(canvas, cut_right(room, canvas.px(76), canvas.px(6)), life, colour)
    head_height = canvas.line_px(_NAME) + canvas.px(2)
    words = _what_fits(canvas, life, Rect(0, 0, room.width, room.height - head_height))
    room.inflate_ip(0, min(0, head_height + canvas.height(words, room.width) - room.height))
    head = cut_top(room, head_height)
    if person:
        draw_person_tag(canvas, head, person, 22, 0.4)
    fate, ink = verdict
    left = head.width - canvas.width(fate, 20, "heading") - canvas.px(14)
    name = text.shortened(life.name.upper(), "heading", canvas.type_px(_NAME), left)
    cut_left(head, canvas.label(name, head, _NAME, colour, "heading").width, canvas.px(14))
    canvas.label(fate, head, 20, ink, "heading")
    canvas.paragraph(words, room)


def _what_fits(canvas: Canvas, life: Life, room: Rect) -> str:
    """A line to a sentence if there is room. If there is too little, the last are left out."""
    sentences = [*life.fate, *life.deeds]
    if canvas.height("\n".join(sentences), room.width) <= room.height:
        return "\n".join(sentences)
    while len(sentences) > 1 and not canvas.fits(" ".join(sentences), room):
        sentences.pop()
    return " ".join(sentences)


def _draw_tally(canvas: Canvas, rect: Rect, life: Life, colour: Colour) -> None:
    count, caption = len(life.kills), canvas.line_px(theme.SMALL)
    figure = min(canvas.line_px(52), rect.height - caption)
    rect.inflate_ip(0, figure + caption - rect.height)
    ink = colour if count else theme.FAINT
    canvas.label(str(count), cut_top(rect, figure), 52, ink, "heading", "centre")
    canvas.label("kill" if count == 1 else "kills", rect, theme.SMALL, theme.GREY, align="centre")
