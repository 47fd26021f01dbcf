"""What the coach says about Last Night on Earth. `coach_cues` decides when."""

from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.teaching.coach import Tip
from lnoe_gui.teaching.guidance import guidance_of

TIPS = guidance_of(LAST_NIGHT).tips


def rule_tip(rule: Rule, amount: int = 0) -> Tip:
    """An ability, a token or a special rule, in its own words."""
    text = rule.text_for(amount) if amount > 0 else rule.text
    title = f"Grave Weapon: {rule.title}" if rule.kind == "weapon" else rule.title
    return Tip(f"rule/{rule.id}", title, text, f"rule/{rule.id}")
