"""The levels. Each weighs every option once by its outlook, so the position sets its work."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from zlib import crc32

from msgspec import msgpack
from msgspec.structs import replace

from lnoe_gui.ai.noches import by_day, by_night
from lnoe_gui.ai.noches.hunger import Hunger, Prospect
from lnoe_gui.ai.noches.outlook import Outlook
from lnoe_gui.ai.noches.style import Style
from lnoe_gui.ai.noches.turn import Turn
from lnoe_gui.ai.noches.verdict import Verdict
from lnoe_gui.ai.player import ONLY_OPTION, Advice
from lnoe_gui.engine.decision import Decision, DecisionKind
from lnoe_gui.engine.dice import Dice
from lnoe_gui.noches.kinds import Ask, Do

_JUDGES: dict[DecisionKind, Callable[[Outlook, Decision], Iterator[Verdict]]] = {
    Ask.MISSION: by_day.missions,
    Ask.SEARCH: by_day.actions,
    Ask.EXPLORED: by_day.actions,
    Ask.REVOLT: by_day.revolt,
    Ask.GUARD: by_day.guard,
    Ask.MAKE_ROOM: by_day.losses,
    Ask.LOSE_LIFE: by_day.losses,
    Ask.FEED: by_day.losses,
    Ask.FLEE: by_night.flee,
    Ask.GETAWAY: by_night.getaway,
    Ask.FRENZY: by_night.frenzy,
}
_WHIMSICAL = (Ask.MISSION, Ask.SEARCH, Ask.EXPLORED, Ask.FLEE)
"""A slip in any other decision would look less like a weak player than a broken one."""


def _dice_for(turn: Turn) -> Dice:
    """Chance drawn from the game's seed and what the seat sees, so a loaded game repeats it."""
    seen = (turn.view, turn.decision.seat, turn.decision.prompt)
    return Dice.seeded(turn.setup.seed, stream=crc32(msgpack.encode(seen)))


class RandomPlayer:
    def choose(self, turn: Turn) -> str:
        # It would never stop rearranging, since it answers a position alike each time.
        options = [o for o in turn.decision.options if o.kind not in (Do.REARRANGE, Do.MOVE)]
        return options[_dice_for(turn).below(len(options))].id

    def advise(self, turn: Turn) -> Advice:
        return Advice(self.choose(turn), "It was picked at random.")


@dataclass(frozen=True)
class ThinkingPlayer:
    style: Style
    outlook: type[Outlook] = Outlook

    def choose(self, turn: Turn) -> str:
        return self.advise(turn).option

    def advise(self, turn: Turn) -> Advice:
        options = tuple(option for option in turn.decision.options if option.kind != Do.REARRANGE)
        decision = replace(turn.decision, options=options)
        if len(options) == 1:
            return Advice(options[0].id, ONLY_OPTION)
        if decision.kind in (Ask.REARRANGE, Ask.ARM):
            best = next((option for option in options if option.kind == Do.BEST), options[-1])
            return Advice(
                best.id, "Objects do most in the hands of those who are skilled with them."
            )
        # Solitaire has no race, and looking ahead did not win it more often.
        outlook_type = Outlook if turn.setup.is_solo else self.outlook
        outlook = outlook_type(turn.setup, turn.view, decision.seat, self.style)
        verdicts = list(_JUDGES[decision.kind](outlook, decision))
        if self.style.whim and decision.kind in _WHIMSICAL:
            dice, whim = _dice_for(turn), self.style.whim
            verdicts = [
                v._replace(value=v.value + whim * dice.below(1000) / 1000) for v in verdicts
            ]
        verdicts.sort(key=lambda verdict: -verdict.value)
        chosen = verdicts[0]
        if self.style.counts_rations:
            chosen = _not_starving(Hunger(outlook, decision), verdicts)
        return Advice(chosen.option.id, chosen.reason)


def _not_starving(hunger: Hunger, best_first: list[Verdict]) -> Verdict:
    if hunger.prospect(best_first[0].option) == Prospect.FED:
        return best_first[0]
    chosen = max(best_first, key=lambda verdict: hunger.prospect(verdict.option))
    if chosen is best_first[0]:
        return chosen
    if hunger.prospect(chosen.option) == Prospect.GAMBLE:
        return chosen._replace(reason=f"Only a lucky find can feed you on day {hunger.day}.")
    return chosen._replace(reason=f"It leaves you a way to eat on day {hunger.day}, as you must.")
