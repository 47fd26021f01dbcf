"""What each objective is to the sketch."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.last_night.model.content import Scenario


@dataclass(frozen=True)
class Plot:
    goal: int
    net: str
    """The trained net that judges it."""
    charge: str = ""
    """The title or keyword of the cards that it uses up, or counts at dawn."""
    key: str = ""
    """That of an item which must be there at the end."""
    place: str = ""
    """The token that marks where it is won."""
    prize: str = ""
    """The token that is searched for."""
    faces: Mapping[str, int] = field(default_factory=dict)
    """What the face-down tokens hide."""


_SALVAGE = {"search": at.FIND, "attack": at.AMBUSH, "champion": at.BRUTE}
_TRAILS = {"1": at.PRIZE, "2": at.FIND, "3": at.FIND, "6": at.AMBUSH}


def _gathering(token: str) -> Plot:
    return Plot(at.GATHER, token, prize=token, faces=_SALVAGE | {token: at.PRIZE})


_PLOTS = {
    "kill-zombies": Plot(at.KILL, "kills"),
    "kill-carriers": Plot(at.HUNT, "carriers"),
    "slay-the-behemoth": Plot(at.HUNT, "behemoth", prize="quarry", faces=_SALVAGE),
    "hold-townsfolk": Plot(at.KEEP, "townsfolk", "Townsfolk"),
    "destroy-pits": Plot(at.DEMOLISH, "pits", "Explosive"),
    "drive-away": Plot(at.ESCAPE, "truck", "Gasoline", "Keys", "truck"),
    "fly-away": Plot(at.ESCAPE, "plane", "Gasoline", "", "plane", "flight-plan", {"1": at.PRIZE}),
    "reach-the-camp": Plot(at.CAMP, "camp", place="camp", prize="camp", faces=_TRAILS),
    "gather-supplies": _gathering("supplies"),
    "gather-survivors": _gathering("survivor"),
    "burn-the-manor": Plot(at.BURN, "arson", "Gasoline", "Fire"),
    "burn-place": Plot(at.BURN, "arson", "Gasoline", "Fire", "heroes-mark"),
    "hold-place": Plot(at.HOLD, "refuge", place="heroes-mark"),
    "survive": Plot(at.LAST, "siege"),
    "outlast": Plot(at.LAST, "siege"),
}
_THREATS = {"storm-the-manor": at.STORM, "storm-place": at.STORM, "destroy-buildings": at.RAZE}
_RUIN, _ALONE = Plot(at.LAST, "ruin"), Plot(at.KILL, "alone")


def plot_of(scenario: Scenario) -> Plot:
    plot = _PLOTS[scenario.hero_goal.objective]
    if plot.goal == at.KILL and scenario.heroes == 1:
        return _ALONE
    return _RUIN if plot.goal == at.LAST and threat_of(scenario) == at.RAZE else plot


def threat_of(scenario: Scenario) -> int:
    return _THREATS.get(scenario.zombie_goal.objective, at.SLAUGHTER)


def can_be_sketched(scenario: Scenario) -> bool:
    """The sketch has room for one side's place, but not for both."""
    has_a_place = plot_of(scenario).goal in (at.ESCAPE, at.CAMP, at.BURN, at.HOLD)
    return not (has_a_place and threat_of(scenario) == at.STORM)
