"""Victory Points, at the end or as they stand."""

from collections.abc import Sequence
from typing import NamedTuple

from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.carrying import faces_of
from lnoe_gui.noches.numbers import ALIVE_POINTS, BLOOD_A_POINT, PARTNER_BONUS
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Team, World
from lnoe_gui.noches.strength import partnered


class Score(NamedTuple):
    seat: int
    alive: int
    blood: int
    survivors: int
    objects: int
    abilities: int
    trophies: int
    mission: int
    """Nothing while the mission is hidden."""
    tie_break: int
    """The Blood costs of the team's cards."""

    @property
    def total(self) -> int:
        return sum(self[1:-1])

    @property
    def lines(self) -> list[tuple[str, int]]:
        """The breakdown, with the same lines for every seat."""
        labels = ("Alive", "Blood", "Survivors", "Objects", "Abilities", "Trophies", "Mission")
        return list(zip(labels, self[1:-1], strict=True))


def mission_count(setup: Setup, world: World, team: Team, mission: Card) -> int:
    """How many things the mission would count for this team."""
    match mission.target:
        case "survivors":
            return len(team.members) - 1
        case "trophies":
            return len(team.trophies)
        case "dead":
            return len(world.teams) - len(world.living)
    return sum(mission.target in setup.card[held.card].symbols for held in team.cards)


def ability_points(cards: Sequence[Card]) -> int:
    shepherds = sum("shepherd" in card.abilities for card in cards)
    survivors = sum(card.kind == "survivor" for card in cards)
    return shepherds * survivors + PARTNER_BONUS * len(partnered(cards))


def score_of(setup: Setup, world: World, team: Team) -> Score:
    members, things = faces_of(setup, team.members), faces_of(setup, team.objects)
    mission = setup.card.get(team.mission)
    return Score(
        seat=team.seat,
        alive=ALIVE_POINTS * team.alive,
        blood=team.blood // BLOOD_A_POINT,
        survivors=sum(card.points for card in members[1:]),
        objects=sum(card.points for card in things),
        abilities=ability_points(members + things),
        trophies=sum(setup.card[card].points for card in team.trophies),
        mission=mission.points * mission_count(setup, world, team, mission) if mission else 0,
        tie_break=sum(card.cost for card in members + things),
    )


def scores(setup: Setup, world: World) -> list[Score]:
    """By seat."""
    return [score_of(setup, world, team) for team in world.teams]


def best_seats(all_scores: Sequence[Score]) -> tuple[int, ...]:
    """More than one only if the tie-break is level too."""
    best = max((score.total, score.tie_break) for score in all_scores)
    return tuple(score.seat for score in all_scores if (score.total, score.tie_break) == best)
