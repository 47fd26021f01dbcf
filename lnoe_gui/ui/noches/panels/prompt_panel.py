"""The strip that says whose decision it is and what is asked, with its few buttons."""

from pygame import Rect

from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import Style, button, cut_left, cut_right, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import inset
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.play.prompt import Button, Prompt

_WIDEST_BUTTON = 250


def draw_prompt(canvas: Canvas, region: Rect, play: Play, prompt: Prompt) -> None:
    panel = inset(canvas, region, 6, 3)
    art.draw_glass(canvas, panel, lit=play.picker is not None)
    room = inset(canvas, panel, 14, 7)
    for entry in prompt.buttons[::-1]:
        place = cut_right(room, _width(canvas, entry), canvas.px(10))
        _draw_button(canvas, inset(canvas, place, 0, 16), entry, is_asked=play.picker is not None)
    if prompt.seat is not None and len(prompt.buttons) < 3:
        face = cut_left(room, canvas.px(84), canvas.px(14))
        picture = art.card_picture(play.setup.characters[prompt.seat])
        canvas.put(pictures.covering(picture, (face.width,) * 2, canvas.px(8)), face.center)
    if play.refusal:
        canvas.label("NOT THAT", cut_top(room, canvas.px(26)), 18, theme.ROSE, "heading")
        canvas.paragraph(play.refusal, room, 23, theme.ROSE, "bold", middle=True)
        return
    colour = theme.GOLD if play.picker else art.ICE
    canvas.label(prompt.heading.upper(), cut_top(room, canvas.px(24)), 18, colour, "heading")
    is_long = canvas.width(prompt.text, 19, "bold") > room.width
    canvas.paragraph(
        prompt.text, cut_top(room, canvas.px(56 if is_long else 38)), 25, face="bold", middle=True
    )
    if canvas.fits(prompt.hint, room):
        canvas.paragraph(prompt.hint, room, 19, (206, 206, 214))


def _width(canvas: Canvas, entry: Button) -> int:
    label = canvas.width(entry.label, 24, "heading") + canvas.px(34) * bool(entry.icon)
    widest = max(label, canvas.width(entry.detail, 17), canvas.px(80))
    return min(widest + canvas.px(28), canvas.px(_WIDEST_BUTTON))


def _draw_button(canvas: Canvas, rect: Rect, entry: Button, *, is_asked: bool) -> None:
    style: Style = "primary" if entry.primary else "plain"
    reach = Reach.CHOICE if is_asked else Reach.LOOK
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
        canvas.label(entry.detail, room, 17, ink, align="centre")
