"""The story of a game, read from its events: each night's fight, each death, and the deeds."""

from collections import Counter
from dataclasses import dataclass

from lnoe_gui.noches import events as ev
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Fight, World
from lnoe_gui.noches.view import apply
from lnoe_gui.noches.wording import the
from lnoe_gui.words import counted


@dataclass
class Night:
    day: int
    fight: Fight
    keeper: int | None = None


@dataclass(frozen=True)
class Fate:
    day: int
    manner: str


def manner_of(death: ev.Died, setup: Setup, view: World) -> str:
    """`view` is the table as the player died."""
    if death.cause == "feeding":
        return "Starved"
    if death.cause == "bite" and view.fight:
        return f"Killed by {the(setup.card[view.fight.vampire])}"
    return f"Lost to {the(setup.card[view.in_force[-1]])}" if view.in_force else "Died"


class Chronicle:
    def __init__(self, game: Game) -> None:
        self._setup = setup = game.setup
        self.nights: list[Night] = []
        self.fates: dict[int, Fate] = {}
        """Of the dead, by seat."""
        self.last_lost = ""
        """The survivor, whose loss may have ended a game of Solitaire."""
        view = game.first_view(())
        for event in game.events:
            apply(view, event)
            match event:
                case ev.FightDecided() if view.fight:
                    self.nights.append(Night(view.day, view.fight))
                case ev.FightEnded() if self.nights:
                    self.nights[-1].keeper = event.keeper
                case ev.Died():
                    self.fates[event.seat] = Fate(view.day, manner_of(event, setup, view))
                case ev.Lost() if setup.card[event.card].kind == "survivor":
                    self.last_lost = event.card
        self.last_day = view.day

    def deeds(self) -> list[str]:
        setup, nights = self._setup, self.nights
        if not nights:
            return []
        slain = sum(bool(night.fight.won) for night in nights)
        deeds = [f"{slain} of {counted(len(nights), 'fight')} won."]
        blows = ((blow, night) for night in nights for blow in night.fight.blows)
        blow, night = max(blows, key=lambda struck: struck[0].strength)
        deeds.append(
            f"{setup.name(blow.seat)} struck the hardest blow, {blow.strength}, "
            f"at {the(setup.card[night.fight.vampire])} on day {night.day}."
        )
        for seat, times in Counter(s for night in nights for s in night.fight.fled).most_common(1):
            deeds.append(f"{setup.name(seat)} ran from {counted(times, 'fight')}.")
        return deeds
