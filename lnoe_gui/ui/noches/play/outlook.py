"""The figures that the panels show, worked out once for each view."""

from dataclasses import dataclass
from functools import cached_property

from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.carrying import best_carriers, faces_of, room_makers
from lnoe_gui.noches.feeding import feeding_cost, feedings_after
from lnoe_gui.noches.numbers import FEWEST_FOES
from lnoe_gui.noches.odds import Odds, fight_day, fight_odds, flee_odds, next_vampires
from lnoe_gui.noches.refusals import CANNOT_FLEE, held_back_by
from lnoe_gui.noches.scoring import score_of
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import World
from lnoe_gui.noches.strength import Might, day_bonus, might_of, vampire_strength
from lnoe_gui.noches.view import apply, view_of
from lnoe_gui.teaching.noches.chances import win_without

_UNUSED_ID = 10**6


@dataclass
class Outlook:
    setup: Setup
    view: World

    def __post_init__(self) -> None:
        view = self.view
        if view.step == "night" and view.day % 2:
            # A feeding comes before the turn that ends the last one's events, feuds and rests.
            self.view = view_of(view, range(len(view.teams)))
            apply(self.view, ev.TurnBegan(view.turn + 1, view.day, view.leader))

    @property
    def vampire(self) -> Card | None:
        return self.setup.card[self.view.fight.vampire] if self.view.fight else None

    @cached_property
    def win(self) -> Odds:
        """If all fight who have not fled."""
        return fight_odds(self.setup, self.view)

    def win_without(self, seat: int) -> Odds:
        return win_without(self.setup, self.view, seat)

    def flee(self, seat: int) -> Odds:
        return flee_odds(self.setup, self.view, seat)

    def why_no_fleeing(self, seat: int) -> str:
        coming = [self.vampire] if self.vampire else self.coming
        causes = {held_back_by(self.setup, self.view, seat, card) for card in coming}
        cause = causes.pop() if len(causes) == 1 else None
        return CANNOT_FLEE[cause].value if cause else ""

    @cached_property
    def coming(self) -> list[Card]:
        return [self.setup.card[card] for card in next_vampires(self.view)]

    @property
    def coming_strength(self) -> str:
        day, living = fight_day(self.view), len(self.view.living)
        strengths = sorted({vampire_strength(card, day, living) for card in self.coming})
        return " to ".join(map(str, dict.fromkeys(strengths[:1] + strengths[-1:])))

    def strength_sum(self, vampire: Card) -> str:
        """How the vampire on the table comes by its Strength."""
        assert self.view.fight
        bonus = day_bonus(self.view.day)
        base = f"({vampire.strength} + {bonus} for the day)" if bonus else str(vampire.strength)
        foes = self.view.fight.strength // max(1, vampire.strength + bonus)
        is_least = foes == FEWEST_FOES > len(self.view.living)
        return f"{base} × {foes}{', the fewest it counts' if is_least else ' players'}"

    def might(self, seat: int) -> Might:
        return self._mights[seat]

    @cached_property
    def _mights(self) -> list[Might]:
        return [might_of(self.setup, self.view, team, self.vampire) for team in self.view.teams]

    def ration(self, seat: int) -> int:
        return feeding_cost(self.setup, self.view.teams[seat])

    @property
    def next_feeding(self) -> int | None:
        return next(iter(feedings_after(self.setup, self.view.day)), None)

    def points(self, seat: int, *, with_mission: bool = False) -> int:
        score = score_of(self.setup, self.view, self.view.teams[seat])
        return score.total if with_mission else score.total - score.mission

    def left_behind(self, seat: int, slot: int) -> list[Card]:
        """The objects of which one must go, if the team buys that one."""
        team, card = self.view.teams[seat], self.setup.card[self.view.line[slot]]
        if self.after_taking(seat, slot):
            return []
        things = [*faces_of(self.setup, team.objects), card]
        spare = room_makers(faces_of(self.setup, team.members), things, len(things) - 1)
        return [things[index] for index in spare]

    def after_taking(self, seat: int, slot: int) -> "Outlook | None":
        """None if the team could not carry it all."""
        view = view_of(self.view, range(len(self.view.teams)))
        card, team = self.setup.card[view.line[slot]], view.teams[seat]
        apply(view, ev.BloodChanged(seat, -card.cost, team.blood - card.cost, "cost"))
        apply(view, ev.Gained(seat, _UNUSED_ID, card.id, slot, card.kind == "survivor"))
        carriers = best_carriers(self.setup, team)
        if carriers is None:
            return None
        apply(view, ev.Equipped(seat, carriers))
        return Outlook(self.setup, view)
