"""Keeps in sight what a question depends on, for a target that has no marks or formulas."""

from collections.abc import Collection
from dataclasses import replace

from quizeditor import limits
from quizeditor.findings.loss import MARKS
from quizeditor.formats.easel import Easel, Unreadable
from quizeditor.formats.fitting import TOO_LONG
from quizeditor.formats.illustrating import Illustrator
from quizeditor.formats.needed_marks import NeededMarks, has_marks, with_signs
from quizeditor.i18n import N_
from quizeditor.model import Part, Question
from quizeditor.model.content import Content, formulas_in
from quizeditor.model.question import map_contents, texts_of

_WITH_BAD_PICTURE = N_("Questions whose pictures are missing or damaged; they are left out")
_FAULTY = N_("Formulas that have a mistake; pupils will see their TeX")
_AS_SIGNS = N_("Marks that a question depends on; they are written as _this_ or *this*")


def still_shown(
    asked: Question, flat: Question, parts: Collection[Part], lang: str, easel: Easel | None
) -> tuple[Question | None, list[str]]:
    """Draws it into the pictures of `flat`, or else puts signs around it. Also gives the losses.

    `flat` is `asked` in a kind that is held, and still has its marks. None leaves it out.
    """
    marks = NeededMarks(asked)
    texts = [text for _part, _item, text in texts_of(asked)]
    is_marked, faulty = any(map(has_marks, texts)), [_FAULTY] * any(map(_has_bad_formula, texts))

    def signed(text: Content) -> Content:
        return with_signs(text, marks.of(text))

    if easel is None:
        shown = map_contents(flat, signed)
        return shown, faulty + [MARKS] * is_marked + [_AS_SIGNS] * (shown != flat)
    # No server takes it, and drawing it could take minutes.
    if sum(map(len, texts)) > limits.QUESTION_BYTES:
        return None, [TOO_LONG]
    illustrator = Illustrator(asked, marks, easel, lang)
    try:
        drawn = illustrator.with_question_drawn(flat)
        if Part.ANSWER_IMAGE in parts:
            drawn = shown = illustrator.with_answer_drawn(drawn)
        else:
            answers = tuple(map(signed, drawn.answers))
            shown = replace(drawn, answers=answers, explanation=signed(drawn.explanation))
    except Unreadable:
        return None, [_WITH_BAD_PICTURE]
    is_untold = is_marked and not illustrator.has_drawn_text
    losses = faulty + illustrator.losses + [MARKS] * is_untold
    return shown, losses + [_AS_SIGNS] * (shown != drawn)


def _has_bad_formula(text: Content) -> bool:
    """As plain text it would pass every check."""
    if not (formulas := formulas_in(text)):
        return False
    from quizeditor.markup.tex.checking import fault_in

    return any(fault_in(each.tex) for each in formulas)
