"""The Heroes' sheets down the left of the table."""

from pygame import Rect

from lnoe_gui.keys import Key
from lnoe_gui.last_night.actions.items import ITEM_LIMIT, load, uses_left
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import HeroSheet
from lnoe_gui.last_night.model.state import ACTED, HEROES, Figure, Item, Upgrade, World
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import badge, columns, cut_bottom, cut_left, cut_top, pill
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.panels.seat_tags import draw_computer_tag
from lnoe_gui.ui.last_night.play.play import Play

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
    keys: list[Key] = [(Thing.FIGURE, hero.id), *((Thing.ITEM, item.id) for item in hero.items)]
    keys += [(Thing.ABILITY, hero.id, name) for name in play.game.setup.sheet(hero.kind).abilities]
    view = play.stage.view
    upgrades = tuple(upgrade for upgrade in view.upgrades if upgrade.owner == hero.id)
    keys += [(Thing.ABILITY, hero.id, name) for name in ("experience", *(u.card for u in upgrades))]
    pieces = (
        upgrades,
        tuple(_badges(view, hero)),
        view.experience.get(hero.id),
        tuple(view.uses_spent.items()),
    )
    return (
        hero.id,
        hero.wounds,
        pieces,
        _status(play, hero),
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


def draw_upgrade(canvas: Canvas, rect: Rect, play: Play, upgrade: Upgrade) -> None:
    key = (Thing.ABILITY, upgrade.owner, upgrade.card)
    lit = highlight(play, key)
    if lit:
        canvas.glow(rect, lit, 6)
    canvas.tile(art.card_picture(upgrade.card, HEROES), rect, 5)
    canvas.box(rect, lit or (170, 140, 220), 5, 2)
    if upgrade.boosted:
        canvas.put(pictures.scaled("tokens/boost", (canvas.px(24),) * 2), rect.move(-2, 2).topright)
    canvas.spot(key, rect, Reach.CHOICE if lit else Reach.LOOK)


def draw_experience(canvas: Canvas, rect: Rect, play: Play, owner: int, rule: str) -> None:
    key = (Thing.ABILITY, owner, rule)
    lit = highlight(play, key)
    if lit:
        canvas.glow(rect, theme.GOLD, 6)
    canvas.box(rect, lit or theme.EDGE, 14, 1.5, theme.WELL)
    canvas.spot(key, rect.copy(), Reach.CHOICE if lit else Reach.LOOK)
    canvas.picture("tokens/experience", cut_left(rect, rect.height))
    amount = str(play.stage.view.experience.get(owner, 0))
    canvas.label(amount, rect.move(-canvas.px(4), 0), theme.BODY, theme.IVORY, "heading", "centre")


def _draw_pieces(canvas: Canvas, portrait: Rect, play: Play, hero: Figure) -> None:
    """Over the portrait: experience and tokens along the top, upgrades along the bottom."""
    view, side = play.stage.view, canvas.px(34)
    top = Rect(
        portrait.left - canvas.px(4),
        portrait.top - canvas.px(4),
        portrait.width + canvas.px(8),
        side,
    )
    if "experience" in play.game.derived.amounts:
        draw_experience(
            canvas,
            cut_left(top, canvas.px(62)).inflate(0, -canvas.px(4)),
            play,
            hero.id,
            "experience",
        )
    for index, (key, picture) in enumerate(_badges(view, hero)):
        place = Rect(top.right - side * (index // 2 + 1), top.top + side * (index % 2), side, side)
        canvas.surface.blit(pictures.medallion(picture, side), place)
        canvas.spot(key, place, Reach.LOOK)
    upgrades = [upgrade for upgrade in view.upgrades if upgrade.owner == hero.id]
    strip = Rect(portrait.left, portrait.bottom - side, portrait.width, side)
    for upgrade, place in zip(
        upgrades, columns(strip, max(3, len(upgrades)), canvas.px(3)), strict=False
    ):
        draw_upgrade(canvas, place, play, upgrade)


def draw_hero_panel(
    canvas: Canvas, rect: Rect, play: Play, sheet: HeroSheet, hero: Figure | None
) -> None:
    """`hero` is None until its figure is placed."""
    is_choice = hero is not None and play.is_lit((Thing.FIGURE, hero.id))
    if is_choice:
        canvas.glow(rect, theme.with_alpha(theme.GOLD, 170), 6)
    is_active = hero is not None and hero.id == play.stage.view.active
    canvas.panel(rect, lit=is_active, edge=theme.GOLD if is_choice else theme.EDGE)
    if hero:
        canvas.spot((Thing.SHEET, hero.id), rect, Reach.LOOK)
    room = rect.inflate(-canvas.px(26), -canvas.px(24))
    slots = cut_bottom(room, min(canvas.px(60), room.height * 3 // 10), canvas.px(9))
    portrait = cut_left(room, min(room.height, canvas.px(128)), canvas.px(12))
    is_dead = hero is not None and not hero.on_board
    canvas.tile(f"portraits/{sheet.id}", portrait, 6, grey=is_dead)
    canvas.box(portrait, theme.GOLD if is_active else theme.EDGE, 6, 1.5)
    ink = theme.FAINT if is_dead else theme.GOLD if is_active else theme.IVORY
    canvas.label(sheet.name.upper(), cut_top(room, canvas.px(34)), theme.HEADING, ink, "heading")
    _draw_health(canvas, cut_top(room, canvas.px(34), canvas.px(4)), play, sheet, hero)
    if hero and hero.on_board and play.seating.level_of(hero.seat):
        corner = room.copy()
        corner.height = min(room.height, canvas.line_px(theme.SMALL) + canvas.px(3))
        tag = draw_computer_tag(canvas, corner)
        room.width = corner.width
        if not is_choice:
            canvas.spot((Thing.SEAT, hero.seat, hero.id), tag, Reach.MOUSE_ONLY)
    _draw_abilities(canvas, room, play, sheet, hero)
    _draw_items(canvas, slots, play, hero)
    if hero and hero.on_board:
        _draw_pieces(canvas, portrait, play, hero)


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
    """With five Heroes there may be room for only some: those that can be used come first."""
    owner, line = hero.id if hero else -1, canvas.line_px(theme.SMALL)
    fitting = max(1, round(rect.height / line + 0.2))
    names = list(sheet.abilities)
    if len(names) > fitting:
        names.sort(key=lambda name: highlight(play, (Thing.ABILITY, owner, name)) is None)
    height = min(line + canvas.px(3), rect.height // max(1, len(names[:fitting])))
    for index, name in enumerate(names[:fitting], 1):
        row, key = cut_top(rect, height), (Thing.ABILITY, owner, name)
        lit = highlight(play, key)
        more = f" +{len(names) - fitting}" if index == fitting < len(names) else ""
        if lit:
            canvas.box(row, lit, 5, 1.5, theme.with_alpha(lit, 44))
        words = row.inflate(-canvas.px(10), 0)
        canvas.label(
            all_rules()[name].title + more, words, theme.SMALL, lit or (214, 180, 112), "bold"
        )
        # While the Hero is being chosen, the whole sheet is one target.
        if lit or not (hero and play.is_lit((Thing.FIGURE, hero.id))):
            canvas.spot(key, row, Reach.CHOICE if lit else Reach.LOOK)


def _draw_items(canvas: Canvas, rect: Rect, play: Play, hero: Figure | None) -> None:
    items = hero.items if hero else []
    slots = columns(rect, max(ITEM_LIMIT, load(items)), canvas.px(6))
    for item in items:
        hands = all_rules()[item.card].hands
        _draw_item(canvas, slots[0].unionall(slots[:hands]), play, item)
        del slots[:hands]
    for slot in slots:
        canvas.box(slot, (44, 47, 60), 5, 1, theme.WELL)
        canvas.put(shapes.polygon((canvas.px(10),) * 2, _DIAMOND, (40, 43, 56)), slot.center)


def _draw_item(canvas: Canvas, slot: Rect, play: Play, item: Item) -> None:
    key = (Thing.ITEM, item.id)
    lit = highlight(play, key)
    if lit:
        canvas.glow(slot, theme.with_alpha(lit, 200), 6)
    canvas.plate(slot, (92, 80, 54), (44, 39, 32), lit or theme.BRASS, 5)
    side = min(slot.width, round(slot.height * 1.08))
    canvas.put(pictures.scaled(f"items/{item.card}", (side, side)), slot.center)
    if all_rules()[item.card].uses:
        corner = slot.right - canvas.px(13), slot.bottom - canvas.px(13)
        badge(canvas, corner, str(uses_left(play.stage.view, item)), theme.IVORY)
    canvas.spot(key, slot, Reach.CHOICE if lit else Reach.LOOK)
