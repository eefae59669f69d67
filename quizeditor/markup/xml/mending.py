"""Explains and mends XML that is not well-formed.

A parser stops at the first fault, and its recovery drops text. This finds them all, keeps every
word, and leaves each line where it was.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from html.entities import html5
from itertools import islice
from typing import NamedTuple

from quizeditor.errors import QuizError
from quizeditor.findings import Finding, found
from quizeditor.markup.xml.balancing import Faults, Token, TokenKind, balance
from quizeditor.text.cleaning import UNSTORABLE, storable

# Lengths are bounded wherever a search could otherwise take quadratic time.
_NAME = r"[^\W\d][\w.:-]{0,80}+"
_VALUE = r"""(?:"[^"]{0,20000}+"|'[^']{0,20000}+')"""
_GAP = r"\s{0,80}+"
_OPENING = re.compile(rf"<({_NAME})((?:\s++{_NAME}\s*+=\s*+{_VALUE})*+)((?:\s*+/)?)")
_START = re.compile(rf"<({_NAME})((?:\s++{_NAME}\s*+=\s*+{_VALUE})*+)(\s*+/?)>")
_SLOPPY_START = re.compile(rf"<({_NAME})(\s{_GAP}{_NAME}{_GAP}=[^<>]{{0,2000}}?)(\s?/?)>")
_ATTRIBUTE = re.compile(rf"""(\s*+)({_NAME})\s*+=\s*+("[^"]*+"|'[^']*+')""")
_SLOPPY_ATTRIBUTE = re.compile(
    rf"""({_GAP})(?<!\w)({_NAME}){_GAP}={_GAP}"""
    rf"""(?:["'“”„‘’»«](.*?)["'“”‘’«»]|["'“”„]?([^"'“”]*?)["'“”]?)"""
    rf"""(?={_GAP}(?<!\w){_NAME}{_GAP}=|{_GAP}\Z)""",
    re.S,
)
_END = re.compile(rf"</({_NAME})\s*+>")
_UNFINISHED_END = re.compile(rf"</({_NAME})(?=\s*+<)")
_START_FOLLOWS = re.compile(rf"\s*+<{_NAME}")
_DECLARATION = re.compile(
    r"""<\?xml\s+version\s*=\s*(["'])1\.\d+\1(?:\s+encoding\s*=\s*(["'])[A-Za-z][\w.-]*\2)?"""
    r"""(?:\s+standalone\s*=\s*(["'])(?:yes|no)\3)?\s*\?>"""
)
_ANY_DECLARATION = re.compile(r"<\?\s*xml\s[^<>]{0,200}>", re.I)
# Java and JavaScript write an emoji as the two halves that it has in UTF-16.
_HALVES = r"&#(?:55[3-9]\d\d|x[dD][89abAB][0-9a-fA-F]{2});&#(?:5[67]\d{3}|x[dD][0-9a-fA-F]{3});"
_IN_TEXT = re.compile(
    rf"{_HALVES}|"
    rf"&(?:(#[0-9]{{1,8}}|#x[0-9a-fA-F]{{1,8}}|\w{{1,32}});)?|<|\]\]>|{UNSTORABLE.pattern}+"
)
_ENCLOSED = (("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"))
_ODD_SPACE = re.compile(r"[^\S \t\n]")
_XML_ENTITIES = {"amp", "lt", "gt", "quot", "apos"}
_MOST_MARKUP = 1_000_000


class Mended(NamedTuple):
    text: str
    findings: tuple[Finding, ...]
    half_mended: str | None  # with the certain mends only; None if all were certain
    open_elements: int  # how many were still open where the text is cut off


def is_too_much(text: str) -> bool:
    """Whether mending would take minutes, and gigabytes of memory."""
    return next(islice(_IN_TEXT.finditer(text), _MOST_MARKUP, None), None) is not None


def mend(text: str, file: str) -> Mended:
    """Raises QuizError if the text is not XML at all."""
    if not text.strip("\0 \t\n"):
        raise QuizError.because(found("xml-malformed", "empty", file=file, line=1, column=1))
    if "<" not in text[:1000] or text.startswith(("{\\rtf", "PK", "%PDF")) or "\0" in text[:8]:
        raise QuizError.because(found("xml-malformed", "not-xml", file=file, line=1, column=1))
    faults = Faults(text, file)
    tokens = list(_Lexer(text, faults).tokens())
    balanced, open_elements = balance(tokens, faults)
    half_mended = _half_mended(tokens, faults) if faults.has_guesses else None
    return Mended(balanced, faults.findings(), half_mended, open_elements)


def _half_mended(tokens: list[Token], faults: Faults) -> str:
    """From a comment or CDATA section that is never closed, all stays as it was written."""
    end = len(faults.text) if faults.first_unended is None else faults.first_unended
    return "".join(token.text for token in tokens if token.position < end) + faults.text[end:]


class _Lexer:
    def __init__(self, text: str, faults: Faults) -> None:
        # A crash while saving leaves zeros where the rest of the file should be.
        whole = text.rstrip("\0")
        self._text = text if whole.rstrip().endswith(">") and len(text) - len(whole) < 4 else whole
        self._faults = faults
        self._root = ""
        self._last = cache(self._text.rfind)

    def tokens(self) -> Iterator[Token]:
        text, position, search_from = self._text, 0, 0
        last_close = text.rfind(">")
        while (start := text.find("<", search_from)) >= 0:
            markup = self._markup(start) if start < last_close else None
            if markup is None and start < last_close:
                search_from = start + 1
                continue
            yield self._words(position, start)
            if markup is None:
                return  # The file is cut inside this tag.
            token, position = markup
            search_from = position
            yield token
        yield self._words(position, len(text))

    def _words(self, start: int, end: int) -> Token:
        return Token(TokenKind.TEXT, self._escaped(self._text[start:end], start), start)

    def _markup(self, start: int) -> tuple[Token, int] | None:
        text = self._text
        if tag := _END.match(text, start):
            return Token(TokenKind.END, self._spaced(tag[0], start), start, tag[1]), tag.end()
        if tag := _START.match(text, start):
            return self._start_tag(tag, self._attributes(tag)), tag.end()
        if tag := _SLOPPY_START.match(text, start):
            return self._start_tag(tag, self._sloppy_attributes(tag)), tag.end()
        if tag := _ANY_DECLARATION.match(text, start):
            if start == 0 and _DECLARATION.match(text):
                return Token(TokenKind.OTHER, tag[0], start), tag.end()
            self._faults.certain("declaration", start)
            return Token(TokenKind.OTHER, "\n" * tag[0].count("\n"), start), tag.end()
        for opening, closing in _ENCLOSED:
            if text.startswith(opening, start):
                return self._enclosed(start, opening, closing)
        return self._unfinished(start)

    @cached_property
    def _closed_names(self) -> set[str]:
        return set(_END.findall(self._text))

    def _unfinished(self, start: int) -> tuple[Token, int] | None:
        """A tag that lacks its ">". None where this is rather a bare "<", as in "a<b"."""
        text = self._text
        if tag := _UNFINISHED_END.match(text, start):
            token, end = Token(TokenKind.END, f"{tag[0]}>", start, tag[1]), tag.end()
        elif not (tag := _OPENING.match(text, start)):
            return None
        elif tag[2] or (tag[1] in self._closed_names and _START_FOLLOWS.match(text, tag.end())):
            token, end = self._start_tag(tag, self._attributes(tag)), tag.end()
        elif (after := _END.match(text, text.find("<", tag.end()))) and tag[1].startswith(after[1]):
            name = after[1]
            token, end = Token(TokenKind.START, f"<{name}>", start, name), start + 1 + len(name)
        else:
            return None
        self._faults.guessed("unfinished", start, text=text[start:end])
        return token, end

    def _enclosed(self, start: int, opening: str, closing: str) -> tuple[Token, int] | None:
        inside = start + len(opening)
        if opening == "<?" and not re.compile(rf"{_NAME}[^<]*?\?>").match(self._text, inside):
            return None
        if opening != "<?" and self._is_unended(inside, opening, closing):
            self._faults.unended(start, opening, closing)
            return Token(TokenKind.OTHER, "", start), inside
        end = self._text.find(closing, inside)
        if end < 0:
            return Token(TokenKind.OTHER, "", start), len(self._text)
        body = self._text[inside:end]
        if control := UNSTORABLE.search(body):
            self._faults.certain("control", inside + control.start())
            body = UNSTORABLE.sub(" ", body)
        if opening == "<!--" and ("--" in body or body.endswith("-")):
            self._faults.certain("comment", start)
            body = re.sub(r"-(?=-|\Z)", "- ", body)
        return Token(TokenKind.OTHER, opening + body + closing, start), end + len(closing)

    def _is_unended(self, inside: int, opening: str, closing: str) -> bool:
        """Whether it lacks an end of its own, and not because the file is cut off inside it."""
        text = self._text
        if self._last(closing) < inside:
            return self._root_end >= inside
        if opening != "<!--" or (next_comment := text.find(opening, inside)) < 0:
            return False
        is_closed = text.find(closing, inside, next_comment + len(opening)) >= 0
        return not is_closed and bool(_END.search(text, inside, next_comment))

    @cached_property
    def _root_end(self) -> int:
        first = _START.search(self._text)
        name = self._root or (first[1] if first else "")
        ends = (tag.start() for tag in _END.finditer(self._text) if tag[1] == name)
        return max(ends, default=-1)

    def _start_tag(self, tag: re.Match[str], attributes: str) -> Token:
        self._root = self._root or tag[1]
        kind = TokenKind.EMPTY if tag[3].endswith("/") else TokenKind.START
        ending = self._spaced(tag[3], tag.start(3))
        return Token(kind, f"<{tag[1]}{attributes}{ending}>", tag.start(), tag[1])

    def _spaced(self, markup: str, offset: int) -> str:
        """With plain spaces for the no-break ones that come with XML copied from a web page."""
        if odd := _ODD_SPACE.search(markup):
            self._faults.certain("space", offset + odd.start())
        return _ODD_SPACE.sub(" ", markup)

    def _attributes(self, tag: re.Match[str]) -> str:
        seen: dict[str, str] = {}

        def mended(attribute: re.Match[str]) -> str:
            space, name, value = attribute.groups()
            space = self._spaced(space, tag.start(2) + attribute.start())
            if name in seen:
                note = self._faults.certain if seen[name] == value else self._faults.guessed
                note("attribute-twice", tag.start(), name=tag[1], attribute=name)
                return space
            seen[name] = value
            return f"{space}{name}={self._escaped(value, tag.start(2) + attribute.start(3))}"

        return _ATTRIBUTE.sub(mended, tag[2])

    def _sloppy_attributes(self, tag: re.Match[str]) -> str:
        """Word's curly quotes, no quotes, or no space between two attributes."""
        attributes = {}
        for attribute in _SLOPPY_ATTRIBUTE.finditer(tag[2]):
            value = attribute[3] if attribute[3] is not None else attribute[4]
            value = self._escaped(value, tag.start(2) + attribute.start()).replace('"', "&quot;")
            attributes[attribute[2]] = f'{attribute[1] or " "}{attribute[2]}="{value}"'
        is_all_read = not _SLOPPY_ATTRIBUTE.sub("", tag[2]).strip()
        note = self._faults.certain if is_all_read else self._faults.guessed
        note("quotes", tag.start(), name=tag[1])
        return "".join(attributes.values())

    def _escaped(self, text: str, offset: int) -> str:
        return _IN_TEXT.sub(lambda match: self._escape(match, offset + match.start()), text)

    def _escape(self, match: re.Match[str], position: int) -> str:
        written, entity = match[0], match[1] or ""
        if entity in _XML_ENTITIES:
            return written
        if written in ("<", "]]>"):
            escaped = "&lt;" if written == "<" else "]]&gt;"
            self._faults.certain("bracket", position, text=written, escaped=escaped)
            return escaped
        if written.count("&") == 2:
            halves = "".join(map(_character, written[1:-1].split(";&")))
            meant = halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
            self._faults.certain("entity", position, text=written)
        elif entity.startswith("#"):
            meant = _character(entity)
            if not UNSTORABLE.match(meant):
                return written
            self._faults.certain("control", position)
        elif meant := html5.get(f"{entity};", ""):
            self._faults.certain("entity", position, text=written)
        elif written.startswith("&"):
            self._faults.certain("ampersand", position)
            return f"&amp;{written[1:]}"
        else:
            self._faults.certain("control", position)
            meant = written
        return "".join(f"&#{ord(character)};" for character in storable(meant))


def _character(reference: str) -> str:
    code = int(reference[2:], 16) if reference[1] == "x" else int(reference[1:])
    return chr(code) if code <= 0x10FFFF else "\0"
