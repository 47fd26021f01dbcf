from fractions import Fraction

import pytest
from pygame import Rect, Surface

from lnoe_gui.teaching.last_night.harm import Split
from lnoe_gui.teaching.last_night.odds_words import Chance, Forecast
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.teaching.odds_card import draw_forecasts, forecasts_height


@pytest.mark.parametrize("count", [1, 2, 9])
@pytest.mark.parametrize(("window", "text_size"), [((1280, 640), 1.3), ((1920, 1080), 1.3)])
def test_the_card_keeps_to_its_place_however_much_there_is_to_say(app, count, window, text_size):
    canvas, name = Canvas(Surface(window), text_size), "Somebody with a very long name " * 3
    split = Split(*(Fraction(1, n) for n in (3, 4, 5, 6, 7)))
    risks = (Chance(f"{name} dies", Fraction(1, 999), "bad"),) * 9
    cards = [Forecast(name, name, split, risks, (name,) * 4, True, name, split)] * count
    width = canvas.px(480)
    rect = Rect(50, 50, width, forecasts_height(canvas, cards, width))
    draw_forecasts(canvas, rect, cards)
    canvas.surface.set_colorkey("black")
    assert canvas.surface.get_bounding_rect() == rect
    assert rect.height <= canvas.px(330) + 1
    assert not canvas.overflows
