"""The end screen: who won, how the nights went, and every point of every score."""

from collections import Counter
from statistics import fmean

from pygame import Rect

from lnoe_gui.noches import events as ev
from lnoe_gui.noches import numbers
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.scoring import Score, scores
from lnoe_gui.noches.state import HUMANS
from lnoe_gui.noches.wording import the
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import pictures, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import button, columns, cut_bottom, cut_left, cut_top, rows
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import flow, inset
from lnoe_gui.ui.noches.new_match import start
from lnoe_gui.ui.noches.notes.notes import card_note
from lnoe_gui.ui.noches.notes.tooltips import draw_note
from lnoe_gui.ui.noches.panels.card_faces import card_token
from lnoe_gui.ui.noches.panels.seat_panels import player_name
from lnoe_gui.ui.noches.panels.story_strip import draw_story, note_on_night
from lnoe_gui.ui.noches.play.chronicle import Chronicle
from lnoe_gui.ui.noches.win_record import noches_record
from lnoe_gui.ui.people.lineup import Lineup
from lnoe_gui.ui.people.naming import called, draw_who
from lnoe_gui.ui.scene import Scene
from lnoe_gui.user_content.noches.library import installed
from lnoe_gui.words import counted, listed, sentence

_HEAD, _TEAM = 88, 58
_LINES = {
    "alive": ("sun", f"Alive ({numbers.ALIVE_POINTS} points)"),
    "blood": ("blood", f"Blood (1 point for {numbers.BLOOD_A_POINT})"),
    "survivors": ("survivor", "Survivors"),
    "objects": ("hands-1", "Objects"),
    "abilities": ("points", "Abilities"),
    "trophies": ("trophy", "Trophies"),
    "mission": ("mission", "Mission"),
}
"""The icon and the label of each field of a `Score`."""


class EndScene(Scene):
    ends_a_game = True

    def __init__(self, app: App, match: Match[Game]) -> None:
        super().__init__(app)
        self._match = match
        self._setup = match.game.setup
        self._world = match.game.view(())
        self._scores = scores(self._setup, self._world)
        self._chronicle = Chronicle(match.game)
        self._record = noches_record(app, match, self._world.heroes)
        self._rolls = [e for e in match.game.events if isinstance(e, ev.Attacked | ev.FleeRolled)]

    def draw(self, canvas: Canvas) -> None:
        has_dawned = self._world.winner == HUMANS
        picture = art.SUNRISE if has_dawned else art.OVERRUN
        canvas.surface.blit(pictures.backdrop(picture, canvas.rect.size))
        width = max(1500, 360 + 250 * self._setup.players)
        panel = Rect(0, 0, canvas.px(width), canvas.px(1000))
        panel.midbottom = canvas.rect.centerx, canvas.rect.bottom - canvas.px(20)
        art.draw_glass(canvas, panel, theme.BRASS)
        room = inset(canvas, panel, 30, 18)
        title, words = self._verdict()
        colour = theme.GOLD if has_dawned else theme.ROSE
        canvas.label(title, cut_top(room, canvas.px(68)), 56, colour, "heading", "centre")
        canvas.label(words, cut_top(room, canvas.px(34), canvas.px(6)), 23, align="centre")
        draw_story(canvas, cut_top(room, canvas.px(150)), self._match, self._chronicle)
        deeds = cut_top(room, canvas.px(34), canvas.px(10))
        canvas.label(" ".join(self._chronicle.deeds()), deeds, 20, art.ICE, "italic", "centre")
        self._draw_buttons(canvas, cut_bottom(room, canvas.px(58), canvas.px(8)))
        if self._record:
            place = cut_bottom(room, canvas.px(30))
            canvas.label(self._record, place, 19, art.ICE, align="centre")
        dice = cut_bottom(room, canvas.px(32), canvas.px(6))
        canvas.label(self._dice_summary(), dice, 18, theme.GREY, align="centre")
        self._draw_labels(canvas, cut_left(room, canvas.px(280)))
        places = columns(room, len(self._scores), canvas.px(8))
        for score, place in zip(self._scores, places, strict=True):
            self._draw_score(canvas, place, score)
        if (spot := self.app.pointed) and spot.key[0] in (Thing.MISSION, Thing.CARD):
            draw_note(canvas, card_note(self._setup.card[spot.key[1]]), spot.rect)
        elif spot and spot.key[0] == Thing.DAY:
            draw_note(canvas, note_on_night(self._setup, self._chronicle, spot.key[1]), spot.rect)

    def _verdict(self) -> tuple[str, str]:
        world, setup = self._world, self._setup
        if world.winner != HUMANS:
            lost = "The last of the living fell"
            if setup.is_solo:
                who = self._chronicle.last_lost if world.living else setup.characters[0]
                lost = sentence(f"{the(setup.card[who])} was lost")
            return (
                "THE VAMPIRES WIN",
                f"{lost} on day {world.day}, so the points count for nothing.",
            )
        if setup.is_solo:
            return "THE SUN RISES", "All three have lived to see it."
        names = listed(
            (called(self._match, [s], setup.name(s).upper()) for s in world.heroes), "AND"
        )
        best = self._scores[world.heroes[0]].total
        words = f"{len(world.living)} of {setup.players} saw the sunrise."
        if sum(score.total == best for score in self._scores) > len(world.heroes):
            words += " Points were level, and the costlier cards decided."
        return f"{names} {'IS THE HERO' if len(world.heroes) == 1 else 'SHARE THE WIN'}", words

    def _dice_summary(self) -> str:
        if not self._rolls:
            return "No dice were rolled."
        counts = Counter(roll.die for roll in self._rolls)
        faces = ", ".join(str(counts[face]) for face in numbers.FACES)
        even = len(self._rolls) / len(numbers.FACES)
        return f"The dice showed 1 to 6 this often: {faces}. An even spread is {even:.1f} of each."

    def _rows(self, room: Rect) -> list[Rect]:
        return rows(room, len(_LINES) + 3, 0)

    def _draw_labels(self, canvas: Canvas, room: Rect) -> None:
        cut_top(room, canvas.px(_HEAD + _TEAM))
        *places, total, costs, last = self._rows(room)
        for stat, row in zip(_LINES.values(), places, strict=True):
            art.draw_stat(canvas, row, stat, 22)
        art.draw_stat(canvas, total, ("points", "Total"), 22, theme.GOLD)
        art.draw_stat(canvas, costs, ("blood", "Card costs (for ties)"), 22)
        side = canvas.px(26)
        canvas.put(pictures.scaled(art.die(5), (side, side)), cut_left(last, side, 4).center)
        canvas.label("Average roll", last, 22, face="heading")

    def _draw_score(self, canvas: Canvas, rect: Rect, score: Score) -> None:
        team, setup = self._world.teams[score.seat], self._setup
        art.draw_glass(canvas, rect, lit=score.seat in self._world.heroes)
        head = inset(canvas, cut_top(rect, canvas.px(_HEAD)), 10)
        face = cut_left(head, head.height, canvas.px(10))
        canvas.tile(art.card_picture(team.character), face, 7, grey=not team.alive)
        name = setup.name(score.seat).split()[-1].upper()
        canvas.label(name, cut_top(head, canvas.px(40)), 26, face="heading")
        if person := self._match.person_at(score.seat):
            draw_who(canvas, head, [person], 22, share=1)
        else:
            who = player_name(self._match.players, score.seat)
            canvas.label(who, head, 18, theme.GREY, "italic")
        fate, kept = self._chronicle.fates.get(score.seat), len(team.trophies)
        row = inset(canvas, cut_top(rect, canvas.px(_TEAM)), 10, 0)
        if fate:
            canvas.paragraph(f"{fate.manner}, on day {fate.day}.", row, 19, theme.ROSE, "italic")
        else:
            self._draw_team(canvas, row, [held.card for held in team.cards[1:]])
        *places, total, costs, dice = self._rows(inset(canvas, rect, 14, 0))
        details = {
            "blood": f"{team.blood} Blood" * team.alive,
            "trophies": f"{kept} kept" * bool(kept),
            "mission": team.mission and setup.card[team.mission].name,
        }
        if team.mission:
            canvas.spot((Thing.MISSION, team.mission, score.seat), places[-1].copy(), Reach.LOOK)
        for line, row in zip(_LINES, places, strict=True):
            points = getattr(score, line)
            canvas.rule(row.left, row.right, row.top, (52, 60, 82))
            ink = theme.IVORY if points else theme.FAINT
            canvas.label(str(points), row, 24, ink, "heading", "right")
            room = cut_left(row, row.width - canvas.px(36))
            detail = text.shortened(
                details.get(line, ""), "body", theme.SMALLEST_PX, room.width * 5 // 4
            )
            canvas.label(detail, room, 18, theme.GREY)
        canvas.rule(total.left, total.right, total.top, theme.BRASS)
        canvas.label(str(score.total), total, 34, theme.GOLD, "heading", "right")
        canvas.label(str(score.tie_break), costs, 20, theme.GREY, align="right")
        if own := [roll.die for roll in self._rolls if roll.seat == score.seat]:
            canvas.label(
                f"{fmean(own):.1f} in {counted(len(own), 'roll')}",
                dice,
                20,
                theme.GREY,
                align="right",
            )

    def _draw_team(self, canvas: Canvas, row: Rect, cards: list[str]) -> None:
        row.height -= canvas.px(6)
        places = flow(row, [len(cards)], row.height, 1, canvas.px(2))[0]
        for index, (card, place) in enumerate(zip(cards, places, strict=True)):
            canvas.spot((Thing.CARD, card, row.left, index), place, Reach.MOUSE_ONLY)
            canvas.surface.blit(card_token(self._setup.card[card], place.size), place)

    def _draw_buttons(self, canvas: Canvas, rect: Rect) -> None:
        app, match = self.app, self._match
        again, review, replay, look, leave = columns(rect, 5, canvas.px(14))
        button(canvas, again, "Play again", self._play_again, "primary")
        button(canvas, review, "Review", lambda: routes.open_replay(app, match, reviews=True))
        button(canvas, replay, "Replay", lambda: routes.open_replay(app, match))
        button(canvas, look, "See the table", app.pop)
        button(canvas, leave, "Title screen", lambda: routes.to_title(app))

    def _play_again(self) -> None:
        cards = installed().chosen_in(self._setup)
        start(
            self.app,
            Lineup(self._match.next_players, self._match.sitters),
            self._setup.mode,
            cards=cards,
        )
