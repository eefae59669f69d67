"""Texts, options and pictures as the pages get them."""

from collections.abc import Callable
from itertools import count

from quizeditor.games.activity import Attachment, Json
from quizeditor.model import Item, Picture
from quizeditor.model.content import Blank, Content, Formula, Mark, Piece, map_runs, pieces_of
from quizeditor.render.direction import is_rtl, is_rtl_language, with_sums_isolated

UrlOf = Callable[[Attachment], str]

_MARKS = {Mark.BOLD: "b", Mark.ITALIC: "i", Mark.UNDERLINED: "u", Mark.CODE: "code"}


class Encoder:
    """A formula's drawing is fetched like a picture, so a message is as bounded as its question."""

    def __init__(self, url_of: UrlOf, lang: str, *, with_credits: bool) -> None:
        self._url_of, self._with_credits = url_of, with_credits
        self._among_rtl = is_rtl_language(lang)

    def content(self, content: Content) -> Json:
        if runs_leftwards := bool(is_rtl(content, among_rtl=self._among_rtl)):
            content = map_runs(content, with_sums_isolated)
        gaps = count()
        pieces = [
            self._piece(each) | ({"gap": next(gaps)} if isinstance(each, Blank) else {})
            for each in pieces_of(content)
        ]
        return {"pieces": pieces, "is_rtl": runs_leftwards}

    def option(self, item: Item) -> Json:
        return {"content": self.content(item.text), "picture": self.picture(item.image)}

    def picture(self, picture: Picture | None) -> Json | None:
        if picture is None:
            return None
        # A credit often names what the picture shows.
        credit = picture.credit if self._with_credits else ""
        return {"url": self._url_of(picture), "alt": picture.alt, "credit": credit}

    def _piece(self, piece: Piece) -> Json:
        details = {
            "marks": piece.marks and [name for mark, name in _MARKS.items() if mark in piece.marks],
            "shift": piece.shift,
            "formula": isinstance(piece, Formula) and self._url_of(piece),
        }
        return {"text": piece.reading} | {key: value for key, value in details.items() if value}
