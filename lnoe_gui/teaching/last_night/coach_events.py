"""The tips that an event brings up. It is given as everybody sees it, so they tell no secret."""

from collections.abc import Iterable, Iterator

from lnoe_gui.last_night.actions.bout import has_doubles, values
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.derived import Derived
from lnoe_gui.last_night.model.state import HEROES, ZOMBIE, ZOMBIES, World
from lnoe_gui.teaching.coach import Tip
from lnoe_gui.teaching.last_night.coach_tips import (
    AT_A_DEATH,
    Cue,
    about_a_zombie,
    name_of,
    tips_for,
)
from lnoe_gui.words import counted, listed, with_the

_ROLLS = {"spawn-check": "spawn-check", "building": "random-buildings", "shot": "shooting"}


def tips_for_event(event: ev.Event, view: World, derived: Derived) -> Iterator[Tip]:
    """`view` is the table just after the event."""
    return tips_for(_Onlooker(view, derived).cues(event), view, derived)


class _Onlooker:
    def __init__(self, view: World, derived: Derived) -> None:
        self._view = view
        self._derived = derived

    def cues(self, event: ev.Event) -> Iterator[Cue]:
        for topic in self._topics(event):
            yield topic, self._news(event)
        if isinstance(event, ev.Placed) and event.side == ZOMBIES:
            risen = self._view.figures[event.figure]
            yield from about_a_zombie(risen, "has risen at", self._view, self._derived)
        elif isinstance(event, ev.FightBegan):
            company = self._heroes_in(self._view.figures[event.bout.hero].zone)
            if len(company) > 1:
                news = f"{listed(company)} share a zone, and {self._name(event.bout.hero)} fights"
                yield "no-sharing" if self._view.side == HEROES else "sharing-fights", news

    def _topics(self, event: ev.Event) -> Iterator[str]:
        view, derived = self._view, self._derived
        match event:
            case ev.Rolled() if event.purpose in _ROLLS:
                yield _ROLLS[event.purpose]
            case ev.Moved() if view.figures[event.figure].side == ZOMBIES:
                yield "hunger" if self._heroes_in(event.path[-1]) else "zombie-movement"
            case ev.Placed() if event.side == ZOMBIES:
                yield from ["spawning"] * (event.kind == ZOMBIE and view.step == "spawn")
                yield from ["yellow-pits"] * (event.zone in derived.board.extra_pits)
            case ev.FightBegan():
                bout = event.bout
                granting = (*(die.rule for die in bout.dice), bout.wins_ties, bout.lethal)
                yield from ("fights", *(f"rule/{rule}" for rule in granting if rule))
            case ev.FightEnded():
                yield from _about_an_outcome(event)
            case ev.Wounded() if view.figures[event.figure].side == HEROES:
                yield "wounds"
            case ev.Removed(killed=True) if event.figure in view.figures:
                yield from (f"rule/{rule}" for rule in AT_A_DEATH if rule in derived.amounts)
            case ev.CardMoved(side="heroes", target=ev.Spot("hand")):
                yield "cards"
            case ev.CardMoved(target=ev.Spot("item")):
                yield from ["two-handed"] * (derived.rules[event.card].hands > 1)
                yield from ["explosives"] * ("Explosive" in derived.rules[event.card].keywords)
                yield "items"
            case ev.CardPlayed():
                card = derived.rules[event.card]
                yield from ["fight-cards"] * ("Fight" in card.keywords and card.side == ZOMBIES)
                yield from ["immediates"] * (card.kind == "immediate")
            case ev.EffectBegan() if event.effect.remains:
                yield "remains-in-play"
            case ev.TokenPlaced() | ev.TokenTurned():
                yield f"rule/{event.token.rule}"
            case ev.Exploded():
                yield "explosives"
            case ev.ExperienceChanged() if event.change > 0:
                yield "experience"
            case ev.Armed():
                yield from ("rule/grave-weapons", f"rule/{event.card}")
            case ev.Banked():
                yield "champions"
        if (rule := getattr(event, "rule", "")) in derived.rules:
            yield f"rule/{rule}"

    def _news(self, event: ev.Event) -> str:
        """For any event that has a topic."""
        derived, places = self._derived, self._derived.zone_names
        who = self._name(getattr(event, "figure", None))
        match event:
            case ev.Rolled(purpose="spawn-check"):
                return event.text
            case ev.Rolled(purpose="shot"):
                return f"{who} rolled {_faces(event.faces)} with {self._the(event.rule)}"
            case ev.Rolled() if who:
                return f"{who} rolled {_faces(event.faces)}"
            case ev.Rolled():
                return f"the roll for {derived.rules[event.rule].title} was {_faces(event.faces)}"
            case ev.Moved() if prey := self._heroes_in(event.path[-1]):
                return f"{who} has reached {listed(prey)}"
            case ev.Moved():
                return f"{who} has moved to {places[event.path[-1]]}"
            case ev.Placed():
                verb = "arrived" if event.side == HEROES else "risen"
                return f"{who} has {verb} at {places[event.zone]}"
            case ev.FightBegan() | ev.BoutChanged():
                hero, zombie = (_faces(values(event.bout, side)) for side in (HEROES, ZOMBIES))
                return f"{self._name(event.bout.hero)} has {hero} against the zombie's {zombie}"
            case ev.FightEnded():
                return self._outcome(event)
            case ev.Wounded():
                left = max(0, self._view.figures[event.figure].health_left)
                return f"{who} is wounded, and has {counted(left, 'heart')} left"
            case ev.Used() if who:
                return f"{who} has used {derived.rules[event.rule].title}"
            case ev.Healed():
                return f"{who} has healed {counted(event.wounds, 'wound')}"
            case ev.Removed(killed=True):
                return f"{who or 'a zombie'} has been killed"
            case ev.CardMoved(side="heroes", target=ev.Spot("hand")):
                return f"{self._name(self._view.active) or 'a Hero'} has found an event card"
            case ev.CardMoved(target=ev.Spot("item")):
                return f"{self._name(event.target.owner)} now has {self._the(event.card)}"
            case ev.CardPlayed():
                card = derived.rules[event.card]
                return f"the {card.side.title()} have played {card.title}"
            case ev.EffectBegan():
                return f"{derived.rules[event.effect.card].title} stays on the table"
            case ev.TokenPlaced():
                where = "" if event.token.zone is None else f" at {places[event.token.zone]}"
                return (
                    event.text or f"a {derived.rules[event.token.rule].title} token is down{where}"
                )
            case ev.TokenTurned():
                return f"{who} has turned a token over"
            case ev.Exploded():
                return f"{places[event.zone]} has gone up in a blast"
            case ev.ExperienceChanged():
                return f"{self._name(event.owner) or 'the horde'} has earned {event.change}"
            case ev.Armed():
                return f"{who} has been armed: {derived.rules[event.card].title}"
            case ev.Banked():
                done = "raised" if event.raised else f"banked {counted(event.points, 'point')} on"
                return f"the Zombies have {done} the {derived.profiles[event.kind].name}"
        title = derived.rules[getattr(event, "rule", "")].title
        return f"{title} has just taken effect{f' for {who}' * bool(who)}"

    def _outcome(self, ended: ev.FightEnded) -> str:
        name, hero = self._name(ended.bout.hero), values(ended.bout, HEROES)
        best, against = max(hero), max(values(ended.bout, ZOMBIES))
        if ended.outcome == "hero-wounded":
            return f"{name}'s {best} only tied the zombie's {against}"
        if ended.outcome == "fended-off":
            return f"{name} won, {best} against {against}, but without doubles"
        return f"{name} won with a pair of {max(hero, key=hero.count)}s"

    def _name(self, figure: int | None) -> str:
        """Empty for nobody, and for a zombie that has left the board."""
        found = self._view.figures.get(figure or -1)
        return name_of(found, self._derived) if found else ""

    def _the(self, card: str) -> str:
        return with_the(self._derived.rules[card].title)

    def _heroes_in(self, zone: int) -> list[str]:
        figures = self._view.figures.values()
        return [self._name(f.id) for f in figures if f.side == HEROES and f.zone == zone]


def _faces(faces: Iterable[int]) -> str:
    return listed(map(str, faces))


def _about_an_outcome(ended: ev.FightEnded) -> Iterator[str]:
    hero, zombie = values(ended.bout, HEROES), values(ended.bout, ZOMBIES)
    if ended.outcome == "hero-wounded" and max(hero) == max(zombie):
        yield "ties"
    elif ended.outcome == "fended-off" and not has_doubles(ended.bout, HEROES):
        yield "fended-off"
    elif ended.outcome == "zombie-wounded" and has_doubles(ended.bout, HEROES):
        yield "doubles"
