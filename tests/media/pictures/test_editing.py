import io
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from quizeditor.media.pictures.editing import edited, open_original
from quizeditor.render.marks import COVER
from quizeditor.render.sketch import Look, Mark, Shape, Sketch
from tests.support.packages import camera_exif, encoded, noise

pytestmark = pytest.mark.usefixtures("qapp")


def original_of(image, format_="PNG", **options):
    return open_original(encoded(image, format_, **options), "a")


def result(original, sketch, *look) -> Image.Image:
    return Image.open(io.BytesIO(edited(original, sketch, Look(*look)).data))


@pytest.mark.parametrize("is_photo", [False, True])
@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(90, 70), (700, 70), (2500, 70)], ids=["grown", "same", "shrunk"])
def test_what_is_under_a_cover_leaves_no_trace_in_the_bytes(size, mode, is_photo):
    first = noise(size, mode).convert("RGBA")
    second = first.copy()
    # See-through, too: that alone must not change the format.
    second.paste(noise((37, 21), "RGBA", seed=1), (13, 9))
    cover, other = Mark(Shape.COVER, 13, 9, 50, 30), Mark(Shape.COVER, 60, 40, 80, 60)
    sketch = Sketch.blank(*size).with_mark(Mark(Shape.CROP, 20, 3, size[0], 67))
    sketch = sketch.with_mark(cover).with_mark(other).turned(1)
    one, two = (original_of(each)._replace(is_photo=is_photo) for each in (first, second))
    for look in (Look(), Look(False, cover.id), Look(False, other.id), Look(True, other.id)):
        assert edited(one, sketch, look) == edited(two, sketch, look)
    for look in (Look(True), Look(True, cover.id)):
        assert edited(one, sketch, look) != edited(two, sketch, look)


def test_a_photo_is_edited_upright_and_keeps_no_metadata():
    original = original_of(noise((64, 48)), "JPEG", exif=camera_exif(6), comment="SECRET")
    sketch = Sketch.blank(*original.pixels.size).with_mark(Mark(Shape.COVER, 0, 0, 9, 9))
    image = result(original, sketch)
    assert (image.format, image.size) == ("JPEG", (48, 64))
    assert [name for name, _data in image.applist] == ["APP0"]


@pytest.mark.parametrize("quarters", [0, 1, 2, 3, -1])
def test_cropping_and_turning_keep_a_drawings_very_pixels(quarters):
    drawing = noise((64, 48))
    sketch = Sketch.blank(64, 48).with_mark(Mark(Shape.CROP, 5, 7, 40, 30)).turned(quarters)
    expected = drawing.crop((5, 7, 40, 30)).rotate(-90 * quarters, expand=True)
    image = result(original_of(drawing), sketch)
    assert (image.format, image.size) == ("PNG", expected.size)
    assert image.tobytes() == expected.tobytes()


def test_a_cover_is_opaque_and_the_rest_stays_transparent():
    sketch = Sketch.blank(64, 48).with_mark(Mark(Shape.COVER, 10, 10, 30, 20))
    image = result(original_of(Image.new("RGBA", (64, 48))), sketch)
    assert image.getpixel((20, 15)) == COVER.getRgb()
    assert image.getchannel("A").getbbox() == (10, 10, 30, 20)


def test_a_detail_of_a_large_picture_keeps_its_resolution():
    original, sketch = original_of(Image.new("RGB", (4000, 90))), Sketch.blank(4000, 90)
    assert result(original, sketch).width == 1600
    assert result(original, sketch.with_mark(Mark(Shape.CROP, 0, 0, 1000, 90))).width == 1000


@pytest.mark.parametrize("shape", [Shape.ARROW, Shape.MARKER, Shape.LINE, Shape.TEXT])
@pytest.mark.parametrize("background", ["white", "black", "grey", "#d81e2c"])
def test_a_mark_stands_out_on_any_background_even_of_a_tiny_picture(shape, background):
    sketch = Sketch.blank(80, 60)
    sketch = sketch.with_mark(replace(sketch.new_mark(shape, 40, 30), text="Č"))
    image = result(original_of(Image.new("RGB", (80, 60), background)), sketch).convert("L")
    difference = ImageChops.difference(image, Image.new("L", image.size, image.getpixel((0, 0))))
    assert image.size == (640, 480)
    assert sum(difference.histogram()[110:]) > 100


def test_a_mark_that_is_cropped_away_comes_back():
    cover = Mark(Shape.COVER, 0, 0, 10, 10)
    cropped = Sketch.blank(64, 48).with_mark(cover).with_mark(Mark(Shape.CROP, 10, 0, 64, 48))
    assert (cropped.shown(), cropped.without(cropped.crop).shown()) == ([], [cover])


_OFFSETS = st.integers(-80, 80)


@given(
    st.tuples(st.integers(1, 60), st.integers(1, 60)),
    st.sampled_from([shape for shape in Shape if shape is not Shape.CROP]),
    st.lists(st.tuples(st.sampled_from([Mark.moved, Mark.grown]), _OFFSETS, _OFFSETS), max_size=6),
)
def test_no_handling_loses_a_mark(size, shape, steps):
    sketch = Sketch.blank(*size)
    mark = sketch.new_mark(shape, size[0] // 2, size[1] // 2)
    for change, dx, dy in steps:
        mark = change(mark, dx, dy, sketch.crop)
    sketch = sketch.with_mark(mark)
    assert (sketch.shown(), mark.extent > 0) == ([mark], True)
    assert [each.id for each in sketch.turned(1).shown()] == [mark.id]
    # A text stays upright, and so may have to give way to an edge.
    assert shape is Shape.TEXT or sketch.turned(1).turned(-1) == sketch
