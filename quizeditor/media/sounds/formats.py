"""Tells a sound's format from its bytes, whatever its name says."""

import re

from quizeditor.media.sounds import mp3_frames

# What a package may hold, with the usual suffix first.
PACKAGE_SUFFIXES = {
    "MP3": (".mp3",),
    "WAV": (".wav", ".wave"),
    "Ogg": (".ogg", ".oga", ".opus"),
    "M4A": (".m4a", ".m4b", ".mp4"),
}
CONTENT_TYPES = {"MP3": "audio/mpeg", "WAV": "audio/wav", "Ogg": "audio/ogg", "M4A": "audio/mp4"}
SUFFIXES = tuple(suffix for suffixes in PACKAGE_SUFFIXES.values() for suffix in suffixes)
# With those that become MP3 when they are added.
NEW_SUFFIXES = (*SUFFIXES, ".aif", ".aifc", ".aiff", ".au", ".caf", ".flac")
_OTHER_SUFFIXES = (".aac", ".amr", ".mid", ".mp2", ".weba", ".wma")

# A track of a CD, a playlist, or a shortcut on Windows: each seems to be a sound, and holds none.
SHORTCUT = "shortcut"
_SIGNATURES = {
    "WAV": rb"RIFF....WAVE",
    "Ogg": rb"OggS\0",
    # HEIC and AVIF pictures come in the same boxes.
    "M4A": rb"....ftyp(?!avi[fs]|hei[cxms]|hev[cxms]|m[is]f1)",
    "FLAC": rb"fLaC",
    "AAC": rb"\xff[\xf0\xf1\xf8\xf9]|ADIF",
    "AC-3": rb"\x0b\x77",
    "AIFF": rb"FORM....AIF[FC]",
    "AMR": rb"#!AMR",
    "AU": rb"\.snd",
    "CAF": rb"caff\0",
    "MIDI": rb"MThd|RIFF....RMID",
    "RF64": rb"(?:RF|BW)64....WAVE",
    "RIFX": rb"RIFX....WAVE",
    "Wave64": rb"riff\x2e\x91\xcf\x11",
    "WavPack": rb"wvpk",
    "APE": rb"MAC [\0-\xff][\x0e-\x10]",
    "RealMedia": rb"\.RMF|\.ra\xfd",
    "WMA": rb"\x30\x26\xb2\x75\x8e\x66\xcf\x11",
    "WebM": rb"\x1a\x45\xdf\xa3",
    "AVI": rb"RIFF....AVI ",
    "FLV": rb"FLV\x01",
    "MPEG": rb"\0\0\x01[\xb3\xba]|(?:G.{187}){4}",
    SHORTCUT: rb"RIFF....CDDA|(?:\xef\xbb\xbf)?(?:#EXTM3U|\[playlist\])|L\0\0\0\x01\x14\x02",
}
# These may hold an MP3, but are none.
_ARCHIVE = re.compile(rb"PK\x03\x04|Rar!|7z\xbc\xaf|%PDF|\xd0\xcf\x11\xe0|RIFF|....ftyp", re.DOTALL)
# A recording of a stream begins in the middle of a frame, and some taggers leave padding.
_LONGEST_LEAD = 256 * 1024


def sniff(data: bytes) -> str | None:
    """A key of `PACKAGE_SUFFIXES`, or None. An MP3's tags can be long, so give the whole file."""
    format_ = format_of(data)
    return format_ if format_ in PACKAGE_SUFFIXES else None


def format_of(data: bytes) -> str | None:
    """As `sniff`, but it also names the sounds and videos that a package cannot hold."""
    start = min(mp3_frames.past_tags(data), len(data))
    for name, signature in _SIGNATURES.items():
        if re.compile(signature, re.DOTALL).match(data, start):
            return name
    # UTF-16 text begins like a frame of layer 1.
    if start or ((header := mp3_frames.header_at(data, 0)) and header.layer == 3):
        return "MP3"
    if _ARCHIVE.match(data) or mp3_frames.next_frames(data, 0, _LONGEST_LEAD) is None:
        return None
    return "MP3"


def has_sound_suffix(name: str) -> bool:
    """Of any sound, also one that a package cannot hold. An .mp4 is more often a video."""
    name = name.lower()
    return name.endswith((*NEW_SUFFIXES, *_OTHER_SUFFIXES)) and not name.endswith(".mp4")
