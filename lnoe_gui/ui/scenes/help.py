"""How to play, on one screen, and the controls on another."""

from pygame import Rect

from lnoe_gui.ui import pictures, theme
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.widgets import (
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
    selector,
)

_RULES = (
    (
        "tokens/sun",
        "The night",
        "Four Heroes face the horde. Each round is a Zombie Turn, then a Hero Turn. "
        "Each side's goal is at the top right of the table, and the game ends at dawn.",
    ),
    (
        "tokens/search",
        "A Hero's turn",
        "Roll, then move up to that many zones, using doors. Or stay in a building and Search "
        "for a card. Then swap items, shoot once, and fight any zombies in the zone.",
    ),
    (
        "dice/hero-6",
        "Fights",
        "The Hero rolls two dice and the zombie one. The highest single die wins, and zombies "
        "win ties. A loss is a wound. A win kills only if the Hero also has doubles.",
    ),
    (
        "items/revolver",
        "Find weapons",
        "Bare hands rarely kill. Guns and hand weapons do, so Search early. A Hero carries four "
        "items, two of them weapons. A Pick Up takes a named card from the discards.",
    ),
    (
        "portraits/zombie-green",
        "The zombies",
        "Each moves one zone, even through walls, and must go for a Hero next to it. "
        "When they are few, more rise at the red pits. A Hero may always walk away.",
    ),
    (
        "cards/back-zombie",
        "Cards",
        "Cards can change a fight after the dice are seen. The game stops to ask when one that "
        "you hold could matter. A zombie gets one Fight card in each fight.",
    ),
)
_EXPANSIONS = (
    (
        "items/dynamite",
        "Explosives",
        "Dynamite needs a Fire item. Gasoline is poured during a move, then shot or lit: it kills "
        "everything in its zone, and may kill those next to it, Heroes too.",
    ),
    (
        "portraits/zombie-hero",
        "Zombie Heroes",
        "A Hero killed early, or a seat's last, rises as a Zombie Hero, and the seat draws a new "
        "one. In the forest every killed Hero does. Four deaths lose the game.",
    ),
    (
        "cards/from-the-trees",
        "The forest",
        "In a zone with a pine badge both sides roll one more Fight Die, and nobody sees through "
        "it. Nothing crosses the red cliff without a Climbing Rope.",
    ),
    (
        "tokens/experience",
        "Experience",
        "Each wound dealt earns 1. Click a star to spend it: 3 buys an upgrade, and a Hero pays 1 "
        "more for each that it has. A Hero's upgrades can be boosted.",
    ),
    (
        "portraits/behemoth",
        "Champions",
        "The Zombies bank spawn points to raise them. Feral Dead are fast and fight again after a "
        "win. A Behemoth is tough, and each 6 it rolls is another wound.",
    ),
    (
        "tokens/fire",
        "Fire",
        "It wounds on 4+, and may spread or go out as each Zombie Turn ends. "
        "A building that is burning in every zone falls in, and becomes open ground.",
    ),
)
_PAGES = [("The rules", _RULES), ("The expansions", _EXPANSIONS), ("The controls", ())]
_CONTROLS = (
    ("Click", "Choose anything that glows"),
    ("Right-click, I", "Look closely at a card, figure or building"),
    ("Wheel, + and −", "Zoom the board"),
    ("Drag, W A S D", "Pan the board"),
    ("F", "Fit the whole board"),
    ("Space", "Accept, pass, or skip ahead"),
    ("U, Ctrl+Z", "Undo"),
    ("Esc", "Put a card back, or open the menu"),
    ("Tab, arrows", "Move among the choices"),
    ("Enter", "Take the choice in focus"),
    ("Shift+arrows", "Move among everything, to look at it"),
    ("H, Z", "Stop at the Heroes' or Zombies' next chance"),
    ("P", "Peek at a face-down hand"),
    ("L, Page Up, Down", "Open the whole log, or wind it"),
    ("F1", "This help"),
    ("F11", "Full screen"),
)


class HelpScene(Dialog):
    _rules: tuple[tuple[str, str, str], ...] = _RULES
    """Empty for the page of controls."""

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "How to play", 1640, 920)
        footer = cut_bottom(room, canvas.px(56), canvas.px(18))
        button(canvas, cut_right(footer, canvas.px(170)), "Close", self.app.pop, "primary")
        selector(
            canvas,
            cut_left(footer, canvas.px(720)),
            "page",
            _PAGES,
            self._rules,
            self._turn_to,
        )
        entries = len(self._rules or _CONTROLS)
        cells = [
            c
            for half in columns(room, 2, canvas.px(50))
            for c in rows(half, entries // 2, canvas.px(14))
        ]
        if not self._rules:
            for (keys, effect), cell in zip(_CONTROLS, cells, strict=True):
                canvas.label(
                    keys,
                    cut_left(cell, canvas.px(230), canvas.px(10)),
                    theme.LARGE,
                    theme.GOLD,
                    "bold",
                )
                canvas.label(effect, cell, theme.LARGE)
        else:
            for rule, cell in zip(self._rules, cells, strict=True):
                self._draw_rule(canvas, cell, *rule)

    def _draw_rule(
        self, canvas: Canvas, cell: Rect, picture: str, heading: str, words: str
    ) -> None:
        frame = cut_left(cell, canvas.px(140), canvas.px(22))
        frame.height = frame.width
        place = pictures.original(picture).get_rect().fit(frame)
        canvas.picture(picture, place)
        canvas.label(
            heading.upper(), cut_top(cell, canvas.px(42)), theme.HEADING, theme.GOLD, "heading"
        )
        canvas.paragraph(words, cell, theme.LARGE)

    def _turn_to(self, rules: tuple[tuple[str, str, str], ...]) -> None:
        self._rules = rules
