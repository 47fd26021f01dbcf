"""What a night asks, and what hangs on it."""

from collections.abc import Iterator

from lnoe_gui.last_night.model.campaign import Outcome
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import UNLIMITED, split_rule
from lnoe_gui.words import counted, listed, mid_sentence


def consequences(outcome: Outcome) -> str:
    return " ".join(_consequences(outcome)) or "Nothing changes."


def _consequences(outcome: Outcome) -> Iterator[str]:
    rules = [(all_rules()[name], x) for name, x in map(split_rule, outcome.rules)]
    if rules:
        titles = listed(r.title + f" ({x})" * (0 < x < UNLIMITED) for r, x in rules)
        # A name means nothing to somebody who has yet to meet the rule. Several would not fit.
        (rule, amount), *others = rules
        text = rule.text_for(amount).partition(". ")[0].rstrip(".")
        gist = "" if others else f": {mid_sentence(text)}"
        yield f"Next night brings {titles}{gist}."
    if outcome.mend:
        yield f"Everybody heals {counted(outcome.mend, 'more wound')}."
    if outcome.turns:
        way = "longer" if outcome.turns > 0 else "shorter"
        yield f"The final night is {counted(abs(outcome.turns), 'round')} {way}."
