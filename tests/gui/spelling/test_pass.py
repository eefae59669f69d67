"""The pass over the whole quiz, and the options."""

import multiprocessing
from dataclasses import replace

import pytest

import quizeditor
from quizeditor import Choice, Question
from quizeditor.model.quiz import Spelling
from quizeditor.spelling import dictionaries, my_words
from tests.gui.test_access import SCREENS, assert_usable
from tests.support.packages import make_zip
from tests.support.teacher import action_of

QUESTIONS = (
    Question("Izračnuaj vsoto obeh števil.", ["sedem"], topic="Števlia"),
    Question("Izračnuaj razliko.", choices=[Choice("ena", True), Choice("Izračnuaj")]),
    Question("Kdo je Brundo?", ["medved"], topic="Števlia", explanation="To ve Cufek."),
)
CLEAN = Question("Katera reka teče skozi mesto?", ["Sava"])


def test_the_whole_quiz_is_corrected_by_keys_and_undone_step_by_step(teacher, reader):
    def work(dialog):
        assert (reader.shown(dialog), dialog.view.place.text()) == ("Matemtika", "Title")
        teacher.press("Return")
        assert reader.shown(dialog) == "Izračnuaj"
        assert "vsoto obeh števil" in dialog.view.sentence.text()
        teacher.press("Alt+A")
        reader.until(lambda: dialog.typo and dialog.typo.word.text == "Števlia")
        teacher.type("Računi\n")
        assert (reader.shown(dialog), teacher.document.row) == ("Brundo", 2)
        teacher.click("Add to my words")
        assert reader.shown(dialog) == "Cufek"
        assert dialog.view.place.text() == "Question 3 · Explanation"
        assert dialog.view.question.text() == "Kdo je Brundo?"
        teacher.click("Ignore in this quiz")
        assert reader.shown(dialog).startswith("The check is finished.")
        teacher.press("Return")
        assert not dialog.isVisible()

    reader.open(*QUESTIONS, title="Matemtika")
    before = teacher.document.quiz
    assert reader.count() == "5 possible typos"
    reader.go_through(work)
    assert teacher.document.details.title == "Matematika"
    assert teacher.texts[:2] == ["Izračunaj vsoto obeh števil.", "Izračunaj razliko."]
    assert teacher.questions[1].choices == QUESTIONS[1].choices
    assert [each.topic for each in teacher.questions] == ["Računi", "", "Računi"]
    assert (reader.count(), my_words.read()) == ("", {"Brundo"})
    teacher.press(*["Ctrl+Z"] * 4)
    assert (teacher.document.quiz, teacher.document.is_modified) == (before, False)


def test_each_decision_can_be_taken_back_within_the_pass(teacher, reader):
    def work(dialog):
        for verb in (
            "Change",
            "Change all",
            "Skip",
            "Add to my words",
            "Never check this question",
        ):
            teacher.click(verb)
            assert reader.shown(dialog).startswith("The check is finished.")
            teacher.press("Ctrl+Z")
            assert reader.shown(dialog) == "Izračnuaj"

    reader.open(CLEAN, replace(QUESTIONS[0], topic=""))
    reader.go_through(work)
    assert (teacher.document.is_modified, my_words.read()) == (False, set())


def test_arrows_pick_a_suggestion_and_enter_on_skip_skips(teacher, reader):
    def work(dialog):
        second = dialog.view.suggestions.item(1).text()
        teacher.press("Down", "Return")
        assert teacher.texts[0] == f"The {second} is here."
        assert reader.shown(dialog) == "wrold"
        while teacher.focused().property("text") != "&Skip":
            teacher.press("Tab")
        teacher.press("Return")
        assert reader.shown(dialog) == "housse"
        teacher.press("Return")
        assert "Skipped words: 2" in reader.shown(dialog)

    texts = "The catt is here.", "Where in the wrold is the housse?"
    reader.open(*map(Question, texts), lang="en")
    reader.go_through(work)
    assert teacher.texts[1] == texts[1]


def test_change_all_names_the_question_that_it_left_alone(teacher, reader):
    def work(dialog):
        teacher.type("življenje")
        teacher.click("Change all")
        assert (reader.shown(dialog), dialog.typo.row) == ("živlenje", 1)
        assert dialog.remark.isVisible()
        assert dialog.remark.label.text().startswith("Not changed in question no. 2: a wrong")

    asked = Question("Kaj je narobe?", choices=[Choice("živlenje", True), Choice("življenje")])
    reader.open(Question("Kaj je živlenje?", ["dar"]), asked)
    reader.go_through(work)
    assert (teacher.texts[0], teacher.questions[1]) == ("Kaj je življenje?", asked)


def test_the_count_opens_it_at_a_typo_far_down_a_long_quiz(teacher, reader):
    def work(dialog):
        assert (reader.shown(dialog), teacher.document.row) == ("Izračnuaj", 700)
        dialog.reject()

    reader.open(*[CLEAN] * 700, replace(QUESTIONS[0], topic=""))
    teacher.will(work)
    teacher.click("1 possible typo")


def said(reader) -> str:
    told = []
    reader.go_through(lambda dialog: told.append(reader.shown(dialog)))
    return told[0]


def test_it_says_that_nothing_was_found_and_what_it_did_not_look_at(reader):
    reader.open(CLEAN, replace(QUESTIONS[0], _is_spelling_off=True))
    assert said(reader).startswith("No typos were found.\nNot checked: 1 question\n")


@pytest.mark.parametrize(
    ("details", "why"),
    [
        ({"lang": "fr"}, "no dictionary for “Français”. You can add one under Options."),
        ({"_spelling": Spelling(is_off=True)}, "turned off for this quiz"),
    ],
)
def test_a_quiz_that_cannot_be_checked_is_never_called_clean(reader, details, why):
    reader.open(*QUESTIONS, **details)
    assert (reader.marked(), reader.count()) == (set(), "Spelling is not checked")
    assert why in said(reader)


def test_a_dictionary_that_has_been_damaged_is_never_taken_for_a_clean_quiz(reader, tmp_path):
    (added,) = dictionaries.add(french(tmp_path))
    added.files[1].unlink()
    reader.open(Question("Bonjour maisonn"), lang="fr")
    assert reader.count() == "Spelling is not checked"
    assert said(reader).startswith("The spelling could not be checked.")


def test_closing_the_window_ends_its_processes(teacher, reader):
    others = set(multiprocessing.active_children())
    reader.open(*QUESTIONS)
    assert set(multiprocessing.active_children()) - others
    teacher.restart()
    reader.until(lambda: not set(multiprocessing.active_children()) - others)


# Options


def french(folder):
    files = {"fr.aff": "SET UTF-8\n", "fr.dic": "3\nbonjour\nmaison\nchien\n"}
    return make_zip(folder / "fr.oxt", files)


def in_options(teacher, work):
    teacher.will(lambda dialog: (work(dialog), teacher.click("Close")))
    action_of(teacher.window, "Spelling options…").trigger()
    teacher.settle()


def test_a_missing_dictionary_is_added_from_the_pass_and_removed_again(teacher, reader, tmp_path):
    def add(options):
        teacher.will_pick(french(tmp_path))
        teacher.click("Add…")
        assert options.dictionaries.currentItem().text() == "Français"
        teacher.click("Close")

    def work(dialog):
        teacher.will(add)
        teacher.click("Options…")
        assert reader.shown(dialog) == "maisonn"

    def remove(options):
        assert not options.remove_button.isEnabled()
        options.dictionaries.setCurrentRow(options.dictionaries.count() - 1)
        teacher.click("Remove")

    reader.open(Question("Bonjour maisonn", ["chien"]), lang="fr")
    reader.go_through(work)
    assert reader.marked() == {"maisonn"}
    in_options(teacher, remove)
    assert reader.count() == "Spelling is not checked"


def test_a_second_language_and_turning_off_are_saved_and_undone(teacher, reader):
    reader.open(CLEAN, Question("Prevedi: drevo", ["tree"]))
    assert reader.count() == "1 possible typo"
    in_options(teacher, lambda options: teacher.pick(options.also, "English"))
    assert reader.count() == ""
    in_options(teacher, lambda options: teacher.click(options.is_on))
    teacher.press("Ctrl+S")
    assert quizeditor.load(reader.folder).quiz._spelling == Spelling(True, "en")
    assert reader.count() == "Spelling is not checked"
    teacher.press("Ctrl+Z")
    assert reader.count() == ""


def test_words_are_removed_from_both_lists(teacher, reader):
    def remove(options):
        listed = [options.words.item(row).text() for row in range(options.words.count())]
        assert listed == ["Cufek (only in this quiz)", "Brundo"]
        teacher.click("Remove the word")
        teacher.click("Remove the word")
        assert not options.forget_button.isEnabled()

    my_words.add("Brundo")
    reader.open(replace(QUESTIONS[2], topic=""), _spelling=Spelling(ignored=("Cufek",)))
    assert reader.marked() == set()
    in_options(teacher, remove)
    assert reader.marked() == {"Brundo", "Cufek"}


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_pass_and_the_status_bar_are_usable_in_the_longest_language(teacher, reader, screen):
    def look(dialog):
        reader.until(lambda: dialog.typo)
        teacher.settle()
        assert_usable(dialog, screen)
        dialog.reject()

    teacher.choose("Deutsch")
    teacher.window.resize(*screen)
    reader.open(*QUESTIONS, CLEAN, lang="it")
    assert reader.status.language.isVisible()
    assert_usable(teacher.window, screen)
    teacher.will(look)
    teacher.press("Ctrl+F7")


def test_of_two_languages_the_nearer_guess_comes_first(teacher, reader):
    def work(dialog):
        assert (reader.shown(dialog), dialog.view.new_word()) == ("kitchn", "kitchen")

    reader.open(Question("kuhinja", ["kitchn"]), _spelling=Spelling(also="en"))
    reader.go_through(work)
