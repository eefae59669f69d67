"""The parts of a question that the form shows and keeps, but does not edit."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from quizeditor.gui.widgets.answers import answer_words
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import ElidedLabel, heading, icon_button, label
from quizeditor.i18n import _
from quizeditor.model import Question, Sound
from quizeditor.text.cleaning import one_line

_LONGEST_ANSWER = 600


def _paragraph(text: str = "") -> QLabel:
    result = label(text, wraps=True)
    result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return result


class FixedAnswer(QWidget):
    """The kind and the right answer of a question that has neither answers nor choices to type."""

    def __init__(self) -> None:
        super().__init__()
        self.kind, self.answer = heading(), _paragraph()
        self.answer.setAccessibleName(_("Right answer"))
        self.answer.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.answer.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        remark = _paragraph(_("Answers of this kind are kept, but cannot be changed here."))
        self.setLayout(column(self.kind, self.answer, remark, spacing=4))

    def show_question(self, question: Question, lang: str) -> None:
        self.kind.setText(_(question.body.title))
        self.answer.setText(one_line(answer_words(question, lang), _LONGEST_ANSWER))


class SoundLine(QWidget):
    def __init__(self, remove: Callable[[], object]) -> None:
        super().__init__()
        self.name = ElidedLabel()
        self.remove = icon_button("close", _("Remove the sound"), remove)
        self.setLayout(row((self.name, 1), self.remove))

    def show_sound(self, sound: Sound) -> None:
        self.name.setText(one_line(" – ".join(filter(None, (sound.src, sound.alt))), 200))
