"""Spending a Hero's experience on upgrades and boosts."""

from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.last_night.definitions.figures.experience import UPGRADE_PRICE
from lnoe_gui.last_night.model.state import Figure

_BOOST = "boost-"


def purchase_gain(s: Situation, hero: Figure, mode: str) -> float:
    """Experience is never hoarded. A new upgrade comes from the deck that suits the Hero's kit."""
    if mode.startswith(_BOOST):
        return 0.3 / s.t.rules[mode.removeprefix(_BOOST)].boost[0]
    has_gun = any("Gun" in s.t.rules[item.card].keywords for item in hero.items)
    suits = {"ranged": 0.7 if has_gun else 0.2, "melee": 0.6, "special": 0.5}.get(mode, 0.4)
    owned = [u for u in s.t.world.upgrades if u.owner == hero.id and s.t.rules[u.card].deck == mode]
    return suits / (1 + len(owned))


def lesson_gain(s: Situation, hero: Figure) -> float:
    """Free experience goes to a healthy Hero who is near its next upgrade."""
    price = UPGRADE_PRICE + sum(upgrade.owner == hero.id for upgrade in s.t.world.upgrades)
    return (1 + s.lives(hero) / 10) / max(1, price - s.t.experience(hero.id))
