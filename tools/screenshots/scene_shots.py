"""The scenes, each at its height."""

from collections.abc import Callable

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.ui.last_night.animation.props import Scene, Sting
from tools.screenshots.expansion_shots import in_the_ring
from tools.screenshots.games import HORDE, set_out
from tools.screenshots.studio import AS_HEROES, AS_ZOMBIES, Sitter, shot

_FRAME_SECONDS = 1 / 30


def _answer(person: Sitter, game: Game, kind: str, zone: str = "") -> None:
    """Sit down as whoever is asked, and take the first option of this kind, or for this card."""
    person.sit(game, AS_HEROES if game.table.world.side == HEROES else AS_ZOMBIES)
    while person.wait_for_decision() and (picker := person.play.picker):
        options = [o for o in picker.options if kind in (o.kind, o.card)]
        options = [o for o in options if not zone or o.zone == game.board.zone_named(zone)]
        person.play.choose(options[0] if options else picker.decision.passing or picker.options[0])
        if options:
            return
    raise LookupError(f"{kind} was never on offer")


def _play_until(person: Sitter, is_there: Callable[[], object]) -> None:
    """At Normal speed, and with the camera, passing when asked."""
    person.app.settings.speed, play = 1, person.play
    while not is_there():
        if play.game.decision is None and not play.stage.is_busy:
            raise LookupError("the game ended before it got there")
        if picker := play.picker:
            play.choose(picker.decision.passing or picker.options[0])
        person.table.advance(_FRAME_SECONDS)
    # The scene all but stands still while the board's light catches up.
    person.app.settings.speed, person.frame_seconds = 1e-9, _FRAME_SECONDS
    person.let_the_paint_dry()


def _hold_on(person: Sitter, kind: str, seconds: float) -> None:
    def is_there() -> bool:
        scenes = person.play.stage.props_of(Scene)
        return any(scene.kind == kind and scene.elapsed >= seconds for scene in scenes)

    _play_until(person, is_there)


def _lose_a_fight(person: Sitter, wounds: int) -> None:
    """Johnny runs into a zombie, and the dice are against him."""
    heroes = {"johnny": "I8", "agent-carter": "H4", "sister-ophelia": "K12", "sally": "J13"}
    layout = {"zombies": ["K8", "M8"], "items": {}, "hands": {}, "dice": [3, 2, 3, 6]}
    _answer(person, in_the_ring(heroes=heroes, wounds={"johnny": wounds}, **layout), "move", "K8")


@shot
def wound(person: Sitter) -> None:
    _lose_a_fight(person, 0)
    _play_until(person, lambda: any(p.elapsed > 0.1 for p in person.play.stage.props_of(Sting)))


@shot
def death(person: Sitter) -> None:
    _lose_a_fight(person, 1)
    _hold_on(person, "death", 1.5)


@shot
def rising(person: Sitter) -> None:
    _lose_a_fight(person, 1)
    _hold_on(person, "figures", 1.5)


@shot
def champion(person: Sitter) -> None:
    _answer(person, in_the_ring(step="spawn", dice=[6], others=()), "raise")
    _hold_on(person, "face", 1.4)


@shot
def explosion(person: Sitter) -> None:
    heroes = {"sister-ophelia": "K9", "agent-carter": "H4", "johnny": "C9", "sally": "J13"}
    game = in_the_ring(step="ranged", heroes=heroes, zombies=["M8"] * 3, dice=[5, 5, 5, 5])
    _answer(person, game, "dynamite")
    _hold_on(person, "blast", 0.35)


@shot
def flight_plan(person: Sitter) -> None:
    game = in_the_ring(tokens=[("number", "Hospital")], bags={"number": ["1"]})
    _answer(person, game, "number")
    _hold_on(person, "token", 1.4)


@shot
def last_turn(person: Sitter) -> None:
    person.sit(set_out(heroes={"becky": "H8"}, step="hero-move", zombies=HORDE, turn=14))
    _hold_on(person, "horizon", 1.6)


@shot
def last_kill(person: Sitter) -> None:
    items = {"sheriff-anderson": ["chainsaw"]}
    game = set_out(
        step="hero-fight", zombies=["F6"], items=items, killed={"zombies": 14}, dice=[5, 2, 1, 3]
    )
    _answer(person, game, "chainsaw")
    _hold_on(person, "figures", 1.5)
