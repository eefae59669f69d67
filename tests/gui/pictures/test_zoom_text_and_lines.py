import pytest
from PIL import Image, ImageChops, ImageDraw
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollBar

from quizeditor.gui.editor import questions
from quizeditor.model import Choice, Part, Picture, Question
from quizeditor.model.item import Item
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.render.marks import COVER, INK
from tests.support.packages import encoded
from tests.support.picture_editing import click_at, drag, in_editor, move_mouse, on_screen, pixels
from tests.support.teacher import LEFT, NO_KEYS

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
BLUE = (40, 90, 200)
PICTURE = Picture("a.png")


def add(teacher, question, size=(1600, 1200)):
    """With a blue picture that has ten thin stripes in its middle."""
    image = Image.new("RGB", size, BLUE)
    for x in range(size[0] // 2 - 10, size[0] // 2 + 10, 2):
        ImageDraw.Draw(image).line((x, size[1] // 2 - 10, x, size[1] // 2 + 10), "white")
    files = {PICTURE.src: teacher.document.store.put(encoded(image, "PNG"))}
    questions.insert(teacher.document, "Add", [question], files)


@pytest.fixture
def teacher(teacher):
    teacher.press("Ctrl+N")
    add(teacher, Question("Where?", image=PICTURE))
    return teacher


def wheel(canvas, at, notches, keys=NO_KEYS):
    how = Qt.MouseButton.NoButton, keys, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(canvas, QWheelEvent(at, at, QPoint(), QPoint(0, 120 * notches), *how))


def test_the_wheel_zooms_around_the_pointer_and_keys_and_buttons_zoom_too(teacher):
    def work(dialog):
        canvas, pointer = dialog.canvas, on_screen(dialog, 900, 400)
        wheel(canvas, pointer, 4, CTRL)
        assert canvas.zoom == pytest.approx(4)
        assert on_screen(dialog, 900, 400).toTuple() == pytest.approx(pointer.toTuple())
        teacher.press("Ctrl++", "Ctrl+=", "Ctrl+-")
        teacher.click("Zoom in")
        assert canvas.zoom == pytest.approx(8)
        wheel(canvas, pointer, 50, CTRL)
        assert canvas.scale == pytest.approx(16)
        teacher.press("Ctrl+0", "Ctrl+-")
        assert canvas.in_view().span == (0, 0, 1600, 1200)
        teacher.press("Esc")

    in_editor(teacher, work)


def test_an_enlarged_picture_pans_as_far_as_its_edges(teacher):
    def work(dialog):
        canvas, middle = dialog.canvas, on_screen(dialog, 800, 600)
        wheel(canvas, middle, 4, CTRL)
        move_mouse(canvas, middle, middle + QPointF(50, 30), Qt.MouseButton.RightButton)
        assert (on_screen(dialog, 800, 600) - middle).toPoint() == QPoint(50, 30)
        wheel(canvas, middle, 99)
        wheel(canvas, middle, 99, SHIFT)
        assert canvas.in_view().span[:2] == (0, 0)
        teacher.press(*["End", "PgDown"] * 9)
        assert canvas.in_view().span[2:] == (1600, 1200)
        for bar in canvas.findChildren(
            QScrollBar, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            bar.setValue(bar.minimum())
        assert canvas.in_view().span[:2] == (0, 0)
        teacher.press("Esc")

    in_editor(teacher, work)


def test_zoom_shows_the_pictures_own_pixels(teacher):
    def work(dialog):
        wheel(dialog.canvas, on_screen(dialog, 800, 600), 50, CTRL)
        screen = dialog.canvas.grab().toImage()
        places = [
            on_screen(dialog, x + part, 600).toPoint() for x in (798, 799) for part in (0.1, 0.9)
        ]
        seen = [screen.pixelColor(place).getRgb()[:3] for place in places]
        assert seen == [(255, 255, 255)] * 2 + [BLUE] * 2
        teacher.press("Esc")

    in_editor(teacher, work)


@pytest.mark.parametrize("notches", [0, 1, 3, 6])
def test_every_tool_is_exact_at_every_zoom(teacher, notches):
    def work(dialog):
        wheel(dialog.canvas, on_screen(dialog, 780, 590), notches, CTRL)
        drag(dialog, 701, 543, 763, 577)
        click_at(dialog, 850, 650)  # Or the grips of so small a cover would be in the way.
        drag(dialog, 730, 560, 747, 571)
        teacher.press("Ctrl+2")
        drag(dialog, 850, 520, 830, 560)
        teacher.press("Ctrl+6")
        drag(dialog, 700, 650, 760, 641)
        teacher.press("Ctrl+3")
        click_at(dialog, 841, 643)
        teacher.press("Ctrl+4")
        drag(dialog, 690, 510, 880, 670)
        cover, arrow, line, number = dialog.draft.sketch.marks
        assert cover.span == (718, 554, 780, 588)
        assert (arrow.span, line.span) == ((830, 520, 850, 560), (700, 641, 760, 650))
        assert (number.x1, number.y1) == (841, 643)
        assert dialog.draft.sketch.crop.span == (690, 510, 880, 670)
        teacher.press("Esc")

    in_editor(teacher, work, "Discard")


def test_the_keys_add_a_mark_in_view_and_the_view_follows_it(teacher):
    def work(dialog):
        canvas = dialog.canvas
        teacher.press(*["Ctrl++"] * 4, *["Home", "PgUp"] * 9, "Ctrl+3", "Space")
        first_view = canvas.in_view()
        assert dialog.draft.selected.x1 == first_view.width // 2
        teacher.press(*["Down"] * 130)
        assert canvas.in_view().y2 > dialog.draft.selected.y1 > first_view.y2
        teacher.press("Esc")

    in_editor(teacher, work, "Discard")


def test_shift_keeps_a_line_at_steps_of_45_degrees_also_at_the_edge(teacher):
    def work(dialog):
        teacher.press("Ctrl+6")
        drag(dialog, 100, 100, 500, 130, SHIFT)
        drag(dialog, 100, 300, 90, 700, SHIFT)
        drag(dialog, 1400, 300, 1800, 680, SHIFT)
        spans = [mark.span for mark in dialog.draft.sketch.marks]
        assert spans == [(100, 100, 500, 100), (100, 300, 100, 700), (1400, 300, 1600, 500)]
        teacher.press("Return")

    in_editor(teacher, work)
    image = pixels(teacher, teacher.questions[0].image)
    assert {image.getpixel(at) for at in ((300, 100), (100, 500), (1500, 400))} == {
        INK.getRgb()[:3]
    }


def test_a_text_is_typed_moved_resized_changed_and_removed(teacher):
    def work(dialog):
        draft = dialog.draft
        teacher.press("Ctrl+5")
        click_at(dialog, 200, 300)
        teacher.type("Čaß à")
        teacher.press("Shift+Return")
        teacher.type("m² <b>\n")
        typed = draft.selected
        assert (typed.text, typed.x1) == ("Čaß à\nm² <b>", 200)
        drag(dialog, 250, 310, 350, 410)
        moved = draft.selected
        assert (moved.x1, moved.y1, moved.width) == (300, typed.y1 + 100, typed.width)
        drag(dialog, moved.x2, moved.y2, moved.x2 + moved.width, moved.y2 + moved.height)
        assert (draft.selected.width, draft.selected.height) == (2 * typed.width, 2 * typed.height)
        teacher.press("Ctrl+1")
        QTest.mouseDClick(dialog.canvas, LEFT, pos=on_screen(dialog, 400, 480).toPoint())
        teacher.type(" and more")
        teacher.press("Esc")
        assert draft.selected.text == "Čaß à\nm² <b> and more"
        assert draft.selected.height == 2 * typed.height
        teacher.press("F2", "Ctrl+A", "Del", "Return")
        assert draft.sketch.marks == ()
        teacher.press(*["Ctrl+Z"] * 4)
        assert draft.sketch.marks == (typed,)
        teacher.press("Ctrl+Z", "Esc")

    in_editor(teacher, work)


@pytest.mark.parametrize("leave", ["Tab", "Ctrl+1", "Ctrl+R", "Ctrl++", None])
def test_a_text_is_kept_however_its_box_is_left(teacher, leave):
    def work(dialog):
        teacher.press("Ctrl+5", "Space")
        teacher.type("Triglav")
        if leave:
            teacher.press(leave)
            assert teacher.focused() is dialog.canvas
            assert dialog.canvas.accessibleName() == "Picture, with text 1 selected"
        dialog.accept()

    in_editor(teacher, work)
    image = pixels(teacher, teacher.questions[0].image)
    changed = ImageChops.difference(image, Image.new("RGB", image.size, BLUE))
    left, top, right, bottom = changed.getbbox()
    assert right - left > max(150, bottom - top)


def test_a_long_text_at_the_end_of_a_line_stays_on_the_picture(teacher):
    def work(dialog):
        teacher.press("Ctrl+6")
        drag(dialog, 1400, 1000, 1590, 1190)
        teacher.press("Ctrl+5")
        click_at(dialog, 1590, 1190)
        teacher.type("A very long name " * 12 + "\n")
        assert dialog.draft.selected.span[::2] == (0, 1600)
        teacher.press("Ctrl+R")
        assert dialog.draft.selected.span[::2] == (0, 1200)
        teacher.press("Esc")

    in_editor(teacher, work, "Discard")


@pytest.mark.parametrize(
    "question",
    [
        Question("Q", choices=[Choice("a", True, image=PICTURE), Choice("b", image=PICTURE)]),
        Question("Q").with_body(Match((Pair(Item("a", PICTURE), Item("b", PICTURE)),))),
    ],
)
def test_the_picture_of_one_option_is_edited(teacher, question):
    def work(dialog):
        assert not dialog.covers.isVisible()
        drag(dialog, 10, 10, 90, 90)
        teacher.click("Apply")

    add(teacher, question)
    in_editor(teacher, work, part=Part.OPTION_IMAGE, item=1)
    edited = teacher.document.question
    seen = [
        pixels(teacher, picture).getpixel((50, 50)) for _item, picture in edited.body.pictures()
    ]
    assert seen == [BLUE, COVER.getRgb()[:3]]
    assert (edited.image, edited.answer_image) == (None, None)
    teacher.press("Ctrl+Z")
    assert teacher.document.question == question
