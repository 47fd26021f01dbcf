"""The board in the window: what is lit, the markers, the miniatures and the paths."""

from collections import Counter
from functools import partial

from pygame import Rect, Vector2

from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import ACTED, HELD, HEROES, ZOMBIES, Figure
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import badge
from lnoe_gui.ui.last_night.animation.figure_motion import Miniature, Pose, footing
from lnoe_gui.ui.last_night.board.backdrop import Backdrop
from lnoe_gui.ui.last_night.board.board_aids import draw_coordinates, draw_crosshairs
from lnoe_gui.ui.last_night.board.board_tokens import BoardTokens, marked_zones
from lnoe_gui.ui.last_night.board.camera import Camera, box_of
from lnoe_gui.ui.last_night.board.miniatures import (
    BASE_WIDTH,
    draw_miniature,
    is_drawn_at,
    prepare_size,
)
from lnoe_gui.ui.last_night.board.name_plates import NamePlates
from lnoe_gui.ui.last_night.board.painter.markings import pit_picture
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.teaching.aids import Aids
from lnoe_gui.ui.last_night.teaching.board_marks import BoardMarks
from lnoe_gui.ui.teaching.coach_panel import HINT_COLOUR

_pit_picture = remembered(pit_picture)
_COUNTED_CROWD = 3
_PATH = (255, 240, 196)
_UNLIT = (6, 8, 20, 64)


def _even(length: float) -> int:
    return round(length / 2) * 2


class BoardView:
    def __init__(self, play: Play, aids: Aids) -> None:
        self._play = play
        self._aids = aids
        self._board = play.game.board
        self.camera = Camera(self._board)
        self.backdrop = Backdrop(self._board)
        self.tokens = BoardTokens(play.stage, self.camera)
        self._plates = NamePlates(play, self.camera)
        self._boxes = [box_of(zone.cells) for zone in self._board.zones]
        self._prepared: set[tuple[str, int, Colour | None]] = set()

    @property
    def _cell(self) -> int:
        """In mid-zoom sizes move in steps, so that fewer pictures need scaling."""
        camera = self.camera
        return round(camera.cell) if camera.cell == camera.goal_cell else round(camera.cell / 6) * 6

    def pointed_option(self, canvas: Canvas) -> Option | None:
        """The option that a click would take now, if there is just one."""
        picker = self._play.picker
        if picker is None or canvas.pointed is None:
            return None
        things = self._play.things_at(canvas.pointed)
        found = next((picker.targets[thing] for thing in things if thing in picker.targets), [])
        return found[0] if len(found) == 1 else None

    def draw(self, canvas: Canvas, *, gentle: bool) -> None:
        self.backdrop.draw_ground(canvas.surface, self.camera)
        pointed = self.pointed_option(canvas)
        play, marks = self._play, BoardMarks(canvas, self._board, self.camera)
        reaches = self._aids.reach(canvas.pointed) or []
        self._draw_markers(canvas)
        if sight := self._aids.sight(canvas.pointed):
            marks.sight(sight)
        marks.reach(reaches)
        self._draw_zones(canvas, pointed)
        self.backdrop.draw_barriers(canvas.surface, self.camera)
        self.tokens.draw(canvas, self._cell, small=False)
        self._draw_spotlights(canvas)
        draw_coordinates(canvas, self._board, self.camera)
        self._plates.draw(canvas)
        self.tokens.draw(canvas, self._cell, small=True)
        self._draw_plan(canvas)
        self._draw_figures(canvas, pointed, gentle=gentle)
        self.tokens.draw_over_figures(canvas, self._cell)
        self._draw_crowd_counts(canvas)
        draw_crosshairs(canvas, self._play, self.camera)
        marks.pulls({(r.start, zone) for r in reaches if r.is_compelled for zone in r.zones})
        if grounds := play.grounds or self._aids.hidden_target(canvas.pointed):
            marks.refusal(grounds, play.stage.troupe)
        if self._aids.hint.option:
            self._draw_aim(canvas, self._aids.hint.option, HINT_COLOUR)
        if pointed:
            self._draw_aim(canvas, pointed)

    def frame_of(self, spot: Hotspot) -> Rect:
        """What a ring must go round. A figure is larger than its hotspot's rectangle."""
        miniatures = self._play.stage.troupe.miniatures
        miniature = miniatures.get(spot.key[1]) if spot.key[0] == Thing.FIGURE else None
        if miniature is None or not spot.rect.colliderect(self.camera.viewport):
            return spot.rect
        size, foot = self.camera.cell * miniature.size, self.camera.to_screen(miniature.slot)
        frame = Rect(0, 0, size * 0.9, size * 1.4)
        frame.midbottom = round(foot.x), round(foot.y + size * 0.3)
        return frame.clip(self.camera.viewport)

    def _draw_markers(self, canvas: Canvas) -> None:
        view, rules = self._play.stage.view, all_rules()
        pits = [effect.zone for effect in view.effects if rules[effect.card].marker == "pit"]
        pits += [token.zone for token in view.tokens if rules[token.rule].marker == "pit"]
        for pit in (zone for zone in pits if zone is not None):
            centre = self.camera.to_screen(self._board.zones[pit].centre)
            canvas.put(_pit_picture(self._cell, True), (centre.x, centre.y))
        for effect in view.effects:
            if rules[effect.card].marker == "taken-over" and effect.site is not None:
                for zone in self._board.sites[effect.site].zones:
                    rect = self.camera.rect_of(self._board.zones[zone].cells)
                    canvas.wash(rect, (150, 10, 10, 84))

    def _draw_zones(self, canvas: Canvas, pointed: Option | None) -> None:
        picker, view, viewport = self._play.picker, self._play.stage.view, self.camera.viewport
        targets = picker.targets if picker else {}
        mover = view.figures.get(picker.decision.figure or -1) if picker else None
        foes = ZOMBIES if mover and mover.side == HEROES else HEROES
        is_move = picker is not None and any(o.path for o in picker.options)
        dangers = {f.zone for f in view.figures.values() if f.side == foes} if is_move else set()
        dangers |= self._play.game.table.hazards() if is_move else set()
        with_tokens = marked_zones(self._play.stage)
        underfoot = self._play.token_underfoot
        has_places = any(target[0] in (Thing.ZONE, Thing.SITE) for target in targets)
        sites = self._board.sites
        in_lit_sites = {
            z for thing in targets if thing[0] == Thing.SITE for z in sites[thing[1]].zones
        }
        for zone, rect in zip(self._board.zones, self.camera.rects_of(self._boxes), strict=True):
            if not targets and zone.id not in with_tokens:
                # The usual case in mid-animation, kept short: nothing is lit or has a note.
                if seen := rect.clip(viewport):
                    canvas.hotspots.append(Hotspot((Thing.ZONE, zone.id), seen, Reach.MOUSE_ONLY))
                continue
            is_choice = (Thing.ZONE, zone.id) in targets
            if is_choice or zone.id in in_lit_sites:
                is_pointed = pointed is not None and (
                    pointed.zone == zone.id if is_choice else pointed.site in zone.sites
                )
                colour = theme.EMBER if zone.id in dangers else theme.SKY
                self._light(canvas, rect, theme.GOLD if is_pointed else colour)
            elif underfoot and zone.id == underfoot[0]:
                self._light(canvas, rect, theme.ROT)
            elif has_places and "sight" not in self._aids.shown:
                canvas.wash(rect, _UNLIT)
            # A choice that is out of view stays reachable, and the camera follows the focus.
            if is_choice or rect.colliderect(viewport):
                reach = Reach.LOOK if zone.id in with_tokens else Reach.MOUSE_ONLY
                reach = Reach.CHOICE if is_choice else reach
                canvas.spot((Thing.ZONE, zone.id), rect.clip(viewport), reach)

    def _light(self, canvas: Canvas, rect: Rect, colour: Colour) -> None:
        # Blue lies inside the walls, which must still be seen when most of the board is lit.
        # The other colours must show round the figures that stand there.
        inset = self._cell // (4 if colour == theme.SKY else 9)
        wash = theme.with_alpha(colour, 38 if colour == theme.SKY else 88)
        frame, edge = rect.inflate(-inset, -inset), canvas.px(3)
        if frame.colliderect(self.camera.viewport):
            canvas.box(frame.inflate(edge, edge), (6, 10, 20, 150), 9, 5)
            canvas.box(frame, colour, 8, 2.6 if colour == theme.SKY else 3.8, wash)

    def _draw_spotlights(self, canvas: Canvas) -> None:
        """On Heroes that can be chosen, since a gold rim alone is lost on a brown coat."""
        stage = self._play.stage
        for figure in stage.view.figures.values():
            miniature = stage.troupe.miniatures.get(figure.id)
            if miniature and figure.side == HEROES and self._play.is_lit((Thing.FIGURE, figure.id)):
                centre = self.camera.to_screen(miniature.place - (0, 0.2))
                canvas.put(shapes.flash(self._cell * 2, theme.GOLD), (centre.x, centre.y))

    def _draw_plan(self, canvas: Canvas) -> None:
        play, zones = self._play, self._board.zones
        for move in play.plan:
            miniature = play.stage.troupe.miniatures.get(move.figure or -1)
            if miniature and move.zone is not None:
                start = miniature.slot.move_towards(footing(zones[move.zone]), 0.25)
                end = start.move_towards(footing(zones[move.zone]), len(move.path) - 0.28)
                ends = [self.camera.to_screen(start), self.camera.to_screen(end)]
                shapes.draw_arrow(canvas.surface, ends, self._cell / 11, theme.ROT)
        for zone, count in Counter(play.placing).items():
            foot = self.camera.to_screen(footing(zones[zone]))
            ghost = Pose(Vector2(), opacity=0.75)
            draw_miniature(canvas, "miniatures/zombie-green-1-right", foot, self._cell, ghost)
            badge(canvas, (foot.x + self._cell * 0.3, foot.y), f"+{count}", theme.ROT)

    def _draw_figures(self, canvas: Canvas, pointed: Option | None, *, gentle: bool) -> None:
        stage, picker = self._play.stage, self._play.picker
        in_depth = sorted(stage.troupe.miniatures.items(), key=lambda entry: entry[1].place.y)
        # While things move, one picture a frame is scaled smoothly, and the rest make do.
        is_hurried = may_prepare = stage.is_busy or self.camera.is_moving
        for figure_id, miniature in in_depth:
            figure, key = stage.view.figures.get(figure_id), (Thing.FIGURE, figure_id)
            pose = miniature.pose(gentle=gentle)
            foot = self.camera.to_screen(pose.place)
            size = _even(self.camera.cell * miniature.size)
            outline = None
            if picker and picker.is_lit(key):
                is_pointed = canvas.pointed == key or (pointed and pointed.target == figure_id)
                outline = theme.WHITE if is_pointed or picker.selected == key else theme.GOLD
                if picker.selected not in (None, key) and key not in picker.targets:
                    outline = None
            if figure_id == stage.view.active or (picker and picker.selected == key):
                base = _even(self._cell * miniature.size) * BASE_WIDTH
                ring = round(base * 1.3), round(base * 0.95)
                canvas.put(
                    shapes.ellipse(ring, theme.GOLD, max(2, ring[0] // 21)), (foot.x, foot.y)
                )
            picture = f"{miniature.picture}-{miniature.facing}"
            goal = _even(self.camera.goal_cell * miniature.slot_size)
            look = picture, goal, outline
            if look not in self._prepared and may_prepare and self.camera.will_show(miniature.slot):
                prepare_size(*look)
                self._prepared.add(look)
                may_prepare = False
            is_rough = size != goal or (is_hurried and look not in self._prepared)
            draw_miniature(canvas, picture, foot, size, pose, outline, rough=is_rough)
            if figure is None or not figure.on_board:
                continue
            self._draw_status(canvas, figure, foot, size)
            if outline or self.camera.viewport.inflate(size, 2 * size).collidepoint(foot):
                is_target = picker is not None and key in picker.targets
                body = self._body(miniature, size, whole=is_target)
                shape = partial(self._shows, picture, foot, size)
                reach = Reach.CHOICE if outline else Reach.LOOK
                canvas.hotspots.append(Hotspot(key, body, reach, shape=shape))

    def _shows(self, picture: str, foot: Vector2, size: int, point: tuple[int, int]) -> bool:
        return self.camera.viewport.collidepoint(point) and is_drawn_at(picture, foot, size, point)

    def _body(self, miniature: Miniature, size: int, *, whole: bool) -> Rect:
        """Where a near miss counts as a click on a figure. It must not hide the next zone."""
        foot = self.camera.to_screen(miniature.slot)
        body = Rect(0, 0, size * 0.5 * min(1, miniature.size + 0.1), size * 1.1)
        body.midbottom = round(foot.x), round(foot.y + size * 0.2)
        if not whole or miniature.size < 1:
            body = body.clip(self.camera.rect_of(self._board.zones[miniature.zone].cells))
        return body.clip(self.camera.viewport)

    def _draw_status(self, canvas: Canvas, figure: Figure, foot: Vector2, size: int) -> None:
        pip = max(8, size // 5)
        if figure.health > 1 and (figure.wounds or figure.side == ZOMBIES):
            for box in range(figure.health):
                heart = "tokens/heart" if box < figure.health_left else "tokens/heart-empty"
                across = (box - (figure.health - 1) / 2) * pip * 0.9
                canvas.put(
                    pictures.scaled(heart, (pip, pip)), (foot.x + across, foot.y + size * 0.24)
                )
        if HELD in figure.marks and ACTED not in figure.marks:
            token = pictures.scaled("tokens/held", (pip * 2, pip * 2))
            canvas.put(token, (foot.x + size * 0.26, foot.y))

    def _draw_crowd_counts(self, canvas: Canvas) -> None:
        figures = self._play.stage.view.figures.values()
        for zone, count in Counter(f.zone for f in figures if f.side == ZOMBIES).items():
            if count >= _COUNTED_CROWD:
                rect = self.camera.rect_of(self._board.zones[zone].cells)
                corner = rect.right - canvas.px(12), rect.bottom - canvas.px(10)
                badge(canvas, corner, str(count), theme.ROT)

    def _draw_aim(self, canvas: Canvas, option: Option, colour: Colour | None = None) -> None:
        """The path of the move, or the line of the shot, that a click would make."""
        miniatures, to_screen = self._play.stage.troupe.miniatures, self.camera.to_screen
        actor, target = miniatures.get(option.figure or -1), miniatures.get(option.target or -1)
        if actor and option.path:
            stops = [to_screen(self._board.zones[zone].centre) for zone in option.path]
            start = to_screen(actor.slot).move_towards(stops[0], self._cell * 0.3)
            if any(other.zone == option.path[-1] for other in miniatures.values()):
                # The arrow's head must not hide who is waiting there.
                stops[-1].move_towards_ip([start, *stops][-2], self._cell * 0.4)
            shapes.draw_arrow(canvas.surface, [start, *stops], self._cell / 10, colour or _PATH)
            for number, stop in enumerate(stops[:-1], 1):
                badge(canvas, (stop.x, stop.y), str(number), colour or theme.GOLD)
        elif actor and target and actor is not target:
            chest = Vector2(0, -0.45)
            start, end = to_screen(actor.slot + chest), to_screen(target.slot + chest)
            line = [
                start.move_towards(end, self._cell * 0.2),
                end.move_towards(start, self._cell * 0.15),
            ]
            colour = colour or (theme.GOLD if option.kind == Do.GIVE else theme.EMBER)
            shapes.draw_arrow(canvas.surface, line, self._cell / 16, colour)
