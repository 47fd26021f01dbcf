"""Special rules, each with its name in its side's colour and what it does."""

from pygame import Rect

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.setup.rule_mix import Mix
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import cut_top
from lnoe_gui.ui.last_night.coming_back.medals import SIDE_INKS
from lnoe_gui.ui.last_night.notes.notes import special_rule_name


def draw_rules(canvas: Canvas, cells: list[Rect], rules: Mix) -> None:
    """One to a cell."""
    for (name, amount), cell in zip(rules.items(), cells, strict=False):
        rule = all_rules()[name]
        heading = cut_top(cell, canvas.line_px(24))
        canvas.label(special_rule_name(name, amount), heading, 24, SIDE_INKS[rule.side], "bold")
        canvas.paragraph(rule.text_for(amount), cell, 22, theme.GREY)
