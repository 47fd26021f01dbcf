from pathlib import Path

import pygame
import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.art import LAMPLIGHT, BuildingLook, Flips, Light, read_art
from lnoe_gui.tiled.library import section_path, shipped_sections
from lnoe_gui.ui.last_night.board.painter.linework import FACES

FLIPPED_ACROSS = 1 << 31
SHEET = """<tileset firstgid="1" name="sheet" tilewidth="10" tileheight="10" margin="1" spacing="2">
<image source="sheet.png" width="24" height="24"/>{}</tileset>"""


def tileset(name):
    return f'<tileset firstgid="1" source="{MAPS / "tilesets" / name}.tsx"/>'


def tiles(*gids, attributes=""):
    data = ",".join(map(str, [*gids, *[0] * (36 - len(gids))]))
    return f'<layer width="6" height="6" {attributes}><data encoding="csv">{data}</data></layer>'


def with_property(name, value):
    return f'<properties><property name="{name}" value="{value}"/></properties>'


@pytest.fixture
def art_of(tmp_path):
    pygame.image.save(pygame.Surface((24, 24)), tmp_path / "sheet.png")

    def read(body, cell=10):
        path = tmp_path / "section.tmx"
        path.write_text(
            f'<map orientation="orthogonal" width="6" height="6" '
            f'tilewidth="{cell}" tileheight="{cell}">{body}</map>'
        )
        return read_art(path)

    return read


def test_a_tile_is_cut_from_its_sheet_and_measured_in_cells(art_of):
    (stamp,) = art_of(SHEET.format("") + tiles(0, 4 | FLIPPED_ACROSS)).stamps
    assert (stamp.picture.corner, stamp.picture.size) == ((13, 13), (10, 10))
    assert (stamp.centre, stamp.scale) == ((1.5, 0.5), (0.1, 0.1))
    assert stamp.flips == Flips(across=True)


def test_layers_keep_their_order_offset_opacity_and_tint(art_of):
    picture = (
        '<imagelayer offsetx="8"><image source="sheet.png" width="24" height="24"/></imagelayer>'
    )
    faint = tiles(1, attributes='opacity="0.5" tintcolor="#ff0000" offsety="5"')
    hidden = tiles(2, attributes='visible="0"')
    below, above = art_of(SHEET.format("") + picture + faint + hidden).stamps
    assert (below.centre, below.picture.size) == ((2, 1.2), (24, 24))
    assert (above.centre, above.opacity, above.tint) == ((0.5, 1), 0.5, (255, 0, 0))


def test_a_prop_stands_on_its_position_and_knows_its_other_facings(art_of):
    body = tileset("props/church") + '<objectgroup><object gid="2" x="80" y="240"/></objectgroup>'
    (pew,) = art_of(body, cell=160).stamps
    assert pew.stands
    assert pew.centre == (0.5, 1.5)
    assert [Path(facing.path).stem for facing in pew.facings] == [
        "pew-1",
        "pew-2",
        "pew-3",
        "pew-0",
    ]


def test_any_tile_object_stands_if_its_type_is_prop(art_of):
    objects = '<object gid="1" type="Prop" x="0" y="10"/><object gid="1" x="0" y="20"/>'
    art = art_of(SHEET.format("") + f"<objectgroup>{objects}</objectgroup>")
    assert [stamp.stands for stamp in art.stamps] == [True, False]


def test_lights_come_from_objects_and_from_tiles(art_of):
    lamp = f'<tile id="0">{with_property("light", "#ff102030")}</tile>'
    objects = f"""<objectgroup><object type="light" x="10" y="20"><point/></object>
    <object type="light" x="0" y="0" width="40" height="40">{with_property("Colour", "#0000ff")}
    <ellipse/></object></objectgroup>"""
    assert art_of(SHEET.format(lamp) + tiles(1) + objects).lights == (
        Light((0.5, 0.5), 1, (16, 32, 48)),
        Light((1, 2), 1, LAMPLIGHT),
        Light((2, 2), 2, (0, 0, 255)),
    )


def test_a_building_has_its_look_even_on_a_hidden_layer(art_of):
    barn = f'<object type="building" name="Barn">{with_property("wall", "Barn")}'
    art = art_of(f'<objectgroup visible="0">{barn}</object></objectgroup>')
    assert art.buildings == {"Barn": BuildingLook(wall="barn")}


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [("light", "warm", "'warm' is not a colour"), ("turns_to", "left", "must be a number")],
)
def test_a_bad_property_is_named_with_its_file(art_of, name, value, message):
    with pytest.raises(InputError, match=f"section.tmx.*{message}"):
        art_of(SHEET.format(f'<tile id="0">{with_property(name, value)}</tile>') + tiles(1))


@pytest.mark.parametrize("section_id", shipped_sections())
def test_shipped_sections_are_furnished_with_props_at_their_true_proportions(section_id):
    art = read_art(section_path(section_id))
    props = [stamp for stamp in art.stamps if stamp.stands]
    assert len(props) >= 15
    for prop in props:
        assert len(prop.facings) == 4
        assert prop.scale[0] == pytest.approx(prop.scale[1], rel=0.05), prop.picture.path
    for look in art.buildings.values():
        assert look.wall in FACES
