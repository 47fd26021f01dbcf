"""Tiled's JSON maps, tilesets and templates, turned into their XML equivalents."""

import json
from typing import Any
from xml.etree.ElementTree import Element, SubElement

Json = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
_IMAGE_KEYS = {
    "image": "source",
    "imagewidth": "width",
    "imageheight": "height",
    "transparentcolor": "trans",
}
_MARKS = ("point", "ellipse", "capsule")
_NOT_ATTRIBUTES = {*_IMAGE_KEYS, *_MARKS, "data", "encoding", "compression"}


def from_json(data: bytes) -> Element:
    """Raises ValueError if the text is not JSON in Tiled's layout."""
    try:
        document = json.loads(data)
        guess = "map" if "layers" in document else "tileset" if "tilecount" in document else "json"
        return _convert(str(document.pop("type", guess)), document)
    except (AttributeError, KeyError, TypeError, RecursionError) as error:
        raise ValueError("its JSON is not laid out as Tiled writes it") from error


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def _convert(tag: str, node: Json) -> Element:
    element = Element(tag)
    for key, value in node.items():
        if key not in _NOT_ATTRIBUTES and isinstance(value, str | int | float):
            element.set(key, _text(value))
    if properties := node.get("properties"):
        SubElement(element, "properties").extend(_property(each) for each in properties)
    if node.get("image"):
        image = {name: _text(node[key]) for key, name in _IMAGE_KEYS.items() if key in node}
        SubElement(element, "image", image)
    for key in ("tileset", "object", "tileoffset", "text"):
        if isinstance(node.get(key), dict):
            element.append(_convert(key, node[key]))
    for key, child_tag in (("tilesets", "tileset"), ("tiles", "tile"), ("objects", "object")):
        element.extend(_convert(child_tag, each) for each in node.get(key, ()))
    element.extend(_convert(_LAYER_TAGS[each.pop("type")], each) for each in node.get("layers", ()))
    element.extend(Element(mark) for mark in _MARKS if node.get(mark))
    for line in ("polygon", "polyline"):
        if line in node:
            SubElement(element, line, points=" ".join(f"{p['x']},{p['y']}" for p in node[line]))
    if tag == "layer":
        element.append(_tile_data(node))
    return element


def _property(node: Json) -> Element:
    value = str(node["value"]).lower() if isinstance(node["value"], bool) else str(node["value"])
    return Element(
        "property", name=str(node["name"]), type=str(node.get("type", "string")), value=value
    )


def _tile_data(layer: Json) -> Element:
    def as_text(data: str | list[int]) -> str:
        return data if isinstance(data, str) else ",".join(map(str, data))

    data = Element(
        "data",
        encoding=str(layer.get("encoding", "csv")),
        compression=str(layer.get("compression", "")),
    )
    data.text = as_text(layer.get("data", ""))
    for chunk in layer.get("chunks", ()):
        data.append(_convert("chunk", chunk))
        data[-1].text = as_text(chunk["data"])
    return data
