"""A game of Last Night on Earth: the rules controller for this game."""

from collections.abc import Callable, Collection

from msgspec import msgpack

from lnoe_gui.board.board import Board
from lnoe_gui.engine.controller import Controller
from lnoe_gui.engine.decision import Attempt, Flow
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.last_night.actions.responses import why_item_is_barred
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.derived import Derived
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.hooks import CardBarred, PlayBarred, Settled
from lnoe_gui.last_night.model.state import OFF_BOARD, Figure, Side, State, Step, World
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.last_night.model.view import view_of
from lnoe_gui.last_night.redeal import redeal
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.last_night.turns import hero_turn, move_or_search, zombie_turn
from lnoe_gui.last_night.turns.opening import first_state, opening

encode_state = msgpack.Encoder().encode
decode_state = msgpack.Decoder(State).decode

_STEPS: dict[Step, Callable[[Table], Flow[None] | None]] = {
    "opening": opening,
    "sun": zombie_turn.sun,
    "draw": zombie_turn.draw,
    "spawn-check": zombie_turn.spawn_check,
    "zombie-move": zombie_turn.move,
    "zombie-fight": zombie_turn.fights,
    "spawn": zombie_turn.spawn,
    "hero-choice": hero_turn.choose_hero,
}
_HERO_STEPS: dict[Step, Callable[[Table, Figure], Flow[None]]] = {
    "hero-move": move_or_search.move_or_search,
    "exchange": hero_turn.exchange,
    "ranged": hero_turn.ranged,
    "hero-fight": hero_turn.fights,
}


class Game(Controller[Event]):
    """A new game, or one that goes on from a state taken between two steps."""

    game_id = LAST_NIGHT
    setup: Setup

    def __init__(self, setup: Setup, state: State | None = None, *, recording: bool = True) -> None:
        self.setup = setup
        self.derived = Derived(setup)
        self.board: Board = self.derived.board
        """As it was laid out. `table.board` knows which buildings have since been destroyed."""
        super().__init__(encode_state(state or first_state(setup)), recording=recording)

    @property
    def winner(self) -> Side | None:
        return self.table.world.winner

    @property
    def has_sequel(self) -> bool:
        journey = self.setup.journey
        has_nights_left = journey and len(journey.path) < journey.campaign.length
        return bool(self.setup.prologue or (has_nights_left and self.table.heroes))

    def side_of(self, seat: int) -> Side:
        return self.table.world.seats[seat].side

    def are_partners(self, seat: int, other: int) -> bool:
        return self.side_of(seat) == self.side_of(other)

    def view(self, sides: Collection[Side]) -> World:
        """The table as these sides see it. Partners see each other's hands."""
        return view_of(self.table.world, sides)

    def why_not(self, attempt: Attempt) -> Refusal | None:
        """Why the pending decision does not offer what was tried, if there is a reason to give."""
        decision = self.pending()
        holder = self.table.world.figures.get(-1 if attempt.figure is None else attempt.figure)
        item = next((i for i in holder.items if i.id == attempt.item), None) if holder else None
        if holder and item and (barred := why_item_is_barred(self.table, holder, item)):
            return barred
        if decision.explain and (reason := decision.explain(attempt)):
            return reason
        rule = self.table.rules.get(attempt.card)
        if rule is None:
            return None
        is_aimed = attempt.zone is not None or attempt.target is not None
        if is_aimed and any(option.aims for option in decision.options if option.card == rule.id):
            return Refusal(Cause.WRONG_AIM, (rule.title,))
        if owner := self._partner_holding(rule.id, decision.seat):
            return Refusal(Cause.PARTNERS_CARD, (owner,))
        fight = self.table.fight
        if fight and "Fight" in rule.keywords and "Fight" in fight.used:
            return Refusal(Cause.SECOND_FIGHT_CARD)
        if barred := self.table.objection(PlayBarred(rule.id)):
            return barred
        if not rule.when:
            return Refusal(Cause.AUTOMATIC, (rule.title,))
        bars = {h.id: self.table.objection(CardBarred(h, rule.id)) for h in self.table.heroes}
        subject = fight.hero.id if fight and attempt.target is None else attempt.target
        if subject is not None and bars.get(subject):
            return bars[subject]
        others = [] if subject in bars else [bar for bar in bars.values() if bar]
        facts = rule.title, rule.when, "".join(f" {bar.reason}" for bar in others)
        return Refusal(Cause.WRONG_TIME, facts, effects=sum((bar.effects for bar in others), ()))

    def _partner_holding(self, card: str, seat: int) -> str | None:
        seats = self.table.world.seats
        if card in seats[seat].hand:
            return None
        partners = (other for other in seats if other.side == seats[seat].side)
        return next((partner.name for partner in partners if card in partner.hand), None)

    def _load(self, checkpoint: bytes) -> None:
        self.table = Table(self.derived, decode_state(checkpoint), self._emit)

    def _checkpoint(self) -> bytes:
        return encode_state(self.table.state)

    def _step(self) -> Flow[None]:
        t = self.table
        hero = None if t.world.active is None else t.world.figures[t.world.active]
        if hero is None:
            yield from _STEPS[t.world.step](t) or ()
        elif hero.zone != OFF_BOARD:
            yield from _HERO_STEPS[t.world.step](t, hero)
        else:
            yield from hero_turn.finish_hero(t, hero)
        if Settled in t.derived.hooked:
            yield from t.happen(Settled())

    def _redeal(self, seat: int, seed: int) -> None:
        redeal(self.table.state, self.table.rules, self.side_of(seat), seed)

    def _turn_is_starting(self) -> bool:
        t = self.table
        if t.world.step == "hero-choice":
            return not (t.progress.step_begun or t.progress.under_way)
        return t.world.step in ("opening", "sun") and t.world.winner is None

    def _has_ended(self) -> bool:
        return self.table.world.winner is not None
