"""Tells GIFT from prose and sheets that merely have braces."""

import re

from quizeditor.formats.moodle.common.gaps import CLOZE_START
from quizeditor.formats.moodle.gift.escapes import hidden
from quizeditor.formats.moodle.gift.splitting import CATEGORY, TRUE_OR_FALSE, Entry, entries
from quizeditor.formats.source import Source

_SAMPLE = 200_000
_OTHER_LINES_EACH = 5  # One "{T}" in pages of prose is not GIFT.
_MARKER = re.compile(r"::[^\n]+?::|\[(?:html|moodle|plain|markdown)\]")
_OPTIONS = re.compile(rf"\s*+(?:[=~]\s*+\S|#\s*+[=~]|####|>\d.*\n|{CLOZE_START})")
_NUMBER = re.compile(r"\s*+#\s*+[-+]?\d[-\d.,:eE ]*+\s*+(?:[#~=]|\Z)")
_VERDICT = re.compile(rf"\s*+{TRUE_OR_FALSE}(?:#|\Z)")
_NEXT_CELL = re.compile(r"[^\n]*?(?:[,;\t]\w|[,;\t]\"|\"[,;\t])")
_TYPED_CHOICE = re.compile(r"^[ \t]*+(?:\*?[a-dA-D][.)] |ANSWER:)", re.M)


def confidence(source: Source) -> float:
    answered = other_lines = 0
    for entry in entries(hidden(source.text[:_SAMPLE])):
        first = entry.texts[0]
        if CATEGORY.match(first) or (entry.blocks and _MARKER.match(first)):
            return 1.0
        if _has_answers(entry):
            answered += 1
            other_lines += _OTHER_LINES_EACH * len(_TYPED_CHOICE.findall(entry.texts[-1]))
            other_lines += first.count("\n") // _OTHER_LINES_EACH
        else:
            other_lines += "".join(entry.texts).strip().count("\n") + 1
    return 0.97 if answered and other_lines <= _OTHER_LINES_EACH * answered else 0.0


def _has_answers(entry: Entry) -> bool:
    if not entry.blocks:
        return False
    before, block, after = entry.texts[0], entry.blocks[0], entry.texts[1]
    if _OPTIONS.match(block) and (len(re.findall("[=~]", block)) > 1 or "\n" in block):
        return True
    if _NEXT_CELL.match(after) or before.endswith((",", ";", ',"', ';"')):
        return False
    if _OPTIONS.match(block) or _NUMBER.match(block):
        return True
    if re.search(r"\w", after):
        return False
    ends_sentence = before.rstrip(" \n").endswith(("?", ".", "!"))
    return bool(_VERDICT.match(block)) or (ends_sentence and "\n" not in block.strip())
