"""The set-up screen's page for shuffling a player's own cards into the decks."""

from functools import partial

from pygame import BLEND_RGB_MULT, Rect

from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.setup.own_cards import choosable
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom, cut_right, cut_top, rows
from lnoe_gui.ui.last_night.panels.card_faces import card_size, face_of
from lnoe_gui.ui.last_night.setup.setup_choices import SetupChoices
from lnoe_gui.user_content.folders import folder_of
from lnoe_gui.words import counted, listed

_ACROSS, _DOWN = 5, 2
_MOST_CHANGES_NAMED = 5


def cards_page(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    cards = choosable(choices.library.sheets)
    heading = cut_top(room, canvas.px(40))
    if len(cards) > 1:
        every = tuple(rule.id for rule in cards)
        for words, wanted in (("None", ()), ("All", every)):
            place = cut_right(heading, canvas.px(120), canvas.px(10))
            button(canvas, place, words, partial(choices.set_cards, wanted), size=20)
    canvas.label("YOUR CARDS", heading, theme.HEADING, face="heading")
    about = "Those lit are shuffled in with the game's own. Click to choose."
    if not cards:
        about = "None yet. Invent a card, or type in the ones from your own box."
    canvas.paragraph(about, cut_top(room, canvas.px(44), canvas.px(6)), theme.SMALL, theme.GREY)
    _draw_footnotes(canvas, room, choices)
    shown = paged(canvas, room, "cards", cards, _ACROSS * _DOWN, choices.pages)
    across, down = (4, 1) if len(cards) <= 4 else (_ACROSS, _DOWN)
    lines = rows(room, down, canvas.px(6))
    cells = [cell for line in lines for cell in columns(line, across, canvas.px(14))]
    for rule, cell in zip(shown, cells, strict=False):
        _draw_card(canvas, cell, rule, choices)


def _draw_card(canvas: Canvas, cell: Rect, rule: Rule, choices: SetupChoices) -> None:
    is_in = any(card.id == rule.id for card in choices.setup.cards)
    below = canvas.line_px(theme.SMALL) + canvas.px(8)
    place = Rect((0, 0), card_size(min(cell.width, int((cell.height - below) / 1.4))))
    place.midtop = cell.midtop
    canvas.surface.blit(face_of(rule, place.width), place)
    if is_in:
        canvas.box(place, theme.GOLD, 12, 3)
    else:
        canvas.surface.fill((120, 120, 132), place, BLEND_RGB_MULT)
    canvas.spot((Thing.CARD, rule.id), place, action=partial(choices.toggle_card, rule.id))
    copies = sum(rule.copies.get(deck, 0) for deck in choices.setup.scenario.decks)
    note = counted(copies, "copy", "copies") if rule.copies else "In its deck"
    if rule.id not in choices.wishes.cards:
        note = "Required" if is_in else "Left out"
    line = Rect(cell.left, place.bottom, cell.width, below)
    canvas.label(note, line, theme.SMALL, theme.GOLD if is_in else theme.GREY, align="centre")


def _draw_footnotes(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    sheets = choices.library.sheets
    changed = [card.title for card in sheets.cards.values() if ("card", card.id) in sheets.changed]
    if len(changed) > _MOST_CHANGES_NAMED:
        changed = [f"{len(changed)} of the game's cards"]
    folder = "".join(filter(str.isprintable, str(folder_of("card"))))
    lines = [f"In every game, your files change {listed(changed)}."] * bool(changed)
    lines += ["To make one, start with: lnoe new card NAME. They are kept in", folder]
    for line in reversed(lines):
        place = cut_bottom(room, canvas.px(35))
        words = text.shortened(line, "body", canvas.type_px(theme.SMALL), place.width)
        canvas.label(words, place, theme.SMALL, theme.GREY)
    cut_bottom(room, canvas.px(8))
