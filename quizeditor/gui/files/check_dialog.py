"""Checks packages, one or many, without opening them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog, QListWidgetItem, QWidget

from quizeditor.findings import Report
from quizeditor.findings.summary import verdict_of
from quizeditor.gui import settings
from quizeditor.gui.widgets import clipboard
from quizeditor.gui.widgets.background import Background
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.empty_state import empty_state
from quizeditor.gui.widgets.file_dialogs import quiz_files_filter
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.plain import button, label, tooltip
from quizeditor.gui.widgets.sentences import sentence_list
from quizeditor.gui.widgets.tables import TextTable, set_cells
from quizeditor.i18n import _, format_number
from quizeditor.jobs.validating import validate_package
from quizeditor.jobs.versioned_saving import holds_quiz

_MOST_FINDINGS = 300


class CheckDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Check a package"), _("Open in the editor"), 46)
        self.cancel_button.setText(_("Close"))
        self.setAcceptDrops(True)
        self._paths: list[Path] = []
        # Each report, and whether anything of its package can be opened.
        self._verdicts: dict[Path, tuple[Report, bool]] = {}
        self._background = Background(self)
        self.summary = label(wraps=True)
        self.packages = TextTable(_("Packages"), (_("Package"), _("Verdict")), stretched=(0, 1))
        self.findings = sentence_list(_("Problems"))
        add = button(_("Add packages…"), self.browse, "add")
        self.buttons.addButton(add, self.buttons.ButtonRole.ResetRole)
        self._results = self.summary, self.packages, self.findings, add
        self._invitation = empty_state(
            _("Drop one zip here, or many"),
            _("Checking changes nothing in them."),
            button(_("Add packages…"), self.browse, "add"),
        )
        self.add((self._invitation, 1), self.summary, (self.packages, 2), (self.findings, 3))
        self.resize(self.minimumWidth(), parent.height() * 3 // 4)
        self.packages.currentItemChanged.connect(self._show_state)
        self.packages.itemActivated.connect(self.accept_button.click)
        self._show_state()

    @property
    def is_settled(self) -> bool:
        return len(self._verdicts) == len(self._paths)

    def chosen(self) -> Path | None:
        position = self.packages.currentIndex().row()
        return self._paths[position] if position >= 0 else None

    def browse(self) -> None:
        start = str(settings.last_folder("open_folder"))
        names, _filter = QFileDialog.getOpenFileNames(
            self, _("Check a package"), start, quiz_files_filter()
        )
        if names:
            settings.put(open_folder=str(Path(names[0]).parent))
            self.check(list(map(Path, names)))

    def check(self, paths: Sequence[Path]) -> None:
        """One that is in the list already is checked again."""
        packages = list(_packages_in(paths))
        for path in packages:
            self._verdicts.pop(path, None)
            if path not in self._paths:
                self._paths.append(path)
                self.packages.add_row(())
            self._show_row(path, "zip", _("Checking…"))
            self._background.run(partial(self._validate, path), partial(self._keep, path))
        if packages:
            first = self._paths.index(packages[0])
            self.packages.setCurrentIndex(self.packages.model().index(first, 0))
        self._show_state()
        self.packages.setFocus()

    def _validate(self, path: Path) -> tuple[Report, bool]:
        verdict = validate_package(path, self._background.progress)
        return verdict.report, verdict.opened is not None

    def _keep(self, path: Path, verdict: tuple[Report, bool]) -> None:
        self._verdicts[path] = verdict
        self._show_row(path, *verdict_of(verdict[0]))
        self._show_state()

    def _show_row(self, path: Path, icon_name: str, text: str) -> None:
        if item := self.packages.topLevelItem(self._paths.index(path)):
            set_cells(item, (path.parent.name if path.name == "index.xml" else path.name, text))
            item.setToolTip(0, tooltip(str(path)))
            item.setIcon(0, icon(icon_name))

    def _show_state(self) -> None:
        self._invitation.setVisible(not self._paths)
        for widget in self._results:
            widget.setVisible(bool(self._paths))
        text = _("Drop one zip here, or many. Checking changes nothing in them.")
        if len(self._paths) > 1:
            ready = sum(report.ok for report, _can_open in self._verdicts.values())
            counts = {"ready": format_number(ready), "count": format_number(len(self._paths))}
            text = _("Ready to upload: {ready} of {count}.").format_map(counts)
        self.summary.setText(text)
        path = self.chosen()
        report, can_open = self._verdicts.get(path or Path(), (None, False))
        self.accept_button.setEnabled(can_open)
        self.findings.clear()
        for finding in report.findings[:_MOST_FINDINGS] if report else ():
            words = f"{finding.message}\n{finding.hint}"
            self.findings.addItem(QListWidgetItem(icon(finding.severity), words))
        if report and not report.findings:
            self.findings.addItem(QListWidgetItem(icon("done"), _("No problems found.")))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if clipboard.local_paths(event.mimeData()):
            clipboard.accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        clipboard.accept_as_copy(event)
        self.check(clipboard.local_paths(event.mimeData()))

    def done(self, result: int) -> None:
        self._background.stop()
        super().done(result)


def _packages_in(paths: Sequence[Path]) -> Iterator[Path]:
    """A folder of zips, as a class hands them in, stands for those zips."""
    for path in paths:
        zips = []
        with suppress(OSError):
            if path.is_dir() and not holds_quiz(path):
                zips = sorted(each for each in path.iterdir() if each.suffix.lower() == ".zip")
        yield from zips or [path]
