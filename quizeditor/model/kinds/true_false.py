"""A statement that is true or false: two choices, of which the first means true."""

from dataclasses import replace
from typing import Self

from quizeditor.i18n import _, primary_language
from quizeditor.model.choice import NEW_CHOICE, Choice
from quizeditor.model.content import Content
from quizeditor.model.kinds.choices import ChoiceBody, Choices

# These become the quiz's own text, so they follow its language and not the window's.
_TRUE_AND_FALSE = {
    "de": ("Richtig", "Falsch"),
    "en": ("True", "False"),
    "es": ("Verdadero", "Falso"),
    "fr": ("Vrai", "Faux"),
    "hr": ("Točno", "Netočno"),
    "hu": ("Igaz", "Hamis"),
    "it": ("Vero", "Falso"),
    "sl": ("Drži", "Ne drži"),
}
GIVEN_WORDS = frozenset(word for pair in _TRUE_AND_FALSE.values() for word in pair)


def true_and_false(lang: str) -> tuple[str, str]:
    return _TRUE_AND_FALSE.get(primary_language(lang)) or (_("True"), _("False"))


class TrueFalse(ChoiceBody):
    __slots__ = ()
    name = "true-false"
    _unmarked_case = "true-false"

    def __init__(self, choices: tuple[Choice, ...] = ()) -> None:
        if len(choices) > 2:
            raise ValueError("a true/false question has two choices")
        super().__init__(choices)

    @classmethod
    def unticked(cls, lang: str) -> Self:
        return cls(tuple(replace(NEW_CHOICE, text=word) for word in true_and_false(lang)))

    def flattened(self, text: Content, lang: str) -> tuple[Content, Choices]:
        return text, Choices(self.choices)
