"""Characters, survivors and vampires, from the chest up."""

from collections.abc import Callable
from functools import partial

from tools.art.figures import hair, hats, supplies, weapons
from tools.art.figures.body import Body
from tools.art.figures.faces import Face
from tools.art.figures.paints import GOLD, WHITE, Paint, plaid, stained
from tools.art.noches import props
from tools.art.noches import wardrobe as wear
from tools.art.noches.sitters import POUNCE, Sitter
from tools.art.noches.sky import BLOOD, GLACIER, HEARTH, POLAR, VIOLET


def _vampire(
    skin: str, locks: str, *extras: Callable[..., None], ears: float = 1, **shape: float
) -> Face:
    features = (partial(wear.vampiric, ears=ears), *extras)
    return Face(skin, locks, features, "c01818", "701828", cheeks=0.8, mood="shout", **shape)


def _muffler(paint: Paint) -> Callable[[Body], None]:
    return partial(wear.muffler, paint=paint)


def _cape(colour: str, shirt: str) -> Callable[[Body], None]:
    return partial(wear.cape, colour=colour, shirt=shirt)


def _apron(paint: Paint, kerchief: str) -> Callable[[Body], None]:
    return partial(wear.apron, paint=paint, kerchief=kerchief)


def _beanie(colour: str) -> Callable[..., None]:
    return partial(hats.beanie, colour=colour)


CHARACTERS = {
    "ines": Sitter(
        Face(
            "dca078",
            "382018",
            (hair.braids, partial(wear.fur_hat, colour="b89068")),
            "487848",
            "b05050",
            jaw=0.9,
            frown=1,
        ),
        "387048",
        partial(wear.fur_collar, colour="b89068", sling=True),
        POLAR,
    ),
    "marta": Sitter(
        Face(
            "ecb090",
            "884828",
            (hair.combed_back, wear.bun),
            lipstick="c04850",
            cheeks=1.4,
            jaw=1.1,
            chin=0.6,
            mood="smile",
        ),
        "d8c8a8",
        _cape("c82830", WHITE),
        HEARTH,
        props.ladle,
        1.12,
        headroom=0.04,
    ),
    "lucia": Sitter(
        Face(
            "c88c64",
            "201820",
            (hair.long_hair, hats.spectacles),
            lipstick="a84850",
            jaw=0.85,
            eyes=1.15,
            frown=0,
        ),
        "c8a050",
        _muffler("3880e8"),
        VIOLET,
        props.book,
        0.92,
    ),
    "tomas": Sitter(
        Face(
            "e4a480",
            "a85020",
            (hair.cropped, hair.beard, _beanie("e8a028")),
            "487098",
            jaw=1.15,
            nose=1.3,
            brows=1.4,
        ),
        plaid("d03828", "281820"),
        partial(wear.fur_collar, colour="e8dcc0"),
        GLACIER,
        width=1.15,
    ),
    "anselmo": Sitter(
        Face(
            "d8a484",
            "f0f0f0",
            (hair.shaggy, hair.beard),
            "607888",
            nose=1.4,
            brows=1.5,
            frown=-0.3,
            aged=True,
        ),
        "282830",
        wear.cassock,
        VIOLET,
        supplies.cross,
    ),
    "bruno": Sitter(
        Face(
            "8c5838",
            "201818",
            (hair.stubble, hair.moustache),
            jaw=1.3,
            chin=1.3,
            nose_width=1.4,
            brows=1.4,
        ),
        "a8a8a0",
        _apron("784420", "e06820"),
        HEARTH,
        supplies.hammer,
        1.25,
    ),
}
SURVIVORS = {
    "neighbour": Sitter(
        Face(
            "e0ac88",
            "686060",
            (
                hair.cropped,
                hair.moustache,
                partial(hats.peaked_cap, colour="786850", badge="786850"),
            ),
            nose=1.3,
            frown=-0.6,
            aged=True,
        ),
        "585048",
        _muffler(plaid("e0b040", "884020", 14)),
        POLAR,
        supplies.torch,
    ),
    "miner": Sitter(
        Face(
            "c89070",
            "282020",
            (hair.stubble, hair.cropped, wear.helmet),
            jaw=1.35,
            chin=1.5,
            nose_width=1.4,
            eyes=0.8,
        ),
        "485868",
        _apron("d86820", "303038"),
        GLACIER,
        width=1.35,
    ),
    "constable": Sitter(
        Face(
            "a87048",
            "181418",
            (hair.bob, partial(hats.peaked_cap, colour="284080", badge=GOLD)),
            lipstick="883840",
            frown=1,
        ),
        "284080",
        _cape("284080", "a8c8e8"),
        GLACIER,
    ),
    "suitor": Sitter(
        Face(
            "ecbc98",
            "201820",
            (hair.combed_back, hair.moustache),
            chin=1.4,
            jaw=0.9,
            frown=-0.2,
            mood="smile",
        ),
        "784090",
        _muffler(WHITE),
        VIOLET,
        props.rose,
    ),
    "nun": Sitter(
        Face(
            "e8b898",
            "584030",
            (partial(wear.hood, colour="282834", lining="ffffff"),),
            "5078a0",
            "c07070",
            jaw=0.85,
            frown=-0.4,
        ),
        "282834",
        _cape("f0f0f0", "f0f0f0"),
        GLACIER,
    ),
    "nurse": Sitter(
        Face("f0c0a0", "e0b050", (hair.bob, hats.nurse_cap), "4880b0", "d05060", jaw=0.85, frown=0),
        WHITE,
        _cape("283058", WHITE),
        POLAR,
        headroom=0.06,
    ),
    "kid": Sitter(
        Face(
            "f0b894",
            "804820",
            (hair.shaggy, hair.freckles, _beanie("e03038"), wear.bobble),
            jaw=0.7,
            chin=0.1,
            cheeks=1.3,
            nose=0.6,
            eyes=1.35,
            brows=0.7,
            frown=-0.9,
        ),
        "e8c030",
        _muffler("48a868"),
        POLAR,
        props.teddy,
        0.8,
        headroom=0.14,
    ),
    "cook": Sitter(
        Face(
            "e8a080",
            "483020",
            (hair.cropped, hair.moustache, wear.toque),
            jaw=1.35,
            cheeks=1.55,
            nose=1.3,
            frown=0,
            mood="smile",
        ),
        WHITE,
        _apron("d8d0c0", "d82830"),
        HEARTH,
        props.ladle,
        1.25,
        headroom=0.12,
    ),
    "athlete": Sitter(
        Face(
            "8c5c3c",
            "201418",
            (hair.ponytail, partial(hats.headband, colour="f86828")),
            lipstick="803838",
            jaw=0.9,
            mood="smile",
        ),
        plaid("f0f0f0", "e85020", 7),
        _muffler("f86828"),
        VIOLET,
        width=0.94,
        headroom=0.04,
    ),
    "pilar": Sitter(
        Face(
            "d89c74",
            "584848",
            (hair.bob, partial(hats.headband, colour=WHITE)),
            lipstick="b05058",
            cheeks=1.45,
            frown=-0.2,
            mood="smile",
        ),
        "4878b8",
        _apron(WHITE, "e8c040"),
        HEARTH,
        width=1.1,
    ),
    "mateo": Sitter(
        Face(
            "b88058",
            "302018",
            (
                hair.tousled,
                hair.freckles,
                partial(hats.peaked_cap, colour="e8b828", badge="284080"),
            ),
            jaw=0.85,
            nose=1.2,
            eyes=1.15,
            frown=-0.3,
        ),
        "e8b828",
        partial(wear.fur_collar, colour="304068", sling=True),
        VIOLET,
        width=0.92,
    ),
    "gravedigger": Sitter(
        Face(
            "c8a088",
            "484040",
            (hair.shaggy, hair.stubble, hats.straw_hat),
            chin=1.6,
            nose=1.5,
            brows=1.5,
            frown=1,
            aged=True,
        ),
        "403830",
        _muffler("687058"),
        VIOLET,
        width=1.1,
        headroom=0.08,
    ),
    "lamplighter": Sitter(
        Face(
            "f0b890",
            "c85820",
            (hair.braids, hair.freckles, _beanie("208878")),
            "488858",
            "c06060",
            jaw=0.85,
            frown=0,
        ),
        "784828",
        _muffler("f0d070"),
        HEARTH,
        supplies.torch,
        0.92,
    ),
    "hermit": Sitter(
        Face(
            "c89470",
            "a8a8a0",
            (hair.beard, partial(wear.hood, colour="786040", lining="584428")),
            nose=1.5,
            brows=1.7,
            eyes=0.85,
            aged=True,
        ),
        "786040",
        _muffler("584428"),
        POLAR,
        props.cane,
        0.9,
    ),
    "bell-ringer": Sitter(
        Face(
            "e8b090", "784820", (hair.fringe_only,), jaw=1.3, cheeks=1.4, nose_width=1.3, frown=-0.5
        ),
        "684428",
        wear.cassock,
        GLACIER,
        width=1.3,
    ),
    "doctor": Sitter(
        Face(
            "98643c",
            "d0d0d0",
            (hair.cropped, hair.beard, hats.spectacles, hats.head_mirror),
            frown=0,
            aged=True,
        ),
        WHITE,
        _muffler("48a090"),
        GLACIER,
        supplies.syringe,
    ),
    "caretaker": Sitter(
        Face(
            "e0a888",
            "909090",
            (hair.flat_top, hair.stubble),
            jaw=1.25,
            chin=1.3,
            brows=1.4,
            frown=1,
        ),
        "b8a888",
        _apron("3860a0", "c83030"),
        POLAR,
        supplies.spanner,
        1.2,
    ),
}
_GORY = stained(WHITE, 0.3, "a01018", 6)
VAMPIRES = {
    "fledgling": Sitter(
        _vampire("c8d0dc", "282030", hair.tousled, jaw=0.8),
        "586070",
        _muffler("404050"),
        BLOOD,
        width=0.85,
        pose=POUNCE,
    ),
    "turned-friend": Sitter(
        Face(
            "c8d4d8",
            "805838",
            (wear.vampiric, wear.tears, hair.shaggy, _beanie("487898")),
            "c01818",
            mood="fear",
        ),
        "786048",
        _muffler(stained("e0b040", 0.7)),
        BLOOD,
    ),
    "stalker": Sitter(
        _vampire(
            "a8b4c0",
            "181820",
            partial(wear.hood, colour="283838", lining="182020"),
            ears=0,
            chin=1.5,
        ),
        "283838",
        _muffler("283838"),
        BLOOD,
        pose=POUNCE,
    ),
    "brute": Sitter(
        _vampire(
            "98a8b8", "404858", hair.scar, ears=2, jaw=1.45, nose_width=1.6, brows=1.8, aged=True
        ),
        "483830",
        partial(wear.fur_collar, colour="585058"),
        BLOOD,
        width=1.5,
    ),
    "mist-walker": Sitter(
        _vampire("dce4f4", "d8e4f8", hair.long_hair, ears=1.3, jaw=0.8),
        "b8c8e8",
        _cape("b8c8e8", WHITE),
        BLOOD,
        width=0.9,
        is_misty=True,
    ),
    "countess": Sitter(
        _vampire("ece4ec", "181020", hair.long_hair, wear.tiara, jaw=0.8, eyes=1.1),
        "a81028",
        partial(wear.high_collar, colour="a81028", lining="381030"),
        BLOOD,
        width=0.92,
        headroom=0.08,
    ),
    "fallen-bishop": Sitter(
        _vampire("c8c8c0", "c0c0c0", wear.mitre, nose=1.5, chin=1.6, aged=True),
        "602878",
        _cape("602878", "e8c050"),
        BLOOD,
        headroom=0.22,
    ),
    "butcher": Sitter(
        _vampire(
            "d0c0c0", "302020", hair.fringe_only, hair.stubble, jaw=1.3, nose_width=1.5, brows=1.5
        ),
        "687888",
        _apron(_GORY, "881820"),
        BLOOD,
        weapons.meat_cleaver,
        1.35,
    ),
    "surgeon": Sitter(
        _vampire("c0d4c8", "888890", hair.combed_back, hats.head_mirror, chin=1.5, nose=1.3),
        stained("48a090", 0.8),
        _muffler(_GORY),
        BLOOD,
        supplies.syringe,
    ),
    "headmistress": Sitter(
        _vampire(
            "d0ccd8",
            "9890a0",
            hair.combed_back,
            wear.bun,
            hats.spectacles,
            jaw=0.7,
            chin=1.8,
            nose=1.6,
            aged=True,
        ),
        "302840",
        _cape("302840", WHITE),
        BLOOD,
        props.cane,
        0.85,
        headroom=0.06,
    ),
}
