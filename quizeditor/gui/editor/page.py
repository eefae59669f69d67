"""The editor itself: the header, the list beside the form, and the problems below."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSplitter, QStackedWidget, QWidget

from quizeditor.findings import Finding
from quizeditor.gui.editor.adding import AddBar, invitation
from quizeditor.gui.editor.card.form import QuestionForm
from quizeditor.gui.editor.header import Header
from quizeditor.gui.editor.problems import ProblemsPanel, has_place
from quizeditor.gui.editor.question_list.filter_bar import FilterBar
from quizeditor.gui.editor.question_list.view import QuestionList
from quizeditor.gui.shell.places import Place
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Spot
from quizeditor.gui.widgets.layouts import column
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.theme import GAP, MARGIN, dress
from quizeditor.i18n import _
from quizeditor.model import Part

BESIDE_TITLE = Place("beside the quiz's title")
LIST_MENU = Place("context menu of the list")
BELOW_LIST = Place("below the list, where the first is the main button")
ADD_MENU = Place("under the arrow of the button that adds a question")
EMPTY_QUIZ = Place("in place of the form, while there are no questions")

_LIST_WIDTH = 300


class EditorPage(QWidget):
    # The teacher went to the finding that the quiz is in another program's format.
    reading_asked = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__()
        document, diagnosis, actions = window.document, window.diagnosis, window.actions_at
        self._document, self._diagnosis = document, diagnosis
        self._last_problem: Finding | None = None
        self.header = Header(window, actions[BESIDE_TITLE])
        self.title = self.header.title
        self.filters = FilterBar(window)
        self.list = QuestionList(window)
        self.form = QuestionForm(window)
        self.problems = ProblemsPanel()
        self._middle = QStackedWidget()
        self._middle.addWidget(self.form)
        self._middle.addWidget(invitation(actions[EMPTY_QUIZ]))
        self._lay_out(window)

        self.title.edited.connect(self._set_title)
        self.title.returnPressed.connect(self.focus_form)
        self.list.entered.connect(self.focus_form)
        self.list.typed.connect(self.filters.type_in)
        self.filters.hidden_changed.connect(self.list.hide_questions)
        self.filters.entered.connect(self.list.setFocus)
        self.problems.chosen.connect(self.go_to)
        document.was_reset.connect(window.banner.dismiss)
        document.was_reset.connect(self._show_quiz)
        document.changed.connect(self._show_quiz)
        document.changed.connect(window.banner.expire)
        document.changed.connect(window.banner.keep_clear)
        document.pointed.connect(self._focus)
        diagnosis.updated.connect(self._show_findings)
        self._show_quiz()
        self._show_findings()

    def _lay_out(self, window: Window) -> None:
        actions = window.actions_at
        below = AddBar(actions[BELOW_LIST], actions[ADD_MENU])
        left = dress(QFrame(), "panel")
        margins = (GAP, MARGIN, GAP, GAP)
        left.setLayout(
            column(self.filters, self.list, self.list.counts, below, spacing=GAP, margins=margins)
        )
        self.list.addActions(actions[LIST_MENU])

        panes = _splitter(Qt.Orientation.Horizontal, left, self._middle)
        panes.setStretchFactor(1, 1)
        panes.setSizes([_LIST_WIDTH, 1])
        rows = _splitter(Qt.Orientation.Vertical, panes, self.problems)
        rows.setStretchFactor(0, 1)
        self.problems.hide()
        self.setLayout(column(self.header, (rows, 1), spacing=0))
        window.banner.float_over(self._middle, self)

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
        self.title.show_value(self._document.details.title)
        self._middle.setCurrentIndex(0 if self._document.questions else 1)

    def _show_findings(self) -> None:
        diagnosis = self._diagnosis
        is_known = diagnosis.is_settled and not diagnosis.is_holding_back
        unknown = _("Anything that needs your attention shows here.")
        placeholder = _("No problems found.") if is_known else unknown
        self.problems.show_findings(diagnosis.findings, placeholder)


def _order(finding: Finding) -> tuple[int, int, int]:
    return finding.question or 0, (finding._part or Part.TEXT).value, finding._item


def _splitter(orientation: Qt.Orientation, *panes: QWidget) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=1)
    for pane in panes:
        splitter.addWidget(pane)
    return splitter
