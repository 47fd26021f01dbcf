"""One card, ability, place, objective or special rule: its wording and its hooks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from lnoe_gui.board.board import Site
from lnoe_gui.last_night.hooks import Moment, Quantity
from lnoe_gui.last_night.state import HEROES, Effect, Figure, Item, Side, World
from lnoe_gui.table.decision import Flow

if TYPE_CHECKING:
    from lnoe_gui.last_night.table import Table

Kind = Literal["item", "event", "immediate", "ability", "place", "objective", "special"]
Action = Callable[[], Flow[None] | None]
Hook = TypeVar("Hook", bound=Callable[..., Any])

RULES: dict[str, "Rule"] = {}
"""Every rule, by id. `catalogue` imports the modules that fill it."""


@dataclass(slots=True)
class Source:
    """A rule as it stands in one game: in a hand, on a Hero, in play or on the board."""

    rule: "Rule"
    seat: int = -1
    holder: Figure | None = None
    item: Item | None = None
    effect: Effect | None = None
    site: Site | None = None
    in_hand: bool = False
    kept: bool = False
    """Set when a played card goes somewhere other than the discards."""

    @property
    def hero(self) -> Figure:
        assert self.holder is not None, f"{self.rule.id} is on no Hero"
        return self.holder

    @property
    def carried(self) -> Item:
        assert self.item is not None, f"{self.rule.id} is not a carried item"
        return self.item

    @property
    def in_play(self) -> Effect:
        assert self.effect is not None, f"{self.rule.id} is not in play"
        return self.effect


@dataclass(slots=True)
class Use:
    """One way to use a rule now. It becomes an option."""

    label: str
    action: Action
    pressing: bool = False
    mode: str = ""
    """Tells apart uses that have the same target."""
    target: int | None = None
    zone: int | None = None
    site: int | None = None
    effect: int | None = None
    dice: tuple[int, ...] = ()
    once: str = ""
    """What this uses up for the rest of the fight, even if it is then cancelled."""
    announced: bool = True
    """False if the action tells of itself."""


@dataclass(eq=False)
class Rule:
    """Making one registers it."""

    id: str
    title: str
    kind: Kind
    text: str
    side: Side = HEROES
    copies: dict[str, int] = field(default_factory=dict)
    """How many are in each deck, such as {"basic": 3}."""
    keywords: tuple[str, ...] = ()
    when: str = ""
    """When it can be used, to finish the sentence "It can be used …"."""
    reach: int = 0
    """A ranged weapon's range."""
    counts_as_weapon: bool = False
    ignores: tuple[str, ...] = ()
    marker: str = ""
    """What shows on the board while it is in play."""
    house: bool = False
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
    progress: Callable[[World], int] | None = None
    """How far an objective has got."""

    def __post_init__(self) -> None:
        assert self.id not in RULES, f"two rules are called {self.id}"
        RULES[self.id] = self

    def offer(self, *moments: type[Moment]) -> Callable[[Hook], Hook]:
        """Decorates a function that yields what its owner may do at these moments."""

        def register(hook: Hook) -> Hook:
            self.offers.update(dict.fromkeys(moments, hook))
            return hook

        return register

    def trigger(self, moment: type[Moment]) -> Callable[[Hook], Hook]:
        """Decorates what happens by itself at a moment."""

        def register(hook: Hook) -> Hook:
            self.triggers[moment] = hook
            return hook

        return register

    def modify(self, quantity: type[Quantity[Any]]) -> Callable[[Hook], Hook]:
        """Decorates a function that returns this rule's part in a quantity, or None."""

        def register(hook: Hook) -> Hook:
            self.modifiers[quantity] = hook
            return hook

        return register

    def on_draw(self, hook: Hook) -> Hook:
        self.resolve = hook
        return hook


def run(action: Action) -> Flow[None]:
    """Carry out an action, whether or not it asks anything."""
    flow = action()
    if flow is not None:
        yield from flow
