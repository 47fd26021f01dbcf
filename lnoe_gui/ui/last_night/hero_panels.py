"""The Heroes' sheets down the left of the table."""

from pygame import Rect

from lnoe_gui.last_night.catalogue import all_rules
from lnoe_gui.last_night.content import HeroSheet
from lnoe_gui.last_night.items import ITEM_LIMIT
from lnoe_gui.last_night.state import ACTED, HEROES, Figure
from lnoe_gui.ui import pictures, shapes, theme
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.hotspots import Key, Reach
from lnoe_gui.ui.last_night.play import Play
from lnoe_gui.ui.theme import Colour
from lnoe_gui.ui.widgets import columns, cut_bottom, cut_left, cut_top, pill

_DIAMOND = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))


def highlight(play: Play, key: Key) -> Colour | None:
    """How a card, item or ability is lit: white when selected, gold when it matters, else blue."""
    picker = play.picker
    if picker is None or not picker.is_lit(key):
        return None
    if picker.selected == key:
        return theme.WHITE
    return theme.GOLD if picker.is_urged(key) or key in picker.targets else theme.SKY


def panel_state(play: Play, hero: Figure | None) -> tuple[object, ...]:
    """Everything that one sheet shows, so that it is redrawn only when that changes."""
    if hero is None:
        return ()
    keys: list[Key] = [("figure", hero.id), *(("item", item.id) for item in hero.items)]
    keys += [("ability", hero.id, name) for name in play.game.setup.sheet(hero.kind).abilities]
    return hero.wounds, _status(play, hero), *((key, highlight(play, key)) for key in keys)


def draw_hero_panel(
    canvas: Canvas, rect: Rect, play: Play, sheet: HeroSheet, hero: Figure | None
) -> None:
    """`hero` is None until its figure is placed."""
    is_choice = hero is not None and play.is_lit(("figure", hero.id))
    if is_choice:
        canvas.glow(rect, theme.with_alpha(theme.GOLD, 170), 6)
    is_active = hero is not None and hero.id == play.stage.view.active
    canvas.panel(rect, lit=is_active, edge=theme.GOLD if is_choice else theme.EDGE)
    if hero:
        canvas.spot(("sheet", hero.id), rect, Reach.LOOK)
    room = rect.inflate(-canvas.px(26), -canvas.px(24))
    slots = cut_bottom(room, canvas.px(60), canvas.px(9))
    portrait = cut_left(room, min(room.height, canvas.px(128)), canvas.px(12))
    is_dead = hero is not None and not hero.on_board
    paint = pictures.greyed if is_dead else pictures.covering
    canvas.surface.blit(paint(f"portraits/{sheet.id}", portrait.size, canvas.px(6)), portrait)
    canvas.box(portrait, theme.GOLD if is_active else theme.EDGE, 6, 1.5)
    ink = theme.FAINT if is_dead else theme.GOLD if is_active else theme.IVORY
    canvas.label(sheet.name.upper(), cut_top(room, canvas.px(34)), theme.HEADING, ink, "heading")
    _draw_health(canvas, cut_top(room, canvas.px(34), canvas.px(4)), play, sheet, hero)
    _draw_abilities(canvas, room, play, sheet, hero)
    _draw_items(canvas, slots, play, hero)


def _status(play: Play, hero: Figure) -> tuple[str, Colour] | None:
    view = play.stage.view
    if not hero.on_board:
        return "DEAD", theme.ROSE
    if view.side != HEROES:
        return None
    if hero.id == view.active:
        return "ACTING", theme.GOLD
    return ("DONE", theme.GREY) if ACTED in hero.marks else ("READY", theme.ROT)


def _draw_health(
    canvas: Canvas, rect: Rect, play: Play, sheet: HeroSheet, hero: Figure | None
) -> None:
    if hero and (status := _status(play, hero)):
        rect.width = pill(canvas, rect.midright, *status).left - rect.left
    side = min(canvas.px(32), rect.width // sheet.health)
    for box in range(sheet.health):
        is_full = hero is None or box < hero.health_left
        heart = pictures.scaled("tokens/heart" if is_full else "tokens/heart-empty", (side, side))
        canvas.put(heart, (rect.left + side * (box + 0.5), rect.centery))


def _draw_abilities(
    canvas: Canvas, rect: Rect, play: Play, sheet: HeroSheet, hero: Figure | None
) -> None:
    height = min(
        canvas.line_px(theme.SMALL) + canvas.px(3), rect.height // max(1, len(sheet.abilities))
    )
    for name in sheet.abilities:
        row, key = cut_top(rect, height), ("ability", hero.id if hero else -1, name)
        lit = highlight(play, key)
        if lit:
            canvas.box(row, lit, 5, 1.5, theme.with_alpha(lit, 44))
        words = row.inflate(-canvas.px(10), 0)
        canvas.label(all_rules()[name].title, words, theme.SMALL, lit or (214, 180, 112), "bold")
        # While the Hero is being chosen, the whole sheet is one target.
        if lit or not (hero and play.is_lit(("figure", hero.id))):
            canvas.spot(key, row, Reach.CHOICE if lit else Reach.LOOK)


def _draw_items(canvas: Canvas, rect: Rect, play: Play, hero: Figure | None) -> None:
    items = hero.items if hero else []
    for index, slot in enumerate(columns(rect, max(ITEM_LIMIT, len(items)), canvas.px(6))):
        if index >= len(items):
            canvas.box(slot, (44, 47, 60), 5, 1, theme.WELL)
            canvas.put(shapes.polygon((canvas.px(10),) * 2, _DIAMOND, (40, 43, 56)), slot.center)
            continue
        key = ("item", items[index].id)
        lit = highlight(play, key)
        if lit:
            canvas.glow(slot, theme.with_alpha(lit, 200), 6)
        canvas.plate(slot, (92, 80, 54), (44, 39, 32), lit or theme.BRASS, 5)
        side = min(slot.width, round(slot.height * 1.08))
        canvas.put(pictures.scaled(f"items/{items[index].card}", (side, side)), slot.center)
        canvas.spot(key, slot, Reach.CHOICE if lit else Reach.LOOK)
