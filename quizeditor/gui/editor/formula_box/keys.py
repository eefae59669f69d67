"""What the buttons of the formula box show, and what they type."""

from typing import NamedTuple

from quizeditor.i18n import N_


class Key(NamedTuple):
    """In `typed`, the first ⬚ takes the selection. A # is the selection or what stands before."""

    name: str
    typed: str
    picture: str = ""  # as TeX, where that is not what is typed


MATHS = (
    (
        Key(N_("Fraction"), "(⬚)/(⬚) ", r"\frac{a}{b}"),
        Key(N_("Square root"), "sqrt(⬚)", r"\sqrt{x}"),
        Key(N_("Other root"), "root(⬚; ⬚)", r"\sqrt[n]{x}"),
        Key(N_("Power"), "#^(⬚)", "x^n"),
        Key(N_("Index"), "#_(⬚)", "x_n"),
        Key(N_("Absolute value"), "abs(⬚)", "|x|"),
        Key(N_("Vector"), "vec(⬚)", r"\vec{a}"),
        Key(N_("Line above"), "bar(⬚)", r"\overline{AB}"),
        Key(N_("Angle"), "angle(⬚)", r"\angle A"),
        Key(N_("Degrees"), "#°", r"90^\circ"),
        Key(N_("System of equations"), "{⬚; ⬚}", r"\begin{cases} x \\ y \end{cases}"),
        Key(N_("Box for pupils to fill in"), "□"),
    ),
    (
        Key(N_("Times, as a dot"), "·"),
        Key(N_("Times, as a cross"), "×"),
        Key(N_("Divided by"), "÷"),
        Key(N_("Plus or minus"), "±"),
        Key(N_("Less than or equal to"), "≤"),
        Key(N_("Greater than or equal to"), "≥"),
        Key(N_("Not equal to"), "≠"),
        Key(N_("About equal to"), "≈"),
        Key(N_("Pi"), "π"),
        Key(N_("Alpha"), "α"),
        Key(N_("Infinity"), "∞"),
        Key(N_("Element of"), "∈"),
    ),
)
CHEMISTRY = (
    (
        Key(N_("Reaction arrow"), " -> ", "→"),
        Key(N_("Equilibrium"), " <=> ", "⇌"),
        Key(N_("Arrow with a condition"), " ->[⬚] ", r"\ce{->[Δ]}"),
        Key(N_("Positive charge"), "#^+", r"\ce{X+}"),
        Key(N_("Negative charge"), "#^-", r"\ce{X-}"),
        Key(N_("Other charge"), "#^(⬚)", r"\ce{X^2+}"),
        Key(N_("Isotope"), "^(⬚)_(⬚)⬚", r"\ce{^14_6C}"),
        Key(N_("Water of crystallisation"), "#·⬚H2O", r"\ce{·H2O}"),
    ),
    (
        Key(N_("Solid"), "#(s)", r"\ce{(s)}"),
        Key(N_("Liquid"), "#(l)", r"\ce{(l)}"),
        Key(N_("Gas"), "#(g)", r"\ce{(g)}"),
        Key(N_("Dissolved in water"), "#(aq)", r"\ce{(aq)}"),
        Key(N_("Escapes as a gas"), "↑"),
        Key(N_("Precipitates"), "↓"),
        Key(N_("Triple bond"), "≡"),
        Key(N_("Electron"), " e-", r"\ce{e-}"),
    ),
)
