"""`lnoe check` for Noches de Sangre: a player's card, or the shipped cards or house rules."""

from pathlib import Path

from lnoe_gui.cli.check_content import require_text
from lnoe_gui.cli.game_commands import Content, Facts, Finding
from lnoe_gui.noches.cards import KINDS, Card, House, copies_of, read_cards, read_house
from lnoe_gui.noches.wording import effects_text
from lnoe_gui.user_content.faults import checked_id
from lnoe_gui.user_content.folders import FOLDERS
from lnoe_gui.user_content.noches.cards import KEYS, KIND, Calendar, read_design
from lnoe_gui.user_content.noches.library import installed
from lnoe_gui.user_content.noches.trials import play_through
from lnoe_gui.words import commas


def _own(path: Path) -> Finding:
    name, design = checked_id(path), read_design(path)
    facts: Facts = {"kind": "noches-card", "id": name}
    if isinstance(design, Card):
        title, rule = design.name, effects_text(design)
        words = f"the {design.kind} '{title}' for Noches de Sangre. {rule}".strip()
    elif isinstance(design, Calendar):
        title, days = design.title, commas(design.feeding_days) or "none"
        words = f"feeding days for Noches de Sangre: {days}."
    else:
        title, words = design.title, f"it takes '{design.title}' out of Noches de Sangre."
    games = play_through(name, design, installed())
    return facts | {"title": title, "games": games}, f"{words}\nIt played {games} whole games."


def _cards(path: Path) -> Finding:
    if path.absolute().parent.match(FOLDERS[KIND]):
        return _own(path)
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
    Content(_own, ("title", "kind", *{key for keys in KEYS.values() for key in keys}), (KIND,)),
)
