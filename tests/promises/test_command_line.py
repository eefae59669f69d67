"""Each command, flag, value and exit status. Messages are not promised, so none is read here."""

import io
import json
import re
import shutil
import socket
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
import xlsxwriter

import quizeditor
from tests.promises.released import PRINTED
from tests.promises.shapes import check, values
from tests.support import processes
from tests.support.packages import (
    REPOSITORY,
    choice_question,
    contents,
    foreign_files,
    illustrated,
    index,
    make_folder,
    png,
    zip_bytes,
)
from tests.support.processes import linux_only

RICH = """<question topic="Živali"><text>Kaj je to?</text><image src="a.png" alt="Risba"/>
  <answer>čebela</answer><answer>sivka</answer><explanation>Dela med.</explanation></question>"""
INPUTS = {
    "sound/index.xml": index(RICH, choice_question(), title="Maß"),
    "sound/a.png": png(),
    "choices/index.xml": index(choice_question(choices=("54", "*56", "58"))),
    "warned.zip": zip_bytes({"index.xml": index(), "spare.png": png()}),
    "faulty.zip": zip_bytes({"index.xml": illustrated("a.png")}),
    "theirs.zip": zip_bytes(foreign_files()),
    "junk.zip": "junk",
}


@pytest.fixture(autouse=True)
def _inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(make_folder(tmp_path, INPUTS))


def run(call, status=0, **variables):
    result = processes.quizeditor(*call.split(), **variables)
    assert result.returncode == status, result.stderr
    return result


def printed(call, status=0):
    return check(json.loads(run(call, status).stdout), PRINTED[call.split()[0]])


def side_by_side(job, calls):
    with ThreadPoolExecutor() as pool:
        return list(pool.map(job, calls))


def test_version_and_help():
    assert quizeditor.__version__ in run("--version").stdout
    words = set(run("--help", NO_COLOR="1", QUIZEDITOR_DEBUG="1").stdout.split())
    assert {"validate", "pack", "show", "repair", "convert", "serve", "upload"} <= words


@linux_only
def test_a_path_alone_is_for_the_editor():
    no_screen = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    run("sound", 1, **no_screen)
    run("gone", 2, **no_screen)


@pytest.mark.parametrize(
    ("call", "status"),
    [
        ("validate", 2),
        ("pack faulty.zip -o out.zip", 1),
        ("pack warned.zip -o out.zip --strict", 1),
        ("pack sound -o junk.zip", 2),
        ("show junk.zip", 1),
        ("repair warned.zip -o junk.zip", 2),
        ("convert sound junk.zip", 2),
        ("convert warned.zip warned.zip --force", 2),
    ],
)
def test_a_failure_has_its_status_and_writes_nothing(tmp_path, call, status):
    before = contents(tmp_path)
    run(call, status)
    assert contents(tmp_path) == before


def test_validate_has_an_entry_for_each_path_that_exists():
    call = "validate sound/index.xml gone faulty.zip warned.zip --json"
    sound, faulty, warned = printed(call, 2)["packages"]
    assert warned["ok"]
    assert values(sound, "path", "ok", "questions") == ("sound/index.xml", True, 2)
    assert values(faulty, "path", "ok", "questions") == ("faulty.zip", False, 1)
    place = {"file": "index.xml", "line": 4, "column": None, "question": 1}
    check(faulty["findings"][0], {"code": "image-missing", "fixable": False, **place})


def test_only_strict_fails_on_warnings():
    run("validate warned.zip")
    assert not printed("validate warned.zip --json --strict", 1)["packages"][0]["ok"]


def test_each_language_has_its_own_messages():
    calls = [f"validate faulty.zip --json --lang {lang}" for lang in ("sl", "en", "it", "de")]
    findings = side_by_side(lambda call: printed(call, 1)["packages"][0]["findings"][0], calls)
    assert {each["code"] for each in findings} == {"image-missing"}
    assert len({each["message"] for each in findings}) == 4


def test_pack():
    run("pack sound -o junk.zip --strict --force")
    assert quizeditor.load("junk.zip") == quizeditor.load("sound")


def test_show():
    shown = printed("show sound --json")
    keys = ("text", "topic", "image", "answers", "choices", "explanation")
    assert shown["title"] == "Maß"
    assert [values(each, *keys) for each in shown["questions"]] == [
        ("Kaj je to?", "Živali", "a.png", ["čebela", "sivka"], [], "Dela med."),
        ("How much is 7 × 8?", "", None, ["56"], ["54", "56"], ""),
    ]
    assert "What is in picture 1?" in run("show faulty.zip").stdout


def test_search():
    (match,) = printed("search CEB sound choices --json --topic Živali --kind open")["matches"]
    assert values(match, "path", "question", "text") == ("sound", 1, "Kaj je to?")
    assert "junk.zip" in run("search kaj .").stderr


def test_repair(tmp_path):
    mended = printed("repair warned.zip -o junk.zip --force --json")
    assert values(mended, "path", "ok", "questions", "findings") == ("junk.zip", True, 1, [])
    assert [each["code"] for each in mended["changes"]] == ["file-unused"]
    assert zipfile.is_zipfile("junk.zip")

    faulty = printed("repair faulty.zip --output folder --json", 1)
    assert [each["code"] for each in faulty["findings"]] == ["image-missing"]
    assert contents(tmp_path / "folder").keys() == {"index.xml"}


def test_repair_of_what_cannot_be_read_has_no_path():
    assert printed("repair junk.zip -o out.zip --json", 1)["path"] is None


def unpacked(data: bytes) -> bytes:
    """With the names and the contents of a zip's files in place of the zip."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return b"".join(name.encode() + archive.read(name) for name in archive.namelist())


@pytest.mark.parametrize(
    ("to", "ending", "sign"),
    [
        ("zip", ".zip", rb"^index\.xml<\?xml"),
        ("xlsx", ".xlsx", rb"xl/workbook\.xml"),
        ("csv", ".csv", rb'"54","56","58"'),
        ("kahoot", None, rb"Time limit"),
        ("moodle", ".xml", rb'<question type="multichoice">'),
        ("gift", ".gift", rb"~54\s+=56"),
        ("aiken", ".txt", rb"ANSWER: B"),
    ],
)
def test_convert_goes_by_the_flag_or_else_by_the_ending(tmp_path, to, ending, sign):
    calls = [f"convert choices out.data --to {to}"]
    calls += [f"convert choices out{ending}"] if ending else []
    side_by_side(run, calls)
    for call in calls:
        assert re.search(sign, unpacked((tmp_path / call.split()[2]).read_bytes())), call


def test_a_package_keeps_its_version_unless_it_is_flattened(tmp_path):
    shutil.copytree(REPOSITORY / "tests" / "fixtures" / "format-2", tmp_path / "kinds")
    versions = {
        "convert kinds 0.zip": 2,
        "convert kinds 1.zip --format-version 1": 1,
        "convert kinds 2.zip --format-version 2": 2,
        "pack kinds -o 3.zip": 2,
        "pack kinds -o 4.zip --format-version 1": 1,
        "pack sound -o 5.zip --format-version 2": 1,
    }
    side_by_side(run, versions)
    for at, version in enumerate(versions.values()):
        with zipfile.ZipFile(f"{at}.zip") as package:
            assert b'format="quizeditor/%d"' % version in package.read("index.xml")


def test_convert_to_a_folder_and_like_another_package(tmp_path):
    run("convert sound out.d --to folder")
    assert contents(tmp_path / "out.d").keys() == {"index.xml", "a.png"}
    run("convert choices out --like theirs.zip")
    assert b"<odgovor2>56</odgovor2>" in contents(tmp_path / "out")["index.xml"]


@pytest.mark.parametrize(
    ("call", "points"),
    [
        ("convert sound out.pdf --layout leader --paper a4", {595, 842}),
        ("convert sound out.pdf --layout cards --paper letter", {612, 792}),
        ("convert sound junk.zip --to pdf --layout worksheet --large-pictures --force", {595, 842}),
    ],
)
def test_convert_to_a_pdf(tmp_path, call, points):
    run(call)
    data = (tmp_path / call.split()[2]).read_bytes()
    size = re.search(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)", data).groups()
    assert {round(float(each)) for each in size} == points


def test_each_role_of_a_column(tmp_path):
    roles = (
        "ignore,question,answer,choice,choice,key,picture,alt,credit,answer-picture,topic,"
        "explanation,kind"
    )
    rows = (
        "x;Kaj je to?;čebela;;;;a.png;Risba;5. b;a.png;Živali;Dela med.;\n"
        "y;Triglav je gora.;;Drži;Ne drži;A;;;;;;;true/false\n"
    )
    make_folder(tmp_path, {"sound/in.csv": rows.encode("cp852")})
    run(f"convert sound/in.csv out --columns {roles} --encoding cp852")
    first, second = quizeditor.load("out").quiz.questions
    assert (first.text, first.answers) == ("Kaj je to?", ("čebela",))
    assert (first.topic, first.explanation) == ("Živali", "Dela med.")
    assert (first.image.alt, first.image.credit, first.answer_image.src) == (
        "Risba",
        "5. b",
        "a.png",
    )
    assert (second.kind, second.right_answers) == ("true-false", ("Drži",))


def test_show_takes_the_flags_for_reading_too(tmp_path):
    make_folder(tmp_path, {"in.csv": "osa;Kdo dela med?;čebela\n".encode("cp852")})
    call = "show in.csv --json --encoding cp852 --columns wrong,question,answer"
    (shown,) = printed(call)["questions"]
    assert (shown["answers"], sorted(shown["choices"])) == (["čebela"], ["osa", "čebela"])


def test_one_sheet_of_a_workbook_whose_first_choices_are_right():
    with xlsxwriter.Workbook("in.xlsx") as workbook:
        for name in ("Gore", "Reke"):
            sheet = workbook.add_worksheet(name)
            sheet.write_row(0, 0, ["Question", "Choice 1", "Choice 2"])
            sheet.write_row(1, 0, [f"{name}?", "ena", "dve"])
    (shown,) = printed("show in.xlsx --json --sheet Reke --first-is-right")["questions"]
    assert values(shown, "text", "answers") == ("Reke?", ["ena"])
    run("convert in.xlsx out --sheet Gore --first-is-right")
    (written,) = quizeditor.load("out").quiz.questions
    assert (written.text, written.right_answers) == ("Gore?", ("ena",))


def test_keys_that_count_from_0_or_from_1(tmp_path):
    (tmp_path / "in.csv").write_text("question,a,b,c,correct_index\nKaj?,ena,dve,tri,1")
    for flag, answers in (("", []), (" --count-from 0", ["dve"]), (" --count-from 1", ["ena"])):
        (shown,) = printed(f"show in.csv --json{flag}")["questions"]
        assert shown["answers"] == answers


def test_the_default_port_is_8080():
    with ExitStack() as held:
        with suppress(OSError):  # Then another program holds it, which does as well.
            held.enter_context(socket.create_server(("127.0.0.1", 8080)))
        assert "8080" in run("serve", 1).stderr


@pytest.mark.parametrize(
    ("call", "game"),
    [
        ("upload sound {url}", "ludo"),
        ("upload sound {url} --game ewn", "ewn"),
    ],
)
def test_upload_prints_the_leaders_link(client, call, game):
    (link,) = run(call.format(url=client.url)).stdout.splitlines()
    name, key = re.fullmatch(rf"{client.url}/leader.*#table=(\w+)&key=(.+)", link).groups()
    state = client.connect(name, key=key).state
    assert (state["game"], state["quiz"]["title"]) == (game, "Maß")


def test_a_faulty_quiz_is_not_uploaded(client):
    assert run(f"upload faulty.zip {client.url} --game ludo", 1).stdout == ""
