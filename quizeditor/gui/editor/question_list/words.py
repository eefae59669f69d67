"""What the list says about a question, and about a run of questions that share a topic."""

from typing import TYPE_CHECKING, NamedTuple, assert_never, cast

from quizeditor.i18n import _, counted, format_number
from quizeditor.model import Kind, Question
from quizeditor.model.chunks import Chunks
from quizeditor.text.cleaning import one_line

if TYPE_CHECKING:
    from quizeditor.model.kinds.match import Match
    from quizeditor.model.kinds.order import Order
    from quizeditor.model.kinds.spots import Spots

_LONGEST = 200
_MOST_ANSWERS = 20
# With more, the topics are so mixed that headings would not help.
_MOST_HEADINGS = 500


class Heading(NamedTuple):
    topic: str
    questions: int

    @property
    def name(self) -> str:
        return topic_name(self.topic)

    @property
    def suffix(self) -> str:
        return f" · {format_number(self.questions)}"


def topic_name(topic: str) -> str:
    return one_line(topic, 60) or _("(no topic)")


def headings_of(questions: Chunks) -> dict[int, Heading]:
    """By the row that each stands above. A quiz without topics has none."""
    starts: dict[int, str] = {}
    row, last = 0, None
    for chunk in questions.chunks:
        for topic, count in chunk.topic_runs:
            if topic != last:
                starts[row] = last = topic
            row += count
        if len(starts) > _MOST_HEADINGS:
            return {}
    if not any(starts.values()):
        return {}
    runs = zip(starts.items(), [*starts, row][1:], strict=True)
    return {start: Heading(topic, end - start) for (start, topic), end in runs}


def text_line(question: Question) -> str:
    return one_line(question.text, _LONGEST) or _("(no text)")


def kind_label(question: Question) -> str:
    """What stands before `answer_summary`."""
    return f"{_(question.body.title)} · "


def answer_summary(question: Question, lang: str) -> str:
    """The right answers, or how many parts they have where they are too long for a line."""
    body = question.body
    match question.kind:
        case Kind.MATCH:
            pairs = cast("Match", body).pairs
            count = sum(not (each.left.is_empty or each.right.is_empty) for each in pairs)
            summary = counted("{count} pair", "{count} pairs", count) if count else ""
        case Kind.ORDER:
            count = sum(not each.is_empty for each in cast("Order", body).items)
            summary = counted("{count} item", "{count} items", count) if count else ""
        case Kind.SPOT:
            count = len(cast("Spots", body).spots)
            summary = counted("{count} place", "{count} places", count) if count else ""
        case Kind.OPEN | Kind.CHOICE | Kind.TRUE_FALSE | Kind.NUMBER | Kind.GAPS:
            summary = one_line(" / ".join(body.right_answers_in(lang)[:_MOST_ANSWERS]), _LONGEST)
        case _:
            assert_never(question.kind)
    return summary or _("no answer yet")
