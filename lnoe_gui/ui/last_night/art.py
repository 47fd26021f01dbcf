"""Which picture shows each figure, card, die and marker."""

from lnoe_gui.last_night.model.catalogue import all_rules, rule_ids, shipped_rules
from lnoe_gui.last_night.model.content import shipped_champions, shipped_heroes, shipped_red_figures
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import (
    HEROES,
    HIDDEN,
    RED_KINDS,
    RED_ZOMBIE,
    SIDES,
    ZOMBIE,
    ZOMBIES,
    Figure,
    Side,
    World,
)
from lnoe_gui.last_night.setup.setup import Setup

_POSES = 4
_IN_ANY_GAME = tuple(f"tokens/{name}" for name in ("heart-empty", "search", "held", "experience"))
_COLOURS = ("green", "brown")


def zombie_colour(world: World, figure_id: int, seat: int) -> str:
    """A lone Zombie seat has the figures of both colours."""
    return world.seats[seat].colour or _COLOURS[figure_id // _POSES % 2]


def _has_own_look(figure: Figure) -> bool:
    return figure.side == HEROES or figure.kind in RED_KINDS or figure.kind in shipped_champions()


def miniature(world: World, figure: Figure) -> str:
    """Add "-left" or "-right" for the way that it faces."""
    colour = "red" if figure.kind in RED_KINDS else zombie_colour(world, figure.id, figure.seat)
    if figure.weapon and not wears_a_badge(figure):
        return f"miniatures/armed-{figure.weapon}-{colour}"
    if _has_own_look(figure):
        return f"miniatures/{figure.kind}"
    if figure.kind != ZOMBIE:
        return f"miniatures/zombie-{figure.kind}"
    return f"miniatures/zombie-{colour}-{figure.id % _POSES + 1}"


def wears_a_badge(figure: Figure) -> bool:
    """Any but a plain zombie keeps its own miniature, so its Grave Weapon is shown beside it."""
    return bool(figure.weapon) and figure.kind not in (ZOMBIE, RED_ZOMBIE)


def is_a_champion(picture: str) -> bool:
    return picture.removeprefix("miniatures/").rpartition("-")[0] in shipped_champions()


def is_a_hero(picture: str) -> bool:
    kind = picture.removeprefix("miniatures/").rpartition("-")[0]
    return not (
        kind.startswith(("zombie-", "armed-")) or kind in RED_KINDS or is_a_champion(picture)
    )


def bulk(figure: Figure) -> float:
    """How much larger than others its miniature is drawn. The tough champions tower."""
    return 1.3 if figure.kind in shipped_champions() and figure.health > 1 else 1


def portrait(world: World, figure: Figure) -> str:
    if _has_own_look(figure):
        return f"portraits/{figure.kind}"
    if figure.kind != ZOMBIE:
        return f"undead/portraits/{figure.kind}"
    return f"portraits/zombie-{zombie_colour(world, figure.id, figure.seat)}"


def seat_portrait(world: World, seat: int) -> str:
    if world.seats[seat].side == HEROES:
        heroes = [figure for figure in world.figures.values() if figure.seat == seat]
        return portrait(world, heroes[0]) if heroes else "tokens/heart"
    return f"portraits/zombie-{world.seats[seat].colour or 'green'}"


def card_picture(card: str, side: Side) -> str:
    rule = all_rules().get(card)
    return picture_of(rule) if rule else f"cards/back-{_singular(side)}"


def picture_of(rule: Rule) -> str:
    """A shipped rule that is no card borrows its token's picture, its owner's or a card back."""
    if rule.is_card or rule.id not in shipped_rules():
        return f"cards/{rule.id}"
    return marker(rule.id) or _owners_portrait(rule.id) or card_picture(HIDDEN, rule.side)


def _owners_portrait(rule: str) -> str | None:
    zombies = (*shipped_champions().values(), *shipped_red_figures().values())
    owners = [sheet.id for sheet in shipped_heroes().values() if rule in sheet.abilities]
    owners += [sheet.id for sheet in zombies if rule in (*sheet.abilities, sheet.rule)]
    return f"portraits/{owners[0]}" if len(owners) == 1 else None


def rule_picture(rule: str) -> str:
    """An item or a Grave Weapon is shown by itself, with nothing behind it."""
    folder = {"item": "items", "weapon": "tokens"}.get(all_rules()[rule].kind)
    return f"{folder}/{rule}" if folder else card_picture(rule, all_rules()[rule].side)


def has_own_picture(rule: str) -> bool:
    return rule_picture(rule) != card_picture(HIDDEN, all_rules()[rule].side)


def die(side: Side, face: int) -> str:
    return f"dice/{_singular(side)}-{face}"


def marker(card: str) -> str | None:
    """The picture of a token, or of a card that is still working. Pits are the painter's."""
    name = all_rules()[card].marker
    return f"tokens/{name}" if name and name != "pit" else None


def pictures_for(setup: Setup) -> list[str]:
    """Every picture of a figure, card or die that this game can show, soonest needed first."""
    figures = [sheet.id for sheet in setup.heroes]
    figures += [sheet.id for sheet in (*setup.champions, *setup.red_figures)]
    names = [f"portraits/{name}" for name in (*figures, *(f"zombie-{c}" for c in _COLOURS))]
    figures += [f"zombie-{colour}-{pose + 1}" for colour in _COLOURS for pose in range(_POSES)]
    names += [f"miniatures/{name}-{facing}" for name in figures for facing in ("left", "right")]
    for side in SIDES:
        names += [die(side, face) for face in range(1, 7)]
        names.append(card_picture(HIDDEN, side))
        for card in dict.fromkeys(setup.deck(side)):
            names.append(card_picture(card, side))
            names += [f"items/{card}"] if setup.rules[card].kind == "item" else []
            names += filter(None, [marker(card)])
    names += _IN_ANY_GAME
    if setup.scenario.expansion != "basic":
        names += filter(None, map(marker, rule_ids("token")))
    if "forest" in setup.scenario.decks:
        names += [card_picture(card, HEROES) for card in rule_ids("upgrade", setup.rules)]
    if "grave-weapons" in setup.scenario.rules:
        names += [card_picture(card, ZOMBIES) for card in rule_ids("weapon")]
    return names


def _singular(side: Side) -> str:
    return "hero" if side == HEROES else "zombie"
