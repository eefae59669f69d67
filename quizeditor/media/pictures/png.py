"""Walks a PNG's chunks: to check it as browsers do, and to strip metadata without loss."""

import re
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from quizeditor.media.pictures.formats import CHECKED_ANIMATION_PIXELS, UnreadableKindError
from quizeditor.media.pictures.png_rows import Layout, check_rows

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ANIMATION_CHUNKS = {b"acTL", b"fcTL", b"fdAT"}
_PIXEL_CHUNKS = {b"IHDR", b"PLTE", b"IDAT", b"tRNS", *_ANIMATION_CHUNKS}
_COLOUR_CHUNK_SIZES = {b"sRGB": 1, b"gAMA": 4, b"cHRM": 32, b"cICP": 4}
_HEEDED_ONLY_BEFORE_DATA = {b"tRNS", b"acTL", b"iCCP", *_COLOUR_CHUNK_SIZES}
# The colour profile, and the places where an orientation or a GPS position can stand.
_TELLING = re.compile(rb"iCCP|eXIf|(?:tEXt|zTXt|iTXt)(?:XML:com\.adobe\.xmp|Raw profile type)")
_END = b"\0\0\0\0IEND\xae\x42\x60\x82"
_MOST_CHUNKS = 200_000
_GREY, _RGB, _INDEXED = 0, 2, 3
# For each colour type, its samples to a pixel and the bits that they may have.
_TYPES = {
    _GREY: (1, (1, 2, 4, 8, 16)),
    _RGB: (3, (8, 16)),
    _INDEXED: (1, (1, 2, 4, 8)),
    4: (2, (8, 16)),
    6: (4, (8, 16)),
}


class _Chunk(NamedTuple):
    kind: bytes
    whole: memoryview

    @property
    def body(self) -> memoryview:
        return self.whole[8:-4]

    def is_intact(self) -> bool:
        return zlib.crc32(self.whole[4:-4]) == int.from_bytes(self.whole[-4:])


class Frame(NamedTuple):
    layout: Layout
    corner: tuple[int, int]
    milliseconds: float
    disposal: int
    is_blended: bool
    data_at: int  # the number of its first chunk of pixels


class Png:
    """Raises ValueError where the structure is broken."""

    def __init__(self, data: bytes) -> None:
        self._chunks = list(_chunks(data))
        kinds = [chunk.kind for chunk in self._chunks]
        if kinds[:1] == [b"CgBI"]:  # Apple's own kind, from inside an iPhone's app.
            raise UnreadableKindError
        self._data_at = kinds.index(b"IDAT")
        if kinds[0] != b"IHDR" or kinds.count(b"IHDR") > 1 or kinds.count(b"PLTE") > 1:
            raise ValueError("a chunk is out of place")
        self._type, self._layout = _header(self._chunks[0].body)
        self._palette_at = kinds.index(b"PLTE") if b"PLTE" in kinds else 0
        palette = self._early(b"PLTE")
        self.colours = len(palette or b"") // 3
        if (
            (palette and len(palette) % 3)
            or self.colours > 256
            or (self.is_indexed and not palette)
        ):
            raise ValueError("no proper palette")
        count = self._early(b"acTL")
        self._frame_count = int.from_bytes(count[:4]) if count and len(count) == 8 else 0

    @property
    def is_indexed(self) -> bool:
        return self._type == _INDEXED

    def clear_colour(self) -> int | tuple[int, ...]:
        """The one grey or colour that is transparent, in eight bits."""
        stored: list[int] = [
            sample for (sample,) in struct.iter_unpack(">H", self._early(b"tRNS") or b"")
        ]
        if self._type == _GREY:
            return round(stored[0] * 255 / ((1 << self._layout.bits) - 1))
        return tuple(sample >> self._layout.bits // 3 - 8 for sample in stored)

    def verify(self) -> bool:
        """Raises if the pixels are damaged. Browsers skip damaged metadata, so we do.

        Returns False if only decoding can tell whether a pixel names a colour beyond the palette.
        """
        for chunk in self._chunks:
            if chunk.kind in _PIXEL_CHUNKS:
                if not chunk.is_intact():
                    raise ValueError("a chunk is damaged")
            elif not chunk.kind.isalpha() or chunk.kind[:1].isupper():
                raise ValueError("an unknown chunk that must not be skipped")
        is_short = self.is_indexed and self.colours < 1 << self._layout.bits
        rows = self._run_from(self._data_at)
        is_sure = check_rows(self._layout, rows, self.colours if is_short else 0) or not is_short
        if control := self._early(b"fcTL"):  # Chromium reads it even in a still picture.
            self._frame(control, self._data_at)
            if any(control[:4]):
                raise ValueError("the frames are out of order")
        budget = CHECKED_ANIMATION_PIXELS
        for frame in self.frames():
            budget -= frame.layout.width * frame.layout.height
            if budget >= 0 and frame.data_at != self._data_at:
                check_rows(frame.layout, self._run_from(frame.data_at))
        return is_sure

    def frames(self) -> list[Frame]:
        """A still picture has none. Raises ValueError if any is missing or out of place."""
        frames: list[Frame] = []
        number, control = 0, None
        for at, chunk in enumerate(self._chunks if self._frame_count else ()):
            if chunk.kind in (b"fcTL", b"fdAT"):
                if int.from_bytes(chunk.body[:4]) != number or (control and chunk.kind == b"fcTL"):
                    raise ValueError("the frames are out of order")
                number += 1
            if chunk.kind == b"fcTL":
                control = chunk.body
            elif control and (chunk.kind == b"fdAT" or at == self._data_at):
                frames.append(self._frame(control, at))
                control = None
        if control or len(frames) != self._frame_count:
            raise ValueError("a frame is missing")
        return frames

    def still_of(self, frame: Frame) -> bytes:
        """A PNG of this frame's own pixels."""
        size = struct.pack(">II", frame.layout.width, frame.layout.height)
        early = enumerate(self._chunks[: self._data_at])
        colours = (
            each.whole
            for at, each in early
            if each.kind in (b"PLTE", b"tRNS") and self._is_heeded(at)
        )
        header = _chunk(b"IHDR", size + self._chunks[0].body[8:])
        pixels = _chunk(b"IDAT", b"".join(self._run_from(frame.data_at)))
        return b"".join([_SIGNATURE, header, *colours, pixels, _END])

    def stripped(self, *, keep_telling: bool = False) -> bytes:
        """The same pixels. Metadata that is kept goes first, so that its faults show on opening."""
        pixels, metadata = [], []
        for at, chunk in enumerate(self._chunks):
            is_colour = _COLOUR_CHUNK_SIZES.get(chunk.kind) == len(chunk.body)
            is_wanted = is_colour or (keep_telling and _TELLING.match(chunk.whole[4:]))
            if chunk.kind in _PIXEL_CHUNKS and self._is_heeded(at):
                pixels.append(chunk.whole)
            elif is_wanted and self._is_heeded(at) and chunk.is_intact():
                metadata.append(chunk.whole)
        return b"".join([_SIGNATURE, *pixels[:1], *metadata, *pixels[1:], _END])

    def _is_heeded(self, at: int) -> bool:
        """Browsers skip these chunks where they are misplaced or misshapen, but Pillow does not."""
        kind, size = self._chunks[at].kind, len(self._chunks[at].body)
        if kind in _HEEDED_ONLY_BEFORE_DATA and at > self._data_at:
            return False
        if kind == b"tRNS" and self.is_indexed:
            return size <= self.colours and at > self._palette_at
        if kind == b"tRNS":
            return size == {_GREY: 2, _RGB: 6}.get(self._type)
        return kind not in _ANIMATION_CHUNKS or self._frame_count > 0

    def _early(self, kind: bytes) -> memoryview | None:
        return next(
            (each.body for each in self._chunks[: self._data_at] if each.kind == kind), None
        )

    def _run_from(self, start: int) -> Iterator[memoryview]:
        """The packed rows of one frame, which no other chunk may interrupt."""
        kind = self._chunks[start].kind
        for at in range(start, len(self._chunks)):
            if self._chunks[at].kind != kind:
                return
            yield self._chunks[at].body[4 if kind == b"fdAT" else 0 :]

    def _frame(self, control: memoryview, data_at: int) -> Frame:
        width, height, left, top, ticks, per_second, disposal, blending = struct.unpack(
            ">4x4I2H2B", control
        )
        layout = self._layout._replace(width=width, height=height)
        fits = 0 < width <= self._layout.width - left and 0 < height <= self._layout.height - top
        is_too_small = data_at == self._data_at and layout != self._layout
        if not fits or is_too_small or disposal > 2 or blending > 1:
            raise ValueError("a frame's header is broken")
        milliseconds = 1000 * ticks / (per_second or 100)
        return Frame(layout, (left, top), milliseconds, disposal, blending == 1, data_at)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def _header(body: memoryview) -> tuple[int, Layout]:
    width, height, bits, type_, packing, filtering, interlacing = struct.unpack(">2I5B", body)
    samples, depths = _TYPES.get(type_, (0, ()))
    if not width or not height or bits not in depths or packing or filtering or interlacing > 1:
        raise ValueError("the header is broken")
    return type_, Layout(width, height, samples * bits, is_interlaced=interlacing == 1)


def _chunks(data: bytes) -> Iterator[_Chunk]:
    if not data.startswith(_SIGNATURE):
        raise ValueError("the signature is damaged")
    view, position = memoryview(data), len(_SIGNATURE)
    for _count in range(_MOST_CHUNKS):
        if data[position + 4 : position + 8] == b"IEND":
            return
        end = position + 12 + int.from_bytes(view[position : position + 4])
        if end > len(data):
            raise ValueError("cut short")
        yield _Chunk(data[position + 4 : position + 8], view[position:end])
        position = end
    raise UnreadableKindError
