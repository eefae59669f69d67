"""Finds the one number in an answer, so that another can be written in its place."""

import re
from dataclasses import dataclass
from fractions import Fraction

from quizeditor.markup.tex import formula
from quizeditor.model.content import Content, Formula, Run, joined, pieces_of
from quizeditor.text.cleaning import in_form

VULGAR = {Fraction(in_form("NFKD", sign).replace("⁄", "/")): sign for sign in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}

# What sets a second answer or a remark apart from a number.
ASIDE = re.compile(r"[;()\n]|, | / | (?:or|ali|oder|oppure) ")

_GAP = r"[ '\u00a0\u202f]|\\,"
_NUMBER = re.compile(
    rf"""(?:(?P<whole>\d+)\ ?)??(?:
        (?<!\d)(?P<above>\d+)\ ?/\ ?(?P<below>[1-9]\d*)
        | \\[dt]?frac\{{(?P<over>\d+)\}}\{{(?P<under>[1-9]\d*)\}}
        | (?P<vulgar>[{"".join(VULGAR.values())}])
    )
    | (?P<integer>
        [1-9]\d{{0,2}}(?P<gap>{_GAP}|[.,](?=\d{{3}}[.,]\d))\d{{3}}(?:(?P=gap)\d{{3}})*(?!\d) | \d+
    )(?:(?P<point>[.,]|\{{,\}})(?P<decimals>\d+))?""",
    re.VERBOSE | re.ASCII,
)
# Powers, indices, and the ten of a power of ten belong to the unit.
_SHIFTED = re.compile(
    r"[\^_](?:\{[^{}]*\}|[-−]?\d+)|(?:[·×*]|\\cdot|\\times) ?10(?![\d.,])|(?<=[ms])[23]\b"
)
_TOLERANCE = re.compile(r" ?(?:±|\+ ?/ ?-|\+-) ?(\d{1,20}(?:[.,]\d{1,40})?)(%?)")
_ORDINAL = re.compile(r"(?:st|nd|rd|th)\b")
_MINUS = re.compile(r"(?<!\w)[-−–] ?$")
# "Over 40" and "about 43" are as true as "over 42".
_VAGUE = re.compile(
    r"(?i)[<>≤≥≈~]|\b(?:over|under|above|below|about|around|approx\w*|nearly|almost|ca|cca|circa"
    r"|nad|pod|čez|približno|okoli|okrog|skoraj|über|unter|etwa|rund|um|ungefähr|fast|oltre|quasi)\b"
)
_LONGEST, _MOST_WORDS = 60, 3


@dataclass(frozen=True, slots=True)
class Figure:
    """A number as the teacher wrote it, with the signs and the unit around it."""

    content: Content  # without its tolerance
    at: int  # which of the pieces has the number
    match: re.Match[str]
    before: str
    after: str
    size: Fraction  # without its sign
    tolerance: Fraction

    @property
    def value(self) -> Fraction:
        return -self.size if _MINUS.search(self.before) else self.size

    @property
    def is_fraction(self) -> bool:
        return self.match["integer"] is None

    @property
    def places(self) -> int:
        return len(self.match["decimals"] or "")

    @property
    def terms(self) -> tuple[int, int, int]:
        """Of a fraction: the whole number before it, its numerator and its denominator."""
        return _terms(self.match)

    @property
    def is_year(self) -> bool:
        is_plain = bool(re.fullmatch(r"\d{4}", self.match[0])) and self.after in ("", ".")
        return is_plain and 1000 < self.value < 2100 and not self.tolerance

    def with_digits(self, digits: int, places: int) -> Content:
        """With the number `digits`, of which the last `places` are decimals."""
        match, (whole, part) = self.match, divmod(digits, 10**places)
        text = f"{whole:,}".replace(",", match["gap"] or "")
        text = text.zfill(len(match["integer"])) if match["integer"][0] == "0" else text
        text += f"{match['point']}{part:0{places}}" if places else ""
        if _ORDINAL.match(match.string, match.end()):
            ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if whole % 100 // 10 == 1 else whole % 10)
            return self._with(text + (ending or "th"), match.start(), match.end() + 2)
        return self._with(text, *match.span())

    def with_terms(self, above: int, below: int) -> Content:
        match = self.match
        if match["vulgar"]:
            return self._with(VULGAR[Fraction(above, below)], *match.span("vulgar"))
        first, second = ("above", "below") if match["above"] else ("over", "under")
        between = match.string[match.end(first) : match.start(second)]
        return self._with(f"{above}{between}{below}", match.start(first), match.end(second))

    def _with(self, number: str, start: int, end: int) -> Content:
        pieces = list(pieces_of(self.content))
        piece = pieces[self.at]
        old = piece.tex if isinstance(piece, Formula) else piece.reading
        new = old[:start] + number + old[end:]
        made = formula(new) if isinstance(piece, Formula) else Run(new)
        pieces[self.at] = made._replace(marks=piece.marks)
        return joined(pieces)


def figure_in(answer: Content) -> Figure | None:
    """None unless it is one number with a few words at most: "31,4 ± 0,1 cm", but not "H2O"."""
    if len(answer) > _LONGEST or not re.search("[0-9¼-¾⅓-⅞]", answer):
        return None
    margin = _TOLERANCE.search(answer)
    if margin:
        is_share = bool(margin[2])
        answer = answer[: margin.start()] + answer[margin.end() :]
    found = []
    for at, piece in enumerate(pieces_of(answer)):
        source = "" if piece.shift else piece.tex if isinstance(piece, Formula) else piece.reading
        masked = _SHIFTED.sub(lambda shifted: "^" * len(shifted[0]), source)
        found += [(at, match) for match in _NUMBER.finditer(masked)]
    if len(found) != 1 or r"\ce" in found[0][1].string:
        return None
    at, match = found[0]
    # The plain reading may spell it otherwise than the TeX.
    read = re.search(r"[0-9¼-¾⅓-⅞](?:[0-9¼-¾⅓-⅞.,/' \u00a0\u202f]*[0-9¼-¾⅓-⅞])?", answer)
    if read is None:
        return None
    before, after = answer[: read.start()], answer[read.end() :].strip()
    is_name = before[-1:].isalpha() or re.search(r"\w-$", before)
    is_mixed = type(answer) is str and ASIDE.search(f"{before} {after}")
    is_phrase = len(re.findall(r"\w+", before)) > 1 or len(after.split()) > _MOST_WORDS
    if is_name or is_mixed or is_phrase or _VAGUE.search(before):
        return None
    size, tolerance = _size(match), Fraction(0)
    if margin:
        tolerance = Fraction(margin[1].replace(",", "."))
        tolerance = max(tolerance, size * tolerance / 100) if is_share else tolerance
    return Figure(answer, at, match, before, after, size, tolerance)


def _terms(match: re.Match[str]) -> tuple[int, int, int]:
    above, below = match["above"] or match["over"], match["below"] or match["under"]
    if sign := match["vulgar"]:
        above, below = in_form("NFKD", sign).split("⁄")
    return int(match["whole"] or 0), int(above), int(below)


def _size(match: re.Match[str]) -> Fraction:
    if match["integer"] is None:
        whole, above, below = _terms(match)
        return whole + Fraction(above, below)
    return Fraction(re.sub(r"\D", "", match["integer"]) + "." + (match["decimals"] or "0"))
