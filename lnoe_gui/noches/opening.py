"""Setting up: the piles, the secret missions and Solitaire's starting cards."""

from collections import Counter

from lnoe_gui.engine.decision import Decision, Flow, Option
from lnoe_gui.engine.dice import Dice
from lnoe_gui.errors import InputError
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import PILES, STREET, VILLAGE_KINDS, copies_of
from lnoe_gui.noches.carrying import best_carriers
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Held, State, Team, World
from lnoe_gui.noches.table import Table


def bare_state(setup: Setup) -> State:
    """The characters and the piles, with nothing dealt."""
    village, vampires = setup.of_kind(*VILLAGE_KINDS), setup.of_kind("vampire")
    teams = [
        Team(seat, setup.card[card].starting_blood, [Held(seat, card)])
        for seat, card in enumerate(setup.characters)
    ]
    world = World(
        teams=teams,
        piles={pile: copies_of(card for card in village if card.home == pile) for pile in PILES},
        vampires=copies_of(card for card in vampires if card.home == STREET),
        lurking=copies_of(card for card in vampires if card.home != STREET),
        leader=setup.leader,
        step="reveal",
    )
    return State(world, Dice.seeded(setup.seed))


def first_state(setup: Setup) -> State:
    state = bare_state(setup)
    world = state.world
    if setup.is_solo:
        kit = setup.house.kit if setup.mode == "solitaire" else ()
        give(setup, state, world.teams[0], [*setup.house.companions, *kit])
        return state
    missions = copies_of(setup.of_kind("mission"))
    state.dice.shuffle(missions)
    for team in world.teams:
        team.dealt = [missions.pop(), missions.pop()]
    world.step, world.waiting = "missions", world.living
    return state


def give(setup: Setup, state: State, team: Team, cards: list[str]) -> None:
    """Move survivors and objects from their piles to a team, before play begins."""
    for card_id in cards:
        card = setup.card[card_id]
        if card.kind not in ("survivor", "object"):
            raise InputError(f"A team holds survivors and objects, and '{card_id}' is neither.")
        take_out(state.world.piles[card.home], card_id)
        state.last_id += 1
        (team.members if card.kind == "survivor" else team.objects).append(
            Held(state.last_id, card_id)
        )
    carriers = best_carriers(setup, team)
    if carriers is None:
        raise InputError(f"{setup.name(team.seat)}'s team cannot carry so many objects.")
    for held, carrier in zip(team.objects, carriers, strict=True):
        held.carrier = carrier


def take_out(pile: list[str], card: str) -> str:
    if card not in pile:
        raise InputError(f"No pile has a copy of '{card}' left for this position.")
    pile.remove(card)
    return card


def choose_mission(t: Table) -> Flow[None]:
    team = t.world.teams[t.world.waiting[0]]
    # The ids name no card, since answers are not secret.
    options = tuple(
        Option(f"mission:{index}", Do.MISSION, t.setup.card[card].name, card=card, site=index)
        for index, card in enumerate(team.dealt)
    )
    option = yield Decision(team.seat, Ask.MISSION, "Choose your secret mission.", options)
    index = options.index(option)
    t.emit(ev.MissionChosen(team.seat, team.dealt[index], team.dealt[1 - index]))
    t.next_seat("reveal")


def redeal(setup: Setup, state: State, viewer: int, seed: int) -> None:
    """Deal the other seats' missions afresh, and forget what the dice and piles hold in store."""
    state.dice = dice = Dice.seeded(seed, stream=3)
    state.next_cards = []
    own = state.world.teams[viewer]
    unseen = Counter(copies_of(setup.of_kind("mission"))) - Counter([own.mission, *own.dealt])
    missions = list(unseen.elements())
    dice.shuffle(missions)
    for team in state.world.teams:
        if team is not own:
            team.mission = team.mission and missions.pop()
            team.dealt = [missions.pop() for _ in team.dealt]
