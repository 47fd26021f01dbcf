"""The seven red figures: as Grave Dead, as part of the Horde, or as Plague Carriers."""

from collections.abc import Iterator

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.random_building import reached_by_rolls
from lnoe_gui.last_night.actions.responses import window
from lnoe_gui.last_night.actions.spawning import pit_zones, place_zombie, rising_zones
from lnoe_gui.last_night.definitions.scenarios.special_rules import special
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import GRAVE_DEAD, HEROES, PLAGUE_CARRIER, ZOMBIES, World
from lnoe_gui.last_night.model.table import Table

_RED = "use the red figures"
SETS_THE_POOL = "change the size of the zombie pool"

horde = special(
    "zombie-horde",
    "Zombie Horde (21)",
    "The red figures join the pool, for 21 zombies. The spawn check is 3D6, and spawning 3D3.",
    0,
    side=ZOMBIES,
    dots=4,
)
horde.claims = (_RED, SETS_THE_POOL)
horde.modify(hooks.SpawnCheckDice)(
    lambda t, _source, check: 1 if check.seat == t.sharing_seat else None
)


@horde.modify(hooks.SpawnDice)
def _pour_out(t: Table, _: Source, roll: hooks.SpawnDice) -> tuple[int, ...] | None:
    if t.setup.zombie_seats == 1:
        return (3, 3, 3)
    return (6,) if roll.seat == t.sharing_seat else None


def trait(title: str, text: str) -> Rule:
    return Rule(title.lower().replace(" ", "-"), title, "ability", text, ZOMBIES)


thirsty = trait("Brainthirsty", "It has 2 health.")
thirsty.modify(hooks.ExtraHealth)(
    lambda _t, source, asked: 1 if asked.kind == source.kind else None
)

pack = trait("Pack Mentality", "It may be spawned in any zone that has a zombie.")
pack.modify(hooks.RisingZones)(
    lambda t, source, asked: (
        sorted({z.zone for z in t.zombies}) if asked.kind == source.kind else None
    )
)

carrier = trait(
    "Carrier",
    "When it wounds a Hero, roll: on 5+ that Hero becomes a Zombie Hero, and its seat draws a new "
    "one. Even after the roll, this can be cancelled as a Zombie card can.",
)


@carrier.trigger(hooks.WoundLanding)
def _infect(t: Table, source: Source, landing: hooks.WoundLanding) -> Flow[None]:
    hero, zombie = landing.figure, landing.by
    if zombie is None or not source.is_on(zombie) or hero.side != HEROES:
        return
    name = t.name(hero)
    if t.granting(hooks.Unkillable(hero)) or not t.check(
        ZOMBIES, carrier, 5, f"The plague takes hold of {name}", f"{name} resists the plague", hero
    ):
        return
    turning = hooks.Playing(carrier.id, t.controller(zombie))
    prompt = f"{name} is about to become a Zombie Hero. Respond?"
    yield from window(t, turning, t.seats_of(HEROES), prompt, hero)
    if not turning.closed:
        landing.infected_by = carrier.id


TRAITS = ("very-rotten", thirsty.id, "freshly-dead", "ravenous", pack.id, carrier.id)
"""In the order of the die's faces."""

grave_dead = special(
    "grave-dead",
    "Grave Dead",
    "Seven red zombies share one ability, rolled at the start. Each costs 2 spawn points, "
    "and one that is killed is gone for good.",
    0,
    side=ZOMBIES,
    dots=3,
)
grave_dead.claims = (_RED,)
grave_dead.when = "when the Zombies spawn, at the start or in their spawn step"


@grave_dead.trigger(hooks.SettingUp)
def _open_the_graves(t: Table, _: Source, _setup: hooks.SettingUp) -> None:
    def told(face: int) -> str:
        return f"The Grave Dead's ability: {t.rules[TRAITS[face - 1]].title}"

    (face,) = t.roll(ZOMBIES, "card", told, rule=grave_dead.id)
    t.emit(ev.TraitGained(GRAVE_DEAD, TRAITS[face - 1]))


def still_buried(world: World, figures: int) -> int:
    """How many of so many Grave Dead are neither on the board nor killed."""
    return figures - world.red_killed - sum(f.kind == GRAVE_DEAD for f in world.figures.values())


@grave_dead.offer(hooks.Spending)
def _unearth(t: Table, _: Source, spending: hooks.Spending) -> Iterator[Use]:
    sheet = t.derived.profiles[GRAVE_DEAD]

    def unearth() -> None:
        spending.points -= sheet.spawn_points
        spending.rising.append(GRAVE_DEAD)

    left = still_buried(t.world, sheet.figures) - spending.rising.count(GRAVE_DEAD)
    can_pay = spending.occasion != "card" and spending.points >= sheet.spawn_points
    if can_pay and left and (pit_zones(t) or rising_zones(t, GRAVE_DEAD)):
        yield Use(
            f"Raise a Grave Dead ({sheet.spawn_points} points; {left} buried)",
            unearth,
            names_card=True,
        )


plague = special(
    "plague-carriers",
    "Plague Carriers",
    "Seven red zombies start in random buildings. Each moves only towards a Hero within two "
    "zones, and is gone for good when killed. The spawn check does not count them.",
    side=ZOMBIES,
)
plague.claims = (_RED,)


@plague.trigger(hooks.SettingUp)
def _lie_in_wait(t: Table, _: Source, _setup: hooks.SettingUp) -> None:
    """One to a building, away from the Heroes where there is room."""
    starts = {hero.zone for hero in t.heroes}
    sites = reached_by_rolls(t)
    sites = [site for site in sites if starts.isdisjoint(site.zones)] or sites
    t.state.dice.shuffle(sites)
    for index in range(t.derived.profiles[PLAGUE_CARRIER].figures):
        zones = sites[index % len(sites)].zones
        place_zombie(t, 0, zones[t.state.dice.below(len(zones))], plague.id, PLAGUE_CARRIER)
