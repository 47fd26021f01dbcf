"""The soak's cheap checks: what must hold of the table at every decision."""

from collections import Counter

from lnoe_gui.engine.decision import Decision
from lnoe_gui.last_night.actions.champions import in_reserve
from lnoe_gui.last_night.actions.items import surplus, uses_left
from lnoe_gui.last_night.definitions.board.face_down_tokens import salvage
from lnoe_gui.last_night.definitions.board.fire import MOST_FIRES, fire
from lnoe_gui.last_night.definitions.board.search_tokens import newcomer
from lnoe_gui.last_night.definitions.cards.grave_weapons import (
    COPIES,
    MOST_ON_BOARD,
    grave_weapons,
    weapons_in_use,
)
from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules, rule_ids
from lnoe_gui.last_night.model.content import ARMABLE, POOLED, UNLIMITED
from lnoe_gui.last_night.model.state import HEROES, HORDE, SIDES, ZOMBIE, ZOMBIES
from lnoe_gui.last_night.model.view import apply, seen_by, view_of
from lnoe_gui.last_night.turns.opening import first_state
from lnoe_gui.storage.last_night.state_checks import StateChecker

_MOST_IDS = 10**6


def check_decision(decision: Decision) -> None:
    ids = [option.id for option in decision.options]
    assert ids, f"nothing answers '{decision.prompt}'"
    assert len(set(ids)) == len(ids), f"an option id is repeated in {ids}"
    assert all(option.label for option in decision.options), f"an option has no label in {ids}"
    assert decision.passing or not decision.window, "a response window cannot be passed"


def check_cards(game: Game) -> None:
    world = game.table.world
    remaining = (effect.card for effect in world.effects if effect.remains)
    cards = (
        world.resolving + world.gone + [card for card in remaining if game.table.rules[card].copies]
    )
    cards += [item.card for figure in world.figures.values() for item in figure.items]
    for seat in world.seats:
        cards += seat.hand + seat.peek
    printed: list[str] = []
    for side in SIDES:
        cards += world.decks[side] + world.discards[side]
        printed += game.setup.deck(side)
    assert sorted(cards) == sorted(printed), "a card has been lost or doubled"


class Auditor:
    """Follows one game by its events alone, and compares the table with what they add up to."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._views = {side: view_of(first_state(game.setup).world, [side]) for side in SIDES}
        self._loader = StateChecker(game.setup, _MOST_IDS)
        self._read = self._standing = 0
        self._checkpoint = b""
        self._spawned: Counter[str] = Counter()
        """By kind, less the Behemoth that a salvage token brings on top of the reserve."""
        self._woken: set[int] = set()
        self._turned: Counter[str] = Counter()
        self._dealt: dict[str, int] = {}

    def check(self) -> None:
        game = self._game
        for event in game.events[self._read :]:
            self._follow(event)
        self._read = len(game.events)
        for side, view in self._views.items():
            assert view == game.view([side]), f"the events do not add up to the {side}' view"
        check_cards(game)
        self._check_checkpoint()
        self._check_figures()
        self._check_heroes()
        self._check_champions()
        self._check_red_figures()
        self._check_weapons()
        self._check_upgrades()
        self._check_tokens()
        if game.decision:
            check_decision(game.decision)

    def check_turns(self) -> None:
        """The checkpoint of every turn would pass the checks of loading."""
        for chapter in self._game.chapters:
            self._loader.check_state(decode_state(chapter.checkpoint))

    def _follow(self, event: ev.Event) -> None:
        self._loader.check_names(event)
        if isinstance(event, ev.Placed) and event.side == ZOMBIES:
            self._standing += 1
            if event.rule == salvage.id:
                self._woken.add(event.figure)
            else:
                self._spawned[event.kind] += 1
        elif isinstance(event, ev.Removed):
            self._standing -= self._views[HEROES].figures[event.figure].side == ZOMBIES
        elif isinstance(event, ev.TokenTurned):
            self._turned[event.token.rule] += 1
        for side, view in self._views.items():
            apply(view, seen_by(event, [side]))

    def _check_checkpoint(self) -> None:
        """A save made now would pass the checks of loading, and no step leaves work undone."""
        checkpoint = self._game.bookmark.checkpoint
        if checkpoint is self._checkpoint:
            return
        self._checkpoint, state = checkpoint, decode_state(checkpoint)
        self._loader.check_state(state)
        world = state.world
        if world.winner:
            return
        is_tidy = not (world.resolving or any(seat.peek for seat in world.seats))
        assert is_tidy, "a card is left on the table between two steps"
        loads = (figure.items for figure in world.figures.values() if figure.items)
        is_over = any(surplus(self._game.table, items) for items in loads)
        assert world.step == "exchange" or not is_over, "a Hero carries too much"

    def _check_figures(self) -> None:
        t = self._game.table
        zombies = t.zombies
        assert len(zombies) == self._standing, "a zombie has been lost or doubled"
        for seat, count in Counter(z.seat for z in zombies if z.kind == ZOMBIE).items():
            assert seat in t.seats_of(ZOMBIES) and count <= t.setup.pool_size, "a pool is overdrawn"
        for figure in (*t.heroes, *zombies):
            assert 0 <= figure.zone < len(t.board.zones), "a figure is off the board"
            assert 0 <= figure.wounds < figure.health, "a dead figure is still standing"
        for hero in t.heroes:
            spent = (item for item in hero.items if item.id in t.world.uses_spent)
            assert all(uses_left(t.world, item, t.rules) > 0 for item in spent), (
                "an item outlasts its uses"
            )

    def _check_heroes(self) -> None:
        t = self._game.table
        heroes = [figure for figure in t.world.figures.values() if figure.side == HEROES]
        dead = {hero.id: hero for hero in heroes if not hero.on_board}
        newcomers = [hero for hero in heroes if hero.replaces is not None]
        assert len(dead) == t.world.killed.get(HEROES, 0), "the dead are miscounted"
        assert not any(hero.items for hero in dead.values()), "a dead Hero keeps an item"
        if t.world.step != "opening":
            found = len(t.tokens(newcomer))
            assert found <= 1, "there is a sixth Hero"
            assert len(heroes) - len(newcomers) - found == len(t.setup.heroes), "a Hero is missing"
        assert len({hero.replaces for hero in newcomers}) == len(newcomers), "one is replaced twice"
        for hero in newcomers:
            assert hero.replaces in dead, "a living Hero is replaced"
            assert hero.seat == dead[hero.replaces].seat, "a new Hero goes to another seat"
        fallen = {hero.kind for hero in dead.values()}
        for kind in self._spawned.keys() & t.derived.sheets.keys():
            assert kind in fallen and self._spawned[kind] == 1, "a Zombie Hero has no one grave"

    def _check_champions(self) -> None:
        t = self._game.table
        for sheet in t.setup.champions:
            raised = t.world.raised.get(sheet.id, 0)
            assert self._spawned[sheet.id] <= raised, "a champion was not paid for"
            assert t.world.banked.get(sheet.id, 0) <= sheet.spawn_points, "too much is banked"
            is_unlimited = t.derived.amounts[sheet.rule] == UNLIMITED
            extra = is_unlimited * sum(z.kind == sheet.id for z in t.zombies if z.id in self._woken)
            assert in_reserve(t, sheet) + extra >= 0, "a champion's reserve is overdrawn"

    def _check_red_figures(self) -> None:
        t = self._game.table
        for sheet in t.setup.red_figures:
            standing = sum(zombie.kind == sheet.id for zombie in t.zombies)
            gone = 0 if POOLED in sheet.keywords else t.world.red_killed
            assert standing + gone <= sheet.figures, "there are too many red figures"

    def _check_weapons(self) -> None:
        t = self._game.table
        armed = [zombie for zombie in t.zombies if zombie.weapon]
        assert len(armed) <= MOST_ON_BOARD, "too many zombies are armed"
        assert all(t.is_a(zombie, ARMABLE) for zombie in armed), "the wrong zombie is armed"
        cards = Counter(weapons_in_use(t.world) + t.state.bags.get(grave_weapons.id, []))
        assert max(cards.values(), default=0) <= COPIES, "a Grave Weapon has been doubled"

    def _check_upgrades(self) -> None:
        t = self._game.table
        assert min(t.world.experience.values(), default=0) >= 0, "experience is overspent"
        owners = {HORDE, *(hero.id for hero in t.heroes)}
        held = [upgrade.card for upgrade in t.world.upgrades]
        assert all(u.owner in owners for u in t.world.upgrades), "a dead Hero keeps an upgrade"
        decks = (bag for name, bag in t.state.bags.items() if name not in all_rules())
        cards = held + [card for deck in decks for card in deck]
        assert len(set(cards)) == len(cards), "an upgrade has been doubled"

    def _check_tokens(self) -> None:
        t = self._game.table
        fires = [token.zone for token in t.tokens(fire)]
        assert len(set(fires)) == len(fires) <= MOST_FIRES, "there is too much fire"
        for name in t.state.bags.keys() & set(rule_ids("token")):
            lying, faces = len(t.tokens(all_rules()[name])), len(t.state.bags[name])
            dealt = self._dealt.setdefault(name, lying + self._turned[name])
            assert lying + self._turned[name] == dealt, "a face-down token is lost or doubled"
            assert lying <= faces, "a token has nothing on its face"
