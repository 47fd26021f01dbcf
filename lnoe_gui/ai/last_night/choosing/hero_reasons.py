"""Why a Hero moves, Searches or shoots as it does."""

from collections.abc import Callable

from lnoe_gui.ai.last_night.heroes.hero_moves import Outlook
from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroScorer
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.words import a_chance, counted, sentence

_WORTH_A_MENTION = 0.4
"""The share of the chief advantage that a second one must have."""
_LONGEST = 105
_NOTHING = 1e-6


def move_reason(scorer: HeroScorer, option: Option) -> str:
    """The parts of its outlook in which the zone most beats the others in reach."""
    here = scorer.hero.zone
    zone = option.path[-1] if option.path else here
    ends = {here, *(o.path[-1] for o in scorer.decision.options if o.kind == Do.MOVE)} - {zone}
    if not ends:
        return "There is nowhere to move to, and nothing else is worth doing."
    others = [scorer.scout.outlook(end) for end in sorted(ends)]
    leads = {
        part: worth - sum(column) / len(column)
        for part, worth, *column in zip(
            Outlook._fields, scorer.scout.outlook(zone), *others, strict=True
        )
    }
    first, second = sorted(leads, key=leads.__getitem__, reverse=True)[:2]
    if leads[first] < _NOTHING:
        return "No zone in reach is clearly better."
    place = "There" if option.path else "Here"
    reason = f"{place} {scorer.s.t.name(scorer.hero)} {_CLAUSES[first](scorer, zone)}"
    if leads[second] > _WORTH_A_MENTION * leads[first]:
        both = f"{reason}, and {_CLAUSES[second](scorer, zone)}"
        reason = both if len(both) < _LONGEST else reason
    return f"{reason}."


def _fights(scorer: HeroScorer, zone: int) -> str:
    fights = scorer.scout.fights(zone)
    if fights < 0.5:
        return "is out of the zombies' usual reach"
    if scorer.scout.outlook(zone).fights > 0:
        how = "pick a fight" if scorer.s.zombie_counts[zone] else "wait for a zombie to attack"
        return f"can {how}, as a kill is worth the risk"
    return "faces the least dangerous fights"


def _shot(scorer: HeroScorer, zone: int) -> str:
    return f"has a shot with the {scorer.s.t.rules[scorer.scout.best_gun(zone)].title}"


def _objective(scorer: HeroScorer, zone: int) -> str:
    goals = scorer.s.goals
    if chance := goals.winning_chance(scorer.hero, zone):
        return "completes the objective" if chance == 1 else "can win, if the others roll enough"
    errand = goals.errands.get(scorer.hero.id)
    if errand is None:
        return "best keeps the zombies from their goal"
    if zone in errand.place:
        return f"is at {errand.name}"
    walks = scorer.scout.prospects.routes.to(errand.place)
    is_nearer = walks[zone] < walks[scorer.hero.zone]
    return f"{'is on the way to' if is_nearer else 'keeps within reach of'} {errand.name}"


def _supply(scorer: HeroScorer, zone: int) -> str:
    site = scorer.scout.prospects.store_for(zone)
    if site is None:
        return "is nearer to a Search"
    return f"{'can Search' if zone in site.zones else 'is close to a Search of'} {site.phrase}"


_CLAUSES: dict[str, Callable[[HeroScorer, int], str]] = {
    "fights": _fights,
    "shot": _shot,
    "objective": _objective,
    "supply": _supply,
    "cover": lambda _mind, _zone: "takes a share of a partner's fights",
    "token": lambda _mind, _zone: "is at or near a token that gives a Search",
    "fire": lambda _mind, _zone: "is clear of the fire",
    "company": lambda _mind, _zone: "is near a partner to trade or heal with",
    "hunt": lambda _mind, _zone: "is placed to attack next turn",
    "room": lambda _mind, _zone: "has room to get away next turn",
}


def search_reason(scorer: HeroScorer, option: Option) -> str:
    s, name = scorer.s, scorer.s.t.name(scorer.hero)
    if option.pick:
        title = scorer.s.t.rules[option.pick].title
        if s.goals.gain(option.pick) > 0:
            return f"The objective needs the {title}, and this is a sure way to get it."
        return f"A sure {title} does more for {name} than a blind draw or a move."
    deck = s.t.world.decks["heroes"]
    if wanted := sum(s.goals.gain(card) > 0 for card in deck):
        return f"{wanted} of the {len(deck)} cards in the deck would help with the objective."
    if scorer.scout.fights(scorer.hero.zone) < 0.5:
        return f"{name} is out of the zombies' usual reach, and a card is worth more than any move."
    return f"A card is worth more to {name} than any move."


def with_the_danger(scorer: HeroScorer, reason: str) -> str:
    """For whatever keeps a Hero where it is."""
    fights = round(scorer.scout.fights_without_cards(scorer.hero.zone))
    return f"{reason[:-1]}, but expect {counted(fights, 'fight')}." if fights else reason


def shot_reason(scorer: HeroScorer, option: Option) -> str:
    if option.target is None:
        return "The blast should kill more zombies than any plain shot."
    target = scorer.s.figure(option.target)
    odds = sentence(a_chance(scorer.scout.hit_chance(option.card, target.zone)))
    if target in scorer.s.goals.quarry:
        return f"{odds} to hit a zombie that the objective needs dead."
    if scorer.s.t.board.zombie_distance[scorer.hero.zone][target.zone] <= 1:
        return f"{odds} to hit a zombie that would otherwise attack."
    return f"{odds} to hit is worth the risk of losing the weapon."
