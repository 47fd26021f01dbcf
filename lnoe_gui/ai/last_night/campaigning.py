"""What the computer does between a campaign's nights."""

from collections.abc import Mapping

from lnoe_gui.ai.last_night.knowledge.card_values import values_in
from lnoe_gui.board.section import Section
from lnoe_gui.engine.dice import Dice
from lnoe_gui.last_night.campaign.camp import Camp, camp_after
from lnoe_gui.last_night.campaign.nights import night_setup
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import rules_with
from lnoe_gui.last_night.model.content import Sheets
from lnoe_gui.last_night.setup.setup import Setup


def usual_packing(camp: Camp) -> dict[str, list[int]]:
    """Each survivor's best items, which is also what a person is offered."""
    value_of, packing = values_in(rules_with(camp.cards)), {}
    for hero in camp.survivors:
        worths = [value_of(card).worth for card, _ in hero.items]
        best_first = sorted(range(len(worths)), key=worths.__getitem__, reverse=True)
        packing[hero.hero] = best_first[: camp.journey.campaign.keep]
    return packing


def any_night(sections: Mapping[str, Section], sheets: Sheets, camp: Camp) -> Setup | None:
    """The seed picks the way, so that a series of campaigns tries them all."""
    ways, dice = camp.ways, Dice.seeded(camp.journey.seed, stream=40 + len(camp.journey.path))
    if not ways:
        return None
    return night_setup(sections, sheets, camp.packed(usual_packing(camp)), dice.sample(ways, 1)[0])


def night_after(sections: Mapping[str, Section], sheets: Sheets, game: Game) -> Setup | None:
    return any_night(sections, sheets, camp_after(game))
