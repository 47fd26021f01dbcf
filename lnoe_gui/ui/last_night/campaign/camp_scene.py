"""Between two nights: the story so far, the choice of way, and what each survivor takes."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from lnoe_gui.ai.last_night.campaigning import usual_packing
from lnoe_gui.errors import InputError
from lnoe_gui.keys import Part
from lnoe_gui.last_night.campaign.camp import Camp
from lnoe_gui.last_night.campaign.nights import night_setup
from lnoe_gui.last_night.campaign.words import consequences
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.campaign import Campaign
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.storage.match import Match
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.text import Face
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import (
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    selector,
)
from lnoe_gui.ui.last_night.campaign.chart import draw_chart
from lnoe_gui.ui.last_night.campaign.party import draw_newcomer, draw_survivor
from lnoe_gui.ui.last_night.setup.new_match import following
from lnoe_gui.ui.scene import Scene
from lnoe_gui.user_content.last_night.library import Library, installed
from lnoe_gui.words import counted, headed, listed

Passage = tuple[str, float, Colour, Face]
"""Words, and their size, colour and face."""


def wooded_nights(campaign: Campaign, library: Library) -> list[int]:
    scenarios = (library.sheets.scenarios.get(night.scenario) for night in campaign.night)
    return [way for way, each in enumerate(scenarios) if each and "forest" in each.layouts[0]]


def draw_passages(canvas: Canvas, room: Rect, passages: Sequence[Passage], picture: str) -> None:
    """One under another, all made smaller together until they fit. The picture has what is left."""
    gap, told = canvas.px(10), [passage for passage in passages if passage[0]]
    for share in (1.08, 1, 0.92, 0.84, 0.76, 0.68, 0.6):
        heights = [
            canvas.height(words, room.width, size * share, face) for words, size, _, face in told
        ]
        if sum(heights) + gap * len(told) <= room.height:
            break
    else:
        canvas.overflows.add(told[0][0])
    for (words, size, colour, face), height in zip(told, heights, strict=True):
        canvas.paragraph(words, cut_top(room, height, gap), size * share, colour, face)
    if picture and room.height > canvas.px(130):
        side = min(room.height - gap, room.width)
        is_a_piece = not picture.startswith("cards/")
        canvas.tile(picture, room.inflate((side - room.width) * is_a_piece, side - room.height), 10)


def share_out(canvas: Canvas) -> tuple[Rect, Rect]:
    """The room for the map and the party, and that inside the panel of words."""
    canvas.surface.fill(theme.NIGHT)
    room = canvas.rect.copy()
    panel = cut_right(room, max(canvas.px(620), round(room.width * 0.33)))
    canvas.surface.fill(theme.PANEL_BOTTOM, panel)
    canvas.surface.fill(theme.BRASS, (panel.topleft, (canvas.px(2), panel.height)))
    return room, panel.inflate(-canvas.px(60), -canvas.px(48))


class CampScene(Scene):
    def __init__(self, app: App, match: Match[Game] | None, camp: Camp) -> None:
        """`match` is the night that has just been played."""
        super().__init__(app)
        self._match, self._library = match, installed()
        self._begin(camp)

    def _begin(self, camp: Camp) -> None:
        self._camp, self._way, self._packing = camp, camp.ways[0], usual_packing(camp)
        self._wooded = wooded_nights(camp.journey.campaign, self._library)
        self._choose(self._way)

    def _choose(self, way: int) -> None:
        library, camp = self._library, self._camp.packed(self._packing)
        self._way, self._fault = way, ""
        self._setup: Setup | None = None
        try:
            self._setup = night_setup(library.sections, library.sheets, camp, way)
        except InputError as error:
            self._fault = f"This night cannot be set up. {error} The campaign is still saved."

    def _toggle(self, hero: str, place: int) -> None:
        """One too many puts down the one that was picked first."""
        kept, most = self._packing[hero], self._camp.journey.campaign.keep
        kept[:] = [p for p in kept if p != place] if place in kept else [place, *kept][:most]
        self._choose(self._way)

    def shown(self) -> None:
        self.app.audio.set_music("title")

    def draw(self, canvas: Canvas) -> None:
        room, panel = share_out(canvas)
        party = cut_bottom(room, canvas.px(390)).inflate(-canvas.px(32), -canvas.px(20))
        draw_chart(canvas, room, self._camp.journey, self._wooded, self._way, self._choose)
        if self._setup:
            self._draw_party(canvas, party, self._setup)
        self._draw_buttons(canvas, panel)
        picture = self._camp.journey.campaign.night[self._way].picture
        draw_passages(canvas, panel, [*self._story(), *self._the_night()], picture)

    def _draw_party(self, canvas: Canvas, room: Rect, setup: Setup) -> None:
        camp, line = self._camp, cut_top(room, canvas.line_px(20), canvas.px(8))
        most = counted(camp.journey.campaign.keep, "item")
        words = (
            f"Survivors take up to {most}, in gold: click to change. They get no new starting item."
        )
        survivors = {hero.hero: hero for hero in camp.survivors}
        match canvas.pointed:
            case (Part.CHOICE, "item", str(owner), int(place)):
                rule = setup.rules[survivors[owner].items[place][0]]
                words = text.squeezable(headed(rule.title, rule.text), "body", line.width)
        canvas.label(words if camp.survivors else "The party", line, 20, theme.GREY)
        for sheet, cell in zip(setup.heroes, columns(room, 4, canvas.px(12)), strict=False):
            if hero := survivors.get(sheet.id):
                kept = self._packing[sheet.id]
                draw_survivor(canvas, cell, sheet, hero, setup.rules, kept, self._toggle)
            else:
                draw_newcomer(canvas, cell, sheet, "Joins you" if camp.survivors else "")

    def _story(self) -> list[Passage]:
        journey = self._camp.journey
        outcome, has_won = journey.outcomes[-1], journey.won[-1]
        colour = theme.ROT if has_won else theme.ROSE
        dead = listed(member.name for member in journey.members if member.death)
        return [
            (
                f"{journey.nights[-1].title}: {'won' if has_won else 'lost'}".upper(),
                28,
                colour,
                "heading",
            ),
            (outcome.story, 22, theme.IVORY, "italic"),
            (f"Lost so far: {dead}." * bool(dead), 22, theme.ROSE, "bold"),
            (consequences(outcome), 20, colour, "body"),
        ]

    def _the_night(self) -> list[Passage]:
        campaign, setup = self._camp.journey.campaign, self._setup
        night, goals = campaign.night[self._way], ""
        if setup:
            scenario, risen = setup.scenario, listed(setup.sheet(h).short_name for h in setup.risen)
            goals = f"{scenario.hero_goal.words} You have {counted(scenario.turns, 'round')}."
            goals += f"\nThe Zombies' goal: {scenario.zombie_goal.words}"
            goals += f"\nRisen, and hunting you: {risen}." * bool(risen)
        passages: list[Passage] = [
            (
                f"Night {night.number} of {campaign.length}: {night.title}".upper(),
                34,
                theme.GOLD,
                "heading",
            ),
            (night.story, 22, theme.IVORY, "italic"),
            (goals, 21, theme.IVORY, "body"),
            (self._fault, 21, theme.ROSE, "body"),
            (night.note, 20, theme.SKY, "body"),
        ]
        if night.number < campaign.length:
            passages.append((f"If you win: {consequences(night.won)}", 20, theme.ROT, "body"))
            passages.append((f"If you lose: {consequences(night.lost)}", 20, theme.ROSE, "body"))
        return passages

    def _draw_buttons(self, canvas: Canvas, panel: Rect) -> None:
        """They take what they need from its foot."""
        row, ways = cut_bottom(panel, canvas.px(68), canvas.px(12)), self._camp.ways
        button(canvas, cut_left(row, canvas.px(130), canvas.px(12)), "Back", self.app.pop)
        if self._setup:
            button(canvas, row, "Set off", partial(self._set_off, self._setup), "primary", size=30)
        if len(ways) > 1:
            titles = [(self._camp.journey.campaign.night[way].title, way) for way in ways]
            selector(
                canvas,
                cut_bottom(panel, canvas.px(52), canvas.px(12)),
                "way",
                titles,
                self._way,
                self._choose,
            )
            line = cut_bottom(panel, canvas.line_px(20), canvas.px(6))
            canvas.label("Choose where to go next:", line, 20, theme.GOLD)

    def _set_off(self, setup: Setup) -> None:
        assert self._match is not None
        self.app.saves.flush()
        routes.carry_on(self.app, following(self._match, setup))
