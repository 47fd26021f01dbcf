"""Cards that have been played or found, docked where they can be read while play goes on."""

from functools import partial

from pygame import Rect

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.card_dock import MOST_OPEN
from lnoe_gui.ui.last_night.animation.props import HeldCard
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.panels.card_faces import frame_of, text_of

_PICTURE, _MARGIN, _GAP = 124, 9, 6
_ARRIVING_SECONDS = 0.5


def fit_cards(canvas: Canvas, stage: Stage, room: Rect) -> None:
    """Open only as many as there is room for, so that no card's time runs while it is hidden."""
    stage.dock.places = MOST_OPEN
    while stage.dock.places and cards_height(canvas, stage, room.width) > room.height:
        stage.dock.places -= 1


def card_room(canvas: Canvas, stage: Stage, width: int) -> int:
    """The least in which the first docked card can be read, or 0."""
    first, *rest = [_card_height(canvas, held, width) for held in stage.dock.cards[:2]] or [0]
    return first + (_queue_height(canvas) + canvas.px(_GAP)) * len(rest)


def cards_height(canvas: Canvas, stage: Stage, width: int) -> int:
    """Of all the docked cards together, or 0."""
    heights = [_card_height(canvas, held, width) for held in stage.open_cards]
    heights += [_queue_height(canvas)] * bool(_waiting(stage))
    return sum(heights) + canvas.px(_GAP) * max(0, len(heights) - 1)


def cards_state(stage: Stage) -> tuple[object, ...]:
    return len(stage.open_cards), *(
        (held.card, held.caption, held.cancelled, held.elapsed < _ARRIVING_SECONDS)
        for held in stage.dock.cards
    )


def draw_cards(canvas: Canvas, rect: Rect, stage: Stage) -> None:
    """A new card comes in above the last, which keeps its place. A click puts one away."""
    room = rect.copy()
    for held in reversed(stage.open_cards):
        place = cut_bottom(room, _card_height(canvas, held, rect.width), canvas.px(_GAP))
        _draw_card(canvas, place, held)
        key = Thing.RULE, held.card, place.top
        canvas.spot(key, place, Reach.LOOK, partial(stage.dock.put_away, held))
    if waiting := _waiting(stage):
        _draw_queue(canvas, cut_bottom(room, _queue_height(canvas)), waiting)


def _waiting(stage: Stage) -> list[HeldCard]:
    return stage.dock.cards[len(stage.open_cards) :]


def _queue_height(canvas: Canvas) -> int:
    return canvas.line_px(theme.SMALL) + canvas.px(8)


def _draw_queue(canvas: Canvas, rect: Rect, waiting: list[HeldCard]) -> None:
    canvas.box(rect, theme.EDGE, 8, 1.4, theme.WELL)
    room = rect.inflate(-2 * canvas.px(_MARGIN), 0)
    titles = ", ".join(all_rules()[held.card].title for held in waiting)
    words = f"{len(waiting)} more to read: {titles}"
    words = text.shortened(words, "body", canvas.type_px(theme.SMALL), room.width)
    canvas.label(words, room, theme.SMALL, theme.GREY)


def _card_height(canvas: Canvas, held: HeldCard, width: int) -> int:
    margin = canvas.px(_MARGIN)
    rule = text_of(all_rules()[held.card])
    words = canvas.height(rule, width - canvas.px(_PICTURE) - 3 * margin, theme.SMALL)
    heading = canvas.line_px(theme.HEADING) + canvas.line_px(16)
    return max(canvas.px(_PICTURE * 0.8), heading + words) + 2 * margin


def _draw_card(canvas: Canvas, rect: Rect, held: HeldCard) -> None:
    rule, margin = all_rules()[held.card], canvas.px(_MARGIN)
    frame = frame_of(rule)
    edge = theme.mix(frame, theme.IVORY, 0.45)
    if held.elapsed < _ARRIVING_SECONDS:
        canvas.glow(rect, edge, 10)
    top, bottom = theme.mix(frame, theme.NIGHT, 0.4), theme.mix(frame, theme.NIGHT, 0.82)
    canvas.plate(rect, top, bottom, edge, 10)
    room = rect.inflate(-2 * margin, -2 * margin)
    picture = cut_left(room, canvas.px(_PICTURE), margin)
    canvas.tile(art.card_picture(held.card, rule.side), picture, 6, grey=held.cancelled)
    title = cut_top(room, canvas.line_px(theme.HEADING))
    canvas.label(rule.title.upper(), title, 26, theme.IVORY, "heading")
    caption = cut_top(room, canvas.line_px(16))
    words = text.shortened(held.caption, "bold", canvas.type_px(16), caption.width)
    canvas.label(words, caption, 16, theme.ROSE if held.cancelled else theme.GOLD, "bold")
    canvas.paragraph(
        text_of(rule), room, theme.SMALL, theme.GREY if held.cancelled else theme.IVORY
    )
    if held.cancelled:
        stamp = picture.inflate(margin, canvas.line_px(theme.HEADING) - picture.height)
        canvas.box(stamp, theme.IVORY, 4, 2, (170, 26, 22))
        canvas.label("CANCELLED", stamp.inflate(-margin, 0), 24, theme.IVORY, "heading", "centre")
