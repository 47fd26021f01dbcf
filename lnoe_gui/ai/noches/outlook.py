"""What the rest of the game looks like for one seat, and so what a position is worth.

The model: the group's strength sets the chance of winning each fight to come. That sets the
Blood which a player can expect to gain or lose, and so their chance of seeing the sunrise.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import exp, pow, sqrt
from typing import NamedTuple

from lnoe_gui.ai.noches.holdings import Holding, Profile, appraiser_for
from lnoe_gui.ai.noches.style import Style
from lnoe_gui.noches.cards import STREET, Card
from lnoe_gui.noches.feeding import feedings_after
from lnoe_gui.noches.losses import is_companion
from lnoe_gui.noches.numbers import (
    ALIVE_POINTS,
    BLOOD_A_POINT,
    FEWEST_FOES,
    LAST_DAY,
    LIFE,
    REST_BLOOD,
    REVOLT_BLOOD,
)
from lnoe_gui.noches.odds import fight_day
from lnoe_gui.noches.scoring import scores
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Held, Team, World
from lnoe_gui.noches.strength import day_bonus, women_alive

_GROWTH = 0.35
"""The strength that an action adds to a team, on average."""
_MOST_GROWTH = 3.0
_INCOME = 0.4
"""The share of a rest's Blood that an action leaves, on average."""
_EXPOSURE = 0.8
"""The share of lost fights that a player fails to flee."""
_DOUBT = 3.0
"""In Blood: how wrong the model may be, even about tomorrow."""
_NEXT_BITE = 0.6
"""How much of the next fight's danger the long view has not already counted."""
_FRENZY_MEAN = 0.6
_GETAWAY_BLOOD = 1.5
_SHIELD_BLOOD = 3.0
"""What is saved by giving up a survivor in place of a Life."""
_RIVALRY = 0.35
"""What a point taken from the player in front is worth."""
_SOLO_STAKE = 150.0
_SOLO_POINTS = 0.02


class Worth(NamedTuple):
    total: float
    alive: float = 0.0
    """The chance of seeing the sunrise."""
    wins: float = 0.0
    """The chance of winning a typical fight."""
    points: float = 0.0
    """Of the cards, mission included."""


def chance_within(deviations: float) -> float:
    """Close to the normal distribution, with fatter tails."""
    return 1 / (1 + exp(min(50.0, -1.7 * deviations)))


class Outlook:
    def __init__(self, setup: Setup, world: World, seat: int, style: Style) -> None:
        self.setup, self.world, self.style = setup, world, style
        self.team = world.teams[seat]
        self.holding = Holding.of(self.team)
        self.companions = sum(is_companion(setup, held) for held in self.team.survivors)
        """How many survivors must live. They come first in the team."""
        self.mission = setup.card.get(self.team.mission)
        self.appraiser = appraiser_for(setup)
        self._women = women_alive(setup, world)
        self._foes = max(FEWEST_FOES, len(world.living))
        self._others = self.allies_of(self.team)
        self._others_mean = sum(map(punch, self._others))
        self._others_variance = sum(other.variance for other in self._others)
        self._read_calendar()
        self._read_vampires()
        self._stake = _SOLO_STAKE if setup.is_solo else style.stake
        self._greed = _SOLO_POINTS if setup.is_solo else style.greed

    @cached_property
    def now(self) -> Worth:
        return self.worth(self.holding, self.team.blood)

    def profile(self, holding: Holding) -> Profile:
        """Of any team, even one caught with its hands too full."""
        while (profile := self.appraiser.profile(holding, self._women)) is None:
            holding = holding.minus(self.appraiser.spares(holding)[0])
        return profile

    def allies_of(self, team: Team) -> list[Profile]:
        others = (other for other in self.world.teams if other.alive and other is not team)
        return [self.profile(Holding.of(other)) for other in others]

    def can_carry(self, holding: Holding) -> bool:
        return self.appraiser.profile(holding, self._women) is not None

    def mission_points(self, target: str) -> float:
        counts = self.mission and self.mission.target == target
        return self.mission.points * self.style.mission if self.mission and counts else 0.0

    def mission_worth(self, mission: Card) -> float:
        return mission.points * self._likely_count(mission.target)

    def tonights_trophy(self, vampire: Card) -> float:
        return self._trophy_worth(vampire.points)

    def others_winning(self, vampire: Card, seats: Sequence[int]) -> float:
        """What it is worth that these players win tonight rather than lose."""
        bite = vampire.bite_blood + LIFE * vampire.bite_lives
        worth = self.style.care * min(2, len(seats)) * (bite + vampire.reward) / BLOOD_A_POINT
        doomed = sum(self.world.teams[seat].blood <= bite for seat in seats)
        return worth - doomed * self.mission_points("dead") * self.now.alive

    def strike_gain(self, victim: Team, held: Held | None) -> float:
        """The rival's lost points, less what a weaker group costs."""
        all_scores = scores(self.setup, self.world)
        best = max(score.total for score in all_scores if score.seat != self.team.seat)
        rivalry = _RIVALRY * (1 if all_scores[victim.seat].total == best else 0.4)
        if held is None:
            nearly_dead = victim.blood < LIFE
            hastened = nearly_dead * self.mission_points("dead") / 3
            return rivalry * REVOLT_BLOOD / BLOOD_A_POINT * (1 + nearly_dead) + hastened
        holding = Holding.of(victim)
        before, after = self.profile(holding), self.profile(holding.minus(held.card))
        weaker = before.mean - after.mean
        harm = before.points - after.points + 2 * (before.plasters - after.plasters) + weaker / 2
        cost = self.now.total - self._estimate(self.holding, self.team.blood, weaker).total
        return rivalry * harm - cost

    def _likely_count(self, target: str) -> float:
        setup = self.setup
        players, character = setup.players, setup.card[self.team.character]
        if target == "trophies":
            return 8 / players
        if target == "dead":
            return 0.35 * (players - 1)
        cards = setup.of_kind("survivor", "object")
        counted = [c for c in cards if target in c.symbols or f"{c.kind}s" == target]
        within_reach = sum(card.copies * (1 if card.home == STREET else 0.5) for card in counted)
        suits = character.target == target or (target == "survivors" and not character.target)
        return pow(within_reach, 0.7) * (1.2 if suits else 1) * 2.4 / (players + 2)

    def _trophy_worth(self, points: float) -> float:
        return (points + self.mission_points("trophies")) * self._greed

    def worth(self, holding: Holding, blood: int) -> Worth:
        return self._estimate(holding, blood)

    def _estimate(self, holding: Holding, blood: int, help_lost: float = 0.0) -> Worth:
        """With these cards and this Blood, and the other teams weaker by `help_lost`."""
        profile = self.appraiser.profile(holding, self._women)
        if profile is None:
            spares = self.appraiser.spares(holding)
            return max(self._estimate(holding.minus(card), blood, help_lost) for card in spares)
        if blood <= 0:
            return Worth(0.0)
        # A meal can be eaten, or kept for its points.
        plans = (profile, profile._replace(meals=())) if profile.meals else (profile,)
        return max(self._worth(holding, plan, blood, help_lost) for plan in plans)

    def _worth(self, holding: Holding, profile: Profile, blood: float, help_lost: float) -> Worth:
        survivors = len(holding.members) - 1
        points = profile.points + survivors * self.mission_points("survivors")
        if self.mission:
            target = self.mission.target
            points += profile.symbols.count(target) * self.mission_points(target)
        shields = survivors - self.companions
        if shields < 0:
            return Worth(0.0)
        wins = self._wins(profile, help_lost)
        alive, blood_left, eaten = self._fate(profile, blood, shields, wins)
        if wins:
            alive *= 1 - (1 - wins[0]) * self._deadly_bites(profile, blood, shields)
        won = sum(chance * count for chance, (count, _) in zip(wins, self._bands, strict=True))
        share = punch(profile) ** 3
        share /= share + sum(punch(other) ** 3 for other in self._others)
        trophies = won * share * self._trophy_worth(self._mean_points) * self.style.trophies
        kept = ALIVE_POINTS + points - eaten + max(0.0, blood_left) / BLOOD_A_POINT
        group = self.style.care * min(2, len(self._others)) * won * self._swing / BLOOD_A_POINT
        total = alive * (self._stake + self._greed * kept) + (1 + alive) / 2 * trophies + group
        # Even the doomed should cling to what they have.
        total += 0.1 * (self._greed * points + blood_left / BLOOD_A_POINT) + 2
        return Worth(total, alive, won / max(1, self.fights), points)

    def bite_danger(self, blood: float) -> float:
        """How much `worth` fears the next bite, with the cards now held and this Blood."""
        shields = len(self.holding.members) - 1 - self.companions
        return self._deadly_bites(self.profile(self.holding), blood, shields) if self.fights else 0

    def _read_calendar(self) -> None:
        world, actions = self.world, 2 if self.setup.is_solo else 1
        first = fight_day(world) + (2 if world.fight or world.step == "night" else 0)
        days = range(first, LAST_DAY + 1, 2)[: self.style.horizon]
        self.fights = len(days)
        self._actions = actions
        self._bands: list[tuple[int, float]] = []
        """Runs of fights: how many, and what time adds to a vampire less what it adds to us."""
        self._feedings: list[int] = []
        marked, start = feedings_after(self.setup, world.day), 0
        self._eats_first = any(day <= first for day in marked)
        """Whether a feeding comes before the next fight."""
        runs = Counter((day_bonus(day), index > 1) for index, day in enumerate(days))
        for (bonus, _), count in runs.items():
            growth = min(_MOST_GROWTH, _GROWTH * (start + (count - 1) / 2))
            self._bands.append((count, bonus * self._foes - growth * actions * len(world.living)))
            start += count
            self._feedings.append(sum(day <= days[start - 1] + 1 for day in marked))

    def _read_vampires(self) -> None:
        world = self.world
        cards = [self.setup.card[card] for card in (*world.vampires, *world.returning)]
        count = max(1, len(cards))
        strengths = Counter(card.strength * self._foes for card in cards)
        self._strengths = [(strength, n / count) for strength, n in strengths.items()] or [(0, 1.0)]
        self._bites = Counter((card.bite_blood, card.bite_lives) for card in cards)
        self._reward = sum(card.reward for card in cards) / count
        self._mean_points = sum(card.points for card in cards) / count
        self._lives = sum(card.bite_lives for card in cards) / count
        self.may_lose_a_life = bool(self.fights and self._lives)
        self._bite = sum(card.bite_blood for card in cards) / count + LIFE * self._lives
        self._bite *= 1.0 if len(world.living) == 1 else _EXPOSURE
        self._swing = self._reward + self._bite

    def _wins(self, profile: Profile, help_lost: float) -> list[float]:
        mean = punch(profile) + self._others_mean - help_lost - 0.5
        spread = sqrt(profile.variance + self._others_variance + self._foes)
        return [
            sum(share * chance_within((mean - s - shift) / spread) for s, share in self._strengths)
            for _, shift in self._bands
        ]

    def _deadly_bites(self, profile: Profile, blood: float, shields: int) -> float:
        """The share of vampires whose next bite would kill, which an average hides."""
        means = blood + LIFE * profile.plasters
        if self._eats_first and not profile.meals:
            means -= profile.feeding
        deadly = sum(
            count
            for (drained, lives), count in self._bites.items()
            if drained + LIFE * max(0, lives - shields) >= means
        )
        return _NEXT_BITE * deadly / max(1, self._bites.total())

    def _fate(
        self, profile: Profile, blood: float, shields: int, wins: list[float]
    ) -> tuple[float, float, float]:
        """The chance of living, the Blood left at the end, and the points of the meals eaten."""
        alive, variance, lives, fed = 1.0, _DOUBT**2, 0.0, 0
        meals, eaten, left = list(profile.meals), 0.0, blood
        blood += min(profile.getaways, self.fights) * _GETAWAY_BLOOD * bool(self._others)
        for chance, (count, _), feedings in zip(wins, self._bands, self._feedings, strict=True):
            income = _INCOME * REST_BLOOD * self._actions
            blood += count * (income + chance * self._swing - self._bite)
            variance += count * chance * (1 - chance) * self._swing**2 + count * self._actions
            lives += count * (1 - chance) * self._lives
            for _ in range(feedings - fed):
                if meals and profile.feeding:
                    eaten += meals.pop().points + self.mission_points("food")
                else:
                    blood -= profile.feeding
            fed = feedings
            left = blood + _SHIELD_BLOOD * min(shields, lives)
            # The most dangerous moment decides.
            alive = min(alive, chance_within((left + LIFE * profile.plasters) / sqrt(variance)))
        return alive, left + LIFE * min(profile.plasters, lives), eaten


def punch(profile: Profile) -> float:
    return max(0.1, profile.mean + _FRENZY_MEAN * profile.frenzies)
