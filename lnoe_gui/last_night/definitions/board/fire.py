"""Fire: how it starts, spreads and burns, and the Fire Extinguisher."""

from __future__ import annotations

from collections.abc import Iterator

from lnoe_gui.board.board import Site
from lnoe_gui.engine.decision import Decision, Flow, pass_option
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.any_time import is_endangered
from lnoe_gui.last_night.actions.items import discard_item
from lnoe_gui.last_night.actions.piles import end_effect
from lnoe_gui.last_night.actions.travel import travel
from lnoe_gui.last_night.actions.wounds import kill, wound
from lnoe_gui.last_night.actions.zombie_movement import move_option
from lnoe_gui.last_night.model.derived import RUBBLE
from lnoe_gui.last_night.model.hooks import Endangered, Entered, Fighting, Lull, TurnEnding
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table

MOST_FIRES = 12

fires = Rule(
    "fires",
    "Fire",
    "special",
    "When the Zombie Turn ends, roll for each fire: on 1 it goes out, and on 5–6 it spreads. "
    "A building is destroyed when every zone of it burns; a one-zone building, on a 6.",
    amounts=(0,),
    house=True,
)
fire = Rule(
    "fire",
    "Fire",
    "token",
    "A figure that enters it, or is in it when the Zombie Turn ends, takes a wound on 4+. "
    "Then it goes out on 1, and spreads on 5–6.",
    keywords=("Hazard",),
    marker="fire",
    house=True,
)
rubble = Rule(
    RUBBLE,
    "Burned down",
    "token",
    "Each figure inside is killed on 4+. It is then open ground: no walls, Search, number or pit.",
    house=True,
)


def start_fire(t: Table, zone: int, text: str = "Fire breaks out in") -> Flow[None]:
    """It does nothing in a game without the fire rules."""
    burning = [token.zone for token in t.tokens(fire)]
    if fires.id not in t.derived.amounts or zone in burning or len(burning) >= MOST_FIRES:
        return
    t.place_token(fire, f"{text} {t.place_name(zone)}", zone=zone)
    site = t.building_at(zone)
    if site and not site.is_one_zone_building and {*burning, zone}.issuperset(site.zones):
        yield from _burn_down(t, site)


def raze(t: Table, site: Site, marker: Rule, text: str) -> None:
    """The building becomes open ground, and the cards on it and on its doors are discarded."""
    t.place_token(marker, text, site=site.id)
    for effect in tuple(t.world.effects):
        is_on_a_door = effect.beyond is not None and {effect.zone, effect.beyond} & {*site.zones}
        if effect.site == site.id or is_on_a_door:
            end_effect(t, effect)


def _burn_down(t: Table, site: Site) -> Flow[None]:
    raze(t, site, rubble, f"The roof falls in on {site.phrase}")
    for figure in [f for f in t.world.figures.values() if f.zone in site.zones]:
        name = t.name(figure)
        if figure.on_board and t.check(
            ZOMBIES, fire, 4, f"It buries {name}", f"It misses {name}", figure
        ):
            yield from kill(t, figure, rule=fire.id)


def _scorch(t: Table, figure: Figure) -> Flow[None]:
    name = t.name(figure)
    if t.check(ZOMBIES, fire, 4, f"The fire burns {name}", f"The fire spares {name}", figure):
        yield from wound(t, figure, rule=fire.id)


@fire.trigger(Entered)
def _step_into_it(t: Table, source: Source, entered: Entered) -> Flow[None]:
    if entered.figure.zone == source.piece.zone:
        yield from _scorch(t, entered.figure)


@fire.modify(Endangered)
def _lick(t: Table, source: Source, asked: Endangered) -> bool | None:
    return (t.world.side == ZOMBIES and asked.hero.zone == source.piece.zone) or None


@fires.trigger(TurnEnding)
def _rage(t: Table, _: Source, ending: TurnEnding) -> Flow[None]:
    tokens = t.tokens(fire)
    if ending.side != ZOMBIES or not tokens:
        return
    burning = [token.zone for token in tokens]
    for figure in [figure for figure in t.world.figures.values() if figure.zone in burning]:
        if figure.zone in burning:
            yield from _scorch(t, figure)
    text = "Each fire rolls: 1 would put it out, 5–6 would spread it"
    faces = t.roll(ZOMBIES, "fire", text, count=len(tokens), need=5, rule=fire.id)
    for token, face in zip(tokens, faces, strict=True):
        if token not in t.world.tokens or token.zone is None:
            continue
        site = t.building_at(token.zone)
        if face == 1:
            t.remove_token(token, f"The fire in {t.place_name(token.zone)} goes out")
        if face == 6 and site and site.is_one_zone_building:
            yield from _burn_down(t, site)
        if face >= 5:
            beside = t.board.adjacent[token.zone]
            yield from start_fire(t, beside[t.state.dice.below(len(beside))], "The fire spreads to")


extinguisher = Rule(
    "fire-extinguisher",
    "Fire Extinguisher",
    "item",
    "Discard it to call off your fight. Or, outside a fight, to push each zombie in or next to "
    "your zone one zone, or put out the fires there.",
    copies={"advanced": 2},
    when="in its Hero's fight, or outside one with a zombie or a fire in or next to its zone",
)


@extinguisher.offer(Fighting)
def _blast(t: Table, source: Source, fight: Fighting) -> Iterator[Use]:
    def blast() -> None:
        discard_item(t, source.hero, source.carried, extinguisher.id)
        dice.call_off(t, extinguisher)

    if fight.hero is source.holder:
        yield Use("Call off the fight", blast, not dice.hero_is_winning(t))


@extinguisher.offer(Lull)
def _spray(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    hero = source.hero
    ranges = t.board.distance[hero.zone]
    zombies = [zombie for zombie in t.zombies if ranges[zombie.zone] <= 1]
    flames = [token for token in t.tokens(fire) if ranges[token.zone or 0] <= 1]

    def push() -> Flow[None]:
        discard_item(t, hero, source.carried, extinguisher.id)
        for zombie in zombies:
            steps = [move_option(t, zombie, (step,)) for step in t.board.zombie_steps[zombie.zone]]
            prompt = f"Push {t.name(zombie)} one zone."
            options = (*steps, pass_option("Leave it"))
            option = yield Decision(source.seat, Ask.PUSH, prompt, options, figure=zombie.id)
            yield from travel(t, zombie, option.path)

    def douse() -> None:
        discard_item(t, hero, source.carried, extinguisher.id)
        for token in flames:
            t.remove_token(token, f"{t.name(hero)} puts out a fire")

    is_own_lull = lull.hero is hero
    if zombies:
        is_swamped = is_own_lull and lull.before == "fight" and len(t.zombies_in(hero.zone)) > 1
        yield Use("Push the zombies back", push, is_swamped, "push")
    if flames:
        alight = {token.zone for token in flames}
        saves = any(h.zone in alight and is_endangered(t, lull, h) for h in t.heroes)
        pressing = saves or (is_own_lull and lull.before == "turn-end")
        yield Use("Put out the fires", douse, pressing, "douse")
