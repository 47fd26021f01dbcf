"""All that the window could be asked to draw, and which of it one game is to draw."""

from collections.abc import Collection, Container, Iterable, Iterator
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from lnoe_gui.last_night.model import events as last_night_events
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.kinds import Ask as LastNightAsk
from lnoe_gui.noches import events as noches_events
from lnoe_gui.noches.cards import shipped_cards
from lnoe_gui.noches.kinds import Ask as NochesAsk

LAST_NIGHT, NOCHES = "Last Night on Earth", "Noches de Sangre"
LIVE, REPLAY = "live", "replay"


class Sight(NamedTuple):
    """Something drawn, such as the event CardPlayed, about the rule "faith"."""

    game: str
    mode: str
    what: str
    kind: str
    rule: str = ""


class Sampler:
    """Wants a sight once in a game: if the run has not had it, and else at the given odds.

    So a game that is run alone draws all that it drew in a longer run.
    """

    def __init__(self, seed: int, known: Container[Sight], share: float) -> None:
        self._seed, self._known, self._share = seed, known, share
        self._met: set[Sight] = set()
        self.drawn: set[Sight] = set()

    def wants(self, sights: Iterable[Sight]) -> bool:
        new = set(sights) - self._met
        self._met |= new
        return any(
            sight not in self._known or Random(f"{self._seed} {sight}").random() < self._share
            for sight in new
        )


def rules_of(game: str) -> set[str]:
    return set(all_rules()) if game == LAST_NIGHT else {card.id for card in shipped_cards()}


def words_in(value: object) -> Iterator[str]:
    """Every string in an event, an option or a hotspot's key. Some are the ids of rules."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Struct | tuple | list):
        for part in astuple(value) if isinstance(value, Struct) else value:
            yield from words_in(part)


def report(drawn: Collection[Sight]) -> Iterator[str]:
    games = ((LAST_NIGHT, LastNightAsk, last_night_events), (NOCHES, NochesAsk, noches_events))
    for game, asks, events in games:
        event_kinds = {kind.__name__ for kind in events.Event.kinds()}
        for mode in (LIVE, REPLAY):
            seen = [sight for sight in drawn if (sight.game, sight.mode) == (game, mode)]
            yield f"{game}, {mode}"
            yield _line("events", event_kinds, _kinds(seen, "event"))
            yield _line("rules", rules_of(game), {sight.rule for sight in seen})
            if mode == LIVE:
                decisions = set(map(str, asks))
                yield _line("decisions", decisions, _kinds(seen, "decision"))
                yield _line("hints", decisions, _kinds(seen, "hint"))
                yield f"  odds, in the decisions: {_listed(seen, 'odds')}"
                yield f"  options pointed at and clicked: {len(_kinds(seen, 'option'))} kinds"
            yield f"  notes: {_listed(seen, 'note')}"


def _kinds(sights: Iterable[Sight], what: str) -> set[str]:
    return {sight.kind for sight in sights if sight.what == what}


def _listed(sights: Iterable[Sight], what: str) -> str:
    return ", ".join(sorted(_kinds(sights, what))) or "none"


def _line(name: str, possible: set[str], reached: set[str]) -> str:
    missed = sorted(possible - reached)
    never = f"; never reached: {', '.join(missed)}" if missed else ""
    return f"  {name}: {len(possible) - len(missed)} of {len(possible)}{never}"
