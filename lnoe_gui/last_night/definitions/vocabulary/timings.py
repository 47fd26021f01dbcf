"""The moment that each timing is, and the figures that an effect can reach at it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lnoe_gui.last_night.actions.wounds import is_a_blast
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.card import Clause, Condition, Timing
from lnoe_gui.last_night.model.rule import Source
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table


class Occasion(NamedTuple):
    moment: type[hooks.Moment]
    is_now: Callable[[Table, Source, Any], object] | None = None
    """None if every such moment will do."""
    subject: Callable[[Table, Any], Figure | None] | None = None
    """The figure that the moment is about, if it is about one."""


def _its_hero(_: Table, moment: Any) -> Figure | None:
    hero: Figure | None = moment.hero
    return hero


def _its_figure(_: Table, moment: hooks.Wounding | hooks.WoundTaken) -> Figure:
    return moment.figure


def _is_a_fight_card(t: Table, _: Source, playing: hooks.Playing) -> bool:
    return t.fight is not None and "Fight" in t.rules[playing.card].keywords


def is_a_bite(taken: hooks.WoundTaken) -> bool:
    return taken.figure.side == HEROES and taken.by is not None and taken.by.side == ZOMBIES


OCCASIONS: dict[Timing, Occasion] = {
    "any-time": Occasion(hooks.Lull),
    "between": Occasion(hooks.Lull),
    "turn-start": Occasion(hooks.Lull, lambda t, source, _: t.at_start_of(source.rule.side)),
    "instead-of-moving": Occasion(hooks.Acting, lambda _, source, m: m.hero is source.holder),
    "move-roll": Occasion(hooks.MoveRolled, None, _its_hero),
    "search": Occasion(hooks.Searching, None, _its_hero),
    "shot": Occasion(hooks.Aiming, lambda _, source, m: m.hero is source.holder, _its_hero),
    "before-fight": Occasion(hooks.Lull, lambda _t, _s, lull: lull.before == "fight", _its_hero),
    "fight": Occasion(hooks.Fighting, None, _its_hero),
    "fight-card": Occasion(
        hooks.Playing, _is_a_fight_card, lambda t, _: t.fight.hero if t.fight else None
    ),
    "card": Occasion(hooks.Playing),
    "win": Occasion(hooks.FendedOff, None, lambda _, fended: fended.fight.hero),
    "wound": Occasion(hooks.Wounding, lambda _, s, m: m.figure.side == s.rule.side, _its_figure),
    "bite": Occasion(hooks.WoundTaken, lambda _t, _s, taken: is_a_bite(taken), _its_figure),
    "losing-item": Occasion(hooks.LosingItem, None, _its_hero),
}

_CONDITIONS: dict[Condition, Callable[[Table, Figure, int, Any], object]] = {
    "indoors": lambda t, _hero, zone, _moment: t.building_at(zone),
    "outdoors": lambda t, _hero, zone, _moment: not t.building_at(zone),
    "in-forest": lambda t, _hero, zone, _moment: t.board.zones[zone].forest,
    "in-company": lambda t, hero, zone, _moment: any(h is not hero for h in t.heroes_in(zone)),
    "last-wound": lambda _t, figure, _zone, _moment: figure.health_left == 1,
    "no-explosive": lambda t, _figure, _zone, wounding: not is_a_blast(t, wounding),
    "broken": lambda _t, _hero, _zone, losing: losing.cause == "break",
}


def reaches(
    t: Table, source: Source, clause: Clause, figure: Figure, zone: int, foe: Figure | None = None
) -> bool:
    """Whether its target takes in a figure in this zone. A zombie's own powers reach its `foe`."""
    if clause.target == "self":
        if not (source.is_on(figure) or source.is_on(foe)):
            return False
    elif clause.target in ("near", "others"):
        holder = source.holder
        if holder is None or t.board.distance[holder.zone][zone] > clause.range:
            return False
        if figure is holder and clause.target == "others":
            return False
    return not clause.heroes or t.has_keyword(figure, *clause.heroes)


def is_met(t: Table, clause: Clause, figure: Figure, zone: int, moment: object = None) -> bool:
    return clause.only is None or bool(_CONDITIONS[clause.only](t, figure, zone, moment))
