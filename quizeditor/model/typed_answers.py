"""Compares what a pupil typed with what the teacher accepts."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from unicodedata import category

from quizeditor.model.content import Content, formulas_in, is_blank
from quizeditor.model.grade import Fit
from quizeditor.text.cleaning import comparable, in_form, without_accents

LONGEST_RESPONSE = 1000

# A phone's keyboard chooses among these by itself.
_SAME_SIGNS = str.maketrans("’‘ʼ´`“”„−–‑", "'''''\"\"\"---")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_GROUPED = re.compile(r"\d{1,3}(?:[ ']\d{3})+(?!\d*/)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_NUMBER = re.compile(
    r"""(?P<sign>[-+]?)\ ?(?:
        (?:(?P<whole>\d+)\ )?(?P<above>\d+)\ ?/\ ?(?P<below>\d*[1-9]\d*)
        | (?P<digits>\d+(?:[.,]\d+)*|[.,]\d+)
          (?:(?:[eE]|\ ?[*x×·]\ ?10\^)\(?(?P<power>[-+]?\d{1,3})\)?)?
    )(?![\d,/])\ ?(?P<rest>.*)""",
    re.VERBOSE | re.ASCII,
)
_POWER = re.compile("(?<=10)[⁻⁺]?[⁰¹²³⁴-⁹]+")


def typed_text(response: object) -> str:
    """Raises ValueError unless a page sent a text of a sane length."""
    if not isinstance(response, str) or len(response) > LONGEST_RESPONSE:
        raise ValueError("that is no typed answer")
    return comparable(response)


def fit_of(typed: str, answers: Iterable[Content]) -> Fit:
    """How well it fits the best of `answers`."""
    if is_blank(typed):
        return Fit.WRONG
    return max((_fit(typed, each) for each in answers if not is_blank(each)), default=Fit.WRONG)


def _fit(typed: str, answer: Content) -> Fit:
    given, wanted = _bare(typed), _bare(answer)
    # In capitals, ß is SS.
    if given.lower() == wanted.lower() or given == wanted.upper():
        return Fit.RIGHT
    # A formula can be typed in too many ways for us to call one wrong.
    if formulas_in(answer) or _loose(given) & _loose(wanted):
        return Fit.UNSURE
    same = {each for each in numbers_in(given) if each[2]}.intersection(numbers_in(wanted))
    return Fit.UNSURE if same else Fit.WRONG


def spellings_of(text: str) -> set[str]:
    """Two texts that share none are different words to the game."""
    return _loose(_bare(text))


def _bare(text: str) -> str:
    text = comparable(text).translate(_SAME_SIGNS)
    return text.removesuffix(".").rstrip() or text


def _loose(text: str) -> set[str]:
    """Without accents, spaces, punctuation, or the raising of digits. An ä is both a and ae."""
    spellings = (without_accents(each) for each in (text, text.lower().translate(_UMLAUTS)))
    return {"".join(filter(_counts, re.findall(r"[-.,/]\d|\S", each))) for each in spellings}


def _counts(sign: str) -> bool:
    """A minus or a comma comes with the digit after it, since it changes that digit's value."""
    return len(sign) > 1 or not (sign == "^" or category(sign).startswith(("P", "Mn")))


def numbers_in(typed: str) -> Iterator[tuple[Fraction, str, bool]]:
    """Each number that the text may begin with, what follows it, and whether it is the likely one.

    "1,500" is one and a half, but may have been meant as fifteen hundred.
    """
    text = _VULGAR.sub(lambda sign: " " + in_form("NFKD", sign[0]), _bare(typed))
    text = _POWER.sub(lambda power: "^" + in_form("NFKD", power[0]).replace("−", "-"), text)
    text = _GROUPED.sub(lambda digits: re.sub("[ ']", "", digits[0]), comparable(text))
    match = _NUMBER.fullmatch(text.replace("⁄", "/")[:LONGEST_RESPONSE])
    if match is None:
        return
    sign, rest = -1 if match["sign"] == "-" else 1, match["rest"]
    if match["above"]:
        fraction = Fraction(int(match["above"]), int(match["below"]))
        yield sign * (int(match["whole"] or 0) + fraction), rest, True
        return
    digits, scale = match["digits"], sign * Fraction(10) ** int(match["power"] or 0)
    is_decimal = digits.count(",") + digits.count(".") <= 1
    if is_decimal:
        yield scale * Fraction(digits.replace(",", ".")), rest, True
    if grouped := _THOUSANDS.fullmatch(digits):
        value = Fraction(digits.replace(grouped[1], "").replace(",", "."))
        yield scale * value, rest, not is_decimal
