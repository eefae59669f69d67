"""Reads RTF, which is all that WordPad and some older programs offer beside plain text."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from quizeditor.formats.copied.page import Loss, Page
from quizeditor.markup.html.looks import Look
from quizeditor.model.content import LOWERED, RAISED, Mark

_TOKEN = re.compile(
    r"\\([a-zA-Z]+)(-?[0-9]{1,9})? ?|((?:\\'[0-9a-fA-F]{2})+|[^\\{}\r\n]+)|\\?.", re.S
)
_FONT = re.compile(r"\{\\f([0-9]+)((?:\\[a-z]++[0-9]*+ ?|\{[^{}]*+\})*+)([^\\;{}]++)")
_BYTE = re.compile(r"\\'(..)")
_MARKS = {"b": Mark.BOLD, "i": Mark.ITALIC, "ul": Mark.UNDERLINED, "uldb": Mark.UNDERLINED}
_SHIFTS = {"super": RAISED, "up": RAISED, "sub": LOWERED, "dn": LOWERED, "nosupersub": ""}
_SIGNS = {
    **dict(zip(("lquote", "rquote", "ldblquote", "rdblquote"), "‘’“”", strict=True)),
    **dict(zip(("endash", "emdash", "bullet", "tab", "cell"), "–—•\t\t", strict=True)),
    **dict.fromkeys(("par", "line", "row", "\\\n", "\\\r"), "\n"),
    "\\~": " ",
    "\\_": "-",
    "\\\\": "\\",
    "\\{": "{",
    "\\}": "}",
}
_UNSEEN = ("fonttbl", "colortbl", "stylesheet", "info", "header", "footer", "footnote", "\\*")
_CODE_PAGES = {
    "0": 1252,
    "2": 28591,
    "161": 1253,
    "162": 1254,
    "186": 1257,
    "204": 1251,
    "238": 1250,
}


class _State(NamedTuple):
    look: Look = Look()
    font: str = ""  # its number
    stand_ins: int = 1  # how many letters follow a \u, for readers that know no Unicode
    is_skipped: bool = False


def rtf_page(data: bytes) -> Page | None:
    """None if it is no RTF."""
    return _Reader(data.decode("latin-1")).read() if data.startswith(b"{\\rtf") else None


class _Reader:
    def __init__(self, rtf: str) -> None:
        self._rtf, self._page, self._states = rtf, Page(), [_State()]
        # The table of fonts comes first. Later, the same words only choose a font.
        self._fonts = {number: rest for number, *rest in reversed(_FONT.findall(rtf))}
        self._code_page, self._to_skip, self._surrogate = 1252, 0, ""

    def read(self) -> Page:
        for token in _TOKEN.finditer(self._rtf):
            state = self._states[-1]
            if token[0] == "{":
                self._states.append(state)
            elif token[0] == "}":
                del self._states[max(1, len(self._states) - 1) :]
            elif token[3] and not state.is_skipped:
                self._add(self._decoded(token[3]))
            elif not state.is_skipped:
                number = None if token[2] is None else int(token[2])
                self._states[-1] = self._after(token[1] or token[0], number, state)
        self._page.end_line()
        return self._page

    def _decoded(self, text: str) -> str:
        data = _BYTE.sub(lambda byte: chr(int(byte[1], 16)), text).encode("latin-1")
        data, self._to_skip = data[self._to_skip :], max(0, self._to_skip - len(data))
        settings = self._fonts.get(self._states[-1].font, [""])[0]
        charset = re.search(r"\\fcharset([0-9]+)", settings)
        page = _CODE_PAGES.get(charset[1] if charset else "", self._code_page)
        return data.decode("latin-1" if page == _CODE_PAGES["2"] else f"cp{page}", "replace")

    def _add(self, text: str) -> None:
        state = self._states[-1]
        if not state.look.is_hidden:
            self._page.add(text, state.look, self._fonts.get(state.font, ["", ""])[1].strip())

    def _after(self, word: str, number: int | None, state: _State) -> _State:
        look, is_on = state.look, number != 0
        if word in _SIGNS:
            self._add(_SIGNS[word])
        elif word == "u" and number is not None:
            units = self._surrogate + chr(number % 0x10000)
            self._surrogate = units[-1] if "\ud800" <= units[-1] < "\udc00" else ""
            self._add(units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore"))
            self._to_skip = state.stand_ins
        elif word == "ansicpg":
            with suppress(LookupError):
                self._code_page = int(codecs.lookup(f"cp{number}").name.removeprefix("cp"))
        elif word in ("object", "mmath"):
            self._page.lose_equation()
        elif word == "pict":
            self._page.losses.add(Loss.PICTURE)
        elif word in _MARKS or word == "ulnone":
            mark = _MARKS.get(word, Mark.UNDERLINED)
            is_set = is_on and word != "ulnone"
            look = look._replace(marks=look.marks | mark if is_set else look.marks & ~mark)
        elif word in _SHIFTS:
            look = look._replace(shift=_SHIFTS[word] if is_on else "")
        elif word == "strike":
            look = look._replace(is_struck=is_on)
        elif word == "v":
            look = look._replace(is_hidden=is_on)
        return _State(
            Look() if word == "plain" else look,
            str(number) if word == "f" else state.font,
            number if word == "uc" and number is not None else state.stand_ins,
            word in (*_UNSEEN, "object", "mmath", "pict"),
        )
