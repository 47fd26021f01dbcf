"""Noches de Sangre as a subject: its positions, and its names for options and things."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from lnoe_gui.engine.decision import Option
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.keys import Key
from lnoe_gui.lenient_toml import convert
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.position import position as set_position
from lnoe_gui.noches.state import Team
from lnoe_gui.teaching.lessons.format import Position
from lnoe_gui.teaching.lessons.subject import Foresight, Subject, number
from lnoe_gui.teaching.noches.things import Thing

Names = tuple[str, ...]
_PANELS = ("line", "offer", "vampire", "tally", "forecast", "feeding", "rolls", "ration", "mission")
_OF_A_PLAYER = ("seat", "blood", "leader", "trophies", "points")


class _Position(Struct, frozen=True, forbid_unknown_fields=True):
    teams: Annotated[dict[str, Names], Meta(min_length=1)]
    """The first is the player's."""
    step: str = "search"
    day: int | None = None
    mode: str | None = None
    leader: str | None = None
    active: str | None = None
    blood: dict[str, int] = field(default_factory=dict)
    missions: dict[str, str | Names] = field(default_factory=dict)
    trophies: dict[str, Names] = field(default_factory=dict)
    rested: Names = ()
    line: Names = ()
    explored: Names = ()
    next_cards: Names = ()
    dice: tuple[int, ...] = ()
    seed: int = 1


def _team(game: Game, character: str) -> Team:
    seated = game.setup.characters
    if character not in seated:
        raise InputError(f"'{character}' is not at this table. {suggestion(character, seated)}")
    return game.table.world.teams[seated.index(character)]


def _card(game: Game, card: str) -> str:
    if card not in game.setup.card:
        raise InputError(f"there is no card '{card}'. {suggestion(card, game.setup.card)}")
    return card


def _has(game: Game, character: str, card: str) -> bool:
    return _card(game, card) in (held.card for held in _team(game, character).cards)


def _fed(game: Game, character: str) -> bool:
    seat = _team(game, character).seat
    return any(isinstance(event, ev.Fed) and event.seat == seat for event in game.events)


def _hero(game: Game, character: str) -> bool:
    return game.heroes == (_team(game, character).seat,)


class Noches(Subject[Game]):
    facts = {"has": _has, "fed": _fed, "hero": _hero}  # noqa: RUF012

    def set_out(self, position: Position) -> tuple[Game, int]:
        given = convert(position, _Position)
        return set_position(**asdict(given)), 0

    def words(self, game: Game, option: Option) -> Iterator[str]:
        if option.target is not None:
            team = game.table.world.teams[option.target]
            yield (team.held(option.figure) or team.members[0]).card

    def things(self, game: Game, name: str) -> list[Key]:
        world = game.table.world
        kind, _, rest = name.partition(":")
        if name in _PANELS or name == "calendar":
            return [(Thing.DAY,) if name == "calendar" else (Thing(name),)]
        if kind in _OF_A_PLAYER:
            return [(Thing(kind), _team(game, rest).seat)]
        match kind:
            case "day":
                return [(Thing.DAY, number(rest))]
            case "line":
                card = _card(game, rest)
                return [(Thing.LINE, slot) for slot, laid in enumerate(world.line) if laid == card]
            case "held":
                card = _card(game, rest)
                return [(Thing.HELD, held.id) for held in world.teams[0].cards if held.card == card]
            case "pile" if rest in (*world.piles, "discards", "vampires"):
                return [(Thing.PILE, rest)]
        known = (*_PANELS, *_OF_A_PLAYER, "calendar", "day", "held", "pile")
        raise InputError(f"there is nothing called '{name}'. {suggestion(kind, known)}")

    def side(self, position: Position) -> str:
        return "Noches"

    def foresight(self, game: Game, seat: int) -> Foresight:
        return Foresight(tuple(game.table.state.dice.script))

    def idle_answer(self, game: Game) -> Option:
        return next(iter(self.matching(game, ["rest"])), None) or super().idle_answer(game)


SUBJECT = Noches()
