"""What is installed: all that ships, with the player's own files laid over it."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

from msgspec import structs

from lnoe_gui.board.board import board_for
from lnoe_gui.board.section import Section
from lnoe_gui.errors import InputError, look_up
from lnoe_gui.games import GAMES, LAST_NIGHT
from lnoe_gui.last_night.model.campaign import Campaign
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.last_night.model.content import USUAL_LAYOUTS, Scenario, Sheets, shipped_sheets
from lnoe_gui.last_night.setup.setup import Setup, make_setup
from lnoe_gui.last_night.setup.winnable import why_unplayable
from lnoe_gui.lenient_toml import as_id
from lnoe_gui.storage.files import stamp_of
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.tiled.reader import read_section
from lnoe_gui.user_content.faults import label, read_each
from lnoe_gui.user_content.folders import (
    MAX_FILES,
    Listing,
    files_of,
    id_of,
    listing,
    map_parts_stamp,
)
from lnoe_gui.user_content.last_night import sheets as own_sheets
from lnoe_gui.user_content.last_night.campaigns import read_campaign, shipped_campaigns
from lnoe_gui.user_content.last_night.cards import read_cards

Thing = TypeVar("Thing")

DEALS_TRIED = 8
"""A player's scenario may not suit every board. So many are dealt before it is refused."""


@dataclass(frozen=True, eq=False)
class Library:
    sections: Mapping[str, Section]
    sheets: Sheets
    faults: tuple[str, ...] = ()
    """For each file that was left out, its name and the reason."""
    campaigns: Mapping[str, Campaign] = field(default_factory=shipped_campaigns)

    def setup(self, **choices: Any) -> Setup:
        """Takes what `make_setup` does. A name that is in a broken file gets that file's fault."""
        named = {
            "scenario": [choices.get("scenario")],
            "hero": choices.get("heroes", ()),
            "section": choices.get("corners", ()),
            "card": choices.get("cards", ()),
        }
        sheets = self.sheets
        known = {"scenario": sheets.scenarios, "hero": sheets.heroes, "card": sheets.cards}
        for kind, names in named.items():
            for name in (name for name in names if name not in known.get(kind, self.sections)):
                self._require_unbroken(kind, name)
        return make_setup(self.sections, sheets=self.sheets, **choices)

    def campaign(self, name: str) -> Campaign:
        if name not in self.campaigns:
            self._require_unbroken("campaign", name)
        return look_up("campaign", name, self.campaigns)

    def _require_unbroken(self, kind: str, name: str) -> None:
        for path in (path for path in files_of(kind) if id_of(path) == name):
            for fault in (f for f in self.faults if f.startswith(label(kind, path))):
                raise InputError(fault)

    def own_sections(self) -> list[Section]:
        return [s for name, s in self.sections.items() if self.sheets.is_own("section", name)]


@cache
def shipped() -> Library:
    return Library(shipped_sections(), shipped_sheets())


def installed() -> Library:
    """The files are read again only once one of them has changed."""
    files = listing(*GAMES[LAST_NIGHT].own_folders)
    return _read(files) if files else shipped()


@lru_cache(maxsize=4)
def _read(_files: Listing) -> Library:
    base, faults = shipped_sheets(), list[str]()
    added, changed = set[tuple[str, str]](), set[tuple[str, str]]()

    def laid_over(
        kind: str, ours: Mapping[str, Thing], read: Callable[[Path], Thing]
    ) -> dict[str, Thing]:
        theirs = dict(read_each(kind, read, faults))
        for name in theirs:
            (changed if name in ours else added).add((kind, name))
        return {**ours, **theirs}

    def marked(sheets: Sheets) -> Sheets:
        return replace(sheets, added=frozenset(added), changed=frozenset(changed))

    base = replace(base, cards=read_cards(faults))
    for name in base.cards:
        (changed if name in shipped_rules() else added).add(("card", name))
    parts = map_parts_stamp()
    sections = laid_over(
        "section", shipped_sections(), lambda path: _read_section(path, (stamp_of(path), parts))
    )
    champion = partial(own_sheets.read_zombie, shipped=base.champions, rules=base.rules)
    red_figure = partial(own_sheets.read_zombie, shipped=base.red_figures, rules=base.rules)
    hero = partial(own_sheets.read_hero, sections=sections, rules=base.rules)
    sheets = replace(
        base,
        heroes=laid_over("hero", base.heroes, hero),
        champions=laid_over("champion", base.champions, champion),
        red_figures=laid_over("red figure", base.red_figures, red_figure),
    )
    read = partial(read_own_scenario, library=Library(sections, marked(sheets)))
    sheets = replace(sheets, scenarios=laid_over("scenario", base.scenarios, read))
    read_nights = partial(read_campaign, sections=sections, sheets=marked(sheets))
    campaigns = laid_over("campaign", shipped_campaigns(), read_nights)
    return Library(sections, marked(sheets), tuple(faults), campaigns)


@lru_cache(maxsize=2 * MAX_FILES)
def _read_section(path: Path, _stamps: Hashable) -> Section:
    section = structs.replace(read_section(path), id=id_of(path))
    if refusal := why_left_out(section):
        raise InputError(refusal)
    return section


def why_left_out(section: Section) -> str | None:
    """Why a map that reads cannot be played."""
    ours = shipped_sections().get(as_id(section.id))
    for key in ("shape", "terrain", "set") if ours else ():
        if getattr(section, key) != getattr(ours, key):
            return (
                f"it has the id of one of the game's sections, so its property '{key}' "
                f"must be '{getattr(ours, key)}'. Or rename the file."
            )
    names = [("title", section.title), *(("name", place.name) for place in section.places)]
    for key, name in names:
        if len(name) > (longest := own_sheets.LONGEST[key]):
            return f"the {key} '{name}' is over {longest} characters long. Shorten it."
    trial = make_setup(shipped_sections() | {section.id: section}, seed=0, corners=[section.id])
    return why_unplayable(board_for(trial.placements))


def read_own_scenario(path: Path, library: Library) -> Scenario:
    """Refused unless each of its missions can be won on each of its layouts."""
    scenario = own_sheets.read_scenario(path, library.sections, library.sheets)
    refusals = {layout: _why_not(scenario, layout, library) for layout in scenario.layouts}
    layouts = tuple(layout for layout, refusal in refusals.items() if not refusal)
    # Left to its default, it is played on whichever of the usual layouts suit it.
    is_default = scenario.layouts == USUAL_LAYOUTS
    if layouts and (is_default or layouts == scenario.layouts):
        return structs.replace(scenario, layouts=layouts)
    layout, refusal = next(each for each in refusals.items() if each[1])
    where = f"on the layout {layout}, " if len(set(refusals.values())) > 1 else ""
    raise InputError(f"{path.name}: {where}{refusal}")


def with_scenario(library: Library, scenario: Scenario) -> Library:
    sheets = library.sheets
    scenarios = {**sheets.scenarios, scenario.id: scenario}
    added = sheets.added | {("scenario", scenario.id)}
    return replace(library, sheets=replace(sheets, scenarios=scenarios, added=added))


def _why_not(scenario: Scenario, layout: str, library: Library) -> str:
    deal = partial(with_scenario(library, scenario).setup, scenario=scenario.id, layout=layout)
    for goal in (scenario.hero_goal, *scenario.missions):
        for seed in range(DEALS_TRIED):
            try:
                deal(seed=seed, mission=goal.objective)
                break
            except InputError as error:
                refusal = str(error).removeprefix(f"{scenario.title} cannot be won: ")
        else:
            return refusal
    return ""
