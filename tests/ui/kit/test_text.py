"""Whatever a player types can be drawn."""

import pytest

from lnoe_gui.ui.kit import text, theme

NO_WIDTH = ["", "\ufe0f", "\u200b", "\u200d\u200c", "\xad", "\ufeff"]


@pytest.mark.parametrize("words", NO_WIDTH, ids=ascii)
def test_text_of_no_width_draws_nothing(app, words):
    assert text.rendered(words, "body", 20, theme.IVORY, 100).width == 0
    app.canvas.label(words, app.canvas.rect)
    app.canvas.paragraph(f"a\n{words}\nb", app.canvas.rect)
    assert not app.canvas.overflows


@pytest.mark.parametrize("letter", ["\0", "\ud800", "\udcff"], ids=ascii)
def test_a_letter_that_no_font_takes_is_a_question_mark(app, letter):
    drawn = text.rendered(f"a{letter}b", "body", 20, theme.IVORY)
    assert drawn.width == text.width_of(f"a{letter}b", "body", 20)
    assert drawn.width == text.width_of("a?b", "body", 20)
