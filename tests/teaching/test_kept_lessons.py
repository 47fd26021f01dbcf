"""Players' lessons are stored data. A release may add to these names, and take none away."""

import shutil
from pathlib import Path

import pytest

from lnoe_gui.last_night.model import events as last_night_events
from lnoe_gui.last_night.model import kinds as last_night_kinds
from lnoe_gui.noches import events as noches_events
from lnoe_gui.noches import kinds as noches_kinds
from lnoe_gui.teaching.lessons.check import rehearse
from lnoe_gui.teaching.lessons.shelf import installed_lessons, lesson_faults
from lnoe_gui.teaching.lessons.subject import SUBJECT

KEPT = Path(__file__).parents[1] / "lessons"

DECISIONS = {
    last_night_kinds: """ambush arm banish-card building card-order catch champions consent crumble
        disarm discard dog door doorway enter exchange fight-order free-search hero-choice
        hero-move horde ignite keep-card knock-away occupy over-limit owner pick-dice pit push
        pace ranged recall respond return-card sacrifice scramble second-target share share-cards
        spawn spray start sun take-card tend zombie-dash zombie-surge""",
    noches_kinds: """explored feed flee frenzy getaway lose-life make-room mission rearrange revolt
        search arm guard""",
}
OPTIONS = {
    last_night_kinds: """act allot ambush arm banish bank building disarm discard dog door doorway
        drop enter fight first give ignite keep knock-away move occupy owner pick-up pit play raise
        recall reroll return sacrifice search second-target share spawn spray start sun take tend
        throw use lay-path pace""",
    noches_kinds: """abandon best bleed buy discard explore feed fight flee frenzy life meal mission
        move rearrange rescue rest revolt sacrifice strike use""",
}
EVENTS = {
    last_night_events: """Armed Banked BoutChanged CardCancelled CardMoved CardPlayed EffectBegan
        EffectEnded ExperienceChanged Exploded FightBegan FightEnded GameEnded Healed HeroDrawn
        Marked Moved NightChanged Noted Placed Removed Rolled Searched ShotFired Shuffled StepBegan
        SunMoved TokenPlaced TokenRemoved TokenTurned TraitGained TurnBegan UpgradeBoosted
        UpgradeGained UpgradeLost UseSpent Used WeaponDrawn WoundPrevented Wounded""",
    noches_events: """Attacked Bitten BloodChanged DayAdvanced Died Equipped EventDrawn Explored Fed
        FeedingBegan FightDecided FightEnded Fled FleeRolled Frenzied Gained GameEnded LeaderPassed
        LineCleared Lost MissionChosen QuietNight Reshuffled Rested Revealed RevoltTaken Revolted
        StepBegan Stood TurnBegan VampireAppeared""",
}

# Each has every key that a position may have.
POSITIONS = {
    "last-night": {
        "play": "heroes",
        "view": "A1:G6",
        "scenario": "die-zombies-die",
        "expansion": "all",
        "layout": "standard",
        "corners": ["church-corner", "hospital-corner", "farm-corner", "gun-shop-corner"],
        "rules": ["behemoths=1", "grave-dead", "grave-weapons", "exploration-tokens"],
        "seed": 2,
        "turn": 3,
        "step": "hero-choice",
        "heroes": {"becky": "F6"},
        "zombies": ["H8"],
        "others": [["behemoth", "A1"]],
        "tokens": [["gas", "B2"]],
        "items": {"becky": ["revolver"]},
        "wounds": {"becky": 1},
        "experience": {"becky": 2},
        "upgrades": {"zombies": ["unfeeling"]},
        "weapons": {"H8": "machete"},
        "traits": {"grave-dead": "ravenous"},
        "hands": {"heroes": ["faith"]},
        "discards": ["ammo"],
        "next_cards": ["crowbar"],
        "bags": {"melee": ["sure-footed"]},
        "dice": [4],
    },
    "noches": {
        "teams": {"ines": ["revolver"], "tomas": []},
        "step": "search",
        "day": 3,
        "mode": "hardcore",
        "leader": "ines",
        "active": "ines",
        "blood": {"ines": 12},
        "missions": {"ines": "arsenal"},
        "trophies": {"tomas": ["fledgling"]},
        "rested": ["tomas"],
        "line": ["torch"],
        "explored": ["church"],
        "next_cards": ["nun"],
        "dice": [4],
        "seed": 2,
    },
}
THINGS = {
    "last-night": """C4 gun-shop becky zombie behemoth zombie@H8 machete item:revolver card:faith
        sheet:becky ability:zombies:unfeeling plate:church edge:C4:D4 die:1 champion:behemoth
        piles:heroes steps:zombies pits sun objective fight log red accept""",
    "noches": """calendar line offer vampire tally forecast feeding rolls ration mission seat:ines
        blood:ines leader:ines trophies:tomas points:ines day:7 line:torch held:revolver
        pile:street pile:church pile:discards pile:vampires""",
}
FACTS = {
    "last-night": """asked hero-choice, not seen Wounded 2, there zombie 1, wounds becky 1,
        not dead becky, not done becky, holds becky revolver, not kills 1, turn heroes,
        not deaths 1, not won heroes,
        step hero-choice, round 3, not dice, experience becky 2, upgraded zombies, token gas B2""",
    "noches": "asked search, not seen Fed, has ines revolver, not fed ines, not hero ines",
}


@pytest.mark.parametrize("path", sorted(KEPT.glob("*/*.toml")), ids=lambda path: path.stem)
def test_a_kept_lesson_is_listed_and_plays_to_its_end(path, home):
    (home / "lessons").mkdir(parents=True)
    shutil.copy(path, home / "lessons")
    assert lesson_faults() == []
    assert rehearse(installed_lessons()[path.stem]) > 0


@pytest.mark.parametrize("kinds", DECISIONS, ids=list(POSITIONS))
def test_every_released_kind_of_decision_and_option_exists(kinds):
    assert set(DECISIONS[kinds].split()) <= set(kinds.Ask)
    assert set(OPTIONS[kinds].split()) <= set(kinds.Do)


@pytest.mark.parametrize("events", EVENTS, ids=list(POSITIONS))
def test_every_released_event_keeps_its_name(events):
    assert set(EVENTS[events].split()) <= {event.__name__ for event in events.Event.kinds()}


@pytest.mark.parametrize("game_id", POSITIONS)
def test_every_released_key_thing_and_fact_is_understood(game_id):
    subject = SUBJECT.of(game_id)
    game, _ = subject.set_out(POSITIONS[game_id])
    assert [name for name in THINGS[game_id].split() if not subject.things(game, name)] == []
    assert [fact for fact in FACTS[game_id].split(",") if not subject.holds(game, [fact])] == []
