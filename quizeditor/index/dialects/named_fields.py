"""Lets <field name="answer">, as databases write it, pass for <answer> while a file is open."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from lxml import etree

from quizeditor.guessing.lexicon import Sense
from quizeditor.index.dialects.paths import local, name_of
from quizeditor.index.dialects.tree_edits import rename
from quizeditor.index.dialects.vocabulary import ANSWERING, senses_of
from quizeditor.markup.xml.parsing import Element

_TAGS = (
    *("field", "column", "col", "cell", "property", "param", "attribute", "entry", "string"),
    *("polje", "stolpec", "feld", "spalte", "campo", "colonna"),
)
_ATTRIBUTES = ("name", "key", "id", "type", "ime", "nome")
_SAMPLE = 200
# As opposed to a setting about questions, such as showQuestion="true".
_WORDED = re.compile(r"\S\s+\S|\?")


@dataclass(frozen=True)
class NamedFields:
    tag: str
    attribute: str
    position: int  # of that attribute among the others
    holders: frozenset[str]  # the tags of the fields' parents
    others: frozenset[str]  # the tags of their children that are lent no name
    spelt: dict[str, str]  # each lent name, as the file has it

    def restore(self, root: Element) -> None:
        """Elements that were added meanwhile become fields too."""
        space = " " if any(" " in name for name in self.spelt.values()) else "_"
        for field in _children_of_all(root, self.holders):
            if field.tag in self.others:
                continue
            name, attributes = name_of(field), field.items()
            written = self.spelt.get(name) or name.replace("_", space)
            attributes.insert(self.position, (self.attribute, written))
            field.tag = self.tag
            field.attrib.clear()
            field.attrib.update(attributes)


def place_of_names(root: Element) -> str:
    """Such as "field/@name", where that is what tells questions from answers. Else empty."""
    for tag in _TAGS:
        sample = list(islice(root.iterdescendants(f"{{*}}{tag}"), _SAMPLE))
        for attribute in _ATTRIBUTES:
            if _ask_and_answer(sample, attribute):
                return f"{tag}/@{attribute}"
    return ""


def lend_names(root: Element, place: str) -> NamedFields | None:
    """Changes the tree, if it has names at that place."""
    tag, _at, attribute = place.partition("/@")
    if not (_is_xml_name(tag) and _is_xml_name(attribute)):
        return None
    fields = [each for each in root.iterdescendants(f"{{*}}{tag}") if each.get(attribute)]
    named = _surveyed(root, fields, attribute) if fields else None
    if named is None:
        return None
    lent = {written: name for name, written in named.spelt.items()}
    for field in fields:
        if field.tag == named.tag and field.get(attribute) in lent:
            rename(field, lent[field.attrib.pop(attribute, "")])
    return named


def _ask_and_answer(fields: Sequence[Element], attribute: str) -> bool:
    names = {field: field.get(attribute, "") for field in fields}
    answers = any(not senses_of(name).isdisjoint(ANSWERING) for name in names.values())
    return answers and any(_asks(names[f]) and _holds_the_question(f, attribute) for f in fields)


def _holds_the_question(field: Element, attribute: str) -> bool:
    values = (value for key, value in field.items() if key != attribute)
    siblings = islice(next(field.iterancestors()).iterchildren(etree.Element), _SAMPLE)
    is_worded = any(map(_WORDED.search, (*field.itertext(), *values)))
    return is_worded and not any(_asks(name_of(each)) for each in siblings)


def _asks(name: str) -> bool:
    senses = senses_of(name)
    return senses.isdisjoint(ANSWERING) and not senses.isdisjoint((Sense.QUESTION, Sense.TEXT))


def _surveyed(root: Element, fields: Sequence[Element], attribute: str) -> NamedFields | None:
    """`restore` knows a field by its place, so no lent name may be one that is there already."""
    tag = str(fields[0].tag)
    holders = frozenset(str(next(each.iterancestors()).tag) for each in fields)
    if tag in holders:
        return None
    others = frozenset(str(each.tag) for each in _children_of_all(root, holders))
    taken = {local(each) for each in others | holders}
    spelt: dict[str, str] = {}
    for written in dict.fromkeys(each.get(attribute, "") for each in fields):
        name = re.sub(r"[^\w.-]|^(?=[\d.-])", "_", written)
        if name not in taken and _is_xml_name(name):
            spelt.setdefault(name, written)
    return NamedFields(tag, attribute, fields[0].keys().index(attribute), holders, others, spelt)


def _is_xml_name(name: str) -> bool:
    try:
        etree.QName(name)
    except ValueError:
        return False
    return True


def _children_of_all(root: Element, tags: frozenset[str]) -> list[Element]:
    return [child for holder in root.iter(*tags) for child in holder.iterchildren(etree.Element)]
