"""The six steps of the Zombie Turn. Each function is one small step, entered until it moves on."""

from __future__ import annotations

from lnoe_gui.engine.decision import PASS, Attempt, Decision, Flow, Option, pass_option
from lnoe_gui.engine.dice import d3
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.actions.fight import fight_next, foe_name, is_plain
from lnoe_gui.last_night.actions.piles import move_card
from lnoe_gui.last_night.actions.responses import Offers, choose_among_heroes, interlude, window
from lnoe_gui.last_night.actions.spawning import commanded_by, spawn_check_dice, spawn_dice
from lnoe_gui.last_night.actions.spending import has_anything_to_spawn, spawn_with
from lnoe_gui.last_night.actions.travel import travel
from lnoe_gui.last_night.actions.zombie_draw import draw_zombie_cards
from lnoe_gui.last_night.actions.zombie_movement import (
    Hunger,
    pace,
    settle_pace,
    steps_to,
    usual_moves,
)
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.content import UNCOUNTED
from lnoe_gui.last_night.model.events import DISCARD, Spot
from lnoe_gui.last_night.model.hooks import (
    HordeMoving,
    Lull,
    SkipsSpawnCheck,
    SpawnBonus,
    Spending,
    TurnStarting,
)
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ACTED, HEROES, ZOMBIE, ZOMBIES
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.last_night.turns.handover import end_turn, look_for_dawn

_END_THE_MOVE = pass_option("End the move")


def sun(t: Table) -> Flow[None]:
    t.emit(ev.SunMoved(t.setup.scenario.turns + 1 - t.world.round + t.world.extra_turns))
    yield from look_for_dawn(t)
    yield from t.happen(TurnStarting())
    t.begin_step("draw")


def draw(t: Table) -> Flow[None]:
    seat = t.progress.seats_done
    if seat == t.setup.zombie_seats:
        t.begin_step("spawn-check")
        return
    hand = t.world.seats[seat].hand
    if hand and not (yield from _discard(t, seat)):
        return
    yield from draw_zombie_cards(t, seat, t.setup.hand_size - len(hand))
    t.progress.seats_done += 1


def _discard(t: Table, seat: int) -> Flow[bool]:
    """Ask about the hand once. True if the seat is now ready to draw."""
    hand, size = t.world.seats[seat].hand, t.setup.hand_size
    over = len(hand) > size
    offers = Offers(t, seat, Lull())
    options = [
        Option(f"discard:{card}", Do.DISCARD, f"Discard {t.rules[card].title}", card=card)
        for card in dict.fromkeys(hand)
    ]
    options += offers.options
    if over:
        prompt = f"Discard down to {size} cards."
    else:
        prompt = "Discard one card if you like, then draw."
        options.append(pass_option("Keep hand" if len(hand) == size else "Draw"))
    option = yield Decision(
        seat, Ask.DISCARD, prompt, tuple(options), amount=len(hand) - size, secret=True
    )
    if option.kind == Do.DISCARD:
        move_card(t, option.card, Spot("hand", seat), DISCARD)
        return not over
    if option.kind != PASS:
        yield from offers.perform(option)
    return option.kind == PASS


def spawn_check(t: Table) -> None:
    for seat in t.seats_of(ZOMBIES):
        if t.granting(SkipsSpawnCheck()) or _passes_spawn_check(t, seat):
            t.progress.spawning.append(seat)
    t.begin_step("zombie-move")


def _passes_spawn_check(t: Table, seat: int) -> bool:
    standing = sum(not t.is_a(zombie, UNCOUNTED) for zombie in commanded_by(t, seat))
    colour = t.world.seats[seat].colour

    def told(total: int) -> str:
        check = f"{colour} spawn check".strip().capitalize()
        if total > standing:
            return f"{check}: {total} beats the {standing} on the board, so more will rise"
        return f"{check}: {total} does not beat the {standing} on the board"

    dice = spawn_check_dice(t, seat)
    return sum(t.roll(ZOMBIES, "spawn-check", told, count=dice)) > standing


def move(t: Table) -> Flow[None]:
    if t.first_time_in_step():
        prompt = "The zombies are about to move. Anything first?"
        # The first seat's first move ends the start of the turn, so its partner is asked now.
        seats = (*t.seats_of(ZOMBIES)[1:], *t.seats_of(HEROES))
        yield from window(t, Lull("horde"), seats, prompt)
        return
    seat = t.progress.seats_done
    if seat == t.setup.zombie_seats:
        t.progress.under_way = True
        t.begin_step("zombie-fight")
        return
    hunger, ways = Hunger(t), t.board.zombie_steps
    free, unusual, options = [], [], []
    for zombie in commanded_by(t, seat):
        if ACTED in zombie.marks:
            continue
        if hunger.roams_freely(zombie):
            free.append(zombie)
            options += steps_to(t, zombie, ways[zombie.zone])
        elif hunger.can_move(zombie):
            free.append(zombie)
            unusual.append(zombie)
            if zombie.kind != ZOMBIE or zombie.weapon:
                yield from settle_pace(t, seat, zombie)
            options += usual_moves(t, hunger, zombie)
    offers = Offers(t, seat, HordeMoving(seat), Lull())
    options += offers.options
    hungry = hunger.hungry(unusual) if unusual else ()
    if not (hungry or any(map(hunger.must_move, unusual))):
        options.append(_END_THE_MOVE)
    is_slow = not unusual or all(pace(t, zombie) == 1 for zombie in unusual)

    def why_not(attempt: Attempt) -> Refusal | None:
        if attempt.kind == PASS:
            return Refusal(Cause.HUNGRY_ONES_FIRST if hungry else Cause.SCENTING_ONES_FIRST)
        zombie = t.world.figures.get(-1 if attempt.figure is None else attempt.figure)
        if zombie and zombie.side == ZOMBIES and t.controller(zombie) != seat:
            return Refusal(Cause.PARTNERS_ZOMBIE, (t.world.seats[t.controller(zombie)].name,))
        is_zombie = zombie is not None and zombie.side == ZOMBIES
        return hunger.why_not(attempt, pace(t, zombie) if zombie and is_zombie else 1)

    option = yield Decision(
        seat,
        Ask.HORDE,
        "Move each zombie one zone." if is_slow else "Move the zombies.",
        tuple(options),
        skippable=not free,
        amount=len(free),
        explain=why_not,
        horde=True,
        compelled=hungry,
    )
    if option.kind == PASS:
        t.progress.seats_done += 1
    elif option.kind == Do.MOVE:
        assert option.figure is not None
        t.progress.under_way = True
        mover = t.world.figures[option.figure]
        t.progress.set_off[mover.id] = mover.zone
        t.mark(mover, ACTED)
        yield from travel(t, mover, option.path)
    else:
        yield from offers.perform(option)
        if t.at_start_of(ZOMBIES):
            yield from interlude(t, "horde", "The zombies are about to move.", but=seat)


def fights(t: Table) -> Flow[None]:
    if t.first_time_in_step():
        for zone in dict.fromkeys(hero.zone for hero in t.heroes):
            yield from _share_out(t, zone)
    elif t.progress.fights:
        yield from fight_next(t, t.progress.fights)
    else:
        if t.progress.spawning:
            yield from interlude(t, "spawn", "The zombies are about to spawn.")
        t.begin_step("spawn")


def _share_out(t: Table, zone: int) -> Flow[None]:
    """Pair a zone's zombies with its Heroes as evenly as possible."""
    heroes, zombies = t.heroes_in(zone), t.zombies_in(zone)
    each, extras = divmod(len(zombies), len(heroes))
    fighters = heroes * each
    prompt = f"Choose who takes on {'an extra' if each else 'a'} zombie in {t.place_name(zone)}."
    for _ in range(extras):
        hero = yield from choose_among_heroes(t, heroes[0].seat, Ask.SHARE, prompt, heroes)
        heroes.remove(hero)
        fighters.append(hero)
    for zombie in sorted(zombies, key=lambda zombie: is_plain(t, zombie)):
        hero = fighters[0]
        if not is_plain(t, zombie):
            free = list({fighter.id: fighter for fighter in fighters}.values())
            prompt = f"Choose who takes on {foe_name(t, zombie)}."
            hero = yield from choose_among_heroes(t, free[0].seat, Ask.SHARE, prompt, free)
        fighters.remove(hero)
        t.progress.fights.append((hero.id, zombie.id))


def spawn(t: Table) -> Flow[None]:
    seat = t.progress.seats_done
    if seat == t.setup.zombie_seats:
        yield from end_turn(t)
        return
    t.progress.seats_done += 1
    points = _roll_spawn_points(t, seat) if seat in t.progress.spawning else 0
    yield from spawn_with(t, Spending(seat, points, "step"))


def _roll_spawn_points(t: Table, seat: int) -> int:
    name = t.world.seats[seat].name
    if not has_anything_to_spawn(t, seat):
        t.note(f"The {name} have no figure left to spawn", ZOMBIES)
        return 0
    dice = spawn_dice(t, seat)
    faces = tuple(t.state.dice.roll() for _ in dice)
    points = t.total(SpawnBonus())
    points += sum(face if sides == 6 else d3(face) for face, sides in zip(faces, dice, strict=True))
    halved = " (half a die, rounded up)" * (list(dice) == [3])
    t.emit(ev.Rolled(ZOMBIES, faces, "spawn", f"The {name} spawn {points}{halved}"))
    return points
