"""A Hero's first step: Move or Search."""

from __future__ import annotations

from lnoe_gui.last_night.hero_movement import Ground, allowance, roll_to_move
from lnoe_gui.last_night.hooks import (
    Acting,
    Halted,
    HeroStarting,
    Lull,
    Moment,
    MoveEnded,
    MoveRolled,
)
from lnoe_gui.last_night.items import enforce_limits
from lnoe_gui.last_night.responses import Offers, window
from lnoe_gui.last_night.searching import search, search_options, why_no_search
from lnoe_gui.last_night.state import ZOMBIES, Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.last_night.travel import travel
from lnoe_gui.last_night.zombie_movement import move_options
from lnoe_gui.table.decision import PASS, Attempt, Decision, Flow, pass_option


def move_or_search(t: Table, hero: Figure) -> Flow[None]:
    if t.first_time_in_step():
        yield from _roll(t, hero)
        return
    steps, ground = allowance(t, hero), Ground(t, hero)
    options = move_options(t, hero, ground.paths(steps).values())
    moments: list[Moment] = [Lull("move", hero)]
    site = None
    if not t.progress.trail:
        site = None if why_no_search(t, hero) else t.building_at(hero.zone)
        options += search_options(t, hero, site) if site else []
        moments.append(Acting(hero, site))
    offers = Offers(t, hero.seat, *moments)

    def why_not(attempt: Attempt) -> str | None:
        if attempt.kind == "search" and t.progress.trail:
            return "A Hero Searches instead of moving, and this one has moved."
        if attempt.kind == "search":
            return why_no_search(t, hero) or "The Hero deck is empty."
        if attempt.zone is None or attempt.card:
            return None
        return ground.why_not(attempt.zone, steps)

    reach = f"{steps} {'zone' if steps == 1 else 'zones'}"
    option = yield Decision(
        hero.seat,
        "hero-move",
        f"{t.name(hero)} may move up to {reach}{f', or Search {site.phrase}' if site else ''}.",
        (*options, *offers.options, pass_option("Stay")),
        figure=hero.id,
        amount=steps,
        explain=why_not,
    )
    if isinstance(offers.moment_of(option), Lull):
        yield from offers.perform(option)
        return
    t.progress.under_way = True
    if option.kind in ("move", PASS):
        t.progress.trail = t.progress.trail or [hero.zone]
        if option.path and (yield from _walk(t, hero, option.path, ground)):
            return
        if t.progress.steps_taken and hero.on_board:
            prompt = f"{t.name(hero)} has finished moving. Anything here?"
            yield from window(t, MoveEnded(hero), [hero.seat], prompt, hero)
    elif option.kind in ("search", "pick-up"):
        yield from search(t, hero, option)
    else:
        yield from offers.perform(option)
    yield from enforce_limits(t, hero)
    t.begin_step("hero-fight" if t.progress.gave_up_turn else "exchange", hero)


def _roll(t: Table, hero: Figure) -> Flow[None]:
    """Rolling commits a Hero to nothing, so every Hero rolls before it decides."""
    progress = t.progress
    progress.move_start, progress.steps_taken, progress.exchanged = hero.zone, 0, []
    progress.trail, progress.gave_up_turn = [], False
    yield from t.happen(HeroStarting(hero))
    rolled = MoveRolled(hero, roll_to_move(t, hero))

    def prompt() -> str:
        return f"{t.name(hero)} has rolled {rolled.face} to move. Respond?"

    yield from window(t, rolled, t.seats_of(ZOMBIES), prompt, hero)
    progress.move_roll = rolled.face


def _walk(t: Table, hero: Figure, path: tuple[int, ...], ground: Ground) -> Flow[bool]:
    """True if the Hero may move on afterwards."""
    walked = yield from travel(t, hero, path)
    t.progress.trail += walked
    t.progress.steps_taken += len(walked)
    left = allowance(t, hero)
    if (
        walked != path
        or not hero.on_board
        or left <= 0
        or ground.halts(hero.zone)
        or not t.zombies_in(hero.zone)
    ):
        return False
    halted = Halted(hero, left)
    prompt = f"Zombies stop {t.name(hero)} with {left} {'step' if left == 1 else 'steps'} to spare."
    yield from window(t, halted, [hero.seat], prompt, hero)
    return halted.closed
