"""Why an import may have misread a question."""

from enum import StrEnum
from typing import NamedTuple

from quizeditor.i18n import N_, _


class Reason(StrEnum):
    """Each value is stored in quizzes, and never changes."""

    ANSWER_UNSURE = "answer-unsure"
    KEY_MISFIT = "key-misfit"
    NUMBERING = "numbering"
    CHOICE_COUNT = "choice-count"
    LABEL_IN_TEXT = "label-in-text"
    LIST_IN_TEXT = "list-in-text"
    TEXT_LEFT_OVER = "text-left-over"
    TWO_READINGS = "two-readings"
    PART_MISSING = "part-missing"
    FIELDS_GUESSED = "fields-guessed"
    DAMAGED = "damaged"
    ANSWERS_DIFFER = "answers-differ"


_SENTENCES: dict[str, str] = {
    Reason.ANSWER_UNSURE: N_("It is not certain which answer the file means."),
    Reason.KEY_MISFIT: N_("The answer key does not fit the questions exactly."),
    Reason.NUMBERING: N_("The numbers or letters skip here, so something may be missing."),
    Reason.CHOICE_COUNT: N_("It has more or fewer choices than the questions around it."),
    Reason.LABEL_IN_TEXT: N_("Its text seems to hold a choice, an answer or another question."),
    Reason.LIST_IN_TEXT: N_("One of its texts looks like a list that should be taken apart."),
    Reason.TEXT_LEFT_OVER: N_("Some text beside it was left out, and may belong to it."),
    Reason.TWO_READINGS: N_("This part of the file can be read in more than one way."),
    Reason.PART_MISSING: N_("A picture, a formula or another part of it could not be read."),
    Reason.FIELDS_GUESSED: N_("It is not certain which field of the file holds what."),
    Reason.DAMAGED: N_("It comes from a damaged quiz, so a part of it may be missing."),
    Reason.ANSWERS_DIFFER: N_("The same question is also in this quiz with another answer."),
}
_OTHER = N_("It may have been misread when it was imported.")


class Doubt(NamedTuple):
    reason: str  # a `Reason`, or one that a later release stored
    # The probable right answers of a draft: the texts of its choices, or an open answer.
    likely: tuple[str, ...] = ()

    def __str__(self) -> str:
        return _(_SENTENCES.get(self.reason, _OTHER))

    @property
    def offer(self) -> str:
        """The likely answer in a sentence, if there is one."""
        answer = ", ".join(self.likely)
        return answer and _("The likely answer: {answer}").format(answer=answer)
