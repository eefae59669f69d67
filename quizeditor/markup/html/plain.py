"""Text that is HTML, as in a CDATA section."""

import html
import re
from collections.abc import Sequence

from lxml import etree

from quizeditor.markup.plain_text import plain_text
from quizeditor.model import Picture

# Closed tags only, since "a<b & c>d" is mathematics.
MARKUP = re.compile(
    r"</(?:b|i|u|p|em|strong|span|div|font|su[bp]|li|h\d|code|a|td)>|<br ?/?>|<img\s[^<>]*src=",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:\w{2,8}|#\d{1,7}|#x[0-9a-f]{1,6});", re.IGNORECASE)
_TAG = re.compile(
    r"""</?[a-z][a-z0-9]*+(?:\s++[\w:-]++(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s<>]+))?)*+\s*+/?>""",
    re.I,
)
_BARE_BRACKET = re.compile(rf"({_TAG.pattern})|<(?!!--)", re.IGNORECASE)
IMG = re.compile(r"<img\s[^<>]*>", re.IGNORECASE)

# As in "What does <br> do?"
_SPOKEN_OF = re.compile(r"""(?<![^\s"'“„«(])<[bB][rR] ?/?>(?=\s+[a-zčšž]|[?.,!"'”“»)]|\Z)""")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def is_html(values: Sequence[str]) -> bool:
    """A quiz about HTML names tags without using them, and is plain text."""
    marked = [value for value in values if "<" in value]
    names_tags = any(_TAG.fullmatch(each) and not MARKUP.match(each) for each in marked)
    unsure = _BREAK if names_tags else _SPOKEN_OF
    return any(MARKUP.search(unsure.sub("", value)) for value in marked)


def _parsed(markup: str) -> etree._Element | None:
    safe = _BARE_BRACKET.sub(lambda match: match[1] or "&lt;", markup)
    parser = etree.HTMLParser(no_network=True, huge_tree=False, encoding="utf-8")
    try:
        root = etree.fromstring(f"<body><div>{safe}</div></body>".encode(errors="replace"), parser)
    except etree.XMLSyntaxError:
        return None
    return root if root is None else root.find("body")


def from_html(markup: str) -> str:
    if not MARKUP.search(markup):
        return html.unescape(markup) if _ENTITY.search(markup) else markup
    body = _parsed(re.sub(r"[ \t\r\n]+", " ", markup))
    if body is None:
        return markup
    return "\n".join(line.strip(" ") for line in plain_text(body).split("\n")).strip("\n")


def picture_in(markup: str) -> Picture | None:
    tag = IMG.search(markup)
    body = _parsed(tag[0]) if tag else None
    image = body.find(".//img") if body is not None else None
    if image is None or not image.get("src", "").strip():
        return None
    return Picture(image.get("src", "").strip(), image.get("alt", ""))


def to_html(text: str) -> str:
    return html.escape(text, quote=False).replace("\n", "<br>")


def with_picture(markup: str, picture: Picture | None) -> str:
    """Changes the first picture, and leaves the formatting around it."""
    tag = ""
    if picture:
        alt = f' alt="{html.escape(picture.alt)}"' if picture.alt else ""
        tag = f'<img src="{html.escape(picture.src)}"{alt}>'
    return IMG.sub(lambda _match: tag, markup, count=1) if IMG.search(markup) else markup + tag
