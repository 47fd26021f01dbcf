"""What a scenario can ask of each side. `{count}` in the text is the scenario's number."""

from lnoe_gui.last_night.hooks import FigureKilled
from lnoe_gui.last_night.rule import Rule, Source
from lnoe_gui.last_night.state import HEROES, ZOMBIES, Side, other_side
from lnoe_gui.last_night.table import Table


def body_count(objective: str, title: str, side: Side, text: str, ending: str) -> Rule:
    """A side wins the moment that it has killed enough."""
    victims = other_side(side)
    rule = Rule(objective, title, "objective", text, side)
    rule.progress = lambda world, _board: world.killed.get(victims, 0)

    @rule.trigger(FigureKilled)
    def check(t: Table, source: Source, _killed: FigureKilled) -> None:
        if t.world.killed.get(victims, 0) >= source.amount:
            count = t.world.killed[victims]
            t.finish(side, ending.format(count=count).replace("1 Heroes", "the Hero"))

    return rule


body_count(
    "kill-zombies",
    "Zombies killed",
    HEROES,
    "Kill {count} zombies before dawn.",
    "The Heroes have put {count} zombies back in the ground.",
)
body_count(
    "kill-heroes",
    "Heroes killed",
    ZOMBIES,
    "Kill {count} Heroes, or hold out until dawn.",
    "The dead have dragged down {count} Heroes.",
).counts_heroes = True
