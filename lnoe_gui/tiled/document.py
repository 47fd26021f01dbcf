"""Opening Tiled's files within stated limits, and reading their attributes."""

from json import detect_encoding
from math import isfinite
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from lnoe_gui.errors import InputError
from lnoe_gui.tiled.json_format import from_json

MAX_FILE_BYTES = 4_000_000
MAX_NESTING = 32
MAX_OBJECTS = 5000
MAX_LAYERS = 200
MAX_TILESETS = 100
MAX_NUMBER = 10_000_000

Pixel = tuple[float, float]


class MapError(InputError):
    """A fault in a map. Whoever opened the map adds its name."""


def load(path: Path, tag: str) -> Element:
    """The root of a map, tileset or template."""
    return parse(read(path, tag), tag)


def parse(data: bytes, tag: str) -> Element:
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise MapError(f"the {tag} declares XML entities. Save it again from Tiled.")
    text = data.decode(detect_encoding(data), errors="replace")
    try:
        # Each parser takes the bytes, as XML may declare its own encoding.
        root = from_json(data) if text.lstrip().startswith("{") else fromstring(data)
    except (ParseError, ValueError, LookupError) as error:
        if "\N{REPLACEMENT CHARACTER}" in text:
            raise MapError(
                f"the file is not UTF-8 text, or is not a Tiled {tag}. Save it as UTF-8."
            ) from error
        raise MapError(
            f"the file is damaged, or is not a Tiled {tag} ({error}). Save it again from Tiled."
        ) from error
    if root.tag != tag:
        raise MapError(f"the file holds <{root.tag[:40]}>, not a Tiled {tag}.")
    level = [root]
    for _ in range(MAX_NESTING):
        level = [child for element in level for child in element]
    if level:
        raise MapError(f"the {tag} nests over {MAX_NESTING} levels deep. Use fewer Group Layers.")
    return root


def read(path: Path, tag: str) -> bytes:
    try:
        if not path.is_file():
            raise MapError("this is not a file." if path.exists() else "there is no such file.")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise MapError(f"the file cannot be read ({error.strerror}).") from error
    if len(data) > MAX_FILE_BYTES:
        raise MapError(f"the {tag} is over the limit of {MAX_FILE_BYTES // 1_000_000} MB.")
    if not data.strip():
        raise MapError("the file is empty.")
    return data


def describe(element: Element) -> str:
    """How a map maker would find this in Tiled: "building 'Barn' (ID 4)"."""
    if element.tag == "map":
        return "the map"
    kind = element.get("type") or "object" if element.tag == "object" else element.tag
    words = ["layer" if kind in ("objectgroup", "imagelayer") else kind[:40]]
    if name := element.get("name"):
        words.append(f"'{name[:60]}'")
    if identifier := element.get("id"):
        words.append(f"(ID {identifier[:12]})")
    return " ".join(words)


def number(element: Element, key: str, default: float = 0) -> float:
    text = element.get(key)
    return default if text is None else _parse_number(text, element, key)


def whole_number(element: Element, key: str, default: int = 0) -> int:
    """An attribute that counts something, or holds a tile id with its flip bits."""
    text = element.get(key, str(default)).strip()
    if not (text.isdecimal() and len(text) <= 10 and int(text) < 1 << 32):
        raise MapError(f"{describe(element)} has {key} '{text[:40]}'. Set it to a whole number.")
    return int(text)


def points_of(line: Element, owner: Element) -> list[Pixel]:
    """A polygon's or polyline's points, measured from its object's position."""
    pairs = (pair.partition(",") for pair in line.get("points", "").split())
    points = [
        (_parse_number(x, owner, "a point at"), _parse_number(y, owner, "a point at"))
        for x, _, y in pairs
    ]
    if not points:
        raise MapError(f"{describe(owner)} has no points. Delete it and draw it again.")
    return points


def _parse_number(text: str, element: Element, key: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = float("nan")
    if not isfinite(value) or abs(value) > MAX_NUMBER:
        raise MapError(
            f"{describe(element)} has {key} '{text[:40]}'. "
            f"Set it to a number no further than {MAX_NUMBER:,} from zero."
        )
    return value


def set_numbers(element: Element, **values: float) -> None:
    for key, value in values.items():
        element.set(key, f"{round(value, 4):.12g}")


def property_name(item: Element) -> str:
    """Names match in any letter case, and "Pick Up" is pick_up."""
    return plain_name(item.get("name", ""))


def plain_name(name: str) -> str:
    return "_".join(name.lower().replace("-", " ").split())


def property_value(item: Element) -> str:
    """Tiled keeps a value of several lines as text, and any other as an attribute."""
    return item.get("value", item.text or "")


def plain_properties(owner: Element) -> dict[str, str]:
    """Those that have a value, which a class or a list has not."""
    items = owner.findall("properties/property")
    return {property_name(item): text for item in items if (text := property_value(item)).strip()}
