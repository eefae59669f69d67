"""Formulas in TeX: `parsing` makes a tree, which is checked, read as plain text, and drawn."""

from quizeditor.model.content import Formula


def formula(tex: str) -> Formula:
    """With a plain reading of the same value, such as (a+b)/2. Faulty TeX reads as itself."""
    # Here, so that importing this function loads no parser.
    from quizeditor.markup.tex.checking import reading_or_fault

    reading = reading_or_fault(tex)
    return Formula(tex, reading if isinstance(reading, str) else tex)
