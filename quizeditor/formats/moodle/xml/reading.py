"""Reads a Moodle XML file."""

import re
from dataclasses import replace

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.formats.moodle.common.gaps import with_gaps
from quizeditor.formats.moodle.common.gathering import FEEDBACK, NAMES, NOT_A_QUESTION, Gatherer
from quizeditor.formats.moodle.common.kinds import Answer
from quizeditor.formats.moodle.common.rich_text import TextFormat, read_rich
from quizeditor.formats.moodle.xml.answers import READERS, Asked
from quizeditor.formats.moodle.xml.elements import child, content, field, files_of, format_of
from quizeditor.formats.results import Imported
from quizeditor.formats.source import Source
from quizeditor.i18n import N_
from quizeditor.markup.xml.parsing import Element, parse_index
from quizeditor.model import Picture
from quizeditor.text.names import base_name

_UNREAD = N_("The answer of this “{type}” question cannot be carried over, so it is a draft.")
_NO_QUESTIONS = ("description", "random")


def read(source: Source) -> Imported:
    parsed = parse_index(source.data, source.name)
    kinds = {each: each.get("type", "").strip().lower() for each in parsed.root.iter("question")}
    count = sum(kind != "category" and kind not in _NO_QUESTIONS for kind in kinds.values())
    limits.QUESTIONS.check(count, source.name)
    into = Gatherer(source)
    for finding in parsed.findings:
        into.imported.note("", finding.message)
    for element, kind in kinds.items():
        into.start(element.sourceline or 1)
        if element in parsed.unfinished:
            into.note(N_("The file ends inside this question, so it was left out."))
        elif kind == "category":
            into.enter(field(element, "category"))
        else:
            _read_question(element, kind, into)
    if parsed.findings and not into.imported.questions:
        raise QuizError.because(*parsed.findings)
    feedback = parsed.root.iter("feedback", "hint", "correctfeedback", "incorrectfeedback")
    if any(map(content, feedback)):
        into.note_once(FEEDBACK)
    if parsed.root.find("question/tags/tag") is not None:
        into.note_once(N_("The questions' tags were left out."))
    return into.finish()


def _read_question(element: Element, kind: str, into: Gatherer) -> None:
    stem, general = child(element, "questiontext"), child(element, "generalfeedback")
    text_format, name = format_of(stem, TextFormat.HTML), field(element, "name")
    if kind in _NO_QUESTIONS:
        into.note(NOT_A_QUESTION, text=read_rich(content(stem), text_format).text or name)
        return
    asked = Asked(element, into, text_format, content(stem), content(general))
    answer = READERS[kind](asked) if kind in READERS else Answer()
    into.files = files_of(element, stem)
    text, picture = into.illustrated(asked.markup, text_format)
    picture = picture or _picture_beside(element, into)
    text = with_gaps(text, asked.gaps) if asked.gaps else text
    if re.search(r"\w", name):
        if not text and not picture:
            text = name
        elif not " ".join(text.split()).startswith(name.rstrip(".…")):
            into.note_once(NAMES)
    into.files = into.files and files_of(element, general)
    feedback = into.illustrated(asked.feedback, format_of(general, text_format))
    question = answer.asked((text, picture), feedback)
    if (for_grader := child(element, "graderinfo")) is not None:
        explanation = f"{question.explanation}\n{asked.text_of(for_grader)}".strip()
        question = replace(question, explanation=explanation)
    if kind in READERS and not kind.startswith("calculated"):
        into.add(question)
    else:
        into.add(question, _UNREAD, type=kind)


def _picture_beside(element: Element, into: Gatherer) -> Picture | None:
    """The background of a drag-and-drop question, or a picture as Moodle 1.9 wrote it."""
    if into.files and (background := child(element, "file")) is not None:
        name, encoded = background.get("name", ""), background.text or ""
    else:
        name, encoded = field(element, "image"), field(element, "image_base64")
    if encoded:
        name = base_name(name) or "picture"
        into.files = {**into.files, name: encoded}
    return into.picture(Picture(name)) if name else None
