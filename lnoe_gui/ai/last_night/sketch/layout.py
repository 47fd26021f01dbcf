"""Where each number lies. A position is one flat list, so that copying it is one step.

A pile is its length followed by its entries. A place is a zone, or a site numbered after the zones.
"""

ONE = 1024
"""Certainty."""
UNIT = 256
"""One, as a habit, a score or a fact for the net."""
CERTAIN = 65536
"""A win, as a win chance."""
FAR = 30
NOWHERE = -1

# What the Heroes must do, and what the Zombies may do besides killing them
KILL, HUNT, KEEP, DEMOLISH, ESCAPE, CAMP, GATHER, BURN, LAST, HOLD = range(10)
SLAUGHTER, STORM, RAZE = range(3)
# How far the round has got
DRAWING, MOVING, FIGHTING, SPAWNING, ACTING = range(5)
# What a Hero does in place of a move, if anything
UNDECIDED, GO, SEARCH, TAKE, REST, WORK = range(6)
# What a face-down token hides
BLANK, PRIZE, FIND, AMBUSH, BRUTE = range(5)

# What a Hero card is for
IDLE, HEALS, CURES, SHIELDS, FINISHES, SAVES, CANCELS, DRAWS, FETCHES, RELOADS = range(10)
NEEDED = 10
"""The objective wants it kept."""
HERO_USES = 11
# What a Zombie card is for, besides IDLE. Those from TAKES_OVER on are played as they are drawn.
TURNS_A_FIGHT, DASHES, SURGES, FRENZIES, SPAWNS, SUMMONS, TRIPS, CURSES = range(1, 9)
DOOMS, JAMS, PARTS, SACRIFICES, LOCKS = range(9, 14)
TAKES_OVER, SURPRISES, MILLS, DRAINS, REFILLS, FIZZLES = range(14, 20)

# A Hero card's columns
IS_ITEM, USE, WORTH, SORT, IS_WEAPON, IS_FLAME = range(6)
CARD_GUARD, CARD_EDGE, CARD_SLAYS, WEAR, FORFEIT = range(6, 11)
CARD_REACH, HITS, EMPTIES, BLASTS, NEEDS_FLAME, GUN_BIT = range(11, 17)
CARD_COLUMNS = 17
# What the objective wants of an item, as its SORT
CHARGE, KEY = 1, 2

# A zone's columns
BUILDING, IS_FOREST, TO_SHELTER, ROOM = range(4)

# The columns of the terms: what holds all game
GOAL, COUNT, THREAT, THREAT_COUNT, POOL, HAND_SIZE, CHECK_DICE, SPAWN_DICE = range(8)
SPAWN_SIDES, RISE_FROM, REPLACE_FROM, NEEDS_KEY, NEEDS_PAPERS, TURNS_CLUES = range(8, 14)
TURNING, SAVING, MILL, FROM_DECK, CHAMPION_PRICE, FOLLOWERS = range(14, 20)
TERM_COLUMNS = 20

# A Hero's fields
ZONE, LIVES, HEALTH, DONE, DICE, WINS_TIES, OWN_GUARD, OWN_EDGE, STRIDE, BARRED = range(10)
RESTS, TENDS, REARMS, IS_PILOT, CARRIES, HEXED, NO_SEARCH = range(10, 17)
GUARD, EDGE, SLAYS, REACH, FIREPOWER, CHARGES, KEYS, FLAMES = range(17, 25)
"""These sum up its items."""
ITEMS = 25
MOST_ITEMS, MOST_WEAPONS = 4, 2
HERO_SIZE = ITEMS + 2 + MOST_ITEMS
MOST_HEROES = 5

# A zombie's fields, after ZONE and LIVES
PACE, FANGS, RAGE, INFECTS, SCENT, IS_QUARRY, IS_POOLED, MOVED = range(2, 10)
ZOMBIE_SIZE = 10
MOST_ZOMBIES = 40
ROLLS_ITS_PACE = 0
# The rows of the kinds of zombie that can appear
PLAIN, RISEN, CHAMPION, MONSTER = range(4)

# The streams of dice. Each Hero has one of each of the first five.
MOVE_LUCK, FIND_LUCK, SHOT_LUCK, FIGHT_LUCK, WEAR_LUCK = range(0, 5 * MOST_HEROES, MOST_HEROES)
DEAL_LUCK, CARD_LUCK, HORDE_LUCK, SPAWN_LUCK, TOKEN_LUCK, OTHER_LUCK = range(25, 31)
STREAMS = 31

# A position's fields
SUN, STAGE, WINNER, DEATHS_LEFT, PROGRESS, RUINS, PLACE, HAS_FUEL, IS_FOUND = range(9)
WILL_SPAWN, FRENZY, DRAIN, RESERVE, UNSEEN_HERO_CARDS, UNSEEN_ZOMBIE_CARDS = range(9, 15)
FIGHTS, KILLS, WOUNDED, DEAD, ZOMBIES_END = range(15, 20)
"""WOUNDED and DEAD have a bit for each Hero."""
ACTOR, DEED, PICK = range(20, 23)
"""A Hero's turn that has been decided, with the pile PATH."""
HAND = 23
ZOMBIE_HAND = HAND + HERO_USES
DRAWN = ZOMBIE_HAND + TAKES_OVER
"""How much of each stream has been used."""
SHORT_PILE, LONG_PILE = 24, 160
PATH, PITS, CLUES, BAG, LOOT, DRY, STOCK = range(
    DRAWN + STREAMS, DRAWN + STREAMS + 7 * (SHORT_PILE + 1), SHORT_PILE + 1
)
DECK = STOCK + SHORT_PILE + 1
FIRST_HERO = DECK + LONG_PILE + 1
FIRST_ZOMBIE = FIRST_HERO + MOST_HEROES * HERO_SIZE
ZONES = FIRST_ZOMBIE + MOST_ZOMBIES * ZOMBIE_SIZE
"""Then a number for each zone: six bits each for the zombies 0, 1 and 2 zones off, and flags."""
SIX_BITS = 63
CLOSED, DARK, RUINED, BURNING, SPARED = (1 << bit for bit in range(18, 23))
"""A building is SPARED in the turn in which it is closed."""

HEROES_WIN, ZOMBIES_WIN = 1, -1
MOST_DICE = 6
