"""Any input ends in findings. QUIZEDITOR_FUZZ=long makes this a long run."""

import re
import zipfile

from hypothesis import example, given
from hypothesis import strategies as st

from quizeditor.jobs.validating import validate_package
from quizeditor.storage.opening import open_package
from tests.support.packages import (
    FIXTURES,
    illustrated,
    index,
    make_file,
    png,
    zip_bytes,
)
from tests.support.strategies import damaged

RICH = (FIXTURES / "format-1" / "index.xml").read_text("utf-8")
INDEXES = [
    RICH.encode(),
    RICH.encode("utf-16"),
    RICH.encode("cp1250", "replace"),
    RICH.replace("UTF-8", "windows-1250").encode("cp1250", "replace"),
    index().encode(),
]
XML_SPLINTERS = [
    each.encode()
    for each in (
        *"<>&\"'/=:“\0\x0b\r²ÃÂ\ufeff\uffff",
        *("<!--", "-->", "<![CDATA[", "]]>", "<?", "?>", "<?xml ", "<?x?>", "<!-- -->"),
        *("<!DOCTYPE q", " [", "]>", "<!ENTITY a 'b'>", "&a;", "&#0;", "&#xD83D;", "&#99999999;"),
        *("<quiz>", "</quiz>", "<quiz format='quizeditor/1'>", "<question>", "</question>"),
        *("<text>", "</text>", "<answer>", "<choice correct=", "<image src='a'>", "<br>", "<sup>"),
        *("<x:y>", " x:y='1'", " xmlns='u'", " xmlns:x=''", " xmlns='}'", " xml:space='x'"),
    )
]
FILES = {
    "q/": "",
    "q/index.xml": illustrated("č.png"),
    "q/č.png".encode("cp852"): png(),
    "q/ß.txt": "Notes",
}
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
ZIPS = [zip_bytes(FILES, method) for method in METHODS]
ZIP_SPLINTERS = [
    b"\xff" * 4,
    b"\0" * 4,
    b"\xff" * 8,
    b"\x01\0",
    b"\x08",
    b"/",
    b"..",
    b"PK\x05\x06",
]
PARSER_WORDS = re.compile(r"xmlParse|libxml|Opening and ending tag|EntityRef|XMLSchema|Errno")


def ends_in_findings(path):
    verdict = validate_package(path)
    assert verdict.opened or not verdict.report.ok
    for finding in verdict.report.findings:
        words = f"{finding.message} {finding.hint}"
        assert not PARSER_WORDS.search(words)
        assert words.encode()
    if verdict.opened:
        # Whatever was read can be saved, and is then sound XML that says the same.
        snapshot = verdict.opened.snapshot
        again = open_package(make_file(path.with_name("index.xml"), snapshot.index_bytes()))
        assert (again.snapshot.quiz, again.snapshot.flaws) == (snapshot.quiz, ())


@given(data=damaged(INDEXES, XML_SPLINTERS))
@example(data=INDEXES[3].replace(b"?>", b"<>").replace(b'format="quizeditor/1"', b""))
def test_a_damaged_index(tmp_path, data):
    ends_in_findings(make_file(tmp_path / "index.xml", data))


@given(parts=st.lists(st.sampled_from(XML_SPLINTERS), max_size=15), at=st.sampled_from([0, 1, 2]))
@example(parts=[b" xmlns='}'", b" xml:space='x'"], at=1)
@example(parts=[b"<x:y/>", b"<text xml:space='x'/>"], at=2)
def test_an_index_of_splinters(tmp_path, parts, at):
    pieces = [b"<quiz format='quizeditor/1'", b">", b"</quiz>"]
    pieces.insert(at, b"".join(parts))
    ends_in_findings(make_file(tmp_path / "index.xml", b"".join(pieces)))


@given(data=damaged(ZIPS, ZIP_SPLINTERS))
def test_a_damaged_zip(tmp_path, data):
    ends_in_findings(make_file(tmp_path / "q.zip", data))


NAME_PARTS = [b"/", b"\\", b".", b"..", b"q", b"index.xml", b"Index.XML", b"a.png", b"\x9f", b"\0"]
NAMES = st.lists(st.sampled_from(NAME_PARTS) | st.binary(max_size=2), max_size=4).map(b"".join)


@given(names=st.lists(NAMES, max_size=4))
def test_a_zip_with_any_names(tmp_path, names):
    files = [(b"q/index.xml", illustrated("a.png")), *((name, index()) for name in names)]
    ends_in_findings(make_file(tmp_path / "q.zip", zip_bytes(files)))
