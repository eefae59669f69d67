"""Any quiz can be written in the dialect of a sample."""

import zipfile

import pytest
from lxml import etree

import quizeditor
from quizeditor import Choice, Picture, Question, Quiz, QuizError
from quizeditor.index.dialects.losses import rewritten
from quizeditor.jobs.dialects import as_written
from quizeditor.model.content import LOWERED, RichText, Run
from quizeditor.model.question import options_of
from quizeditor.storage.snapshot import Snapshot
from tests.index.dialects.samples import READINGS, dialect_of, folder_of, lines
from tests.support.packages import make_folder, png

PLAIN = Quiz("", [Question("Kdo žvižga?", ("Svizec",)), Question("Kdo kvaka?", ("Žaba",))])
RICH = Quiz(
    "Živali",
    [
        Question(
            "Kdo žvižga?", ("Svizec", "Kos"), topic="Glasovi", image=Picture("a.png", "Skala")
        ),
        Question("Kdo leti?", choices=(Choice("Krt"), Choice("Sova", True)), explanation="Ponoči"),
    ],
    author="Četrti razred",
)


def words_in(index: bytes) -> str:
    return etree.tostring(etree.fromstring(index).getroottree(), encoding="unicode")


@pytest.mark.parametrize("name", READINGS)
@pytest.mark.parametrize("quiz", [PLAIN, RICH], ids=["plain", "rich"])
def test_the_quiz_comes_back_or_its_losses_are_listed(name, quiz, tmp_path):
    sample = dialect_of(folder_of(name, tmp_path))
    result = rewritten(sample.as_sample(), quiz, ["a.png"])
    files = {"index.xml": result.dialect.document, "a.png": png()}
    again = quizeditor.load(make_folder(tmp_path / "out", files)).quiz
    assert again == result.quiz
    assert [each.text for each in again.questions] == [each.text for each in quiz.questions]
    assert (lines(again) == lines(quiz) and again.title == quiz.title) or result.losses
    assert quiz is RICH or not result.losses

    own = sample.read()
    words = [own.title, own.author]
    for question in own.questions:
        words += [question.text, question.topic, question.explanation]
        words += [option.text for option in options_of(question) if not option.text.isdigit()]
        words += [question.image.src, question.image.alt] if question.image else []
    assert not [word for word in words if word and word in words_in(result.dialect.document)]


def test_what_is_lost_is_said(tmp_path):
    sample = dialect_of(folder_of("it-utf-16", tmp_path)).as_sample()
    assert list(map(str, rewritten(sample, RICH, ["a.png"]).losses)) == [
        "The quiz's title",
        "The quiz's author",
        "Separate accepted answers; they are joined into one (question 1)",
        "Pictures (question 1)",
        "Topics (question 1)",
        "Some or all of the choices (question 2)",
        "Explanations (question 2)",
    ]


NEEDY = """<?xml-stylesheet href="look.css"?>
<!DOCTYPE quiz SYSTEM "quiz.dtd">
<!-- secret: who wrote it -->
<quiz xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="urn:q quiz.xsd">
  <title>secret</title><heading>secret</heading><time>30</time><subject>secret</subject>
  <setting name="sound" value="on"/>
  <!-- <question><text>secret</text></question> -->
  <question level="2"><text>Which secret barks?</text><sound>Bark.MP3</sound><hint>secret</hint>
    <image>dog.png</image><tag>secret</tag>
    <choice correct="true" image="dog.png" feedback="secret">secret dog</choice>
    <choice image="cat.png">secret cat</choice>
  </question>
</quiz>"""
NEEDED = ("bark.mp3", "cat.png", "dog.png", "look.css", "quiz.dtd", "quiz.xsd")


@pytest.fixture
def needy(tmp_path):
    files = dict.fromkeys((*NEEDED, "spare.png"), png())
    return make_folder(tmp_path / "needy", {"index.xml": NEEDY, **files})


def test_the_files_that_a_document_names_are_packed_with_it(needy, tmp_path):
    assert dialect_of(needy).companions == NEEDED
    quizeditor.pack(needy, tmp_path / "quiz.zip")
    with zipfile.ZipFile(tmp_path / "quiz.zip") as archive:
        assert set(archive.namelist()) == {"index.xml", *NEEDED}


def test_a_sample_gives_its_form_and_settings_but_none_of_its_words(needy):
    written = dialect_of(needy).as_sample().holding(RICH, ["a.png"])
    assert b"secret" not in written.document
    assert (written.root().findtext("time"), written.root()[-1].get("level")) == ("30", "2")
    assert written.root().find("setting").attrib == {"name": "sound", "value": "on"}
    assert written.companions == ("look.css", "quiz.dtd", "quiz.xsd")


def with_choices(*texts):
    choices = tuple(Choice(text.lstrip("*"), text.startswith("*")) for text in texts)
    return Quiz("", [Question("Kdo leti?", choices=choices)])


@pytest.mark.parametrize(
    ("name", "choices", "written"),
    [
        ("sl-numbered-flags", "u v w *x", "0</pravilen3><odgovor4>x</odgovor4><pravilen4>1<"),
        ("sl-numbered-flags", "*u v", "<pravilen2>0</pravilen2></naloga>"),
        ("en-numbered-flags", "*u v", 'answer1="u" correct1="yes" answer2="v" correct2="no"'),
        ("en-number-words", "u v w *x", 'answer="4" optionThree="w" optionFour="x"'),
        ("de-worded-key", "u *v", "<richtig>Antwort 2</richtig>"),
        ("en-quoting-key", "*u v", "<answer>A) u</answer>"),
        ("sl-own-alphabet", "u v w x *y", "<č>x</č><d>y</d><pravilen>d</pravilen>"),
    ],
)
def test_the_right_choice_is_marked_as_the_sample_does(name, choices, written, tmp_path):
    sample = dialect_of(folder_of(name, tmp_path)).as_sample()
    result = rewritten(sample, with_choices(*choices.split()), [])
    assert not result.losses
    assert written in "".join(map(str.strip, words_in(result.dialect.document).splitlines()))


def test_an_open_question_gets_the_element_of_its_kind(tmp_path):
    sample = dialect_of(folder_of("en-element-per-kind", tmp_path)).as_sample()
    root = etree.fromstring(rewritten(sample, RICH, []).dialect.document)
    assert [each.tag for each in root] == ["open", "multiplechoice"]


def test_a_further_right_choice_is_said_to_become_wrong(tmp_path):
    sample = dialect_of(folder_of("de-worded-key", tmp_path)).as_sample()
    (loss,) = rewritten(sample, with_choices("*u", "*v"), []).losses
    assert str(loss) == "More than one right choice; the further ones become wrong (question 1)"


def test_marks_are_written_as_they_read_and_listed(tmp_path):
    sample = dialect_of(folder_of(next(iter(READINGS)), tmp_path)).as_sample()
    water = RichText([Run("H"), Run("2", shift=LOWERED), Run("O?")])
    quiz = Quiz("", [Question(water, ["Voda"])])
    with pytest.raises(QuizError, match="holds more than"):
        sample.write(quiz, [])
    result = as_written(Snapshot(quiz, dialect=sample))
    assert result.snapshot.quiz.questions[0].text == "H₂O?"
    assert list(map(str, result.losses)) == ["Formatting and formulas (question 1)"]
