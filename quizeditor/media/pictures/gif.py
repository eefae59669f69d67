"""Walks a GIF's blocks: to check it as browsers do, and to give Pillow only what it reads well."""

import re
import struct
from typing import NamedTuple

from PIL import Image

from quizeditor.media.pictures.formats import CHECKED_ANIMATION_PIXELS, UnreadableKindError

_HAS_TABLE, _INTERLACED = 0x80, 0x40
_CONTROL, _LOOP = b"!\xf9", b"!\xff\x0bNETSCAPE2.0"
# With no table at all, the standard leaves the colours to the viewer: black and white come first.
_OWN_TABLE = bytes(level for level in (0, 255, *range(2, 256)) for _band in "RGB")
_FRAME_START = re.compile(rb"!\xf9\x04|\0,")
_MOST_BLOCKS = 200_000


class _Frame(NamedTuple):
    size: tuple[int, int]
    colours: int
    clear_colour: int | None
    is_interlaced: bool
    code: bytes  # the bits of a colour, and then the blocks of LZW code


class Gif:
    """Raises ValueError, IndexError or struct.error where the structure is broken."""

    def __init__(self, data: bytes) -> None:
        self._colours = _colours(data[10])
        at = 13 + 3 * self._colours
        self._screen, self._frames, self._parts = data[:at], list[_Frame](), list[bytes]()
        # The farthest that any frame reaches: Pillow makes room for it.
        self.width, self.height = struct.unpack_from("<HH", data, 6)
        control = b""
        for _count in range(_MOST_BLOCKS):
            if data.startswith(b",", at):
                at, control = self._add_frame(data, at, control), b""
            elif data.startswith(b"!", at):
                block = data[at : (at := _after_blocks(data, at + 2))]
                if block.startswith(_LOOP):
                    self._parts.append(block)
                elif block.startswith(_CONTROL):
                    control = _checked_control(block)
            else:
                break
        else:
            raise UnreadableKindError
        # Browsers stop at any other byte, so it must not hide frames.
        if not self._frames or (not data.startswith(b";", at) and _FRAME_START.search(data, at)):
            raise ValueError("frames are missing")

    def verify(self) -> bool:
        """Raises ValueError for damage. Returns whether browsers show the picture."""
        budget = CHECKED_ANIMATION_PIXELS
        for size, colours, clear_colour, is_interlaced, code in self._frames:
            indexes = Image.frombytes("P", size, code[1:], "gif", code[0], is_interlaced, -1)
            if 0 < colours < 1 << code[0]:
                counts = indexes.histogram()
                if any(counts[each] for each in range(colours, 256) if each != clear_colour):
                    raise ValueError("a colour that the table does not have")
            budget -= max(size[0] * size[1], 2000)
            if budget < 0:
                break
        return all(frame.colours and frame.code[0] <= 8 for frame in self._frames)

    def stripped(self) -> bytes:
        """Without comments and other extensions, some of which Pillow stumbles over."""
        screen = self._screen
        if not all(frame.colours for frame in self._frames):
            screen = screen[:10] + bytes([_HAS_TABLE | 7]) + screen[11:] + _OWN_TABLE
        return b"".join([screen, *self._parts, b";"])

    def _add_frame(self, data: bytes, at: int, control: bytes) -> int:
        left, top, width, height, flags = struct.unpack_from("<4HB", data, at + 1)
        code_at = at + 10 + 3 * _colours(flags)
        end = _after_blocks(data, code_at + 1)
        if not 1 <= data[code_at] <= 11:
            raise ValueError("no such width of codes")
        if width and height:
            clear_colour = control[6] if control and control[3] & 1 else None
            colours, code = _colours(flags) or self._colours, data[code_at:end]
            self._frames.append(
                _Frame((width, height), colours, clear_colour, bool(flags & _INTERLACED), code)
            )
            is_inset = left or top or width < self.width or height < self.height
            if is_inset and len(self._frames) == 1 and clear_colour is None and 0 < colours < 256:
                # Pillow leaves the screen around it clear only if the frame has a clear colour.
                timing = control or _CONTROL + b"\4" + bytes(5)
                control = timing[:3] + bytes([timing[3] | 1]) + timing[4:6] + b"\xff\0"
            self._parts += [control, data[at:code_at], code]
            self.width, self.height = max(self.width, left + width), max(self.height, top + height)
        return end


def _colours(flags: int) -> int:
    return 2 << (flags & 7) if flags & _HAS_TABLE else 0


def _checked_control(block: bytes) -> bytes:
    if len(block) != 8 or block[2] != 4:
        raise ValueError("a frame's control block is broken")
    return block


def _after_blocks(data: bytes, at: int) -> int:
    while length := data[at]:
        at += 1 + length
    return at + 1
