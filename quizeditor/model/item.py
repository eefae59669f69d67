"""Something that a pupil picks, orders or matches: a text, a picture, or both."""

from collections.abc import Hashable
from dataclasses import dataclass

from quizeditor.model.content import Content, RichText, is_blank
from quizeditor.model.media import Picture
from quizeditor.text.cleaning import comparable


class Option:
    """What an `Item` and a `Choice` have in common."""

    __slots__ = ()

    text: Content
    image: Picture | None

    @property
    def is_empty(self) -> bool:
        return self.image is None and is_blank(self.text)

    @property
    def reading(self) -> Content:
        """Its text. A picture alone is read by its description, or else by its name."""
        if self.image is None or not is_blank(self.text):
            return self.text
        return self.image.src if is_blank(self.image.alt) else self.image.alt

    @property
    def likeness(self) -> Hashable:
        """Equal for two that a pupil cannot tell apart. Capitals and marks count."""
        text = self.text
        words = text.pieces if type(text) is RichText else comparable(text)
        return (words, self.image.src) if self.image else words


@dataclass(frozen=True, slots=True)
class Item(Option):
    text: Content = ""
    image: Picture | None = None


def as_item(value: Item | Content) -> Item:
    return Item(value) if isinstance(value, str) else value
