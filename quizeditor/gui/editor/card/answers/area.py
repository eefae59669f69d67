"""Shows the editor that suits the current question. Only those that a quiz needs are built."""

from collections.abc import Iterator
from typing import assert_never

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from quizeditor.gui.editor.card.answers.editor import AnswerEditor
from quizeditor.gui.editor.card.answers.open_and_choices import ChoicesEditor, OpenEditor
from quizeditor.gui.editor.card.picture_well import PictureWell
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.editor.card.text.rich_field import RichField
from quizeditor.gui.widgets.layouts import column, laying_out_once
from quizeditor.model import Kind, Question
from quizeditor.model.chunks import Chunks
from quizeditor.model.content import RichText


def _shape_of(question: Question) -> Kind:
    """An imported true/false question may hold what its two plain tiles could not show."""
    if question.kind is not Kind.TRUE_FALSE:
        return question.kind
    plain = [each for each in question.choices if not (each.is_empty or each.image)]
    is_usual = len(plain) == 2 and not any(isinstance(each.text, RichText) for each in plain)
    return Kind.TRUE_FALSE if is_usual else Kind.CHOICE


class AnswerArea(QWidget):
    edited = Signal(object, int, object, bool)
    grown = Signal()

    def __init__(self, requests: Requests, text: RichField, well: PictureWell) -> None:
        super().__init__()
        self._requests, self._text, self._well = requests, text, well
        self._editors: dict[Kind, AnswerEditor] = {}
        self._layout = column(spacing=0)
        self.setLayout(self._layout)
        self.editor: AnswerEditor | None = None
        self._shown: tuple[int, Kind, Kind] | None = None  # the question, its kind, its editor

    def tab_order(self) -> list[QWidget]:
        return [each for editor in self._editors.values() for each in editor.tab_order()]

    def show_question(self, question: Question, lang: str) -> None:
        shape = _shape_of(question)
        # Not away from the tiles in which she is just completing a true/false question.
        if (question._id, question.kind, Kind.CHOICE) == self._shown:
            shape = Kind.CHOICE
        self._shown = question._id, question.kind, shape
        old, new = self.editor, self._editor_for(shape)
        focused = self.window().focusWidget()
        had_focus = old is not None and focused in old.tab_order()
        tile = old.focused_tile() if old and had_focus else None
        new.show_question(question, lang)
        self.editor = new
        with laying_out_once(self._layout):
            if new is not old:
                new.show()
            # The focus stays among the answers, if that is where it was.
            if had_focus and (new is not old or focused is not self.window().focusWidget()):
                new.focus_item(tile.position if tile else 0)
            if old and new is not old:
                old.hide()

    def prepare(self, questions: Chunks, lang: str) -> Iterator[None]:
        """Builds the editors that these need, or going to the first of each kind would be slow."""
        for chunk in questions.chunks:
            for question in {each.kind: each for each in chunk.questions}.values():
                if (kind := _shape_of(question)) not in self._editors:
                    editor = self._editor_for(kind)
                    editor.show_question(question, lang)
                    editor.hide()
                    editor.ensurePolished()
                    yield
            yield

    def _editor_for(self, kind: Kind) -> AnswerEditor:
        if kind not in self._editors:
            self._editors[kind] = editor = self._build(kind)
            editor.hide()
            self._layout.addWidget(editor)
            editor.edited.connect(self.edited)
            editor.grown.connect(self.grown)
            self.grown.emit()
        return self._editors[kind]

    def _build(self, kind: Kind) -> AnswerEditor:
        match kind:
            case Kind.OPEN:
                return OpenEditor(self._requests)
            case Kind.CHOICE:
                return ChoicesEditor(self._requests)
            case Kind.TRUE_FALSE:
                from quizeditor.gui.editor.card.answers.true_false import TrueFalseEditor

                return TrueFalseEditor(self._requests)
            case Kind.NUMBER:
                from quizeditor.gui.editor.card.answers.number import NumberEditor

                return NumberEditor(self._requests)
            case Kind.ORDER | Kind.MATCH:
                from quizeditor.gui.editor.card.answers.arranging import MatchEditor, OrderEditor

                return (OrderEditor if kind is Kind.ORDER else MatchEditor)(self._requests)
            case Kind.GAPS:
                from quizeditor.gui.editor.card.answers.gaps import GapsEditor

                return GapsEditor(self._requests, self._text)
            case Kind.SPOT:
                from quizeditor.gui.editor.card.answers.spots import SpotsEditor

                return SpotsEditor(self._requests, self._well)
            case _:
                assert_never(kind)
