"""A page for every Hero, champion, scenario and building in the content files and maps."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from lnoe_gui.board.section import Place, Section
from lnoe_gui.last_night.model.catalogue import names_card, shipped_rules
from lnoe_gui.last_night.model.content import (
    EXPANSIONS,
    UNLIMITED,
    Goal,
    HeroSheet,
    Scenario,
    ZombieSheet,
    split_rule,
)
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.teaching.last_night.reference.catalogue_pages import (
    amount_name,
    goals_of,
    link_to,
    page_of,
    set_name,
    zombie_sheets,
)
from lnoe_gui.teaching.reference.markup import link, verbatim
from lnoe_gui.teaching.reference.pages import Page
from lnoe_gui.user_content.last_night.library import Library
from lnoe_gui.words import sentence

PLANS: dict[str, Section] = {}
"""By id, each section that a page has a plan of, as it was when the page was made."""


def sheet_pages(library: Library) -> list[Page]:
    sheets = library.sheets
    scenarios = sorted(sheets.scenarios.values(), key=lambda s: EXPANSIONS.index(s.expansion))
    zombies = [(sheet, sheet.id in sheets.champions) for sheet in zombie_sheets(library)]
    return [
        *(
            _owned(_scenario_page(each, library), "scenario", each.id, library)
            for each in scenarios
        ),
        *(
            _owned(_hero_page(each, library), "hero", each.id, library)
            for each in sheets.heroes.values()
        ),
        *(
            _owned(
                _zombie_page(each, is_champion, library),
                "champion" if is_champion else "red figure",
                each.id,
                library,
            )
            for each, is_champion in zombies
        ),
    ]


def _owned(page: Page, kind: str, name: str, library: Library) -> Page:
    """A player's name for a thing may be any word at all, so it makes no links."""
    if (kind, name) in library.sheets.added:
        house = "" if kind == "section" else page.house
        return replace(page, kind=f"Your own · {page.kind}", terms=(), house=house)
    if (kind, name) in library.sheets.changed:
        return replace(page, kind=f"{page.kind} · Changed by your file", terms=())
    return page


def building_page_of(name: str) -> str:
    return f"building/{'-'.join(name.casefold().split())}"


def building_pages(library: Library) -> list[Page]:
    """Buildings of one name share a page."""
    pages = {
        building_page_of(place.name): _owned(
            _building_page(section, place, library), "section", section.id, library
        )
        for section in reversed(list(library.sections.values()))
        for place in section.places
        if place.kind == "building" and place.name
    }
    return sorted(pages.values(), key=lambda page: page.title)


def _house(parts: str) -> str:
    return verbatim(f"{sentence(parts)}.") if parts else ""


def _described(names: Iterable[str], library: Library) -> Iterator[str]:
    rules = library.sheets.rules
    for rule in (rules[name] for name in names):
        text = verbatim(rule.text) if rule.id in library.sheets.cards else rule.text
        yield f"- {link_to(rule.id, rules)}{' (house)' * rule.house}: {text}"


def _hero_page(sheet: HeroSheet, library: Library) -> Page:
    lines = (
        verbatim(sheet.background),
        f"**Health:** {sheet.health}.",
        f"**Starts at:** {verbatim(sheet.start)}.",
        "## Abilities",
        *_described(sheet.abilities, library),
        *(["## Starts with"] if sheet.items else []),
        *_described(sheet.items, library),
    )
    return Page(
        f"hero/{sheet.id}",
        sheet.name,
        "Heroes",
        "\n".join(lines),
        kind=" · ".join((f"Hero of {set_name(sheet.expansion)}", *sheet.keywords)),
        picture=f"portraits/{sheet.id}",
        terms=(sheet.name,),
        house=_house(sheet.house),
        see=("hero-turn", "wounds"),
    )


def _zombie_page(sheet: ZombieSheet, is_champion: bool, library: Library) -> Page:
    numbers: dict[str, object] = {
        "Move": sheet.move,
        "Fight Dice": sheet.dice,
        "Health": sheet.health,
    }
    if is_champion:
        numbers |= {"Spawn points": sheet.spawn_points, "Experience": sheet.experience}
    if sheet.scent:
        numbers["Hunger reaches"] = f"{sheet.scent} zones"
    lines = (
        verbatim(sheet.background),
        f"| {' | '.join(numbers)} |",
        f"| {' | '.join(map(str, numbers.values()))} |",
        "## Its special rule",
        *_described([sheet.rule], library),
        "## Abilities" * bool(sheet.abilities),
        *_described(sheet.abilities, library),
    )
    return Page(
        f"champion/{sheet.id}",
        sheet.name.title(),
        "Champions and red figures",
        "\n".join(lines),
        kind="Zombie champion" if is_champion else "Red figure",
        picture=f"portraits/{sheet.id}",
        terms=(sheet.name,),
        house=_house(sheet.house),
        see=("champions" if is_champion else "red-figures", "spawning"),
    )


def _goal(goal: Goal) -> str:
    own = f"{verbatim(goal.text)} · " * bool(goal.text)
    terms = verbatim(goal.terms) if goal.place else goal.terms
    return f"- {own}{link_to(goal.objective)}: {terms}"


def _special(entry: str) -> str:
    name, amount = split_rule(entry)
    words = shipped_rules()[name].text
    if 0 < amount < UNLIMITED:
        words = re.sub(r"\bX\b", str(amount), shipped_rules()[name].text_for(amount))
    return f"- {link_to(name)}{f' ({amount_name(amount)})' if amount else ''}: {words}"


def _hero_cards(names: str, library: Library) -> list[str]:
    """Links to those that these titles and keywords cover."""
    rules = library.sheets.rules
    cards = (rule for rule in rules.values() if rule.copies and rule.side == HEROES)
    return [link_to(card.id, rules) for card in cards if names and names_card(names, card)]


def _scenario_page(scenario: Scenario, library: Library) -> Page:
    *missions, zombie_goal = goals_of(scenario)
    layouts = ", ".join(name.replace("-", " ") for name in scenario.layouts)
    sought = ", ".join(_hero_cards(scenario.search_items, library))
    needs = (
        *(verbatim(library.sections[name].title) for name in scenario.with_sections),
        *(link(library.sheets.heroes[name].name, f"hero/{name}") for name in scenario.with_heroes),
        *(link_to(name, library.sheets.rules) for name in scenario.with_cards),
    )
    lines = (
        verbatim(scenario.story),
        verbatim(scenario.note),
        f"**Rounds:** {scenario.turns}. **Heroes:** {scenario.heroes}.",
        f"**Always dealt with:** {', '.join(needs)}." if needs else "",
        f"{link('Layouts', 'layouts')}: {layouts}.",
        f"{link('Search items', 'search-items')}: {sought}." if sought else "",
        "## The Heroes must" + " do one of these, chosen at set-up" * (len(missions) > 1),
        *map(_goal, missions),
        "## The Zombies must",
        _goal(zombie_goal),
        f"They also {link('win', 'winning')} at dawn, unless the Heroes' goal is met.",
        "## Special rules" * bool(scenario.rules),
        *map(_special, scenario.rules),
    )
    return Page(
        f"scenario/{scenario.id}",
        scenario.title,
        "Scenarios",
        "\n".join(lines),
        kind=f"Scenario for {set_name(scenario.expansion)}",
        picture="tokens/moon",
        house=_house(scenario.house),
        see=("winning",),
    )


def _building_page(section: Section, place: Place, library: Library) -> Page:
    named = (shipped_rules().get(name.strip().casefold()) for name in (place.rule, place.pick_up))
    own_rules = [rule.id for rule in named if rule and rule.kind == "place"]
    cards = [] if own_rules else _hero_cards(place.pick_up, library)
    PLANS[section.id] = section
    numbers = ", ".join(map(str, sorted(place.numbers)))
    starters = [
        s for s in library.sheets.heroes.values() if s.start.casefold() == place.name.casefold()
    ]
    starts = ", ".join(link(sheet.name, f"hero/{sheet.id}") for sheet in starters)
    lines = (
        "A Hero inside may Search instead of moving."
        if place.searchable
        else "It cannot be Searched.",
        f"**Its Pick Up:** {' or '.join(cards)}." if cards else "",
        *_described(own_rules, library),
        f"**Its numbers** as a random building: {numbers}." if numbers else "",
        f"**Heroes who start here:** {starts}." if starts else "",
    )
    return Page(
        building_page_of(place.name),
        place.name,
        "Buildings",
        "\n".join(lines),
        kind=f"Building · {section.title}",
        picture="tokens/search",
        diagrams=(f"plan/{section.id}/{place.name}",),
        house="Its floor plan and numbers, and most buildings' Pick Ups.",
        see=("pick-up", "doors", *map(page_of, own_rules)),
    )
