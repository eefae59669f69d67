"""Sounds of every kind that programs write, whole and harmed, by the verdict that each deserves."""

import random
import struct

from quizeditor.media.sounds.ogg_pages import LAST, pages_of
from tests.support.packages import encoded as encoded_picture
from tests.support.packages import jpeg, noise, png
from tests.support.sounds import chunk, id3, mp3_frames, tone, wav

WAV, MP3, OGG, OPUS, M4A = wav(), tone("mp3"), tone("ogg"), tone("opus"), tone("m4a")
STREAMED_M4A, PLAIN_MP3 = tone("streamed.m4a"), mp3_frames(40)
COVER = encoded_picture(noise((200, 200)), "JPEG")
ID3V1 = b"TAG" + b"Tone".ljust(125, b"\0")
APE = b"APETAGEX" + bytes(24) + b"Cover Art (Front)\0" + COVER + b"APETAGEX" + bytes(24)
JUNK = random.Random(0).randbytes(2000)


def overwritten(data: bytes, at: int, new: bytes) -> bytes:
    return data[:at] + new + data[at + len(new) :]


def sized(riff: int, samples: int, data: bytes = WAV) -> bytes:
    data = overwritten(data, 4, struct.pack("<I", riff))
    return overwritten(data, 40, struct.pack("<I", samples))


def extensible(tag: int) -> bytes:
    layout = struct.pack("<HHIIHHHHIH", 0xFFFE, 1, 8000, 16000, 2, 16, 22, 16, 4, tag)
    guid_end = bytes.fromhex("000000001000800000aa00389b71")
    return chunk(b"RIFF", b"WAVE" + chunk(b"fmt ", layout + guid_end) + WAV[36:])


def with_vbri(promised: int, frames: int) -> bytes:
    summary = b"VBRI" + struct.pack(">HHHII", 1, 0, 75, 417 * (promised + 1), promised)
    return overwritten(mp3_frames(frames + 1), 36, summary)


def repaged(data: bytes, change) -> bytes:
    """`change` gets the list of pages, and returns the new ones. Their checksums are right."""
    return b"".join(page.written() for page in change(list(pages_of(data))))


def replaced_in_pages(data: bytes, old: bytes, new: bytes) -> bytes:
    assert old in data
    return repaged(data, lambda pages: [p._replace(body=p.body.replace(old, new)) for p in pages])


def unended(pages):
    return [page._replace(flags=page.flags & ~LAST) for page in pages]


def with_long_comments(pages):
    """A cover of 65,025 bytes fills a page. The comments that were there end up inside it."""
    first, second, *rest = pages
    vendor_size = 255 * 255 - 11 + second.lacing[0] - 5
    body = (b"\x03vorbis" + struct.pack("<I", vendor_size)).ljust(255 * 255, b"x")
    cover = second._replace(position=-1, lacing=b"\xff" * 255, body=body)
    second = second._replace(flags=1, body=overwritten(second.body, second.lacing[0] - 5, bytes(4)))
    return [page._replace(number=at) for at, page in enumerate([first, cover, second, *rest])]


def without_sound(pages):
    return [*pages[:2], *(page._replace(body=b"\x01" * len(page.body)) for page in pages[2:])]


def another_track(pages):
    return [page._replace(serial=page.serial ^ 1) for page in pages]


WHOLE = {
    "wav": WAV,
    "wav, 8 bits": wav(bits=8),
    "wav, 24 bits": wav(bits=24),
    "wav, float": wav(tag=3, bits=32),
    "wav, a-law": wav(tag=6, bits=8),
    "wav, extensible": extensible(1),
    "wav, tagged": wav(before=chunk(b"JUNK", b"odd"), after=chunk(b"id3 ", id3(COVER))),
    "wav, cut in its last tag": wav(after=chunk(b"id3 ", id3(COVER)))[:-500],
    "wav, sizes left at 0": sized(0, 0),
    "wav, sizes left at 4 GB": sized(2**32 - 1, 2**32 - 1),
    "wav, sizes left at 2 GB": sized(0x7FFF_F024, 0x7FFF_F000),
    "wav, header counted as samples": sized(len(WAV) - 8, len(WAV)),
    "mp3": MP3,
    "mp3, no summary": PLAIN_MP3,
    "mp3, VBRI": with_vbri(40, 40),
    "mp3, a count that includes the summary": with_vbri(41, 40),
    "mp3, cover": id3(COVER) + PLAIN_MP3,
    "mp3, two tags and padding": id3() + id3() + bytes(3000) + PLAIN_MP3 + bytes(5000),
    "mp3, ID3v1": MP3 + ID3V1,
    "mp3, APE and ID3v1": PLAIN_MP3 + APE + ID3V1,
    "mp3, APE": PLAIN_MP3 + APE,
    "mp3, cut in its last tag": (MP3 + ID3V1)[:-50],
    "mp3, last frame left short and tagged": PLAIN_MP3[:-200] + ID3V1,
    "mp3, begun in a frame": PLAIN_MP3[200:],
    "mp3, joined": MP3 + ID3V1 + id3(COVER) + MP3,
    "mp3, trimmed by an editor": with_vbri(400, 40) + ID3V1,
    "mp3, a click": mp3_frames(3),
    "vorbis": OGG,
    "vorbis, cover": repaged(OGG, with_long_comments),
    "vorbis, ID3v1": OGG + ID3V1,
    "vorbis, joined": OGG + repaged(OGG, another_track),
    "opus": OPUS,
    "opus, a voice message": repaged(replaced_in_pages(OPUS, b"Lavf", b"Chat"), unended),
    "m4a": M4A,
    "m4a, streamed": STREAMED_M4A,
    "m4a, ID3v1": M4A + ID3V1,
}

_CUT, _DAMAGED, _EMPTY = "is cut short", "is damaged", "is empty"
DAMAGED = {
    "nothing": (b"", _EMPTY),
    "text": (b"Listen and repeat.", "is not a sound"),
    "text in UTF-16": ("Listen and repeat.".encode("utf-16"), "is not a sound"),
    "web page": (b"<!DOCTYPE html><html><audio src='a.mp3'>", "is a web page"),
    "zip of an mp3": (b"PK\x03\x04" + bytes(40) + MP3, "is not a sound"),
    "wav, cut": (WAV[:-2], _CUT),
    "wav, cut by the length of its header": (WAV[:-44], _CUT),
    "wav, cut in its header": (WAV[:30], _CUT),
    "wav, no samples": (sized(36, 0, WAV[:44]), _EMPTY),
    "wav, no channels": (overwritten(WAV, 22, b"\0"), _DAMAGED),
    "mp3, cut": (MP3[:-20], _CUT),
    "mp3, cut at a frame": (MP3[: -10 * 108], _CUT),
    "mp3, cut and filled with zeros": (MP3[:2000].ljust(len(MP3), b"\0"), _CUT),
    "mp3, cut and tagged": (MP3[:2000] + ID3V1, _CUT),
    "mp3, cut in its cover": ((id3(COVER) + MP3)[:2000], _CUT),
    "mp3, no summary, cut": (PLAIN_MP3[:-20], _CUT),
    "mp3, VBRI, cut at a frame": (with_vbri(40, 30), _CUT),
    "mp3, a hole": (overwritten(MP3, 2000, bytes(400)), _DAMAGED),
    "mp3, no summary, junk inside": (overwritten(PLAIN_MP3, 5000, JUNK), _DAMAGED),
    "mp3, no summary, junk at its end": (PLAIN_MP3 + JUNK, _DAMAGED),
    "mp3, frames that do not decode": (
        mp3_frames(40, b"\xff\xfb\x90\x00" + b"\xfe" * 32),
        _DAMAGED,
    ),
    "vorbis, cut": (OGG[:-20], _CUT),
    "vorbis, cut at a page": (repaged(OGG, lambda pages: pages[:-1]), _CUT),
    "vorbis, one bit": (overwritten(OGG, len(OGG) - 9, bytes([OGG[-9] ^ 1])), _DAMAGED),
    "vorbis, a page missing": (repaged(OGG, lambda pages: pages[:4] + pages[5:]), _DAMAGED),
    "vorbis, packets that do not decode": (repaged(OGG, without_sound), _DAMAGED),
    "vorbis, a codebook of gigabytes": (
        replaced_in_pages(OGG, OGG[OGG.index(b"BCV") :][:8], b"BCV" + b"\xff" * 5),
        _DAMAGED,
    ),
    "opus, cut": (OPUS[:-20], _CUT),
    "opus, cut at a page": (repaged(OPUS, lambda pages: pages[:-1]), _CUT),
    "opus, one bit": (overwritten(OPUS, len(OPUS) - 9, bytes([OPUS[-9] ^ 1])), _DAMAGED),
    "m4a, cut": (M4A[:-2], _CUT),
    "m4a, cut in its table": (M4A[:400], _CUT),
    "m4a, never finished": (M4A.replace(b"moov", b"free"), _CUT),
    "m4a, cut and filled with zeros": (M4A[:2000].ljust(len(M4A), b"\0"), _DAMAGED),
    "m4a, streamed, cut": (STREAMED_M4A[:2000], _CUT),
}

_UNUSUAL = "an unusual kind"
UNPLAYABLE = {
    "png": (png(), "is a picture"),
    "jpeg": (jpeg(), "is a picture"),
    "flac": (id3() + b"fLaC" + bytes(40), "the FLAC format"),
    "wma": (bytes.fromhex("3026b2758e66cf11a6d900aa0062ce6c"), "the WMA format"),
    "amr": (b"#!AMR\n" + bytes(32), "the AMR format"),
    "avi with an mp3 inside": (chunk(b"RIFF", b"AVI " + MP3), "the AVI format"),
    "track of a CD": (chunk(b"RIFF", b"CDDA" + chunk(b"fmt ", bytes(24))), "on a CD"),
    "playlist": (b"#EXTM3U\na.mp3\n", "in a playlist"),
    "wav, ADPCM": (wav(tag=0x11), "as ADPCM"),
    "wav, extensible ADPCM": (extensible(2), "as ADPCM"),
    "wav, doubles": (wav(tag=3, bits=64), _UNUSUAL),
    "wav, 2 kHz": (overwritten(WAV, 24, struct.pack("<I", 2000)), _UNUSUAL),
    "mp2": (mp3_frames(40, b"\xff\xfd\x80\x00"), "as MP2"),
    "mp3, free format": (mp3_frames(40, b"\xff\xfb\x00\x00"), _UNUSUAL),
    "mp3, joined of two rates": (MP3 + PLAIN_MP3, _UNUSUAL),
    "speex": (replaced_in_pages(OPUS, b"OpusHead", b"Speex   "), "as Speex"),
    "theora": (replaced_in_pages(OPUS, b"OpusHead", b"\x80theora\3"), "is a video"),
    "alac": (M4A.replace(b"mp4a", b"alac"), "as ALAC"),
    "m4a, protected": (M4A.replace(b"mp4a", b"drms"), "copy-protected"),
    "m4a, ID3v2": (id3() + M4A, _UNUSUAL),
    "mp4 video": (M4A.replace(b"soun", b"vide").replace(b"mp4a", b"avc1"), "is a video"),
}
