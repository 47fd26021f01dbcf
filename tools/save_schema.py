"""Describe what saves and settings store, and find changes that would break old files."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect

from lnoe_gui.storage.last_night.schema import Save
from lnoe_gui.storage.settings import Settings

Field = dict[str, Any]
"""`kinds`: each form that its value may take. `default`, unless the field is required."""
Schema = dict[str, dict[str, Field]]
"""By struct, then by field."""


def describe(*roots: type) -> Schema:
    schema: Schema = {}
    for root in roots or (Save, Settings):
        _kinds(inspect.type_info(root), schema)
    return dict(sorted(schema.items()))


def breaking_changes(old: Schema, new: Schema) -> Iterator[str]:
    for struct, old_fields in old.items():
        if struct not in new:
            yield f"{struct} is gone"
            continue
        fields = new[struct]
        for name, was in old_fields.items():
            if name not in fields:
                yield f"{struct}.{name} is gone"
                continue
            for kind in sorted(set(was["kinds"]) - set(fields[name]["kinds"])):
                yield f"{struct}.{name} no longer takes {kind}"
            # Saves leave defaults out, so a changed one would silently change old games.
            if "default" in was and was["default"] != fields[name].get("default", ...):
                yield f"{struct}.{name} has another default"
        for name in fields.keys() - old_fields.keys():
            if "default" not in fields[name]:
                yield f"{struct}.{name} is new and has no default"


def _kinds(info: inspect.Type, schema: Schema) -> list[str]:
    """Unions and literals are spelt out, so that adding to one only lengthens the list."""
    match info:
        case inspect.UnionType():
            return [kind for part in info.types for kind in _kinds(part, schema)]
        case inspect.LiteralType():
            return [repr(value) for value in info.values]
        case inspect.StructType():
            return [_add_struct(info, schema)]
        case inspect.ListType() | inspect.VarTupleType():
            return [f"list of {kind}" for kind in _kinds(info.item_type, schema)]
        case inspect.TupleType():
            return [
                f"item {index + 1}/{len(info.item_types)}: {kind}"
                for index, part in enumerate(info.item_types)
                for kind in _kinds(part, schema)
            ]
        case inspect.DictType():
            keys = [f"key {kind}" for kind in _kinds(info.key_type, schema)]
            return keys + [f"value {kind}" for kind in _kinds(info.value_type, schema)]
    limits = {
        key: value for key, value in msgspec.structs.asdict(info).items() if value is not None
    }
    name = type(info).__name__.removesuffix("Type").lower()
    return [" ".join([name, *(f"{key}={value}" for key, value in limits.items())])]


def _add_struct(info: inspect.StructType, schema: Schema) -> str:
    name = f"{info.tag_field}={info.tag}" if info.tag else info.cls.__name__
    if name not in schema:
        fields = schema[name] = {}
        for field in info.fields:
            fields[field.encode_name] = {"kinds": _kinds(field.type, schema)}
            if not field.required:
                made = field.default_factory
                default = field.default if made is msgspec.NODEFAULT else made()
                fields[field.encode_name]["default"] = msgspec.json.decode(
                    msgspec.json.encode(default)
                )
    return name
