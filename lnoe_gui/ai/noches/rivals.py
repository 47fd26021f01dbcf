"""The other seats as `hard` sees them: how near each is to being the hero."""

from collections import Counter
from typing import NamedTuple

from lnoe_gui.ai.noches.aim import Aim
from lnoe_gui.ai.noches.future import Future
from lnoe_gui.ai.noches.holdings import Holding
from lnoe_gui.ai.noches.nights import Nights
from lnoe_gui.ai.noches.outlook import Outlook, punch
from lnoe_gui.noches.cards import copies_of
from lnoe_gui.noches.numbers import LIFE
from lnoe_gui.noches.scoring import mission_count
from lnoe_gui.noches.state import Team

_TELLING = 2.0
"""How much likelier each card that a mission counts makes it that a rival holds that mission."""
_LEAST_CLAIM = 1e-9


class Standing(NamedTuple):
    seat: int
    holding: Holding
    blood: int
    points: float
    """Of its trophies, and of the mission that it seems to have."""


class Rivals:
    def __init__(self, outlook: Outlook, nights: Nights, aim: Aim) -> None:
        self._outlook, self._aim = outlook, aim
        teams = [outlook.world.teams[seat] for seat in outlook.world.living]
        self._futures: dict[int, Future] = {}
        for team in teams:
            allies, stages = outlook.allies_of(team), nights.stages(nights.actions_today(team.seat))
            self._futures[team.seat] = Future(outlook, nights, team, allies, aim, stages)
        self.now = [self._standing(team) for team in teams if team is not outlook.team]
        self._own = self._claim(self._standing(outlook.team)) if self.now else 1.0

    def share_left_by(self, rivals: list[Standing]) -> float:
        """The seat's own chance of being the hero of a sunrise, as it now stands."""
        own = max(self._own, _LEAST_CLAIM)
        return own / (own + sum(map(self._claim, rivals)))

    def after_losing(self) -> list[Standing]:
        """The fight on the table, if one is still to be decided."""
        fight = self._outlook.world.fight
        if fight is None or fight.won is not None:
            return self.now
        vampire = self._outlook.setup.card[fight.vampire]
        bite = vampire.bite_lives, vampire.bite_blood
        return [each if each.seat in fight.fled else self._bitten(each, *bite) for each in self.now]

    def after_winning(self, *, with_trophy: bool) -> list[Standing]:
        fight = self._outlook.world.fight
        assert fight
        vampire = self._outlook.setup.card[fight.vampire]
        force = {
            rival.seat: (blow.strength if blow else punch(self._outlook.profile(rival.holding)))
            ** 3
            for rival in self.now
            if rival.seat not in fight.fled
            for blow in [fight.blow_of(rival.seat)]
        }
        trophy = with_trophy * vampire.points / max(1, sum(force.values()))
        return [
            rival._replace(
                blood=rival.blood + vampire.reward * (rival.seat in force),
                points=rival.points + trophy * force.get(rival.seat, 0),
            )
            for rival in self.now
        ]

    def _claim(self, standing: Standing) -> float:
        """In proportion to its chance of being the hero."""
        future = self._futures[standing.seat]
        return future.value(standing.holding, standing.blood) * self._aim.gain(standing.points)

    def _standing(self, team: Team) -> Standing:
        outlook = self._outlook
        setup, own = outlook.setup, outlook.team
        missions = Counter(copies_of(setup.of_kind("mission"))) - Counter([own.mission, *own.dealt])
        if team is own and outlook.mission:
            missions = Counter([own.mission])
        weights = points = 0.0
        for name, copies in missions.items():
            mission = setup.card[name]
            count = mission_count(setup, outlook.world, team, mission)
            weight = copies * (1 if mission.target in ("dead", "trophies") else _TELLING**count)
            weights, points = weights + weight, points + weight * count * mission.points
        trophies = sum(setup.card[card].points for card in team.trophies)
        return Standing(
            team.seat, Holding.of(team), team.blood, trophies + points / max(1, weights)
        )

    def _bitten(self, rival: Standing, lives: int, blood: int) -> Standing:
        holding, card = rival.holding, self._outlook.setup.card
        plasters = [each for each in holding.objects if "life" in card[each].abilities]
        if lives:
            spare = (*plasters, *holding.members[1:])
            ways = [rival._replace(holding=holding.minus(each)) for each in spare]
            ways.append(rival._replace(blood=rival.blood - LIFE))
            return self._bitten(max(ways, key=self._claim), lives - 1, blood)
        if rival.blood <= blood and plasters:
            saved = rival._replace(holding=holding.minus(plasters[0]), blood=rival.blood + LIFE)
            return self._bitten(saved, 0, blood)
        return rival._replace(blood=rival.blood - blood)
