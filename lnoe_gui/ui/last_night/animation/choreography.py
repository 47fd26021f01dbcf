"""How each event is acted out, and for how long the next one waits."""

from collections.abc import Callable
from typing import Any

from pygame import Vector2

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.hooks import Playing
from lnoe_gui.last_night.model.state import HELD, HEROES, HIDDEN, ZOMBIES, Bout, Side
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation import props
from lnoe_gui.ui.last_night.animation.figure_motion import Gesture, footing
from lnoe_gui.ui.last_night.animation.narration import night_change, title
from lnoe_gui.ui.last_night.animation.props import (
    TUMBLE_SECONDS,
    Burst,
    Floater,
    HeldCard,
    StagedFight,
)
from lnoe_gui.ui.last_night.animation.stage_set import StageSet

Beat = tuple[float, Vector2 | None]
"""Seconds until the next event, and where on the board this one is."""

_CHEST = Vector2(0, -0.5)
_HOP_SECONDS = 0.24
_ANSWER_SECONDS = 3.4
"""For an ability to be named, paid for and rolled, and the result read."""


def throws_dice(event: Event) -> bool:
    """A fight's dice tumble with the event that puts them in the fight."""
    match event:
        case ev.Rolled():
            return event.purpose != "fight"
        case ev.BoutChanged():
            return bool(event.rolled)
    return isinstance(event, ev.FightBegan)


class Director:
    """Each method is called just after the stage's view has taken in its event.

    One that throws dice is called before, and its beat is counted from their landing.
    """

    def __init__(self, stage: StageSet) -> None:
        self._stage = stage
        self.scripts: dict[type[Event], Callable[[Any], Beat]] = {
            ev.TurnBegan: self._turn,
            ev.StepBegan: self._step,
            ev.SunMoved: lambda _: (0.3, None),
            ev.Rolled: self._roll,
            ev.Placed: self._place,
            ev.Moved: self._move,
            ev.Marked: self._mark,
            ev.Wounded: self._wound,
            ev.WoundPrevented: lambda e: self._say(e.figure, "Unhurt!", theme.SKY, "cheer"),
            ev.Healed: lambda e: self._say(e.figure, f"+{e.wounds}", theme.ROT, "cheer", "heart"),
            ev.Removed: self._remove,
            ev.Searched: lambda e: self._say(e.figure, "", theme.GOLD, "cheer", "search"),
            ev.CardMoved: self._move_card,
            ev.Shuffled: self._shuffle,
            ev.CardPlayed: self._play_card,
            ev.CardCancelled: self._cancel_card,
            ev.Used: self._use,
            ev.ShotFired: self._shoot,
            ev.EffectBegan: self._effect,
            ev.EffectEnded: self._effect,
            ev.FightBegan: self._begin_fight,
            ev.BoutChanged: self._change_fight,
            ev.FightEnded: self._end_fight,
            ev.HeroDrawn: self._draw_hero,
            ev.TokenPlaced: self._token,
            ev.TokenRemoved: self._token,
            ev.TokenTurned: self._token,
            ev.Exploded: self._explode,
            ev.ExperienceChanged: self._experience,
            ev.UpgradeGained: self._upgrade,
            ev.UpgradeBoosted: self._upgrade,
            ev.UpgradeLost: self._lose_upgrade,
            ev.UseSpent: lambda e: self._say(e.figure, "−1 use", theme.GREY, "cheer"),
            ev.Banked: self._bank,
            ev.TraitGained: self._trait,
            ev.WeaponDrawn: self._draw_weapon,
            ev.Armed: self._arm,
            ev.NightChanged: lambda e: self._announce(night_change(e), all_rules()[e.rule].side),
            ev.Noted: self._note,
            ev.GameEnded: self._end_game,
        }

    def perform(self, event: Event) -> Beat:
        return self.scripts[type(event)](event)

    def _is_watching(self, side: Side) -> bool:
        """Whether the people at the screen did not choose this, and so need longer to read it."""
        return side not in self._stage.told_sides

    def _zone(self, zone: int) -> Vector2:
        return footing(self._stage.game.board.zones[zone])

    def _at(self, figure: int) -> Vector2:
        miniature = self._stage.troupe.miniatures.get(figure)
        return miniature.slot.copy() if miniature else Vector2()

    def _gesture(self, figure: int, gesture: Gesture, seconds: float) -> None:
        miniature = self._stage.troupe.miniatures.get(figure)
        if miniature and miniature.gesture not in ("topple", "sink"):
            miniature.begin(gesture, seconds)

    def _say(
        self, figure: int, text: str, colour: Colour, gesture: Gesture, token: str = ""
    ) -> Beat:
        place = self._at(figure)
        picture = f"tokens/{token}" if token else ""
        self._stage.props.append(Floater(1.3, place + _CHEST * 2, colour, text, picture))
        self._stage.props.append(Burst(0.5, place + _CHEST, colour))
        self._gesture(figure, gesture, 0.45)
        return 0.55, place

    # Turns

    def _turn(self, event: ev.TurnBegan) -> Beat:
        stage = self._stage
        stage.fight = None
        last_side = ZOMBIES if event.side == HEROES else HEROES
        was_opening = event.side == ZOMBIES and event.round == 1
        recap = "" if was_opening or last_side in stage.sides else stage.log.recap
        name = "Hero Turn" if event.side == HEROES else "Zombie Turn"
        stage.replace_prop(props.Banner(1.3, name, props.INKS[event.side]))
        if recap:
            stage.replace_prop(props.Notice(5, "Last turn", last_side, recap))
        return 0.9, None

    def _step(self, event: ev.StepBegan) -> Beat:
        self._stage.fight = None
        if event.step == "hero-move" and event.active is not None:
            self._gesture(event.active, "cheer", 0.3)
            return 0.25 * self._is_watching(HEROES), self._at(event.active)
        return 0, None

    def _note(self, event: ev.Noted) -> Beat:
        return self._announce(event.text, event.side)

    def _announce(self, text: str, side: Side, place: Vector2 | None = None) -> Beat:
        self._stage.replace_prop(props.Banner(2.4, "", props.INKS[side], text))
        return 1.1, place

    def _end_game(self, event: ev.GameEnded) -> Beat:
        self._stage.fight = None
        name = "The Heroes win" if event.winner == HEROES else "The Zombies win"
        self._stage.replace_prop(props.Banner(2.8, name, props.INKS[event.winner], event.text))
        return 2.6, None

    def _roll(self, event: ev.Rolled) -> Beat:
        if event.purpose == "fight":
            return 0, None
        place = None if event.figure is None else self._at(event.figure)
        reading = 0.15 if event.purpose == "move" and not self._is_watching(event.side) else 0.7
        view = self._stage.view
        figure = view.figures.get(event.figure or -1)
        portrait = art.portrait(view, figure) if figure else ""
        self._stage.replace_prop(props.DiceThrow(TUMBLE_SECONDS + reading + 0.5, event, portrait))
        return reading, place

    # Figures

    def _place(self, event: ev.Placed) -> Beat:
        self._stage.troupe.arrange(self._stage.view)
        place = self._at(event.figure)
        self._gesture(event.figure, "drop" if event.side == HEROES else "rise", 0.7)
        self._stage.props.append(
            Burst(0.7, place, theme.GOLD if event.side == HEROES else theme.ROT)
        )
        return 0.25 if self._comes_next(ev.Placed) else 0.6, place

    def _comes_next(self, kind: type[Event]) -> bool:
        coming = [e for e in self._stage.upcoming() if not isinstance(e, ev.Marked)]
        return bool(coming) and isinstance(coming[0], kind)

    def _move(self, event: ev.Moved) -> Beat:
        stage = self._stage
        self._clear_the_dice()
        miniature = stage.troupe.miniatures[event.figure]
        is_hero = stage.view.figures[event.figure].side == HEROES
        doors = stage.game.board.door_steps
        if is_hero and not doors.isdisjoint(
            zip((miniature.zone, *event.path), event.path, strict=False)
        ):
            stage.cues.append(("door", miniature.place))
        miniature.route = [miniature.place.copy(), *map(self._zone, event.path[:-1])]
        stage.troupe.arrange(stage.view)
        seconds = len(event.path) * _HOP_SECONDS * (1 if is_hero else 1.5)
        miniature.begin("walk", seconds)
        # A horde moves as a wave, not one figure at a time.
        in_a_wave = not is_hero and len(event.path) == 1 and self._comes_next(ev.Moved)
        return 0.13 if in_a_wave else seconds, miniature.slot

    def _mark(self, event: ev.Marked) -> Beat:
        if event.mark == HELD:
            self._stage.props.append(Burst(0.4, self._at(event.figure), theme.SKY, 0.5))
        return 0, None

    def _wound(self, event: ev.Wounded) -> Beat:
        if self._stage.view.figures[event.figure].side == HEROES:
            return self._say(event.figure, "−1", theme.ROSE, "recoil", "heart")
        place = self._at(event.figure)
        self._stage.props.append(Burst(0.5, place + _CHEST, theme.BLOOD))
        self._gesture(event.figure, "recoil", 0.3)
        return 0.15, place

    def _remove(self, event: ev.Removed) -> Beat:
        place = self._at(event.figure)
        is_hero = event.figure in self._stage.view.figures
        self._gesture(event.figure, "topple" if event.killed else "sink", 1.6 if is_hero else 1.0)
        self._stage.troupe.arrange(self._stage.view)
        if event.killed:
            self._stage.props.append(Floater(1.3, place + _CHEST, theme.IVORY, "", "tokens/skull"))
        return 1.5 if is_hero else 0.6, place

    def _shoot(self, event: ev.ShotFired) -> Beat:
        stage = self._stage
        start = self._at(event.figure)
        end = self._zone(event.zone) if event.target is None else self._at(event.target)
        stage.troupe.miniatures[event.figure].face(end)
        stage.props.append(props.Tracer(0.45, start + _CHEST, end + _CHEST, theme.GOLD))
        stage.props.append(Burst(0.3, start.move_towards(end, 0.35) + _CHEST, theme.EMBER))
        self._gesture(event.figure, "lunge", 0.25)
        return 0.45, end

    # Cards

    def _move_card(self, event: ev.CardMoved) -> Beat:
        stage, source, target = self._stage, event.source.pile, event.target.pile
        if target == "table":
            return 0, None
        stage.props.append(
            props.FlyingCard(0.5, event.card, event.side, event.source, event.target)
        )
        is_found = target == "item" or (target == "hand" and event.side == HEROES)
        if is_found and source != "item" and event.card != HIDDEN and stage.view.round:
            finder = stage.log.name(event.target.owner) if target == "item" else ""
            caption = f"{finder} finds" if finder else "To your hand"
            stage.dock(HeldCard(2.2, event.card, caption))
            return 1.2 if self._is_watching(event.side) else 0.7, None
        return 0 if source == "table" else 0.22, None

    def _shuffle(self, event: ev.Shuffled) -> Beat:
        for flight in (0.3, 0.4, 0.5):
            self._stage.props.append(
                props.FlyingCard(flight, HIDDEN, event.side, ev.DISCARD, ev.DECK)
            )
        return 0.4, None

    def _play_card(self, event: ev.CardPlayed) -> Beat:
        rule, seat = all_rules()[event.card], self._stage.view.seats[event.seat]
        unchosen = self._is_watching(rule.side) or rule.kind == "immediate"
        seconds = 1.1 + len(rule.text) / 75 if unchosen else 0.5
        caption = f"{'Drawn' if rule.kind == 'immediate' else 'Played'} by {seat.name}"
        self._stage.dock(HeldCard(seconds + 0.7, event.card, caption, target=event.target))
        return seconds, None if event.target is None else self._at(event.target)

    def _cancel_card(self, event: ev.CardCancelled) -> Beat:
        self._stage.dock(HeldCard(1.3, event.card, f"By {title(event.rule)}", cancelled=True))
        return 1.0, None

    def _effect(self, event: ev.EffectBegan | ev.EffectEnded) -> Beat:
        effect, board = event.effect, self._stage.game.board
        places = [] if effect.figure is None else [self._at(effect.figure)]
        if effect.zone is not None and effect.site is None:
            places = [self._zone(effect.zone)]
        if effect.site is not None:
            zones = board.sites[effect.site].zones if effect.zone is None else [effect.zone]
            places = [Vector2(board.zones[zone].centre) for zone in zones]
        is_threat = all_rules()[effect.card].side == ZOMBIES and isinstance(event, ev.EffectBegan)
        for place in places:
            self._stage.props.append(Burst(0.8, place, theme.BLOOD if is_threat else theme.GOLD))
        return 0.6 if is_threat else 0.2, places[0] if places else None

    # Tokens, experience and champions

    def _keep_the_card_at_stake(self, rule: str, seconds: float) -> None:
        """While a rule that answers cards is tried, the other side's card stays in view."""
        rules = all_rules()
        if Playing in rules[rule].offers and rules[rule].kind != "event":
            cards = [c for c in self._stage.view.resolving if rules[c].side != rules[rule].side]
            if cards:
                self._stage.keep_up(cards[-1], seconds)

    def _use(self, event: ev.Used) -> Beat:
        self._keep_the_card_at_stake(event.rule, _ANSWER_SECONDS)
        if event.figure is not None:
            return self._say(event.figure, title(event.rule), theme.GOLD, "cheer")
        self._stage.dock(HeldCard(2.2, event.rule, "Used by the Zombies"))
        return 1.5 if self._is_watching(ZOMBIES) else 0.5, None

    def _draw_hero(self, event: ev.HeroDrawn) -> Beat:
        self._clear_the_dice()
        name = self._stage.game.derived.sheets[event.kind].name
        self._stage.replace_prop(props.Banner(2.0, f"{name} joins the fight", theme.GOLD))
        return 1.4, None

    def _token(self, event: ev.TokenPlaced | ev.TokenRemoved | ev.TokenTurned) -> Beat:
        token, board = event.token, self._stage.game.board
        zone = board.sites[token.site].zones[0] if token.site is not None else token.zone
        place = self._at(token.holder or 0) if zone is None else self._zone(zone)
        is_hazard = "Hazard" in all_rules()[token.rule].keywords
        self._stage.props.append(Burst(0.7, place, theme.EMBER if is_hazard else theme.GOLD))
        if not event.text:
            return 0.12, None
        return self._announce(event.text, ZOMBIES if is_hazard else HEROES, place)

    def _explode(self, event: ev.Exploded) -> Beat:
        place = self._zone(event.zone) + _CHEST / 2
        for seconds, colour, radius in (
            (1.1, theme.BLOOD, 2),
            (0.9, theme.EMBER, 1.5),
            (0.5, theme.WHITE, 1),
        ):
            self._stage.props.append(Burst(seconds, place, colour, radius))
        return 0.7, place

    def _experience(self, event: ev.ExperienceChanged) -> Beat:
        stage = self._stage
        if event.change > 0:
            is_hero = event.owner in stage.troupe.miniatures
            place = self._at(event.owner) + _CHEST * 3 if is_hero else stage.last_focus + _CHEST * 3
            colour = theme.GOLD if is_hero else theme.ROT
            stage.props.append(Floater(1.3, place, colour, f"+{event.change}", "tokens/experience"))
        return 0.15, None

    def _upgrade(self, event: ev.UpgradeGained | ev.UpgradeBoosted) -> Beat:
        upgrade = event.upgrade
        owner = self._stage.log.name(upgrade.owner) or "The horde"
        verb = "gains" if isinstance(event, ev.UpgradeGained) else "boosts"
        self._stage.dock(HeldCard(2.8, upgrade.card, f"{owner} {verb}"))
        return 1.8 if self._is_watching(all_rules()[upgrade.card].side) else 0.7, None

    def _lose_upgrade(self, event: ev.UpgradeLost) -> Beat:
        card = event.upgrade.card
        self._stage.props.append(
            props.FlyingCard(0.5, card, all_rules()[card].side, ev.IN_PLAY, ev.DISCARD)
        )
        return 0, None

    def _bank(self, event: ev.Banked) -> Beat:
        name = self._stage.game.derived.profiles[event.kind].name
        self._announce(f"A {name} {'is coming' if event.raised else 'stirs'}", ZOMBIES)
        return 0.7 if self._is_watching(ZOMBIES) else 0.1, None

    def _trait(self, event: ev.TraitGained) -> Beat:
        rule, name = all_rules()[event.rule], self._stage.game.derived.profiles[event.kind].name
        self._stage.replace_prop(props.Banner(3.2, f"{name}: {rule.title}", theme.ROT, rule.text))
        return 2.6, None

    def _draw_weapon(self, event: ev.WeaponDrawn) -> Beat:
        seconds = 1.1 + len(all_rules()[event.card].text) / 75
        self._stage.dock(HeldCard(seconds + 0.7, event.card, "A Grave Weapon"))
        return seconds if self._is_watching(ZOMBIES) else 1, None

    def _arm(self, event: ev.Armed) -> Beat:
        self._stage.troupe.arrange(self._stage.view)
        return self._say(event.figure, title(event.card), theme.ROT, "cheer", event.card)

    # Fights

    def _clear_the_dice(self) -> None:
        """A Hero can arrive, or a figure move, in the middle of a fight that goes on."""
        if self._stage.view.bout is None:
            self._stage.fight = None

    def restage_fight(self) -> None:
        """Put back a fight that was under way when the game was saved."""
        stage = self._stage
        bout = stage.view.bout
        if bout is None or not {bout.hero, bout.zombie} <= stage.troupe.miniatures.keys():
            return
        fight = self._stage_fight(bout)
        for event in reversed(stage.game.events):
            if isinstance(event, ev.FightBegan):
                break
            if isinstance(event, ev.BoutChanged):
                fight.changes.insert(0, (event.rule, event.text))

    def _stage_fight(self, bout: Bout) -> StagedFight:
        miniatures = self._stage.troupe.miniatures
        hero, zombie = miniatures[bout.hero], miniatures[bout.zombie]
        hero.face(zombie.slot)
        zombie.face(hero.slot)
        figures = self._stage.view.figures
        fighters = figures[bout.hero], figures[bout.zombie]
        self._stage.fight = StagedFight(bout, fighters, hero.slot.copy())
        return self._stage.fight

    def _begin_fight(self, event: ev.FightBegan) -> Beat:
        fight = self._stage_fight(event.bout)
        fight.rolling, fight.since_change = tuple(range(len(event.bout.dice))), 0
        self._gesture(event.bout.zombie, "lunge", 0.4)
        return 0.55, fight.place

    def _change_fight(self, event: ev.BoutChanged) -> Beat:
        fight = self._stage.fight
        if fight is None:
            return 0, None
        fight.bout, fight.rolling, fight.since_change = event.bout, event.rolled, 0
        fight.changes.append((event.rule, event.text))
        return 0.6, fight.place

    def _end_fight(self, event: ev.FightEnded) -> Beat:
        fight = self._stage.fight
        if fight is None:
            return 0, None
        fight.outcome, fight.verdict = event.outcome, event.text
        fight.rolling, fight.since_change = (), 0
        if event.outcome != "cancelled":
            bout = event.bout
            self._gesture(
                bout.zombie if event.outcome == "hero-wounded" else bout.hero, "lunge", 0.4
            )
        return 1.25, fight.place
