"""The Townsfolk, who appear only on cards."""

from functools import partial

from tools.art.figures import clothes, hair, hats, poses, supplies, weapons
from tools.art.figures.body import Body, Build, Character
from tools.art.figures.faces import Face
from tools.art.figures.heroes import DENIM
from tools.art.figures.paints import GOLD, RUBBER, WHITE, plaid, shade, stained


def _apron(body: Body) -> None:
    clothes.dungarees(body, "7c5030")
    clothes.collar(body, body.build.top)


def _jacket(body: Body, lapels: str, shirt: str, tie: str) -> None:
    clothes.skirt(body, body.build.top, 0.68, 0.28, is_open=True)
    clothes.shirt_front(body, shirt, 0.2)
    clothes.collar(body, shirt)
    clothes.tie(body, tie)
    for side in (-1, 1):
        clothes.strap(
            body,
            [(side * 0.12, 0.56), (side * 0.1, 0.42), (side * 0.045, 0.22)],
            (0.022, 0.026, 0.008),
            lapels,
        )


def _overalls(body: Body) -> None:
    clothes.dungarees(body, DENIM)
    clothes.collar(body, body.build.top)


def _shirt_with_pockets(body: Body, colour: str, has_badge: bool) -> None:
    clothes.belt(body, RUBBER)
    clothes.pockets(body, shade(colour, 0.2))
    clothes.collar(body, shade(colour))
    clothes.buttons(body, GOLD)
    if has_badge:
        clothes.badge(body)


MR_HYDE = Character(
    Face(
        "e0a880",
        "54341c",
        (hair.combed_back, hair.moustache, partial(hats.spectacles, rims=RUBBER, thickness=0.0052)),
        jaw=1.15,
        nose=1.2,
        brows=1.3,
    ),
    Build("88a878", "504838", RUBBER, _apron, sleeves=1.1, width=1.08),
    poses.HALT,
    (None, supplies.hammer),
)
DOC_BRODY = Character(
    Face(
        "a06c48",
        "d8d4d0",
        (hair.fringe_only, hair.beard, hats.head_mirror),
        nose_width=1.3,
        frown=-0.2,
        aged=True,
    ),
    Build(WHITE, "484858", RUBBER, partial(_jacket, lapels="d8dcdc", shirt="88b8d8", tie="284878")),
    poses.HOLD_UP,
    (supplies.syringe, None),
)
FARMER_STY = Character(
    Face(
        "e49c78",
        "b8a890",
        (hair.cropped, hair.beard, hats.straw_hat),
        "6888a0",
        cheeks=1.2,
        nose=1.5,
        nose_width=1.3,
        eyes=0.7,
        brows=1.5,
        frown=1,
        aged=True,
    ),
    Build(plaid("d84030", "401c1c"), DENIM, RUBBER, _overalls, sleeves=1.2, width=1.12, belly=1.1),
    poses.PORT_ARMS,
    (weapons.pump_shotgun, None),
)
PRINCIPAL_GOMEZ = Character(
    Face(
        "c88c60",
        "242024",
        (hair.combed_back,),
        jaw=1.2,
        cheeks=1.2,
        nose=1.2,
        brows=1.4,
        aged=True,
        mood="shout",
    ),
    Build(
        "606880",
        "484c60",
        RUBBER,
        partial(_jacket, lapels="484c60", shirt=WHITE, tie="c82830"),
        width=1.08,
        belly=1,
    ),
    poses.AIM,
    (supplies.loudhailer, None),
)
DEPUTY_TAYLOR = Character(
    Face(
        "ecb490",
        "a06830",
        (hair.cropped, partial(hats.peaked_cap, colour="304068", badge=GOLD)),
        "4878a8",
        jaw=1.1,
        chin=1.3,
        frown=0.9,
    ),
    Build(
        "7c9cc8", "283050", RUBBER, partial(_shirt_with_pockets, colour="6080b0", has_badge=True)
    ),
    poses.AIM,
    (weapons.revolver, None),
)
JEB = Character(
    Face(
        "dca47c",
        "8c4c20",
        (hair.stubble, hair.shaggy, partial(hats.peaked_cap, colour="c83424")),
        "608048",
        chin=1.6,
        nose=1.4,
        eyes=0.85,
        mood="smile",
    ),
    Build(
        stained("587888", 1.2, "201c1c"),
        "486070",
        RUBBER,
        partial(_shirt_with_pockets, colour="587888", has_badge=False),
        sleeves=0.7,
        width=1.05,
    ),
    poses.HOLD_UP,
    (supplies.spanner, None),
)
