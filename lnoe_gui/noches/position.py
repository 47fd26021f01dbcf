"""A game set out mid-play from a short description, as a rulebook's example would be."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

from msgspec.structs import replace

from lnoe_gui.errors import InputError, look_up, suggestion
from lnoe_gui.noches.cards import LOCATIONS, Card, House, copies_of, shipped_cards
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.numbers import FACES, LAST_DAY, LINE_LENGTH
from lnoe_gui.noches.opening import bare_state, give, take_out
from lnoe_gui.noches.setup import Setup, make_setup
from lnoe_gui.noches.state import Team, World

_STEPS = ("missions", "reveal", "search", "dusk", "vampire", "night")


def position(
    teams: Mapping[str, Sequence[str]],
    *,
    step: str = "search",
    day: int | None = None,
    mode: str | None = None,
    leader: str | None = None,
    active: str | None = None,
    blood: Mapping[str, int] | None = None,
    missions: Mapping[str, str | Sequence[str]] | None = None,
    trophies: Mapping[str, Sequence[str]] | None = None,
    rested: Sequence[str] = (),
    line: Sequence[str] = (),
    explored: Sequence[str] = (),
    next_cards: Sequence[str] = (),
    dice: Sequence[int] = (),
    seed: int = 0,
    cards: tuple[Card, ...] | None = None,
    house: House | None = None,
) -> Game:
    """Players go by character, seated in the order of `teams`; every card held leaves its pile.
    The box gains any copies that it lacks.

    The first leads unless `leader` says otherwise, and a search goes on from `active`. `blood` is
    the whole total. `next_cards`, village or vampire, are drawn before any other in their pile,
    and `dice` are the next faces rolled. In the step "missions", `missions` are the pairs dealt.
    """
    if step not in _STEPS:
        raise InputError(f"A position cannot start at '{step}'. {suggestion(step, _STEPS)}")
    fighting = step in ("vampire", "night")
    day = 1 + fighting if day is None else day
    if day not in range(1 + fighting, LAST_DAY + 1, 2):
        raise InputError(f"The step '{step}' needs an {'even' if fighting else 'odd'} day to 30.")
    if any(face not in FACES for face in dice):
        raise InputError("A die shows 1 to 6.")
    setup = make_setup(
        seed=seed, mode=mode, characters=list(teams), leader=0, cards=cards, house=house
    )
    named = Counter(chain(*teams.values(), *(trophies or {}).values(), line, next_cards))
    setup = _stocked(setup, cards or shipped_cards(), named)
    state = bare_state(setup)
    world = state.world

    def team_of(name: str) -> Team:
        if name not in teams:
            raise InputError(f"'{name}' is not at this table. {suggestion(name, teams)}")
        return world.teams[setup.characters.index(name)]

    for name, held in teams.items():
        give(setup, state, team_of(name), list(held))
    for name, total in (blood or {}).items():
        team_of(name).blood = max(0, total)
    for name in rested:
        team_of(name).rested = True
    _explore(setup, world, explored)
    for name, kept in (trophies or {}).items():
        for card in kept:
            pile = world.lurking if card in world.lurking else world.vampires
            team_of(name).trophies.append(take_out(pile, card))
    if len(line) > LINE_LENGTH or (line and step not in ("search", "dusk")):
        raise InputError(f"The Central Line holds up to {LINE_LENGTH} cards, during a search.")
    world.line = [take_out(world.piles[setup.card[card].home], card) for card in line]
    if not setup.is_solo:
        wanted = {team_of(name).seat: mission for name, mission in (missions or {}).items()}
        _deal(setup, world, wanted, chosen=step != "missions")
    world.leader = team_of(leader).seat if leader else 0
    world.step, world.day, world.turn = step, day, (day + 1) // 2 - (step in _STEPS[:2])  # type: ignore[assignment]
    if not world.living:
        raise InputError("A position needs somebody alive.")
    if step in ("missions", "search"):
        order = world.living * (2 if setup.is_solo else 1)
        first = team_of(active).seat if active else order[0]
        world.waiting = order[order.index(first) :] if first in order else order
    state.next_cards, state.dice.script = list(next_cards), list(dice)
    return Game(setup, state)


def _stocked(setup: Setup, box: Sequence[Card], named: Counter[str]) -> Setup:
    """With as many of each card as are named, so that a lesson outlives a change of copies."""
    for name in named:
        look_up("card", name, {card.id: card for card in box})
    cards = (card for card in box if card.id in setup.card or card.id in named)
    stocked = tuple(replace(card, copies=max(card.copies, named[card.id])) for card in cards)
    return replace(setup, cards=stocked)


def _explore(setup: Setup, world: World, names: Sequence[str]) -> None:
    for name in names:
        look_up("location", name, dict.fromkeys(LOCATIONS))
    world.explored = [location for location in LOCATIONS if location in names]
    woken = [card for card in world.lurking if setup.card[card].home in names]
    world.vampires = sorted(world.vampires + woken)
    world.lurking = [card for card in world.lurking if card not in woken]


def _deal(
    setup: Setup, world: World, wanted: Mapping[int, str | Sequence[str]], *, chosen: bool
) -> None:
    hands = {seat: [w] if isinstance(w, str) else list(w)[:2] for seat, w in wanted.items()}
    named = Counter(card for hand in hands.values() for card in hand)
    box = Counter(copies_of(setup.of_kind("mission")))
    for card in named - box:
        raise InputError(f"No mission '{card}' is left to deal. {suggestion(card, box)}")
    spare = list((box - named).elements())
    for team in world.teams:
        hand = hands.get(team.seat, [])
        team.dealt = hand + [spare.pop(0) for _ in range(2 - len(hand))]
        if chosen:
            team.mission = team.dealt.pop(0)
