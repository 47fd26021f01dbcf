"""What differs between the two games' saves. The rest of storage treats them alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from lnoe_gui.last_night import game as last_night
from lnoe_gui.last_night.setup.prologue import goes_on, night_number
from lnoe_gui.noches import game as noches
from lnoe_gui.storage.last_night import schema, validation
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.noches import checks
from lnoe_gui.storage.noches import schema as noches_schema
from lnoe_gui.storage.save_parts import Upgrade

LAST_NIGHT, NOCHES = schema.GAME, noches_schema.GAME

AnySummary = schema.Summary | noches_schema.Summary
AnySave = schema.Save | noches_schema.Save


@dataclass(frozen=True)
class Format:
    game: str
    save: type[AnySave]
    summary: type[AnySummary]
    upgrades_from: Callable[[int], list[Upgrade]]
    digest: Callable[[Sequence[Any]], str]
    check: Callable[[Any], None]
    resume: Callable[[Any, Any], last_night.Game | noches.Game]
    """From a set-up and a state."""
    encode_state: Callable[[Any], bytes]
    decode_state: Callable[[bytes], object]

    @property
    def version(self) -> int:
        return len(self.upgrades_from(1)) + 1


FORMATS: dict[str, Format] = {
    LAST_NIGHT: Format(
        LAST_NIGHT,
        schema.Save,
        schema.Summary,
        schema.upgrades_from,
        schema.digest,
        validation.check_save,
        last_night.Game,
        last_night.encode_state,
        last_night.decode_state,
    ),
    NOCHES: Format(
        NOCHES,
        noches_schema.Save,
        noches_schema.Summary,
        noches_schema.upgrades_from,
        noches_schema.digest,
        checks.check_save,
        noches.Game,
        noches.encode_state,
        noches.decode_state,
    ),
}


def format_of(match: AnyMatch) -> Format:
    return FORMATS[NOCHES if isinstance(match.game, noches.Game) else LAST_NIGHT]


def summary_of(match: AnyMatch, name: str) -> AnySummary:
    game, now, players = match.game, datetime.now(UTC), tuple(match.players)
    if isinstance(game, noches.Game):
        setup, day = game.setup, game.table.world.day
        return noches_schema.Summary(
            now, name, setup.mode, day, setup.characters, players, game.winner
        )
    return schema.Summary(
        saved_at=now,
        name=name,
        scenario=f"Prologue, night {night_number(game.setup)}"
        if game.setup.prologue
        else game.setup.scenario.title,
        round=game.table.world.round,
        sun=game.table.world.sun,
        heroes=tuple(sheet.id for sheet in game.setup.heroes),
        players=players,
        # Between two nights the story is unfinished, and Continue should find it.
        winner=None if goes_on(game.setup, game.table.world) else game.winner,
    )
