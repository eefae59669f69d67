"""Where each part of a quiz stands in a dialect, and how that is noted in the file."""

import re
from dataclasses import asdict, dataclass, fields
from enum import StrEnum

from lxml import etree

from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.index.notes import is_note
from quizeditor.markup.xml.parsing import Element

_TARGET = "quizeditor-dialect"
_VERSION = 1
_PAIR = re.compile(r"""([\w-]{1,40}+)\s*+=\s*+(["'])([^"']{0,2000}+)\2""")
_NAME = r"""[^\s"'<>&?*{}/@.:][^\s"'<>&?*{}/@:]*+"""
_BELOW = rf"(?:{_NAME}/)*+@?{_NAME}"
_PATH = re.compile(rf"\.|:img|{_BELOW}")
# Only a topic may stand above its question, and a flag beside its choice.
_UPWARD_PATH = re.compile(rf"(?:\.\./)*+(?:\.\.|{_BELOW})")

# As the place of the picture: an <img> in the HTML of the question's text.
IN_TEXT = ":img"


class Mark(StrEnum):
    """How a file says which choice is right."""

    NONE = ""  # with a `key`: it can be read in several ways, and only a teacher can choose
    FLAG = "flag"  # each choice says, at `key`, whether it is right
    WRONG_FLAG = "wrong-flag"
    STAR = "star"  # the right choice begins or ends with "*"
    LETTER = "letter"  # the question names it, at `key`
    NUMBER = "number"
    NUMBER_FROM_0 = "number0"
    LABEL = "label"  # `key` repeats what the choice has at `label`, or the name of its tag
    TEXT = "text"
    APART = "apart"  # `choices` are the wrong ones, and `answers` the right ones
    FIRST = "first"  # never inferred: only a teacher can know this


KEYED = (Mark.LETTER, Mark.NUMBER, Mark.NUMBER_FROM_0, Mark.LABEL, Mark.TEXT)
FLAGGED = (Mark.FLAG, Mark.WRONG_FLAG)


@dataclass(frozen=True)
class Mapping:
    """Each place is a path (see `paths`), and empty where the dialect has no such part."""

    # The names of the elements that are questions, at any depth, parted by "|".
    question: str
    # With no wrapper around a question: the siblings that belong to it, on either side.
    after: str = ""
    before: str = ""

    # From a question. A topic that begins with "../" is that of the group around it.
    text: str = ""
    image: str = ""
    alt: str = ""
    credit: str = ""
    answers: str = ""
    choices: str = ""
    key: str = ""
    answer_image: str = ""
    explanation: str = ""
    topic: str = ""

    # From a choice; so is `key`, for a flag: "../correct#" is the one with the choice's number.
    choice_text: str = "."
    label: str = ""
    mark: Mark = Mark.NONE
    letters: str = "abcdefgh"  # of the choices, in order

    # From the root.
    title: str = ""
    author: str = ""
    description: str = ""
    lang: str = ""

    html: bool = False
    bare_names: bool = False  # pictures are named without their suffix
    # With "field/@name" here, the other paths know <field name="answer"> as "answer".
    field_names: str = ""

    @property
    def is_flat(self) -> bool:
        return bool(self.after or self.before)

    @property
    def keeps_places(self) -> bool:
        """Whether a right choice can stand anywhere. Where it cannot, the server must shuffle."""
        return self.mark not in (Mark.APART, Mark.FIRST)


def _notes(root: Element) -> list[etree._ProcessingInstruction]:
    siblings = root.itersiblings(preceding=True)
    instructions = (each for each in siblings if isinstance(each, etree._ProcessingInstruction))
    return [each for each in instructions if each.target == _TARGET]


def noted_mapping(root: Element, file: str) -> Mapping | None:
    """The mapping written before the root, if there is a usable one."""
    notes = _notes(root)
    if not notes:
        return None
    # Not lxml's `attrib`, which passes over names with a hyphen.
    noted = {name: value for name, _quote, value in _PAIR.findall(notes[0].text or "")}
    version = noted.get("v", "")[:9]
    if version.isdecimal() and int(version) > _VERSION:
        line, newer = notes[0].sourceline, f"{_TARGET} {version}"
        raise QuizError.because(found("format-newer", file=file, line=line, format=newer))
    values: dict[str, object] = {}
    for field in fields(Mapping):
        value = noted.get(field.name.replace("_", "-"))
        pattern = _UPWARD_PATH if field.name in ("topic", "key") else _PATH
        if value is None or not pattern.fullmatch(value):
            continue
        if field.name == "key" and value.startswith("..") and noted.get("mark") not in FLAGGED:
            continue
        if field.name == "letters" and not value.isalpha():
            continue
        if field.name == "mark":
            values["mark"] = Mark(value) if value in list(Mark) else Mark.NONE
        else:
            values[field.name] = value == "true" if field.type is bool else value
    return Mapping(**values) if values.get("question") else None  # type: ignore[arg-type]


def note_of(mapping: Mapping) -> str:
    usual = asdict(Mapping(""))
    pairs = (
        f'{name.replace("_", "-")}="{"true" if value is True else value}"'
        for name, value in asdict(mapping).items()
        if value != usual[name]
    )
    return f'<?{_TARGET} v="{_VERSION}" {" ".join(pairs)}?>'


def around_root(root: Element, *, with_comments: bool = True) -> tuple[list[str], list[str]]:
    """The comments and instructions before and after the root, but for our own notes."""
    ours, above = _notes(root), root.itersiblings(preceding=True)
    before = [each for each in above if each not in ours and not is_note(each)][::-1]

    def written(nodes: list[Element]) -> list[str]:
        wanted = (node for node in nodes if with_comments or not isinstance(node, etree._Comment))
        return [etree.tostring(node, encoding="unicode", with_tail=False) for node in wanted]

    return written(before), written(list(root.itersiblings()))
