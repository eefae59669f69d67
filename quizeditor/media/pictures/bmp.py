"""Decodes BMPs. Pillow knows too few of their kinds, and misreads some run-length codes."""

import struct
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from PIL import Image, ImageChops

from quizeditor.media.pictures.formats import UnreadableKindError, sniff

_PLAIN, _RLE8, _RLE4, _MASKS, _JPEG, _PNG, _ALPHA_MASKS = range(7)
_RLE24 = _JPEG  # to OS/2, which also has fax coding where Windows has masks
_CMYK = (11, 12, 13)
_CORE_HEADER, _OS2_HEADERS = 12, (16, 64)
_USUAL_MASKS = {16: (0x7C00, 0x3E0, 0x1F), 32: (0xFF0000, 0xFF00, 0xFF)}
_BITS = {
    _PLAIN: (1, 2, 4, 8, 16, 24, 32),
    _RLE8: (8,),
    _RLE4: (4,),
    _RLE24: (24,),
    _MASKS: (16, 32),
    _ALPHA_MASKS: (16, 32),
}
_LONGEST_SIDE = 65_535  # in Chromium
_NIBBLES = [bytes(divmod(byte, 16)) for byte in range(256)]


class Decoded(NamedTuple):
    image: Image.Image
    is_shown: bool  # by every browser, and alike


def embedded(data: bytes) -> bytes | None:
    """The JPEG or PNG that a BMP is only a wrapper for, as printers get it."""
    if data[14] < 40 or int.from_bytes(data[30:34], "little") not in (_JPEG, _PNG):
        return None
    inner = data[int.from_bytes(data[10:14], "little") :]
    return inner if sniff(inner) in ("JPEG", "PNG") else None


class Bmp:
    """Raises ValueError or struct.error where the header is broken."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._pixels_at, self._header = struct.unpack_from("<II", data, 10)
        if self._header == _CORE_HEADER:
            self.width, height, self._bits = struct.unpack_from("<HH2xH", data, 18)
        else:
            self.width, height, self._bits = struct.unpack_from("<ii2xH", data, 18)
        self.height, self._direction = abs(height), -1 if height > 0 else 1
        self._packing = self._field(16)
        is_fax = self._packing == _MASKS and self._bits == 1
        if is_fax or self._packing in _CMYK or self._bits == 64:
            raise UnreadableKindError
        if self.width <= 0 or not height or self._bits not in _BITS.get(self._packing, ()):
            raise ValueError("the header is broken")
        if not 14 + self._header <= self._pixels_at < len(data):
            raise ValueError("the pixels are not where the header says")

    def decoded(self) -> Decoded:
        """Raises ValueError for damage."""
        if self._packing in (_RLE4, _RLE8, _RLE24):
            image, is_shown = self._from_runs()
        elif self._bits <= 8:
            layout = "P" if self._bits == 8 else f"P;{self._bits}"
            image, is_shown = self._with_palette(self._rows("P", layout)), True
        elif self._bits == 24:
            image, is_shown = self._rows("RGB", "BGR"), True
        else:
            image, is_shown = self._from_masks()
        # Chromium takes the header at its word, where the palette is shorter.
        colours = min(self._field(32), 1 << self._bits) if self._bits <= 8 else 0
        is_shown &= 14 + self._header + 4 * colours <= self._pixels_at
        if self._field(56) == int.from_bytes(b"MBED"):
            start, length = 14 + self._field(112), self._field(116)
            if start + length > len(self._data):
                raise ValueError("the profile is cut off")
            image.info["icc_profile"] = self._data[start : start + length]
        return Decoded(image, is_shown and max(image.size) <= _LONGEST_SIDE)

    def _field(self, at: int) -> int:
        """0 where this version of the header ends before it."""
        is_there = at + 4 <= (
            min(self._header, 40) if self._header in _OS2_HEADERS else self._header
        )
        return struct.unpack_from("<I", self._data, 14 + at)[0] if is_there else 0

    def _rows(self, mode: str, layout: str) -> Image.Image:
        stride = (self.width * self._bits + 31) // 32 * 4
        pixels = self._data[self._pixels_at :]
        if len(pixels) < stride * self.height:
            raise ValueError("cut short")
        size = self.width, self.height
        return Image.frombytes(mode, size, pixels, "raw", layout, stride, self._direction)

    def _with_palette(self, indexes: Image.Image) -> Image.Image:
        entry = 3 if self._header == _CORE_HEADER else 4
        table = self._data[14 + self._header : self._pixels_at]
        count = min(len(table) // entry, self._field(32) or 256, 1 << self._bits)
        if any(indexes.histogram()[count:]):
            raise ValueError("a colour that the palette does not have")
        indexes.putpalette(table[: count * entry], "BGRX"[:entry])
        return indexes

    def _from_masks(self) -> Decoded:
        claimed: tuple[int, ...]
        if self._packing == _PLAIN:
            colours, alpha = _USUAL_MASKS[self._bits], self._field(52)
            claimed = (*colours, alpha)
        else:
            count = 4 if self._packing == _ALPHA_MASKS or self._header >= 56 else 3
            claimed = (*struct.unpack_from(f"<{count}I", self._data, 54), 0)[:4]
        red, green, blue, alpha = (mask & (1 << self._bits) - 1 for mask in claimed)
        masks = red, green, blue, 0 if alpha & (red | green | blue) else alpha
        has_hole = any(mask & mask + (mask & -mask) for mask in masks)
        if has_hole or not all(masks[:3]) or any(a & b for a, b in combinations(masks, 2)):
            raise ValueError("the masks are broken")
        mode = "RGBA" if self._bits == 32 else "LA"
        planes = self._rows(mode, mode).split()
        bands = [_band(planes, mask) for mask in masks if mask]
        # Many programs claim an alpha and leave it zero. Chromium then shows nothing.
        is_alpha_idle = len(bands) == 4 and bands[3].getbbox() is None
        bands = bands[:3] if is_alpha_idle else bands
        return Decoded(
            Image.merge("RGBA"[: len(bands)], bands), masks == claimed and not is_alpha_idle
        )

    def _from_runs(self) -> Decoded:
        size, depth = (self.width, self.height), 3 if self._bits == 24 else 1
        samples, opacity = (bytearray(n * self.width * self.height) for n in (depth, 1))
        for at, pixels in self._runs(depth):
            samples[at * depth : at * depth + len(pixels)] = pixels
            opacity[at : at + len(pixels) // depth] = b"\xff" * (len(pixels) // depth)
        mode, layout = ("RGB", "BGR") if depth == 3 else ("P", "P")
        image = Image.frombytes(mode, size, samples, "raw", layout, 0, self._direction)
        image = image if depth == 3 else self._with_palette(image)
        if 0 not in opacity:
            return Decoded(image, is_shown=self._direction < 0)
        # Browsers differ on the pixels that the runs skip: Chromium paints them black.
        image = image.convert("RGB")
        image.putalpha(Image.frombytes("L", size, opacity, "raw", "L", 0, self._direction))
        return Decoded(image, is_shown=False)

    def _runs(self, depth: int) -> Iterator[tuple[int, bytes]]:
        """Where each run starts, in pixels, and its samples. Raises IndexError if cut short."""
        data, at, x, y = self._data, self._pixels_at, 0, 0
        while y < self.height:
            count, order = data[at], data[at + 1]
            if count:
                pixels = self._unpacked(data[at + 1 : at + 1 + depth]) * count
                at += 1 + depth
                count = min(count, self.width - x)
            elif order > 2:
                count, length = order, (order * self._bits + 7) // 8
                pixels = self._unpacked(data[at + 2 : at + 2 + length])
                at += 2 + length + length % 2
            elif order == 2:
                pixels, x, y, at = b"", x + data[at + 2], y + data[at + 3], at + 4
            elif order == 1:
                return
            else:
                pixels, x, y, at = b"", 0, y + 1, at + 2
            if x + count > self.width or y > self.height or len(pixels) < count * depth:
                raise ValueError("a run leaves the picture")
            if count:
                yield y * self.width + x, pixels[: count * depth]
                x += count

    def _unpacked(self, stored: bytes) -> bytes:
        return b"".join(_NIBBLES[byte] for byte in stored) if self._bits == 4 else stored


def _band(planes: tuple[Image.Image, ...], mask: int) -> Image.Image:
    """The highest eight bits under a mask, from the planes that hold each byte of a pixel."""
    bits = min(8, mask.bit_count())
    shift, top = mask.bit_length() - bits, (1 << bits) - 1
    band = planes[shift // 8].point([byte >> shift % 8 & top for byte in range(256)])
    if shift % 8 + bits > 8:
        high = planes[shift // 8 + 1].point([byte << 8 - shift % 8 & top for byte in range(256)])
        band = ImageChops.add(band, high)
    return band.point([round(min(level, top) * 255 / top) for level in range(256)])
