"""The cards that are docked to be read. None leaves before it has been open for its time."""

from lnoe_gui.last_night.model.state import World
from lnoe_gui.ui.last_night.animation.props import HeldCard

MOST_OPEN = 2


class CardDock:
    def __init__(self, view: World) -> None:
        self._view = view
        self._cards: list[HeldCard] = []
        self.places = MOST_OPEN
        """How many the screen has room for."""
        self.in_question = ""
        """The rule that may be answered now. An ability never lies on the table, as a card does."""

    @property
    def cards(self) -> list[HeldCard]:
        """Those at stake come first, and then the newest."""
        return sorted(self._cards, key=self.is_at_stake)[::-1]

    def is_at_stake(self, held: HeldCard) -> bool:
        """It is still to resolve, so it may yet be answered, and it stays."""
        return held.card in self._view.resolving or held.card == self.in_question

    def add(self, held: HeldCard) -> None:
        """It takes the place of any copy, whose rule is the same."""
        self._cards = [*(old for old in self._cards if old.card != held.card), held]

    def is_timing(self, on_show: list[HeldCard]) -> bool:
        return any(held.share < 1 or not self.is_at_stake(held) for held in on_show)

    def read(self, on_show: list[HeldCard], seconds: float) -> None:
        for held in on_show:
            held.elapsed += seconds
        self._cards = [held for held in self._cards if held.share < 1 or self.is_at_stake(held)]

    def put_away(self, held: HeldCard) -> None:
        held.elapsed = held.duration

    def clear(self) -> None:
        self._cards = list(filter(self.is_at_stake, self._cards))
