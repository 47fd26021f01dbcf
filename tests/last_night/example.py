"""Positions to test rules on, played as a rulebook's example is told.

The town that most examples use (the centre is nine large zones, D4 to I9):

    Church          B3, A4-C5      doors C3|C4 and B5|B6      section 2, numbers 1-3
    Police Station  E1-F3          doors D2|E2 and E3|D4      section 2, numbers 4-6
    Barn            K4-L6                                     section 3, numbers 1-3
    Farmhouse       G1-I1, G2-H2                              section 3, numbers 4-6
    Cornfield       J1-L2, K3-L3
    Hangar, Diner and Hospital in section 4; High School and Gym in section 5
    Pits            A1, L1, A12, L12

Row 6 is open ground from end to end of the centre: C6, D6, F6, H6, J6.
"""

from collections import Counter
from functools import cache

from lnoe_gui.engine.decision import Attempt
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules, deck_list
from lnoe_gui.last_night.model.state import HEROES, HORDE, ZOMBIE, ZOMBIES
from lnoe_gui.last_night.position import position
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections

TOWN = ("church-corner", "farm-corner", "hospital-corner", "high-school-corner")
OTHER_TOWN = ("gun-shop-corner", "gas-station-corner", "hospital-corner", "high-school-corner")
SHERIFF, JOSEPH, JAKE = "sheriff-anderson", "father-joseph", "jake-cartwright"
GROAN, HATE, TAKEN = "uuuurrrggghh", "undead-hate-the-living", "my-god-theyve-taken-the"
CHURCH = (2, 1)
"""The two rolls that make the Church the random building."""


@cache
def setup_for(heroes=(), players=2, corners=TOWN, seed=1, **choices):
    return make_setup(
        shipped_sections(), seed=seed, heroes=heroes, corners=corners, players=players, **choices
    )


def opening(*heroes, players=2, corners=TOWN, seed=1, choices=None):
    return Example(Game(setup_for(heroes, players, corners, seed, **choices or {})))


def example(
    step, heroes=None, *, carrying=(), hand=(), zombie_hand=(), players=2, corners=TOWN, **rest
):
    """A position. `carrying` and `hand` are the first Hero's, and Becky in F6 is the default.

    The Zombies also hold a Shamble, so that play waits for them at the start of their next turn,
    and they draw no Play Immediately card that the example does not name. `choices` go to the
    set-up, and `champions` are any zombies that are not ordinary, as kind and cell.
    """
    heroes = heroes or {"becky": "F6"}
    setup = setup_for(tuple(heroes), players, corners, **rest.pop("choices", {}))
    rest.setdefault("others", rest.pop("champions", ()))
    spare = [] if step == "draw" else ["shamble"]
    hands = {0: [*zombie_hand, *spare], setup.zombie_seats: hand, **rest.pop("hands", {})}
    items = {next(iter(heroes)): carrying, **rest.pop("items", {})}
    next_cards = list(rest.pop("next_cards", ()))
    unnamed = Counter(deck_list(ZOMBIES, ("basic",)))
    for cards in (*hands.values(), next_cards, rest.get("discards", ())):
        unnamed -= Counter(cards)
    next_cards += [card for card in unnamed.elements() if all_rules()[card].kind == "event"]
    return Example(
        position(
            setup, heroes=heroes, step=step, hands=hands, items=items, next_cards=next_cards, **rest
        )
    )


def fight(hero_dice, zombie_dice, hero="becky", where="F6", others=None, **rest):
    """A Hero's fight with one zombie, with the dice on the table."""
    heroes = {hero: where, **(others or {})}
    rest.setdefault("zombies", [] if "champions" in rest else [where])
    game = example("hero-fight", heroes, dice=[*hero_dice, *zombie_dice], **rest)
    while not game.told(ev.FightBegan):
        game.do("pass")
    return game


def moving(roll, heroes=None, **rest):
    """The first Hero has rolled to move."""
    return example("hero-move", heroes, dice=[roll], **rest)


def drawing(card, heroes=None, dice=(), **rest):
    """The Zombies have just drawn this card, and only this one."""
    rest["next_cards"] = [card, *rest.get("next_cards", ())]
    game = example("draw", heroes, zombie_hand=["shamble"] * 3, **rest)
    return game.do("pass", roll=dice)


class Example:
    """Plays a game by what options mean. A window with nothing on offer passes by itself."""

    def __init__(self, game):
        self.game = game
        self._start = game.bookmark
        self._history = []
        """Answers, and faces put on the dice, so that `offers` can look ahead on a copy."""
        self._pass_empty_windows()

    # Acting

    def do(self, kind, card=None, *, roll=(), **about):
        """Take the one option that fits, passing any windows before it. `roll` sets the dice."""
        self.will_roll(*roll)
        while not (found := self.options(kind, card, **about)):
            assert self.asked and self.asked.window, f"no {kind} {card} {about} in {self.asked}"
            self._answer("pass")
        self._answer(found[0].id)
        self._pass_empty_windows()
        return self

    def play(self, card, **about):
        return self.do("play", card, **about)

    def use(self, card, **about):
        return self.do("use", card, **about)

    def move(self, to, **about):
        return self.do("move", zone=to, **about)

    def will_roll(self, *faces):
        self._history.append(faces)
        self.game.table.state.dice.script += faces

    def carry_on(self):
        """Nobody responds any further."""
        while self.asked and self.asked.window:
            self._answer("pass")
        return self

    def skip_to(self, kind):
        """Do as little as possible until this is asked."""
        while self.asked.kind != kind:
            self._answer((self.asked.passing or self.asked.options[0]).id)
        return self

    def begin_turn_of(self, hero, roll):
        return self.skip_to("hero-choice").do("act", target=hero, roll=[roll]).carry_on()

    def next_fight(self, *faces):
        """Do as little as possible until another fight has begun, with these dice."""
        self.will_roll(*faces)
        fought = len(self.fights)
        while len(self.fights) == fought:
            self._answer((self.asked.passing or self.asked.options[0]).id)
        self._pass_empty_windows()
        return self

    def _answer(self, option_id, automatic=False):
        self._history.append(option_id)
        self.game.answer(option_id, automatic=automatic)

    def _pass_empty_windows(self):
        while self.asked and self.asked.window and len(self.asked.options) == 1:
            self._answer("pass", automatic=True)

    # Looking

    @property
    def asked(self):
        return self.game.decision

    @property
    def world(self):
        return self.game.table.world

    def options(self, kind=None, card=None, *, label="", **about):
        wanted = {"kind": kind, "card": card, **self._ids(about)}
        return [
            option
            for option in (self.asked.options if self.asked else ())
            if label in option.label
            and all(value in (None, getattr(option, key)) for key, value in wanted.items())
        ]

    def offers(self, card, **about):
        """Whether a card or ability is on offer now, or in any window that passing leads to."""
        twin = self.game.rebuilt(self._start)
        for entry in self._history:
            if isinstance(entry, str):
                twin.answer(entry)
            else:
                twin.table.state.dice.script += entry
        ahead = Example(twin)
        while not any(ahead.options(kind, card, **about) for kind in ("play", "use")):
            if not (ahead.asked and ahead.asked.window):
                return False
            twin.answer("pass")
        return True

    def zones(self, kind="move", **about):
        return {self.game.board.zones[o.zone].name for o in self.options(kind, **about)}

    def why_not(self, **about):
        refusal = self.game.why_not(Attempt(**self._ids(about)))
        return refusal and refusal.reason

    def hero(self, kind="becky"):
        return next(f for f in self.world.figures.values() if f.kind == kind)

    def where(self, kind="becky"):
        return self.game.board.zones[self.hero(kind).zone].name

    def wounds(self, kind="becky"):
        return self.hero(kind).wounds

    def items(self, kind="becky"):
        return [item.card for item in self.hero(kind).items]

    @property
    def zombies(self):
        return sorted(self.game.board.zones[z.zone].name for z in self.game.table.zombies)

    @property
    def hand(self):
        """The first Hero seat's."""
        return self.world.seats[self.game.setup.zombie_seats].hand

    @property
    def discards(self):
        return self.world.discards[HEROES] + self.world.discards[ZOMBIES]

    @property
    def in_play(self):
        return [effect.card for effect in self.world.effects if effect.remains]

    def tokens(self, rule):
        """Where each is: its zone, its site or its holder."""
        board, figures = self.game.board, self.world.figures

        def place(token):
            if token.holder is not None:
                return figures[token.holder].kind
            return (board.sites[token.site] if token.zone is None else board.zones[token.zone]).name

        return sorted(place(token) for token in self.world.tokens if token.rule == rule)

    def experience(self, owner="becky"):
        return self.game.table.experience(HORDE if owner == ZOMBIES else self.hero(owner).id)

    @property
    def upgrades(self):
        """Each one held, and whether it is boosted."""
        return {upgrade.card: upgrade.boosted for upgrade in self.world.upgrades}

    @property
    def risen(self):
        """The Zombie Heroes and champions on the board."""
        return sorted(z.kind for z in self.game.table.zombies if z.kind != ZOMBIE)

    @property
    def newcomers(self):
        """The Heroes who have entered in place of the dead."""
        return [hero for hero in self.game.table.heroes if hero.replaces is not None]

    @property
    def fights(self):
        """For each fight so far, how many dice the Hero and the zombie first rolled."""
        sides = ([die.side for die in began.bout.dice] for began in self.told(ev.FightBegan))
        return [(dice.count(HEROES), dice.count(ZOMBIES)) for dice in sides]

    def told(self, kind):
        return [event for event in self.game.events if isinstance(event, kind)]

    def rolls(self, purpose):
        return [event.faces for event in self.told(ev.Rolled) if event.purpose == purpose]

    @property
    def dice(self):
        """The Hero's and the zombie's values in the latest fight."""
        bout = self.told((ev.FightBegan, ev.BoutChanged))[-1].bout
        return tuple([d.value for d in bout.dice if d.side == s] for s in (HEROES, ZOMBIES))

    @property
    def outcome(self):
        """How the latest fight ends if nobody responds any further."""
        return self.carry_on().told(ev.FightEnded)[-1].outcome

    def _ids(self, about):
        """Figures go by a Hero's id or a zombie's zone, zones by name, and items by card."""
        board, figures = self.game.board, self.world.figures.values()

        def figure(name):
            heroes = [f for f in figures if f.kind == name]
            return (heroes or self.game.table.zombies_in(board.zone_named(name)))[0].id

        look_up = {
            "figure": figure,
            "target": figure,
            "zone": board.zone_named,
            "site": lambda name: board.site_named(name).id,
            "item": lambda card: next(i.id for f in figures for i in f.items if i.card == card),
        }
        return {key: look_up[key](v) if key in look_up else v for key, v in about.items()}
