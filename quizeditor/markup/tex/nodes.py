"""A parsed formula: the one tree from which both its reading and its drawing are made."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

# Lengths are in thousandths of an em.
EM = 1000
THIN, MEDIUM, THICK = 167, 222, 278


class _Kind(Enum):
    # Enum's own hash is Python code, and every sign of a formula is looked up in a cache.
    __hash__ = object.__hash__


class Role(_Kind):
    """TeX's class of an atom, which decides the spaces around it."""

    ORDINARY = auto()
    FUNCTION = auto()
    LARGE = auto()  # a sum or an integral
    BINARY = auto()
    RELATION = auto()
    OPENING = auto()
    CLOSING = auto()
    PUNCTUATION = auto()


class Face(_Kind):
    """MATH has italic letters and upright digits."""

    MATH = auto()
    UPRIGHT = auto()
    ITALIC = auto()
    SLANTED = auto()  # for words, which the font's italics would space too widely
    BOLD = auto()
    BOLD_ITALIC = auto()
    SANS = auto()
    MONO = auto()
    DOUBLE = auto()
    SCRIPT = auto()
    FRAKTUR = auto()


class Style(Enum):
    DISPLAY = auto()
    TEXT = auto()
    SCRIPT = auto()


class Limits(_Kind):
    """Whether scripts go above and below their base, or beside it."""

    BESIDE = auto()
    IN_DISPLAY = auto()
    STACKED = auto()
    LABELS = auto()  # stacked, and remarks rather than values: \overset, \underbrace


class Effect(Enum):
    BOXED = auto()
    OVERLINED = auto()
    UNDERLINED = auto()
    STRUCK_UP = auto()
    STRUCK_DOWN = auto()
    HIDDEN = auto()
    HEIGHT_ONLY = auto()


class Symbol(NamedTuple):
    """A letter, a number, a sign, or the name of a function."""

    text: str
    role: Role = Role.ORDINARY
    face: Face = Face.UPRIGHT
    limits: Limits = Limits.BESIDE


class Words(NamedTuple):
    text: str
    face: Face = Face.UPRIGHT


class Space(NamedTuple):
    width: float
    text: str = " "  # in the plain reading


class Delimiter(NamedTuple):
    """A bracket. Without a `height` it grows with its row, and without a `text` it is unseen."""

    text: str
    role: Role
    height: int = 0


class Switch(NamedTuple):
    """Sets the style for the rest of its row."""

    style: Style


class Row(NamedTuple):
    items: tuple["Node", ...]
    role: Role = Role.ORDINARY


class Fraction(NamedTuple):
    over: "Node"
    under: "Node"
    has_bar: bool = True


class Root(NamedTuple):
    inside: "Node"
    degree: "Node | None" = None


class Scripts(NamedTuple):
    base: "Node"
    lower: "Node | None" = None
    upper: "Node | None" = None
    limits: Limits = Limits.BESIDE
    is_upper_first: bool = False  # as it was typed, and so as it is read


class Accent(NamedTuple):
    base: "Node"
    sign: str  # a combining character, or a horizontal brace
    is_wide: bool = False


class Arrow(NamedTuple):
    """One that grows with what is written above and below it."""

    sign: str
    upper: "Node | None" = None
    lower: "Node | None" = None


class Decorated(NamedTuple):
    inside: "Node"
    effect: Effect


class Table(NamedTuple):
    """`align` and `gaps` repeat across the columns. Cells with no gap between them are one line."""

    rows: tuple[tuple[Row, ...], ...]
    align: str  # of l, c and r
    gaps: tuple[int, ...]
    style: Style = Style.TEXT
    column_lines: frozenset[int] = frozenset()  # each is before the column of that index
    row_lines: frozenset[int] = frozenset()


Node: TypeAlias = (
    Symbol
    | Words
    | Space
    | Delimiter
    | Switch
    | Row
    | Fraction
    | Root
    | Scripts
    | Accent
    | Arrow
    | Decorated
    | Table
)

NOTHING = Row(())
# TeX draws no space where one is typed, but the reading keeps it.
TYPED_SPACE = Space(0)
UNSEEN = Space(0, "")
OVERBRACE, UNDERBRACE = "⏞", "⏟"


def role_of(node: Node) -> Role:
    if isinstance(node, (Symbol, Row, Delimiter)):
        return node.role
    if isinstance(node, Scripts):
        return role_of(node.base)
    return Role.RELATION if isinstance(node, Arrow) else Role.ORDINARY


def fenced(left: str, inside: Node, right: str) -> Row:
    return Row((Delimiter(left, Role.OPENING), inside, Delimiter(right, Role.CLOSING)))


def unwrapped(node: Node) -> Node:
    """The only item of a row that has no other, and otherwise the node itself."""
    while isinstance(node, Row):
        items = [each for each in node.items if each is not TYPED_SPACE]
        if len(items) != 1:
            break
        node = items[0]
    return node


def children_of(node: Node) -> Sequence[Node]:
    if isinstance(node, Row):
        return node.items
    if isinstance(node, Table):
        return [cell for row in node.rows for cell in row]
    return [each for each in node if isinstance(each, Node)]
