"""The quiz as immutable values, with no knowledge of files or windows."""

from quizeditor.model.choice import NEW_CHOICE, Choice
from quizeditor.model.content import Content, is_blank
from quizeditor.model.fields import Field, Part
from quizeditor.model.kinds import KINDS, AnyBody, Kind
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.model.question import (
    FIELDS,
    PICTURE_FIELDS,
    PICTURE_OF,
    Origin,
    Picture,
    Question,
    line_of,
    map_contents,
    map_pictures,
    map_texts,
    new_id,
    options_of,
    pictures_of,
    texts_of,
    with_body,
)
from quizeditor.model.quiz import DETAILS, Quiz, picture_names, picture_uses

__all__ = [
    "DETAILS",
    "FIELDS",
    "KINDS",
    "NEW_CHOICE",
    "PICTURE_FIELDS",
    "PICTURE_OF",
    "AnyBody",
    "Choice",
    "Choices",
    "Content",
    "Field",
    "Kind",
    "OpenAnswer",
    "Origin",
    "Part",
    "Picture",
    "Question",
    "Quiz",
    "TrueFalse",
    "is_blank",
    "line_of",
    "map_contents",
    "map_pictures",
    "map_texts",
    "new_id",
    "options_of",
    "picture_names",
    "picture_uses",
    "pictures_of",
    "texts_of",
    "with_body",
]
