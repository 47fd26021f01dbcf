"""The middle of the table: the piles, and the Central Line or the missions on offer."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from lnoe_gui.noches.cards import LOCATIONS, STREET
from lnoe_gui.noches.feeding import rations_of
from lnoe_gui.noches.kinds import Ask
from lnoe_gui.noches.numbers import LINE_LENGTH
from lnoe_gui.noches.state import World
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.marks import sign
from lnoe_gui.ui.kit.widgets import columns, cut_bottom, cut_left, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation.props import Banner
from lnoe_gui.ui.noches.layout import inset, spread
from lnoe_gui.ui.noches.panels.card_faces import card_back
from lnoe_gui.ui.noches.panels.fight_view import draw_fight
from lnoe_gui.ui.noches.panels.laid_cards import draw_card, draw_in_force
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.words import counted

_HEADING = 38
_TALLEST = 1.85
"""Narrow cards in the line grow tall, to keep their rules."""
PILES = (STREET, "discards", *LOCATIONS, "vampires")


def cards_in(view: World, pile: str) -> list[str]:
    """In an order that tells nothing of the next draw."""
    if pile == "vampires":
        return sorted(view.vampires + view.returning)
    return next((cards for name, cards in view.piles.items() if name == pile), view.discards[::-1])


def draw_village(canvas: Canvas, region: Rect, play: Play, outlook: Outlook) -> None:
    room = inset(canvas, region, 6, 8)
    if play.view.fight:
        draw_fight(canvas, room, play, outlook)
    elif play.view.step == "missions":
        _draw_missions(canvas, room, play)
    elif play.stage.is_feeding:
        _draw_feeding(canvas, room, play)
    else:
        _draw_line(canvas, room, play)


def piles_state(view: World) -> tuple[object, ...]:
    return _here(view), *view.discards[-1:], *(len(cards_in(view, pile)) for pile in PILES)


def draw_piles(canvas: Canvas, region: Rect, view: World, browse: Callable[[str], object]) -> None:
    strip = cut_bottom(inset(canvas, region, 6, 0), region.height - canvas.px(8))
    for pile, place in zip(PILES, columns(strip, len(PILES), canvas.px(6)), strict=True):
        _draw_pile(canvas, place, view, pile, partial(browse, pile))


def _here(view: World) -> str:
    return view.location if view.step != "missions" and view.day % 2 else ""


def _draw_pile(
    canvas: Canvas, rect: Rect, view: World, pile: str, browse: Callable[[], object]
) -> None:
    pointed = canvas.spot((Thing.PILE, pile), rect, Reach.LOOK, browse)
    is_here = pile == _here(view)
    art.draw_glass(canvas, rect, theme.GOLD if pointed else art.ICE if is_here else art.FROST)
    room = inset(canvas, rect, 7, 4)
    side = canvas.px(36)
    place = cut_left(room, side, canvas.px(6))
    if pile == "discards":
        top = art.card_picture(view.discards[-1]) if view.discards else art.VILLAGE_BACK
        canvas.put(pictures.covering(top, (side * 4 // 5, side + 4), canvas.px(4)), place.center)
    else:
        art.draw_icon(canvas, "bite" if pile == "vampires" else pile, place.center, side)
    ink = art.ICE if is_here else theme.IVORY
    canvas.label(pile.upper(), cut_top(room, room.height // 2), 18, ink, "heading")
    count = len(cards_in(view, pile))
    canvas.label(counted(count, "card"), room, 17, theme.GREY)


def _heading(canvas: Canvas, row: Rect, words: str, colour: theme.Colour = art.ICE) -> None:
    width = canvas.width(words.upper(), 22, "heading") + canvas.px(32)
    place = cut_left(row, min(width, row.width), canvas.px(8))
    canvas.box(place, (10, 14, 26, 200), 18)
    canvas.label(words.upper(), inset(canvas, place, 12, 0), 22, colour, "heading", "centre")


def _places(canvas: Canvas, room: Rect, count: int) -> list[Rect]:
    gap = canvas.px(16)
    cut_bottom(room, canvas.px(24))
    width = min((room.width - gap * count) // count, canvas.px(230), round(room.height / 1.25))
    return spread(room, count, (width, min(room.height, round(width * _TALLEST))), gap)


def _draw_line(canvas: Canvas, room: Rect, play: Play) -> None:
    view, setup = play.view, play.setup
    row = cut_top(room, canvas.px(_HEADING), canvas.px(16))
    news, is_searching = play.stage.props_of(Banner), view.day % 2 and not view.winner
    if news:
        _heading(canvas, row, news[-1].words, theme.GOLD)
    elif is_searching:
        _heading(canvas, row, f"The Central Line · {view.location}")
    if not is_searching:
        return
    draw_in_force(canvas, row, play)
    has_revolt = setup.mode == "hardcore"
    places = _places(canvas, room, LINE_LENGTH + has_revolt)
    for slot, rect in enumerate(places[:LINE_LENGTH]):
        card = view.line[slot] if slot < len(view.line) else ""
        canvas.box(rect, (168, 214, 246, 70), 11, 1.5, (10, 14, 26, 70))
        if card:
            draw_card(canvas, rect, play, (Thing.LINE, slot), setup.card[card])
        else:
            canvas.spot((Thing.LINE, slot), rect, Reach.MOUSE_ONLY)
    if has_revolt and view.rebel is None:
        draw_card(canvas, places[-1], play, (Thing.REVOLT,), setup.card["revolt"])
    elif has_revolt:
        canvas.spot((Thing.REVOLT,), places[-1], Reach.MOUSE_ONLY)


def _draw_feeding(canvas: Canvas, room: Rect, play: Play) -> None:
    """Who eats how much, in the team that is being asked."""
    _heading(canvas, cut_top(room, canvas.px(_HEADING), canvas.px(16)), "Feeding day")
    if play.picker is None or play.picker.decision.kind != Ask.FEED:
        return
    team = play.view.teams[play.picker.decision.seat]
    gap, count = canvas.px(10), len(team.members)
    width = min(canvas.px(170), room.width // count - gap)
    size = width, min(room.height, width + canvas.px(50))
    eaters = zip(team.members, rations_of(play.setup, team), strict=True)
    for (held, cost), rect in zip(eaters, spread(room, count, size, gap), strict=True):
        art.draw_glass(canvas, rect)
        face = inset(canvas, rect, 6)
        row, stat = cut_bottom(face, canvas.px(44), canvas.px(4)), ("blood", str(cost))
        canvas.tile(art.card_picture(held.card), face, 7)
        row.left += max(0, row.width - art.stats_width(canvas, [stat], 28, row.height, 0)) // 2
        art.draw_stat(canvas, row, stat, 28)


def _draw_missions(canvas: Canvas, room: Rect, play: Play) -> None:
    picker = play.picker
    if picker is None:
        return
    name = play.setup.card[play.setup.characters[picker.decision.seat]].name
    person = play.match.person_at(picker.decision.seat)
    words = f"{sign(person) if person else ''}You are {name}"
    _heading(canvas, cut_top(room, canvas.px(_HEADING), canvas.px(16)), words)
    for option, rect in zip(picker.decision.options, _places(canvas, room, 2), strict=False):
        key, card = (Thing.OFFER, option.site), play.setup.card[option.card]
        if play.must_peek:
            canvas.spot(key, rect, Reach.MOUSE_ONLY)
            canvas.shadow(rect)
            canvas.surface.blit(card_back(card, rect.size), rect)
        else:
            draw_card(canvas, rect, play, key, card)
