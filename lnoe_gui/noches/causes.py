"""Each cause for which the rules refuse something, with its sentence."""

from enum import Enum


class Cause(Enum):
    # Not now
    MISSION_FIRST = "Choose your mission first."
    SEARCHING_DAY = "That cannot be done on a Searching Day."
    HAS_EXPLORED = "After exploring you must rescue, buy or rest."
    MAKES_NO_ROOM = "Discarding that would not make room."
    REARRANGE_FIRST = "Finish rearranging first."
    REVOLT_FIRST = "Choose what a rival loses, or call the Revolt off."
    FEED_FIRST = "Feed your team first: pay, eat a meal, or abandon somebody who needs food."
    NOT_A_LIFE = "A Life is paid with 10 Blood, a survivor or a card that stands for one."
    FIGHT_OR_FLEE = "Choose whether to fight or flee."
    NOT_A_GETAWAY = "Only a card that adds to a flee roll helps now."
    NOT_A_FRENZY = "Only a card that trades Blood for Strength helps now, once each."

    # Cards and Blood
    TOO_DEAR = "{} costs {} Blood, and you have {}."
    LAST_BLOOD = "Paying your last Blood for {} would kill you."
    NOT_IN_LINE = "{} is not in the Central Line."
    NO_PLACE = "Exploring needs a Place card in the Central Line."
    RIVALS_CARD = "That is {}'s. Cards never pass between players."
    CARD_SAYS = "{}: {}"
    AUTOMATIC = "{}: it helps by itself."
    NO_SPARE_LIFE = "You have no Life to spare."
    CANNOT_FEED = "You cannot pay {} Blood and live."

    # Carrying
    NO_HANDS = "{} cannot carry anything."
    MAIN_ONLY = "Only your main character can carry {}."
    NEEDS_BOTH_HANDS = "{} needs both hands, and {} has one free at most."
    ALREADY_CARRIED = "It is there already."
    NO_FREE_HAND = "Nobody has a free hand for what it would displace."

    # The Revolt
    HARDCORE_ONLY = "The Revolt card is used only in Hardcore."
    LEADER_CANNOT_REVOLT = "The Leader cannot take the Revolt card."
    REVOLT_TAKEN = "{} has already taken the Revolt card."
    OWN_TEAM = "A Revolt is against another player."
    DEAD = "{} is dead."
    WOULD_KILL = "Losing {} Blood would kill {}."
    KID = "No Revolt can take the Kid."
    JUST_RESCUED = "{} was rescued this turn, and is safe."
    CARRYING = "{} is carrying an object, and is safe."

    # Fleeing
    NO_VAMPIRE_YET = "Fleeing is decided once the vampire has appeared."
    LEADER_STANDS = "The Leader must always face the vampire."
    NO_ESCAPE = "Nobody can flee this turn."
    FEUDING = "Neither player in a Revolt can flee."
    TOO_FAST = "Not even a 6 would outrun this vampire."
