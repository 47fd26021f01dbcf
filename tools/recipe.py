"""A recipe makes some files; its fingerprint changes when the code or data behind it does."""

import ast
import dataclasses
import functools
import hashlib
import inspect
import textwrap
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
CACHE = ROOT / "tools" / ".cache"


@dataclasses.dataclass(frozen=True)
class Recipe:
    """`make()` writes `outputs`. Bind its arguments with functools.partial.

    The fingerprint follows every function, class and constant of `tools` that `make` reaches, so
    hand it the one thing it draws rather than a name to look up in a table of all things.
    """

    name: str
    outputs: tuple[Path, ...]
    make: Callable[[], object]
    inputs: tuple[Path, ...] = ()

    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for part in _describe(self.make, {}):
            digest.update(part.encode())
        for path in self.inputs:
            digest.update(path.read_bytes())
        return digest.hexdigest()[:16]


def _is_ours(thing: Any) -> bool:
    home = thing.__name__ if isinstance(thing, ModuleType) else thing.__module__
    return str(home).split(".")[0] == "tools"


@functools.cache
def _syntax(thing: Any) -> str:
    """The definition without its comments, docstrings and layout."""
    source = textwrap.dedent(inspect.getsource(thing))
    try:
        tree = ast.parse(source)
    except SyntaxError:  # A lambda in the middle of a longer expression.
        return source
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body = node.body[1:]
    return ast.dump(tree)


def _names(code: CodeType) -> list[str]:
    inner = [name for c in code.co_consts if isinstance(c, CodeType) for name in _names(c)]
    return [*code.co_names, *inner]


def _reached_by(function: FunctionType) -> Iterator[Any]:
    names = _names(function.__code__)
    for name in names:
        value = function.__globals__.get(name)
        if not isinstance(value, ModuleType):
            yield value
        elif _is_ours(value):
            yield from (vars(value).get(attribute) for attribute in names)
    yield from (cell.cell_contents for cell in function.__closure__ or ())
    yield function.__defaults__
    yield function.__kwdefaults__


def _describe(thing: Any, seen: dict[int, Any]) -> Iterator[str]:
    if thing is None:
        return
    if isinstance(thing, str | bytes | int | float | complex | range):
        yield repr(thing)
        return
    if id(thing) in seen:
        return
    parts: Any = ()
    if isinstance(thing, functools.partial):
        parts = (thing.func, thing.args, thing.keywords)
    elif hasattr(thing, "__wrapped__"):
        parts = (thing.__wrapped__,)
    elif isinstance(thing, FunctionType | type):
        seen[id(thing)] = thing
        # Methods that dataclasses write have no source.
        written = isinstance(thing, type) or thing.__code__.co_filename.endswith(".py")
        if _is_ours(thing) and written:
            yield _syntax(thing)
            is_class = isinstance(thing, type)
            parts = (*thing.__bases__, *vars(thing).values()) if is_class else _reached_by(thing)
    elif isinstance(thing, Mapping):
        parts = thing.items()
    elif isinstance(thing, list | tuple):
        parts = thing
    elif isinstance(thing, set | frozenset):
        parts = sorted(thing, key=repr)
    elif isinstance(thing, property):
        parts = (thing.fget,)
    elif isinstance(thing, Path):
        yield thing.name if thing != ROOT else ""
    elif hasattr(thing, "tolist"):
        parts = (thing.tolist(),)
    elif _is_ours(type(thing)) and hasattr(thing, "__dict__"):
        seen[id(thing)] = thing
        parts = (type(thing), vars(thing))
    for part in parts:
        yield from _describe(part, seen)
