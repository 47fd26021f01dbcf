"""What there is to say about each thing on the table, for tooltips and for a closer look."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from lnoe_gui.board.board import Site
from lnoe_gui.keys import Key, Part
from lnoe_gui.last_night.actions.champions import reserve_of
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import UNLIMITED, Goal, HeroSheet, ZombieSheet
from lnoe_gui.last_night.model.derived import place_rules, ruined_sites
from lnoe_gui.last_night.model.hooks import PicksUpFromDeck
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import HELD, HEROES, RED_ZOMBIE, ZOMBIE, Figure, Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.narration import title
from lnoe_gui.ui.last_night.board.name_plates import numbers_of
from lnoe_gui.ui.last_night.panels.goals import goal_progress, goal_steps
from lnoe_gui.ui.last_night.panels.steps import STEPS
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.people.naming import called
from lnoe_gui.words import commas, counted, listed

_ZOMBIE = (
    "It moves one zone, even through walls, and must go for a Hero next to it. "
    "It fights with one die and wins ties. One wound kills it."
)
_PIT = "New zombies rise here. They are placed as evenly as possible among the pits."

_YELLOW_PIT = "Zombies may rise here too, but it gets a second only when every pit has one."

_STOP = (
    "The game already stops when one of your cards could matter. This stops "
    "it at your very next chance to play one. You will seldom need it."
)
_WAIT = (
    "Stops the game for your side, to play something. It still counts "
    "a little late, so long as nothing has been rolled or revealed since."
)
_HAND_OVER = (
    "Have the other side look away first. You can then play a card, "
    "or tick its box, and the game will stop for it."
)
_CAMERA = (
    "All shows the whole board. Follow gives the camera back its work of framing the action, "
    "also after you have zoomed or panned."
)
_OTHER_WINS = (
    "The Zombies also win at dawn, unless the Heroes' goal is met, "
    "or if one of their cards empties the Hero deck."
)


@dataclass
class Note:
    title: str
    parts: list[tuple[str, str]] = field(default_factory=list)
    """Headings, which may be empty, each with its text."""
    picture: str = ""
    rule: str = ""
    """The card or ability that this is about. A card is shown as itself."""

    @property
    def is_card(self) -> bool:
        return bool(self.rule and all_rules()[self.rule].is_card)


def heading_of(rule: Rule) -> str:
    return f"{rule.title} (house)" if rule.house else rule.title


def _house(ours: str) -> list[tuple[str, str]]:
    return [("House design", f"{ours.capitalize()}.")] if ours else []


def rule_note(name: str) -> Note:
    rule = all_rules()[name]
    return Note(heading_of(rule), [("", rule.text)], rule=name)


def sheet_note(sheet: HeroSheet, wounds: int = 0) -> Note:
    health = f"Health {sheet.health - wounds} of {sheet.health}"
    facts = (commas(sheet.keywords), health, f"Starts at: {sheet.start}.")
    parts = [("", ". ".join(filter(None, facts))), *_described(sheet.abilities)]
    items = listed(all_rules()[card].title for card in sheet.items)
    parts += [("Starts with", f"{items}.")] if items else []
    parts += [("Story", sheet.background)] if sheet.background else []
    parts += _house(sheet.house)
    return Note(sheet.name, parts, f"portraits/{sheet.id}")


def note_on(play: Play, key: Key) -> Note | None:
    view, scenario = play.stage.view, play.game.setup.scenario
    match key:
        case (Thing.CARD | Thing.ORDER | Thing.PICK | Thing.RULE, name, *_) | (
            Thing.ABILITY,
            _,
            name,
        ):
            return rule_note(name)
        case (Part.ENTRY, index):
            entries = play.stage.log.entries[index : index + 1]
            return next((rule_note(entry.rule) for entry in entries if entry.rule), None)
        case (Thing.ITEM, item_id):
            cards = (i.card for f in view.figures.values() for i in f.items if i.id == item_id)
            return next(map(rule_note, cards), None)
        case (Thing.EFFECT, effect_id):
            return next((rule_note(e.card) for e in view.effects if e.id == effect_id), None)
        case (Thing.FIGURE | Thing.SHEET, figure) if figure in view.figures:
            return _figure_note(play, view.figures[figure])
        case (Thing.SITE, site):
            return _site_note(play, play.game.board.sites[site])
        case (Thing.ZONE, zone):
            return _zone_note(play, zone)
        case (Thing.CHAMPION, kind):
            return _champion_note(play, play.game.derived.champions[kind])
        case (Thing.RED, kind):
            return _red_note(play, play.game.derived.profiles[kind])
        case (Thing.STEP, side, index):
            return Note(STEPS[side][index][0], [("", STEPS[side][index][2])])
        case (Thing.SUN,):
            return Note(
                "Sun track",
                [("", f"Rounds left, counting this one: {view.sun}. The game ends at dawn.")],
            )
        case (Thing.OBJECTIVE,):
            goals = [
                ("Heroes", _goal_words(play, scenario.hero_goal)),
                ("Zombies", _goal_words(play, scenario.zombie_goal)),
            ]
            also = ("", _OTHER_WINS)
            house = _house(scenario.house)
            return Note(
                scenario.title, [("", scenario.story), *goals, also, *_rules_in_play(play), *house]
            )
        case (Thing.SEAT, seat, _):
            return Note(view.seats[seat].name, [("", f"Played by {_player(play, seat)}.")])
        case (Thing.PILES, side):
            return Note("Discards", [("", "Click to look through them."), *_seats(play, side)])
        case (Thing.WARE, tuple(about)):
            return note_on(play, about)
        case (Thing.CAMERA,):
            return Note("Camera (F)", [("", _CAMERA)])
        case (Thing.WAIT, _):
            return Note("Wait!", [("", _WAIT)])
        case (Thing.HAND_OVER, _):
            return Note("Your cards", [("", _HAND_OVER)])
        case (Thing.STOP,) if len(play.seating.sides) == 1:
            return Note("Stop me", [("", _STOP)])
    return None


def _goal_words(play: Play, goal: Goal) -> str:
    """The goal, and below it how far it has come."""
    view = play.stage.view
    lines = [
        f"✓ {words}: done" if is_done else f"• {words}: not yet"
        for words, is_done in goal_steps(goal, view)
    ]
    if not lines:
        done, total = goal_progress(goal, view, play.game.board)
        lines = [f"{title(goal.objective)}: {done} of {total}."]
    named = (all_rules()[token.rule] for token in view.tokens if token.rule in goal.terms)
    how = (rule.heading(rule.text) for rule in named)
    return "\n".join((*dict.fromkeys((goal.words, goal.terms, *how)), *lines))


def _player(play: Play, seat: int) -> str:
    level = play.seating.level_of(seat)
    return f"the computer ({level})" if level else called(play.match, [seat], "a person")


def _seats(play: Play, side: Side) -> list[tuple[str, str]]:
    if play.driver.is_lesson or not play.driver.is_live:
        return []
    seats = [(i, seat) for i, seat in enumerate(play.stage.view.seats) if seat.side == side]
    lines = (f"{seat.name}: {_player(play, i)}, holding {len(seat.hand)}" for i, seat in seats)
    return [("Who plays", "\n".join(lines))]


def special_rule_name(name: str, amount: int) -> str:
    number = "unlimited" if amount == UNLIMITED else amount
    return f"{title(name)} ({number})" if amount else title(name)


def _rules_in_play(play: Play) -> list[tuple[str, str]]:
    derived = play.game.derived
    names = ", ".join(special_rule_name(*rule) for rule in derived.amounts.items())
    sought = ", ".join(map(title, derived.search_items))
    parts = (("Special rules", names), ("Search items", sought))
    return [(heading, f"{text}.") for heading, text in parts if text]


def _described(rules: Iterable[str]) -> list[tuple[str, str]]:
    return [(heading_of(all_rules()[name]), all_rules()[name].text) for name in rules]


def _profile_parts(sheet: ZombieSheet, health: str) -> list[tuple[str, str]]:
    dice = counted(sheet.dice, "Fight Die", "Fight Dice")
    house = _house(sheet.house)
    lure = f", and only towards the nearest Hero within {sheet.scent} zones" if sheet.scent else ""
    return [
        ("", f"Moves {sheet.move}{lure}. {dice}. Health {health}."),
        *_described(sheet.abilities),
        *house,
    ]


def _champion_note(play: Play, sheet: ZombieSheet) -> Note:
    view = play.stage.view
    price = f"{sheet.spawn_points} spawn points"
    price += f" and {sheet.experience} experience" if sheet.experience else ""
    left = reserve_of(play.game.derived, view, sheet)
    raising = f"It costs {price}. Banked: {view.banked.get(sheet.id, 0)}. In reserve: {left}."
    parts = [("", sheet.background), ("", raising), *_profile_parts(sheet, str(sheet.health))]
    return Note(sheet.name, parts, f"portraits/{sheet.id}")


def _red_note(play: Play, sheet: ZombieSheet) -> Note:
    trait = filter(None, [play.stage.view.traits.get(sheet.id)])
    parts = [("", all_rules()[sheet.rule].text), *_described([*trait, *sheet.abilities])]
    return Note(sheet.name.title(), parts, f"portraits/{sheet.id}")


def _figure_note(play: Play, figure: Figure) -> Note:
    view = play.stage.view
    tokens = _described(token.rule for token in view.tokens if token.holder == figure.id)
    if figure.side == HEROES:
        note = sheet_note(play.game.setup.sheet(figure.kind), figure.wounds)
        working = _described(effect.card for effect in view.effects if effect.figure == figure.id)
        note.parts[1:1] = working + tokens
        return note
    gained = _described(filter(None, [view.traits.get(figure.kind), figure.weapon]))
    gained += [("Held", "It cannot move this turn.")] if HELD in figure.marks else []
    if figure.kind not in (ZOMBIE, RED_ZOMBIE):
        sheet = play.game.derived.profiles[figure.kind]
        parts = _profile_parts(sheet, f"{figure.health_left} of {figure.health}")
        parts[1:1] = gained
        return Note(sheet.name, parts + tokens, art.portrait(view, figure))
    colour = "red" if figure.kind == RED_ZOMBIE else view.seats[figure.seat].colour
    name = f"{colour} zombie".strip().capitalize()
    return Note(name, [*gained, ("", _ZOMBIE)], art.portrait(view, figure))


def _site_note(play: Play, site: Site) -> Note:
    derived, view = play.game.derived, play.stage.view
    parts = _described(token.rule for token in view.tokens if token.site == site.id)
    if site.id in ruined_sites(view):
        return Note(site.name, parts)
    if site.kind == "forest":
        parts += _described(["forest"])
    if site.is_one_zone_building:
        parts.append(("", "Heroes enter it, and see into it, from every zone around."))
    if site.kind == "building" and site.searchable:
        parts.append(("", "A Hero inside may Search instead of moving, to draw a Hero card."))
    if named := derived.pick_ups[site.id]:
        ready = ", ".join(map(title, play.stage.pick_ups[site.id]))
        is_stocked = play.game.table.granting(PicksUpFromDeck())
        piles = "the discards or the deck" if is_stocked else "the discards"
        state = f"There to take now: {ready}." if ready else f"None is in {piles} now."
        parts.append(
            (
                f"Pick Up: {' or '.join(map(title, named))}",
                f"Instead of a Search, take one from {piles}. {state}",
            )
        )
    elif site.pick_up and not place_rules(site):
        parts.append((f"Pick Up: {site.pick_up}", "That card is not in this game's deck."))
    parts += [(heading_of(rule), rule.text) for rule in place_rules(site)]
    parts += [(title(e.card), all_rules()[e.card].text) for e in view.effects if e.site == site.id]
    if site.numbers:
        placements = play.game.board.placements
        halves = ("1–3", "4–6")
        section = (
            halves[site.placement] if len(placements) == 2 else placements[site.placement].number
        )
        dice = f"if one die shows {section} and the next {numbers_of(site)}"
        how = dice if section else "only by choice"
        parts.append(("Its numbers", f"A card that needs a random building picks this one {how}."))
    parts.append(("House design", "The floor plan, numbers and most Pick Ups are not the box's."))
    return Note(site.name, parts)


def _zone_note(play: Play, zone_id: int) -> Note | None:
    board = play.game.board
    sites = [board.sites[s] for s in board.zones[zone_id].sites if board.sites[s].name]
    note = _site_note(play, sites[0]) if sites else None
    zone = board.zones[zone_id]
    parts = _described(token.rule for token in play.stage.view.tokens if token.zone == zone_id)
    doors = (e for e in play.stage.view.effects if e.beyond is not None)
    if any(zone_id in (door.zone, door.beyond) for door in doors):
        parts.append(("Locked door", all_rules()["doors"].text))
    if zone_id in board.pits:
        parts.append(("Spawning pit", _PIT))
    if zone_id in board.extra_pits:
        parts.append(("Yellow pit", _YELLOW_PIT))
    if zone.forest and not any(site.kind == "forest" for site in sites):
        parts += _described(["forest"])
    if parts:
        note = note or Note(zone.name)
        note.parts[:0] = parts
    return note
