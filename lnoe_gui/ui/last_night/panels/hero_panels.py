"""A row for each Hero, down the left of the table: its health and what it carries."""

from pygame import Rect

from lnoe_gui.keys import Key
from lnoe_gui.last_night.actions.items import ITEM_LIMIT, uses_left
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import HeroSheet
from lnoe_gui.last_night.model.state import ACTED, HEROES, Figure, Item, World
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import badge, cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.panels.lighting import highlight
from lnoe_gui.ui.last_night.panels.seat_tags import draw_computer_tag, owner_of
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.people.naming import draw_person_tag

_NAME = 23
_EXPERIENCE = "experience"


def row_height(canvas: Canvas) -> int:
    return canvas.line_px(_NAME) + canvas.across(38) + canvas.px(24)


def row_state(play: Play, hero: Figure | None) -> tuple[object, ...]:
    """Everything that one row shows, so that it is redrawn only when that changes."""
    if hero is None:
        return ()
    keys: list[Key] = [(Thing.FIGURE, hero.id), (Thing.ABILITY, hero.id, _EXPERIENCE)]
    keys += [(Thing.ITEM, item.id) for item in hero.items]
    view = play.stage.view
    return (
        _whereabouts(play, hero) if hero.on_board else "",
        (hero.wounds, _status(view, hero), hero.id == view.active, view.experience.get(hero.id)),
        tuple(_badges(view, hero)),
        tuple(uses_left(view, item) for item in hero.items),
        *((key, highlight(play, key)) for key in keys),
    )


def seated_heroes(play: Play) -> list[tuple[HeroSheet, Figure | None]]:
    """Each panel's Hero: the one who started, or whoever has since taken that place.

    A fifth who has been found gets a panel of its own.
    """
    heroes = [figure for figure in play.stage.view.figures.values() if figure.side == HEROES]
    setup, seated = play.game.setup, []
    for sheet in setup.heroes:
        hero = next((figure for figure in heroes if figure.kind == sheet.id), None)
        for later in heroes:
            hero = later if hero and later.replaces == hero.id else hero
        seated.append((setup.sheet(hero.kind) if hero else sheet, hero))
    starters = {sheet.id for sheet in setup.heroes}
    found = [hero for hero in heroes if hero.replaces is None and hero.kind not in starters]
    return seated + [(setup.sheet(hero.kind), hero) for hero in found]


def _badges(view: World, hero: Figure) -> list[tuple[Key, str]]:
    """The tokens that a Hero carries and the cards played on it, each with its picture."""
    tokens = [t for t in view.tokens if t.holder == hero.id and art.marker(t.rule)]
    badges: list[tuple[Key, str]] = [
        ((Thing.RULE, t.rule, t.id), art.marker(t.rule) or "") for t in tokens
    ]
    cards = [effect for effect in view.effects if effect.figure == hero.id]
    return badges + [((Thing.RULE, e.card, e.id), art.card_picture(e.card, HEROES)) for e in cards]


def _status(view: World, hero: Figure) -> str:
    if not hero.on_board:
        return "dead"
    return "done" if view.side == HEROES and ACTED in hero.marks else ""


def _whereabouts(play: Play, hero: Figure) -> str:
    """In words, since on a small board a figure hides the ground that it stands on."""
    board = play.game.board
    zone = board.zones[hero.zone]
    if zone.building is not None:
        return board.sites[zone.building].name
    return "Forest" if zone.forest else "Outside"


def draw_hero_row(
    canvas: Canvas, rect: Rect, play: Play, sheet: HeroSheet, hero: Figure | None
) -> None:
    """`hero` is None until its figure is placed."""
    view = play.stage.view
    is_choice = hero is not None and play.is_lit((Thing.FIGURE, hero.id))
    is_active = hero is not None and hero.id == view.active
    status = _status(view, hero) if hero else ""
    is_pointed = hero and canvas.spot((Thing.SHEET, hero.id), rect, Reach.LOOK)
    if is_choice:
        canvas.glow(rect, theme.with_alpha(theme.GOLD, 170), 4)
    edge = theme.WHITE if is_pointed and is_choice else theme.GOLD
    if is_active:
        canvas.plate(rect, theme.WARM_TOP, theme.WARM_BOTTOM, edge, 10)
    else:
        canvas.plate(rect, theme.PANEL_TOP, theme.WELL, edge if is_choice else theme.EDGE, 10)
    room = rect.inflate(-canvas.px(14), -canvas.px(12))
    portrait = cut_left(room, room.height, canvas.px(9))
    canvas.tile(f"portraits/{sheet.id}", portrait, 7, grey=status == "dead")
    top = cut_top(room, canvas.line_px(_NAME))
    colour = theme.ROSE if status == "dead" else theme.GREY
    seat = hero.seat if hero else play.game.setup.seat_of_hero(play.game.setup.heroes.index(sheet))
    if person := owner_of(play, seat):
        draw_person_tag(canvas, top, person, 19, 0.55)
        if status:
            band = portrait.inflate(0, canvas.line_px(17) - portrait.height)
            canvas.wash(band, theme.with_alpha(theme.NIGHT, 200))
            canvas.label(status, band, 17, colour, align="centre")
    elif status:
        cut_right(top, canvas.label(status, top, 17, colour, align="right").width + canvas.px(12))
    elif hero and play.seating.level_of(hero.seat):
        tag = draw_computer_tag(canvas, top)
        if not is_choice:
            canvas.spot((Thing.SEAT, hero.seat, hero.id), tag, Reach.MOUSE_ONLY)
    ink = theme.GOLD if is_active else theme.FAINT if status else theme.IVORY
    name = text.squeezable(sheet.short_name.upper(), "heading", top.width)
    cut_left(top, canvas.label(name, top, _NAME, ink, "heading").width, canvas.px(8))
    if hero and hero.on_board and top.width > canvas.width("Forest", 1):
        place = text.shortened(_whereabouts(play, hero), "body", theme.SMALLEST_PX, top.width)
        canvas.label(place, top, 17, theme.GREY)
    items = hero.items if hero else []
    slot = min(room.height, room.width * 2 // 3 // max(ITEM_LIMIT, len(items)))
    for item in reversed(items):
        _draw_item(canvas, cut_right(room, slot).inflate(0, slot - room.height), play, item)
    side = min(canvas.across(28), room.width // sheet.health)
    veteran = play.game.setup.veteran(sheet.id)
    health = hero.health_left if hero else sheet.health - (veteran.wounds if veteran else 0)
    for box in range(sheet.health):
        heart = "tokens/heart" if box < health else "tokens/heart-empty"
        canvas.put(
            pictures.scaled(heart, (side, side)), (room.x + side * (box + 0.5), room.centery)
        )
    if hero and hero.on_board:
        _draw_pieces(canvas, portrait, play, hero)


def _draw_item(canvas: Canvas, slot: Rect, play: Play, item: Item) -> None:
    key = (Thing.ITEM, item.id)
    lit = highlight(play, key)
    canvas.plate(slot.inflate(-2, -2), (176, 160, 122), (112, 100, 76), theme.BRASS, 6)
    if lit:
        canvas.box(slot, lit, 6, 2.6)
    canvas.picture(f"items/{item.card}", slot)
    if all_rules()[item.card].uses:
        corner = slot.right - canvas.px(7), slot.bottom - canvas.px(9)
        badge(canvas, corner, str(uses_left(play.stage.view, item)), theme.IVORY)
    canvas.spot(key, slot, Reach.CHOICE if lit else Reach.LOOK)


def _draw_pieces(canvas: Canvas, portrait: Rect, play: Play, hero: Figure) -> None:
    """Over the portrait: tokens and cards along the top, and experience at its foot."""
    view, side = play.stage.view, portrait.width * 2 // 5
    badges = _badges(view, hero)
    for index, (key, picture) in enumerate(badges):
        step = min(side, portrait.width // len(badges))
        place = Rect(portrait.right - side * 3 // 4 - step * index, portrait.top - 3, side, side)
        canvas.surface.blit(pictures.medallion(picture, side), place)
        canvas.spot(key, place, Reach.LOOK)
    if _EXPERIENCE in play.game.derived.amounts:
        key, amount = (Thing.ABILITY, hero.id, _EXPERIENCE), str(view.experience.get(hero.id, 0))
        lit, height = highlight(play, key), canvas.line_px(17)
        tag = Rect(0, 0, height + canvas.width(amount, 17, "heading") + canvas.px(8), height)
        tag.bottomleft = portrait.left - canvas.px(3), portrait.bottom + canvas.px(3)
        canvas.box(tag, lit or theme.EDGE, 14, 2 if lit else 1, theme.WELL)
        canvas.spot(key, tag.copy(), Reach.CHOICE if lit else Reach.LOOK)
        canvas.picture("tokens/experience", cut_left(tag, height))
        canvas.label(amount, tag, 17, theme.IVORY, "heading")
