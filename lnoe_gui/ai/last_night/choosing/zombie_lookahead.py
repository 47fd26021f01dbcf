"""Looking ahead for the Zombies: where each should stand to spoil the Heroes' best replies."""

from functools import cached_property

from lnoe_gui.ai.last_night.estimates.chase import Escape
from lnoe_gui.ai.last_night.estimates.kit import Kit
from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.heroes.hero_moves import Scout
from lnoe_gui.ai.last_night.zombies.horde import Horde
from lnoe_gui.engine.decision import Decision
from lnoe_gui.last_night.model.state import Figure

_REACH = 5
"""A zombie further than this from a Hero is taken to make no difference to its next turn."""
_LEAST_WOUND = 0.3


class ZombieLookahead:
    """It puts itself in each Hero's place on a fork, so it guesses at their hand."""

    def __init__(self, s: Situation, horde: Horde, decision: Decision) -> None:
        self._s, self._horde, self._decision, self._kit = s, horde, decision, Kit(s)
        self._escapes: dict[int, Escape] = {}

    def worth(self, zombie: Figure, zone: int) -> float:
        """Of this zombie ending here, once the rest have made their plain moves."""
        s, worth = self._s, 0.0
        ranges = s.t.board.zombie_distance[zombie.zone]
        for hero in s.heroes:
            if ranges[hero.zone] <= _REACH:
                places = list((self._places | {zombie.id: zone}).values())
                # What a Hero loses is put in the Zombies' terms by the price of one wound.
                rate = s.bite(hero) / max(_LEAST_WOUND, s.wound_cost(hero))
                worth -= rate * self._escape(hero).among(hero.zone, places)
        return s.weights.lookahead * worth

    @cached_property
    def _places(self) -> dict[int | None, int]:
        planned = {move.figure: move.path[-1] for move in self._horde.moves(self._decision)}
        return {zombie.id: planned.get(zombie.id, zombie.zone) for zombie in self._s.zombies}

    def _escape(self, hero: Figure) -> Escape:
        if hero.id not in self._escapes:
            self._escapes[hero.id] = Scout(self._s, self._kit, hero).prospects.escape
        return self._escapes[hero.id]
