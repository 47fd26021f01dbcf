"""The words of a refusal, placed clear of the fight and of what they point at."""

from pygame import Rect

from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.teaching.board_marks import ALARM


def draw_refusal(canvas: Canvas, area: Rect, reason: str, keep_clear: list[Rect]) -> None:
    width = min(canvas.width(reason, 22, "bold") + 2, area.width - canvas.px(120))
    words = Rect(0, 0, width, canvas.height(reason, width, 22, "bold"))
    words.midbottom = area.centerx, area.bottom - canvas.px(44)
    margin = canvas.px(40), canvas.px(26)
    fight = [spot.rect for spot in canvas.hotspots if spot.key == (Thing.FIGHT,)]
    if words.inflate(margin).collidelist([*fight, *keep_clear]) >= 0:
        words.top = area.top + canvas.px(36)
    canvas.plate(words.inflate(margin), (92, 28, 26), (50, 16, 18), theme.ROSE)
    canvas.paragraph(reason, words, 22, face="bold", align="centre")


def ring_cards_at_fault(canvas: Canvas, refusal: Refusal) -> None:
    for spot in canvas.hotspots:
        if spot.key[0] == Thing.EFFECT and spot.key[1] in refusal.effects:
            canvas.cover()
            canvas.box(spot.rect.inflate(canvas.px(8), canvas.px(8)), ALARM, 8, 4)
