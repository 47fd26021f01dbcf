"""The kinds of decision and of option. Players' lessons name them, so the values are a format."""

from lnoe_gui.engine.decision import DecisionKind, OptionKind


class Ask(DecisionKind):
    """What a seat is asked."""

    # Setting up and arriving
    START = "start"
    ENTER = "enter"
    SHARE_CARDS = "share-cards"
    DOOR = "door"
    DOORWAY = "doorway"

    # The Zombie Turn
    DISCARD = "discard"
    CARD_ORDER = "card-order"
    PACE = "pace"
    HORDE = "horde"
    ZOMBIE_DASH = "zombie-dash"
    ZOMBIE_SURGE = "zombie-surge"
    SPAWN = "spawn"
    CHAMPIONS = "champions"
    ARM = "arm"
    RECALL = "recall"
    OWNER = "owner"

    # The Hero Turn
    HERO_CHOICE = "hero-choice"
    HERO_MOVE = "hero-move"
    FREE_SEARCH = "free-search"
    KEEP_CARD = "keep-card"
    EXCHANGE = "exchange"
    CONSENT = "consent"
    OVER_LIMIT = "over-limit"
    RANGED = "ranged"

    # Fights and responses
    SHARE = "share"
    FIGHT_ORDER = "fight-order"
    PICK_DICE = "pick-dice"
    RESPOND = "respond"

    # What cards ask
    AMBUSH = "ambush"
    BANISH_CARD = "banish-card"
    BUILDING = "building"
    CATCH = "catch"
    CRUMBLE = "crumble"
    DISARM = "disarm"
    DOG = "dog"
    IGNITE = "ignite"
    KNOCK_AWAY = "knock-away"
    OCCUPY = "occupy"
    PIT = "pit"
    PUSH = "push"
    RETURN_CARD = "return-card"
    SACRIFICE = "sacrifice"
    SCRAMBLE = "scramble"
    SECOND_TARGET = "second-target"
    SPRAY = "spray"
    SUN = "sun"
    TAKE_CARD = "take-card"
    TEND = "tend"


class Do(OptionKind):
    """What an answer does."""

    # Cards, items and abilities
    PLAY = "play"
    USE = "use"
    DISCARD = "discard"
    KEEP = "keep"
    TAKE = "take"
    FIRST = "first"
    RETURN = "return"
    BANISH = "banish"
    ALLOT = "allot"
    GIVE = "give"
    DROP = "drop"
    THROW = "throw"

    # Turns
    ACT = "act"
    MOVE = "move"
    LAY_PATH = "lay-path"
    PACE = "pace"
    SEARCH = "search"
    PICK_UP = "pick-up"
    FIGHT = "fight"
    REROLL = "reroll"

    # Spawning and arriving
    SPAWN = "spawn"
    RAISE = "raise"
    BANK = "bank"
    ARM = "arm"
    RECALL = "recall"
    OWNER = "owner"
    ENTER = "enter"

    # A zone, figure, item or building that is picked for the decision of that name
    AMBUSH = "ambush"
    BUILDING = "building"
    DISARM = "disarm"
    DOG = "dog"
    DOOR = "door"
    DOORWAY = "doorway"
    IGNITE = "ignite"
    KNOCK_AWAY = "knock-away"
    OCCUPY = "occupy"
    PIT = "pit"
    SACRIFICE = "sacrifice"
    SECOND_TARGET = "second-target"
    SHARE = "share"
    SPRAY = "spray"
    START = "start"
    SUN = "sun"
    TEND = "tend"
