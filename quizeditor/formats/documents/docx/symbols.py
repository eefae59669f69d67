"""Characters of the Symbol and Wingdings fonts, which a document stores by their places."""

import re

from quizeditor.formats.documents.docx.parts import W
from quizeditor.markup.xml.parsing import Element

_SYMBOL = {
    **dict(zip(range(0x41, 0x5B), "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", strict=True)),
    **dict(zip(range(0x61, 0x7B), "αβχδεφγηιϕκλμνοπθρστυϖωξψζ", strict=True)),
    **dict(zip(range(0xA1, 0xBD), "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…", strict=True)),
    **dict(zip(range(0xC4, 0xE1), "⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊", strict=True)),
    **dict(zip(b"\"$'*-@\\^~\xe5\xf2", "∀∃∋∗−≅∴⊥∼∑∫", strict=True)),
    **{code: chr(code) for code in b" !#%&()+,./0123456789:;<=>?[]_{|}"},
}
_WINGDINGS = {
    **dict.fromkeys(b"opqr\xa8", "☐"),
    **dict(zip(b"x\xfb\xfc\xfd\xfe\xdf\xe0\xe1\xe2\xe7\xe8", "☒✗✓☒☑←→↑↓←→", strict=True)),
    **dict(zip(b" JKLlmn\x9f\xa1\xa7\xab\xef\xf0\xf3", " ☺😐☹●○■•○▪★⇦⇨⇔", strict=True)),
}
_FONTS = {
    "symbol": _SYMBOL,
    "wingdings": _WINGDINGS,
    "wingdings 2": dict(zip(b"OPQRST\xa3", "✗✓☒☑☒☒☐", strict=True)),
}
_BY_PLACE = re.compile("[\uf020-\uf0ff]")
UNKNOWN = "\ufffd"


def from_font(text: str, font: str) -> str:
    table = _FONTS.get(font.lower())
    if table is None:
        return text if text.isascii() else _BY_PLACE.sub(UNKNOWN, text)
    return "".join(
        table.get(ord(each) & 0xFF, UNKNOWN) if each <= "\xff" or _BY_PLACE.match(each) else each
        for each in text
    )


def symbol_of(element: Element) -> str:
    try:
        return from_font(chr(int(element.get(f"{W}char", ""), 16)), element.get(f"{W}font", ""))
    except (ValueError, OverflowError):
        return UNKNOWN
