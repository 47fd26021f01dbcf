"""The strip that says whose decision it is and what is asked, with its few buttons."""

from pygame import Rect

from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import marks, pictures, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import Style, button, cut_left, cut_right, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import inset
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.people.naming import draw_who
from lnoe_gui.ui.play.prompt import Button, Prompt

_BUTTON_WIDTH = 216


def draw_prompt(canvas: Canvas, region: Rect, play: Play, prompt: Prompt) -> None:
    panel = inset(canvas, region, 6, 3)
    art.draw_glass(canvas, panel, lit=play.picker is not None)
    people = play.match.people_at([] if prompt.seat is None else [prompt.seat])
    if people and play.picker:
        canvas.box(panel, marks.colour_of(people[0]), 10, 4)
    room = inset(canvas, panel, 14, 5)
    # Each has the same size, so the first, which is the usual answer, never moves.
    for entry in prompt.buttons:
        place = cut_right(
            room, canvas.px(_BUTTON_WIDTH * (1 + _is_a_hand_over(entry))), canvas.px(10)
        )
        _draw_button(canvas, inset(canvas, place, 0, 12), entry, is_asked=play.picker is not None)
    if prompt.seat is not None and len(prompt.buttons) < 2:
        face = cut_left(room, canvas.px(84), canvas.px(14))
        picture = art.card_picture(play.setup.characters[prompt.seat])
        canvas.put(pictures.covering(picture, (face.width,) * 2, canvas.px(8)), face.center)
    if play.refusal:
        canvas.label("NOT THAT", cut_top(room, _line(canvas, 24)), 18, theme.ROSE, "heading")
        canvas.paragraph(play.refusal, room, 23, theme.ROSE, "bold", middle=True)
        return
    colour = theme.GOLD if play.picker else art.ICE
    is_long = canvas.width(prompt.text, 1, "bold") > room.width
    heading, question = _line(canvas, 26), _line(canvas, 28) * 2 if is_long else _line(canvas, 36)
    spare = room.height - heading - question - canvas.height(prompt.hint, room.width, 19)
    cut_top(room, max(0, spare // 2))
    row = cut_top(room, heading)
    draw_who(canvas, row, people, 24)
    canvas.label(prompt.heading.upper(), row, 18, colour, "heading")
    canvas.paragraph(prompt.text, cut_top(room, question), 25, face="bold", middle=True)
    if canvas.fits(prompt.hint, room):
        canvas.paragraph(prompt.hint, room, 19, (206, 206, 214))


def _is_a_hand_over(entry: Button) -> bool:
    return entry.key[0] == Thing.PEEK


def _line(canvas: Canvas, height: int) -> int:
    return max(canvas.px(height), canvas.line_px(1))


def _draw_button(canvas: Canvas, rect: Rect, entry: Button, *, is_asked: bool) -> None:
    style: Style = "primary" if entry.primary else "plain"
    reach = Reach.CHOICE if is_asked else Reach.LOOK
    # Enter, pressed again and again, must never come to it.
    reach = Reach.MOUSE_ONLY if _is_a_hand_over(entry) else reach
    button(canvas, rect.copy(), "", entry.action, style, key=entry.key, reach=reach)
    ink = theme.INK if entry.primary else theme.IVORY
    room = inset(canvas, rect, 8, 6)
    top = cut_top(room, room.height * 3 // 5) if entry.detail else room
    if entry.icon:
        stat = (entry.icon, entry.label)
        top = top.inflate(
            min(0, art.stats_width(canvas, [stat], 24, top.height, 0) + 2 - top.width), 0
        )
        art.draw_stat(canvas, top, stat, 24, ink)
    else:
        canvas.label(entry.label, top, 24, ink, "heading", "centre")
    if entry.detail:
        detail = text.shortened(entry.detail, "body", theme.SMALLEST_PX, room.width * 5 // 4)
        canvas.label(detail, room, 17, ink, align="centre")
