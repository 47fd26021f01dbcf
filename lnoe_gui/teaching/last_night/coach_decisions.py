"""The tips that a decision brings up. No hand is ever looked at, so they tell no secret."""

from collections.abc import Iterator

from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.last_night.model.derived import place_rules
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ACTED, HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.teaching.coach import Tip
from lnoe_gui.teaching.last_night.coach_tips import (
    AT_A_DEATH,
    TOLD_AS,
    Cue,
    about_a_zombie,
    tips_for,
)
from lnoe_gui.teaching.last_night.first_night import arranged_for
from lnoe_gui.words import counted, listed, with_the

_UNHURRIED = (Ask.HERO_CHOICE, Ask.HERO_MOVE, Ask.DISCARD, Ask.HORDE)
"""When there is time for what holds all game, or lies on the board."""
_NEARBY = 2
_LAST_ROUNDS = 3


def tips_for_decision(decision: Decision, t: Table) -> Iterator[Tip]:
    scenario, side = t.setup.scenario, t.world.seats[decision.seat].side
    goal = f"Your goal: {(scenario.hero_goal if side == HEROES else scenario.zombie_goal).terms}"
    if t.world.round == 1 and arranged_for(scenario):
        yield Tip(scenario.id, scenario.title, scenario.note).after(goal)
    elif decision.kind in _UNHURRIED:
        yield from tips_for([("winning", goal)], t.world, t.derived)
    yield from tips_for(_asked_by(decision, t), t.world, t.derived)
    if decision.kind in _UNHURRIED:
        yield from tips_for(_about_the_table(t), t.world, t.derived)


def _asked_by(decision: Decision, t: Table) -> Iterator[Cue]:
    hero, bout = t.world.figures.get(decision.figure or -1), t.world.bout
    moves = [option for option in decision.options if option.kind == Do.MOVE]
    if decision.kind in (Ask.HERO_CHOICE, Ask.HERO_MOVE):
        # Before the first step is taken, since it says where to go.
        hidden = sum(token.rule == "number" for token in t.world.tokens)
        yield "number-tokens", f"The board has {counted(hidden, 'token')} face down"
    match decision.kind:
        case Ask.HERO_CHOICE if fresh := [t.name(h) for h in t.heroes if ACTED not in h.marks]:
            yield "hero-turn", f"Still to act: {listed(fresh)}"
        case Ask.HERO_MOVE if hero:
            yield from _about_a_move(hero, decision, moves, t)
        case Ask.HORDE if moves:
            yield from _about_the_horde(moves, t)
        case Ask.DISCARD:
            yield "zombie-turn", f"Round {t.world.round} begins with the Zombies' draw"
        case Ask.SPAWN:
            news = f"You have {counted(decision.amount, 'zombie')} to place"
            yield "spawning", news
            yield from [("yellow-pits", news)] * bool(t.board.extra_pits)
        case Ask.CHAMPIONS if t.setup.champions:
            yield "champions", f"You have {counted(decision.amount, 'spawn point')} to spend"
        case Ask.SHARE_CARDS if "card-pool" in t.derived.amounts:
            yield "rule/card-pool", "The Heroes have drawn their pool"
        case Ask.EXCHANGE if hero:
            yield "exchange", f"{t.name(hero)} has company in {t.place_name(hero.zone)}"
        case Ask.OVER_LIMIT if hero:
            newest = with_the(t.rules[hero.items[-1].card].title)
            yield "item-limit", f"{t.name(hero)} has no room for {newest}"
        case Ask.SHARE:
            yield "sharing-fights", "The zombies have caught more than one Hero in a zone"
    if decision.window:
        news = "The game has stopped for you"
        if bout:
            news = f"The game has stopped for you in {t.name(t.world.figures[bout.hero])}'s fight"
            yield from [("fight-cards", news)] * (t.world.seats[decision.seat].side == ZOMBIES)
        yield from (("responses", news), ("asking", news))
    for option in decision.options:
        if option.kind == Do.USE:
            yield from _about_a_use(option, t)


def _about_a_use(option: Option, t: Table) -> Iterator[Cue]:
    rule, user = t.rules[option.card], t.world.figures.get(option.figure or -1)
    title = with_the(rule.title) if rule.is_card else rule.title.replace("The ", "the ")
    news = f"{t.name(user) if user else 'You'} can use {title} now"
    if rule.reach:
        yield from (("shooting", news), ("sight", news))
    elif t.world.bout and "Hand Weapon" in rule.keywords:
        yield "hand-weapons", news
    yield f"rule/{rule.id}", news


def _about_the_horde(moves: list[Option], t: Table) -> Iterator[Cue]:
    waiting = f"You have {counted(len({move.figure for move in moves}), 'zombie')} still to move"
    yield "zombie-movement", waiting
    for hero in t.heroes:
        if any(move.path[-1] == hero.zone for move in moves):
            yield "hunger", f"A zombie can reach {t.name(hero)}"
        if hero.wounds and hero.health_left == 1:
            yield "easy-prey", f"{t.name(hero)} has one heart left"
    yield "camera", "Part of your horde may be out of view"
    yield "hint", waiting


def _about_a_move(hero: Figure, asked: Decision, moves: list[Option], t: Table) -> Iterator[Cue]:
    board, here, name = t.board, t.building_at(hero.zone), t.name(hero)
    ends = [move.path[-1] for move in moves]
    near = [zone for zone in board.zones if board.distance[hero.zone][zone.id] <= _NEARBY]
    sites = {site: board.sites[site] for zone in near for site in zone.sites}.values()
    if hero.wounds and hero.health_left == 1:
        yield "last-heart", f"{name} has one heart left"
    if t.zombies_in(hero.zone):
        yield "walking-away", f"{name} starts in a zombie's zone"
    yield "moving", f"{name} has a move of {asked.amount}"
    if here and any(option.kind == Do.SEARCH for option in asked.options):
        yield "search", f"{name} is in {here.phrase}"
    yield "camera", f"It is {name}'s move, and some zombies may be out of view"
    yield "hint", f"{name} has {counted(len(set(ends)), 'zone')} in reach"
    for zone in filter(t.zombies_in, ends):
        yield "stopping", f"{name} can reach a zombie at {t.place_name(zone)}"
        for friend in t.heroes_in(zone):
            yield "no-sharing", f"{name} could join {t.name(friend)}, who has a zombie for company"
    for step in board.adjacent[hero.zone]:
        if building := t.building_at(step):
            where = "in" if building is here else "beside"
            yield "doors", f"{name} is {where} {building.phrase}"
    if here and (stock := t.derived.pick_ups[here.id]):
        yield "pick-up", f"{name} is in {here.phrase}, home of {with_the(t.rules[stock[0]].title)}"
    for gun in (t.rules[item.card] for item in hero.items if t.rules[item.card].reach):
        yield "sight", f"{name} carries {with_the(gun.title)}"
    if any(zone.forest for zone in near):
        yield "forest", f"{name} is close to the trees"
    if any(len(board.zombie_steps[zone.id]) < len(board.adjacent[zone.id]) for zone in near):
        yield "cliff", f"{name} is close to the cliff"
    for site in sites:
        topics = [f"rule/{rule.id}" for rule in place_rules(site)]
        topics += ["one-zone-buildings"] * site.is_one_zone_building
        topics += ["manor"] * (site is board.site_named("Manor"))
        yield from ((topic, f"{name} is close to {site.phrase}") for topic in topics)


def _about_the_table(t: Table) -> Iterator[Cue]:
    world, scenario = t.world, t.setup.scenario
    clock = f"It is round {world.round}, with {counted(world.sun, 'round')} to play"
    yield "the-night", clock
    if world.sun <= _LAST_ROUNDS:
        yield "last-rounds", clock
    for rule in t.derived.amounts:
        if rule not in (*TOLD_AS, *AT_A_DEATH):
            yield f"rule/{rule}", f"{scenario.title} has a special rule"
    for token in world.tokens:
        where = "is in play" if token.zone is None else f"lies at {t.place_name(token.zone)}"
        yield f"rule/{token.rule}", f"This token {where}"
    if t.derived.search_items:
        yield "search-items", f"The Heroes are looking for these: {scenario.search_items}"
    for zombie in t.zombies:
        yield from about_a_zombie(zombie, "stands at", world, t.derived)
