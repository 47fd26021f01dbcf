"""A card's text, and the words for when it can be used, from its effects."""

from collections.abc import Sequence
from itertools import groupby

from lnoe_gui.last_night.definitions.vocabulary.grammar import SHOTS, VERBS, is_personal
from lnoe_gui.last_night.definitions.vocabulary.phrases import (
    NUMBERS,
    amount_of,
    fight_dice,
    on_a_roll,
    so_many,
    up_to,
    with_article,
)
from lnoe_gui.last_night.model.card import Card, Clause, Condition, Deed, Ending, Timing
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.words import listed, mid_sentence, sentence

_PLACES: dict[Condition | None, str] = {
    "indoors": " in a building",
    "outdoors": " outdoors",
    "in-forest": " in forest",
    "in-company": " while with another Hero",
}
_TRIED = ("prevent", "keep", "cancel", "call-off", "kill")
"""The verbs after which a roll reads well."""
_OF_ANY_CONTEST = ("win-ties", "any-win-kills")
"""The fight verbs whose words do not say that they are for one."""
_ENDINGS: dict[Ending, str] = {
    "company": "it starts its turn with another Hero",
    "win": "it has beaten a zombie in a fight, or shot one dead",
    "search": "it Searches",
    "wound": "it is wounded",
}


def text_of(card: Card, ignored: Sequence[str]) -> str:
    parts = [_Wording(card, clause).text() for clause in card.effects]
    if card.kind == "event":
        parts[1:] = [f"Or {mid_sentence(part)}" for part in parts[1:]]
    parts += ["It does not count as one of your two weapons."] * card.light
    parts += [f"Ignores {listed(ignored)}."] * bool(ignored)
    return " ".join(filter(None, (*parts, card.note))) or "It does nothing by itself."


def when_of(card: Card) -> str:
    """To finish the sentence "It can be used …"."""
    phrases = (_Wording(card, c).occasion(timing) for c in card.choices for timing in c.when)
    return "; or ".join(dict.fromkeys(phrases))


class _Wording:
    def __init__(self, card: Card, clause: Clause) -> None:
        self._card, self._clause = card, clause
        self._is_you = clause.target == "self" and card.is_on_a_hero
        self._is_heroic = card.side == HEROES
        self._noun = f"{listed(clause.heroes, 'or')} Hero".strip()
        self._place = _PLACES.get(clause.only, "")
        self._foe = "Zombie" if self._is_heroic else "Hero"

    def text(self) -> str:
        clause = self._clause
        if clause.verb in SHOTS:
            return self._shot()
        if clause.is_standing:
            return sentence(self._holding()) + "."
        lead, cost = self._lead(), self._cost()
        # The game's own cards are headed so.
        if lead == self._timing("turn-start") and clause is self._card.effects[0]:
            lead = f"{lead.removeprefix('at the ')}:"
        elif lead:
            lead += ","
        words = f"{lead} {self._terms(cost)}".strip()
        if self._card.is_on_a_zombie and self._card.works_unasked(clause):
            words = f"it ignores {'its last' if clause.only == 'last-wound' else 'a'} wound"
            words += f" {on_a_roll(clause.roll)}"
        if clause.only == "no-explosive":
            words += ", unless an Explosive dealt it"
        if clause.cost and clause.price == "break":
            words += ", as often as you dare" * (not clause.once)
            words += f". Breaks on {up_to(clause.cost.amount)}"
        if any(deed.verb == "mill" for deed in clause.do):
            words += ". If that empties the deck, the Zombies win"
        is_spent = self._card.kind == "upgrade" and clause.price == "discard"
        return sentence("once: " * is_spent + words) + "."

    def _terms(self, cost: str) -> str:
        """What is paid, rolled and done."""
        clause = self._clause
        done = self._holding() if clause.lasts else ", then ".join(map(self._order, clause.do))
        if clause.roll and len(clause.do) == 1 and clause.verb in _TRIED:
            done += f" {on_a_roll(clause.roll)}"
        elif clause.roll:
            done = f"roll: {on_a_roll(clause.roll)}, {done}"
        elif clause.lasts and cost:
            return f"{cost}: {done}"
        return f"{cost} to {done}" if cost else done

    # Who

    def _hero(self, article: str = "a") -> str:
        """The Hero that it is done to, as first named."""
        clause = self._clause
        bearer, holder = ("you", "your") if self._is_heroic else ("it", "its")
        if self._is_you:
            return "you"
        if clause.target == "self":
            return f"{with_article(self._noun)} who fights it"
        noun = f"other {self._noun}" if clause.target == "others" else self._noun
        named = (
            with_article(noun).replace("an other", "another")
            if article == "a"
            else f"{article} {noun}"
        )
        if clause.target not in ("near", "others"):
            return named
        if clause.range > 1:
            return f"{named} within {so_many(clause.range, 'zone')} of {bearer}"
        return f"{named} in {holder} zone{' or next to it' * clause.range}"

    @property
    def _is_picked(self) -> bool:
        """Whether its timing leaves the Hero still to be named."""
        unnamed = {"any-time", "between", "turn-start", "instead-of-moving"}
        return not unnamed.isdisjoint(self._clause.when)

    def _object(self, deed: Deed) -> str:
        if self._is_you:
            return "yourself"
        earlier = self._clause.do[: self._clause.do.index(deed)]
        if not self._is_picked or any(self._card.side in VERBS[d.verb].personal for d in earlier):
            return "that Hero"
        return self._hero("any" if self._clause.target == "any" else "a") + self._place

    # When

    def _subject(self, you: str, other: str) -> str:
        """The Hero with a verb, in the form that suits it."""
        return f"you {you}" if self._is_you else f"{self._hero()} {other}"

    def _lead(self) -> str:
        clause = self._clause
        if (clause.verb == "cancel" and not {"card", "any-time"}.isdisjoint(clause.when)) or (
            clause.lasts and {"between", "any-time"}.intersection(clause.when)
        ):
            leads = []
        else:
            leads = list(filter(None, map(self._timing, clause.when)))
        lead = " or ".join(leads)
        is_own_place = self._is_you or not (self._is_picked and is_personal(self._card, clause))
        if self._place and is_own_place and not clause.lasts and clause.verb != "call-off":
            joint = " and" * (clause.when[-1] == "between" and clause.only != "in-company")
            lead = self._place if clause.when == ("any-time",) else f"{lead}{joint}{self._place}"
        if clause.heroes and self._is_you:
            lead = f"{lead}, if you are {with_article(self._noun)}".removeprefix(", ")
        if clause.once == "fight" and lead in ("in your fight", "in its fight"):
            lead = ""
        return ", ".join(filter(None, (clause.once and f"once a {clause.once}", lead.strip())))

    def _timing(self, timing: Timing) -> str:
        clause = self._clause
        wound = "last wound" if clause.only == "last-wound" else "wound"
        match timing:
            case "fight" if clause.verb == "call-off":
                return ""
            case "fight" | "fight-card" if clause.target == "self":
                return "in your fight" if self._is_you else "in its fight"
            case "fight" | "fight-card" if clause.target != "any" or clause.heroes:
                return f"in the fight of {self._hero()}"
            case "fight" if not (clause.lasts or self._place or clause.verb in _OF_ANY_CONTEST):
                return ""
            case "fight" | "fight-card":
                return "in a fight"
            case "wound" if self._is_heroic:
                its = "a" if wound == "wound" else "your" if self._is_you else "its"
                return f"when {self._subject('are', 'is')} about to take {its} {wound}"
            case "wound":
                zombie = "it" if clause.target == "self" else "a zombie"
                return (
                    f"when {zombie} is about to take {'a' if wound == 'wound' else 'its'} {wound}"
                )
            case "win":
                return f"when {self._subject('beat', 'beats')} a zombie without doubles"
            case "losing-item" if clause.only == "broken":
                item = clause.do[0].name or "item"
                whose = "your" if self._is_you else f"{self._hero()}'s"
                return f"when {whose} {item} breaks"
            case "losing-item":
                return f"when {self._hero()} would lose {with_article(clause.do[0].name or 'item')}"
            case "move-roll":
                return f"when {self._hero()} rolls to move"
            case "search":
                return f"when {self._hero()} is about to draw for a Search"
            case "bite":
                return f"when a zombie wounds {self._hero()}"
            case "before-fight":
                return f"just before {self._subject('fight', 'fights')}"
            case "turn-start":
                return f"at the start of {'the Hero Turn' if self._is_heroic else 'your turn'}"
            case "instead-of-moving":
                return "instead of moving or Searching"
            case "between":
                return "outside a fight"
            case "any-time":
                return "at any time"
        return ""

    def occasion(self, timing: Timing) -> str:
        clause, owner = self._clause, "its Hero" if self._is_you else self._hero()
        if clause.verb == "cancel" and {"card", "any-time"} == set(clause.when):
            card = self._cancelled(clause.do[0], "a")
            return f"on {card} that is being played or remains in play"
        on = ""
        if clause.verb in ("heal", "heal-fully"):
            on = ", when its Hero is wounded" if self._is_you else f", on {self._hero('a wounded')}"
        elif clause.verb == "cancel":
            on = f", on {self._cancelled(clause.do[0], 'a')} that remains in play"
        elif clause.heroes and not self._is_you:
            on = f", on {owner}"
        turn = "a Hero Turn, before any Hero has moved or Searched"
        turn = turn if self._is_heroic else "a Zombie Turn, before any zombie has moved"
        fight = "a fight" if owner == "a Hero" else f"the fight of {owner}"
        if clause.target == "self":
            fight = f"its {'Hero' if self._is_you else 'zombie'}'s fight"
        dice = "when it is tied" if clause.verb == "win-ties" else "after the dice are rolled"
        item = with_article(clause.do[0].name or "item")
        phrases: dict[Timing, str] = {
            "any-time": f"at any time{on}",
            "between": f"outside a fight{on}",
            "turn-start": f"at the start of {turn}{on}",
            "instead-of-moving": f"instead of moving or Searching{on}",
            "shot": "after its Hero has moved or Searched, on a zombie in range and in sight",
            "fight": f"in {fight}, {dice}",
            "fight-card": f"when a Zombie Fight card is played against {owner}",
            "card": f"on {self._cancelled(clause.do[0], 'a')} that is being played",
            "wound": f"when {owner if self._is_heroic else 'a zombie'} is about to take a wound",
            "win": f"when {owner} has beaten a zombie without doubles",
            "losing-item": f"when {owner} is about to lose {item}",
            "move-roll": f"when {owner} has just rolled to move",
            "bite": f"when a zombie has just wounded {owner}",
            "before-fight": f"just before {fight}",
        }
        words = phrases.get(timing) or self._timing(timing)
        words += f",{self._place}" if self._place and not clause.lasts else ""
        words = f"once a {clause.once}, {words}" if clause.once else words
        if clause.cost and clause.price == "experience":
            words += f", for {clause.cost.amount} experience"
        return words.replace("your zone", "its holder's zone").replace("of you", "of its holder")

    # What

    def _cost(self) -> str:
        cost = self._clause.cost
        match cost and cost.price:
            case "discard" if self._card.kind == "item":
                return "discard this"
            case "token":
                return f"spend {self._token()}"
            case "experience" if cost:
                return f"spend {cost.amount} experience"
        return ""

    def _token(self) -> str:
        count = self._card.tokens
        return "its one token" if count == 1 else f"one of its {so_many(count, 'token')}"

    def _shot(self) -> str:
        clause = self._clause
        does = "Kills" if clause.verb == "shoot-to-kill" else "Hits"
        endings = {
            "discard": "One shot.",
            "token": f"Each shot takes {self._token()}.",
            "empty": f"A roll of {up_to(clause.cost.amount if clause.cost else 1)} empties it: "
            "discard it.",
        }
        only = f" Only for {with_article(self._noun)}{self._place}." * bool(
            clause.heroes or self._place
        )
        ending = endings.get(clause.price or "", "It never runs out.")
        return f"Range {clause.range}. {does} one zombie {on_a_roll(clause.roll)}. {ending}{only}"

    def _cancelled(self, deed: Deed, article: str) -> str:
        if "fight-card" in self._clause.when and not deed.name:
            return "a Zombie Fight card"
        noun = f"{deed.name or self._foe} card"
        return with_article(noun) if article == "a" else f"{article} {noun}"

    def _order(self, deed: Deed) -> str:
        """What is done on the spot, as an order to the card's owner."""
        count, is_you = deed.amount, self._is_you
        dice = "your Fight Dice" if is_you else "the Hero's Fight Dice"
        wounds = so_many(count, "wound") if deed.verb == "heal" else ""
        match deed.verb:
            case "hero-dice":
                return f"{'roll' if is_you else 'give the Hero'} {fight_dice(count)}"
            case "zombie-dice":
                is_named = deed is not self._clause.do[0] and self._clause.verb == "reroll-zombie"
                is_itself = is_named or self._card.is_on_a_zombie
                return f"give {'it' if is_itself else 'the zombie'} {fight_dice(count)}"
            case "call-off":
                is_any = self._clause.target == "any" and not self._clause.heroes
                fight = "a fight" if is_any else f"the fight of {self._hero()}"
                if deed is not self._clause.do[0]:
                    return "call off the fight"
                return f"call off {'your fight' if is_you else fight}{self._place}"
            case "reroll-zombie":
                return "make the zombie re-roll its Fight Dice"
            case "heal":
                return f"heal {wounds}" if is_you else f"heal {wounds} on {self._object(deed)}"
            case "heal-fully":
                return "heal fully" if is_you else f"fully heal {self._object(deed)}"
            case "cancel":
                when = self._clause.when
                is_any = "card" in when and len(when) > 1
                states = {"card": " as it is played", "fight-card": ""}
                state = "" if is_any else states.get(when[0], " that remains in play")
                return f"cancel {self._cancelled(deed, 'any' if is_any else 'a')}{state}"
            case "draw" if not self._is_heroic:
                return f"draw {NUMBERS[count]} more card{'s' * (count > 1)}"
            case "draw":
                return f"draw {so_many(count, 'Hero card')}" + f" for {self._object(deed)}" * (
                    not is_you
                )
            case "experience" if self._is_heroic and not is_you:
                return f"give {self._object(deed)} {count} experience"
            case "move" if count == -5:
                return "change the roll to 1"
            case "mill":
                top = so_many(count, "Hero card") if count > 1 else "Hero card"
                return f"discard the top {top}"
            case "spawn":
                return f"place {amount_of(deed, 'zombie')} on the pits"
            case "advance":
                return f"move {amount_of(deed, 'zombie')} one zone, on top of any usual move"
            case "disarm":
                return f"make {self._object(deed)} lose an item of your choice"
        return {
            "reroll-hero": f"re-roll any of {dice}{' that you pick' * (not is_you)}",
            "reroll-one": f"re-roll one of {dice}",
            "raise-hero": f"add {count} to one of {dice}",
            "lower-hero": f"take {count} from the Hero's highest Fight Die",
            "raise-zombie": f"add {count} to the zombie's highest Fight Die",
            "nudge": "raise or lower any Fight Die by 1",
            "win-ties": "win a tie" if is_you else "let the Hero win a tie",
            "any-win-kills": "make any win a kill",
            "kill": "kill it anyway",
            "prevent": "prevent it" if self._is_heroic else "ignore it",
            "keep": "keep it",
            "spoil-search": "leave it with nothing",
            "move": f"take {-count} from the roll, but leave at least 1",
            "reroll-move": "make it re-roll",
            "experience": f"gain {count} experience",
        }[deed.verb]

    def _holding(self) -> str:
        """What holds, as a statement."""
        clause = self._clause
        statements = [
            f"{subject} {listed(predicate for _, predicate in said)}".strip()
            for subject, said in groupby(map(self._statement, clause.do), key=lambda pair: pair[0])
        ]
        is_a_move = clause.verb == "move" and clause.only != "in-company"
        words = ", and ".join(statements)
        words += f" when starting{self._place}" if is_a_move and self._place else self._place
        if any(deed.verb == "move" and deed.amount < 0 for deed in clause.do):
            words += ", but can always move 1"
        if clause.heroes and self._is_you and clause.is_standing:
            words += f", if you are {with_article(self._noun)}"
        if clause.ends:
            return f"{words}, until {_ENDINGS[clause.ends]}"
        next_turn = "the next Hero Turn" if self._is_heroic else "your next turn"
        spans = {"turn": "for the rest of the turn, ", "round": f"until {next_turn}, "}
        return spans.get(clause.lasts or "", "") + words

    def _statement(self, deed: Deed) -> tuple[str, str]:
        clause, count, is_you = self._clause, deed.amount, self._is_you
        is_one = bool(clause.lasts) and clause.target != "all"
        hero = self._hero("one" if is_one else "every")
        hero = "that Hero" if is_one and not (is_you or self._is_picked) else hero
        s, its = ("", "your") if is_you else ("s", "its")
        change = f"add{s} {count} to" if count > 0 else f"take{s} {-count} from"
        match deed.verb:
            case "zombie-dice":
                zombie = "it" if self._card.is_on_a_zombie else f"a zombie that fights {hero}"
                is_any = clause.target == "all" and not clause.heroes
                if self._card.is_on_a_zombie and clause.heroes:
                    return "it", f"rolls {fight_dice(count)} against {with_article(self._noun)}"
                return "every zombie" if is_any else zombie, f"rolls {fight_dice(count)}"
            case "no-search" | "cannot-use":
                deed_words = f"use any {deed.name}" if deed.name else "Search"
                is_many = not (is_you or is_one)
                return (
                    (self._hero("no"), f"can {deed_words}")
                    if is_many
                    else (hero, f"cannot {deed_words}")
                )
            case "pace":
                return "it", f"moves {amount_of(deed, 'zone')}"
            case "spawn-points":
                return "", f"add {count} to the spawn points rolled in each spawn step"
            case "slay-on-six" | "slay-on-doubles":
                dice = "a 6 on any of" if deed.verb == "slay-on-six" else "doubles on"
                return "", f"roll {dice} your Fight Dice, and the zombie dies on the spot"
            case "reach":
                weapons = "your ranged weapons" if is_you else f"the ranged weapons of {hero}"
                return weapons, f"reach {so_many(count, 'zone')} further"
            case "look":
                rest, they = "other" if count == 2 else "rest", "" if is_you else "it "
                return "", (
                    f"when {hero} draw{s} a Hero card, {they}draw{s} {NUMBERS[count]}, "
                    f"keep{s} one and discard{s} the {rest}"
                )
        return hero, {
            "hero-dice": f"roll{s} {fight_dice(count)}" if deed.verb == "hero-dice" else "",
            "win-ties": f"win{s} ties{' in a fight' * (len(clause.do) == 1)}",
            "any-win-kills": f"kill{s} with any win",
            "start-with": f"start{s} with {with_article(deed.name)}",
            "move": f"{change} {its} move rolls",
            "aim": f"{change} {its} rolls to hit",
            "break-tests": f"{change} {its} break tests",
            "become": f"{'are' if is_you else 'is'} {deed.name}",
        }[deed.verb]
