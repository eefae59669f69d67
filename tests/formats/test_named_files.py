"""An import tells which files on disk its input refers to, so that no output replaces one."""

import pytest

from quizeditor.formats.source import Options, Source
from quizeditor.formats.table import READABLE
from tests.support import documents
from tests.support.packages import make_file, png

TEXTS = {
    "csv": (
        "Question,Answer,Picture,Sketch\nA?,a,MOON.png,second.png\nB?,b,damaged.png\n"
        "C?,c,../above.png\nD?,d,gone.png\n"
    ),
    "gift": (
        '[html]A?<img src="moon.png"><img src="second.png"> {=a}\n\n'
        '[html]B?<img src="damaged.png"> {=b}\n\n[html]C?<img src="../above.png"> {=c}\n'
    ),
    "moodle": (
        '<quiz><question type="shortanswer"><questiontext format="html"><text><![CDATA[A?'
        '<img src="@@PLUGINFILE@@/moon.png"><img src="second.png"><img src="../above.png">]]>'
        '</text></questiontext><answer fraction="100" format="html"><text>a</text></answer>'
        '<generalfeedback format="html"><text><![CDATA[<img src="damaged.png">]]></text>'
        "</generalfeedback></question></quiz>"
    ),
}


def named_by(path, kind):
    imported = READABLE[kind].read(Source.at(path, Options()))
    return {each.resolve().name.lower() for each in imported.named_files}


@pytest.fixture
def folder(tmp_path):
    for name in ("above.png", "in/moon.png", "in/second.png", "in/unnamed.png"):
        make_file(tmp_path / name, png())
    return make_file(tmp_path / "in/damaged.png", b"no picture").parent


@pytest.mark.parametrize("kind", TEXTS)
def test_pictures_count_whether_or_not_they_were_taken(folder, kind):
    path = make_file(folder / "questions", TEXTS[kind])
    assert named_by(path, kind) == {"moon.png", "second.png", "damaged.png", "above.png"}


def test_a_documents_links_count(folder):
    files = documents.parts(documents.p("1. What is it?", documents.drawing("a")), {})
    link = '<Relationship Id="{}" Type="image" Target="{}" TargetMode="External"/>'
    links = link.format("a", "moon.png") + link.format("b", (folder.parent / "above.png").as_uri())
    files["word/_rels/document.xml.rels"] = f"<Relationships>{links}</Relationships>"
    assert named_by(documents.save(folder / "a.docx", files), "docx") == {"moon.png", "above.png"}


def test_every_file_that_an_unclear_name_may_mean_counts(tmp_path):
    meant = {make_file(tmp_path / each / "moon.png", png()).resolve() for each in "ab"}
    path = make_file(tmp_path / "a.csv", "Question,Answer,Picture\nA?,a,moon.png\n")
    assert READABLE["csv"].read(Source.at(path, Options())).named_files == meant
