"""One game being played at the screen: its driver, its stage, and what a person is picking."""

from typing import TYPE_CHECKING

from pygame import Vector2

from lnoe_gui.ai.last_night.advice import horde_plan, placing_plan
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.engine.decision import PASS, Attempt, Decision, DecisionKind, Option
from lnoe_gui.keys import Key
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import Figure, Side, other_side
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.teaching.last_night.why_not import Grounds, grounds_of
from lnoe_gui.ui.last_night.animation.props import Banner
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.board.board_tokens import marked_zones
from lnoe_gui.ui.last_night.play.driver import Driver
from lnoe_gui.ui.last_night.play.peek_guard import PeekGuard
from lnoe_gui.ui.last_night.play.picker import Picker
from lnoe_gui.ui.last_night.play.prompts import STOP_KEYS, Prompt, prompt_for
from lnoe_gui.ui.last_night.teaching.aids import Aids

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App

_REFUSAL_SECONDS = 6


class Play:
    is_live = True
    """False for a game that is only watched: nothing can be undone, stopped or advised on."""
    is_lesson = False
    """A lesson does its own teaching, so it has no coach and no hints."""
    footer = 0
    """The height of a strip under the board that the scene draws in."""

    def __init__(self, app: "App", match: Match[Game], driver: Driver | None = None) -> None:
        self._app = app
        self.game = match.game
        self.driver = driver or Driver(match, app.settings, app.thinker, app.saves)
        self.stage = Stage(self.game, self.driver.sides)
        self.picker: Picker | None = None
        """Present only while a decision is on the screen."""
        self.plan: list[Option] = []
        """The suggested move of each zombie."""
        self.placing: list[int] = []
        """The suggested pits."""
        self.refusal = ""
        self.grounds: Grounds | None = None
        """Where on the board the cause of the refusal lies."""
        self._refusal_left = 0.0
        self._standing: set[int | None] = set()
        self._delegated: tuple[DecisionKind, int] | None = None
        """The kind of decision that a person has left to the computer for now, and their seat."""
        self.partners: list[Picker] = []
        """What the asked side's other people could use in this window, as far as is on show."""
        self._aimed: Option | None = None
        """A card that was clicked onto a zone, which the rules ask for once it has been played."""
        self._in_order: object = None
        """The turn whose fights need not be put in order by hand."""
        self.peek_guard = PeekGuard(self._first_side())
        self.aids = Aids(app, self)

    def _first_side(self) -> Side:
        decision = self.game.decision
        is_asked = decision is not None and not decision.window
        return self.game.side_of(decision.seat) if decision and is_asked else self.stage.view.side

    @property
    def state(self) -> tuple[object, ...]:
        """Changes whenever anything that the panels show does."""
        driver, picker = self.driver, self.picker
        return (
            self.stage.version,
            picker and (self.game.number, picker.version, picker.sees_hand, len(self.plan)),
            driver.peeking,
            self.may_peek,
            driver.pause_left is not None and self.game.number,
            tuple(sorted(driver.stops)),
            self.aids.state,
        )

    @property
    def hand_side(self) -> Side:
        """Whose hand is laid out."""
        driver, decision = self.driver, self.game.decision
        if len(driver.sides) == 1:
            return driver.sides[0]
        if decision and self.picker:
            return self.game.side_of(decision.seat)
        return self.stage.view.side

    @property
    def may_peek(self) -> bool:
        """Whether the hand that is laid out may be turned over now. Down, it always may."""
        side, driver = self.hand_side, self.driver
        is_safe = self.peek_guard.allows(side) and not self.is_peek_contested
        return driver.shares_screen and (driver.peeking == side or is_safe)

    @property
    def is_peek_contested(self) -> bool:
        """The other side is waiting for the game to stop, and may take this stop for its own."""
        side, driver = self.hand_side, self.driver
        is_awaited = other_side(side) in driver.stops and self.peek_guard.caller != side
        return is_awaited and driver.peeking != side

    @property
    def is_placing(self) -> bool:
        """Whether a person is choosing where figures arrive."""
        return self.picker is not None and self.picker.decision.kind in (Ask.START, Ask.SPAWN)

    @property
    def _turn(self) -> object:
        world = self.game.table.world
        return world.round, world.side, world.active

    @property
    def token_underfoot(self) -> tuple[int, Option] | None:
        """The zone of the Hero who is asked, if a token there has just one use, and that use."""
        picker = self.picker
        hero = self.stage.view.figures.get(picker.decision.figure or -1) if picker else None
        if picker is None or hero is None or picker.selected or picker.narrowed:
            return None
        uses = [o for o in picker.options if o.kind == Do.USE and not picker.targets_of(o)]
        uses = [option for option in uses if all_rules()[option.card].kind == "token"]
        is_there = len(uses) == 1 and hero.zone in marked_zones(self.stage)
        return (hero.zone, uses[0]) if is_there else None

    def prompt(self) -> Prompt:
        return prompt_for(self)

    def is_lit(self, key: Key) -> bool:
        return self.picker is not None and self.picker.is_lit(key)

    def update(self, seconds: float) -> None:
        self._refusal_left -= seconds
        if self._refusal_left <= 0:
            self._drop_refusal()
        self.stage.update(seconds, self._app.settings.speed)
        unshown = len(self.game.events) - self.stage.shown
        self.driver.update(seconds, shown=not self.stage.is_busy, unshown=unshown)
        if self.driver.pause_left is not None or self.game.decision is None:
            self.stage.skipping = self.stage.skipping and self.stage.is_busy
        if self.driver.asking and not self.picker:
            if (self.driver.asking.kind, self.driver.asking.seat) == self._delegated:
                self.driver.answer(self._advice(), automatic=True)
            elif aimed := self._follow_the_aim(self.driver.asking):
                self.driver.answer(aimed, automatic=True)
            elif self.driver.asking.kind == Ask.FIGHT_ORDER and self._in_order == self._turn:
                self.driver.answer(self.driver.asking.options[0], automatic=True)
            else:
                self._present()
        if self.driver.shares_screen:
            self._guard_the_hands(seconds)
        self.aids.update(seconds)

    def _follow_the_aim(self, decision: Decision) -> Option | None:
        aimed = self._aimed
        if aimed is None or decision.window:
            return None
        self._aimed = None
        by_zone = {option.zone: option for option in decision.options}
        # A card that was cancelled asks for no zone.
        return by_zone[aimed.zone] if tuple(by_zone) == aimed.aims else None

    def _guard_the_hands(self, seconds: float) -> None:
        driver, side = self.driver, self.hand_side
        self.peek_guard.watch(side if driver.pause_left is None else None, seconds)
        # A hand that has left the panel must not come back face up.
        if driver.peeking != side:
            driver.peeking = None

    def _present(self) -> None:
        decision, stage = self.driver.asking, self.stage
        assert decision is not None
        sees_hand = self.driver.may_see_hand(self.game.side_of(decision.seat))
        self.picker = Picker(decision, stage.view, sees_hand=sees_hand)
        later = (Picker(d, stage.view, sees_hand=sees_hand) for d in self.driver.partners_to_come)
        self.partners = [p for p in later if any(option.kind != PASS for option in p.options)]
        if stage.skipping and stage.log.recap and len(self.driver.sides) == 1:
            stage.replace_prop(Banner(5, "While you skipped", stage.view.side, stage.log.recap))
        elif self.is_placing:
            # A banner would lie over lit zones. One with something to read moves aside instead.
            stage.props = [p for p in stage.props if not isinstance(p, Banner) or p.detail]
        stage.skipping, self._delegated = False, None
        if stage.view.bout is None and not decision.window:
            stage.fight = None
        if not decision.horde:
            self._standing.clear()
        moves = horde_plan(self.game) if decision.horde else []
        self.plan = [move for move in moves if move.figure not in self._standing]
        self.placing = placing_plan(self.game) if decision.kind == Ask.SPAWN else []
        if decision.window:
            self._app.audio.play("prompt")
        zones = [option.zone for option in decision.options if option.zone is not None]
        if decision.figure in stage.troupe.miniatures:
            stage.focus = stage.troupe.miniatures[decision.figure].slot
        elif zones and not decision.horde:
            stage.focus = Vector2(self.game.board.zones[zones[0]].centre)

    # What a person does

    def choose(self, option: Option, *, automatic: bool = False) -> None:
        self.picker, self.plan, self.placing, self.partners = None, [], [], []
        self._drop_refusal()
        if option.aims and option.zone is not None:
            self._aimed = option
        if not automatic:
            self.aids.move_made()
        self.driver.answer(option, automatic=automatic)

    def pass_for_side(self, but: int | None = None) -> None:
        """One pass for all of a side's people, `but` for a seat that is then asked."""
        assert self.picker is not None and self.picker.decision.passing is not None
        self.driver.speak_for_partners(but)
        self.choose(self.picker.decision.passing)

    def partner_with(self, key: Key) -> int | None:
        """The seat later in this window that could use this card, item or ability."""
        thing, owner = (key[:2], key[2:]) if key[0] == Thing.CARD else (key, ())
        if self.picker is None or (not owner and self.picker.is_lit(key)):
            return None
        seats = (partner.decision.seat for partner in self.partners if thing in partner.sources)
        return next((seat for seat in seats if owner in ((), (seat,))), None)

    def point_at(self, key: Key) -> None:
        """A click on something that an option might point at."""
        picker = self.picker
        if picker is None:
            return
        underfoot = self.token_underfoot
        is_token = underfoot and key == (Thing.ZONE, underfoot[0]) and key not in picker.targets
        outcome = underfoot[1] if underfoot and is_token else picker.click(self.things_at(key))
        if outcome:
            self._drop_refusal()
            self._app.audio.play("click")
            if isinstance(outcome, Option):
                self.choose(outcome)
        elif underfoot and key == (Thing.FIGURE, picker.decision.figure):
            self.refuse(f"To use the token here, click {underfoot[1].label}, at the right.")
        elif (partner := self.partner_with(key)) is not None:
            self._app.audio.play("click")
            self.pass_for_side(partner)
        elif key[0] in (Thing.CARD, Thing.ITEM, Thing.ABILITY) and self.driver.stand_in is not None:
            self.refuse("This choice is for the whole side. Each seat uses its own cards later.")
        elif key[0] == Thing.CARD and len(key) > 2 and picker.is_lit((Thing.CARD, key[1])):
            owner = self.stage.view.seats[key[2]].name
            self.refuse(f"That copy is for {owner} to play. Yours is the lit one.")
        elif refusal := self.game.why_not(self._attempt(picker, key)):
            self.refuse(refusal.reason)
            self.grounds = grounds_of(self.game.table.board, refusal)
        elif picker.selected or picker.narrowed:
            picker.select(None)
        elif key[0] in (Thing.ZONE, Thing.FIGURE):
            self.refuse(f"That cannot be chosen now. {picker.decision.prompt}")

    def things_at(self, key: Key) -> list[Key]:
        """A thing, then what it stands in: a click on a figure is one on its zone too."""
        things = [key]
        figures, board = self.stage.view.figures, self.game.board
        if key[0] == Thing.SHEET:
            return [(Thing.FIGURE, key[1])]
        if key[0] == Thing.FIGURE and key[1] in figures:
            things.append((Thing.ZONE, figures[key[1]].zone))
        if things[-1][0] == Thing.ZONE:
            zone = things[-1][1]
            things += [(Thing.SITE, site) for site in board.zones[zone].sites]
            if key[0] == Thing.ZONE:
                things += [(Thing.FIGURE, f.id) for f in figures.values() if f.zone == zone]
        if things[-1][0] == Thing.SITE or key[0] == Thing.ZONE:
            sites = [thing[1] for thing in things if thing[0] == Thing.SITE]
            things += [(Thing.EFFECT, e.id) for e in self.stage.view.effects if e.site in sites]
        return things

    def _attempt(self, picker: Picker, key: Key) -> Attempt:
        if key[0] == Thing.CARD:
            return Attempt(card=key[1])
        if key[0] == Thing.ABILITY:
            return Attempt(figure=key[1] or None, card=key[2])
        if key[0] == Thing.ITEM:
            hero, card = self.holder_of(key[1])
            return Attempt(figure=hero.id, card=card, item=key[1])
        things = {
            thing[0]: thing[1] if thing[1:] else None for thing in reversed(self.things_at(key))
        }
        chosen = picker.sources[picker.selected][0] if picker.selected else None
        if chosen and chosen.kind != Do.MOVE:
            return Attempt(chosen.figure, chosen.card, zone=things.get(Thing.ZONE))
        if picker.decision.horde and not chosen:
            return Attempt(figure=things.get(Thing.FIGURE))
        mover = chosen.figure if chosen else picker.decision.figure
        return Attempt(mover, target=things.get(Thing.FIGURE), zone=things.get(Thing.ZONE))

    def holder_of(self, item_id: int) -> tuple[Figure, str]:
        return next(
            (figure, item.card)
            for figure in self.stage.view.figures.values()
            for item in figure.items
            if item.id == item_id
        )

    def refuse(self, reason: str) -> None:
        self.refusal, self.grounds, self._refusal_left = reason, None, _REFUSAL_SECONDS
        self._app.audio.play("refuse")

    def _drop_refusal(self) -> None:
        self.refusal, self.grounds = "", None

    def follow_plan(self) -> None:
        """It stops short if something on the way calls for another decision."""
        assert self.picker is not None
        asked = self.picker.decision
        for index, move in enumerate(self.plan):
            if move in self._options_while(asked):
                self.choose(move, automatic=index > 0)
        for option in self._options_while(asked):
            if option.kind == PASS:
                self.choose(option, automatic=True)

    def follow_placing(self) -> None:
        assert self.picker is not None
        asked = self.picker.decision
        for index, zone in enumerate(self.placing):
            if option := next((o for o in self._options_while(asked) if o.zone == zone), None):
                self.choose(option, automatic=index > 0)

    def _options_while(self, asked: Decision) -> tuple[Option, ...]:
        """The options on offer, so long as the same seat is being asked the same kind of thing."""
        now = self.game.decision
        return now.options if now and (now.kind, now.seat) == (asked.kind, asked.seat) else ()

    def delegate(self) -> None:
        """Leave this decision, and this seat's like it that follow, to the computer."""
        assert self.picker is not None
        self._delegated = self.picker.decision.kind, self.picker.decision.seat
        self.choose(self._advice())

    def fight_in_order(self) -> None:
        """The rest of this turn's fights follow without asking which is next."""
        assert self.picker is not None
        self._in_order = self._turn
        self.choose(self.picker.decision.options[0])

    def _advice(self) -> Option:
        assert self.game.decision is not None
        return self.game.decision.option(player_for("normal").choose(turn_for(self.game)))

    def leave_out(self, move: Option) -> None:
        assert self.picker is not None
        self._standing.add(move.figure)
        self.plan = [planned for planned in self.plan if planned.figure != move.figure]
        self.picker.select(None)

    def peek(self) -> None:
        side = self.hand_side
        if not self.may_peek:
            self.refuse(self.why_not_peek())
            return
        self._drop_refusal()
        self.driver.peeking = None if self.driver.peeking == side else side
        if self.picker:
            self._present()
        elif self.driver.peeking:
            self.driver.stops.add(side)

    def why_not_peek(self) -> str:
        if self.driver.pause_left is None:
            first = f"press {STOP_KEYS[self.hand_side]} and " if self.is_peek_contested else ""
            return f"The {self.hand_side.capitalize()} are up now. If that is you, {first}peek."
        keys = (
            f"{STOP_KEYS[side]} for the {side.capitalize()}" for side in self.driver.pause_sides
        )
        return f"To peek and respond, first press {' or '.join(keys)}."

    def toggle_stop(self, side: Side) -> None:
        if self.picker and side == self.hand_side and self.is_peek_contested:
            self._drop_refusal()
            self.peek_guard.call(side)
        elif side in self.driver.sides:
            self.driver.stops ^= {side}
            if side in self.driver.stops:
                self.peek_guard.call(side)

    def skip(self) -> None:
        """Show nothing more until a person has something to decide."""
        self.stage.skipping = True

    def undo(self) -> None:
        if reason := self.game.why_not_undo(self.driver.undo_seats):
            self.refuse(reason)
            return
        self._drop_refusal()
        self.driver.undo()
        self._in_order = self._aimed = None
        self.stage.catch_up()
        self.aids.undone()
        self._app.audio.play("undo")
        self._present()
