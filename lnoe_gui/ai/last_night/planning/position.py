"""A table as a position of the sketch, with only what one side knows."""

from collections.abc import Iterable
from math import prod

from lnoe_gui.ai.last_night.knowledge.card_values import Role, values_in
from lnoe_gui.ai.last_night.knowledge.errands import bearers
from lnoe_gui.ai.last_night.knowledge.objectives import aim_of, dry_zones, progress_of
from lnoe_gui.ai.last_night.planning.board_rows import pile, place_of
from lnoe_gui.ai.last_night.planning.card_rows import chance, help_of, zombie_row, zombie_use
from lnoe_gui.ai.last_night.planning.model import Model
from lnoe_gui.ai.last_night.planning.plots import can_be_sketched
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.last_night.actions.champions import in_reserve
from lnoe_gui.last_night.actions.fight import dice_sources, tie_rule
from lnoe_gui.last_night.actions.spawning import pit_zones
from lnoe_gui.last_night.actions.zombie_movement import move_of
from lnoe_gui.last_night.definitions.scenarios.hunger_objectives import newly_closed
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.derived import ruined_sites
from lnoe_gui.last_night.model.state import ACTED, HELD, HEROES, ZOMBIES, Figure, Item, Side, Token
from lnoe_gui.last_night.model.table import Table

Position = list[int]

_STAGES = {
    "opening": at.DRAWING,
    "sun": at.DRAWING,
    "draw": at.DRAWING,
    "spawn-check": at.DRAWING,
    "zombie-move": at.MOVING,
    "zombie-fight": at.FIGHTING,
    "spawn": at.SPAWNING,
}


def hero_at(t: Table, hero: Figure) -> int:
    """Where its fields start."""
    return at.FIRST_HERO + at.HERO_SIZE * t.heroes.index(hero)


def zombie_at(t: Table, zombie: Figure) -> int:
    return at.FIRST_ZOMBIE + at.ZOMBIE_SIZE * t.zombies.index(zombie)


def fits(t: Table) -> bool:
    """Whether the sketch has room for this table, and a game to play on from."""
    has_room = 0 < len(t.heroes) <= at.MOST_HEROES and len(t.zombies) < at.MOST_ZOMBIES
    return has_room and can_be_sketched(t.setup.scenario) and t.world.sun > 0 and not t.world.winner


def put(position: Position, start: int, entries: Iterable[int], room: int = at.SHORT_PILE) -> None:
    """A pile that is too long is thinned evenly."""
    listed = list(entries)
    if len(listed) > room:
        listed = [listed[index * len(listed) // room] for index in range(room)]
    position[start : start + 1 + len(listed)] = pile(listed)


def position_of(t: Table, model: Model, viewer: Side | None) -> Position:
    """With no `viewer` both hands are seen, as in a game that is over."""
    world = t.world
    s = [0] * (at.ZONES + len(t.board.zones))
    s[at.SUN], s[at.STAGE] = world.sun, _STAGES.get(world.step, at.ACTING)
    s[at.DEATHS_LEFT] = max(1, t.setup.scenario.fatal_deaths - world.killed.get(HEROES, 0))
    s[at.WILL_SPAWN] = int(bool(t.progress.spawning) and world.step != "spawn")
    lasting = [values_in(t.rules)(effect.card) for effect in world.effects]
    s[at.FRENZY] = int(any(value.role == Role.FRENZY for value in lasting))
    s[at.DRAIN] = sum(value.drains for value in lasting)
    s[at.RESERVE] = in_reserve(t, model.champion) if model.champion else 0
    put(s, at.PITS, pit_zones(t))
    _put_cards(s, t, model, viewer)
    _put_objective(s, t, model)
    _put_ground(s, t, model)
    for hero in t.heroes:
        start = hero_at(t, hero)
        s[start : start + at.HERO_SIZE] = _hero_row(t, model, hero)
    if (actor := world.figures.get(world.active or -1)) in t.heroes and world.step != "hero-move":
        s[at.ACTOR], s[at.DEED] = hero_at(t, actor), at.GO
    quarry = aim_of(t.setup.scenario.hero_goal).quarry(t)
    end = at.FIRST_ZOMBIE
    for zombie in t.zombies:
        row = zombie_row(
            t.rules, t.profile(zombie), t.powers(zombie), zombie.health_left, move_of(t, zombie)
        )
        row[at.ZONE], row[at.IS_QUARRY] = zombie.zone, int(zombie in quarry)
        row[at.MOVED] = int(ACTED in zombie.marks or HELD in zombie.marks)
        s[end : end + at.ZOMBIE_SIZE] = row
        end += at.ZOMBIE_SIZE
    s[at.ZOMBIES_END] = end
    return s


def _put_cards(s: Position, t: Table, model: Model, viewer: Side | None) -> None:
    world, rows, numbers = t.world, model.tables.cards, model.numbers
    unseen = list(world.decks[HEROES])
    for seat in world.seats:
        seen = seat.hand if viewer in (seat.side, None) else seat.known
        hidden = list(seat.hand)
        for card in seen:
            hidden.remove(card)
            if seat.side == HEROES:
                row = rows[numbers[card]]
                s[at.HAND + (at.NEEDED if row[at.SORT] else row[at.USE])] += 1
            else:
                s[at.ZOMBIE_HAND + zombie_use(values_in(t.rules)(card), is_held=True)] += 1
        s[at.UNSEEN_HERO_CARDS if seat.side == HEROES else at.UNSEEN_ZOMBIE_CARDS] += len(hidden)
        if seat.side == HEROES:
            unseen += hidden + seat.peek
    put(s, at.DECK, sorted(map(numbers.__getitem__, unseen)), at.LONG_PILE)
    discards = sorted(map(numbers.__getitem__, world.discards[HEROES]))
    put(s, at.STOCK, (c for c in discards if model.tables.pick_ups[c][0] or rows[c][at.SORT]))


def _put_objective(s: Position, t: Table, model: Model) -> None:
    plot, scenario, tokens = model.plot, t.setup.scenario, t.world.tokens
    s[at.PROGRESS], s[at.RUINS] = progress_of(t, scenario.hero_goal), len(ruined_sites(t.world))
    s[at.PLACE] = at.NOWHERE
    if marker := next((k for k in tokens if k.rule in (plot.place, "zombies-mark")), None):
        s[at.PLACE] = _place(model, marker)
        s[at.HAS_FUEL] = marker.count
    elif plot.goal == at.BURN or model.tables.terms[at.THREAT] == at.STORM:
        site = model.board.site_named("Middle" if plot.goal == at.BURN else "Manor")
        s[at.PLACE] = place_of(model.board, site.id) if site else model.board.middle
    if plot.goal == at.BURN:
        put(s, at.DRY, dry_zones(t))
        s[at.PROGRESS] = sum(token.rule == "soaked" for token in tokens)
    prizes = [token for token in tokens if token.rule == plot.prize]
    s[at.IS_FOUND] = int(bool(prizes) and plot.goal != at.GATHER)
    clues = [token for token in prizes if token.holder is None and token is not marker]
    if plot.faces and not s[at.IS_FOUND]:
        bag = "number" if model.tables.terms[at.TURNS_CLUES] else "salvage"
        clues += [token for token in tokens if token.rule == bag]
        put(s, at.BAG, sorted(plot.faces.get(face, at.BLANK) for face in t.state.bags.get(bag, ())))
    put(s, at.CLUES, (_place(model, token) for token in clues))
    loot = (token for token in tokens if values_in(t.rules)(token.rule).role == Role.LOOT)
    put(s, at.LOOT, (_place(model, token) for token in loot))


def _place(model: Model, token: Token) -> int:
    return token.zone or 0 if token.site is None else place_of(model.board, token.site)


def _put_ground(s: Position, t: Table, model: Model) -> None:
    hero = t.heroes[0]
    for flag, sites in (
        (at.CLOSED, (site for _, site in t.gather(hooks.ClosedSites(hero)))),
        (at.DARK, (site for _, site in t.gather(hooks.HaltingSites(hero)))),
        (at.RUINED, ruined_sites(t.world)),
        (at.SPARED, newly_closed(t) if t.world.side == ZOMBIES else ()),
    ):
        for zone in (zone for site in sites for zone in model.board.sites[site].zones):
            s[at.ZONES + zone] |= flag
    for zone in t.hazards():
        s[at.ZONES + zone] |= at.BURNING


def _hero_row(t: Table, model: Model, hero: Figure) -> list[int]:
    row, value_of, world = [0] * at.HERO_SIZE, values_in(t.rules), t.world
    upgrades = (upgrade.card for upgrade in world.upgrades if upgrade.owner == hero.id)
    gifts = list(map(value_of, (*t.sheet(hero).abilities, *upgrades)))
    is_doomed = any(e.figure == hero.id and value_of(e.card).dooms for e in world.effects)
    row[at.ZONE], row[at.DONE] = hero.zone, int(ACTED in hero.marks)
    row[at.LIVES], row[at.HEALTH] = (1, 1) if is_doomed else (hero.health_left, hero.health)
    row[at.DICE] = len(dice_sources(t, HEROES, hero, hero.zone)) - t.board.zones[hero.zone].forest
    row[at.WINS_TIES] = int(bool(tie_rule(t, hero)))
    row[at.OWN_GUARD] = chance(1 - prod(1 - help_of(gift).guard for gift in gifts))
    row[at.OWN_EDGE] = chance(1 - prod(1 - help_of(gift).edge for gift in gifts))
    row[at.STRIDE] = t.total(hooks.MoveBonus(hero, hero.zone))
    for gun, bit in model.guns.items():
        if t.objection(hooks.ItemBarred(hero, Item(-1, gun))):
            row[at.BARRED] |= bit
    row[at.RESTS] = int(any(gift.role == Role.REST for gift in gifts))
    row[at.TENDS] = int(any(gift.tends for gift in gifts))
    row[at.REARMS] = max([0, *(model.numbers.get(gift.fetches, -1) + 1 for gift in gifts)])
    row[at.IS_PILOT] = int(hero in bearers(t, "pilot"))
    row[at.CARRIES] = sum(k.rule == model.plot.prize and k.holder == hero.id for k in world.tokens)
    row[at.NO_SEARCH] = int(bool(t.objection(hooks.SearchBarred(hero))))
    put(row, at.ITEMS, (model.numbers[item.card] for item in hero.items), at.MOST_ITEMS)
    return row
