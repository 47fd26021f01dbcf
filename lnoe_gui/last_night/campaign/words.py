"""What a night asks, and what hangs on it."""

from collections.abc import Iterator

from lnoe_gui.last_night.model.campaign import Outcome
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import UNLIMITED, split_rule
from lnoe_gui.last_night.model.state import SIDES
from lnoe_gui.words import counted, listed


def consequences(outcome: Outcome) -> str:
    return " ".join(_consequences(outcome)) or "Nothing changes."


def _consequences(outcome: Outcome) -> Iterator[str]:
    rules = [(all_rules()[name], x) for name, x in map(split_rule, outcome.rules)]
    for side in SIDES:
        titles = [r.title + f" ({x})" * (0 < x < UNLIMITED) for r, x in rules if r.side == side]
        if titles:
            # A name means nothing to somebody who has yet to meet the rule. Several would not fit.
            (rule, amount), *others = rules
            gist = "" if others else f": {rule.text_for(amount).partition('. ')[0].rstrip('.')}"
            yield f"Next night the {side.title()} have {listed(titles)}{gist}."
    if outcome.mend:
        yield f"Everybody heals up to {1 + outcome.mend} wounds, not 1."
    if outcome.turns:
        way = "more" if outcome.turns > 0 else "less"
        yield f"You get {counted(abs(outcome.turns), 'turn')} {way} in the final night."
