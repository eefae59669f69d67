"""A question that is answered with a number, which may be a little off."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Self

from quizeditor.model.content import Content
from quizeditor.model.decimals import as_decimal, written
from quizeditor.model.grade import Fit, Grade
from quizeditor.model.kinds.body import Body, Problem, Prompt
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.media import Picture
from quizeditor.model.typed_answers import numbers_in, typed_text
from quizeditor.text.cleaning import in_form


@dataclass(frozen=True, slots=True)
class Number(Body):
    """A response is the text that was typed, with the unit or without."""

    name = "number"

    value: Decimal | None = None  # None in a draft
    tolerance: Decimal = Decimal(0)
    unit: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "value", None if self.value is None else as_decimal(self.value))
        object.__setattr__(self, "tolerance", as_decimal(self.tolerance))
        if self.tolerance < 0:
            raise ValueError("a tolerance cannot be negative")

    def texts(self) -> Sequence[Content]:
        return [self.unit] if self.unit else []

    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        return replace(self, unit=str(change(self.unit))) if self.unit else self

    @property
    def right_answers(self) -> tuple[str, ...]:
        return self.right_answers_in("")

    def right_answers_in(self, lang: str) -> tuple[str, ...]:
        if self.value is None:
            return ()
        margin = f" ± {written(self.tolerance, lang)}" if self.tolerance else ""
        space = "" if self.unit == "°" else " "
        return (f"{written(self.value, lang)}{margin}{space}{self.unit}".rstrip(),)

    def problems(self, text: Content, image: Picture | None) -> Iterator[Problem]:
        if self.value is None:
            yield Problem("answer-missing", "number")

    def flattened(self, text: Content, lang: str) -> tuple[Content, OpenAnswer]:
        return text, OpenAnswer(self.right_answers_in(lang))

    def prompt(self) -> Prompt:
        return Prompt(unit=self.unit)

    def right_response(self) -> str:
        return written(self.value or Decimal(0))

    def grade(self, response: object) -> Grade:
        typed = typed_text(response)
        if self.value is None:
            raise ValueError("only the leader can judge this question")
        value, tolerance = Fraction(self.value), Fraction(self.tolerance)
        readings = list(numbers_in(typed))
        is_unsure = not readings and any(map(str.isalnum, typed))  # such as "a half"
        for number, rest, is_likely in readings:
            is_close = abs(number - value) <= tolerance
            is_our_unit = _unit(rest) in ("", _unit(self.unit))
            if is_close and is_our_unit and is_likely:
                return Grade((Fit.RIGHT,), typed)
            # 0.314 m may well be right for 31.4 cm.
            is_unsure |= is_close or not is_our_unit
        return Grade((Fit.UNSURE if is_unsure else Fit.WRONG,), typed)


def _unit(text: str) -> str:
    """The same for cm², cm2 and cm^2. Capitals count: mW is not MW."""
    return "".join(in_form("NFKD", text).replace("^", "").split()).removesuffix(".")
