"""Wavy lines on the card, and their menu."""

import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

import quizeditor
from quizeditor import Choice, Gaps, Match, Pair, Picture, Question, from_markup
from quizeditor.gui.shell import language
from quizeditor.gui.spelling.waves import baselines, canvas_of
from quizeditor.model.content import pieces_of
from quizeditor.spelling import my_words
from tests.support.packages import FIXTURES, make_folder
from tests.support.teacher import files_mime

TYPO = Question("Izračnuaj vsoto obeh števil.", ["sedem"])


def test_a_word_is_marked_and_counted_only_once_it_is_finished(teacher, reader):
    teacher.write("Calculate the summ")
    assert (reader.marked(), reader.count()) == (set(), "")
    teacher.type(" of the numbrs")
    assert (reader.marked(), reader.count()) == ({"summ"}, "1 possible typo")
    teacher.press("Left")
    assert (reader.marked(), reader.count()) == ({"summ", "numbrs"}, "2 possible typos")
    teacher.type("\tsevven")
    teacher.press("Tab")
    assert "sevven" in reader.marked()


def test_marking_touches_neither_the_quiz_nor_its_verdict(teacher, reader):
    reader.open(TYPO, title="Vsote")
    assert reader.marked() == {"Izračnuaj"}
    assert (teacher.document.history.count(), teacher.window.isWindowModified()) == (0, False)
    assert teacher.problems() == []
    assert teacher.window.statusBar().verdict.text() == "Ready to export"


@pytest.mark.parametrize("place", ["text", "title", "topic"])
def test_the_line_is_painted_under_its_word_and_nowhere_else(teacher, reader, place):
    text = "😀😀 napkaa ni"
    reader.open(Question(text, ["da"], topic=text), title=text)
    fields = {"text": teacher.form.text, "title": teacher.editor.title}
    field = fields.get(place, teacher.form.topic.line)
    (underline,) = reader.underlines(field)
    assert underline[:2] == (5, 11)
    marked = canvas_of(field).grab().toImage()
    my_words.add("napkaa")
    reader.checker.read_my_words()
    plain = canvas_of(field).grab().toImage()
    points = [(x, y) for x in range(plain.width()) for y in range(plain.height())]
    xs, ys = zip(*(p for p in points if marked.pixel(*p) != plain.pixel(*p)), strict=True)
    ((line, room),) = baselines(field, 5, 11)
    assert (min(xs), max(xs)) == (pytest.approx(line.x1(), abs=3), pytest.approx(line.x2(), abs=6))
    assert line.y1() <= min(ys) <= max(ys) <= line.y1() + room + 3


def test_a_description_is_marked_and_a_source_is_not(teacher, reader):
    reader.open(Question("Kaj je to?", ["pes"]))
    teacher.drop(files_mime(FIXTURES / "format-1" / "panj.png"))
    teacher.click("Describe")
    teacher.type("Rumna lisa\tFotto Ana")
    assert teacher.questions[0].image == Picture("panj.png", "Rumna lisa", "Fotto Ana")
    assert reader.marked() == {"Rumna"}


def test_nothing_is_marked_while_a_letter_is_being_composed(teacher, reader):
    reader.open(TYPO)
    teacher.form.text.focus_at_end()
    QApplication.sendEvent(teacher.form.text, QInputMethodEvent("ˇ", []))
    assert reader.marked() == set()
    done = QInputMethodEvent()
    done.setCommitString(" č")
    QApplication.sendEvent(teacher.form.text, done)
    assert (reader.marked(), teacher.texts) == ({"Izračnuaj"}, [f"{TYPO.text} č"])


def test_distractors_are_marked_faintly_or_not_at_all_and_never_counted(teacher, reader):
    choices = [Choice("življenje", True), Choice("živlenje"), Choice("smrrt")]
    reader.open(
        Question("Kaj je prav?", choices=choices),
        Question("Poveži.").with_body(Match([Pair("pes", "laja")] * 2, ["mjavkka"])),
        Question("Pes _____.").with_body(Gaps([["laja"]], ["brenčči"])),
    )
    for faint in ("(smrrt)", "(mjavkka)", "(brenčči)"):
        assert (reader.marked(), reader.count()) == ({faint}, "")
        teacher.press("Ctrl+PgDown")


def test_a_suggestion_keeps_the_marks_and_is_one_undo_step(teacher, reader):
    reader.open(Question(before := from_markup("<math>x</math> <b>Izra</b>čnuaj to."), ["7"]))
    menu = reader.right_click(teacher.form.text, "Izračnuaj")
    assert menu.actions()[0].text() == "Looking for suggestions…"
    reader.choose(menu, "Izračunaj")
    after = from_markup("<math>x</math> <b>Izra</b>čunaj to.")
    assert (pieces_of(teacher.texts[0]), reader.marked()) == (pieces_of(after), set())
    teacher.press("Ctrl+Z")
    assert (pieces_of(teacher.texts[0]), teacher.document.is_modified) == (pieces_of(before), False)


def test_the_menu_key_and_enter_correct_the_word_at_the_cursor(teacher, reader):
    reader.open(TYPO, title="Matemtika")
    teacher.editor.title.focus_at_end()
    menu = reader.menu_key()
    reader.until(menu.activeAction)
    teacher.qtbot.keyClick(menu, "\r")
    assert teacher.document.details.title == teacher.editor.title.text() == "Matematika"


def test_a_right_word_has_the_usual_menu(teacher, reader):
    reader.open(TYPO)
    teacher.form.text.focus_at_end()
    menu = reader.menu_key()
    assert menu.actions()[0].text() == "Undo"
    menu.close()


def test_a_change_that_would_make_a_wrong_choice_right_is_refused(teacher, reader):
    asked = Question("Kaj je narobe?", choices=[Choice("živlenje", True), Choice("življenje")])
    reader.open(asked)
    reader.choose(reader.right_click(teacher.form.answers.tiles[0].field, "živlenje"), "življenje")
    assert teacher.questions == (asked,)
    assert "would read the same as the right answer" in teacher.banner.label.text()


def test_my_words_hold_everywhere_and_ignored_ones_in_their_quiz(teacher, reader):
    reader.open(Question("Kdo sta Brundo in Cufek?", ["cufek"]))
    reader.choose(reader.right_click(teacher.form.text, "Brundo"), "Add to my words")
    assert (reader.marked(), teacher.document.is_modified) == ({"Cufek", "cufek"}, False)
    reader.choose(reader.right_click(teacher.form.text, "Cufek"), "Ignore in this quiz")
    teacher.press("Ctrl+S")
    teacher.restart()
    teacher.open(reader.folder)
    assert (reader.marked(), reader.count()) == (set(), "")
    teacher.write("Are Brundo and Cufek here?")
    assert reader.marked() == {"Cufek"}


def test_questions_are_left_out_together_and_stay_so_when_copied_and_saved(teacher, reader):
    reader.open(TYPO, Question("Popravi: živlenje", ["življenje"]), Question("Kje?", ["tukkaj"]))
    teacher.select(1, 2)
    teacher.choose("Leave out of the spelling check")
    assert reader.marked() == set()
    assert reader.count() == "1 possible typo · This question is not checked"
    teacher.press("Ctrl+C", "Ctrl+V", "Ctrl+S")
    saved = quizeditor.load(reader.folder).quiz.questions
    assert [each._is_spelling_off for each in saved] == [True] * 4 + [False]
    teacher.select(1)
    teacher.press("Ctrl+2")
    assert reader.marked() == set()
    teacher.choose("Include in the spelling check")
    assert reader.marked() == {"Izračnuaj"}


def test_it_goes_on_after_the_window_changes_its_language(teacher, reader):
    reader.open(TYPO)
    try:
        teacher.choose("Deutsch")
        assert (reader.marked(), reader.count()) == ({"Izračnuaj"}, "1 möglicher Tippfehler")
    finally:
        language.apply("en")


# Languages

ENGLISH = [
    Question("Which river flows through London?", ["the Thames"]),
    Question("Which animal is the largest in the wrold?", ["the blue whale"]),
]
WORDS = {"pes": "dog", "mačka": "kitten", "hiša": "house", "drevo": "tree", "šola": "shcool"}


@pytest.mark.parametrize("stated", ["sl", "de-AT"])
def test_a_quiz_in_another_language_is_checked_in_that_and_mended_in_one_click(
    teacher, reader, stated
):
    reader.open(*ENGLISH, lang=stated)
    assert (reader.marked(), reader.count()) == (set(), "1 possible typo")
    assert not teacher.document.is_modified
    teacher.click("Set the language: English")
    assert (teacher.document.details.lang, reader.count()) == ("en", "1 possible typo")
    assert reader.status.language.isHidden()


def test_a_quiz_without_a_language_gets_its_own(teacher, reader):
    reader.open(TYPO, Question("Katera reka teče skozi mesto?", ["Sava"]), lang="")
    assert reader.marked() == {"Izračnuaj"}
    teacher.click("Set the language: Slovenščina")
    assert teacher.document.details.lang == "sl"


def test_a_dialect_is_checked_in_its_language_without_being_asked_to_store_it(teacher, reader):
    index = (FIXTURES / "dialects" / "de-groups.xml").read_bytes()
    teacher.open(make_folder(reader.folder, {"index.xml": index}))
    assert (reader.count(), reader.checker.languages.main) == ("", "de")
    assert reader.status.language.isHidden()


@pytest.mark.parametrize("asking", ["{}", "Kako rečemo: {}?"])
def test_a_word_list_is_checked_in_both_its_languages(reader, asking):
    reader.open(*(Question(asking.format(word), [answer]) for word, answer in WORDS.items()))
    assert (reader.checker.typos, reader.checker.languages.both) == ({"shcool"}, ("sl", "en"))
    assert reader.status.language.isHidden()


def test_a_language_that_no_dictionary_knows_is_no_sea_of_red(reader):
    text = "Melyik folyó szeli ketté Magyarország fővárosát, és hány híd ível át fölötte összesen?"
    reader.open(Question(text, ["kilenc közúti"]))
    assert (reader.marked(), reader.count()) == (set(), "Many unknown words")
