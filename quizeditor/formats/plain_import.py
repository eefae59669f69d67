"""Reduces the questions of another program's file to plain ones, of which none is left out.

Nothing is drawn. What a question may need, such as its sound, goes and is listed, and its author
can mend it by the file that she still has.
"""

from collections.abc import Iterable
from dataclasses import replace

from quizeditor.findings.loss import MARKS, Loss, Losses
from quizeditor.formats.fitting import without
from quizeditor.formats.flattening import MADE_OPEN, Holds
from quizeditor.formats.needed_marks import NeededMarks, has_marks, unmarked
from quizeditor.i18n import N_, _
from quizeditor.model import Kind, Part, Question, is_blank
from quizeditor.model.blanks import with_numbered_lines
from quizeditor.model.content import Content, joined
from quizeditor.model.edits import is_unfinished_task
from quizeditor.model.kinds import KINDS_OF_FORMAT_1
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.question import map_contents, texts_of
from quizeditor.storage.snapshot import Snapshot

_OPTION_PICTURES = N_("Pictures as choices or items")
_PLACES = N_("Questions that ask for a place in a picture; they become drafts")
_NEEDED_MARKS = N_("Marks that a question depends on; without them it may have no answer")
DRAWABLE = (_OPTION_PICTURES, _PLACES, MARKS)  # the losses that flattening would avoid


def without_unheld(
    snapshot: Snapshot, holds: Holds, *, only_sounds: bool
) -> tuple[Snapshot, list[Loss]]:
    """Without what would make `flatten` leave a question out, or draw."""
    quiz, losses, questions = snapshot.quiz, Losses(), []
    parts = () if only_sounds else (Part.POINTS, Part.KEEP_ORDER)
    fields = without(*(part for part in parts if part not in holds.parts))
    for number, question in enumerate(quiz.questions, 1):
        lost: list[str] = []
        if question.sound and Part.SOUND not in holds.parts:
            lost.append(_("The sound “{name}”").format(name=question.sound.src))
            question = replace(question, sound=None)
        question = question if only_sounds else _plain(question, holds, lost)
        for what, fit in fields.items():
            if (fitted := fit(question)) and fitted is not question:
                question = fitted
                lost.append(what)
        questions.append(question)
        for what in lost:
            losses.note(what, number)
    return snapshot.with_pictures(replace(quiz, questions=tuple(questions))), losses.all()


def _plain(question: Question, holds: Holds, lost: list[str]) -> Question:
    is_kind_held = question.kind in holds.kinds or question.kind in KINDS_OF_FORMAT_1
    if question.body.pictures() and not (is_kind_held and Part.OPTION_IMAGE in holds.parts):
        lost.append(_OPTION_PICTURES)
        question = _with_descriptions(question)
    if not is_kind_held:
        lost.append(_PLACES if question.kind is Kind.SPOT else MADE_OPEN[question.kind])
        question = _as_open(question)
    if not holds.rich_text and any(has_marks(text) for _part, _item, text in texts_of(question)):
        needed, asked = NeededMarks(question), (question.text, *(c.text for c in question.choices))
        lost += [MARKS, _NEEDED_MARKS] if any(map(needed.of, asked)) else [MARKS]
        question = map_contents(question, unmarked)
    return question


def _with_descriptions(question: Question) -> Question:
    """An option that is only a picture takes its description."""
    body = question.body
    alts = {item: picture.alt for item, picture in body.pictures()}
    texts = iter([alts.get(at, "") if is_blank(t) else t for at, t in enumerate(body.texts())])
    return question.with_body(
        body.map_pictures(lambda _old: None).map_contents(lambda _old: next(texts))
    )


def _as_open(question: Question) -> Question:
    body, answers = question.body, question.right_answers
    lines = [with_numbered_lines(question.text)]
    if isinstance(body, Match):
        lines.append(joined(filter(None, (pair.left.text for pair in body.pairs)), "; "))
        rights = [*(pair.right.text for pair in body.pairs), *body.extras]
        lines.append(_jumbled(dict.fromkeys(rights)))
    elif isinstance(body, Order):
        lines.append(_jumbled(body.texts()))
    elif isinstance(body, Gaps):
        bank = [*(gap[0] for gap in body.gaps if gap), *body.extras] if body.extras else []
        lines.append(_jumbled(dict.fromkeys(bank)))
        if len(body.gaps) > 1:
            gaps = (joined([f"({at}) ", joined(gap, " / ")]) for at, gap in enumerate(body.gaps, 1))
            answers = (joined(gaps, "; "),)
    # A place's name is no answer without the place.
    if question.kind is Kind.SPOT or is_unfinished_task(question):
        answers = ()
    text = joined(filter(None, lines), "\n")
    return replace(question.with_body(OpenAnswer(answers)), text=text)


def _jumbled(texts: Iterable[Content]) -> Content:
    """In an order that does not give the answer away."""
    given = list(filter(None, texts))
    ordered = sorted(given, key=str.casefold)
    return joined(ordered[1:] + ordered[:1] if ordered == given else ordered, "; ")
