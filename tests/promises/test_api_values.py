"""The API's signatures, and all that a program may do with its values as frozen dataclasses."""

import copy
import inspect
import json
import pickle
from dataclasses import FrozenInstanceError, asdict, astuple, fields, replace

import pytest

import quizeditor
from quizeditor import Choice, Finding, Kind, Package, Picture, Question, Quiz, QuizError, Report
from tests.promises import released
from tests.support.packages import FIXTURES, foreign_files, make_folder

BEE, HIVE = Picture("bee.png", "A bee", "Own drawing"), Picture("hive.png", "A hive", "Class 5")
EXTRAS = {"topic": "Bees", "image": BEE, "answer_image": HIVE, "explanation": "It has six."}
CHOICES, TRUTH = (Choice("six", True), Choice("two")), (Choice("True"), Choice("False", True))
OPEN = Question("How many legs?", ("six", "6"), **EXTRAS)
CHOICE = Question("How many legs?", (), CHOICES, kind=Kind.CHOICE, **EXTRAS)
TRUE_FALSE = Question("It has two legs.", (), TRUTH, kind=Kind.TRUE_FALSE, **EXTRAS)
QUIZ = Quiz("Čebele", (OPEN, CHOICE, TRUE_FALSE), author="5. b", description="Straße", lang="sl")
FINDING = Finding("alt-missing", "index.xml", 4, 2, 1, False)
VALUES = {
    "picture": BEE,
    "choice": CHOICES[0],
    "open question": OPEN,
    "choice question": CHOICE,
    "true-false question": TRUE_FALSE,
    "quiz": QUIZ,
    "package": Package(QUIZ, {"bee.png": b"1", "hive.png": b"2"}),
    "finding": FINDING,
    "report": Report(3, (FINDING,)),
}
each_value = pytest.mark.parametrize("value", VALUES.values(), ids=VALUES)


def given(value) -> dict:
    """The released fields, in their order."""
    by_position, by_keyword, _read_only = released.CLASSES[type(value).__name__]
    return {name: getattr(value, name) for name in by_position + by_keyword}


def changes_to(value):
    """Another value for each field that can be changed by itself."""
    for name, old in given(value).items():
        match old:
            case Kind() | ():
                continue
            case bool():
                yield name, not old
            case str() | int():
                yield name, old * 2
            case tuple():
                yield name, old[1:]
            case _:
                yield name, {Picture: None, Quiz: Quiz(), dict: {}}[type(old)]


def test_each_name_can_be_imported():
    names = {*released.FUNCTIONS, *released.CLASSES, *released.ENUMS, *released.EXCEPTIONS}
    imported = {}
    exec("from quizeditor import *", imported)
    assert names <= imported.keys()
    assert names <= set(dir(quizeditor))
    assert {type(value).__name__ for value in VALUES.values()} == released.CLASSES.keys()


@pytest.mark.parametrize("name", released.FUNCTIONS)
def test_a_function_takes_its_arguments_as_it_did(name):
    def described(function):
        parameters = inspect.signature(function).parameters.values()
        return [each.replace(annotation=each.empty) for each in parameters]

    then, now = described(released.FUNCTIONS[name]), described(getattr(quizeditor, name))
    by_position = [each for each in then if each.kind is each.POSITIONAL_OR_KEYWORD]
    assert now[: len(by_position)] == by_position
    assert [each for each in then if each not in now] == []
    assert [each for each in now if each not in then and each.default is each.empty] == []


@pytest.mark.parametrize("name", released.ENUMS)
def test_an_enum_has_its_members_and_they_are_strings(name):
    enum = getattr(quizeditor, name)
    for member, text in released.ENUMS[name].items():
        assert enum[member] is enum(text) is getattr(enum, member)
        assert (enum[member], str(enum[member]), enum[member].value) == (text, text, text)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (Picture("a.png"), ["a.png", "", ""]),
        (Choice("A"), ["A", False]),
        (Question(), ["", (), (), Kind.OPEN, "", None, None, ""]),
        (Quiz(), ["", (), "", "", ""]),
        (Package(Quiz()), [Quiz(), {}]),
        (Finding("clutter"), ["clutter", None, None, None, None, False]),
    ],
)
def test_defaults(value, expected):
    assert list(given(value).values()) == expected


@each_value
def test_it_is_made_by_position_or_by_keyword(value):
    cls, arguments = type(value), given(value)
    by_position, by_keyword, _read_only = released.CLASSES[cls.__name__]
    first = [arguments[name] for name in by_position]
    made = cls(*first, **{name: arguments[name] for name in by_keyword})
    assert given(made) == given(cls(**arguments)) == arguments
    assert made == cls(**arguments) == value
    assert list(cls.__match_args__[: len(by_position)]) == by_position


@each_value
def test_it_is_frozen(value):
    for name in given(value):
        with pytest.raises(FrozenInstanceError):
            setattr(value, name, None)
        with pytest.raises(FrozenInstanceError):
            delattr(value, name)
    for name in released.CLASSES[type(value).__name__][2]:
        # For a property of a class with slots, which of the two depends on Python's version.
        with pytest.raises((AttributeError, TypeError)):
            setattr(value, name, None)


@each_value
def test_replacing_one_field_loses_no_other_and_makes_another_value(value):
    assert given(replace(value)) == given(value)
    for name, new in changes_to(value):
        changed = replace(value, **{name: new})
        assert given(changed) == given(value) | {name: new}
        assert changed != value
        assert replace(changed, **{name: getattr(value, name)}) == value


@pytest.mark.parametrize(
    ("question", "changes", "kind"),
    [
        (OPEN, {"answers": ["seven"]}, Kind.OPEN),
        (OPEN, {"answers": ()}, Kind.OPEN),
        (OPEN, {"answers": (), "choices": list(CHOICES)}, Kind.CHOICE),
        (OPEN, {"answers": (), "kind": Kind.CHOICE}, Kind.CHOICE),
        (OPEN, {"answers": (), "choices": TRUTH, "kind": Kind.TRUE_FALSE}, Kind.TRUE_FALSE),
        (CHOICE, {"choices": ()}, Kind.CHOICE),
        (CHOICE, {"kind": Kind.TRUE_FALSE}, Kind.TRUE_FALSE),
        (CHOICE, {"kind": "true-false"}, Kind.TRUE_FALSE),
        (CHOICE, {"kind": Kind.OPEN}, Kind.CHOICE),
        (CHOICE, {"answers": ["six"], "choices": (), "kind": Kind.OPEN}, Kind.OPEN),
        (TRUE_FALSE, {"choices": CHOICES}, Kind.TRUE_FALSE),
        (TRUE_FALSE, {"choices": ()}, Kind.TRUE_FALSE),
        (TRUE_FALSE, {"kind": Kind.CHOICE}, Kind.CHOICE),
        (TRUE_FALSE, {"choices": CHOICES + TRUTH, "kind": Kind.CHOICE}, Kind.CHOICE),
    ],
)
def test_replacing_the_kind_the_answers_or_the_choices(question, changes, kind):
    changed = replace(question, **changes)
    expected = given(question) | {name: tuple(new) for name, new in changes.items()}
    expected["kind"] = kind
    assert given(changed) == expected
    assert changed.kind is kind
    assert (changed, hash(changed)) == (Question(**expected), hash(Question(**expected)))


@pytest.mark.parametrize(
    ("question", "changes", "error"),
    [
        (OPEN, {"answers": "one string"}, TypeError),
        (OPEN, {"choices": CHOICES}, ValueError),
        (OPEN, {"kind": Kind.CHOICE}, ValueError),
        (OPEN, {"kind": "no such kind"}, ValueError),
        (CHOICE, {"answers": ["six"]}, ValueError),
        (TRUE_FALSE, {"choices": CHOICES + TRUTH}, ValueError),
    ],
)
def test_replacing_cannot_make_a_question_that_no_file_could_hold(question, changes, error):
    with pytest.raises(error):
        replace(question, **changes)


def test_a_question_that_no_file_could_hold_cannot_be_made():
    with pytest.raises(TypeError):
        Question("Q", "one string")
    with pytest.raises(ValueError, match="only an open question"):
        Question("Q", ["A"], [Choice("B")])
    with pytest.raises(ValueError, match="two choices"):
        Question("Q", choices=[Choice("A")] * 3, kind=Kind.TRUE_FALSE)


def test_any_iterable_becomes_a_tuple():
    assert Question("Q", iter(["A"])).answers == ("A",)
    assert Question("Q", choices=iter(CHOICES)).choices == CHOICES
    assert Quiz("Bees", iter([OPEN])).questions == (OPEN,)


def test_right_answers_are_those_of_any_kind_without_blank_ones():
    assert [each.right_answers for each in QUIZ.questions] == [("six", "6"), ("six",), ("False",)]
    assert Question("Q", [" ", "A"]).right_answers == ("A",)
    assert Question("Q", choices=[Choice("", True)]).right_answers == ()


def test_equal_values_have_equal_hashes():
    hashable = [value for value in VALUES.values() if not isinstance(value, Package)]
    made_again = [type(value)(**given(value)) for value in hashable]
    assert len({*hashable, *made_again}) == len(hashable)
    assert replace(TRUE_FALSE, kind=Kind.CHOICE) != TRUE_FALSE


@each_value
def test_fields_asdict_astuple_and_repr_begin_with_the_released_fields(value):
    names = list(given(value))
    assert [each.name for each in fields(value)][: len(names)] == names
    assert list(asdict(value))[: len(names)] == names
    for (name, held), in_tuple in zip(given(value).items(), astuple(value), strict=False):
        if held is None or isinstance(held, str | int):
            assert asdict(value)[name] == in_tuple == held
    shown = ", ".join(f"{name}={held!r}" for name, held in given(value).items())
    assert repr(value).startswith(f"{type(value).__name__}({shown}")


def test_asdict_and_astuple_go_all_the_way_down():
    first, second, _third = json.loads(json.dumps(asdict(QUIZ)))["questions"]
    assert (first["kind"], first["answers"], first["choices"]) == ("open", ["six", "6"], [])
    assert (first["image"]["alt"], first["answer_image"]["credit"]) == ("A bee", "Class 5")
    assert (second["kind"], second["answers"]) == ("choice", [])
    assert [(each["text"], each["correct"]) for each in second["choices"]] == [
        ("six", True),
        ("two", False),
    ]
    assert astuple(OPEN)[:4] == ("How many legs?", ("six", "6"), (), "open")
    assert [each[:2] for each in astuple(CHOICE)[2]] == [("six", True), ("two", False)]


def test_a_choice_has_its_two_fields_and_no_more(tmp_path):
    first = quizeditor.load(make_folder(tmp_path, foreign_files())).quiz.questions[0].choices[0]
    assert (astuple(first), asdict(first)) == (("devet", True), {"text": "devet", "correct": True})


def copies_of(value):
    return [copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))]


@each_value
def test_it_can_be_copied_and_pickled(value):
    for copied in copies_of(value):
        assert (copied, given(copied)) == (value, given(value))


def test_what_was_loaded_is_a_value_like_any_other(tmp_path):
    for path in (FIXTURES / "format-1", make_folder(tmp_path, foreign_files())):
        quiz = quizeditor.load(path).quiz
        made = Quiz(**given(quiz) | {"questions": [Question(**given(q)) for q in quiz.questions]})
        assert {quiz, made, *copies_of(quiz)} == {made}
        assert asdict(quiz)["questions"][0]["text"] == quiz.questions[0].text
        for question in quiz.questions:
            assert given(replace(question, topic="New")) == given(question) | {"topic": "New"}


def test_a_report_and_an_error_keep_their_words_in_a_copy():
    report = quizeditor.validate(Quiz(questions=[Question("Q")]))
    (finding,) = report.findings
    for copied in copies_of(report):
        assert (copied, copied.ok, copied.findings[0].message) == (report, False, finding.message)
    for error in copies_of(QuizError("Not ready", [finding])):
        assert isinstance(error, Exception)
        assert (str(error), error.findings) == ("Not ready", (finding,))
    assert QuizError("Not ready").findings == ()


def test_an_open_question_can_be_made_again_from_its_dict():
    question = Question("How many legs?", ["six"], topic="Insects")
    assert Question(**json.loads(json.dumps(asdict(question)))) == question
