"""A cover joins a set that was made earlier."""

from dataclasses import replace

import pytest
from PIL import Image, ImageDraw
from PySide6.QtWidgets import QLabel

from quizeditor.gui.editor import questions
from quizeditor.model import Part, Picture, Question
from quizeditor.render.marks import ASKED, COVER
from tests.support.packages import encoded
from tests.support.picture_editing import drag, in_editor, pixels

LABELS = [(60 + 180 * at, 80 + 110 * at, 200 + 180 * at, 140 + 110 * at) for at in range(4)]
SEEN = {"label": (200, 0, 0), "cover": COVER.getRgb()[:3], "?": ASKED.getRgb()[:3]}


def make_set(teacher, count, format_="PNG", dot=None):
    """Of the first labels of a map, after the selected question."""
    image = Image.new("RGB", (800, 600), "#cfe8c0")
    for left, top, right, bottom in LABELS:
        ImageDraw.Draw(image).rectangle((left + 5, top + 5, right - 5, bottom - 5), SEEN["label"])
    if dot:
        ImageDraw.Draw(image).rectangle((700, 50, 703, 53), dot)
    name = teacher.document.names.take("map", f".{format_.lower()}")
    files = {name: teacher.document.store.put(encoded(image, format_))}
    question = Question("Which town?", image=Picture(name, "A map", "Me"), topic="Towns")
    questions.insert(teacher.document, "Add", [question], files)

    def work(dialog):
        teacher.click("One question for each")
        for number, label in enumerate(LABELS[:count], 1):
            drag(dialog, *label)
            teacher.type(str(number))
        teacher.click(dialog.accept_button)

    in_editor(teacher, work)


def join(teacher, row, label, part=Part.IMAGE) -> str:
    """Returns what the dialog said."""
    said = []

    def work(dialog):
        drag(dialog, *LABELS[label - 1])
        said.append(teacher.focused().accessibleName())
        teacher.type(str(label))
        said.extend(each.text() for each in dialog.findChildren(QLabel) if each.isVisible())
        teacher.click("Make 1 question")

    select(teacher, row)
    in_editor(teacher, work, part=part)
    return "\n".join(said)


def select(teacher, row):
    teacher.document.select([teacher.questions[row]._id])


def labels(teacher, picture) -> str:
    image = pixels(teacher, picture).convert("RGB")

    def name_of(colour):
        (name,) = (name for name, each in SEEN.items() if colour == pytest.approx(each, abs=16))
        return name

    return " ".join(name_of(image.getpixel((x + 20, y + 30))) for x, y, *_corner in LABELS)


def shown(teacher):
    return [(labels(teacher, q.image), labels(teacher, q.answer_image)) for q in teacher.questions]


WHOLE_SET = [
    ("? cover cover cover", "label cover cover cover"),
    ("cover ? cover cover", "cover label cover cover"),
    ("cover cover ? cover", "cover cover label cover"),
    ("cover cover cover ?", "cover cover cover label"),
]


@pytest.fixture
def teacher(teacher):
    teacher.press("Ctrl+N")
    return teacher


@pytest.mark.parametrize(("format_", "part"), [("PNG", Part.IMAGE), ("JPEG", Part.ANSWER_IMAGE)])
def test_a_label_joins_its_set_a_week_later_in_one_undo_step(teacher, tmp_path, format_, part):
    make_set(teacher, 3, format_)
    teacher.save_in(tmp_path / "quiz")
    teacher.restart()
    teacher.open(tmp_path / "quiz")
    before = teacher.document.revision
    said = join(teacher, 1, 4, part)
    assert "Answer for cover 4" in said
    assert "goes into these too: 1, 2, 3." in said
    assert shown(teacher) == WHOLE_SET
    new = teacher.questions[3]
    assert (new.text, new.answers, new.topic) == ("Which town?", ("4",), "Towns")
    assert (new.image.alt, new.image.credit, new.answer_image.alt) == ("A map", "Me", "4")
    assert len(teacher.document.snapshot.files) == 8
    teacher.press("Ctrl+Z")
    assert teacher.document.revision is before


@pytest.mark.parametrize("format_", ["PNG", "JPEG"])
def test_a_set_of_one_grows_again_and_again(teacher, format_):
    make_set(teacher, 1, format_)
    for row, label in ((0, 2), (1, 3), (0, 4)):
        assert "differs" not in join(teacher, row, label)
    assert shown(teacher) == WHOLE_SET


@pytest.mark.parametrize(("format_", "dot"), [("PNG", "#cfe8c1"), ("JPEG", "#888888")])
def test_a_set_of_nearly_the_same_map_is_left_alone(teacher, format_, dot):
    make_set(teacher, 2, format_)
    make_set(teacher, 2, format_, dot)
    others = teacher.questions[2:]
    assert "will not change: 3, 4." in join(teacher, 0, 3)
    assert (teacher.questions[2].answers, teacher.questions[3:]) == (("3",), others)


@pytest.mark.parametrize("part", [Part.IMAGE, Part.ANSWER_IMAGE])
@pytest.mark.parametrize("keys", [("Ctrl+2", "Space"), ("Ctrl+R",)], ids=["arrow", "turned"])
def test_a_picture_that_was_edited_since_is_named_and_left_alone(teacher, keys, part):
    make_set(teacher, 3)
    select(teacher, 1)
    in_editor(teacher, lambda dialog: teacher.press(*keys, "Return"), part=part)
    edited = teacher.questions[1]
    assert "will not change: 2." in join(teacher, 0, 4)
    assert teacher.questions[1].answer_image == edited.answer_image
    assert (teacher.questions[1].image == edited.image) == (part is Part.IMAGE)
    assert labels(teacher, teacher.questions[2].image) == WHOLE_SET[2][0]


def test_copies_and_rewritten_questions_still_belong(teacher):
    make_set(teacher, 2)
    first = teacher.questions[0]
    copy = Question("Once more", ["x"], image=first.image)
    damaged = {"cut.png": teacher.document.store.put(b"\x89PNG\r\n\x1a\n")}
    other = Question("Other", image=Picture("cut.png"))
    questions.insert(teacher.document, "Add", [copy, other], damaged)
    assert "Answer for cover 3" in join(teacher, 2, 3)
    assert teacher.texts == ["Which town?", "Which town?", "Once more", "Once more", "Other"]
    assert teacher.questions[2] == replace(copy, image=teacher.questions[0].image)
    assert labels(teacher, teacher.questions[2].image) == "? cover cover label"


def test_a_cropped_picture_cannot_join_but_can_be_covered_alone(teacher):
    def work(dialog):
        drag(dialog, *LABELS[2])
        teacher.press("Ctrl+4", "Shift+Left")
        assert not dialog.accept_button.isEnabled()
        teacher.press("Return")
        teacher.click("Only in this picture")
        teacher.click("Apply")

    make_set(teacher, 2)
    second = teacher.questions[1]
    in_editor(teacher, work)
    assert labels(teacher, teacher.questions[0].image) == "? cover cover label"
    assert teacher.questions[1:] == (second,)


def test_a_new_cover_does_not_hide_an_old_question_mark(teacher):
    def work(dialog):
        drag(dialog, 50, 70, 400, 260)
        teacher.click("Make 1 question")

    make_set(teacher, 2)
    in_editor(teacher, work)
    assert labels(teacher, teacher.questions[0].image) == "? cover label label"
