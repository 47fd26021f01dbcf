"""The files of a small pack: a scenario, its Hero, and the map on which she starts."""

from lnoe_gui.paths import ASSETS
from lnoe_gui.user_content.packs.archive import Pack
from lnoe_gui.user_content.starters import filled

PICTURE = (ASSETS / "art/tokens/sun.webp").read_bytes()
TILESET = b"""<tileset name="mine" tilewidth="16" tileheight="16" tilecount="1">
<tile id="0"><image source="sun.webp"/></tile></tileset>"""


def mill(source="art/mine.tsx"):
    tilesets = f'<tileset firstgid="1" source="{source}"/>'
    return filled("map.tmx", title="Mill", tilesets=tilesets, ground="1," * 35 + "1").encode()


def scenario(needs='with_heroes = "jo"'):
    return f"""title = "Siege"\nturns = 3\nlayouts = "standard"\n{needs}
        hero_goal = {{ objective = "outlast" }}
        zombie_goal = {{ objective = "kill-heroes", count = 4 }}""".encode()


FILES = {
    "scenarios/siege.toml": scenario(),
    "heroes/jo.toml": b'name = "Jo"\nhealth = 3\nstart = "Old Mill"',
    "heroes/jo.webp": PICTURE,
    "maps/mill.tmx": mill(),
    "maps/art/mine.tsx": TILESET,
    "maps/art/sun.webp": PICTURE,
}
SIEGE = Pack("siege", FILES)
