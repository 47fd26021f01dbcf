"""The story of a night, worked out from a game's events: each Hero's trail, kills and fate."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from lnoe_gui.last_night.definitions.cards.explosives import gas, gasoline
from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, World
from lnoe_gui.last_night.model.view import apply
from lnoe_gui.last_night.telling.deaths import cause_of_death, one_of_the_dead
from lnoe_gui.words import counted, listed, sentence


class Visit(NamedTuple):
    round: int
    zone: int


class Kill(NamedTuple):
    round: int
    zone: int
    hero: int | None
    """None if a fire or a bursting zombie did it."""
    weapon: str
    """The item, if one had a part in it."""
    trophy: str
    """What was killed, if it was a champion or a Zombie Hero."""


class Death(NamedTuple):
    round: int
    zone: int
    cause: str
    place: str


@dataclass
class Life:
    hero: Figure
    """As the night left it."""
    name: str
    trail: list[Visit] = field(default_factory=list)
    kills: list[Kill] = field(default_factory=list)
    death: Death | None = None
    risen_as: int | None = None
    """Its Zombie Hero."""
    rest: str = ""
    """What ended that, if anything has."""

    @property
    def fate(self) -> list[str]:
        if self.death:
            when, where = _in_round(self.death.round), self.death.place
            rising = [f"Rose again, and {self.rest or 'still walks'}."] if self.risen_as else []
            return [f"{self.death.cause} {where}, {when}.", *rising]
        if not self.hero.on_board:
            return []
        wounds = f"with {counted(self.hero.wounds, 'wound')}" if self.hero.wounds else "unhurt"
        late = (
            f"Joined {_in_round(self.trail[0].round)}, and ended" if self.hero.replaces else "Ended"
        )
        return [f"{late} the night {wounds}."]

    @property
    def deeds(self) -> list[str]:
        trophies = Counter(kill.trophy for kill in self.kills if kill.trophy)
        named = listed(name + f" (×{count})" * (count > 1) for name, count in trophies.items())
        deeds = [f"brought down {named}."] if trophies else []
        for weapon, count in Counter(k.weapon for k in self.kills if k.weapon).most_common(1):
            deeds.append(f"{counted(count, 'kill')} with the {all_rules()[weapon].title}.")
        if deeds and self.death:
            deeds[0] = f"in life, {deeds[0]}"
        return [sentence(deed) for deed in deeds]


@dataclass
class Story:
    lives: list[Life]
    """In the order in which they came."""
    kills: list[Kill]
    rounds: int
    """How many were played."""


def story_of(game: Game) -> Story:
    """From the first turn that the game has a record of."""
    if not game.chapters:
        return _Teller(game, game.view(())).story()
    first = game.chapters[0]
    teller = _Teller(game, decode_state(first.checkpoint).world)
    for event in game.events[first.events :]:
        teller.hear(event)
    return teller.story()


class _Teller:
    def __init__(self, game: Game, world: World) -> None:
        self._derived, self._board, self._world = game.derived, game.board, world
        self._turns = game.setup.scenario.turns
        self._lives: dict[int, Life] = {}
        self._kills: list[Kill] = []
        self._swung = ""
        """The last item used in the latest fight."""
        for figure in world.figures.values():
            self._enter(figure)

    def story(self) -> Story:
        return Story(list(self._lives.values()), self._kills, self._round)

    @property
    def _round(self) -> int:
        """Dawn comes as a round begins, and is counted with the one before."""
        return max(1, min(self._world.round, self._turns + self._world.extra_turns))

    def hear(self, event: ev.Event) -> None:
        if isinstance(event, ev.Removed):
            self._leave(self._world.figures[event.figure], event)
        apply(self._world, event)
        match event:
            case ev.Placed():
                self._enter(self._world.figures[event.figure])
            case ev.Moved() if event.figure in self._lives:
                self._lives[event.figure].trail += [Visit(self._round, z) for z in event.path]
            case ev.FightBegan():
                self._swung = next((d.rule for d in event.bout.dice if _is_an_item(d.rule)), "")
            case ev.BoutChanged() if _is_an_item(event.rule):
                self._swung = event.rule

    def _enter(self, figure: Figure) -> None:
        if figure.side == HEROES:
            trail = [Visit(self._round, figure.zone)] if figure.on_board else []
            name = self._derived.sheets[figure.kind].short_name
            self._lives[figure.id] = Life(figure, name, trail)
        for life in self._lives.values() if figure.side == ZOMBIES else ():
            if life.death and life.hero.kind == figure.kind:
                life.risen_as, life.rest = figure.id, ""

    def _leave(self, figure: Figure, event: ev.Removed) -> None:
        if figure.side == HEROES:
            cause = cause_of_death(self._derived, self._world, event)
            death = Death(self._round, figure.zone, cause, self._place(figure.zone))
            self._lives[figure.id].death = death
            return
        # The rules credit nobody with a gas explosion, but somebody struck the match.
        is_gas = event.rule == gas.id
        killer = self._lives.get((self._world.active if is_gas else event.by) or -1)
        for life in self._lives.values():
            if life.risen_as == figure.id:
                by = f" by {killer.name}" if killer else ""
                life.rest = f"was put to rest{by} {_in_round(self._round)}"
        if not event.killed:
            return
        weapon = gasoline.id if is_gas else event.rule or self._swung
        is_trophy = figure.kind in self._derived.champions or figure.kind in self._derived.sheets
        kill = Kill(
            self._round,
            figure.zone,
            killer.hero.id if killer else None,
            weapon if _is_an_item(weapon) else "",
            one_of_the_dead(self._derived, figure) if is_trophy else "",
        )
        self._kills.append(kill)
        if killer:
            killer.kills.append(kill)

    def _place(self, zone_id: int) -> str:
        sites, zone = self._board.sites, self._board.zones[zone_id]
        if zone.building is not None:
            return f"in {sites[zone.building].phrase}"
        if zone.forest:
            return "in the forest"
        beside = (self._board.zones[other].building for other in self._board.adjacent[zone_id])
        building = next((site for site in beside if site is not None), None)
        return "in the open" if building is None else f"outside {sites[building].phrase}"


def _in_round(number: int) -> str:
    return f"in round\N{NO-BREAK SPACE}{number}"


def _is_an_item(rule: str) -> bool:
    return rule in all_rules() and all_rules()[rule].kind == "item"
