"""The night log: events put into words, and kept for a recap."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile

from msgspec.structs import replace

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.derived import Derived
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.state import (
    HEROES,
    HIDDEN,
    RED_ZOMBIE,
    ZOMBIE,
    ZOMBIES,
    Bout,
    Figure,
    Side,
    World,
    other_side,
)
from lnoe_gui.storage.person import Person
from lnoe_gui.ui.kit.marks import sign, signed
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.recap import Happening, Topic, recap_of
from lnoe_gui.words import headed


@dataclass
class Entry:
    text: str
    icon: str = ""
    """A picture's name. A line with none is a heading."""
    dice: tuple[tuple[Side, int], ...] = ()
    rule: str = ""
    tally: tuple[str, int] = ("", 0)
    """What this line counts, and how many so far, when like events share one line."""
    counted: frozenset[int] = frozenset()
    """The figures in the tally."""
    event: Event | None = None
    """What it tells of."""
    person: Person | None = None
    """Who plays the Hero whose line it is."""


_TALLIES = {
    "moved": ("A zombie shuffles on", "{} zombies shuffle on"),
    "rose": ("A zombie rises", "{} zombies rise"),
    "killed": ("A zombie is killed", "{} zombies are killed"),
    "lifted": ("A zombie goes back to the pool", "{} zombies go back to the pool"),
    "drawn": ("The Zombies draw a card", "The Zombies draw {} cards"),
}


def title(rule: str) -> str:
    return all_rules()[rule].title


def night_change(event: ev.NightChanged) -> str:
    count = "one round" if abs(event.turns) == 1 else f"{abs(event.turns)} rounds"
    return f"The night is {count} {'longer' if event.turns > 0 else 'shorter'}"


def dice_of(bout: Bout) -> tuple[tuple[Side, int], ...]:
    return tuple((die.side, die.face) for die in bout.dice)


class Log:
    """It is given events with their secrets already hidden, so it has none to leak."""

    def __init__(self, derived: Derived, view: World, people: Mapping[int, Person] = {}) -> None:
        self._people = people
        self._derived = derived
        self._view = view
        self.entries: list[Entry] = []
        self.recap = ""
        """What the other side did in its last turn, unless `recap_from` has said otherwise."""
        self._happenings: list[Happening] = []
        self._played_on: int | None = None
        self._turn_began = 0
        self._monsters: dict[int, tuple[str, str]] = {}
        """The name and portrait of each zombie that is not ordinary, kept after it has gone."""
        self._figures: dict[int, Figure] = {}
        """Each as it was at the event being told. After a load, the view is far ahead of that."""
        for figure in view.figures.values():
            self._meet(replace(figure))

    def _meet(self, figure: Figure) -> None:
        self._figures[figure.id] = figure
        self._monsters.pop(figure.id, None)
        if figure.side == ZOMBIES and (figure.weapon or figure.kind not in (ZOMBIE, RED_ZOMBIE)):
            name = self._derived.profiles[figure.kind].name
            name = f"{title(figure.weapon)} {name}" if figure.weapon else name
            self._monsters[figure.id] = name, art.portrait(self._view, figure)

    def zombie_name(self, figure: int) -> str:
        return self._monsters[figure][0] if figure in self._monsters else "Zombie"

    def name(self, figure: int | None) -> str:
        """A Hero's name; empty for a zombie."""
        found = self._view.figures.get(-1 if figure is None else figure)
        return self._derived.sheets[found.kind].short_name if found and found.side == HEROES else ""

    def add(self, event: Event) -> None:
        self._tell(event)
        for entry in takewhile(lambda entry: entry.event is None, reversed(self.entries)):
            entry.event = event

    def _tell(self, event: Event) -> None:
        match event:
            case ev.TurnBegan():
                self.recap_from(self._turn_began, other_side(event.side))
                self._turn_began = self.bookmark()
                side = "Hero" if event.side == HEROES else "Zombie"
                people = filter(None, map(self._people.get, self._derived.seats[event.side]))
                signs = "".join(dict.fromkeys(map(sign, people)))
                self.entries.append(Entry(f"Round {event.round} · {side} Turn {signs}".rstrip()))
            case ev.Rolled() if event.text:
                dice = tuple((event.side, face) for face in event.faces)
                self._say(self._with_subject(event), event.figure, event.side, event.rule, dice)
            case ev.Noted():
                self._say(event.text, None, event.side, event.rule)
                self._remember("news", event.text, event.side)
            case ev.GameEnded():
                self._say(event.text, None, event.winner)
            case ev.CardMoved():
                self._card_moved(event)
            case ev.CardPlayed() | ev.CardCancelled() | ev.Used() | ev.Shuffled():
                self._card_used(event)
            case ev.FightBegan() | ev.BoutChanged() | ev.FightEnded():
                self._fight(event)
            case ev.EffectBegan() | ev.EffectEnded():
                self._effect(event)
            case ev.Placed() | ev.Moved() | ev.Wounded() | ev.Removed():
                self._monster(event)
            case _:
                self._figure(event)
                self._piece(event)

    def _with_subject(self, roll: ev.Rolled) -> str:
        """Whose roll it is and for what, where its own words leave that out."""
        subjects = self.name(roll.figure), roll.rule and title(roll.rule)
        missing = " · ".join(words for words in subjects if words.lower() not in roll.text.lower())
        return headed(missing, roll.text) if missing else roll.text

    def _monster(self, event: ev.Placed | ev.Moved | ev.Wounded | ev.Removed) -> None:
        """Zombies that are not ordinary get lines of their own."""
        if isinstance(event, ev.Placed):
            self._meet(Figure(event.figure, event.side, event.kind, event.seat, event.zone))
        elif isinstance(event, ev.Moved) and event.figure in self._figures:
            self._figures[event.figure].zone = event.path[-1]
        if event.figure not in self._monsters or isinstance(event, ev.Moved):
            self._figure(event)
            return
        name, portrait = self._monsters[event.figure]
        gone = "is killed" if getattr(event, "killed", False) else "goes back to the supply"
        verb = {ev.Placed: "rises", ev.Wounded: "takes a wound"}.get(type(event), gone)
        self.entries.append(Entry(f"{name} {verb}", portrait))
        self._remember("news", f"{name} {verb}", ZOMBIES if isinstance(event, ev.Placed) else None)

    def _piece(self, event: Event) -> None:
        match event:
            case ev.TokenPlaced() | ev.TokenRemoved() | ev.TokenTurned() if event.text:
                icon = art.marker(event.token.rule) or "tokens/fire"
                self.entries.append(Entry(event.text, icon, rule=event.token.rule))
                self._remember("news", event.text)
            case ev.Exploded():
                text = f"An explosion in {self._derived.zone_names[event.zone]}"
                self.entries.append(Entry(text, "tokens/fire", rule=event.rule))
            case ev.HeroDrawn():
                name = self._derived.sheets[event.kind].name
                self.entries.append(Entry(f"{name} joins the fight", f"portraits/{event.kind}"))
                self._remember("news", f"{name} joined")
            case ev.ExperienceChanged():
                change = f"{'−' if event.change < 0 else '+'}{abs(event.change)}"
                text = f"{self._owner(event.owner)}: {change} experience"
                self.entries.append(Entry(text, "tokens/experience"))
            case ev.UpgradeGained() | ev.UpgradeBoosted():
                card = event.upgrade.card
                did = "new upgrade" if isinstance(event, ev.UpgradeGained) else "boosted"
                text = f"{self._owner(event.upgrade.owner)}: {did}, {title(card)}"
                self.entries.append(Entry(text, art.card_picture(card, HEROES), rule=card))
                self._remember("news", text, all_rules()[card].side)
            case ev.TraitGained():
                rule = all_rules()[event.rule]
                text = f"{rule.title}: {rule.text}"
                self.entries.append(Entry(text, f"portraits/{event.kind}", rule=rule.id))
            case ev.Armed():
                zombie = replace(self._figures[event.figure], weapon=event.card)
                self._meet(zombie)
                text = (
                    f"Grave Weapon in {self._derived.zone_names[zombie.zone]}: {title(event.card)}"
                )
                self.entries.append(Entry(text, f"tokens/{event.card}", rule=event.card))
                self._remember("news", text, ZOMBIES)
            case ev.NightChanged():
                self.entries.append(Entry(night_change(event), "tokens/moon", rule=event.rule))
                self._remember("news", night_change(event))
            case ev.Banked(raised=False):
                text = f"A spawn point is banked on the {self._derived.profiles[event.kind].name}"
                self.entries.append(Entry(text, "tokens/spawn-point"))

    def _owner(self, figure: int | None) -> str:
        return self.name(figure) or "The horde"

    def _does(self, seat: int | None, side: Side, verb: str) -> str:
        person = None if seat is None else self._people.get(seat)
        return f"{signed(person)} {verb}s" if person else f"The {side.capitalize()} {verb}"

    def _figure(self, event: Event) -> None:
        who, places = self.name(getattr(event, "figure", None)), self._derived.zone_names
        match event:
            case ev.Moved() if not who:
                self._count_mover(event.figure)
            case ev.Placed() | ev.Removed() if not who:
                if isinstance(event, ev.Placed):
                    self._tally("rose")
                    self._remember("rose", str(event.figure), ZOMBIES)
                elif event.killed:
                    self._tally("killed")
                    self._remember("killed", str(event.figure), HEROES)
                else:
                    self._tally("lifted")
            case ev.Placed():
                self._say(f"{who} starts in {places[event.zone]}", event.figure)
            case ev.Moved():
                self._say(f"{who} moves to {places[event.path[-1]]}", event.figure)
                self._remember("walked", who, HEROES)
            case ev.Removed():
                self._say(f"{who} is killed", event.figure)
                self._remember("died", who)
            case ev.Wounded() if who:
                self._say(f"{who} takes a wound", event.figure, rule=event.rule)
                self._remember("wounded", who)
            case ev.WoundPrevented():
                self._say(
                    f"{who or 'The zombie'} escapes the wound", event.figure, ZOMBIES, event.rule
                )
            case ev.Healed():
                self._say(f"{who} heals {event.wounds}", event.figure, rule=event.rule)
                self._remember("healed", who, HEROES)
            case ev.Searched():
                verb = "picks through" if event.pick_up else "searches"
                site = self._derived.board.sites[event.site]
                self._say(f"{who} {verb} {site.phrase}", event.figure)
                self._remember("searched", who, HEROES)

    def _card_moved(self, event: ev.CardMoved) -> None:
        source, target = event.source, event.target
        card = "a card" if event.card == HIDDEN else title(event.card)
        holder = self.name(source.owner) if source.pile == "item" else ""
        if target.pile == "item" and holder:
            text = f"{holder} hands the {card} to {self.name(target.owner)}"
            self._say(text, source.owner, rule=event.card)
        elif target.pile == "item":
            self._say(f"{self.name(target.owner)} gets the {card}", target.owner, rule=event.card)
            self._remember("found", card, HEROES)
        elif holder:
            verb = "loses" if event.rule else "drops"
            verb = "uses up" if event.rule == event.card else verb
            self._say(f"{holder} {verb} the {card}", source.owner, rule=event.card)
        elif target.pile == "hand" and event.side == ZOMBIES and event.card == HIDDEN:
            self._tally("drawn")
        elif target.pile == "hand":
            verb = "draw" if source.pile == "deck" else "take"
            self._say(
                f"{self._does(target.owner, event.side, verb)} {card}", None, event.side, event.card
            )
        elif target.pile == "discard" and source.is_hidden:
            self._say(f"{card} is discarded", None, event.side, event.card)
        elif target.pile == "gone":
            self._say(f"{card} is gone for good", None, event.side, event.card)
        elif target.pile == "deck":
            self._say(f"{card} goes back into the deck", None, event.side, event.card)

    def _card_used(self, event: Event) -> None:
        match event:
            case ev.CardPlayed():
                side = self._view.seats[event.seat].side
                self._played_on = event.target
                detail = f" on {hero}" if (hero := self.name(event.target)) else ""
                text = f"{self._does(event.seat, side, 'play')} {title(event.card)}{detail}"
                self._say(text, None, side, event.card)
                self._remember("played", title(event.card), side)
            case ev.CardCancelled():
                text = f"{title(event.rule)} cancels {title(event.card)}"
                self._say(text, None, all_rules()[event.rule].side, event.card)
                self._remember("news", text)
            case ev.Used():
                text = f"{self._owner(event.figure)} uses {title(event.rule)}"
                self._say(text, event.figure, rule=event.rule)
            case ev.Shuffled():
                deck = "Hero" if event.side == HEROES else "Zombie"
                self._say(f"The {deck} deck is shuffled", None, event.side)

    def _fight(self, event: ev.FightBegan | ev.BoutChanged | ev.FightEnded) -> None:
        hero = event.bout.hero
        if isinstance(event, ev.FightBegan):
            foe = self._monsters.get(event.bout.zombie, ("a zombie", ""))[0]
            self._say(f"{self.name(hero)} fights {foe}", hero, dice=dice_of(event.bout))
        elif isinstance(event, ev.BoutChanged):
            side = all_rules()[event.rule].side
            self._say(f"{title(event.rule)}: {event.text}", None, side, event.rule)
        else:
            self._say(event.text, None if event.outcome == "hero-wounded" else hero, ZOMBIES)

    def _effect(self, event: ev.EffectBegan | ev.EffectEnded) -> None:
        effect, rule = event.effect, all_rules()[event.effect.card]
        if isinstance(event, ev.EffectEnded):
            self._say(f"{rule.title} ends", None, rule.side, rule.id)
        elif effect.site is not None:
            site = self._derived.board.sites[effect.site]
            where = f" {site.name}" if rule.names_its_site else f": {site.phrase}"
            self._say(rule.title + where, None, rule.side, rule.id)
        elif effect.figure != self._played_on and (hero := self.name(effect.figure)):
            self._say(headed(rule.title, hero), effect.figure, rule.side, rule.id)

    def _say(
        self,
        text: str,
        figure: int | None,
        side: Side = HEROES,
        rule: str = "",
        dice: tuple[tuple[Side, int], ...] = (),
    ) -> None:
        person = None
        if figure is not None and self.name(figure):
            hero = self._view.figures[figure]
            icon, person = art.portrait(self._view, hero), self._people.get(hero.seat)
        elif rule and all_rules()[rule].is_card:
            icon = art.card_picture(rule, side)
        else:
            icon = "tokens/heart" if side == HEROES else self._horde_icon
        self.entries.append(Entry(text, icon, dice, rule, person=person))

    @property
    def _horde_icon(self) -> str:
        """A green face would speak for the brown zombies too."""
        if self._view.seats[0].colour:
            return art.card_picture(HIDDEN, ZOMBIES)
        return art.seat_portrait(self._view, 0)

    def _count_mover(self, figure: int) -> None:
        """A card can move a zombie a second time, and it is still one zombie."""
        self._remember("moved", str(figure), ZOMBIES)
        counted = self.entries[-1].counted if self.entries else frozenset()
        if figure not in counted:
            self._tally("moved")
            self.entries[-1].counted = counted | {figure}

    def _tally(self, what: str) -> None:
        count = 1
        if self.entries and self.entries[-1].tally[0] == what:
            count += self.entries.pop().tally[1]
        icon = "tokens/skull" if what == "killed" else self._horde_icon
        self.entries.append(
            Entry(_TALLIES[what][count > 1].format(count), icon, tally=(what, count))
        )

    def _remember(self, topic: Topic, subject: str, side: Side | None = None) -> None:
        self._happenings.append(Happening(topic, subject, side))

    def bookmark(self) -> int:
        return len(self._happenings)

    def recap_from(self, bookmark: int, side: Side | None = None) -> None:
        self.recap = recap_of(self._happenings[bookmark:], side)
