"""A game of Last Night on Earth as a recording: its turns, its steps, and new games from it."""

from collections.abc import Iterator, Sequence

from lnoe_gui.engine.controller import Chapter
from lnoe_gui.engine.dice import Dice
from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.state import HEROES, SIDES, Side, World
from lnoe_gui.last_night.model.view import apply
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.teaching.recording import BaseRecording
from lnoe_gui.teaching.timeline import Timeline, Turn

_NEWS = (
    ev.TurnBegan,
    ev.Placed,
    ev.Moved,
    ev.Searched,
    ev.CardPlayed,
    ev.Used,
    ev.ShotFired,
    ev.FightBegan,
    ev.BoutChanged,
    ev.FightEnded,
    ev.TokenTurned,
    ev.UpgradeGained,
    ev.UpgradeBoosted,
    ev.WeaponDrawn,
    ev.GameEnded,
)
"""Each begins a step. What follows from it, such as a wound, belongs to the same one."""


def open_sides(match: Match[Game]) -> tuple[Side, ...]:
    """Whose cards a replay may show.

    Once the game is over, both sides'. Until then, only those of the one side that people play.
    """
    game = match.game
    if game.winner:
        return SIDES
    played = {game.side_of(seat) for seat, player in enumerate(match.players) if player == PERSON}
    return tuple(played) if len(played) == 1 else ()


class Recording(BaseRecording, Game):
    def __init__(self, game: Game) -> None:
        self.history = tuple(game.events)
        heroes = {f.id for f in game.table.world.figures.values() if f.side == HEROES}
        turns = list(_turns(game, heroes))
        self.timeline = Timeline(turns, _stops(self.history, heroes), len(self.history))
        super().__init__(game.setup, decode_state(turns[0].chapter.checkpoint), recording=False)
        self.wind_to(self.timeline.start)

    def _apply(self, event: Event) -> None:
        apply(self.table.world, event)

    def _with_fresh_chance(self, checkpoint: bytes, seed: int) -> Game:
        state = decode_state(checkpoint)
        state.dice = Dice.seeded(seed)
        for deck in state.world.decks.values():
            state.dice.shuffle(deck)
        return Game(self.setup, state)


def _turns(game: Game, heroes: set[int]) -> Iterator[Turn]:
    firsts: dict[tuple[int, Side], tuple[Chapter, World]] = {}
    for chapter in game.chapters:
        world = decode_state(chapter.checkpoint).world
        firsts.setdefault((world.round, world.side), (chapter, world))
    bounds = [*(chapter.events for chapter, _ in firsts.values()), len(game.events)]
    for (chapter, world), end in zip(firsts.values(), bounds[1:], strict=True):
        events = game.events[chapter.events : end]
        has_death = any(isinstance(e, ev.Removed) and e.figure in heroes for e in events)
        tick = str(world.round) if world.round and world.side != HEROES else ""
        colour = SIDES.index(world.side) if world.round else len(SIDES)
        yield Turn(chapter, _title(world), tick, colour, "tokens/skull" if has_death else "")


def _title(world: World) -> str:
    side = "Hero" if world.side == HEROES else "Zombie"
    return f"Round {world.round} · {side} Turn" if world.round else "Setting up"


def _stops(events: Sequence[Event], heroes: set[int]) -> Iterator[int]:
    """Between one piece of news and the next. A horde's moves, or its rising, are one piece."""
    last: Event | None = None
    settled, turn_is_opening = 0, False
    for index, event in enumerate(events):
        if _is_news(event):
            if last and not _belongs_with(last, event, heroes):
                yield settled
            last = event
        if turn_is_opening or not _is_lead_in(event):
            settled = index + 1
        # A turn's checkpoint comes after its first step has begun.
        if isinstance(event, ev.TurnBegan | ev.StepBegan):
            turn_is_opening = isinstance(event, ev.TurnBegan)


def _is_news(event: Event) -> bool:
    match event:
        case ev.Rolled():
            return bool(event.text)
        case ev.CardMoved():
            return event.source.pile == event.target.pile == "item"
    return isinstance(event, _NEWS)


def _is_lead_in(event: Event) -> bool:
    match event:
        case ev.Rolled():
            return not event.text
        case ev.CardMoved():
            return event.target.pile == "table"
    return isinstance(event, ev.StepBegan | ev.Marked)


def _belongs_with(last: Event, event: Event, heroes: set[int]) -> bool:
    match last, event:
        case (ev.Placed(), ev.Placed()) | (ev.ShotFired(), ev.Rolled()):
            return True
        case ev.Moved() as one, ev.Moved() as other:
            return heroes.isdisjoint((one.figure, other.figure))
    return False
