"""A campaign's ending: the way that it went, and what became of each Hero."""

from functools import partial

from lnoe_gui.last_night.campaign.camp import camp_after, fates
from lnoe_gui.last_night.game import Game
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import button, cut_bottom, cut_left, cut_top
from lnoe_gui.ui.last_night.campaign.camp_scene import (
    Passage,
    draw_passages,
    share_out,
    wooded_nights,
)
from lnoe_gui.ui.last_night.campaign.chart import draw_chart
from lnoe_gui.ui.last_night.campaign.party import draw_fates
from lnoe_gui.ui.scene import Scene
from lnoe_gui.user_content.last_night.library import installed
from lnoe_gui.words import counted

_OVERRUN = "cards/they-keep-coming"


class EndingScene(Scene):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._journey, self._fates = camp_after(game).journey, list(fates(game))
        self._fates.sort(key=lambda fate: bool(fate[0].death))
        self._wooded = wooded_nights(self._journey.campaign, installed())
        self._pages: dict[str, int] = {}

    def draw(self, canvas: Canvas) -> None:
        room, panel = share_out(canvas)
        draw_chart(canvas, cut_top(room, canvas.px(420)), self._journey, self._wooded, None, int)
        room.inflate_ip(-canvas.px(32), -canvas.px(24))
        least = canvas.line_px(22) + 3 * canvas.line_px(1) + canvas.px(20)
        lanes = min(5, (room.height - canvas.px(52)) // least)
        fates = paged(canvas, room, "fates", self._fates, 2 * lanes, self._pages)
        draw_fates(canvas, room, fates, lanes)
        row = cut_bottom(panel, canvas.px(68), canvas.px(12))
        button(canvas, cut_left(row, canvas.px(130), canvas.px(12)), "Back", self.app.pop)
        button(canvas, row, "Title screen", partial(routes.to_title, self.app), "primary", size=30)
        picture = self._journey.nights[-1].picture if self._journey.won[-1] else _OVERRUN
        draw_passages(canvas, panel, self._story(), picture)

    def _story(self) -> list[Passage]:
        journey, members = self._journey, self._journey.members
        verdict, colour = (
            ("YOU MADE IT", theme.GOLD) if journey.won[-1] else ("THE END", theme.ROSE)
        )
        kills, dead = sum(m.kills for m in members), sum(bool(m.death) for m in members)
        tally = (
            f"You won {sum(journey.won)} of {counted(len(journey.won), 'night')}, "
            f"killed {counted(kills, 'zombie')}, and lost {dead} of {len(members)} Heroes."
        )
        return [
            (journey.campaign.title.upper(), 30, theme.GREY, "heading"),
            (verdict, 76, colour, "heading"),
            (journey.outcomes[-1].story, 26, theme.IVORY, "italic"),
            (tally, 22, theme.GREY, "body"),
        ]
