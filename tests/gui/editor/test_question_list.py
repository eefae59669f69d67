"""What the list shows: topics, kinds, answers and counts."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt

import quizeditor
from quizeditor import Package, Question, Quiz
from quizeditor.gui.editor.question_list.model import ROWS_MIME
from tests.support.packages import FIXTURES


def open_with(teacher, tmp_path, *questions):
    quizeditor.save(Package(Quiz("List", questions)), tmp_path / "quiz")
    teacher.open(tmp_path / "quiz")
    return teacher.editor.list


@pytest.fixture
def view(teacher, tmp_path):
    topics = zip("ABCDE", ("Reke", "Reke", "Gore", "Gore", "Gore"), strict=True)
    return open_with(teacher, tmp_path, *(Question(text, ["x"], topic=at) for text, at in topics))


def spoken(view, row):
    return view.model().index(row).data(Qt.ItemDataRole.AccessibleTextRole).splitlines()


def headings(view):
    """Of the rows that have room for one."""
    heights = list(map(view.rowHeight, range(view.model().rowCount())))
    usual = view.verticalHeader().defaultSectionSize()
    return {row: spoken(view, row)[2] for row, height in enumerate(heights) if height != usual}


def test_each_kind_is_named_with_its_answer_or_its_size(teacher):
    teacher.open(FIXTURES / "format-2")
    view = teacher.editor.list
    assert {spoken(view, row)[1] for row in range(len(teacher.questions))} >= {
        "Choices · Moder lik brez oglišč",
        "A number · 31,4 ± 0,1 cm",
        "Match pairs · 2 pairs",
        "Put in order · 4 items",
    }


def test_headings_follow_deleting_undoing_moving_and_filtering(teacher, view):
    assert headings(view) == {0: "Reke · 2", 2: "Gore · 3"}
    teacher.select(1, 3)
    teacher.press("Delete")
    assert headings(view) == {0: "Reke · 1", 1: "Gore · 2"}
    teacher.press("Ctrl+Z")
    teacher.select(3)
    teacher.press("Alt+Up")
    assert headings(view) == {0: "Reke · 1", 1: "Gore · 1", 2: "Reke · 1", 3: "Gore · 2"}
    teacher.pick(teacher.editor.filters.topic, "Gore")
    assert (teacher.listed(), headings(view)) == ([2, 4, 5], {0: "Gore · 3"})
    teacher.will_click("Don't save")
    teacher.write("One?\t1", "Two?")
    assert (headings(view), spoken(view, 1)[1]) == ({}, "Open answer · no answer yet")


def test_a_drop_finds_its_place_below_a_heading(teacher, view):
    mime = QMimeData()
    mime.setData(ROWS_MIME, b"")
    teacher.drop(mime, view.viewport(), QPoint(40, view.rowViewportPosition(3) - 5))
    assert "".join(teacher.texts) == "BCADE"


def test_what_is_found_and_selected_is_counted(teacher, view):
    assert teacher.editor.filters.search.placeholderText() == "Search 5 questions"
    assert not view.counts.isVisible()
    teacher.type("gore")  # In the list, which hands it to the search.
    assert teacher.listed() == [3, 4, 5]
    teacher.select(1, 2)
    assert view.counts.isVisible()
    assert view.counts.text() == "Found: 3 · Selected: 2"
    teacher.press("Delete")
    assert view.counts.text() == "Found: 1"
    assert teacher.editor.filters.search.placeholderText() == "Search 3 questions"


def test_the_question_mark_of_a_hebrew_question_is_at_its_left(teacher, tmp_path):
    """So it moves the words along, where at the right it would only be added to them."""
    view = open_with(teacher, tmp_path, *(Question(f"מה זה{end}", ["x"]) for end in ("", "", "?")))
    picture, (without, with_mark) = view.viewport().grab().toImage(), (1, 2)

    def line(row):
        box = view.visualRect(view.model().index(row))
        return [
            [picture.pixel(x, y) for y in range(box.top(), box.center().y())]
            for x in range(box.width() // 5, box.width())
        ]

    blank, pairs = line(without)[-1], zip(line(without), line(with_mark), strict=True)
    first_difference = next(at for at, (one, other) in enumerate(pairs) if one != other)
    end_of_words = max(at for at, pixels in enumerate(line(without)) if pixels != blank)
    assert first_difference < end_of_words - view.fontMetrics().height()
