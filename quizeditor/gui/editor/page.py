"""The editor itself: list, form and preview side by side, and the problems below."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QStackedWidget, QVBoxLayout, QWidget

from quizeditor.findings import Finding
from quizeditor.gui.editor.form.question_form import QuestionForm
from quizeditor.gui.editor.preview import Preview
from quizeditor.gui.editor.problems import ProblemsPanel, has_place
from quizeditor.gui.editor.question_list.filter_bar import FilterBar
from quizeditor.gui.editor.question_list.view import QuestionList
from quizeditor.gui.shell.places import Place
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Spot
from quizeditor.gui.widgets.layouts import column, panel, row
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.plain import action_button, button, label
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.i18n import _
from quizeditor.model import Part

BESIDE_TITLE = Place("beside the quiz's title")
LIST_MENU = Place("context menu of the list")
BELOW_LIST = Place("below the list")
ABOVE_FORM = Place("above the form")
EMPTY_QUIZ = Place("in place of the form, while there are no questions")


class EditorPage(QWidget):
    # The teacher went to the finding that the quiz is in another program's format.
    reading_asked = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__()
        document, diagnosis, actions = window.document, window.diagnosis, window.actions_at
        self._document, self._diagnosis = document, diagnosis
        self._last_problem: Finding | None = None
        self.title = TextField(_("Title of the quiz"), _("Title of the quiz"))
        self.filters = FilterBar(window)
        self.list = QuestionList(window)
        self.form = QuestionForm(window, actions[ABOVE_FORM])
        self.preview = Preview(window)
        self.problems = ProblemsPanel()
        self._middle = QStackedWidget()
        self._middle.addWidget(self.form)
        self._middle.addWidget(_invitation(actions[EMPTY_QUIZ]))
        self._lay_out(window)

        self.title.edited.connect(self._set_title)
        self.title.entered.connect(self.focus_form)
        self.list.entered.connect(self.focus_form)
        self.filters.hidden_changed.connect(self.list.hide_questions)
        self.filters.entered.connect(self.list.setFocus)
        self.problems.chosen.connect(self.go_to)
        document.was_reset.connect(window.banner.dismiss)
        document.was_reset.connect(self._show_quiz)
        document.changed.connect(self._show_quiz)
        document.changed.connect(window.banner.expire)
        document.pointed.connect(self._focus)
        diagnosis.updated.connect(self._show_findings)
        self._show_quiz()
        self._show_findings()

    def _lay_out(self, window: Window) -> None:
        actions = window.actions_at
        above = row(self.title, *_buttons(actions[BESIDE_TITLE]), spacing=2)
        below = row(*_buttons(actions[BELOW_LIST]), spacing=2)
        left = panel(column(above, self.filters, self.list, below, spacing=4))
        self.list.addActions(actions[LIST_MENU])

        panes = _splitter(Qt.Orientation.Horizontal, 12, left, self._middle, self.preview)
        panes.setSizes([2500, 4400, 3100])
        rows = _splitter(Qt.Orientation.Vertical, 6, panes, self.problems)
        rows.setStretchFactor(0, 1)
        self.setLayout(column(window.banner, (rows, 1), margins=(8, 6, 8, 0)))

    def focus_form(self) -> None:
        if self._document.question:
            self.form.text.focus_at_end()

    def go_to(self, finding: Finding) -> None:
        self._last_problem = finding
        if has_place(finding):
            spot = self._diagnosis.spot_of(finding)
            self._document.point_at(replace(spot, part=spot.part or Part.TEXT))
        elif finding.code == "foreign-dialect":
            self.reading_asked.emit()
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
        unknown = _("Anything that needs your attention shows here.")
        placeholder = _("No problems found.") if is_known else unknown
        self.problems.show_findings(diagnosis.findings, placeholder)


def _order(finding: Finding) -> tuple[int, int, int]:
    return finding.question or 0, (finding._part or Part.TEXT).value, finding._item


def _splitter(orientation: Qt.Orientation, gap: int, *panes: QWidget) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=gap)
    for pane in panes:
        splitter.addWidget(pane)
    return splitter


def _buttons(actions: Sequence[QAction]) -> list[QWidget | None]:
    return [None if each.isSeparator() else action_button(each) for each in actions]


def _invitation(actions: Sequence[QAction]) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.addStretch()
    buttons = (button(each.text(), each.trigger, each.icon()) for each in actions)
    for widget in (label(_("The quiz has no questions.")), *buttons):
        layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
    layout.addStretch()
    return page
