"""Which rules have just come up. No hand is ever looked at, so a tip gives nothing away."""

from collections.abc import Iterable, Iterator

from lnoe_gui.engine.decision import Decision, DecisionKind, Option
from lnoe_gui.last_night.actions.bout import values
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.derived import Derived, place_rules
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ACTED, HEROES, ZOMBIE, ZOMBIES, Bout, Figure, World
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.teaching.coach import Tip
from lnoe_gui.teaching.last_night.coach_tips import TIPS, rule_tip

TOLD_AS = {
    "experience": "experience",
    "fury": "experience",
    "fires": "fire",
    "fire": "fire",
    "forest": "forest",
    "zombie-heroes": "zombie-heroes",
    "feral-dead": "champions",
    "behemoths": "champions",
    "number-tokens": "number-tokens",
    "number": "number-tokens",
}
"""Rules that have a tip of the coach's own, which waits until they matter."""
TAUGHT_BY = {
    "moving": ("moving", "doors", "hero-turn"),
    "search": ("search", "pick-up", "items", "exchange"),
    "fights": ("fights", "doubles", "hand-weapons", "wounds"),
    "shooting": ("shooting",),
    "hunger": ("the-night", "zombie-movement", "spawn-check", "spawning"),
    "cards": ("cards", "responses"),
    "zombies": ("zombie-turn",),
}
"""The tips that each lesson makes needless. Those on easy mistakes are still worth a reminder."""
_AT_A_DEATH = ("heroes-replenish", "always-zombie-heroes")
_AT_THE_START = ("start-together", "cut-off", "card-pool", "starting-cards")
_SOUGHT = ("camp", "flight-plan")
"""What the number tokens hide."""
_DECISIONS: dict[DecisionKind, str] = {
    Ask.HERO_CHOICE: "hero-turn",
    Ask.DISCARD: "zombie-turn",
    Ask.HORDE: "zombie-movement",
    Ask.SPAWN: "spawning",
    Ask.EXCHANGE: "exchange",
    Ask.OVER_LIMIT: "item-limit",
    Ask.SHARE: "sharing-fights",
}
_ROLLS = {"spawn-check": "spawn-check", "building": "random-buildings", "shot": "shooting"}
_NEARBY = 2


def tips_for_event(event: ev.Event, view: World, derived: Derived) -> list[Tip]:
    """`view` is the table just after the event."""
    return _tips(_raised_by(event, view, derived), view, derived)


def tips_for_decision(decision: Decision, t: Table) -> list[Tip]:
    options = [o for o in decision.options if o.kind in (Do.MOVE, Do.SEARCH, Do.PICK_UP, Do.USE)]
    return _tips(_asked_by(decision, options, t), t.world, t.derived)


def tips_for_the_table(t: Table) -> list[Tip]:
    """What holds all game, or lies on the board: for when nothing else needs saying."""
    derived, world = t.derived, t.world
    names = [rule for rule in derived.amounts if rule not in (*TOLD_AS, *_AT_A_DEATH)]
    names = [f"rule/{rule}" for rule in (*names, *(token.rule for token in world.tokens))]
    names += ["search-items"] if derived.search_items else []
    names += [name for zombie in t.zombies for name in _about_a_zombie(zombie, world, derived)]
    return _tips(["winning", "hint", "the-night", *names], world, derived)


def outdated_tips(world: World) -> set[str]:
    """Those that would now come too late to be of use."""
    tokens = {token.rule for token in world.tokens}
    late = {"number-tokens"} if "number" not in tokens or tokens.intersection(_SOUGHT) else set()
    if world.round > 1 or any(
        f.side == HEROES and ACTED in f.marks for f in world.figures.values()
    ):
        late.update(f"rule/{rule}" for rule in _AT_THE_START)
    return late


def _tips(names: Iterable[str], world: World, derived: Derived) -> list[Tip]:
    tips = []
    for name in dict.fromkeys(names):
        rule = all_rules().get(name.removeprefix("rule/")) if name.startswith("rule/") else None
        if name in TIPS:
            tips.append(TIPS[name])
        elif rule and rule.id in TOLD_AS:
            tips.append(TIPS[TOLD_AS[rule.id]])
        elif rule and rule.kind != "objective" and (rule.kind == "weapon" or not rule.is_card):
            # Other cards explain themselves: they are held up when played.
            tips.append(rule_tip(rule, derived.amounts.get(rule.id, 0)))
    late = outdated_tips(world) if tips else ()
    return [tip for tip in tips if tip.id not in late]


def _about_a_zombie(zombie: Figure, world: World, derived: Derived) -> Iterator[str]:
    if zombie.kind in derived.sheets:
        yield "zombie-heroes"
    elif zombie.kind in derived.champions:
        yield "champions"
    powers = (
        *derived.profiles[zombie.kind].abilities,
        world.traits.get(zombie.kind),
        zombie.weapon,
    )
    yield from (f"rule/{power}" for power in powers if power)


def _raised_by(event: ev.Event, view: World, derived: Derived) -> Iterator[str]:
    match event:
        case ev.Rolled() if event.purpose in _ROLLS:
            yield _ROLLS[event.purpose]
        case ev.Moved() if view.figures[event.figure].side == ZOMBIES:
            if _side_in(view, HEROES, event.path[-1]):
                yield "hunger"
            yield "zombie-movement"
        case ev.Placed() if event.side == ZOMBIES:
            yield from _about_a_zombie(view.figures[event.figure], view, derived)
            if event.kind == ZOMBIE and view.step == "spawn":
                yield "spawning"
            if event.zone in derived.board.extra_pits:
                yield "yellow-pits"
        case ev.FightBegan():
            yield from _about_a_bout(event.bout, view)
        case ev.FightEnded():
            yield from _about_an_outcome(event)
        case ev.Wounded() if view.figures[event.figure].side == HEROES:
            yield "wounds"
        case ev.Removed() if event.figure in view.figures:
            yield from (f"rule/{rule}" for rule in _AT_A_DEATH if rule in derived.amounts)
        case ev.CardMoved() if event.side == HEROES:
            yield from _about_a_find(event)
        case ev.CardPlayed():
            if (
                "Fight" in all_rules()[event.card].keywords
                and all_rules()[event.card].side == ZOMBIES
            ):
                yield "fight-cards"
            if all_rules()[event.card].kind == "immediate":
                yield "immediates"
        case ev.EffectBegan() if event.effect.remains:
            yield "remains-in-play"
        case ev.TokenPlaced() | ev.TokenTurned():
            yield f"rule/{event.token.rule}"
        case ev.Exploded():
            yield "explosives"
        case ev.ExperienceChanged():
            yield "experience"
        case ev.Armed():
            yield from ("rule/grave-weapons", f"rule/{event.card}")
        case ev.Banked():
            yield "champions"
    if rule := getattr(event, "rule", ""):
        yield f"rule/{rule}"


def _side_in(view: World, side: str, zone: int) -> int:
    return sum(f.side == side and f.zone == zone for f in view.figures.values())


def _about_a_bout(bout: Bout, view: World) -> Iterator[str]:
    yield from ("fights", "doubles")
    if _side_in(view, HEROES, view.figures[bout.hero].zone) > 1:
        yield "no-sharing" if view.side == HEROES else "sharing-fights"
    granting = (*(die.rule for die in bout.dice), bout.wins_ties, bout.lethal)
    yield from (f"rule/{rule}" for rule in granting if rule)


def _about_an_outcome(ended: ev.FightEnded) -> Iterator[str]:
    hero, zombie = values(ended.bout, HEROES), values(ended.bout, ZOMBIES)
    if ended.outcome == "hero-wounded" and max(hero) == max(zombie):
        yield "ties"
    elif ended.outcome == "fended-off":
        yield "fended-off"


def _about_a_find(moved: ev.CardMoved) -> Iterator[str]:
    if moved.target.pile == "hand":
        yield "cards"
    elif moved.target.pile == "item":
        yield "items"
        if all_rules()[moved.card].hands > 1:
            yield "two-handed"
        if "Explosive" in all_rules()[moved.card].keywords:
            yield "explosives"


def _asked_by(decision: Decision, options: list[Option], t: Table) -> Iterator[str]:
    hero = t.world.figures.get(decision.figure or -1)
    if decision.kind in (Ask.HERO_CHOICE, Ask.HERO_MOVE):
        # Before the first step is taken, since it says where to go.
        yield "number-tokens"
    if decision.kind == Ask.SHARE_CARDS and "card-pool" in t.derived.amounts:
        yield "rule/card-pool"
    if decision.kind in _DECISIONS:
        yield _DECISIONS[decision.kind]
    if decision.kind == Ask.HERO_MOVE and hero:
        yield from _about_a_move(hero, options, t)
    if decision.kind == Ask.HORDE and any(o.path and t.heroes_in(o.path[-1]) for o in options):
        yield "hunger"
    if decision.kind == Ask.CHAMPIONS and t.setup.champions:
        yield "champions"
    if decision.kind == Ask.SPAWN and t.board.extra_pits:
        yield "yellow-pits"
    if t.world.bout:
        yield "fights"
        if t.world.seats[decision.seat].side == ZOMBIES:
            yield "fight-cards"
    if decision.window:
        yield from ("responses", "asking")
    for rule in (all_rules()[option.card] for option in options if option.kind == Do.USE):
        if rule.reach:
            yield from ("shooting", "sight")
        elif t.world.bout and "Hand Weapon" in rule.keywords:
            yield "hand-weapons"
        yield f"rule/{rule.id}"


def _about_a_move(hero: Figure, options: list[Option], t: Table) -> Iterator[str]:
    board, here = t.board, t.building_at(hero.zone)
    ends = [option.path[-1] for option in options if option.path]
    near = [zone for zone in board.zones if board.distance[hero.zone][zone.id] <= _NEARBY]
    sites = {site: board.sites[site] for zone in near for site in zone.sites}.values()
    if t.zombies_in(hero.zone):
        yield "walking-away"
    yield "moving"
    if any(option.kind == Do.SEARCH for option in options):
        yield "search"
    if any(t.zombies_in(zone) for zone in ends):
        yield "stopping"
    if any(t.zombies_in(zone) and t.heroes_in(zone) for zone in ends):
        yield "no-sharing"
    if any(board.zones[zone].building is not None for zone in board.adjacent[hero.zone]):
        yield "doors"
    if here and t.derived.pick_ups[here.id]:
        yield "pick-up"
    if any(all_rules()[item.card].reach for item in hero.items):
        yield "sight"
    if any(zone.forest for zone in near):
        yield "forest"
    if any(len(board.zombie_steps[zone.id]) < len(board.adjacent[zone.id]) for zone in near):
        yield "cliff"
    if any(site.is_one_zone_building for site in sites):
        yield "one-zone-buildings"
    if board.site_named("Manor") in sites:
        yield "manor"
    yield from (f"rule/{rule.id}" for site in sites for rule in place_rules(site))
