"""The sound of each event, and the music for how the night is going."""

from collections.abc import Callable
from typing import Any

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.state import HELD, HEROES, RED_KINDS, ZOMBIE, World

_SHOTS = {
    "revolver": "revolver",
    "pump-shotgun": "shotgun",
    "hunting-rifle": "shotgun",
    "nail-gun": "hit",
    "crossbow": "crossbow",
}
"""Whatever else is fired or thrown hisses like a flare."""
_TOKENS = {
    "fire": "fire",
    "gas": "pour",
    "dog": "bark",
    "rubble": "collapse",
    "fallen": "collapse",
    "soaked": "pour",
    "door": "door",
    "nest-pit": "pit",
}
_MARKERS = {
    "taken-over": "taken-over",
    "lights-out": "lights-out",
    "heavy-rain": "thunder",
    "pit": "pit",
    "locked-door-token": "lock",
}
_OUTCOMES = {"fended-off": "fend-off", "cancelled": "miss"}


def _is_hero(view: World, figure: int) -> bool:
    return figure in view.figures and view.figures[figure].side == HEROES


def _card(event: ev.CardMoved, _: World) -> str:
    if event.target.pile == "item":
        return "item"
    if event.rule in ("break", "empty"):
        return "weapon-break"
    if event.target.pile in ("hand", "peek", "deck") or event.source.pile == "deck":
        return "card-draw"
    return "card-discard" if event.target.pile == "discard" and event.source.pile != "table" else ""


def _arrival(event: ev.Placed, view: World) -> str:
    if event.side == HEROES:
        return "hero-ready"
    if any(figure.side == HEROES and figure.kind == event.kind for figure in view.figures.values()):
        return "hero-rises"
    return "spawn" if event.kind == ZOMBIE or event.kind in RED_KINDS else "champion"


def _step(event: ev.StepBegan, _: World) -> str:
    return {"hero-move": "hero-ready", "zombie-move": "groan"}.get(event.step, "")


CUES: dict[type[Event], Callable[[Any, World], str]] = {
    ev.TurnBegan: lambda e, _: "hero-turn" if e.side == HEROES else "zombie-turn",
    ev.StepBegan: _step,
    ev.SunMoved: lambda e, _: "last-turn" if e.sun == 1 else "sun",
    ev.Rolled: lambda e, _: "" if e.purpose == "fight" else "dice",
    ev.Placed: _arrival,
    ev.Moved: lambda e, view: "hero-step" if _is_hero(view, e.figure) else "zombie-step",
    ev.Marked: lambda e, _: "step" if e.mark == HELD else "",
    ev.Wounded: lambda e, view: "hero-wound" if _is_hero(view, e.figure) else "hit",
    ev.WoundPrevented: lambda _e, _: "saved",
    ev.Healed: lambda _e, _: "heal",
    ev.Removed: lambda e, view: "hero-death" if _is_hero(view, e.figure) else "zombie-death",
    ev.Searched: lambda _e, _: "search",
    ev.CardMoved: _card,
    ev.Shuffled: lambda _e, _: "shuffle",
    ev.CardPlayed: lambda _e, _: "card-play",
    ev.CardCancelled: lambda _e, _: "card-cancel",
    ev.Used: lambda e, _: "chainsaw" if e.rule == "chainsaw" else "ability",
    ev.ShotFired: lambda e, _: _SHOTS.get(e.card, "flare"),
    ev.EffectBegan: lambda e, _: _MARKERS.get(all_rules()[e.effect.card].marker, "ability"),
    ev.EffectEnded: lambda _e, _: "effect-end",
    ev.FightBegan: lambda e, view: (
        "last-stand" if view.figures[e.bout.hero].health_left == 1 else "fight"
    ),
    ev.BoutChanged: lambda e, _: "reroll" if e.rolled else "die-change",
    ev.FightEnded: lambda e, _: _OUTCOMES.get(e.outcome, "hit"),
    ev.HeroDrawn: lambda _e, _: "hero-turn",
    ev.TokenPlaced: lambda e, _: _TOKENS.get(e.token.rule, "token"),
    ev.TokenRemoved: lambda _e, _: "token",
    ev.TokenTurned: lambda _e, _: "token-turn",
    ev.Exploded: lambda _e, _: "explosion",
    ev.ExperienceChanged: lambda e, _: "experience" if e.change > 0 else "token",
    ev.UpgradeGained: lambda _e, _: "upgrade",
    ev.UpgradeBoosted: lambda _e, _: "upgrade",
    ev.UpgradeLost: lambda _e, _: "card-discard",
    ev.UseSpent: lambda _e, _: "token",
    ev.Banked: lambda _e, _: "token",
    ev.TraitGained: lambda _e, _: "champion",
    ev.WeaponDrawn: lambda _e, _: "card-play",
    ev.Armed: lambda _e, _: "grave-weapon",
    ev.NightChanged: lambda _e, _: "sun",
    ev.Noted: lambda _e, _: "step",
    ev.GameEnded: lambda e, _: "heroes-win" if e.winner == HEROES else "zombies-win",
}


def cue_for(event: Event, view: World) -> str:
    """Empty for bookkeeping whose neighbour has the sound, such as a played card's discard."""
    return CUES[type(event)](event, view)


def is_raining(view: World) -> bool:
    return any(all_rules()[effect.card].marker == "heavy-rain" for effect in view.effects)


def music_for(view: World, turns: int) -> str:
    """It tightens as time runs out and as Heroes fall."""
    heroes = [figure for figure in view.figures.values() if figure.side == HEROES]
    harm = sum(hero.wounds / hero.health for hero in heroes) / max(1, len(heroes))
    tension = 1 - view.sun / turns + 0.6 * harm
    return "calm" if tension < 0.35 else "uneasy" if tension < 0.75 else "dread"
