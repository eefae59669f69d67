"""The quiz as immutable values, with no knowledge of files or windows.

What nearly every layer needs is named here. The rest is imported from its own module.
"""

from quizeditor.model.choice import Choice
from quizeditor.model.content import is_blank
from quizeditor.model.fields import Part
from quizeditor.model.item import Item
from quizeditor.model.kinds import Kind
from quizeditor.model.media import Picture, Sound
from quizeditor.model.question import Question
from quizeditor.model.quiz import Quiz

__all__ = ["Choice", "Item", "Kind", "Part", "Picture", "Question", "Quiz", "Sound", "is_blank"]
