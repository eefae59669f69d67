"""The items in a row of an equation: runs of letters, and structures such as fractions."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from quizeditor.formats.documents.docx.equations.characters import FUNCTIONS, Face
from quizeditor.formats.documents.docx.parts import OFF, M, W
from quizeditor.formats.documents.docx.styles import Settings, is_on, is_struck
from quizeditor.formats.documents.docx.symbols import from_font, symbol_of
from quizeditor.formats.office import name_of
from quizeditor.markup.xml.parsing import Element

SettingsOf = Callable[[Element], Settings]  # of a run

_STRUCTURES = frozenset(
    ("f", "sSub", "sSup", "sSubSup", "sPre", "rad", "d", "m", "eqArr", "nary", "func")
) | {"limLow", "limUpp", "acc", "bar", "groupChr", "borderBox", "phant"}
_SPACES = {"tab": "\t", "br": " "}


class Letters(NamedTuple):
    """Neighbouring runs of one face."""

    text: str
    face: Face
    is_struck: bool = False


Item = Letters | Element


def setting(element: Element, key: str, default: str = "") -> str:
    found = element.find(f"{M}{name_of(element)}Pr/{M}{key}")
    return default if found is None else found.get(f"{M}val", default)


def is_set(element: Element, key: str, *, by_default: bool = False) -> bool:
    found = element.find(f"{M}{name_of(element)}Pr/{M}{key}")
    return by_default if found is None else found.get(f"{M}val") not in OFF


def characters_in(element: Element) -> str:
    return "".join(each.text or "" for each in element.iter(f"{M}t"))


def is_gap(item: Item) -> bool:
    """Something invisible that keeps its room free."""
    if isinstance(item, Letters) or name_of(item) != "phant":
        return False
    has_room = not is_set(item, "zeroWid") and bool(characters_in(item).strip())
    return has_room and not is_set(item, "show", by_default=True)


def items_in(parent: Element | None, settings_of: SettingsOf) -> list[Item]:
    """Without those that are hidden. Word cuts a row into runs at random, even inside a number."""
    items: list[Item] = []
    for look, group in groupby(_children(parent, settings_of), _look_of):
        alike = list(group)
        items += [Letters("".join(each.text or "" for each in alike), *look)] if look else alike
    return items


def _look_of(item: Item) -> tuple[Face, bool] | None:
    return (item.face, item.is_struck) if isinstance(item, Letters) else None


def _children(parent: Element | None, settings_of: SettingsOf) -> Iterator[Item]:
    for child in () if parent is None else parent:
        name = name_of(child)
        if name == "r":
            settings = settings_of(child)
            if (text := _text_of(child, settings)) and not is_on(settings, "vanish"):
                yield Letters(text, _face_of(child, text, settings), is_struck(settings))
        elif name in _STRUCTURES:
            if not _is_unseen(child, settings_of):
                yield child
        elif name not in ("del", "moveFrom") and not name.endswith("Pr"):
            yield from _children(child, settings_of)


def _is_unseen(structure: Element, settings_of: SettingsOf) -> bool:
    if structure.find(f"{M}{name_of(structure)}Pr/{M}ctrlPr/{W}del") is not None:
        return True
    hidden = (is_on(settings_of(run), "vanish") for run in structure.iter(f"{M}r"))
    return next(hidden, False) and all(hidden)


def _text_of(run: Element, settings: Settings) -> str:
    if run.find(f"{W}del") is not None:  # A tracked change may also lie inside its run.
        return ""
    text = ""
    for child in run.iter():
        if (name := name_of(child)) == "t":
            text += from_font(child.text or "", settings.get("rFonts", ""))
        else:
            text += symbol_of(child) if name == "sym" else _SPACES.get(name, "")
    return text


def _face_of(run: Element, text: str, settings: Settings) -> Face:
    style, is_text = setting(run, "sty"), run.tag == f"{W}r" or is_set(run, "nor")
    is_bold = style in ("b", "bi") or (is_text and is_on(settings, "b"))
    is_function = text.strip("\u2061") in FUNCTIONS
    return Face(setting(run, "scr"), style in ("p", "b"), is_bold, is_text, is_function)
