"""Reads GIFT and Moodle XML from text, and puts questions in a shape that is short to compare."""

import base64

from quizeditor.formats.moodle.xml import reading
from quizeditor.formats.source import Options, Source
from quizeditor.model import Kind
from quizeditor.model.content import Formula, Mark, pieces_of
from quizeditor.storage.files.stored import StoredFile
from tests.support.packages import png

PNG = base64.b64encode(png()).decode()


def source_of(content, folder=None, **options):
    data = content if isinstance(content, bytes) else content.encode()
    return Source("questions", StoredFile.in_memory(data), folder, Options(**options))


def spelt(text):
    """With its marks and formulas: "*bold* $x^2$". Italics are /…/, underlining _…_, code `…`."""
    signs = {Mark.BOLD: "*", Mark.ITALIC: "/", Mark.UNDERLINED: "_", Mark.CODE: "`"}
    parts = []
    for piece in pieces_of(text):
        words = f"${piece.tex}$" if isinstance(piece, Formula) else piece.reading
        words = f"{piece.shift}({words})" if piece.shift else words
        around = "".join(signs[mark] for mark in piece.marks)
        parts.append(around + words + around[::-1])
    return "".join(parts)


def brief(question):
    """The text, then the answers; or the choices, with + before a right one and - otherwise.

    The other kinds give their name, their right answers, and their extras with a -.
    """
    if question.kind is Kind.OPEN:
        return [question.text, *question.answers]
    if question.kind in (Kind.CHOICE, Kind.TRUE_FALSE):
        return [question.text, *("-+"[each.correct] + each.text for each in question.choices)]
    extras = (f"-{each}" for each in getattr(question.body, "extras", ()))
    return [question.text, question.kind.value, *question.right_answers, *extras]


def notes_of(imported):
    return "\n".join(map(str, imported.notes))


def question(kind, text, rest="", files=""):
    stem = f'<questiontext format="html"><text><![CDATA[{text}]]></text>{files}</questiontext>'
    return f'<question type="{kind}">{stem}{rest}</question>\n'


def answers(*graded, rest=""):
    return "".join(f'<answer fraction="{n}"><text>{t}</text>{rest}</answer>' for t, n in graded)


def words(tag, *grouped):
    return "".join(f"<{tag}><text>{t}</text><group>{g}</group></{tag}>" for t, g in grouped)


def pair(left, right):
    return f"<subquestion><text>{left}</text><answer><text>{right}</text></answer></subquestion>"


def file(name, data=PNG):
    return f'<file name="{name}" path="/" encoding="base64">{data}</file>'


def read(*questions):
    return reading.read(source_of(f"<quiz>\n{''.join(questions)}</quiz>"))
