"""The kinds of decision and of option. Players' lessons name them, so the values are a format."""

from lnoe_gui.engine.decision import DecisionKind, OptionKind


class Ask(DecisionKind):
    """What a seat is asked."""

    MISSION = "mission"
    SEARCH = "search"
    EXPLORED = "explored"
    MAKE_ROOM = "make-room"
    FEED = "feed"
    LOSE_LIFE = "lose-life"
    FLEE = "flee"
    GETAWAY = "getaway"
    FRENZY = "frenzy"
    REVOLT = "revolt"
    REARRANGE = "rearrange"
    GUARD = "guard"
    ARM = "arm"


class Do(OptionKind):
    """What an answer does."""

    MISSION = "mission"
    BUY = "buy"
    RESCUE = "rescue"
    EXPLORE = "explore"
    REST = "rest"
    REVOLT = "revolt"
    DISCARD = "discard"
    ABANDON = "abandon"
    SACRIFICE = "sacrifice"
    USE = "use"
    MEAL = "meal"
    FEED = "feed"
    LIFE = "life"
    FIGHT = "fight"
    FLEE = "flee"
    FRENZY = "frenzy"
    BLEED = "bleed"
    STRIKE = "strike"
    REARRANGE = "rearrange"
    MOVE = "move"
    BEST = "best"
