"""Where zombies should be. It reads only public facts, and is quick enough for a frame."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from math import dist

from lnoe_gui.ai.last_night.estimates.chase import ranges_to
from lnoe_gui.ai.last_night.estimates.fighting import arms_of
from lnoe_gui.ai.last_night.estimates.routes import routes_of
from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.knowledge.card_values import Role
from lnoe_gui.ai.last_night.knowledge.errands import Post
from lnoe_gui.board.board import Site
from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.last_night.actions.bout import fight_odds
from lnoe_gui.last_night.actions.fight import dice_sources, tie_rule
from lnoe_gui.last_night.actions.zombie_movement import Hunger
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ACTED, HEROES, ZOMBIES, Figure

_LEAST_PULL = 0.03
"""Even the best-armed Hero draws zombies, when there is no better prey."""
_LEAD = 3
"""How many steps ahead of a walking Hero the zombies aim."""
_STRAIGHTNESS = 1e-4
_BURNS = 0.3
"""What it costs the Zombies for one of them to enter a fire."""
_LURKING = 0.5
"""The share of its menace to a building that a zombie keeps for each zone between them."""
_RECRUITING = 0.3
"""The share of a guard's pull that a new zombie feels."""


def refuge_worth(s: Situation, site: Site) -> float:
    """How much a building matters to the Heroes: 1 or so if one is inside, or it has guns."""
    ranges = s.t.board.zombie_distance
    nearness = sum(0.6 ** min(ranges[hero.zone][z] for z in site.zones) for hero in s.heroes)
    stock = max((s.value_of(card).worth for card in s.t.derived.pick_ups[site.id]), default=0.0)
    sought = max(map(s.goals.gain, s.t.derived.pick_ups[site.id]), default=0.0) > 0
    has_token = any(token.site == site.id for token in s.t.world.tokens)
    return float(nearness) + stock + sought + has_token


def naming_worth(s: Situation, site: Site) -> float:
    """To the Heroes, of this being the building that a card strikes or a Hero is sent to."""
    is_a_blow = s.t.playing and s.value_of(s.t.playing[-1]).role != Role.CURSE
    if is_a_blow:
        return -refuge_worth(s, site)
    ranges = ranges_to(s.t.board, site.zones)
    return refuge_worth(s, site) - sum(_LURKING ** ranges[zombie.zone] for zombie in s.zombies)


class Horde:
    def __init__(self, s: Situation) -> None:
        self._s = s
        self._board = s.t.board
        self._worths: dict[tuple[int, int], float] = {}
        self.attacks = {hero.id: self._attack_worth(hero) for hero in s.heroes}
        """By Hero, what one fight against it is worth to the Zombies."""
        self._pulls = [(hero, self._pull(hero)) for hero in s.heroes]

    def worth(self, zone: int, steps_to_come: int = 0) -> float:
        """Of one zombie standing here."""
        key = zone, steps_to_come
        if key not in self._worths:
            self._worths[key] = self._worth(zone, steps_to_come)
        return self._worths[key]

    def worth_to(self, zombie: Figure, zone: int, steps_to_come: int = 0) -> float:
        """Of this zombie standing here: a guard makes for its post, and the quarry runs."""
        if zombie in self._s.goals.quarry:
            ranges = self._board.zombie_distance[zone]
            return min(ranges[hero.zone] for hero in self._s.heroes) + self.worth(zone) / 10
        post = self._duties.get(zombie.id)
        duty = post.pull * self._steps_to(zone, post) if post else 0.0
        return self.worth(zone, steps_to_come) - duty

    def rising_worth(self, zone: int) -> float:
        """Of a new zombie here. Posts that are short of guards draw it."""
        walks = (post.pull * self._steps_to(zone, post) for post in self._unmanned)
        return self.worth(zone) - _RECRUITING * min(walks, default=0.0)

    def purpose(self, zombie: Figure | None, zone: int) -> str:
        """What draws this zombie, or a new one, to a zone."""
        s, ranges = self._s, self._board.zombie_distance[zone]
        if not s.heroes:
            return "There is no Hero to hunt, so any zone will do."
        _, hero = max(
            ((self._draw(hero, pull, ranges[hero.zone]), hero) for hero, pull in self._pulls),
            key=lambda pair: pair[0],
        )
        name = s.t.name(hero)
        if zombie is None:
            if self.rising_worth(zone) < self.worth(zone):
                return "From there it can best reinforce the guard on the objective."
            return f"Of the places on offer, it is best for hunting {name}."
        if prey := Hunger(s.t).prey(zombie.zone):
            best = ", and this is the most promising fight" if len(prey) > 1 else ""
            return f"Hunger drives it at a Hero next to it{best}."
        if zombie in s.goals.quarry:
            return "The Heroes need it dead, so it keeps away from them."
        if hero.zone == zone:
            return f"It reaches {name}, for the most promising fight."
        if zombie.id in self._duties and s.goals.is_a_vigil:
            return "It makes for the place that will decide the night."
        if zombie.id in self._duties:
            return "It is one of the nearest to the objective, so it goes to guard it."
        if any(ranges[at] < ranges[hero.zone] for at, _ in self._crossings):
            return "It heads off a Hero who is on the way to the objective."
        if zone in self._doorways:
            return f"It closes on {name}, and stands in a doorway that a Hero may need."
        return f"It closes on {name}, the best prey for the distance."

    def path_worth(self, zombie: Figure, path: tuple[int, ...], steps_to_come: int = 0) -> float:
        burns = _BURNS * sum(zone in self._s.fires for zone in path)
        return self.worth_to(zombie, path[-1], steps_to_come) - burns

    @cached_property
    def _duties(self) -> dict[int, Post]:
        """By zombie. Each post takes the nearest that are not already upon a Hero."""
        s, posts = self._s, self._s.goals.posts
        busy = {hero.zone for hero in s.heroes}
        free = [zombie for zombie in s.zombies if zombie not in s.goals.quarry] if posts else []
        walks = sorted(
            (turns, zombie.id, index)
            for index, post in enumerate(posts)
            for zombie in free
            if (turns := self._turns_to(zombie, post)) == 0 or zombie.zone not in busy
        )
        duties: dict[int, Post] = {}
        room = [post.guards for post in posts]
        for _, zombie_id, index in walks:
            if room[index] and zombie_id not in duties:
                duties[zombie_id] = posts[index]
                room[index] -= 1
        if len(posts) > 1:
            self._untangle(duties)
        return duties

    def _untangle(self, duties: dict[int, Post]) -> None:
        """Two guards swap posts if that evens out their walks, so that a row shuffles along."""
        guards = [self._s.figure(zombie) for zombie in duties]

        def strain(zombie: Figure, post: Post) -> int:
            return self._turns_to(zombie, post) ** 2

        for one, other in combinations(reversed(guards), 2):
            mine, theirs = duties[one.id], duties[other.id]
            now = strain(one, mine) + strain(other, theirs)
            if now > 2 and strain(one, theirs) + strain(other, mine) < now:
                duties[one.id], duties[other.id] = theirs, mine

    def _turns_to(self, zombie: Figure, post: Post) -> int:
        """One that has already moved is a turn further off."""
        steps = self._steps_to(zombie.zone, post)
        return steps + bool(steps and ACTED in zombie.marks)

    @cached_property
    def _unmanned(self) -> list[Post]:
        counts = self._s.zombie_counts
        return [p for p in self._s.goals.posts if sum(counts[z] for z in p.place) < p.guards]

    def _steps_to(self, zone: int, post: Post) -> int:
        return ranges_to(self._board, post.place)[zone]

    def moves(self, decision: Decision) -> Iterator[Option]:
        """The moves to make, in order, for a horde's move or a surge."""
        by_zombie: dict[int, list[Option]] = {}
        for option in decision.options:
            if option.kind == Do.MOVE and option.figure is not None:
                by_zombie.setdefault(option.figure, []).append(option)
        is_surge = decision.kind == Ask.ZOMBIE_SURGE
        hunger, crowd = Hunger(self._s.t), Counter(self._s.zombie_counts)
        zombies = [self._s.figure(zombie) for zombie in by_zombie]
        if is_surge:
            zombies.sort(key=lambda zombie: -self.surge_gain(zombie))
        else:
            zombies.sort(key=lambda zombie: -self.worth(zombie.zone))

        def place_worth(zombie: Figure, path: tuple[int, ...]) -> float:
            company = self.company_worth(path[-1], crowd[path[-1]])
            if zombie.weapon and self._s.value_of(zombie.weapon).bursts:
                company -= _BURNS * crowd[path[-1]] / 2
            return self.path_worth(zombie, path, is_surge) + company

        for zombie in zombies:
            crowd[zombie.zone] -= 1
            worths = {option: place_worth(zombie, option.path) for option in by_zombie[zombie.id]}
            move = max(worths, key=worths.__getitem__)
            is_compelled = not is_surge and hunger.must_move(zombie)
            if is_compelled or worths[move] > place_worth(zombie, (zombie.zone,)):
                crowd[move.path[-1]] += 1
                yield move
            else:
                crowd[zombie.zone] += 1

    def company_worth(self, zone: int, others: int) -> float:
        """A door wants one zombie. A bunch covers less ground, and is one blast's work."""
        if not others:
            return self._s.weights.doors if zone in self._doorways else 0.0
        if any(hero.zone == zone for hero in self._s.heroes):
            return 0.0
        return -others * self._bunching * abs(self.worth(zone))

    def surge_gain(self, zombie: Figure) -> float:
        """Of one step besides its usual move."""
        steps = Hunger(self._s.t).steps(zombie.zone)
        here = self.worth_to(zombie, zombie.zone, 1)
        return max((self.worth_to(zombie, step, 1) - here for step in steps), default=0.0)

    def dash_gain(self, zombie: Figure) -> float:
        """Of moving a die's roll instead of one zone."""
        ranges = self._board.zombie_distance[zombie.zone]
        usual = max(map(self.worth, Hunger(self._s.t).steps(zombie.zone)), default=0.0)
        if any(ranges[hero.zone] <= 1 for hero in self._s.heroes):
            return 0.0
        if post := self._duties.get(zombie.id):
            steps = self._steps_to(zombie.zone, post)
            return post.pull * sum(max(0, min(roll, steps) - 1) for roll in range(1, 7)) / 6
        reached = (
            max(self._draw(hero, pull, ranges[hero.zone] - roll) for hero, pull in self._pulls)
            for roll in range(1, 7)
        )
        return sum(max(0.0, worth - usual) for worth in reached) / 6

    def _worth(self, zone: int, steps_to_come: int) -> float:
        ranges, zones = self._board.zombie_distance[zone], self._board.zones
        draws = [
            (self._draw(hero, pull, ranges[hero.zone] - steps_to_come), hero.zone)
            for hero, pull in self._pulls
        ]
        best, prey = max(draws, default=(0.0, zone))
        others = sum(draw for draw, _ in draws) - best
        # Many steps are equally near by the rules; the straightest looks like a hunt.
        detour = _STRAIGHTNESS * dist(zones[zone].centre, zones[prey].centre)
        scent = self._s.weights.scent
        ambush: float = max((pull * scent ** ranges[at] for at, pull in self._crossings), default=0)
        return best + self._s.weights.other_prey * others + ambush - detour

    @cached_property
    def _crossings(self) -> list[tuple[int, float]]:
        """Where the Heroes with errands will pass next turn, and how much each place pulls."""
        s, share = self._s, self._s.weights.interception
        return [
            (routes_of(s.t, hero).ahead(hero.zone, errand.place, _LEAD), share * pull)
            for hero, pull in (self._pulls if share else ())
            if (errand := s.goals.errands.get(hero.id)) and not errand.near_enough
        ]

    def _draw(self, hero: Figure, pull: float, distance: int) -> float:
        if distance <= 0:
            return pull + self.attacks[hero.id]
        return pull * self._s.weights.scent**distance

    def _pull(self, hero: Figure) -> float:
        s = self._s
        gun = max((value.shot.hits for value in arms_of(s, hero) if value.shot), default=0.0)
        pull = self.attacks[hero.id] + s.weights.eagerness - s.weights.gun_fear * gun * s.loss
        return max(_LEAST_PULL, pull)

    def _attack_worth(self, hero: Figure) -> float:
        """Rough odds, which count a hand weapon as one more die."""
        s, arms = self._s, arms_of(self._s, hero)
        dice, against = (len(dice_sources(s.t, x, hero, hero.zone)) for x in (HEROES, ZOMBIES))
        dice += any(value.trick or value.slays_on for value in arms)
        wounds, fends, kills = map(float, fight_odds(dice, against, bool(tie_rule(s.t, hero))))
        if any(value.trick and value.trick.lethal for value in arms):
            kills += fends
        return wounds * s.bite(hero) - kills * s.loss

    @cached_property
    def _bunching(self) -> float:
        shots = (self._s.value_of(item.card).shot for hero in self._s.heroes for item in hero.items)
        return self._s.weights.bunching * (6 if any(s and s.whole_zone for s in shots) else 2)

    @cached_property
    def _doorways(self) -> set[int]:
        """The zones just outside the doors of buildings with Heroes in them."""
        zones = self._board.zones
        held = {zones[hero.zone].building for hero in self._s.heroes} - {None}
        return {end for start, end in self._board.door_steps if zones[start].building in held}
