"""A page for every rule in the catalogue, so that a new card needs nothing written here."""

from collections.abc import Iterator

from lnoe_gui.last_night.model.catalogue import names_card, shipped_rules
from lnoe_gui.last_night.model.content import UNLIMITED, Goal, Scenario, ZombieSheet, split_rule
from lnoe_gui.last_night.model.rule import Rule, Rules
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.setup.rule_mix import addable_rules
from lnoe_gui.teaching.reference.markup import link, verbatim
from lnoe_gui.teaching.reference.pages import Page
from lnoe_gui.user_content.last_night.library import Library
from lnoe_gui.words import listed

FACES: dict[str, Rule] = {}
"""By id, each rule that has a page, as it was when the page was made."""
_CHAPTERS = (
    "Hero items",
    "Hero events",
    "Zombie cards",
    "Upgrades",
    "Grave Weapons",
    "Abilities",
    "Special rules",
    "Tokens",
    "Objectives",
    "Places",
)
_KINDS = {
    "item": ("Hero items", "Item", "items"),
    "event": ("Hero events", "Event", "cards"),
    "immediate": ("Hero events", "Play Immediately", "cards"),
    "upgrade": ("Upgrades", "Upgrade", "experience"),
    "weapon": ("Grave Weapons", "Grave Weapon", "grave-weapons"),
    "ability": ("Abilities", "Ability", ""),
    "special": ("Special rules", "Special rule", ""),
    "token": ("Tokens", "Token", "tokens"),
    "objective": ("Objectives", "Objective", "winning"),
    "place": ("Places", "Place rule", "zones"),
}
"""The chapter of each kind of rule, its name, and the written page that explains the kind."""
_KEYWORD_PAGES = {
    "Fight": "fight-cards",
    "Remains in Play": "remains-in-play",
    "Hand Weapon": "fights",
    "Ranged Weapon": "shooting",
    "Two-Handed": "two-handed",
    "Explosive": "explosives",
    "Fire": "explosives",
    "First Aid": "wounds",
    "Hazard": "fire",
}
_SETS = {
    "basic": "the Basic game",
    "advanced": "the Advanced game",
    "forest": "Blood in the Forest",
    "hunger": "Growing Hunger",
    "all": "every expansion",
}


def page_of(rule: str) -> str:
    return f"rule/{rule}"


def link_to(rule: str, rules: Rules | None = None) -> str:
    return link((rules or shipped_rules())[rule].title, page_of(rule))


def set_name(expansion: str) -> str:
    return _SETS.get(expansion, expansion.capitalize())


def amount_name(amount: int) -> str:
    return "unlimited" if amount == UNLIMITED else str(amount)


def goals_of(scenario: Scenario) -> tuple[Goal, ...]:
    return scenario.hero_goal, *scenario.missions, scenario.zombie_goal


def zombie_sheets(library: Library) -> list[ZombieSheet]:
    return [*library.sheets.champions.values(), *library.sheets.red_figures.values()]


def _choices(rule: Rule) -> str:
    return f"an X of {listed(map(amount_name, rule.amounts), 'or')}"


def _rating(rule: Rule) -> str:
    dots = listed((f"{rule.dots(amount):g}" for amount in rule.amounts), "or")
    return f"{dots}, for {_choices(rule)}" if any(rule.amounts) else dots


def ratings_table() -> str:
    """Every special rule that players may add, and that helps a side."""
    rated = [rule for rule in addable_rules().values() if any(map(rule.dots, rule.amounts))]
    lines = ["| Special rule | Helps | Dots |"]
    for rule in sorted(rated, key=lambda rule: (rule.side, rule.title)):
        lines.append(f"| {link_to(rule.id)} | {rule.side.capitalize()} | {_rating(rule)} |")
    return "\n".join(lines)


def rule_pages(library: Library) -> list[Page]:
    def place(page: Page) -> tuple[int, str]:
        return (*_CHAPTERS, page.chapter).index(page.chapter), page.title.casefold()

    FACES.update(library.sheets.rules)
    return sorted((_page(rule, library) for rule in library.sheets.rules.values()), key=place)


def _page(rule: Rule, library: Library) -> Page:
    chapter, kind, explained = _KINDS.get(rule.kind, ("Other rules", rule.kind.capitalize(), ""))
    if rule.copies and rule.kind in ("item", "event", "immediate"):
        chapter = chapter if rule.side == HEROES else "Zombie cards"
        kind = f"{'Hero' if rule.side == HEROES else 'Zombie'} card · {kind}"
    elif rule.kind == "upgrade":
        kind = f"{rule.deck.capitalize()} upgrade"
    is_new, is_own = ("card", rule.id) in library.sheets.added, rule.id in library.sheets.cards
    labels = ["Your own"] * is_new + [kind, *rule.keywords]
    labels += ["Changed by your file"] * (is_own and not is_new)
    text = verbatim(rule.text) if is_own else rule.text
    marker = f"tokens/{rule.marker}" if rule.marker and rule.marker != "pit" else ""
    see = [explained, "responses" if rule.kind == "event" else ""]
    see += (_KEYWORD_PAGES.get(keyword, "") for keyword in rule.keywords)
    return Page(
        page_of(rule.id),
        rule.title,
        chapter,
        "\n".join((text, *_details(rule), *_whereabouts(rule, library))),
        kind=" · ".join(labels),
        picture=f"cards/{rule.id}"
        if rule.is_card or is_new
        else marker or _owner_picture(rule, library),
        card=rule.id if rule.is_card else "",
        tags=tuple(f"{keyword} cards" for keyword in rule.keywords),
        terms=(rule.title,) if rule.copies and not is_own else (),
        house="This card." if rule.house and rule.is_card else "Its details." * rule.house,
        see=tuple(filter(None, see)),
    )


def _owner_picture(rule: Rule, library: Library) -> str:
    owners = [s.id for s in library.sheets.heroes.values() if rule.id in s.abilities]
    owners += [s.id for s in zombie_sheets(library) if rule.id in (*s.abilities, s.rule)]
    return f"portraits/{owners[0]}" if len(owners) == 1 else ""


def _details(rule: Rule) -> Iterator[str]:
    if rule.when:
        yield f"**When:** it can be used {verbatim(rule.when)}."
    price, boost = rule.boost
    if boost:
        yield f"**Boost, for {price} experience:** {boost}"
    if ignored := [link_to(other) for other in rule.ignores if other in shipped_rules()]:
        yield f"**It ignores:** {', '.join(ignored)}."
    if rule.brings:
        yield f"**It brings into play:** {', '.join(map(link_to, rule.brings))}."
    if rule.amounts:
        game = ", in a game with one Hero" * rule.lone_hero
        choices = f", with {_choices(rule)}" * any(rule.amounts)
        yield f"You can add it at set-up{game}{choices}."
    if any(map(rule.dots, rule.amounts)):
        side = rule.side.capitalize()
        yield f"{link('Rating dots', 'rating-dots')}, for the {side}: {_rating(rule)}."
    rivals = [r for r in shipped_rules().values() if r is not rule and {*r.claims} & {*rule.claims}]
    if rivals:
        yield f"**It cannot be played with:** {', '.join(link_to(r.id) for r in rivals)}."


def _whereabouts(rule: Rule, library: Library) -> Iterator[str]:
    heroes, champions = library.sheets.heroes.values(), zombie_sheets(library)
    is_new = ("card", rule.id) in library.sheets.added
    lists = {
        "Copies": [
            f"{n} in {set_name(deck)}, if you choose it" if is_new else f"{n} from {set_name(deck)}"
            for deck, n in rule.copies.items()
        ],
        "Pick Up at": _pick_ups(rule, library),
        "Heroes": [
            link(s.name, f"hero/{s.id}") for s in heroes if rule.id in s.abilities + s.items
        ],
        "Zombies": [
            link(s.name.title(), f"champion/{s.id}")
            for s in champions
            if rule.id in (*s.abilities, s.rule)
        ],
        "Scenarios": [
            link(scenario.title, f"scenario/{scenario.id}")
            for scenario in library.sheets.scenarios.values()
            if _features(scenario, rule)
        ],
    }
    if any(lists.values()):
        yield "## Where it is found"
    yield from (f"**{name}:** {'; '.join(things)}." for name, things in lists.items() if things)


def _pick_ups(rule: Rule, library: Library) -> list[str]:
    places = [place for section in library.sections.values() for place in section.places]
    is_hero_card = rule.copies and rule.side == HEROES
    names = (verbatim(p.name) for p in places if p.pick_up and names_card(p.pick_up, rule))
    return sorted(set(names)) if is_hero_card or rule.kind == "place" else []


def _features(scenario: Scenario, rule: Rule) -> bool:
    named = [split_rule(entry)[0] for entry in scenario.rules]
    named += [goal.objective for goal in goals_of(scenario)]
    return rule.id in named or bool(rule.copies and names_card(scenario.search_items, rule))
