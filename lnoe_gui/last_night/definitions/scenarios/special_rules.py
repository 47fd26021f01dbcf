"""The special rules that an expansion, a scenario or the players put in play."""

from collections.abc import Container
from math import ceil

from lnoe_gui.engine.decision import Decision, Flow, Option
from lnoe_gui.last_night.actions.entering import replace_hero
from lnoe_gui.last_night.actions.items import (
    enforce_limits,
    gain_card,
    play_immediates,
    top_card_is_ready,
)
from lnoe_gui.last_night.actions.piles import move_card
from lnoe_gui.last_night.actions.responses import choose
from lnoe_gui.last_night.actions.spawning import place_zombie
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.content import UNLIMITED, shipped_champions
from lnoe_gui.last_night.model.events import DECK, Spot
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule, Source
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, Side
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.last_night.setup.setup import HERO_COUNT
from lnoe_gui.words import counted

BLACK_ZONE = 14
"""The sun track is black from this number up."""


def special(
    name: str, title: str, text: str, *amounts: int, side: Side = HEROES, dots: float = 0
) -> Rule:
    """With `amounts`, players may add it. It gives its side so many `dots`, times any X."""
    rule = Rule(name, title, "special", text, side, amounts=amounts)
    rule.dots = lambda amount: dots * (amount or 1)
    return rule


zombie_heroes = special(
    "zombie-heroes",
    "Zombie Heroes",
    "A Hero killed while the sun is at 14 or more, or a seat's last Hero, rises as a Zombie Hero, "
    "and its seat draws a new one. A Zombie Hero moves D3 and has the Hero's health.",
    side=ZOMBIES,
)
replenish = special(
    "heroes-replenish",
    "Heroes Replenish",
    "A seat draws a new Hero for each one killed.",
    0,
    dots=2,
)
always = special(
    "always-zombie-heroes",
    "Always Zombie Heroes",
    "Every Hero killed rises as a Zombie Hero.",
    0,
    side=ZOMBIES,
    dots=2,
)


def has_black_zone(in_play: Container[str]) -> bool:
    """Whether the time of a Hero's death makes any difference."""
    return zombie_heroes.id in in_play and not (always.id in in_play and replenish.id in in_play)


@zombie_heroes.trigger(hooks.FigureKilled)
def _rise_again(t: Table, _: Source, killed: hooks.FigureKilled) -> Flow[None]:
    hero, in_play = killed.figure, t.derived.amounts
    if hero.side != HEROES:
        return
    is_last = not any(other.seat == hero.seat for other in t.heroes)
    is_usual = is_last or t.world.sun >= BLACK_ZONE
    if is_usual or killed.must_turn or always.id in in_play:
        seat = yield from _new_master(t, killed)
        place_zombie(t, seat, killed.zone, zombie_heroes.id, hero.kind)
    if is_usual or killed.is_replaced or replenish.id in in_play:
        yield from replace_hero(t, hero)


def _new_master(t: Table, killed: hooks.FigureKilled) -> Flow[int]:
    if killed.by and killed.by.side == ZOMBIES:
        return t.controller(killed.by)
    seats = t.seats_of(ZOMBIES)
    choices = [(Option(f"owner:{s}", Do.OWNER, t.world.seats[s].name), s) for s in seats]
    prompt = "Choose who gets the Zombie Hero."
    return (yield from choose(seats[0], Ask.OWNER, prompt, choices, shared_with=seats))


auto_spawn = special(
    "auto-spawn",
    "Auto Spawn",
    "The Zombies skip the spawn check, and spawn every turn.",
    0,
    side=ZOMBIES,
    dots=4,
)
auto_spawn.modify(hooks.SkipsSpawnCheck)(lambda _t, _source, _check: True)

starting = special(
    "starting-cards",
    "Starting Cards",
    "Each Hero draws {cards} as it enters. Search items are shuffled back and drawn again.",
    1,
    2,
    3,
    dots=1,
)
starting.modify(hooks.StartingCards)(lambda _t, source, _cards: source.amount)

pool = special(
    "card-pool",
    "Card Pool",
    "At the start the Heroes draw {count} cards and share them out as they like. "
    "Search items are shuffled back and drawn again.",
    4,
    6,
    8,
)
pool.dots = lambda amount: ceil(amount / HERO_COUNT)


@pool.trigger(hooks.SettingUp)
def _share_out(t: Table, source: Source, _: hooks.SettingUp) -> Flow[None]:
    seat, deck = t.spokesman(HEROES), t.world.decks[HEROES]
    spot, peek = Spot("peek", seat), t.world.seats[seat].peek
    while len(peek) < source.amount and top_card_is_ready(t, starting=True):
        move_card(t, deck[-1], DECK, spot, pool.id)
    waiting: list[tuple[Figure, str]] = []
    while peek:
        # A lone Hero gets them all, so there is nothing to choose.
        cards = dict.fromkeys(peek if len(t.heroes) > 1 else peek[:1])
        options = [_allot(t, card, hero) for card in cards for hero in t.heroes]
        prompt = f"{pool.title}: share out {counted(len(peek), 'more card')}."
        option = yield Decision(
            seat,
            Ask.SHARE_CARDS,
            prompt,
            tuple(options),
            amount=len(peek),
            shared_with=t.seats_of(HEROES),
            spread=True,
            routine=True,
        )
        assert option.target is not None
        hero = t.world.figures[option.target]
        gain_card(t, hero, option.pick, spot)
        if t.rules[option.pick].kind == "immediate":
            waiting.append((hero, option.pick))
    while waiting:
        hero, _card = waiting.pop(0)
        yield from play_immediates(t, hero, [card for _hero, card in waiting])
    for hero in t.heroes:
        yield from enforce_limits(t, hero)


def _allot(t: Table, card: str, hero: Figure) -> Option:
    label = f"Give it to {t.name(hero)}"
    return Option(f"allot:{card}:{hero.id}", Do.ALLOT, label, target=hero.id, pick=card)


def champions(name: str, title: str, text: str, *amounts: int) -> None:
    reserve = (
        "The Zombies have a reserve of X, each used once. They bank spawn points to raise one."
    )

    def dots(amount: int) -> int:
        """One for each half of the figures in the box."""
        figures = next(s.figures for s in shipped_champions().values() if s.rule == name)
        return ceil(2 * min(amount, figures) / figures)

    special(name, title, f"{text} {reserve}", *amounts, side=ZOMBIES).dots = dots


champions("feral-dead", "Feral Dead", "Fast, relentless champions.", 3, 6, UNLIMITED)
champions("behemoths", "Behemoths", "Huge champions with chainsaws.", 1, 2)

special(
    "forest",
    "Forest",
    "In a forest zone, Hero and zombie each roll one more Fight Die. "
    "Heroes see into a forest zone and out of it, but not through it.",
).modify(hooks.ExtraDice)(lambda t, _source, extra: 1 if t.board.zones[extra.zone].forest else None)

together = special("start-together", "Together", "Every Hero starts in the middle of the board.")
together.house = True
together.modify(hooks.StartsInMiddle)(lambda _t, _source, _start: True)

stocked = special(
    "well-stocked",
    "Well Stocked Buildings",
    "A Pick Up may take its card from the Hero deck, which is then shuffled.",
    0,
    dots=1,
)
stocked.modify(hooks.PicksUpFromDeck)(lambda _t, _source, _deck: True)
