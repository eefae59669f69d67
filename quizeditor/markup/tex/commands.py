"""The commands that are more than a sign. Each reads its own arguments, and gives a node."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from quizeditor.markup.tex import tables
from quizeditor.markup.tex.chemistry import chemistry
from quizeditor.markup.tex.cursor import Cursor
from quizeditor.markup.tex.faults import Cause, TexError
from quizeditor.markup.tex.nodes import (
    EM,
    MEDIUM,
    NOTHING,
    OVERBRACE,
    THICK,
    THIN,
    TYPED_SPACE,
    UNDERBRACE,
    UNSEEN,
    Accent,
    Arrow,
    Decorated,
    Delimiter,
    Effect,
    Face,
    Fraction,
    Limits,
    Node,
    Role,
    Root,
    Row,
    Scripts,
    Space,
    Style,
    Switch,
    Symbol,
    Words,
    fenced,
    role_of,
    unwrapped,
)
from quizeditor.markup.tex.symbols import NOT_IN_FONT, named, typed
from quizeditor.markup.tex.words import LETTER_ACCENTS, accented_letter, words

Command = Callable[[Cursor, Face], Node]

_COLOUR_MODEL = re.compile(r"\s*\[[a-zA-Z]+\]")
_BRACKETS = {".": "", "<": "⟨", ">": "⟩", "∣": "|", "∥": "‖"} | {
    each: each for each in "()[]{}|‖⟨⟩⌊⌋⌈⌉⟦⟧/\\↑↓↕"
}


def _fraction(cursor: Cursor, face: Face, style: Style | None = None) -> Node:
    node = Fraction(cursor.argument(face), cursor.argument(face))
    return Row((Switch(style), node)) if style else node


def _binomial(cursor: Cursor, face: Face, style: Style | None = None) -> Node:
    node = fenced("(", Fraction(cursor.argument(face), cursor.argument(face), has_bar=False), ")")
    return Row((Switch(style), node)) if style else node


def _root(cursor: Cursor, face: Face) -> Node:
    degree = cursor.option(face)
    return Root(cursor.argument(face), degree)


def _labelled(cursor: Cursor, face: Face, *, is_above: bool) -> Node:
    label, base = cursor.argument(face), unwrapped(cursor.argument(face))
    return Scripts(base, None if is_above else label, label if is_above else None, Limits.LABELS)


def _arrow(cursor: Cursor, face: Face, sign: str) -> Node:
    lower, upper = cursor.option(face), cursor.argument(face)
    return Arrow(sign, None if upper == NOTHING else upper, lower)


def _operator(cursor: Cursor, _face: Face) -> Node:
    cursor.accept("*")
    return Row((cursor.argument(Face.UPRIGHT),), Role.FUNCTION)


def _negated(cursor: Cursor, face: Face) -> Node:
    node = unwrapped(cursor.argument(face))
    if isinstance(node, Symbol):
        sign = unicodedata.normalize("NFC", node.text + "\u0338")
        if len(sign) == 1 and not NOT_IN_FONT.match(sign):
            return node._replace(text=sign)
    return Row((Decorated(node, Effect.STRUCK_UP),), role_of(node))


def _bracket(cursor: Cursor) -> str:
    name, start = cursor.command
    cursor.skip_spaces()
    token = cursor.peek()
    symbol = named(token[1:], Face.UPRIGHT) if token[1:] else None
    if token in ("{", "}"):
        raise TexError(Cause.MISSPELT, start, name + token, f"{name}\\{token}")
    if (sign := _BRACKETS.get(symbol.text if symbol else token)) is None:
        raise TexError(Cause.ARGUMENT, start, name, name + (")" if name == "\\right" else "("))
    cursor.accept(token)
    return sign


def _left(cursor: Cursor, face: Face) -> Node:
    start = cursor.command[1]
    left = Delimiter(_bracket(cursor), Role.OPENING)
    inside = tables.lines(cursor, face)
    cursor.close("\\right", "\\left", start)
    cursor.command = ("\\right", cursor.at - len("\\right"))
    return Row((left, *inside.items, Delimiter(_bracket(cursor), Role.CLOSING)))


def _big(cursor: Cursor, _face: Face, height: int) -> Node:
    sign = _bracket(cursor)
    return Delimiter(sign, typed(sign or ".", Face.UPRIGHT).role, height)


def _colour(cursor: Cursor, face: Face, *, is_switch: bool = False) -> Node:
    """An outline has one colour. But white is meant to be unseen, and may hide an answer."""
    cursor.match(_COLOUR_MODEL)
    if cursor.name().lower() not in ("white", "#fff", "#ffffff"):
        return UNSEEN if is_switch else cursor.argument(face)
    cursor.skip_spaces()
    is_rest = is_switch and cursor.peek() != "{"
    return Decorated(cursor.row(face) if is_rest else cursor.argument(face), Effect.HIDDEN)


def _cancel_to(cursor: Cursor, face: Face) -> Node:
    value = cursor.argument(face)
    return Scripts(Decorated(cursor.argument(face), Effect.STRUCK_UP), None, value, Limits.LABELS)


def _rule(cursor: Cursor, face: Face) -> Node:
    """A line to write on. One without a width only props a row open."""
    cursor.option(face)
    width, _height = cursor.length(), cursor.length()
    return Decorated(Space(width), Effect.UNDERLINED) if width > 0 else UNSEEN


def _modulo(cursor: Cursor, face: Face) -> Node:
    inside = (Words("mod "), cursor.argument(face))
    return Row((Space(2 * MEDIUM), typed("(", face), *inside, typed(")", face)))


def _tag(cursor: Cursor, _face: Face) -> Node:
    is_bare = cursor.accept("*")
    label = words(cursor, Face.UPRIGHT)
    return Row(
        (Space(2 * EM), label) if is_bare else (Space(2 * EM), Words("("), label, Words(")"))
    )


def _after(skip: Callable[[Cursor], object], then: Command) -> Command:
    def command(cursor: Cursor, face: Face) -> Node:
        skip(cursor)
        return then(cursor, face)

    return command


def _always(node: Node) -> Command:
    return lambda _cursor, _face: node


def _in_face(face: Face) -> Command:
    return lambda cursor, _face: Row((cursor.argument(face),))


def _words_in(face: Face) -> Command:
    return lambda cursor, _face: words(cursor, face)


def _in_role(role: Role) -> Command:
    return lambda cursor, face: Row((cursor.argument(face),), role)


def _accent(sign: str, *, is_wide: bool = False) -> Command:
    return lambda cursor, face: Accent(cursor.argument(face), sign, is_wide)


def _decorated(effect: Effect, inside: Command = Cursor.argument) -> Command:
    return lambda cursor, face: Decorated(inside(cursor, face), effect)


def _space(cursor: Cursor, _face: Face) -> Node:
    width = cursor.length()
    return Space(width, " " if width > 0 else "")


_BY_NAMES: dict[str, Command] = {
    "frac nicefrac sfrac": _fraction,
    "dfrac cfrac": partial(_fraction, style=Style.DISPLAY),
    "tfrac": partial(_fraction, style=Style.TEXT),
    "binom": _binomial,
    "dbinom": partial(_binomial, style=Style.DISPLAY),
    "tbinom": partial(_binomial, style=Style.TEXT),
    "sqrt": _root,
    "ce": chemistry,
    "begin": tables.environment,
    "matrix": partial(tables.braced_table, name="matrix"),
    "pmatrix": partial(tables.braced_table, name="pmatrix"),
    "cases": partial(tables.braced_table, name="cases"),
    "eqalign": partial(tables.braced_table, name="aligned"),
    "displaylines": partial(tables.braced_table, name="gathered"),
    "substack": partial(tables.braced_table, name="smallmatrix"),
    "left": _left,
    "middle": lambda cursor, _face: Delimiter(_bracket(cursor), Role.RELATION),
    "big bigl bigr bigm": partial(_big, height=1150),
    "Big Bigl Bigr Bigm": partial(_big, height=1650),
    "bigg biggl biggr biggm": partial(_big, height=2100),
    "Bigg Biggl Biggr Biggm": partial(_big, height=2600),
    "text textrm textup textnormal mbox hbox": _words_in(Face.UPRIGHT),
    "textbf": _words_in(Face.BOLD),
    "textit textsl emph": _words_in(Face.SLANTED),
    "textsf": _words_in(Face.SANS),
    "texttt": _words_in(Face.MONO),
    "textsuperscript": lambda cursor, face: Scripts(NOTHING, upper=words(cursor, Face.UPRIGHT)),
    "textsubscript": lambda cursor, face: Scripts(NOTHING, lower=words(cursor, Face.UPRIGHT)),
    "mathnormal ensuremath": _in_face(Face.MATH),
    "mathrm": _in_face(Face.UPRIGHT),
    "mathit": _in_face(Face.ITALIC),
    "mathbf bold": _in_face(Face.BOLD),
    "boldsymbol bm pmb": _in_face(Face.BOLD_ITALIC),
    "mathsf": _in_face(Face.SANS),
    "mathtt": _in_face(Face.MONO),
    "mathbb Bbb mathds": _in_face(Face.DOUBLE),
    "mathcal mathscr": _in_face(Face.SCRIPT),
    "mathfrak": _in_face(Face.FRAKTUR),
    "operatorname": _operator,
    "mathop": _in_role(Role.FUNCTION),
    "mathbin": _in_role(Role.BINARY),
    "mathrel": _in_role(Role.RELATION),
    "mathord mathopen mathclose mathinner mathpunct smash": _in_role(Role.ORDINARY),
    "not": _negated,
    "bmod mod": _always(Row((TYPED_SPACE, Words("mod"), TYPED_SPACE), Role.BINARY)),
    "pmod": _modulo,
    "tag": _tag,
    "overset stackrel": partial(_labelled, is_above=True),
    "underset": partial(_labelled, is_above=False),
    "xrightarrow": partial(_arrow, sign="→"),
    "xleftarrow": partial(_arrow, sign="←"),
    "xleftrightarrow": partial(_arrow, sign="↔"),
    "xRightarrow": partial(_arrow, sign="⇒"),
    "xrightleftharpoons": partial(_arrow, sign="⇌"),
    "grave": _accent("\u0300"),
    "acute": _accent("\u0301"),
    "hat": _accent("\u0302"),
    "tilde": _accent("\u0303"),
    "bar": _accent("\u0305"),
    "breve": _accent("\u0306"),
    "dot": _accent("\u0307"),
    "ddot": _accent("\u0308"),
    "dddot": _accent("\u20db"),
    "mathring": _accent("\u030a"),
    "check": _accent("\u030c"),
    "vec": _accent("\u20d7"),
    "widehat": _accent("\u0302", is_wide=True),
    "widetilde": _accent("\u0303", is_wide=True),
    "widecheck": _accent("\u030c", is_wide=True),
    "overparen wideparen overarc overgroup": _accent("\u0311", is_wide=True),
    "overrightarrow": _accent("\u20d7", is_wide=True),
    "overleftarrow": _accent("\u20d6", is_wide=True),
    "overleftrightarrow": _accent("\u20e1", is_wide=True),
    "overbrace": _accent(OVERBRACE, is_wide=True),
    "underbrace": _accent(UNDERBRACE, is_wide=True),
    "overline": _decorated(Effect.OVERLINED),
    "underline": _decorated(Effect.UNDERLINED),
    "boxed": _decorated(Effect.BOXED),
    "fbox": _decorated(Effect.BOXED, _words_in(Face.UPRIGHT)),
    "cancel": _decorated(Effect.STRUCK_UP),
    "bcancel": _decorated(Effect.STRUCK_DOWN),
    "xcancel": _decorated(Effect.STRUCK_UP, _decorated(Effect.STRUCK_DOWN)),
    "cancelto": _cancel_to,
    "phantom hphantom": _decorated(Effect.HIDDEN),
    "vphantom": _decorated(Effect.HEIGHT_ONLY),
    "color": partial(_colour, is_switch=True),
    "textcolor": _colour,
    "colorbox": _after(Cursor.name, _words_in(Face.UPRIGHT)),
    "rule": _rule,
    "hspace mspace kern mkern hskip mskip": _space,
    ", thinspace": _always(Space(THIN)),
    ": > medspace": _always(Space(MEDIUM)),
    "; thickspace space": _always(Space(THICK)),
    "! negthinspace": _always(Space(-THIN, "")),
    "enspace": _always(Space(EM / 2)),
    "quad": _always(Space(EM)),
    "qquad": _always(Space(2 * EM)),
    "displaystyle": _always(Switch(Style.DISPLAY)),
    "textstyle": _always(Switch(Style.TEXT)),
    "scriptstyle scriptscriptstyle": _always(Switch(Style.SCRIPT)),
    # The text around a formula sets its size, and a quiz has no pages or numbered equations.
    "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge": _always(UNSEEN),
    "nonumber notag hfill hfil strut mathstrut relax allowbreak nobreak /": _always(UNSEEN),
    "label require": _after(Cursor.name, _always(UNSEEN)),
    "vspace": _after(Cursor.length, _always(UNSEEN)),
    **{name: partial(accented_letter, accent=sign) for name, sign in LETTER_ACCENTS.items()},
}
COMMANDS = {name: command for names, command in _BY_NAMES.items() for name in names.split()}
