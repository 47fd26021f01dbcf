"""Small numbers packed into a code that survives being read aloud and typed in."""

import unicodedata
from textwrap import wrap

from lnoe_gui.errors import InputError
from lnoe_gui.lenient_toml import quoted

LONGEST_CODE = 240
"""In letters."""

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_BASE = len(_LETTERS)
_CHECK_SPAN, _PRIME = _BASE**3, 32_749
"""A code leaves 1 when divided by the prime. One wrong letter, or two swapped, spoil that."""


class CodeWriter:
    def __init__(self) -> None:
        self._number, self._span = 0, 1

    def put(self, value: int, limit: int) -> None:
        """From 0 to just under the limit. Zeros at the end take no letters."""
        self._number += value * self._span
        self._span *= limit

    @property
    def code(self) -> str:
        number, letters = self._number * _CHECK_SPAN, ""
        number += (1 - number) % _PRIME
        while number:
            number, digit = divmod(number, _BASE)
            letters += _LETTERS[digit]
        if len(letters) > LONGEST_CODE:
            raise InputError("This game has too many of your own things to fit in a code.")
        return "-".join(wrap(letters + "0" * (-len(letters) % 4), 4))


class CodeReader:
    """It takes the numbers out in the order in which they were put in."""

    def __init__(self, typed: str) -> None:
        plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
        letters = "".join(filter(str.isalnum, plain))
        if not letters:
            raise InputError("A code is a few groups of four letters and digits.")
        if strange := next((letter for letter in letters if letter not in _LETTERS), ""):
            raise InputError(f"No code has the letter {quoted(strange)}.")
        number = sum(
            _LETTERS.index(letter) * _BASE**place
            for place, letter in enumerate(letters[:LONGEST_CODE])
        )
        if number % _PRIME != 1 or number < _CHECK_SPAN:
            raise InputError("That code has a wrong or missing letter. Check each group of four.")
        self._number = number // _CHECK_SPAN

    def take(self, limit: int) -> int:
        self._number, value = divmod(self._number, limit)
        return value
