"""A game as a recording: its turns, its steps, and new games from it."""

from collections.abc import Iterator, Sequence

from lnoe_gui.engine.dice import Dice
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.game import Game, decode_state
from lnoe_gui.noches.view import apply
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.teaching.recording import BaseRecording
from lnoe_gui.teaching.timeline import Timeline, Turn


def open_seats(match: Match[Game]) -> tuple[int, ...]:
    """Whose missions a replay may show: all once the game is over, else a lone person's."""
    if match.game.winner:
        return tuple(range(len(match.players)))
    people = tuple(seat for seat, player in enumerate(match.players) if player == PERSON)
    return people if len(people) == 1 else ()


class Recording(BaseRecording, Game):
    def __init__(self, game: Game) -> None:
        self.history = tuple(game.events)
        turns = list(_turns(game))
        self.timeline = Timeline(turns, _stops(self.history), len(self.history))
        super().__init__(game.setup, decode_state(turns[0].chapter.checkpoint), recording=False)
        self.wind_to(self.timeline.start)

    def _apply(self, event: Event) -> None:
        apply(self.table.world, event)

    def _with_fresh_chance(self, checkpoint: bytes, seed: int) -> Game:
        state = decode_state(checkpoint)
        state.dice, state.next_cards = Dice.seeded(seed), []
        return Game(self.setup, state)


def _turns(game: Game) -> Iterator[Turn]:
    """A turn has its Leader's colour."""
    ends = [*(chapter.events for chapter in game.chapters[1:]), len(game.events)]
    for chapter, end in zip(game.chapters, ends, strict=False):
        world = decode_state(chapter.checkpoint).world
        if world.step == "missions":
            yield Turn(chapter, "Choosing missions", colour=world.leader)
            continue
        leader, happened = world.living[0], {type(e) for e in game.events[chapter.events : end]}
        icon = "dead" if ev.Died in happened else "bite" if ev.Bitten in happened else ""
        title = f"{_days(world.day, game.events[chapter.events : end])} · {game.setup.name(leader)}"
        yield Turn(chapter, title, str(world.day), leader, icon and f"noches/icons/{icon}")


def _days(first: int, events: Sequence[Event]) -> str:
    """A turn runs from its search to its fight."""
    day = last = first
    for event in events:
        if isinstance(event, ev.DayAdvanced):
            day = event.day
        elif isinstance(event, ev.VampireAppeared | ev.QuietNight):
            last = day
    return f"Day {first}" if last == first else f"Days {first}–{last}"


def _stops(events: Sequence[Event]) -> Iterator[int]:
    """Wherever the rules move on to another step or seat, if something has happened since."""
    is_news = False
    for index, event in enumerate(events):
        if isinstance(event, ev.StepBegan) and is_news:
            yield index + 1
        is_news = not isinstance(event, ev.StepBegan)
