"""The rules that a map can name for a building or an area, and where Heroes arrive."""

from collections.abc import Iterator

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.entering import ARRIVAL
from lnoe_gui.last_night.events import DISCARD
from lnoe_gui.last_night.hooks import Acting, SearchMade, ShotBarred
from lnoe_gui.last_night.items import gain_card
from lnoe_gui.last_night.rule import Rule, Source, Use
from lnoe_gui.last_night.state import HEROES
from lnoe_gui.last_night.table import Table
from lnoe_gui.table.decision import Flow

Rule(
    ARRIVAL,
    "A Hero arrives",
    "place",
    "A Hero who enters in mid-game starts in a random building, or in the middle with a card.",
)

cornfield = Rule(
    "cornfield", "Tall Corn", "place", "A shot into or out of it reaches one zone.", house=True
)


@cornfield.modify(ShotBarred)
def _tall_corn(t: Table, source: Source, shot: ShotBarred) -> str | None:
    site = source.site
    assert site is not None
    in_the_corn = shot.start in site.zones or shot.end in site.zones
    if in_the_corn and t.board.distance[shot.start][shot.end] > 1:
        return f"A shot into or out of {site.phrase} reaches only one zone."
    return None


junkyard = Rule(
    "junkyard", "Random discard", "place", "Pick Up: a discarded Hero card, at random.", house=True
)
junkyard.replaces_search = True


@junkyard.offer(Acting)
def _scavenge(t: Table, source: Source, acting: Acting) -> Iterator[Use]:
    site, discards = acting.searching, t.world.discards[HEROES]
    if site is None or site is not source.site or not discards:
        return

    def scavenge() -> Flow[None]:
        t.emit(ev.Searched(acting.hero.id, site.id, pick_up=True, at_random=True))
        card = discards[t.state.dice.below(len(discards))]
        gain_card(t, acting.hero, card, DISCARD, junkyard.id)
        yield from t.happen(SearchMade(acting.hero, drew=False))

    yield Use("Pick Up a random discard", scavenge, site=site.id)
