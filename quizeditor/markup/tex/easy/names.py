"""The words and signs of the easy spelling, and the TeX that each stands for."""

import re

# Something that is still to be filled in. Not □, which is a blank for pupils.
PLACE = "⬚"
# For pupils to write on, where the teacher typed underscores.
BLANK_LINE = r"\underline{\quad}"

_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu pi rho sigma tau phi chi psi"
    " omega Gamma Delta Theta Lambda Pi Sigma Phi Psi Omega"
)
LETTERS = {name: f"\\{name}" for name in _GREEK.split()} | {
    "alfa": r"\alpha",
    "gama": r"\gamma",
    "epsilon": r"\varepsilon",
    "phi": r"\varphi",
    "infinity": r"\infty",
    "inf": r"\infty",
    "oo": r"\infty",
}
_FUNCTIONS = (
    "sin cos tan cot tg ctg cotg sec csc arcsin arccos arctan arccot arctg sinh cosh tanh log ln lg"
    " exp sgn det gcd lcm min max"
)
FUNCTIONS = {name: f"\\{name}" for name in _FUNCTIONS.split()} | {"sen": r"\operatorname{sen}"}
SIGNS = {
    "<=>": r"\Leftrightarrow",
    "<->": r"\leftrightarrow",
    "=/=": r"\ne",
    "...": r"\ldots",
    "<=": r"\le",
    ">=": r"\ge",
    "<>": r"\ne",
    "!=": r"\ne",
    "~~": r"\approx",
    "~=": r"\approx",
    "+/-": r"\pm",
    "+-": r"\pm",
    "-+": r"\mp",
    "->": r"\to",
    "=>": r"\Rightarrow",
    "*": r"\cdot",
    "~": r"\sim",
    "–": "-",
    "−": "-",
    "$": r"\$",
    "#": r"\#",
}
NAMED_SIGNS = {name: f"\\{name}" for name in ("sum", "prod", "int", "lim", "times", "approx")}
# Each # is one argument.
SHAPES = {
    **dict.fromkeys(("sqrt", "√", "koren", "wurzel", "radq"), r"\sqrt{#}"),
    **dict.fromkeys(("cbrt", "∛"), r"\sqrt[3]{#}"),
    "∜": r"\sqrt[4]{#}",
    "root": r"\sqrt[#]{#}",
    "frac": r"\frac{#}{#}",
    "binom": r"\binom{#}{#}",
    "abs": r"\left|#\right|",
    "vec": r"\overrightarrow{#}",
    "bar": r"\overline{#}",
    "hat": r"\widehat{#}",
    "angle": r"\angle #",
}
TABLES = {"system": "cases", "cases": "cases", "matrix": "pmatrix"}
# Too short to be told from a product by their length.
_SHORT_WORDS = "or and if of for ali in če za ko od und für bei ist von se di per con"
SHORT_WORDS = frozenset(_SHORT_WORDS.split())

_UNIT = (
    "(?:mol|min|rad|bar|atm|[kM]?Wh|[kMG]?Hz|[hkM]?Pa|k?cal|[kMG]?eV|dag|ha|dB|°[CF]|[kM]?Ω|€"
    "|[kcdmµμn]?m|[kmµμ]?g|[mµμn]?s|[hdcm]?[lL]|[kM]?[NJW]|[km]?[VA]|[htKC])"
    r"(?![^\W\d_⁰¹²³⁴-⁹])(?:\^-?[0-9](?![0-9^])|⁻?[¹²³⁴]|(?<=m)[23](?![0-9]))?"
)
UNITS = re.compile(rf"{_UNIT}(?:[*·]{_UNIT})*(?:/{_UNIT})?(?![_^('0-9])")
