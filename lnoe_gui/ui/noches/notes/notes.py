"""What there is to say about each thing on the table."""

from collections import Counter
from dataclasses import dataclass, replace

from lnoe_gui.keys import Key, Part
from lnoe_gui.noches import events as ev
from lnoe_gui.noches import numbers
from lnoe_gui.noches.cards import LOCATIONS, STREET, Card
from lnoe_gui.noches.carrying import hands_for, hands_of
from lnoe_gui.noches.feeding import rations_of
from lnoe_gui.noches.kinds import Do
from lnoe_gui.noches.losses import is_companion
from lnoe_gui.noches.scoring import mission_count, score_of
from lnoe_gui.noches.state import HIDDEN
from lnoe_gui.noches.strength import attack_parts, day_bonus, flee_parts, is_useless
from lnoe_gui.noches.wording import the
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.ui.noches.play.picker import thing_at
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.words import counted, listed, percent

_HANDS = ("no hands", "one hand", "both hands")
_PILES = {
    STREET: "Each Searching Day's five cards come from here.",
    "discards": "The Street's discards. They are shuffled when it runs out.",
    "vampires": "One comes on each Fighting Day. One that wins goes to the bottom.",
}


@dataclass(frozen=True)
class Note:
    title: str
    lines: tuple[str, ...]
    card: Card | None = None


def card_note(card: Card, *extra: str) -> Note:
    return Note(card.name, tuple(filter(None, (*extra, _numbers(card)))), card)


def note_on(play: Play, outlook: Outlook, key: Key) -> Note | None:
    return _on_a_card(play, outlook, thing_at(key)) or _on_a_figure(play, outlook, key)


def _numbers(card: Card) -> str:
    """The icons of its face, in words."""
    points = counted(card.points, "point")
    symbols = f" Symbols: {listed(list(card.symbols))}." if card.symbols else ""
    match card.kind:
        case "character":
            start = f"Starts with {card.starting_blood} Blood."
            return f"Main character. Strength {card.strength}, +{card.flee} to flee. {start}"
        case "survivor":
            hands = f"Has {_HANDS[hands_of(card)]} free."
            return f"Survivor. Strength {card.strength}, worth {points}. {hands}{symbols}"
        case "object":
            hands = f"Takes {_HANDS[hands_for(card)]}."
            return f"Object. Strength {card.strength}, worth {points}. {hands}{symbols}"
        case "vampire":
            return (
                f"Strength {card.strength} for each living player. Roll over {card.flee} to flee. "
                f"Beaten, it gives each fighter {card.reward} Blood, and its trophy is {points}."
            )
        case "event":
            return "An event. It happens to everybody at once, then leaves the game."
        case "place":
            return "The first visit adds this place's vampire to the deck."
    return ""


def _on_a_card(play: Play, outlook: Outlook, thing: Key) -> Note | None:
    view, card, picker = play.view, play.setup.card, play.picker
    match thing:
        case (Thing.LINE, slot) if slot < len(view.line) and view.line[slot]:
            return card_note(card[view.line[slot]], *_if_taken(play, outlook, slot))
        case (Thing.HELD, held_id) if found := play.holder_of(held_id):
            team, held = found
            carrier = team.held(held.carrier)
            carried = f"Carried by {the(card[carrier.card])}." if carrier else ""
            if is_companion(play.setup, held):
                return card_note(card[held.card], "One of the three who must see the sunrise.")
            is_immune = is_useless(card[held.card], outlook.vampire)
            return card_note(card[held.card], "This vampire is immune to it." * is_immune, carried)
        case (Thing.OFFER, index) if picker and picker.tag(thing) and not play.must_peek:
            return _on_a_mission(play, picker.decision.seat, picker.decision.options[index].card)
        case (Thing.SEAT | Thing.BLOW, seat) if (
            thing[0] == Thing.SEAT or seat not in play.stage.rolls
        ):
            return card_note(card[view.teams[seat].character], "Click to lay this team out large.")
        case (Thing.MISSION, seat):
            return _on_a_mission(play, seat, play.mission_of(seat))
        case (Thing.VAMPIRE,) if outlook.vampire:
            return card_note(outlook.vampire)
        case (Thing.REVOLT,) if view.rebel is None:
            return card_note(card["revolt"], "Anybody but the Leader may take it.")
        case (Thing.IN_FORCE, index) if index < len(view.in_force):
            return card_note(card[view.in_force[index]], "It happened this turn.")
        case (Part.ENTRY, index) if index < len(play.stage.log):
            about = play.stage.log[index].card
            return card_note(card[about]) if about else None
    return None


def _on_a_mission(play: Play, seat: int, mission: str) -> Note:
    if mission in (HIDDEN, ""):
        return Note("Secret mission", ("It is shown, and scored, when the game ends.",))
    card, setup = play.setup.card[mission], play.setup
    count = mission_count(setup, play.view, play.view.teams[seat], card)
    suited = [each for each in setup.cards if card.target in each.symbols]
    homes = Counter(each.home.title() for each in suited for _ in range(each.copies))
    where = listed([f"{number} in the {home}" for home, number in homes.most_common()])
    worth = f"Worth {counted(count * card.points, 'point')} so far."
    return card_note(card, worth, f"Cards that count: {where}." if where else "")


def _if_taken(play: Play, now: Outlook, slot: int) -> list[str]:
    option = play.picker.lit.get((Thing.LINE, slot)) if play.picker else None
    if play.picker is None or option is None or option.kind == Do.EXPLORE:
        return []
    seat = play.picker.decision.seat
    then = now.after_taking(seat, slot)
    if then is None:
        spare = dict.fromkeys(the(card) for card in now.left_behind(seat, slot))
        return [f"{option.label}. Your hands are full, so you would lose {' or '.join(spare)}."]
    secret = play.may_see_mission(seat)
    figures = {
        "Blood": [str(o.view.teams[seat].blood) for o in (now, then)],
        "Strength on a hit": [str(o.might(seat).faces[3]) for o in (now, then)],
        "Next fight, if all fight": [percent(o.win.plain) for o in (now, then)],
        "Feeding cost": [str(o.ration(seat)) for o in (now, then)],
        "Points": [str(o.points(seat, with_mission=secret)) for o in (now, then)],
    }
    changes = (f"{name}: {old} → {new}" for name, (old, new) in figures.items() if old != new)
    return ["\n".join(changes)]


def _on_a_figure(play: Play, outlook: Outlook, key: Key) -> Note | None:
    view, setup = play.view, play.setup
    match key:
        case (Thing.DAY, day):
            return _on_a_day(play, day)
        case (Thing.PILE, pile):
            woken = (
                "Its vampire is in the deck." if pile in view.explored else "Its vampire sleeps."
            )
            words = f"Explore it when its Place card is in the Central Line. {woken}"
            lines = (words if pile in LOCATIONS else _PILES[pile], "Click to see what is in it.")
            return Note(pile.title(), lines)
        case (Thing.LEADER, seat) if seat == view.leader:
            return Note(
                "The Leader", ("Acts first, and cannot flee. It passes on after each fight.",)
            )
        case (Thing.BLOOD, seat):
            life = f"A Life is {numbers.LIFE} of it, or a survivor, or a card that stands for one."
            rule = "It is both money and health. With none, a player dies."
            return Note(f"{view.teams[seat].blood} Blood", (rule, life))
        case (Thing.MIGHT | Thing.ROLLS, seat):
            parts = attack_parts(setup, view, view.teams[seat], "hit", outlook.vampire)
            rule = "A lousy roll counts the character alone. A 6 adds the character again."
            return Note(f"Strength on a hit: {outlook.might(seat).faces[3]}", (_sum(parts), rule))
        case (Thing.BLOW, seat) if roll := play.stage.rolls.get(seat):
            return _on_a_roll(play, roll)
        case (Thing.TROPHIES, seat):
            kept = [setup.card[card] for card in view.teams[seat].trophies]
            names = _sum([ev.Part(card.name, card.points) for card in kept])
            rule = "Whoever strikes hardest keeps a beaten vampire, and its points."
            return Note("Trophies", (names or "None yet.", rule))
        case (Thing.POINTS, seat):
            is_whole = play.counts_mission(seat)
            scored = score_of(setup, view, view.teams[seat]).lines[: None if is_whole else -1]
            sums = _sum([ev.Part(*line) for line in scored if line[1]])
            is_secret = bool(view.teams[seat].mission) and not view.winner
            secret = "The + is a secret mission, which is added at the end." * is_secret
            rule = "Your rivals cannot count your mission." if is_whole and secret else secret
            return Note("Points so far", tuple(filter(None, (sums or "None.", rule))))
        case (Thing.RATION, _) | (Thing.FEEDING,):
            team = view.teams[play.shown_seat]
            eaters = zip(team.members, rations_of(setup, team), strict=True)
            sums = _sum([ev.Part(setup.card[held.card].name, cost) for held, cost in eaters])
            return Note("Feeding", (sums, "A survivor who is not fed is lost."))
        case (Thing.ESCAPE, seat):
            rule = "The die and this bonus must beat the vampire's flee number."
            return Note("Fleeing", (_sum(flee_parts(setup, view.teams[seat])) or "No bonus.", rule))
        case (Thing.FORECAST,) | (Thing.TALLY,):
            return _on_the_odds(outlook)
    return None


def _on_a_roll(play: Play, roll: ev.Attacked | ev.FleeRolled) -> Note:
    name = play.setup.name(roll.seat)
    if isinstance(roll, ev.Attacked):
        return Note(f"{name} rolled {roll.die}", (_sum(roll.parts),))
    return Note(f"{name} ran", (f"{roll.die} + {roll.bonus}, needing more than {roll.to_beat}.",))


def _on_a_day(play: Play, day: int) -> Note:
    if day == numbers.SUNRISE:
        goal = "All three must live to see it." if play.setup.is_solo else ""
        return Note("Sunrise", (goal or "If anybody lives to see it, the most points win.",))
    bonus = f" Vampires have +{day_bonus(day)} Strength for each player." * bool(day_bonus(day))
    kind = "A Searching Day." if day % 2 else f"A Fighting Day.{bonus}"
    note = Note(f"Day {day}", (kind,))
    feeding = f"A feeding day: {numbers.RATION} Blood a person. These days are a house choice."
    return replace(note, lines=(kind, feeding)) if day in play.setup.house.feeding_days else note


def _on_the_odds(outlook: Outlook) -> Note:
    lines = ["Exact, over every roll of the dice, if nobody else flees."]
    if outlook.vampire is None:
        lines = ["Exact, over every roll and every vampire that may come, as the teams stand now."]
    if outlook.win.at_best != outlook.win.plain:
        lines.append(
            "Some cards can push: they add Strength after the roll, at a price. If all do, it is "
            f"{percent(outlook.win.at_best)}, the darker end of the bar."
        )
    return Note("The odds", tuple(lines))


def _sum(parts: list[ev.Part] | tuple[ev.Part, ...]) -> str:
    totals: dict[str, list[int]] = {}
    for part in parts:
        totals.setdefault(part.label, []).append(part.amount)
    return "\n".join(
        f"{label}{f' × {len(amounts)}' * (len(amounts) > 1)}: {sum(amounts)}"
        for label, amounts in totals.items()
    )
