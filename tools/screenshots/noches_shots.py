"""The screens of Noches de Sangre."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import pygame

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.position import position
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.teaching.lessons.format import shipped_lessons
from lnoe_gui.ui import routes
from lnoe_gui.ui.noches.animation import props
from lnoe_gui.ui.noches.entry import ENTRANCE
from lnoe_gui.ui.noches.own_cards_scene import OwnCardsScene
from lnoe_gui.user_content.noches.library import installed
from lnoe_gui.user_content.noches.starters import CARD_STARTER
from lnoe_gui.user_content.starters import write_starter
from tools.noches.puppet import NochesPuppet
from tools.screenshots.studio import Sitter, shot

FOUR = {
    "ines": ["constable", "revolver", "torch", "tinned-food"],
    "tomas": ["wood-axe", "sheepdog"],
    "lucia": ["neighbour", "kid", "kitchen-knife", "plaster"],
    "anselmo": ["nun", "crucifix", "stake"],
}
SIX_FULL = {
    "anselmo": [
        *("nun", "nun", "miner", "neighbour", "sheepdog", "crucifix", "crucifix", "stake"),
        *("stake", "holy-water", "wood-axe", "tinned-food", "plaster", "adrenaline", "snowshoes"),
    ],
    "ines": ["constable", "constable", "suitor", "shotgun", "revolver", "revolver", "cartridges"],
    "marta": ["cook", "neighbour", "camp-stove", "smoked-ham", "smoked-ham", "tinned-food"],
    "lucia": ["kid", "neighbour", "neighbour", "athlete", "torch", "torch", "plaster"],
    "tomas": ["miner", "sheepdog", "wood-axe", "wood-axe", "tinned-food", "snowshoes"],
    "bruno": ["nurse", "nurse", "athlete", "sun-lamp", "blood-bag", "kitchen-knife", "adrenaline"],
}
_LINE = ["miner", "kitchen-knife", "shop", "suitor", "wood-axe"]


def _sit(sitter: Sitter, game: Game, people: int = 1) -> NochesPuppet:
    players = [PERSON if seat < people else "normal" for seat in range(game.setup.players)]
    routes.to_table(sitter.app, Match(game, players, id="screenshot"))
    return NochesPuppet(sitter.app, 0)


def _asked(
    sitter: Sitter, teams: Mapping[str, Sequence[str]], people: int = 1, **given: Any
) -> NochesPuppet:
    person = _sit(sitter, position(teams, **given), people)
    person.wait_for_decision()
    person.frame(pygame.Event(pygame.WINDOWEXPOSED))
    return person


def _take(person: NochesPuppet, kind: str) -> None:
    person.wait_for_decision()
    picker = person.scene.play.picker
    option = picker and picker.of_kind(kind)
    assert option
    person.take(option)


def _animate_until(person: NochesPuppet, condition: Callable[[], object]) -> None:
    play = person.scene.play

    def has_come() -> object:
        if play.stage.is_busy:
            person.app.frame([], 0.1)
        return condition()

    person.wait_until(has_come)


def _played(players: int, seed: int, last_day: int = 99, level: str = "normal") -> Game:
    game = Game(make_setup(seed=seed, players=players))
    while game.decision and game.table.world.day < last_day:
        game.answer(player_for(level).choose(turn_for(game)))
    return game


@shot
def noches_set_up(sitter: Sitter) -> None:
    routes.to_title(sitter.app)
    sitter.app.push(ENTRANCE.set_up(sitter.app))
    sitter.click(("choice", "seats", "6"))
    sitter.click(("character", 0))
    sitter.click(("player", 2, "hard"))


@shot
def noches_own_cards(sitter: Sitter) -> None:
    for name in ("Silver Bell", "Lean Feeding", "torch"):
        write_starter(CARD_STARTER, name)
    routes.to_title(sitter.app)
    sitter.app.push(OwnCardsScene(sitter.app, installed(), {"silver-bell"}))


@shot
def noches_missions(sitter: Sitter) -> None:
    _asked(sitter, {"marta": [], "bruno": [], "ines": []}, step="missions")


@shot
def noches_missions_shared(sitter: Sitter) -> None:
    _asked(sitter, {"marta": [], "bruno": []}, 2, step="missions")


@shot
def noches_table(sitter: Sitter) -> None:
    _sit(sitter, _played(4, 2, 13)).wait_for_decision()


@shot
def noches_purchase(sitter: Sitter) -> None:
    _asked(sitter, FOUR, day=9, line=_LINE)
    sitter.rest_on(("line", 0))


@shot
def noches_tooltip(sitter: Sitter) -> None:
    _asked(sitter, FOUR, day=9, line=_LINE, blood={"ines": 2})
    sitter.click(("line", 0))
    sitter.rest_on(("token", 2))


@shot
def noches_closer_look(sitter: Sitter) -> None:
    _asked(sitter, FOUR, day=9, line=_LINE)
    sitter.click(("line", 3), pygame.BUTTON_RIGHT)


@shot
def noches_pile(sitter: Sitter) -> None:
    _asked(sitter, FOUR, day=9, line=_LINE)
    sitter.click(("pile", "street"))


@shot
def noches_rearranging(sitter: Sitter) -> None:
    person = _asked(sitter, FOUR, day=9, line=_LINE)
    person.click(("held", person.scene.play.view.teams[0].objects[1].id))
    person.wait_for_decision()


@shot
def noches_six_full_teams(sitter: Sitter) -> None:
    line = ["church", "kitchen-knife", "hospital", "torch", "plaster"]
    _asked(
        sitter,
        SIX_FULL,
        6,
        day=23,
        mode="hardcore",
        leader="bruno",
        active="anselmo",
        line=line,
        rested=["bruno"],
    )


@shot
def noches_eight_cards(sitter: Sitter) -> None:
    own = ["constable", "revolver", "miner", "shotgun", "plaster", "adrenaline", "tinned-food"]
    rivals = {name: team for name, team in FOUR.items() if name != "ines"}
    _asked(sitter, {"ines": own, **rivals, "marta": ["cook", "torch"]}, day=27, line=_LINE)


@shot
def noches_revolt(sitter: Sitter) -> None:
    person = _asked(sitter, FOUR, day=9, mode="hardcore", leader="tomas", active="ines", line=_LINE)
    _take(person, "revolt")
    person.wait_for_decision()


@shot
def noches_fight_or_flee(sitter: Sitter) -> None:
    _asked(sitter, SIX_FULL, day=22, step="vampire", leader="bruno", next_cards=["brute"])


@shot
def noches_fight(sitter: Sitter) -> None:
    given: dict[str, Any] = {"next_cards": ["mist-walker"], "dice": [6, 6, 1, 5]}
    person = _asked(sitter, FOUR, 4, day=12, step="vampire", leader="anselmo", **given)
    _take(person, "fight")
    _take(person, "flee")
    person.wait_for_decision()
    sitter.app.settings.speed = 1
    _take(person, "fight")
    play = person.scene.play
    _animate_until(person, lambda: play.view.fight and len(play.view.fight.blows) == 2)
    sitter.pause(0.12)


@shot
def noches_event(sitter: Sitter) -> None:
    person = _asked(sitter, FOUR, 4, day=9, line=_LINE, next_cards=["damp-powder"])
    sitter.app.settings.speed = 1
    _take(person, "explore")
    _animate_until(person, lambda: person.scene.play.stage.props_of(props.Showing))
    sitter.pause(0.5)


def _in_a_scene(sitter: Sitter, person: NochesPuppet, answer: str, kind: str) -> None:
    sitter.app.settings.speed = 1
    _take(person, answer)
    scenes = partial(person.scene.play.stage.props_of, props.Tableau)
    _animate_until(person, lambda: any(s.kind == kind and s.share > 0.4 for s in scenes()))


@shot
def noches_slaying(sitter: Sitter) -> None:
    given: dict[str, Any] = {"next_cards": ["countess"], "dice": [6] * 9, "leader": "tomas"}
    _in_a_scene(sitter, _asked(sitter, FOUR, step="vampire", **given), "fight", "slaying")


@shot
def noches_feeding_day(sitter: Sitter) -> None:
    person = _asked(
        sitter,
        {**FOUR, "bruno": []},
        day=13,
        line=_LINE,
        blood={"bruno": 1},
        leader="tomas",
        active="ines",
    )
    _in_a_scene(sitter, person, "rest", "feeding")


@shot
def noches_feeding(sitter: Sitter) -> None:
    _asked(sitter, FOUR, day=13, step="dusk")


@shot
def noches_solitaire(sitter: Sitter) -> None:
    _sit(sitter, Game(make_setup(seed=5, mode="solitaire"))).wait_for_decision()


@shot
def noches_sunrise(sitter: Sitter) -> None:
    kept = {"ines": ["countess", "fledgling"], "tomas": ["turned-friend"]}
    game = position(SIX_FULL, day=30, step="night", trophies=kept)
    _sit(sitter, game).wait_for_decision()


@shot
def noches_end(sitter: Sitter) -> None:
    _sit(sitter, _played(3, 4)).wait_for_decision()


@shot
def noches_overrun(sitter: Sitter) -> None:
    game = position({"ines": [], "tomas": []}, day=13, step="dusk", blood={"ines": 1, "tomas": 1})
    _sit(sitter, game).wait_for_decision()


@shot
def noches_coach(sitter: Sitter) -> None:
    sitter.app.settings.coach = True
    noches_table(sitter)


@shot
def noches_hint(sitter: Sitter) -> None:
    _asked(sitter, FOUR, day=9, line=_LINE).ask_for_a_hint()


@shot
def noches_log(sitter: Sitter) -> None:
    noches_table(sitter)
    sitter.press_key(pygame.K_l)


@shot
def noches_help(sitter: Sitter) -> None:
    _asked(sitter, FOUR, day=9, line=_LINE).press_key(pygame.K_F1)


@shot
def noches_controls(sitter: Sitter) -> None:
    noches_help(sitter)
    sitter.click(("choice", "page", "The controls"))


@shot
def noches_reference(sitter: Sitter) -> None:
    noches_closer_look(sitter)
    sitter.press_button("Read more")


@shot
def noches_replay(sitter: Sitter) -> None:
    routes.to_title(sitter.app)
    routes.open_replay(sitter.app, Match(_played(5, 1), ["normal"] * 5))
    for key in (*[pygame.K_DOWN] * 6, *[pygame.K_RIGHT] * 16):
        sitter.press_key(key)


def _in_lesson(sitter: Sitter, lesson: str, steps: int) -> None:
    routes.to_lesson(sitter.app, shipped_lessons()[lesson])
    for _ in range(steps):
        sitter.wait_until(lambda: sitter.shows(("lesson", "Next")))
        sitter.click(("lesson", "Next"))
    NochesPuppet(sitter.app, 0).wait_for_decision()
    sitter.frame()


@shot
def noches_lesson_searching(sitter: Sitter) -> None:
    _in_lesson(sitter, "noches-searching", 2)


@shot
def noches_lesson_fighting(sitter: Sitter) -> None:
    _in_lesson(sitter, "noches-fighting", 2)
