"""The custom properties of a map or object, checked as they are read."""

import re
from collections.abc import Sequence
from typing import TypeVar
from xml.etree.ElementTree import Element

from lnoe_gui.errors import suggestion
from lnoe_gui.tiled.document import MapError, describe, property_name, property_value

Choice = TypeVar("Choice", bound=str)

MAX_TEXT = 80

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_ROLLS = re.compile(r"([1-6])(?:-([1-6]))?")


def one_line(text: str, what: str) -> str:
    """Text that players will read, with its spacing evened out."""
    text = "".join(filter(str.isprintable, " ".join(text.split())))
    if len(text) > MAX_TEXT:
        raise MapError(f"{what} is over {MAX_TEXT} characters long. Shorten it.")
    return text


class Properties:
    def __init__(self, owner: Element) -> None:
        self._label = describe(owner)
        self._asked: set[str] = set()
        self._items: dict[str, list[Element]] = {}
        for item in owner.findall("properties/property"):
            self._items.setdefault(property_name(item), []).append(item)

    def text(self, name: str, default: str = "") -> str:
        self._asked.add(name)
        items = self._items.get(name, [])
        what = f"property '{name}' of {self._label}"
        if any(item.get("type") in ("class", "list") for item in items):
            raise MapError(f"{what} is a class or list. Make it a string property.")
        values = {one_line(property_value(item), what) for item in items}
        if len(values) > 1:
            raise MapError(f"{what} is given twice with different values. Remove one.")
        return "".join(values) or default

    def choice(self, name: str, choices: Sequence[Choice], default: str = "") -> Choice:
        value = self.text(name, default).lower()
        for choice in choices:
            if value == choice or (value, choice) == ("center", "centre"):
                return choice
        if value:
            raise self._bad(name, suggestion(value, choices))
        raise MapError(
            f"{self._label} has no property '{name}'. In Map > Map Properties, add it as a "
            f"string: one of {', '.join(choices)}."
        )

    def flag(self, name: str, *, default: bool) -> bool:
        value = self.text(name, str(default)).lower()
        if value not in _FLAGS:
            raise self._bad(name, "Make it a bool property, or write true or false.")
        return _FLAGS[value]

    def rolls(self, name: str) -> tuple[int, ...]:
        """Faces of a die, written as "1-3" or "4,5"."""
        rolls: set[int] = set()
        for part in re.sub(r" ?[-–—] ?", "-", self.text(name)).replace(",", " ").split():
            match = _ROLLS.fullmatch(part)
            faces = range(int(match[1]), int(match[2] or match[1]) + 1) if match else ()
            if not faces:
                raise self._bad(name, 'Write rolls from 1 to 6, such as "1-3" or "4,5".')
            rolls.update(faces)
        return tuple(sorted(rolls))

    def warnings(self, ignored: Sequence[str] = ()) -> list[str]:
        """One for each property that nothing has asked for."""
        known = self._asked.union(ignored)
        return [
            f"{self._label} has the unknown property '{name[:40]}', which is ignored."
            + (f" {suggestion(name[:40], known)}" if known else "")
            for name in self._items
            if name not in known
        ]

    def _bad(self, name: str, advice: str) -> MapError:
        return MapError(f"property '{name}' of {self._label} is '{self.text(name)}'. {advice}")
