"""The reference: the rules from TOML, and a page made from each card."""

from functools import lru_cache

from msgspec.structs import replace

from lnoe_gui.games import NOCHES
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import Ability, Card, shipped_cards, shipped_house
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.numbers import SUNRISE
from lnoe_gui.noches.wording import bite_text, effects_text, the
from lnoe_gui.paths import ASSETS
from lnoe_gui.teaching.reference.controls import controls_page
from lnoe_gui.teaching.reference.markup import link, verbatim
from lnoe_gui.teaching.reference.pages import Book, Page, read_pages
from lnoe_gui.user_content.noches.cards import Calendar
from lnoe_gui.user_content.noches.library import Library, installed
from lnoe_gui.words import listed

_KINDS = {
    "character": ("Characters", "setting-up"),
    "survivor": ("Survivors", "survivors"),
    "object": ("Objects", "carrying"),
    "event": ("Events", "events"),
    "place": ("Places", "exploring"),
    "vampire": ("Vampires", "vampires"),
    "mission": ("Missions", "missions"),
}
"""Each one's chapter, and the page with its rules."""
_RULES: dict[Ability, str] = {
    "no-escape": "fleeing",
    "getaway": "fleeing",
    "time-flies": "feeding",
    "hungry": "feeding",
    "unfed": "feeding",
    "thrifty": "feeding",
    "meal": "feeding",
    "two-hands": "carrying",
    "no-hands": "carrying",
    "main-only": "carrying",
    "shepherd": "scoring",
    "deadly": "blood",
    "life": "blood",
    "spoil": "events",
    "immune": "vampires",
}
"""Any other ability belongs to attacking."""
_YOURS = ("Your own file changes it.", "It is your own, and is in a game only when you choose it.")
_EVENT_PAGES: dict[type, str] = {
    ev.MissionChosen: "missions",
    ev.Explored: "exploring",
    ev.Equipped: "carrying",
    ev.Rested: "resting",
    ev.BloodChanged: "blood",
    ev.Died: "blood",
    ev.RevoltTaken: "hardcore",
    ev.Revolted: "hardcore",
    ev.FeedingBegan: "feeding",
    ev.Fed: "feeding",
    ev.LeaderPassed: "leader",
    ev.FleeRolled: "fleeing",
    ev.Fled: "fleeing",
    ev.Stood: "fleeing",
    ev.Attacked: "attacking",
    ev.QuietNight: "fighting-day",
    ev.FightDecided: "fighting-day",
    ev.Bitten: "fighting-day",
    ev.FightEnded: "fighting-day",
    ev.GameEnded: "scoring",
}


def book() -> Book:
    return _book(installed())


def cards_in_book(library: Library) -> dict[str, Card]:
    """A card that the player has dropped keeps its page, since others link to it."""
    return {card.id: card for card in (*shipped_cards(), *library.cards_with(library.extras))}


@lru_cache(maxsize=2)
def _book(library: Library) -> Book:
    cards, house = cards_in_book(library), shipped_house()
    facts = {
        "feeding_days": listed([str(day) for day in house.feeding_days]),
        "companions": _named([cards[card] for card in house.companions]),
        "kit": _named([cards[card] for card in house.kit]),
    }
    files = sorted((ASSETS / "content" / "noches" / "reference").glob("*.toml"))
    rules = [replace(p, text=p.text.format(**facts)) for path in files for p in read_pages(path)]
    rules.append(controls_page(NOCHES, rules[0].chapter))
    pages = [_card_page(card, library) for card in cards.values() if card.kind in _KINDS]
    days = [_days_page(n, each) for n, each in library.extras.items() if isinstance(each, Calendar)]
    return Book([*rules, *pages, *days])


def _named(cards: list[Card]) -> str:
    return verbatim(listed([the(card) for card in cards]))


def page_of(card: str) -> str:
    return "hardcore" if card == "revolt" else f"card/{card}"


def page_for(event: Event) -> str:
    """The page that a line of the log opens."""
    if hasattr(event, "card"):
        return page_of(event.card)
    if isinstance(event, ev.DayAdvanced):
        return "scoring" if event.day == SUNRISE else "thirty-nights"
    return _EVENT_PAGES.get(type(event), "searching-day")


def _days_page(name: str, calendar: Calendar) -> Page:
    days = listed(map(str, calendar.feeding_days)) or "none"
    text = f"When you choose it in set-up, the feeding days are: {days}."
    return Page(page_of(name), calendar.title, "Your feeding days", text, see=("feeding",))


def _card_page(card: Card, library: Library) -> Page:
    chapter, rules = _KINDS[card.kind]
    rows = [f"| {name} | {value} |" for name, value in _facts(card)]
    rule = effects_text(card)
    lines = [verbatim(card.text), f"**As it is played:** {rule}" if card.text and rule else rule]
    if card.id in library.own:
        is_new = card.id in library.extras
        lines.append(_YOURS[is_new] if card.own else "Your own file takes it out of the game.")
    lines += ["| On the card | |", *rows] if rows else []
    if card.kind == "place":
        found = [each for each in library.cards_with(library.extras) if each.home == card.target]
        lines += ["## What is there", *(f"- {link(c.name, page_of(c.id))}" for c in found)]
    return Page(
        id=page_of(card.id),
        title=card.name,
        chapter=chapter,
        text="\n".join(filter(None, [*lines, card.flavour and f"“{verbatim(card.flavour)}”"])),
        kind=card.kind.title(),
        card=card.id,
        tags=(*card.symbols, card.target) if card.target else card.symbols,
        house="" if card.own else "The whole card.",
        see=(rules, *(_RULES.get(ability, "attacking") for ability in card.abilities)),
    )


def _facts(card: Card) -> list[tuple[str, object]]:
    found = (
        "Found in",
        f"The {card.home.title()}" + f" ({card.copies} copies)" * (card.copies > 1),
    )
    match card.kind:
        case "character":
            start = f"{card.starting_blood} Blood"
            return [("Strength", card.strength), ("Flee", f"+{card.flee}"), ("Starts with", start)]
        case "survivor" | "object":
            return [
                ("Cost", f"{card.cost} Blood"),
                ("Strength", card.strength),
                ("Points", card.points),
                ("Symbols", listed(list(card.symbols)) or "None"),
                found,
            ]
        case "vampire":
            return [
                ("Strength", f"{card.strength} for each living player"),
                ("To flee", f"More than {card.flee}"),
                ("Reward", f"{card.reward} Blood"),
                ("Bite", bite_text(card)),
                ("Points", card.points),
                found,
            ]
        case "mission":
            return []
    return [found]
