"""The party between nights: who goes on with what, and at the end what became of each."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.last_night.model.campaign import Member
from lnoe_gui.last_night.model.content import HeroSheet
from lnoe_gui.last_night.model.rule import Rules
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.setup.setup import Veteran
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import columns, cut_bottom, cut_left, cut_top, rows
from lnoe_gui.ui.last_night import art
from lnoe_gui.words import listed

_MOST_HEARTS = 6


def _draw_head(canvas: Canvas, room: Rect, sheet: HeroSheet, wounds: int, status: str) -> None:
    head = cut_top(room, canvas.px(104), canvas.px(8))
    canvas.tile(f"portraits/{sheet.id}", cut_left(head, head.height, canvas.px(12)), 8)
    name, hearts, words = rows(head, 3, 0)
    canvas.label(sheet.short_name.upper(), name, 26, theme.IVORY, "heading")
    for heart in range(min(sheet.health, _MOST_HEARTS)):
        picture = "tokens/heart" if heart < sheet.health - wounds else "tokens/heart-empty"
        canvas.picture(picture, cut_left(hearts, min(hearts.height, head.width // _MOST_HEARTS)))
    canvas.label(status, words, theme.SMALL, theme.GOLD)


def draw_newcomer(canvas: Canvas, rect: Rect, sheet: HeroSheet, status: str) -> None:
    canvas.panel(rect)
    room = rect.inflate(-canvas.px(28), -canvas.px(28))
    _draw_head(canvas, room, sheet, 0, status)
    if canvas.fits(sheet.background, room, "italic"):
        canvas.paragraph(sheet.background, room, 19, theme.GREY, "italic")


def draw_survivor(
    canvas: Canvas,
    rect: Rect,
    sheet: HeroSheet,
    hero: Veteran,
    rules: Rules,
    kept: Collection[int],
    toggle: Callable[[str, int], object],
) -> None:
    """`kept` has the places of the items that it will take."""
    canvas.panel(rect)
    room = rect.inflate(-canvas.px(28), -canvas.px(28))
    status = f"{hero.experience} experience" if hero.experience else ""
    _draw_head(canvas, room, sheet, hero.wounds, status)
    if upgrades := listed(rules[card].title for card, _ in hero.upgrades):
        line = cut_bottom(room, canvas.line_px(theme.SMALL), canvas.px(4))
        canvas.label(text.squeezable(upgrades, "body", line.width), line, theme.SMALL, theme.SKY)
    if not hero.items:
        canvas.label("Nothing to carry", room, 19, theme.FAINT, "italic", "centre")
    cells = rows(room, max(4, len(hero.items)), canvas.px(4))
    for place, ((card, _), cell) in enumerate(zip(hero.items, cells, strict=False)):
        is_kept, key = place in kept, (Part.CHOICE, "item", hero.hero, place)
        is_pointed = canvas.spot(key, cell.copy(), action=partial(toggle, hero.hero, place))
        edge = theme.WHITE if is_pointed else theme.GOLD if is_kept else theme.EDGE
        canvas.box(cell, edge, 6, 1.6, theme.WARM_TOP if is_kept else theme.WELL)
        cell.inflate_ip(-canvas.px(8), -canvas.px(6))
        picture = cut_left(cell, cell.height * 3 // 2, canvas.px(8))
        canvas.tile(art.card_picture(card, HEROES), picture, 4, grey=not is_kept)
        title = text.squeezable(rules[card].title, "body", cell.width)
        canvas.label(title, cell, 19, theme.IVORY if is_kept else theme.FAINT)


def draw_fates(canvas: Canvas, room: Rect, fates: Sequence[tuple[Member, str]], down: int) -> None:
    lanes = rows(room, down, canvas.px(8))
    cells = (cell for lane in lanes for cell in columns(lane, 2, canvas.px(8)))
    for (member, fate), cell in zip(fates, cells, strict=False):
        canvas.box(cell, theme.EDGE, 8, 1, theme.PANEL_BOTTOM)
        cell.inflate_ip(-canvas.px(14), -canvas.px(10))
        side = min(cell.height, canvas.px(110))
        face = cut_left(cell, side, canvas.px(10)).inflate(0, side - cell.height)
        portrait = f"{'undead/' * member.walks}portraits/{member.hero}"
        canvas.tile(portrait, face, 6, grey=bool(member.death) and not member.walks)
        colour = theme.ROSE if member.death else theme.ROT
        canvas.label(member.name.upper(), cut_top(cell, canvas.line_px(22)), 22, colour, "heading")
        canvas.paragraph(fate, cell, 19)
