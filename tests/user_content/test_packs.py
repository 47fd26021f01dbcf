"""Packing a scenario, adding the pack to another data folder, and removing it."""

import json
import os
import shutil
import struct
import warnings
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from lnoe_gui.cli import main
from lnoe_gui.errors import InputError
from lnoe_gui.teaching.user_faults import faults_in_own_files
from lnoe_gui.tiled.art import read_art
from lnoe_gui.user_content.last_night.starters import MAP_STARTER
from lnoe_gui.user_content.packs import adding, archive
from lnoe_gui.user_content.packs.adding import add_pack, clashes_of
from lnoe_gui.user_content.packs.archive import Pack, read_pack
from lnoe_gui.user_content.packs.packing import gather
from lnoe_gui.user_content.packs.removing import remove_pack
from lnoe_gui.user_content.starters import write_starter
from tests.user_content.siege import FILES, PICTURE, SIEGE, TILESET, mill, scenario


def contents(folder):
    """With None for an empty folder."""
    paths = (path for path in folder.rglob("*") if path.is_file() or not any(path.iterdir()))
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() if p.is_file() else None for p in paths
    }


@pytest.fixture
def zipped(tmp_path):
    def write(files, name="pack.zip"):
        with ZipFile(tmp_path / name, "w", ZIP_DEFLATED) as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for entry in files.items() if isinstance(files, dict) else files:
                file.writestr(*entry)
        return tmp_path / name

    return write


@pytest.fixture
def own(put):
    return [put(*each) for each in FILES.items()]


@pytest.fixture
def lnoe(capsys):
    def run(*words):
        status, printed = main([*map(str, words), "--json"]), capsys.readouterr()
        return json.loads(printed.out) if status == 0 else printed.err

    return run


def test_a_pack_has_just_what_its_scenario_needs_and_plays_elsewhere(own, put, lnoe, home):
    put("heroes/other.toml", 'name = "Other"\nhealth = 2')
    put("maps/art/diary.png", PICTURE)
    file = home.parent / "out" / "gift.zip"
    assert set(lnoe("pack", "Siege", "-o", file)["files"]) == set(FILES)
    shutil.rmtree(home)
    assert lnoe("check", file)["id"] == "siege" and not home.exists()
    assert lnoe("add", file)["faults"] == []
    listed = lnoe("list")
    assert (listed["packs"], listed["unused"]) == (["siege"], {})
    assert lnoe("simulate", "--scenario", "siege", "--heroes", "random")["games"] == 1
    assert set(lnoe("remove", "siege")["deleted"]) == set(FILES)
    assert contents(home) == {}


def test_pack_writes_over_a_file_only_when_told_to(own, lnoe, tmp_path):
    (file := tmp_path / "gift.zip").write_bytes(b"precious")
    assert "--replace" in lnoe("pack", "siege", "-o", file)
    assert ".zip" in lnoe("pack", "siege", "-o", own[0], "--replace")
    assert (file.read_bytes(), own[0].read_bytes()) == (b"precious", scenario())
    assert lnoe("pack", "siege", "-o", file, "--replace") and read_pack(file) == SIEGE


def test_the_games_tilesets_are_left_out_unless_they_have_been_changed(put, home):
    path = write_starter(MAP_STARTER, "mill")
    put("scenarios/siege.toml", scenario('with_sections = "mill"'))
    assert set(gather("siege").files) == {"scenarios/siege.toml", "maps/mill.tmx"}
    grass = Path(read_art(path).stamps[0].picture.path)
    grass.write_bytes(grass.read_bytes() + b"repainted")
    pack = gather("siege")
    shutil.rmtree(home)
    add_pack(pack)
    assert len(pack.files) == 4 and Path(read_art(path).stamps[0].picture.path) == grass


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("maps/art/mine.tsx", TILESET.replace(b"sun", b"../../../sun"), "outside the folder maps"),
        ("maps/art/mine.tsx", TILESET.replace(b"sun.webp", b"../../record.jsonl"), "outside"),
        ("maps/art/mine.tsx", TILESET.replace(b"sun.webp", b"notes.txt"), "must end in one of"),
        ("maps/art/mine.tsx", TILESET.replace(b"sun", b"gone"), "needs maps/art/gone.webp"),
        ("maps/art/sun.webp", b"my passwords", "sun.webp cannot be read"),
        ("heroes/jo.webp", b"my passwords", "jo.webp cannot be read"),
        ("heroes/jo.toml", b"name = 3", "heroes/jo.toml cannot be used"),
    ],
    ids=range(7),
)
def test_what_would_not_arrive_whole_is_not_packed(own, put, name, content, fault):
    put(name, content)
    with pytest.raises(InputError, match=f"^Cannot pack siege: .*{fault}"):
        gather("siege")


def link(path, target):
    # Windows may refuse, and Wine reports success and does nothing.
    with suppress(OSError):
        path.symlink_to(target, target.is_dir())
    if not path.is_symlink():
        pytest.skip("links cannot be made here")


@pytest.mark.parametrize("name", ["heroes/jo.webp", "maps/art"])
def test_nothing_is_packed_through_a_link(own, home, tmp_path, name):
    link(home / name, (home / name).rename(tmp_path / "private"))
    with pytest.raises(InputError, match="link to a file elsewhere"):
        gather("siege")


REMADE = {
    "wrapped twice": lambda name: f"My Pack/scenarios/{name}",
    "backslashes": lambda name: f"Pack\\{name}".replace("/", "\\"),
    "dots": lambda name: f"./{name}",
    "capitals": lambda name: name.replace("maps/art/m", "Maps/Art/M").replace("heroes", "HEROES"),
}


@pytest.mark.parametrize("way", REMADE)
def test_a_zip_that_was_made_again_by_hand_reads_as_the_clean_one(zipped, way):
    rename = REMADE[way]
    litter = ("maps/", ".DS_Store", "heroes/._jo.toml", "heroes/Thumbs.db", "heroes/~$jo.toml")
    files = {rename(name): data for name, data in (FILES | dict.fromkeys(litter, b"")).items()}
    files |= {"__MACOSX/x/heroes/._jo.toml": b"", rename("maps/run.py"): b"", "README": b""}
    assert read_pack(zipped(files, "siege (1).zip")) == ("siege", FILES, ("maps/run.py", "README"))


def test_a_name_in_utf8_is_read_though_the_zip_does_not_say_so(zipped):
    path = zipped({"heroes/josXX.toml": b""})
    path.write_bytes(path.read_bytes().replace(b"XX", "é".encode()))
    assert list(read_pack(path).files) == ["heroes/josé.toml"]


def entry(name, **attributes):
    info = ZipInfo(name)
    for key, value in attributes.items():
        setattr(info, key, value)
    return info


@pytest.mark.parametrize(
    ("name", "data", "fault"),
    [
        ("../jo.toml", b"", "outside the data folder"),
        ("maps/../../x.tmx", b"", "outside the data folder"),
        ("maps\\..\\..\\x.tmx", b"", "outside the data folder"),
        ("/tmp/heroes/x.toml", b"", "outside the data folder"),
        ("C:\\heroes\\x.toml", b"", "outside the data folder"),
        ("\\\\server\\share\\x.toml", b"", "outside the data folder"),
        ("heroes/nul.toml", b"", "cannot be used on every system"),
        ("heroes/a:b.toml", b"", "cannot be used on every system"),
        ("heroes/a\x1b[2J.toml", b"", "cannot be used on every system"),
        (f"heroes/{'x' * 150}.toml", b"", "over 150 characters"),
        ("heroes/JO.toml", b"", "twice"),
        ("heroes/jo.toml", b"", "twice"),
        ("maps/mill.tmj", b"", "have the same id"),
        (entry("heroes/al.png", external_attr=0o120777 << 16), b"../../x", "is a link"),
        (entry("heroes/al.toml", compress_type=ZIP_BZIP2), b"", "with Deflate"),
        ("maps/x.tmx", mill("../settings.json"), "outside the folder maps"),
        ("maps/x.tmx", mill("../maps/art/mine.tsx"), "outside the folder maps"),
        ("maps/x.tmx", mill("/tmp/a.tsx"), "outside the folder maps"),
        ("maps/x.tmx", mill("C:\\a.tsx"), "outside the folder maps"),
        ("maps/x.tmx", mill("\\\\server\\a.tsx"), "outside the folder maps"),
        ("maps/x.tmx", mill("run.bat"), "must end in one of"),
        ("maps/x.tmj", b'{"layers": [], "tilesets": [{"image": "../../a.png"}]}', "outside"),
    ],
    ids=range(22),
)
def test_one_bad_file_refuses_the_whole_pack(zipped, lnoe, tmp_path, name, data, fault):
    path = zipped([*FILES.items(), (name, data)])
    message = lnoe("add", path, "--replace")
    assert message.startswith("lnoe: pack.zip: ") and fault in message
    assert list(contents(tmp_path)) == ["pack.zip"]


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"siege.toml": b"", "mill.tmx": b""}, "must be in the folders cards, maps"),
        ({"siege.zip": b""}, "holds another zip"),
        ({"a/heroes/a.toml": b"", "b/heroes/b.toml": b""}, "two packs"),
        (FILES | {"maps/art/mine.tsx": TILESET.replace(b"sun", b"../../sun")}, "mine.tsx names"),
        ({f"{n}.txt": b"" for n in range(2001)}, "over the limit of 2,000"),
        ({f"heroes/{n}.toml": b"" for n in range(201)}, "201 files, over the limit of 200"),
        ({"heroes/a.png": bytes(2**20), "heroes/b.png": b"x"}, "over the limit of 1 MB"),
    ],
    ids=range(7),
)
def test_a_zip_that_is_no_pack_gets_the_reason(zipped, lnoe, home, monkeypatch, files, fault):
    monkeypatch.setattr(archive, "MAX_PACK_MB", 1)
    assert fault in lnoe("add", zipped(files))
    assert not home.exists()


def test_a_damaged_zip_is_refused_or_reads_whole(zipped, tmp_path):
    files = {name: FILES[name] for name in ("scenarios/siege.toml", "heroes/jo.toml")}
    whole, path = zipped(files).read_bytes(), tmp_path / "pack.zip"
    index = whole.index(b"PK\x01\x02")
    locked = whole[: index + 8] + b"\x01" + whole[index + 9 :]
    lying = whole[: index + 24] + struct.pack("<L", 5) + whole[index + 28 :]
    for data, fault in (
        (whole[:-30], "cut short"),
        (b"Rar!", "not one"),
        (locked, "password"),
        (lying, "damaged"),
    ):
        path.write_bytes(data)
        with pytest.raises(InputError, match=fault):
            read_pack(path)
    with pytest.raises(InputError, match="is a folder"):
        read_pack(tmp_path)
    for at in range(0, len(whole), 3):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        try:
            assert set(read_pack(path).files.values()) <= set(files.values())
        except InputError as error:
            assert str(error).startswith("pack.zip: ")


@pytest.mark.parametrize("name", ["maps", "maps/art", "packs"])
def test_nothing_is_written_through_a_link(home, tmp_path, name):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (home / name).parent.mkdir(parents=True)
    link(home / name, elsewhere)
    with pytest.raises(InputError, match="by a link"):
        add_pack(SIEGE)
    assert not os.listdir(elsewhere) and not any(contents(home).values())


@pytest.mark.parametrize("failing", range(len(FILES) + 1))
def test_a_failure_half_way_leaves_all_as_it_was(put, home, monkeypatch, failing):
    put("heroes/Jo.toml", "mine")
    writes = iter(range(99))

    def or_failing(write):
        def attempt(*arguments):
            if next(writes) == failing:
                raise OSError(28, "No space left on device")
            write(*arguments)

        return attempt

    for name in ("write_new", "write_atomically"):
        monkeypatch.setattr(adding, name, or_failing(getattr(adding, name)))
    with pytest.raises(InputError, match=r"no space left on device\. Nothing was added"):
        add_pack(SIEGE, ["heroes/Jo.toml"])
    assert contents(home) == {"heroes/Jo.toml": b"mine"}


def test_a_file_of_the_same_name_or_id_makes_way_only_when_asked_and_comes_back(
    put, zipped, lnoe, home
):
    mine = {"heroes/Jo.toml": b"1", "heroes/jo.png": b"2", "maps/art/mine.tsx": b"3"}
    for each in mine.items():
        put(*each)
    path = zipped(FILES)
    assert all(name in lnoe("add", path) for name in mine) and contents(home) == mine
    assert set(lnoe("add", path, "--replace")["replaced"]) == set(mine)
    assert faults_in_own_files() == []
    assert set(lnoe("remove", "siege")["restored"]) == set(mine)
    assert contents(home) == mine


def test_a_change_to_what_ships_is_asked_about_too():
    files = dict.fromkeys(("heroes/becky.png", "maps/manor.tmx", "lessons/moving.toml"), b"")
    assert clashes_of(Pack("a", files | FILES)) == ((), tuple(files))


def test_removing_keeps_what_was_edited_or_there_before_and_all_that_those_need(put, home):
    put("heroes/jo.webp", PICTURE)
    put("heroes/jo.toml", "my old Jo")
    add_pack(SIEGE, ["heroes/jo.toml"])
    edited = put("heroes/jo.toml", FILES["heroes/jo.toml"] + b"\n# Mine now.").read_bytes()
    removal = remove_pack("siege")
    assert (
        removal.deleted == ["scenarios/siege.toml"]
        and "replaced/siege-1/heroes/jo.toml" in removal.kept
    )
    left = FILES | {"heroes/jo.toml": edited, "replaced/siege-1/heroes/jo.toml": b"my old Jo"}
    assert contents(home) == {name: left[name] for name in left if name not in removal.deleted}


@pytest.mark.parametrize("order", [("siege", "sequel"), ("sequel", "siege")])
def test_a_file_of_two_packs_goes_with_the_last(put, home, order):
    put("maps/mill.tmx", "mine")
    shared = {name: data for name, data in FILES.items() if "siege" not in name}
    add_pack(SIEGE, ["maps/mill.tmx"])
    add_pack(Pack("sequel", shared | {"scenarios/sequel.toml": scenario("")}))
    assert remove_pack(order[0]).deleted == [f"scenarios/{order[0]}.toml"]
    remove_pack(order[1])
    assert contents(home) == {"maps/mill.tmx": b"mine"}


def test_a_later_version_of_a_pack_is_removed_with_the_first(home):
    add_pack(SIEGE)
    later = Pack("siege", {"scenarios/siege.toml": scenario("")})
    add_pack(later, clashes_of(later).yours)
    remove_pack("siege")
    assert contents(home) == {"replaced/siege-1/scenarios/siege.toml": scenario()}


@pytest.mark.parametrize("name", ["../precious", "settings.json", "maps/../../precious"])
def test_a_record_that_names_other_files_deletes_nothing(put, home, name):
    precious = [put(each, "") for each in ("../precious", "settings.json")]
    put("packs/a.json", json.dumps({"files": {name: {"sha256": adding.digest(b"")}}}))
    with pytest.raises(InputError, match=r"packs/a\.json is damaged"):
        remove_pack("a")
    assert all(path.exists() for path in precious)


def test_every_file_that_is_not_used_is_named(own, put, lnoe):
    strays = {
        "scenario/a.toml": ("scenario", "Rename it to scenarios"),
        "heroes/old/al.toml": ("heroes/old", "uses nothing in this folder"),
        "heroes/joe.png": ("heroes/joe.png", "Nothing has the id 'joe'"),
        "heroes/jo.psd": ("heroes/jo.psd", "names that end in .toml, .png"),
        "scenarios/b.tmx": ("scenarios/b.tmx", "names that end in .toml."),
        "maps/art/moon.png": ("maps/art/moon.png", "No map names it"),
        "gift.zip": ("gift.zip", "lnoe add"),
    }
    for name in (
        *strays,
        "heroes/becky.webp",
        "saves/a.json",
        "settings.json",
        "maps/.x",
        "a.toml",
    ):
        put(name, PICTURE)
    listed = lnoe("list")
    assert set(listed["unused"]) == {name for name, _ in strays.values()}
    assert all(why in listed["unused"][name] for name, why in strays.values())
    assert [fault.partition(":")[0] for fault in listed["faults"]] == ["a.toml"]
