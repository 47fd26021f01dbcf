"""The hand of the side at the screen, and both sides' decks and discards."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import Rect

from lnoe_gui.keys import Key
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HEROES, HIDDEN, SIDES, Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import (
    badge,
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.panels.card_faces import card_face, card_size, draw_strip
from lnoe_gui.ui.last_night.panels.hero_panels import highlight
from lnoe_gui.ui.last_night.panels.seat_tags import draw_computer_tag, draw_owner, draw_owner_face
from lnoe_gui.ui.last_night.play.play import STOP_KEYS, Play

HAND_HEIGHT = 330
_PILES_HEIGHT = 54
_IDLE = (8, 10, 18, 84)
_MOST_FACES = 4
"""More titles than this would hide each other, so they are laid out as strips."""
_NARROWEST_FACE_PX = 75
"""A long title leaves a narrower card no room for its picture."""
_NARROWEST_OVER_A_PLATE = 30
"""In a squeezed panel, face-down cards go without their owners' names."""


def pile_rects(canvas: Canvas, rect: Rect) -> dict[Side, Rect]:
    strip = cut_bottom(rect.copy(), canvas.px(_PILES_HEIGHT))
    return dict(zip(SIDES, columns(strip, 2, canvas.px(8)), strict=True))


class Held(NamedTuple):
    card: str
    copies: int
    seat: int
    key: Key
    """Of the seats that hold a title, only one answers to its plain key: the one that is asked."""


def held_cards(play: Play) -> list[Held]:
    """Each title in each hand on show, seat by seat. Face-down cards are listed singly."""
    side, seats = play.hand_side, play.stage.view.seats
    hands = {seat: seats[seat].hand for seat in play.game.derived.seats[side]}
    if not play.seating.may_see(side):
        owners = [seat for seat, hand in hands.items() for _ in hand]
        return [Held(HIDDEN, 1, seat, (Thing.FACE_DOWN, i)) for i, seat in enumerate(owners)]
    asked = play.picker.decision.seat if play.picker else None
    in_turn = sorted(hands, key=lambda seat: seat == asked)
    first = {card: seat for seat in in_turn for card in hands[seat]}
    return [
        Held(
            card,
            copies,
            seat,
            (Thing.CARD, card) if first[card] == seat else (Thing.CARD, card, seat),
        )
        for seat, hand in hands.items()
        for card, copies in sorted(Counter(hand).items())
    ]


def _light(play: Play, held: Held) -> theme.Colour | None:
    """A card that a partner could answer with is lit too: a click on it asks that seat."""
    is_a_partners = play.partner_with(held.key) is not None
    return theme.SKY if is_a_partners else highlight(play, held.key)


def _has_partners(play: Play) -> bool:
    return len(play.game.derived.seats[play.hand_side]) > 1


def hand_state(play: Play) -> tuple[object, ...]:
    view, cards = play.stage.view, held_cards(play)
    return (
        play.hand_side,
        play.seating.peeking,
        play.may_peek,
        tuple(sorted(play.seating.stops)),
        tuple((held, _light(play, held)) for held in cards),
        _has_partners(play) and play.picker and play.picker.decision.seat,
        tuple((len(view.decks[side]), len(view.discards[side])) for side in SIDES),
        tuple(len(seat.hand) for seat in view.seats),
    )


def draw_hand(canvas: Canvas, rect: Rect, play: Play, browse: Callable[[Side], None]) -> None:
    for side, place in pile_rects(canvas, rect).items():
        _draw_piles(canvas, place, play, side, partial(browse, side))
    room = rect.copy()
    cut_bottom(room, canvas.px(_PILES_HEIGHT), canvas.px(8))
    _draw_heading(canvas, cut_top(room, canvas.px(34), canvas.px(4)), play)
    cards = held_cards(play)
    if not cards:
        canvas.box(room, (38, 41, 54), 8, 1.4)
        words = "No cards in hand."
        if play.hand_side == HEROES and room.height >= 2 * canvas.line_px(theme.SMALL):
            words += "\nSearch in a building to find some."
        canvas.paragraph(words, room, theme.SMALL, theme.FAINT, "italic", "centre", middle=True)
        return
    room.inflate_ip(-canvas.px(10), 0)
    gap, lift = canvas.px(6), canvas.px(12)
    plate = canvas.line_px(16) + canvas.px(6) if _has_partners(play) else 0
    widest = int((room.height - lift - plate) / 1.4)
    if (len(cards) > _MOST_FACES or widest < _NARROWEST_FACE_PX) and cards[0].card != HIDDEN:
        _draw_strips(canvas, room, play, cards)
        return
    if widest < canvas.px(_NARROWEST_OVER_A_PLATE):
        plate, widest = 0, max(canvas.px(12), int((room.height - lift) / 1.4))
    plates = cut_bottom(room, plate)
    width = min(widest, max(canvas.px(112), (room.width + gap) // len(cards) - gap))
    step = min(width + gap, (room.width - width) / max(1, len(cards) - 1))
    left = room.centerx - (width + step * (len(cards) - 1)) / 2
    starts: dict[int, int] = {}
    for index, held in enumerate(cards):
        place = Rect((round(left + index * step), 0), card_size(width))
        place.centery = room.centery + lift // 2 - (canvas.px(3) if plate else 0)
        starts.setdefault(held.seat, place.left)
        _draw_card(canvas, place, play, held)
    ends = [*(start - gap for start in starts.values()), place.right][1:]
    for (seat, start), end in zip(starts.items(), ends, strict=True) if plate else ():
        draw_owner(canvas, Rect(start, plates.top, end - start, plate), play, seat)


def _draw_strips(canvas: Canvas, room: Rect, play: Play, cards: list[Held]) -> None:
    gap = canvas.px(5)
    most_lines = max(1, (room.height + gap) // (canvas.line_px(1) + 2 * gap))
    across = max(2, ceil(len(cards) / most_lines))
    lines = rows(room, max(min(3, most_lines), ceil(len(cards) / across)), gap)
    places = [place for line in lines for place in columns(line, across, gap)]
    for held, place in zip(cards, places, strict=False):
        lit = _light(play, held)
        is_pointed = canvas.spot(held.key, place.copy(), Reach.CHOICE if lit else Reach.LOOK)
        if _has_partners(play):
            face = cut_left(place, min(place.height, place.width // 5), canvas.px(2))
            draw_owner_face(canvas, face, play, held.seat)
        if lit:
            canvas.glow(place, lit, 5)
        draw_strip(canvas, place, all_rules()[held.card], held.copies)
        if lit or is_pointed:
            canvas.box(place, theme.WHITE if is_pointed else lit or theme.WHITE, 6, 2)
        elif play.picker:
            canvas.box(place, _IDLE)


def _draw_card(canvas: Canvas, place: Rect, play: Play, held: Held) -> None:
    face = card_face(held.card, play.hand_side, place.width)
    if held.card == HIDDEN:
        peek = play.peek if play.seating.shares_screen else None
        canvas.spot(held.key, place, Reach.MOUSE_ONLY, peek)
        canvas.surface.blit(face, place)
        return
    lit = _light(play, held)
    is_pointed = canvas.spot(held.key, place.copy(), Reach.CHOICE if lit else Reach.LOOK)
    if is_pointed or lit == theme.WHITE:
        place.y -= canvas.px(10)
    if lit:
        canvas.glow(place, lit, 7)
    canvas.surface.blit(face, place)
    if play.picker and not lit:
        canvas.surface.blit(shapes.rounded(place.size, place.width // 18, _IDLE), place)
    if held.copies > 1:
        badge(
            canvas,
            (place.left + canvas.px(20), place.top + place.height * 0.42),
            f"×{held.copies}",
            theme.IVORY,
        )


def _draw_heading(canvas: Canvas, rect: Rect, play: Play) -> None:
    seating, side = play.seating, play.hand_side
    if side in seating.sides and play.driver.is_live and not play.driver.is_lesson:
        is_armed = side in seating.stops
        label = "Will stop" if is_armed else f"Stop me ({STOP_KEYS[side]})"
        place = cut_right(rect, canvas.px(138), canvas.px(6))
        toggle = partial(play.toggle_stop, side)
        button(
            canvas,
            place,
            label,
            toggle,
            "primary" if is_armed else "plain",
            key=(Thing.STOP,),
            size=18,
            reach=Reach.LOOK,
        )
    if seating.shares_screen and play.driver.is_live:
        label = "Hide (P)" if seating.peeking == side else "Peek (P)"
        button(
            canvas,
            cut_right(rect, canvas.px(104), canvas.px(6)),
            label,
            play.peek,
            "plain" if play.may_peek else "disabled",
            key=(Thing.PEEK,),
            size=18,
            reach=Reach.LOOK,
        )
    name, colour = ("HERO CARDS", theme.GOLD) if side == HEROES else ("ZOMBIE CARDS", theme.ROT)
    words = canvas.label(name, rect, 22, colour, "heading")
    canvas.rule(words.right + canvas.px(12), rect.right - canvas.px(6), rect.centery)


def _draw_piles(
    canvas: Canvas, rect: Rect, play: Play, side: Side, browse: Callable[[], None]
) -> None:
    view = play.stage.view
    is_pointed = canvas.spot((Thing.PILES, side), rect, Reach.LOOK, browse)
    canvas.plate(
        rect, theme.PANEL_TOP, theme.PANEL_BOTTOM, theme.GOLD if is_pointed else theme.EDGE, 6
    )
    room = rect.inflate(-canvas.px(12), -canvas.px(8))
    back = cut_left(room, round(room.height / 1.4), canvas.px(8))
    canvas.tile(art.card_picture(HIDDEN, side), back, 3)
    held = sum(len(seat.hand) for seat in view.seats if seat.side == side)
    top = cut_top(room, room.height // 2)
    name, colour = ("Heroes", theme.GOLD) if side == HEROES else ("Zombies", theme.ROT)
    waiting = " · will stop" if side in play.seating.stops else ""
    levels = [play.seating.level_of(seat) for seat in play.game.derived.seats[side]]
    # The Heroes' seats are tagged on their sheets.
    if side != HEROES and any(levels) and not waiting:
        draw_computer_tag(canvas, top, 0 if all(levels) else sum(map(bool, levels)))
    canvas.label(f"{name} hold {held}{waiting}", top, 17, colour, "bold")
    canvas.label(
        f"Deck {len(view.decks[side])} · Discards {len(view.discards[side])}", room, 17, theme.GREY
    )
