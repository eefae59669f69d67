import pytest
from hypothesis import given

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.formats.moodle.gift import reading as gift
from quizeditor.formats.moodle.gift.reading import confidence
from quizeditor.model import Kind
from quizeditor.text.cleaning import UNSTORABLE
from tests.support.moodle import brief, notes_of, source_of, spelt
from tests.support.packages import png
from tests.support.strategies import damaged


def read(text, **options):
    return gift.read(source_of(text, **options))


ONE = [
    ("Hive?{~ant =čebela#Yes! ~wasp}", ["Hive?", "-ant", "+čebela", "-wasp"]),
    ("Hive?{=bee =honeybee =%50%insect =%0%*}", ["Hive?", "bee", "honeybee"]),
    ("Hive? {bee}", ["Hive?", "bee"]),
    ("Ice floats.{T}", ["Ice floats.", "+True", "-False"]),
    ("Iron floats. {false#No#Yes}.", ["Iron floats.", "-True", "+False"]),
    ("Year?{#1822:5}", ["Year?", "number", "1822 ± 5"]),
    ("Year? {#1822:0~#No}.", ["Year?", "number", "1822"]),
    ("Year?{#\n=%100%-4:0#\n=%50%-4:2\n}", ["Year?", "number", "-4"]),
    ("Small?{#-1..5}", ["Small?", "number", "2 ± 3"]),
    ("It has {#8} legs.", ["It has _____ legs.", "number", "8"]),
    ("Cats {=purr =meow} at night.", ["Cats _____ at night.", "gaps", "purr", "meow"]),
    (
        "Pair.{=Peru -> Lima =Cuba->Havana = -> Oslo}",
        ["Pair.", "match", "Peru → Lima; Cuba → Havana", "-Oslo"],
    ),
    ("Sort.{>0 ALL\nant\ncat\nhorse\n}", ["Sort.", "order", "ant → cat → horse"]),
    ("Menu?{=File -> Save ~Edit -> Cut}", ["Menu?", "+File -> Save", "-Edit -> Cut"]),
    ("Menu?{=File -> Save}", ["Menu?", "File -> Save"]),
    ("Even?{~%50%2 ~%0%3 ~%50%4 ~%-100%5}", ["Even?", "+2", "-3", "+4", "-5"]),
    ("Even?{=2 =%0%3 ~%25%5}", ["Even?", "+2", "-3", "-5"]),
    ("Cats {~bark =purr} at night.", ["Cats _____ at night.", "-bark", "+purr"]),
    ("{=Red} and {~pink =blue}.", ["_____ and _____ (blue / pink).", "gaps", "Red; blue"]),
    ("Ice is {1:MC:=cold~hot}.", ["Ice is _____.", "+cold", "-hot"]),
    ("::Time: 1::At 12:30 it is: {=12:30 ~1:00}", ["At 12:30 it is:", "+12:30", "-1:00"]),
    ("::Capital of Peru?::{=Lima}", ["Capital of Peru?", "Lima"]),
    ("Q\n\n{\n\n=a\n// no\n\n~b\n\n}", ["Q", "+a", "-b"]),
    ("Root?{\n=x = 2\n~x=3\n}", ["Root?", "+x = 2", "-x=3"]),
    ("Sum?{=2+2=4 ~2+2=5}", ["Sum?", "+2+2=4", "-2+2=5"]),
    ("Tight?{~a=b~c}", ["Tight?", "-a", "+b", "-c"]),
    (r"a\{b\}\nc\\n{=\= ~\~ ~\#}", ["a{b}\nc\\n", "+=", "-~", "-#"]),
    ("Size of {1, 2}? {=2 ~3}", ["Size of {1, 2}?", "+2", "-3"]),
    (r"\(\frac{1}{2} \neq x^{2}\)? {=\(x=1\) ~no}", ["1/2 ≠ x²?", "+x=1", "-no"]),
    ("[html]<p>x<sup>2</sup>?</p>{=<b>it&#39;s</b> ~[plain]<b>}", ["x²?", "+it's", "-<b>"]),
    ("[markdown]A **big** {=*ox* ~ant}.", ["A big _____.", "+ox", "-ant"]),
    ("Is a<b & c>d? {=<br> ~<p>}", ["Is a<b & c>d?", "+<br>", "-<p>"]),
    (r"Stars?{=2\\*3 =*Paris* =photo* =4*5}", ["Stars?", "2*3", "Paris", "photo…", "4*5"]),
    (
        "Which river is the longest of\nall in Peru?{}",
        ["Which river is the longest of all in Peru?"],
    ),
]


@pytest.mark.parametrize(("text", "expected"), ONE)
def test_each_kind_of_question(text, expected):
    assert list(map(brief, read(text).questions)) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"\\(\\frac\{1\}\{2\} \= \\nu\\)", r"$\frac{1}{2} = \nu$"),
        (r"$$\frac\{1\}\{2\} \neq \nu$$", r"$\frac{1}{2} \neq \nu$"),
        (r"\(\{ \frac{1}{2} \\ x \}\)", r"$\{ \frac{1}{2} \\ x \}$"),
        (r"[tex]x^{2} = 4[/tex]", "$x^{2} = 4$"),
        (r"[html]a <u>b</u> \(c &lt; d\)", "a _b_ $c < d$"),
        (r"[markdown]a **b** `c`", "a *b* `c`"),
        (r"[plain]\\(a\\) <b>b</b>", r"\(a\) <b>b</b>"),
    ],
)
def test_marks_and_formulas_with_their_signs_escaped_or_not(text, expected):
    [only] = read(f"{text} {{=a ~b}}").questions
    assert (spelt(only.text), only.right_answers) == (expected, ("a",))


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", "\n \t\n", "\n// note\n", "\r"])
@pytest.mark.parametrize("name", ["", "::n::", "::n::\n"])
def test_questions_are_told_apart(between, name):
    text = between.join(name + each for each in ("A?{\n=a\n~b\n}", "B {=c} d.", "C.{}", "D.{T}"))
    assert [each.text for each in read(text).questions] == ["A?", "B _____ d.", "C.", "D."]


def test_categories_become_topics_and_general_feedback_the_explanation():
    questions = read(
        "A{T}\n$CATEGORY: $course$/top/Physics/km//h\n{=B} b\n\n$CATEGORY: Year 1/Test\n\n"
        "C{=c ####Because.}\n\n  $CATEGORY: Year {2}/Test\nD{####Think.}"
    ).questions
    assert [each.topic for each in questions] == ["", "km/h", "Year 1 / Test", "Year {2} / Test"]
    assert [each.explanation for each in questions] == ["", "", "Because.", "Think."]
    assert questions[0].kind is Kind.TRUE_FALSE


def test_what_is_left_out_is_listed_with_its_line():
    imported = read("// c\nRead this.\n\n::n::A{=a#Good ~%50%b}\n\nB{}\n\nC{=c ~d\n\nD{=e}")
    assert [each.right_answers for each in imported.questions] == [("a",), (), ("c",), ("e",)]
    assert [note.place for note in imported.notes] == [*(f"Line {n}" for n in (2, 4, 6, 8)), "", ""]
    for words in ("Read this.", "“b” earns only part", "draft", "brace", "names", "Feedback"):
        assert words in notes_of(imported)


def test_no_right_answer_is_invented():
    imported = read("A{~a ~b}")
    assert (imported.questions[0].right_answers, imported.has_unmarked_choices) == ((), True)
    assert read("A{~a ~b}", first_is_right=True).questions[0].right_answers == ("a",)
    assert read("A{~a =b}", first_is_right=True).questions[0].right_answers == ("b",)


def test_a_picture_is_taken_from_the_files_folder_only(tmp_path):
    (tmp_path / "quiz").mkdir()
    (tmp_path / "quiz" / "bee.png").write_bytes(png())
    (tmp_path / "private.png").write_bytes(png())
    text = 'A<img src="bee.png" alt="Bee">{T}\n\nB<img src="../private.png">{T}'
    imported = read(text, folder=tmp_path / "quiz")
    assert [each.image and each.image.alt for each in imported.questions] == ["Bee", None]
    assert "“private.png” was not found" in notes_of(imported)


@pytest.mark.parametrize("text", [text for text, _expected in ONE])
def test_gift_is_recognised(text):
    assert confidence(source_of(text)) >= 0.95


@pytest.mark.parametrize(
    "text",
    [
        "",
        "The set {1, 2} is small, and {} is empty.",
        "Dear {name},\n\nint main() { return 0; }\n\nvoid f() {}",
        "Question,Answer\nWhat is {x}?,a set\nEmpty set?,{}\nIs {T} a set?,yes\nGrey?,{#333}",
        "Question\tAnswer\nIs {#333} grey?\tyes\nEmpty set?\t{}",
        "1. Which is in {F}?\nA. F\nB. G\nANSWER: A",
        "1. What is the size of this set? {1, 2}\nAnswer: 2",
        '{"question": "A?", "answers": {"a": true}}',
    ],
)
def test_mere_braces_are_not_gift(text):
    assert confidence(source_of(text)) == 0


def test_too_many_questions_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "QUESTIONS", limits.Limit("questions", 2))
    assert len(read("$CATEGORY: a\n\nA{T}\n\nB{T}").questions) == 2
    with pytest.raises(QuizError) as refusal:
        read("A{T}\n\n" * 3)
    assert refusal.value.findings[0].code == "limit-exceeded"


SPLINTERS = [
    each.encode() for each in (*"{}=~#%\\:<", "\n\n", "####", "$$", "->", "&#1;", "[html]")
]


@given(
    damaged(["\n\n".join(text for text, _ in ONE[at::4]).encode() for at in range(4)], SPLINTERS)
)
def test_damaged_text_gives_questions_that_can_be_written(data):
    assert 0 <= confidence(source_of(data)) <= 1
    for question in read(data).questions:
        assert not UNSTORABLE.search("".join([*brief(question), question.explanation]))
