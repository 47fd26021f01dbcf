"""What Last Night on Earth gives the reference, the help and the replay."""

from pygame import Surface

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.teaching.last_night.reference import book
from lnoe_gui.ui.last_night.panels.card_faces import card_face
from lnoe_gui.ui.last_night.teaching.diagram import illustrate
from lnoe_gui.ui.last_night.teaching.replay_scene import ReplayScene
from lnoe_gui.ui.teaching.companions import Companion, HelpTopic

_RULES = (
    HelpTopic(
        "tokens/sun",
        "The night",
        "Four Heroes face the horde. Each round is a Zombie Turn, then a Hero Turn. Each side's "
        "goal is at the top right of the table, and the game ends at dawn.",
        "the-night",
    ),
    HelpTopic(
        "tokens/search",
        "A Hero's turn",
        "Roll, then move up to that many zones, using doors. Or stay in a building and Search for "
        "a card. Then swap items, shoot once, and fight any zombies in the zone.",
        "hero-turn",
    ),
    HelpTopic(
        "dice/hero-6",
        "Fights",
        "The Hero rolls two dice and the zombie one. The highest single die wins, and zombies win "
        "ties. A loss is a wound. A win kills only if the Hero also has doubles.",
        "fights",
    ),
    HelpTopic(
        "items/revolver",
        "Find weapons",
        "Bare hands rarely kill. Guns and hand weapons do, so Search early. A Hero carries four "
        "items, two of them weapons. A Pick Up takes a named card from the discards.",
        "items",
    ),
    HelpTopic(
        "portraits/zombie-green",
        "The zombies",
        "Each moves one zone, even through walls, and must go for a Hero next to it. When they "
        "are few, more rise at the red pits. A Hero may always walk away.",
        "zombie-movement",
    ),
    HelpTopic(
        "cards/back-zombie",
        "Cards",
        "Cards can change a fight after the dice are seen. The game stops to ask when one that "
        "you hold could matter. A zombie gets one Fight card in each fight.",
        "responses",
    ),
)
_EXPANSIONS = (
    HelpTopic(
        "items/dynamite",
        "Explosives",
        "Dynamite needs a Fire item. Gasoline is poured during a move, then shot or lit: it kills "
        "everything in its zone, and may kill those next to it, Heroes too.",
        "explosives",
    ),
    HelpTopic(
        "portraits/zombie-hero",
        "Zombie Heroes",
        "A Hero killed early, or a seat's last, rises as a Zombie Hero, and the seat draws a new "
        "one. In the forest every killed Hero does. Four deaths lose the game.",
        "zombie-heroes",
    ),
    HelpTopic(
        "cards/from-the-trees",
        "The forest",
        "In a zone with a pine badge both sides roll one more Fight Die, and nobody sees through "
        "it. Nothing crosses the red cliff without a Climbing Rope.",
        "forest",
    ),
    HelpTopic(
        "tokens/experience",
        "Experience",
        "Each wound dealt earns 1. Click a star to spend it: 3 buys an upgrade, and a Hero pays 1 "
        "more for each that it has. A Hero's upgrades can be boosted.",
        "experience",
    ),
    HelpTopic(
        "portraits/behemoth",
        "Champions",
        "The Zombies bank spawn points to raise them. Feral Dead are fast and fight again after a "
        "win. A Behemoth is tough, and each 6 it rolls is another wound.",
        "champions",
    ),
    HelpTopic(
        "tokens/fire",
        "Fire",
        "It wounds on 4+, and may spread or go out as each Zombie Turn ends. A building that is "
        "burning in every zone falls in, and becomes open ground.",
        "fire",
    ),
)
_HUNGER = (
    HelpTopic(
        "portraits/grave-dead",
        "Grave Dead",
        "Seven red zombies, at 2 spawn points each. One roll at the start gives them all an "
        "ability. One that is killed never comes back.",
        "grave-dead",
    ),
    HelpTopic(
        "cards/rusty-axe",
        "Grave Weapons",
        "For 2 spawn points the Zombies draw a weapon, and give it to a zombie that is on a pit "
        "or is not near a Hero.",
        "grave-weapons",
    ),
    HelpTopic(
        "tokens/free-search",
        "Tokens",
        "End a move in a building with a Free Search token, and Search at once. An Exploration "
        "token may be that, an ambush, or a fifth Hero.",
        "tokens",
    ),
    HelpTopic(
        "items/garden-shears",
        "Two-handed items",
        "One fills two of a Hero's four places. A two-handed weapon leaves no room for a second "
        "weapon.",
        "two-handed",
    ),
    HelpTopic(
        "items/meat-cleaver",
        "Killed on the spot",
        "When a weapon kills on the spot, the fight ends there, whoever was winning. No card can "
        "reply.",
        "killed-on-the-spot",
    ),
    HelpTopic(
        "tokens/boost",
        "Rating dots",
        "Special rules can be added to a scenario. Each is rated in dots: give both sides the "
        "same number for an even game.",
        "rating-dots",
    ),
)
_CONTROLS = (
    ("Click", "Choose anything that glows"),
    ("Right-click, I", "Look closely at a card, figure or building"),
    ("Wheel, + and −", "Zoom the board"),
    ("Drag, W A S D", "Pan the board"),
    ("F", "Fit the whole board"),
    ("Space", "Accept, pass, or skip ahead"),
    ("U, Ctrl+Z", "Undo"),
    ("Esc", "Put a card back, or open the menu"),
    ("Tab, arrows", "Move among the choices"),
    ("Enter", "Take the choice in focus"),
    ("Shift+arrows", "Move among everything, to look at it"),
    ("H, Z", "Stop at the Heroes' or Zombies' next chance"),
    ("P", "Peek at a face-down hand"),
    ("L, Page Up, Down", "Open the whole log, or wind it"),
    ("T", "Hint: the computer's choice, and why"),
    ("V", "Show what a Hero sees"),
    ("M", "Show where the zombies can or must move"),
    ("C", "The coach's next tip"),
    ("R", "Look up what is pointed at in the reference"),
    ("Click a log line", "Read its rule"),
    ("F1", "This help"),
    ("F11", "Full screen"),
)


def _face(card: str, width: int) -> Surface:
    return card_face(card, all_rules()[card].side, width)


COMPANION = Companion(
    book=book,
    card=_face,
    help=(("The rules", _RULES), ("The expansions", _EXPANSIONS), ("Growing Hunger", _HUNGER)),
    controls=_CONTROLS,
    replay=ReplayScene,
    diagram=illustrate,
)
