"""Any quiz becomes a sound one in format 1, with what text cannot show drawn into its pictures."""

import io
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from lxml import etree
from PIL import Image

from quizeditor import Gaps, Match, Order, Pair, Spot, Spots, from_markup
from quizeditor.checks.checker import check
from quizeditor.checks.predictable import check_predictable
from quizeditor.errors import QuizError
from quizeditor.jobs.dialects import as_written, read_sample
from quizeditor.jobs.flattening import to_format_1
from quizeditor.model import Choice, Picture, Question, Quiz, Sound
from quizeditor.model.content import Blank, joined
from quizeditor.model.item import Item
from quizeditor.progress import Cancelled
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot
from tests.support import strategies
from tests.support.packages import FOREIGN, REPOSITORY, encoded, foreign_files, make_folder, png

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PICTURES = {"red.png": png(RED), "green.png": png(GREEN), "blue.png": png(BLUE, size=(80, 60))}
SCHEMA = etree.XMLSchema(file=REPOSITORY / "schemas" / "quiz.xsd")
HALF = from_markup(r"<math>\frac{x+1}{2}</math>")
COLOURS = Question(
    "Which is grass?",
    choices=[
        Choice("", image=Picture("red.png", "Warm", "Zala")),
        Choice("", True, image=Picture("green.png", "Cool", "Ana")),
    ],
)
CORNER = Question("Where?", image=Picture("blue.png")).with_body(Spots([Spot(0.6, 0.6, 0.3, 0.3)]))


def snapshot_of(*questions, lang="en", files=PICTURES):
    stored = {name: StoredFile.in_memory(data) for name, data in files.items()}
    snapshot = Snapshot(Quiz(questions=questions, lang=lang), stored)
    return snapshot.with_files(snapshot.used_files())


class Flattened:
    def __init__(self, question, **options):
        self.flat = to_format_1(snapshot_of(question, **options))
        self.losses = " ".join(loss.what for loss in self.flat.losses)
        (self.question,) = self.flat.snapshot.quiz.questions

    def pixels(self, picture):
        data = self.flat.snapshot.files[picture.src].read(picture.src)
        return Image.open(io.BytesIO(data)).convert("RGB").reduce(4)


def middle_of(image, colour):
    """As fractions of the picture."""
    width, height = image.size
    at = [(x, y) for x in range(width) for y in range(height) if image.getpixel((x, y)) == colour]
    assert at, f"nothing has the colour {colour}"
    return sum(x for x, _y in at) / len(at) / width, sum(y for _x, y in at) / len(at) / height


@settings(max_examples=40)
@given(strategies.quizzes(finished=True, version=2))
def test_any_finished_quiz_becomes_valid_in_format_1(quiz):
    # Most have a sound, which would leave nothing to flatten.
    silent = [replace(each, sound=None) for each in quiz.questions]
    files = dict.fromkeys(strategies.PICTURE_NAMES, png())
    flat = to_format_1(snapshot_of(*silent, lang=quiz.lang, files=files))
    SCHEMA.assertValid(etree.fromstring(flat.snapshot.index_bytes()))
    assert check(flat.snapshot).ok
    assert len(flat.numbers) == len(silent)
    listed = {number for loss in flat.losses for number in loss.numbers}
    for number, pair in enumerate(zip(silent, flat.snapshot.quiz.questions, strict=True), 1):
        assert (pair[0] != pair[1]) == (number in listed)


@settings(max_examples=60)
@given(strategies.questions(finished=False, version=2))
@example(Question("Q").with_body(Order(["alone"])))
@example(replace(COLOURS, choices=[*COLOURS.choices, Choice("")]))
def test_a_draft_stays_a_draft(question):
    files = dict.fromkeys([*strategies.PICTURE_NAMES, *PICTURES], png())
    before = snapshot_of(replace(question, sound=None), files=files)
    after = to_format_1(before).snapshot
    assert b'format="quizeditor/1"' in after.index_bytes()
    assert check(after).ok == check(before).ok


def test_the_same_quiz_gives_the_same_bytes():
    def written():
        snapshot = open_package(REPOSITORY / "tests" / "fixtures" / "format-2").snapshot
        flat = to_format_1(snapshot).snapshot
        return flat.index_bytes(), {name: each.read(name) for name, each in flat.files.items()}

    first = written()
    assert first == written()
    assert not first[1].keys() & {"a.png", "b.png", "ton.wav"}


def test_pictures_as_choices_are_lettered_in_one_picture_beside_the_one_it_had():
    flat = Flattened(replace(COLOURS, image=Picture("blue.png", "The sky")))
    assert flat.question.choices == (Choice("A"), Choice("B", True))
    assert flat.question.image.alt == "The sky; A) Warm; B) Cool"
    assert flat.question.image.credit == "Ana; Zala"
    assert list(flat.flat.snapshot.files) == [flat.question.image.src]
    pixels = flat.pixels(flat.question.image)
    assert middle_of(pixels, BLUE)
    assert sum(middle_of(pixels, RED)) < sum(middle_of(pixels, GREEN))


def test_a_description_that_names_the_answer_is_withheld():
    flat = Flattened(replace(COLOURS, text="Katera barva je cool?"), lang="sl")
    assert flat.question.image.alt == "A) slika; B) slika"


def test_the_key_of_an_order_follows_the_letters_in_the_picture():
    items = [Item("", Picture(name)) for name in PICTURES]
    flat = Flattened(Question("From warm to cold.").with_body(Order(items)))
    pixels = flat.pixels(flat.question.image)
    places = {each: middle_of(pixels, each) for each in (RED, GREEN, BLUE)}
    shown = sorted(places, key=lambda each: (round(places[each][1], 1), places[each][0]))
    assert shown != list(places)
    assert flat.question.answers == (", ".join("ABC"[shown.index(each)] for each in places),)
    assert "png" not in flat.question.text + flat.question.image.alt


@pytest.mark.parametrize(
    ("text", "body", "asked", "answer"),
    [
        ("Q", Order("123"), "Q\nA) 3\nB) 1\nC) 2", "B, C, A (1 → 2 → 3)"),
        (
            "Q",
            Match([Pair("a", "x"), Pair("b", "y")]),
            "Q\n1) a\n2) b\nA) y\nB) x",
            "1B, 2A (a → x; b → y)",
        ),
        (joined([Blank(), Blank()], "+"), Gaps("ab"), "(1) _____+(2) _____", "(1) a; (2) b"),
        (joined(["Q ", Blank()]), Gaps("a", "b"), "Q _____\nA) a\nB) b", "A (a)"),
    ],
)
def test_plain_items_need_no_picture(text, body, asked, answer):
    assert Flattened(Question(text).with_body(body)).question == Question(asked, [answer])


def test_the_key_of_a_match_names_the_words_for_its_pictures():
    pairs = [Pair(Item("", Picture(name)), name[:-4]) for name in PICTURES]
    (answer,) = Flattened(Question("Q").with_body(Match(pairs))).question.answers
    assert answer.endswith(" (1 → red; 2 → green; 3 → blue)")


def test_a_formula_in_a_choice_is_drawn_and_each_choice_keeps_its_letter():
    flat = Flattened(Question("Q", choices=[Choice(HALF, True), Choice("x")]))
    assert flat.question.choices == (Choice(f"A) {HALF}", True), Choice("B) x"))
    assert flat.question.image
    assert not flat.question.answer_image


def test_what_plain_text_shows_well_is_not_drawn():
    text = "H<sub>2</sub>O is <b>not</b> <math>x^2</math>?"
    assert Flattened(Question(from_markup(text), ["a"])).question.image is None


def test_questions_that_differ_only_in_their_underlining_get_different_pictures():
    texts = map(from_markup, ("<u>Dogs</u> bark.", "Dogs <u>bark</u>."))
    first, second = to_format_1(snapshot_of(*map(Question, texts))).snapshot.quiz.questions
    assert first.image.src != second.image.src
    assert (first.text, first.image.alt) == ("Dogs bark.", "The question's text (underlined: Dogs)")


def test_of_a_long_text_only_the_sentences_that_need_it_are_drawn():
    filler = "Some words that say little. " * 4
    text = joined([filler, "Take ", HALF, " apples. ", filler, "Is that ", HALF, "?"])
    flat = Flattened(Question(text, ["Yes"]))
    assert flat.question.text == text
    short = Flattened(Question(joined(["Take ", HALF, " apples. … Is that ", HALF, "?"]), ["Yes"]))
    assert flat.question.image == short.question.image


@pytest.mark.parametrize("field", [{"answers": [HALF]}, {"explanation": HALF}])
def test_an_answer_or_an_explanation_goes_into_the_answer_picture(field):
    flat = Flattened(Question("Q", answer_image=Picture("red.png"), **field))
    assert flat.question.image is None
    assert flat.question.answer_image.alt == HALF
    assert middle_of(flat.pixels(flat.question.answer_image), RED)


def test_a_spot_is_marked_in_the_answer_picture_alone():
    flat = Flattened(CORNER, lang="de")
    assert flat.question.image == CORNER.image
    assert flat.question.answers == ("Die im Bild markierte Stelle",)
    marked = middle_of(flat.pixels(flat.question.answer_image), (255, 201, 51))
    assert marked == pytest.approx((0.74, 0.73), abs=0.04)


def test_what_spoils_a_drawing_is_told():
    frames = [Image.new("RGB", (8, 8), each) for each in (RED, BLUE)]
    moving = encoded(frames[0], "GIF", save_all=True, append_images=frames[1:])
    asked = Question(HALF, ["a"], image=Picture("a.gif"))
    assert "movement" in Flattened(asked, files={"a.gif": moving}).losses
    assert "no font" in Flattened(Question(joined([HALF, "\U0010fffd"]), ["a"])).losses
    assert "mistake" in Flattened(Question(from_markup(r"<math>\frac{1</math>"), ["a"])).losses
    many = Order([joined([HALF, f" is item number {n}"]) for n in range(40)])
    assert "hard to read" in Flattened(Question("Q").with_body(many)).losses


@pytest.mark.parametrize(
    ("question", "why"),
    [
        (Question("Q", ["a"], sound=Sound("a.wav")), "with a sound"),
        (Question(HALF, ["a"], image=Picture("gone.png")), "missing or damaged"),
        (Question("Q").with_body(Order(["a" * 9000, "b" * 9000])), "too long"),
        (Question(from_markup("ab <u>cd</u> " * 10_000), ["a"]), "too long"),
    ],
)
def test_what_cannot_be_asked_is_left_out_and_listed(question, why):
    flat = to_format_1(snapshot_of(question))
    assert flat.snapshot.quiz.questions == ()
    with pytest.raises(QuizError, match=rf"{why}.*left out \(question 1\)"):
        flat.refuse_empty()


def test_it_can_be_stopped():
    def stop(done, _total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        to_format_1(snapshot_of(COLOURS, CORNER), stop)


def test_a_dialect_gets_the_same_picture_and_its_losses_keep_their_numbers(tmp_path):
    sample = read_sample(make_folder(tmp_path / "sample", foreign_files()))
    explained = Question("Q", choices=[Choice("a", True), Choice("b")], explanation="E")
    flat = as_written(snapshot_of(CORNER, COLOURS, explained), sample)
    assert flat.numbers == [2, 3]
    assert flat.snapshot.quiz.questions[0].image.src == Flattened(COLOURS).question.image.src
    assert check(flat.snapshot).ok
    losses = set(map(str, flat.losses))
    assert "Questions that ask for a place in a picture; they are left out (question 1)" in losses
    assert "Explanations (question 3)" in losses


@pytest.mark.parametrize(
    ("text", "body", "count"),
    [
        ("Order", Order(["one", "two", "three", "four"]), 3),
        ("Order", Order(["one", "two"]), 2),
        ("Order", Order(["la", "la", "so"]), 3),
        ("Order", Order([Item("", Picture(name)) for name in PICTURES]), 3),
        ("Sort", Match([Pair("a", "x"), Pair("b", "y"), Pair("c", "x")], ["z"]), 3),
        (joined(["A ", Blank(), " ", Blank()]), Gaps([["big"], ["cat"]], ["dog"]), 3),
        (joined(["A ", Blank()]), Gaps([["cat"]], ["dog"]), 2),
    ],
)
def test_a_dialect_of_choices_offers_the_key_among_wrong_ones(tmp_path, text, body, count):
    sample = read_sample(make_folder(tmp_path / "sample", foreign_files()))
    asked = Question(text).with_body(body)
    flat, as_open = as_written(snapshot_of(asked), sample), Flattened(asked).question
    (question,) = flat.snapshot.quiz.questions
    assert question.text == as_open.text
    assert question.right_answers == (as_open.answers[0].partition(" (")[0],)
    assert len({choice.text for choice in question.choices}) == count
    for choice in question.choices:
        response = [ord(each[-1]) - ord("A") for each in choice.text.split(", ")]
        assert body.grade(response).is_right == choice.correct
    assert "they become choice questions" in str(flat.losses)
    assert "open questions" not in str(flat.losses).lower()


def test_saving_in_a_dialect_of_choices_tells_that_a_flattened_answer_shows(tmp_path):
    opened = open_package(make_folder(tmp_path / "own", foreign_files())).snapshot
    typed = Question(joined(["A ", Blank()])).with_body(Gaps([["cat"]]))
    quiz = replace(opened.quiz, questions=(*opened.quiz.questions, typed))
    told = "Open questions; the class will see the answer as the only choice (question 3)"
    assert told in map(str, as_written(opened.with_quiz(quiz)).losses)


def test_a_dialect_without_pictures_gets_no_question_that_needs_one(tmp_path):
    bare = FOREIGN.replace("<slika>ura.png</slika>", "").replace("<slika/>", "")
    sample = read_sample(make_folder(tmp_path / "sample", {"index.xml": bare}))
    marked = Question(from_markup("Is <u>it</u> one?"), choices=[Choice("a", True), Choice("b")])
    flat = as_written(snapshot_of(COLOURS, marked), sample)
    assert [each.text for each in flat.snapshot.quiz.questions] == ["Is _it_ one?"]


@pytest.mark.parametrize(
    ("rights", "words"),
    [
        ("*.. " * 8, "In 8 of 8 choice questions, the right choice is A."),
        (".*. " * 7 + "*..", "In 7 of 8 choice questions, the right choice is B."),
        (".* ..* ...* " * 3, "In 9 of 9 choice questions, the right choice is the last."),
        ("*.. " * 7, None),
        ("*.. " * 6 + ".*. ..*", None),
        ("**. " * 8, None),
    ],
)
def test_predictable_answers(rights, words):
    rows = ([Choice(str(at), s == "*") for at, s in enumerate(row)] for row in rights.split())
    findings = check_predictable(snapshot_of(*(Question("Q", choices=row) for row in rows)))
    assert [each.message for each in findings] == ([words] if words else [])
