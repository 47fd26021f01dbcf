"""Reading a campaign's file, and proving that each of its nights can be set up."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from lnoe_gui.board.section import Section
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.campaign.camp import Camp, first_camp
from lnoe_gui.last_night.campaign.nights import night_setup
from lnoe_gui.last_night.model.campaign import MOST_WAYS, Campaign, Night, Outcome
from lnoe_gui.last_night.model.content import Sheets
from lnoe_gui.last_night.setup.rule_mix import entries_of
from lnoe_gui.lenient_toml import as_id, convert, merged, read_table
from lnoe_gui.paths import ASSETS
from lnoe_gui.user_content.art_checks import shipped_picture
from lnoe_gui.user_content.faults import needed
from lnoe_gui.user_content.folders import id_of
from lnoe_gui.user_content.last_night.sheets import blaming, special_rules


@cache
def shipped_campaigns() -> dict[str, Campaign]:
    paths = sorted((ASSETS / "content" / "campaigns").glob("*.toml"))
    return {path.stem: convert({**read_table(path), "id": path.stem}, Campaign) for path in paths}


def read_campaign(path: Path, sections: Mapping[str, Section], sheets: Sheets) -> Campaign:
    """With a shipped id it gives only the keys that it changes."""
    table, ours = read_table(path), shipped_campaigns().get(id_of(path))
    with blaming(path):
        fields = merged(msgspec.to_builtins(ours) if ours else {}, table)
        campaign = convert({**fields, "id": id_of(path)}, Campaign)
        heroes = (needed("heroes", "hero", name, sheets.heroes, "Hero") for name in campaign.heroes)
        campaign = replace(campaign, heroes=tuple(dict.fromkeys(heroes)))
        for number in range(1, campaign.length + 1):
            if not 0 < len(campaign.ways(number)) <= MOST_WAYS:
                raise InputError(f"from 1 to {MOST_WAYS} nights must have number = {number}.")
        if campaign.length < 2:
            raise InputError("every night has number = 1. Number them in the order of play.")
        for step in (_tidied, _tried):
            for way, night in enumerate(campaign.night):
                try:
                    campaign = step(campaign, way, sections, sheets)
                except InputError as error:
                    raise InputError(f"in the night '{night.title}', {error}") from error
    return campaign


def _tidied(
    campaign: Campaign, way: int, sections: Mapping[str, Section], sheets: Sheets
) -> Campaign:
    """With one night's names as ids."""

    def outcome(given: Outcome) -> Outcome:
        return replace(given, rules=entries_of(special_rules(given.rules)))

    night: Night = campaign.night[way]
    night = replace(
        night,
        scenario=needed("scenario", "scenario", night.scenario, sheets.scenarios, "scenario"),
        mission=as_id(night.mission),
        picture=night.picture and shipped_picture(night.picture),
        rules=entries_of(special_rules(night.rules)),
        with_sections=tuple(
            needed("with_sections", "section", name, sections, "map")
            for name in night.with_sections
        ),
        won=outcome(night.won),
        lost=outcome(night.lost),
    )
    return replace(campaign, night=(*campaign.night[:way], night, *campaign.night[way + 1 :]))


def _tried(
    campaign: Campaign, way: int, sections: Mapping[str, Section], sheets: Sheets
) -> Campaign:
    """After each way that the night before can have gone."""
    first = first_camp(campaign, 0, 2)
    camps: list[Camp] = [
        replace(first, journey=replace(first.journey, path=(before,), won=(won,)))
        for before in campaign.ways(campaign.night[way].number - 1)
        for won in (True, False)
    ]
    for camp in camps or [first]:
        night_setup(sections, sheets, camp, way)
    return campaign
