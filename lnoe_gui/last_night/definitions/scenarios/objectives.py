"""What a scenario can ask of each side. `{count}` in the text is the scenario's number.

A text must be true whatever the other side's goal is.
"""

from lnoe_gui.last_night.model.hooks import FigureKilled
from lnoe_gui.last_night.model.rule import Rule, Source
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side, other_side
from lnoe_gui.last_night.model.table import Table


def body_count(objective: str, title: str, side: Side, text: str, ending: str, *nouns: str) -> Rule:
    """A side wins the moment that it has killed enough. `nouns` are for one, and for more."""
    victims = other_side(side)
    rule = Rule(objective, title, "objective", text, side)
    rule.progress = lambda world, _board, _rules: world.killed.get(victims, 0)

    @rule.trigger(FigureKilled)
    def check(t: Table, source: Source, _killed: FigureKilled) -> None:
        if t.world.killed.get(victims, 0) >= source.amount:
            count = t.world.killed[victims]
            t.finish(side, ending.format(count=f"{count} {nouns[count > 1]}"))

    return rule


body_count(
    "kill-zombies",
    "Zombies killed",
    HEROES,
    "Kill {count} zombies before dawn.",
    "The Heroes have put {count} back in the ground.",
    "zombie",
    "zombies",
)
body_count(
    "kill-heroes",
    "Heroes killed",
    ZOMBIES,
    "Kill {heroes}.",
    "The dead have dragged down {count}.",
    "Hero",
    "Heroes",
).counts_heroes = True
