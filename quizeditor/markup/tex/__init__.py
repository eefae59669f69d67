"""Formulas in TeX."""

from quizeditor.markup.tex.reading import readable
from quizeditor.model.content import Formula


def formula(tex: str) -> Formula:
    """With its plain reading. TeX that cannot be read stands for itself."""
    return Formula(tex, readable(tex) or tex)
