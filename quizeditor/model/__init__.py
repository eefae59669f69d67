"""The quiz as immutable values, with no knowledge of files or windows."""

from quizeditor.model.quiz import (
    NEW_CHOICE,
    Choice,
    ChoiceOrigin,
    Kind,
    Origin,
    Part,
    Picture,
    Question,
    Quiz,
    is_blank,
    line_of,
    new_id,
    options_of,
    picture_names,
    pictures_of,
)

__all__ = [
    "NEW_CHOICE",
    "Choice",
    "ChoiceOrigin",
    "Kind",
    "Origin",
    "Part",
    "Picture",
    "Question",
    "Quiz",
    "is_blank",
    "line_of",
    "new_id",
    "options_of",
    "picture_names",
    "pictures_of",
]
