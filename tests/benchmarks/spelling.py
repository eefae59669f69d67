"""How often a seeded slip of typing is noticed and mended, in the words of our own catalogues."""

import gettext
import time
from contextlib import closing
from random import Random

from quizeditor.spelling.speller import Speller
from quizeditor.spelling.words import words_in
from quizeditor.text.cleaning import without_accents
from tests.benchmarks.results import Result, percentile
from tests.support.packages import REPOSITORY

SLIPS = 200
KEYBOARD = "qwertzuiop asdfghjkl yxcvbnm"


def words_of(language):
    code = "sl" if language == "en" else language
    catalogue = gettext.translation("quizeditor", REPOSITORY / "quizeditor" / "locale", [code])
    texts = (str(key if language == "en" else text) for key, text in catalogue._catalog.items())
    return sorted({word.text for text in texts for word in words_in(text) if len(word.text) > 4})


def mistyped(word, random):
    """With a letter dropped, doubled, swapped or off by one key, or without its accents."""
    at = random.randrange(1, len(word) - 1)
    before, letter, after = word[:at], word[at], word[at + 1 :]
    beside = KEYBOARD[KEYBOARD.find(letter) - 1].strip() or KEYBOARD[KEYBOARD.find(letter) + 1]
    slips = {
        before + after,
        before + 2 * letter + after,
        before + after[0] + letter + after[1:],
        before + beside + after,
        word[0] + without_accents(word[1:]),
    }
    return random.choice(sorted(slips - {word}))


def run():
    with closing(Speller()) as speller:
        for language in ("sl", "en", "it", "de"):
            random, words = Random(1), words_of(language)
            known = sorted(set(words) - speller.unknown(language, words).result())
            meant = {mistyped(word, random): word for word in random.sample(known, SLIPS)}
            noticed, first, offered, times = speller.unknown(language, meant).result(), 0, 0, []
            for typed in sorted(noticed):
                start = time.perf_counter()
                found = speller.suggestions(language, typed).result()
                times.append(1000 * (time.perf_counter() - start))
                first += found[:1] == [meant[typed]]
                offered += meant[typed] in found
            yield Result(f"{language}: slips noticed", 100 * len(noticed) / len(meant), "%")
            yield Result(f"{language}: of those, suggested first", 100 * first / len(noticed), "%")
            yield Result(f"{language}: suggested at all", 100 * offered / len(noticed), "%")
            yield Result(f"{language}: suggestions, median", percentile(times, 0.5), "ms")
