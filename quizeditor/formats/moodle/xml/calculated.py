"""Calculated questions, worked out for the first of the sets of numbers that the file holds."""

import ast
import math
import operator
import re
from collections.abc import Callable

from quizeditor.formats.moodle.xml.elements import field
from quizeditor.markup.xml.parsing import Element

_VARIABLE = re.compile(r"\{([^{}=]++)\}")
_FORMULA = re.compile(r"\{=((?:[^{}]++|\{[^{}=]++\})++)\}")
_LONGEST = 500
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_AS_IN_PHP = "sqrt pow exp log log10 sin cos tan asin acos atan atan2 floor ceil fmod"


def _rounded(value: float, places: float = 0) -> float:
    """Halves go up, as they do in Moodle and at school."""
    scale = math.pow(10, places)
    return math.copysign(math.floor(round(abs(value) * scale, 9) + 0.5) / scale, value)


_FUNCTIONS: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in _AS_IN_PHP.split()},
    "abs": abs,
    "min": min,
    "max": max,
    "round": _rounded,
    "pi": lambda: math.pi,
    "deg2rad": math.radians,
    "rad2deg": math.degrees,
}


class Numbers:
    def __init__(self, question: Element) -> None:
        self._values = {
            field(each, "name"): value.strip()
            for each in question.iter("dataset_definition")
            if (value := each.findtext("dataset_items/dataset_item/value"))
        }

    def filled(self, text: str) -> str:
        """What cannot be worked out stays as it is."""
        text = _FORMULA.sub(lambda match: _shown(self._result(match[1])) or match[0], text)
        return _VARIABLE.sub(lambda match: self._values.get(match[1], match[0]), text)

    def is_known(self, text: str) -> bool:
        return not _FORMULA.search(self.filled(text))

    def answer(self, answer: Element) -> tuple[str, str]:
        """The value and its tolerance; both empty if the formula cannot be worked out."""
        value = self._result(field(answer, "text"))
        if value is None:
            return "", ""
        margin = self._result(field(answer, "tolerance")) or 0
        if field(answer, "tolerancetype") != "2":  # All but the "nominal" one are relative.
            margin *= abs(value)
        return _shown(value), _shown(float(f"{margin:.2g}"))

    def _result(self, formula: str) -> float | None:
        formula = _VARIABLE.sub(lambda match: f"({self._values.get(match[1])})", formula)
        # Nothing else is arithmetic, and Python's parser would warn of some of it.
        if len(formula) > _LONGEST or re.search(r"[^\w\s.,()*/+-]|[\d.][a-df-z]{2}|\del", formula):
            return None
        try:
            value = _value(ast.parse(" ".join(formula.split()), mode="eval").body)
        except (SyntaxError, ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
            return None
        return value if math.isfinite(value) else None


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int() | float() as value):
            return float(value)
        case ast.UnaryOp(op=sign, operand=operand):
            return _OPERATORS[type(sign)](_value(operand))
        case ast.BinOp(left=left, op=sign, right=right):
            return _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            return float(_FUNCTIONS[name.lower()](*map(_value, arguments)))
    raise ValueError


def _shown(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:.6g}" if abs(value) < 1000 else f"{round(value, 2):.15g}"
