"""A letter or digit alone below the choices names the right one, if nearly all have one."""

from quizeditor.formats.documents.typed.drafts import is_asking
from quizeditor.formats.documents.typed.lines import Form, Line

_LETTERS = "abcdefgh"
_PLACES = {key: at for keys in (_LETTERS, "ABCDEFGH", "12345678") for at, key in enumerate(keys)}


def settle_lone_keys(lines: list[Line]) -> None:
    lone = [at for at, line in enumerate(lines) if line.text in _PLACES and _ends_block(lines, at)]
    keyed = [(lines[at], _choices_above(lines, at)) for at in lone]
    keyed = [(key, choices) for key, choices in keyed if len(choices) > max(1, _PLACES[key.text])]
    # Below other single signs, or a digit below numbers, it may be just the last choice.
    are_worded = any(
        choice.label or (len(choice.text) > 1 and not choice.text[0].isdigit())
        for _key, choices in keyed
        for choice in choices
    )
    if len(keyed) < 2 or not are_worded:
        return
    asked = sum(is_asking(line.text) for line in lines)
    lettered = sum(line.form is Form.CHOICE and line.label in "aA" for line in lines)
    counts_from_zero = any(x.text == "0" and _ends_block(lines, at) for at, x in enumerate(lines))
    if counts_from_zero or len(keyed) <= 0.8 * max(asked, lettered):
        return
    for key, choices in keyed:
        for choice, letter in zip(choices, _LETTERS, strict=False):
            if choice.form is Form.NUMBERED:
                choice.label, choice.start = "", 0
            choice.form, choice.label = Form.CHOICE, choice.label or letter
        key.form = Form.ANSWER
        key.text = choices[_PLACES[key.text]].label if key.text.isdigit() else key.text


def _ends_block(lines: list[Line], at: int) -> bool:
    if lines[at].form is not Form.PLAIN or lines[at].follows_gap:
        return False
    following = lines[at + 1 : at + 3]
    if not following or following[0].follows_gap or is_asking(following[0].text):
        return True
    return following[0].form in (Form.NUMBERED, Form.QUESTION) or following[-1].label in ("a", "A")


def _choices_above(lines: list[Line], key: int) -> list[Line]:
    """The lettered lines, or else the plain ones between the key and its question."""
    form = Form.CHOICE if key and lines[key - 1].form is Form.CHOICE else Form.PLAIN
    for at in reversed(range(max(0, key - len(_LETTERS) - 1), key)):
        line = lines[at]
        is_stem = form is Form.PLAIN and (is_asking(line.text) or line.follows_gap)
        is_year = form is Form.PLAIN and line.form is Form.NUMBERED and len(line.label) == 4
        if is_stem or not (line.form is form or is_year):
            return lines[at + 1 : key]
    return []
