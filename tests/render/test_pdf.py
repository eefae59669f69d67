import re

import pytest
from PIL import Image, ImageChops

from quizeditor.jobs.printing import KEY_ONLY, WORKSHEET_ONLY, write_pdf
from quizeditor.model import Choice, Kind, Picture, Question, Quiz
from quizeditor.progress import Cancelled
from quizeditor.render.pages import LAYOUTS, PAPERS
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot
from tests.render.reading import pages_of, photograph
from tests.support.packages import REPOSITORY, encoded, noise, phone_photo, png
from tests.support.processes import posix_only, python

every_layout = pytest.mark.parametrize("layout", LAYOUTS)
every_paper = pytest.mark.parametrize("paper", PAPERS)


@pytest.fixture
def target(qapp, tmp_path):
    return tmp_path / "Šola.pdf"


def snapshot_of(*questions, files=None, title="Test"):
    stored = {name: StoredFile.in_memory(data) for name, data in (files or {}).items()}
    return Snapshot(Quiz(title, questions), stored)


def printed(target, snapshot, layout, paper="a4"):
    assert write_pdf(snapshot, target, layout=layout, paper=paper) == []
    return pages_of(target)


def numbered(count):
    return [Question(f"Q{number}q", (f"A{number}a",)) for number in range(count)]


def assert_printable(pages):
    """Nothing lies in the half inch that some printers cannot reach."""
    for page in pages:
        # PDFium makes up places for the line breaks that it infers.
        ink = [box for sign, box in zip(page.raw_text, page.letters, strict=True) if sign.strip()]
        for left, top, right, bottom in (*ink, *(box for box, _pixels in page.pictures)):
            assert 12.7 <= left <= right <= page.width - 12.7
            assert 12.7 <= top <= bottom <= page.height - 12.7


@every_layout
@pytest.mark.parametrize(
    ("example", "paper", "size"),
    [("kviz_demo", "a4", (210, 297)), ("quiz_demo", "letter", (215.9, 279.4))],
)
def test_the_examples_are_printed_whole(target, layout, example, paper, size):
    snapshot = open_package(REPOSITORY / "examples" / example).snapshot
    pages = printed(target, snapshot, layout, paper)
    text = "".join("".join(page.text.split()) for page in pages)
    questions = snapshot.quiz.questions
    for question in questions:
        choices = (choice.text for choice in question.choices)
        for part in (question.text, question.explanation, *question.answers, *choices):
            # PDFium has a sign of its own for a hyphen at the end of a line.
            assert "".join(part.split()) in text.replace("\ufffe", "-")
    pictures = sum(bool(each.image) + bool(each.answer_image) for each in questions)
    assert sum(len(page.pictures) for page in pages) == pictures
    assert (pages[0].width, pages[0].height) == pytest.approx(size, abs=0.2)
    assert_printable(pages)
    assert target.stat().st_size < 1_500_000


@every_layout
def test_text_stays_text(target, layout):
    words = "čŠž ß à m² → <b>x</b> &amp; fish"
    pages = printed(target, snapshot_of(Question(words, ("a<b & c>d",)), title="<i>T</i>"), layout)
    assert words in pages[0].text
    assert "a<b & c>d" in pages[-1].text
    assert "<i>T</i>" in pages[-1].text


@every_paper
@pytest.mark.parametrize("layout", ["leader", WORKSHEET_ONLY])
def test_no_question_is_split_and_pages_are_numbered(target, layout, paper):
    questions = [
        Question(
            f"Start{n}s " + "word " * (n * 37 % 150),
            choices=(Choice("one", True), Choice("long " * (n % 30)), Choice(f"End{n}e")),
            topic=f"Topic{n // 3}t",
        )
        for n in range(40)
    ]
    pages = printed(target, snapshot_of(*questions), layout, paper)
    seen = []
    for number, page in enumerate(pages, 1):
        starts = re.findall(r"Start(\d+)s", page.text)
        assert starts == re.findall(r"End(\d+)e", page.text)
        assert all(str(3 * int(each)) in starts for each in re.findall(r"Topic(\d+)t", page.text))
        assert page.text.endswith(f"Page {number} of {len(pages)}")
        seen += map(int, starts)
    assert seen == list(range(40))
    assert len(pages) > 4
    assert_printable(pages)


@every_layout
@pytest.mark.parametrize("place", [0, 1])
def test_a_question_taller_than_a_page_shrinks(target, layout, place):
    tall = Question("Start\n" + "line\n" * 150 + "x" * 500 + "\nEnd", ("yes",))
    questions = numbered(2)
    questions.insert(place, tall)
    notes = write_pdf(snapshot_of(*questions), target, layout=layout, paper="a4")
    assert notes == [f"1 question is so long that its print is very small: number {place + 1}."]
    pages = pages_of(target)
    [page] = [page for page in pages if "Start" in page.text]
    assert page.text.count("line") == 150
    assert "End" in page.text
    assert_printable(pages)


def test_the_worksheet_is_the_same_whatever_the_answers_are(target):
    def sheet(secret, right):
        picture = Picture("a.png", f"Alt {secret}", f"Credit {secret}")
        choices = [Choice(text, text == right) for text in ("Oslo", "Bern")]
        more = {"topic": secret, "explanation": secret, "answer_image": Picture(f"{secret}.png")}
        questions = Question("Who?", (secret,), image=picture, **more), Question("Or?", (), choices)
        files = {"a.png": png(), f"{secret}.png": png("green", (len(secret), 9))}
        [page] = printed(target, snapshot_of(*questions, files=files), WORKSHEET_ONLY)
        assert page.text.startswith("Name: Date: Test 1. Who?")
        return photograph(target)

    assert ImageChops.difference(sheet("Ada", "Oslo"), sheet("Lovelace", "Bern")).getbbox() is None


@pytest.mark.parametrize(("count", "key_page"), [(2, 2), (15, 2), (25, 4)])
def test_the_key_starts_on_a_sheet_of_its_own(target, count, key_page):
    pages = printed(target, snapshot_of(*numbered(count)), "worksheet")
    assert not any(re.search(r"A\d+a", page.text) for page in pages[:key_page])
    # PDFium takes a page with one narrow column for vertical writing, and guesses at its spaces.
    assert f"Answerkey·{count}questions1.A0a2.A1a" in pages[key_page].text.replace(" ", "")
    key = printed(target, snapshot_of(*numbered(count)), KEY_ONLY)
    assert [page.text for page in key] == [page.text for page in pages[key_page:]]


def test_the_leader_sees_which_choice_is_right(target):
    def ink_in_boxes(right):
        choices = [Choice(text, text == right) for text in ("Oslo", "Bern")]
        [page] = printed(target, snapshot_of(Question("Which?", (), choices)), "leader")
        image = photograph(target).convert("L")
        middles = (page.middle_of("A)"), page.middle_of("B)"))
        boxes = [(4 * (x - 6.5), 4 * (y - 1), 4 * (x - 5), 4 * (y + 1)) for x, y in middles]
        return [image.crop(box).getextrema()[0] < 60 for box in boxes]

    assert ink_in_boxes("Oslo") == [True, False]
    assert ink_in_boxes("Bern") == [False, True]


@every_paper
@pytest.mark.parametrize("count", [1, 6, 9])
def test_each_answer_is_behind_its_question(target, paper, count):
    pages = printed(target, snapshot_of(*numbered(count)), "cards", paper)
    assert len(pages) == 2 * -(-count // 6)
    for number in range(count):
        front, back = pages[number // 6 * 2], pages[number // 6 * 2 + 1]
        (x, y), (back_x, back_y) = front.middle_of(f"Q{number}q"), back.middle_of(f"A{number}a")
        assert back.width - back_x == pytest.approx(x, abs=0.4)
        assert back_y == pytest.approx(y, abs=3)


@every_layout
def test_drafts_and_an_empty_quiz_are_printed(target, layout):
    drafts = Question(), Question("Which?", kind=Kind.CHOICE), Question("", (), [Choice("")])
    text = " ".join(page.text for page in printed(target, snapshot_of(*drafts), layout))
    assert (text.count("(no text)"), text.count("(no answer)")) == (2, 3)
    assert "Šola" in printed(target, snapshot_of(title=""), layout)[-1].text


def test_pictures_are_upright_and_on_white(target):
    clear = encoded(Image.new("RGBA", (40, 30), (0, 0, 0, 0)), "PNG")
    files = {"photo.jpg": phone_photo(), "clear.png": clear}
    questions = [Question("?", ("!",), image=Picture(name)) for name in ("Photo.JPG", "clear.png")]
    page = printed(target, snapshot_of(*questions, files=files), "worksheet")[0]
    image = photograph(target)
    ((left, top, right, bottom), _pixels), (other, _pixels) = page.pictures
    assert (right - left) / (bottom - top) == pytest.approx(48 / 64, abs=0.01)
    assert image.getpixel((4 * left + 20, 4 * top + 20)) == pytest.approx((255, 0, 0), abs=10)
    assert image.getpixel((4 * left + 20, 4 * bottom - 20)) == pytest.approx((0, 0, 255), abs=10)
    assert image.getpixel((4 * other[0] + 20, 4 * other[1] + 20)) == (255, 255, 255)


@every_paper
def test_large_pictures_stand_between_a_question_and_its_line(target, paper):
    questions = [Question(f"Q{n}q", ("a",), image=Picture("map.png")) for n in range(3)]
    snapshot = snapshot_of(
        *questions, files={"map.png": encoded(Image.new("L", (800, 600)), "PNG")}
    )
    write_pdf(snapshot, target, layout=WORKSHEET_ONLY, paper=paper, large_pictures=True)
    pages = pages_of(target)
    assert_printable(pages)
    assert sorted(len(page.pictures) for page in pages) == [1, 2]
    left, top, right, _bottom = pages[0].pictures[0][0]
    assert right - left == pytest.approx(85 * 800 / 600, abs=0.5)
    assert top > pages[0].middle_of("Q0q")[1]


def test_a_large_photo_is_reduced_and_stored_once(target):
    files = {"a.jpg": encoded(noise((2400, 1800)), "JPEG")}
    questions = [Question("?", ("!",), image=Picture("a.jpg"))] * 30
    pages = printed(target, snapshot_of(*questions, files=files), WORKSHEET_ONLY)
    (left, _top, right, _bottom), (pixels, _height) = pages[-1].pictures[0]
    assert pixels / (right - left) * 25.4 == pytest.approx(220, abs=2)
    assert target.stat().st_size < 400_000


@every_layout
def test_pictures_that_cannot_be_printed_are_named(target, layout):
    files = {"text.png": b"words", "cut.png": encoded(noise(), "PNG")[:3000]}
    questions = [Question("Still here", ("!",), image=Picture(n)) for n in ("gone.png", *files)]
    assert write_pdf(snapshot_of(*questions, files=files), target, layout=layout, paper="a4") == [
        "Question 1 is printed without “gone.png”: the picture is missing.",
        "Question 2 is printed without “text.png”: the picture cannot be read.",
        "Question 3 is printed without “cut.png”: the picture cannot be read.",
    ]
    assert pages_of(target)[0].text.count("Still here") == 3


def test_stopping_halfway_keeps_the_old_file(target):
    def stop_while_writing(done, _total):
        if done and len(list(target.parent.iterdir())) > 1:
            raise Cancelled

    target.write_bytes(b"old")
    snapshot = snapshot_of(*numbered(12))
    with pytest.raises(Cancelled):
        write_pdf(snapshot, target, layout="cards", paper="a4", progress=stop_while_writing)
    assert [path.read_bytes() for path in target.parent.iterdir()] == [b"old"]


WRITE = """
import sys
from pathlib import Path
from quizeditor.jobs.printing import write_pdf
from quizeditor.storage.opening import open_package
assert "PySide6" not in sys.modules
snapshot = open_package(Path(sys.argv[1])).snapshot
write_pdf(snapshot, Path(sys.argv[2]), layout="leader", paper="a4")
"""


def test_no_display_is_needed_and_qt_is_loaded_late(target):
    example = REPOSITORY / "examples" / "kviz_demo"
    result = python(
        WRITE, example, target, DISPLAY=None, WAYLAND_DISPLAY=None, QT_QPA_PLATFORM=None
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert pages_of(target)[0].text.startswith("Kviz za pokušino")


@posix_only
def test_a_disk_without_room_is_an_error_and_leaves_nothing(target):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))"
    result = python(limit + WRITE, REPOSITORY / "examples" / "kviz_demo", target)
    assert result.returncode == 1
    assert f"File too large: '{target}'" in result.stderr.splitlines()[-1]
    assert list(target.parent.iterdir()) == []
