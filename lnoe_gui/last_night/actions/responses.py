"""Asking seats: plain choices, decisions with cards on offer, and response windows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypedDict, TypeVar, Unpack

from msgspec.structs import replace

from lnoe_gui.engine.decision import PASS, Decision, Flow, Option, pass_option
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.actions.piles import move_card
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.events import DISCARD, GONE, TABLE, Spot
from lnoe_gui.last_night.model.hooks import (
    Before,
    CardBarred,
    ItemBarred,
    Lull,
    Moment,
    PlayBarred,
    Played,
    Playing,
)
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Source, Use, run
from lnoe_gui.last_night.model.state import HEROES, Figure, Item, other_side
from lnoe_gui.last_night.model.table import Table

Thing = TypeVar("Thing")
_PASS = pass_option()


class Offers:
    """What one seat may use at some moments, as options."""

    def __init__(self, t: Table, seat: int, *moments: Moment) -> None:
        self._table = t
        self._uses: dict[str, tuple[Source, Use, Moment]] = {}
        self.options: list[Option] = []
        player = t.world.seats[seat]
        for moment in moments:
            kind = type(moment)
            hooked = t.derived.hooked.get(kind)
            if not hooked:
                continue
            for card in () if hooked.isdisjoint(player.hand) else dict.fromkeys(player.hand):
                if card in hooked and kind in t.rules[card].offers:
                    self._add(Source(t.rules[card], seat, in_hand=True), moment)
            for source in t.offering(kind):
                if source.seat == seat:
                    self._add(source, moment)
                elif source.seat == -1 and source.rule.side == player.side:
                    self._add(replace(source, seat=seat), moment)

    def _add(self, source: Source, moment: Moment) -> None:
        t = self._table
        uses = list(source.rule.offers[type(moment)](t, source, moment))
        if not uses or (source.item and why_item_is_barred(t, source.hero, source.item)):
            return
        if t.fight or (source.in_hand and _is_any_card_barred(t)):
            uses = [use for use in uses if _is_allowed(t, source, use)]
        for use, option in _options(source, uses, is_brief=_is_brief(moment)):
            self._uses[option.id] = source, use, moment
            self.options.append(option)

    def moment_of(self, option: Option) -> Moment | None:
        """The moment at which an option was offered; None if it is not one of these."""
        found = self._uses.get(option.id)
        return found[2] if found else None

    def perform(self, option: Option) -> Flow[None]:
        t = self._table
        source, use, _ = self._uses[option.id]
        if t.fight and use.once:
            t.fight.used.append(use.once)
        if source.in_hand:
            move_card(t, source.rule.id, Spot("hand", source.seat), TABLE)
            yield from play(t, source, use)
            return
        if source.item:
            t.progress.served[source.item.id] = source.hero.id
        if use.announced and (source.holder or source.upgrade):
            t.emit(ev.Used(source.holder.id if source.holder else None, source.rule.id, use.words))
        yield from run(use.action)


def why_item_is_barred(t: Table, hero: Figure, item: Item) -> Refusal | None:
    served = t.progress.served.get(item.id, hero.id)
    if served != hero.id:
        return Refusal(Cause.SERVED, (t.name(t.world.figures[served]),))
    if t.fight and item.id in t.fight.barred:
        return Refusal(Cause.BARRED_IN_FIGHT, (t.rules[t.fight.barred[item.id]].title,))
    return t.objection(ItemBarred(hero, item))


def play(t: Table, source: Source, use: Use) -> Flow[None]:
    """Play a card that is face up on the table. The other side may cancel it first."""
    rule = source.rule
    t.emit(ev.CardPlayed(rule.id, source.seat, use.words, use.target, use.site))
    playing = Playing(rule.id, source.seat)
    t.playing.append(rule.id)
    opponents = t.seats_of(other_side(rule.side))
    yield from window(t, playing, opponents, f"{rule.title} is being played. Respond?")
    if not playing.closed:
        yield from run(use.action)
        yield from t.happen(Played(rule.id, source.seat))
    t.playing.pop()
    if not source.kept:
        move_card(t, rule.id, TABLE, GONE if playing.banished else DISCARD)


def would_open(t: Table, moment: Moment, seats: Iterable[int]) -> bool:
    """Whether a window at this moment would ask anybody. Only public facts decide it."""
    return any(Offers(t, s, moment).options or _might_hold_a_response(t, s, moment) for s in seats)


def window(
    t: Table,
    moment: Moment,
    seats: Iterable[int] | Callable[[], Iterable[int]],
    prompt: str | Callable[[], str],
    figure: Figure | None = None,
    *,
    secret: bool = False,
) -> Flow[None]:
    """Ask each seat in turn until all have passed in a row, or the moment closes."""
    if type(moment) not in t.derived.hooked:
        return
    t.moments.append(moment)
    responded = True
    while responded and not moment.closed:
        responded = False
        for seat in seats() if callable(seats) else seats:
            offers = Offers(t, seat, moment)
            if not offers.options and not _might_hold_a_response(t, seat, moment):
                continue
            option = yield Decision(
                seat,
                Ask.RESPOND,
                prompt() if callable(prompt) else prompt,
                (*offers.options, _PASS),
                figure=figure.id if figure else None,
                window=True,
                skippable=True,
                brief=_is_brief(moment),
                secret=secret,
            )
            if option.kind != PASS:
                yield from offers.perform(option)
                responded = True
                break
    t.moments.pop()


def interlude(
    t: Table, before: Before, what: str, hero: Figure | None = None, *, but: int | None = None
) -> Flow[None]:
    """A chance, between two effects, for whatever can be used at any time.

    A seat whose own decision comes next needs none: `but`, or that of the Hero who is acting.
    """
    acting = hero.seat if hero and before in ("move", "shot") else but
    seats = [seat for seat in range(t.setup.players) if seat != acting]
    return window(t, Lull(before, hero, True), seats, f"{what} Anything first?", hero)


class Facts(TypedDict, total=False):
    """What a plain choice may say of itself. They are fields of its `Decision`."""

    amount: int
    shared_with: Sequence[int]
    spread: bool
    routine: bool


def choose(
    seat: int,
    kind: Ask,
    prompt: str,
    choices: Sequence[tuple[Option, Thing]],
    figure: Figure | None = None,
    **facts: Unpack[Facts],
) -> Flow[Thing]:
    """The thing that a seat picks. The choices must be public: a lone one is not asked."""
    if len(choices) == 1:
        return choices[0][1]
    options = tuple(option for option, _ in choices)
    picked = yield Decision(
        seat, kind, prompt, options, figure=figure.id if figure else None, **facts
    )
    return next(thing for option, thing in choices if option.id == picked.id)


def choose_figure(
    t: Table, seat: int, kind: Ask, prompt: str, figures: Sequence[Figure], **facts: Unpack[Facts]
) -> Flow[Figure]:
    choices = [
        (Option(f"{kind}:{f.id}", Do(kind), name, target=f.id, deed=f"Choose {name}"), f)
        for f, name in zip(figures, map(t.name, figures), strict=True)
    ]
    return choose(seat, kind, prompt, choices, **facts)


def choose_among_heroes(
    t: Table, seat: int, kind: Ask, prompt: str, heroes: Sequence[Figure]
) -> Flow[Figure]:
    """Whoever plays one of them has a say."""
    return choose_figure(t, seat, kind, prompt, heroes, shared_with=[hero.seat for hero in heroes])


def choose_zone(
    t: Table, seat: int, kind: Ask, prompt: str, zones: Sequence[int], **facts: Unpack[Facts]
) -> Flow[int]:
    choices = [(zone_option(t, Do(kind), zone), zone) for zone in zones]
    return choose(seat, kind, prompt, choices, **facts)


def choose_item(
    t: Table,
    seat: int,
    kind: Ask,
    prompt: str,
    hero: Figure,
    items: Sequence[Item],
    decline: str = "",
) -> Flow[Item | None]:
    """One of these items; or None, if there are words to `decline` with."""
    choices: list[tuple[Option, Item | None]] = [
        (Option(f"{kind}:{card}", Do(kind), t.rules[card].title, pick=card), item)
        for card, item in {item.card: item for item in items}.items()
    ]
    if decline:
        choices.append((pass_option(decline), None))
    return choose(seat, kind, prompt, choices, hero)


def zone_option(t: Table, kind: Do, zone: int) -> Option:
    place, cell = t.place_name(zone), t.board.zones[zone].name
    return Option(f"{kind}:{cell}", kind, place, zone=zone, deed=f"Choose {place}")


def card_option(t: Table, kind: Do, card: str, verb: str) -> Option:
    return Option(f"{kind}:{card}", kind, f"{verb} {t.rules[card].title}", pick=card)


def _is_brief(moment: Moment) -> bool:
    return isinstance(moment, Lull) and moment.is_brief


def _is_any_card_barred(t: Table) -> bool:
    hooked = t.derived.hooked
    if PlayBarred not in hooked and CardBarred not in hooked:
        return False
    return bool(t.in_force(PlayBarred) or t.in_force(CardBarred))


def _is_allowed(t: Table, source: Source, use: Use) -> bool:
    if t.fight and use.once in t.fight.used:
        return False
    if not (source.in_hand and _is_any_card_barred(t)):
        return True
    if t.objection(PlayBarred(source.rule.id)):
        return False
    subject = t.world.figures.get(-1 if use.target is None or use.effect else use.target)
    if t.fight and t.world.bout and use.on_fighter:
        is_own_die = all(t.world.bout.dice[index].side == HEROES for index in use.dice)
        subject = t.fight.hero if is_own_die else None
    return subject is None or t.objection(CardBarred(subject, source.rule.id)) is None


def _might_hold_a_response(t: Table, seat: int, moment: Moment) -> bool:
    """Whether, for all that the other side can see, this seat could respond."""
    player = t.world.seats[seat]
    if len(player.hand) == len(player.known):
        return False
    kind, side = type(moment), player.side
    for rule in t.derived.holdable.get((side, kind), ()):
        source = Source(rule, seat, in_hand=True)
        for use in rule.offers[kind](t, source, moment):
            if t.world.discards[side].count(rule.id) >= t.derived.copies[side][rule.id]:
                break
            if _is_allowed(t, source, use):
                return True
    return False


def _options(source: Source, uses: list[Use], *, is_brief: bool) -> Iterator[tuple[Use, Option]]:
    kind, card = Do.PLAY if source.in_hand else Do.USE, source.rule.id
    item = source.item.id if source.item else None
    for use in uses:
        holder = source.holder.id if source.holder else use.actor
        name = f"{kind}:{card}:{use.mode}" if use.mode else f"{kind}:{card}"
        if item is not None:
            name += f":item={item}"
        elif holder is not None:
            name += f":by={holder}"
        if source.token:
            name += f":token={source.token.id}"
        if use.target is not None:
            name += f":on={use.target}"
        if use.zone is not None:
            name += f":zone={use.zone}"
        if use.site is not None:
            name += f":site={use.site}"
        if use.effect is not None:
            name += f":effect={use.effect}"
        if use.dice:
            name += f":die={use.dice[0]}"
        # In the order of `Option`'s fields: so many keywords cost random play 2% of its time.
        yield use, Option(
            name, kind, use.words, holder, card, item, use.target, use.zone, use.site, use.effect,
            use.dice, "", (), use.pressing, use.mode, use.label, use.detail, use.names_card,
            use.aside or is_brief, use.aims,
        )  # fmt: skip
