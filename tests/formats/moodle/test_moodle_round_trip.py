"""Every kind, mark and medium, through Moodle XML and GIFT and back."""

import io
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from PIL import Image

from quizeditor.formats.flattening import flatten
from quizeditor.formats.table import WRITABLE
from quizeditor.markup.tex import formula
from quizeditor.model import Choice, Kind, Picture, Question, Quiz, Sound, is_blank
from quizeditor.model.content import Blank, Formula, Mark, Run, joined, pieces_of
from quizeditor.model.item import Item
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spot, Spots
from quizeditor.model.question import FIELDS
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import clean
from tests.support import strategies
from tests.support.moodle import brief, source_of
from tests.support.packages import REPOSITORY


def square(shade):
    data = io.BytesIO()
    Image.new("L", (100, 100), shade).save(data, "PNG")
    return StoredFile.in_memory(data.getvalue())


NAMES = (*strategies.PICTURE_NAMES, *strategies.SOUND_NAMES)
FILES = {name: square(at) for at, name in enumerate(NAMES)}
both = pytest.mark.parametrize("name", ["gift", "moodle"])
NEWER = {Kind.NUMBER, Kind.ORDER, Kind.MATCH, Kind.GAPS, Kind.SPOT}
HALF = joined([formula(r"\frac{1}{2}")])
# The only losses that may change a field and leave the question itself alone.
FIELD_LOSSES = {field.label for field in FIELDS}


def seen(text):
    """Each visible character with its marks, and where the spaces are."""
    looks = []
    for piece in pieces_of(text):
        if isinstance(piece, Run):
            looks += [" " if c.isspace() else (c, *piece[1:]) for c in clean(piece.text)]
        else:
            tex = piece.tex.strip() if isinstance(piece, Formula) else None
            looks.append((tex, piece.marks, piece.shift))
    shown = " ".join("".join(c if c == " " else repr(c) for c in looks).split())
    return "" if is_blank(text) else shown


def outline(question, files):
    """All that a class would notice: what is asked, and then each field."""

    def medium(each):
        return each and (files[each.src].read(""), seen(each.alt), seen(each.credit))

    body = question.body
    asked = [question.kind, seen(question.text), [each.correct for each in question.choices]]
    asked.append([(at, medium(picture)) for at, picture in body.pictures()])
    if isinstance(body, Gaps):
        asked.append([set(map(seen, gap)) for gap in body.gaps])
        asked.append({seen(word.text) for word in body.prompt().options})
    else:
        asked.append(seen(body.unit) if isinstance(body, Number) else list(map(seen, body.texts())))
    asked.append([getattr(body, "value", None), getattr(body, "tolerance", None)])
    asked += ((spot.x, spot.y, spot.width, spot.height) for spot in getattr(body, "spots", ()))
    fields = {}
    for field in FIELDS:
        value = getattr(question, field.name)
        shown = medium(value) if field.captions else seen(value) if field.empty == "" else value
        fields[field.name] = shown
    return asked, fields


def there_and_back(name, *questions, files=FILES):
    written = WRITABLE[name].write(Snapshot(Quiz(questions=questions), files))
    return written, WRITABLE[name].read(source_of(written.data))


@both
@pytest.mark.parametrize("finished", [True, False])
@given(data=st.data())
def test_whatever_does_not_come_back_was_listed(name, finished, data):
    quiz = data.draw(strategies.quizzes(finished=finished, version=2))
    if name == "gift":  # It leaves out every question that has a sound.
        quiz = replace(quiz, questions=[replace(each, sound=None) for each in quiz.questions])
    written, back = there_and_back(name, *quiz.questions)
    flat = flatten(Snapshot(quiz), WRITABLE[name].module("writing").HOLDS)
    after = dict(zip(flat.numbers, back.questions, strict=True))
    for number, before in enumerate(quiz.questions, 1):
        listed = {loss.what for loss in written.losses if number in loss.numbers}
        others = listed - FIELD_LOSSES
        if number not in after:
            assert others
            continue
        asked, fields = outline(before, FILES)
        asked_after, fields_after = outline(after[number], back.pictures | back.sounds)
        assert asked == asked_after or others
        for field in FIELDS:
            words = {"points": "Points", "image": "pictures"}.get(field.name, field.label)
            is_listed = field.label in listed or any(words in what for what in others)
            assert fields[field.name] == fields_after[field.name] or is_listed, field.name


SIGNS = (r"\(", r"\)", "$$", "[tex]", "[/tex]", "{1:SA:=a}", "[[1]]", "<b>", "</b>", "&lt;", "->")
SIGNS += (*"\\{}#~=%*:&/0", "####", "%50%", "[html]", "\n", r"\n", "_____")
tricky = st.lists(st.sampled_from(SIGNS), min_size=1, max_size=4).map(
    lambda s: "x".join(s).strip() or "x"
)
TEX = (r"a\\(b)", r"\{1:SA:\} < x[[1]]", "a\n\\neq b~c", r"\text{\$\$}")
marked = st.builds(
    lambda words, tex: joined([Run(words, Mark.BOLD), formula(tex)]), tricky, st.sampled_from(TEX)
)


@both
@given(text=tricky | marked, plain=tricky)
def test_text_that_looks_like_syntax_stays_text(name, text, plain):
    one, two = joined([text, " ", Blank(), " end"]), joined([Blank(), text, Blank()])
    typed = plain.replace("->", "") or "x"
    questions = [
        Question(text, choices=[Choice(text, True), Choice("b")], explanation=text),
        Question(text).with_body(Order([text, plain, "b"])),
        Question(text).with_body(Match([Pair(text, plain), Pair("b", "c")], [f"{plain}!"])),
        Question(one).with_body(Gaps([[typed, "b"]])),
    ]
    if name == "moodle":
        questions.append(Question(two, points=2).with_body(Gaps([[plain], ["b"]])))
        questions.append(Question(two).with_body(Gaps([[text], ["b"]], ["c"])))
        questions.append(Question(two, points=4).with_body(Gaps([[text, "b"], ["b"]], ["c"])))
    written, back = there_and_back(name, *questions)
    assert written.losses == []
    assert [outline(each, {}) for each in back.questions] == [outline(q, {}) for q in questions]


@pytest.mark.parametrize("folder", ["tests/fixtures/format-2", "examples/every_kind"])
def test_a_quiz_of_every_kind_keeps_its_kinds_in_moodle_xml(folder):
    snapshot = open_package(REPOSITORY / folder).snapshot
    questions = snapshot.quiz.questions
    _written, back = there_and_back("moodle", *questions, files=snapshot.files)
    assert [each.kind for each in back.questions if each.kind in NEWER] == [
        each.kind for each in questions if each.kind in NEWER
    ]
    assert {each.kind for each in questions} >= NEWER
    assert sum(bool(q.sound) for q in back.questions) == sum(bool(q.sound) for q in questions) > 0


def as_xml(question):
    written, _back = there_and_back("moodle", question)
    return etree.fromstring(written.data)[0], [loss.what for loss in written.losses]


def test_a_place_is_written_in_pixels_and_its_marker_does_not_tell():
    spot = Spot("0.1", "0.2", "0.3", "0.81", "Bled")
    element, losses = as_xml(Question("Q", image=Picture("a.png")).with_body(Spots([spot])))
    assert (element.get("type"), element.findtext("drop/coords")) == ("ddmarker", "10,20;30,80")
    assert element.find("file").get("name") == "a.png"
    assert b"Bled" not in etree.tostring(element)
    assert losses == ["The names of places in pictures"]


def test_several_places_become_one_zone_that_takes_the_same_taps():
    places = [(0.1, 0.1, 0.2, 0.2), (0.2, 0.2, 0.3, 0.2), (0.7, 0, 0.1, 0.1), (0, 0.8, 0.9, 0.1)]
    body = Spots([Spot(*each) for each in places])
    written, back = there_and_back("moodle", Question("Q", image=Picture("a.png")).with_body(body))
    assert written.data.count(b"<drop>") == 1
    for tap in ([x / 10 + 0.05, y / 10 + 0.05] for x in range(10) for y in range(10)):
        assert back.questions[0].body.grade(tap).is_right == body.grade(tap).is_right


def test_a_cloze_gap_holds_none_of_moodles_signs():
    question = Question(joined(["a ", Blank()]), points=3).with_body(Gaps([["=b}#~&", "c*"]]))
    text = as_xml(question)[0].findtext("questiontext/text")
    assert text == "<p>a {3:SHORTANSWER:=&#61;b&#125;&#35;&#126;&#38;~=c&#92;*}</p>"


def test_no_delimiter_of_a_users_text_is_whole_on_the_page():
    text = as_xml(Question(r"\(a\) $$b$$ \[c\]", ["x"]))[0].findtext("questiontext/text")
    for words in etree.HTML(text).itertext():
        assert not re.search(r"\\[()\[\]]|\$\$", words)


def test_right_sides_with_pictures_are_lettered_for_moodle_and_come_back():
    pairs = [
        Pair("bee", Item("", Picture("a.png", "A"))),
        Pair("ant", Item(HALF, Picture(" b.png"))),
    ]
    question = Question("Q").with_body(Match(pairs, ["none"]))
    written, back = there_and_back("moodle", question)
    assert sorted(etree.fromstring(written.data).xpath("//answer/text/text()")) == ["A", "B", "C"]
    assert outline(back.questions[0], back.pictures) == outline(question, FILES)


def test_right_sides_that_a_list_cannot_show_are_lettered_in_gift():
    matrix = joined([formula(r"\begin{pmatrix}1&0\\0&1\end{pmatrix}")])
    question = Question("Q").with_body(Match([Pair("unit", matrix), Pair("half", HALF)]))
    written, back = there_and_back("gift", question)
    [only] = back.questions
    lines = dict(line.split(") ", 1) for line in only.text.split("\n")[1:])
    assert [lines[pair.right.text] for pair in only.body.pairs] == [matrix, HALF]
    assert "letters" in written.losses[0].what


def test_gift_says_the_unit_that_it_cannot_hold():
    written, back = there_and_back("gift", Question("Far?").with_body(Number("-0.5", "0.1", "km")))
    assert brief(back.questions[0]) == ["Far? (km)", "number", "-0.5 ± 0.1"]
    assert "Units" in written.losses[0].what


def test_missing_files_are_listed_and_cost_no_choice():
    choices = [Choice("", True, image=Picture("gone.png", "A bee")), Choice("b")]
    written, back = there_and_back(
        "moodle", Question("Q", choices=choices, sound=Sound("gone.mp3"))
    )
    assert brief(back.questions[0]) == ["Q", "+A bee", "-b"]
    assert [loss.what.split()[0] for loss in written.losses] == ["Pictures", "Sounds"]


@pytest.mark.parametrize(
    ("last", "keeps_order", "expected"),
    [
        ("both hands", False, "true"),
        ("both hands", True, "false"),
        ("All of the above", False, "false"),
    ],
)
def test_choices_are_shuffled_only_where_that_is_safe(last, keeps_order, expected):
    choices = [Choice("this", True), Choice("that"), Choice(last)]
    question = Question("Q", choices=choices, keep_order=keeps_order)
    assert as_xml(question)[0].findtext("shuffleanswers") == expected
    assert there_and_back("moodle", question)[1].questions == [question]
