"""Finds and mends UTF-8 that was once read in a Windows code page, such as "Ä\\x8d" for "č"."""

import re
from functools import cache
from typing import NamedTuple

LOST = "\ufffd"

_SUSPECT = re.compile("[ÂÃĂÄÅĹÎÏĎÐÑĐŃÈâð\ufffd]|đź")
# What a quiz is likely to have held. Anything else that happens to decode is a coincidence.
# The controls and the loose accents are what text that was garbled twice held in between.
_LIKELY = re.compile(
    "[\u0080-\u017f\u0192\u0218-\u021b\u02c6-\u02dd\u0391-\u03c9\u0400-\u045f"
    "\u2010-\u20ac\u2122\u2150-\u27bf\U0001f1e6-\U0001faff]"
)
_AFTER_A_LETTER = "\u00a0“”‘’«»–—…·²³"
# The second half of a garbled "à" is a no-break space, which editors make plain or trim away.
_HALF_A_GRAVE = re.compile(r"(?<=[a-z])[ÃĂ](?: (?=[ .,;:!?])|(?= |$))")
_MOST_ROUNDS = 5


class Garbling(NamedTuple):
    word: str
    meant: str | None  # None where the letters are lost for good


@cache
def _misreading(encoding: str) -> tuple[re.Pattern[str], dict[str, int]]:
    """What UTF-8 looks like in this code page, and the byte that each character stands for."""
    # Bytes that a code page leaves undefined come through as control characters.
    byte_of = {chr(byte): byte for byte in range(0x80, 0xA0)}
    for byte in range(0x80, 0x100):
        if character := bytes([byte]).decode(encoding, "ignore"):
            byte_of[character] = byte

    def among(first: int, last: int) -> str:
        return f"[{''.join(c for c, byte in byte_of.items() if first <= byte <= last)}]"

    tail = among(0x80, 0xBF)
    sign, emoji = among(0xE2, 0xE2), among(0xF0, 0xF0) + among(0x9F, 0x9F)
    return re.compile(f"{among(0xC2, 0xD1)}{tail}|(?:{sign}|{emoji}){tail}{tail}"), byte_of


def _meant(match: re.Match[str], byte_of: dict[str, int]) -> str:
    meant = bytes(byte_of[character] for character in match[0]).decode("utf-8", "replace")
    return meant if _LIKELY.match(meant) else match[0]


def _could_be_real(match: re.Match[str], meant: str) -> bool:
    head, tail = match[0][0], match[0][-1]
    before = match.string[max(0, match.start() - 1) : match.start()]
    after = match.string[match.end() : match.end() + 1]
    if "\u0400" <= meant <= "\u045f":
        # Cyrillic comes in whole words, but the Slovenian alphabet has "ĐŠ" in it.
        return not match.re.match(match.string, match.end())
    if "\u0391" <= meant <= "\u03c9" and re.search("[A-Za-z]", before + after):
        return True
    if before.isupper() and meant.islower() and not after.islower():
        return tail.isupper() or tail in _AFTER_A_LETTER  # Slovak "PÄŤ"
    # A letter that is spoken of: „Ä“, "Ä–Z", "5 Å²", or the angle in "Â = 90°".
    if before.isalpha() or tail not in _AFTER_A_LETTER:
        return False
    is_quoted = before in ("„", "“", "‚", "‘", "«", "»") and tail in "“”‘’«»"
    is_alone = not after.isalpha()
    return (
        (is_quoted and is_alone)
        or (head == "Ä" and (is_alone or meant not in "đēąĳ"))
        or (head == "Å" and is_alone)
        or (match[0] == "Â\u00a0" and after == "=")
    )


def _reread(text: str, encoding: str) -> str:
    """One sure sign of garbling decides for the doubtful ones too; alone, they are left be."""
    pattern, byte_of = _misreading(encoding)
    for match in pattern.finditer(text):
        meant = _meant(match, byte_of)
        if meant != match[0] and not _could_be_real(match, meant):
            return pattern.sub(lambda each: _meant(each, byte_of), text)
    return text


def ungarbled(text: str) -> str:
    # Text can be garbled several times over.
    for _round in range(_MOST_ROUNDS):
        if text.isascii() or not _SUSPECT.search(text):
            break
        mended = min(_reread(text, "cp1252"), _reread(text, "cp1250"), key=len)
        if mended == text:
            return _HALF_A_GRAVE.sub("à", text)
        text = mended
    return text


def may_be_garbled(text: str) -> bool:
    return not text.isascii() and bool(_SUSPECT.search(text))


def find_garbling(text: str) -> Garbling | None:
    """The first garbled word, with what it should be."""
    if not may_be_garbled(text):
        return None
    mended = ungarbled(text)
    for word, meant in zip(text.split(" "), mended.split(" "), strict=False):
        if word != meant:
            return Garbling(word, meant)
    return next((Garbling(word, None) for word in text.split() if LOST in word), None)
