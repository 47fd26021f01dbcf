"""The party between two nights: who is left, with what, and what became of the rest."""

from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.campaign import Campaign, Journey, Member
from lnoe_gui.last_night.model.card import Card
from lnoe_gui.last_night.model.content import Expansion
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, World
from lnoe_gui.last_night.setup.setup import Veteran
from lnoe_gui.last_night.telling.escape import escape_of
from lnoe_gui.last_night.telling.story import story_of
from lnoe_gui.words import counted

Packing = Mapping[str, Collection[int]]
"""By Hero, the places in its `items` of those that it takes along."""


class Camp(Struct, frozen=True):
    journey: Journey
    players: int
    places: tuple[str, ...]
    """Who was last in each of the party's places, so that a player keeps the same Heroes."""
    survivors: tuple[Veteran, ...] = ()
    expansion: Expansion = "basic"
    cards: tuple[Card, ...] = ()

    @property
    def ways(self) -> list[int]:
        """The nights to choose among. There are none once the campaign is over."""
        journey = self.journey
        is_wiped_out = journey.path and not self.survivors
        return [] if is_wiped_out else journey.campaign.ways(len(journey.path) + 1)

    def packed(self, packing: Packing) -> "Camp":
        def kept(hero: Veteran) -> Veteran:
            places = sorted(packing[hero.hero])[: self.journey.campaign.keep]
            return replace(hero, items=tuple(hero.items[place] for place in places))

        return replace(self, survivors=tuple(map(kept, self.survivors)))


def first_camp(campaign: Campaign, seed: int, players: int) -> Camp:
    return Camp(Journey(campaign, seed), players, campaign.heroes)


def camp_after(game: Game) -> Camp:
    """Of a finished night."""
    setup, world = game.setup, game.table.world
    assert setup.journey is not None
    won = (*setup.journey.won, game.winner == HEROES)
    journey = replace(setup.journey, won=won, members=tuple(_members(game, setup.journey)))
    mend = 1 + journey.outcomes[-1].mend
    survivors = tuple(_veteran(world, hero, mend) for hero in game.table.heroes)
    places = tuple(sheet.id for sheet in setup.heroes)
    return Camp(journey, setup.players, places, survivors, setup.scenario.expansion, setup.cards)


def _veteran(world: World, hero: Figure, mend: int) -> Veteran:
    return Veteran(
        hero.kind,
        tuple((item.card, world.uses_spent.get(item.id, 0)) for item in hero.items),
        max(0, hero.wounds - mend),
        tuple((each.card, each.boosted) for each in world.upgrades if each.owner == hero.id),
        world.experience.get(hero.id, 0),
    )


def _members(game: Game, journey: Journey) -> Iterator[Member]:
    members, number = {member.hero: member for member in journey.members}, len(journey.path)
    rose = set(game.setup.risen)
    for life in story_of(game).lives:
        kind = life.hero.kind
        member = members.get(kind) or Member(kind, life.name, number)
        members[kind] = member = replace(member, kills=member.kills + len(life.kills))
        if life.death:
            words = f"{life.death.cause} {life.death.place}, on night {number}."
            members[kind] = replace(member, death=words, walks=True)
        if life.risen_as:
            rose.add(kind)
    standing = {f.kind for f in game.table.world.figures.values() if f.side == ZOMBIES}
    for kind, member in members.items():
        yield replace(member, walks=False) if kind in rose - standing else member


def fates(game: Game) -> Iterator[tuple[Member, str]]:
    """What happened to each Hero, after the last night."""
    world = game.table.world
    escape = escape_of(game.setup.scenario, world, game.winner)
    aboard = {world.figures[hero].kind for hero in escape.aboard} if escape else set()
    for member in camp_after(game).journey.members:
        if member.death:
            fate = f"{member.death} {'Still walks.' if member.walks else 'Rose, and is at rest.'}"
        elif escape:
            fate = "Got away." if member.hero in aboard else "Was left behind."
        else:
            fate = "Lived through it all." if game.winner == HEROES else "Is still out there."
        joined = "Set out" if member.joined == 1 else "Joined"
        kills = f", and killed {counted(member.kills, 'zombie')}" * bool(member.kills)
        yield member, f"{joined} on night {member.joined}{kills}. {fate}"
