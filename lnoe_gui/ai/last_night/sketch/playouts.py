"""What the rest of the program asks of the sketch. Positions come and go as plain lists."""

from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.heroes import hero_turn, score_of, size_up
from lnoe_gui.ai.last_night.sketch.items import take_stock
from lnoe_gui.ai.last_night.sketch.judging import (
    HERO_FACTS,
    NIGHT_FACTS,
    Net,
    Weights,
    describe,
    win_chance,
)
from lnoe_gui.ai.last_night.sketch.memory import Ints, fill, overwrite, packed
from lnoe_gui.ai.last_night.sketch.night import (
    Night,
    Tables,
    below,
    press,
    pull_out,
    shift,
    slot_of,
)
from lnoe_gui.ai.last_night.sketch.zombies import begin_round, random_zombie_card, zombie_turn

_TRIES = 12
_WHIMS = 50


class Sketch:
    night: Night
    net: Net
    start: Ints

    def __init__(
        self, tables: Tables, habits: list[int], weights: Weights, chances: list[int]
    ) -> None:
        self.night = Night(tables, habits)
        self.net = Net(weights, chances)
        self.start = self.night.store.ints([0] * self.night.size)

    def play_out(
        self, position: list[int], seed: int, first: int, last: int, rounds: int
    ) -> list[int]:
        """For each of these deals, the Heroes' win chance once so many of their turns are over."""
        n, chances = self.night, []
        _set_up(n, self.start, position)
        for deal in range(first, last):
            _deal(n, self.start, seed, deal)
            for _ in range(rounds):
                if not n.s[at.WINNER]:
                    _play_a_round(n)
            chances.append(win_chance(n, self.net))
        return chances

    def try_moves(
        self, position: list[int], seed: int, zombies: list[int], trials: list[list[int]]
    ) -> list[int]:
        """The same, after one, for each trial: a deal and then a zone for each of these zombies."""
        n, chances = self.night, []
        _set_up(n, self.start, position)
        for trial in trials:
            _deal(n, self.start, seed, trial[0])
            for index in range(len(zombies)):
                shift(n, zombies[index], trial[index + 1])
            _play_a_round(n)
            chances.append(win_chance(n, self.net))
        return chances

    def outcomes(
        self, position: list[int], seed: int, deals: int, hero: int
    ) -> tuple[int, int, int]:
        """In how many deals the round is won by the Heroes, wounds this one, and kills it."""
        n, wins, wounds, deaths = self.night, 0, 0, 0
        _set_up(n, self.start, position)
        for deal in range(deals):
            _deal(n, self.start, seed, deal)
            _play_a_round(n)
            wins += n.s[at.WINNER] == at.HEROES_WIN
            wounds += n.s[at.WOUNDED] >> slot_of(hero) & 1
            deaths += n.s[at.DEAD] >> slot_of(hero) & 1
        return wins, wounds, deaths

    def scores(self, position: list[int], hero: int, zones: list[int]) -> list[int]:
        """What the quick player thinks of moving to each zone."""
        n = self.night
        _set_up(n, self.start, position)
        size_up(n, hero)
        return [score_of(n, hero, zone) for zone in zones]

    def set_habits(self, habits: list[int]) -> None:
        fill(self.night.habits, habits)

    def play_games(
        self, position: list[int], seed: int, games: int, record: bytearray | None = None
    ) -> list[tuple[bool, int, int, int]]:
        """For each game: whether the Heroes won, and its rounds, fights and kills.

        `record` gains what the net would see after each round but the last, with four Heroes.
        """
        n, net, results = self.night, self.net, []
        n.whims = 0 if record is None else _WHIMS
        _set_up(n, self.start, position)
        for game in range(games):
            _deal(n, self.start, seed + game * 0x632BE5AB, 0)
            _play_a_round(n)
            rounds = 1
            while not n.s[at.WINNER]:
                if record is not None:
                    describe(n, net)
                    record += packed(net.facts, NIGHT_FACTS)
                    for slot in range(4):
                        record += packed(net.hero_facts[slot], HERO_FACTS)
                _play_a_round(n)
                rounds += 1
            is_won = n.s[at.WINNER] == at.HEROES_WIN
            results.append((is_won, rounds, n.s[at.FIGHTS], n.s[at.KILLS]))
        n.whims = 0
        return results


def _set_up(n: Night, start: Ints, position: list[int]) -> None:
    """Adds what follows from a position: the crowds, and the sums of the Heroes' items."""
    s = n.s
    fill(s, position)
    for zombie in range(at.FIRST_ZOMBIE, s[at.ZOMBIES_END], at.ZOMBIE_SIZE):
        press(n, s[zombie], 1)
    for hero in range(at.FIRST_HERO, at.FIRST_ZOMBIE, at.HERO_SIZE):
        take_stock(n, hero)
    overwrite(start, s, n.size)


def _deal(n: Night, start: Ints, seed: int, deal: int) -> None:
    """Starts afresh, with a guess at the unseen hand: cards that a player would still hold."""
    s = n.s
    overwrite(s, start, n.size)
    n.seed, n.deal = seed, deal
    for _ in range(_TRIES):
        if s[at.UNSEEN_ZOMBIE_CARDS]:
            use = random_zombie_card(n, at.DEAL_LUCK)
            if use <= at.TURNS_A_FIGHT or use == at.FRENZIES or at.DOOMS <= use < at.TAKES_OVER:
                s[at.ZOMBIE_HAND + use] += 1
                s[at.UNSEEN_ZOMBIE_CARDS] -= 1
    for _ in range(_TRIES * s[at.UNSEEN_HERO_CARDS]):
        if s[at.UNSEEN_HERO_CARDS] and s[at.DECK]:
            index = 1 + below(n, at.DEAL_LUCK, s[at.DECK])
            row = n.cards[s[at.DECK + index]]
            if not (row[at.IS_ITEM] or row[at.SORT] or row[at.USE] == at.FETCHES):
                pull_out(s, at.DECK, index)
                s[at.HAND + row[at.USE]] += 1
                s[at.UNSEEN_HERO_CARDS] -= 1


def _play_a_round(n: Night) -> None:
    """Through the next Hero Turn, or the rest of this one, to the start of the one after."""
    if n.s[at.STAGE] != at.ACTING:
        zombie_turn(n)
    if not n.s[at.WINNER]:
        hero_turn(n)
    if not n.s[at.WINNER]:
        begin_round(n)
        zombie_turn(n)
