"""Finds the formulas that cannot be drawn."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from quizeditor.i18n import format_number
from quizeditor.model.content import RichText, formulas_in

_SHOWN = 40  # characters on each side of the fault


def formula_faults(text: RichText) -> Iterator[tuple[str, dict[str, Any]]]:
    """For each faulty formula, the case of `formula-invalid` and the details of its words."""
    for tex in dict.fromkeys(each.tex for each in formulas_in(text)):
        # Here, so that a quiz without formulas loads no parser.
        from quizeditor.markup.tex.checking import fault_in
        from quizeditor.markup.tex.faults import LONGEST

        if fault := fault_in(tex):
            details = {
                "formula": _around(tex, fault.at),
                "position": partial(format_number, fault.at + 1),
                "text": _visible(fault.text),
                "mend": fault.mend,
                "most": partial(format_number, LONGEST),
            }
            yield fault.cause.value, details


def _around(tex: str, at: int) -> str:
    start, end = max(at - _SHOWN, 0), max(at, _SHOWN) + _SHOWN
    return ("…" if start else "") + " ".join(tex[start:end].split()) + ("…" if tex[end:] else "")


def _visible(text: str) -> str:
    return "".join(each if each.isprintable() else f"U+{ord(each):04X}" for each in text)
