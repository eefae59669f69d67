"""Searching all quizzes, and gathering their questions, in the real window."""

import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from quizeditor.gui import settings
from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.i18n import _
from quizeditor.library.cover import State
from tests.gui.test_access import SCREENS, assert_usable
from tests.support.library import asking, quiz_in
from tests.support.packages import choice_question, codes_in, contents, png
from tests.support.teacher import LEFT, action_of, files_mime

PATIENCE = 60_000
COMMAND = "Questions from my quizzes…"


@pytest.fixture
def library(documents):
    folder = documents / "My quizzes"
    for n in range(3):
        quiz_in(
            folder / f"Ura {n}",
            asking(f"Kako visoka je gora {n}?", f"{n} m", topic="Gore"),
            asking("Katera reka je to?", f"Sava {n}", topic="Vode", image="a.png"),
            asking("Katera reka je najdaljša?", topic="Vode"),
            choice_question(f"Koliko je {n} × 8?"),
            files={"a.png": png((80 * n, 0, 0))},
            lang="sl",
        )
    return folder


def wait_for_quizzes(teacher, count, state=State.CHECKED):
    covers = lambda: teacher.window.component(Catalogue).covers.values()  # noqa: E731
    teacher.qtbot.waitUntil(
        lambda: [each.state for each in covers()] == [state] * count, timeout=PATIENCE
    )


def listed(teacher, finder=None):
    finder = finder or teacher.start_page.finding.finder
    teacher.qtbot.waitUntil(lambda: finder.is_settled, timeout=PATIENCE)
    return sorted(hit.entry.text for hit in finder.list.hits)


@pytest.fixture
def page(teacher, library):
    teacher.restart()
    wait_for_quizzes(teacher, 3)
    return teacher.start_page


def test_the_questions_on_rivers_become_a_quiz_in_three_steps(teacher, page, library, tmp_path):
    teacher.type("REK")
    assert len(listed(teacher)) == 6
    teacher.click("Tick all")
    teacher.click("Make a quiz of the ticked (6)")
    assert teacher.banner.label.text() == "Added 4 questions. 2 duplicates were left out."
    assert (teacher.document.quiz.title, teacher.document.quiz.lang) == ("Vode", "sl")
    assert teacher.document.is_modified
    shutil.rmtree(library)
    teacher.save_in(tmp_path / "reke")
    pictures = {data for name, data in contents(tmp_path / "reke").items() if ".png" in name}
    assert pictures == {png((80 * n, 0, 0)) for n in range(3)}
    assert codes_in(tmp_path / "reke") == []


def test_by_keys_alone_ticks_outlast_searches(teacher, page):
    teacher.press("Ctrl+F")
    teacher.type("gora 1")
    assert listed(teacher) == ["Kako visoka je gora 1?"]
    teacher.press("Return", "Space")
    teacher.type("koliko 2")
    assert listed(teacher) == ["Koliko je 2 × 8?"]
    teacher.press("Down", "Space", "Ctrl+Return")
    assert teacher.texts == ["Kako visoka je gora 1?", "Koliko je 2 × 8?"]


def test_a_click_on_the_box_ticks_and_one_on_the_words_only_shows(teacher, page):
    teacher.type("katera to")
    finder = page.finding.finder
    listed(teacher)
    teacher.click_cell(finder.list, 1)
    hit, view = finder.list.hits[1], finder.preview.view
    teacher.qtbot.waitUntil(
        lambda: bool(view.card) and hit.entry.answer in view.card.question.answers
    )
    assert view.card.images["a.png"].pixelColor(1, 1).red() == 80 * int(hit.title[-1])
    assert finder.ticks.hits == []
    row = finder.list.visualRect(finder.list.currentIndex())
    QTest.mouseClick(finder.list.viewport(), LEFT, pos=QPoint(12, row.center().y()))
    assert finder.ticks.hits == [hit]
    teacher.click("Open its quiz")
    assert (teacher.document.place, teacher.document.row) == (hit.path, 1)


def test_filters_and_a_draw_from_some_topics(teacher, page):
    teacher.click(COMMAND)
    finder = page.finding.finder
    assert len(listed(teacher)) == 12
    topics = [finder.topics.item(row).text() for row in range(finder.topics.count())]
    assert topics == ["Gore · 3", "Vode · 6", "Ura 0 · 1", "Ura 1 · 1", "Ura 2 · 1"]
    teacher.click_cell(finder.topics, 0)
    teacher.click_cell(finder.topics, 1)
    assert len(listed(teacher)) == 9
    teacher.click("Draw at random")
    assert len(set(finder.ticks.hits)) == len(listed(teacher)) == 7
    assert finder.note.label.text().startswith("Drawn: 7 of 20.")
    finder.draw_bar.count.setValue(4)
    teacher.click("Draw at random")
    assert [hit.entry.topic for hit in finder.ticks.hits] == ["Gore", "Gore", "Vode", "Vode"]
    teacher.pick(finder.kind, "Choices")
    assert listed(teacher) == []
    assert finder.nothing.text() == "Nothing was found under the chosen topics and kind."


def test_ticked_questions_join_the_open_quiz_in_one_undo_step(teacher, library):
    def gather(dialog):
        wait_for_quizzes(teacher, 3)
        teacher.type("reka")
        listed(teacher, dialog.finder)
        teacher.click("Tick all")
        teacher.click("Add to this quiz (6)")

    teacher.open(library / "Ura 0")
    before = teacher.questions
    teacher.will(gather)
    teacher.press("F3")
    assert teacher.banner.label.text() == "Added 2 questions. 4 duplicates were left out."
    assert len({each.image.src for each in teacher.questions if each.image}) == 3
    teacher.press("Ctrl+Z")
    assert (teacher.questions, list(teacher.document.files)) == (before, ["a.png"])


def test_titles_lead_to_their_covers_and_escape_leads_back(teacher, page):
    teacher.type("ura 2")
    assert listed(teacher) == []
    assert "Try fewer words" in page.finding.finder.nothing.text()
    teacher.click("Quizzes with this in their title (1)")
    assert [each.title for each in page.shelf.quizzes.covers] == ["Ura 2"]
    teacher.press("Escape")
    assert (page.shelf.isVisible(), page.search.text()) == (True, "")
    assert page.count.text() == "3 quizzes"
    teacher.type("ura 1")
    teacher.click("Quizzes with this in their title (1)")
    teacher.press("Return")
    assert teacher.document.quiz.title == "Ura 1"


@pytest.mark.parametrize(
    ("words", "line"), [("koliko 2", "✓ 56"), ("koliko 2 54", "✓ 56   (found in: 54)")]
)
def test_only_the_right_answer_has_the_tick_mark(teacher, page, words, line):
    teacher.type(words)
    listed(teacher)
    row = page.finding.finder.list.currentIndex()
    assert row.data(Qt.ItemDataRole.AccessibleTextRole).splitlines()[1] == line


def test_clearing_the_search_leads_back_to_the_covers(teacher, page):
    teacher.type("gora")
    teacher.click("Clear the search")
    assert (page.shelf.isVisible(), page.search.text()) == (True, "")


def test_a_gathered_quiz_that_is_discarded_leaves_nothing_unsaved(teacher, page):
    teacher.type("gora 1")
    listed(teacher)
    teacher.press("Return", "Space", "Ctrl+F", "Ctrl+Return")
    teacher.will_click("Don't save")
    teacher.click("My quizzes")
    assert not teacher.document.is_modified


def test_ticks_outlast_the_dialog_and_show_when_it_returns(teacher, library):
    def tick(dialog):
        wait_for_quizzes(teacher, 3)
        teacher.type("gora 1")
        listed(teacher, dialog.finder)
        teacher.press("Return", "Space", "Escape")

    def take(dialog):
        assert listed(teacher, dialog.finder) == ["Kako visoka je gora 1?"]
        teacher.press("Ctrl+Return")

    teacher.open(library / "Ura 0")
    for visit in (tick, take):
        teacher.will(visit)
        teacher.press("F3")
    assert teacher.texts[4:] == ["Kako visoka je gora 1?"]


def test_she_is_asked_before_a_quiz_is_made_without_some_that_she_ticked(teacher, page, library):
    teacher.type("gora")
    listed(teacher)
    teacher.click("Tick all")
    (library / "Ura 1").rename(library / "Druga")
    teacher.will_click("Cancel")
    teacher.click("Make a quiz of the ticked (3)")
    assert teacher.told[-1].startswith("Some of the ticked questions cannot be fetched: 1 of 3.")
    teacher.will_click("Go on without them")
    teacher.click("Make a quiz of the ticked (3)")
    assert len(teacher.questions) == 2


def test_the_results_follow_the_folders_and_a_damaged_index(teacher, page, library):
    teacher.type("drava")
    assert listed(teacher) == []
    teacher.window.component(Catalogue).database.file.write_bytes(b"damaged" * 1000)
    quiz_in(library / "Nova", asking("Kje teče Drava?"))
    teacher.qtbot.waitUntil(lambda: listed(teacher) == ["Kje teče Drava?"], timeout=PATIENCE)
    wait_for_quizzes(teacher, 4)
    assert page.finding.finder.note.isHidden()


def test_a_stick_that_is_out_says_so_and_loses_no_ticks(teacher, tmp_path):
    stick = quiz_in(tmp_path / "stick" / "Reke", asking("Kje teče Soča?")).parent
    settings.put(library_folders=[str(stick)])
    teacher.restart()
    wait_for_quizzes(teacher, 1)
    stick.rename(tmp_path / "drawer")
    wait_for_quizzes(teacher, 1, State.AWAY)
    assert "Is its stick or drive connected?" in teacher.start_page.note.label.text()
    teacher.type("soca")
    assert listed(teacher) == ["Kje teče Soča?"]
    assert teacher.start_page.finding.finder.preview.note.label.text() == "Unplugged or moved"
    teacher.will_click("OK")
    teacher.press("Return", "Space", "Ctrl+Return")
    assert "“Reke” cannot be opened. It may have been moved, or be on a disk" in teacher.told[-1]
    (tmp_path / "drawer").rename(stick)
    teacher.press("Ctrl+Return")
    assert teacher.texts == ["Kje teče Soča?"]


def test_opening_a_folder_of_quizzes_offers_to_add_it(teacher, tmp_path):
    for name in ("6/reke", "7/gore"):
        quiz_in(tmp_path / "Šola" / name)
    before = contents(tmp_path)
    teacher.will_click("Add to “My quizzes”")
    teacher.drop(files_mime(tmp_path / "Šola"))
    assert teacher.told[-1].startswith("“Šola” holds 2 quizzes.")
    wait_for_quizzes(teacher, 2)
    teacher.will_click("OK")
    teacher.drop(files_mime(tmp_path / "Šola"))
    assert teacher.told[-1].endswith("They are in “My quizzes” already.")
    teacher.will(lambda _dialog: (teacher.click("Remove from the list"), teacher.click("Close")))
    teacher.click("Folders…")
    teacher.qtbot.waitUntil(teacher.start_page.welcome.isVisible)
    teacher.click(COMMAND)
    teacher.qtbot.waitUntil(lambda: listed(teacher) == [])
    assert contents(tmp_path) == before
    teacher.open(tmp_path / "Šola" / "6")  # One quiz in a folder simply opens.


@pytest.mark.parametrize("language", ["Slovenščina", "Italiano", "Deutsch"])
def test_her_folder_is_found_whichever_language_named_it(teacher, library, documents, language):
    teacher.choose(language)
    wait_for_quizzes(teacher, 3)
    library.rename(documents / _("My quizzes"))
    teacher.choose("English")
    wait_for_quizzes(teacher, 3)


def test_a_newcomer_can_name_a_folder(teacher, tmp_path):
    teacher.qtbot.waitUntil(teacher.start_page.welcome.isVisible)
    teacher.will_pick(quiz_in(tmp_path / "Kvizi" / "reke").parent)
    teacher.click("Add a folder of quizzes…")
    wait_for_quizzes(teacher, 1)
    assert teacher.start_page.shelf.isVisible()


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_all_of_it_is_named_and_fits_in_german(teacher, library, screen):
    def look(dialog):
        teacher.settle()
        assert_usable(dialog, screen)
        dialog.reject()

    settings.put(library_folders=[str(library)])
    teacher.choose("Deutsch")
    teacher.window.resize(*screen)
    wait_for_quizzes(teacher, 3)
    assert_usable(teacher.window, screen)
    teacher.start_page.search.setText("k")
    assert len(listed(teacher)) == 12
    assert_usable(teacher.window, screen)
    teacher.open(library / "Ura 0")
    for command in (COMMAND, "Folders of my quizzes…"):
        teacher.will(look)
        action_of(teacher.window, command).trigger()
