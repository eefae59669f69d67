"""The dialect fixtures as packages, and a short way to say what a question holds."""

import re
import tomllib
from dataclasses import replace

import quizeditor
from quizeditor.storage.opening import open_package
from tests.support.packages import FIXTURES, make_folder, png

DIALECTS = FIXTURES / "dialects"
READINGS = tomllib.loads((DIALECTS / "readings.toml").read_text("utf-8"))
# These do not say which answers are right.
UNMARKED = ("en-index-unclear", "it-unmarked")
MARKED = [name for name in READINGS if name not in UNMARKED]


def document(name) -> bytes:
    return (DIALECTS / f"{name}.xml").read_bytes()


def folder_of(name, tmp_path):
    pictures = re.findall(r"@(\S+)", " ".join(READINGS[name]["questions"]))
    files = {"index.xml": document(name), **dict.fromkeys(pictures, png())}
    return make_folder(tmp_path / name, files)


def dialect_of(folder):
    return open_package(folder).snapshot.dialect


def line(question) -> str:
    """In the notation of readings.toml."""
    parts = [
        question.text,
        *(f"={answer}" for answer in question.answers),
        *("*" * choice.correct + choice.text for choice in question.choices),
        question.image and f"@{question.image.src}",
        question.topic and f"#{question.topic}",
        question.explanation and f"!{question.explanation}",
    ]
    return " | ".join(filter(None, parts))


def lines(quiz) -> list[str]:
    return [line(question) for question in quiz.questions]


def read(xml, tmp_path) -> list[str]:
    return lines(quizeditor.load(make_folder(tmp_path / "read", {"index.xml": xml})).quiz)


def with_questions(package, questions):
    return replace(package, quiz=replace(package.quiz, questions=tuple(questions)))


def saved(package, tmp_path):
    """The index that saving writes, and the quiz that it then opens as."""
    quizeditor.save(package, tmp_path / "saved")
    index = (tmp_path / "saved" / "index.xml").read_bytes()
    return index, quizeditor.load(tmp_path / "saved").quiz
