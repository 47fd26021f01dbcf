"""Hero events and Townsfolk. Each function sets one stage."""

from tools.art.figures import (
    buildings,
    effects,
    heroes,
    indoors,
    outdoors,
    poses,
    supplies,
    townsfolk,
    weapons,
    weather,
    zombies,
)
from tools.art.figures.body import Character
from tools.art.figures.space import Frame
from tools.art.figures.stage import Stage


def _waist_up(
    light: weather.Light, person: Character, x: float = 0.14, turn: float = -10
) -> tuple[Stage, Frame]:
    stage = Stage(light, (0, -0.1, 1.52), 1.25)
    return stage, stage.put(person, (x, 0), turn)


def recovery() -> Stage:
    stage = Stage(weather.LAMPLIGHT, (0, 0, 1.42), 1.45)
    indoors.room(stage, "588068")
    indoors.night_window(stage, (-1.3, 1.6), True)
    indoors.pendant(stage, (0, 0.8, 2.25))
    stage.put(heroes.BILLY.acting(poses.BANDAGED), (-0.42, 0), 14)
    stage.put(heroes.BECKY.acting(poses.TEND, supplies.bandage, mood="smile"), (0.48, 0.1), -40)
    stage.glow((-0.1, -0.3, 1.25), "90ffb0", 0.25, strength=0.25)
    effects.motes(stage, (-0.1, -0.2, 1.35), 0.17, "b0ffc8", 30)
    return stage


def get_back_you_devils() -> Stage:
    stage = Stage(weather.EMBER, (0, -0.1, 1.35), 1.7, (-8, 6, 0))
    buildings.main_street(stage)
    stage.put(
        heroes.JOHNNY.acting(poses.SWING, weapons.baseball_bat, mood="shout"),
        (-0.66, 0.1),
        -6,
        mirror=True,
    )
    stage.put(zombies.labourer(zombies.GREEN), (0.3, 0.1, 0.05), (-24, 0, -42))
    effects.rays(stage, (0.42, -0.3, 1.58), 0.3, "ffe090", 0.5)
    effects.sparks(stage, (0.42, -0.3, 1.58), 0.5, drift=(0.6, 0, 0.3))
    return stage


def faith() -> Stage:
    stage, frame = _waist_up(
        weather.VIOLET, heroes.FATHER_JOSEPH.acting(poses.PRAY, supplies.cross), 0.2, -14
    )
    indoors.room(stage, "585068", 2.6)
    for x in (-1.7, -0.3, 1.5):
        indoors.stained_glass(stage, (x, 2.6))
    for x, z in ((-1.05, 1.15), (-0.85, 1.05), (0.95, 1.2), (1.15, 1.1)):
        indoors.candle(stage, (x, 0.8, z))
    heart = frame.carry(heroes.FATHER_JOSEPH.acting(poses.PRAY).hand(-1))(0, 0, 0.34)
    effects.rays(stage, heart, 0.6, "ffd878", 0.45)
    stage.glow(heart - (0, 0.15, 0), "ffd070", 0.25, 5, 0.4)
    return stage


def at_last() -> Stage:
    stage, _ = _waist_up(weather.DAWN, heroes.SALLY.acting(poses.CHEER, mood="smile"), 0.3, -20)
    stage.moon, stage.fog = (0.2, 0.52, 0.1), 0.012
    outdoors.ground(stage)
    outdoors.forest(stage, 45, 60, 3.5)
    outdoors.fence(stage, (-5, 3), (5, 3))
    buildings.church(stage, (13, 34), -20)
    effects.rays(stage, (-10.8, 40, 4), 17, "ffe0a0", 0.25)
    return stage


def just_a_scratch() -> Stage:
    stage, _ = _waist_up(
        weather.TEAL, heroes.JAKE_CARTWRIGHT.acting(poses.NURSE_ARM, mood="smile"), -0.2, -8
    )
    stage.moon = (0.8, 0.2, 0.12)
    outdoors.graveyard(stage, 4)
    stage.put(zombies.widow(zombies.GREEN), (0.95, 0.9), -30)
    slashes = [
        [
            (0.32 + n * 0.05 - step * 0.035, -0.3, 1.5 - n * 0.03 - step * 0.045 + step**2 * 0.001)
            for step in range(7)
        ]
        for n in range(3)
    ]
    effects.strokes(stage, slashes, "ff5040", 4)
    return stage


def mr_hyde() -> Stage:
    stage, _ = _waist_up(weather.LAMPLIGHT, townsfolk.MR_HYDE, 0.05)
    indoors.room(stage, "707868")
    indoors.tool_board(stage, (0, 1.5))
    indoors.pendant(stage, (1, 0.8, 2.2))
    return stage


def doc_brody() -> Stage:
    stage, _ = _waist_up(weather.TEAL, townsfolk.DOC_BRODY)
    indoors.tiled_room(stage, "78b0a8", "e8f0e8")
    indoors.shelves(stage, (1.45, 1.4), 1.3, ("b06820", "e8e8e0", "3880b8"))
    for size in ((0.62, 0.04, 0.2), (0.2, 0.05, 0.62)):
        stage.box((-1.15, 1.55, 1.95), size, "40e0a0", glow=1)
    return stage


def farmer_sty() -> Stage:
    stage, _ = _waist_up(weather.EMBER, townsfolk.FARMER_STY, -0.12, 6)
    stage.moon = (0.8, 0.25, 0.16)
    outdoors.cornfield(stage, 3.5)
    buildings.barn(stage, (-6, 15), 20)
    return stage


def principal_gomez() -> Stage:
    stage, _ = _waist_up(weather.MOONLIGHT, townsfolk.PRINCIPAL_GOMEZ, 0.38, -6)
    indoors.room(stage, "c8bc90", 2)
    indoors.lockers(stage, 1.7, "a83830")
    for radius in (0.2, 0.3, 0.4):
        effects.swoosh(stage, (-0.36, -0.7, 1.55), (radius, radius + 0.012), (-150, -45))
    return stage


def deputy_taylor() -> Stage:
    stage, _ = _waist_up(weather.MOONLIGHT, townsfolk.DEPUTY_TAYLOR, 0.34, 4)
    buildings.main_street(stage, 9)
    buildings.car(stage, (-1.3, 5), -30, "202430", is_police=True)
    return stage


def jeb() -> Stage:
    stage, _ = _waist_up(weather.VIOLET, townsfolk.JEB, 0.05)
    outdoors.ground(stage, "44464e", 0)
    outdoors.forest(stage, 20)
    for x in (-1.7, 1.5):
        stage.box((x, 2.8, 0.9), (0.7, 0.5, 1.8), "c83024")
        stage.box((x, 2.54, 1.45), (0.5, 0.04, 0.4), "f8ecc0", glow=0.8)
        stage.pole((x, 2.7, 2.08), (x, 2.9, 2.08), 0.26, "fff0d0", 20, glow=1.5)
        stage.pole((x + 0.42, 2.6, 0.4), (x + 0.38, 2.6, 1.5), 0.035, "141414")
        stage.lamp((x, 2, 2.2), "ffe0b0", 40)
    return stage


CARDS = (
    recovery,
    get_back_you_devils,
    faith,
    at_last,
    just_a_scratch,
    mr_hyde,
    doc_brody,
    farmer_sty,
    principal_gomez,
    deputy_taylor,
    jeb,
)
