"""The steps of each side's turn, and the strip that shows which has come."""

from pygame import Rect

from lnoe_gui.last_night.model.state import HEROES, Side, Step, World
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import cut_left

STEPS: dict[Side, list[tuple[str, tuple[Step, ...], str]]] = {
    "zombies": [
        ("Sun", ("sun",), "The sun marker moves one round nearer to dawn."),
        ("Draw", ("draw",), "The Zombies may discard one card, then fill their hand."),
        (
            "Check",
            ("spawn-check",),
            "Roll above the number of zombies on the board, and more rise at the end of the turn.",
        ),
        (
            "Move",
            ("zombie-move",),
            "Each zombie may move one zone, through walls too. One next to a Hero must go there.",
        ),
        ("Fight", ("zombie-fight",), "Zombies fight the Heroes in their zones, shared out evenly."),
        ("Spawn", ("spawn",), "If the check passed, new zombies rise at the pits."),
    ],
    "heroes": [
        (
            "Move or Search",
            ("hero-choice", "hero-move"),
            "A Hero moves up to its roll, or stays in a building and draws a card.",
        ),
        ("Exchange", ("exchange",), "The Hero may swap items with Heroes in its zone."),
        (
            "Shoot",
            ("ranged",),
            "The Hero may fire one ranged weapon at a zombie in range and in sight.",
        ),
        ("Fight", ("hero-fight",), "The Hero fights every zombie in its zone."),
    ],
}


def draw_steps(canvas: Canvas, rect: Rect, view: World) -> None:
    if not view.round:
        canvas.label("SETTING UP", rect, 17, theme.GREY, "heading", "centre")
        return
    steps, colour = STEPS[view.side], theme.GOLD if view.side == HEROES else theme.ROT
    point, room = canvas.px(8), rect.copy()
    widths = [canvas.width(name, 17, "heading") for name, _, _ in steps]
    spare = (rect.width - point // 2 - sum(widths)) // len(steps)
    for index, (name, stages, _) in enumerate(steps):
        cell = cut_left(room, widths[index] + spare)
        shape = Rect(cell.topleft, (cell.width + point // 2, cell.height))
        notch, is_now = point / shape.width, view.step in stages
        outline = ((0, 0), (1 - notch, 0), (1, 0.5), (1 - notch, 1), (0, 1), (notch, 0.5))
        ground = colour if is_now else theme.mix(theme.NIGHT, colour, 0.13)
        canvas.surface.blit(shapes.polygon(shape.size, outline, ground), shape)
        canvas.label(name, shape, 17, theme.INK if is_now else theme.GREY, "heading", "centre")
        canvas.spot((Thing.STEP, view.side, index), cell, Reach.LOOK)
