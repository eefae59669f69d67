"""Judges one guess at which element is the question: is this a quiz, and how good a reading?"""

from functools import cached_property

from quizeditor.guessing.lexicon import Sense
from quizeditor.index.dialects.mapping import Mapping, Mark
from quizeditor.index.dialects.paths import joined, name_of
from quizeditor.index.dialects.survey import HALF, Column, Survey
from quizeditor.index.dialects.vocabulary import ANSWERING, senses_of
from quizeditor.markup.xml.parsing import Element

# Points for and against a reading. A sign that is only partly there earns its share.
_HINT, _SIGN, _STRONG_SIGN, _DECISIVE = 0.4, 1, 2, 4
# Any one sign of a quiz, such as an <option> or a <query>, is common in other XML too.
_SIGNS_NEEDED = 2
# A few answers may end in a question mark; more than this share, and they are questions.
_ASKING_ANSWERS = 0.3
# In characters. Short values such as "56" must count for something too.
_WORTH_OF_A_VALUE = 5


class Trial:
    """`mapping` was inferred from `survey`, a sample of `count` questions."""

    def __init__(self, mapping: Mapping, survey: Survey, count: int) -> None:
        self.mapping, self._survey, self._count = mapping, survey, count
        self._text = survey.columns[mapping.text]
        paths = (mapping.answers, mapping.choices and joined(mapping.choices, mapping.choice_text))
        self._options = [survey.columns[path] for path in paths if path]
        senses = senses_of(mapping.question)
        self._is_item = Sense.ITEM in senses
        self._is_answered = any(column.is_within(*ANSWERING) for column in self._options)
        # <multiplechoice> and <truefalse> are kinds of question, and no answers.
        is_kind = self._is_answered and ("|" in mapping.question or self._text.asking >= HALF)
        self._is_called_answer = not senses.isdisjoint(ANSWERING) and not is_kind
        is_question = Sense.QUESTION in senses | self._text.senses
        self._is_called_question = is_question and not self._is_called_answer

    def is_quiz(self, root: Element) -> bool:
        asks = self._text.asking >= HALF
        is_shown = self._text.means(Sense.TEXT) or bool(self.mapping.image)
        signs = (
            not senses_of(name_of(root)).isdisjoint((Sense.QUIZ, Sense.QUESTION)),
            self._is_called_question,
            self._is_answered,
            is_shown and any(column.is_within(Sense.ANSWER) for column in self._options),
            self.mapping.mark is not Mark.NONE,
            asks,
        )
        # In a language that we do not know, questions with something beside them must do.
        return sum(signs) >= _SIGNS_NEEDED or (asks and bool(self._options))

    @cached_property
    def explained(self) -> float:
        """About how many characters of the file the mapping accounts for."""
        mapping = self.mapping
        paths = {mapping.text, mapping.image, mapping.explanation}
        paths.update(column.path for column in self._options)
        columns = (column for column in self._survey if column.path in paths)
        size = sum(column.size + _WORTH_OF_A_VALUE * len(column.values) for column in columns)
        return size * self._count / len(self._survey.elements)

    def merit(self, most_explained: float) -> float:
        return (
            _DECISIVE * self.explained / max(1, most_explained)
            + _STRONG_SIGN * self._text.asking
            + _SIGN * self._is_called_question
            + _SIGN * self._is_item
            + _SIGN * self._is_answered
            + _SIGN * bool(self._options)
            + _SIGN * self._text.filled
            + _HINT * (self.mapping.mark is not Mark.NONE)
            + _HINT * (self._count > 1)
            - _HINT * self.mapping.is_flat
            - _STRONG_SIGN * (self._text.most > 1)
            - _DECISIVE * self._is_called_answer
            - _DECISIVE * self._is_group()
        )

    def _is_group(self) -> bool:
        """A group of questions can pass for one question, with the real ones as its choices."""
        asking = max(self._text.asking, _ASKING_ANSWERS)
        return (
            any(column.asking > asking for column in self._options)
            or any(map(_lists_questions, (self._text, *self._options)))
            or any(each.means(Sense.QUESTION) and _lists_questions(each) for each in self._survey)
        )


def _lists_questions(column: Column) -> bool:
    repeats = column.widest > 1 if column.means(Sense.QUESTION) else column.most > 1
    return repeats and column.is_within(Sense.QUESTION) and not column.is_within(*ANSWERING)
