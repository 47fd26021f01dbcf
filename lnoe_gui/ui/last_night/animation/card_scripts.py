"""How cards, abilities and upgrades are acted out. A card is docked, and play goes on."""

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HEROES, HIDDEN, ZOMBIES
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.marks import signed
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.narration import title
from lnoe_gui.ui.last_night.animation.props import FlyingCard, HeldCard
from lnoe_gui.ui.last_night.animation.stage_set import StageSet

_GLANCE_SECONDS = 1.2
_LETTERS_A_SECOND = 30


def _dock(stage: StageSet, card: str, caption: str, target: int | None = None) -> None:
    seconds = _GLANCE_SECONDS + len(all_rules()[card].text) / _LETTERS_A_SECOND
    stage.dock.add(HeldCard(seconds, card, caption, target=target))


def redock(stage: StageSet, card: str) -> None:
    """A card that was being played when the game was saved, or an ability that can be answered."""
    plays = (e for e in reversed(stage.game.events) if isinstance(e, ev.CardPlayed))
    caption = "Being played" if all_rules()[card].is_card else "Taking effect"
    _dock(stage, card, caption, next((e.target for e in plays if e.card == card), None))


def play(stage: StageSet, event: ev.CardPlayed) -> float:
    rule, seat = all_rules()[event.card], stage.view.seats[event.seat]
    # One of several Hero seats is named for its Heroes.
    is_shared = seat.side == HEROES and len(stage.game.derived.seats[HEROES]) > 1
    who = seat.name if is_shared else f"the {seat.name}"
    who = signed(stage.named[event.seat]) if event.seat in stage.named else who
    caption = f"{'Drawn' if rule.kind == 'immediate' else 'Played'} by {who}"
    if event.seat in stage.people and rule.side in stage.told_sides and rule.kind != "immediate":
        stage.dock.add(HeldCard(_GLANCE_SECONDS, event.card, caption, target=event.target))
        return 0.2
    _dock(stage, event.card, caption, event.target)
    return 0.29


def cancel(stage: StageSet, event: ev.CardCancelled) -> float:
    stage.dock.add(HeldCard(2.2, event.card, f"Cancelled by {title(event.rule)}", cancelled=True))
    return 0.6


def move(stage: StageSet, event: ev.CardMoved) -> float:
    source, target = event.source.pile, event.target.pile
    if "table" in (source, target) and target not in ("item", "hand"):
        return 0
    stage.props.append(FlyingCard(0.45, event.card, event.side, event.source, event.target))
    is_found = target == "item" or (target == "hand" and event.side == HEROES)
    if not (is_found and source != "item" and event.card != HIDDEN and stage.view.round):
        return 0.03
    if target == "item":
        stage.say(event.target.owner, title(event.card), theme.GOLD, art.rule_picture(event.card))
        _dock(stage, event.card, f"Found by {stage.log.name(event.target.owner)}")
    else:
        _dock(stage, event.card, "To the Heroes' hand")
    return 0.45 if stage.is_watching(event.side) else 0.2


def shuffle(stage: StageSet, event: ev.Shuffled) -> float:
    for flight in (0.3, 0.4, 0.5):
        stage.props.append(FlyingCard(flight, HIDDEN, event.side, ev.DISCARD, ev.DECK))
    return 0.1


def use(stage: StageSet, event: ev.Used) -> float:
    if event.figure is None:
        _dock(stage, event.rule, "Used by the Zombies")
        return 0.5 if stage.is_watching(ZOMBIES) else 0.2
    is_an_item = all_rules()[event.rule].kind == "item"
    picture = art.rule_picture(event.rule) if is_an_item else ""
    stage.say(event.figure, title(event.rule), theme.GOLD, picture)
    stage.gesture(event.figure, "cheer", 0.35)
    if stage.fight and stage.view.bout:
        stage.fight.used.append(event.rule)
        return 0.1
    return 0.35 if stage.is_watching(HEROES) else 0.15


def upgrade(stage: StageSet, event: ev.UpgradeGained | ev.UpgradeBoosted) -> float:
    card, owner = event.upgrade.card, stage.log.name(event.upgrade.owner) or "the horde"
    verb = "Gained" if isinstance(event, ev.UpgradeGained) else "Boosted"
    _dock(stage, card, f"{verb} by {owner}")
    return 0.4 if stage.is_watching(all_rules()[card].side) else 0.2


def lose_upgrade(stage: StageSet, event: ev.UpgradeLost) -> float:
    card = event.upgrade.card
    stage.props.append(FlyingCard(0.45, card, all_rules()[card].side, ev.IN_PLAY, ev.DISCARD))
    return 0


def trait(stage: StageSet, event: ev.TraitGained) -> float:
    _dock(stage, event.rule, f"For every {stage.game.derived.profiles[event.kind].name}")
    return 0.7


def draw_weapon(stage: StageSet, event: ev.WeaponDrawn) -> float:
    _dock(stage, event.card, "A Grave Weapon")
    return 0.5 if stage.is_watching(ZOMBIES) else 0.2
