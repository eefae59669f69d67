"""The words in a found question's row."""

from quizeditor.i18n import _
from quizeditor.library.searching import Hit
from quizeditor.library.words import matches_in, words_in
from quizeditor.text.cleaning import one_line

_LONGEST, _LONGEST_BESIDE_A_FIND, _BEFORE_A_FIND = 300, 40, 20


def text_of(hit: Hit) -> str:
    return one_line(hit.entry.text, _LONGEST) or _("(no text)")


def answer_of(hit: Hit, words: tuple[str, ...]) -> str:
    """The right answer, and where a word was found if neither that nor the question has it."""
    entry = hit.entry
    shown, rest = words_in(f"{entry.text} {entry.answer}"), one_line(entry.rest)
    unseen = tuple(each for each in words if not any(word.startswith(each) for word in shown))
    if not (finds := matches_in(rest, unseen)):
        return entry.answer and f"✓ {one_line(entry.answer)}"
    start = rest.rfind(" ", 0, max(0, finds[0][0] - _BEFORE_A_FIND)) + 1
    place = _("found in: {text}").format(text="…" * bool(start) + rest[start:])
    answer = entry.answer and f"✓ {one_line(entry.answer, _LONGEST_BESIDE_A_FIND)}"
    return f"{answer}   ({place})".lstrip()
