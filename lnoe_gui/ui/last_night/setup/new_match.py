"""Starting a game from the window."""

from collections.abc import Sequence
from itertools import cycle, islice

from msgspec.structs import replace

from lnoe_gui.board.board import board_for
from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import split_rule
from lnoe_gui.last_night.model.state import other_side
from lnoe_gui.last_night.setup.own_cards import carried_over
from lnoe_gui.last_night.setup.prologue import next_setup
from lnoe_gui.last_night.setup.rule_mix import why_no_room
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.last_night.setup.winnable import why_unwinnable
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.teaching.last_night.first_night import arranged_for, arranged_game
from lnoe_gui.user_content.last_night.library import installed, shipped


def new_match(players: Sequence[str]) -> Match[Game]:
    """The Basic game, with random Heroes on a random board."""
    try:
        setup = installed().setup(seed=fresh_seed(), players=len(players))
    except InputError:
        # The player's changes to the scenario do not suit this board, or these seats.
        setup = shipped().setup(seed=fresh_seed(), players=len(players))
    return Match(Game(setup), list(players))


def sequel_to(game: Game) -> Setup | None:
    """The next game of a prologue, if this is one and its scenarios are still there."""
    if not game.setup.prologue:
        return None
    library = installed()
    try:
        return next_setup(library.sections, game.setup, game.table.world, library.sheets)
    except InputError:
        return None


def following(match: Match[Game], setup: Setup) -> Match[Game]:
    """The next night of a story, which has one autosave. A smaller party has fewer seats."""
    sequel = match.again(Game(setup))
    sequel.id, sequel.autosave_stamp = match.id, match.autosave_stamp
    sequel.occasion = match.occasion
    del sequel.players[setup.players :]
    sequel.sitters = {seat: who for seat, who in match.sitters.items() if seat < setup.players}
    return sequel


def _unchanged(match: Match[Game]) -> Match[Game]:
    return match.again(Game(replace(match.game.setup, seed=fresh_seed())))


def rematch(match: Match[Game]) -> Match[Game]:
    """The same scenario, rules and seats, with new Heroes on a new board.

    A player's own Heroes, sections and cards stay. The game after a prologue keeps its board and
    its survivors, and so does one whose files have gone. A first night is arranged again.
    """
    old = match.game.setup
    if side := arranged_for(old.scenario):
        return match.again(arranged_game(side, fresh_seed()))
    if old.veterans and not old.prologue:
        return _unchanged(match)
    library, ours = installed(), shipped()
    try:
        setup = library.setup(
            seed=fresh_seed(),
            scenario=old.scenario.id,
            players=old.players,
            layout=old.layout,
            expansion=old.scenario.expansion,
            heroes=[sheet.id for sheet in old.heroes if sheet.id not in ours.sheets.heroes],
            corners=[p.section.id for p in old.placements if p.section.id not in ours.sections],
        )
    except InputError:
        return _unchanged(match)
    if len(setup.heroes) != len(old.heroes):
        return _unchanged(match)
    no_room = why_no_room(setup.placements, dict(map(split_rule, old.scenario.rules)))
    if no_room or why_unwinnable(
        old.scenario, board_for(setup.placements), library.sheets.red_figures, old.rules
    ):
        setup = replace(setup, placements=old.placements)
    setup = replace(
        setup,
        scenario=old.scenario,
        champions=old.champions,
        red_figures=old.red_figures,
        cards=carried_over(old.cards, setup.cards),
    )
    return match.again(Game(setup))


def swapped(old: Match[Game]) -> Match[Game]:
    """The same Heroes on the same board, so that the two games can be compared.

    After one side's first night, it is the other's.
    """
    setup = replace(old.game.setup, seed=fresh_seed(), prologue=None)
    side = arranged_for(setup.scenario)
    game = arranged_game(other_side(side), setup.seed) if side else Game(setup)
    match, split = old.again(game), setup.zombie_seats
    # If there are fewer seats to go to, people get them before computers.
    heroes = sorted(range(split, setup.players), key=lambda seat: match.players[seat] != PERSON)
    named = match.named
    moving = [named.get(seat) for seat in heroes[:split]]
    # Those for whom the Zombies have no seat stay Heroes.
    staying = {named[at]: at for at in heroes if at in named and named[at] not in moving}
    came_from = [*heroes[:split], *range(split), *staying.values()]
    came_from += islice(cycle(range(split)), setup.players - len(came_from))
    match.players = [match.players[seat] for seat in came_from]
    match.sitters = {new: named[seat] for new, seat in enumerate(came_from) if seat in named}
    return match
