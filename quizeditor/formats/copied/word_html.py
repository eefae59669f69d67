"""Word's HTML, which keeps its equations in comments and shows browsers a picture of each."""

import html
import re
from collections.abc import Iterator

from lxml import etree

from quizeditor.formats.copied.page import Page
from quizeditor.formats.documents.docx.equations.eq_fields import equation_of
from quizeditor.formats.documents.docx.equations.reading import read
from quizeditor.formats.documents.docx.parts import M
from quizeditor.formats.documents.docx.symbols import UNKNOWN
from quizeditor.markup.html.looks import Look
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.content import Formula, Mark
from quizeditor.text.cleaning import clean

EQUATION_TAG = "word-equation"

_COMMENT = re.compile(r"<!--(.*?)(?:-->|\Z)|<!(\[(?:if [^\]<>]{1,80}|endif)\])>", re.S)
_SHOWN_IF = re.compile(r"\[if ([^\]]*)\]")
_OLD_EQUATION = re.compile(r"""ProgID=["']?(?:Equation|MathType)""", re.I)
_PART = re.compile(r"<(/?)(m:[A-Za-z]+)?([^<>]*+)>|([^<]+)")
_VALUE = re.compile(r"""m:val=(?:"([^"]*)"|'([^']*)'|([^\s/]+))""")
_DEEPEST = 100
_SPACES = re.compile(r"[ \t\r\n]+")


def with_equations_shown(markup: str) -> str:
    """Without comments. Each equation is an element of `EQUATION_TAG`, in place of its picture."""
    parts: list[str] = []
    at = skipped = 0  # how many conditions are open within an equation's picture
    has_equation = False
    for found in _COMMENT.finditer(markup):
        parts.append("" if skipped else markup[at : found.start()])
        at, comment = found.end(), found[1] or found[2] or ""
        if condition := _SHOWN_IF.fullmatch(comment):
            is_picture = condition[1] == "!msEquation"
            parts.append(_element("") if is_picture and not has_equation else "")
            skipped += bool(skipped or is_picture)
            has_equation = False
        elif comment == "[endif]":
            skipped = max(0, skipped - 1)
        elif skipped:
            continue
        elif comment.startswith("[if gte msEquation"):
            parts.append(_element(comment))
            has_equation = True
        elif comment.startswith("[if supportFields]") and _field_code(comment):
            parts.append(_element(comment))
        elif _OLD_EQUATION.search(comment):
            parts.append(_element(""))
    return "".join(parts) + markup[at:]


def _element(source: str) -> str:
    return f'<{EQUATION_TAG} source="{html.escape(source)}"></{EQUATION_TAG}>'


def _field_code(comment: str) -> str:
    text = html.unescape(re.sub(r"<[^<>]*+>", "", comment.partition(">")[2].rpartition("<!")[0]))
    name, _space, code = " ".join(clean(text).split()).partition(" ")
    return code if name.upper() == "EQ" else ""


def add_equation(page: Page, element: Element, look: Look) -> None:
    source = element.get("source", "")
    is_field = source.startswith("[if supportFields]")
    equations = [equation_of(_field_code(source), ",")] if is_field else list(_equations(source))
    if not equations:
        page.lose_equation()
    for at, equation in enumerate(equations):
        if at:
            page.end_line()
        for part in read(equation, lambda _run: {}):
            if part == UNKNOWN:
                page.lose_equation()
            elif isinstance(part, str):
                page.add(part, look)
            elif part.inset:
                # Word's bold is that of the text around it, and no part of the mathematics.
                piece = part.inset.variants.get(part.marks & Mark.UNDERLINED, part.inset.piece)
                if isinstance(piece, Formula):
                    page.put(piece, look)
                else:
                    page.add(piece.reading, look)
    page.corrects_plain_text = True


def _equations(source: str) -> Iterator[Element]:
    """As a document has them. Here, HTML's tags are mixed in, and a run holds its text itself."""
    open_elements = [etree.Element("equations")]
    for is_end, name, rest, text in _PART.findall(source):
        inner = open_elements[-1]
        if len(open_elements) > _DEEPEST:
            break
        if text and inner.tag in (f"{M}r", f"{M}t"):
            letters = inner if inner.tag == f"{M}t" else etree.SubElement(inner, f"{M}t")
            letters.text = clean(html.unescape(_SPACES.sub(" ", text))).replace("\xa0", " ")
        elif name and not is_end:
            element = etree.SubElement(inner, M + name[2:])
            if value := _VALUE.search(rest):
                element.set(f"{M}val", clean(html.unescape("".join(value.groups("")))))
            open_elements += [] if rest.endswith("/") else [element]
        elif name and inner.tag == M + name[2:]:
            open_elements.pop()
    root = open_elements[0]
    for equation in root.findall(f"{M}oMath") + root.findall(f"{M}oMathPara/{M}oMath"):
        if equation in open_elements:
            equation.set("broken", "true")
        yield equation
