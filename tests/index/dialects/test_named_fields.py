"""Fields that differ only in an attribute, such as <field name="answer">."""

from dataclasses import replace

import pytest
from lxml import etree

import quizeditor
from quizeditor import Choice, Question
from tests.index.dialects.samples import dialect_of, folder_of, read, saved, with_questions
from tests.support.packages import make_folder


def test_a_new_choice_is_a_field_named_like_the_others(tmp_path):
    package = quizeditor.load(folder_of("en-database-columns", tmp_path))
    last = package.quiz.questions[-1]
    longer = replace(last, choices=(*last.choices, Choice("Pluto")))
    index, quiz = saved(with_questions(package, [longer]), tmp_path)
    assert quiz.questions == (longer,)
    assert b'<column type="text" name="Option 5">Pluto</column>' in index
    assert {each.tag for each in etree.fromstring(index)[0]} == {"column"}


def test_fields_stay_understood_when_their_words_no_longer_show_a_quiz(tmp_path):
    package = quizeditor.load(folder_of("de-properties", tmp_path))
    edited = with_questions(package, [Question("Hund", ("pes",))])
    assert saved(edited, tmp_path)[1] == edited.quiz


def test_fields_need_no_element_around_each_question(tmp_path):
    xml = """<resources>
      <string name="question1">Where does the Soča rise?</string>
      <string name="answer1">In Trenta</string>
      <string name="question2">Where does it end?</string>
      <string name="answer2">In the Adriatic</string>
    </resources>"""
    assert read(xml, tmp_path) == [
        "Where does the Soča rise? | =In Trenta",
        "Where does it end? | =In the Adriatic",
    ]


def test_settings_about_questions_are_no_fields(tmp_path):
    xml = """<quiz><item>
      <settings><param name="question" value="bold"/><param name="answer" value="red"/></settings>
      <text>Where does the Soča rise?</text><solution>In Trenta</solution>
    </item></quiz>"""
    assert read(xml, tmp_path) == ["Where does the Soča rise? | =In Trenta"]


def test_a_note_that_reads_the_fields_under_their_own_tag_holds(tmp_path):
    xml = """<?quizeditor-dialect v="1" question="field" text="." answers="@name"?>
    <quiz><row><field name="question">Is it so?</field><field name="answer">Yes</field></row></quiz>
    """
    expected = ["Is it so? | =question", "Yes | =answer"]
    assert read(xml, tmp_path) == expected
    again = dialect_of(make_folder(tmp_path / "again", {"index.xml": xml})).read()
    assert [each.text for each in again.questions] == ["Is it so?", "Yes"]


@pytest.mark.parametrize(
    "odd",
    [
        '<field name="row">x</field>',
        '<field name="a b">x</field><field name="a_b">y</field>',
        "<field>x</field>",
        "<remark>x</remark>",
        '<field name="²">x</field>',
    ],
)
def test_odd_fields_are_written_back_as_they_were(odd, tmp_path):
    fields = f'<field name="question">Is it so?</field><field name="answer">Yes</field>{odd}'
    xml = f"<quiz><row>{fields}</row></quiz>"
    package = quizeditor.load(make_folder(tmp_path / "quiz", {"index.xml": xml}))
    (question,) = package.quiz.questions
    assert question.answers == ("Yes",)
    index, _quiz = saved(with_questions(package, [replace(question, text="Not?")]), tmp_path)
    assert xml.replace("Is it so?", "Not?").encode() in index
