"""What both sides' scorers share: each option gets a gain, counted from doing nothing."""

from abc import ABC, abstractmethod
from functools import cached_property

from lnoe_gui.ai.last_night.estimates.fighting import Melee
from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.knowledge.card_values import Role
from lnoe_gui.engine.decision import PASS, Decision, Option
from lnoe_gui.last_night.model.hooks import Fighting, Moment
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES

NEVER = -100.0
BOTHER = 0.02
"""A gift or a step must gain more than this, so that nobody fidgets."""
CARD_KINDS = (Do.PLAY, Do.USE)


class Scorer(ABC):
    """It lasts for one decision."""

    def __init__(self, s: Situation, decision: Decision) -> None:
        self.s = s
        self.decision = decision
        self.moment: Moment | None = s.t.moments[-1] if decision.window and s.t.moments else None

    def gain(self, option: Option) -> float | None:
        """None for an option that this scorer does not understand."""
        if option.kind == PASS:
            return 0.0
        if option.kind in CARD_KINDS:
            is_training = self.s.value_of(option.card).role == Role.TRAIN
            if option.aside and not option.pressing and (self.decision.brief or not is_training):
                return NEVER
            if is_training:
                return self._training_gain(option)
            if isinstance(self.moment, Fighting) and not option.aside:
                return self._fight_gains.get(option)
            return self._card_gain(option)
        if self.decision.kind == Ask.PICK_DICE and self.s.t.world.bout:
            return self.melee.reroll_gain(option)
        if self.decision.kind == Ask.SUN:
            is_heroes = self.s.t.world.seats[self.decision.seat].side == HEROES
            return float((option.mode == "back") == (is_heroes != self.s.goals.is_a_vigil))
        return self._choice_gain(option)

    def is_extra(self, option: Option) -> bool:
        """Whether the decision's own choice can still be made after this option."""
        return option.kind in CARD_KINDS

    @cached_property
    def melee(self) -> Melee:
        return Melee(self.s, self.s.t.world.seats[self.decision.seat].side)

    @cached_property
    def _fight_gains(self) -> dict[Option, float]:
        cards = (o for o in self.decision.options if o.kind in CARD_KINDS and not o.aside)
        return self.melee.gains({option: self.price(option) for option in cards})

    @abstractmethod
    def price(self, option: Option) -> float:
        """What using a card or ability is expected to use up."""

    @abstractmethod
    def _training_gain(self, option: Option) -> float:
        """Of spending experience."""

    @abstractmethod
    def _card_gain(self, option: Option) -> float | None:
        """Of using a card or ability, other than on Fight Dice."""

    @abstractmethod
    def _choice_gain(self, option: Option) -> float | None: ...
