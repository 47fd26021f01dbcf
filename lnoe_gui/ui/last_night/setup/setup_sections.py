"""The set-up screen's buttons for putting chosen sections on the board."""

from functools import partial

from pygame import Rect

from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_bottom, cut_top, rows
from lnoe_gui.ui.last_night.setup.setup_choices import SetupChoices
from lnoe_gui.user_content.folders import folder_of

_ACROSS, _DOWN = 4, 4


def draw_sections(canvas: Canvas, room: Rect, choices: SetupChoices) -> None:
    library = choices.library
    canvas.label("SECTIONS", cut_top(room, canvas.px(40)), theme.HEADING, face="heading")
    about = "Those lit are sure to be on the board, and the rest of it is dealt. Click to choose."
    canvas.paragraph(about, cut_top(room, canvas.px(44), canvas.px(6)), theme.SMALL, theme.GREY)
    _draw_whereabouts(canvas, cut_bottom(room, canvas.px(70), canvas.px(8)))
    own = library.own_sections()
    corners = (s for s in library.sections.values() if s.shape == "corner" and s not in own)
    sections = [*own, *sorted(corners, key=lambda section: section.terrain != "town")]
    shown = paged(canvas, room, "sections", sections, _ACROSS * _DOWN, choices.pages)
    lines = rows(room, _DOWN, canvas.px(10))
    cells = [cell for line in lines for cell in columns(line, _ACROSS, canvas.px(12))]
    on_board = {placement.section.id for placement in choices.setup.placements}
    for section, cell in zip(shown, cells, strict=False):
        is_required = section.id in choices.printed.with_sections
        is_chosen = is_required or section.id in choices.wishes.sections
        note = f"{'Your ' * (section in own)}{section.terrain} {section.shape}".capitalize()
        note += ", dealt" * (section.id in on_board and not is_chosen)
        note += ", required" * is_required
        ink = theme.GOLD if section in own else theme.GREY
        canvas.label(note, cut_bottom(cell, canvas.px(32)), theme.SMALL, ink, align="centre")
        style: Style = "primary" if is_chosen else "plain"
        choose = partial(choices.toggle_section, section.id)
        button(canvas, cell, section.title, choose, style, key=(Thing.SECTION, section.id), size=23)


def _draw_whereabouts(canvas: Canvas, room: Rect) -> None:
    about, where = rows(room, 2, 0)
    words = "To draw your own in Tiled, start with: lnoe new map NAME. They are kept in"
    canvas.label(words, about, theme.SMALL, theme.GREY)
    folder = "".join(filter(str.isprintable, str(folder_of("section"))))
    folder = text.shortened(folder, "body", canvas.type_px(theme.SMALL), where.width)
    canvas.label(folder, where, theme.SMALL, theme.GREY)
