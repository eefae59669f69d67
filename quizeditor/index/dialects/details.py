"""Writes what stands around the questions: the quiz's title and the like, and their count."""

from collections.abc import Collection

from lxml import etree

from quizeditor.guessing.lexicon import Sense
from quizeditor.index.dialects import tree_edits
from quizeditor.index.dialects.infer_fields import details_of
from quizeditor.index.dialects.mapping import Mapping
from quizeditor.index.dialects.paths import Slot, find
from quizeditor.index.dialects.record_writer import RecordWriter
from quizeditor.index.dialects.vocabulary import senses_of
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Quiz

_CONTENT = {Sense.NAME, Sense.AUTHOR, Sense.DESCRIPTION, Sense.TOPIC}
_INSTANCE = "{http://www.w3.org/2001/XMLSchema-instance}"


def write_details(
    root: Element, mapping: Mapping, writer: RecordWriter, before: Quiz, quiz: Quiz
) -> None:
    for name in ("title", "author", "description", "lang"):
        value = getattr(quiz, name)
        # Its server may need a language, and the sample's is better than none.
        if value != getattr(before, name) and (value or name != "lang"):
            for position, slot in enumerate(find(root, getattr(mapping, name))):
                writer.slots.set(slot, "" if position else writer.marked_up(value))
    for path, senses in list(details_of(root, mapping)):
        for slot in find(root, path) if Sense.COUNT in senses else ():
            if slot.value == str(len(before.questions)):
                writer.slots.set(slot, str(max(1, len(quiz.questions))))


def clear_sample(root: Element, records: Collection[Element], quiz: Quiz, encoding: str) -> None:
    """Blanks what is said around the questions about the sample itself. Its settings stay."""
    for comment in list(root.iter(etree.Comment)):
        tree_edits.remove(comment)
    own_words = [each for each in (quiz.title, quiz.author, quiz.description) if each]
    questions, pending = set(records), [root]
    groups = {group for record in records for group in record.iterancestors()}
    while pending:
        element = pending.pop()
        pending += (each for each in element.iterchildren(etree.Element) if each not in questions)
        keys = [str(key) for key in element.attrib if not str(key).startswith(_INSTANCE)]
        for slot in (Slot(element), *(Slot(element, key) for key in keys)):
            # Elsewhere an attribute such as name="time" says which setting its element is.
            may_be_setting = slot.attribute is not None and element not in groups
            if slot.value in own_words or _is_content(slot, may_be_setting=may_be_setting):
                tree_edits.set_value(slot, "", encoding)


def _is_content(slot: Slot, *, may_be_setting: bool) -> bool:
    senses = senses_of(slot.name)
    if not slot.value or senses & {Sense.FILE, Sense.PICTURE}:
        return False
    is_prose = " " in slot.value and (Sense.REMARK in senses or Sense.BOOKKEEPING not in senses)
    return is_prose or bool(senses & _CONTENT and not may_be_setting)
