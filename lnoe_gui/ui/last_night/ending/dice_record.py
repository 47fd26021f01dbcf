"""How each side's rolls compare with chance."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from pygame import Rect

from lnoe_gui.last_night.model.events import Event, Rolled
from lnoe_gui.last_night.model.state import HEROES, Side
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import columns, cut_bottom, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.words import counted

_MEAN = 3.5
_DEVIATION = sqrt(35 / 12)


@dataclass
class DiceRecord:
    faces: Counter[int]

    @classmethod
    def of(cls, events: Iterable[Event], side: Side) -> "DiceRecord":
        rolls = (e.faces for e in events if isinstance(e, Rolled) and e.side == side)
        return cls(Counter(face for faces in rolls for face in faces))

    @property
    def summary(self) -> str:
        count = self.faces.total()
        if not count:
            return "No dice rolled."
        mean = sum(self.faces.elements()) / count
        # Fair dice stay within two standard errors in 19 games of 20.
        errors = (mean - _MEAN) / (_DEVIATION / sqrt(count))
        verdict = "ordinary luck"
        if abs(errors) > 2:
            verdict = f"unusually {'high' if errors > 0 else 'low'}"
        dice = counted(count, "die", "dice")
        return f"{dice}, average {mean:.2f} against {_MEAN}: {verdict}."


def draw_dice_record(canvas: Canvas, rect: Rect, side: Side, record: DiceRecord) -> None:
    words = f"{side.capitalize()}: {record.summary} The line is an even share."
    heading = cut_top(rect, canvas.height(words, rect.width), canvas.px(6))
    canvas.paragraph(words, heading)
    dice = columns(cut_bottom(rect, canvas.px(40), canvas.px(5)), 6, canvas.px(12))
    counts = cut_top(rect, canvas.line_px(17), canvas.px(3))
    most = max(record.faces.values(), default=1)
    for face, die in enumerate(dice, 1):
        canvas.put(pictures.scaled(art.die(side, face), (die.height, die.height)), die.center)
        height = max(1, rect.height * record.faces[face] // most)
        bar = Rect(die.left, rect.bottom - height, die.width, height)
        canvas.box(bar, (190, 150, 72) if side == HEROES else (108, 158, 76), 3)
        count = Rect(die.left, counts.top, die.width, counts.height)
        canvas.label(str(record.faces[face]), count, 17, align="centre")
    even = rect.bottom - rect.height * record.faces.total() // (6 * most)
    canvas.rule(rect.left, rect.right, even, theme.with_alpha(theme.WHITE, 255))
