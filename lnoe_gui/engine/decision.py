"""The one door into the rules: a pending decision, and the options that answer it."""

from collections.abc import Callable, Generator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.errors import InputError, suggestion


class DecisionKind(StrEnum):
    """Each game lists its own."""


class OptionKind(StrEnum):
    """Each game lists its own, besides `PASS`."""


class Plain(OptionKind):
    """What every game has."""

    PASS = "pass"


PASS = Plain.PASS
"""The kind of the option that does nothing, and its id."""


class Option(Struct, frozen=True, gc=False):
    """One answer. It says what it points at, so a screen can light it up without the rule."""

    id: str
    kind: OptionKind
    label: str
    figure: int | None = None
    """Who acts: the figure that moves, or that holds the item or ability."""
    card: str = ""
    """The card, ability or place rule that is used."""
    item: int | None = None
    target: int | None = None
    zone: int | None = None
    site: int | None = None
    effect: int | None = None
    """A card that remains in play, when that is the target."""
    dice: tuple[int, ...] = ()
    pick: str = ""
    """A card chosen from a pile."""
    path: tuple[int, ...] = ()
    pressing: bool = False
    """Whether it could change the outcome now, and so is worth stopping a person for."""
    mode: str = ""
    """Which of several ways this is, where nothing that it points at tells them apart."""
    deed: str = ""
    """What to do, where the label is only a name, or goes on to give the `detail`."""
    detail: str = ""
    names_card: bool = False
    """Whether the label says which card or rule is used."""
    aside: bool = False
    """It is allowed at any time, and is no part of what is being asked."""
    aims: tuple[int, ...] = ()
    """The zones of which one will be chosen once it has been taken."""
    fatal: bool = False
    """Taking it loses the game."""


class Attempt(Struct, frozen=True):
    """Something that a player tried, described as an option would be."""

    figure: int | None = None
    card: str = ""
    item: int | None = None
    target: int | None = None
    zone: int | None = None
    kind: OptionKind | None = None


class Decision(Struct, frozen=True):
    seat: int
    kind: DecisionKind
    prompt: str
    options: tuple[Option, ...]
    figure: int | None = None
    """Whom the decision is about."""
    window: bool = False
    """A chance to respond. It opens on public facts, even if the seat can only pass."""
    skippable: bool = False
    """A person's seat may pass by itself, unless an option is pressing."""
    brief: bool = False
    """A window between two effects, at which nobody is expected to do anything."""
    amount: int = 0
    """What is left to spend: steps, or figures to place."""
    explain: Callable[[Attempt], Refusal | None] | None = None
    secret: bool = False
    """Its options come from hidden cards, so even a lone one must look like a choice."""
    about: str = ""
    """A card that has been turned up for it, and that a screen should show."""
    shared_with: Sequence[int] = ()
    """For a choice that is put to one seat on behalf of its side, the seats that have a say."""
    spread: bool = False
    """It is among cards that are not on the table, and that a screen should spread out."""
    horde: bool = False
    """It moves any one of many figures, and is asked again for the rest."""
    compelled: tuple[int, ...] = ()
    """Those of the horde that have no choice but to move."""
    routine: bool = False
    """It is one of a run of small choices, which a person may well leave to the computer."""

    @property
    def passing(self) -> Option | None:
        last = self.options[-1]
        return last if last.kind == PASS else None

    @property
    def by_default(self) -> Option:
        """The answer of a seat that has nothing to say."""
        return self.passing or self.options[0]

    def option(self, option_id: str) -> Option:
        for option in self.options:
            if option.id == option_id:
                return option
        known = suggestion(option_id, (option.id for option in self.options))
        raise InputError(f"'{option_id}' does not answer \"{self.prompt}\". {known}")


@lru_cache
def pass_option(label: str = "Pass") -> Option:
    """The option that does nothing. A decision lists it last."""
    return Option(PASS.value, PASS, label)


Result = TypeVar("Result")
Flow = Generator[Decision, Option, Result]
"""A stretch of rules: it yields decisions and is sent the options chosen."""
