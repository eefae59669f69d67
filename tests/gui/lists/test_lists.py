"""A word list, photos or a covered map is converted in three steps, and undone in one."""

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

import quizeditor
from quizeditor import Kind
from quizeditor.render.marks import COVER, INK
from tests.support.lists import WORDS
from tests.support.packages import encoded, make_file, make_folder, png
from tests.support.picture_editing import drag, in_editor, pixels
from tests.support.teacher import files_mime

ROWS = WORDS.replace("=", "\t").split("; ")
SUGGEST, MATCH = "Suggest wrong choices…", "Make matching questions…"
TOWNS = ["Celje", "Koper", "Kranj", "Ptuj", "Bled", "Piran", "Idrija"]
PLACES = [(60 + 100 * at, 40 + 70 * at) for at in range(len(TOWNS))]
LABEL = (0, 160, 0)


def take_offer(teacher, words):
    teacher.will(lambda _dialog: teacher.press("Return"))
    teacher.click(words, teacher.banner)


def assert_valid_and_undone_at_once(teacher, before, folder):
    teacher.press("Ctrl+Z")
    assert teacher.document.revision is before
    teacher.press("Ctrl+Y")
    teacher.save_in(folder)
    assert {each.code for each in quizeditor.validate(folder).findings} <= {"alt-missing"}


@pytest.mark.parametrize(
    ("offer", "kinds"), [(SUGGEST, [Kind.CHOICE] * 40), (MATCH, [Kind.MATCH] * 8)]
)
def test_a_pasted_list(teacher, tmp_path, offer, kinds):
    teacher.paste("\n".join(ROWS))
    before = teacher.document.revision
    teacher.select(3)  # The offer is still about all that came.
    take_offer(teacher, offer)
    assert [each.kind for each in teacher.questions] == kinds
    assert len(teacher.document.selection) == len(kinds)
    assert_valid_and_undone_at_once(teacher, before, tmp_path / "quiz")


def test_a_typed_list_that_is_pasted_into_an_empty_question_is_no_question(teacher):
    def add(dialog):
        teacher.qtbot.waitUntil(dialog.accept_button.isEnabled)
        teacher.click(dialog.accept_button)

    typed = "\n".join(ROWS).replace("\t", " - ")
    teacher.press("Ctrl+N")
    teacher.will(add)
    teacher.paste(typed)
    take_offer(teacher, SUGGEST)
    assert [each.kind for each in teacher.questions] == [Kind.CHOICE] * 40
    teacher.press("Ctrl+Return")
    teacher.type("Learn: ")
    teacher.paste(typed)
    assert teacher.texts[-1] == f"Learn: {typed}"


def test_an_imported_list(teacher, tmp_path):
    def add(dialog):
        teacher.qtbot.waitUntil(dialog.accept_button.isEnabled)
        teacher.click(dialog.accept_button)

    teacher.will(add)
    teacher.drop(files_mime(make_file(tmp_path / "a.tsv", "\n".join(["Question\tAnswer", *ROWS]))))
    take_offer(teacher, SUGGEST)
    assert {each.kind for each in teacher.questions} == {Kind.CHOICE}


@pytest.mark.parametrize("offer", [SUGGEST, MATCH])
def test_photos(teacher, tmp_path, offer):
    colours = ["Red", "Green", "Blue", "Yellow", "Black"]
    folder = make_folder(tmp_path / "photos", {f"{each}.png": png(each) for each in colours})
    teacher.will(
        lambda dialog: (teacher.type("Which colour?"), teacher.click(dialog.accept_button))
    )
    teacher.drop(files_mime(folder))
    before = teacher.document.revision
    take_offer(teacher, offer)
    if offer == MATCH:
        for pair in teacher.questions[0].body.pairs:
            assert teacher.document.files[pair.left.image.src].read("") == png(pair.right.text)
    else:
        assert [len(each.choices) for each in teacher.questions] == [4] * 5
    assert_valid_and_undone_at_once(teacher, before, tmp_path / "quiz")


def cover_a_map(teacher, tmp_path, format_):
    picture = Image.new("RGB", (800, 560), "white")
    for x, y in PLACES:
        ImageDraw.Draw(picture).rectangle((x, y, x + 80, y + 24), LABEL)
    teacher.press("Ctrl+N")
    teacher.drop(files_mime(make_file(tmp_path / f"map.{format_}", encoded(picture, format_))))

    def work(dialog):
        teacher.click("One question for each")
        for town, (x, y) in zip(TOWNS, PLACES, strict=True):
            drag(dialog, x - 4, y - 4, x + 86, y + 30)
            teacher.type(town)
        teacher.click(dialog.accept_button)

    in_editor(teacher, work)


def is_near(colour, wanted):
    return max(abs(a - b) for a, b in zip(colour, wanted, strict=False)) < 30


@pytest.mark.parametrize("format_", ["png", "jpeg"])
def test_a_covered_map_becomes_one_picture_with_numbers(teacher, tmp_path, format_):
    cover_a_map(teacher, tmp_path, format_)
    before = teacher.document.revision
    take_offer(teacher, MATCH)
    assert [len(each.body.pairs) for each in teacher.questions] == [4, 3]
    assert len(teacher.document.files) == 4
    for question in teacher.questions:
        assert question.text == "What is under each number? Match the pairs."
        own = [pair.right.text for pair in question.body.pairs]
        assert own == [town for town in TOWNS if town in own]
        assert [pair.left.text for pair in question.body.pairs] == list("1234"[: len(own)])
        asked, lifted = (
            pixels(teacher, each).convert("RGB") for each in (question.image, question.answer_image)
        )
        for town, (x, y) in zip(TOWNS, PLACES, strict=True):
            at = x + 18, y + 12
            assert is_near(asked.getpixel(at), (INK if town in own else COVER).getRgb())
            assert is_near(lifted.getpixel(at), LABEL if town in own else COVER.getRgb())
    assert_valid_and_undone_at_once(teacher, before, tmp_path / "quiz")


def test_a_covered_map_becomes_choices(teacher, tmp_path):
    cover_a_map(teacher, tmp_path, "png")
    take_offer(teacher, SUGGEST)
    assert [each.right_answers[0] for each in teacher.questions] == TOWNS
    assert {len(set(each.body.texts()) & set(TOWNS)) for each in teacher.questions} == {4}


def test_by_keys_she_strikes_one_choice_and_gets_another_for_the_next(teacher):
    def work(dialog):
        line = dialog.plan.lines[0]
        first, second, third = line.offers
        teacher.press("Space", "F5", "Right", "Right", "Delete")
        cell = dialog.preview.currentIndex()
        assert cell.data(Qt.ItemDataRole.CheckStateRole) == Qt.CheckState.Unchecked
        assert cell.data() not in (first.text, second.text, third.text)
        wanted.update({"pes", second.text, third.text})
        teacher.press("Return")

    wanted = set()
    teacher.paste("\n".join(ROWS))
    teacher.select(1)
    teacher.will(work)
    teacher.press("Ctrl+Shift+K")
    assert set(teacher.questions[0].body.texts()) == wanted
    assert {each.kind for each in teacher.questions[1:]} == {Kind.OPEN}


def test_choices_that_lack_wrong_ones_offer_to_suggest_them(teacher):
    teacher.write("When did the war end?\t1945")
    teacher.pick(teacher.form.side.kind, "Choices")
    teacher.will(lambda _dialog: teacher.press("Return"))
    teacher.click(SUGGEST, teacher.form)
    assert (len(teacher.questions[0].choices), *teacher.questions[0].right_answers) == (4, "1945")
    assert teacher.form.paper.answers.editor.suggest_button.isHidden()


def test_another_number_of_choices_is_shown_before_it_is_taken(teacher):
    def work(dialog):
        teacher.press("Tab", "3", "Return")
        assert dialog.isVisible()
        assert len(dialog.plan.lines[0].offers) == 2
        teacher.press("Return")

    teacher.paste("\n".join(ROWS))
    teacher.will(work)
    teacher.press("Ctrl+Shift+K")
    assert {len(each.choices) for each in teacher.questions} == {3}


def test_she_is_told_which_questions_were_left_and_why(teacher):
    def work(dialog):
        assert dialog.note.label.text() == (
            "1 question left as it was: Other answers may be right too."
        )
        teacher.press("Return")

    def read(dialog):
        assert dialog.findChild(QListWidget).item(0).text() == "3: Other answers may be right too."
        dialog.reject()

    teacher.paste("\n".join([*ROWS[:10], "Name one river.\tSava"]))
    teacher.will(work)
    teacher.press("Ctrl+Shift+J")
    assert teacher.banner.label.text() == "Done: 2 questions. 1 question left as it was."
    teacher.will(read)
    teacher.click("Show why", teacher.banner)


def test_where_nothing_can_be_done_the_dialog_says_why(teacher):
    def work(dialog):
        assert not dialog.accept_button.isEnabled()
        assert "It is not finished." in dialog.note.label.text()
        teacher.press("F5", "Space", "Return", "Escape")

    teacher.write("A draft")
    before = teacher.document.revision
    teacher.will(work)
    teacher.press("Ctrl+Shift+K")
    assert teacher.document.revision is before


@pytest.mark.parametrize("is_in_place", [False, True])
def test_the_other_way_round(teacher, is_in_place):
    teacher.paste("big\tvelik\nlarge\tvelik\ndog\tpes")
    teacher.will(lambda _dialog: teacher.press(*["Tab", "Space"] * is_in_place, "Return"))
    teacher.press("Ctrl+Shift+T")
    assert teacher.texts == ["big", "large", "dog"] * (not is_in_place) + ["velik", "pes"]
    assert teacher.questions[-2].answers == ("big", "large")
