"""Number tokens and salvage tokens, and the tokens that Heroes carry."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time, is_in_peril
from lnoe_gui.last_night.actions.items import enforce_limits
from lnoe_gui.last_night.actions.random_building import reached_by_rolls
from lnoe_gui.last_night.actions.searching import search_for_free
from lnoe_gui.last_night.actions.spawning import fullest_pool, place_zombie
from lnoe_gui.last_night.definitions.cards.builders import take_one_of
from lnoe_gui.last_night.definitions.scenarios.special_rules import special
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.rule import Rule, Source, Use, run
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, Token
from lnoe_gui.last_night.model.table import Table

TERRIFYING_HEALTH = 5


def token(name: str, title: str, text: str, when: str = "") -> Rule:
    return Rule(name, title, "token", text, when=when, marker=name)


def carried(name: str, title: str, text: str) -> Rule:
    """A token that falls where its Hero dies, and that any Hero picks up in passing."""
    rule = token(name, title, f"{text} If its Hero dies it lies there, for any Hero who passes.")

    def take(t: Table, piece: Token, hero: Figure) -> None:
        t.remove_token(piece)
        t.place_token(rule, f"{t.name(hero)} picks up the {title}", holder=hero.id)

    @rule.trigger(hooks.FigureKilled)
    def drop(t: Table, source: Source, killed: hooks.FigureKilled) -> None:
        if source.piece.holder != killed.figure.id:
            return
        if others := t.heroes_in(killed.zone):
            take(t, source.piece, others[0])
        else:
            t.remove_token(source.piece)
            t.place_token(rule, f"Left in {t.place_name(killed.zone)}: {title}", zone=killed.zone)

    @rule.trigger(hooks.Entered)
    def pick_up(t: Table, source: Source, entered: hooks.Entered) -> None:
        if entered.figure.side == HEROES and entered.figure.zone == source.piece.zone:
            take(t, source.piece, entered.figure)

    @rule.modify(hooks.Lures)
    def lie_there(_: Table, source: Source, _lures: hooks.Lures) -> tuple[int, ...] | None:
        return None if source.piece.zone is None else (source.piece.zone,)

    @rule.trigger(hooks.Entering)
    def arrive(t: Table, source: Source, entering: hooks.Entering) -> None:
        pick_up(t, source, hooks.Entered(entering.hero))

    return rule


def deal(t: Table, rule: Rule, faces: list[str]) -> None:
    """One to a random building."""
    sites = reached_by_rolls(t)
    t.state.dice.shuffle(sites)
    t.state.bags[rule.id] = faces
    for site in sorted(sites[: len(faces)], key=lambda site: site.id):
        t.place_token(rule, site=site.id)


def is_at(t: Table, piece: Token, hero: Figure) -> bool:
    return piece.site in t.board.zones[hero.zone].sites


number = token(
    "number",
    "Number token",
    "A Hero here may turn it over instead of moving or Searching. This place cannot be Taken Over.",
    "by a Hero who is there, instead of moving or Searching",
)
number.modify(hooks.ShieldedSites)(lambda _t, source, _shield: source.piece.site)
numbers = special(
    "number-tokens",
    "Number Tokens",
    "{count} numbered tokens lie face down in random buildings. "
    "The scenario says what each one means.",
)
numbers.places = lambda amount: amount
numbers.trigger(hooks.SettingUp)(
    lambda t, source, _setup: deal(t, number, [str(n + 1) for n in range(source.amount)])
)


@number.offer(hooks.Acting)
def _turn_number(t: Table, source: Source, acting: hooks.Acting) -> Iterator[Use]:
    hero = acting.hero

    def turn() -> Flow[None]:
        face = t.draw_from_bag(number.id)
        t.emit(ev.TokenTurned(source.piece, hero.id, face, f"{t.name(hero)} turns over a {face}"))
        yield from t.happen(hooks.NumberTurned(hero, int(face)))

    if is_at(t, source.piece, hero):
        yield Use("Turn over the token", turn, pressing=True, actor=hero.id)


supplies = carried("supplies", "Supplies", "Food, fuel and medicine for the town.")
survivor = carried("survivor", "Survivor", "Someone who was hiding from the dead.")
quarry = Rule(
    "quarry",
    "The quarry",
    "token",
    "This is the Behemoth that the Heroes came to kill.",
    marker="skull",
)
salvage = token(
    "salvage",
    "Salvage token",
    "A Hero who has stopped here may turn it over at any time. "
    "It may be supplies, a survivor, a free Search, nothing, or an ambush.",
    "at any time, by a Hero who has stopped there",
)


def _is_wanted(t: Table, objective: str) -> bool:
    return t.setup.scenario.hero_goal.objective == objective


FOLLOWERS = {supplies.id: 1, survivor.id: 4}
followed = special(
    "followed",
    "Followed",
    "When a Hero finds what the mission gathers, zombies appear in its zone: "
    "one for supplies, and four for a survivor.",
    side=ZOMBIES,
)
followed.house = True


def _gather(t: Table, hero: Figure, prize: Rule) -> None:
    t.place_token(prize, holder=hero.id)
    if followed.id in t.derived.amounts:
        t.note(f"The dead have followed {t.name(hero)} here", ZOMBIES, followed.id)
        for _ in range(FOLLOWERS[prize.id]):
            place_zombie(t, fullest_pool(t), hero.zone, followed.id)


def _find_supplies(t: Table, hero: Figure) -> None:
    t.change_experience(hero.id, 1)
    if _is_wanted(t, "gather-supplies"):
        _gather(t, hero, supplies)


def _find_a_survivor(t: Table, hero: Figure) -> Flow[None]:
    if _is_wanted(t, "gather-survivors"):
        _gather(t, hero, survivor)
    discards, deck = (
        [card for card in pile[HEROES] if "Townsfolk" in t.rules[card].keywords]
        for pile in (t.world.discards, t.world.decks)
    )
    yield from take_one_of(t, hero, survivor, discards, deck)


def _spring_an_ambush(t: Table, hero: Figure) -> None:
    for seat in t.seats_of(ZOMBIES):
        place_zombie(t, seat, hero.zone, salvage.id)


def _wake_a_behemoth(t: Table, hero: Figure) -> None:
    """It comes on top of the reserve."""
    is_quarry = _is_wanted(t, "slay-the-behemoth")
    behemoth = place_zombie(t, 0, hero.zone, salvage.id, "behemoth", TERRIFYING_HEALTH * is_quarry)
    if behemoth and is_quarry:
        t.place_token(quarry, holder=behemoth.id)


_FINDS: dict[str, tuple[int, str, Callable[[Table, Figure], Flow[None] | None]]] = {
    "supplies": (5, "finds supplies", _find_supplies),
    "survivor": (3, "finds a survivor", _find_a_survivor),
    "nothing": (1, "finds nothing", lambda _t, _hero: None),
    "search": (1, "gets a free Search", search_for_free),
    "attack": (1, "is ambushed", _spring_an_ambush),
    "champion": (1, "comes face to face with a Behemoth", _wake_a_behemoth),
}
"""How many of each there are, what the log says, and what happens."""
_FACES = [face for face, (count, _, _) in _FINDS.items() for _ in range(count)]

salvage_tokens = special(
    "salvage-tokens",
    "Salvage Tokens",
    "Twelve lie face down in random buildings and forest zones.",
    0,
    dots=3,
)
salvage_tokens.brings = ("behemoths",)
salvage_tokens.places = lambda _amount: len(_FACES)
salvage_tokens.trigger(hooks.SettingUp)(lambda t, _source, _setup: deal(t, salvage, list(_FACES)))


@at_any_time(salvage)
def _turn_salvage(t: Table, source: Source, moment: AnyTime) -> Iterator[Use]:
    def turn(hero: Figure) -> Flow[None]:
        face = t.draw_from_bag(salvage.id)
        _, told, result = _FINDS[face]
        t.emit(ev.TokenTurned(source.piece, hero.id, face, f"{t.name(hero)} {told}"))
        last_id = t.state.last_id
        yield from run(partial(result, t, hero))
        if t.world.step == "hero-fight" and t.world.active == hero.id:
            t.progress.fights += [(hero.id, z.id) for z in t.zombies if z.id > last_id]
        # A find that completes the mission wins now, and not after the fight that may be next.
        yield from t.happen(hooks.Settled())
        yield from enforce_limits(t, hero)

    for hero in t.heroes:
        is_moving = t.world.step == "hero-move" and t.world.active == hero.id
        is_passing = is_moving and t.progress.steps_taken
        if hero.seat == source.seat and is_at(t, source.piece, hero) and not is_passing:
            label = f"{t.name(hero)} turns over the token"
            yield Use(label, partial(turn, hero), _is_the_time(t, moment, hero), actor=hero.id)


def _is_the_time(t: Table, moment: AnyTime, hero: Figure) -> bool:
    """Before the Hero walks away, before dawn, or when only a lucky find can save it."""
    if isinstance(moment, hooks.Lull):
        if moment.before in ("turn-end", "move"):
            return moment.hero is hero
        if moment.before == "next-turn" and t.world.side == HEROES and t.world.sun == 1:
            return True
    return is_in_peril(t, moment, hero)
