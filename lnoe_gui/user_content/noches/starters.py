"""The starter of a card, of changes to one that ships, or of feeding days."""

import json

from lnoe_gui.noches.cards import shipped_house
from lnoe_gui.user_content.noches.cards import KIND, LONGEST, LONGEST_WORD, shipped_card, table_of
from lnoe_gui.user_content.starters import Starter, commented_out, filled


def _text(new_id: str, title: str) -> str:
    if ours := shipped_card(new_id):
        values = table_of(ours).items()
        return commented_out(f"{key} = {json.dumps(v, ensure_ascii=False)}" for key, v in values)
    if "feeding" in new_id.split("-"):
        days = json.dumps(shipped_house().feeding_days)
        return filled("noches-feeding.toml", title=_fitted(title), days=days)
    return filled("noches-card.toml", id=new_id, title=_fitted(title))


def _fitted(title: str) -> str:
    return " ".join(word[:LONGEST_WORD] for word in title.split())


CARD_STARTER = Starter(KIND, LONGEST["title"], _text)
