"""The offer of a first game, with a coach, when the first lessons are done."""

from functools import partial

from lnoe_gui.engine.dice import fresh_seed
from lnoe_gui.last_night.game import Game
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.user_content.last_night.library import shipped

FIRST_NIGHT = "first-night"
"""The course that leads to it."""
_FIRST_GAME = (
    "You know enough for a whole game. As the Heroes, Search for weapons early, stay two zones "
    "from the zombies, and shoot more than you fight.\n\n"
    "A coach explains each new rule as it comes up, and the T key gives a hint. "
    "The computer plays gently."
)
_FIRST_HEROES = ("sheriff-anderson", "becky", "jenny", "billy")
"""Known from the lessons. Father Joseph would have the game stop at every Zombie card."""


def start_coached_game(app: App, *, as_heroes: bool = True) -> None:
    app.settings.coach = True
    app.settings_changed()
    game = Game(shipped().setup(seed=fresh_seed(), players=2, heroes=_FIRST_HEROES))
    routes.to_table(app, Match(game, ["easy", PERSON] if as_heroes else [PERSON, "easy"]))


class FirstGameOffer(Dialog):
    def draw(self, canvas: Canvas) -> None:
        app, gap = self.app, canvas.px(14)
        room = self.frame(canvas, "Ready for your first night", 860, 500)
        zombies, lessons = columns(cut_bottom(room, canvas.px(60), gap), 2, gap)
        heroes = cut_bottom(room, canvas.px(76), gap)
        canvas.paragraph(_FIRST_GAME, room, theme.LARGE)
        start = partial(start_coached_game, app)
        button(canvas, heroes, "Play the Heroes, with a coach", start, "primary", size=30)
        button(canvas, zombies, "Play the Zombies", partial(start, as_heroes=False))
        button(canvas, lessons, "More lessons", lambda: routes.to_lessons(app))
