"""Keeps the findings about the open quiz up to date while the teacher types."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from quizeditor.findings import Finding, Severity
from quizeditor.gui.state.document import Document, Spot
from quizeditor.gui.widgets.background import Background
from quizeditor.gui.widgets.slices import Slices
from quizeditor.gui.widgets.waiting import hold_until
from quizeditor.model import Quiz
from quizeditor.model.chunks import Chunks
from quizeditor.model.edits import is_untouched
from quizeditor.progress import Steps

if TYPE_CHECKING:
    from quizeditor.checks.checker import Checker

# Long enough that a word being retyped is not scolded, short enough to feel at once.
_PAUSE_MS = 250


class Diagnosis(QObject):
    updated = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.findings: list[Finding] = []
        self.can_fix = False
        # Whether findings about a fresh question are being held back.
        self.is_holding_back = False
        # The quiz whose unfinished questions the teacher has chosen to leave out.
        self._going_without: tuple[Chunks, Quiz] | None = None
        self._checked = Chunks()
        self._by_question: dict[int, list[Finding]] = {}
        self._inspected: tuple[object, ...] = ()
        self._waiting: list[Callable[[], None]] = []
        self._is_inspecting = False
        self._background = Background(self)
        self._slices = Slices(self, after=document.urgent_work)
        self._is_checking = False
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(lambda: self._slices.start(self._refreshing()))
        document.changed.connect(self._postpone)
        document.selected.connect(self._after_leaving)
        document.was_reset.connect(self._restart)

    @cached_property
    def checker(self) -> "Checker":
        """Loaded for the first check, and not while the teacher waits for the window."""
        from quizeditor.checks.checker import Checker

        return Checker()

    @property
    def is_settled(self) -> bool:
        """Whether the findings are those of the quiz as it is now, pictures and all."""
        is_busy = self._timer.isActive() or self._is_checking or self._is_inspecting
        return not (is_busy or self._document.is_partial)

    def of_question(self, question_id: int) -> Sequence[Finding]:
        """Errors and warnings, the gravest first."""
        return self._by_question.get(question_id, ())

    def problems(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is not Severity.NOTICE]

    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is Severity.ERROR]

    def rows_left_out(self) -> list[int] | None:
        """The questions that Export goes on without, or None if an error stops it."""
        if not (errors := self.errors()):
            return []
        from quizeditor.checks.checker import unfinished_rows
        from quizeditor.checks.storage import storage_errors

        document, questions = self._document, self._document.questions
        rows = {(each.question or 0) - 1 for each in errors}
        if not all(0 <= row < len(questions) for row in rows):
            return None
        # A question that was added and never begun is nothing to be asked about.
        is_agreed = (questions, document.details) == self._going_without
        if not (is_agreed or all(is_untouched(questions[row]) for row in rows)):
            return None
        left_out = unfinished_rows(document.snapshot, errors)
        if len(left_out) == len(questions) or storage_errors(document.revision.abridged(), errors):
            return None
        return left_out

    def go_without_unfinished(self, is_agreed: bool) -> None:
        """The teacher's choice holds until the next edit."""
        document = self._document
        self._going_without = (document.questions, document.details) if is_agreed else None

    def spot_of(self, finding: Finding) -> Spot:
        """By id, since questions may have moved in the moment since they were checked."""
        ids = (self._checked[finding.question - 1]._id,) if finding.question else ()
        is_there = all(self._document.row_of(each) is not None for each in ids)
        return Spot(ids, finding._part, finding._item) if is_there else Spot()

    def refresh(self) -> None:
        """Returns when the findings are up to date."""
        self._slices.start(self._refreshing())
        hold_until(lambda: not self._slices.is_running)

    def _postpone(self) -> None:
        self._slices.stop()
        # No verdict about a part must pass for one about the whole.
        if not self._document.is_partial:
            self._timer.start()

    def _refreshing(self) -> Steps[None]:
        self._timer.stop()
        document, self._is_checking = self._document, True
        revision = document.revision
        self._inspect_new_pictures()
        yield
        found = (yield from self.checker.in_steps(revision)) if document.is_open else []
        by_question: dict[int, list[Finding]] = {}
        for finding in found:
            if finding.question and finding.severity is not Severity.NOTICE:
                asked = revision.questions[finding.question - 1]
                by_question.setdefault(asked._id, []).append(finding)
                yield
        yield
        self._is_checking, self._checked = False, revision.questions
        fresh = document.row + 1 if document.fresh_id and document.row is not None else -1
        held_back = by_question.pop(document.fresh_id or 0, ())
        self.findings = [each for each in found if each.question != fresh]
        self.can_fix = any(each.fixable for each in self.findings)
        self.is_holding_back = any(each.severity is Severity.ERROR for each in held_back)
        self._by_question = by_question
        self.updated.emit()

    def refresh_fully(self) -> None:
        """For when the teacher asks what is wrong: then the fresh question counts too."""
        self._document.fresh_id = None
        self.refresh()

    def stop(self) -> None:
        self._timer.stop()
        self._slices.stop()
        self._background.stop()

    def _restart(self) -> None:
        self.findings, self._by_question, self._waiting, self.can_fix = [], {}, [], False
        self._inspected = ()
        self._timer.stop()
        self._postpone()
        self.updated.emit()

    def _after_leaving(self) -> None:
        if self.is_holding_back and not self._timer.isActive():
            self._timer.start()

    def _inspect_new_pictures(self) -> None:
        revision = self._document.revision
        basis = (revision.rest.files, revision.rest.dialect, revision.questions.media().keys())
        if basis != self._inspected:
            self._inspected = basis
            self._waiting = self.checker.inspections_due(revision.abridged())
            if not self._is_inspecting:
                self._inspect_next()

    def _inspect_next(self, _result: object = None) -> None:
        """One at a time, so that the thread rests while the window is busy."""
        was_inspecting, self._is_inspecting = self._is_inspecting, bool(self._waiting)
        if self._waiting:
            self._background.run(self._waiting.pop(0), self._inspect_next)
        elif was_inspecting and not self._timer.isActive():
            self._timer.start()
