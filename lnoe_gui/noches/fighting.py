"""The Fighting Day: fleeing, the battle and its outcome."""

from lnoe_gui.engine.decision import Decision, Flow, Option, pass_option
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.equipping import held_option
from lnoe_gui.noches.feeding import advance
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.losses import change_blood, drain, lose_card, lose_cards, lose_life, spoil
from lnoe_gui.noches.numbers import FRENZY_COST, FRENZY_STRENGTH, GETAWAY_BONUS
from lnoe_gui.noches.odds import ways_to_total
from lnoe_gui.noches.rearranging import arrangements, ask, offer, strongest
from lnoe_gui.noches.refusals import held_back_by
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Fight, Held, Team, World
from lnoe_gui.noches.strength import (
    attack_parts,
    flee_bonus,
    frenzies_left,
    is_useless,
    might_of,
    vampire_strength,
    with_ability,
)
from lnoe_gui.noches.table import Table
from lnoe_gui.noches.wording import the

_FIGHT = Option("fight", Do.FIGHT, "Stand and fight")
_FLEE = Option("flee", Do.FLEE, "Try to flee")


def appear(t: Table) -> None:
    world = t.world
    t.replace_dead_leader()
    if not (world.vampires or world.returning):
        t.emit(ev.QuietNight())
        t.begin("night")
        return
    card = t.setup.card[t.pick_from(world.vampires) if world.vampires else world.returning[0]]
    t.emit(ev.VampireAppeared(card.id, vampire_strength(card, world.day, len(world.living))))
    t.begin("flee", world.living)


def flee(t: Table) -> Flow[None]:
    fight, vampire = _fight(t)
    team = t.world.teams[t.world.waiting[0]]
    cause = held_back_by(t.setup, t.world, team.seat, vampire)
    if cause is None:
        cause = yield from _fight_or_flee(t, team, vampire)
    t.emit(ev.Stood(team.seat, cause) if cause else ev.Fled(team.seat))
    t.next_seat("attack", fight.standing)


def attack(t: Table) -> Flow[None]:
    fight, vampire = _fight(t)
    team = t.world.teams[t.world.waiting[0]]
    yield from _arm(t, team)
    die = t.state.dice.roll()
    quality = might_of(t.setup, t.world, team, vampire).quality(die)
    parts = tuple(attack_parts(t.setup, t.world, team, quality, vampire))
    t.emit(ev.Attacked(team.seat, die, quality, sum(part.amount for part in parts), parts))
    if die == 6:
        fragile = with_ability(t.setup, team, "fragile")
        used = [held for held in fragile if not is_useless(t.face(held), vampire)]
        yield from lose_cards(t, team, used, "broken")
    able = [seat for seat in fight.standing if frenzy_cards(t.setup, t.world, seat)]
    t.next_seat("frenzy" if able else "outcome", able)


def frenzy(t: Table) -> Flow[None]:
    fight, _ = _fight(t)
    team = t.world.teams[t.world.waiting[0]]
    while (cards := frenzy_cards(t.setup, t.world, team.seat)) and _could_matter(t, team.seat):
        short = max(0, fight.strength + 1 - fight.total)
        stake = f"The group is {short} short." if short else "The trophy is at stake."
        label = f"Pay {FRENZY_COST} Blood for +{FRENZY_STRENGTH} Strength"
        options = (held_option(Do.FRENZY, label, team, cards[0]), pass_option("Hold back"))
        prompt = f"{stake} Push {the(t.face(cards[0]))} further?"
        if cards[0].id == team.seat or t.face(cards[0]).kind == "object":
            prompt = f"{stake} Push yourself further?"
        option = yield from ask(t, Decision(team.seat, Ask.FRENZY, prompt, options, amount=short))
        if option != options[0]:
            break
        change_blood(t, team, -FRENZY_COST, "frenzy")
        t.emit(ev.Frenzied(team.seat, cards[0].id, cards[0].card, FRENZY_STRENGTH))
    t.next_seat("outcome")


def outcome(t: Table) -> Flow[None]:
    fight, vampire = _fight(t)
    won = fight.total > fight.strength
    t.emit(ev.FightDecided(vampire.id, won, fight.total, fight.strength))
    for seat in fight.standing:
        if won:
            change_blood(t, t.world.teams[seat], vampire.reward, "reward")
        else:
            yield from _bite(t, t.world.teams[seat], vampire)
    t.emit(ev.FightEnded(vampire.id, hardest_hitter(fight) if won else None))
    t.begin("night")


def night(t: Table) -> Flow[None]:
    t.pass_the_lead()
    yield from advance(t)
    t.begin("reveal")


def hardest_hitter(fight: Fight, extra: dict[int, int] | None = None) -> int:
    """Who takes the trophy. Blows fall from the Leader clockwise, so the first wins a tie."""
    return max(fight.blows, key=lambda blow: blow.strength + (extra or {}).get(blow.seat, 0)).seat


def frenzy_cards(setup: Setup, world: World, seat: int) -> list[Held]:
    """What a fighter who has rolled can still pay for. A lousy roll cannot be helped."""
    blow = world.fight.blow_of(seat) if world.fight else None
    if world.fight is None or blow is None or blow.quality == "lousy":
        return []
    return frenzies_left(setup, world, world.teams[seat], setup.card[world.fight.vampire])


def _could_matter(t: Table, seat: int) -> bool:
    """Whether paying could change who wins the fight or who keeps the trophy."""
    fight, _ = _fight(t)
    extra = {s: FRENZY_STRENGTH * len(frenzy_cards(t.setup, t.world, s)) for s in t.world.waiting}
    if fight.total <= fight.strength:
        return fight.total + sum(extra.values()) > fight.strength
    own = extra.pop(seat)
    return hardest_hitter(fight, {seat: own}) == seat != hardest_hitter(fight, extra)


def _arm(t: Table, team: Team) -> Flow[None]:
    """Before its roll, a team that could be stronger may rearrange."""
    if not (team.objects and team.survivors):
        return
    while (gain := strongest(t.setup, t.world, team)[1]) and _could_tip(t, gain):
        prompt = f"In other hands, your objects add {gain} more Strength."
        if not (yield from offer(t, team, Ask.ARM, prompt, arrangements(t.setup, t.world, team))):
            break


def _could_tip(t: Table, gain: int) -> bool:
    """Whether this much more Strength, on a roll yet to come, could win the fight or the trophy."""
    fight, vampire = _fight(t)
    setup, world = t.setup, t.world
    mights = [might_of(setup, world, world.teams[seat], vampire) for seat in world.waiting]
    own = mights[0].faces[-2:]
    totals = ways_to_total([[fight.total], own, *(might.faces for might in mights[1:])])
    fighters = [world.teams[seat] for seat in fight.standing]
    pushes = sum(len(frenzies_left(setup, world, each, vampire)) for each in fighters)
    reach = gain + FRENZY_STRENGTH * pushes
    if any(total <= fight.strength < total + reach for total in totals):
        return True
    hardest = max((blow.strength for blow in fight.blows), default=0)
    return len(fighters) > 1 and max(totals) > fight.strength and max(own) + reach > hardest


def _fight(t: Table) -> tuple[Fight, Card]:
    assert t.world.fight
    return t.world.fight, t.setup.card[t.world.fight.vampire]


def _fight_or_flee(t: Table, team: Team, vampire: Card) -> Flow[ev.StandCause | None]:
    """Why the team fights; None if it gets away."""
    prompt = f"Fight {the(vampire)}, or flee?"
    option = yield from ask(t, Decision(team.seat, Ask.FLEE, prompt, (_FIGHT, _FLEE)))
    if option.kind == Do.FIGHT:
        return "chose"
    die, bonus = t.state.dice.roll(), flee_bonus(t.setup, team)
    t.emit(ev.FleeRolled(team.seat, die, bonus, vampire.flee))
    short = vampire.flee + 1 - die - bonus
    while 0 < short <= GETAWAY_BONUS * len(cards := with_ability(t.setup, team, "getaway")):
        uses = [held_option(Do.USE, f"Discard {the(t.face(h))}", team, h) for h in cards]
        prompt = f"You are {short} short of getting away."
        answers = (*uses, pass_option("Stay and fight"))
        option = yield from ask(t, Decision(team.seat, Ask.GETAWAY, prompt, answers, amount=short))
        if option not in uses:
            break
        yield from lose_card(t, team, cards[uses.index(option)], "used")
        short -= GETAWAY_BONUS
    return "caught" if short > 0 else None


def _bite(t: Table, team: Team, vampire: Card) -> Flow[None]:
    t.emit(ev.Bitten(team.seat, vampire.id))
    for _ in range(vampire.bite_lives):
        if team.alive:
            yield from lose_life(t, team, "bite")
    if team.alive:
        yield from drain(t, team, vampire.bite_blood, "bite")
    if "spoil" in vampire.abilities:
        yield from spoil(t, team, vampire.target)
