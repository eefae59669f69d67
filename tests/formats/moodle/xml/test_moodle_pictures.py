"""Questions in which things are dragged onto a picture."""

import base64
import io

import pytest
from PIL import Image

from tests.support.moodle import brief, file, notes_of, question, read


def background(orientation=1):
    image, data, exif = Image.new("RGB", (400, 200), "green"), io.BytesIO(), Image.Exif()
    exif[0x0112] = orientation
    image.save(data, "JPEG", exif=exif)
    return file("map.jpg", base64.b64encode(data.getvalue()).decode())


def drags(*labels):
    return "".join(f"<drag><no>{n}</no><text>{t}</text></drag>" for n, t in enumerate(labels, 1))


def zone(choice, coords, shape="rectangle"):
    return f"<drop><choice>{choice}</choice><shape>{shape}</shape><coords>{coords}</coords></drop>"


def box(choice, x, y):
    return f"<drop><choice>{choice}</choice><xleft>{x}</xleft><ytop>{y}</ytop></drop>"


@pytest.mark.parametrize(
    ("drop", "orientation", "inside", "outside"),
    [
        (zone(1, "100,50;100,50"), 1, [0.49, 0.49], [0.51, 0.49]),
        (zone(1, "100,50;100,50"), 6, [0.99, 0.24], [0.49, 0.24]),
        (zone(1, "390,100;50", "circle"), 1, [1, 0.5], [0.8, 0.5]),
        (zone(1, "0,0;400,0;0,200", "polygon"), 1, [0.2, 0.6], [0.8, 0.8]),
    ],
)
def test_one_marker_makes_a_spot(drop, orientation, inside, outside):
    [only] = read(
        question("ddmarker", "Find", background(orientation) + drags("Bled") + drop)
    ).questions
    assert brief(only) == ["Find\nBled", "spot", "Bled"]
    assert not any(only.body.problems(only.text, only.image))
    assert (only.body.grade(inside).is_right, only.body.grade(outside).is_right) == (True, False)


@pytest.mark.parametrize(
    ("kind", "drops"),
    [
        ("ddmarker", zone(1, "290,140;20,20") + zone(2, "100,50;9", "circle")),
        ("ddimageortext", box(1, 286, 136) + box(2, 86, 36)),
    ],
)
def test_several_places_are_numbered_and_matched(kind, drops):
    imported = read(question(kind, "Label", background() + drags("Krka", "Bled", "Ptuj") + drops))
    [only] = imported.questions
    assert brief(only) == ["Label", "match", "1 → Bled; 2 → Krka", "-Ptuj"]
    [drawn] = imported.pictures.values()
    image = Image.open(io.BytesIO(drawn.read(""))).convert("L")
    assert [image.getpixel((x - 10, y)) for x, y in ((100, 50), (300, 150))] == [255, 255]
    assert image.getpixel((200, 100)) < 128


def test_of_markers_that_overlap_the_first_is_asked_for():
    drops = zone(1, "0,0;30,30") + zone(2, "5,5;30,30")
    imported = read(question("ddmarker", "Find", background() + drags("a", "b") + drops))
    assert brief(imported.questions[0]) == ["Find\na", "spot", "a"]
    assert "only “a” is asked for" in notes_of(imported)


@pytest.mark.parametrize(
    "rest",
    [
        background() + drags("a") + zone(1, "500,0;30,30"),
        background() + drags("a") + zone(1, "1,2"),
        background() + drags("a") + zone(7, "0,0;30,30"),
        file("map.png", "AAAA") + drags("a") + zone(1, "0,0;30,30"),
        drags("a") + zone(1, "0,0;30,30"),
    ],
    ids=["outside", "no shape", "no marker", "damaged picture", "no picture"],
)
def test_a_place_that_cannot_be_read_leaves_a_draft(rest):
    imported = read(question("ddmarker", "Find", rest))
    assert (brief(imported.questions[0]), "draft" in notes_of(imported)) == (["Find"], True)
