"""What the planner tells a person about a plan."""

from collections.abc import Mapping

from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroScorer
from lnoe_gui.ai.last_night.planning.model import Model
from lnoe_gui.ai.last_night.planning.race import Plan, seed_of
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.zombies.zombie_scorer import ZombieScorer
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.words import counted

_DEALS = 60
_WORTH_A_WORD = 6
"""So many of the deals. Fewer would be told as "0 times in 10"."""


def hero_forecast(
    model: Model, scorer: HeroScorer, plans: Mapping[Option, Plan], chosen: Option
) -> str:
    """The prize or the danger that playing it out shows before the Hero's next turn, if any."""
    if chosen not in plans:
        return ""

    def outcomes(option: Option) -> tuple[int, int, int]:
        position = plans[option].position
        return model.sketch.outcomes(position, seed_of(position), _DEALS, position[at.ACTOR])

    name, (wins, wounds, deaths) = scorer.s.t.name(scorer.hero), outcomes(chosen)
    if wins >= _WORTH_A_WORD:
        return f"Played out, the game is won before {name} acts again, {_often(wins)}."
    if deaths >= _WORTH_A_WORD:
        return f"Played out, {name} dies before acting again, {_often(deaths)}."
    if wounds >= _WORTH_A_WORD:
        return f"With the Zombies' cards, {name} is hurt before acting again, {_often(wounds)}."
    staying = next((option for option in plans if not option.path), chosen)
    _, wounds, deaths = outcomes(staying)
    if chosen.path and wounds >= 2 * _WORTH_A_WORD:
        is_deadly = deaths >= _WORTH_A_WORD
        fate = f"die {_often(deaths)}" if is_deadly else f"be wounded {_often(wounds)}"
        return f"Staying, {name} would {fate}."
    return ""


def _often(deals: int) -> str:
    tenths = round(10 * deals / _DEALS)
    return {1: "about once in 10", 10: "nearly every time"}.get(
        tenths, f"about {tenths} times in 10"
    )


def zombie_reason(scorer: ZombieScorer, option: Option, plain: Option) -> str:
    """For a choice that `normal`'s reason would not be true of."""
    s, decision = scorer.s, scorer.decision
    if decision.kind == Ask.DISCARD and option != plain:
        deed = "a fresh card does more than this one" if option.card else "the hand is best kept"
        return f"Played out, {deed}."
    if option == plain or not (option.path or option.zone is not None or option.target):
        return ""
    if decision.kind == Ask.HORDE and option in scorer.horde.moves(decision):
        return ""
    zone = s.figure(option.target).zone if option.zone is None else option.zone
    ranges = s.t.board.zombie_distance
    hero = min(s.heroes, key=lambda hero: ranges[zone][hero.zone])
    name, away = s.t.name(hero), ranges[zone][hero.zone]
    if not away:
        return f"Played out, a fight with {name} promises most."
    if option.path and away >= ranges[s.figure(option.figure).zone][hero.zone]:
        return f"Played out, it does more there than by closing on {name}."
    return f"Played out, it does most from there, {counted(away, 'zone')} from {name}."
