"""Choosing which of the player's own cards and feeding days are in the next game."""

from functools import partial

from pygame import Rect

from lnoe_gui.noches.cards import Card
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import button, columns, cut_left, cut_top, rows
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import inset
from lnoe_gui.ui.noches.notes.dialogs import CloserLook
from lnoe_gui.ui.noches.notes.notes import card_note
from lnoe_gui.ui.noches.panels.card_faces import TALL, card_face, card_size
from lnoe_gui.ui.play.dialog import TableDialog
from lnoe_gui.user_content.noches.cards import Calendar
from lnoe_gui.user_content.noches.library import Library
from lnoe_gui.words import commas, counted

_ACROSS, _DOWN = 6, 2
_NONE_YET = (
    "You have no cards of your own yet. To start one, or to type in one from your box, run\n"
    'lnoe new noches-card "Its Name"'
)


class OwnCardsScene(TableDialog):
    def __init__(self, app: App, library: Library, chosen: set[str]) -> None:
        """It changes `chosen`."""
        super().__init__(app)
        self._library, self._chosen = library, chosen
        self._pages: dict[str, int] = {}

    def draw(self, canvas: Canvas) -> None:
        extras = self._library.extras
        room = self.frame(canvas, "Your cards", 1500, 1040 if len(extras) > _ACROSS else 620)
        self._draw_footer(canvas, self.footer(canvas, room, 14))
        if not extras:
            canvas.paragraph(_NONE_YET, room, 26, align="centre", middle=True)
            return
        names = paged(canvas, room, "cards", list(extras), _ACROSS * _DOWN, self._pages)
        lines = rows(room, _DOWN if len(extras) > _ACROSS else 1, canvas.px(6))
        cells = [cell for line in lines for cell in columns(line, _ACROSS, canvas.px(18))]
        for name, cell in zip(names, cells, strict=False):
            self._draw_choice(canvas, cell, name)

    def _draw_footer(self, canvas: Canvas, row: Rect) -> None:
        library, gap = self._library, canvas.px(12)
        if library.extras:
            cards = [name for name, each in library.extras.items() if isinstance(each, Card)]
            choose_all = partial(self._chosen.update, cards)
            button(canvas, cut_left(row, canvas.px(170), gap), "Every card", choose_all)
            button(canvas, cut_left(row, canvas.px(130), 2 * gap), "None", self._chosen.clear)
        changed, faults = len(library.own) - len(library.extras), len(library.faults)
        words = f"Your changes to {counted(changed, 'card')} are in every game. " * bool(changed)
        words += f"{counted(faults, 'file')} left out: see Your content." * bool(faults)
        canvas.label(words, row, 20, theme.ROSE if faults else theme.GREY)

    def _draw_choice(self, canvas: Canvas, cell: Rect, name: str) -> None:
        design, is_in = self._library.extras[name], name in self._chosen
        size = card_size(min(cell.width, round((cell.height - canvas.px(34)) / TALL)))
        place = Rect((cell.centerx - size[0] // 2, cell.top + canvas.px(4)), size)
        pointed = canvas.spot((Thing.CARD, name), place, action=partial(self._toggle, name))
        if is_in or pointed:
            art.draw_lit(canvas, place, pointed=pointed)
        if isinstance(design, Calendar):
            _draw_calendar(canvas, place, design)
        else:
            canvas.surface.blit(card_face(design, size, dimmed=not is_in), place)
        if is_in:
            art.draw_tag(
                canvas, place, place.bottom + canvas.px(10), "In the game", pointed=pointed
            )

    def _toggle(self, name: str) -> None:
        extras = self._library.extras
        if isinstance(extras[name], Calendar):
            self._chosen -= {n for n in extras if n != name and isinstance(extras[n], Calendar)}
        self._chosen ^= {name}

    def inspect(self, spot: Hotspot) -> None:
        if spot.key[0] == Thing.CARD and isinstance(
            card := self._library.extras[spot.key[1]], Card
        ):
            self.app.push(CloserLook(self.app, card_note(card)))


def _draw_calendar(canvas: Canvas, place: Rect, calendar: Calendar) -> None:
    art.draw_placard(canvas, place, art.FROST)
    room = inset(canvas, place, 10)
    title = cut_top(room, canvas.px(60))
    canvas.paragraph(calendar.title.upper(), title, 22, face="heading", align="centre", middle=True)
    art.draw_icon(canvas, "feed", cut_top(room, canvas.px(64)).center, canvas.px(60))
    words = (
        f"Feed on days {commas(calendar.feeding_days)}." if calendar.feeding_days else "No feeding."
    )
    canvas.paragraph(words, room, 22, align="centre", middle=True)
