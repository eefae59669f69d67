import sys

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from quizeditor.gui.printing.print_dialog import PrintDialog, usual_paper
from quizeditor.model import Picture, Question, Quiz
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot
from tests.render.reading import pages_of
from tests.support.packages import png
from tests.support.processes import linux_only, python


def quiz_of(count, **more):
    return Snapshot(Quiz("", [Question(f"Q{n}q", (f"A{n}a",), **more) for n in range(count)]))


def shown(teacher, dialog):
    teacher.settle()
    teacher.qtbot.waitUntil(lambda: dialog.view.count > 0 and dialog.view.is_settled)
    return dialog.position.text()


def in_dialog(teacher, snapshot, act):
    def answer(dialog):
        shown(teacher, dialog)
        act(dialog)
        teacher.press("Escape")

    teacher.will(answer)
    PrintDialog(teacher.window, snapshot, "Črke: 3.b").ask()
    teacher.settle()


def test_the_preview_follows_the_keys(teacher):
    def act(dialog):
        assert shown(teacher, dialog) == "Page 1 of 1"
        sheet = dialog.view.image
        teacher.press("Down", "Down")
        assert shown(teacher, dialog) == "Page 1 of 4"
        front = dialog.view.image
        teacher.press("PgDown")
        assert shown(teacher, dialog) == "Page 2 of 4"
        assert sheet != front != dialog.view.image
        teacher.press("Tab", "Tab", "End", "Right")
        assert shown(teacher, dialog) == dialog.view.accessibleDescription() == "Page 4 of 4"
        assert not dialog.forward.isEnabled()

    in_dialog(teacher, quiz_of(7), act)


def test_it_fits_a_small_screen_and_every_stop_has_a_name(teacher):
    def act(dialog):
        teacher.press("Down")
        shown(teacher, dialog)
        assert dialog.warning.isVisible()
        dialog.resize(960, 450)
        teacher.settle()
        assert (dialog.width(), dialog.height()) == (960, 450)
        names = []
        for _stop in range(12):
            widget = QApplication.focusWidget()
            names.append(widget.accessibleName() or widget.text())
            teacher.press("Tab")
        assert names[:6] == [
            "Worksheet",
            "Pages",
            "Large pictures",
            "Paper",
            "Preview",
            "Next page",
        ]
        assert {"Print…", "Save as PDF…", "Close", "Show all"} <= set(names)
        assert all(names)

    in_dialog(teacher, quiz_of(2, image=Picture("gone.png")), act)


def test_the_chosen_pages_are_saved_and_the_choices_remembered(teacher, tmp_path):
    def save(dialog):
        teacher.click("Worksheet")
        teacher.pick(dialog.halves, "Key only")
        teacher.pick(dialog.paper, "Letter")
        teacher.will_pick(tmp_path / "Test 3.b")
        teacher.click("Save as PDF…")
        assert dialog.banner.label.text() == "Saved as “Test 3.b.pdf”."
        teacher.pick(dialog.paper, "A4")

    def look(dialog):
        assert dialog.layouts.checkedButton().text() == "Worksheet"
        assert dialog.paper.currentText() == "A4"

    in_dialog(teacher, quiz_of(2), save)
    [page] = pages_of(tmp_path / "Test 3.b.pdf")
    assert page.text.startswith("Črke: 3.b Answer key · 2 questions 1. A0a 2. A1a")
    assert page.width == pytest.approx(215.9)
    in_dialog(teacher, quiz_of(2), look)


def test_large_pictures_are_offered_for_a_worksheet_and_remembered(teacher, tmp_path):
    files = {"map.png": StoredFile.in_memory(png())}
    snapshot = quiz_of(1, image=Picture("map.png")).with_files(files)

    def choose(dialog):
        assert not dialog.large.isVisible()
        teacher.click("Worksheet")
        teacher.click("Large pictures")

    def save(dialog):
        teacher.will_pick(tmp_path / "map.pdf")
        teacher.click("Save as PDF…")

    in_dialog(teacher, snapshot, choose)
    in_dialog(teacher, snapshot, save)
    [((_left, top, _right, bottom), _pixels)] = pages_of(tmp_path / "map.pdf")[0].pictures
    assert bottom - top == pytest.approx(85, abs=0.5)


@linux_only
def test_a_pdf_that_cannot_be_saved_is_told_of(teacher, tmp_path):
    def save(dialog):
        # Short enough for the file dialog, but not with ".pdf" after it.
        teacher.will_pick(tmp_path / ("x" * 252 + ".b"))
        teacher.will_click("OK")
        teacher.click("Save as PDF…")
        assert not dialog.banner.isVisible()

    in_dialog(teacher, quiz_of(1), save)
    assert teacher.told[-1].startswith("The PDF was not saved.\n\nThe name is too long.")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("sl_SI", "a4"), ("C", "a4")],
)
def test_the_usual_paper_is_the_countrys(locale, paper):
    assert usual_paper(QLocale(locale)) == paper


# In a process of its own, where Qt finds no printing plugin and so no real printer.
PRINT = """
import sys
from PySide6.QtCore import QMarginsF, QTimer
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from quizeditor.gui.printing.print_dialog import PrintDialog
from tests.gui.printing.test_printing import quiz_of

application = QApplication([])
application.setLibraryPaths([])

def answer():
    printer = application.activeModalWidget().printer()
    assert not printer.printerName()
    printer.setOutputFileName(sys.argv[1])
    printer.setPageSize(QPageSize(QPageSize.PageSizeId[sys.argv[2]]))
    printer.setPageMargins(QMarginsF(12, 3, 2, 9), QPageLayout.Unit.Millimeter)
    printer.setPrintRange(printer.PrintRange.PageRange)
    printer.setFromTo(3, 4)
    QDialog.done(application.activeModalWidget(), QDialog.DialogCode.Accepted)

window = QWidget()
dialog = PrintDialog(window, quiz_of(7), "Test")
dialog.layouts.buttons()[2].click()
dialog.paper.setCurrentIndex(0)
waiting = QTimer(interval=10)
waiting.timeout.connect(lambda: hasattr(application.activeModalWidget(), "printer") and answer())
waiting.start()
dialog.accept_button.click()
print(dialog.banner.label.text())
dialog.reject()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the print dialog is the system's")
@pytest.mark.parametrize(("paper", "width"), [("A4", 210), ("Letter", 215.9), ("A5", 148)])
def test_cards_line_up_whatever_margins_and_paper_the_printer_has(tmp_path, paper, width):
    result = python(PRINT, tmp_path / "printer.pdf", paper)
    assert result.stdout.endswith("The pages were sent to the printer.\n"), result.stderr
    front, back = pages_of(tmp_path / "printer.pdf")
    assert front.width == pytest.approx(width, abs=0.3)
    x, back_x = front.middle_of("Q6q")[0], back.middle_of("A6a")[0]
    assert x < front.width / 3
    assert x + back_x == pytest.approx(front.width, abs=0.4)
