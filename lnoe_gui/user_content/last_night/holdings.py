"""The titles of all that Last Night on Earth has installed, and what each thing needs."""

from collections.abc import Iterable, Iterator

from lnoe_gui.last_night.definitions.vocabulary.checks import is_a_card
from lnoe_gui.last_night.model.campaign import Campaign
from lnoe_gui.last_night.model.content import HeroSheet, Scenario, split_rule
from lnoe_gui.last_night.setup.own_cards import cards_needed
from lnoe_gui.user_content.holdings import Holdings, Name
from lnoe_gui.user_content.last_night.library import Library, installed, shipped
from lnoe_gui.user_content.last_night.names import new_cards_on


def holdings() -> Holdings:
    library = installed()
    sheets = library.sheets
    needs = {
        **{("scenario", s.id): [*_of_scenario(s, library)] for s in sheets.scenarios.values()},
        **{("campaign", c.id): [*_of_campaign(c)] for c in library.campaigns.values()},
        **{("hero", sheet.id): [*_of_hero(sheet, library)] for sheet in sheets.heroes.values()},
        **{
            ("section", section.id): _own_cards(library, new_cards_on(section, sheets))
            for section in library.own_sections()
        },
        **{("card", name): _own_cards(library, [name], but=name) for name in sheets.cards},
        **{
            (kind, sheet.id): _own_cards(library, sheet.abilities)
            for kind, zombies in (
                ("champion", sheets.champions),
                ("red figure", sheets.red_figures),
            )
            for sheet in zombies.values()
        },
    }
    stories = {
        **{("scenario", name): scenario.story for name, scenario in sheets.scenarios.items()},
        **{("hero", name): sheet.background for name, sheet in sheets.heroes.items()},
        **{("card", name): sheets.rules[name].text for name in sheets.cards},
    }
    return Holdings(_titles(library), _titles(shipped()), needs, stories)


def _titles(library: Library) -> dict[Name, str]:
    sheets = library.sheets
    return {
        **{("card", name): rule.title for name, rule in sheets.rules.items() if is_a_card(rule)},
        **{("scenario", name): scenario.title for name, scenario in sheets.scenarios.items()},
        **{("campaign", name): campaign.title for name, campaign in library.campaigns.items()},
        **{("section", name): section.title for name, section in library.sections.items()},
        **{("hero", name): sheet.name for name, sheet in sheets.heroes.items()},
        **{("champion", name): sheet.name.title() for name, sheet in sheets.champions.items()},
        **{("red figure", name): sheet.name.title() for name, sheet in sheets.red_figures.items()},
    }


def _own_cards(library: Library, cards: Iterable[str], but: str = "") -> list[Name]:
    return [("card", name) for name in cards_needed(library.sheets, cards) if name != but]


def _of_campaign(campaign: Campaign) -> Iterator[Name]:
    yield from (("hero", name) for name in campaign.heroes)
    for night in campaign.night:
        yield "scenario", night.scenario
        yield from (("section", name) for name in night.with_sections)


def _of_scenario(scenario: Scenario, library: Library) -> Iterator[Name]:
    yield from (("section", name) for name in scenario.sure_sections)
    yield from (("hero", name) for name in scenario.with_heroes)
    yield from (("card", name) for name in scenario.with_cards)
    rules = dict(map(split_rule, scenario.rules))
    zombies = {"champion": library.sheets.champions, "red figure": library.sheets.red_figures}
    for kind, sheets in zombies.items():
        yield from ((kind, sheet.id) for sheet in sheets.values() if sheet.rule in rules)


def _of_hero(sheet: HeroSheet, library: Library) -> Iterator[Name]:
    """A sheet is read only if some map has the place where it starts."""
    yield from _own_cards(library, (*sheet.abilities, *sheet.items))

    def maps_in(known: Library) -> list[str]:
        sections = known.sections.values()
        return [s.id for s in sections if any(place.name == sheet.start for place in s.places)]

    if not maps_in(shipped()) and (maps := maps_in(library)):
        scenarios = (s for s in library.sheets.scenarios.values() if sheet.id in s.with_heroes)
        played_on = {name for scenario in scenarios for name in scenario.sure_sections}
        yield "section", min(maps, key=lambda name: name not in played_on)
