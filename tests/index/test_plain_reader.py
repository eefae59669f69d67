"""The quick reader of ordinary questions gives what the careful one gives, or else nothing."""

import copy

from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from quizeditor.index.breaches import Breaches
from quizeditor.index.plain_reader import plain_question
from quizeditor.index.reader import read_quiz
from quizeditor.index.writer import write_quiz
from quizeditor.model import Choice, Picture, Question, Quiz
from tests.support.strategies import questions, quizzes

SLIPS = [
    lambda element: element.addnext(copy.deepcopy(element)),
    lambda element: element.getparent().append(element),
    lambda element: element.getparent().remove(element),
    lambda element: element.set("correct", "true"),
    lambda element: element.set("correct", "1"),
    lambda element: element.set("src", "\xa0"),
    lambda element: element.set("alt", ""),
    lambda element: element.set("kind", "choice"),
    lambda element: element.attrib.clear(),
    lambda element: setattr(element, "tag", "answer"),
    lambda element: setattr(element, "tag", "choice"),
    lambda element: setattr(element, "tag", "image"),
    lambda element: setattr(element, "text", " padded\n"),
    lambda element: setattr(element, "tail", "\xa0"),
    lambda element: etree.SubElement(element, "b"),
]


def assert_both_agree(index):
    def read(data):
        breaches = Breaches("index.xml")
        quiz = read_quiz(etree.fromstring(data), breaches)
        flaws = [flaw.finding.message for flaw in breaches.flaws]
        return flaws, [(each, each._origin) for each in quiz.questions]

    # A comment is unusual enough to send every question the careful way.
    assert read(index) == read(index.replace(b"</question>", b"<!-- --></question>"))


def test_an_ordinary_question_is_read_the_quick_way():
    ordinary = Question("Q", choices=[Choice("a", True), Choice("b")], image=Picture("a.png"))
    root = etree.fromstring(write_quiz(Quiz("", [ordinary])))
    assert plain_question(root.find("question")) == ordinary


@given(quiz=quizzes(finished=False))
def test_both_agree_on_what_we_write(quiz):
    assert_both_agree(write_quiz(quiz))


@given(question=questions(finished=True), data=st.data())
def test_both_agree_after_slips_of_the_hand(question, data):
    root = etree.fromstring(write_quiz(Quiz("", [question])))
    etree.strip_attributes(root, "{http://www.w3.org/XML/1998/namespace}space")
    for slip in data.draw(st.lists(st.sampled_from(SLIPS), min_size=1, max_size=2)):
        slip(data.draw(st.sampled_from(list(root.find("question")))))
    assert_both_agree(etree.tostring(root, encoding="utf-8"))
