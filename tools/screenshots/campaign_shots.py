"""The campaign's screens, and a review."""

import time
from functools import cache

from lnoe_gui.ai.arena import play_out
from lnoe_gui.ai.last_night.campaigning import any_night, night_after
from lnoe_gui.keys import Part
from lnoe_gui.last_night.campaign.camp import camp_after, first_camp
from lnoe_gui.last_night.game import Game
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.last_night.first_night import arranged_game
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.campaign.camp_scene import CampScene
from lnoe_gui.ui.last_night.campaign.ending_scene import EndingScene
from lnoe_gui.ui.last_night.campaign.start_scene import StartScene
from lnoe_gui.user_content.last_night.library import shipped
from tools.screenshots.studio import AS_HEROES, Sitter, shot


@cache
def _night(number: int) -> Game:
    library = shipped()
    if number == 1:
        camp = first_camp(library.campaigns["the-long-way-out"], 1, 2)
        game = Game(any_night(library.sections, library.sheets, camp))
    else:
        game = Game(night_after(library.sections, library.sheets, _night(number - 1)))
    play_out(game, ("normal", "normal" if number < 3 else "random"))
    return game


def night_over(number: int) -> Match[Game]:
    return Match(_night(number), list(AS_HEROES))


@shot
def campaign_start(person: Sitter) -> None:
    person.app.push(StartScene(person.app))


@shot
def campaign(person: Sitter) -> None:
    person.app.push(CampScene(person.app, night_over(2), camp_after(_night(2))))


@shot
def campaign_ending(person: Sitter) -> None:
    person.app.push(EndingScene(person.app, _night(5)))


@shot
def review(person: Sitter) -> None:
    game = arranged_game("heroes", 1)
    play_out(game, ("normal", "easy"))
    routes.open_replay(person.app, Match(game, list(AS_HEROES)), reviews=True)
    controls = person.app.scene.controls
    person.let_the_paint_dry()
    person.wait_until(lambda: not controls.is_working, lambda: (time.sleep(0.1), person.frame()))
    kinds = [point.kind for point in controls.review.turning_points]
    person.click((Part.REVIEW, "point", kinds.index("mistake")))
    person.frame()
