"""Each cause for which the rules refuse something, with its sentence."""

from enum import Enum


class Cause(Enum):
    RULE = "{}"
    """A card or ability objects, in its own words."""

    # Cards and items
    PARTNERS_CARD = "That card is for {} to play, when that seat is asked."
    SECOND_FIGHT_CARD = "A zombie gets only one Fight card in each fight."
    AUTOMATIC = "{} works by itself."
    WRONG_TIME = "{} can be used {}.{}"
    WRONG_AIM = "{} cannot be aimed there."
    SERVED = "It has already served {} this turn."
    BARRED_IN_FIGHT = "{}: it cannot be used in this fight."

    # A Hero's turn
    HAS_ACTED = "{} has already had a turn."
    DEAD = "{} is dead."
    HAS_MOVED = "A Hero Searches instead of moving, and this one has moved."
    EMPTY_DECK = "The Hero deck is empty."
    OUTDOORS = "A Hero can Search only inside a building."
    UNSEARCHABLE = "There is nothing to find in {}."
    SEARCH_TAKEN_OVER = "No Hero can Search {}: it is Taken Over."
    NO_TARGET = "There is no zombie there to shoot."
    OUT_OF_RANGE = "That is {} zones away, and the range is {}."
    OUT_OF_SIGHT = "The line of sight is cut by {}."

    # A Hero's way
    HERO_IS_THERE = "{} is already there."
    TAKEN_OVER = "No Hero can enter {}: it is Taken Over."
    NO_DOOR = "No door leads there."
    TOO_FAR = "That is {} steps away, and {} has {}."
    STEP_BLOCKED = "The step is blocked by {3}. That is {0} steps away, and {1} has {2}."
    ROUND_THE_CLIFF = "Nothing crosses the cliff. That is {} steps away, and {} has {}."
    ROUND_THE_WALL = "Heroes cross walls only by doors. That is {} steps away, and {} has {}."
    LOCKED = "The door between {} and {} is locked."
    ZOMBIE_IN_THE_WAY = "The zombie in {} ends any move that enters its zone."
    HALTED = "{}: any step in {} ends the move."
    THROUGH_TAKEN_OVER = "The way leads through {}, which is Taken Over."
    NO_WAY = "Every way there is blocked."

    # A zombie's way
    HELD = "That zombie cannot move this turn."
    WITH_A_HERO = "Hunger: a zombie never leaves {}'s zone."
    ZOMBIE_HAS_MOVED = "That zombie has already moved."
    HAS_STEPPED = "That zombie has already taken its extra step."
    PARTNERS_ZOMBIE = "That zombie belongs to the {}."
    ANOTHER_IS_MOVING = "The zombie in {} must finish its move first."
    SCENT = "It moves only by Hunger, towards the nearest Hero within {} zones."
    HUNGER = "Hunger: it is next to {}, so it must go there, even through a wall."
    HUNGER_ON_THE_WAY = "Hunger: on the way it would pass next to a Hero, and have to turn aside."
    HUNGRY_ONES_FIRST = "Hunger: every zombie next to a Hero must move in first."
    SCENTING_ONES_FIRST = "Hunger: every zombie that has scented a Hero must move first."
    ZOMBIE_IS_THERE = "It is already there."
    WALLED_IN = "{}: no zombie crosses a wall or a door."
    CLIFF = "Nothing crosses the cliff."
    TOO_SLOW = "It can move only {}."

    # Spawning
    YELLOW_PIT = "A yellow pit takes another zombie only when every pit has as many."
    UNEVEN = "Zombies are placed evenly: another pit needs one first."
    NOT_A_PIT = "New zombies rise only at the spawning pits."
    UNARMABLE = "Only an ordinary zombie, a Grave Dead or a Zombie Hero can take a Grave Weapon."
    ARMED = "It already has a Grave Weapon: {}."
    TOO_NEAR_TO_ARM = "It is too near {}. Only a zombie on a pit can be armed so close."
