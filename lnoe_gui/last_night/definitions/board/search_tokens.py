"""Free Search tokens and Exploration tokens."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from lnoe_gui.board.board import Site
from lnoe_gui.engine.decision import Flow, Option
from lnoe_gui.last_night.actions.entering import arrive, draw_unused_hero, join
from lnoe_gui.last_night.actions.responses import choose
from lnoe_gui.last_night.actions.searching import (
    search_for_free,
    site_to_search,
    why_search_is_barred,
)
from lnoe_gui.last_night.actions.spawning import in_pool, place_zombie
from lnoe_gui.last_night.definitions.board.face_down_tokens import is_at, token
from lnoe_gui.last_night.definitions.scenarios.special_rules import special
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule, Source, Use, run
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table

_WHEN = "by a Hero who has just ended a move there"
_ONE_KIND = ("put a token in every building",)


def hiding_places(t: Table) -> list[Site]:
    """Each building with no Hero. One that has rooms but no Search, as the Manor does, gives each
    of its two-zone rooms instead, whoever is inside."""
    starts, places = {hero.zone for hero in t.heroes}, []
    for building in (site for site in t.board.sites if site.kind == "building"):
        areas = (site for site in t.board.sites if site.kind == "area" and not building.searchable)
        rooms = [a for a in areas if len(a.zones) == 2 and {*a.zones} <= {*building.zones}]
        places += rooms or ([building] if starts.isdisjoint(building.zones) else [])
    return places


free_search = token(
    "free-search",
    "Free Search token",
    "A Hero who ends a move here may discard it to Search or Pick Up at once.",
    _WHEN,
)
free_searches = special(
    "free-search-tokens",
    "Free Search Tokens",
    "Each building with no Hero starts with a token, and so does each room of the Manor. "
    "A Hero who ends a move there may discard it for a Search or a Pick Up.",
    0,
    dots=3,
)
free_searches.claims = _ONE_KIND


@free_searches.trigger(hooks.SettingUp)
def _hide_supplies(t: Table, _: Source, _setup: hooks.SettingUp) -> None:
    for site in hiding_places(t):
        t.place_token(free_search, site=site.id)


@free_search.offer(hooks.MoveEnded)
def _use_it(t: Table, source: Source, ended: hooks.MoveEnded) -> Iterator[Use]:
    hero = ended.hero

    def use_it() -> Flow[None]:
        t.remove_token(source.piece, f"{t.name(hero)} uses the {free_search.title}")
        yield from search_for_free(t, hero)

    if is_at(t, source.piece, hero) and not why_search_is_barred(t, hero, site_to_search(t, hero)):
        yield Use("Use the free Search", use_it, pressing=True, actor=hero.id)


exploration = token(
    "exploration",
    "Exploration token",
    "A Hero who ends a move here may turn it over. Of the twenty, sixteen are a free Search, "
    "three are an ambush, and one is a new Hero.",
    _WHEN,
)
newcomer = Rule(
    "newcomer", "Found survivor", "token", "If this Hero is killed, nobody comes in its place."
)
newcomer.modify(hooks.Irreplaceable)(
    lambda _t, source, asked: source.piece.holder == asked.hero.id or None
)


@newcomer.modify(hooks.ExchangeBarred)
def _getting_acquainted(t: Table, source: Source, swap: hooks.ExchangeBarred) -> str | None:
    is_new = source.piece.holder == swap.hero.id and source.piece.id > t.progress.last_old_id
    return (
        f"{t.name(swap.hero)} has only just been found, and does nothing yet." if is_new else None
    )


def _ambush(count: int, t: Table, hero: Figure) -> Flow[None]:
    for _ in range(count):
        if seats := [seat for seat in t.seats_of(ZOMBIES) if in_pool(t, seat)]:
            seats.sort(key=lambda seat: -in_pool(t, seat))
            choices = [(Option(f"owner:{s}", Do.OWNER, t.world.seats[s].name), s) for s in seats]
            prompt = f"Choose whose zombie ambushes {t.name(hero)}."
            seat = yield from choose(
                seats[0], Ask.OWNER, prompt, choices, shared_with=t.seats_of(ZOMBIES)
            )
            place_zombie(t, seat, hero.zone, exploration.id)


def _search(t: Table, hero: Figure) -> Flow[None]:
    if refusal := why_search_is_barred(t, hero, site_to_search(t, hero)):
        t.note(refusal.reason, HEROES, exploration.id)
    else:
        yield from search_for_free(t, hero)


def _find_a_hero(t: Table, finder: Figure) -> Flow[None]:
    sheet = draw_unused_hero(t, finder.seat)
    if sheet is None:
        t.note("Whoever was hiding here has gone", HEROES, exploration.id)
        return
    hero = join(t, sheet, finder)
    t.place_token(newcomer, holder=hero.id)
    yield from arrive(t, hero, has_bonus=True)


FINDS: dict[str, tuple[int, str, Callable[[Table, Figure], Flow[None] | None]]] = {
    "search": (16, "gets a free Search", _search),
    "attack": (2, "walks into a zombie", partial(_ambush, 1)),
    "double-attack": (1, "walks into two zombies", partial(_ambush, 2)),
    "hero": (1, "finds another survivor", _find_a_hero),
}
"""How many of each there are, what the log says, and what happens."""

explorations = special(
    "exploration-tokens",
    "Exploration Tokens",
    "As Free Search tokens, but face down: most are a free Search, some an ambush, "
    "and one is a fifth Hero.",
    0,
    dots=3,
)
explorations.claims = _ONE_KIND


@explorations.trigger(hooks.SettingUp)
def _hide_surprises(t: Table, _: Source, _setup: hooks.SettingUp) -> None:
    faces = [face for face, (count, _, _) in FINDS.items() for _ in range(count)]
    t.state.bags[exploration.id] = faces
    for site in sorted(t.state.dice.sample(hiding_places(t), len(faces)), key=lambda s: s.id):
        t.place_token(exploration, site=site.id)


@exploration.offer(hooks.MoveEnded)
def _explore(t: Table, source: Source, ended: hooks.MoveEnded) -> Iterator[Use]:
    hero = ended.hero

    def explore() -> Flow[None]:
        face = t.draw_from_bag(exploration.id)
        _, told, result = FINDS[face]
        t.emit(ev.TokenTurned(source.piece, hero.id, face, f"{t.name(hero)} {told}"))
        yield from run(partial(result, t, hero))

    if is_at(t, source.piece, hero):
        yield Use("Turn over the token", explore, pressing=True, actor=hero.id)
