"""What has been chosen on the set-up screen. Each change bends the other choices to fit it."""

from lnoe_gui.last_night.content import (
    EXPANSIONS,
    Expansion,
    Scenario,
    shipped_champions,
    shipped_heroes,
    shipped_scenarios,
)
from lnoe_gui.last_night.setup import DEFAULT_SCENARIO, HERO_COUNT, SEAT_COUNTS, Setup, make_setup
from lnoe_gui.storage.saves import PERSON
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui.last_night.new_match import fresh_seed


def includes(expansion: Expansion, other: Expansion) -> bool:
    return EXPANSIONS.index(expansion) >= EXPANSIONS.index(other)


def expansion_for_rule(rule: str) -> Expansion:
    return "forest" if any(c.rule == rule for c in shipped_champions().values()) else "advanced"


class SetupChoices:
    def __init__(self) -> None:
        self.players = ["normal", PERSON]
        self.rules: dict[str, int] = {}
        """The special rules added, each with its X."""
        self._seed = fresh_seed()
        self._expansion: Expansion = "basic"
        self._scenario = DEFAULT_SCENARIO
        self._layout = "standard"
        self.mission: str | None = None
        self._heroes: list[str] = []
        self.setup = self._made()

    @property
    def printed(self) -> Scenario:
        return shipped_scenarios()[self._scenario]

    def _made(self) -> Setup:
        return make_setup(
            shipped_sections(),
            seed=self._seed,
            scenario=self._scenario,
            players=len(self.players),
            layout=self._layout,
            expansion=self._expansion,
            mission=self.mission,
            rules=[f"{name}={amount}" if amount else name for name, amount in self.rules.items()],
            heroes=self._heroes,
        )

    def _need(self, expansion: Expansion) -> None:
        if not includes(self._expansion, expansion):
            self._expansion = expansion
        self.setup = self._made()

    def set_expansion(self, expansion: Expansion) -> None:
        self._expansion = expansion
        if not includes(expansion, self.printed.expansion):
            self._scenario, self.mission = DEFAULT_SCENARIO, None
        if expansion != "forest":
            self._layout = "standard"
        self.rules = {
            r: x for r, x in self.rules.items() if includes(expansion, expansion_for_rule(r))
        }
        self._heroes = [
            h for h in self._heroes if includes(expansion, shipped_heroes()[h].expansion)
        ]
        self._need(expansion)

    def set_scenario(self, scenario: str) -> None:
        self._scenario, self.mission = scenario, None
        if self._layout not in self.printed.layouts:
            self._layout = self.printed.layouts[0]
        own = {entry.partition("=")[0] for entry in self.printed.rules}
        self.rules = {name: amount for name, amount in self.rules.items() if name not in own}
        self._need(self.printed.expansion)

    def set_layout(self, layout: str) -> None:
        self._layout = layout
        self._need("basic" if layout == "standard" else "forest")

    def set_mission(self, mission: str | None) -> None:
        self.mission = mission
        self._need("basic")

    def set_rule(self, rule: str, amount: int | None) -> None:
        self.rules.pop(rule, None)
        if amount is not None:
            self.rules[rule] = amount
        self._need("basic" if amount is None else expansion_for_rule(rule))

    def set_seats(self, count: int) -> None:
        zombies, heroes = SEAT_COUNTS[count]
        self.players = [self.players[0]] * zombies + [self.players[-1]] * heroes
        self._need("basic")

    def pick_hero(self, hero: str) -> None:
        """The Hero joins at the end, and the one chosen longest ago makes way."""
        others = (sheet.id for sheet in self.setup.heroes if sheet.id != hero)
        self._heroes = [*others, hero][-HERO_COUNT:]
        self._need(shipped_heroes()[hero].expansion)

    def deal_again(self) -> None:
        self._seed = fresh_seed()
        self._need("basic")
