"""A short code for a deal and its seats, and the way back."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from msgspec import json

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.content import EXPANSIONS, LAYOUTS
from lnoe_gui.last_night.setup.rule_mix import Mix, read_added
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.lenient_toml import plain_text
from lnoe_gui.paths import ASSETS
from lnoe_gui.storage.match import PLAYERS
from lnoe_gui.user_content.code_letters import CodeReader, CodeWriter
from lnoe_gui.user_content.last_night.deals import Deal, deal_of
from lnoe_gui.user_content.last_night.library import installed, shipped
from lnoe_gui.version import __version__

# Codes that people hold depend on these limits, and on the order in which things are put.
_RELEASE_LIMITS = (8, 32, 8)
_SEED_LIMITS = (2**30, 2**63)
_CHOICES, _FINGERPRINTS, _WORD_LIMIT, _BYTE = 8, 2**20, 256, 256
_SPELT_OUT = _WORD_LIMIT - 1
_WORDS = (ASSETS / "content" / "code-words.txt").read_text(encoding="utf-8").split()
"""Ids that go by their number. Only ever add to its end. Any other id is spelt out."""

_ASK_FOR_A_PACK = "Ask for a pack of their files, and add it under Your content."


class SharedDeal(NamedTuple):
    setup: Setup
    players: list[str]
    added: Mix
    """The special rules that its maker chose."""
    warning: str = ""


def code_for(setup: Setup, players: Sequence[str]) -> str:
    """Raises InputError if it can have none."""
    ours = deal_of(setup, shipped())
    if not (deal := ours or deal_of(setup, installed())):
        raise InputError(
            "A night of a story has no code to share. Nor has a game whose files have changed."
        )
    writer = CodeWriter()
    for part, limit in zip(_release(), _RELEASE_LIMITS, strict=True):
        writer.put(part, limit)
    writer.put(not ours, 2)
    if not ours:
        writer.put(_fingerprint(setup), _FINGERPRINTS)
    writer.put(deal.players, _CHOICES)
    for player in players:
        writer.put(PLAYERS.index(player), len(PLAYERS))
    writer.put(EXPANSIONS.index(setup.scenario.expansion), _CHOICES)
    writer.put(LAYOUTS.index(deal.layout), _CHOICES)
    writer.put(is_long := deal.seed >= _SEED_LIMITS[0], 2)
    writer.put(deal.seed, _SEED_LIMITS[is_long])
    _put_word(writer, deal.scenario)
    missions = [deal.mission] if deal.mission else []
    for words in (deal.rules, missions, deal.heroes, deal.corners, deal.cards):
        for word in words:
            writer.put(True, 2)
            _put_word(writer, word)
        writer.put(False, 2)
    return writer.code


def read_code(typed: str) -> SharedDeal:
    """The player's own files play a part only if its maker's did."""
    reader = CodeReader(typed)
    release = [reader.take(limit) for limit in _RELEASE_LIMITS]
    differs = ""
    if release != _release():
        theirs = ".".join(map(str, release))
        differs = f"This code is from release {theirs}, and you have {__version__}."
    fingerprint = reader.take(_FINGERPRINTS) if reader.take(2) else None
    try:
        deal, players = _take_deal(reader)
        setup = deal.setup(shipped() if fingerprint is None else installed())
    except (InputError, IndexError, UnicodeError) as error:
        if fingerprint is None or not isinstance(error, InputError):
            raise InputError(f"{differs} Its deal cannot be set up here.".strip()) from error
        lacking = str(error).partition(". ")[0].removesuffix(".")
        needs = f"This deal needs its maker's own files. {lacking}."
        raise InputError(f"{needs} {_ASK_FOR_A_PACK} {differs}".strip()) from error
    if not differs and fingerprint not in (None, _fingerprint(setup)):
        needs = "This deal needs its maker's own files, and yours are not the same."
        raise InputError(f"{needs} {_ASK_FOR_A_PACK}")
    warning = differs and f"{differs} The deal may not be the same."
    return SharedDeal(setup, players, read_added(deal.rules), warning)


def needs_own_files(setup: Setup) -> bool:
    return deal_of(setup, shipped()) is None


def _take_deal(reader: CodeReader) -> tuple[Deal, list[str]]:
    players = [PLAYERS[reader.take(len(PLAYERS))] for _ in range(reader.take(_CHOICES))]
    expansion, layout = EXPANSIONS[reader.take(_CHOICES)], LAYOUTS[reader.take(_CHOICES)]
    seed, scenario = reader.take(_SEED_LIMITS[reader.take(2)]), _take_word(reader)
    rules, missions, heroes, corners, cards = (_take_words(reader) for _ in range(5))
    mission = missions[0] if missions else None
    choices = scenario, mission, rules, heroes, corners, cards
    return Deal(len(players), expansion, layout, seed, *choices), players


def _put_word(writer: CodeWriter, word: str) -> None:
    if word in _WORDS:
        writer.put(_WORDS.index(word), _WORD_LIMIT)
        return
    writer.put(_SPELT_OUT, _WORD_LIMIT)
    for byte in (*word.encode(), 0):
        writer.put(byte, _BYTE)


def _take_word(reader: CodeReader) -> str:
    if (number := reader.take(_WORD_LIMIT)) != _SPELT_OUT:
        return _WORDS[number]
    return plain_text(bytes(iter(lambda: reader.take(_BYTE), 0)).decode())


def _take_words(reader: CodeReader) -> tuple[str, ...]:
    return tuple(_take_word(reader) for _ in iter(lambda: reader.take(2), 0))


def _release() -> list[int]:
    parts = map(int, re.findall(r"\d+", __version__))
    return [part % limit for part, limit in zip(parts, _RELEASE_LIMITS, strict=False)]


def _fingerprint(setup: Setup) -> int:
    return crc32(json.encode(setup, order="sorted")) % _FINGERPRINTS
