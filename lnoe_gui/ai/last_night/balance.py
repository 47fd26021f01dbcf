"""How often each side has won each scenario between computers, as tools/ladder measured."""

from functools import cache

from msgspec import DecodeError, Struct, json

from lnoe_gui.ai.levels import LEVELS
from lnoe_gui.paths import ASSETS

BALANCE_FILE = ASSETS / "content" / "balance.json"


class Balance(Struct, frozen=True):
    scenario: str
    mission: str
    """The Heroes' objective."""
    heroes: str
    zombies: str
    """The levels."""
    games: int
    hero_wins: int

    @property
    def hero_share(self) -> float:
        return self.hero_wins / self.games


@cache
def _measured() -> list[Balance]:
    try:
        return json.decode(BALANCE_FILE.read_bytes(), type=list[Balance])
    except (OSError, DecodeError):
        return []


def balance_of(scenario: str, mission: str | None, heroes: str, zombies: str) -> Balance | None:
    """For two seats and the default set-up; all its missions together if none is named.

    A person is taken for `normal`, and so are both sides where their pairing was not measured.
    None for a scenario that was not, such as a player's own.
    """
    rows = [r for r in _measured() if r.scenario == scenario and mission in (None, r.mission)]
    chosen = tuple(level if level in LEVELS else "normal" for level in (heroes, zombies))
    for levels in (chosen, ("normal", "normal")):
        if played := [row for row in rows if (row.heroes, row.zombies) == levels]:
            games, wins = sum(r.games for r in played), sum(r.hero_wins for r in played)
            return Balance(scenario, mission or "", levels[0], levels[1], games, wins)
    return None
