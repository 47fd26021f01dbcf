"""The six steps of the Zombie Turn. Each function is one small step, entered until it moves on."""

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.champions import in_reserve, spend_on_champions
from lnoe_gui.last_night.events import DISCARD, Spot
from lnoe_gui.last_night.fight import fight_next
from lnoe_gui.last_night.hooks import (
    Dawn,
    HordeMoving,
    Lull,
    SkipsSpawnCheck,
    SpawnBonus,
    TurnStarting,
)
from lnoe_gui.last_night.piles import move_card
from lnoe_gui.last_night.responses import Offers, choose_figure, window
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.spawning import commanded_by, in_pool, place_on_pits
from lnoe_gui.last_night.state import ACTED, HEROES, ZOMBIE, ZOMBIES, Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.last_night.travel import travel
from lnoe_gui.last_night.turns import end_turn
from lnoe_gui.last_night.zombie_draw import draw_zombie_cards
from lnoe_gui.last_night.zombie_movement import Hunger, pace, usual_moves
from lnoe_gui.table.decision import PASS, Attempt, Decision, Flow, Option, pass_option
from lnoe_gui.table.dice import d3


def sun(t: Table) -> Flow[None]:
    t.emit(ev.SunMoved(t.setup.scenario.turns + 1 - t.world.round))
    if t.world.sun == 0:
        yield from t.happen(Dawn())
        t.finish(ZOMBIES, "The sun is up, and the Heroes' task is not done.")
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
        Option(f"discard:{card}", "discard", f"Discard {RULES[card].title}", card=card)
        for card in dict.fromkeys(hand)
    ]
    options += offers.options
    if over:
        prompt = f"Discard down to {size} cards."
    else:
        prompt = "Discard one card if you like, then draw."
        options.append(pass_option("Keep hand" if len(hand) == size else "Draw"))
    option = yield Decision(seat, "discard", prompt, tuple(options), amount=len(hand) - size)
    if option.kind == "discard":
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
    standing = len(commanded_by(t, seat))
    colour = t.world.seats[seat].colour

    def told(total: int) -> str:
        check = f"{colour} spawn check".strip().capitalize()
        if total > standing:
            return f"{check}: {total} beats the {standing} on the board, so more will rise"
        return f"{check}: {total} does not beat the {standing} on the board"

    return sum(t.roll(ZOMBIES, "spawn-check", told, count=2 // t.setup.zombie_seats)) > standing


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
    hunger = Hunger(t)
    free = [z for z in commanded_by(t, seat) if ACTED not in z.marks and hunger.can_move(z)]
    for zombie in free:
        if t.profile(zombie).move == "D3" and zombie.id not in t.progress.zombie_steps:
            _roll_pace(t, zombie)
    offers = Offers(t, seat, HordeMoving(seat), Lull())
    options = [*usual_moves(t, hunger, free), *offers.options]
    if not any(hunger.prey(zombie.zone) for zombie in free):
        options.append(pass_option("End the move"))

    def why_not(attempt: Attempt) -> str | None:
        if attempt.kind == PASS:
            return "Hunger: every zombie next to a Hero must move in first."
        zombie = t.world.figures.get(-1 if attempt.figure is None else attempt.figure)
        if zombie and zombie.side == ZOMBIES and t.controller(zombie) != seat:
            return f"That zombie belongs to the {t.world.seats[t.controller(zombie)].name}."
        is_zombie = zombie is not None and zombie.side == ZOMBIES
        return hunger.why_not(attempt, pace(t, zombie) if zombie and is_zombie else 1)

    option = yield Decision(
        seat,
        "horde",
        "Move each zombie one zone." if all(pace(t, z) == 1 for z in free) else "Move the zombies.",
        tuple(options),
        skippable=not free,
        amount=len(free),
        explain=why_not,
    )
    if option.kind == PASS:
        t.progress.seats_done += 1
    elif option.kind == "move":
        assert option.figure is not None
        t.progress.under_way = True
        t.mark(t.world.figures[option.figure], ACTED)
        yield from travel(t, t.world.figures[option.figure], option.path)
    else:
        yield from offers.perform(option)


def _roll_pace(t: Table, zombie: Figure) -> None:
    name = t.name(zombie)

    def told(face: int) -> str:
        return f"{name[0].upper()}{name[1:]} may move {d3(face)}"

    t.progress.zombie_steps[zombie.id] = d3(t.roll(ZOMBIES, "move", told, figure=zombie)[0])


def fights(t: Table) -> Flow[None]:
    if t.first_time_in_step():
        for zone in dict.fromkeys(hero.zone for hero in t.heroes):
            yield from _share_out(t, zone)
    elif t.progress.fights:
        yield from fight_next(t, t.progress.fights)
    else:
        t.begin_step("spawn")


def _share_out(t: Table, zone: int) -> Flow[None]:
    """Pair a zone's zombies with its Heroes as evenly as possible."""
    heroes, zombies = t.heroes_in(zone), t.zombies_in(zone)
    each, extras = divmod(len(zombies), len(heroes))
    fighters = heroes * each
    prompt = f"Choose who takes on {'an extra' if each else 'a'} zombie in {t.place_name(zone)}."
    for _ in range(extras):
        hero = yield from choose_figure(t, heroes[0].seat, "share", prompt, heroes)
        heroes.remove(hero)
        fighters.append(hero)
    for zombie in sorted(zombies, key=lambda zombie: zombie.kind == ZOMBIE):
        hero = fighters[0]
        if zombie.kind != ZOMBIE:
            free = list({fighter.id: fighter for fighter in fighters}.values())
            prompt = f"Choose who takes on {t.name(zombie)}."
            hero = yield from choose_figure(t, free[0].seat, "share", prompt, free)
        fighters.remove(hero)
        t.progress.fights.append((hero.id, zombie.id))


def spawn(t: Table) -> Flow[None]:
    seat = t.progress.seats_done
    if seat == t.setup.zombie_seats:
        yield from end_turn(t)
        return
    t.progress.seats_done += 1
    points = _roll_spawn_points(t, seat) if seat in t.progress.spawning else 0
    points, champions = yield from spend_on_champions(t, seat, points)
    yield from place_on_pits(t, seat, points, optional=True, champions=champions)


def _roll_spawn_points(t: Table, seat: int) -> int:
    name = t.world.seats[seat].name
    if not in_pool(t, seat) and not any(in_reserve(t, sheet) for sheet in t.setup.champions):
        t.note(f"The {name} have no figure left to spawn", ZOMBIES)
        return 0

    def points(face: int) -> int:
        return (face if t.setup.zombie_seats == 1 else d3(face)) + t.total(SpawnBonus())

    return points(t.roll(ZOMBIES, "spawn", lambda face: f"The {name} spawn {points(face)}")[0])
