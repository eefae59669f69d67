import io

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QColor, QImage

import quizeditor
from quizeditor.gui.shell import appearance
from quizeditor.gui.state.thumbnails import MEDIUM
from quizeditor.model import Part
from tests.support.packages import contents, encoded, jpeg, make_file, phone_photo, png
from tests.support.teacher import files_mime


def pixels_mime(colour="green", text=""):
    image, mime = QImage(20, 10, QImage.Format.Format_RGB32), QMimeData()
    image.fill(QColor(colour))
    mime.setImageData(image)
    if text:
        mime.setText(text)
    return mime


def saved_picture(folder, number=1) -> Image.Image:
    package = quizeditor.load(folder)
    return Image.open(io.BytesIO(package.pictures[package.quiz.questions[number - 1].image.src]))


def test_a_pasted_picture_becomes_the_questions_from_a_field_or_the_list(teacher, tmp_path):
    teacher.write("One?")
    teacher.paste(pixels_mime("lime"))
    teacher.press("Ctrl+Return")
    teacher.select(2)
    teacher.paste(pixels_mime("blue"))
    teacher.save_in(tmp_path / "quiz")

    colours = [saved_picture(tmp_path / "quiz", number).getpixel((1, 1)) for number in (1, 2)]
    assert colours == [(0, 255, 0), (0, 0, 255)]


def test_a_picture_pasted_on_the_answer_picture_goes_there(teacher):
    teacher.write("Q")
    teacher.form.pictures[Part.ANSWER_IMAGE].well.setFocus()
    teacher.paste(pixels_mime())
    assert (teacher.questions[0].image, teacher.questions[0].answer_image.src) == (
        None,
        "picture.png",
    )


def test_in_a_field_text_wins_unless_it_is_only_the_pictures_address(teacher):
    teacher.write("")
    teacher.paste(pixels_mime(text="From Word"))
    assert (teacher.texts, teacher.questions[0].image) == (["From Word"], None)
    teacher.paste(pixels_mime(text="https://example.invalid/a.png"))
    assert teacher.texts == ["From Word"]
    assert teacher.questions[0].image


@pytest.mark.parametrize("target", ["text", "list", "header", "picture", "answer picture"])
def test_a_picture_can_be_dropped_anywhere(teacher, tmp_path, target):
    teacher.write("Q")
    widget = {
        "text": teacher.form.text.viewport(),
        "list": teacher.editor.list.viewport(),
        "header": teacher.editor.header,
        "picture": teacher.form.pictures[Part.IMAGE].well,
        "answer picture": teacher.form.pictures[Part.ANSWER_IMAGE].well,
    }[target]
    dropped = teacher.drop(files_mime(make_file(tmp_path / "a.png", png())), widget)

    question = teacher.questions[0]
    assert (question.answer_image if target == "answer picture" else question.image).src == "a.png"
    assert question.text == "Q"
    assert dropped.dropAction() == Qt.DropAction.CopyAction


def test_a_phone_photo_is_upright_small_and_without_its_position(teacher, tmp_path):
    photo = make_file(tmp_path / "IMG_2041.JPG", original := phone_photo((3200, 2400)))
    teacher.write("Q")
    teacher.drop(files_mime(photo))
    teacher.save_in(tmp_path / "quiz")

    picture = saved_picture(tmp_path / "quiz")
    assert picture.size == (1200, 1600)
    assert picture.getpixel((600, 100))[0] > 200
    assert not picture.getexif()
    assert photo.read_bytes() == original


def test_names_that_differ_only_in_capitals_both_survive(teacher, tmp_path):
    teacher.write("One?")
    teacher.drop(files_mime(make_file(tmp_path / "x" / "a0.jpg", jpeg("red"))))
    teacher.press("Ctrl+Return")
    teacher.drop(files_mime(make_file(tmp_path / "y" / "A0.JPG", jpeg("blue"))))
    teacher.save_in(tmp_path / "quiz")

    assert sorted(contents(tmp_path / "quiz")) == ["a0-2.jpg", "a0.jpg", "index.xml"]
    assert saved_picture(tmp_path / "quiz", 1).getpixel((1, 1))[0] > 200
    assert saved_picture(tmp_path / "quiz", 2).getpixel((1, 1))[2] > 200


@pytest.fixture
def saved(teacher, tmp_path):
    teacher.write("Q\tA")
    teacher.drop(files_mime(make_file(tmp_path / "a.png", png("red"))))
    teacher.save_in(tmp_path / "quiz")
    teacher.open(tmp_path / "quiz")
    return tmp_path / "quiz"


def test_a_picture_replaced_by_itself_is_still_there(teacher, saved):
    teacher.will_pick(saved / "a.png")
    teacher.click("Replace…")
    teacher.press("Ctrl+S")

    assert sorted(contents(saved)) == ["a.png", "index.xml"]
    assert saved_picture(saved).getpixel((1, 1)) == (255, 0, 0)


def test_a_picture_replaced_by_its_namesake_can_be_undone_after_saving(teacher, saved, tmp_path):
    teacher.drop(files_mime(make_file(tmp_path / "new" / "a.png", png("blue"))))
    teacher.press("Ctrl+S")
    assert saved_picture(saved).getpixel((1, 1)) == (0, 0, 255)
    teacher.press("Ctrl+Z", "Ctrl+S")
    assert saved_picture(saved).getpixel((1, 1)) == (255, 0, 0)
    assert sorted(contents(saved)) == ["a.png", "index.xml"]


def test_remove_save_undo_save_brings_the_picture_back(teacher, saved):
    before = contents(saved)
    teacher.click("Remove", teacher.form.pictures[Part.IMAGE])
    teacher.press("Ctrl+S")
    assert list(contents(saved)) == ["index.xml"]
    teacher.press("Ctrl+Z", "Ctrl+S")
    assert contents(saved) == before


@pytest.mark.parametrize(
    ("data", "cause"),
    [(png()[:40], "damaged or cut short"), (b"<html></html>", "a web page"), (b"", "empty file")],
)
def test_a_bad_picture_is_refused_with_its_cause(teacher, saved, tmp_path, data, cause):
    teacher.will_click("OK")
    teacher.drop(files_mime(make_file(tmp_path / "bad.png", data)))

    assert cause in teacher.told[-1]
    assert teacher.questions[0].image.src == "a.png"


def test_a_dropped_link_is_explained(teacher):
    mime = QMimeData()
    mime.setUrls([QUrl("https://example.invalid/a.png")])
    teacher.will_click("OK")
    teacher.drop(mime)

    assert "fetches nothing" in teacher.told[-1]


@pytest.mark.parametrize("side", [200, 3000])
def test_a_black_line_on_nothing_shows_in_the_dark_theme(teacher, tmp_path, qtbot, side):
    drawing = Image.new("RGBA", (side, side))
    ImageDraw.Draw(drawing).line((0, side // 2, side, side // 2), "black", side // 20)
    teacher.write("Q")
    teacher.drop(files_mime(make_file(tmp_path / "line.png", encoded(drawing, "PNG"))))
    qtbot.waitUntil(lambda: teacher.window.thumbnails.get("line.png", MEDIUM) is not None)
    teacher.choose("Dark")
    try:
        assert teacher.window.palette().window().color().lightness() < 100
        well = teacher.form.pictures[Part.IMAGE].well

        def line_shows():
            shown = well.grab().toImage()
            x, y = shown.width() // 2, shown.height() // 2
            assert shown.pixelColor(x, y).lightness() < 60
            assert shown.pixelColor(x, y // 2).lightness() > 240

        qtbot.waitUntil(line_shows)
    finally:
        appearance.set_theme("")


def test_replacing_a_picture_says_that_the_answer_picture_stays(teacher, tmp_path):
    teacher.write("Q\tA")
    parts = {"red": Part.IMAGE, "green": Part.ANSWER_IMAGE, "blue": Part.IMAGE}
    for colour, part in parts.items():
        assert not teacher.banner.isVisible()
        path = make_file(tmp_path / f"{colour}.png", png(colour))
        teacher.drop(files_mime(path), teacher.form.pictures[part].well)
        teacher.qtbot.waitUntil(lambda name=path.name: name in teacher.document.files)
    assert "still the old one" in teacher.banner.label.text()
