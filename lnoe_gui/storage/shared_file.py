"""A small JSON file that several windows add to. A bad file or a full disk gives a warning."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from lnoe_gui.errors import InputError, reason
from lnoe_gui.reading import read_limited
from lnoe_gui.storage.files import keep_aside, write_atomically
from lnoe_gui.storage.home import home_dir

Content = TypeVar("Content")


@dataclass(frozen=True)
class SharedFile(Generic[Content]):
    name: str
    kind: type[Content]
    """A struct whose fields all have defaults."""
    version: int
    subject: str
    """What it holds, to begin a sentence."""
    loss: str
    """What follows from being without it."""
    if_later: Content
    """What stands in for the file of a later version."""

    @property
    def path(self) -> Path:
        return home_dir() / self.name

    def load(self) -> tuple[Content, str | None]:
        """And a warning if the file could not be used."""
        content, _, warning = self._read()
        return content, warning

    def change(self, fields_for: Callable[[Content], dict[str, Any]]) -> str | None:
        """Set some fields, from what the file holds now. The rest stay. Returns any warning."""
        content, stored, warning = self._read()
        if stored is None:
            return warning
        fields = msgspec.to_builtins(fields_for(content))
        if fields.items() <= stored.items():
            return warning
        text = json.dumps({"version": self.version, **stored, **fields}, indent=2)
        try:
            write_atomically(self.path, f"{text}\n".encode())
        except OSError as error:
            return f"{self.subject} could not be saved in {self.path.parent}: {reason(error)}."
        return warning

    def _read(self) -> tuple[Content, dict[str, Any] | None, str | None]:
        """Also the file's own fields, or None if it must not be written over."""
        with suppress(OSError):
            if not self.path.exists():
                return self.kind(), {}, None
        try:
            stored = json.loads(read_limited(self.path, limit_mb=1))
        except InputError as error:
            return self.kind(), None, f"{error} {self.subject} will not be remembered."
        except (ValueError, RecursionError):
            stored = None
        with suppress(msgspec.ValidationError, UnicodeError):
            return msgspec.convert(stored, self.kind), stored, None
        version = stored.get("version") if isinstance(stored, dict) else None
        if isinstance(version, int) and version > self.version:
            return self.if_later, None, f"{self.name} is from a later version, and is left alone."
        try:
            kept = keep_aside(self.path).name
        except OSError as error:
            warning = f"{self.name} is damaged, and cannot be moved: {reason(error)}."
            return self.kind(), None, warning
        return self.kind(), {}, f"{self.name} is damaged, so {self.loss}. It is kept as {kept}."
