"""Which choices are right: by a named answer, by a mark, or by how they look."""

import re
from typing import NamedTuple

from quizeditor.formats.documents.typed import words
from quizeditor.formats.documents.typed.drafts import Draft, Option
from quizeditor.formats.documents.typed.lines import GREEN
from quizeditor.text.cleaning import comparable

_MARK_IN_LABEL = re.compile(r"[*+✓✔✅☑☒]|[\[(][xX][\])]")
_NEXT_LETTER = re.compile(r"(?:[,;\n]|\s(?:in|and|und|e)(?=\s))\s{0,9}(?=\(?\w[.)]\s)")
_LETTER_FIRST = re.compile(
    r"\(?(\w)(?:\.?\)|[.:]\s|\s[-–—]\s|\s(?=\()|\n|\s++(?=PTS:)"
    r"|,?\s(?=(?:because|ker|saj|perché|weil|denn)\s))\s*(.*)",
    re.DOTALL,
)
_LONGEST_LIST = 80


class Named(NamedTuple):
    right: set[int]
    remark: str = ""  # what followed the letter


def take_marks(options: list[Option]) -> set[int]:
    """Removes stars and ticks, and says whose they were. A star on all of them is no mark."""
    bare: dict[int, str] = {}
    for at, option in enumerate(options):
        text, line = option.text, option.line
        if before := words.RIGHT_BEFORE.match(text):
            if text[0] != "*" or not text.endswith("*"):
                bare[at] = text[before.end() :]
        elif text[-1:] in "*✓✔✅☑☒\ufe0f)]-←" or "<-" in text or "←" in text:
            after = words.RIGHT_AFTER.search(text, max(1, len(text) - 30))
            is_argument = after and after[0].lower() == "(x)" and text[after.start() - 1] != " "
            if after and not is_argument:
                bare[at] = text[: after.start()].rstrip()
        if at not in bare and _MARK_IN_LABEL.search(line.text, 0, line.start):
            bare[at] = text
    if len(bare) == len(options) and any("*" in option.line.text for option in options):
        return set()
    for at, text in bare.items():
        options[at].text = text
    for option in options if bare else ():
        if wrong := words.WRONG_AFTER.search(option.text, max(1, len(option.text) - 15)):
            option.text = option.text[: wrong.start()].rstrip()
    return set(bare)


def singled_out(options: list[Option]) -> list[set[int]]:
    """The different groups that some look sets apart. More than one is a doubt."""
    holders: dict[str, set[int]] = {}
    for at, option in enumerate(options):
        line = option.line
        if line.spans:
            for look in line.looks(line.start, len(line.text)):
                holders.setdefault(look, set()).add(at)
            for look in line.looks(0, line.start):
                holders.setdefault(f"label {look}", set()).add(at)
    groups = {
        look: group
        for look, group in holders.items()
        if len(group) < len(options) and not _is_stress(look, group, options)
    }
    if GREEN in groups:
        return [groups[GREEN]]
    of_text = [group for look, group in groups.items() if not look.startswith("label ")]
    distinct = [set(group) for group in {frozenset(group) for group in of_text or groups.values()}]
    if len(distinct) == 2 and len(distinct[0] ^ distinct[1]) == len(options) > 2:
        # One in red among three in blue.
        return [group for group in distinct if len(group) == 1] or distinct
    return distinct


def _is_stress(look: str, group: set[int], options: list[Option]) -> bool:
    """Where each choice has some words underlined, the longest of them is no answer."""

    def has(at: int, share: float) -> bool:
        line = options[at].line
        return look in line.looks(line.start, len(line.text), share)

    is_shared = any(has(at, 0.1) for at in range(len(options)) if at not in group)
    return is_shared and not all(has(at, 0.9) for at in group)


def counts_from_zero(draft: Draft) -> bool:
    """One such answer casts doubt on all the numbers in its file."""
    texts = [option.text for option in draft.options]
    return "0" in draft.answers and bool(texts) and not any(text[:1].isdigit() for text in texts)


def named_by(answer: str, options: list[Option], *, may_count: bool) -> Named | None:
    """None if the answer names no choice for certain. `may_count` lets 2 mean the second."""
    pieces = _NEXT_LETTER.split(answer, len(options))
    if len(pieces) > 1:
        # As in "a) red, c) blue". With any other words, it is one choice and a remark.
        each = [_named_by(piece, options, may_count=False) for piece in pieces]
        if all(named and not named.remark for named in each):
            return Named({at for named in each if named for at in named.right})
    return _named_by(answer, options, may_count=may_count)


def _named_by(answer: str, options: list[Option], *, may_count: bool) -> Named | None:
    labels = [option.line.label.lower() for option in options]
    if not any(labels):
        labels = list("abcdefghijklmnopqrstuvwxyz"[: len(options)])
    if labels.count(answer.lower()) == 1:
        return Named({labels.index(answer.lower())})
    texts = [_plain(option.text) for option in options]
    if (plain := _plain(answer)) in texts and plain not in labels:
        return Named({texts.index(plain)})
    listed = words.AND.split(plain) if len(plain) < _LONGEST_LIST else [plain]
    parts = [part.strip("().") for part in listed if part]
    parts = [part for part in parts if not words.AROUND_KEY.fullmatch(part)]
    if parts and all(labels.count(part) == 1 for part in parts):
        return Named({labels.index(part) for part in parts})
    if (first := _LETTER_FIRST.match(answer)) and labels.count(first[1].lower()) == 1:
        at, rest = labels.index(first[1].lower()), first[2].strip()
        said = _plain(rest).strip("()")
        if said == texts[at].strip("()"):
            return Named({at})
        return None if said in texts else Named({at}, rest)
    if plain[1:2] == " " and labels.count(plain[0]) == 1:
        at = labels.index(plain[0])
        if plain[2:] == texts[at]:
            return Named({at})
    if len(texts) == 2 and words.is_pair(*texts):
        same = [at for at, text in enumerate(texts) if plain and text[0] == plain[0]]
        if len(same) == 1 and (len(plain) == 1 or words.pair_with(plain)):
            return Named({same[0]})
    counts = [str(number) for number in range(1, len(options) + 1) if may_count]
    if parts and set(parts) <= set(counts) and not any(text[:1].isdigit() for text in texts):
        return Named({counts.index(part) for part in parts})
    parts = [part.strip() for part in re.split("[,;\n]", answer.casefold())]
    return Named({texts.index(part) for part in parts}) if set(parts) <= set(texts) else None


def _plain(text: str) -> str:
    return comparable(text).casefold().rstrip(".")
