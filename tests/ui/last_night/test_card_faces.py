"""Any rule can be held up as a card."""

from pathlib import Path

import pytest
from pygame import Rect

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import SIDES
from lnoe_gui.storage.saves import load_match
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import pictures, shapes
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.art import card_picture
from lnoe_gui.ui.last_night.panels.card_faces import card_size, draw_face
from lnoe_gui.ui.last_night.panels.card_grid import draw_card_grid


def test_every_rule_has_a_picture():
    names = {card_picture(rule.id, rule.side) for rule in all_rules().values()}
    assert [name for name in names if not pictures.path_of(name).is_file()] == []


def test_every_rule_that_is_no_card_can_be_drawn_as_one(app):
    for rule in (rule for rule in all_rules().values() if not rule.is_card):
        canvas = Canvas(shapes.blank(card_size(220)), 1.0, 220 / 300)
        draw_face(canvas, rule)
        assert not canvas.overflows
        assert canvas.surface.get_at(canvas.rect.center).a == 255


@pytest.mark.parametrize("room", [(625, 319), (625, 200)])
@pytest.mark.parametrize("side", SIDES)
def test_a_whole_deck_can_be_laid_out_to_choose_from_in_a_small_window(app, side, room):
    cards = [rule.id for rule in all_rules().values() if rule.copies and rule.side == side]
    canvas = app.canvas.sheet((1280, 640))
    draw_card_grid(canvas, Rect((0, 0), room), cards, side, lit=True)
    assert [spot.key[1] for spot in canvas.hotspots] == cards


def test_a_save_opens_while_a_plague_carriers_ability_is_held_up(app, person):
    routes.to_table(app, load_match(Path(__file__).parent / "cases/plague-carrier-ability.json"))
    app.settings.speed, person.frame_seconds = 1, 0.05
    person.wait_until(lambda: person.table.painter.board.backdrop.is_ready)
    person.wait_until(lambda: person.play.stage.open_cards)
    person.frame()
    assert all_rules()[person.play.stage.open_cards[0].card].kind == "ability"
