"""What each card says, in the game's own words."""

from lnoe_gui.noches.cards import Ability, Card
from lnoe_gui.noches.numbers import LIFE
from lnoe_gui.words import counted, listed

_ABILITIES: dict[Ability, str] = {
    "no-escape": "Nobody can flee this turn.",
    "time-flies": "The calendar jumps 4 days.",
    "rally": "+1 Strength to attacks in this turn's fight, unless lousy.",
    "hungry": "Costs 1 more Blood to feed.",
    "unfed": "Needs no feeding.",
    "thrifty": "Everybody in your team costs 1 less to feed.",
    "two-hands": "Carries two objects, or a two-handed one.",
    "no-hands": "Carries nothing.",
    "frenzy": "Once a fight, pay 2 Blood for +2 Strength, unless lousy.",
    "partner": "One of your {symbol} cards gains +2 Strength and +2 points.",
    "shepherd": "Each of your survivors is worth 1 more point.",
    "admirer": "+1 Strength for each woman among the living main characters.",
    "immune": "Immune to {symbol} objects.",
    "spoil": "Everybody discards their {symbol} cards.",
    "clumsy": "A roll of 3 is lousy.",
    "fragile": "Discarded after a roll of 6.",
    "deadly": "Every player loses a Life (10 Blood).",
    "life": "Discard in place of losing a Life.",
    "expert": "+1 Strength while carrying a {symbol} object.",
    "main-only": "Main character only.",
    "getaway": "Discard for +2 to a flee roll.",
    "meal": "Discard to feed your whole team.",
}
_ON_A_KIND: dict[tuple[str, Ability], str] = {
    ("object", "two-hands"): "Needs both hands.",
    ("object", "no-hands"): "Needs no hands.",
    ("vampire", "spoil"): "The bitten discard their {symbol} cards.",
}
_IN_BRIEF: dict[Ability, str] = {
    "no-escape": "No fleeing.",
    "time-flies": "4 days pass.",
    "rally": "+1 Strength.",
    "hungry": "Eats 1 more.",
    "unfed": "Needs no food.",
    "thrifty": "All eat 1 less.",
    "two-hands": "Carries two.",
    "no-hands": "No hands.",
    "frenzy": "2 Blood: +2 Strength.",
    "partner": "+2 to a {symbol} card.",
    "shepherd": "+1 point a survivor.",
    "admirer": "+1 for each heroine.",
    "immune": "Immune to {symbol}.",
    "spoil": "Takes {symbol}.",
    "clumsy": "3 is lousy.",
    "fragile": "Breaks on a 6.",
    "deadly": "All lose a Life.",
    "life": "Saves a Life, once.",
    "expert": "+1 with {symbol}.",
    "main-only": "Main hero only.",
    "getaway": "+2 to flee, once.",
    "meal": "Feeds all, once.",
}
_COUNTED = {
    "survivors": "survivor in your team",
    "trophies": "vampire among your trophies",
    "dead": "dead player",
}


def ability_text(card: Card, ability: Ability) -> str:
    return _ON_A_KIND.get((card.kind, ability), _ABILITIES[ability]).format(symbol=card.target)


def card_text(card: Card) -> str:
    """Its rules, without the numbers that have places of their own on the card."""
    return card.text or effects_text(card)


def effects_text(card: Card) -> str:
    match card.kind:
        case "mission":
            what = _COUNTED.get(card.target, f"{card.target} card in your team")
            return f"{counted(card.points, 'point')} for each {what}."
        case "place":
            where = card.target.title()
            return f"Explore: the {where}'s cards replace the Central Line. Then buy or rest."
        case "revolt":
            return (
                "Give up your action. At dusk, make a rival lose an object, an empty-handed "
                "survivor or 3 Blood. Neither of you can flee."
            )
    lines = [ability_text(card, ability) for ability in card.abilities]
    return " ".join([*lines, *_fleeing(card), *["Safe from a Revolt."] * card.kid])


def _fleeing(card: Card) -> list[str]:
    """A character's and a vampire's number is among the icons."""
    return [f"+{card.flee} to flee."] if card.flee and card.kind in ("survivor", "object") else []


def brief_text(card: Card) -> str:
    """For a face with no room for `card_text`. Hands have an icon, and a bite its own line."""
    match card.kind:
        case "mission":
            return effects_text(card)
        case "place":
            return "Swap the line for its cards."
        case "revolt":
            return "Give up your action to rob a rival."
    told = [ability for ability in card.abilities if (card.kind, ability) not in _ON_A_KIND]
    lines = [_IN_BRIEF[ability].format(symbol=card.target) for ability in told]
    return " ".join([*lines, *_fleeing(card)])


def bite_text(vampire: Card) -> str:
    """What each fighter loses, such as "6 Blood and all food cards"."""
    losses = []
    if vampire.bite_lives:
        lives = counted(vampire.bite_lives, "Life", "Lives")
        losses.append(f"{lives} ({LIFE * vampire.bite_lives} Blood)")
    if vampire.bite_blood:
        losses.append(f"{vampire.bite_blood} Blood")
    if "spoil" in vampire.abilities:
        losses.append(f"all {vampire.target} cards")
    return listed(losses) or "nothing"


def the(card: Card) -> str:
    """A card's name as it stands in the middle of a sentence."""
    has_a_name = card.kind == "character" or card.short_name != card.name
    return card.short_name if has_a_name else f"the {card.name.removeprefix('The ')}"
