"""The sign that a command such as \\alpha stands for, and the role of a sign."""

import re
import unicodedata
from functools import lru_cache

from quizeditor.markup.tex.nodes import Face, Limits, Role, Symbol

# What the maths font has of the blocks that formulas use. Checking must not load the font.
NOT_IN_FONT = re.compile(
    "[^\x20-\x7e\xa0-\u0180\u0218-\u021b\u0237\u0250-\u02e9\u0300-\u033f\u0384-\u038a\u038c"
    "\u038e-\u03a1\u03a3-\u03ce\u03d0-\u03d2\u03d5\u03d6\u03d8-\u03e1\u03f0\u03f1\u03f4-\u03f6"
    "\u0400-\u045f\u0490\u0491\u1e00-\u1ef9\u2010-\u2022\u2025\u2026\u2030-\u203c\u203e\u2044"
    "\u2057\u2070\u2071\u2074-\u208e\u20ac\u20b9\u20ba\u20bd\u20d0-\u20df\u20e1\u2100-\u214f"
    "\u2153-\u215e\u2190-\u21ea\u21f4-\u23ff\u2460-\u2500\u2571\u2572\u25a0-\u26ff\u2713\u2720"
    "\u27c0-\u27c9\u27d0-\u27ff\u2900-\u2aff\u2b12-\u2b4c\u2b50-\u2b54\ufb00-\ufb04"
    "\U0001d400-\U0001d7ff]"
)
INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u2060\u2061\u2062\u2063\u2064\ufe00\ufe0f\ufeff"
RAISED, LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙ"
TO_BASELINE = str.maketrans(RAISED + LOWERED, "0123456789+-=()n" * 2)

_FUNCTIONS = (
    "sin cos tan cot sec csc cosec tg ctg cotg arcsin arccos arctan arccot arctg arcctg arcsec"
    " arccsc sinh cosh tanh coth sech csch arsinh arcosh artanh arcsinh arccosh arctanh sh ch th"
    " cth log ln lg exp arg deg dim hom ker sgn lcm det gcd Pr"
)
FUNCTIONS = dict.fromkeys(_FUNCTIONS.split(), Limits.BESIDE) | dict.fromkeys(
    ("lim", "liminf", "limsup", "min", "max", "inf", "sup"), Limits.STACKED
)
# Those that math-core lacks or composes of several signs, and those that few text fonts have.
_NAMES_AND_SIGNS = (
    "cdot· centerdot· dots… ldots… dotsc… dotso… cdots⋯ dotsb⋯ iff⟺ implies⟹ impliedby⟸ perp⊥"
    " euro€ EUR€ texteuro€ ohmΩ celsius℃ textcelsius℃ permil‰ textperthousand‰ microµ textmuµ"
    " upmuµ uppiπ diameter⌀ Qℚ Cℂ colon: backslash\\ textbackslash\\ %% $$ && ## __ {{ }} |‖"
    " ssß textdegree° surd√ vdots⋮ lt< gt> diagup╱ diagdown╲"
)
_OWN = {each[:-1]: each[-1] for each in _NAMES_AND_SIGNS.split()}
_ROLES = {
    **dict.fromkeys("+-−–±∓×÷·⋅∙•*∗∘∩∪∧∨∖⊕⊖⊗⊘⊙⊎⊓⊔⋆⋄≀", Role.BINARY),
    **dict.fromkeys("=<>:∈∉∊∋∌∝∣∤∥∦∴∵∶∷⊥⟂⌢⌣", Role.RELATION),
    **dict.fromkeys("∑∏∐⋂⋃⋀⋁⨀⨁⨂⨄⨆∫∬∭∮∯∰⨌", Role.LARGE),
    **dict.fromkeys(",;", Role.PUNCTUATION),
    **dict.fromkeys("!?", Role.CLOSING),
}
_RELATION = re.compile("[←-⇿∼-⊋⊏-⊒⊢-⊵⋍⋐⋑⋖-⋭⟵-⟿⤀-⥿⩦-⫚]")
_BRACKETS = {"Ps": Role.OPENING, "Pe": Role.CLOSING}
_INTEGRALS = "∫∬∭∮∯∰⨌"
_ONE_SIGN = re.compile(
    r"<math>(?:<mrow><mspace/>)?<m[io]\b([^<>]*)>(.)\ufe00?</m[io]>(?:</mrow>)?</math>"
)


@lru_cache(maxsize=2000)
def typed(sign: str, face: Face) -> Symbol:
    role = _ROLES.get(sign) or _BRACKETS.get(unicodedata.category(sign), Role.ORDINARY)
    if _RELATION.match(sign):
        role = Role.RELATION
    is_sum = role is Role.LARGE and sign not in _INTEGRALS
    return Symbol(sign, role, face, Limits.IN_DISPLAY if is_sum else Limits.BESIDE)


@lru_cache(maxsize=2000)
def named(name: str, face: Face) -> Symbol | None:
    """None if the command of that name is no sign or function."""
    if name in FUNCTIONS:
        return Symbol(name, Role.FUNCTION, Face.UPRIGHT, FUNCTIONS[name])
    if sign := _OWN.get(name):
        return typed(sign, face)
    return _known_to_math_core(name, face)


def _known_to_math_core(name: str, face: Face) -> Symbol | None:
    import math_core

    try:
        converter = math_core.LatexToMathML(fancy_error=False)
        mathml = converter.convert_with_local_state(f"\\{name}", displaystyle=False)
    except (math_core.LatexError, UnicodeError):
        return None
    found = _ONE_SIGN.fullmatch(mathml)
    if not found or NOT_IN_FONT.match(found[2]):
        return None
    is_upright = face is Face.MATH and '"normal"' in found[1]
    return typed(found[2], Face.UPRIGHT if is_upright else face)
