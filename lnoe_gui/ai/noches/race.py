"""`hard`'s outlook, in which a position is worth its chance of making the seat the hero."""

from collections.abc import Sequence

from lnoe_gui.ai.noches.aim import Aim
from lnoe_gui.ai.noches.future import Future
from lnoe_gui.ai.noches.holdings import Holding, Profile
from lnoe_gui.ai.noches.nights import Nights
from lnoe_gui.ai.noches.outlook import Outlook, Worth
from lnoe_gui.ai.noches.rivals import Rivals, Standing
from lnoe_gui.ai.noches.style import Style
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.numbers import REST_BLOOD, REVOLT_BLOOD
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Held, Team, World

_HORIZON = 4
"""How many nights it solves. More are no stronger."""
_LUCK, _LUCK_A_NIGHT = 2.5, 0.5
"""The lead, in points, that makes one seat e times likelier to win than another."""
_ENVY = 0.045
_RIVALRY = 0.7
"""The part of a rival's loss that is a gain. The rest is lost with the help that they give."""
_USUAL_NEED, _LEAST_NEED = 0.75, 0.1
"""The chance that somebody else is the hero. The further ahead a seat is, the safer it plays."""
_DEATHS_A_NIGHT = 0.02
_LEAST_HOPE = 1e-9
_TIE_BREAK = 0.001


class Race(Outlook):
    """Totals are scaled so that a point is worth about 1, as it is to the other levels."""

    def __init__(self, setup: Setup, world: World, seat: int, style: Style) -> None:
        super().__init__(setup, world, seat, style)
        self._nights = Nights(setup, world, _HORIZON)
        point = 1 / (_LUCK + _LUCK_A_NIGHT * self.fights)
        self._rivals = rivals = Rivals(self, self._nights, Aim(point, _ENVY))
        need = max(_LEAST_NEED, 1 - rivals.share_left_by(rivals.now))
        self._aim = Aim(point * need, _ENVY * need / _USUAL_NEED, self.mission)
        self._futures: dict[tuple[tuple[Profile, ...], Aim], Future] = {}
        self._beaten = rivals.after_losing()
        rested = self._chance(self.holding, self.team.blood + REST_BLOOD, self._beaten, self._aim)
        self._scale = 1 / (max(_LEAST_HOPE, rested) * self._aim.point)

    def worth(self, holding: Holding, blood: int) -> Worth:
        """During a fight, the others who stand are taken to lose it."""
        if not self.can_carry(holding):
            return max(self.worth(holding.minus(c), blood) for c in self.appraiser.spares(holding))
        estimate = super().worth(holding, blood)
        total = self._scale * self._chance(holding, blood, self._beaten, self._aim)
        # Where all seems lost, the estimate still says what to cling to.
        return estimate._replace(total=total + _TIE_BREAK * estimate.total)

    def mission_worth(self, mission: Card) -> float:
        aim, rivals = self._aim._replace(mission=mission), self._rivals.now
        deaths = _DEATHS_A_NIGHT * len(self._nights.days) * len(rivals)
        chance = self._chance(self.holding, self.team.blood, rivals, aim)
        return self._scale * chance * aim.gain(deaths * aim.counts("dead"))

    def tonights_trophy(self, vampire: Card) -> float:
        kept, lost = (
            self._against(self._rivals.after_winning(with_trophy=theirs), vampire.reward)
            for theirs in (False, True)
        )
        return kept * self._aim.gain(vampire.points + self._aim.counts("trophies")) - lost

    def others_winning(self, vampire: Card, seats: Sequence[int]) -> float:
        won = self._rivals.after_winning(with_trophy=True)
        return self._against(won, vampire.reward) - self._against(self._beaten, vampire.reward)

    def strike_gain(self, victim: Team, held: Held | None) -> float:
        def struck(rival: Standing) -> Standing:
            if held:
                return rival._replace(holding=rival.holding.minus(held.card))
            return rival._replace(blood=rival.blood - REVOLT_BLOOD)

        before = self._rivals.now
        after = [struck(rival) if rival.seat == victim.seat else rival for rival in before]
        return self._against(after) - self._against(before)

    def _against(self, rivals: list[Standing], reward: int = 0) -> float:
        return self._scale * self._chance(self.holding, self.team.blood + reward, rivals, self._aim)

    def _chance(self, holding: Holding, blood: int, rivals: list[Standing], aim: Aim) -> float:
        """In proportion to that of being the hero, once the action under way is over."""
        allies = tuple(self.profile(rival.holding) for rival in rivals if rival.blood > 0)
        if (allies, aim) not in self._futures:
            actions = self._nights.actions_today(self.team.seat) - (self.world.step == "search")
            stages = self._nights.stages(actions)
            self._futures[allies, aim] = Future(self, self._nights, self.team, allies, aim, stages)
        value = self._futures[allies, aim].value(holding, blood)
        deaths = aim.gain(aim.counts("dead") * (len(rivals) - len(allies)))
        return float(value * deaths * self._rivals.share_left_by(rivals) ** _RIVALRY)
