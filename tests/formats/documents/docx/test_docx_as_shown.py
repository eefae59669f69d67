"""A document reads as Word shows it."""

from pathlib import Path

import pytest

from quizeditor.formats.documents.docx import reading as docx
from quizeditor.formats.source import Options, Source
from quizeditor.model import Kind
from tests.support.documents import (
    drawing,
    equation,
    field,
    field_mark,
    in_full,
    letters,
    marked,
    p,
    picture,
    read_body,
    run,
    table,
)
from tests.support.typed import brief

CASE = Path(__file__).parents[3] / "fixtures" / "what-word-shows.docx"


def test_a_test_with_each_kind():
    imported = docx.read(Source.at(CASE, Options()))
    assert list(map(in_full, imported.questions)) == [
        "What is the capital of France? = Paris",
        "Which is a mammal? {shark|*whale|trout}",
        r"How much is $\frac{1}{2}$ + $\frac{1}{4}$? = $\frac{3}{4}$ of it",
        r"How much is 2$\sqrt{9}$? = 6",
        "Name the longest river. = Nile",
        r"How much is $6:\frac{2}{3}$? = 9",
        r"How much is $\frac{1}{2}÷\frac{3}{4}$? = 2/3",
        r"What is $0,\overline{3}$ as a fraction? = 1/3",
        "Fill in: $3+$[gap]$=7$? = 4",
        "The battle was in 1917. Where? = Kobarid",
        "Which is a planet? Mars = Mars",
        r"How much is $\binom{5}{2}$? = 10",
        r"Is $x∈\mathbb{N}$ and ≥ 3? = yes",
        r"What is $2^{\frac{1}{2}}$ and $\sqrt{9}$ and $\{x$? = yes",
    ]
    readings = [question.text for question in imported.questions]
    assert readings[5:7] == ["How much is 6:(2/3)?", "How much is 1/2÷(3/4)?"]
    assert imported.questions[8].kind is Kind.GAPS
    assert [note.reason for note in imported.notes] == [
        "Hidden text was left out: “Paris”",
        "Hidden text was left out: “(remember p. 12)”",
        "Struck-out text was left out: “1914”",
    ]


def control(inside, switch="<w:showingPlcHdr/>"):
    return f"<w:sdt><w:sdtPr>{switch}</w:sdtPr><w:sdtContent>{inside}</w:sdtContent></w:sdt>"


def drop_down(chosen):
    entries = '<w:listEntry w:val="Moon"/><w:listEntry w:val="Mars"/>'
    return field(
        "FORMDROPDOWN", data=f"<w:ffData><w:ddList>{chosen}{entries}</w:ddList></w:ffData>"
    )


SHOWN = [
    (run("a ") + run("b", "<w:dstrike/>") + run(" c"), "a c", "Struck-out text was left out: “b”"),
    (run("a") + run(" b ", "<w:vanish/>") + run("c"), "a c", "Hidden text was left out: “b”"),
    (run("a", '<w:vanish w:val="0"/><w:strike w:val="false"/>'), "a", None),
    (equation("x=", letters("4", looks="<w:vanish/>")), "x=", "Hidden text was left out: “4”"),
    (
        equation(letters("4", looks="<w:strike/>")) + run("5"),
        "5",
        "Struck-out text was left out: “4”",
    ),
    (
        run("a") + drawing("a.png").replace("<w:r>", "<w:r><w:rPr><w:vanish/></w:rPr>"),
        "a",
        "A hidden picture was left out.",
    ),
    (control(run("Click here")) + run("a"), "a", None),
    (control(equation("Type equation here.")) + run("a"), "a", None),
    (control(run("Mars"), "<w:dropDownList/>"), "Mars", None),
    (drop_down(""), "Moon", None),
    (drop_down('<w:default w:val="1"/>'), "Mars", None),
    (
        field(r"SYMBOL 0xB3 \f Symbol \s 12") + field(r"symbol 8364 \u") + field("SYMBOL 150"),
        "≥€–",
        None,
    ),
    (field(r'SYMBOL 252 \f "Wingdings"', field_mark("separate"), run("ü")), "✓", None),
    (field("SYMBOL"), "�", "A symbol could not be read, and is shown as “�”."),
    (field("PAGEREF x", field_mark("separate"), run("12")), "12", None),
]


@pytest.mark.parametrize(("xml", "text", "note"), SHOWN, ids=range(len(SHOWN)))
def test_only_what_is_shown_is_read(tmp_path, xml, text, note):
    imported = read_body(tmp_path, p("1. See ", xml), media={"a.png": picture()})
    assert brief(imported) == [f"See {text}"]
    assert [each.reason for each in imported.notes] == ([note] if note else [])
    assert not imported.pictures


def test_a_hidden_question_takes_no_number_and_a_struck_one_does(tmp_path):
    listed = {"listed": (1, 0)}
    hidden = marked("[h:Hidden?]", settings="<w:rPr><w:vanish/></w:rPr>", **listed)
    asked = p("One?", **listed), hidden, marked("[s:Struck?]", **listed), p("Three?", **listed)
    imported = read_body(tmp_path, *asked, p("Answers"), p("1. uno"), p("3. tre"))
    assert brief(imported) == ["One? = uno", "Three? = tre"]
    assert len(imported.notes) == 2


def test_a_cell_that_is_an_empty_control_keeps_its_place(tmp_path):
    rows = table(["", "True", "False"], ["Cats bark.", "Click here", "X"])
    cell = f"<w:tc>{p('Click here')}</w:tc>"
    imported = read_body(tmp_path, rows.replace(cell, control(cell)))
    assert brief(imported) == ["Cats bark. [True|*False]"]
