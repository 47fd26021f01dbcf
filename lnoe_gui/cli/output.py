"""What a command prints: words for a person, or one JSON object for a script."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping


def report(arguments: Namespace, facts: Mapping[str, object], words: str) -> None:
    print(json.dumps(facts, indent=2) if arguments.json else printable(words))


def invocation(arguments: Namespace) -> str:
    """How a suggested command begins, so that it uses the same data folder."""
    return "lnoe" if arguments.home is None else f'lnoe --home "{arguments.home}"'


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"warning: {printable(warning)}", file=sys.stderr)


def printable(text: str) -> str:
    """Text from a player's file, without the control codes that a terminal would obey."""
    return "".join(char for char in text if char.isprintable() or char == "\n")
