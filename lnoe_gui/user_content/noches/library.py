"""What is installed: the cards that ship, with the player's own files laid over them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from msgspec.structs import replace

from lnoe_gui.errors import InputError, look_up
from lnoe_gui.lenient_toml import as_id
from lnoe_gui.noches.cards import KINDS, MOST_CARDS, Card, copies_of, shipped_cards, shipped_house
from lnoe_gui.noches.opening import first_state
from lnoe_gui.noches.setup import Setup, make_setup
from lnoe_gui.user_content.faults import label, read_each
from lnoe_gui.user_content.folders import FOLDERS, Listing, file_of, listing
from lnoe_gui.user_content.noches.cards import KIND, Calendar, Design, read_design, shipped_card

EVERY_CARD = "all"


@dataclass(frozen=True, eq=False)
class Library:
    own: Mapping[str, Design]
    faults: tuple[str, ...] = ()
    """For each file that was left out, its name and the reason."""

    @cached_property
    def extras(self) -> dict[str, Card | Calendar]:
        """What is in a game only when chosen. A change to a shipped card is in every game."""
        new = {name: design for name, design in self.own.items() if not shipped_card(name)}
        return {name: each for name, each in new.items() if isinstance(each, Card | Calendar)}

    def cards_with(self, chosen: Iterable[str]) -> tuple[Card, ...]:
        designs = [self.own.get(card.id, card) for card in shipped_cards()]
        designs += [self.extras[name] for name in sorted(chosen)]
        cards = (design for design in designs if isinstance(design, Card))
        return tuple(sorted(cards, key=lambda card: KINDS.index(card.kind)))

    def chosen_in(self, setup: Setup) -> list[str]:
        """Those of the extras that a game has."""
        days = setup.house.feeding_days
        cards = [name for name in self.extras if name in setup.card]
        return cards + [name for name, each in self._calendars.items() if each == days][:1]

    def setup(self, *, with_cards: Sequence[str] = (), **choices: Any) -> Setup:
        """Also takes what `make_setup` does."""
        chosen, house = self._named(with_cards), shipped_house()
        calendars = [name for name in chosen if name in self._calendars]
        if len(calendars) > 1:
            raise self._fault(calendars, "only one file's 'feeding_days' can be in a game.")
        if calendars:
            house = replace(house, feeding_days=self._calendars[calendars[0]])
        setup = make_setup(cards=self.cards_with(chosen), house=house, **choices)
        self._require_playable(setup)
        return setup

    @cached_property
    def _calendars(self) -> dict[str, tuple[int, ...]]:
        return {n: d.feeding_days for n, d in self.extras.items() if isinstance(d, Calendar)}

    def _named(self, names: Sequence[str]) -> list[str]:
        """A name that is in a broken file gets that file's fault."""
        chosen = set[str]()
        for name in map(as_id, names):
            if name == EVERY_CARD:
                chosen |= self.extras.keys() - self._calendars.keys()
            elif name in self.extras:
                chosen.add(name)
            elif name not in self.own and (path := file_of(KIND, name)):
                fault = next((f for f in self.faults if f.startswith(label(KIND, path))), "")
                raise InputError(fault or f"{label(KIND, path)} is not read.")
            elif not shipped_card(name):
                look_up("card of your own called", name, self.extras)
        return sorted(chosen)

    def _require_playable(self, setup: Setup) -> None:
        """Files that are each sound may not be so together."""
        if (count := len(copies_of(setup.cards))) > MOST_CARDS:
            most = sorted((card for card in setup.cards if card.own), key=lambda c: -c.copies)
            words = f"'copies' make {count} cards in all, over the limit of {MOST_CARDS}."
            raise self._fault([card.id for card in most], words)
        if (count := len(copies_of(setup.of_kind("mission")))) < 2 * setup.players:
            missions = [card.id for card in shipped_cards() if card.kind == "mission"]
            words = f"'copies' leave {count} missions, and {setup.players} seats need two each."
            raise self._fault(missions, words)
        if setup.is_solo:
            try:
                first_state(setup)
            except InputError as error:
                words = "with these 'effects', Solitaire's team cannot carry its starting objects."
                raise self._fault([*setup.house.companions, *setup.house.kit], words) from error

    def _fault(self, names: Sequence[str], words: str) -> InputError:
        paths = [(name, file_of(KIND, name)) for name in names if name in self.own][:3]
        files = [label(KIND, path) if path else f"{FOLDERS[KIND]}/{n}.toml" for n, path in paths]
        return InputError(f"{', '.join(files)}: {words}")


def installed() -> Library:
    """The files are read again only once one of them has changed."""
    return _read(listing(KIND))


@lru_cache(maxsize=4)
def _read(_files: Listing) -> Library:
    faults = list[str]()
    return Library(dict(read_each(KIND, read_design, faults)), tuple(faults))
