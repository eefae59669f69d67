"""The dictionaries that come with the program, asked through real workers."""

import subprocess
import sys

import pytest

from quizeditor.errors import QuizError
from quizeditor.spelling import dictionaries
from quizeditor.spelling.speller import Speller


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("sl", "Izračunaj ČEBELA c\u030cas dr. črno-bel", "Izračnuaj cebela ljubljana Straße"),
        ("sl-SI", "čebela", "bee"),
        ("en", "colour color don’t ﬁsh", "colr čaj 日本"),
        ("en-GB", "colour", "color"),
        ("en_us", "color", "colour"),
        ("en-AU", "colour color", "colr"),
        ("it", "città dell’acqua perché", "perchè dell’aqcua"),
        ("de-AT", "Straße STRASSE Pﬂicht Was\u00adser bzw. Flussufer", "Strasse wasser čaj"),
    ],
)
def test_only_wrong_words_are_unknown(speller, language, right, wrong):
    assert speller.unknown(language, f"{right} {wrong}".split()).result() == set(wrong.split())


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("sl", "Izračnuaj", "Izračunaj"),
        ("sl", "mreznici", "mrežnici"),
        ("sl", "Zelezniski", "Železniški"),
        ("sl", "rekka", "reka"),
        ("de", "Strasse", "Straße"),
        ("de", "Fluß", "Fluss"),
        ("de", "groesste", "größte"),
        ("de", "Volkssouveranitat", "Volkssouveränität"),
        ("it", "perchè", "perché"),
        ("it", "citta'", "città"),
        ("it", "dell’aqcua", "dell’acqua"),
        ("it", "carateri", "caratteri"),
        ("it", "Qual'è", "Qual è"),
        ("en", "Secnd", "Second"),
        ("en", "Wrod", "Word"),
        ("en", "goverment", "government"),
    ],
)
def test_the_word_that_was_meant_is_suggested_first(speller, language, typed, meant):
    assert speller.suggestions(language, typed).result()[0] == meant


@pytest.mark.parametrize("word", ["日本語", "a" * 5000, "čaj\0x", "\ud800x"])
@pytest.mark.parametrize("language", ["sl", "de"])
def test_an_odd_word_is_unknown_and_breaks_nothing(speller, language, word):
    assert speller.unknown(language, [word]).result() == {word}
    assert word not in speller.suggestions(language, word).result()


def test_a_language_without_a_dictionary_is_not_called_right(speller):
    assert dictionaries.for_language("fi") == []
    with pytest.raises(QuizError, match="no dictionary for “fi”"):
        speller.unknown("fi", ["talo"]).result()


def test_after_closing_nothing_is_called_right():
    speller = Speller()
    speller.close()
    with pytest.raises(QuizError):
        speller.unknown("sl", ["cebela"]).result()


def run(program: str) -> str:
    return subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60).strip()


def test_the_caller_never_loads_hunspell_and_can_end_without_closing(speller):
    program = """
import sys
from quizeditor.spelling.speller import Speller
print(Speller().unknown("en", ["colr"]).result(), "hunspell" in sys.modules)
"""
    assert run(program) == "{'colr'} False"


def test_without_the_engine_it_says_so():
    program = """
import sys
sys.modules["hunspell"] = None
from quizeditor.spelling.speller import Speller, dictionaries
print(dictionaries.available(), Speller().unknown("en", ["colr"]).exception())
"""
    assert run(program).startswith("[] Spelling cannot be checked, because Hunspell is not")
