"""An index that xmllint cannot read is a finding, and is never written."""

import encodings.aliases
import shutil
import subprocess
import zipfile
from dataclasses import replace

import pytest

import quizeditor
from quizeditor.jobs.repairing import write_repaired
from quizeditor.jobs.validating import validate_package
from quizeditor.markup.xml.charsets import codec_of, is_common
from tests.support.packages import codes_in, index, make_folder, question

TEXT = "Kaj počne čebela, ko išče žajbelj v Đakovu?"
MARK = "\ufeff"

needs_xmllint = pytest.mark.skipif(not shutil.which("xmllint"), reason="xmllint is not installed")


def xmllint(data: bytes, path="//text") -> str | None:
    """The first question's text, or None if the file is refused."""
    command = ["xmllint", "--xpath", f"string({path})", "-"]
    result = subprocess.run(command, input=data, capture_output=True, check=False)
    return None if result.returncode else result.stdout.decode().rstrip("\r\n")


def ours(text):
    return index(question(text), declaration="")


def foreign(text):
    return f"<quiz>{question(text)}</quiz>"


def written(body, declared, codec, start="", text=TEXT) -> bytes:
    declaration = f'<?xml version="1.0" encoding="{declared}"?>\n' if declared else ""
    return (start + declaration + body(text)).encode(codec)


UNREADABLE = {
    "two marks": ("UTF-8", "utf-8", MARK * 2),
    "three marks": ("", "utf-8", MARK * 3),
    "two marks in UTF-16": ("UTF-16", "utf-16-le", MARK * 2),
    "UTF-16 with no mark": ("", "utf-16-le"),
    "big-endian, with no mark": ("", "utf-16-be"),
    "UTF-16 with no mark, after a line break": ("", "utf-16-le", "\n"),
    "UTF-16 that declares a code page": ("windows-1250", "utf-16-le", MARK),
    "UTF-16 that declares the other order": ("UTF-16LE", "utf-16-be", MARK),
    "UTF-32": ("UTF-32", "utf-32-le", MARK),
    "UTF-32, big-endian": ("UTF-32", "utf-32-be", MARK),
    "UTF-32 with no mark": ("UTF-32", "utf-32-le"),
    "a mark over UTF-16": ("UTF-16", "utf-8", MARK),
    "a mark over a code page that lacks its bytes": ("windows-1250", "utf-8", MARK),
    "Python's name for a mark": ("utf-8-sig", "utf-8", MARK),
    "Python's name for UTF-8": ("u8", "utf-8"),
    "a code page of old Macs": ("mac_croatian", "mac_croatian"),
    "another": ("mac-latin2", "mac_latin2", "", "Kaj počne čebela?"),
    "a code page of DOS": ("cp720", "cp720", "", "ما هو أعلى جبل?"),
    "a sign that only Python has there": ("Big5-HKSCS", "big5hkscs", "", "哪座山最高\uffe3?"),
    "one of Palm": ("palmos", "palmos", "", "Wie heißt die größte Straße?"),
}
# One xmllint or another reads these, but they cannot be relied on.
UNRELIABLE = {
    "declared UTF-16 with no mark": ("UTF-16", "utf-16-le"),
    "big-endian UTF-32 with no mark": ("UTF-32", "utf-32-be"),
    "UTF-7": ("UTF-7", "ascii", "", TEXT.encode("utf-7").decode()),
}
FAULTY = UNREADABLE | UNRELIABLE
SOUND = {
    "a mark": ("UTF-8", "utf-8", MARK),
    "UTF-16": ("UTF-16", "utf-16-be", MARK),
    "UTF-16 from Notepad": ("UTF-8", "utf-16-le", MARK),
    "UTF-16 as Windows calls it": ("Unicode", "utf-16-le", MARK),
    "Windows-1250": ("Windows-1250", "cp1250"),
    "Latin-2": ("latin2", "iso8859-2"),
    "DOS": ("cp852", "cp852"),
    "Chinese": ("Big5-HKSCS", "ascii", "", TEXT.encode("ascii", "xmlcharrefreplace").decode()),
}


def text_of(kind):
    return TEXT if kind == "UTF-7" else (*FAULTY[kind][3:], TEXT)[0]


def packed_index(source, tmp_path) -> bytes:
    quizeditor.pack(source, tmp_path / "out.zip", force=True)
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        return archive.read("index.xml")


@pytest.mark.parametrize("body", [ours, foreign])
@pytest.mark.parametrize("kind", FAULTY)
def test_it_is_one_finding_opens_whole_and_is_repaired(tmp_path, kind, body):
    folder = make_folder(tmp_path / "q", {"index.xml": written(body, *FAULTY[kind])})
    verdict = validate_package(folder)
    errors = [each for each in verdict.report.findings if each.severity == "error"]
    assert [(each.code, each.fixable) for each in errors] == [("xml-encoding", True)]
    assert quizeditor.load(folder).quiz.questions[0].text == text_of(kind)
    with pytest.raises(quizeditor.QuizError):
        packed_index(folder, tmp_path)

    write_repaired(verdict, tmp_path / "mended", as_zip=False)
    assert quizeditor.validate(tmp_path / "mended").ok
    mended = (tmp_path / "mended" / "index.xml").read_bytes()
    for data in (mended, packed_index(quizeditor.load(folder), tmp_path)):
        assert data.startswith(b'<?xml version="1.0" encoding="UTF-8"?>')
        assert text_of(kind).encode() in data


@needs_xmllint
@pytest.mark.parametrize("kind", UNREADABLE)
def test_xmllint_refuses_it_but_reads_what_is_packed(tmp_path, kind):
    data = written(foreign, *UNREADABLE[kind])
    package = quizeditor.load(make_folder(tmp_path / "q", {"index.xml": data}))
    assert xmllint(packed_index(package, tmp_path)) == text_of(kind)
    version = subprocess.run(["xmllint", "--version"], capture_output=True, check=False).stderr
    if b"version 209" in version:  # Later ones pass over some of these.
        assert xmllint(data) is None


@needs_xmllint
@pytest.mark.parametrize("kind", SOUND)
def test_a_sound_dialect_stays_readable_when_it_is_edited(tmp_path, kind):
    folder = make_folder(tmp_path / "q", {"index.xml": written(foreign, *SOUND[kind])})
    assert codes_in(folder) == ["foreign-dialect"]
    assert xmllint(packed_index(folder, tmp_path)) == TEXT
    package = quizeditor.load(folder)
    edited = replace(package.quiz.questions[0], text="Je π \uffe3 ≈ 3 🐝?")
    package = replace(package, quiz=replace(package.quiz, questions=[edited]))
    assert xmllint(packed_index(package, tmp_path)) == edited.text


def test_an_old_declaration_behind_a_mark_is_not_packed(tmp_path):
    data = written(foreign, "windows-1250", "utf-8", MARK, "Kaj je čebela?")
    packed = packed_index(make_folder(tmp_path / "q", {"index.xml": data}), tmp_path)
    assert packed.startswith(b'<?xml version="1.0" encoding="UTF-8"?>')


def test_half_a_letter_in_utf16_is_reported_and_not_called_fixable(tmp_path):
    data = (MARK + ours("Kaj je \ud83d?")).encode("utf-16-le", "surrogatepass")
    findings = quizeditor.validate(make_folder(tmp_path / "q", {"index.xml": data})).findings
    assert (findings[0].code, findings[0].line, findings[0].fixable) == ("xml-encoding", 3, False)


def test_half_a_letter_after_the_end_is_reported(tmp_path):
    data = ours(TEXT).encode() + "č".encode()[:1]
    assert codes_in(make_folder(tmp_path / "q", {"index.xml": data})) == ["xml-malformed"]


@needs_xmllint
def test_xmllint_knows_every_name_that_is_called_common():
    version = subprocess.run(["xmllint", "--version"], capture_output=True, check=False).stderr
    if b" ICU " not in version:
        pytest.skip("this xmllint knows fewer spellings than Debian's")
    aliases = encodings.aliases.aliases
    names = {
        name.replace("_", sign) for name in (*aliases, *aliases.values()) for sign in ("_", "-", "")
    }
    common = [name for name in sorted(names) if codec_of(name) and is_common(name)]
    assert len(common) > 100
    assert [name for name in common if xmllint(written(ours, name, "ascii", "", "x")) != "x"] == []
