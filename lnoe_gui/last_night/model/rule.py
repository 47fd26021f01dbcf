"""One card, ability, place, objective or special rule: its wording and its hooks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from msgspec import Struct

from lnoe_gui.board.board import Board, Site
from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.model.card import Card
from lnoe_gui.last_night.model.hooks import Moment, Quantity
from lnoe_gui.last_night.model.state import (
    HEROES,
    Effect,
    Figure,
    Item,
    Side,
    Token,
    Upgrade,
    World,
)
from lnoe_gui.words import counted

if TYPE_CHECKING:
    from lnoe_gui.last_night.model.table import Table

Kind = Literal[
    "item",
    "event",
    "immediate",
    "ability",
    "place",
    "objective",
    "special",
    "token",
    "upgrade",
    "weapon",
]
Action = Callable[[], Flow[None] | None]
Hook = TypeVar("Hook", bound=Callable[..., Any])

HOUSE_DECKS = ("forest", "hunger")
"""The printed texts of their cards were not to be had, so ours are house designs."""

_NOUNS = {"Hero": "Heroes", "card": "cards", "zombie": "zombies", "zone": "zones"}


class Rules(dict[str, "Rule"]):
    """By id. Caches tell one from another by identity."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


RULES = Rules()
"""Every rule that ships. `catalogue` fills it. A game's, with a player's cards, are `t.rules`."""


class Source(Struct, eq=False, gc=False):
    """A rule as it stands in one game: in a hand, on a Hero, in play or on the board."""

    rule: "Rule"
    seat: int = -1
    holder: Figure | None = None
    item: Item | None = None
    effect: Effect | None = None
    site: Site | None = None
    token: Token | None = None
    upgrade: Upgrade | None = None
    amount: int = 0
    """The X of a special rule, or the number in an objective."""
    in_hand: bool = False
    kept: bool = False
    """Set when a played card goes somewhere other than the discards."""
    kind: str = ""
    """The kind of zombie that has this ability, when all of that kind do."""

    def is_on(self, figure: Figure | None) -> bool:
        """Whether this is that figure's ability or weapon, or a card in play on it."""
        if figure is None:
            return False
        if self.effect:
            return self.effect.figure == figure.id
        return figure is self.holder or figure.kind == self.kind

    @property
    def hero(self) -> Figure:
        assert self.holder is not None, f"{self.rule.id} is on no Hero"
        return self.holder

    @property
    def carried(self) -> Item:
        assert self.item is not None, f"{self.rule.id} is not a carried item"
        return self.item

    @property
    def piece(self) -> Token:
        assert self.token is not None, f"{self.rule.id} is not a token"
        return self.token

    @property
    def boosted(self) -> bool:
        return self.upgrade is not None and self.upgrade.boosted

    @property
    def in_play(self) -> Effect:
        assert self.effect is not None, f"{self.rule.id} is not in play"
        return self.effect


class Use(Struct, eq=False):
    """One way to use a rule now. It becomes an option."""

    label: str
    action: Action
    pressing: bool = False
    mode: str = ""
    """Tells apart uses that have the same target."""
    actor: int | None = None
    """The Hero who does it, if the rule is not on that Hero."""
    target: int | None = None
    zone: int | None = None
    site: int | None = None
    effect: int | None = None
    dice: tuple[int, ...] = ()
    once: str = ""
    """What this uses up for the rest of the fight, even if it is then cancelled."""
    on_fighter: bool = False
    """It is played on the Hero in the fight, or on the dice named if they are that Hero's."""
    announced: bool = True
    """False if the action tells of itself."""
    detail: str = ""
    """What it will do, which follows the label."""
    names_card: bool = False
    aside: bool = False
    aims: tuple[int, ...] = ()

    @property
    def words(self) -> str:
        return f"{self.label}: {self.detail}" if self.detail else self.label


@dataclass(eq=False)
class Rule:
    """Making one in Python registers it."""

    id: str
    title: str
    kind: Kind
    text: str
    """It may hold `{count}` for its X, `{heroes}` and the like for so many, and `{place}`."""
    side: Side = HEROES
    copies: dict[str, int] = field(default_factory=dict)
    """How many are in each deck, such as {"basic": 3}."""
    keywords: tuple[str, ...] = ()
    when: str = ""
    """When it can be used, to finish the sentence "It can be used …"."""
    reach: int = 0
    """A ranged weapon's range."""
    names_its_site: bool = False
    """Its title is left open, for the name of the place that it falls on."""
    counts_as_weapon: bool = False
    hands: int = 1
    """How many items, or weapons, it counts as."""
    uses: int = 0
    """The use tokens that an item comes with."""
    deck: str = ""
    """The deck of an upgrade or a Grave Weapon."""
    boost: tuple[int, str] = (0, "")
    """The price of an upgrade's boost, and what it does."""
    repeats: str = ""
    """The ability that an upgrade is the same as. A Hero who has both gets the boost free."""
    amounts: tuple[int, ...] = ()
    """For a special rule that players may add, the values of X on offer; (0,) if it has no X."""
    brings: tuple[str, ...] = ()
    """The special rules that come into play with this one."""
    dots: Callable[[int], float] = lambda _amount: 0
    """How much a special rule helps its side, given its X."""
    claims: tuple[str, ...] = ()
    """What a special rule has to itself, such as "the red figures"."""
    lone_hero: bool = False
    """The special rule is only for a game with one Hero."""
    counts_heroes: bool = False
    """An objective's number is of Heroes, so it is never more than there are."""
    places: Callable[[int], int] | None = None
    """How many numbered places a special rule needs for its tokens, given its X."""
    replaces_search: bool = False
    """It is used instead of a Search, so a free Search allows it too."""
    shootable: bool = False
    ignores: tuple[str, ...] = ()
    marker: str = ""
    """What shows on the board while it is in play."""
    house: bool = False
    design: Card | None = None
    """What it was built from, if it is data."""
    offers: dict[type[Moment], Callable[["Table", Source, Any], Iterable[Use]]] = field(
        default_factory=dict
    )
    triggers: dict[type[Moment], Callable[["Table", Source, Any], Flow[None] | None]] = field(
        default_factory=dict
    )
    modifiers: dict[type[Quantity[Any]], Callable[["Table", Source, Any], Any]] = field(
        default_factory=dict
    )
    resolve: Callable[["Table", Source], Flow[None] | None] | None = None
    """What a Play Immediately card does."""
    progress: Callable[[World, Board, Rules], int] | None = None
    """How far an objective that is a count has got."""
    checklist: Callable[[World, int, Rules], list[tuple[str, bool]]] | None = None
    """The parts of an objective that is a task, given its number, and which are done."""

    def __post_init__(self) -> None:
        self._template = self.text
        if self.design is None:
            so_many = {many.lower(): f"X {many}" for many in _NOUNS.values()}
            self.text = self._template.format(count="X", place="the place", **so_many)
            self.register()

    def register(self) -> None:
        assert self.id not in RULES, f"two rules are called {self.id}"
        RULES[self.id] = self

    @property
    def is_card(self) -> bool:
        return bool(self.copies or self.deck)

    def text_for(self, count: int, place: str = "the place") -> str:
        """With the number of an objective or a special rule in place of its X."""
        so_many = {many.lower(): counted(count, one, many) for one, many in _NOUNS.items()}
        return self._template.format(count=count, place=place, **so_many)

    def heading(self, words: str) -> str:
        """These words after its title, with a colon unless the title ends in a mark of its own."""
        return f"{self.title}{':' * self.title[-1].isalnum()} {words}"

    def offer(self, *moments: type[Moment]) -> Callable[[Hook], Hook]:
        """Decorates a function that yields what its owner may do at these moments."""

        def register(hook: Hook) -> Hook:
            for moment in moments:
                earlier = self.offers.get(moment)
                self.offers[moment] = _both(earlier, hook) if earlier else hook
            return hook

        return register

    def trigger(self, moment: type[Moment]) -> Callable[[Hook], Hook]:
        """Decorates what happens by itself at a moment."""

        def register(hook: Hook) -> Hook:
            earlier = self.triggers.get(moment)
            self.triggers[moment] = _in_turn(earlier, hook) if earlier else hook
            return hook

        return register

    def modify(self, quantity: type[Quantity[Any]]) -> Callable[[Hook], Hook]:
        """Decorates a function that returns this rule's part in a quantity, or None."""

        def register(hook: Hook) -> Hook:
            earlier = self.modifiers.get(quantity)
            self.modifiers[quantity] = _together(earlier, hook) if earlier else hook
            return hook

        return register

    def on_draw(self, hook: Hook) -> Hook:
        self.resolve = hook
        return hook


def _both(*hooks: Callable[..., Iterable[Use]]) -> Callable[..., Iterable[Use]]:
    return lambda *asked: (use for hook in hooks for use in hook(*asked))


def _in_turn(*hooks: Callable[..., Flow[None] | None]) -> Callable[..., Flow[None]]:
    def trigger(t: "Table", source: Source, moment: Moment) -> Flow[None]:
        for hook in hooks:
            yield from () if moment.closed else hook(t, source, moment) or ()

    return trigger


def _together(*hooks: Callable[..., Any]) -> Callable[..., Any]:
    """Numbers add up. Of anything else, the first counts."""

    def modify(*asked: object) -> Any:
        parts = [part for hook in hooks if (part := hook(*asked)) is not None]
        return sum(parts) if parts and type(parts[0]) is int else next(iter(parts), None)

    return modify


def run(action: Action) -> Flow[None]:
    """Carry out an action, whether or not it asks anything."""
    flow = action()
    if flow is not None:
        yield from flow
