"""What both of Moodle's formats hold, and how a question is fitted to that."""

from dataclasses import replace

from quizeditor.formats.fitting import EMPTY_OPTIONS, without_blank_options
from quizeditor.formats.flattening import Holds
from quizeditor.formats.moodle.common.categories import TOP
from quizeditor.formats.needed_marks import has_marks
from quizeditor.i18n import LANGUAGES, N_
from quizeditor.model import Choice, Kind, Part, Question
from quizeditor.model.item import Item
from quizeditor.model.kinds import KINDS_OF_FORMAT_1
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.true_false import true_and_false
from quizeditor.text.cleaning import one_line

TOPICS = N_("Topics")
PLAIN_ANSWERS = N_("Formatting and formulas in typed answers and drop-down lists")


def _with_topic_as_category(question: Question) -> Question:
    """Its name is one line, and Moodle keeps "top" for itself."""
    name = "" if question.topic == TOP else one_line(question.topic)
    return question if name == question.topic else replace(question, topic=name)


def _finished_or_essay(question: Question) -> Question:
    """One faulty question would make Moodle refuse the whole file."""
    body = question.body
    if question.kind in KINDS_OF_FORMAT_1 or body.is_finished(question.text, question.image):
        return question
    text, _body = body.flattened(question.text, "")
    return replace(question.with_body(OpenAnswer()), text=text)


def _with_choices_for_one_gap(question: Question) -> Question:
    body = question.body
    if not isinstance(body, Gaps) or len(body.gaps) != 1 or not body.extras:
        return question
    rights = {Item(answer).likeness for answer in body.gaps[0]}
    choices = (Choice(word.text, word.likeness in rights) for word in body.prompt().options)
    return question.with_body(Choices(tuple(choices)))


def _with_two_choices_or_open(question: Question) -> Question:
    if question.kind not in (Kind.CHOICE, Kind.TRUE_FALSE) or len(question.choices) > 1:
        return question
    return question.with_body(OpenAnswer(question.right_answers))


def with_plain_answers(question: Question) -> Question:
    body = question.body
    is_typed = isinstance(body, OpenAnswer) or (isinstance(body, Gaps) and not body.extras)
    if is_typed and any(map(has_marks, body.texts())):
        return question.with_body(body.map_contents(lambda text: text.strip()))
    return question


def _is_true_false(question: Question, lang: str) -> bool:
    """Moodle's own kind shows its own words, and one of them is right."""
    body = question.body
    if question.kind is not Kind.TRUE_FALSE or len(question.right_answers) != 1:
        return False
    if body.pictures() or any(map(has_marks, body.texts())):
        return False
    return tuple(body.texts()) in {true_and_false(each) for each in (lang, "", *LANGUAGES)}


MOODLE = Holds(
    kinds=set(Kind) - {Kind.SPOT},
    parts={Part.TOPIC, Part.EXPLANATION},
    limits={
        TOPICS: _with_topic_as_category,
        EMPTY_OPTIONS: without_blank_options,
        N_("The answers of unfinished questions; they become essays"): _finished_or_essay,
        N_("The word bank of a single gap; it becomes choices"): _with_choices_for_one_gap,
        N_("The choices, where there are fewer than two"): _with_two_choices_or_open,
        PLAIN_ANSWERS: with_plain_answers,
    },
    rich_text=True,
    true_false=(
        N_("The true/false kind, where it has other words or no single right answer"),
        _is_true_false,
    ),
)
