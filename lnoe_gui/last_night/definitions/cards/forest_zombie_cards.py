"""Blood in the Forest's Zombie cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.piles import begin_effect
from lnoe_gui.last_night.actions.random_building import random_building
from lnoe_gui.last_night.actions.responses import choose_zone
from lnoe_gui.last_night.actions.spawning import in_pool, pit_zones, place_zombie
from lnoe_gui.last_night.definitions.board.fire import fire, start_fire
from lnoe_gui.last_night.definitions.cards.builders import AT_THE_START, immediate, zombie_event
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.hooks import Lull
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Source, Use
from lnoe_gui.last_night.model.state import HELD, HORDE, ZOMBIES
from lnoe_gui.last_night.model.table import Table

forest = partial(zombie_event, deck="forest")

wildfire = immediate(
    "wildfire",
    "Wildfire",
    2,
    "A fire starts in a random building, in the zone that you choose.",
    deck="forest",
)


@wildfire.on_draw
def _catch_light(t: Table, source: Source) -> Flow[None]:
    burning = {token.zone for token in t.tokens(fire)}
    site = yield from random_building(
        t, wildfire, source.seat, lambda s: not burning >= set(s.zones)
    )
    if site:
        zones = [zone for zone in site.zones if zone not in burning]
        prompt = f"Choose where in {site.phrase} the fire starts."
        yield from start_fire(
            t, (yield from choose_zone(t, source.seat, Ask.IGNITE, prompt, zones))
        )


fog = immediate(
    "thick-fog", "Thick Fog", 1, "No ranged attack reaches beyond two zones.", "moon", "forest"
)
fog.on_draw(begin_effect)
fog.modify(hooks.ShotBarred)(
    lambda t, source, shot: (
        f"{source.rule.title}: nothing can be seen beyond two zones."
        if t.board.distance[shot.start][shot.end] > 2
        else None
    )
)

lantern = forest(
    "spilled-lantern",
    "Spilled Lantern",
    2,
    "Start of your turn: a fire starts in any building zone within two zones of a zombie.",
    AT_THE_START,
)


@lantern.offer(Lull)
def _spill(t: Table, _: Source, lull: Lull) -> Iterator[Use]:
    if not t.at_start_of(ZOMBIES):
        return
    burning, ranges = {token.zone for token in t.tokens(fire)}, t.board.distance
    lairs = {zombie.zone for zombie in t.zombies}
    for zone in dict.fromkeys(zone for site in t.strongholds() for zone in site.zones):
        if zone not in burning and any(ranges[zone][lair] <= 2 for lair in lairs):
            label = f"Set fire to {t.place_name(zone)}"
            yield Use(label, partial(start_fire, t, zone), lull.before == "horde", zone=zone)


trees = forest(
    "from-the-trees",
    "From the Trees",
    3,
    "Start of your turn: put a zombie on any pit or forest zone that has no Hero. "
    "It cannot move this turn.",
    AT_THE_START,
)


@trees.offer(Lull)
def _emerge(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    def cover() -> tuple[int, ...]:
        zones = {*pit_zones(t), *(zone.id for zone in t.board.zones if zone.forest)}
        return tuple(sorted(zones - {hero.zone for hero in t.heroes}))

    def emerge() -> Flow[None]:
        if zones := cover():
            zone = yield from choose_zone(
                t, source.seat, Ask.OCCUPY, "Choose where the zombie appears.", zones
            )
            if zombie := place_zombie(t, source.seat, zone, trees.id):
                t.mark(zombie, HELD)

    if t.at_start_of(ZOMBIES) and in_pool(t, source.seat):
        yield Use("A zombie steps out", emerge, lull.before == "horde", aims=cover())


scent = forest(
    "smell-of-blood",
    "Smell of Blood",
    2,
    "Start of your turn: gain 1 experience for each wounded Hero, up to 2.",
    f"{AT_THE_START}, when a Hero is wounded",
)


@scent.offer(Lull)
def _sniff(t: Table, _: Source, lull: Lull) -> Iterator[Use]:
    gain = min(2, sum(hero.wounds > 0 for hero in t.heroes))
    if gain and t.at_start_of(ZOMBIES):
        action = partial(t.change_experience, HORDE, gain)
        yield Use(f"Gain {gain} experience", action, lull.before == "horde")
