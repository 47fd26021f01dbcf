"""The Basic Zombie deck."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time
from lnoe_gui.last_night.actions.cancelling import cancels
from lnoe_gui.last_night.actions.items import lose_item, roll_break_die
from lnoe_gui.last_night.actions.piles import begin_effect
from lnoe_gui.last_night.actions.random_building import random_building
from lnoe_gui.last_night.actions.responses import choose_figure, choose_zone
from lnoe_gui.last_night.actions.spawning import in_pool, place_zombie
from lnoe_gui.last_night.actions.spending import spawn_with
from lnoe_gui.last_night.actions.zombie_movement import Hunger, move_far
from lnoe_gui.last_night.definitions.cards.builders import AT_THE_START, immediate, zombie_event
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.hooks import ClosedSites, ExtraPits, Lull, Playing, ShieldedSites
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Source, Use
from lnoe_gui.last_night.model.state import ACTED, HELD, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table

shamble = zombie_event(
    "shamble",
    "Shamble",
    6,
    "One zombie rolls a die, and moves up to that far instead of its usual move.",
    "while the zombies move, on one that has yet to move and is free to go",
)


shamble.copies |= {"forest": 2, "hunger": 2}


@shamble.offer(hooks.HordeMoving)
def _lurch(t: Table, source: Source, _: hooks.HordeMoving) -> Iterator[Use]:
    def lurch(zombie: Figure) -> Flow[None]:
        told = "The zombie shambles up to {}".format
        (steps,) = t.roll(ZOMBIES, "move", told, figure=zombie, rule=shamble.id)
        yield from move_far(t, source.seat, zombie, steps)

    hunger = Hunger(t)
    for zombie in t.zombies:
        if ACTED not in zombie.marks and hunger.can_be_urged(zombie):
            yield Use("This zombie rolls a die to move", partial(lurch, zombie), target=zombie.id)


lights_out = zombie_event(
    "lights-out",
    "Lights Out",
    2,
    "Start of your turn: pick a building. Any step into a zone of it ends a Hero's move.",
    AT_THE_START,
    "Remains in Play",
    marker="lights-out",
)


@lights_out.offer(Lull)
def _cut_the_power(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    if not t.at_start_of(ZOMBIES):
        return
    dark = [effect.site for effect in t.world.effects if effect.card == lights_out.id]
    for site in t.strongholds():
        if site.id not in dark:
            action = partial(begin_effect, t, source, site=site.id)
            yield Use(f"Darken {site.phrase}", action, lull.before == "horde", site=site.id)


@lights_out.modify(hooks.HaltingSites)
def _darkness(t: Table, source: Source, halting: hooks.HaltingSites) -> int | None:
    return None if t.ignores(halting.hero, lights_out) else source.in_play.site


too_many = zombie_event(
    "theres-too-many",
    "There's Too Many!",
    2,
    "End of your turn: spawn D6 zombies. If the pool is short, you may lift them off the board.",
    "at the end of a Zombie Turn",
)


@too_many.offer(hooks.TurnEnding)
def _swarm(t: Table, source: Source, ending: hooks.TurnEnding) -> Iterator[Use]:
    def swarm() -> Flow[None]:
        (count,) = t.roll(ZOMBIES, "spawn", "Up to {} more will rise".format, rule=too_many.id)
        yield from spawn_with(t, hooks.Spending(source.seat, count, "card"), too_many.id)

    if ending.side == ZOMBIES:
        yield Use("Spawn D6 zombies", swarm, pressing=True)


resilient = zombie_event(
    "resilient",
    "Resilient",
    2,
    "When a Gun kills a zombie, that Gun is discarded.",
    "when a Gun has just killed a zombie",
)


@resilient.offer(hooks.ShotKilled)
def _soak_up(t: Table, _: Source, shot: hooks.ShotKilled) -> Iterator[Use]:
    gun = t.rules[shot.item.card]
    if "Gun" in gun.keywords and shot.item in shot.hero.items:
        action = partial(lose_item, t, shot.hero, shot.item, resilient.id)
        yield Use(f"{t.name(shot.hero)} loses the {gun.title}", action, pressing=True)


doubt = zombie_event(
    "loss-of-faith",
    "Loss of Faith",
    2,
    "Cancel a Faith. Or make a Hero re-roll a break test.",
    "on a Faith that is being played or remains in play, or on a break test",
)


@doubt.offer(Playing)
@at_any_time(doubt)
def _doubt(t: Table, _: Source, moment: Playing | AnyTime) -> Iterator[Use]:
    fighter = moment.hero if isinstance(moment, Lull) and moment.before == "fight" else None
    for use in cancels(t, doubt, moment, lambda card: card.id == "faith"):
        use.pressing |= fighter is not None and use.target == fighter.id
        yield use


@doubt.offer(hooks.BreakRolled)
def _strain(t: Table, _: Source, test: hooks.BreakRolled) -> Iterator[Use]:
    def strain() -> None:
        test.face = roll_break_die(t, test.hero, test.item, test.need)

    if test.item in test.hero.items:
        yield Use("Re-roll the break test", strain, test.face >= test.need, "reroll")


taken = immediate(
    "my-god-theyve-taken-the",
    "My God, They've Taken the…",
    3,
    "A random building is Taken Over: Heroes cannot enter or Search it. "
    "Each empty zone gets a zombie, which cannot move this turn.",
    marker="taken-over",
)
taken.names_its_site = True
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
            zone = yield from choose_zone(t, source.seat, Ask.OCCUPY, prompt, empty)
        empty.remove(zone)
        if zombie := place_zombie(t, source.seat, zone, taken.id):
            t.mark(zombie, HELD)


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
    prompt = f"{source.rule.title}: choose a Hero in a building."
    hero = yield from choose_figure(t, source.seat, Ask.AMBUSH, prompt, indoors)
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
        zone = yield from choose_zone(t, source.seat, Ask.PIT, prompt, site.zones)
        begin_effect(t, source, site=site.id, zone=zone)
