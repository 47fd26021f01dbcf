"""A file that has been dropped on the window. A pack is added, after a question if it clashes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lnoe_gui.errors import InputError
from lnoe_gui.lenient_toml import plain_text
from lnoe_gui.ui.app import App
from lnoe_gui.ui.chores import Result
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom
from lnoe_gui.ui.memory import release_a_game
from lnoe_gui.ui.own_content.messages import fitted
from lnoe_gui.ui.own_content.page import OwnContent
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.user_content.folders import in_home
from lnoe_gui.user_content.packs.adding import Clashes, add_pack, clashes_of
from lnoe_gui.user_content.packs.archive import Pack, read_pack
from lnoe_gui.user_content.packs.records import record_path
from lnoe_gui.words import some_of


class NewPack(Dialog):
    takes_drops = False

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self.words = ""
        self._go_on: Callable[[], None] | None = None

        def read() -> tuple[Pack, Clashes]:
            return (pack := read_pack(path)), clashes_of(pack)

        self._wait_for(read, lambda found: self._consider(*found), "Reading the pack")

    def update(self, seconds: float) -> None:
        if not (self.words or self.app.waiting):
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        if not self.words:
            return
        title = "Add this pack?" if self._go_on else "Nothing was added"
        height = canvas.height(self.words, canvas.px(1020), theme.LARGE) / canvas.scale
        room = self.frame(canvas, title, 1100, 240 + height)
        add, leave = columns(cut_bottom(room, canvas.px(58), canvas.px(14)), 2, canvas.px(14))
        canvas.paragraph(self.words, room, theme.LARGE)
        button(canvas, leave, "Do not add it" if self._go_on else "Close", self.app.pop, "primary")
        if self._go_on:
            button(canvas, add, "Add it all the same", self._go_on, "danger")

    def _wait_for(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], None],
        words: str,
        *,
        writes: bool = False,
    ) -> None:
        """A refusal stays until it has been read, as a notice would not."""

        def attempt() -> Callable[[], None]:
            try:
                return partial(then, work())
            except InputError as error:
                return partial(setattr, self, "words", fitted(plain_text(str(error))))

        self.words, self._go_on = "", None
        self.app.waiting.wait_for(attempt, lambda go_on: go_on(), words, writes=writes)

    def _consider(self, pack: Pack, clashes: Clashes) -> None:
        if not any(clashes):
            self._add(pack, clashes)
            return
        lines = (
            f"It would replace your {some_of(clashes.yours)}." * bool(clashes.yours),
            f"It would change the game's own {some_of(clashes.the_games)}, in every game."
            * bool(clashes.the_games),
            "No file is lost: removing the pack undoes this.",
        )
        self.words = "\n\n".join(map(fitted, filter(None, lines)))
        self._go_on = partial(self._add, pack, clashes)

    def _add(self, pack: Pack, clashes: Clashes) -> None:
        add = partial(add_pack, pack, clashes.yours)
        self._wait_for(add, partial(self._show, pack), "Adding the pack", writes=True)

    def _show(self, pack: Pack, keep: str) -> None:
        app, news = self.app, "The pack is added."
        news += f" What it replaced is kept in {keep}." * bool(keep)
        news += f" The game has no use for {some_of(pack.passed_over, 3)}." * bool(pack.passed_over)
        app.pop()
        if isinstance(app.scene, OwnContent):
            app.pop()
        release_a_game()
        app.push(OwnContent(app, in_home(record_path(pack.id)), fitted(news)))
