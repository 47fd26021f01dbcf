"""Items that are not weapons."""

from __future__ import annotations

from collections.abc import Iterator

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time
from lnoe_gui.last_night.actions.items import discard_item
from lnoe_gui.last_night.actions.responses import choose_zone
from lnoe_gui.last_night.actions.zombie_movement import the_frail_are_menaced
from lnoe_gui.last_night.model.hooks import CrossesCliffs, Leaving, Lull, MoveBonus
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HELD, HEROES, ZOMBIES
from lnoe_gui.last_night.model.table import Table

rope = Rule(
    "climbing-rope",
    "Climbing Rope",
    "item",
    "You, and any Hero who starts a move in your zone, may cross cliffs. "
    "Add 1 to a move that you start in forest.",
    copies={"forest": 2},
    house=True,
)
rope.modify(CrossesCliffs)(lambda _t, source, climb: climb.hero.zone == source.hero.zone or None)


@rope.modify(MoveBonus)
def _rappel(t: Table, source: Source, move: MoveBonus) -> int | None:
    return 1 if move.hero is source.holder and t.board.zones[move.start].forest else None


betsy = Rule(
    "old-betsy",
    "Old Betsy",
    "item",
    "Discard her to put the dog in any zone. No zombie leaves it this turn. "
    "After that one needs 5+, and the first to get out removes her.",
    copies={"advanced": 1},
    keywords=("Animal",),
    when="at any time",
)
dog = Rule(
    "dog",
    "Old Betsy",
    "token",
    "A zombie needs 5+ to leave her zone, and the first to get out removes her.",
    marker="dog",
)


def _turn_number(t: Table) -> int:
    return 2 * t.world.round + (t.world.side == HEROES)


@at_any_time(betsy)
def _unleash(t: Table, source: Source, moment: AnyTime) -> Iterator[Use]:
    zones = tuple(range(len(t.board.zones)))

    def unleash() -> Flow[None]:
        discard_item(t, source.hero, source.carried, betsy.id)
        prompt = f"Choose where {source.rule.title} goes."
        zone = yield from choose_zone(t, source.seat, Ask.DOG, prompt, zones)
        t.place_token(
            dog, f"Old Betsy guards {t.place_name(zone)}", zone=zone, count=_turn_number(t)
        )
        for zombie in t.zombies_in(zone):
            t.mark(zombie, HELD)

    is_in_time = isinstance(moment, Lull) and moment.before == "horde"
    yield Use("Let her loose", unleash, is_in_time and the_frail_are_menaced(t), aims=zones)


@dog.trigger(Leaving)
def _snap(t: Table, source: Source, leaving: Leaving) -> None:
    zombie, token = leaving.figure, source.piece
    if zombie.side != ZOMBIES or zombie.zone != token.zone:
        return
    is_fresh = token.count == _turn_number(t)
    if is_fresh or not t.check(
        ZOMBIES, dog, 5, "It gets past Old Betsy", "Old Betsy holds it", zombie
    ):
        leaving.closed = True
    else:
        t.remove_token(token, "Old Betsy runs off")
