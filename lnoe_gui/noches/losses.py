"""Blood, Life and death."""

from msgspec.structs import replace

from lnoe_gui.engine.decision import Decision, Flow, Option
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.equipping import discard, held_option, settle
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.numbers import LIFE
from lnoe_gui.noches.rearranging import ask
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import VAMPIRES, Held, Team
from lnoe_gui.noches.strength import with_ability
from lnoe_gui.noches.table import Table
from lnoe_gui.noches.wording import the


def is_companion(setup: Setup, held: Held) -> bool:
    """One of Solitaire's starting survivors, whose loss is the game's."""
    return setup.is_solo and held.turn == 0 and setup.card[held.card].kind == "survivor"


def reserves(setup: Setup, team: Team) -> int:
    """The loss of Blood that would kill the player, counting cards that stand for a Life."""
    return team.blood + LIFE * len(with_ability(setup, team, "life"))


def change_blood(t: Table, team: Team, amount: int, cause: ev.BloodCause) -> None:
    if amount:
        t.emit(ev.BloodChanged(team.seat, amount, team.blood + amount, cause))


def drain(t: Table, team: Team, amount: int, cause: ev.BloodCause) -> Flow[None]:
    """A loss of Blood that cannot be refused."""
    if amount >= reserves(t.setup, team):
        die(t, team, cause)
        return
    while amount >= team.blood:
        yield from lose_card(t, team, with_ability(t.setup, team, "life")[0], "used")
        change_blood(t, team, LIFE, "life-card")
    change_blood(t, team, -amount, cause)


def lose_life(t: Table, team: Team, cause: ev.BloodCause) -> Flow[None]:
    options = [
        held_option(Do.USE, f"Use {the(t.face(held))}", team, held)
        for held in with_ability(t.setup, team, "life")
    ]
    if team.blood > LIFE:
        options.append(Option("life", Do.LIFE, f"Lose 1 Life ({LIFE} Blood)", target=team.seat))
    fatal = [held for held in team.survivors if is_companion(t.setup, held)]
    if not options and len(fatal) == len(team.survivors):
        die(t, team, cause)
        return
    options += [giving_up(t, team, held, Do.SACRIFICE, "Sacrifice") for held in team.survivors]
    option = options[0]
    if len(options) > 1:
        prompt = "How do you pay a Life?"
        option = yield from ask(t, Decision(team.seat, Ask.LOSE_LIFE, prompt, tuple(options)))
    if held := team.held(option.item):
        yield from lose_card(t, team, held, "used" if option.kind == Do.USE else "sacrificed")
    else:
        change_blood(t, team, -LIFE, cause)


def giving_up(t: Table, team: Team, survivor: Held, kind: Do, verb: str) -> Option:
    is_fatal = is_companion(t.setup, survivor)
    label = f"{verb} {the(t.face(survivor))}{' and lose the game' * is_fatal}"
    return replace(held_option(kind, label, team, survivor), fatal=is_fatal)


def lose_card(t: Table, team: Team, held: Held, cause: ev.LossCause) -> Flow[None]:
    yield from lose_cards(t, team, [held], cause)


def lose_cards(t: Table, team: Team, cards: list[Held], cause: ev.LossCause) -> Flow[None]:
    for held in cards:
        discard(t, team, held, cause)
    if any(is_companion(t.setup, held) for held in cards):
        t.end_game(VAMPIRES)
    if cards:
        yield from settle(t, team)


def spoil(t: Table, team: Team, symbol: str) -> Flow[None]:
    spoiled = [held for held in team.cards[1:] if symbol in t.face(held).symbols]
    yield from lose_cards(t, team, spoiled, "spoiled")


def die(t: Table, team: Team, cause: ev.BloodCause) -> None:
    """The player keeps only their trophies."""
    change_blood(t, team, -team.blood, cause)
    t.emit(ev.Died(team.seat, cause))
    for held in team.objects + team.survivors:
        discard(t, team, held, "death")
    if not t.world.living:
        t.end_game(VAMPIRES)
