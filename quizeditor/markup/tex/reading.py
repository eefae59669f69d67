"""Turns simple TeX into text that reads the same: \\frac{a+b}{2} is (a+b)/2."""

import re
from functools import lru_cache
from html.entities import html5

from quizeditor.model.content import Formula, shifted

# Each alternative stops at the next opening mark, so a search takes linear time.
FORMULA = re.compile(
    r"\\\(((?:[^\\]++|\\[^()])++)\\\)|\\\[((?:[^\\]++|\\[^\[\]])++)\\\]"
    r"|\$\$([^$]++)\$\$|\[tex\]((?:[^\[]++|\[(?!/?tex\]))++)\[/tex\]"
)
_LONGEST = 400
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|\s+|.", re.S)
_ONE_TERM = re.compile(r"[-−]?√?(?:\d[\d.,]*|[^\W\d]|\([^()]*\))[⁰¹²³⁴-⁹₀-₉]*")
_FUNCTION = re.compile(r"(?:arc)?(?:sin|cos|tan|cot)h?|c?tg|log|l[ng]|exp|lim|min|max|det|gcd")
_STYLE = re.compile(
    r"text(?:rm|bf|it|sf|tt|normal)?|math(?:rm|bf|it|sf|tt|cal)|operatorname|mbox|boldsymbol"
)
_UNSEEN = re.compile(r"left|right|[bB]igg?[lr]?|(?:display|text)style|limits|rm|bf|[lL]arge|!")
_ACCENTS = {"vec": "\u20d7", "overline": "\u0305", "bar": "\u0305", "hat": "\u0302"}
_ROOTS = {"": "√", "2": "√", "3": "∛", "4": "∜"}
# HTML knows most of TeX's symbols by the same name. These are the others, and the false friends.
_NAMED = (
    "cdot· circ° degree° infty∞ neq≠ to→ ldots… dots… cdots… partial∂ land∧ lor∨ neg¬ exists∃"
    " approx≈ triangle△"
)
_SYMBOLS: dict[str, str | None] = {
    **{each[:-1]: each[-1] for each in _NAMED.split()},
    **dict.fromkeys(("dot", "ring", "tilde", "check", "acute", "grave", "breve", "not")),
    **dict.fromkeys((",", ";", ":", " ", "\\", "quad", "qquad"), " "),
    **{sign: sign for sign in "%$&#_{}|"},
}


class _NotSimpleError(Exception):
    pass


@lru_cache(maxsize=1000)
def readable(formula: str) -> str | None:
    """None for what cannot be written on one line without changing its meaning."""
    if len(formula) > _LONGEST:
        return None
    try:
        return " ".join(_until("", _TOKEN.findall(formula)[::-1]).split())
    except (_NotSimpleError, IndexError, RecursionError):
        return None


def needs_drawing(formula: Formula) -> bool:
    """Whether plain text cannot show it well."""
    is_stacked = re.search(r"frac|binom|begin|sqrt|\\vec|\\over", formula.tex)
    return bool(is_stacked or re.search(r"[\\^_]", formula.reading))


def _until(end: str, tokens: list[str]) -> str:
    """`tokens` is a stack, with the next one last."""
    text = ""
    while (end or tokens) and (token := tokens.pop()) != end:
        if token in ("\\frac", "\\dfrac", "\\tfrac"):
            part = f"{_term(_argument(tokens))}/{_term(_argument(tokens))}"
            following = next((each for each in reversed(tokens) if not each.isspace()), "")
            is_factor = following.isalnum() or following in ("^", "(", "\\pi", "\\sqrt", "\\frac")
            if is_factor or text.rstrip().endswith(("/", ":", "÷")):
                part = f"({part})"
            # Two and a half is not 21/2.
            text += f" {part}" if text[-1:].isalnum() else part
        else:
            text += _item(token, tokens)
    return text


def _argument(tokens: list[str]) -> str:
    while tokens[-1].isspace():
        tokens.pop()
    return _item(tokens.pop(), tokens)


def _term(text: str) -> str:
    text = text.strip()
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def _item(token: str, tokens: list[str]) -> str:
    if token == "{":
        return _until("}", tokens)
    if token in ("^", "_"):
        return shifted(_argument(tokens), is_raised=token == "^")
    if token in ("}", "&"):
        raise _NotSimpleError
    if token.startswith("\\"):
        return _command(token[1:], tokens)
    return " " if token == "~" else token


def _command(name: str, tokens: list[str]) -> str:
    if name == "sqrt":
        degree = _until("]", tokens) if tokens[-1] == "[" and tokens.pop() else ""
        sign = _ROOTS.get(degree) or f"{shifted(degree, is_raised=True)}√"
        return sign + _term(_argument(tokens))
    if name in _ACCENTS:
        return "".join(letter + _ACCENTS[name] for letter in _argument(tokens))
    if name == "mathbb":
        return "".join(html5.get(f"{letter}opf;", letter) for letter in _argument(tokens))
    if _STYLE.fullmatch(name):
        return _argument(tokens)
    if _UNSEEN.fullmatch(name):
        if name in ("left", "right") and tokens[-1] == ".":
            tokens.pop()
        return ""
    if _FUNCTION.fullmatch(name):
        return f"{name} " if tokens and tokens[-1][0] in "\\{" else name
    if symbol := _SYMBOLS.get(name, html5.get(f"{name};")):
        return symbol
    raise _NotSimpleError
