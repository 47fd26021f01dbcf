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
        titles = [r.title + f" {x}" * (0 < x < UNLIMITED) for r, x in rules if r.side == side]
        if titles:
            yield f"Next night the {side.title()} have {listed(titles)}."
    if outcome.mend:
        yield f"Everybody heals up to {1 + outcome.mend} wounds, not 1."
    if outcome.turns:
        way = "longer" if outcome.turns > 0 else "shorter"
        yield f"The last night is {counted(abs(outcome.turns), 'turn')} {way}."
