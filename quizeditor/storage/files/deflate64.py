"""Unpacks Deflate64, which Windows Explorer uses for large inputs and zlib does not read.

It is Deflate (RFC 1951) with a window of 64 KB: distance codes 30 and 31 are in use, and length
code 285 has 16 extra bits. inflate64 does the work where it is installed. It has no wheels for the
newest Python, so there is also a slower decoder here.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

# inflate64 unpacks all that it is given, and one byte can hold 29 KB.
_FEED_BYTES = 256

_STORED, _FIXED, _DYNAMIC = range(3)
_END_OF_BLOCK = 256
_LENGTH_BITS = (*[0] * 4, *(bits for bits in range(6) for _each in range(4)))
# For each code, its least value and its number of extra bits.
_LENGTHS = (
    *zip(accumulate((1 << bits for bits in _LENGTH_BITS), initial=3), _LENGTH_BITS, strict=False),
    (3, 16),
)
_DISTANCE_BITS = (0, 0, *(code // 2 for code in range(30)))
_DISTANCES = tuple(
    zip(accumulate((1 << bits for bits in _DISTANCE_BITS), initial=1), _DISTANCE_BITS, strict=False)
)
_CODE_LENGTH_ORDER = (16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15)
_LONGEST_CODE = 15
_REFILL_BYTES = 16

# Indexed by the next bits of the stream: a symbol and the length of its code, or None.
_Table = list[tuple[int, int] | None]


def inflate(packed: bytes, most: int) -> bytes:
    """The first `most` bytes, or as many as there are. Raises ValueError if it is damaged."""
    try:
        from inflate64 import Inflater
    except ImportError:
        return _Decoder(packed, most).run()
    inflater, data = Inflater(), bytearray()
    # It never frees a buffer that it is given, so it gets the same one again and again.
    feed = bytearray(_FEED_BYTES)
    for start in range(0, len(packed), _FEED_BYTES):
        piece = packed[start : start + _FEED_BYTES]
        feed[: len(piece)] = piece
        data += inflater.inflate(feed if len(piece) == _FEED_BYTES else piece)
        if inflater.eof or len(data) >= most:
            break
    del data[most:]
    return bytes(data)


class _Decoder:
    def __init__(self, packed: bytes, most: int) -> None:
        self._packed, self._most, self._data = packed, most, bytearray()
        # The next byte to load, and the bits that are loaded but not yet used, lowest first.
        self._at = self._bits = self._count = 0

    def run(self) -> bytes:
        is_last = False
        try:
            while not is_last and len(self._data) < self._most:
                is_last, kind = bool(self._take(1)), self._take(2)
                if kind == _STORED:
                    self._copy_block()
                elif kind in (_FIXED, _DYNAMIC):
                    self._decode_block(*(_fixed_tables() if kind == _FIXED else self._tables()))
                else:
                    raise ValueError("no such kind of block")
        except EOFError:
            pass  # The size and the checksum tell whether anything is missing.
        except IndexError as error:
            raise ValueError("no such code") from error
        return bytes(self._data[: self._most])

    def _refill(self) -> None:
        more = self._packed[self._at : self._at + _REFILL_BYTES]
        self._bits |= int.from_bytes(more, "little") << self._count
        self._at += len(more)
        self._count += 8 * len(more)

    def _take(self, count: int) -> int:
        if self._count < count:
            self._refill()
            if self._count < count:
                raise EOFError
        value = self._bits & ((1 << count) - 1)
        self._bits >>= count
        self._count -= count
        return value

    def _symbol(self, table: _Table) -> int:
        if self._count < _LONGEST_CODE:
            self._refill()
        entry = table[self._bits & (len(table) - 1)]
        if entry is None:
            raise ValueError("no such code")
        self._take(entry[1])
        return entry[0]

    def _copy_block(self) -> None:
        self._take(self._count % 8)
        size, complement = self._take(16), self._take(16)
        if size ^ complement != 0xFFFF:
            raise ValueError("a stored block's size is damaged")
        start = self._at - self._count // 8
        self._data += self._packed[start : start + size]
        self._at, self._bits, self._count = start + size, 0, 0

    def _tables(self) -> tuple[_Table, _Table]:
        literals, distances, written = self._take(5) + 257, self._take(5) + 1, self._take(4) + 4
        code_lengths = [0] * len(_CODE_LENGTH_ORDER)
        for symbol in _CODE_LENGTH_ORDER[:written]:
            code_lengths[symbol] = self._take(3)
        table, lengths = _table_of(code_lengths), list[int]()
        while len(lengths) < literals + distances:
            match self._symbol(table):
                case 16:
                    lengths += [lengths[-1]] * (3 + self._take(2))
                case 17:
                    lengths += [0] * (3 + self._take(3))
                case 18:
                    lengths += [0] * (11 + self._take(7))
                case length:
                    lengths.append(length)
        return _table_of(lengths[:literals]), _table_of(lengths[literals:])

    def _decode_block(self, literals: _Table, distances: _Table) -> None:
        data = self._data
        while len(data) < self._most:
            self._copy_literals(literals)
            symbol = self._symbol(literals)
            if symbol == _END_OF_BLOCK:
                return
            if symbol < _END_OF_BLOCK:
                data.append(symbol)
                continue
            least, extra = _LENGTHS[symbol - _END_OF_BLOCK - 1]
            length = least + self._take(extra)
            least, extra = _DISTANCES[self._symbol(distances)]
            start = len(data) - least - self._take(extra)
            if start < 0:
                raise ValueError("a distance leads before the start")
            # A match may overlap its own end, and then repeats.
            piece = data[start : start + length]
            data += (piece * -(-length // len(piece)))[:length]

    def _copy_literals(self, table: _Table) -> None:
        """As many as the loaded bits surely hold. Photos are nearly all literals, so no calls."""
        bits, count, mask, append = self._bits, self._count, len(table) - 1, self._data.append
        while count >= _LONGEST_CODE and (entry := table[bits & mask]):
            symbol, length = entry
            if symbol >= _END_OF_BLOCK:
                break
            append(symbol)
            bits >>= length
            count -= length
        self._bits, self._count = bits, count


def _table_of(lengths: Sequence[int]) -> _Table:
    """For the canonical Huffman code in which each symbol has this length, or 0 if it is unused."""
    table: _Table = [None] * (1 << max(lengths))
    code = previous = 0
    for length, symbol in sorted((each, at) for at, each in enumerate(lengths) if each):
        code <<= length - previous
        if code >> length:
            raise ValueError("too many codes of one length")
        first = int(f"{code:0{length}b}"[::-1], 2)
        table[first :: 1 << length] = [(symbol, length)] * (len(table) >> length)
        code, previous = code + 1, length
    return table


@cache
def _fixed_tables() -> tuple[_Table, _Table]:
    return _table_of([8] * 144 + [9] * 112 + [7] * 24 + [8] * 8), _table_of([5] * 32)
