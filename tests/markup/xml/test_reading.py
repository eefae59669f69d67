"""What text editors, and hands, do to an index."""

import codecs
import re

import pytest

from quizeditor.storage.opening import open_package
from tests.support.packages import (
    DECLARATION,
    choice_question,
    codes_in,
    findings_in,
    index,
    make_file,
    make_folder,
    png,
    question,
)

SLOVENIAN = "Kaj počne čebela, ko išče žajbelj?"


def declared(encoding: str, text=SLOVENIAN) -> str:
    return index(question(text), declaration=DECLARATION.replace("UTF-8", encoding))


def read(tmp_path, content):
    path = make_file(tmp_path / "index.xml", content)
    findings = findings_in(path)
    assert all("None" not in finding.message + finding.hint for finding in findings)
    return open_package(path).snapshot.quiz, findings


SOUND = {
    "Notepad's UTF-8 with a mark": declared("UTF-8").encode("utf-8-sig"),
    "a mark over an old declaration": declared("windows-1250").encode("utf-8-sig"),
    "Notepad's Unicode": codecs.BOM_UTF16_LE + declared("UTF-8").encode("utf-16-le"),
    "big-endian UTF-16": codecs.BOM_UTF16_BE + declared("UTF-16").encode("utf-16-be"),
    "Windows-1250": declared("Windows-1250").encode("cp1250"),
    "ISO-8859-2": declared("iso-8859-2").encode("iso8859-2"),
    "character references": declared("us-ascii").encode("ascii", "xmlcharrefreplace"),
    "no declaration": index(question(SLOVENIAN), declaration=""),
    "single quotes": declared("utf-8").replace('"', "'"),
    "Windows line ends": declared("UTF-8").replace("\n", "\r\n"),
    "old Mac line ends": declared("UTF-8").replace("\n", "\r"),
    "a plain DOCTYPE": declared("UTF-8").replace("<quiz", '<!DOCTYPE quiz SYSTEM "q.dtd"><quiz'),
    "a DOCTYPE with rules": declared("UTF-8").replace(
        "<quiz", "<!DOCTYPE quiz [<!ELEMENT quiz ANY>]><quiz"
    ),
    "a style sheet": declared("UTF-8").replace("<quiz", '<?xml-stylesheet href="a.css"?><quiz'),
    "a comment on entities": declared("UTF-8").replace(
        "<quiz", "<!DOCTYPE quiz><!-- no <!ENTITY here --><quiz"
    ),
}


@pytest.mark.parametrize("kind", SOUND)
def test_a_sound_index_is_valid_however_it_was_saved(tmp_path, kind):
    quiz, findings = read(tmp_path, SOUND[kind])
    assert findings == ()
    assert quiz.questions[0].text == SLOVENIAN


@pytest.mark.parametrize(
    ("text", "claimed", "actual"),
    [
        (SLOVENIAN, "UTF-8", "cp1250"),
        (SLOVENIAN, "UTF-8", "iso8859-2"),
        (SLOVENIAN, "UTF-8", "cp852"),
        (SLOVENIAN, "ISO-8859-2", "cp1250"),
        (SLOVENIAN, "windows-1250", "utf-8"),
        (SLOVENIAN, "ISO-8859-1", "utf-8"),
        (SLOVENIAN, "UTF-16", "utf-8"),
        (SLOVENIAN, "ANSI", "cp1250"),
        (SLOVENIAN, "unicode_escape", "utf-8"),
        ("Koliko nog ima mačka?", "UTF-8", "cp1250"),
        ("Kaj je čebela, kje teče Soča in kako se oglaša mačka?", "windows-1252", "cp1250"),
        ("Kaj je čebela, kje teče Soča in kako se igra mačka?", "ISO-8859-1", "cp1250"),
        ("Wie heißt die größte Straße?", "UTF-8", "cp1252"),
        ("Qual è la città più grande?", "UTF-8", "cp1252"),
        ("Chi è Dante?", "UTF-8", "cp1252"),
        ("Koliko je 7 × 8 €?", "UTF-8", "cp1250"),
        ("Какая гора самая высокая в нашей стране?", "UTF-8", "cp1251"),
    ],
)
def test_a_wrong_encoding_is_one_finding_and_loses_no_letter(tmp_path, text, claimed, actual):
    quiz, findings = read(tmp_path, declared(claimed, text).encode(actual))
    assert [(each.code, each.fixable) for each in findings] == [("xml-encoding", True)]
    assert quiz.questions[0].text == text


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("Qui est le père, la mère et le frère de Molière?", ""),
        ("père, mère, frère", ""),
        ("Kaj pomeni père in kako se napiše mère?", "sl"),
        ("Kaj je père, mère, frère, fenêtre ali garçon, in kje je voilà?", "sl"),
        ("Qual è il caffè, cioè il tè, che più ti piace?", ""),
        ("Hvad er æbler, pærer og blåbær på dansk?", ""),
        ("¿Cuál es el año del niño en España?", ""),
    ],
)
def test_a_western_text_is_read_as_it_is_declared(tmp_path, text, lang):
    declaration = '<?xml version="1.0" encoding="windows-1252"?>\n'
    written = index(question(text), lang=lang, declaration=declaration)
    quiz, findings = read(tmp_path, written.encode("cp1252"))
    assert (quiz.questions[0].text, findings) == (text, ())


def test_lines_added_in_another_encoding_are_read_too(tmp_path):
    data = index(question(SLOVENIAN), question("ADDED")).encode()
    quiz, findings = read(tmp_path, data.replace(b"ADDED", "Kje živi močerad?".encode("cp1250")))
    assert [finding.code for finding in findings] == ["xml-encoding"]
    assert [each.text for each in quiz.questions] == [SLOVENIAN, "Kje živi močerad?"]


@pytest.mark.parametrize(
    ("written", "meant", "column"),
    [
        ("Tom & Jerry", "Tom & Jerry", 23),
        ("R&D; &amp; more", "R&D; & more", 20),
        ("5&nbsp;m", "5\u00a0m", 20),
        ("&ccaron;aj", "čaj", 19),
        ("Is 3 < 5?", "Is 3 < 5?", 24),
        ("Is a<b?", "Is a<b?", 23),
        ("a]]>b", "a]]>b", 20),
        ("a\x13b", "ab", 20),
        ("a\x0bb", "a\nb", 20),
        ("a&#11;b", "a\nb", 20),
    ],
)
def test_a_bare_character_is_found_and_kept(tmp_path, written, meant, column):
    quiz, (finding,) = read(tmp_path, index(question(written)))
    assert (finding.code, finding.line, finding.column) == ("xml-malformed", 4, column)
    assert finding.fixable
    assert quiz.questions[0].text == meant


def test_an_emoji_written_as_two_references_is_kept(tmp_path):
    quiz, (finding,) = read(tmp_path, index(question("Bee &#55357;&#56349;")))
    assert (finding.code, finding.fixable) == ("xml-malformed", True)
    assert quiz.questions[0].text == "Bee 🐝"


WHOLE = index(question("First", image="a.png"), choice_question(), question("Third č", "C"))


@pytest.fixture
def whole(tmp_path):
    return open_package(make_folder(tmp_path, {"index.xml": WHOLE, "a.png": png()})).snapshot.quiz


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<?xml", "\n<?xml"),
        ("</question>\n</quiz>", "<question>\n</quiz>"),
        ("</question>\n  <question><text>How", "<question>\n  <question><text>How"),
        ("<question><text>How", "<question\n<text>How"),
        ('"true">', '"true"'),
        ('drawing"/>', 'drawing"/'),
        ("</quiz>", "<quiz>"),
        ('version="1.0" ', ""),
        ('"true"', "“true”"),
        ('"true"', "true"),
        ('"true"', '"true'),
        ('"a.png" alt', '"a.png"alt'),
        ('"A drawing"', "„A drawing“"),
        ('correct="true"', 'correct="true" correct="true"'),
        ('drawing"/>', 'drawing">'),
        ("First</text>", "First</Text>"),
        ("First</text>", "First</txet>"),
        ("First</text>", "First</text></text>"),
        ("First</text>", "First<text>"),
        ("First</text>", "First</text"),
        ("<text>First", "<textFirst"),
        ("<answer>C", "<answer C"),
        ("<title>", "<!-- a -- b --><title>"),
        ("</quiz>", "</quiz>\x1a"),
        ("</quiz>", "</quiz>The end"),
        ("</quiz>", ""),
    ],
)
def test_a_slip_of_the_hand_is_one_finding_and_loses_nothing(tmp_path, whole, old, new):
    quiz, findings = read(tmp_path, WHOLE.replace(old, new))
    assert [finding.code for finding in findings] == ["xml-malformed"]
    assert quiz == whole


def test_any_one_end_tag_may_be_missing(tmp_path, whole):
    for tag in re.finditer(r"</\w+>", WHOLE):
        quiz, findings = read(tmp_path, WHOLE[: tag.start()] + WHOLE[tag.end() :])
        assert [finding.code for finding in findings] == ["xml-malformed"], tag
        assert quiz == whole, tag


def test_a_question_added_below_the_last_line_is_kept(tmp_path, whole):
    quiz, findings = read(tmp_path, WHOLE + question("Fourth"))
    assert [(each.code, each.line) for each in findings] == [("xml-malformed", 8)]
    assert [each.text for each in quiz.questions[2:]] == ["Third č", "Fourth"]


@pytest.mark.parametrize("filler", [b"", b"\0" * 100], ids=["short", "zeroed"])
def test_a_cut_anywhere_is_one_finding_and_keeps_the_whole_questions(tmp_path, whole, filler):
    data = WHOLE.encode()
    for length in range(1, len(data) - 1):
        kept = data[:length]
        path = make_file(tmp_path / "index.xml", kept + filler)
        (finding,) = findings_in(path)
        assert finding.code == "xml-malformed", kept
        if count := kept.count(b"</question>"):
            assert (finding.line, finding.fixable) == (kept.rstrip().count(b"\n") + 1, True)
            assert open_package(path).snapshot.quiz.questions == whole.questions[:count]


def test_every_fault_is_listed_up_to_a_point(tmp_path):
    _, findings = read(tmp_path, index(*(question(f"{n} & {n}") for n in range(150))))
    assert [finding.line for finding in findings] == list(range(4, 105))
    assert "more faults" in findings[-1].message


@pytest.mark.parametrize(
    "content", [b"", b" \r\n", b"\0" * 500, b"{\\rtf1 <quiz>", b"Words", png()]
)
def test_what_is_not_xml_is_one_finding(tmp_path, content):
    assert codes_in(make_file(tmp_path / "index.xml", content)) == ["xml-malformed"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "subset",
    [
        '<!ENTITY a "b">',
        '<!ENTITY a SYSTEM "secret.txt">',
        '<!ENTITY % a SYSTEM "secret.txt"> %a;',
        '<!ATTLIST quiz x CDATA "]>"><!ENTITY a "b">',
    ],
)
def test_entities_are_refused(tmp_path, subset, encoding):
    text = index(question("&a;"), declaration=f"<!DOCTYPE quiz [{subset}]>")
    assert codes_in(make_file(tmp_path / "index.xml", text.encode(encoding))) == ["xml-unsafe"]


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ('"quizeditor/1"', "»quizeditor/1«"),
        ('"quizeditor/1"', "«quizeditor/1»"),
        ("quiz format", "quiz\u00a0format"),
        ("<text>", "<text\u00a0>"),
        ("</text>", "</text\u00a0>"),
    ],
)
def test_a_tag_from_word_or_a_web_page_is_one_fault_that_can_be_fixed(tmp_path, plain, typed):
    (finding,) = findings_in(make_file(tmp_path / "index.xml", index().replace(plain, typed)))
    assert (finding.code, finding.fixable) == ("xml-malformed", True)


def test_indenting_with_no_break_spaces_is_one_finding(tmp_path):
    text = index(question("One?"), question("Two?")).replace("  ", "\u00a0 \u00a0")
    (finding,) = findings_in(make_file(tmp_path / "index.xml", text))
    assert "no-break spaces" in finding.message
