"""The Searching Day: the Central Line, its events, and each player's action."""

from lnoe_gui.engine.decision import Decision, Flow, Option
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import PILES, STREET, Card, Pile
from lnoe_gui.noches.equipping import settle
from lnoe_gui.noches.feeding import advance
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.losses import change_blood, lose_life, spoil
from lnoe_gui.noches.numbers import DAYS_LOST, LINE_LENGTH, REST_BLOOD
from lnoe_gui.noches.rearranging import ask
from lnoe_gui.noches.refusals import why_not_revolt, why_not_take
from lnoe_gui.noches.state import Team
from lnoe_gui.noches.table import Table
from lnoe_gui.noches.wording import the

_REST = Option("rest", Do.REST, f"Rest: +{REST_BLOOD} Blood")
_REVOLT = Option("revolt", Do.REVOLT, "Take the Revolt card", card="revolt")


def reveal(t: Table) -> Flow[None]:
    world = t.world
    t.replace_dead_leader()
    t.emit(ev.TurnBegan(world.turn + 1, world.day, world.leader))
    yield from _fill_line(t, STREET, LINE_LENGTH)
    t.begin("search", world.living * (2 if t.setup.is_solo else 1))


def search(t: Table) -> Flow[None]:
    team = t.world.teams[t.world.waiting[0]]
    option = yield from _choose(t, team, Ask.SEARCH)
    if option.kind == Do.EXPLORE:
        yield from _explore(t, team, t.setup.card[option.card])
        option = (yield from _choose(t, team, Ask.EXPLORED)) if team.alive else option
    if option.kind == Do.REST:
        t.emit(ev.Rested(team.seat))
        change_blood(t, team, REST_BLOOD, "rest")
    elif option.kind == Do.REVOLT:
        t.emit(ev.RevoltTaken(team.seat))
    elif option.kind != Do.EXPLORE:
        yield from _take(t, team, option)
    t.next_seat("dusk" if t.world.rebel is None else "revolt")


def dusk(t: Table) -> Flow[None]:
    _clear_line(t)
    yield from advance(t)
    t.begin("vampire")


def _choose(t: Table, team: Team, kind: Ask) -> Flow[Option]:
    prompt = "Rescue, buy, explore or rest?"
    if kind == Ask.EXPLORED:
        prompt = f"You are in the {t.world.location.title()}. Rescue, buy or rest?"
    left = t.world.waiting.count(team.seat)
    options = _actions(t, team, explored=kind == Ask.EXPLORED)
    return (yield from ask(t, Decision(team.seat, kind, prompt, options, amount=left)))


def _actions(t: Table, team: Team, *, explored: bool) -> tuple[Option, ...]:
    options = []
    for slot, card in enumerate(map(t.setup.card.get, t.world.line)):
        if card is None:
            continue
        if card.kind == "place":
            kind, label, allowed = Do.EXPLORE, f"Explore {the(card)}", not explored
        else:
            kind = Do.RESCUE if card.kind == "survivor" else Do.BUY
            label = f"{kind.title()} {the(card)} for {card.cost} Blood"
            allowed = not why_not_take(team, card)
        if allowed:
            options.append(Option(f"{kind}:{slot}", kind, label, card=card.id, site=slot))
    if not (explored or why_not_revolt(t.setup, t.world, team.seat)):
        options.append(_REVOLT)
    return (*options, _REST)


def _take(t: Table, team: Team, option: Option) -> Flow[None]:
    assert option.site is not None
    card = t.setup.card[option.card]
    change_blood(t, team, -card.cost, "cost")
    t.state.last_id += 1
    t.emit(ev.Gained(team.seat, t.state.last_id, card.id, option.site, card.kind == "survivor"))
    yield from settle(t, team, team.objects[-1] if card.kind == "object" else None)


def _explore(t: Table, team: Team, place: Card) -> Flow[None]:
    location = next(pile for pile in PILES if pile == place.target)
    woken = tuple(card for card in t.world.lurking if t.setup.card[card].home == location)
    t.emit(ev.Explored(team.seat, location, woken))
    yield from _fill_line(t, location, _clear_line(t))


def _clear_line(t: Table) -> int:
    cards = tuple((card, t.setup.card[card].home) for card in t.world.line if card)
    t.emit(ev.LineCleared(cards))
    return len(cards)


def _fill_line(t: Table, source: Pile, length: int) -> Flow[None]:
    world = t.world
    while len(world.line) < length:
        pile = source if world.piles[source] else STREET
        if not world.piles[pile]:
            if not world.discards:
                break
            t.emit(ev.Reshuffled())
        card = t.setup.card[t.pick_from(world.piles[pile])]
        if card.kind == "event":
            t.emit(ev.EventDrawn(card.id, pile))
            yield from _resolve(t, card)
        else:
            t.emit(ev.Revealed(card.id, pile, len(world.line)))
    t.replace_dead_leader()


def _resolve(t: Table, event: Card) -> Flow[None]:
    """Its other abilities last for the turn, and are read from `World.in_force`."""
    for seat in t.world.living:
        team = t.world.teams[seat]
        if "spoil" in event.abilities:
            yield from spoil(t, team, event.target)
        if "deadly" in event.abilities:
            yield from lose_life(t, team, "event")
    if "time-flies" in event.abilities:
        yield from advance(t, DAYS_LOST)
