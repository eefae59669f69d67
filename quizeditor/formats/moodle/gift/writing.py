"""Writes a GIFT file."""

from quizeditor.findings.loss import Losses
from quizeditor.formats.flattening import Flattened
from quizeditor.formats.moodle.common.outgoing import MOODLE, TOPICS, Outgoing, Type, outgoing
from quizeditor.formats.moodle.gift.escapes import escaped
from quizeditor.i18n import N_

HOLDS = MOODLE
_ARROWS = N_("“->” in one of several answers, which is written as “→”")
_PLAIN = "[plain]"


def write(flat: Flattened) -> bytes:
    paragraphs = []
    for each in outgoing(flat):
        if each.category:
            if "\\" in each.category:  # Moodle garbles an escape in a category's name.
                flat.losses.note(TOPICS, each.number)
            paragraphs.append(f"$CATEGORY: {each.category}\n")
        lines = _answer_lines(each, flat.losses)
        if explanation := each.question.explanation:
            lines.append(f"####{_text(explanation)}")
        block = "".join(f"\t{line}\n" for line in lines)
        paragraphs.append(f"{_PLAIN}{escaped(each.question.text)} {{\n{block}}}\n")
    flat.losses.sort_by_question()
    return "\n".join(paragraphs).encode()


def _text(text: str) -> str:
    """Naming the format keeps a text's start from being read as a weight or as another format."""
    return _PLAIN * text.startswith(("%", "[")) + escaped(text)


def _answer_lines(each: Outgoing, losses: Losses) -> list[str]:
    options = each.options
    if each.type is Type.TRUE_FALSE:
        return ["TRUE" if options[0][1] == "100" else "FALSE"]
    if each.type is Type.SHORT and any("->" in text for text, _grade in options):
        # Moodle takes any block that has both = and -> for a matching question.
        if len(options) == 1:
            return [_PLAIN + escaped(options[0][0])]
        losses.note(_ARROWS, each.number)
        options = [(text.replace("->", "→"), grade) for text, grade in options]
    signs = [{"100": "=", "0": "~"}.get(grade, f"~%{grade}%") for _text, grade in options]
    if each.type is Type.CHOICE and set(signs) == {"="}:
        signs[0] = "~%100%"  # Only a tilde makes them choices.
    return [sign + _text(text) for sign, (text, _grade) in zip(signs, options, strict=True)]
