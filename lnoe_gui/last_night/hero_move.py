"""A Hero's first step: Move or Search."""

from lnoe_gui.board.board import Site
from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.events import DISCARD
from lnoe_gui.last_night.hero_movement import Ground, allowance, roll_to_move
from lnoe_gui.last_night.hooks import (
    Acting,
    Halted,
    HeroStarting,
    Lull,
    Moment,
    MoveRolled,
    SearchBarred,
    SearchMade,
)
from lnoe_gui.last_night.items import draw_hero_card, enforce_limits, gain_card
from lnoe_gui.last_night.responses import Offers, window
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.last_night.travel import travel
from lnoe_gui.last_night.zombie_movement import move_option
from lnoe_gui.table.decision import PASS, Attempt, Decision, Flow, Option, pass_option


def move_or_search(t: Table, hero: Figure) -> Flow[None]:
    if t.first_time_in_step():
        yield from _roll(t, hero)
        return
    steps, ground = allowance(t, hero), Ground(t, hero)
    options = [move_option(t, hero, path) for path in ground.paths(steps).values()]
    moments: list[Moment] = [Lull("move", hero)]
    site = None
    if not t.progress.trail:
        site = searchable_site(t, hero, ground)
        options += search_options(t, hero, site) if site else []
        moments.append(Acting(hero, site))
    offers = Offers(t, hero.seat, *moments)

    def why_not(attempt: Attempt) -> str | None:
        if attempt.kind == "search" and t.progress.trail:
            return "A Hero Searches instead of moving, and this one has moved."
        if attempt.kind == "search":
            return _why_no_search(t, hero, ground) or "The Hero deck is empty."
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


def searchable_site(t: Table, hero: Figure, ground: Ground) -> Site | None:
    return None if _why_no_search(t, hero, ground) else t.building_at(hero.zone)


def _why_no_search(t: Table, hero: Figure, ground: Ground) -> str | None:
    site = t.building_at(hero.zone)
    if site is None:
        return "A Hero can Search only inside a building."
    if not site.searchable:
        return f"There is nothing to find in {site.phrase}."
    if site.id in ground.closed:
        return f"No Hero can Search {site.phrase}: it is Taken Over."
    return t.objection(SearchBarred(hero))


def search_options(t: Table, hero: Figure, site: Site) -> list[Option]:
    options = [
        Option(
            f"pick-up:{card}",
            "pick-up",
            f"Pick Up {RULES[card].title}",
            figure=hero.id,
            site=site.id,
            pick=card,
        )
        for card in t.fixtures.pick_ups[site.id]
        if card in t.world.discards[HEROES]
    ]
    if t.world.decks[HEROES]:
        options.insert(0, Option("search", "search", "Search", figure=hero.id, site=site.id))
    return options


def search(t: Table, hero: Figure, option: Option) -> Flow[None]:
    assert option.site is not None
    t.emit(ev.Searched(hero.id, option.site, pick_up=bool(option.pick)))
    if option.pick:
        gain_card(t, hero, option.pick, DISCARD)
    else:
        yield from draw_hero_card(t, hero)
    made = SearchMade(hero, drew=not option.pick)
    yield from t.happen(made)
    yield from window(t, made, [hero.seat], f"{t.name(hero)} has Searched. Anything more?", hero)
