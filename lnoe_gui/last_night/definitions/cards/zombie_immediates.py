"""The Zombie cards that play as soon as they are drawn."""

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.piles import begin_effect, mill_hero_deck
from lnoe_gui.last_night.actions.random_building import random_building
from lnoe_gui.last_night.actions.responses import choose_figure, choose_zone
from lnoe_gui.last_night.actions.spawning import in_pool, place_zombie
from lnoe_gui.last_night.actions.zombie_draw import draw_zombie_cards
from lnoe_gui.last_night.model.hooks import ClosedSites, ExtraPits, MoveBonus, ShieldedSites
from lnoe_gui.last_night.model.rule import HOUSE_DECKS, Rule, Source
from lnoe_gui.last_night.model.state import HELD, ZOMBIES
from lnoe_gui.last_night.model.table import Table


def immediate(
    card: str, title: str, copies: int, text: str, marker: str = "", deck: str = "basic"
) -> Rule:
    """One with a marker remains in play."""
    keywords = ("Remains in Play",) if marker else ()
    rule = Rule(card, title, "immediate", text, ZOMBIES, {deck: copies}, keywords, marker=marker)
    rule.house = deck in HOUSE_DECKS
    return rule


taken = immediate(
    "my-god-theyve-taken-the",
    "My God, They've Taken the…",
    3,
    "A random building is Taken Over: Heroes cannot enter or Search it. "
    "Each empty zone gets a zombie, which cannot move this turn.",
    marker="taken-over",
)
taken.modify(ClosedSites)(lambda _t, source, _closed: source.in_play.site)


@taken.on_draw
def _take_over(t: Table, source: Source) -> Flow[None]:
    fallen = [effect.site for effect in t.world.effects if effect.card == taken.id]
    fallen += [site for _, site in t.gather(ShieldedSites())]
    site = yield from random_building(t, taken, source.seat, lambda site: site.id not in fallen)
    if site is None:
        return
    begin_effect(t, source, site=site.id)
    occupied = {figure.zone for figure in t.world.figures.values()}
    empty = [zone for zone in site.zones if zone not in occupied]
    while empty and (pool := in_pool(t, source.seat)):
        zone = empty[0]
        if pool < len(empty):
            prompt = f"The pool has only {pool} left. Choose a zone of {site.phrase} for one."
            zone = yield from choose_zone(t, source.seat, "occupy", prompt, empty)
        empty.remove(zone)
        if zombie := place_zombie(t, source.seat, zone, taken.id):
            t.mark(zombie, HELD)


horror = immediate(
    "oh-the-horror",
    "Oh the Horror!",
    2,
    "Draw three more cards. At the start of your next turn, discard down to your hand size.",
)
horror.on_draw(lambda t, source: draw_zombie_cards(t, source.seat, 3))

surprise = immediate(
    "surprise-attack",
    "Surprise Attack",
    2,
    "A zombie from your pool appears in the zone of any Hero who is in a building.",
)


@surprise.on_draw
def _ambush(t: Table, source: Source) -> Flow[None]:
    indoors = [hero for hero in t.heroes if t.building_at(hero.zone)]
    if not indoors or not in_pool(t, source.seat):
        reason = "The pool is empty" if indoors else "No Hero is in a building"
        t.note(f"{reason}, so nothing happens", ZOMBIES, surprise.id)
        return
    prompt = f"{surprise.title}: choose a Hero in a building."
    hero = yield from choose_figure(t, source.seat, "ambush", prompt, indoors)
    place_zombie(t, source.seat, hero.zone, surprise.id)


new_pit = immediate(
    "new-spawning-pit",
    "New Spawning Pit",
    2,
    "A pit opens in a random building, in the zone that you choose.",
    marker="pit",
)
new_pit.modify(ExtraPits)(lambda _t, source, _pits: source.in_play.zone)


@new_pit.on_draw
def _dig(t: Table, source: Source) -> Flow[None]:
    site = yield from random_building(t, new_pit, source.seat)
    if site:
        prompt = f"Choose a zone of {site.phrase} for the new pit."
        zone = yield from choose_zone(t, source.seat, "pit", prompt, site.zones)
        begin_effect(t, source, site=site.id, zone=zone)


overrun = immediate(
    "a-town-overrun",
    "A Town Overrun",
    1,
    "Discard the top ten Hero cards. If that leaves none, the Zombies win.",
)
overrun.on_draw(lambda t, _source: mill_hero_deck(t, 10, overrun.id))

rain = immediate(
    "heavy-rain",
    "Heavy Rain",
    1,
    "A Hero who starts a move outdoors takes 1 from the roll, but can always move 1.",
    marker="heavy-rain",
)
rain.on_draw(begin_effect)
rain.modify(MoveBonus)(lambda t, _source, move: None if t.building_at(move.start) else -1)
