"""`lnoe check` for a scenario, a campaign, a Hero, a champion or a card."""

from pathlib import Path

from lnoe_gui.cli.check_content import require_text
from lnoe_gui.cli.game_commands import Content, Facts, Finding
from lnoe_gui.last_night.definitions.vocabulary.checks import is_a_card
from lnoe_gui.last_night.model.card import Card
from lnoe_gui.last_night.model.catalogue import rules_with, shipped_rules
from lnoe_gui.last_night.model.content import (
    HeroSheet,
    Scenario,
    ZombieSheet,
    read_champion,
    shipped_sheets,
)
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.user_content.folders import FOLDERS, id_of
from lnoe_gui.user_content.last_night.campaigns import read_campaign
from lnoe_gui.user_content.last_night.cards import read_card
from lnoe_gui.user_content.last_night.library import installed, read_own_scenario
from lnoe_gui.user_content.last_night.sheets import read_hero, read_zombie
from lnoe_gui.user_content.last_night.trials import CARD_TRIALS, play_card, play_through
from lnoe_gui.words import counted


def _scenario(path: Path) -> Finding:
    scenario = read_own_scenario(path, installed())
    games = play_through(scenario, installed())
    facts: Facts = {"kind": "scenario", "id": scenario.id, "title": scenario.title}
    played = f"It played to its end in {counted(games, 'trial game')}."
    return facts, f"the scenario '{scenario.title}', of {scenario.turns} rounds. {played}"


def _campaign(path: Path) -> Finding:
    campaign = read_campaign(path, installed().sections, installed().sheets)
    facts: Facts = {"kind": "campaign", "id": campaign.id, "title": campaign.title}
    words = f"the campaign '{campaign.title}', of {campaign.length} nights. Each can be set up."
    return {**facts, "nights": campaign.length}, words


def _hero(path: Path) -> Finding:
    sheet = read_hero(path, installed().sections, installed().sheets.rules)
    facts: Facts = {"kind": "hero", "id": sheet.id, "name": sheet.name}
    return facts, f"the Hero {sheet.name}, with {sheet.health} health."


def _champion(path: Path) -> Finding:
    ours = _zombie_sheets()
    is_change = id_of(path) in ours or path.absolute().parent.name in FOLDERS.values()
    sheet = read_zombie(path, ours, installed().sheets.rules) if is_change else read_champion(path)
    require_text(path, name=sheet.name)
    facts: Facts = {"kind": "champion", "id": sheet.id, "name": sheet.name}
    note = "" if is_change else " The game reads it only under the id of one that ships."
    return facts, f"the champion {sheet.name}, with {sheet.health} health.{note}"


def _card(path: Path) -> Finding:
    others = installed().sheets.cards.values()
    card = read_card(path, others)
    rule, uses = rules_with((card,))[card.id], play_card(card, others)
    facts: Facts = {"kind": "card", "id": card.id, "title": card.title, "text": rule.text}
    what = f"{'Hero' if card.side == HEROES else 'Zombie'} {card.kind}"
    what = f"{'a change to ' * (card.id in shipped_rules())}the {what} '{card.title}'"
    played = f"It played in {counted(len(CARD_TRIALS), 'trial game')}"
    if rule.offers or rule.resolve:
        played += f", and was used {counted(uses, 'time')}"
    return {**facts, "uses": uses}, f"{what}: {rule.text}\n{played}."


def _zombie_sheets() -> dict[str, ZombieSheet]:
    return {**shipped_sheets().champions, **shipped_sheets().red_figures}


def _shipped_cards() -> list[str]:
    return [rule.id for rule in shipped_rules().values() if is_a_card(rule)]


CONTENTS = (
    Content(
        _scenario, Scenario.__struct_fields__, ("scenario",), lambda: shipped_sheets().scenarios
    ),
    Content(_campaign, kinds=("campaign",), pattern=r"(?i)^\s*\[\[\s*night\s*\]\]"),
    Content(_hero, HeroSheet.__struct_fields__, ("hero",), lambda: shipped_sheets().heroes),
    Content(_champion, ZombieSheet.__struct_fields__, ("champion", "red figure"), _zombie_sheets),
    Content(_card, Card.__struct_fields__, ("card",), _shipped_cards),
)
