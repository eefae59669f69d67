"""Tells whether a text gives an answer away, without scolding questions that must name it."""

import re

from quizeditor.guessing.truth import truths
from quizeditor.text.cleaning import comparable

# "Is it true that…?" has its answer in it, and tells nothing.
_VERDICTS = truths("prose")
# The plural of "sheep" is "sheep", and "hotel" translates as "Hotel".
_ABOUT_A_WORD = re.compile(
    r"\b(?:plural|singular|tense|participle|translat|spell|how do you (?:say|write)"
    r"|množin|dvojin|ednin|preteklik|preved|prevod|kako (?:se )?(?:reče|zapiše|napiše)"
    r"|mehrzahl|einzahl|partizip|übersetz|wie (?:sagt|schreibt) man"
    r"|singolare|participio|traduc|traduz|come si (?:dice|scrive))"
)
# Not at the start of a sentence, where Slovenian "ali" only opens a question.
_ALTERNATIVES = re.compile(
    r"[\w,] (?:or|ali|ili|oder|od\.|oppure|ou) "
    r"|\bthan\b|er als\b|[šj][iae] (?:od|kot)\b|\bpiù \w+ (?:di|del\w*|tra|fra)\b"
)
_LETTERED = re.compile(r"\b[a1][.)] ?\S.*\b[b2][.)] ?\S")
# These count only near the answer: "o" is a Slovenian word too, and any sentence may have commas.
_LIST = re.compile(r"\w(?:[,;]| [-–]) \w+(?: \w+)?(?:[,;]| [-–]) \w|[^\W\d] ?/ ?[^\W\d]|[\w,] o ")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_SIGN = re.compile(r"[-+×*·÷=<>−√|²³%]")
_NUMBERING = re.compile(r"^\d{1,3}[.)] ")
_GAP = re.compile(r"__|\.{4}|……")
_BRACKETED = re.compile(r"\([^()]{1,100}\)")
_QUOTED = re.compile(r"(?:[\"“„»«‚‘]|(?<!\w)')([^\"“”„»«]{1,500}?)(?:[\"“”«»]|['‘’](?!\w))")
_LONGEST_ARTICLE = 3
_LONGEST_TEXT = 5000
_MOST_PLACES = 20


def reveals(text: str, answer: str, *, is_question: bool = True) -> bool:
    written, wanted = comparable(text[:_LONGEST_TEXT]), comparable(answer).strip(".!? ")
    # Not casefold(): "Straße" is not given away by "Strasse".
    text, answer = written.lower(), wanted.lower()
    if answer not in text or (len(answer) < 2 and not answer.isdigit()):
        return False
    if is_question:
        if _must_name(text, answer) or _is_material(written, wanted):
            return False
        # "Find the verb in “The dog runs”" has to quote its answer.
        text = _QUOTED.sub(lambda quote: quote[0] if quote[1] == answer else " ", text)
        text = _NUMBERING.sub("", text)
    return _stands_alone(text, answer)


def _must_name(text: str, answer: str) -> bool:
    if answer in _VERDICTS or _ABOUT_A_WORD.search(text):
        return True
    # A result may well equal one of the numbers that it is worked out from.
    is_sum = len(_NUMBER.findall(text)) > len(_NUMBER.findall(answer)) or _SIGN.search(text)
    if is_sum and _NUMBER.match(answer.lstrip("-−")):
        return True
    # "She ___ (put) it down", "Die Katze und ___ Maus"
    is_cue = any(answer in cue for cue in _BRACKETED.findall(text))
    if _GAP.search(text) and (is_cue or len(answer) <= _LONGEST_ARTICLE):
        return True
    return _is_offered(text, answer)


def _is_offered(text: str, answer: str) -> bool:
    """Whether the answer is one of several things that the question names to choose from."""
    start = text.find(answer)
    nearby = text[max(0, start - 30) : start + len(answer) + 30]
    return bool(_ALTERNATIVES.search(text) or _LETTERED.search(text) or _LIST.search(nearby))


def _is_material(text: str, answer: str) -> bool:
    """Whether the answer is only in what the task works on, as in "Find the verb: Dogs run."."""
    task, _colon, material = text.partition(": ")
    is_elsewhere = _stands_alone(task.lower(), answer.lower())
    return bool(material) and not (
        is_elsewhere or material.endswith("?") or material.strip(".! ") == answer
    )


def _stands_alone(text: str, answer: str) -> bool:
    """As whole words: "2" is not in "12" or "2.5", nor "Rim" in "primer"."""
    start = -1
    for _place in range(_MOST_PLACES):
        if (start := text.find(answer, start + 1)) < 0:
            break
        end = start + len(answer)
        before, after = text[max(0, start - 2) : start], text[end : end + 2]
        if not re.search(r"\w$|\d[.,:/]$", before) and not re.match(r"\w|[.,:/]\d", after):
            return True
    return False
