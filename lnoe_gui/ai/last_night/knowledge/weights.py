"""The numbers that steer `normal`. Worth is counted in zombies killed."""

from dataclasses import dataclass, replace
from functools import cache


@dataclass(frozen=True)
class Weights:
    # What the Heroes fear
    death: float = 3.0
    last_death: float = 8.0
    """The death that loses the game."""
    frailty: float = 0.26
    """The share of a death that is as good as suffered with one health left."""
    rest: float = 0.9
    """The cost of any wounds to a Hero that can spend a turn healing them."""
    reserve: float = 0.2
    """The share of a death that it is worth to keep one life-saving card in hand."""
    pace: float = 0.33
    """Kills that one Hero can expect in a turn."""
    daring: float = 1.4
    """How fast caution falls once the clock asks for more than that pace."""
    calm: float = 0.65
    """How fast it grows when the clock asks for less."""
    least_death: float = 1.35
    """What any death still costs, however far behind they are."""
    hurry: float = 1.0
    """How fast attacking gains on Searching as the Heroes fall behind."""
    fight_cards: float = 0.5
    """The chance that a zombie is backed by a Fight card."""
    lurking: float = 0.33
    """The chance that a card sends the nearest zombie dashing at a Hero."""
    crowding: float = 0.024
    cornering: float = 0.6
    """The share that is counted of what the zombies will cost next turn, once they close in."""

    # What the Heroes want
    guns: float = 0.68
    hand_weapons: float = 1.5
    events: float = 2.6
    glut: float = 0.3
    """How fast events lose worth as more are held for each Hero."""
    spare: float = 0.65
    """The share of its worth that a second weapon of one sort keeps."""
    horizon: float = 4.0
    """With fewer turns left than this, cards lose worth."""
    wear: float = 0.45
    """The share of a gun's worth that is weighed against firing it."""
    industry: float = 0.45
    """Added to a Search or a rest, since walking promises more than it delivers."""
    supply: float = 0.9
    disturbed: float = 0.65
    """The share of its worth that a Search keeps when a zombie will be at the door by then."""
    hunt: float = 0.7
    both: float = 0.45
    """What the lesser of supply and hunt adds, where a zone offers both."""
    patience: float = 0.38
    """The share of its worth that a prospect keeps for each turn of walking."""
    rescue: float = 0.3
    """The share that is counted of the harm that a Hero spares its partners."""
    company: float = 0.12

    # Heroes with a task, who must outlive the horde rather than thin it
    prudence: float = 3.6
    """How many times more their wounds and deaths cost."""
    self_defence: float = 2.1
    """How many times more their weapons and their rest are worth."""
    idle_kill: float = 2.0
    """A kill, which wins nothing but spares wounds."""
    search_item: float = 28.0
    task: float = 11.0
    """Turning a token, fuelling or destroying a pit, in place of a move."""
    errand: float = 3.2
    """A turn's walk towards the objective, with time to spare."""
    deadline: float = 4.5
    """Added to that when there is none."""
    clearing: float = 3.0
    """Added to a kill where the Heroes need to stand."""
    siege: float = 5.0
    """Keeping one zombie out, when enough to win are at the walls."""
    last_ditch: float = 3.0
    """How many times more that is worth when they would win next turn."""
    quarry: float = 4.0
    """A wound on the zombie that the Heroes must kill."""
    slaying: float = 1.1
    """Having a weapon, for each wound that it can be expected to deal to such zombies."""

    # The Zombies
    bite: float = 2.6
    """A wound on a Hero with one health left; others count for less."""
    focus: float = 1.0
    """How fast that falls as the Hero has more health."""
    eagerness: float = 0.45
    gun_fear: float = 0.2
    scent: float = 0.64
    """The share of a Hero's pull that is left one zone further off."""
    other_prey: float = 0.3
    bunching: float = 0.05
    doors: float = 0.06
    bearers: float = 0.5
    """How much more a wound counts on a Hero who carries something for the objective."""
    interception: float = 0.6
    """The share of a Hero's pull that the zone it is heading through has."""
    vigilance: float = 2.0
    """The guards that are added to a post where the Heroes are about to win."""
    zombie_cards: float = 1.0
    fresh_card: float = 0.27
    """A card in hand that is worth less than this is cycled."""


@cache
def for_a_body_count(weights: Weights) -> Weights:
    """Heroes who win by kills must go looking for trouble, and make their guns last."""
    return replace(
        weights,
        cornering=weights.cornering * 0.1,
        lurking=weights.lurking * 0.4,
        industry=weights.industry * 0.25,
        hand_weapons=weights.hand_weapons * 0.9,
        events=weights.events * 0.8,
        hunt=weights.hunt * 0.8,
        wear=weights.wear * 1.1,
        frailty=weights.frailty * 1.15,
        company=weights.company * 3,
    )
