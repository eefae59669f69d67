"""Other dictionaries, as a teacher downloads them."""

import random

import pytest

from quizeditor.errors import QuizError
from quizeditor.spelling import dictionaries
from tests.support.packages import make_folder, make_zip

RULES = "SET UTF-8\nTRY aeijkruć\nSFX A Y 1\nSFX A a e a\n"
WORDS = "2\nrijeka/A\nkuća/A\n"


def pair(stem, words=WORDS, rules=RULES):
    return {f"{stem}.dic": words, f"{stem}.aff": rules}


def added():
    return [each.tag for each in dictionaries.available() if each.is_added]


@pytest.fixture(autouse=True)
def home_with_a_caron(speller, tmp_path, monkeypatch):
    monkeypatch.setenv("QUIZEDITOR_HOME", str(tmp_path / "učiteljica"))


@pytest.mark.parametrize("chosen", ["hr_HR.dic", "hr_HR.aff"])
def test_either_file_of_a_pair_adds_it_until_it_is_removed(speller, tmp_path, chosen):
    folder = make_folder(tmp_path / "downloads", pair("hr_HR") | pair("bs"))
    (dictionary,) = dictionaries.add(folder / chosen)
    (folder / chosen).unlink()
    assert dictionaries.for_language("hr") == [dictionary]
    assert speller.unknown("hr", ["rijeke", "kuće", "reka"]).result() == {"reka"}
    assert speller.suggestions("hr", "kuce").result() == ["kuće"]
    dictionaries.remove(dictionary)
    assert added() == []


@pytest.mark.parametrize(
    ("name", "files", "tags"),
    [
        ("dict-hr.oxt", pair("hr_HR") | {"hyph_hr_HR.dic": "UTF-8\n.a1"}, ["hr-HR"]),
        ("croatian.xpi", pair("dictionaries/hr") | {"manifest.json": "{}"}, ["hr"]),
        ("mac.zip", pair("x/hr") | pair("__MACOSX/x/._hr", "\0", "\0"), ["hr"]),
        ("sr.oxt", pair("sr") | pair("sr-Latn"), ["sr", "sr-Latn"]),
        ("de.oxt", pair("de_AT_frami") | pair("de_CH_frami"), ["de-AT", "de-CH"]),
        ("fr.oxt", pair("fr-classique") | pair("fr-moderne"), ["fr"]),
        ("any.zip", pair("index", rules=f"LANG hr_HR\n{RULES}"), ["hr-HR"]),
        ("old.zip", {"HR.DIC": WORDS, "HR.AFF": RULES}, ["hr"]),
    ],
)
def test_an_archive_gives_each_of_its_dictionaries(tmp_path, name, files, tags):
    dictionaries.add(make_zip(tmp_path / name, files))
    assert added() == tags


@pytest.mark.parametrize(
    ("charset", "codec", "word"),
    [
        ("ISO8859-2", "iso8859-2", "kuća"),
        ("microsoft-cp1251", "cp1251", "река"),
        ("UTF-8", "utf-8-sig", "река"),
    ],
)
def test_its_character_set_is_honoured(speller, tmp_path, charset, codec, word):
    files = pair("sr", f"1\r\n{word}\r\n".encode(codec), f"SET {charset}\r\n".encode(codec))
    dictionaries.add(make_zip(tmp_path / "sr.zip", files))
    assert speller.unknown("sr", [word, "日本"]).result() == {"日本"}


def test_a_newer_one_replaces_the_older_at_once(speller, tmp_path):
    for words, unknown in ((WORDS, "more"), ("1\nmore\n", "rijeka")):
        dictionaries.add(make_zip(tmp_path / "hr.zip", pair("hr", words)))
        assert speller.unknown("hr", ["more", "rijeka"]).result() == {unknown}


def test_an_added_one_extends_the_programs_own(speller, tmp_path):
    dictionaries.add(make_zip(tmp_path / "sl.zip", pair("sl_SI", "1\npiktogram\n")))
    for language in ("sl", "sl-SI"):
        assert speller.unknown(language, ["piktogram", "čebela", "cas"]).result() == {"cas"}


def test_of_many_regions_few_serve_and_the_main_one_first(tmp_path):
    files = {}
    for region in ("AR", "BO", "CL", "ES", "MX"):
        files |= pair(f"es_{region}")
    dictionaries.add(make_zip(tmp_path / "es.oxt", files))
    assert [each.tag for each in dictionaries.for_language("es")] == ["es-ES", "es-AR", "es-BO"]
    assert [each.tag for each in dictionaries.for_language("es-MX")] == ["es-MX"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"hr.dic": WORDS}, "Put “hr.aff” into the same folder as “hr.dic”"),
        (pair("Croatian"), "language of “Croatian.dic” is not known"),
        (pair("hr", ""), "“hr.dic” is damaged"),
        (pair("hr", "<html>\n<body>\nNot found\n</body>\n"), "“hr.dic” is damaged"),
        (pair("hr", random.Random(1).randbytes(50_000)), "“hr.dic” is damaged"),
        (pair("hr", rules="SET NO-SUCH-SET\n"), "“hr.dic” is damaged"),
        ({"hr.oxt": "<html>"}, "“hr.oxt” holds no Hunspell dictionary"),
    ],
)
def test_what_does_not_work_is_refused_with_its_cause(tmp_path, files, cause):
    folder = make_folder(tmp_path / "downloads", files)
    with pytest.raises(QuizError, match=cause):
        dictionaries.add(folder / next(iter(files)))
    assert added() == []


def test_a_damaged_one_does_not_replace_one_that_works(speller, tmp_path):
    dictionaries.add(make_zip(tmp_path / "hr.zip", pair("hr")))
    with pytest.raises(QuizError):
        dictionaries.add(make_zip(tmp_path / "both.zip", pair("bs") | pair("hr", "")))
    assert added() == ["hr"]
    assert speller.unknown("hr", ["rijeka"]).result() == set()


def test_one_that_is_damaged_later_is_reported_and_the_others_go_on(speller, tmp_path):
    (dictionary,) = dictionaries.add(make_zip(tmp_path / "hr.zip", pair("hr")))
    dictionary.words.write_bytes(bytes(100))
    with pytest.raises(QuizError, match="may be damaged"):
        speller.unknown("hr", ["rijeka"]).result()
    assert speller.unknown("en", ["river", "rivr"]).result() == {"rivr"}
