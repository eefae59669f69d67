"""Every kind of question, on the card and on paper."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops, ImageQt
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QImage, QPainter

from quizeditor import Gaps, Match, Number, Order, Pair, Sound, Spot, Spots
from quizeditor.jobs.printing import KEY_ONLY, WORKSHEET_ONLY, write_pdf
from quizeditor.markup.tex import formula
from quizeditor.model import Choice, Picture, Question, Quiz
from quizeditor.model.content import Blank, joined
from quizeditor.render.card import Card, paint_card
from quizeditor.render.card.words import CENTRED, Typesetter
from quizeditor.render.colours import PAPER, TILES
from quizeditor.render.pages import LAYOUTS
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot
from tests.render.reading import pages_of, photograph
from tests.render.test_content import NO_LETTER
from tests.render.test_pdf import assert_printable, snapshot_of
from tests.support.packages import REPOSITORY, png
from tests.support.processes import quizeditor
from tests.support.strategies import quizzes

EVERY_KIND = REPOSITORY / "tests" / "fixtures" / "format-2"
FILES = {"a.png": png("blue", (200, 100))}
SPOT_YELLOW = (0xFF, 0xC9, 0x33)


def asked(body, text="Which?", **more):
    return Question(text, **more).with_body(body)


def gaps(*answers, extras=()):
    return asked(Gaps(answers, extras), joined(["A ", Blank(), " and a ", Blank()]))


def spot(x, name):
    return asked(Spots([Spot(x, 0.2, 0.3, 0.5, name)]), image=Picture("a.png"))


# Two questions that pupils must not be able to tell apart, though their answers differ.
TWINS = {
    "number": (asked(Number(3, 0, "cm")), asked(Number(12345.5, 1, "cm"))),
    "order": (asked(Order(["a", "b", "c", "d", "e"])), asked(Order(["e", "a", "c", "b", "d"]))),
    "match": (
        asked(Match([Pair("a", "x"), Pair("b", "y")], ["z", "v", "w"])),
        asked(Match([Pair("a", "w"), Pair("b", "z")], ["x", "y", "v"])),
    ),
    "gaps": (gaps("ox", "elephant"), gaps("antelope", "gnu")),
    "bank": (gaps("a", "b", extras="cde"), gaps("e", "c", extras="abd")),
    "spot": (spot(0.1, "left"), spot(0.6, "right")),
    "sound": tuple(
        Question("Who?", (name,), sound=Sound(f"{name}.wav", name, name)) for name in ("Ada", "Bo")
    ),
}
every_twin = pytest.mark.parametrize(("first", "second"), TWINS.values(), ids=TWINS)


@pytest.fixture
def target(tmp_path):
    return tmp_path / "out.pdf"


def printed(target, layout, *questions):
    write_pdf(snapshot_of(*questions, files=FILES), target, layout=layout, paper="a4")
    return pages_of(target)


def card(question, shows_answer=False, lang=""):
    image = QImage(400, 300, QImage.Format.Format_RGB32)
    images = {"a.png": QImage.fromData(FILES["a.png"])}
    with QPainter(image) as painter:
        paint_card(painter, QRectF(image.rect()), Card(question, shows_answer, images, lang))
    return image


@every_twin
def test_the_card_tells_the_answer_only_when_asked(first, second):
    assert card(first) == card(second)
    assert card(first, shows_answer=True) != card(second, shows_answer=True)


@every_twin
@pytest.mark.parametrize(("layout", "answers"), [(WORKSHEET_ONLY, KEY_ONLY), ("cards", "cards")])
def test_only_the_teachers_pages_tell_the_answer(target, first, second, layout, answers):
    def differ(layout, page):
        photographs = []
        for question in (first, second):
            printed(target, layout, question)
            photographs.append(photograph(target, page))
        return ImageChops.difference(*photographs).getbbox() is not None

    assert not differ(layout, 0)
    assert differ(answers, int(answers == "cards"))


def test_the_card_shows_points_sounds_units_and_the_decimal_comma():
    plain = asked(Number(0.5))
    others = (
        replace(plain, points=2),
        replace(plain, sound=Sound("a.wav")),
        asked(Number(0.5, 0, "m")),
    )
    assert all(card(other) != card(plain) for other in others)
    assert card(plain, True, "sl") == card(Question("Which?", ("0,5",)), True)


def places_of(colour, image):
    """The left, top, right and bottom of all that has this colour. None if nothing has."""
    pixels = ImageQt.fromqimage(image).convert("RGB")
    unlike = ImageChops.difference(pixels, Image.new("RGB", pixels.size, colour))
    return unlike.convert("L").point(lambda value: 255 * (value == 0)).getbbox()


def test_the_picture_stands_above_two_columns_of_choices_whose_colours_go_with_the_verdict():
    choices = [Choice(text, text == "b") for text in "abcd"]
    question = Question("Which?", (), choices, image=Picture("a.png"))
    a, b, c, d = (places_of(tile.piece, card(question)) for tile in TILES.values())
    assert places_of("blue", card(question))[3] < a[1] == b[1] < c[1] == d[1]
    assert a[0] == c[0] < 200 < b[0] == d[0]
    judged = card(question, shows_answer=True)
    assert [places_of(TILES[name].piece, judged) for name in ("red", "blue", "yellow")] == [
        None
    ] * 3


def test_a_choice_that_begins_with_its_letter_shows_it_once():
    lettered, bare = ([Choice(a, True), Choice(b)] for a, b in (("A) 1", "B) 2"), ("1", "2")))
    assert card(Question("Which?", (), lettered)) == card(Question("Which?", (), bare))


def test_the_words_of_tiles_have_one_size_however_long_one_is():
    setter = Typesetter(QFont(), is_rtl=False)
    words = ["ox", "Geschwindigkeit"]
    usual = setter.set(words[1], 1000, 40)
    short, long = setter.set_alike(words, 0.8 * usual.width, 40, CENTRED, is_bold=False)
    assert short.height == long.height < usual.height


def test_the_card_tells_formulas_apart_that_read_the_same():
    stacked, inline = (joined([formula(tex)]) for tex in (r"\frac{1}{2}", "1/2"))
    assert stacked == inline
    assert card(Question(stacked)) != card(Question(inline))


@pytest.mark.parametrize(
    ("layout", "words", "pictures"),
    [
        (WORKSHEET_ONLY, ["9 points", "Listen to the sound.", "cm", "Mark the place"], 3),
        ("leader", ["2 points", "ton.wav", "31,4 ± 0,1 cm", "Donavo", "Jadran", "trikotnik"], 3),
        (KEY_ONLY, ["2 points", "ton.wav", "31,4 ± 0,1 cm", "Donavo", "Jadran", "trikotnik"], 2),
        ("cards", ["2 points", "Listen to the sound.", "31,4 ± 0,1 cm", "Donavo", "trikotnik"], 5),
    ],
)
def test_every_kind_is_printed(target, layout, words, pictures):
    notes = write_pdf(open_package(EVERY_KIND).snapshot, target, layout=layout, paper="a4")
    assert notes == ["1 question has a sound, which you must play to the class: number 3."]
    pages = pages_of(target)
    text = " ".join(page.text for page in pages)
    for word in (*words, "Merkur", "Venera", "voda", "NaCl"):
        assert word in text
    assert sum(len(page.pictures) for page in pages) == pictures
    assert_printable(pages)


def test_the_key_fits_the_worksheets_letters(target):
    steps = ["first", "second", "third", "fourth", "fifth"]
    pairs = {f"L{at}l": f"R{at % 4}r" for at in range(12)}
    questions = asked(Order(steps)), asked(Match([Pair(*pair) for pair in pairs.items()]))
    sheet = " ".join(page.text for page in printed(target, WORKSHEET_ONLY, *questions))
    labels = {word: label for label, word in re.findall(r"(\w+)\) (\w+)", sheet)}
    [key] = printed(target, KEY_ONLY, *questions)
    assert ", ".join(labels[step] for step in steps) in key.text
    for left, right in pairs.items():
        row = rf"\b{labels[left]}\) {left} ?{labels[right]} {labels[right]}\) {right}"
        swapped = rf"\b{labels[right]} {labels[left]}\) {left} {labels[right]}\) {right}"
        assert re.search(f"{row}|{swapped}", key.text)


def test_the_key_frames_the_spot_where_it_is(target):
    [page] = printed(target, KEY_ONLY, spot(0.6, ""))
    assert "The marked place" in page.text
    [((left, top, right, bottom), _pixels)] = page.pictures
    x, y = left + 0.6 * (right - left), top + 0.45 * (bottom - top)
    assert photograph(target).getpixel((4 * x, 4 * y)) == pytest.approx(SPOT_YELLOW, abs=40)


def test_a_hebrew_question_is_mirrored(target):
    choices = [Choice("Oslo", True), Choice("Bern")]
    [page] = printed(target, WORKSHEET_ONLY, Question("מהי הבירה?", (), choices))
    assert page.middle_of("Bern")[0] < page.middle_of("Oslo")[0]
    assert page.middle_of("Oslo")[0] > 0.7 * page.width
    assert_printable([page])


@settings(max_examples=25)
@given(quizzes(finished=False, version=2))
def test_any_draft_is_painted_and_printed(tmp_path, quiz):
    for question in quiz.questions:
        for shows_answer in (False, True):
            middle = card(question, shows_answer).copy(20, 35, 360, 245)
            blank = middle.copy()
            blank.fill(PAPER)
            assert middle != blank
    for layout in LAYOUTS:
        write_pdf(Snapshot(quiz), tmp_path / "out.pdf", layout=layout, paper="a4")
        assert pages_of(tmp_path / "out.pdf")


def test_letters_without_a_font_are_told_of(target):
    unseen = Picture("a.png", alt="\u0379")
    questions = Question("Fine?", ("yes",), image=unseen), Question("And?", (f"{NO_LETTER}!",))
    snapshot = replace(snapshot_of(files=FILES), quiz=Quiz(NO_LETTER, questions))
    [note] = write_pdf(snapshot, target, layout="leader", paper="a4")
    assert note.startswith(
        "The quiz's title or details cannot be printed rightly. 1 question cannot be printed "
        "rightly: number 2. No font on this computer has these letters, so they show as boxes: "
        f"{NO_LETTER} (U+0378). Install a font"
    )


def test_the_command_line_tells_of_them_on_standard_error(tmp_path, target):
    question = f"<question><text>{NO_LETTER}?</text><answer>a</answer></question>"
    index = f'<quiz format="quizeditor/1"><title>T</title>{question}</quiz>'
    (tmp_path / "quiz").mkdir()
    (tmp_path / "quiz" / "index.xml").write_text(index, encoding="utf-8")
    result = quizeditor("convert", tmp_path / "quiz", target)
    assert result.returncode == 0
    assert "number 1. No font on this computer" in result.stderr
