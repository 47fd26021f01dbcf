"""Setting out on a campaign, or going back to one."""

from functools import partial

from pygame import Rect

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.last_night.campaign.camp import first_camp
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import list_saves, load_match
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, cut_bottom, selector
from lnoe_gui.ui.last_night.campaign.camp_scene import CampScene, Passage
from lnoe_gui.user_content.last_night.library import installed

_SEATS = (("Alone", 2), ("Two of us", 3), ("Three or four", 5))
_SHARES = {3: "Each of you plays two Heroes.", 5: "One Hero each. Among three, one plays two."}
_LEVELS = [(f"{level.title()} zombies", level) for level in ("easy", "normal", "hard")]
_TERMS = (
    "Survivors carry on and mend slowly. The dead stay dead, or worse. A lost night is not played "
    "again: it has a price. Campaigns are our own house design."
)


class StartScene(CampScene):
    def __init__(self, app: App) -> None:
        app.saves.flush()
        self._campaigns, self._level = list(installed().campaigns.values()), "normal"
        self._saves = [info for info in list_saves() if info.is_autosave and not info.winner]
        super().__init__(app, None, first_camp(self._campaigns[0], fresh_seed(), 2))

    def _seat(self, players: int) -> None:
        self._begin(first_camp(self._camp.journey.campaign, self._camp.journey.seed, players))

    def _turn_to_another(self) -> None:
        later = (self._campaigns.index(self._camp.journey.campaign) + 1) % len(self._campaigns)
        self._begin(first_camp(self._campaigns[later], fresh_seed(), self._camp.players))

    def _story(self) -> list[Passage]:
        campaign = self._camp.journey.campaign
        return [
            (campaign.title.upper(), 44, theme.IVORY, "heading"),
            (campaign.story, 22, theme.IVORY, "italic"),
            (_TERMS, 19, theme.GREY, "body"),
            (_SHARES.get(self._camp.players, ""), 20, theme.SKY, "body"),
        ]

    def _the_night(self) -> list[Passage]:
        """What hangs on it is told when it is over."""
        return super()._the_night()[:-2]

    def _draw_buttons(self, canvas: Canvas, panel: Rect) -> None:
        def row() -> Rect:
            return cut_bottom(panel, canvas.px(48), canvas.px(8))

        super()._draw_buttons(canvas, panel)
        selector(canvas, row(), "level", _LEVELS, self._level, partial(setattr, self, "_level"))
        selector(canvas, row(), "seats", _SEATS, self._camp.players, self._seat)
        begins = f"{self._camp.journey.campaign.title}, night "
        if saved := next((s for s in self._saves if s.scenario.startswith(begins)), None):
            resume = partial(routes.to_saved_table, self.app, partial(load_match, saved.path))
            label = f"Or go back to yours, at night {saved.scenario.removeprefix(begins)}"
            button(canvas, row(), label, resume, size=21)
        if len(self._campaigns) > 1:
            button(canvas, row(), "Another campaign", self._turn_to_another, size=21)

    def _set_off(self, setup: Setup) -> None:
        routes.to_table(
            self.app, Match(Game(setup), [self._level, *[PERSON] * (setup.players - 1)])
        )
