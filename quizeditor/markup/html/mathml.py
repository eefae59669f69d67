"""Turns MathML into TeX."""

import re

from quizeditor.markup.xml.parsing import Element

_DEEPEST = 50
_SIGNS = str.maketrans(
    {sign: f"\\{sign}" for sign in "{}%&#$_"}
    | {"\\": r"\backslash ", "^": r"\wedge ", "~": r"\sim ", "\xa0": " "}
    | dict.fromkeys("\u2061\u2062\u2063", "")  # invisible operators
)
# By the tag and the number of its children, which take the places of the digits.
_LAYOUTS = {
    ("mfrac", 2): r"\frac{0}{1}",
    ("mroot", 2): r"\sqrt[1]{0}",
    ("msup", 2): "{0}^{1}",
    ("msub", 2): "{0}_{1}",
    ("msubsup", 3): "{0}_{1}^{2}",
    ("mover", 2): r"\overset{1}{0}",
    ("munder", 2): r"\underset{1}{0}",
    ("munderover", 3): "{0}_{1}^{2}",
}


def tex_of(element: Element, depth: int = 0) -> str:
    """Most programs keep the TeX that they made it from, and that is taken if it is there."""
    tag = element.tag
    for note in element.iterchildren("annotation"):
        if "tex" in note.get("encoding", "").lower():
            return note.text or ""
    if tag in ("annotation", "annotation-xml", "mphantom"):
        return ""
    if not len(element) or depth > _DEEPEST:
        return _token(str(tag), "".join(map(str, element.itertext())))
    parts = [tex_of(child, depth + 1) for child in element]
    if layout := _LAYOUTS.get((str(tag), len(parts))):
        return re.sub(r"\d", lambda place: parts[int(place[0])], layout)
    if tag == "mfenced":
        start, end = element.get("open", "("), element.get("close", ")")
        between = element.get("separators", ",").strip()[:1].translate(_SIGNS)
        return f"{start.translate(_SIGNS)}{between.join(parts)}{end.translate(_SIGNS)}"
    if tag == "mtable":
        return r"\begin{matrix}" + r"\\ ".join(parts) + r"\end{matrix}"
    inside = ("&" if tag == "mtr" else "").join(parts)
    return rf"\sqrt{{{inside}}}" if tag == "msqrt" else inside


def _token(tag: str, text: str) -> str:
    tex = text.translate(_SIGNS)
    if tag == "mtext":
        return tex and rf"\text{{{tex}}}"
    word = text.strip()
    return rf"\mathrm{{{word}}}" if len(word) > 1 and word.isalpha() else tex.strip("\n\t")
