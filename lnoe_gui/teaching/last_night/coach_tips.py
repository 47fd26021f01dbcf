"""What the coach says about Last Night on Earth. `coach_events` and `coach_decisions` say when."""

from collections.abc import Iterable, Iterator

from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.last_night.model.derived import Derived
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import HEROES, ZOMBIE, Figure, World
from lnoe_gui.teaching.coach import Tip
from lnoe_gui.teaching.guidance import guidance_of

Cue = tuple[str, str]
"""A tip's name, or "rule/" and a rule's id; and the sentence that says what has brought it up."""

TIPS = guidance_of(LAST_NIGHT).tips
TOLD_AS = {
    "experience": "experience",
    "fury": "experience",
    "fires": "fire",
    "fire": "fire",
    "forest": "forest",
    "zombie-heroes": "zombie-heroes",
    "feral-dead": "champions",
    "behemoths": "champions",
    "number-tokens": "number-tokens",
    "number": "number-tokens",
}
"""Rules that have a tip of the coach's own, which waits until they matter."""
AT_A_DEATH = ("heroes-replenish", "always-zombie-heroes")
_AT_THE_START = ("start-together", "cut-off", "card-pool", "starting-cards")
_SOUGHT = ("camp", "flight-plan")
"""What the number tokens hide."""


def tips_for(cues: Iterable[Cue], world: World, derived: Derived) -> Iterator[Tip]:
    for name, news in cues:
        tip = _tip_named(name, derived)
        if tip and not _is_too_late(tip, world):
            yield tip.after(news)


def _tip_named(name: str, derived: Derived) -> Tip | None:
    if name in TIPS:
        return TIPS[name]
    rule = derived.rules.get(name.removeprefix("rule/"))
    if rule and rule.id in TOLD_AS:
        return TIPS[TOLD_AS[rule.id]]
    # Other cards explain themselves: they are held up when played.
    if rule and rule.kind != "objective" and (rule.kind == "weapon" or not rule.is_card):
        return rule_tip(rule, derived.amounts.get(rule.id, 0))
    return None


def _is_too_late(tip: Tip, world: World) -> bool:
    if tip.id == "number-tokens":
        tokens = {token.rule for token in world.tokens}
        return "number" not in tokens or not tokens.isdisjoint(_SOUGHT)
    return world.round > 1 and tip.id.removeprefix("rule/") in _AT_THE_START


def rule_tip(rule: Rule, amount: int = 0) -> Tip:
    """An ability, a token or a special rule, in its own words."""
    text = rule.text_for(amount) if amount > 0 else rule.text
    title = f"Grave Weapon: {rule.title}" if rule.kind == "weapon" else rule.title
    return Tip(f"rule/{rule.id}", title, text, f"rule/{rule.id}")


def name_of(figure: Figure, derived: Derived) -> str:
    if figure.side == HEROES:
        return derived.sheets[figure.kind].short_name
    name = derived.profiles[figure.kind].name
    if figure.kind in derived.sheets:
        return name
    return f"{'a' if figure.kind == ZOMBIE else 'the'} {name}"


def about_a_zombie(zombie: Figure, verb: str, world: World, derived: Derived) -> Iterator[Cue]:
    """Whatever sets it apart from an ordinary one."""
    news = f"{name_of(zombie, derived)} {verb} {derived.zone_names[zombie.zone]}"
    if zombie.kind in derived.sheets:
        yield "zombie-heroes", news
    elif zombie.kind in derived.champions:
        yield "champions", news
    abilities = derived.profiles[zombie.kind].abilities
    for power in filter(None, (*abilities, world.traits.get(zombie.kind), zombie.weapon)):
        yield f"rule/{power}", news
