"""The three Hero upgrade decks. They are not Hero cards, so nothing cancels them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.bout import dice_of
from lnoe_gui.last_night.actions.fight import current_bout
from lnoe_gui.last_night.actions.items import gain_card
from lnoe_gui.last_night.actions.wounds import heal
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.catalogue import names_card
from lnoe_gui.last_night.model.events import DISCARD
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.model.table import Table


def upgrade(deck: str, title: str, text: str, price: int, boost: str, when: str = "") -> Rule:
    name = title.lower().replace(" ", "-")
    rule = Rule(name, title, "upgrade", text, when=when, deck=deck, house=True)
    rule.boost = price, boost
    return rule


brawler = upgrade(
    "melee",
    "Brawler",
    "Once a fight, re-roll one of your Fight Dice.",
    2,
    "Twice a fight.",
    "in its Hero's fight",
)


@brawler.offer(hooks.Fighting)
def _slug(t: Table, source: Source, fight: hooks.Fighting) -> Iterator[Use]:
    if fight.hero is not source.holder:
        return
    key = "brawler again" if source.boosted and brawler.id in fight.used else brawler.id
    bout, pressing = current_bout(t), dice.reroll_could_help_hero(t, HEROES)
    for index in dice_of(bout, HEROES):
        action = partial(dice.reroll, t, brawler, [index])
        yield Use(
            f"Re-roll the {bout.dice[index].value}", action, pressing, dice=(index,), once=key
        )


heavy = upgrade(
    "melee", "Heavy Hitter", "If you roll a 6 in a fight, any win kills.", 3, "A 5 does too."
)


@heavy.trigger(hooks.DiceLanded)
def _crush(t: Table, source: Source, landed: hooks.DiceLanded) -> None:
    bout, need = current_bout(t), 5 if source.boosted else 6
    has_rolled_it = any(die.side == HEROES and die.face >= need for die in bout.dice)
    if landed.fight.hero is source.holder and has_rolled_it and not bout.lethal:
        dice.make_lethal(t, heavy)


sure = upgrade(
    "melee", "Sure-Footed", "You win ties in a fight.", 3, "Roll one more Fight Die too."
)
sure.modify(hooks.WinsTies)(lambda _t, source, ties: ties.hero is source.holder or None)


@sure.modify(hooks.ExtraDice)
def _stand_firm(_: Table, source: Source, extra: hooks.ExtraDice) -> int | None:
    return 1 if source.boosted and extra.side == HEROES and extra.hero is source.holder else None


woodsman = upgrade(
    "melee", "Woodsman", "You roll one more Fight Die in forest.", 2, "Anywhere outdoors."
)


@woodsman.modify(hooks.ExtraDice)
def _at_home(t: Table, source: Source, extra: hooks.ExtraDice) -> int | None:
    suits = t.board.zones[extra.zone].forest or (source.boosted and not t.building_at(extra.zone))
    return 1 if suits and extra.side == HEROES and extra.hero is source.holder else None


blank = upgrade(
    "ranged", "Point Blank", "You add 1 to your rolls to hit in or next to your zone.", 2, "Add 2."
)


@blank.modify(hooks.HitBonus)
def _press_it_home(t: Table, source: Source, shot: hooks.HitBonus) -> int | None:
    is_near = shot.hero is source.holder and t.board.distance[shot.hero.zone][shot.zone] <= 1
    return 1 + source.boosted if is_near else None


scrounger = upgrade(
    "ranged",
    "Scrounger",
    "Instead of a Search, take a Gun or Ammo from the discards.",
    2,
    "Even where you cannot Search.",
    "instead of a Search, when a Gun or Ammo is in the discards",
)
scrounger.replaces_search = True


@scrounger.offer(hooks.Acting)
def _scrounge(t: Table, source: Source, acting: hooks.Acting) -> Iterator[Use]:
    if acting.hero is source.holder and (acting.searching or source.boosted):
        for card in sorted(set(t.world.discards[HEROES])):
            if names_card("Gun, Ammo", t.rules[card]):
                action = partial(gain_card, t, acting.hero, card, DISCARD, scrounger.id)
                yield Use(f"Take the {t.rules[card].title}", action, mode=card)


medic = upgrade(
    "special",
    "Field Medic",
    "Instead of moving or Searching, heal one wound on any Hero in your zone.",
    2,
    "Heal fully.",
    "instead of moving or Searching, on a wounded Hero in the same zone",
)


@medic.offer(hooks.Acting)
def _patch_up(t: Table, source: Source, acting: hooks.Acting) -> Iterator[Use]:
    for patient in t.heroes_in(acting.hero.zone) if acting.hero is source.holder else ():
        if patient.wounds:
            action = partial(heal, t, patient, medic.id, None if source.boosted else 1)
            yield Use(f"Heal {t.name(patient)}", action, mode=patient.kind)
