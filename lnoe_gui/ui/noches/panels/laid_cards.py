"""Cards that lie in the middle of the table, on either kind of day."""

from pygame import Rect

from lnoe_gui.keys import Key
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.kinds import Ask
from lnoe_gui.noches.wording import brief_text, card_text
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import pictures
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import cut_left, cut_right
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.panels.card_faces import card_face
from lnoe_gui.ui.noches.play.play import Play


def draw_card(canvas: Canvas, rect: Rect, play: Play, key: Key, card: Card) -> None:
    """It glows, with a tag, if it can be chosen. Beside one that can, it is dimmed."""
    tag = play.tag(key)
    pointed = canvas.spot(key, rect, Reach.MOUSE_ONLY if tag else Reach.LOOK)
    if key in play.stage.arriving:
        return
    lift = canvas.px(8) * (pointed and not play.app.settings.reduced_motion)
    if tag:
        rect = rect.move(0, -lift)
        art.draw_lit(canvas, rect, pointed=pointed)
    else:
        canvas.shadow(rect)
    is_asked = play.picker is not None and play.picker.decision.kind in (Ask.SEARCH, Ask.EXPLORED)
    is_slain = play.view.fight is not None and bool(play.view.fight.won)
    canvas.surface.blit(card_face(card, rect.size, dimmed=is_slain or (is_asked and not tag)), rect)
    if tag:
        place = art.draw_tag(canvas, rect, rect.bottom + canvas.px(10), tag, pointed=pointed)
        # The choice takes in the tag, so that the keyboard's ring does not strike through it.
        whole = rect.union(place).move(0, lift)
        canvas.spot(key, whole.union(whole.move(0, -lift)), Reach.CHOICE)


def draw_in_force(canvas: Canvas, row: Rect, play: Play) -> None:
    """This turn's events, off the right of a row, with their rules if there is room for all.

    A fight shows only those that bear on it.
    """
    cards = {index: play.setup.card[card] for index, card in enumerate(play.view.in_force)}
    if play.view.fight:
        cards = {index: card for index, card in cards.items() if card.bears_on_fights}

    def width_of(words: str) -> int:
        return canvas.width(words, 18, "bold") + row.height + canvas.px(20)

    for rule in (card_text, brief_text, lambda _: ""):
        labels = [": ".join(filter(None, (card.name, rule(card)))) for card in cards.values()]
        if sum(width_of(label) + canvas.px(6) for label in labels) <= row.width:
            break
    for (index, card), label in zip(cards.items(), labels, strict=True):
        if width_of(label) > row.width:
            return
        place = cut_right(row, width_of(label), canvas.px(6))
        canvas.spot((Thing.IN_FORCE, index), place.copy(), Reach.LOOK)
        canvas.box(place, (190, 150, 240), 18, 1.5, (44, 28, 68))
        face = cut_left(place, place.height, canvas.px(6))
        canvas.put(pictures.medallion(art.card_picture(card.id), face.width - 4), face.center)
        canvas.label(label, place, 18, face="bold")
