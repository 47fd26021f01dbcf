"""The rules of One in the Dark, its three optional rules, and the game after its prologue."""

from collections.abc import Iterator

from lnoe_gui.engine.decision import Flow, Option
from lnoe_gui.last_night.actions.piles import move_card
from lnoe_gui.last_night.actions.responses import choose
from lnoe_gui.last_night.actions.spawning import pit_zones, place_zombie
from lnoe_gui.last_night.actions.wounds import heal
from lnoe_gui.last_night.definitions.cards.advanced_zombie_cards import endless
from lnoe_gui.last_night.definitions.cards.builders import TWO_HEROES
from lnoe_gui.last_night.definitions.figures.abilities import first_aid
from lnoe_gui.last_night.definitions.figures.red_figures import SETS_THE_POOL
from lnoe_gui.last_night.definitions.scenarios.special_rules import special
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.events import DISCARD, Spot
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.last_night.setup.setup import HALF_STRENGTH
from lnoe_gui.last_night.turns.handover import look_for_dawn

special(
    HALF_STRENGTH,
    "Half Strength",
    "The Zombies have 7 figures and a hand of 2. They start with D6, check on a D6, and spawn D3.",
).claims = (SETS_THE_POOL,)

special("cut-off", "Cut Off", "The Hero starts in a random building.").modify(hooks.StartsAtRandom)(
    lambda _t, _source, _start: True
)

special(
    "veterans",
    "Survivors of the Prologue",
    "Only those who won their night play, with just the items that they kept. None is replaced.",
).modify(hooks.Irreplaceable)(lambda _t, _source, _hero: True)


def optional(name: str, title: str, text: str, side: Side = HEROES) -> Rule:
    rule = special(name, title, text, 0, side=side)
    rule.lone_hero = True
    return rule


self_aid = optional(
    "self-aid",
    "Heal Thyself",
    "Instead of moving, Becky may roll: on 4+ she heals one of her wounds.",
)
self_aid.when = "by Becky instead of moving or Searching, when she is wounded"


@self_aid.offer(hooks.Acting)
def _patch_up(t: Table, _: Source, acting: hooks.Acting) -> Iterator[Use]:
    hero = acting.hero

    def patch_up() -> None:
        if t.check(HEROES, self_aid, 4, "The dressing holds", "Her hands shake too much", hero):
            heal(t, hero, first_aid.id, 1)

    if hero.wounds and first_aid.id in t.sheet(hero).abilities:
        yield Use("Heal a wound on 4+", patch_up, actor=hero.id)


longer_night = optional(
    "longer-night",
    "A Longer Night",
    "Night That Never Ends also puts a zombie on every pit, and moves the sun back two rounds.",
    ZOMBIES,
)


@longer_night.trigger(hooks.Played)
def _hold_back_the_sun(t: Table, _: Source, played: hooks.Played) -> None:
    if played.card == endless.id:
        for zone in pit_zones(t):
            place_zombie(t, played.seat, zone, longer_night.id)
        t.emit(ev.NightChanged(2, longer_night.id))


all_alone = optional(
    "all-alone",
    "All Alone",
    "A card that needs two Heroes is discarded as soon as it is drawn. "
    "Whoever drew it moves the sun one round on or back.",
)


@all_alone.trigger(hooks.Settled)
def _nobody_there(t: Table, _: Source, _settled: hooks.Settled) -> Flow[None]:
    for seat, player in enumerate(t.world.seats):
        while card := next((c for c in player.hand if TWO_HEROES in t.rules[c].keywords), None):
            move_card(t, card, Spot("hand", seat), DISCARD, all_alone.id)
            choices = [
                (Option("sun:back", Do.SUN, "One round more", mode="back"), 1),
                (Option("sun:on", Do.SUN, "One round fewer"), -1),
            ]
            prompt = f"{t.rules[card].title} needs two Heroes, so it is discarded. Move the sun."
            t.emit(
                ev.NightChanged((yield from choose(seat, Ask.SUN, prompt, choices)), all_alone.id)
            )
            yield from look_for_dawn(t)
