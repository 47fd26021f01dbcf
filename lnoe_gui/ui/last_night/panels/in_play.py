"""What lies on the table besides the board, each by name: cards in play, and the horde's means."""

from typing import NamedTuple

from pygame import Rect

from lnoe_gui.keys import Key
from lnoe_gui.last_night.actions.champions import reserve_of
from lnoe_gui.last_night.definitions.cards.grave_weapons import MOST_ON_BOARD, grave_weapons
from lnoe_gui.last_night.definitions.figures.red_figures import still_buried
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HEROES, HORDE, ZOMBIES
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_left, cut_right
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.panels.lighting import highlight
from lnoe_gui.ui.last_night.play.play import Play

_TEXT = 17
_FURY = "fury"
_GROUND = (12, 14, 21, 232)


class Chip(NamedTuple):
    key: Key
    picture: str
    name: str
    tally: str
    colour: Colour
    lit: Colour | None


def chips_of(play: Play) -> tuple[Chip, ...]:
    view, derived, rules = play.stage.view, play.game.derived, all_rules()
    chips: list[Chip] = []

    def add(key: Key, picture: str, name: str, count: str = "", colour: Colour = theme.ROT) -> None:
        chips.append(Chip(key, picture, name, count, colour, highlight(play, key)))

    if _FURY in derived.amounts:
        saved = str(view.experience.get(HORDE, 0))
        add((Thing.ABILITY, HORDE, _FURY), "tokens/experience", "Horde's experience", saved)
    for sheet in play.game.setup.champions:
        banked = view.banked.get(sheet.id, 0)
        count = f"{banked}/{sheet.spawn_points} · " * bool(banked)
        count += f"{reserve_of(derived, view, sheet)} left"
        add((Thing.CHAMPION, sheet.id), f"portraits/{sheet.id}", sheet.name, count)
    for kind, trait in view.traits.items():
        left = f"{still_buried(view, derived.profiles[kind].figures)} left"
        add((Thing.RED, kind), f"portraits/{kind}", rules[trait].title, left)
    if grave_weapons.id in derived.amounts:
        armed = f"{sum(bool(f.weapon) for f in view.figures.values())} of {MOST_ON_BOARD}"
        add((Thing.RULE, grave_weapons.id), "cards/machete", grave_weapons.title, armed)
    for upgrade in (upgrade for upgrade in view.upgrades if upgrade.owner == HORDE):
        card, boost = upgrade.card, "boosted" * upgrade.boosted
        add((Thing.ABILITY, HORDE, card), art.card_picture(card, ZOMBIES), rules[card].title, boost)
    for effect in view.effects:
        rule = rules[effect.card]
        picture = art.card_picture(effect.card, rule.side)
        colour = theme.GOLD if rule.side == HEROES else theme.ROSE
        site = "" if effect.site is None else derived.board.sites[effect.site].name
        on = site or play.stage.log.name(effect.figure)
        add((Thing.EFFECT, effect.id), picture, rule.title, on, colour)
    return tuple(chips)


def chip_height(canvas: Canvas) -> int:
    return canvas.line_px(_TEXT) + canvas.px(10)


def chip_width(canvas: Canvas, chip: Chip) -> int:
    tally = canvas.width(chip.tally, _TEXT) + canvas.px(8) * bool(chip.tally)
    return canvas.width(chip.name, _TEXT, "heading") + tally + chip_height(canvas) + canvas.px(18)


def draw_chip(canvas: Canvas, rect: Rect, chip: Chip) -> None:
    """At the right of its rectangle, and no wider than it needs."""
    tally = text.shortened(chip.tally, "body", canvas.type_px(_TEXT), rect.width // 2)
    count = canvas.width(tally, _TEXT) + canvas.px(8) * bool(tally)
    place = cut_right(rect.copy(), min(chip_width(canvas, chip), rect.width))
    is_pointed = canvas.spot(chip.key, place.copy(), Reach.CHOICE if chip.lit else Reach.LOOK)
    edge = theme.WHITE if is_pointed else chip.lit or theme.EDGE
    canvas.box(place, edge, 30, 2.6 if chip.lit else 1.2, _GROUND)
    face = cut_left(place, place.height, canvas.px(5))
    canvas.put(pictures.medallion(chip.picture, face.height - canvas.px(5)), face.center)
    cut_right(place, canvas.px(11))
    canvas.label(tally, cut_right(place, count), _TEXT, theme.IVORY, align="right")
    name = text.squeezable(chip.name, "heading", place.width)
    canvas.label(name, place, _TEXT, chip.colour, "heading")
