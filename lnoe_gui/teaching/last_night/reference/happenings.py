"""Which page explains each event, so that any line of the log can open its rule."""

from collections.abc import Callable
from typing import Any

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.state import HEROES, HIDDEN, ZOMBIE, ZOMBIES, Side, Step, World
from lnoe_gui.teaching.last_night.reference import book
from lnoe_gui.teaching.last_night.reference.catalogue_pages import page_of

STEP_PAGES: dict[Step, str] = {
    "opening": "setting-up",
    "sun": "the-night",
    "draw": "zombie-cards",
    "spawn-check": "spawning",
    "zombie-move": "zombie-movement",
    "zombie-fight": "sharing-fights",
    "spawn": "spawning",
    "hero-choice": "hero-turn",
    "hero-move": "moving",
    "exchange": "exchange",
    "ranged": "shooting",
    "hero-fight": "fights",
}
_ROLLS = {
    "spawn": "spawning",
    "spawn-check": "spawning",
    "fight": "fights",
    "shot": "shooting",
    "building": "random-buildings",
    "blast": "explosives",
    "fire": "fire",
}
_MOVING: dict[Side, str] = {HEROES: "moving", ZOMBIES: "zombie-movement"}


def kind_page(side: Side, kind: str) -> str:
    """The page about a kind of figure."""
    if side == HEROES:
        return _first(f"hero/{kind}", "hero-turn")
    if kind == ZOMBIE:
        return "zombie-movement"
    return _first(f"champion/{kind}", "zombie-heroes")


def _first(*pages: str) -> str:
    """A save can hold a player's own Hero, which has no page."""
    return next(page for page in pages if page in book())


def _rule_or(rule: str, page: str) -> str:
    return page_of(rule) if rule else page


def _is_hero(figure: int, view: World) -> bool:
    # A Hero stays in the world for good, so a figure that has left it was a zombie.
    return figure in view.figures and view.figures[figure].side == HEROES


def _rolled(event: ev.Rolled, _: World) -> str:
    usual = _MOVING[event.side] if event.purpose == "move" else _ROLLS.get(event.purpose, "dice")
    return usual if event.purpose == "building" else _rule_or(event.rule, usual)


def _placed(event: ev.Placed, _: World) -> str:
    usual = "spawning" if event.kind == ZOMBIE else kind_page(event.side, event.kind)
    return _rule_or(event.rule, usual)


def _card_moved(event: ev.CardMoved, _: World) -> str:
    if event.source.pile == event.target.pile == "item" and not event.rule:
        return "exchange"
    if event.card == HIDDEN:
        return "cards" if event.side == HEROES else "zombie-cards"
    return page_of(event.card)


def _token(event: ev.TokenPlaced | ev.TokenRemoved | ev.TokenTurned, _: World) -> str:
    return page_of(event.token.rule)


def _upgrade(event: ev.UpgradeGained | ev.UpgradeBoosted | ev.UpgradeLost, _: World) -> str:
    return page_of(event.upgrade.card)


PAGES: dict[type[Event], Callable[[Any, World], str]] = {
    ev.TurnBegan: lambda e, _: "hero-turn" if e.side == HEROES else "zombie-turn",
    ev.StepBegan: lambda e, _: STEP_PAGES[e.step],
    ev.Rolled: _rolled,
    ev.Placed: _placed,
    ev.HeroDrawn: lambda e, _: kind_page(HEROES, e.kind),
    ev.Moved: lambda e, view: _MOVING[HEROES if _is_hero(e.figure, view) else ZOMBIES],
    ev.Marked: lambda e, view: "hero-turn" if _is_hero(e.figure, view) else "zombie-turn",
    ev.Wounded: lambda e, _: _rule_or(e.rule, "wounds"),
    ev.WoundPrevented: lambda e, _: _rule_or(e.rule, "wounds"),
    ev.Healed: lambda e, _: _rule_or(e.rule, "wounds"),
    ev.Removed: lambda e, _: _rule_or(e.rule, "wounds"),
    ev.Searched: lambda e, _: "pick-up" if e.pick_up else "search",
    ev.CardMoved: _card_moved,
    ev.Shuffled: lambda e, _: "cards",
    ev.CardPlayed: lambda e, _: page_of(e.card),
    ev.CardCancelled: lambda e, _: "responses",
    ev.ShotFired: lambda e, _: "shooting",
    ev.EffectBegan: lambda e, _: page_of(e.effect.card),
    ev.EffectEnded: lambda e, _: page_of(e.effect.card),
    ev.FightBegan: lambda e, _: "fights",
    ev.BoutChanged: lambda e, _: _rule_or(e.rule, "fights"),
    ev.FightEnded: lambda e, _: "killed-on-the-spot" if e.outcome == "slain" else "fights",
    ev.TokenPlaced: _token,
    ev.TokenRemoved: _token,
    ev.TokenTurned: _token,
    ev.Exploded: lambda e, _: _rule_or(e.rule, "explosives"),
    ev.ExperienceChanged: lambda e, _: "experience",
    ev.UpgradeGained: _upgrade,
    ev.UpgradeBoosted: _upgrade,
    ev.UpgradeLost: _upgrade,
    ev.UseSpent: lambda e, _: "items",
    ev.Banked: lambda e, _: "champions",
    ev.Noted: lambda e, _: _rule_or(e.rule, "exchange" if e.side == HEROES else "spawning"),
    ev.WeaponDrawn: lambda e, _: "grave-weapons",
    ev.Armed: lambda e, _: page_of(e.card),
    ev.GameEnded: lambda e, _: "winning",
}
"""Any other event is explained by the rule that it names."""


def page_for(event: Event, view: World) -> str:
    """`event` is as the reader saw it, and `view` is the table then or at any time since."""
    if find := PAGES.get(type(event)):
        return find(event, view)
    return _rule_or(getattr(event, "rule", ""), "the-night")
