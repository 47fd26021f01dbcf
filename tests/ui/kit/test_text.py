"""Whatever a player types can be drawn."""

import pygame
import pytest

from lnoe_gui.paths import ASSETS
from lnoe_gui.ui.kit import fonts, text, theme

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


def pixels(words, face="body"):
    return pygame.image.tobytes(text.rendered(words, face, 24, theme.IVORY), "RGBA")


@pytest.mark.parametrize("face", ["heading", "body", "bold", "italic"])
def test_greek_cyrillic_and_all_that_ships_need_no_font_of_the_system(app, monkeypatch, face):
    monkeypatch.setattr(fonts, "_on_the_system", pytest.fail)
    shipped = {c for path in (ASSETS / "content").rglob("*.toml") for c in path.read_text("utf-8")}
    assert text.width_of("".join(shipped) + "→←↑↓✓•±", face, 24)
    assert pixels("Жα", face) != pixels("αЖ", face)


@pytest.mark.parametrize("letters", ["李明", "مد", "😀😎"], ids=ascii)
def test_other_letters_come_from_the_system_at_the_size_of_the_line(app, letters):
    if not fonts.can_draw(letters):
        pytest.skip("the system has no font for them")
    assert pixels(letters, "heading") != pixels(letters[::-1], "heading")
    assert 12 < text.width_of(letters, "heading", 24) < 72
    first, *_, last = fonts.runs(f"A {letters} wins", "heading", 24)
    assert first.font is last.font is fonts.font("heading", 24)


def test_arabic_is_joined_and_its_words_stay_in_one_run(app):
    if not fonts.can_draw("محمد"):
        pytest.skip("the system has no font for it")
    assert text.width_of("محمد", "body", 24) < sum(text.width_of(c, "body", 24) for c in "محمد")
    assert [run.letters for run in fonts.runs("محمد علي wins", "body", 24)] == ["محمد علي", " wins"]


def test_a_damaged_font_of_the_system_leaves_a_box(app, monkeypatch, tmp_path):
    (tmp_path / "bad.ttf").write_text("not a font")
    monkeypatch.setattr(pygame.font, "match_font", lambda family: tmp_path / "bad.ttf")
    assert not fonts.can_draw("𓀀")
    assert pixels("𓀀") == pixels("𓀁")
