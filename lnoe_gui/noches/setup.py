"""What is fixed for a whole game: the mode, the characters and the cards."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, get_args

from lnoe_gui.board.section import Record
from lnoe_gui.engine.dice import Dice
from lnoe_gui.errors import InputError, look_up, suggestion
from lnoe_gui.noches.cards import Card, House, Kind, shipped_cards, shipped_house

Mode = Literal["standard", "solitaire", "harder", "hardcore"]
MODES: tuple[Mode, ...] = get_args(Mode)
MODE_TITLES: dict[Mode, str] = {
    "standard": "Standard",
    "solitaire": "Solitaire",
    "harder": "Make It Harder",
    "hardcore": "Hardcore",
}
SEAT_COUNTS: dict[Mode, range] = {
    "standard": range(2, 7),
    "solitaire": range(1, 2),
    "harder": range(1, 2),
    "hardcore": range(2, 7),
}
DEFAULT_PLAYERS = 4
_IDLE_ALONE = {"no-escape", "getaway", "shepherd", "no-hands", "main-only"}


class Setup(Record, frozen=True, dict=True):
    """It holds its own cards, so that tuning them cannot break a save."""

    seed: int
    mode: Mode
    characters: tuple[str, ...]
    """By seat, clockwise."""
    leader: int
    house: House
    cards: tuple[Card, ...]

    @cached_property
    def card(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @property
    def players(self) -> int:
        return len(self.characters)

    @property
    def is_solo(self) -> bool:
        return self.mode in ("solitaire", "harder")

    def of_kind(self, *kinds: Kind | str) -> list[Card]:
        return [card for card in self.cards if card.kind in kinds]

    def name(self, seat: int) -> str:
        return self.card[self.characters[seat]].short_name


def make_setup(
    *,
    seed: int,
    players: int | None = None,
    mode: str | None = None,
    characters: Sequence[str | None] = (),
    leader: int | None = None,
    cards: tuple[Card, ...] | None = None,
    house: House | None = None,
) -> Setup:
    """The seed picks the first Leader, and a character for each seat that names none."""
    if mode is None:
        mode = "solitaire" if (players or len(characters)) == 1 else "standard"
    if mode not in MODES:
        raise InputError(f"There is no mode '{mode}'. {suggestion(mode, MODES)}")
    counts = SEAT_COUNTS[mode]
    if players is None:
        players = len(characters) or min(DEFAULT_PLAYERS, counts[-1])
    if players not in counts:
        allowed = "1 player" if len(counts) == 1 else f"{counts[0]} to {counts[-1]} players"
        raise InputError(f"{MODE_TITLES[mode]} is for {allowed}, not {players}.")
    if leader is not None and leader not in range(players):
        raise InputError(f"The Leader's seat is 0 to {players - 1}, not {leader}.")
    cards, house = cards or shipped_cards(), house or shipped_house()
    dice = Dice.seeded(seed, stream=1)
    cast = _cast(characters, players, [card.id for card in cards if card.kind == "character"], dice)
    first = dice.below(players) if leader is None else leader
    if players == 1:
        alone = next(card for card in cards if card.id == cast[0])
        kept = {*house.companions, *house.kit}
        cards = tuple(card for card in cards if card.id in kept or _counts_alone(card, alone))
    return Setup(seed, mode, cast, first, house, cards)


def _counts_alone(card: Card, character: Card) -> bool:
    """Whether it does anything in Solitaire, where nobody flees and points win nothing."""
    if card.kind not in ("survivor", "object", "event") or card.strength or card.symbols:
        return True
    idle = _IDLE_ALONE if character.female else {*_IDLE_ALONE, "admirer"}
    return not idle.issuperset(card.abilities)


def _cast(
    wanted: Sequence[str | None], players: int, known: list[str], dice: Dice
) -> tuple[str, ...]:
    if len(wanted) > players:
        raise InputError(f"{len(wanted)} characters are too many for {players} seats.")
    named = [name for name in wanted if name]
    for name in named:
        look_up("character", name, dict.fromkeys(known))
        if named.count(name) > 1:
            raise InputError(f"Only one player can be '{name}'.")
    spare = [name for name in known if name not in named]
    dice.shuffle(spare)
    return tuple(name or spare.pop() for name in (*wanted, *[None] * (players - len(wanted))))
