"""Shows a cell's number as Excel does: 0.5 may be 50%, 1/2 or 12:00."""

import math
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from quizeditor.formats.sheets.common.dates import FIELD, LONG_DATE, SHORT_DATE, show_date
from quizeditor.i18n import language

_BUILT_IN = {
    **dict.fromkeys((3, 37, 38, 41), "#,##0"),
    **dict.fromkeys((4, 39, 40, 43), "#,##0.00"),
    **dict.fromkeys((5, 6), "$#,##0"),
    **dict.fromkeys((7, 8), "$#,##0.00"),
    1: "0",
    2: "0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}
_TRUTHS = {"de": ("FALSCH", "WAHR"), "it": ("FALSO", "VERO")}
_LANGUAGE_IDS = {0x07: "de", 0x09: "en", 0x10: "it", 0x24: "sl"}
_TOKEN = re.compile(rf'"[^"]*"|[\\_*].|general|e[+-]|{FIELD.pattern}|\[[^]]*\]|.', re.I | re.S)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_LONGEST_CODE = 255
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
# While digits are filled in, a quoted character is moved to a private plane, where it is no code.
_ASIDE = 0xF0000
_HIDE = {code: _ASIDE + code for code in range(128)}
_REVEAL = {hidden: code for code, hidden in _HIDE.items()}


class _Section(NamedTuple):
    tokens: list[tuple[str, bool]]  # as show_date takes them
    pattern: str
    condition: tuple[str, float] | None
    lang: str


def built_in(number: int) -> str:
    """The format that a workbook means by a number alone."""
    date = SHORT_DATE.get(language(), SHORT_DATE["en"])
    code = {14: date, 22: f"{date} h:mm"}.get(number) or _BUILT_IN.get(number, "General")
    return f"{code[1:]} €" if code[0] == "$" and language() != "en" else code


def show_truth(value: bool) -> str:
    return _TRUTHS.get(language(), ("FALSE", "TRUE"))[value]


def show_number(value: float, code: str, from_1904: bool = False) -> str:
    """With the decimal mark of the user's language, as on the user's own screen."""
    if code == "General" or len(code) > _LONGEST_CODE or not math.isfinite(value):
        return _general(value)
    sections = _sections(code, language())
    section, sign = _section_for(value, sections)
    try:
        if any(is_field for _text, is_field in section.tokens):
            return show_date(value, section.tokens, section.lang, from_1904)
        text = _digits(abs(value), section.pattern).translate(_REVEAL)
    except (ArithmeticError, ValueError):
        return _general(value)
    return sign + " ".join(text.split()) if text.strip() else _general(value)


def _general(value: float) -> str:
    text = f"{value:.15g}" if abs(value) >= 1e9 else f"{value:.10g}"
    return _local(f"{Decimal(text):f}" if 1e-9 <= abs(value) < 1 else text.upper())


def _local(text: str) -> str:
    return text if language() == "en" else text.translate({44: 46, 46: 44})


@lru_cache(maxsize=256)
def _sections(code: str, lang: str) -> list[_Section]:
    lang = lang if lang in LONG_DATE else "en"
    if re.match(r"\[\$-(f800|x-sysdate)\]", code, re.IGNORECASE):
        code = LONG_DATE[lang]
    groups: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    sections = [_section(group, lang) for group in groups[:3] if "@" not in group]
    return sections or [_section(["General"], lang)]


def _section(codes: list[str], lang: str) -> _Section:
    tokens, pattern, condition = [], "", None
    for code, following in pairwise([*codes, ""]):
        text, is_field = code, bool(FIELD.fullmatch(code))
        if match := _CONDITION.fullmatch(code):
            text, condition = "", (match[1], float(match[2]))
        elif match := re.fullmatch(r"\[\$([^-]*)(?:-([0-9A-Fa-f]+)|-.*)?\]", code):
            text, lang = match[1], _LANGUAGE_IDS.get(int(match[2] or "0", 16) & 0x3FF, lang)
        elif len(code) > 1 and not is_field:
            text = {'"': code[1:-1], "\\": code[1:], "_": " ", "*": "", "[": ""}.get(code[0], code)
        # In a date, a bare slash stands for the language's own sign.
        is_point = code == "/" and (lang in ("sl", "de") or following == "\\ ")
        tokens.append(("." if is_point else text, is_field))
        pattern += text.translate(_HIDE) if text != code else text
    return _Section(tokens, re.sub("(?i)general", "@", pattern), condition, lang)


def _section_for(value: float, sections: list[_Section]) -> tuple[_Section, str]:
    sign = "-" if value < 0 else ""
    if any(section.condition for section in sections):
        for section in sections:
            if not section.condition or _COMPARE[section.condition[0]](value, section.condition[1]):
                return section, "" if "-" in section.pattern.translate(_REVEAL)[:1] else sign
    elif value < 0 and len(sections) > 1:
        # A minus that is shown by colour alone must not be lost.
        is_marked = re.search("[-−(]", sections[1].pattern.translate(_REVEAL))
        return sections[1], "" if is_marked else sign
    elif value == 0 and len(sections) > 2:
        return sections[2], ""
    return sections[0], sign


def _digits(value: float, pattern: str) -> str:
    if "@" in pattern:
        return pattern.replace("@", _general(value))
    number = Decimal(f"{value:.15g}").scaleb(2 * pattern.count("%"))
    if match := re.search(r"(?:([#0?,]+)[^#0?/]+)?[#0?]+/([1-9]\d*|[#0?]+)", pattern):
        fraction = _fraction(Fraction(number), bool(match[1]), match[2])
        return pattern[: match.start()] + fraction + pattern[match.end() :]
    if match := re.search(r"[Ee][+-]", pattern):
        before, after = pattern[: match.start()], pattern[match.end() :]
        step = max(1, len(re.findall("[#0?]", before.partition(".")[0])))
        decimals = len(re.findall("[#0?]", before.partition(".")[2]))
        power = (
            Decimal(f"{number:.{decimals + step - 1}e}").adjusted() // step * step if number else 0
        )
        sign = "-" if power < 0 else match[0][1].strip("-")
        return f"{_fixed(number.scaleb(-power), before)}E{sign}{_fixed(Decimal(abs(power)), after)}"
    return _fixed(number, pattern)


def _fraction(number: Fraction, has_whole: bool, below: str) -> str:
    whole = int(number) if has_whole else 0
    if below[0] in "#0?":
        above, parts = (number - whole).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        above, parts = round((number - whole) * int(below)), int(below)
    if has_whole and above in (0, parts):
        return str(whole + above // parts)
    return f"{whole or ''} {above}/{parts}".lstrip()


def _fixed(number: Decimal, pattern: str) -> str:
    if not re.search("[#0?]", pattern):
        return pattern
    if thousands := re.search(r"(?<=[#0?]),++(?![#0?])", pattern):
        number = number.scaleb(-3 * len(thousands[0]))
    before, point, after = pattern.replace(",", "").partition(".")
    places = re.findall("[#0?]", after)
    rounded = number.quantize(Decimal(1).scaleb(-len(places)), context=_EXACT)
    whole, _point, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if re.search("[#0?],[#0?]", pattern):
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", _local(","), whole)
    # Digits fill their places from the right, and the first place takes all that are left.
    first, *rest = re.split("[#0?]", before)
    shown = ""
    for between in reversed(rest[1:]):
        shown, whole = whole[-1:] + between + shown, whole[:-1]
    digits = iter(decimals.rstrip("0").ljust(places.count("0"), "0"))
    ending = re.sub("[#0?]", lambda _place: next(digits, ""), after)
    mark = _local(point) if ending[:1].isdigit() else "" if places else point
    return first + whole + "".join(rest[:1]) + shown + mark + ending
