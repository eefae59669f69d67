"""Reads HTML as a text with marks and formulas, and lists the media that stood in it."""

import html
import re
from collections.abc import Sequence
from typing import NamedTuple

from lxml import etree

from quizeditor.markup.html.looks import Look, look_inside
from quizeditor.markup.html.mathml import tex_of
from quizeditor.markup.html.spacing import Flow
from quizeditor.markup.tex import formula
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Picture, Sound
from quizeditor.model.content import Content, Piece, Run
from quizeditor.text.cleaning import clean

_NAMES = (
    "a|abbr|article|audio|b|big|blockquote|body|br|caption|center|cite|code|col|colgroup|d[dlt]|del"
    "|div|em|embed|figcaption|figure|font|h[1-6r]|head|html|i|iframe|img|ins|kbd|label|li|link|mark"
    "|meta|nolink|object|[ou]l|p|param|pre|q|s|samp|script|section|small|source|span|strike|strong"
    "|style|su[bp]|t[dhrt]|table|tbody|tfoot|thead|track|u|var|video|wbr|xml|[ovw]:[a-z]++|math"
    "|semantics|annotation(?:-xml)?|m(?:[ino]|row|text|su[bp]|subsup|frac|sqrt|root|over|under"
    "|underover|fenced|table|t[rd]|style|space|padded|phantom|enclose|multiscripts|prescripts)"
)
_ATTRIBUTES = r"""(?:\s*+[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>]*+)|\s++[\w-]++)*+"""
TAG = rf"(?i:</?(?:{_NAMES})(?![\w:-]){_ATTRIBUTES}\s*+/?>)"
# Any other bracket is text: "a<b & c>d", "List<String>".
_BARE_BRACKET = re.compile(rf"({TAG})|<(?!!)")
_ENTITY = re.compile(r"&(?:[a-zA-Z]\w{1,30}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")
SLOT = re.compile("\x0f(\\d+)\x10")
_SOUND_NAME = re.compile(r"\.(?:mp3|wav|og[ga]|m4a)(?:\?|\s*\Z)", re.I)
BLOCKS = frozenset(
    {"p", "div", "li", "tr", "ul", "ol", "table", "blockquote", "pre", "hr", "caption", "figure"}
    | {"figcaption", "dt", "dd", "center", "section", "h1", "h2", "h3", "h4", "h5", "h6"}
)
_PLAYERS = ("video", "source", "iframe", "embed", "object")


class Fragment(NamedTuple):
    """Each `src` is the address as the HTML has it."""

    text: Content
    pictures: Sequence[Picture] = ()
    sounds: Sequence[Sound] = ()  # of players, and of links to sound files
    links: Sequence[str] = ()  # and videos, unless the text shows the address
    # There are no marks for these two.
    has_struck_text: bool = False
    has_coloured_words: bool = False  # that stand out from its other words
    is_too_deep: bool = False  # If so, only its words were read.


def slot(position: int) -> str:
    """Stands in markup for one of the `inserts` of `read_html`. No storable text can hold it."""
    return f"\x0f{position}\x10"


def unescaped(text: str) -> str:
    """Whole entities only: "?a=1&copy=2" holds no ©."""
    return _ENTITY.sub(lambda match: clean(html.unescape(match[0])), text) if "&" in text else text


def read_html(markup: str, inserts: Sequence[Piece] = ()) -> Fragment:
    """Each of `inserts` takes the place of its `slot`, and the marks that apply there."""
    safe = _BARE_BRACKET.sub(lambda match: match[1] or "&lt;", markup)
    root = _parsed(safe)
    is_too_deep = root is None
    if root is None:
        root = _parsed(re.sub("<[^<>]*+>?", " ", safe))
    reader = _Reader(inserts)
    if root is not None:
        reader.read(root)
    text = reader.flow.content()
    links = [each for each in dict.fromkeys(reader.links) if each not in text]
    is_struck = any(look.is_struck for look in reader.looks_of_words)
    is_coloured = len({look.colour for look in reader.looks_of_words}) > 1
    media = reader.pictures, reader.sounds, links
    return Fragment(text, *media, is_struck, is_coloured, is_too_deep)


def _parsed(markup: str) -> Element | None:
    """None where the parser gave up, and so would have dropped text."""
    if "\x0f" in markup:
        markup = SLOT.sub(r"<slot n=\1></slot>", markup)
    parser = etree.HTMLParser(
        no_network=True, huge_tree=True, encoding="utf-8", remove_comments=True, remove_pis=True
    )
    root = etree.fromstring(f"<body><div>{markup}</div></body>".encode(errors="replace"), parser)
    return None if parser.error_log.filter_from_fatals() else root


class _Reader:
    def __init__(self, inserts: Sequence[Piece]) -> None:
        self.flow = Flow()
        self.pictures: list[Picture] = []
        self.sounds: list[Sound] = []
        self.links: list[str] = []
        self.looks_of_words: set[Look] = set()
        self._inserts = {str(at): piece for at, piece in enumerate(inserts)}
        self._counts: dict[Element | None, int] = {}  # of each list's items, or row's cells
        self._cells: list[bool] = []  # for each open one, whether it must stay on its row's line

    def read(self, root: Element) -> None:
        looks = [Look()]
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            tag = str(element.tag)
            if event == "start":
                style = element.get("style", "")
                if tag == "font":
                    style = f"color:{element.get('color', '')};{style}"
                look = look_inside(looks[-1], tag, style)
                looks.append(look)
                if look.is_hidden or self._took_whole(element, tag, look):
                    walk.skip_subtree()
                    continue
                self._start(element, tag, look)
                text = element.text
            else:
                if not looks.pop().is_hidden:
                    self._end(tag, looks[-1])
                text = element.tail
            if text:
                if not text.isspace():
                    self.looks_of_words.add(looks[-1])
                self.flow.text(text, looks[-1])

    def _took_whole(self, element: Element, tag: str, look: Look) -> bool:
        """Whether it is something other than text."""
        if tag == "slot" and (piece := self._inserts.get(element.get("n", ""))):
            self._put(piece, look)
        elif tag == "math":
            if tex := clean(tex_of(element)).strip():
                self._put(formula(tex), look)
        elif tag == "img":
            if src := _address(element):
                alt = clean(element.get("alt", "")).strip()
                self.pictures.append(Picture(src, alt, _credit(element)))
        elif tag == "audio":
            if src := next(filter(None, map(_address, element.iter())), ""):
                alt = clean(element.get("aria-label", "")).strip()
                self.sounds.append(Sound(src, alt, _credit(element)))
        elif tag in _PLAYERS:
            for each in element.iter("a", *_PLAYERS):
                self._link(_address(each))
        elif tag == "a":
            # The name of a sound's file is no part of the question, and may tell what is heard.
            is_sound = self._link(_address(element))
            return is_sound and bool(_SOUND_NAME.search("".join(map(str, element.itertext()))))
        else:
            return tag == "figcaption" and _is_credit(element, element.getprevious())
        return True

    def _put(self, piece: Piece, look: Look) -> None:
        self.flow.put(piece._replace(marks=look.marks, shift=look.shift))

    def _link(self, address: str) -> bool:
        """Returns whether it leads to a sound."""
        is_sound = bool(_SOUND_NAME.search(address))
        if is_sound:
            self.sounds.append(Sound(address))
        elif address:
            self.links.append(address)
        return is_sound

    def _start(self, element: Element, tag: str, look: Look) -> None:
        if tag in BLOCKS:
            self._edge(look)
        if tag == "br":
            if self._is_in_row:
                self.flow.space(" ", look)
            else:
                self.flow.line_break(look)
        elif tag in ("li", "td", "th"):
            parent = element.getparent()
            number = self._counts[parent] = self._counts.get(parent, 0) + 1
            if tag == "li":
                self.flow.marker(_bullet(parent, number))
                return
            if number > 1:
                self.flow.space(" ", Look())
                self.flow.put(Run("|"))
                self.flow.space(" ", Look())
            self._cells.append(next(element.iter("table", "pre"), None) is None)

    def _end(self, tag: str, look: Look) -> None:
        if tag == "li":
            self.flow.end_marked()
        if tag in BLOCKS:
            self._edge(look)
        elif tag in ("td", "th"):
            self._cells.pop()

    def _edge(self, look: Look) -> None:
        if self._is_in_row:
            self.flow.space(" ", look)
        else:
            self.flow.edge()

    @property
    def _is_in_row(self) -> bool:
        return bool(self._cells) and self._cells[-1]


def _address(element: Element) -> str:
    return clean(element.get("src") or element.get("href") or element.get("data") or "").strip()


def _is_credit(caption: Element, medium: Element | None) -> bool:
    is_after_medium = medium is not None and medium.tag in ("img", "audio")
    return is_after_medium and caption.get("class") == "credit"


def _credit(medium: Element) -> str:
    caption = medium.getnext()
    if caption is None or caption.tag != "figcaption" or not _is_credit(caption, medium):
        return ""
    parts = [caption.text or ""]
    for each in caption:
        parts += ("\n" if each.tag == "br" else "".join(map(str, each.itertext())), each.tail or "")
    return clean("".join(parts))


def _bullet(items: Element | None, number: int) -> str:
    if items is None or items.tag != "ol":
        return "•"
    first = items.get("type", "")
    return f"{chr(ord(first) + number - 1) if first in ('a', 'A') and number <= 26 else number}."
