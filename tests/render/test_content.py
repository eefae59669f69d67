"""The layout of a text, judged by the ink that it leaves."""

import pytest
from PIL import Image, ImageOps
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from quizeditor.markup.tex import formula
from quizeditor.model.content import Blank, Formula, Mark, Run, joined
from quizeditor.render.content import FLUSH_LEFT, Fills, TextLayout
from quizeditor.render.direction import is_rtl
from quizeditor.render.letters import missing_letters

WIDTH, SIZE, EDGE = 600, 40, 20
# Unicode assigns no letter to it, so no font has one.
NO_LETTER = "\u0378"


def laid_out(*parts, bold=False, **options):
    font = QFont()
    font.setPixelSize(SIZE)
    font.setBold(bold)
    return TextLayout(joined(parts), font, WIDTH, **options)


def painted(layout):
    size = WIDTH + 2 * EDGE, round(layout.height) + 2 * EDGE
    image = QImage(*size, QImage.Format.Format_RGBX8888)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        layout.paint(painter, QPointF(EDGE, EDGE), QColor("black"))
    return Image.frombytes("RGBX", size, bytes(image.constBits())).convert("RGB")


def dark(layout):
    return ImageOps.invert(painted(layout).convert("L")).point(lambda level: 255 * (level > 100))


def ink(layout):
    """Left, top, right and bottom, from the layout's corner."""
    return [edge - EDGE for edge in dark(layout).getbbox()]


def shapes(layout):
    """The top and bottom of each sign, from left to right, measured from the baseline."""
    image, found, start = dark(layout), [], None
    for x, has_ink in enumerate(image.getprojection()[0]):
        if has_ink and start is None:
            start = x
        elif not has_ink and start is not None:
            _left, top, _right, bottom = image.crop((start, 0, x, image.height)).getbbox()
            found.append((top - EDGE - layout.baseline, bottom - EDGE - layout.baseline))
            start = None
    return found


def test_each_mark_looks_different():
    looks = [painted(laid_out(Run("word", mark))).tobytes() for mark in (Mark.NONE, *Mark)]
    assert len(set(looks)) == 5


def test_a_bold_word_stands_out_in_a_bold_font():
    marked = laid_out("is ", Run("not", Mark.BOLD), bold=True)
    assert painted(marked) != painted(laid_out("is not", bold=True))
    assert painted(marked) == painted(laid_out("is ", Run("not", Mark.BOLD)))


def test_shifts_nest():
    layout = laid_out(*(Run("H ", shift=shift) for shift in ("", "^", "^^", "^_", "_")))
    plain, raised, twice, lowered_within, lowered = (bottom for _top, bottom in shapes(layout))
    assert twice < raised < lowered_within < plain < lowered
    assert ink(layout)[1] >= 0


@pytest.mark.parametrize("before", ["H ", "😀😀 H "])
def test_a_formula_stands_on_the_baseline_between_its_neighbours(before):
    *_others, first, drawn, last = shapes(laid_out(before, formula("1"), " H"))
    assert first == last
    assert drawn[1] == pytest.approx(first[1], abs=1.5)


@pytest.mark.parametrize("line_height", [None, 50])
def test_a_line_grows_for_a_tall_formula(line_height):
    tall = formula(r"\dfrac{\dfrac{1}{2}}{\dfrac{3}{4}}")
    one, two = (laid_out(*p, line_height=line_height) for p in ([tall], [tall, "\n", tall]))
    _left, top, _right, bottom = ink(one)
    assert 0 <= top < 3 * SIZE < bottom <= one.height
    assert two.height == pytest.approx(2 * one.height, abs=1)


def test_a_formula_wider_than_the_line_shrinks():
    layout = laid_out("So ", formula("+".join("abcdefghijklmnopqrstuvwxyz")), " here")
    left, _top, right, _bottom = ink(layout)
    assert 0 <= left < 0.95 * WIDTH < right <= WIDTH
    assert layout.width <= WIDTH


def test_a_faulty_formula_shows_its_tex_in_red():
    short, long = (laid_out(Formula(tex, "")) for tex in (r"\foo", r"\foo{1}{2}"))
    assert long.width > short.width + 2 * SIZE
    assert (0xB3, 0x26, 0x1E) in {colour for _count, colour in painted(short).getcolors(9999)}


def test_a_gap_is_a_line_until_it_is_filled():
    text = Blank(), " ", Blank()
    assert [top > 0 for top, _bottom in shapes(laid_out(*text))] == [True, True]
    filled = laid_out(*text, fills=Fills(["", "H"], QColor("green")))
    assert [top > 0 for top, _bottom in shapes(filled)] == [True, False]
    assert (0, 128, 0) in {colour for _count, colour in painted(filled).getcolors(9999)}


def test_hebrew_starts_at_the_right_and_ends_with_its_mark_at_the_left():
    layout = laid_out("מה זה.")
    assert ink(layout)[2] > WIDTH - 10
    assert shapes(layout)[0][0] > -SIZE / 4
    assert ink(laid_out("מה זה.", align=FLUSH_LEFT))[0] < 10


def test_each_paragraph_runs_its_own_way():
    image = dark(laid_out("שלום\n12\nHello", line_height=50))
    lines = (image.crop((0, EDGE + top, image.width, EDGE + top + 50)) for top in (0, 50, 100))
    assert [line.getbbox()[0] > WIDTH / 2 for line in lines] == [True, True, False]


@pytest.mark.parametrize("middle", ["8 - 1", "-4", formula("8 - 1")])
def test_sums_run_from_left_to_right_within_hebrew(middle):
    def signs(layout):
        return [round((bottom - top) / 10) for top, bottom in shapes(layout)]

    def columns(layout, count):
        image = dark(layout)
        left, top, _right, bottom = image.getbbox()
        return image.crop((left, top, left + count, bottom)).histogram()[255]

    alone, within = laid_out(middle), laid_out("ו ", middle, align=FLUSH_LEFT)
    assert signs(within)[:-1] == signs(alone)
    assert columns(within, 20) == pytest.approx(columns(alone, 20), rel=0.1)


@pytest.mark.parametrize(
    ("text", "direction"),
    [
        ("DNA הוא מה?", True),
        ("מה פירוש the quick brown fox בעברית?", True),
        ("שלום means what in English?", False),
        ("ما هذا؟", True),
        ("Kaj je č?", False),
        ("12 + 3", None),
        (joined([formula("x + y"), " שווה"]), True),
    ],
)
def test_the_direction_is_that_of_the_sentence(text, direction):
    assert is_rtl(text) is direction


def test_letters_without_a_font_are_named_once():
    texts = [f"č ß à\n\u200d\t{NO_LETTER}", joined([Run(NO_LETTER, Mark.BOLD), Blank()])]
    assert missing_letters(texts) == [NO_LETTER]
    assert missing_letters([joined([Formula("x", NO_LETTER)])]) == []
