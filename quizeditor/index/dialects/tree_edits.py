"""Small changes to an XML tree that keep its layout."""

import copy

from lxml import etree

from quizeditor.index.dialects.paths import Slot, formatting_in
from quizeditor.index.dialects.records import LENT
from quizeditor.markup.xml.parsing import Element
from quizeditor.markup.xml.writing import CONTROLS
from quizeditor.text.cleaning import storable


def _space_before(element: Element) -> str:
    previous, parent = element.getprevious(), element.getparent()
    if previous is None and parent is not None and parent.tag == LENT:
        return _space_before(parent)
    text = (
        previous.tail if previous is not None else parent.text if parent is not None else ""
    ) or ""
    space = text[len(text.rstrip()) :]
    return space if "\n" in space else ""


def insert_after(anchor: Element, new: Element) -> None:
    space = _space_before(anchor)
    new.tail, anchor.tail = anchor.tail, space
    anchor.addnext(new)


def insert_before(anchor: Element, new: Element) -> None:
    new.tail = _space_before(anchor)
    anchor.addprevious(new)


def append(parent: Element, new: Element) -> None:
    if len(parent):
        insert_after(parent[-1], new)
        return
    space = _space_before(parent)
    if space and not (parent.text or "").strip():
        space = space[space.rindex("\n") :]
        parent.text, new.tail = space + ("\t" if "\t" in space else "  "), space
    else:
        new.tail = None
    parent.append(new)


def remove(element: Element) -> None:
    """Words after the element stay; of two indents, the one that suits what follows."""
    parent, previous, tail = element.getparent(), element.getprevious(), element.tail or ""
    if parent is None:
        return
    before = (parent.text if previous is None else previous.tail) or ""
    parent.remove(element)
    if before.strip() and not tail.strip():
        return
    text = before + tail if before.strip() else tail
    if previous is None:
        parent.text = text
    else:
        previous.tail = text


def clone(element: Element) -> Element:
    """A copy for new content: the original's comments are not about it."""
    result = copy.deepcopy(element)
    for comment in list(result.iter(etree.Comment)):
        remove(comment)
    result.tail = None
    return result


def rename(element: Element, name: str) -> None:
    element.tag = etree.QName(etree.QName(element).namespace, name).text


def set_value(slot: Slot, value: str, encoding: str) -> None:
    element, value = slot.element, storable(value)
    if slot.attribute:
        element.set(slot.attribute, value)
        return
    children = list(element.iterchildren(etree.Element))
    written = "" if children else etree.tostring(element, encoding="unicode", with_tail=False)
    for child in formatting_in(element, children):
        remove(child)
    # The words may stand after a child, as in <question><image/>Who is this?</question>.
    holders = [child for child in element if (child.tail or "").strip()]
    for child in holders:
        child.tail = None
    if holders and not (element.text or "").strip():
        holders[0].tail = value
    elif "<![CDATA[" in written and value and _fits_cdata(value, encoding):
        element.text = etree.CDATA(value)
    else:
        old = element.text or ""
        element.text = value + (old[len(old.rstrip()) :] if len(element) else "") or None


def _fits_cdata(value: str, encoding: str) -> bool:
    """In CDATA a character cannot be written as its number."""
    is_encodable = value.encode(encoding, "ignore").decode(encoding) == value
    return is_encodable and not ("]]>" in value or "\r" in value or CONTROLS.search(value))


def drop(slot: Slot) -> None:
    if slot.attribute:
        slot.element.attrib.pop(slot.attribute, "")
    else:
        remove(slot.element)
