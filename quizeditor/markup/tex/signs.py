"""The TeX for the signs that other programs draw over, under and around a part of an equation."""

_ACCENTS = {
    "\u0300": "grave",
    "\u0301´": "acute",
    "\u0302^ˆ": "hat widehat",
    "\u0303~˜": "tilde widetilde",
    "\u0304\u0305¯‾": "bar overline",
    "\u0306˘": "breve",
    "\u0307˙": "dot",
    "\u0308¨": "ddot",
    "\u20db": "dddot",
    "\u030a˚": "mathring",
    "\u030cˇ": "check",
    "\u0311⌒⏜⌢": "overparen",
    "\u20d7\u20d1→⟶": "vec overrightarrow",
    "\u20d6\u20d0←": "overleftarrow",
    "⏞︷": "overbrace",
    "\u20e1↔": "overleftrightarrow",
}
# The commands for one letter and for several.
ACCENT_COMMANDS = {sign: names.split() for signs, names in _ACCENTS.items() for sign in signs}
LOW_LINES = ("\u0332", "\u0331", r"\_")
LONG_ARROWS = {"→": "xrightarrow", "←": "xleftarrow", "↔": "xleftrightarrow", "⇒": "xRightarrow"}
BRACES = {**dict.fromkeys("⏟︸", "underbrace"), **dict.fromkeys("⏞︷", "overbrace")}
OPERATORS = dict(
    zip(
        "∑∏∐∫∬∭∮⋃⋂",
        ["sum", "prod", "coprod", "int", "iint", "iiint", "oint", "bigcup", "bigcap"],
        strict=True,
    )
)
BRACKETS = {
    **{sign: sign for sign in "()[]|/"},
    **dict.fromkeys("⟨\u2329\u3008<", r"\langle "),
    **dict.fromkeys("⟩\u232a\u3009>", r"\rangle "),
    **dict.fromkeys("‖∥", r"\|"),
    **dict(zip("{}∣│", (r"\{", r"\}", "|", "|"), strict=True)),
    **dict(zip("⌊⌋⌈⌉⟦⟧", "⌊⌋⌈⌉⟦⟧", strict=True)),
    "": ".",
}
