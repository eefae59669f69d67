"""The editor itself: list, form and preview side by side, and the problems below."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QStackedWidget, QVBoxLayout, QWidget

from quizeditor.findings import Finding
from quizeditor.gui.actions import Actions
from quizeditor.gui.editor.form.question_form import QuestionForm
from quizeditor.gui.editor.preview import Preview
from quizeditor.gui.editor.problems import ProblemsPanel, has_place
from quizeditor.gui.editor.question_list.filter_bar import FilterBar
from quizeditor.gui.editor.question_list.view import QuestionList
from quizeditor.gui.state.diagnosis import Diagnosis
from quizeditor.gui.state.document import Document, Spot
from quizeditor.gui.state.thumbnails import Thumbnails
from quizeditor.gui.widgets.banner import Banner
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.plain import action_button, button, label, row
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.i18n import _
from quizeditor.model import Part


class EditorPage(QWidget):
    def __init__(
        self, document: Document, diagnosis: Diagnosis, thumbnails: Thumbnails, actions: Actions
    ) -> None:
        super().__init__()
        self._document, self._diagnosis, self._actions = document, diagnosis, actions
        self._last_problem: Finding | None = None
        self.banner = Banner()
        self.title = TextField(_("Title of the quiz"), _("Title of the quiz"))
        self.filters = FilterBar(document, diagnosis)
        self.list = QuestionList(document, diagnosis, thumbnails)
        self.form = QuestionForm(document, diagnosis, thumbnails, list(actions.kinds.values()))
        self.preview = Preview(document, thumbnails)
        self.problems = ProblemsPanel()
        self._middle = QStackedWidget()
        self._middle.addWidget(self.form)
        self._middle.addWidget(_invitation(actions.add))
        self._lay_out()

        self.title.edited.connect(self._set_title)
        self.title.entered.connect(self.focus_form)
        self.list.entered.connect(self.focus_form)
        self.filters.hidden_changed.connect(self.list.hide_questions)
        self.filters.entered.connect(self.list.setFocus)
        self.problems.chosen.connect(self.go_to)
        document.was_reset.connect(self.banner.dismiss)
        document.was_reset.connect(self._show_quiz)
        document.changed.connect(self._show_quiz)
        document.changed.connect(self.banner.expire)
        document.pointed.connect(self._focus)
        diagnosis.updated.connect(self._show_findings)
        self._show_quiz()
        self._show_findings()

    def _lay_out(self) -> None:
        actions = self._actions
        left = QWidget()
        column = QVBoxLayout(left)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addLayout(row(self.title, action_button(actions.details), spacing=2))
        column.addWidget(self.filters)
        column.addWidget(self.list)
        tools = (actions.duplicate, actions.delete, actions.move_up, actions.move_down)
        column.addLayout(
            row(action_button(actions.add), None, *map(action_button, tools), spacing=2)
        )
        self.list.addActions(
            [
                actions.add,
                actions.cut,
                actions.copy,
                actions.paste,
                actions.set_topic,
                *tools,
                actions.move_to,
            ]
        )

        self._panes = _splitter(Qt.Orientation.Horizontal, left, self._middle, self.preview)
        self._panes.setSizes([2500, 4400, 3100])
        rows = _splitter(Qt.Orientation.Vertical, self._panes, self.problems)
        rows.setStretchFactor(0, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 6, 8, 0)
        layout.addWidget(self.banner)
        layout.addWidget(rows, 1)

    def focus_form(self) -> None:
        if self._document.question:
            self.form.text.focus_at_end()

    def go_to(self, finding: Finding) -> None:
        self._last_problem = finding
        if has_place(finding):
            spot = self._diagnosis.spot_of(finding)
            self._document.point_at(replace(spot, part=spot.part or Part.TEXT))
        elif finding.code == "foreign-dialect":
            self._actions.reading.trigger()
        else:
            tell(self, finding.message, finding.hint, is_failure=False)

    def go_to_next_problem(self) -> None:
        self._diagnosis.refresh_fully()
        problems = sorted(filter(has_place, self._diagnosis.problems()), key=_order)
        current = (self._document.row or 0) + 1
        last = self._last_problem
        after = _order(last) if last and (last.question or current) == current else (current, -1, 0)
        if problems:
            self.go_to(next((each for each in problems if _order(each) > after), problems[0]))
        elif others := self._diagnosis.problems():
            self.go_to(others[0])

    def _set_title(self, title: str, is_typing: bool) -> None:
        document = self._document
        snapshot = document.snapshot.with_quiz(replace(document.quiz, title=title))
        document.apply(_("Typing"), snapshot, Spot(part=Part.TITLE), is_typing=is_typing)

    def _focus(self, spot: Spot) -> None:
        if spot.part in (Part.TITLE, Part.AUTHOR, Part.DESCRIPTION):
            self.title.setFocus()
        elif spot.part and self._document.question:
            self.form.focus(spot)

    def _show_quiz(self) -> None:
        self.title.show_value(self._document.quiz.title)
        self._middle.setCurrentIndex(0 if self._document.quiz.questions else 1)

    def _show_findings(self) -> None:
        diagnosis = self._diagnosis
        is_known = diagnosis.is_settled and not diagnosis.is_holding_back
        text = (
            _("No problems found.")
            if is_known
            else _("Anything that needs your attention shows here.")
        )
        self.problems.show_findings(diagnosis.findings, text)


def _order(finding: Finding) -> tuple[int, int, int]:
    return finding.question or 0, (finding._part or Part.TEXT).value, finding._item


def _splitter(orientation: Qt.Orientation, *panes: QWidget) -> QSplitter:
    splitter = QSplitter(orientation)
    splitter.setChildrenCollapsible(False)
    splitter.setHandleWidth(12 if orientation is Qt.Orientation.Horizontal else 6)
    for pane in panes:
        splitter.addWidget(pane)
    return splitter


def _invitation(add: QAction) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.addStretch()
    for widget in (label(_("The quiz has no questions.")), button(add.text(), add.trigger, "add")):
        layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
    layout.addStretch()
    return page
