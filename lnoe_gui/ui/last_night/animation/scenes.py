"""The big moments, each with its light, its picture and its words. Each returns its seconds."""

from pygame import Vector2

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.telling.deaths import cause_of_death
from lnoe_gui.last_night.telling.escape import escape_of
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.narration import title
from lnoe_gui.ui.last_night.animation.props import (
    CHEST,
    FADE_SECONDS,
    FLIP_SECONDS,
    Banner,
    Burst,
    Fireball,
    Floater,
    Getaway,
    Scene,
    Shake,
)
from lnoe_gui.ui.last_night.animation.stage_set import StageSet
from lnoe_gui.words import counted

_BLOODY, _SICKLY, _FIERY = (104, 22, 26), (26, 66, 34), (170, 74, 26)
_HUSHED, _GOLDEN = (44, 50, 84), (128, 98, 48)
_TOKEN_SECONDS = 1.4
_FACES = {
    "search": "tokens/search",
    "supplies": "tokens/supplies",
    "survivor": "tokens/survivor",
    "hero": "tokens/survivor",
}
_AMBUSHES = {
    "attack": "portraits/zombie-green",
    "double-attack": "portraits/zombie-brown",
    "champion": "portraits/behemoth",
}


def _open(
    stage: StageSet, scene: Scene, shade: Colour | None, heading: str, detail: str = ""
) -> float:
    """It fades as the next event begins, unless that is a scene too."""
    seconds, scene.follows_another = scene.duration - scene.elapsed, stage.scene is not None
    scene.duration += FADE_SECONDS
    scene.title, scene.detail = heading, detail
    stage.props = [prop for prop in stage.props if not isinstance(prop, Banner | Floater)]
    stage.replace_prop(scene)
    if shade and scene.place is not None:
        stage.light(seconds, scene.place, shade)
    if stage.view.bout is None:
        stage.fight = None
    return seconds


def _where(stage: StageSet, zone: int) -> str:
    """The end of a sentence: the place's name, if it has one."""
    board = stage.game.board
    named = (board.sites[site] for site in board.zones[zone].sites if board.sites[site].name)
    return next((f" in {site.phrase}." for site in named), ".")


def death(stage: StageSet, event: ev.Removed) -> float:
    place, hero = stage.at(event.figure), stage.view.figures[event.figure]
    where = _where(stage, stage.troupe.miniatures[event.figure].zone)
    stage.gesture(event.figure, "topple", 2.5)
    stage.props.append(Burst(1.1, place + CHEST, theme.BLOOD))
    scene = Scene(2.4, "death", place, (art.portrait(stage.view, hero),), (255, 92, 78))
    name, cause = (
        stage.log.name(event.figure),
        cause_of_death(stage.game.derived, stage.view, event),
    )
    return _open(stage, scene, _BLOODY, f"{name} is dead", f"{cause}{where}")


def arrives_in_a_scene(stage: StageSet, event: ev.Placed) -> bool:
    derived = stage.game.derived
    is_a_champion = event.kind in derived.champions and stage.view.round > 0
    return event.side == ZOMBIES and (is_a_champion or event.kind in derived.sheets)


def arrival(stage: StageSet, event: ev.Placed) -> float:
    """Of a champion, or of a Hero who rises. A kind that has been met before takes less long."""
    derived, place = stage.game.derived, stage.at(event.figure)
    sheet, zombie = derived.profiles[event.kind], stage.view.figures[event.figure]
    earlier = stage.game.events[: stage.shown - 1]
    is_known = any(
        isinstance(e, ev.Placed) and (e.side, e.kind) == (ZOMBIES, event.kind) for e in earlier
    )
    seconds = 0.9 if is_known else 1.9
    stage.gesture(event.figure, "rise", seconds * 0.7)
    stage.props += [Burst(seconds * 0.6, place, theme.ROT, 1.1), Shake(seconds * 0.5, 5)]
    if event.kind in derived.sheets:
        figure = f"{art.miniature(stage.view, zombie)}-right"
        scene = Scene(seconds, "figures", place, (figure,), theme.ROT)
        heading, detail = f"{derived.sheets[event.kind].short_name} rises", "One of them now."
    else:
        scene = Scene(seconds, "face", place, (art.portrait(stage.view, zombie),), theme.ROT)
        facts = [f"Moves {sheet.move}", counted(sheet.dice, "Fight Die", "Fight Dice")]
        facts += [f"{zombie.health} health", *map(title, sheet.abilities)]
        heading, detail = f"{'Another' if is_known else 'The'} {sheet.name}", " · ".join(facts)
    return _open(stage, scene, _SICKLY, heading, detail)


def explosion(stage: StageSet, event: ev.Exploded) -> float:
    place = stage.footing_in(event.zone)
    stage.props.append(Fireball(1.5, place + CHEST / 2))
    stage.replace_prop(Shake(0.8, 22))
    scene = Scene(1.3, "blast", place, (art.rule_picture(event.rule),), theme.EMBER)
    detail = f"The {title(event.rule)} goes up{_where(stage, event.zone)}"
    seconds = _open(stage, scene, _FIERY, "Explosion!", detail)
    return 0.25 if isinstance(_next_event(stage), ev.Exploded) else seconds


def _next_event(stage: StageSet) -> ev.Event | None:
    return next(iter(stage.game.events[stage.shown : stage.shown + 1]), None)


def _token_scene(stage: StageSet, event: ev.TokenTurned) -> Scene:
    back = art.rule_picture(event.token.rule)
    return Scene(FLIP_SECONDS + _TOKEN_SECONDS, "token", stage.at(event.figure), (back,), theme.SKY)


def lift_token(stage: StageSet, event: ev.TokenTurned) -> float:
    """Nothing here may depend on its face."""
    words = f"{stage.log.name(event.figure)} turns the token over…"
    _open(stage, _token_scene(stage, event), _HUSHED, "", words)
    return FLIP_SECONDS


def show_token(stage: StageSet, event: ev.TokenTurned) -> float:
    """What it brings is its face, and the event that tells of that has the rest of the scene."""
    scene, sequel = _token_scene(stage, event), _next_event(stage)
    prize = art.marker(sequel.token.rule) if isinstance(sequel, ev.TokenPlaced) else None
    told = sequel.text if isinstance(sequel, ev.TokenPlaced | ev.Noted) else ""
    scene.numeral, shade = event.face if event.face.isdigit() else "–", _HUSHED
    if face := prize or _FACES.get(event.face) or _AMBUSHES.get(event.face):
        is_ambush = event.face in _AMBUSHES
        scene.pictures += (face,)
        scene.colour, shade = (theme.ROT, _SICKLY) if is_ambush else (theme.GOLD, _GOLDEN)
        stage.cues.append(("groan" if is_ambush else "discovery", scene.place))
    words = (told, event.text) if prize and told else (event.text, told)
    scene.elapsed = FLIP_SECONDS
    seconds = _open(stage, scene, shade, *words)
    return 0 if told else seconds


def rest_of_the_token_scene(stage: StageSet) -> float:
    """Its seconds, if a token has only just shown its face."""
    scene = stage.scene
    return _TOKEN_SECONDS if scene and scene.numeral and scene.elapsed == FLIP_SECONDS else 0


def last_turn(stage: StageSet) -> float:
    zombies = [figure for figure in stage.view.figures.values() if figure.side == ZOMBIES]
    figures = tuple(f"{art.miniature(stage.view, zombie)}-left" for zombie in zombies)
    scene = Scene(2.6, "horizon", None, figures, theme.EMBER)
    return _open(stage, scene, None, "The last round", "The sky is growing pale. Dawn comes next.")


def ending(stage: StageSet, event: ev.GameEnded) -> float:
    view, place = stage.view, Vector2(stage.last_focus)
    if escape := escape_of(stage.game.setup.scenario, view, event.winner):
        stage.escape, scene = escape, Scene(3.6, "figures", place, (), theme.GOLD)
        stage.props.append(Getaway(scene.duration, escape))
        return _open(stage, scene, _GOLDEN, "The Heroes win", event.text)
    winners = [f for f in view.figures.values() if f.on_board and f.side == event.winner]
    for figure in winners:
        stage.gesture(figure.id, "cheer" if event.winner == HEROES else "lunge", 0.7)
    winners.sort(key=lambda figure: stage.at(figure.id).distance_to(place))
    figures = tuple(f"{art.miniature(view, figure)}-right" for figure in winners[:5])
    if event.winner == HEROES:
        scene = Scene(3.2, "figures", place, figures, theme.GOLD)
        return _open(stage, scene, _GOLDEN, "The Heroes win", event.text)
    scene = Scene(3.2, "figures", place, figures, theme.ROT)
    return _open(stage, scene, _SICKLY, "The Zombies win", event.text)
