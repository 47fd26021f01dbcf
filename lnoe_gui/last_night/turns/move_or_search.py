"""A Hero's first step: Move or Search."""

from __future__ import annotations

from functools import partial

from lnoe_gui.engine.decision import PASS, Attempt, Decision, Flow, Option, pass_option
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.actions.hero_paths import Ground, allowance, roll_to_move
from lnoe_gui.last_night.actions.items import enforce_limits
from lnoe_gui.last_night.actions.responses import Offers, interlude, window
from lnoe_gui.last_night.actions.searching import search, search_options, why_no_search
from lnoe_gui.last_night.actions.travel import travel
from lnoe_gui.last_night.actions.zombie_movement import move_options
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.hooks import (
    Acting,
    Halted,
    HeroStarting,
    Lull,
    Moment,
    MoveEnded,
    MoveRolled,
)
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import counted


def move_or_search(t: Table, hero: Figure) -> Flow[None]:
    if t.first_time_in_step():
        yield from _roll(t, hero)
        return
    steps, ground = allowance(t, hero), Ground(t, hero)
    paths = ground.paths(steps, thrifty=partial(_goes_on_from, t, hero))
    options = move_options(t, hero, paths.values())
    if options and steps > 1 and not t.progress.in_legs:
        options.append(Option("lay-path", Do.LAY_PATH, "Lay a path", figure=hero.id))
    moments: list[Moment] = [Lull("move", hero)]
    site = None
    if not t.progress.trail:
        site = None if why_no_search(t, hero) else t.building_at(hero.zone)
        options += search_options(t, hero, site) if site else []
        moments.append(Acting(hero, site))
    offers = Offers(t, hero.seat, *moments)

    def why_not(attempt: Attempt) -> Refusal | None:
        if attempt.kind == Do.SEARCH and t.progress.trail:
            return Refusal(Cause.HAS_MOVED)
        if attempt.kind == Do.SEARCH:
            return why_no_search(t, hero) or Refusal(Cause.EMPTY_DECK)
        if attempt.zone is None or attempt.card:
            return None
        return ground.why_not(attempt.zone, steps)

    more = "more " if t.progress.steps_taken else ""
    reach = counted(steps, f"{more}zone")
    option = yield Decision(
        hero.seat,
        Ask.HERO_MOVE,
        f"{t.name(hero)} may move up to {reach}{f', or Search {site.phrase}' if site else ''}.",
        (*options, *offers.options, pass_option("Stop here" if more else "Stay")),
        figure=hero.id,
        amount=steps,
        explain=why_not,
    )
    if isinstance(offers.moment_of(option), Lull):
        yield from offers.perform(option)
        return
    if option.kind == Do.LAY_PATH:
        t.progress.in_legs = True
        return
    t.progress.under_way = True
    if option.kind in (Do.MOVE, PASS):
        t.progress.trail = t.progress.trail or [hero.zone]
        if option.path and (yield from _walk(t, hero, option.path, ground)):
            return
        if t.progress.steps_taken and hero.on_board:
            prompt = f"{t.name(hero)} has finished moving. Anything here?"
            yield from window(t, MoveEnded(hero), [hero.seat], prompt, hero)
    elif option.kind in (Do.SEARCH, Do.PICK_UP):
        yield from search(t, hero, option)
    else:
        yield from offers.perform(option)
    yield from enforce_limits(t, hero)
    if hero.on_board and not t.progress.gave_up_turn:
        yield from interlude(t, "shot", f"{t.name(hero)} may be about to shoot.", hero)
    t.begin_step("hero-fight" if t.progress.gave_up_turn else "exchange", hero)


def _roll(t: Table, hero: Figure) -> Flow[None]:
    """Rolling commits a Hero to nothing, so every Hero rolls before it decides."""
    progress = t.progress
    progress.move_start, progress.steps_taken, progress.exchanged = hero.zone, 0, []
    progress.trail, progress.late_items = [], []
    progress.in_legs = progress.gave_up_turn = False
    yield from t.happen(HeroStarting(hero))
    rolled = MoveRolled(hero, roll_to_move(t, hero))

    def prompt() -> str:
        return f"{t.name(hero)} has rolled {rolled.face} to move. Respond?"

    yield from window(t, rolled, t.seats_of(ZOMBIES), prompt, hero)
    progress.move_roll = rolled.face
    yield from interlude(t, "move", f"{t.name(hero)} is about to move or Search.", hero)


def _goes_on_from(t: Table, hero: Figure, zone: int) -> bool:
    """Whether steps that are left over in this zone can still be used."""
    if t.zombies_in(zone):
        return any(source.holder is hero for source in t.offering(Halted))
    return t.progress.in_legs


def _walk(t: Table, hero: Figure, path: tuple[int, ...], ground: Ground) -> Flow[bool]:
    """True if the Hero may move on afterwards."""
    walked = yield from travel(t, hero, path)
    t.progress.trail += walked
    t.progress.steps_taken += len(walked)
    left = allowance(t, hero)
    if walked != path or hero.zone != path[-1] or left <= 0 or ground.halts(hero.zone):
        return False
    if not t.zombies_in(hero.zone):
        return t.progress.in_legs
    halted = Halted(hero)
    prompt = f"Zombies stop {t.name(hero)} with {counted(left, 'step')} to spare."
    yield from window(t, halted, [hero.seat], prompt, hero)
    return halted.closed
