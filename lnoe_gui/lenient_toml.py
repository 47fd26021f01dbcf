"""TOML as people type it, read into structs.

Letter case, stray spaces and "3" for 3 read as meant. Anything else gets a message with the key.
"""

import re
import tomllib
import unicodedata
from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect

from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.reading import read_text

MAX_NESTING = 16
MAX_ITEMS = 200
"""In one list or table."""

Table = dict[str, Any]
Made = TypeVar("Made")

_MOST_MENDS = 200
_MOST_DOTS = 500
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_SPELLINGS = {"center": "centre"}
_QUOTES = str.maketrans("“”„", '"""')
_ASSIGNMENT = re.compile(r"\s*([\w -]+?)\s*=\s*(.*)")
_TOO_DEEP = f"it nests over {MAX_NESTING} levels deep."


def plain_text(text: str) -> str:
    """One line, with even spaces and nothing in it that a screen or terminal would obey."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return " ".join("".join(filter(str.isprintable, spaced)).split())


def as_id(name: str) -> str:
    """The id of Old Mill is old-mill."""
    words = unicodedata.normalize("NFKC", plain_text(name)).lower()
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words)))


def quoted(value: object) -> str:
    """A player's value, fit to go in a message."""
    words = plain_text(str(value)[:200])
    return f"'{words[:40]}…'" if len(words) > 40 else f"'{words}'"


def read_table(path: Path) -> Table:
    """The file's keys and values, with every key in its plain spelling."""
    lines = read_text(path).split("\n")
    try:
        return dict(_with_plain_keys(_parse(lines), MAX_NESTING))
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def _parse(lines: list[str]) -> Table:
    """Only a line that TOML refuses is mended, so valid text is never touched."""
    # The parser's time grows with the square of a dotted key's length.
    if any(line.count(".") > _MOST_DOTS for line in lines):
        raise InputError(_TOO_DEEP)
    mends_left = min(_MOST_MENDS, 2**20 // (1 + sum(map(len, lines))))
    while True:
        try:
            return tomllib.loads("\n".join(lines) + "\n")
        except RecursionError:
            raise InputError(_TOO_DEEP) from None
        except ValueError as error:
            found = re.search(r" \(at line (\d+), column \d+\)", str(error))
            if not found or int(found[1]) > len(lines):
                raise InputError(f"{str(error)[:90]}. Check its quotes and brackets.") from error
            index = int(found[1]) - 1
            mended, mends_left = _mended(lines[index]), mends_left - 1
            if mended == lines[index] or mends_left < 0:
                fault = _syntax_fault(str(error)[: found.start()])
                raise InputError(f"in line {index + 1}, {quoted(mended)}, {fault}") from error
            lines[index] = mended


def _mended(line: str) -> str:
    line = re.sub(r"[^\S\t]", " ", line.replace("\u200b", ""))
    line = line if '"' in line else line.translate(_QUOTES)
    if len(line) < 2000 and (found := _ASSIGNMENT.fullmatch(line)):
        value = re.sub(r"(?i)^(true|false)\b", lambda flag: flag[0].lower(), found[2])
        value = re.sub(r"^0+(?=\d+\s*(#|$))", "", value)
        return f"{'_'.join(found[1].split())} = {value}"
    return line


def _syntax_fault(fault: str) -> str:
    if fault.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "a key is given twice. Remove one."
    if fault.startswith("Unescaped"):
        return "there is a lone backslash. Write it twice."
    return (
        f"this is not TOML ({fault[:1].lower()}{fault[1:60]}). "
        'Write key = 3, key = "some words" or key = ["one", "two"].'
    )


def _with_plain_keys(value: Any, levels: int) -> Any:
    if not isinstance(value, dict | list):
        return value
    if not levels:
        raise InputError(_TOO_DEEP)
    if len(value) > MAX_ITEMS:
        raise InputError(
            f"a list or table has {len(value):,} items, over the limit of {MAX_ITEMS}."
        )
    if isinstance(value, list):
        return [_with_plain_keys(item, levels - 1) for item in value]
    table: Table = {}
    for key, item in value.items():
        name = as_id(key).replace("-", "_")
        name = _SPELLINGS.get(name, name)
        if name in table:
            raise InputError(f"the key {quoted(name)} is given twice. Remove one.")
        table[name] = _with_plain_keys(item, levels - 1)
    return table


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Table:
    """A table within a table keeps the keys that the changes leave out."""
    table = dict(base)
    for key, value in changes.items():
        is_nested = isinstance(value, dict) and isinstance(table.get(key), dict)
        table[key] = merged(table[key], value) if is_nested else value
    return table


def known_name(key: str, what: str, name: str, known: Iterable[str]) -> str:
    """The known name that was meant, whatever its letter case and spacing."""
    names = {as_id(each): each for each in known}
    if as_id(name) not in names:
        nearest = suggestion(as_id(name)[:80], names)
        raise InputError(f"in '{key}', there is no {what} {quoted(name)}. {nearest}")
    return names[as_id(name)]


def convert(table: Mapping[str, Any], kind: type[Made]) -> Made:
    """Its message is worded to follow a file's name and a colon."""
    try:
        return msgspec.convert(_read(table, _shape_of(cast(Hashable, kind)), ()), kind)
    except msgspec.ValidationError as error:
        raise InputError(f"{error}.") from error


@cache
def _shape_of(kind: Hashable) -> inspect.Type:
    return inspect.type_info(kind)


Trail = tuple[str, ...]
"""The keys that lead to a value."""


def _fault(trail: Trail, words: str) -> InputError:
    *outer, key = trail
    return InputError(f"{_within(tuple(outer))}'{key}' {words}")


def _within(trail: Trail) -> str:
    return f"in {', '.join(trail)}, " if trail else ""


def _read(value: Any, shape: inspect.Type, trail: Trail) -> Any:
    match shape:
        case inspect.StructType():
            return _struct(value, shape, trail)
        case inspect.DictType():
            return _mapping(value, shape, trail)
        case inspect.VarTupleType() | inspect.TupleType():
            return _sequence(value, shape, trail)
        case inspect.UnionType():
            lists = [each for each in shape.types if isinstance(each, inspect.VarTupleType)]
            return _read(
                value, (lists if lists and isinstance(value, list) else shape.types)[0], trail
            )
        case inspect.IntType():
            return _whole(value, shape, trail)
        case inspect.StrType(min_length=least, max_length=most):
            if not (words := _text(value, trail)) and least:
                raise _fault(trail, "cannot be empty.")
            if most and len(words) > most:
                raise _fault(trail, f"has {len(words)} characters, and {most} fit.")
            return words
        case inspect.BoolType():
            if (word := as_id(str(value))) not in _FLAGS:
                raise _fault(trail, f"must be true or false, not {quoted(value)}.")
            return _FLAGS[word]
        case inspect.LiteralType():
            choices = _by_id(shape.values)
            if (word := as_id(_text(value, trail))) not in choices:
                hint = suggestion(word[:80], choices)
                raise _fault(trail, f"cannot be {quoted(value)}. {hint}")
            return choices[word]
    return value


@cache
def _by_id(choices: tuple[object, ...]) -> dict[str, object]:
    return {as_id(str(choice)): choice for choice in choices}


def _struct(value: Any, shape: inspect.StructType, trail: Trail) -> Table:
    fields = {field.encode_name: field for field in shape.fields}
    if not isinstance(value, dict):
        example = ", ".join(f"{name} = …" for name in list(fields)[:2])
        raise _fault(trail, f"must be a table, such as {{ {example} }}, not {quoted(value)}.")
    for key in value:
        if key not in fields:
            hint = suggestion(key[:80], fields.keys() - {"id"})
            raise InputError(f"{_within(trail)}there is no key {quoted(key)}. {hint}")
    for key, field in fields.items():
        if field.required and key not in value:
            raise InputError(f"{_within(trail)}it needs the key '{key}'.")
    return {key: _read(item, fields[key].type, (*trail, key)) for key, item in value.items()}


def _mapping(value: Any, shape: inspect.DictType, trail: Trail) -> Table:
    """A table of anything is left for its own reader. The keys of any other are ids."""
    if not isinstance(value, dict):
        raise _fault(trail, f"must be a table, such as {{ name = … }}, not {quoted(value)}.")
    if isinstance(shape.value_type, inspect.AnyType):
        return value
    return {
        _read(as_id(key), shape.key_type, trail): _read(item, shape.value_type, (*trail, key))
        for key, item in value.items()
    }


def _sequence(value: Any, shape: inspect.VarTupleType | inspect.TupleType, trail: Trail) -> Any:
    items = list(value) if isinstance(value, list | tuple) else [value]
    if isinstance(shape, inspect.TupleType):
        if len(items) != len(shape.item_types):
            raise _fault(trail, f"must hold lists of {len(shape.item_types)} items.")
        return [_read(*pair, trail) for pair in zip(items, shape.item_types, strict=True)]
    if len(items) < (shape.min_length or 0):
        raise _fault(trail, "cannot be empty.")
    if isinstance(shape.item_type, inspect.StructType):
        trails = [(*trail[:-1], f"{trail[-1]} {number}") for number in range(1, len(items) + 1)]
        return [_read(item, shape.item_type, to) for item, to in zip(items, trails, strict=True)]
    return [_read(item, shape.item_type, trail) for item in items]


def _whole(value: Any, shape: inspect.IntType, trail: Trail) -> int:
    least = 0 if shape.ge is None else shape.ge
    most = 2**63 - 1 if shape.le is None else shape.le
    is_vast = isinstance(value, int) and abs(value) > 2**64
    shown = "so large a number" if is_vast else quoted(value)
    found = re.fullmatch(r"'\+?(-?[0-9]{1,19})(\.0)?'", shown)
    if not found or not least <= int(found[1]) <= most:
        span = f"of {least} or more" if shape.le is None else f"from {least} to {most}"
        raise _fault(trail, f"must be a whole number {span}, not {shown}.")
    return int(found[1])


def _text(value: Any, trail: Trail) -> str:
    if isinstance(value, list) and value and all(isinstance(item, str) for item in value):
        return plain_text(", ".join(value))
    if isinstance(value, str) or (type(value) is int and abs(value) < 2**64):
        return plain_text(str(value))
    raise _fault(trail, 'must be words in quotes, "like this".')
