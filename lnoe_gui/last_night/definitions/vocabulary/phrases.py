"""The small words of a card: numbers, dice, its buttons and its boost."""

from lnoe_gui.last_night.model.card import Boost, Clause, Deed
from lnoe_gui.words import sentence

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ROLLS = {"move": "move", "aim": "hit", "break-tests": "break tests"}


def so_many(count: int, noun: str) -> str:
    return f"{NUMBERS[count]} {noun}{'s' * (count != 1)}"


def amount_of(deed: Deed, noun: str = "") -> str:
    """Such as "D3+1", or with a noun "D6 zombies" or "two zombies"."""
    if not deed.die:
        return so_many(deed.amount, noun) if noun else str(deed.amount)
    return f"D{deed.die}" + f"+{deed.amount}" * bool(deed.amount) + f" {noun}s" * bool(noun)


def more_dice(count: int, die: str = "die", dice: str = "dice") -> str:
    number, noun = NUMBERS[abs(count)], die if abs(count) == 1 else dice
    return f"{number} more {noun}" if count > 0 else f"{number} {noun} fewer"


def fight_dice(count: int) -> str:
    return more_dice(count, "Fight Die", "Fight Dice")


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].upper() in 'AEIOU' else 'a'} {noun}"


def on_a_roll(face: int) -> str:
    return "on a 6" if face == 6 else f"on {face}+"


def up_to(face: int) -> str:
    return "1" if face == 1 else f"1–{face}"


def lasting_label(clause: Clause, hero: str) -> str:
    """For its button. The card beside it says the rest."""
    deed, span = (
        clause.do[0],
        {"turn": " this turn", "round": " for a round"}.get(clause.lasts or ""),
    )
    if span and deed.verb in ("hero-dice", "zombie-dice"):
        whose = f" {'for' if deed.verb == 'hero-dice' else 'against'} {hero}" if hero else ""
        return sentence(f"{more_dice(deed.amount)}{whose}{span}")
    if span and deed.verb in _ROLLS:
        return f"{deed.amount:+} to {_ROLLS[deed.verb]}{f' for {hero}' * bool(hero)}{span}"
    if not span:
        return f"Play it on {hero}" if hero else "Put it into play"
    return f"Use it on {hero}{span}" if hero else f"Use it{span}"


def boost_text(boost: Boost, deed: Deed) -> str:
    count = abs(boost.amount)
    amounts = {
        "hero-dice": more_dice(boost.amount),
        "reach": so_many(count, "zone"),
        "heal": so_many(count, "wound"),
        **dict.fromkeys(("draw", "look"), f"draw {NUMBERS[count]}"),
    }
    amount = amounts.get(deed.verb, f"{'add' if boost.amount > 0 else 'take'} {count}")
    return (
        sentence(", ".join([amount] * bool(count) + [on_a_roll(boost.roll)] * bool(boost.roll)))
        + "."
    )
