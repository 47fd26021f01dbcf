"""Why an option was taken, in one line, from the numbers that decided it."""

from lnoe_gui.ai.last_night.choosing.hero_reasons import (
    move_reason,
    search_reason,
    shot_reason,
    with_the_danger,
)
from lnoe_gui.ai.last_night.choosing.scorer import CARD_KINDS
from lnoe_gui.ai.last_night.choosing.weighing import Weighing
from lnoe_gui.ai.last_night.heroes.hero_moves import is_shot
from lnoe_gui.ai.last_night.heroes.hero_scorer import HeroScorer
from lnoe_gui.ai.last_night.knowledge.card_values import Role
from lnoe_gui.ai.last_night.zombies.zombie_scorer import ZombieScorer
from lnoe_gui.engine.decision import PASS, DecisionKind, Option, OptionKind
from lnoe_gui.last_night.model.hooks import Fighting
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.words import sentence

_BY_ROLE = {
    Role.SEIZE: "It makes a difference right now, and such a chance may not come again.",
    Role.HEAL: "The wounds put {who} in more danger than saving this for later is worth.",
    Role.SHIELD: "This wound would cost more than the card does.",
    Role.FINISH: "It turns a fight that was only won into a kill.",
    Role.DRAW: "Fresh cards are likely to be worth more than this one.",
    Role.RESTOCK: "Good cards lie in the discards, and this gives them another chance.",
    Role.RELOAD: "It saves a weapon that is worth more than it is.",
    Role.CHARGE: "These fights must be fought anyway, and this way {who} can leave afterwards.",
    Role.REST: "Healing {who} is worth more than any move this turn.",
    Role.REARM: "A sure weapon is worth more than a move or a blind Search.",
    Role.SCAVENGE: "The discards now hold better cards, on average, than the deck.",
    Role.DASH: "A good roll takes this zombie much nearer to where it is wanted.",
    Role.SURGE: "The extra steps close in on the Heroes by more than the card is worth.",
    Role.FRENZY: "Enough zombies will fight this round to make the extra dice count.",
    Role.HINDER: "This is the place that the Heroes have most use for.",
    Role.SPAWN: "There are zombies to spare, and they do more good at the pits.",
    Role.TRIP: "This Hero is being chased or has somewhere to be, so a short move hurts.",
    Role.ALWAYS: "There is nothing to gain by waiting.",
    Role.TASK: "The objective needs it, and that outweighs a move.",
    Role.CLUE: "It may hide what the Heroes are looking for, and that outweighs a move.",
    Role.DIG: "Another card is worth more than the ones that it costs the deck.",
    Role.NURSE: "Healing is worth more than any move this turn.",
    Role.TRAIN: "Experience does nothing until it is spent, and this suits best.",
    Role.TEACH: "Of the healthier Heroes, {who} is nearest to an upgrade.",
    Role.GUIDE: "The longer move is worth more than the card.",
    Role.VAULT: "The way through the wall is much better than any through a door.",
    Role.POUR: "The Gasoline does more good spent this way than carried.",
    Role.IGNITE: "The fire should cost the other side more than it costs yours.",
    Role.SPRAY: "It spares a Hero more harm than it is worth to keep.",
    Role.CURSE: "It does most harm where a wound matters most.",
    Role.SUMMON: "One more zombie is worth more than the card in hand.",
    Role.BANISH: "The discards hold a card that the Heroes would dearly like back.",
    Role.REDRAW: "The card just found is worth less than the average of the deck.",
    Role.RECALL: "The best discarded event is worth more than this card.",
    Role.THROW: "Another Hero has an item that is worth much more to {who}.",
    Role.POKE: "It is a chance of a kill, and only the weapon is at risk.",
    Role.AIM: "There is a good shot to take, and this makes sure of it.",
    Role.RECKLESS: "This kill is worth more than the wound costs.",
    Role.LOOT: "A Search that costs no turn is worth having.",
    Role.RAID: "Two cards are worth more than one, and the deck can spare the rest.",
    Role.READ: "The events left in the deck are worth more to {who} than its items.",
    Role.SHELVE: "The deck needs good cards back more than {who} needs a new one.",
    Role.DISARM: "This Hero carries something that is worth the card.",
    Role.UNEARTH: "With its ability, it is worth more than the plain zombies that it costs.",
    Role.ARM: "A weapon is worth more just now than the plain zombies that it costs.",
}
_BY_KIND: dict[OptionKind | DecisionKind, str] = {
    Do.ACT: "Any order will do. Begin with whoever has a task or the longest gun; a healer last.",
    Do.LAY_PATH: "That way {who} can do the errand in passing, and use the steps that are left.",
    Ask.PACE: "The sure move is best, unless only a high roll would reach a Hero.",
    Do.GIVE: "{who} can do more with it than the Hero who has it now.",
    Do.DROP: "It is the item that will be missed least.",
    Ask.KEEP_CARD: "It adds most to what this Hero already has.",
    Ask.TAKE_CARD: "It adds most to what this Hero already has.",
    Ask.SHARE_CARDS: "It does more for {who} than for anybody else.",
    Ask.SACRIFICE: "{who} can best afford the wound.",
    Ask.SECOND_TARGET: "A wound on this zombie is worth most.",
    Ask.ENTER: "The middle comes with a card, so it is best unless zombies are waiting there.",
    Ask.PUSH: "From there the zombie is least of a threat.",
    Ask.DOG: "That holds back the zombies that are most of a threat.",
    Ask.RETURN_CARD: "It is the card most worth drawing again.",
    Ask.TEND: "{who} gains most from being healed.",
    Ask.SHARE: "{who} has the best prospects in a fight.",
    Ask.FIGHT_ORDER: "Every fight must be fought. {who} has the best chances, so begin there.",
    Ask.START: "It is furthest from the pits.",
    Ask.BUILDING: (
        "Of these, it suits your side best, given where the Heroes are and what they need."
    ),
    Ask.PICK_DICE: "Re-rolling these gives the best odds.",
    Ask.RECALL: "It is doing less where it stands than it would from a pit.",
    Ask.CRUMBLE: "It is the zombie that will be missed least.",
    Ask.AMBUSH: "A fight with {who} promises most.",
    Ask.DISCARD: "It is the weakest card in the hand, and a fresh one should be better.",
    Ask.CARD_ORDER: "The card that does most harm goes first.",
    Ask.BANISH_CARD: "It is the discard that the Heroes would most like back.",
    Ask.IGNITE: "A fire there is nearest to the Heroes, for the least risk to the zombies.",
    Ask.CATCH: "It is the item that gains most by changing hands.",
    Ask.DOOR: "A door here saves most steps, in a building that the Heroes will use.",
    Ask.DOORWAY: "This way saves most steps.",
    Ask.ARM: "This zombie is best placed to make use of it.",
    Ask.DISARM: "It is the best of the Hero's weapons.",
    Ask.KNOCK_AWAY: "It is the item that the Heroes will miss most.",
    Ask.SPRAY: "{who} has most health to lose by it.",
    Ask.SUN: "The clock runs against the side that has a task to finish.",
    Ask.CHAMPIONS: "A champion is worth more than the plain zombies that its points would buy.",
}


def reason_for(weighing: Weighing, option: Option) -> str:
    scorer = weighing.scorer
    if option in weighing.tried:
        return "Tried out on fresh deals and dice, it came out best."
    if isinstance(scorer, HeroScorer):
        reason = _hero_reason(weighing, scorer, option)
    else:
        assert isinstance(scorer, ZombieScorer)
        reason = _zombie_reason(scorer, option)
    reason = reason or _shared_reason(weighing, option)
    is_in_place = option.kind in (Do.SEARCH, Do.PICK_UP, Do.USE) and not scorer.is_extra(option)
    if isinstance(scorer, HeroScorer) and scorer.decision.kind == Ask.HERO_MOVE and is_in_place:
        reason = with_the_danger(scorer, reason)
    return sentence(reason)


def _hero_reason(weighing: Weighing, scorer: HeroScorer, option: Option) -> str:
    decision = scorer.decision
    if option.kind == PASS and not decision.window and scorer.s.goals.is_done:
        return "Every step of the objective is done. It only has to hold until the turn ends."
    if decision.kind in (Ask.HERO_MOVE, Ask.SCRAMBLE) and option.kind in (Do.MOVE, PASS):
        return move_reason(scorer, option)
    if option.kind in (Do.SEARCH, Do.PICK_UP):
        return search_reason(scorer, option)
    if option.kind in CARD_KINDS and is_shot(weighing.s, option):
        return shot_reason(scorer, option)
    if option.kind == PASS and any(
        o.kind in CARD_KINDS and is_shot(weighing.s, o) for o in weighing.choices
    ):
        return "No shot from here is worth the risk of losing the weapon."
    return ""


def _zombie_reason(scorer: ZombieScorer, option: Option) -> str:
    if option.kind == Do.MOVE:
        return scorer.horde.purpose(scorer.s.figure(option.figure), option.path[-1])
    if option.zone is not None and option.kind in (Do.SPAWN, Do.PIT, Do.OCCUPY):
        return scorer.horde.purpose(None, option.zone)
    if option.kind == PASS and scorer.decision.kind in (
        Ask.HORDE,
        Ask.ZOMBIE_SURGE,
        Ask.ZOMBIE_DASH,
    ):
        return "No zombie that can still move has anywhere better to stand."
    if option.kind == PASS and scorer.decision.kind == Ask.PACE:
        return _BY_KIND[Ask.PACE]
    if option.kind == PASS and scorer.decision.kind == Ask.DISCARD:
        return "Every card in the hand is worth more than a fresh one is likely to be."
    return ""


def _shared_reason(weighing: Weighing, option: Option) -> str:
    s, scorer = weighing.s, weighing.scorer
    if option.kind == PASS:
        return _passing_reason(weighing)
    subject = s.t.world.figures.get(option.target or option.figure or scorer.decision.figure or -1)
    who = s.t.name(subject) if subject else "the Hero"
    if option.kind not in CARD_KINDS:
        reason = _BY_KIND.get(option.kind) or _BY_KIND.get(scorer.decision.kind)
    elif option.mode == "cancel":
        reason = "The card that it stops would cost more than this does."
    elif option.mode == "die" and not isinstance(scorer.moment, Fighting):
        reason = "On {who} it lasts, so there is nothing to gain by waiting."
    elif isinstance(scorer.moment, Fighting) and not option.aside:
        reason = scorer.melee.prospects(option)
    else:
        role = weighing.s.value_of(option.card).role
        reason = _BY_ROLE.get(role) if role else None
    return (reason or "It gains more than any other option.").format(who=who)


def _passing_reason(weighing: Weighing) -> str:
    others = {o: gain for o, gain in (weighing.extras | weighing.choices).items() if o.kind != PASS}
    best = max(others, key=others.__getitem__)
    if others[best] > 0:
        return "Nothing here is urgent enough to act on."
    if best.kind == Do.GIVE:
        return "Each item is already with the Hero who gains most from it."
    if not best.card:
        return "No option here gains anything."
    title = weighing.s.t.rules[best.card].title
    is_heroes = weighing.s.t.world.seats[weighing.scorer.decision.seat].side == HEROES
    if is_heroes and weighing.s.goals.loss(best.card):
        return f"Keep {title}: the objective needs it."
    if isinstance(weighing.scorer.moment, Fighting):
        return f"{title} would not improve this fight by as much as it costs."
    return f"{title} would gain too little now, and is better saved."
