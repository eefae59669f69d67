"""Reads a quiz from a dialect, by its mapping."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from quizeditor.index.dialects.doubting import Doubter
from quizeditor.index.dialects.keys import Option, read_options
from quizeditor.index.dialects.mapping import IN_TEXT, Mapping, Mark
from quizeditor.index.dialects.noting import as_noted
from quizeditor.index.dialects.paths import Slot, find, value_at
from quizeditor.index.dialects.vocabulary import truth_of
from quizeditor.markup.html import plain as html_text
from quizeditor.markup.xml.parsing import Element
from quizeditor.media.pictures.formats import has_picture_suffix
from quizeditor.model import Choice, Kind, Part, Picture, Question, Quiz
from quizeditor.model.question import Origin
from quizeditor.text.names import fold, split_suffix

# What people write where a question has no picture.
_NO_PICTURE = {
    *("", "-", "/", "0", "none", "null", "no", "false", "n/a"),
    *("ni", "ne", "brez", "nema", "kein", "keine", "keins", "nessuna"),
}


class Source(NamedTuple):
    """Which record of which document a question was read from."""

    document: object
    index_in_document: int


class PictureNames:
    """Between the names of files and the way a dialect writes them."""

    def __init__(self, files: Collection[str]) -> None:
        self._files = files

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for name in self._files:
            if has_picture_suffix(name):
                names[fold(split_suffix(name)[0])].append(name)
        return names

    def is_stem(self, written: str) -> bool:
        return written not in self._files and fold(written) in self._by_stem

    def src_of(self, written: str) -> str:
        """Adds the suffix, and leaves the spelling for the rules to judge."""
        if not self.is_stem(written):
            return written
        names = self._by_stem[fold(written)]
        exact = [name for name in names if split_suffix(name)[0] == written]
        return written + split_suffix(min(exact or names))[1]

    def bare(self, src: str) -> str:
        stem = split_suffix(src)[0]
        return stem if self.src_of(stem) == src else src


class Reading:
    def __init__(self, mapping: Mapping, files: Collection[str], document: object = None) -> None:
        self._mapping, self._names, self._document = mapping, PictureNames(files), document
        self._group_topics: dict[Element | None, str] = {}

    def quiz(
        self, root: Element, records: Sequence[Element], usual_counting: Mark = Mark.NUMBER
    ) -> Quiz:
        mapping = self._mapping
        questions = list(map(self.question, records, range(len(records))))
        questions = Doubter(mapping, self.options, usual_counting).checked(records, questions)
        quiz = Quiz(
            self._text(root, mapping.title),
            tuple(questions),
            author=self._text(root, mapping.author),
            description=self._text(root, mapping.description),
            lang=value_at(root, mapping.lang),
        )
        return as_noted(root, quiz)  # Last: what the teacher confirmed overrules any check.

    def question(self, record: Element, index: int = 0) -> Question:
        mapping = self._mapping
        options = self.options(record)
        filled = [option for option in options if option.text]
        # What offers nothing wrong to choose is an open question.
        is_open = all(option.is_right for option in filled) or (
            len(options) == 1 and filled[0].is_right is None and mapping.answers == mapping.choices
        )
        choices = () if is_open else as_choices(filled)
        lines = self._lines(record, filled) if record.sourceline else {}
        line = lines.get((Part.TEXT, 0), record.sourceline)
        return Question(
            self._text(record, mapping.text),
            tuple(option.text for option in filled) if is_open else (),
            choices,
            kind=Kind.OPEN if is_open else _kind_of(choices),
            topic=self.topic(record),
            image=self._image(record),
            answer_image=self._picture(value_at(record, mapping.answer_image)),
            explanation=self._text(record, mapping.explanation),
            _origin=Origin(line, lines, Source(self._document, index)),
        )

    def _lines(self, record: Element, options: list[Option]) -> dict[tuple[Part, int], int | None]:
        places = {Part.TEXT: self._mapping.text, Part.IMAGE: self._mapping.image}
        lines = {
            (part, 0): slots[0].element.sourceline
            for part, path in places.items()
            if (slots := find(record, path))
        }
        for item, option in enumerate(options):
            lines[Part.ANSWERS, item] = option.slot.element.sourceline
        return lines

    def topic(self, record: Element) -> str:
        path = self._mapping.topic
        if not path.startswith("../"):
            return self._text(record, path)
        group = record.getparent()
        if group not in self._group_topics:
            self._group_topics[group] = self._text(record, path)
        return self._group_topics[group]

    def options(self, record: Element) -> list[Option]:
        """The answers or the choices, blank ones too."""
        mapping = self._mapping
        options = read_options(record, mapping)
        if mapping.answers != mapping.choices:
            answers = [Option(slot, slot.value, True) for slot in find(record, mapping.answers)]
            if mapping.mark is Mark.APART:
                wrong = [option._replace(is_right=False) for option in options]
                options = _in_document_order(record, answers + wrong)
            elif not any(option.text for option in options):
                options = answers
        if not mapping.html:
            return options
        return [option._replace(text=self._plain(option.text)) for option in options]

    def _plain(self, value: str) -> str:
        return html_text.from_html(value) if self._mapping.html else value

    def _text(self, start: Element, path: str) -> str:
        return self._plain(value_at(start, path)) if path else ""

    def _image(self, record: Element) -> Picture | None:
        mapping = self._mapping
        if not mapping.image:
            return None
        if mapping.image == IN_TEXT:
            inside = html_text.picture_in(value_at(record, mapping.text))
            return inside and self._picture(inside.src, inside.alt)
        written = next((slot.value for slot in find(record, mapping.image) if slot.value), "")
        alt, credit = value_at(record, mapping.alt), value_at(record, mapping.credit)
        return self._picture(written, alt, credit)

    def _picture(self, written: str, alt: str = "", credit: str = "") -> Picture | None:
        if written.lower() in _NO_PICTURE and not (written and self._names.is_stem(written)):
            return None
        return Picture(self._names.src_of(written), alt, credit)


def as_choices(options: Sequence[Option]) -> tuple[Choice, ...]:
    return tuple(
        Choice(each.text, bool(each.is_right), _origin=(position, each.text))
        for position, each in enumerate(options)
    )


def _kind_of(choices: Sequence[Choice]) -> Kind:
    if len(choices) != 2:
        return Kind.CHOICE
    are_words = all(len(choice.text) > 1 and choice.text[0].isalpha() for choice in choices)
    is_true_false = are_words and [truth_of(choice.text) for choice in choices] == [True, False]
    return Kind.TRUE_FALSE if is_true_false else Kind.CHOICE


def _in_document_order(record: Element, options: list[Option]) -> list[Option]:
    position = {element: index for index, element in enumerate(record.iter())}

    def place(slot: Slot) -> tuple[int, int]:
        keys = slot.element.keys()
        within = keys.index(slot.attribute) if slot.attribute else len(keys)
        return position.get(slot.element, 0), within

    return sorted(options, key=lambda option: place(option.slot))
