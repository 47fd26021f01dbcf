"""The table that rules code works at: the state, what can be asked of it, and its events."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NoReturn, TypeVar

from lnoe_gui.board.board import Board, Site
from lnoe_gui.engine.controller import GameOver
from lnoe_gui.engine.decision import Flow
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.hooks import ExtraKeywords, Fighting, Moment, Quantity
from lnoe_gui.last_night.model.rule import Rule, Source
from lnoe_gui.last_night.model.state import (
    HEROES,
    HORDE,
    ZOMBIE,
    ZOMBIES,
    Figure,
    Side,
    State,
    Step,
    Token,
)
from lnoe_gui.last_night.model.view import apply

if TYPE_CHECKING:
    from lnoe_gui.last_night.model.content import HeroSheet, ZombieSheet
    from lnoe_gui.last_night.model.derived import Derived

Value = TypeVar("Value")
_LEAVE_THE_RULES = frozenset(
    (
        *(ev.TurnBegan, ev.StepBegan, ev.Rolled, ev.Moved, ev.Marked, ev.Searched, ev.ShotFired),
        *(ev.CardPlayed, ev.Used, ev.FightBegan, ev.BoutChanged, ev.FightEnded, ev.Wounded),
    )
)
"""The common events after which the same rules are in force, for the same seats."""


class Table:
    def __init__(self, derived: "Derived", state: State, listener: Callable[[Event], None]) -> None:
        self.derived = derived.for_world(state.world)
        self.setup = derived.setup
        self.rules = derived.rules
        """By id: those that ship, with this game's own cards."""
        self.board: Board = self.derived.board
        """As it stands now: a building that has burned down is open ground."""
        self.state = state
        self.world = state.world
        self.progress = state.progress
        self.playing: list[str] = []
        """The cards on the table that have begun to be played."""
        self.fight: Fighting | None = None
        """The fight whose dice are on the table."""
        self.moments: list[Moment] = []
        """The open response windows, innermost last."""
        self._listener = listener
        self._in_force: dict[type, list[Source]] = {}
        """By hook, until an event changes which rules are in play."""
        self._offering: dict[type, list[Source]] = {}
        self._muster()

    # Figures and seats

    def _muster(self) -> None:
        """These lists are replaced and never changed, so a loop over one may add or kill."""
        figures = self.world.figures.values()
        self.heroes = [f for f in figures if f.side == HEROES and f.zone >= 0]
        """Those on the board."""
        self.zombies = [figure for figure in figures if figure.side == ZOMBIES]

    def heroes_in(self, zone: int) -> list[Figure]:
        return [hero for hero in self.heroes if hero.zone == zone]

    def zombies_in(self, zone: int) -> list[Figure]:
        return [zombie for zombie in self.zombies if zombie.zone == zone]

    def seats_of(self, side: Side) -> range:
        return self.derived.seats[side]

    def spokesman(self, side: Side) -> int:
        """The seat that answers for a whole side."""
        heroes = self.heroes if side == HEROES else []
        return heroes[0].seat if heroes else self.seats_of(side)[0]

    def sheet(self, hero: Figure) -> "HeroSheet":
        return self.derived.sheets[hero.kind]

    def profile(self, zombie: Figure) -> "ZombieSheet":
        return self.derived.profiles[zombie.kind]

    def controller(self, zombie: Figure) -> int:
        return self.sharing_seat if zombie.kind in self.derived.shared else zombie.seat

    @property
    def sharing_seat(self) -> int:
        """Who has the champions and red figures: green on even turns of the sun, brown on odd."""
        return self.world.sun % self.setup.zombie_seats

    def is_a(self, zombie: Figure, keyword: str) -> bool:
        return keyword in self.derived.profiles[zombie.kind].keywords

    def powers(self, zombie: Figure) -> list[str]:
        """Its abilities, any that was rolled for its kind, and its Grave Weapon."""
        extras = (self.world.traits.get(zombie.kind), zombie.weapon)
        return [*self.profile(zombie).abilities, *filter(None, extras)]

    def name(self, figure: Figure) -> str:
        if figure.side == HEROES:
            return self.derived.sheets[figure.kind].short_name
        name = self.profile(figure).name
        return name if figure.kind in self.derived.sheets else f"the {name}"

    def has_keyword(self, hero: Figure, *keywords: str) -> bool:
        gained = (keyword for _, keyword in self.gather(ExtraKeywords(hero)))
        return not {*self.sheet(hero).keywords, *gained}.isdisjoint(keywords)

    def ignores(self, hero: Figure, rule: Rule) -> bool:
        cards = (*(item.card for item in hero.items), *(e.card for e in self.world.effects))
        return any(rule.id in self.rules[card].ignores for card in cards)

    def experience(self, owner: int) -> int:
        return self.world.experience.get(owner, 0)

    def tokens(self, rule: Rule) -> list[Token]:
        return [token for token in self.world.tokens if token.rule == rule.id]

    def effects_on(self, site: Site) -> tuple[int, ...]:
        return tuple(effect.id for effect in self.world.effects if effect.site == site.id)

    def hazards(self) -> set[int]:
        """The zones that it hurts to enter."""
        if not self.world.tokens:
            return set()
        tokens = (
            token for token in self.world.tokens if "Hazard" in self.rules[token.rule].keywords
        )
        return {token.zone for token in tokens if token.zone is not None}

    def strongholds(self) -> list[Site]:
        """What a card that names a building can pick: buildings, and numbered forest."""
        return [
            s
            for s in self.board.sites
            if s.kind == "building" or (s.kind == "forest" and s.numbers)
        ]

    def building_at(self, zone: int) -> Site | None:
        site = self.board.zones[zone].building
        return None if site is None else self.board.sites[site]

    def place_name(self, zone: int) -> str:
        """Such as "C4" or "C4 (Church)"."""
        return self.derived.zone_names[zone]

    def at_start_of(self, side: Side) -> bool:
        return self.world.side == side and self.world.round > 0 and not self.progress.under_way

    # Rules in play

    def in_force(self, hook: type) -> list[Source]:
        """The rules outside hands that hook into this moment or quantity."""
        found = self._in_force.get(hook)
        if found is None:
            is_hooked = hook in self.derived.hooked
            found = self._in_force[hook] = list(self.sources(hook)) if is_hooked else []
        return found

    def offering(self, moment: type[Moment]) -> list[Source]:
        """Those of the rules in force that a seat can use at this moment."""
        found = self._offering.get(moment)
        if found is None:
            sources = self.in_force(moment)
            found = [s for s in sources if not s.effect and moment in s.rule.offers]
            self._offering[moment] = found
        return found

    def _forget_the_rules(self) -> None:
        self._in_force, self._offering = {}, {}

    def sources(self, hook: type) -> Iterator[Source]:
        """As `in_force`, but keeping up with whatever changes between one and the next."""
        hooked = self.derived.hooked.get(hook)
        if not hooked:
            return
        sheets = self.derived.sheets
        for hero in self.heroes:
            for ability in sheets[hero.kind].abilities:
                if ability in hooked:
                    yield Source(self.rules[ability], hero.seat, hero)
            for item in tuple(hero.items):
                if item.card in hooked:
                    yield Source(self.rules[item.card], hero.seat, hero, item)
        for effect in tuple(self.world.effects):
            if effect.card in hooked:
                yield Source(self.rules[effect.card], effect.seat, effect=effect)
        for source in self.derived.standing:
            if source.rule.id in hooked:
                yield source
        if not hooked.isdisjoint(self.derived.piece_rules):
            yield from self._piece_sources(hooked)

    def _piece_sources(self, hooked: set[str]) -> Iterator[Source]:
        world = self.world
        for upgrade in tuple(world.upgrades):
            if upgrade.card in hooked and upgrade.owner == HORDE:
                yield Source(self.rules[upgrade.card], upgrade=upgrade)
            elif upgrade.card in hooked:
                hero = world.figures[upgrade.owner]
                yield Source(self.rules[upgrade.card], hero.seat, hero, upgrade=upgrade)
        for token in tuple(world.tokens):
            if token.rule in hooked and token in world.tokens:
                yield Source(self.rules[token.rule], token=token)
        for kind, trait in world.traits.items():
            if trait in hooked:
                yield Source(self.rules[trait], kind=kind)
        for zombie in [f for f in world.figures.values() if f.kind != ZOMBIE or f.weapon]:
            if zombie.side == ZOMBIES:
                for power in (*self.profile(zombie).abilities, zombie.weapon):
                    if power in hooked and zombie.on_board:
                        yield Source(self.rules[power], self.controller(zombie), zombie)

    def gather(self, quantity: Quantity[Value]) -> list[tuple[Rule, Value]]:
        """Each rule's part in a quantity."""
        kind = type(quantity)
        parts = []
        known = self._in_force.get(kind)
        for source in self.in_force(kind) if known is None else known:
            part = source.rule.modifiers[kind](self, source, quantity)
            if part is not None:
                parts.append((source.rule, part))
        return parts

    def total(self, quantity: Quantity[int]) -> int:
        parts = self.gather(quantity)
        return sum(part for _, part in parts) if parts else 0

    def granting(self, quantity: Quantity[bool]) -> str:
        """The first rule that says yes, or ""."""
        for rule, granted in self.gather(quantity) if self.in_force(type(quantity)) else ():
            if granted:
                return rule.id
        return ""

    def objection(self, quantity: Quantity[str]) -> Refusal | None:
        """The first rule that objects, and where that rule lies."""
        kind = type(quantity)
        for source in self.in_force(kind):
            if words := source.rule.modifiers[kind](self, source, quantity):
                return Refusal(
                    Cause.RULE,
                    (words,),
                    figures=(source.holder.id,) if source.holder else (),
                    zones=source.site.zones if source.site else (),
                    effects=(source.effect.id,) if source.effect else (),
                )
        return None

    def happen(self, moment: Moment) -> Flow[None]:
        """Let every rule that triggers at this moment act."""
        kind = type(moment)
        if kind not in self.derived.hooked:
            return
        for source in self.sources(kind) if self.in_force(kind) else ():
            trigger = source.rule.triggers.get(kind)
            if trigger and not moment.closed:
                yield from trigger(self, source, moment) or ()

    def happen_to(self, zombie: Figure, moment: Moment) -> Flow[None]:
        """Let a zombie's own powers act, though it has left the board."""
        for power in self.powers(zombie):
            if trigger := self.rules[power].triggers.get(type(moment)):
                source = Source(self.rules[power], self.controller(zombie), zombie)
                yield from trigger(self, source, moment) or ()

    # Changes

    def emit(self, event: Event) -> None:
        if type(event) in _LEAVE_THE_RULES:
            apply(self.world, event)
        else:
            stays_the_same = self._is_routine(event)
            apply(self.world, event)
            if isinstance(event, (ev.Placed, ev.Removed)):
                self._muster()
            if not stays_the_same:
                self._forget_the_rules()
        self._listener(event)

    def _is_routine(self, event: Event) -> bool:
        """Whether an event that often changes which rules are in force does not this time."""
        match event:
            case ev.CardMoved():
                return "item" not in (event.source.pile, event.target.pile)
            case ev.Placed():
                return event.kind == ZOMBIE
            case ev.Removed():
                figure = self.world.figures[event.figure]
                return figure.kind == ZOMBIE and not figure.weapon
            case ev.SunMoved():
                return not self.derived.shared
        return False

    def note(self, text: str, side: Side, rule: str = "", site: int | None = None) -> None:
        self.emit(ev.Noted(text, side, rule, site))

    def place_token(
        self,
        rule: Rule,
        text: str = "",
        *,
        zone: int | None = None,
        site: int | None = None,
        holder: int | None = None,
        count: int = 0,
        beyond: int | None = None,
    ) -> None:
        token = Token(self.new_id(), rule.id, zone, site, holder, count, beyond)
        self.emit(ev.TokenPlaced(token, text))
        self.derived = self.derived.for_world(self.world)
        self.board = self.derived.board
        self._forget_the_rules()

    def remove_token(self, token: Token, text: str = "") -> None:
        self.emit(ev.TokenRemoved(token, text))

    def draw_from_bag(self, name: str) -> str:
        bag = self.state.bags[name]
        return bag.pop(self.state.dice.below(len(bag)))

    def change_experience(self, owner: int, change: int) -> None:
        if change:
            self.emit(ev.ExperienceChanged(owner, change))

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def begin_step(self, step: Step, active: Figure | None = None) -> None:
        self.progress.step_begun = False
        self.progress.seats_done = 0
        self.emit(ev.StepBegan(step, active.id if active else None))

    def first_time_in_step(self) -> bool:
        """True just once in each turn step, which is entered again after every small step."""
        begun, self.progress.step_begun = self.progress.step_begun, True
        return not begun

    def mark(self, figure: Figure, mark: str) -> None:
        if mark not in figure.marks:
            self.emit(ev.Marked(figure.id, mark))

    def roll(
        self,
        side: Side,
        purpose: str,
        text: str | Callable[[int], str] = "",
        *,
        count: int = 1,
        need: int = 0,
        figure: Figure | None = None,
        rule: str = "",
    ) -> tuple[int, ...]:
        """Roll in the open. `text` may be a function of the total."""
        roll = self.state.dice.roll
        faces = (roll(),) if count == 1 else tuple([roll() for _ in range(count)])
        told = text if isinstance(text, str) else text(sum(faces))
        self.emit(ev.Rolled(side, faces, purpose, told, need, figure.id if figure else None, rule))
        return faces

    def check(
        self,
        side: Side,
        rule: Rule,
        need: int,
        passed: str,
        failed: str,
        figure: Figure | None = None,
    ) -> bool:
        """Roll one die for a rule, and say which way it went."""
        (face,) = self.roll(
            side,
            "card",
            lambda face: passed if face >= need else failed,
            need=need,
            figure=figure,
            rule=rule.id,
        )
        return face >= need

    def finish(self, winner: Side, text: str) -> NoReturn:
        self.emit(ev.GameEnded(winner, text))
        raise GameOver
