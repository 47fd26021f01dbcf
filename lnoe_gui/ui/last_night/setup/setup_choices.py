"""What has been chosen on the set-up screen.

A change bends the other choices to fit it. One that cannot fit is refused, with the reason.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from lnoe_gui.board.section import Section
from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import EXPANSIONS, Expansion, Scenario, includes, least_with
from lnoe_gui.last_night.setup.laying_out import (
    expansion_for_layout,
    expansion_for_section,
    layout_for,
    why_not_on,
)
from lnoe_gui.last_night.setup.own_cards import choosable, expansion_for_card
from lnoe_gui.last_night.setup.prologue import part_rules, with_prologue
from lnoe_gui.last_night.setup.ratings import dots_added, ways_to_even
from lnoe_gui.last_night.setup.rule_mix import (
    Mix,
    addable_rules,
    entries_of,
    expansion_for_rule,
    printed_rules,
)
from lnoe_gui.last_night.setup.setup import DEFAULT_SCENARIO, HERO_COUNT, SEAT_COUNTS, Setup
from lnoe_gui.storage.last_night.last_setup import LastNightSetUp
from lnoe_gui.storage.match import PERSON, PLAYERS
from lnoe_gui.ui.people.lineup import Lineup
from lnoe_gui.user_content.last_night.library import DEALS_TRIED, Library, installed, shipped
from lnoe_gui.words import listed

_USUAL_PLAYERS = ("normal", PERSON)


@dataclass(frozen=True)
class Wishes:
    library: Library
    seed: int
    expansion: Expansion = "basic"
    """The least that is wanted. The other choices may need more."""
    scenario: str = DEFAULT_SCENARIO
    layout: str = "standard"
    mission: str | None = None
    rules: Mix = field(default_factory=dict)
    heroes: tuple[str, ...] = ()
    seats: int = 2
    prologue: bool = False
    sections: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()

    @property
    def printed(self) -> Scenario:
        return self.library.sheets.scenarios[self.scenario]

    @property
    def chosen_sections(self) -> list[Section]:
        return [self.library.sections[name] for name in self.sections]

    @property
    def required_sections(self) -> list[Section]:
        return [self.library.sections[name] for name in self.printed.with_sections]

    def party(self, heroes: Sequence[str]) -> tuple[str, ...]:
        """Less the Heroes, chosen longest ago, that the scenario's own leave no room for."""
        required = self.printed.with_heroes
        others = [hero for hero in heroes if hero not in required]
        return tuple(others[max(0, len(others) + len(required) - self.printed.heroes) :])

    @property
    def level(self) -> Expansion:
        return least_with(
            self.expansion,
            self.printed.expansion,
            expansion_for_layout(self.layout),
            "hunger" if self.prologue else "basic",
            *map(expansion_for_rule, self.rules),
            *(self.library.sheets.heroes[hero].expansion for hero in self.heroes),
            *map(expansion_for_section, self.chosen_sections),
            *(expansion_for_card(self.library.sheets.rules[card]) for card in self.cards),
        )

    def made(self) -> tuple[Setup, Setup]:
        """The scenario's game, and the game to start with: itself, or its prologue's first."""
        rules = entries_of(self.rules)
        game = self.library.setup(
            seed=self.seed,
            scenario=self.scenario,
            players=self.seats,
            layout=self.layout,
            expansion=self.level,
            mission=self.mission,
            rules=part_rules(rules)[1] if self.prologue else rules,
            heroes=self.heroes,
            corners=self.sections,
            cards=self.cards,
        )
        if not self.prologue:
            return game, game
        library = self.library
        return game, with_prologue(library.sections, game, rules, self.sections, library.sheets)

    def fitted(self) -> "Wishes":
        """Less the sections and Heroes, chosen longest ago, that there is no place for."""
        kept: list[Section] = []
        required = self.required_sections
        for section in (each for each in reversed(self.chosen_sections) if each not in required):
            if not why_not_on(self.printed, self.layout, [section, *kept, *required]):
                kept.insert(0, section)
        sections = tuple(section.id for section in kept)
        return replace(self, sections=sections, heroes=self.party(self.heroes))

    def dealt(self) -> "Wishes":
        """With a seed whose board will do. A player's scenario may not suit every board."""
        for seed in range(self.seed, self.seed + DEALS_TRIED):
            with suppress(InputError):
                replace(self, seed=seed).made()
                return replace(self, seed=seed)
        return self


def _reseat(lineup: Lineup, count: int) -> None:
    """People stay on their side while it has seats, and then take any that has no name."""
    split, (zombies, heroes) = SEAT_COUNTS[len(lineup.players)][0], SEAT_COUNTS[count]
    named = {seat: p for seat in sorted(lineup.sitters) if (p := lineup.person_at(seat))}
    players = [lineup.players[0]] * zombies + [lineup.players[-1]] * heroes
    lineup.players, lineup.sitters = players, {}
    for is_zombie, seats in ((True, range(zombies)), (False, range(zombies, count))):
        people = dict.fromkeys(p for seat, p in named.items() if (seat < split) == is_zombie)
        for seat, person in zip(seats, people, strict=False):
            lineup.seat(seat, person)
    standing = dict.fromkeys(p for p in named.values() if p not in lineup.sitters.values())
    vacant = [at for at, who in enumerate(players) if who == PERSON and at not in lineup.sitters]
    lineup.sitters |= zip(vacant, standing, strict=False)


class SetupChoices:
    def __init__(self, last: LastNightSetUp | None = None) -> None:
        self.lineup = Lineup(list(_USUAL_PLAYERS))
        self.open_hands = bool(last and last.open_hands)
        self.notice = ""
        """Why the last change was refused, or what had to make way for it."""
        self.pages: dict[str, int] = {}
        """The page that each long list is open at."""
        library = installed()
        layout = library.sheets.scenarios[DEFAULT_SCENARIO].layouts[0]
        if not self._try(Wishes(library, fresh_seed(), layout=layout).dealt()):
            self._take(Wishes(shipped(), fresh_seed()))
        notice = self.notice or next(iter(library.faults), "")
        if last:
            self._restore(last)
        self.notice = notice or (self._what_is_lost(last) if last else "")

    @property
    def library(self) -> Library:
        return self.wishes.library

    @property
    def printed(self) -> Scenario:
        return self.wishes.printed

    @property
    def to_remember(self) -> LastNightSetUp:
        """All but the seed."""
        wishes = self.wishes
        return LastNightSetUp(
            players=tuple(self.lineup.players),
            sitters=self.lineup.ids,
            expansion=wishes.expansion,
            scenario=wishes.scenario,
            layout=wishes.layout,
            mission=wishes.mission,
            prologue=wishes.prologue,
            heroes=wishes.heroes,
            sections=wishes.sections,
            rules=dict(wishes.rules),
            cards=wishes.cards,
            open_hands=self.open_hands,
        )

    def _restore(self, last: LastNightSetUp) -> None:
        """Choice by choice, so that one which has gone, or no longer fits, costs no other."""
        library = self.library
        if last.expansion in EXPANSIONS:
            self._wish_for(expansion=last.expansion)
        if last.scenario in library.sheets.scenarios:
            self.set_scenario(last.scenario)
        if last.layout in self.printed.layouts:
            self._wish_for(layout=last.layout)
        self._wish_for(mission=last.mission)
        self._restore_players(last.players)
        self._wish_for(prologue=last.prologue)
        for hero in (hero for hero in last.heroes if hero in library.sheets.heroes):
            self._wish_for(heroes=(*self.wishes.heroes, hero))
        for name in (name for name in last.sections if name in library.sections):
            self._wish_for(sections=(*self.wishes.sections, name))
        own = {rule.id for rule in choosable(library.sheets)}
        self._wish_for(cards=tuple(card for card in last.cards if card in own))
        rules = {name: x for name, x in last.rules.items() if name in addable_rules()}
        if not self._wish_for(rules=rules):
            for name, amount in rules.items():
                self._wish_for(rules=self.wishes.rules | {name: amount})

    def _restore_players(self, stored: tuple[str, ...]) -> None:
        if len(stored) not in SEAT_COUNTS:
            return
        zombies, heroes = SEAT_COUNTS[len(stored)]
        usual = [_USUAL_PLAYERS[0]] * zombies + [_USUAL_PLAYERS[1]] * heroes
        players = [old if old in PLAYERS else new for old, new in zip(stored, usual, strict=True)]
        fits = self._wish_for(seats=len(stored))
        self.lineup.players = players if fits else [players[0], players[-1]]

    def _wish_for(self, **change: Any) -> bool:
        """On another board, if this one will not do."""
        wishes = replace(self.wishes, **change)
        return wishes == self.wishes or self._try(wishes) or self._try(wishes.dealt())

    def _what_is_lost(self, last: LastNightSetUp) -> str:
        now = self.to_remember
        fields = [f for f in now.__struct_fields__ if f not in ("players", "expansion")]
        lost = [f for f in fields if getattr(last, f) and getattr(last, f) != getattr(now, f)]
        names = ", ".join("Heroes" if name == "heroes" else name for name in lost)
        return f"Not all of your last choices are still available. Check the {names}." * bool(lost)

    def _take(self, wishes: Wishes) -> None:
        self.setup, self.first_game = wishes.made()
        self.wishes = replace(wishes, expansion=wishes.level)
        self.dots = dots_added(self.printed, self.setup.scenario)
        added = {n: x for n, x in wishes.rules.items() if not all_rules()[n].lone_hero}
        self.ways_to_even = ways_to_even(self.printed, self.setup, added)
        if wishes.seats != len(self.lineup.players):
            _reseat(self.lineup, wishes.seats)

    def _try(self, wishes: Wishes) -> bool:
        try:
            self._take(wishes)
        except InputError as refusal:
            self.notice = str(refusal)
            return False
        self.notice = ""
        return True

    def _insist(self, wishes: Wishes) -> None:
        """Make the change, and keep as many of the added rules as still fit."""
        wishes = wishes.fitted()
        if self._try(wishes) or not self._try(replace(wishes, rules={}).dealt()):
            return
        reasons = []
        for name, amount in wishes.rules.items():
            if not self._try(replace(self.wishes, rules=self.wishes.rules | {name: amount})):
                reasons.append(f"{all_rules()[name].title} is off. {self.notice}")
        self.notice = reasons[0] if reasons else ""

    def set_expansion(self, level: Expansion) -> None:
        old, sheets = self.wishes, self.library.sheets
        owned = (s.id for s in old.chosen_sections if includes(level, expansion_for_section(s)))
        new = replace(
            old,
            expansion=level,
            rules={r: x for r, x in old.rules.items() if includes(level, expansion_for_rule(r))},
            heroes=tuple(h for h in old.heroes if includes(level, sheets.heroes[h].expansion)),
            sections=tuple(owned),
            cards=tuple(
                c for c in old.cards if includes(level, expansion_for_card(sheets.rules[c]))
            ),
            prologue=old.prologue and includes(level, "hunger"),
        )
        if not includes(level, old.printed.expansion):
            new = replace(new, scenario=DEFAULT_SCENARIO, layout="standard", mission=None)
        if not includes(level, expansion_for_layout(new.layout)):
            new = replace(new, layout="standard")
        if new.layout not in new.printed.layouts:
            new = replace(new, layout=new.printed.layouts[0])
        self._insist(new)

    def set_scenario(self, scenario: str) -> None:
        old, printed = self.wishes, self.library.sheets.scenarios[scenario]
        own, is_full = printed_rules(printed, "basic"), printed.heroes == HERO_COUNT
        self._insist(
            replace(
                old,
                scenario=scenario,
                mission=None,
                layout=old.layout if old.layout in printed.layouts else printed.layouts[0],
                rules={name: amount for name, amount in old.rules.items() if name not in own},
                seats=old.seats if is_full else 2,
                prologue=old.prologue and is_full,
            )
        )

    def set_layout(self, layout: str) -> None:
        self._insist(replace(self.wishes, layout=layout))

    def set_mission(self, mission: str | None) -> None:
        self._try(replace(self.wishes, mission=mission))

    def set_prologue(self, is_wanted: bool) -> None:
        seats = 2 if is_wanted else self.wishes.seats
        self._insist(replace(self.wishes, prologue=is_wanted, seats=seats))

    def set_rule(self, rule: str, amount: int | None) -> None:
        others = {name: x for name, x in self.wishes.rules.items() if name != rule}
        self._try(replace(self.wishes, rules=others | ({} if amount is None else {rule: amount})))

    def add_rules(self, rules: Mix) -> None:
        self._try(replace(self.wishes, rules=self.wishes.rules | rules))

    def set_open_hands(self, are_open: bool) -> None:
        self.open_hands = are_open

    def set_seats(self, count: int) -> None:
        self._try(replace(self.wishes, seats=count))

    def pick_hero(self, hero: str) -> None:
        """The Hero joins at the end, and the one chosen longest ago makes way."""
        others = (sheet.id for sheet in self.setup.heroes if sheet.id != hero)
        party = self.wishes.party((*others, hero))
        if hero in party:
            self._try(replace(self.wishes, heroes=party))
        else:
            names = (self.library.sheets.heroes[name].name for name in self.printed.with_heroes)
            self.notice = f"{self.printed.title} is always played with {listed(names)}."

    def deal_heroes(self) -> None:
        self._try(replace(self.wishes, heroes=()))

    def toggle_section(self, name: str) -> None:
        """The layout changes if it must, and the section chosen longest ago makes way."""
        old, section = self.wishes, self.library.sections[name]
        if section in old.required_sections:
            self.notice = f"{self.printed.title} is always played with {section.title}."
            return
        if name in old.sections:
            self._insist(replace(old, sections=tuple(n for n in old.sections if n != name)))
            return
        sure = [section, *old.required_sections]
        layout = layout_for(self.printed, sure, old.layout)
        if refusal := why_not_on(self.printed, layout, sure):
            self.notice = refusal
        else:
            self._insist(replace(old, layout=layout, sections=(*old.sections, name)))

    def set_cards(self, cards: tuple[str, ...]) -> None:
        self._try(replace(self.wishes, cards=cards))

    def toggle_card(self, name: str) -> None:
        chosen = self.wishes.cards
        if name not in chosen and any(card.id == name for card in self.setup.cards):
            title = self.library.sheets.rules[name].title
            self.notice = f"{title} comes with the scenario or a Hero that you have chosen."
        else:
            self.set_cards(tuple(sorted({*chosen} ^ {name})))

    def deal_again(self) -> None:
        self._insist(replace(self.wishes, seed=fresh_seed()))
