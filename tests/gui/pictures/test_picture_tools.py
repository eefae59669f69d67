import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QAbstractButton, QLineEdit

import quizeditor
from quizeditor.model import Part
from quizeditor.render.marks import ASKED, COVER, INK
from tests.support.card import act_on_picture
from tests.support.packages import encoded, illustrated, make_file, make_folder
from tests.support.picture_editing import drag, pixels
from tests.support.teacher import files_mime

RED, GREEN, WHITE = (255, 0, 0), (0, 160, 0), (255, 255, 255)
GREY, YELLOW = COVER.getRgb()[:3], ASKED.getRgb()[:3]
# Around the two labels of the map, and a place in each that no "?" reaches.
FIRST, SECOND = (90, 90, 310, 170), (490, 390, 710, 470)
IN_FIRST, IN_SECOND = (110, 130), (510, 430)


@pytest.fixture
def teacher(teacher, tmp_path):
    """With a question that has a labelled map, and no answer yet."""
    image = Image.new("RGB", (800, 600), WHITE)
    ImageDraw.Draw(image).rectangle((100, 100, 300, 160), RED)
    ImageDraw.Draw(image).rectangle((500, 400, 700, 460), GREEN)
    teacher.write("Which town?")
    give(teacher, make_file(tmp_path / "Celje.png", encoded(image, "PNG")))
    return teacher


def give(teacher, path, part=Part.IMAGE):
    teacher.drop(files_mime(path), teacher.form.pictures[part].well)
    teacher.qtbot.waitUntil(lambda: teacher.form.pictures[part].well.src is not None)


def edit(teacher, work, *then, part=Part.IMAGE):
    """Does `work` in the dialog, and clicks `then` in the messages that follow."""
    teacher.will(work)
    for words in then:
        teacher.will_click(words)
    act_on_picture(teacher, teacher.form.pictures[part], "Edit…")


def covering(teacher):
    def work(dialog):
        drag(dialog, *FIRST)
        teacher.click("Apply")

    return work


def labels(teacher, picture):
    return [pixels(teacher, picture).getpixel(at) for at in (IN_FIRST, IN_SECOND)]


def test_a_cover_makes_the_answer_picture_in_one_undo_step(teacher):
    before = teacher.document.revision
    edit(teacher, covering(teacher))
    (question,) = teacher.questions
    assert labels(teacher, question.image) == [GREY, GREEN]
    assert labels(teacher, question.answer_image) == [RED, GREEN]
    assert sorted(teacher.document.snapshot.files) == ["picture-2.png", "picture.png"]
    teacher.press("Ctrl+Z")
    assert teacher.document.revision is before


def two_questions(teacher):
    def work(dialog):
        teacher.click("One question for each")
        drag(dialog, *FIRST)
        teacher.type("Črnomelj")
        drag(dialog, *SECOND)
        teacher.type("Gießen <b>\n")
        assert teacher.focused().text() == "Make 2 questions"
        teacher.press("Return")

    return work


def test_each_cover_becomes_a_question(teacher, tmp_path):
    edit(teacher, two_questions(teacher))
    first, second = teacher.questions
    assert teacher.texts == ["Which town?"] * 2
    assert (first.answers, second.answers) == (("Črnomelj",), ("Gießen <b>",))
    assert labels(teacher, first.image) == [YELLOW, GREY]
    assert labels(teacher, first.answer_image) == [RED, GREY]
    assert labels(teacher, second.image) == [GREY, YELLOW]
    assert labels(teacher, second.answer_image) == [GREY, GREEN]
    teacher.save_in(tmp_path / "quiz")
    names = sorted(quizeditor.load(tmp_path / "quiz").pictures)
    assert names == ["picture-2.png", "picture-3.png", "picture-4.png", "picture.png"]
    teacher.press("Ctrl+Z", "Ctrl+Z")  # The first takes back the title that saving gave it.
    assert [question.image.src for question in teacher.questions] == ["celje.png"]


def test_a_question_with_an_answer_is_not_overwritten_by_the_covers(teacher):
    teacher.form.answers.tab_order()[0].setFocus()
    teacher.type("Celje")
    (before,) = teacher.questions
    assert before.answers == ("Celje",)
    edit(teacher, two_questions(teacher))
    assert (len(teacher.questions), teacher.questions[0]) == (3, before)


def test_a_shared_picture_stays_for_the_other_question(teacher):
    teacher.press("Ctrl+D")
    edit(teacher, covering(teacher))
    shown = [labels(teacher, question.image) for question in teacher.questions]
    assert shown == [[RED, GREEN], [GREY, GREEN]]


@pytest.mark.parametrize(("choice", "width"), [("Keep it", 30), ("Replace it", 800)])
def test_an_answer_picture_goes_only_if_the_teacher_says_so(teacher, tmp_path, choice, width):
    own = make_file(tmp_path / "own.png", encoded(Image.new("RGB", (30, 20)), "PNG"))
    give(teacher, own, Part.ANSWER_IMAGE)
    edit(teacher, covering(teacher), choice)
    assert pixels(teacher, teacher.questions[0].answer_image).width == width
    assert labels(teacher, teacher.questions[0].image) == [GREY, GREEN]


def test_a_cover_for_good_leaves_the_uncovered_picture_nowhere(teacher):
    def work(dialog):
        teacher.click("Never lift them")
        covering(teacher)(dialog)

    edit(teacher, work)
    assert teacher.questions[0].answer_image is None
    assert list(teacher.document.snapshot.files) == ["picture.png"]


def test_editing_the_answer_picture_leaves_the_questions_alone(teacher):
    def work(dialog):
        drag(dialog, *SECOND)
        teacher.click("Apply")

    edit(teacher, covering(teacher))
    edit(teacher, work, part=Part.ANSWER_IMAGE)
    assert labels(teacher, teacher.questions[0].image) == [GREY, GREEN]
    assert labels(teacher, teacher.questions[0].answer_image) == [RED, GREY]


def test_the_keyboard_does_it_all(teacher):
    def work(dialog):
        draft = dialog.draft
        teacher.press("Space")
        cover = draft.selected
        teacher.press("Right", "Right", "Ctrl+Up", "Shift+Down")
        assert draft.selected.span == (cover.x1 + 16, cover.y1 - 1, cover.x2 + 16, cover.y2 + 7)
        teacher.press("Ctrl+Z", "Ctrl+Z")
        assert draft.selected == cover
        teacher.press("Ctrl+2", "Space", "Ctrl+3", "Space", "Shift+Tab")
        assert dialog.canvas.accessibleName() == "Picture, with arrow 1 selected"
        teacher.press("Shift+Tab", "Del", "Ctrl+Z", "Ctrl+Y")
        assert [mark.shape.name for mark in draft.sketch.marks] == ["ARROW", "MARKER"]
        teacher.press("Tab", "Tab", "Tab")
        assert teacher.focused() is not dialog.canvas
        teacher.press("Ctrl+4", "Shift+Left", "Ctrl+R", "Return")

    edit(teacher, work)
    image = pixels(teacher, teacher.questions[0].image)
    assert (image.size, image.getpixel((470, 110))) == ((600, 792), RED)
    assert INK.getRgb()[:3] in {colour for _count, colour in image.getcolors(10**5)}
    assert teacher.questions[0].answer_image is None


def test_the_mouse_moves_and_resizes_a_mark_and_a_click_adds_none(teacher):
    def work(dialog):
        drag(dialog, *FIRST)
        drag(dialog, 200, 130, 300, 230)
        drag(dialog, 410, 270, 900, 300)
        drag(dialog, 50, 500, 50, 500)
        (cover,) = dialog.draft.sketch.marks
        assert cover.span == pytest.approx((190, 190, 800, 300), abs=3)
        teacher.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Esc")

    before = teacher.document.revision
    edit(teacher, work)
    assert teacher.document.revision is before


def test_what_is_shown_is_what_is_saved(teacher):
    shown = {}

    def work(dialog):
        teacher.press("Ctrl+4")
        drag(dialog, 50, 50, 750, 550)
        teacher.press("Ctrl+1")
        drag(dialog, *FIRST)
        teacher.press("Ctrl+2")
        drag(dialog, 200, 450, 450, 250)
        teacher.press("Ctrl+L", "Ctrl+3", "Space", "Tab")
        crop, screen = dialog.draft.sketch.crop, dialog.canvas.grab().toImage()
        for x in range(5, crop.width - 5, 7):
            for y in range(5, crop.height - 5, 7):
                at = dialog.canvas.to_screen().map(QPointF(crop.x1 + x, crop.y1 + y))
                shown[x, y] = screen.pixelColor(at.toPoint()).getRgb()[:3]
        teacher.click("Apply")

    edit(teacher, work)
    saved = pixels(teacher, teacher.questions[0].image)
    for colour in (GREY, GREEN, INK.getRgb()[:3]):
        places = [at for at, seen in shown.items() if seen == colour]
        assert sum(saved.getpixel(at) == colour for at in places) > 0.7 * len(places) > 10


def test_work_is_not_lost_to_a_stray_escape_or_a_failed_write(teacher, tmp_path):
    store = teacher.document.store

    def work(dialog):
        drag(dialog, *FIRST)
        teacher.press("Esc")
        folder, store.folder = store.folder, make_file(tmp_path / "a file", "")
        teacher.click("Apply")
        store.folder = folder
        teacher.click("Apply")

    edit(teacher, work, "Cancel", "OK")
    assert "The picture was not changed." in teacher.told[-1]
    assert labels(teacher, teacher.questions[0].image) == [GREY, GREEN]


def test_an_animation_is_flattened_only_after_a_warning(teacher, tmp_path):
    first, second = (Image.new("RGB", (40, 30), colour) for colour in (RED, GREEN))
    moving = encoded(first, "GIF", save_all=True, append_images=[second])
    teacher.press("Ctrl+Return")
    give(teacher, make_file(tmp_path / "a.gif", moving))
    teacher.will_click("Edit the first frame")
    edit(teacher, lambda dialog: teacher.press("Ctrl+R", "Return"))
    image = pixels(teacher, teacher.questions[1].image)
    assert "no longer moves" in teacher.told[-2]
    assert (image.size, image.n_frames, image.getpixel((0, 0))) == ((30, 40), 1, RED)


@pytest.mark.parametrize(("files", "words"), [({}, "not in the quiz"), ({"a.png": ""}, "empty")])
def test_a_picture_that_cannot_be_opened_is_explained(teacher, tmp_path, files, words):
    teacher.save_in(tmp_path / "first")
    teacher.press("Ctrl+W")
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": illustrated("a.png"), **files}))
    edit(teacher, lambda dialog: teacher.click("OK"))
    assert words in teacher.told[-1]


def test_every_control_has_a_name_and_can_be_reached_with_tab(teacher):
    def work(dialog):
        teacher.click("One question for each")
        drag(dialog, *FIRST)
        reached = set()
        for _step in range(30):
            teacher.press("Tab")
            reached.add(teacher.focused())
        assert {dialog.canvas, dialog.answer_box, *dialog.findChildren(QLineEdit)} <= reached
        for each in reached:
            assert each.accessibleName() or (isinstance(each, QAbstractButton) and each.text())
        teacher.click("Cancel")

    edit(teacher, work, "Discard")
    assert teacher.questions[0].image.src == "celje.png"
