"""Describes the fields of a question or a quiz, for code that must treat all of them alike."""

import dataclasses
from enum import Enum, auto
from typing import Any, NamedTuple


class Part(Enum):
    """A field of a question or of the quiz: what a finding, or an undo step, points at."""

    # Enum's own hash is Python code, and parts are keys in every question that is read.
    __hash__ = object.__hash__

    TEXT = auto()
    ANSWERS = auto()
    IMAGE = auto()
    IMAGE_ALT = auto()
    IMAGE_CREDIT = auto()
    ANSWER_IMAGE = auto()
    ANSWER_IMAGE_ALT = auto()
    ANSWER_IMAGE_CREDIT = auto()
    TOPIC = auto()
    EXPLANATION = auto()
    OPTION_IMAGE = auto()  # of a choice, an item or a side of a pair
    OPTION_IMAGE_ALT = auto()
    OPTION_IMAGE_CREDIT = auto()
    SOUND = auto()
    SOUND_ALT = auto()
    SOUND_CREDIT = auto()
    POINTS = auto()
    KEEP_ORDER = auto()
    SPELLING = auto()  # whether it is checked
    TITLE = auto()
    AUTHOR = auto()
    DESCRIPTION = auto()


class Field(NamedTuple):
    """An optional field. A format that does not hold it lists `label` among its losses."""

    name: str
    empty: Any  # its value when it is not used
    part: Part
    label: str  # to be translated
    captions: tuple[Part, ...]  # of a picture or a sound: the parts that are its alt and credit


def about(part: Part, label: str, *captions: Part) -> dict[str, Any]:
    """The `metadata` that makes a `Field` of a dataclass's field."""
    return {"part": part, "label": label, "captions": captions}


def fields_of(cls: type) -> tuple[Field, ...]:
    """Those that have such metadata, in the order of their parts."""
    described = (each for each in dataclasses.fields(cls) if each.metadata)
    fields = (Field(each.name, each.default, **each.metadata) for each in described)
    return tuple(sorted(fields, key=lambda field: field.part.value))
