"""Checks that a saved state, and the names in a saved event, are possible in their game."""

from collections import Counter
from collections.abc import Container
from functools import lru_cache

from msgspec import Struct

from lnoe_gui.board.board import board_for
from lnoe_gui.board.doorways import walls_between
from lnoe_gui.last_night.definitions.board.search_tokens import FINDS
from lnoe_gui.last_night.definitions.figures.red_figures import TRAITS
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import rule_ids
from lnoe_gui.last_night.model.content import split_rule
from lnoe_gui.last_night.model.derived import FALLEN, RUBBLE, ruined_sites
from lnoe_gui.last_night.model.rule import Kind, Rules
from lnoe_gui.last_night.model.state import (
    HEROES,
    HORDE,
    OFF_BOARD,
    SIDES,
    ZOMBIE,
    ZOMBIES,
    Bout,
    Effect,
    Figure,
    Side,
    State,
    Token,
    Upgrade,
    World,
)
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.storage.faults import require, require_known

_FACES = range(1, 7)
_COUNTS = range(1000)
_CARD_KINDS: tuple[Kind, ...] = ("item", "event", "immediate")
_STEPS_OF_ONE_HERO = ("hero-move", "exchange", "ranged", "hero-fight")
_SALVAGE = ("supplies", "survivor", "nothing", "search", "attack", "champion")
_TOKEN_PLACES = {
    "zone": ("fire", "crater", "truck", "plane", "camp", "door", "soaked", "nest-pit"),
    "site": (RUBBLE, FALLEN, "number", "salvage", "free-search", "exploration"),
    "holder": ("pilot", "quarry", "newcomer"),
}
"""The tokens that have only one kind of place."""


@lru_cache(maxsize=64)
def _cards(rules: Rules, side: Side, *kinds: str) -> frozenset[str]:
    return frozenset(r.id for r in rules.values() if r.side == side and r.kind in kinds)


def _heroes(world: World) -> dict[int, Figure]:
    """The living and the dead."""
    return {figure.id: figure for figure in world.figures.values() if figure.side == HEROES}


class StateChecker:
    """Knows what each kind of name and number can be in one game."""

    def __init__(self, setup: Setup, last_id: int) -> None:
        board = board_for(setup.placements)
        self._rules = setup.rules
        self._seats = setup.seats()
        self._turns = setup.scenario.turns
        self._sheets = {sheet.id for sheet in (*setup.heroes, *setup.reserve)}
        self._risen = setup.risen
        self._champions = {sheet.id for sheet in setup.champions}
        self._zones = range(len(board.zones))
        self._buildings = {site.id for site in board.sites if site.kind == "building"}
        numbers = dict(map(split_rule, setup.scenario.rules)).get("number-tokens", 0)
        self._bags = {"number": [str(n + 1) for n in range(numbers)], "salvage": list(_SALVAGE)}
        self._bags |= {"exploration": list(FINDS), "grave-weapons": rule_ids("weapon")}
        self._red = {sheet.id for sheet in setup.red_figures}
        self._walls = walls_between(board)
        cards = {card for kind in _CARD_KINDS for card in rule_ids(kind, self._rules)}
        weapons, traits = rule_ids("weapon"), TRAITS
        upgrades = rule_ids("upgrade", self._rules)
        for upgrade in upgrades:
            self._bags.setdefault(self._rules[upgrade].deck, []).append(upgrade)
        rules, ids = {"", *self._rules}, range(1, last_id + 1)
        self._values: dict[str, Container[object]] = {
            "card": cards,
            "kind": {ZOMBIE, *self._sheets, *self._champions, *self._red},
            "seat": range(setup.players),
            "site": range(len(board.sites)),
            **dict.fromkeys(("wins_ties", "lethal"), rules),
            **dict.fromkeys(("zone", "path", "beyond"), self._zones),
            **dict.fromkeys(("figure", "target", "by", "active", "hero", "zombie"), ids),
            **dict.fromkeys(("holder", "replaces"), ids),
            **dict.fromkeys(("face", "faces"), _FACES),
            **dict.fromkeys(("sun", "round", "health", "wounds", "rolled"), _COUNTS),
            **dict.fromkeys(("count", "points"), _COUNTS),
            # Bonuses can take it below nothing.
            "need": range(-99, 99),
        }
        """By field name: events and their parts use the same name for the same thing."""
        owners = range(HORDE, last_id + 1)
        at_work = {*cards, *weapons, *upgrades, *rule_ids("ability", self._rules)}
        exceptions: dict[type, dict[str, Container[object]]] = {
            Token: {"rule": rule_ids("token")},
            Upgrade: {"card": upgrades, "owner": owners},
            ev.ExperienceChanged: {"owner": owners},
            ev.TokenTurned: {"face": {*self._bags["number"], *_SALVAGE, *FINDS}},
            ev.HeroDrawn: {"kind": self._sheets},
            ev.Banked: {"kind": self._champions},
            ev.Exploded: {"rule": rules},
            ev.NightChanged: {"rule": rules, "turns": range(-1, 3)},
            ev.TraitGained: {"kind": self._red, "rule": traits},
            **{kind: {"card": weapons} for kind in (ev.WeaponDrawn, ev.Armed)},
            **{kind: {"card": at_work} for kind in (Effect, ev.CardCancelled)},
        }
        self._values_in = {kind: self._values | own for kind, own in exceptions.items()}

    def check_names(self, record: Struct) -> None:
        values = self._values_in.get(type(record), self._values)
        for name in record.__struct_fields__:
            value = getattr(record, name)
            for part in value if isinstance(value, tuple) else (value,):
                if isinstance(part, Struct):
                    self.check_names(part)
                elif name in values:
                    require_known(name, [part], values[name])
        if isinstance(record, Bout):
            require(len(record.dice) < 100, "a fight has too many dice")

    def check_state(self, state: State) -> None:
        world = state.world
        require_known("dice state", [state.dice.state], range(2**64))
        require_known("die face", state.dice.script, _FACES)
        require_known("count", (world.sun, world.round, *world.killed.values()), _COUNTS)
        require_known("id counter", [state.last_id], range(2**31))
        self._check_piles(world)
        ids = [effect.id for effect in world.effects] + [token.id for token in world.tokens]
        for key, figure in world.figures.items():
            require(key == figure.id, f"figure {key} is filed under the wrong id")
            self._check_figure(figure)
            ids += [figure.id, *(item.id for item in figure.items)]
        require_known("id", ids, range(1, state.last_id + 1))
        require(len(set(ids)) == len(ids), "two pieces share an id")
        for effect in world.effects:
            self.check_names(effect)
            require_known("figure", [effect.figure], world.figures)
        for kind, trait in world.traits.items():
            self.check_names(ev.TraitGained(kind, trait))
        require_known("count", [world.red_killed], _COUNTS)
        require_known("count", [world.extra_turns], range(-99, 1000))
        self._check_heroes(world)
        self._check_tokens(state)
        self._check_upgrades(world)
        self._check_counters(state)
        self._check_turn(state)

    def _check_piles(self, world: World) -> None:
        seats = [(seat.side, seat.colour) for seat in world.seats]
        require(seats == [(s.side, s.colour) for s in self._seats], "its seats are mixed up")
        require(len(world.decks) == len(world.discards) == len(SIDES), "a deck is missing")
        for side in SIDES:
            cards = world.decks[side] + world.discards[side]
            require_known("card", cards, _cards(self._rules, side, *_CARD_KINDS))
        require_known("card", world.resolving + world.gone, self._values["card"])
        for seat in world.seats:
            require_known("card", seat.hand, _cards(self._rules, seat.side, "event"))
            require_known("card", seat.peek, _cards(self._rules, seat.side, *_CARD_KINDS))
            held = all(seat.known.count(card) <= seat.hand.count(card) for card in seat.known)
            require(held, "a hand lacks a card that was seen going into it")

    def _check_figure(self, figure: Figure) -> None:
        is_hero = figure.side == HEROES
        require_known("figure", [figure.kind], self._sheets if is_hero else self._values["kind"])
        require_known("seat", [figure.seat], self._values["seat"])
        require(self._seats[figure.seat].side == figure.side, "a figure is in the wrong seat")
        if not (is_hero and figure.zone == OFF_BOARD):
            require_known("zone", [figure.zone], self._zones)
        require_known(
            "Grave Weapon", [figure.weapon], ["", *(() if is_hero else rule_ids("weapon"))]
        )
        require_known("health", [figure.health], _COUNTS[1:])
        require_known("number of wounds", [figure.wounds], range(figure.health + 1))
        require_known(
            "item", (item.card for item in figure.items), _cards(self._rules, figure.side, "item")
        )

    def _check_heroes(self, world: World) -> None:
        heroes = _heroes(world).values()
        require(len({hero.kind for hero in heroes}) == len(heroes), "a Hero appears twice")
        dead = {hero.id: hero.kind for hero in heroes if not hero.on_board}
        require_known("replaced Hero", (f.replaces for f in world.figures.values()), dead)
        risen = (f.kind for f in world.figures.values() if f.side == ZOMBIES)
        require_known(
            "Zombie Hero", self._sheets.intersection(risen), (*dead.values(), *self._risen)
        )

    def _check_tokens(self, state: State) -> None:
        tokens, heroes = state.world.tokens, _heroes(state.world)
        for token in tokens:
            self.check_names(token)
            places = [place for place in _TOKEN_PLACES if getattr(token, place) is not None]
            needed = [place for place, rules in _TOKEN_PLACES.items() if token.rule in rules]
            is_placed = len(places) == 1 and needed in ([], places)
            require(is_placed, f"a '{token.rule}' token is out of place")
            is_in_a_wall = (token.zone, token.beyond) in self._walls
            require(
                is_in_a_wall if token.rule == "door" else token.beyond is None,
                "a door is out of place",
            )
            # The quarry's token outlasts its Behemoth.
            if token.rule != "quarry":
                require_known("token holder", [token.holder], heroes)
        require_known("ruin", ruined_sites(state.world), self._buildings)
        require_known("bag", state.bags, self._bags)
        lying = Counter(token.rule for token in tokens)
        for name, faces in self._bags.items():
            bag = state.bags.get(name, [])
            require_known(f"'{name}' draw", bag, faces)
            require(lying[name] <= len(bag), f"a '{name}' token has nothing on its face")

    def _check_upgrades(self, world: World) -> None:
        living = [hero.id for hero in _heroes(world).values() if hero.on_board]
        for upgrade in world.upgrades:
            self.check_names(upgrade)
            is_heroic = self._rules[upgrade.card].side == HEROES
            require_known("upgrade owner", [upgrade.owner], living if is_heroic else [HORDE])
        held = {upgrade.card for upgrade in world.upgrades}
        require(len(held) == len(world.upgrades), "an upgrade appears twice")

    def _check_counters(self, state: State) -> None:
        world = state.world
        require_known("owner of experience", world.experience, {HORDE, *_heroes(world)})
        require_known("item", world.uses_spent, range(1, state.last_id + 1))
        require_known("champion", (*world.banked, *world.raised), self._champions)
        for counter in (world.experience, world.uses_spent, world.banked, world.raised):
            require_known("count", counter.values(), _COUNTS)

    def _check_turn(self, state: State) -> None:
        world, progress, heroes = state.world, state.progress, _heroes(state.world)
        zombie_seats = range(sum(seat.side == ZOMBIES for seat in self._seats))
        require_known("Hero", (world.active, *progress.served.values()), heroes)
        require_known("Hero", (hero for hero, _ in progress.fights), heroes)
        require(not any(zombie in heroes for _, zombie in progress.fights), "Heroes are fighting")
        require_known("seat", progress.spawning, zombie_seats)
        require_known("seat", [progress.seats_done], range(len(zombie_seats) + 1))
        steps = (progress.move_roll, progress.steps_taken, *progress.zombie_steps.values())
        require_known("count", steps, _COUNTS)
        require_known("zone", [progress.move_start], range(OFF_BOARD, len(self._zones)))
        require_known("zone", progress.trail, self._zones)
        if world.winner:
            return
        require(world.ending == "", "it has an ending but no winner")
        # In the sun's own step, the round has begun but the marker has yet to move.
        in_time = world.round - (world.step == "sun") <= self._turns + world.extra_turns
        require(in_time and (world.sun or world.step == "sun"), "play goes on after sunrise")
        heroes_step = world.step in ("hero-choice", *_STEPS_OF_ONE_HERO)
        require(
            (world.active is not None) == (world.step in _STEPS_OF_ONE_HERO)
            and (world.side == HEROES) == heroes_step
            and (world.step == "opening") == (not world.figures)
            and world.bout is None,
            "its turn and its step do not agree",
        )
