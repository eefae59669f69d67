"""The form: every part of the current question, with its problems beside it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QMimeData, QSize, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from quizeditor.gui.editor.form.fixed_parts import FixedAnswer, SoundLine
from quizeditor.gui.editor.form.options import EDITED_KINDS, OptionsEditor
from quizeditor.gui.editor.form.picture_field import PictureField
from quizeditor.gui.editor.form.topic_box import TopicBox
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Spot
from quizeditor.gui.widgets.layouts import (
    ScrollArea,
    column,
    laying_out_once,
    order_tabs,
    panel,
    row,
)
from quizeditor.gui.widgets.plain import Note, Segment, form, heading, label
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.i18n import _, format_number
from quizeditor.model import Kind, Part, Question, edits
from quizeditor.model.content import Content
from quizeditor.model.kinds import AnyBody
from quizeditor.model.question import MEDIUM_OF, PICTURE_FIELDS

# The row of the form that holds a part which has none of its own.
_ROW_OF = MEDIUM_OF | dict.fromkeys(
    (Part.OPTION_IMAGE, Part.OPTION_IMAGE_ALT, Part.OPTION_IMAGE_CREDIT), Part.ANSWERS
)


class _UpAndDown(ScrollArea):
    """Asks for all the width that its content needs, so it never has to scroll sideways."""

    def minimumSizeHint(self) -> QSize:
        content, bar = self.widget(), self.verticalScrollBar().sizeHint().width()
        width = content.minimumSizeHint().width() + bar if content else 0
        return QSize(width, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


class QuestionForm(QWidget):
    # What was pasted or dropped, and the picture that it is meant for.
    given = Signal(QMimeData, object)

    def __init__(self, window: Window, kinds: Sequence[QAction]) -> None:
        super().__init__()
        self._document, self._diagnosis = window.document, window.diagnosis
        self.heading = heading()
        self.kind_buttons = [Segment(action) for action in kinds]
        self.text = TextField(_("Question"), _("What should the leader ask?"), lines=2)
        self.text.takes_questions = True
        self.options = OptionsEditor()
        self.fixed_answer = FixedAnswer()
        self.sound = SoundLine(self._remove_sound)
        self.points = label()
        self.topic = TopicBox(window.document)
        drop = _("Drop or paste a picture here, or click to choose one")
        optional = _("Optional; shown with the answer")
        self.explanation = TextField(_("Explanation"), optional, lines=2)
        self.text.takes_marks = self.explanation.takes_marks = True
        self.pictures = {
            Part.IMAGE: PictureField(window.thumbnails, _("Picture"), drop, 3.4),
            Part.ANSWER_IMAGE: PictureField(window.thumbnails, _("Answer picture"), optional, 2),
        }
        # Where the cursor goes for a part, unless that is the text or the answers.
        self._fields: dict[Part | None, QWidget] = {
            Part.TOPIC: self.topic,
            Part.EXPLANATION: self.explanation,
            Part.SOUND: self.sound.remove,
        }
        self.notes: dict[Part, Note] = {}
        self._fixed_parts: tuple[bool, ...] = ()  # which of them are on view
        self._lay_out()
        self._connect()
        self._order_tabs()
        self._show_question()

    def _lay_out(self) -> None:
        self._rows = form()
        self._rows.setContentsMargins(0, 2, 4, 0)
        self._rows.setVerticalSpacing(8)
        # With large text, a caption goes above its field.
        self._rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._add_row(Part.TEXT, _("Question"), self.text)
        self._options_label = self._add_row(
            Part.ANSWERS, _("Answer"), self.options, self.fixed_answer
        )
        self._add_row(Part.IMAGE, _("Picture"), self.pictures[Part.IMAGE])
        self._sound_label = self._add_row(Part.SOUND, _("Sound"), self.sound)
        self._add_row(Part.TOPIC, _("Topic"), self.topic)
        self._add_row(Part.EXPLANATION, _("Explanation"), self.explanation)
        self._add_row(Part.ANSWER_IMAGE, _("Answer picture"), self.pictures[Part.ANSWER_IMAGE])
        self._points_label = self._add_row(Part.POINTS, _("Points"), self.points)
        self._scroll = _UpAndDown()
        self._scroll.setWidget(panel(self._rows))
        header = row(self.heading, None, *self.kind_buttons, spacing=2, margins=(0, 0, 4, 0))
        self.setLayout(column(header, self._scroll))

    def _add_row(self, part: Part, caption: str, *fields: QWidget) -> QLabel:
        self.notes[part] = Note()
        name = label(caption)
        self._rows.addRow(name, column(*fields, self.notes[part], spacing=3))
        return name

    def _connect(self) -> None:
        self.text.edited.connect(partial(self._set_text, Part.TEXT, "text"))
        self.topic.edited.connect(partial(self._set_text, Part.TOPIC, "topic"))
        self.explanation.edited.connect(partial(self._set_text, Part.EXPLANATION, "explanation"))
        self.options.edited.connect(self._set_body)
        self.options.rows_changed.connect(self._order_tabs)
        for source in (self.text, self.options, self.explanation):
            source.pasted_other.connect(lambda mime: self.given.emit(mime, Part.IMAGE))
        for part, field in self.pictures.items():
            alt, credit = PICTURE_FIELDS[part].captions
            field.alt.edited.connect(partial(self._describe, part, alt, "alt"))
            field.credit.edited.connect(partial(self._describe, part, credit, "credit"))
            self._fields |= {part: field.well, alt: field.alt, credit: field.credit}
            field.given.connect(lambda mime, part=part: self.given.emit(mime, part))
        document = self._document
        for signal in (document.was_reset, document.changed, document.selected):
            signal.connect(self._show_question)
        self._diagnosis.updated.connect(self._show_findings)

    def _order_tabs(self) -> None:
        order_tabs(
            *self.kind_buttons,
            self.text,
            *self.options.tab_order(),
            self.fixed_answer.answer,
            *self.pictures[Part.IMAGE].tab_order(),
            self.sound.remove,
            self.topic,
            self.explanation,
            *self.pictures[Part.ANSWER_IMAGE].tab_order(),
        )

    def _set_text(self, part: Part, name: str, text: Content, is_typing: bool) -> None:
        def change(question: Question) -> Question:
            return replace(question, **{name: text})  # type: ignore[arg-type]

        self._document.edit_question(_label(is_typing), change, part, is_typing=is_typing)

    def _set_body(self, body: AnyBody, item: int, is_typing: bool) -> None:
        step, old = _("Typing") if is_typing else _("Change the answers"), self._document.question
        if old and len(body.pictures()) != len(old.body.pictures()):
            self._document.remove_media(step, old.with_body(body), Part.ANSWERS)
        else:
            self._document.edit_question(
                step, lambda each: each.with_body(body), Part.ANSWERS, item, is_typing=is_typing
            )

    def _remove_sound(self) -> None:
        if question := self._document.question:
            self._document.remove_media(
                _("Remove the sound"), replace(question, sound=None), Part.TEXT
            )

    def _describe(self, part: Part, detail: Part, name: str, text: str, is_typing: bool) -> None:
        def change(question: Question) -> Question:
            picture = edits.picture_at(question, part)
            return edits.with_picture(question, part, picture and replace(picture, **{name: text}))

        self._document.edit_question(_label(is_typing), change, detail, is_typing=is_typing)

    def _show_question(self) -> None:
        document = self._document
        question, position = document.question, document.row
        if question is None or position is None:
            return
        number, count = format_number(position + 1), format_number(len(document.quiz.questions))
        self.heading.setText(_("Question {number} of {count}").format(number=number, count=count))
        self._options_label.setText(_("Choices") if question.kind is Kind.CHOICE else _("Answer"))
        self.text.show_value(question.text)
        self.topic.show_value(question.topic)
        self.explanation.show_value(question.explanation)
        with laying_out_once(self._rows):
            self.options.show_question(question)
            for part, field in self.pictures.items():
                field.show_picture(edits.picture_at(question, part))
            self._show_fixed_parts(question)
            self._show_findings()

    def _show_fixed_parts(self, question: Question) -> None:
        is_fixed, lang = question.kind not in EDITED_KINDS, self._document.quiz.lang
        shown = (is_fixed, question.sound is not None, question.points != 1)
        if shown != self._fixed_parts:
            self._fixed_parts = shown
            self.options.setVisible(not is_fixed)
            self.fixed_answer.setVisible(is_fixed)
            self._rows.setRowVisible(self._sound_label, shown[1])
            self._rows.setRowVisible(self._points_label, shown[2])
        if is_fixed:
            self.fixed_answer.show_question(question, lang)
        if question.sound:
            self.sound.show_sound(question.sound)
        if question.points != 1:
            from quizeditor.model.decimals import written

            self.points.setText(written(question.points, lang))

    def _show_findings(self) -> None:
        question = self._document.question
        findings = self._diagnosis.of_question(question._id) if question else ()
        for part, note in self.notes.items():
            places = ((each, each._part or Part.TEXT) for each in findings)
            note.show_findings([each for each, at in places if _ROW_OF.get(at, at) is part])

    def focus(self, spot: Spot) -> None:
        is_answer = spot.part and _ROW_OF.get(spot.part, spot.part) is Part.ANSWERS
        if is_answer and not self.options.isHidden():
            target = self.options.focus_item(spot.item)
        else:
            target = (
                self.fixed_answer.answer if is_answer else self._fields.get(spot.part, self.text)
            )
            target.setFocus()
        self._scroll.ensureWidgetVisible(target)


def _label(is_typing: bool) -> str:
    return _("Typing") if is_typing else _("Paste")
