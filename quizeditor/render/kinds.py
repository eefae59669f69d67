"""What stands with the text of each kind of question, on the card and on paper."""

from collections.abc import Iterable

from quizeditor.i18n import _, counted, language
from quizeditor.model import Question, is_blank
from quizeditor.model.content import Content, joined
from quizeditor.model.kinds.arranging import letter
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.render.direction import is_rtl, is_rtl_language
from quizeditor.render.look import Entry, Look, Task


def look_of(question: Question, lang: str) -> Look:
    look = _look_of_body(question, lang)
    has_answer = bool(look.spots or question.right_answers)
    return look._replace(has_answer=has_answer, is_rtl=_is_rtl(question, look, lang))


def _is_rtl(question: Question, look: Look, lang: str) -> bool:
    """As its first text that has letters."""
    among_rtl = is_rtl_language(lang)
    for text in (question.text, *(each.item.text for each in look.options)):
        if (direction := is_rtl(text, among_rtl=among_rtl)) is not None:
            return direction
    return among_rtl


def _look_of_body(question: Question, lang: str) -> Look:
    match body := question.body:
        case OpenAnswer():
            return Look(Task.WRITE, answers=body.right_answers)
        case Choices():
            choices = enumerate(body.choices)
            return Look(Task.TICK, tuple(Entry(letter(at), c, c.correct) for at, c in choices))
        case TrueFalse():
            return Look(Task.TICK, tuple(Entry("", each, each.correct) for each in body.choices))
        case _:
            # It loads their modules, which the window's start should not wait for.
            from quizeditor.render.newer_kinds import newer_look

            return newer_look(question, body, lang)


def text_of(question: Question) -> Content:
    return _("(no text)") if is_blank(question.text) else question.text


def also_right(answers: Iterable[Content]) -> Content:
    before, _field, after = _("Also right: {answers}").partition("{answers}")
    return joined([before, joined(answers, " / "), after])


def points_text(points: float) -> str:
    if points == int(points):
        return counted("{count} point", "{count} points", int(points))
    from quizeditor.model.decimals import written

    return _("{points} points").format(points=written(points, language()))
