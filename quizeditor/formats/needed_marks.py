"""Tells the marks that a question depends on from mere emphasis, and takes marks off a text.

A doubt counts as needed: the worst that follows is a picture that says the same as the text.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from quizeditor.model import Question
from quizeditor.model.content import (
    Blank,
    Content,
    Mark,
    Piece,
    RichText,
    Run,
    is_blank,
    joined,
    map_runs,
    pieces_of,
)
from quizeditor.text.cleaning import comparable, without_accents

_PLACE = "\0"  # It is in no text that can be stored.
_ANY = Mark.BOLD | Mark.ITALIC | Mark.UNDERLINED | Mark.CODE
# How words for marks begin, without accents, in the languages that a quiz most likely has.
_SPOKEN_OF = {
    Mark.BOLD: r"bold|krepk|krepek|odebelj|podebelj|podeblj|masn[oi]|fett|grassett|nerett|gras\b"
    r"|negrit|felkover|vastag",
    Mark.ITALIC: r"italic|slanted|lezec|posevn|kurziv|kursiv|schrag|corsiv|italique|cursiv|dolt\b",
    Mark.UNDERLINED: r"underlin|podcrt|unterstr|sottolin|soulign|subray|sublinh|alahuz",
    Mark.CODE: r"monospace|typewriter",
    _ANY: r"highlight|marked|emphasi[sz]|stressed|oznacen|poudarjen|naglasen|istaknut|izpostavljen"
    r"|hervorgehoben|markiert|gekennzeichnet|betont|evidenziat|in evidenza|marcat|destacad"
    r"|resaltad|kiemelt|surlign|en evidence",
}
# Teachers underline these so that nobody overlooks them.
_WARNING = re.compile(
    r"not|no|never|cannot|\w+n['’]t|except|false|incorrect|wrong|least|all|only"
    r"|n[ei]|niso|nista|nima\w*|nikoli|razen|napac\w+|nepravil\w+|ne drzi|nije|nisu|vs[ei]|samo"
    r"|nicht|kein\w*|nie|ausser|falsch\w*|alle|nur"
    r"|non|mai|tranne|eccetto|fals[aoei]|errat[aoei]|tutt[ei]|solo|pas|sauf|nem"
)
_BEFORE_MATERIAL = re.compile(r"[:?\n]\s|\n|[\"“„»«]")
_NEAR = 300
_LINE = re.compile(r"[ \t\xa0]{3,}")
_SIGNS = {Mark.UNDERLINED: "_", Mark.BOLD: "*", Mark.ITALIC: "/", Mark.CODE: "`"}


def has_marks(text: Content) -> bool:
    """Or formulas. The place of a gap is neither."""
    return isinstance(text, RichText) and any(
        each.marks or each.shift or not isinstance(each, Run | Blank) for each in text.pieces
    )


def marks_in(text: Content) -> Mark:
    """Those on anything that can be seen."""
    marks = Mark.NONE
    for piece in pieces_of(text):
        marks |= Mark.NONE if is_blank(piece.reading) else piece.marks
    return marks


class NeededMarks:
    """Of one question."""

    def __init__(self, question: Question) -> None:
        self._everywhere = spoken_of(question.text) | _telling_apart(question.body.texts())

    def of(self, text: Content) -> Mark:
        """Those that one of its texts cannot do without."""
        if not (marks := marks_in(text)):
            return marks
        needed = self._everywhere | spoken_of(text)
        for mark in marks & ~needed:
            if any(_points_at(mark, *each) for each in _stretches(text, mark)):
                needed |= mark
        return marks & needed


def spoken_of(text: Content) -> Mark:
    """The marks that its words name, as in "the word in bold"."""
    words, marks = without_accents(text), Mark.NONE
    for mark, names in _SPOKEN_OF.items():
        marks |= mark if re.search(rf"\b(?:{names})", words) else Mark.NONE
    return marks


def _telling_apart(options: Iterable[Content]) -> Mark:
    """The marks of options that read the same and look different."""
    first: dict[str, Content] = {}
    marks = Mark.NONE
    for text in options:
        twin = first.setdefault(comparable(text), text)
        if pieces_of(twin) != pieces_of(text) and not is_blank(text):
            marks |= marks_in(twin) | marks_in(text)
    return marks


def _by_mark(text: Content, mark: Mark) -> Iterator[tuple[bool, list[Piece]]]:
    for has_mark, pieces in groupby(pieces_of(text), lambda each: mark in each.marks):
        yield has_mark, list(pieces)


def marked_words(text: Content, mark: Mark) -> list[str]:
    return [marked.strip() for _before, marked, _after in _stretches(text, mark)]


def _stretches(text: Content, mark: Mark) -> Iterator[tuple[str, str, str]]:
    """Each stretch that has the mark, between what comes before it and what comes after."""
    whole, start, end = "".join(each.reading for each in pieces_of(text)), 0, 0
    for has_mark, pieces in _by_mark(text, mark):
        start, end = end, end + sum(len(each.reading) for each in pieces)
        if has_mark and not is_blank(whole[start:end]):
            yield whole[max(0, start - _NEAR) : start], whole[start:end], whole[end : end + _NEAR]


def _points_at(mark: Mark, before: str, marked: str, after: str) -> bool:
    """Whether it singles something out, though nothing says so."""
    if mark is Mark.CODE or not any(map(str.isalnum, before + after)):
        return False
    # A syllable or an ending. An italic letter beside another is a variable, as in 2x.
    is_in_a_word = (before[-1:] + marked[0]).isalpha() and bool(before)
    is_in_a_word |= (marked[-1] + after[:1]).isalpha() and bool(after)
    if mark is Mark.ITALIC:
        return is_in_a_word and len(marked) > 1
    if is_in_a_word:
        return True
    if _WARNING.fullmatch(without_accents(marked).strip(" .,:!?")):
        return False
    if mark is Mark.UNDERLINED:
        return True
    # One word of the sentence that is to be worked on: "Name its case: I see *the dog* run."
    _task, *material = _BEFORE_MATERIAL.split(before)
    rest = _BEFORE_MATERIAL.split(after)[0]
    return bool(material) and any(map(str.isalpha, material[-1] + rest))


def with_signs(text: Content, marks: Mark) -> Content:
    """With _this_ for underlining, and the like for the other `marks`."""
    for mark in marks:
        pieces: list[Piece] = []
        for has_mark, stretch in _by_mark(text, mark):
            is_signed = has_mark and not all(is_blank(each.reading) for each in stretch)
            sign = [Run(_SIGNS[mark])] if is_signed else []
            pieces += [*sign, *stretch, *sign]
        text = joined(pieces)
    return text


def unmarked(text: Content) -> Content:
    """Its plain reading, in which the places of gaps stay, and underlined spaces are a line."""
    if not isinstance(text, RichText):
        return text
    pieces = pieces_of(map_runs(text, lambda words: words.replace(_PLACE, "")))
    first, *others = joined(map(_as_run, pieces)).split(_PLACE)
    return joined([first, *(joined([Blank(), words]) for words in others)])


def _as_run(piece: Piece) -> Piece:
    if isinstance(piece, Blank):
        return Run(_PLACE, *piece)
    if isinstance(piece, Run) and Mark.UNDERLINED in piece.marks:
        return piece._replace(text=_LINE.sub(lambda line: "_" * len(line[0]), piece.text))
    return piece
