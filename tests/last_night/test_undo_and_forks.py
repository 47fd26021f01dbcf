import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.game import Game, decode_state
from lnoe_gui.last_night.model import events as ev
from tests.last_night.example import GROAN, OTHER_TOWN, SHERIFF, example, fight, moving, opening
from tools.last_night.soak import snapshot

ZOMBIE_SEAT, HERO_SEAT = [0], [1]


def test_undoing_a_heros_move_keeps_its_roll():
    game = example("hero-choice").begin_turn_of("becky", 4).move("C6")
    game.game.undo(HERO_SEAT)
    assert (game.where(), game.asked.amount, game.rolls("move")) == ("F6", 4, [(4,)])
    assert game.game.why_not_undo(HERO_SEAT) == "Dice have been rolled, so undo stops here."


def test_undo_takes_back_zombie_moves_one_by_one():
    game = example("zombie-move", zombies=["A1", "L1"])
    before = snapshot(game.game), list(game.game.events)
    game.move("B1").move("K1")
    game.game.undo(ZOMBIE_SEAT)
    assert game.zombies == ["B1", "L1"]
    game.game.undo(ZOMBIE_SEAT)
    assert (snapshot(game.game), game.game.events) == before


def test_undo_steps_over_an_automatic_pass():
    game = example("zombie-move", zombies=["D6"], hand=["faith"]).do("pass").move("F6")
    game.game.answer("pass", automatic=True)
    assert (game.asked.seat, game.asked.window) == (1, True)
    game.game.undo(ZOMBIE_SEAT)
    assert (game.zombies, game.asked.kind) == (["D6"], "horde")


def test_undo_crosses_the_other_sides_pass():
    game = example("spawn", dice=[1], players=5, hands={2: ["faith"]}).do("spawn")
    assert game.do("pass").do("pass").asked.kind == "hero-choice"
    game.game.undo(ZOMBIE_SEAT)
    assert (game.zombies, game.asked.kind) == ([], "spawn")


def test_undo_takes_back_a_pick_up_and_an_exchange():
    game = moving(1, {"becky": "E2", SHERIFF: "E2"}, discards=["pump-shotgun"])
    game.do("pick-up").do("give")
    for _ in range(2):
        game.game.undo(HERO_SEAT)
    assert (game.items(), game.items(SHERIFF), game.discards) == ([], [], ["pump-shotgun"])


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (lambda: moving(1, {"becky": "B4"}).do("search"), "A card has been drawn"),
        (
            lambda: moving(1, {"becky": "J1"}, corners=OTHER_TOWN, discards=["torch"]).use(
                "junkyard"
            ),
            "A card has been drawn",
        ),
        (lambda: moving(1, hand=["faith"]).play("faith"), "A card has been shown"),
        (
            lambda: fight([1, 2], [6], carrying=["baseball-bat"]).use("baseball-bat", roll=[1, 6]),
            "Dice have been rolled",
        ),
    ],
)
def test_undo_never_crosses_a_draw_a_reveal_or_a_roll_and_says_so(act, reason):
    game = act().game
    before = snapshot(game)
    with pytest.raises(InputError, match=reason):
        game.undo(HERO_SEAT)
    assert snapshot(game) == before


def test_undo_never_crosses_an_opposing_play():
    game = example("spawn", dice=[1], wounds={"becky": 1}, carrying=["first-aid-kit"])
    game.do("spawn").use("first-aid-kit")
    assert "has played since" in game.game.why_not_undo(ZOMBIE_SEAT)
    game.game.undo(HERO_SEAT)
    assert game.wounds() == 1


def test_undo_across_the_turn_takes_back_its_chapter():
    game = example("spawn", dice=[1]).do("spawn")
    assert len(game.game.chapters) == 1
    game.game.undo(ZOMBIE_SEAT)
    assert game.game.chapters == []
    assert len(game.do("spawn").game.chapters) == 1


def test_each_turn_has_one_chapter_from_which_the_game_goes_on_the_same():
    played = opening("becky", "billy", "sally", "jenny")
    for _ in range(2):
        played.skip_to("hero-choice").skip_to("horde")
    game = played.game
    assert len(game.chapters) == 1 + len(played.told(ev.TurnBegan))
    for chapter in game.chapters:
        resumed = Game(game.setup, decode_state(chapter.checkpoint))
        assert resumed.events == game.events[chapter.events :][: len(resumed.events)]


def test_a_fork_deals_the_other_hand_afresh_but_keeps_its_own_and_what_was_seen():
    game = moving(1, {"becky": "B4"}, hand=["jeb"], discards=["faith"], zombie_hand=[GROAN])
    game.do("pick-up").skip_to("discard")
    worlds = [game.game.fork(seed).table.world for seed in range(20)]
    assert all(world.seats[0].hand == ["shamble", GROAN] for world in worlds)
    assert all("faith" in world.seats[1].hand for world in worlds)
    assert len({tuple(world.seats[1].hand) for world in worlds}) > 5


def test_a_fork_deals_no_card_that_cannot_be_held_and_drops_scripted_dice():
    game = example("ranged", zombie_hand=["trip", GROAN], dice=[6, 6, 6]).game
    forks = [game.fork(seed) for seed in range(30)]
    held = {card for fork in forks for card in fork.table.world.seats[0].hand}
    assert held.isdisjoint({"heavy-rain", "surprise-attack", "my-god-theyve-taken-the"})
    assert not any(fork.table.state.dice.script for fork in forks)
