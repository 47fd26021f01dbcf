"""Zstandard decompression (RFC 8878), for tile layers. Python has its own only from 3.14.

It is slow, which a few thousand tiles can afford. It takes no dictionary, and skips the checksum.
"""

from itertools import accumulate

_MAGIC = b"\x28\xb5\x2f\xfd"
_RAW, _REPEATED, _COMPRESSED = 0, 1, 2

_LITERAL_BITS = (*[0] * 16, 1, 1, 1, 1, 2, 2, 3, 3, 4, *range(6, 17))
_MATCH_BITS = (*[0] * 32, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, *range(7, 17))
_LITERAL_BASES = tuple(accumulate((1 << bits for bits in _LITERAL_BITS), initial=0))
_MATCH_BASES = tuple(accumulate((1 << bits for bits in _MATCH_BITS), initial=3))
_USUAL_COUNTS = (
    (6, (4, 3, *[2] * 11, 1, 1, 1, *[2] * 9, 3, 2, *[1] * 5, *[-1] * 4)),
    (5, (*[1] * 6, 2, 2, 2, *[1] * 15, *[-1] * 5)),
    (6, (1, 4, 3, *[2] * 6, *[1] * 37, *[-1] * 7)),
)
"""The predefined tables of literal lengths, offsets and match lengths."""

States = list[tuple[int, int, int]]
"""For each state: its symbol, the bits to read, and what to add to them for the next state."""


def decompress(data: bytes, limit: int) -> bytes:
    """One frame. Raises ValueError if it is damaged, or holds more bytes than the limit."""
    if not data.startswith(_MAGIC) or len(data) > 2 * limit + 64:
        raise ValueError("not a Zstandard frame of this size")
    try:
        return _Frame(limit).read(_Forward(data[len(_MAGIC) :]))
    except IndexError as error:
        raise ValueError("a damaged Zstandard frame") from error


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("a damaged Zstandard frame")


class _Forward:
    """Bits from the start, lowest first."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    def bits(self, count: int) -> int:
        first, shift = divmod(self._at, 8)
        self._at += count
        _require(self._at <= 8 * len(self._data))
        word = int.from_bytes(self._data[first : first + 9], "little")
        return word >> shift & (1 << count) - 1

    def take(self, count: int | None = None) -> bytes:
        """So many bytes from the next whole one, or all that are left."""
        first = -(-self._at // 8)
        end = len(self._data) if count is None else first + count
        _require(end <= len(self._data))
        self._at = 8 * end
        return self._data[first:end]


class _Backward:
    """Bits from the end, after its marker bit. Beyond the start they are zeros."""

    def __init__(self, data: bytes) -> None:
        _require(data[-1])
        self._number = int.from_bytes(data, "little")
        self.left = self._number.bit_length() - 1

    def peek(self, count: int) -> int:
        shift = self.left - count
        return (self._number >> shift if shift >= 0 else self._number << -shift) & (1 << count) - 1

    def bits(self, count: int) -> int:
        value = self.peek(count)
        self.left -= count
        return value


def _states(log: int, counts: tuple[int, ...]) -> States:
    size = 1 << log
    rare = [symbol for symbol, count in enumerate(counts) if count < 0]
    symbols, position = [0] * (size - len(rare)) + rare[::-1], 0
    for symbol, count in enumerate(counts):
        for _ in range(count):
            symbols[position] = symbol
            position = (position + (size >> 1) + (size >> 3) + 3) % size
            while position >= size - len(rare):
                position = (position + (size >> 1) + (size >> 3) + 3) % size
    ranks, states = [abs(count) for count in counts], []
    for symbol in symbols:
        width = log + 1 - ranks[symbol].bit_length()
        states.append((symbol, width, (ranks[symbol] << width) - size))
        ranks[symbol] += 1
    return states


def _read_states(source: _Forward) -> States:
    log, counts = source.bits(4) + 5, list[int]()
    _require(log <= 9)
    left = 1 << log
    while left > 0:
        width = (left + 1).bit_length()
        short_values = (1 << width) - 2 - left
        value = source.bits(width - 1)
        if value >= short_values and source.bits(1):
            value += (1 << width - 1) - short_values
        counts.append(value - 1)
        left -= abs(value - 1)
        while value == 1:
            zeros = source.bits(2)
            counts += [0] * zeros
            value = zeros == 3
        _require(len(counts) <= 256)
    source.take(0)
    return _states(log, tuple(counts))


def _first_state(states: States, stream: _Backward) -> tuple[int, int, int]:
    return states[stream.bits(len(states).bit_length() - 1)]


def _read_weights(source: _Forward) -> list[int]:
    header = source.bits(8)
    if header >= 128:
        count = header - 127
        return [half for byte in source.take(-(-count // 2)) for half in divmod(byte, 16)][:count]
    packed = _Forward(source.take(header))
    states, stream = _read_states(packed), _Backward(packed.take())
    now, other = _first_state(states, stream), _first_state(states, stream)
    weights = []
    while stream.left >= 0:
        weights.append(now[0])
        _require(len(weights) < 255)
        now, other = other, states[now[2] + stream.bits(now[1])]
    return [*weights, now[0]]


def _read_codes(source: _Forward) -> list[tuple[int, int]]:
    """A Huffman table: for each value of the next bits, its byte and how many bits that takes."""
    weights = _read_weights(source)
    total = sum(1 << weight >> 1 for weight in weights)
    longest = total.bit_length()
    _require(0 < longest <= 11)
    weights.append(((1 << longest) - total).bit_length())
    return [
        (byte, longest + 1 - weight)
        for weight, byte in sorted((weight, byte) for byte, weight in enumerate(weights))
        for _ in range(1 << weight >> 1)
    ]


class _Frame:
    def __init__(self, limit: int) -> None:
        self._limit, self._out = limit, bytearray()
        self._offsets = [1, 4, 8]
        self._codes: list[tuple[int, int]] = []
        self._tables: list[States] = [[], [], []]

    def read(self, source: _Forward) -> bytes:
        flags = source.bits(8)
        _require(not flags & 3)
        is_one_segment = flags >> 5 & 1
        source.take(1 - is_one_segment + (is_one_segment, 2, 4, 8)[flags >> 6])
        is_last = 0
        while not is_last:
            is_last, kind, size = source.bits(1), source.bits(2), source.bits(21)
            if kind == _COMPRESSED:
                self._read_block(_Forward(source.take(size)))
            else:
                self._add(self._plain(source, kind, size))
        return bytes(self._out)

    def _add(self, data: bytes) -> None:
        _require(len(self._out) + len(data) <= self._limit)
        self._out += data

    def _plain(self, source: _Forward, kind: int, size: int) -> bytes:
        _require(kind in (_RAW, _REPEATED) and size <= self._limit)
        return source.take(size) if kind == _RAW else source.take(1) * size

    def _read_literals(self, source: _Forward) -> bytes:
        kind = source.bits(2)
        if kind in (_RAW, _REPEATED):
            width = (12, 20)[source.bits(1)] if source.bits(1) else 5
            return self._plain(source, kind, source.bits(width))
        form = source.bits(2)
        size, packed_size = (source.bits((10, 10, 14, 18)[form]) for _ in range(2))
        _require(size <= self._limit)
        packed = _Forward(source.take(packed_size))
        if kind == _COMPRESSED:
            self._codes = _read_codes(packed)
        lengths = [packed.bits(16) for _ in range(3 if form else 0)]
        longest, literals = len(self._codes).bit_length() - 1, bytearray()
        for length in (*lengths, None):
            stream = _Backward(packed.take(length))
            while stream.left > 0:
                byte, width = self._codes[stream.peek(longest)]
                literals.append(byte)
                stream.left -= width
        _require(len(literals) == size)
        return bytes(literals)

    def _read_tables(self, source: _Forward) -> None:
        modes = source.bits(8)
        for index, shift in enumerate((6, 4, 2)):
            match modes >> shift & 3:
                case 0:
                    self._tables[index] = _states(*_USUAL_COUNTS[index])
                case 1:
                    self._tables[index] = [(source.bits(8), 0, 0)]
                case 2:
                    self._tables[index] = _read_states(source)

    def _read_block(self, source: _Forward) -> None:
        literals, count = _Forward(self._read_literals(source)), source.bits(8)
        if count >= 128:
            count = (
                source.bits(16) + 0x7F00 if count == 255 else (count - 128 << 8) + source.bits(8)
            )
        if count:
            self._read_tables(source)
            self._read_sequences(_Backward(source.take()), count, literals)
        self._add(literals.take())

    def _read_sequences(self, stream: _Backward, count: int, literals: _Forward) -> None:
        states = [_first_state(table, stream) for table in self._tables]
        for done in range(1, count + 1):
            literal, offset, match = (state[0] for state in states)
            offset = (1 << offset) + stream.bits(offset)
            match = _MATCH_BASES[match] + stream.bits(_MATCH_BITS[match])
            literal = _LITERAL_BASES[literal] + stream.bits(_LITERAL_BITS[literal])
            self._add(literals.take(literal))
            back = self._offset(offset, literal)
            _require(0 < back <= len(self._out))
            self._add((bytes(self._out[-back:]) * (match // back + 1))[:match])
            for index in (0, 2, 1) if done < count else ():
                _, width, base = states[index]
                states[index] = self._tables[index][base + stream.bits(width)]
        _require(stream.left == 0)

    def _offset(self, value: int, literal: int) -> int:
        """Values up to 3 name recent offsets."""
        recent = self._offsets
        index = value - 1 + (not literal)
        if value <= 3 and index < 3:
            back = recent.pop(index)
        else:
            back = value - 3 if value > 3 else recent[0] - 1
            recent.pop()
        recent.insert(0, back)
        return back
