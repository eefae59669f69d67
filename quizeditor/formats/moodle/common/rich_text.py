"""Moodle's four text formats, as plain text and the pictures that stood in it."""

import html
import re
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from lxml import etree

from quizeditor.markup.html.plain import MARKUP
from quizeditor.markup.plain_text import plain_text
from quizeditor.markup.tex import reading as tex
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Picture
from quizeditor.text.cleaning import clean

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


class TextFormat(StrEnum):
    AUTO = "moodle"  # typed text, in which tags work too
    HTML = "html"
    PLAIN = "plain"
    MARKDOWN = "markdown"


class RichText(NamedTuple):
    text: str
    pictures: tuple[Picture, ...] = ()  # `src` is as the file has it
    media: tuple[str, ...] = ()  # the addresses of sounds, videos and links
    has_tex: bool = False  # that had to stay as it was


_NAMES = (
    "a|abbr|article|audio|b|big|blockquote|body|br|caption|center|cite|code|col|colgroup|d[dlt]|del"
    "|div|em|embed|figcaption|figure|font|h[1-6r]|head|html|i|iframe|img|ins|kbd|label|li|link|mark"
    "|meta|nolink|object|[ou]l|p|param|pre|q|s|samp|script|section|small|source|span|strike|strong"
    "|style|su[bp]|t[dhrt]|table|tbody|tfoot|thead|track|u|var|video|wbr|xml|[ovw]:[a-z]++|math"
    "|m(?:[ino]|row|text|su[bp]|frac|sqrt)"
)
_ATTRIBUTES = r"""(?:\s*+[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>]*+)|\s++[\w-]++)*+"""
# Any other bracket is text: "a<b & c>d", "List<String>".
_BARE_BRACKET = re.compile(rf"(</?(?:{_NAMES})(?![\w:-]){_ATTRIBUTES}\s*+/?>)|<(?!!)", re.I)
_PARAGRAPH = re.compile(r"<p(?: (?![^<>]*white-space)[^<>]*)?>([^<]*+)(?:<br ?/?>)?</p>")
_ENTITY = re.compile(r"&(?:[a-zA-Z]\w{1,30}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")
_CODE_OR_FORMULA = re.compile(
    rf"<(?:pre|code)\b.*?(?:</(?:pre|code)>|\Z)|{tex.FORMULA.pattern}", re.S
)
_MARKDOWN_SIGN = re.compile(r"[*_`\[\\<&#>|\n]")
_LONGEST_MARKDOWN = 20_000
_SPACES = re.compile(r"[ \t\r\n]+")
_BETWEEN_WORDS = re.compile(r"(?<=\S)[ \xa0]{2,}")
_KEEPS_SPACES = re.compile(r"white-space:\s*pre")
# Unicode's non-characters stand for the spacing that must outlast the tidying.
_HIDE = str.maketrans(" \t\n\xa0", "\ufdd0\ufdd1\ufdd2\ufdd3")
_SHOW = str.maketrans("\ufdd0\ufdd1\ufdd2\ufdd3\xa0", " \t\n\xa0 ")
_PLAYERS = ("audio", "video", "source", "iframe", "embed", "object")
_MORE_BLOCKS = {
    "h5",
    "h6",
    "hr",
    "caption",
    "figure",
    "figcaption",
    "dt",
    "dd",
    "center",
    "section",
}


def read_rich(markup: str, text_format: TextFormat) -> RichText:
    markup = markup.strip()
    if text_format is TextFormat.PLAIN or not markup:
        return RichText(markup)
    is_markdown = text_format is TextFormat.MARKDOWN and len(markup) < _LONGEST_MARKDOWN
    is_html = text_format is TextFormat.HTML or bool("<" in markup and MARKUP.search(markup))
    if not is_html and not is_markdown:
        text, has_tex = _with_readable_tex(unescaped(markup), is_html=False)
        return RichText(text.strip(), has_tex=has_tex)
    source, has_tex = _with_readable_tex(markup, is_html=True)
    if is_markdown and _MARKDOWN_SIGN.search(source):
        source = _markdown().render(source).strip()
    elif text_format is TextFormat.AUTO:
        source = re.sub(r"(?<!>)\n(?!\s*<)", "<br>", source)
    if simple := _PARAGRAPH.fullmatch(source):
        source = simple[1]
    if "<" not in source:
        return RichText(" ".join(unescaped(source).split()), has_tex=has_tex)
    rich = _from_html(source)._replace(has_tex=has_tex)
    # In a question about HTML, a choice may be "<br>" and nothing else.
    return RichText(markup) if text_format is TextFormat.AUTO and not any(rich) else rich


def unescaped(text: str) -> str:
    """Whole entities only: "?a=1&copy=2" holds no ©."""
    return clean(_ENTITY.sub(lambda match: html.unescape(match[0]), text)) if "&" in text else text


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table")


def _with_readable_tex(text: str, *, is_html: bool) -> tuple[str, bool]:
    if "\\" not in text and "$$" not in text and "[tex]" not in text:
        return text, False
    kept = []

    def convert(match: re.Match[str]) -> str:
        if match.lastindex is None:
            return match[0]
        formula = match[match.lastindex]
        if is_html:
            formula = unescaped(re.sub(r"</?(?:span|br)\b[^<>]*>", "", formula))
        if (result := tex.readable(formula)) is None:
            kept.append(formula)
            return match[0]
        return html.escape(result, quote=False) if is_html else result

    return _CODE_OR_FORMULA.sub(convert, text), bool(kept)


def _from_html(markup: str) -> RichText:
    safe = _BARE_BRACKET.sub(lambda match: match[1] or "&lt;", markup)
    parser = etree.HTMLParser(no_network=True, huge_tree=True, encoding="utf-8")
    root = etree.fromstring(f"<body><div>{safe}</div></body>".encode(errors="replace"), parser)
    try:
        etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
        pictures = tuple(_picture(image) for image in root.iter("img") if image.get("src"))
        addresses = (
            each.get("src") or each.get("href") or each.get("data") or ""
            for each in root.iter("a", *_PLAYERS)
        )
        media = tuple(dict.fromkeys(filter(None, addresses)))
        etree.strip_elements(root, *_PLAYERS, "xml", with_tail=False)
        _prepare(root, keeps_spaces=False)
        text = plain_text(root)
    except (RecursionError, ValueError):  # Nested too deeply, or holds a control character.
        return RichText(" ".join(unescaped(re.sub("<[^<>]*>", " ", safe)).split()))
    lines = (_BETWEEN_WORDS.sub(" ", line).strip(" ").rstrip() for line in text.split("\n"))
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).translate(_SHOW).strip()
    return RichText(clean(text), pictures, tuple(each for each in media if each not in text), False)


def _picture(image: Element) -> Picture:
    credit, caption = "", image.getnext()
    if caption is not None and caption.tag == "figcaption" and caption.get("class") == "credit":
        credit = plain_text(caption)
        caption.clear(keep_tail=True)
    return Picture(image.get("src", "").strip(), clean(image.get("alt", "")).strip(), clean(credit))


def _prepare(element: Element, *, keeps_spaces: bool) -> None:
    """Spaces the text as a browser would, and writes in what it would draw: numbers and bars."""
    tag = element.tag
    keeps_spaces |= tag == "pre" or bool(_KEEPS_SPACES.search(element.get("style", "")))
    element.text = _spaced(element.text, keeps_spaces)
    if tag == "br" and keeps_spaces:
        element.tag, element.text = "span", "\n".translate(_HIDE)
    elif tag in _MORE_BLOCKS:
        element.tag = "div"
    elif tag in ("msup", "msub") and len(element) == 2:
        element[1].tag = str(tag)[1:]
    for number, child in enumerate(element, 1):
        _prepare(child, keeps_spaces=keeps_spaces)
        child.tail = _spaced(child.tail, keeps_spaces)
        if child.tag == "li":
            _prefix(child, _marker(element, number))
        elif tag == "tr" and number > 1:
            _prefix(child, "| ")
    if tag in ("td", "th") and len(element) and element.find(".//table") is None:
        words = plain_text(element).split()  # A row stays on one line.
        element.clear(keep_tail=True)
        element.text = " ".join(words)
    elif tag in ("mfrac", "msqrt"):
        parts = [plain_text(each).strip() for each in element]
        element.clear(keep_tail=True)
        element.text = f"({')/('.join(parts)})" if tag == "mfrac" else f"√({''.join(parts)})"


def _spaced(text: str | None, keeps_spaces: bool) -> str | None:
    return text and (text.translate(_HIDE) if keeps_spaces else _SPACES.sub(" ", text))


def _marker(items: Element, number: int) -> str:
    if items.tag != "ol":
        return "• "
    first = items.get("type", "")
    return f"{chr(ord(first) + number - 1) if first in ('a', 'A') and number <= 26 else number}. "


def _prefix(element: Element, mark: str) -> None:
    if len(element) and element[0].tag == "p" and not (element.text or "").strip():
        element[0].tag = "span"
    element.text = mark + (element.text or "")
