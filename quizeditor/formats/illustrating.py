"""Draws what a target cannot show of a question into its picture and its answer picture."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from quizeditor.formats.descriptions import described, in_one_line
from quizeditor.formats.easel import Board, Easel
from quizeditor.formats.needed_marks import NeededMarks
from quizeditor.i18n import N_
from quizeditor.model import Choice, Picture, Question
from quizeditor.model.blanks import with_numbered_lines
from quizeditor.model.content import (
    RAISED,
    Content,
    Formula,
    Piece,
    RichText,
    Run,
    is_blank,
    joined,
    pieces_of,
    shifted,
    stripped,
)
from quizeditor.model.kinds.arranging import letter
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.spots import Spots

_TEXT = N_("Formulas and marks that a question depends on; they are drawn into its picture")
_OPTIONS = N_("Pictures as choices or items; they are lettered and drawn into one picture")
_ANSWER = N_("Formulas and marks in answers and explanations; they go into the answer picture")
# Of a longer text, only the sentences that need it are drawn, so that they stay large.
_LONGEST_WHOLE = 140
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{3}[.?!:] )|(?<=\n)")


class Illustrator:
    """For one question. Its methods raise what `Easel.draw` does."""

    def __init__(self, question: Question, marks: NeededMarks, easel: Easel, lang: str) -> None:
        self._question, self._marks, self._easel, self._lang = question, marks, easel, lang
        self.losses: list[str] = []

    @property
    def has_drawn_text(self) -> bool:
        return _TEXT in self.losses or _ANSWER in self.losses

    def with_question_drawn(self, flat: Question) -> Question:
        """`flat` is the question in a kind of format 1."""
        question, text = self._question, with_numbered_lines(self._question.text)
        options, targets, _unit = question.body.prompt()
        has_pictures = bool(question.body.pictures())
        is_option_drawn = any(self._needs_drawing(each.text) for each in (*targets, *options))
        if is_option_drawn or self._needs_drawing(text):
            self.losses.append(_TEXT)
        elif not has_pictures:
            return flat
        self.losses += [_OPTIONS] if has_pictures else []
        figures = ((question.image, ()),) if question.image else ()
        board = Board(self._excerpt(text), figures)
        if is_option_drawn or has_pictures:
            numbered = tuple((str(at), each) for at, each in enumerate(targets, 1))
            lettered = tuple((letter(at), each) for at, each in enumerate(options))
            board = board._replace(lists=tuple(filter(None, (numbered, lettered))))
            flat = _with_letters(flat) if flat.choices else replace(flat, text=text)
        alt = described(board, question, self._marks, self._lang)
        return replace(flat, image=self._drawn(board, alt))

    def with_answer_drawn(self, flat: Question) -> Question:
        question, body = self._question, self._question.body
        # Letters that point into the question's picture say it all.
        needs_answers = not body.prompt().options and any(map(self._needs_drawing, flat.answers))
        answers = joined(flat.answers, "\n") if needs_answers else ""
        board = Board(answers, below=self._excerpt(question.explanation))
        self.losses += [_ANSWER] if board.above or board.below else []
        if isinstance(body, Spots) and question.image:
            board = board._replace(figures=((question.image, body.spots),))
        elif not (board.above or board.below):
            return flat
        if question.answer_image:
            board = board._replace(figures=(*board.figures, (question.answer_image, ())))
        alts = (picture.alt for picture in board.pictures())
        shown = flat.answers if needs_answers or isinstance(body, Spots) else ()
        alt = in_one_line([*shown, *alts, board.below])
        return replace(flat, answer_image=self._drawn(board, alt))

    def _drawn(self, board: Board, alt: str) -> Picture:
        drawing = self._easel.draw(board)
        self.losses += drawing.losses
        # Sorted, since a source may name what its picture shows, and so must not go by letter.
        credits = sorted({each.credit.strip() for each in board.pictures()})
        return Picture(drawing.name, alt, "; ".join(filter(None, credits)))

    def _needs_drawing(self, text: Content) -> bool:
        if not isinstance(text, RichText):
            return False
        return any(map(_is_beyond_plain_text, text.pieces)) or bool(self._marks.of(text))

    def _excerpt(self, text: Content) -> Content:
        """What is drawn of it: nothing, all, or some sentences."""
        if not self._needs_drawing(text):
            return ""
        if len(text) <= _LONGEST_WHOLE:
            return stripped(text)
        marks = self._marks.of(text)
        return _sentences_with(text, lambda p: bool(p.marks & marks) or _is_beyond_plain_text(p))


def _is_beyond_plain_text(piece: Piece) -> bool:
    if isinstance(piece, Formula):
        from quizeditor.markup.tex.reading import needs_drawing

        if needs_drawing(piece):
            return True
    if not piece.shift or is_blank(piece.reading):
        return False
    # Unicode has no raised or lowered form of it.
    plain = shifted(piece.reading, is_raised=piece.shift == RAISED)
    return len(piece.shift) > 1 or plain.startswith(piece.shift)


def _sentences_with(text: Content, is_wanted: Callable[[Piece], bool]) -> Content:
    """With "…" for what is left out between them."""
    sentences: list[list[Piece]] = [[]]
    for piece in pieces_of(text):
        first, *others = _split(piece)
        sentences[-1].append(first)
        sentences += ([each] for each in others)
    kept: list[Piece] = []
    is_after_a_cut = False
    for sentence in sentences:
        if any(is_wanted(each) for each in sentence if each.reading):
            kept += [Run("… ")] if is_after_a_cut and kept else []
            kept += sentence
            is_after_a_cut = False
        else:
            is_after_a_cut |= not all(is_blank(each.reading) for each in sentence)
    return stripped(joined(kept))


def _split(piece: Piece) -> Iterable[Piece]:
    if not isinstance(piece, Run):
        return [piece]
    return [piece._replace(text=each) for each in _SENTENCE_END.split(piece.text)]


def _with_letters(question: Question) -> Question:
    """Each choice bears the letter that it has in the picture, since a server may shuffle them."""
    choices = (
        replace(choice, text=_lettered(letter(at), choice), image=None)
        for at, choice in enumerate(question.choices)
    )
    return question.with_body(Choices(tuple(choices)))


def _lettered(label: str, choice: Choice) -> str:
    """An empty one stays so, and its question a draft."""
    if choice.is_empty:
        return ""
    return label if is_blank(choice.text) else f"{label}) {choice.text.strip()}"
