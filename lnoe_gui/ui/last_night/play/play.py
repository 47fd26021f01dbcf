"""The zombie game at the screen: what a click means, and the plans on offer."""

from collections.abc import Sequence

from lnoe_gui.ai.last_night.advice import horde_plan, placing_plan
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.engine.decision import PASS, Attempt, Decision, DecisionKind, Option
from lnoe_gui.keys import Key
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.teaching.last_night.why_not import Grounds, grounds_of
from lnoe_gui.ui.app import App
from lnoe_gui.ui.last_night.animation.props import Notice
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.board.board_tokens import marked_zones
from lnoe_gui.ui.last_night.play.picker import Picker
from lnoe_gui.ui.last_night.play.seating import Seating
from lnoe_gui.ui.play.driver import Driver
from lnoe_gui.ui.play.play import BasePlay

STOP_KEYS: dict[Side, str] = {HEROES: "H", ZOMBIES: "Z"}


class Play(BasePlay):
    game: Game
    seating: Seating
    stage: Stage
    picker: Picker | None

    def __init__(self, app: App, driver: Driver) -> None:
        seating = driver.seating
        assert isinstance(seating, Seating)
        super().__init__(app, driver, Stage(seating.game, seating.sides, seating.match.named))
        self.stage.people = seating.people
        self.plan: list[Option] = []
        """The suggested move of each zombie."""
        self.placing: list[int] = []
        """The suggested pits."""
        self.grounds: Grounds | None = None
        """Where on the board the cause of the refusal lies."""
        self._standing: set[int | None] = set()
        self._delegated: tuple[DecisionKind, int] | None = None
        """The kind of decision that a person has left to the computer for now, and their seat."""
        self._aimed: Option | None = None
        """A card that was clicked onto a zone, which the rules ask for once it has been played."""
        self._in_order: object = None
        """The turn whose fights need not be put in order by hand."""

    @property
    def state(self) -> tuple[object, ...]:
        """Changes whenever anything that the panels show does."""
        seating, picker = self.seating, self.picker
        return (
            self.stage.version,
            picker and (self.game.number, picker.version, picker.sees_hand, len(self.plan)),
            tuple(sorted(seating.stops)),
        )

    @property
    def looked_at(self) -> Sequence[Key]:
        """What a lesson points at, which must therefore be on the screen."""
        return ()

    @property
    def shows_goals(self) -> bool:
        """The scenario's, which a puzzle may have set aside for its own."""
        return True

    @property
    def hand_side(self) -> Side:
        """Whose hand is laid out."""
        seating, decision = self.seating, self.game.decision
        if len(seating.sides) == 1:
            return seating.sides[0]
        if decision and self.picker:
            return self.game.side_of(decision.seat)
        return self.stage.view.side

    @property
    def is_in_a_scene(self) -> bool:
        """It has the board to itself, but gives way to whatever a person is asked."""
        return self.stage.scene is not None and not self.is_waiting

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

    def is_lit(self, key: Key) -> bool:
        return self.picker is not None and self.picker.is_lit(key)

    def picker_for(self, key: Key) -> Picker | None:
        """The one in which a card, item or ability can be used."""
        return self.picker if self.is_lit(key) else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.game.decision is None:
            self.stage.skipping = self.stage.skipping and self.stage.is_busy

    def _already_chosen(self, decision: Decision) -> Option | None:
        if (decision.kind, decision.seat) == self._delegated:
            return self._advice()
        is_in_order = decision.kind == Ask.FIGHT_ORDER and self._in_order == self._turn
        return self._follow_the_aim(decision) or (decision.options[0] if is_in_order else None)

    def _follow_the_aim(self, decision: Decision) -> Option | None:
        aimed = self._aimed
        if aimed is None or decision.window:
            return None
        self._aimed = None
        by_zone = {option.zone: option for option in decision.options}
        # A card that was cancelled asks for no zone.
        return by_zone[aimed.zone] if tuple(by_zone) == aimed.aims else None

    def _present(self, decision: Decision) -> None:
        stage = self.stage
        sees_hand = self.seating.may_see(self.game.side_of(decision.seat))
        self.picker = Picker(decision, stage.view, sees_hand=sees_hand)
        if stage.skipping and stage.log.recap and len(self.seating.sides) == 1:
            stage.replace_prop(Notice(5, "While you skipped", stage.view.side, stage.log.recap))
        stage.skipping, self._delegated = False, None
        if stage.view.bout is None and not decision.window:
            stage.fight = None
        if not decision.horde:
            self._standing.clear()
        moves = horde_plan(self.game) if decision.horde else []
        self.plan = [move for move in moves if move.figure not in self._standing]
        self.placing = placing_plan(self.game) if decision.kind == Ask.SPAWN else []
        if decision.window:
            self.app.audio.play("prompt")

    # What a person does

    def _answer(self, option: Option, *, automatic: bool) -> None:
        self.plan, self.placing = [], []
        if option.aims and option.zone is not None:
            self._aimed = option
        super()._answer(option, automatic=automatic)

    def _turn_down(self, reason: str) -> None:
        if self.picker:
            self.picker.select(None)
        self.refuse(reason)

    def put_down(self) -> bool:
        if self.picker is None or not self.picker.begun:
            return False
        self.picker.select(None)
        return True

    def point_at(self, key: Key) -> None:
        picker = self.picker
        if picker is None:
            return
        underfoot = self.token_underfoot
        is_token = underfoot and key == (Thing.ZONE, underfoot[0]) and key not in picker.targets
        outcome = underfoot[1] if underfoot and is_token else picker.click(self.things_at(key))
        if outcome:
            self.drop_refusal()
            self.app.audio.play("click")
            if isinstance(outcome, Option):
                self.choose(outcome)
        elif underfoot and key == (Thing.FIGURE, picker.decision.figure):
            self.refuse(f"To use the token here, click {underfoot[1].label}, at the right.")
        elif (
            key[0] in (Thing.CARD, Thing.ITEM, Thing.ABILITY) and self.seating.stand_in is not None
        ):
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
        super().refuse(reason)
        self.grounds = None

    def drop_refusal(self) -> None:
        super().drop_refusal()
        self.grounds = None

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

    def call(self, side: Side) -> None:
        """A side has pressed its key, to be stopped at its next chance, or no longer."""
        if side in self.seating.sides:
            self.seating.stops ^= {side}

    def _start_afresh(self) -> None:
        self._in_order = self._aimed = None
