"""Judging a Fighting Day's options: fleeing, and paying Blood for Strength."""

from collections.abc import Iterator
from math import prod

from lnoe_gui.ai.noches.holdings import Holding
from lnoe_gui.ai.noches.outlook import Outlook
from lnoe_gui.ai.noches.verdict import Verdict
from lnoe_gui.engine.decision import Decision
from lnoe_gui.noches.fighting import frenzy_cards, hardest_hitter
from lnoe_gui.noches.kinds import Do
from lnoe_gui.noches.numbers import FACES, FRENZY_COST, FRENZY_STRENGTH, GETAWAY_BONUS, LIFE
from lnoe_gui.noches.odds import flee_odds, ways_to_total
from lnoe_gui.noches.strength import frenzies_left, might_of
from lnoe_gui.noches.wording import bite_text

_HOPELESS = 0.4
"""Below this chance of winning, players who have yet to decide are expected to run."""


class Night:
    """What tonight's outcomes are worth to one seat."""

    def __init__(self, outlook: Outlook) -> None:
        assert outlook.world.fight
        self.outlook, self.fight = outlook, outlook.world.fight
        self.vampire = outlook.setup.card[self.fight.vampire]
        self.seat = outlook.team.seat
        self.trophy = outlook.tonights_trophy(self.vampire)

    def rewarded(self, paid: int = 0) -> float:
        outlook = self.outlook
        return outlook.worth(outlook.holding, outlook.team.blood + self.vampire.reward - paid).total

    def bitten(self) -> float:
        return max(self.outlook.worth(*way).total for way in self.ways_to_be_bitten())

    def ways_to_be_bitten(self) -> Iterator[tuple[Holding, int]]:
        """The cards and the Blood that the bite can leave."""
        holding = self.outlook.holding
        if "spoil" in self.vampire.abilities:
            for card in holding.objects:
                if self.vampire.target in self.outlook.setup.card[card].symbols:
                    holding = holding.minus(card)
        blood = self.outlook.team.blood - self.vampire.bite_blood
        return self._after_lives(holding, blood, self.vampire.bite_lives)

    def _after_lives(
        self, holding: Holding, blood: int, lives: int
    ) -> Iterator[tuple[Holding, int]]:
        card = self.outlook.setup.card
        plasters = [each for each in holding.objects if "life" in card[each].abilities]
        if blood <= 0 and plasters:
            yield from self._after_lives(holding.minus(plasters[0]), blood + LIFE, lives)
        elif not lives:
            yield holding, blood
        else:
            spare = holding.members[1 + self.outlook.companions :]
            ways = [(holding.minus(each), blood) for each in (*plasters[:1], *spare)]
            for way in (*ways, (holding, blood - LIFE)):
                yield from self._after_lives(*way, lives - 1)


class Choice(Night):
    """To fight or to flee."""

    def __init__(self, outlook: Outlook) -> None:
        super().__init__(outlook)
        world = outlook.world
        others = [
            seat for seat in world.living if seat != self.seat and seat not in self.fight.fled
        ]
        faces = {seat: self._faces(seat) for seat in (*others, self.seat)}
        self.wins_with, self.wins_without = self._chances([faces[s] for s in others], faces)
        if outlook.style.reads_the_table:
            self._expect_runners(others, faces)
        group = outlook.others_winning(self.vampire, others)
        self.fighting = (
            self.wins_with * (self.rewarded() + group + self._trophy_chance(faces) * self.trophy)
            + (1 - self.wins_with) * self.bitten()
        )
        self._group_alone = self.wins_without * group

    def fled(self, holding: Holding) -> float:
        return self.outlook.worth(holding, self.outlook.team.blood).total + self._group_alone

    def _faces(self, seat: int) -> tuple[int, ...]:
        setup, world = self.outlook.setup, self.outlook.world
        team = world.teams[seat]
        might = might_of(setup, world, team, self.vampire)
        extra = FRENZY_STRENGTH * len(frenzies_left(setup, world, team, self.vampire))
        return might._replace(gear=might.gear + extra).faces

    def _chances(
        self, others: list[tuple[int, ...]], faces: dict[int, tuple[int, ...]]
    ) -> tuple[float, float]:
        """With this seat, and without."""
        totals, needed = ways_to_total(others), self.fight.strength
        rolls = sum(totals.values())

        def chance(added: int) -> float:
            return sum(ways for total, ways in totals.items() if total + added > needed) / rolls

        own = faces[self.seat]
        return sum(chance(face) * own.count(face) for face in set(own)) / len(own), chance(0)

    def _expect_runners(self, others: list[int], faces: dict[int, tuple[int, ...]]) -> None:
        setup, world = self.outlook.setup, self.outlook.world
        later = [seat for seat in others if seat in world.waiting]
        if not later or self.wins_without >= _HOPELESS:
            return
        all_stay = prod(1 - float(flee_odds(setup, world, seat).plain) for seat in later)
        with_me, alone = self._chances([faces[s] for s in others if s != later[0]], faces)
        self.wins_without = all_stay * self.wins_without + (1 - all_stay) * alone
        if self.wins_with < _HOPELESS:
            self.wins_with = all_stay * self.wins_with + (1 - all_stay) * with_me

    def _trophy_chance(self, faces: dict[int, tuple[int, ...]]) -> float:
        def beats(own: int, seat: int) -> float:
            wins_a_tie = seat not in self.fight.standing
            return sum(own + wins_a_tie > face for face in faces[seat]) / len(FACES)

        rivals = [seat for seat in faces if seat != self.seat]
        return sum(prod(beats(own, seat) for seat in rivals) for own in faces[self.seat]) / 6


def flee(outlook: Outlook, decision: Decision) -> Iterator[Verdict]:
    choice = Choice(outlook)
    odds = f"{choice.wins_with:.0%}"
    for option in decision.options:
        if option.kind == Do.FIGHT:
            reason = f"With you the group wins about {odds} of the time"
            yield Verdict(option, choice.fighting, f"{reason}; without, {choice.wins_without:.0%}.")
        elif option.kind == Do.FLEE:
            harm = f"takes {bite_text(choice.vampire)}" if choice.bitten() else "would kill you"
            risk = f"{1 - choice.wins_with:.0%}"
            reason = f"The fight is lost about {risk} of the time, and the bite {harm}."
            if choice.wins_without > 0.8:
                reason = f"The others win about {choice.wins_without:.0%} of the time without you."
            yield Verdict(option, choice.fled(outlook.holding), reason)


def getaway(outlook: Outlook, decision: Decision) -> Iterator[Verdict]:
    choice = Choice(outlook)
    for option in decision.options:
        if option.card:
            left = outlook.holding
            for _ in range(0, decision.amount, GETAWAY_BONUS):
                left = left.minus(option.card)
            risk = f"{1 - choice.wins_with:.0%}"
            reason = f"The card is worth less than escaping a risk of about {risk} of being bitten."
            yield Verdict(option, choice.fled(left), reason)
        else:
            yield Verdict(
                option, choice.fighting, "The card is worth more than missing this fight."
            )


def frenzy(outlook: Outlook, decision: Decision) -> Iterator[Verdict]:
    night, short = Night(outlook), decision.amount
    pay, hold = decision.options
    setup, world, seat = outlook.setup, outlook.world, night.seat
    own = len(frenzy_cards(setup, world, seat))
    others = [other for other in night.fight.standing if other != seat]
    group = outlook.others_winning(night.vampire, others)

    def winning(payments: int) -> float:
        keeper = hardest_hitter(night.fight, {seat: payments * FRENZY_STRENGTH})
        return night.rewarded(payments * FRENZY_COST) + group + night.trophy * (keeper == seat)

    fewest = max(1, min(own, -(-short // FRENZY_STRENGTH)))
    paying = max(map(winning, range(fewest, own + 1)))
    if short:
        yield Verdict(pay, paying, "A little Blood now is cheaper than the bite.")
        reason = "Winning would cost you more than the bite."
        if paying - group > night.bitten():
            reason = "Winning would do more for your rivals than for you."
        yield Verdict(hold, night.bitten(), reason)
    else:
        yield Verdict(pay, paying, "The trophy is worth more than the Blood.")
        yield Verdict(hold, winning(0), "The fight is won, and the trophy is not worth the Blood.")
