"""The shape of an entry in the catalogue."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTICE = "notice"


class Words(NamedTuple):
    message: str
    hint: str


class Entry(NamedTuple):
    severity: Severity
    # One code can have several causes, each with its own words; "" is the plain one.
    cases: Mapping[str, Words]
    repairable: bool = False


def one_case(message: str, hint: str) -> Mapping[str, Words]:
    return {"": Words(message, hint)}
