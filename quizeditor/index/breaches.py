"""Collects the ways in which an index breaks the schema, as findings in plain words."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from quizeditor.findings import Flaw, found
from quizeditor.i18n import _
from quizeditor.markup.xml.parsing import Element

_MOST_BREACHES = 200
_XML = "{http://www.w3.org/XML/1998/namespace}"
_SCHEMA_HINTS = {
    "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation",
    "{http://www.w3.org/2001/XMLSchema-instance}schemaLocation",
}
_HABITS = {"img": "image", "picture": "image", "option": "choice", "href": "src", "file": "src"}
_HABITS |= {"strong": "b", "em": "i", "audio": "sound", "tex": "math"}


class Breaches:
    def __init__(self, file: str) -> None:
        self.file = file
        self.flaws: list[Flaw] = []
        self._number: int | None = None
        self._identity: int | None = None
        self._has_odd_indentation = False

    def enter_question(self, number: int, identity: int) -> None:
        self._number, self._identity = number, identity

    def note(self, case: str, element: Element, **details: Any) -> None:
        if len(self.flaws) > _MOST_BREACHES:
            return
        if len(self.flaws) == _MOST_BREACHES:
            case = "more"
        finding = found(
            "schema-invalid",
            case,
            file=self.file,
            line=element.sourceline,
            question=self._number,
            name=_local(str(element.tag)),
            **details,
        )
        self.flaws.append(Flaw(finding, self._identity))

    def bad_value(self, element: Element, attribute: str, value: str, *allowed: str) -> None:
        def options() -> str:
            return " / ".join(_("“{text}”").format(text=option) for option in allowed)

        self.note("value", element, attribute=attribute, value=value, allowed=options)

    def loose_text(self, near: Element, parent: Element, text: str) -> None:
        if words := text.strip():
            self.note("stray-text", near, text=words[:60], parent=parent.tag)
        elif not self._has_odd_indentation:
            # Every line of such a file has them, and that is one cause.
            self._has_odd_indentation = True
            self.note("indentation", near)

    def element(self, child: Element, parent: Element, known: Collection[str]) -> str | None:
        """Notes an element that does not belong. Returns the one that was meant, if any was."""
        meant = self._meant(_local(str(child.tag)), known)
        self.note("misspelt" if meant else "element", child, parent=parent.tag, meant=meant)
        return meant

    def attribute(
        self, element: Element, name: str, known: Collection[str], is_text: bool
    ) -> str | None:
        """Like `element`. Attributes that the schema allows without naming them are no breach."""
        if name in _SCHEMA_HINTS or (is_text and name.startswith(_XML)):
            return None
        if len(self.flaws) > _MOST_BREACHES:
            return None
        meant = self._meant(_local(name), [each for each in known if element.get(each) is None])
        case = "misspelt-attribute" if meant else "attribute"
        self.note(case, element, attribute=_local(name.replace(_XML, "xml:")), meant=meant)
        return meant

    def _meant(self, name: str, known: Collection[str]) -> str | None:
        # Past the last listed breach this is no hand-made slip, and guessing would only take time.
        is_slip = len(self.flaws) <= _MOST_BREACHES
        return _closest(name.lower()[:40], tuple(known)) if is_slip else None


def _local(name: str) -> str:
    return name.rpartition("}")[2]


@lru_cache(maxsize=256)
def _closest(name: str, known: tuple[str, ...]) -> str | None:
    from difflib import get_close_matches

    # A plural is a wrapper around several, and not a slip of the finger.
    if name.removesuffix("s") in known and name.endswith("s"):
        return None
    return next(iter(get_close_matches(_HABITS.get(name, name), known, 1, 0.75)), None)
