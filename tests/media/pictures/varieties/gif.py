"""Writes GIFs of every kind."""

import struct

from PIL import Image

from tests.media.pictures.varieties.model import (
    CONVERT,
    DAMAGED,
    FORGIVEN,
    HEIGHT,
    READY,
    SIZE,
    Variety,
    indexes,
    overwritten,
    painted,
    palette,
)

END = b";"


def lzw(symbols, bits: int, *, opens=True, closes=True, clears=True) -> bytes:
    """Without `clears`, a full table stays as it is."""
    clear = 1 << bits
    table, codes, run = {}, [(clear, bits + 1)] * opens, ()

    def put(code):
        codes.append((code, min(12, max(bits + 1, (clear + 1 + len(table)).bit_length()))))

    for symbol in symbols:
        if not run or (*run, symbol) in table:
            run = (*run, symbol)
            continue
        put(table.get(run, run[0]))
        if clear + 2 + len(table) < 4096:
            table[(*run, symbol)] = clear + 2 + len(table)
        elif clears:
            put(clear)
            table.clear()
        run = (symbol,)
    put(table.get(run, run[0]))
    table[()] = 0  # The decoder has made one more entry by now.
    if closes:
        put(clear + 1)
    text = "".join(f"{code:0{width}b}" for code, width in reversed(codes))
    return int(text, 2).to_bytes(-(-len(text) // 8), "little")


def blocks(data: bytes, size=255) -> bytes:
    parts = (data[at : at + size] for at in range(0, len(data), size))
    return b"".join(bytes([len(part)]) + part for part in parts) + b"\0"


def _table(bits: int) -> tuple[int, bytes]:
    return (0x80 | bits - 1, b"".join(map(bytes, palette(2**bits)))) if bits else (0, b"")


def screen(bits=4, size=SIZE, version=b"89a", background=0) -> bytes:
    flags, table = _table(bits)
    return b"GIF" + version + struct.pack("<HHBBB", *size, flags, background, 0) + table


def frame(
    rows,
    bits=4,
    *,
    at=(0, 0),
    own_table=0,
    interlaced=False,
    size=None,
    block=255,
    code=None,
    **coding,
) -> bytes:
    flags, table = _table(own_table)
    size = size or (len(rows[0]), len(rows))
    if interlaced:
        flags, rows = flags | 0x40, rows[::8] + rows[4::8] + rows[2::4] + rows[1::2]
    code = lzw([n for row in rows for n in row], bits, **coding) if code is None else code
    return (
        b"," + struct.pack("<4HB", *at, *size, flags) + table + bytes([bits]) + blocks(code, block)
    )


def control(disposal=0, clear=None) -> bytes:
    return b"!\xf9" + blocks(
        struct.pack("<BHB", disposal << 2 | (clear is not None), 10, clear or 0)
    )


def meant(rows, clear=None):
    colours = palette(256)
    return painted(rows, lambda n: (*colours[n], 0 if n == clear else 255))


def _placed(rows, at, under=None):
    canvas = under.copy() if under else Image.new("RGBA", SIZE)
    canvas.paste(meant(rows), at)
    return canvas


def _stills():
    for bits in range(1, 9):
        rows = indexes(2**bits)
        yield Variety(
            f"{bits} bits", READY, screen(bits) + frame(rows, max(2, bits)) + END, [meant(rows)]
        )
    rows = [[(x * x + y * x * 7 + y**3) % 251 for x in range(120)] for y in range(90)]
    for name, clears in (("cleared", True), ("kept", False)):
        data = screen(8, (120, 90)) + frame(rows, 8, clears=clears) + END
        yield Variety(f"a full code table, {name}", READY, data, [meant(rows)])
    rows = indexes(16)
    head, body, code = screen(), frame(rows), lzw([n for row in rows for n in row], 4)
    for name, verdict, *parts in (
        ("version 87a", READY, screen(version=b"87a"), body, END),
        ("interlaced", READY, head, frame(rows, interlaced=True), END),
        ("a table of the frame's own", READY, screen(0), frame(rows, own_table=4), END),
        ("both tables", READY, screen(1), frame(rows, own_table=4), END),
        ("blocks of one byte", READY, head, frame(rows, block=1), END),
        ("wider codes than needed", READY, head, frame(rows, 8), END),
        ("no opening code", READY, head, frame(rows, opens=False), END),
        ("no closing code", READY, head, frame(rows, closes=False), END),
        ("bytes after the closing code", READY, head, frame(rows, code=code + b"more"), END),
        ("a row too many", READY, head, frame(rows + rows[:1], size=SIZE), END),
        ("a comment", READY, head, b"!\xfe", blocks(b"x" * 300), body, END),
        ("an empty comment", READY, head, b"!\xfe\0", body, END),
        ("plain text", READY, head, b"!\x01\x0c", bytes(12), blocks(b"x"), body, END),
        ("an unknown application", READY, head, b"!\xff\x0bUNKNOWN 1.0", blocks(b"x"), body, END),
        ("an unknown extension", READY, head, b"!\x42", blocks(b"x"), body, END),
        ("an empty unknown extension", READY, head, b"!\x42\0", body, END),
        ("a background outside the table", READY, screen(background=99), body, END),
        ("a clear colour outside the table", READY, head, control(clear=99), body, END),
        ("a control with no frame", READY, head, body, control(), END),
        ("no trailer", READY, head, body),
        ("bytes after the trailer", READY, head, body, END, b"more"),
        ("junk for a trailer", READY, head, body, b"\0\0"),
        ("a screen of no size", READY, screen(size=(0, 0)), body, END),
        ("a screen smaller than the frame", READY, screen(size=(9, 9)), body, END),
        ("no last empty block", FORGIVEN, head, body[:-1]),
        ("a stray byte before the frame", DAMAGED, head, b"\0", body, END),
        ("a long control", DAMAGED, head, b"!\xf9", blocks(bytes(5)), body, END),
        ("no frame", DAMAGED, head, END),
        ("cut in the table", DAMAGED, head[:30]),
        ("cut in the frame", DAMAGED, head, body[:-60]),
        ("a row short", DAMAGED, head, frame(rows[:-1], size=SIZE), END),
        (
            "a row short, with no closing code",
            DAMAGED,
            head,
            frame(rows[:-1], size=SIZE, closes=False),
            END,
            bytes(300),
        ),
        (
            "interlaced, half the rows",
            DAMAGED,
            head,
            frame(rows[:14], size=SIZE, interlaced=True),
            END,
        ),
        ("no codes", DAMAGED, head, frame(rows, code=b""), END),
        (
            "a code outside the table",
            DAMAGED,
            head,
            frame(rows, code=overwritten(code, 20, b"\xff" * 4)),
            END,
        ),
        ("codes of 13 bits", DAMAGED, head, overwritten(body, 10, b"\x0c"), END),
        ("codes of one bit", DAMAGED, head, overwritten(body, 10, b"\0"), END),
        ("too few colours", DAMAGED, screen(2), body, END),
        ("codes of 10 bits", CONVERT, head, frame(rows, 9), END),
    ):
        yield Variety(name, verdict, b"".join(parts), [meant(rows)])
    yield Variety("a clear colour", READY, head + control(clear=5) + body + END, [meant(rows, 5)])
    # The standard leaves the colours to the viewer, and asks for black and white first.
    rows = indexes(2)
    data = screen(0) + frame(rows, 2) + END
    yield Variety("no colour table", CONVERT, data, [painted(rows, lambda n: (255 * n,) * 3)])
    rows = indexes(16, (9, 5))
    data = head + frame(rows, at=(4, 6)) + END
    yield Variety("a frame smaller than the screen", READY, data, [_placed(rows, (4, 6))])


def _animations():
    one, two, patch = indexes(16), indexes(16, shift=7), indexes(16, (9, 5), 3)
    start = screen() + b"!\xff\x0bNETSCAPE2.0" + blocks(b"\1\0\0") + control() + frame(one)
    for name, verdict, *parts in (
        ("two frames", READY, control(), frame(two), END),
        ("no control", READY, frame(two), END),
        ("no trailer", READY, control(), frame(two)),
        ("a table for the second frame", READY, control(), frame(two, own_table=5), END),
        ("interlaced", READY, control(), frame(two, interlaced=True), END),
        ("an unknown disposal", READY, control(7), frame(two), END),
        ("cut in the second frame", DAMAGED, control(), frame(two)[:-60]),
        ("cut in the second frame's header", DAMAGED, control(), frame(two)[:5]),
        ("cut in the second control", DAMAGED, control()[:5]),
        (
            "the second frame a row short",
            DAMAGED,
            control(),
            frame(two[: HEIGHT - 1], size=SIZE),
            END,
        ),
        ("a stray byte between frames", DAMAGED, b"\0", control(), frame(two), END),
    ):
        yield Variety(
            f"animated, {name}", verdict, start + b"".join(parts), [meant(one), meant(two)]
        )
    second = _placed(patch, (4, 6), meant(one))
    for disposal in range(4):
        third = _placed(patch, (20, 20), meant(one) if disposal == 3 else second)
        if disposal == 2:
            third.paste((0, 0, 0, 0), (4, 6, 13, 11))
        data = (
            screen(5)
            + control(1, 31)
            + frame(one, 5)
            + control(disposal, 31)
            + frame(patch, 5, at=(4, 6))
        )
        data += control(1, 31) + frame(patch, 5, at=(20, 20)) + END
        yield Variety(f"animated, disposal {disposal}", READY, data, [meant(one), second, third])
    data = start + control() + frame(patch, at=(33, 27)) + END
    frames = [meant(one), _placed(patch, (33, 27), meant(one))]
    yield Variety("animated, a frame over the edge", READY, data, frames)
    data = start + control() + frame([[]], size=(0, 0), code=b"") + END
    yield Variety("animated, an empty frame", READY, data, [meant(one)] * 2)


def varieties():
    yield from _stills()
    yield from _animations()
