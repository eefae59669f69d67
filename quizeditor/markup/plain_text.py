"""Turns formatted text into plain text that means the same: x<sup>2</sup> is x², not x2."""

import re
from collections.abc import Collection

from quizeditor.markup.xml.parsing import Element
from quizeditor.model.content import shifted

_BLOCKS = {"p", "div", "li", "tr", "ul", "ol", "table", "blockquote", "pre", "h1", "h2", "h3", "h4"}
_UNSEEN = {"script", "style", "head"}
# Stands for the edge of a block until all are known, since two edges make only one line break.
_EDGE = "\0"


def plain_text(element: Element, without: Collection[Element] = ()) -> str:
    """`without` are children that hold something other than this text."""
    text = _inside(element, without)
    return re.sub(rf"[ \t\n]*+{_EDGE}[ \t\n{_EDGE}]*+|(\s++)", _one_break, text)


def _one_break(match: re.Match[str]) -> str:
    is_outermost = match.start() == 0 or match.end() == len(match.string)
    return match[1] or ("" if is_outermost else "\n")


def _inside(element: Element, without: Collection[Element] = ()) -> str:
    parts = [element.text or ""]
    for child in element:
        if isinstance(child.tag, str) and child not in without:
            parts.append(_of_child(child.tag.rpartition("}")[2].lower(), child))
        parts.append(child.tail or "")
    return "".join(parts)


def _of_child(name: str, child: Element) -> str:
    text = "" if name in _UNSEEN else _inside(child)
    if name in ("sup", "sub"):
        return shifted(text, is_raised=name == "sup")
    if name == "br":
        return f"\n{text}"
    if name in ("td", "th"):
        return f"{text} "
    return f"{_EDGE}{text}{_EDGE}" if name in _BLOCKS else text
