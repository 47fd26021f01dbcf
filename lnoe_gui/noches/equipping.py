"""Keeping every object in somebody's hands as a team's cards change."""

from lnoe_gui.engine.decision import Decision, Flow, Option
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.carrying import best_carriers, faces_of, room_makers
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.state import Held, Team
from lnoe_gui.noches.table import Table
from lnoe_gui.noches.wording import the


def discard(t: Table, team: Team, held: Held, cause: ev.LossCause) -> None:
    t.emit(ev.Lost(team.seat, held.id, held.card, t.face(held).home, cause))


def held_option(kind: Do, label: str, team: Team, held: Held) -> Option:
    return Option(f"{kind}:{held.id}", kind, label, card=held.card, item=held.id, target=team.seat)


def settle(t: Table, team: Team, bought: Held | None = None) -> Flow[None]:
    """After its cards change, share out a team's objects, discarding until they fit."""
    while (carriers := best_carriers(t.setup, team)) is None:
        keep = team.objects.index(bought) if bought else -1
        members, things = faces_of(t.setup, team.members), faces_of(t.setup, team.objects)
        spare = [team.objects[index] for index in room_makers(members, things, keep)]
        chosen = spare[0]
        if any(held.card != chosen.card for held in spare):
            options = [held_option(Do.DISCARD, f"Discard {the(t.face(h))}", team, h) for h in spare]
            prompt = "Your team's hands are full. What do you leave behind?"
            option = yield Decision(team.seat, Ask.MAKE_ROOM, prompt, tuple(options))
            chosen = spare[options.index(option)]
        discard(t, team, chosen, "no-room")
    equip(t, team, carriers, by_hand=False)


def equip(t: Table, team: Team, carriers: tuple[int, ...], *, by_hand: bool) -> None:
    if by_hand != team.by_hand or carriers != tuple(held.carrier for held in team.objects):
        t.emit(ev.Equipped(team.seat, carriers, by_hand))
