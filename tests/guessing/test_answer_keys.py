"""One table of answer keys, read by the resolver and by each reader that uses it."""

import csv
import io
from dataclasses import replace
from xml.sax.saxutils import escape

import pytest

import quizeditor
from quizeditor.guessing.keys import Named, Way, resolve
from tests.index.dialects import samples
from tests.support import sheets
from tests.support.packages import make_folder
from tests.support.typed import read_text

FOUR, SIX = "red|tan|blue|pink", "red|tan|blue|pink|lime|teal"
# The choices, the letters of those that are named, and the keys that name them.
TABLE = [
    (FOUR, "B", ["B", "b", "(b)", "B.", "tan", "TAN.", "B) tan", "b. tan", "B – tan", "B (tan)"]),
    (FOUR, "B", ["Option B", "option_b", "optionB", "optionb", "Möglichkeit B", "Možnost B"]),
    (FOUR, "B", ["lettera B", "B is correct"]),
    (FOUR, "D", ["4", "04", "4.0", "４", "Antwort 4", "answer_4", "4) pink"]),
    (FOUR, "BC", ["BC", "bc", "CB", "B, C", "B;C", "B C", "B/C", "b) c)", "Option B, Option C"]),
    (FOUR, "BC", ["B and C", "b in c", "B ter C", "B und C", "B e C", "B E C"]),
    (FOUR, "BC", ["tan, blue", "tan; blue", "b) tan, c) blue", "Pravilna odgovora sta b in c"]),
    (FOUR, "AD", ["1, 4", "1 and 4", "1 e 4"]),
    (FOUR, "ABC", ["A, B, and C", "a, b e c"]),
    (FOUR, "", ["E", "5", "B, E", "B E", "B or C", "not B", "B) red", "bad", "DA", "DCBA", "4.4"]),
    (FOUR, "", ["Vitamin C", "tan and blue", "tan, grey", "and", "a letter"]),
    # The Italian "and" is a letter too.
    (SIX, "E", ["e", "E"]),
    (SIX, "BE", ["B, E", "b e", "be", "b in e", "b e e"]),
    (SIX, "BC", ["B e C", "b e c"]),
    (SIX, "AF", ["A e F"]),
    (SIX, "", ["a e f", "B E C"]),
    # A key that is a choice's text.
    ("B|A", "", ["A", "b"]),
    ("B|A", "A", ["A) B"]),
    ("A|B|C", "B", ["B"]),
    ("1|2|4", "C", ["4"]),
    ("1|2|4", "B", ["B"]),
    ("AD|BC|CE|DE", "B", ["BC", "bc"]),
    ("AD|BC|CE|DE", "", ["AB"]),
    ("good|ugly|bad|fine", "C", ["bad", "BAD"]),
    ("is|are|am|was|were", "", ["be"]),
    ("in|on|at|e", "A", ["in"]),
    ("in|on|at|e", "D", ["e"]),
    ("oak|elm|A and B", "C", ["A and B"]),
    ("Option A|Option C|Option D", "B", ["Option C"]),
    ("Option A|Option C|Option D", "", ["Option B"]),
    ("Polish|polish|oak", "B", ["polish"]),
    ("Polish|polish|oak", "", ["POLISH"]),
    ("A. Volta|B. Pascal", "B", ["Pascal", "B. Pascal"]),
    ("1|5|7", "", ["1,5"]),
    ("True|False", "A", ["T", "yes", "Richtig", "drži"]),
    ("Da|Ne", "A", ["D", "true"]),
    ("Correct|Wrong", "B", ["W", "false"]),
    ("p|q", "", ["true"]),
]
ROWS = [(choices.split("|"), key, right) for choices, right, keys in TABLE for key in keys]
TREES = ["oak", "elm", "fir", "yew"]


def from_typed(questions, _folder):
    lines = []
    for number, (choices, key) in enumerate(questions, 1):
        lettered = map("{}) {}".format, "abcdef", choices)
        lines += [f"{number}. Which?", *lettered, f"Answer: {key}", ""]
    return read_text("\n".join(lines)).questions


def from_sheet(questions, folder):
    file, letters = io.StringIO(), "ABCDEF"
    rows = csv.DictWriter(file, ["Question", *letters, "Correct option (letter or text)"])
    rows.writeheader()
    for choices, key in questions:
        cells = dict(zip(letters, choices, strict=False))
        rows.writerow({"Question": "Which?", **cells, rows.fieldnames[-1]: key})
    return sheets.read(folder, file.getvalue()).questions


def dialect(questions, folder, tags="ABCDEF"):
    records = []
    for choices, key in questions:
        options = "".join(map("<{0}>{1}</{0}>".format, tags, choices))
        records.append(f"<q><text>Which?</text>{options}<correct>{escape(key)}</correct></q>")
    index = f"<quiz>{''.join(records)}</quiz>"
    return quizeditor.load(make_folder(folder / "quiz", {"index.xml": index}))


def from_dialect(questions, folder):
    return dialect(questions, folder).quiz.questions


def from_listing_dialect(questions, folder):
    """Its choices have no letters, so the right one might stand apart from them."""
    return dialect(questions, folder, ["option"] * 6).quiz.questions


def named_in(question, choices):
    """A sheet adds an answer that names none of the choices as a further one."""
    own = question.choices[-len(choices) :]
    assert [each.text for each in own] == choices
    right = "".join("ABCDEF"[at] for at, each in enumerate(own) if each.correct)
    assert not right or own == question.choices
    return right


READERS = pytest.mark.parametrize("read", [from_typed, from_sheet, from_dialect])


def resolved(key, choices, **settings):
    letters = dict(enumerate("abcdef"[: len(choices)]))
    ways = [Way.TEXT, Way.LETTER, Way.FROM_ONE]
    return resolve(key, dict(enumerate(choices)), ways, letters, **settings)


@pytest.mark.parametrize(("choices", "key", "right"), ROWS)
def test_the_resolver_reads_a_key(choices, key, right):
    assert "".join("ABCDEF"[at] for at in sorted(resolved(key, choices).right)) == right


@READERS
@pytest.mark.parametrize(("choices", "key", "right"), ROWS)
def test_every_reader_agrees(read, choices, key, right, tmp_path):
    (question,) = read([(choices, key)], tmp_path)
    assert named_in(question, choices) == right


@READERS
@pytest.mark.parametrize(
    ("choices", "key", "others", "right"),
    [("B|A", "A", "CD", "A"), ("an|a|the", "a", "cd", "A"), ("1|2|4", "2", TREES[:2], "B")],
)
def test_the_other_keys_settle_one_that_fits_two_ways(read, choices, key, others, right, tmp_path):
    choices = choices.split("|")
    first, *_others = read([(choices, key), *((TREES, each) for each in others)], tmp_path)
    assert named_in(first, choices) == right


@pytest.mark.parametrize("read", [from_typed, from_sheet, from_dialect, from_listing_dialect])
@pytest.mark.parametrize(
    ("choices", "key"),
    [
        *((FOUR, key) for key in ("DCBA", "DA", "BB", "Bc", "1.1", "2,2")),
        ("AD|BC|CE|DE", "AB"),
        ("Polish|polish|oak", "POLISH"),
        ("Polish|polish|oak", "b) Polish"),
        ("Option A|Option C|Option D", "Option B"),
        ("1. maj|2. maj|3. junij", "maj"),
    ],
)
def test_an_ambiguous_key_is_not_added_as_the_right_choice(read, choices, key, tmp_path):
    (question,) = read([(choices.split("|"), key)], tmp_path)
    assert [each.text for each in question.choices] == choices.split("|")
    assert not question.right_answers


@pytest.mark.parametrize("read", [from_sheet, from_listing_dialect])
def test_among_answers_that_stand_apart_one_may_look_like_a_key(read, tmp_path):
    keys = ["bad", "good", "fine"]
    questions = read([(TREES, key) for key in keys], tmp_path)
    assert [each.right_answers for each in questions] == [(key,) for key in keys]


@pytest.mark.parametrize("key", ["be", "A and B are correct", "a in c sta pravilna odgovora"])
@pytest.mark.parametrize("read", [from_typed, from_sheet])
def test_among_letters_a_choices_own_words_name_it(read, key, tmp_path):
    choices = ["oak", "elm", "fir", key, "yew"]
    first, *_others = read([(choices, key), *((TREES, each) for each in "ABCD" * 3)], tmp_path)
    assert named_in(first, choices) == "D"


def test_a_worded_label_may_be_its_own_choices_text():
    choices, letters = {0: "Option A", 1: "Option B"}, {0: "a", 1: "b"}
    assert resolve("option b", choices, [Way.LETTER], letters, is_settled=True).right == {1}


def test_ambiguous_is_not_the_same_as_naming_none():
    assert resolved("2", ["2", "4", "1"]) == Named(is_ambiguous=True)
    assert resolved("7", ["2", "4", "1"]) == Named()
    (note,) = read_text("1. Which?\na) B\nb) A\nAnswer: A").notes
    assert "not clear which choice “A” means" in str(note)


def test_a_remark_follows_a_label_only_where_it_is_allowed():
    key = "B, because it is tall"
    assert resolved(key, TREES, may_remark=True) == Named({1}, "because it is tall")
    assert resolved(key, TREES) == Named()


def test_a_label_that_two_choices_share_names_neither():
    assert not resolve("x", dict(enumerate(TREES)), [Way.LABEL], dict(enumerate("xxyz"))).right


@pytest.mark.parametrize(
    ("choices", "key", "tag", "written"),
    [
        (FOUR, "BC", "", "CD"),
        (FOUR, "b, c", "", "c, d"),
        (FOUR, "B and C", "", "C and D"),
        (FOUR, "b in c", "", "c in d"),
        (SIX, "A e D", "", "B E"),
        (FOUR, "Möglichkeit B", "", "Möglichkeit C"),
        (FOUR, "lettera b", "", "lettera c"),
        (FOUR, "B) tan", "", "C) blue"),
        (FOUR, "optionB", "option", "optionC"),
        (FOUR, "tan; blue", "", "blue; pink"),
        ("True|False", "T", "", "F"),
        ("Yes|No", "true", "", "false"),
        ("True|False", "True", "", "False"),
    ],
)
def test_a_dialect_writes_keys_as_its_file_does(choices, key, tag, written, tmp_path):
    package = dialect([(choices.split("|"), key)], tmp_path, [tag + each for each in "ABCDEF"])
    (old,) = package.quiz.questions
    moved = (replace(c, correct=old.choices[at - 1].correct) for at, c in enumerate(old.choices))
    new = replace(old, choices=tuple(moved))
    index, quiz = samples.saved(samples.with_questions(package, [new]), tmp_path)
    assert f"<correct>{written}</correct>" in index.decode()
    assert quiz.questions == (new,)


@pytest.mark.parametrize("setting", ['required="true"', 'order="No, Yes"'])
def test_a_dialects_setting_is_no_key(setting, tmp_path):
    xml = f"<quiz><q {setting}><text>Q?</text><option>Yes</option><option>No</option></q></quiz>"
    assert samples.read(xml, tmp_path) == ["Q? | Yes | No"]
