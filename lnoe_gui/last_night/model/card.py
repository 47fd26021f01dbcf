"""A card as data. Saves store a player's own, so the fields and the words are a format.

Every default that depends on the card is filled in as it is read, so each field says what holds.
"""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from lnoe_gui.board.section import Record
from lnoe_gui.last_night.model.state import HEROES, Side

CardKind = Literal["item", "event", "immediate", "ability", "upgrade", "weapon"]
DEALT: tuple[CardKind, ...] = ("item", "event", "immediate")
"""The kinds that are shuffled into a side's deck."""
EVERY_CARD = "all"
"""In place of an id, where a player's cards are chosen."""

Verb = Literal[
    # Fight Dice
    "hero-dice",
    "zombie-dice",
    "reroll-hero",
    "reroll-one",
    "reroll-zombie",
    "raise-hero",
    "lower-hero",
    "raise-zombie",
    "nudge",
    "win-ties",
    "any-win-kills",
    "call-off",
    "slay-on-six",
    "slay-on-doubles",
    # Wounds
    "shoot",
    "shoot-to-kill",
    "kill",
    "heal",
    "heal-fully",
    "prevent",
    # Cards
    "cancel",
    "draw",
    "look",
    "mill",
    "keep",
    "disarm",
    "start-with",
    "cannot-use",
    "no-search",
    "spoil-search",
    # Figures
    "move",
    "reroll-move",
    "aim",
    "reach",
    "break-tests",
    "become",
    "experience",
    "spawn",
    "spawn-points",
    "advance",
    "pace",
]
Timing = Literal[
    "always",
    "drawn",
    "any-time",
    "between",
    "turn-start",
    "instead-of-moving",
    "move-roll",
    "search",
    "shot",
    "before-fight",
    "fight",
    "fight-card",
    "card",
    "win",
    "wound",
    "bite",
    "losing-item",
]
Target = Literal["self", "any", "near", "others", "all"]
Condition = Literal[
    "indoors", "outdoors", "in-forest", "in-company", "last-wound", "no-explosive", "broken"
]
Price = Literal["discard", "token", "experience", "break", "empty"]
Limit = Literal["fight", "turn"]
Duration = Literal["turn", "round", "in-play"]
Ending = Literal["company", "win", "search", "wound"]

CopyCount = Annotated[int, Meta(ge=0, le=10)]
_Amount = Annotated[int, Meta(ge=-99, le=99)]
_Face = Annotated[int, Meta(ge=0, le=6)]
_Hundredths = Annotated[int, Meta(ge=0, le=500)]


class Deed(Record, frozen=True):
    """One thing done: "heal 2", "spawn D3" or "cancel Townsfolk"."""

    verb: Verb
    amount: _Amount = 0
    die: int = 0
    """The sides of a die that is rolled and added to the amount."""
    name: str = ""
    """A card's title, or a keyword."""


class Cost(Record, frozen=True):
    price: Price
    amount: int = 0
    """The experience, or the highest face that loses the item."""


class Clause(Record, frozen=True):
    """One of a card's effects."""

    do: tuple[Deed, ...]
    when: tuple[Timing, ...] = ()
    target: Target = "self"
    range: Annotated[int, Meta(ge=0, le=8)] = 0
    heroes: tuple[str, ...] = ()
    """Keywords, of which the Hero must have one."""
    only: Condition | None = None
    cost: Cost | None = None
    roll: _Face = 0
    """The face from which it works."""
    once: Limit | None = None
    lasts: Duration | None = None
    ends: Ending | None = None
    label: str = ""
    """These three replace the usual words of its button, and of its roll in the log."""
    passed: str = ""
    failed: str = ""

    @property
    def verb(self) -> Verb:
        return self.do[0].verb

    @property
    def price(self) -> Price | None:
        return self.cost.price if self.cost else None

    @property
    def is_standing(self) -> bool:
        return self.when == ("always",)


class Copies(Record, frozen=True):
    """In each deck."""

    basic: CopyCount = 0
    advanced: CopyCount = 0
    forest: CopyCount = 0
    hunger: CopyCount = 0

    def by_deck(self) -> dict[str, int]:
        """A card with none left is still of a deck."""
        return {deck: count for deck, count in asdict(self).items() if count} or {"basic": 0}


class Boost(Record, frozen=True):
    """What an upgrade's amount or roll becomes, for a price in experience."""

    price: Annotated[int, Meta(ge=1, le=9)]
    amount: _Amount = 0
    roll: _Face = 0

    def of(self, clause: Clause) -> Clause:
        first = replace(clause.do[0], amount=self.amount or clause.do[0].amount)
        return replace(clause, do=(first, *clause.do[1:]), roll=self.roll or clause.roll)


class Card(Record, frozen=True):
    id: str
    title: str
    kind: CardKind
    side: Side = HEROES
    copies: Copies = Copies()
    keywords: tuple[str, ...] = ()
    effects: tuple[Clause, ...] = ()
    """An event is played for one of them. Anything that is kept has them all."""
    text: str = ""
    """In place of the text that its effects give."""
    note: str = ""
    """After that text."""
    tokens: Annotated[int, Meta(ge=0, le=9)] = 0
    light: bool = False
    """A weapon that does not count as one of a Hero's two."""
    ignores: tuple[str, ...] = ()
    deck: Literal["melee", "ranged", "special"] | None = None
    """Of a Hero upgrade."""
    boost: Boost | None = None
    repeats: str = ""
    marker: str = ""
    house: bool = False
    worth: _Hundredths | None = None
    """To the computer, in hundredths of a zombie killed, where play has bettered its estimate."""
    menace: _Hundredths | None = None
    """The same, for what a Zombie card costs the Heroes if it is let through."""

    @property
    def is_kept(self) -> bool:
        """Whether it stays with its owner, rather than being played."""
        return self.kind not in ("event", "immediate")

    @property
    def is_on_a_hero(self) -> bool:
        return self.side == HEROES and self.kind != "event"

    @property
    def is_on_a_zombie(self) -> bool:
        return self.side != HEROES and self.kind in ("ability", "weapon")

    def works_unasked(self, clause: Clause) -> bool:
        """Nobody would turn down a free roll to save a figure or an item."""
        is_free = self.is_kept and not (clause.cost or clause.once)
        return is_free and clause.verb in ("prevent", "keep")

    @property
    def choices(self) -> list[Clause]:
        """The effects that its owner decides to use."""
        unasked = (("always",), ("drawn",))
        return [c for c in self.effects if c.when not in unasked and not self.works_unasked(c)]
