"""Formulas in TeX: `parsing` makes a tree, which is checked, read as plain text, and drawn."""

from quizeditor.model.content import Formula


def formula(tex: str) -> Formula:
    """With its plain reading. TeX that has a fault reads as itself."""
    from quizeditor.markup.tex.reading import reading_of

    return Formula(tex, reading_of(tex))
