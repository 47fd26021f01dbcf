"""The levels. Each weighs every option once, so its work is bounded by the options."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from zlib import crc32

from msgspec import msgpack

from lnoe_gui.ai.noches import by_day, by_night
from lnoe_gui.ai.noches.outlook import Outlook
from lnoe_gui.ai.noches.style import EASY, HARD, NORMAL, Style
from lnoe_gui.ai.noches.turn import Turn
from lnoe_gui.ai.noches.verdict import Verdict
from lnoe_gui.ai.player import ONLY_OPTION, Advice
from lnoe_gui.table.decision import Decision
from lnoe_gui.table.dice import Dice

_JUDGES: dict[str, Callable[[Outlook, Decision], Iterator[Verdict]]] = {
    "mission": by_day.missions,
    "search": by_day.actions,
    "explored": by_day.actions,
    "revolt": by_day.revolt,
    "make-room": by_day.losses,
    "lose-life": by_day.losses,
    "feed": by_day.losses,
    "flee": by_night.flee,
    "getaway": by_night.getaway,
    "frenzy": by_night.frenzy,
}
_WHIMSICAL = ("mission", "search", "explored", "flee")
"""A slip in any other decision would look less like a weak player than a broken one."""


def _dice_for(turn: Turn) -> Dice:
    """Chance drawn from the game's seed and what the seat sees, so a loaded game repeats it."""
    seen = (turn.view, turn.decision.seat, turn.decision.prompt)
    return Dice.seeded(turn.setup.seed, stream=crc32(msgpack.encode(seen)))


class RandomPlayer:
    def choose(self, turn: Turn) -> str:
        # It would never stop rearranging, since it answers a position alike each time.
        options = [o for o in turn.decision.options if o.kind not in ("rearrange", "move")]
        return options[_dice_for(turn).below(len(options))].id

    def advise(self, turn: Turn) -> Advice:
        return Advice(self.choose(turn), "It was picked at random.")


@dataclass(frozen=True)
class ThinkingPlayer:
    style: Style

    def choose(self, turn: Turn) -> str:
        return self.advise(turn).option

    def advise(self, turn: Turn) -> Advice:
        decision = turn.decision
        options = [option for option in decision.options if option.kind != "rearrange"]
        if len(options) == 1:
            return Advice(options[0].id, ONLY_OPTION)
        if decision.kind == "rearrange":
            best = next((option for option in options if option.kind == "best"), options[-1])
            return Advice(best.id, "Left alone, objects go to those who use them best.")
        outlook = Outlook(turn.setup, turn.view, decision.seat, self.style)
        verdicts = list(_JUDGES[decision.kind](outlook, decision))
        if self.style.whim and decision.kind in _WHIMSICAL:
            dice, whim = _dice_for(turn), self.style.whim
            verdicts = [
                v._replace(value=v.value + whim * dice.below(1000) / 1000) for v in verdicts
            ]
        chosen = max(verdicts, key=lambda verdict: verdict.value)
        return Advice(chosen.option.id, chosen.reason)


PLAYERS: dict[str, RandomPlayer | ThinkingPlayer] = {
    "random": RandomPlayer(),
    "easy": ThinkingPlayer(EASY),
    "normal": ThinkingPlayer(NORMAL),
    "hard": ThinkingPlayer(HARD),
}
