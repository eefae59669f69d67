"""Finds the formulas of web pages, whose drawings copy as a jumble of letters."""

import re
import unicodedata

from lxml import etree

from quizeditor.markup.html.mathml import tex_of
from quizeditor.markup.tex.symbols import FUNCTIONS
from quizeditor.markup.xml.parsing import Element

_TAGS = ("math", "m:math", "mml:math", "mjx-container")
_CLASS = re.compile(r"(?:\A| )(?:katex(?:-html)?|mwe-math-element|MathJax(?:_CHTML|_SVG)?)(?: |\Z)")
_PICTURE_CLASS = re.compile(
    r"mwe-math-fallback|\b(?:la)?tex(?:render)?\b|equation_image|Wirisformula"
)
_SOURCES = ("data-latex", "data-math")
# The parts of a drawing of MathJax 3, by how many parts they have. The rest is not guessed at.
_LAYOUTS = {
    ("mjx-frac", 2): r"\frac{{{0}}}{{{1}}}",
    ("mjx-sqrt", 2): r"\sqrt{{{1}}}",
    ("mjx-msup", 2): "{0}^{{{1}}}",
    ("mjx-msub", 2): "{0}_{{{1}}}",
}
_ROWS = re.compile(
    "mjx-(?:container|math|m[ino]|mrow|mstyle|texatom|mfrac|num|[dn]strut|dbox|dtable|line|row|den"
    "|msqrt|surd|box|root|script)"
)
# How MathType for the web hides its MathML in an attribute.
_UNHIDDEN = str.maketrans("«»¨§", '<>"&')


def tex_behind(element: Element) -> str | None:
    """None if the element is no formula, and "" if it is one that cannot be recovered."""
    kind = element.get("class", "")
    is_picture = element.tag == "img" and bool(_PICTURE_CLASS.search(kind))
    is_named = any(name in element.attrib for name in _SOURCES)
    if not (element.tag in _TAGS or is_picture or is_named or _CLASS.search(kind)):
        return None
    for each in element.iter(etree.Element):
        if source := next(filter(None, map(each.get, _SOURCES)), ""):
            return source
        if each.tag in _TAGS[:3]:
            return tex_of(each)
        if mathml := each.get("data-mathml"):
            return _of_mathml(mathml.translate(_UNHIDDEN))
        if each.tag == "img":
            return each.get("alt", "")
    try:
        return _of_drawing(element) if element.get("jax") == "CHTML" else ""
    except (LookupError, ValueError, RecursionError):
        return ""


def _of_mathml(markup: str) -> str:
    root = etree.fromstring(f"<p>{markup}".encode(), etree.HTMLParser(encoding="utf-8"))
    return next(map(tex_of, root.iter("math")), "")


def _of_drawing(element: Element) -> str:
    """MathJax 3 lets only its drawing be copied. Raises ValueError for any but a simple one."""
    tag, parts = str(element.tag), [_of_drawing(each) for each in element]
    if tag == "mjx-c":
        code = element.get("class", "").split()[0].removeprefix("mjx-c")
        sign = chr(int(code, 16))
        is_italic = "ITALIC" in unicodedata.name(sign) or sign == "ℎ"
        return (
            unicodedata.normalize("NFKC", sign)
            if is_italic
            else re.sub(r"[{}%&#$_]", r"\\\g<0>", sign)
        )
    if tag == "mjx-mroot":
        return parts[1].replace(r"\sqrt", rf"\sqrt[{parts[0]}]", 1)
    if (layout := _LAYOUTS.get((tag, len(parts)))) and "atop" not in element.attrib:
        return layout.format(*parts)
    if not _ROWS.fullmatch(tag):
        raise ValueError(tag)
    inside = "".join(parts)
    return f"\\{inside} " if tag == "mjx-mi" and inside in FUNCTIONS else inside
