"""`lnoe check` for the cards or the house rules of Noches de Sangre."""

from pathlib import Path

from lnoe_gui.cli.check_content import require_text
from lnoe_gui.cli.game_commands import Content, Facts, Finding
from lnoe_gui.noches.cards import KINDS, House, copies_of, read_cards, read_house


def _cards(path: Path) -> Finding:
    cards = read_cards(path)
    for card in cards:
        require_text(path, name=card.name)
    facts: Facts = {"kind": "cards", "ids": [card.id for card in cards]}
    return facts, f"{len(copies_of(cards))} cards for Noches de Sangre, of {len(cards)} designs."


def _house(path: Path) -> Finding:
    days = ", ".join(map(str, read_house(path).feeding_days))
    return {"kind": "house"}, f"house rules for Noches de Sangre, with feeding on days {days}."


CONTENTS = (
    Content(_cards, pattern=rf"^\s*\[\[({'|'.join(KINDS)})\]\]"),
    Content(_house, House.__struct_fields__),
)
