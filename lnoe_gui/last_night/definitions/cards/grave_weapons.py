"""Grave Weapons: buying one, who may take it, and those that are not data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Attempt, Decision, Flow, Option
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.bout import has_doubles
from lnoe_gui.last_night.actions.fight import current_bout
from lnoe_gui.last_night.actions.items import hand_weapons_of
from lnoe_gui.last_night.actions.piles import begin_effect
from lnoe_gui.last_night.actions.responses import choose_figure, choose_item
from lnoe_gui.last_night.actions.spawning import in_pool, pit_zones
from lnoe_gui.last_night.actions.wounds import die, kill, turn_instead, wound
from lnoe_gui.last_night.definitions.scenarios.special_rules import special
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.catalogue import rule_ids
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.content import ARMABLE
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, World
from lnoe_gui.last_night.model.table import Table

PRICE = 2
MOST_ON_BOARD = 8
COPIES = 2
_NEWLY_ARMED = "newly-armed"

grave_weapons = special(
    "grave-weapons",
    "Grave Weapons",
    "For 2 spawn points, draw a Grave Weapon for a zombie that is on a pit, or is neither with nor "
    "next to a Hero. One each, eight at most, and none for champions or Plague Carriers.",
    0,
    side=ZOMBIES,
    dots=3,
)
grave_weapons.when = "when the Zombies spawn during play"


def weapons_in_use(world: World) -> list[str]:
    """On zombies, and passed on to Heroes."""
    passed = [effect.card for effect in world.effects if effect.card in rule_ids("weapon")]
    return [figure.weapon for figure in world.figures.values() if figure.weapon] + passed


def _draw(t: Table) -> str:
    """An empty deck gets its discards back: all of its cards that are not in use."""
    if not t.state.bags.get(grave_weapons.id):
        cards = Counter(dict.fromkeys(rule_ids("weapon"), COPIES))
        t.state.bags[grave_weapons.id] = sorted(
            (cards - Counter(weapons_in_use(t.world))).elements()
        )
    return t.draw_from_bag(grave_weapons.id)


def why_not_arm(t: Table, zombie: Figure) -> Refusal | None:
    if zombie.side != ZOMBIES or not t.is_a(zombie, ARMABLE):
        return Refusal(Cause.UNARMABLE)
    if zombie.weapon:
        return Refusal(Cause.ARMED, (t.rules[zombie.weapon].title,))
    near = [hero for hero in t.heroes if t.board.distance[zombie.zone][hero.zone] <= 1]
    if near and zombie.zone not in pit_zones(t):
        return Refusal(Cause.TOO_NEAR_TO_ARM, (t.name(near[0]),), figures=(near[0].id,))
    return None


def _takers(t: Table) -> list[Figure]:
    return [zombie for zombie in t.zombies if why_not_arm(t, zombie) is None]


@grave_weapons.offer(hooks.Spending)
def _buy(t: Table, _: Source, spending: hooks.Spending) -> Iterator[Use]:
    def buy() -> None:
        spending.points -= PRICE
        spending.afterwards.append(partial(_assign, t, spending.seat))
        t.note("A Grave Weapon will be drawn after the placing", ZOMBIES, grave_weapons.id)

    bought, left = len(spending.afterwards), spending.points - PRICE
    on_board = sum(bool(zombie.weapon) for zombie in t.zombies)
    if spending.occasion == "start" or left < 0 or on_board + bought >= MOST_ON_BOARD:
        return
    rising = sum(ARMABLE in t.derived.profiles[kind].keywords for kind in spending.rising)
    rising += min(left, in_pool(t, spending.seat)) if pit_zones(t) else 0
    if len(_takers(t)) + rising > bought:
        yield Use(f"Buy a Grave Weapon ({PRICE} points)", buy)


def _assign(t: Table, seat: int) -> Flow[None]:
    takers = _takers(t)
    if not takers:
        t.note("No zombie can take a Grave Weapon, so none is drawn", ZOMBIES, grave_weapons.id)
        return
    card = t.rules[_draw(t)]
    t.emit(ev.WeaponDrawn(card.id, seat))

    def why_not(attempt: Attempt) -> Refusal | None:
        there = t.zombies_in(-1 if attempt.zone is None else attempt.zone)
        tried = [f for f in t.world.figures.values() if f.id in (attempt.target, attempt.figure)]
        return next(filter(None, (why_not_arm(t, figure) for figure in tried or there)), None)

    options = tuple(
        Option(f"arm:{card.id}:{z.id}", Do.ARM, f"Give it to {t.name(z)}", target=z.id)
        for z in takers
    )
    prompt = f"Choose a zombie for the Grave Weapon: {card.title}."
    option = yield Decision(
        seat, Ask.ARM, prompt, options, explain=why_not, about=card.id, routine=True
    )
    zombie = t.world.figures[option.target or 0]
    t.emit(ev.Armed(zombie.id, card.id))
    t.mark(zombie, _NEWLY_ARMED)


def weapon(title: str, text: str) -> Rule:
    name = title.lower().replace(" ", "-")
    return Rule(name, title, "weapon", text, ZOMBIES, deck=grave_weapons.id, marker=name)


def one_more_die(_: Table, source: Source, extra: hooks.ExtraDice) -> int | None:
    return 1 if extra.side == ZOMBIES and source.is_on(extra.zombie) else None


wire = weapon("Barbed Wire", "A Hero who rolls a 1 on any Fight Die against it loses on the spot.")


@wire.trigger(hooks.DiceLanded)
def _snag(t: Table, source: Source, landed: hooks.DiceLanded) -> None:
    fight = landed.fight
    has_a_one = any(die.side == HEROES and die.face == 1 for die in current_bout(t).dice)
    if source.is_on(fight.zombie) and has_a_one and not fight.closed:
        dice.call_off(t, wire)
        fight.lost = True


spray = weapon(
    "Blood Spray",
    "If it is killed in a Hero's zone, this passes to that Hero as a Zombie card that remains in "
    "play. The Hero's next wound turns it into a Zombie Hero instead.",
)


@spray.trigger(hooks.Fallen)
def _spatter(t: Table, source: Source, fallen: hooks.Fallen) -> Flow[None]:
    if heroes := t.heroes_in(fallen.zone):
        prompt = f"{source.rule.title}: choose the Hero that it passes to."
        hero = yield from choose_figure(t, source.seat, Ask.SPRAY, prompt, heroes)
        t.note(f"{t.name(hero)} is drenched: the next wound turns them", ZOMBIES, spray.id)
        begin_effect(t, source, figure=hero.id)


@spray.trigger(hooks.WoundLanding)
def _sicken(t: Table, source: Source, landing: hooks.WoundLanding) -> Flow[None]:
    if source.effect and source.effect.figure == landing.figure.id:
        yield from turn_instead(t, landing, spray)


torso = weapon(
    "Crawling Torso", "It moves two zones. A Hero in its zone must roll 4+ to move away."
)
torso.modify(hooks.Pace)(lambda _t, source, pace: "2" if source.is_on(pace.zombie) else None)


@torso.modify(hooks.MoveBarred)
def _grab(t: Table, source: Source, move: hooks.MoveBarred) -> str | None:
    hero, progress = move.hero, t.progress
    has_rolled = t.world.step == "hero-move" and t.world.active == hero.id and progress.move_roll
    if has_rolled and hero.zone == source.hero.zone and progress.move_roll < 4:
        return f"{source.rule.title}: {t.name(hero)} needed to roll 4+ to get away from it."
    return None


explosive = weapon(
    "Explosive",
    "It explodes when killed, and on a 6 as each later Zombie Turn ends. In its zone, 2+ kills a "
    "zombie and 5+ a Hero. Next to it, 5+ wounds any figure.",
)
explosive.keywords = ("Explosive",)


def _may_burst(t: Table, zombie: Figure) -> bool:
    """As this turn ends."""
    is_ripe = t.world.side == ZOMBIES and _NEWLY_ARMED not in zombie.marks
    return is_ripe and not t.granting(hooks.Unkillable(zombie))


@explosive.modify(hooks.Endangered)
def _bulge(t: Table, source: Source, asked: hooks.Endangered) -> bool | None:
    is_near = t.board.distance[source.hero.zone][asked.hero.zone] <= 1
    return (is_near and _may_burst(t, source.hero)) or None


@explosive.trigger(hooks.TurnEnding)
def _swell(t: Table, source: Source, _: hooks.TurnEnding) -> Flow[None]:
    zombie = source.hero
    if _may_burst(t, zombie) and t.check(
        ZOMBIES, explosive, 6, "The swollen zombie bursts", "The swollen zombie holds", zombie
    ):
        yield from die(t, hooks.FigureKilled(zombie, zombie.zone, None), explosive.id)


@explosive.trigger(hooks.Fallen)
def _burst(t: Table, _: Source, fallen: hooks.Fallen) -> Flow[None]:
    """Nobody deals these wounds directly, so they earn no experience."""
    zone = fallen.zone
    t.emit(ev.Exploded(zone, explosive.id))
    beside = [f for f in t.world.figures.values() if f.zone in t.board.adjacent[zone]]
    for figures, need, harm, text in (
        (t.zombies_in(zone), 2, kill, "kills each zombie there"),
        (t.heroes_in(zone), 5, kill, "kills each Hero there"),
        (beside, 5, wound, "wounds each figure next to it"),
    ):
        # A blast that this one sets off may already have taken some of them.
        caught = [figure for figure in figures if figure.on_board]
        told = f"The blast {text} on {need}+"
        roll = partial(t.roll, ZOMBIES, "blast", told, need=need, rule=explosive.id)
        for figure, face in zip(caught, roll(count=len(caught)) if caught else (), strict=True):
            if face >= need:
                yield from harm(t, figure, rule=explosive.id)


machete = weapon(
    "Machete",
    "It rolls one more Fight Die. If it has doubles and is not killed, the Hero fights it again.",
)
machete.modify(hooks.ExtraDice)(one_more_die)


@machete.trigger(hooks.FightOver)
def _hack_again(t: Table, source: Source, over: hooks.FightOver) -> None:
    fight = over.fight
    is_resolved = over.outcome != "cancelled" and fight.hero.on_board
    if source.is_on(fight.zombie) and is_resolved and has_doubles(over.bout, ZOMBIES):
        t.note(f"{source.rule.title}: it rolled doubles, so it attacks again", ZOMBIES, machete.id)
        fight.again = True


axe = weapon(
    "Rusty Axe",
    "It rolls one more Fight Die. Before the roll, you may pick a hand weapon that the Hero "
    "cannot use in that fight.",
)
axe.modify(hooks.ExtraDice)(one_more_die)


@axe.trigger(hooks.SquaringUp)
def _hook(t: Table, source: Source, squaring: hooks.SquaringUp) -> Flow[None]:
    fight = squaring.fight
    if source.is_on(fight.zombie) and (weapons := hand_weapons_of(t, fight.hero)):
        words = f"pick a weapon that {t.name(fight.hero)} cannot use in this fight."
        prompt = source.rule.heading(words)
        item = yield from choose_item(
            t, source.seat, Ask.DISARM, prompt, fight.hero, weapons, "None"
        )
        if item:
            fight.barred[item.id] = axe.id
            t.note(
                f"{source.rule.title}: the {t.rules[item.card].title} is no use here",
                ZOMBIES,
                axe.id,
            )
