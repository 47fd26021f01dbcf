"""Positions with fixed card numbers, so that tuning the cards changes no rule's test."""

from msgspec.structs import replace

from lnoe_gui.noches.cards import House, shipped_cards
from lnoe_gui.noches.position import position
from lnoe_gui.noches.scoring import scores

_BY_KIND = {
    "character": {"strength": 2, "flee": 1, "life": 2, "blood": 0},
    "survivor": {"cost": 3, "strength": 1, "points": 2},
    "object": {"cost": 2, "strength": 2, "points": 1},
    "vampire": {
        "strength": 3,
        "flee": 4,
        "points": 2,
        "reward": 3,
        "bite_blood": 4,
        "bite_lives": 0,
    },
    "mission": {"points": 3},
}
_UNARMED = ("plaster", "tinned-food", "cartridges", "snowshoes", "adrenaline", "suitor", "kid")
_BY_CARD = {
    **{card: {"strength": 0} for card in _UNARMED},
    "turned-friend": {"points": -1},
    "countess": {"strength": 9, "flee": 7, "bite_blood": 0, "bite_lives": 1},
}
CARDS = tuple(
    replace(card, **_BY_KIND.get(card.kind, {}) | _BY_CARD.get(card.id, {}))
    for card in shipped_cards()
)
HOUSE = House((7, 14, 21, 28), ("neighbour", "constable"), ("wood-axe", "tinned-food"))
PLAIN = ["neighbour", "kitchen-knife", "revolver", "torch", "plaster"]
"""A Central Line with no event in it."""
INES, TOMAS, LUCIA = range(3)


def table(ines=(), tomas=(), lucia=None, **more):
    """Inés leads. Every character has Strength 2, +1 to flee and 20 Blood."""
    teams = {"ines": ines, "tomas": tomas} | ({} if lucia is None else {"lucia": lucia})
    return at(teams, **more)


def at(teams, **more):
    return position(teams, **{"cards": CARDS, "house": HOUSE} | more)


def fight(vampire, dice, *teams, **more):
    """At the first decision after a vampire of Strength 3, Flee 4, Reward 3 and Bite 4."""
    return table(*teams, step="vampire", next_cards=[vampire, *PLAIN], dice=dice, **more)


def take(game, *wanted):
    """Each answer is a kind, or a kind and a card: "buy torch"."""
    for words in wanted:
        game.answer(next(o.id for o in game.decision.options if words in (o.kind, _words(o))))
    return game


def offered(game):
    return [_words(option) for option in game.decision.options]


def _words(option):
    return f"{option.kind} {option.card}".strip()


def world(game):
    return game.table.world


def blood(game):
    return [team.blood for team in world(game).teams]


def cards(game, seat=INES):
    return [held.card for held in world(game).teams[seat].cards[1:]]


def held_id(game, card, seat=INES):
    return next(held.id for held in world(game).teams[seat].cards if held.card == card)


def carriers(game, seat=INES):
    team = world(game).teams[seat]
    return {held.card: team.held(held.carrier).card for held in team.objects}


def events(game, kind):
    return [event for event in game.events if isinstance(event, kind)]


def score(game, seat=INES):
    return scores(game.setup, world(game))[seat]
