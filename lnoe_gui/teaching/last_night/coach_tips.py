"""What the coach says about Last Night on Earth. `coach_cues` decides when."""

from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.teaching.coach import Tip

TIPS: dict[str, Tip] = {}


def _tip(name: str, title: str, text: str, page: str | None = None) -> None:
    TIPS[name] = Tip(name, title, text, name if page is None else page)


def rule_tip(rule: Rule, amount: int = 0) -> Tip:
    """An ability, a token or a special rule, in its own words."""
    text = rule.text_for(amount) if amount > 0 else rule.text
    title = f"Grave Weapon: {rule.title}" if rule.kind == "weapon" else rule.title
    return Tip(f"rule/{rule.id}", title, text, f"rule/{rule.id}")


# The turn

_tip(
    "winning",
    "How to win",
    "Each side's goal, and how near it is, is at the top right: point at it for any special "
    "rules. Each rule is explained here the first time it comes up.",
)
_tip(
    "the-night",
    "The night",
    "Each round the Zombies take a turn, then the Heroes. "
    "The track at the top counts the rounds left until dawn, when the game ends.",
)
_tip(
    "hero-turn",
    "The Hero Turn",
    "The Heroes go one at a time, in any order. "
    "Each moves or Searches, may swap items, may shoot, and then fights any zombie in its zone.",
)
_tip(
    "zombie-turn",
    "The Zombies' hand",
    "The Zombies fill their hand every turn, after one discard if they like. "
    "A card kept is a card not drawn, so play them freely.",
)

# Moving

_tip(
    "moving",
    "Moving",
    "The die says how many zones a Hero may move, diagonals included. "
    "Click a blue zone to go there. A big square is still one zone.",
)
_tip(
    "doors",
    "Walls and doors",
    "A Hero crosses a wall only at a door, and only straight through it. "
    "Click a zone that is not lit to see what is in the way.",
)
_tip(
    "stopping",
    "Zombies stop a move",
    "A Hero who enters a zombie's zone stops there and must fight. "
    "Such zones are orange: point at one to see the odds first.",
    "moving",
)
_tip(
    "walking-away",
    "You may walk away",
    "A Hero who starts in a zombie's zone is not held there, and leaving costs nothing. "
    "It fights only the zombies where it ends up.",
    "moving",
)
_tip(
    "zombie-movement",
    "Zombies ignore walls",
    "Each zombie moves one zone a turn, straight through walls and windows. "
    "Press M to see where they can get to.",
)
_tip(
    "hunger",
    "Hunger",
    "A zombie next to a Hero must move in, even through a wall, and never leaves a Hero's zone. "
    "A wall is no shelter: keep a zone between you.",
)

# Cards and items

_tip(
    "search",
    "Search",
    "In a building, a Hero may draw a card instead of moving. "
    "It is the way to find weapons, and a good use of a low roll.",
)
_tip(
    "pick-up",
    "Pick Up",
    "Instead of drawing, a Hero may take the building's own card, but only while that card "
    "is in the discard pile. A tick by the building's name shows when it is.",
)
_tip(
    "items",
    "Four items, two weapons",
    "Items lie face up by their Hero, who can carry four, and only two of them weapons. "
    "Right-click one to read it.",
)
_tip(
    "item-limit",
    "Too much to carry",
    "The limit is four items, of which two may be weapons. "
    "The extra one can go to a Hero in the same zone, be used now, or be discarded.",
    "items",
)
_tip(
    "two-handed",
    "Two-handed",
    "A two-handed item takes two of a Hero's four places, and counts as both of its weapons.",
)
_tip(
    "exchange",
    "Exchanging",
    "After moving, a Hero may swap items with others in its zone. "
    "No item can be used by two Heroes in the same turn.",
)
_tip(
    "cards",
    "Event cards",
    "Events stay secret in the hand until played, and can help any Hero, however far away. "
    "One glows when it can be played: click it, then its target.",
)
_tip(
    "responses",
    "Responding",
    "The game stops when something of yours could change what is happening. "
    "Use it, or Pass and keep it. The sides answer each other until both pass.",
)
_tip(
    "asking",
    "Asked too often?",
    "Right-click a card or an ability to choose when the game stops for it: "
    "always, never, or only when it could matter.",
    "responses",
)
_tip(
    "immediates",
    "Play Immediately",
    "Some cards take effect the moment that they are drawn, and no card is drawn in their place.",
    "cards",
)
_tip(
    "remains-in-play",
    "Remains in Play",
    "Such a card goes on working until something cancels it. "
    "It lies under the objectives: point at it to read it.",
)
_tip(
    "random-buildings",
    "A random building",
    "One die picks a corner of the board, and a second the number beside a building's name. "
    "On a first roll of 1 the Heroes choose, and on a 6 the Zombies.",
)

# Fights

_tip(
    "fights",
    "Highest die wins",
    "The Hero rolls two dice and the zombie one. "
    "Never add them up: only each side's single highest die counts.",
)
_tip(
    "ties",
    "Zombies win ties",
    "When the highest dice are equal, the zombie wins and the Hero takes a wound. "
    "Only a card or an ability changes that.",
    "fights",
)
_tip(
    "fended-off",
    "A win is not a kill",
    "A Hero who wins without doubles only fends the zombie off. "
    "Nobody is hurt, and both stay where they are.",
    "fights",
)
_tip(
    "doubles",
    "Doubles kill",
    "A Hero kills by winning with any two of its dice alike. "
    "Bare-handed that is one fight in fourteen, so look for weapons.",
    "fights",
)
_tip(
    "hand-weapons",
    "Hand weapons",
    "Most are used after you have seen the dice, and may then break. "
    "If the roll is already good enough, keep the weapon safe.",
    "items",
)
_tip(
    "sharing-fights",
    "Sharing the zombies",
    "In the Zombie Turn, the zombies in a zone are split evenly among the Heroes there. "
    "The Heroes choose who takes any left over.",
)
_tip(
    "no-sharing",
    "No sharing in the Hero Turn",
    "On its own turn a Hero fights every zombie in its zone, one after another, "
    "even with friends beside it. Fights are shared only in the Zombie Turn.",
    "sharing-fights",
)
_tip(
    "fight-cards",
    "One Fight card a fight",
    "A zombie gets one Fight card in each fight, even if it is cancelled. "
    "The limit is not for the turn: the next fight allows another.",
)
_tip(
    "wounds",
    "Wounds",
    "Each wound costs a heart, and a Hero with none left is dead. "
    "Wounds stay until a card or an ability heals them.",
)
_tip(
    "shooting",
    "Shooting",
    "After moving or Searching, a Hero may make one ranged attack, and a miss starts no fight. "
    "Point at a target to see the odds.",
)
_tip(
    "sight",
    "Line of sight",
    "Walls block a shot, except those that the Hero's own zone touches: it fires through the "
    "windows. Press V to see what a Hero sees.",
)

# Spawning

_tip(
    "spawn-check",
    "The spawn check",
    "If the Zombies roll more than their number on the board, more rise as their turn ends. "
    "The fewer there are, the likelier that is.",
    "spawning",
)
_tip(
    "spawning",
    "Spawning",
    "New zombies rise at the pits marked with an X, spread as evenly as possible. "
    "Those spawned as a turn ends first move in the next one.",
)

# The aids themselves

_tip(
    "hint",
    "Not sure what to do?",
    "Press T, or Hint, to see what the computer would do in your place, and why. "
    "Undo takes back a choice until dice are rolled or a card is seen.",
    "undo",
)

# The Advanced game and the expansions

_tip(
    "zombie-heroes",
    "A Zombie Hero",
    "A dead Hero has risen for the Zombies. "
    "It moves up to three zones on a roll, and takes as many wounds to kill as it did in life.",
)
_tip(
    "explosives",
    "Explosives",
    "Dynamite needs a Fire item to light it. Gasoline is poured, then shot or set alight. "
    "A blast does not spare Heroes, so check the odds.",
)
_tip(
    "manor",
    "The Manor",
    "It cannot be Searched, and no roll ever picks it. "
    "The corners of its walls stop a Hero's diagonal step.",
)
_tip(
    "search-items",
    "Search items",
    "This scenario needs certain cards from the Hero deck, and nobody starts with one. "
    "Search early and often.",
)
_tip(
    "forest",
    "Forest",
    "In a forest zone, Hero and zombie each roll one more die. "
    "A Hero sees into forest and out of it, but not through it.",
)
_tip(
    "cliff",
    "The cliff",
    "Nobody steps across it, so Hunger does not pull across it either. "
    "Shots pass over it freely, and a Climbing Rope takes a Hero up or down.",
)
_tip(
    "one-zone-buildings",
    "One-zone buildings",
    "Every side and corner is a door, and a Hero next to one sees in. "
    "It hides whatever lies beyond it.",
)
_tip(
    "yellow-pits",
    "Yellow pits",
    "Zombies may rise at red pits or yellow. Red ones need only stay even with each other. "
    "A yellow one takes a second only when every pit has one.",
)
_tip(
    "number-tokens",
    "Face-down tokens",
    "What the Heroes seek is under one of the blue question marks. "
    "A Hero at one may turn it over instead of moving or Searching.",
    "rule/number-tokens",
)
_tip(
    "experience",
    "Experience",
    "Each wound dealt earns 1: a Hero keeps its own, and the Zombies share theirs. "
    "Upgrades cost 3 or more. A star glows when one can be bought.",
)
_tip(
    "champions",
    "Champions",
    "The Zombies may bank spawn points on a champion's card, from turn to turn, until it rises. "
    "Point at one to read its move, dice and abilities.",
)
_tip(
    "fire",
    "Fire",
    "It wounds on 4+ whoever enters it, or is in it as the Zombie Turn ends. "
    "Then it may go out or spread, and can bring down a building.",
)
