"""Finds what keeps a formula from being drawn."""

from typing import NamedTuple

import math_core

_PARSER = math_core.LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)


class Fault(NamedTuple):
    at: int  # the index of the character in the TeX


def fault_in(tex: str) -> Fault | None:
    if not tex.strip() or len(tex) > 2000:
        return Fault(0)
    try:
        _PARSER.convert_with_local_state(tex, displaystyle=False)
    except math_core.LatexError as error:
        return Fault(int(str(error).partition(":")[0]))
    return None
