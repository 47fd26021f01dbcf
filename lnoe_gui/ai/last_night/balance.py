"""How often each side has won each scenario between `normal` players, as tools/ladder measured."""

from functools import cache

from msgspec import DecodeError, Struct, json

from lnoe_gui.paths import ASSETS

BALANCE_FILE = ASSETS / "content" / "balance.json"


class Balance(Struct, frozen=True):
    scenario: str
    mission: str
    """The Heroes' objective."""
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


def balance_of(scenario: str, mission: str | None = None) -> Balance | None:
    """For two seats and the default set-up; all its missions together if none is named.

    None for a scenario that has not been measured, such as a player's own.
    """
    rows = [r for r in _measured() if r.scenario == scenario and mission in (None, r.mission)]
    games = sum(row.games for row in rows)
    wins = sum(row.hero_wins for row in rows)
    return Balance(scenario, mission or "", games, wins) if games else None
