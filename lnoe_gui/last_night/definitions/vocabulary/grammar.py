"""What each verb takes, and when and by whom it can be done."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from lnoe_gui.last_night.model.card import Card, Clause, Condition, Price, Timing, Verb
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES, Side


class Grammar(NamedTuple):
    timings: tuple[Timing, ...] = ()
    """When it can be done on the spot. The first is its usual one."""
    sides: tuple[Side, ...] = SIDES
    amounts: Sequence[int] = ()
    dice: tuple[int, ...] = ()
    """The dice that may be rolled for its amount."""
    names: Literal["", "cards", "any cards", "keyword"] = ""
    """What follows it. "any cards" may be left out."""
    holds: Literal["", "always", "lasts"] = ""
    """It can be a standing effect; or that, and one that lasts for a time too."""
    picks: bool = False
    """It is offered in several ways, so it cannot follow another verb."""
    personal: tuple[Side, ...] = SIDES
    """The sides for whom it is done to a Hero."""


_FIGHT: tuple[Timing, ...] = ("fight",)
_AT_REST: tuple[Timing, ...] = ("between", "any-time", "turn-start", "drawn", "win")
_RISING: tuple[Timing, ...] = ("turn-start", "drawn")
_HEROES, _ZOMBIES = (HEROES,), (ZOMBIES,)
_FEW, _DICE = (1, 2, 3), (-2, -1, 1, 2, 3)
_BONUS = (-2, -1, 1, 2)

VERBS: dict[Verb, Grammar] = {
    "hero-dice": Grammar(_FIGHT, amounts=_DICE, holds="lasts"),
    "zombie-dice": Grammar(_FIGHT, amounts=_DICE, holds="lasts"),
    "reroll-hero": Grammar(_FIGHT),
    "reroll-one": Grammar(_FIGHT, picks=True),
    "reroll-zombie": Grammar(_FIGHT),
    "raise-hero": Grammar(_FIGHT, _HEROES, _FEW, picks=True),
    "lower-hero": Grammar(_FIGHT, _ZOMBIES, _FEW),
    "raise-zombie": Grammar(_FIGHT, _ZOMBIES, _FEW),
    "nudge": Grammar(_FIGHT, _HEROES, picks=True),
    "win-ties": Grammar(_FIGHT, holds="lasts"),
    "any-win-kills": Grammar(_FIGHT, holds="lasts"),
    "call-off": Grammar(_FIGHT, _HEROES),
    "slay-on-six": Grammar((), _HEROES, holds="always"),
    "slay-on-doubles": Grammar((), _HEROES, holds="always"),
    "shoot": Grammar(("shot",), _HEROES, picks=True),
    "shoot-to-kill": Grammar(("shot",), _HEROES, picks=True),
    "kill": Grammar(("win",), _HEROES),
    "heal": Grammar((*_AT_REST, "instead-of-moving"), _HEROES, _FEW),
    "heal-fully": Grammar((*_AT_REST, "instead-of-moving"), _HEROES),
    "prevent": Grammar(("wound",)),
    "cancel": Grammar(
        ("card", "fight-card", "any-time", "turn-start"), names="any cards", picks=True, personal=()
    ),
    "draw": Grammar((*_AT_REST, "instead-of-moving"), amounts=_FEW, personal=_HEROES),
    "look": Grammar((), _HEROES, (2, 3, 4), holds="lasts"),
    "mill": Grammar((*_RISING, "bite", "search"), _ZOMBIES, range(1, 11), personal=()),
    "keep": Grammar(("losing-item",), _HEROES, names="any cards"),
    "disarm": Grammar(("bite", "turn-start"), _ZOMBIES),
    "start-with": Grammar((), _HEROES, names="cards", holds="always"),
    "cannot-use": Grammar(names="cards", holds="lasts"),
    "no-search": Grammar(holds="lasts"),
    "spoil-search": Grammar(("search",), _ZOMBIES),
    "move": Grammar(("move-roll",), amounts=(*range(-5, 0), *_FEW), holds="lasts"),
    "reroll-move": Grammar(("move-roll",), _ZOMBIES),
    "aim": Grammar(amounts=_BONUS, holds="lasts"),
    "reach": Grammar(amounts=_FEW, holds="lasts"),
    "break-tests": Grammar(amounts=_BONUS, holds="lasts"),
    "become": Grammar(names="keyword", holds="lasts"),
    "experience": Grammar((*_AT_REST, "bite"), amounts=_FEW, personal=_HEROES),
    "spawn": Grammar(_RISING, _ZOMBIES, range(1, 7), (3, 6), personal=()),
    "spawn-points": Grammar((), _ZOMBIES, _FEW, holds="lasts", personal=()),
    "advance": Grammar(_RISING, _ZOMBIES, range(1, 7), (3, 6), personal=()),
    "pace": Grammar((), _ZOMBIES, _FEW, (3,), holds="always", personal=()),
}

SHOTS: tuple[Verb, ...] = ("shoot", "shoot-to-kill")
LASTING: tuple[Timing, ...] = (
    "turn-start",
    "between",
    "any-time",
    "drawn",
    "before-fight",
    "fight",
    "bite",
)
"""When an effect that lasts can begin."""
OPEN: tuple[Timing, ...] = ("any-time", "between", "turn-start")
"""The timings that are about no figure, so that the player picks the Hero."""
ONLY_FOR: dict[Timing, Side] = {
    "instead-of-moving": HEROES,
    "shot": HEROES,
    "fight-card": HEROES,
    "win": HEROES,
    "losing-item": HEROES,
    "move-roll": ZOMBIES,
    "search": ZOMBIES,
    "bite": ZOMBIES,
}
CONDITION_NEEDS: dict[Condition, Timing] = {
    "last-wound": "wound",
    "no-explosive": "wound",
    "broken": "losing-item",
}
COST_AMOUNTS: dict[Price, Sequence[int]] = {
    "discard": (),
    "token": (),
    "experience": _FEW,
    "break": range(1, 6),
    "empty": range(1, 6),
}


def is_personal(card: Card, clause: Clause) -> bool:
    """Whether it is done to one figure."""
    return clause.target != "all" and any(card.side in VERBS[d.verb].personal for d in clause.do)


def picks_a_hero(card: Card, clause: Clause) -> bool:
    is_open = any(timing in OPEN or timing == "instead-of-moving" for timing in clause.when)
    return is_open and clause.target != "self" and is_personal(card, clause)
