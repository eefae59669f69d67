import contextlib
import io

import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st

from quizeditor import i18n
from quizeditor.errors import QuizError
from quizeditor.formats.sheets.common.numbers import show_number
from tests.support.sheets import brief, notes, picture, read, unzipped, workbook, zipped
from tests.support.strategies import damaged

HEADER = ["Question", "Answer"]
SHOWN = [
    *((33414, "d/\\ m/\\ yyyy", "25. 6. 1991"), (33414, "dd/mm/yy", "25/06/91")),
    *((12345, "General", "12345"), (0.1 + 0.2, "General", "0.3"), (0.00001, "General", "0.00001")),
    *((0.5, "0%", "50%"), (0.5, "# ?/?", "1/2"), (2.75, "# ?/8", "2 6/8"), (7, "000", "007")),
    *((1234.5, '#,##0.00\\ "€"', "1,234.50 €"), (2.675, "[$$-409]0.00", "$2.68")),
    *((-5, "0;(0)", "(5)"), (-5, "0;[Red]0", "-5"), (9.8, '0.0" m/s"', "9.8 m/s")),
    *((12345, "0.00E+00", "1.23E+04"), (1234567, "000-0000", "123-4567"), (3, "0.##", "3")),
    *((33414, "d. m. yyyy", "25. 6. 1991"), (33414, "[$-424]d. mmmm yyyy;@", "25. junij 1991")),
    *((0.5625, "h:mm AM/PM", "1:30 PM"), (1.5, "[h]:mm:ss", "36:00:00"), (5, "@", "5")),
]


def numbers_xlsx():
    def more(book, sheet):
        for row, (value, code, _shown) in enumerate(SHOWN, 1):
            sheet.write_row(row, 0, ["X", value], book.add_format({"num_format": code}))

    return workbook([HEADER], more)


def numbers_xls():
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Quiz")
    for row, (value, code, _shown) in enumerate([("Answer", "General", ""), *SHOWN]):
        sheet.write(row, 0, "X" if row else "Question")
        sheet.write(row, 1, value, xlwt.easyxf(num_format_str=code))
    book.save(file)
    return file.getvalue()


def with_pictures():
    def more(book, sheet):
        for row in range(1, 5):
            sheet.set_row_pixels(row, 50)
        sheet.embed_image(
            1, 2, "a", {"image_data": io.BytesIO(picture("red")), "description": "Red"}
        )
        sheet.insert_image(
            1, 3, "b.png", {"image_data": io.BytesIO(picture("blue")), "y_offset": 45}
        )
        sheet.insert_image(9, 3, "c.png", {"image_data": io.BytesIO(picture("tan"))})

    parts = unzipped(workbook([[*HEADER, "Picture"], ["X", "p"], ["Y", "q"]], more))
    # In memory XlsxWriter begins one part's name with a slash, which Excel never does.
    return zipped({name.lstrip("/"): data for name, data in parts.items()})


def ods_parts(rows):
    names = ("office", "table", "text", "style")
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in names)
    rows = rows.replace("<c", "<table:table-cell").replace("</c>", "</table:table-cell>")
    rows = rows.replace("<r", "<table:table-row").replace("</r>", "</table:table-row>")
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "content.xml": f'<office:document-content {spaces}><style:style style:name="T1">'
        '<style:text-properties style:text-position="-33% 58%"/></style:style>'
        f'<table:table table:name="Quiz">{rows}</table:table></office:document-content>'.encode(),
    }


ODS = ods_parts(
    '<r><c><text:p>H<text:span text:style-name="T1">2</text:span>O<text:s/>is?</text:p></c>'
    '<c office:value="0.5"><office:annotation><text:p>Hm</text:p></office:annotation>'
    '<text:p>50 %</text:p></c><c table:number-columns-repeated="16000"/></r>'
    '<r table:number-rows-repeated="1048000"><c table:number-columns-repeated="16384"/></r>'
)


@pytest.mark.parametrize(("suffix", "build"), [("xlsx", numbers_xlsx), ("xls", numbers_xls)])
def test_a_number_is_what_the_teacher_saw(tmp_path, suffix, build):
    assert brief(read(tmp_path, build(), suffix)) == [f"X|+{shown}" for *_, shown in SHOWN]


def test_numbers_and_dates_follow_the_language(tmp_path):
    def more(book, sheet):
        sheet.write(2, 1, 33414, book.add_format({"num_format": 14}))

    i18n.set_language("de")
    imported = read(tmp_path, workbook([HEADER, ["X", 3.14], ["Y"], ["Z", True]], more), "xlsx")
    assert brief(imported) == ["X|+3,14", "Y|+25.06.1991", "Z|+WAHR"]


def test_formulas_and_rich_text(tmp_path):
    def more(book, sheet):
        sheet.write_formula(1, 1, "=1+1", None, 2)
        sheet.write_formula(2, 1, "=1/0", None, "#DIV/0!")
        sheet.write_rich_string(3, 1, "x", book.add_format({"font_script": 1}), "2")

    imported = read(tmp_path, workbook([HEADER, ["X"], ["Y"], ["Z"], ["W", True]], more), "xlsx")
    assert brief(imported) == ["X|+2", "Y", "Z|+x²", "W|+TRUE"]
    assert "Row 3: A formula has no result" in notes(imported)


def test_merged_cells(tmp_path):
    def more(book, sheet):
        sheet.merge_range("A2:C2", "Part one")
        sheet.merge_range("C3:C5", "Bees")
        sheet.merge_range("A4:A5", "Y")

    rows = [[*HEADER, "Topic"], [], ["X", "p"], ["", "q"], ["", "r"]]
    imported = read(tmp_path, workbook(rows, more), "xlsx")
    assert brief(imported) == ["X|+p", "Y|+q|+r"]
    assert [each.topic for each in imported.questions] == ["Bees", "Bees"]
    assert "“Part one” is not a question" in notes(imported)


def test_several_sheets(tmp_path):
    def more(book, _sheet):
        for name in ("Bees", "Ants", "Old"):
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, HEADER)
            sheet.write_row(1, 0, [f"{name}?", "p"])
        sheet.hide()

    data = workbook([["Read this first"]], more)
    imported = read(tmp_path, data, "xlsx")
    assert [(q.text, q.topic) for q in imported.questions] == [("Bees?", "Bees"), ("Ants?", "Ants")]
    assert (imported.sheets, imported.sheet) == (["Sheet1", "Bees", "Ants", "Old"], "")
    assert "“Old” was left out" in notes(imported)
    assert brief(read(tmp_path, data, "xlsx", sheet="Old")) == ["Old?|+p"]


def test_pictures_in_and_over_cells(tmp_path):
    imported = read(tmp_path, with_pictures(), "xlsx")
    found = [(imported.pictures[q.image.src].read(""), q.image.alt) for q in imported.questions]
    assert found == [(picture("red"), "Red"), (picture("blue"), "")]
    assert "Row 10: A picture was left out" in notes(imported)


def test_ods(tmp_path):
    assert brief(read(tmp_path, zipped(ODS), "ods")) == ["H₂O is?|+50 %"]


def test_a_cell_repeated_without_end_is_refused(tmp_path):
    row = '<r table:number-rows-repeated="999999999"><c><text:p>X</text:p></c></r>'
    with pytest.raises(QuizError) as refusal:
        read(tmp_path, zipped(ods_parts(row)), "ods")
    assert refusal.value.findings[0].code == "limit-exceeded"


def test_a_locked_ods(tmp_path):
    manifest = {"META-INF/manifest.xml": "<manifest><encryption-data/></manifest>"}
    with pytest.raises(QuizError, match="password"):
        read(tmp_path, zipped(ODS | manifest), "ods")


SPLINTERS = [b'"', b"-1", b"9" * 12, b"\xff" * 4, b"\0" * 4, b";", b"\n", b"nan", b"<c/>"]
WHOLE = {
    "csv": b'Title\nQuestion;A;B;Correct;Picture\n"X";p;q;1;a.png\nY;"r\ns";t;B;\n',
    "xls": numbers_xls(),
    "xlsx": with_pictures(),
}
PARTS = [("xlsx", unzipped(with_pictures())), ("xlsx", unzipped(numbers_xlsx())), ("ods", ODS)]


@pytest.mark.parametrize("suffix", WHOLE)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused(tmp_path, suffix, data):
    with contextlib.suppress(QuizError):
        imported = read(tmp_path, data.draw(damaged([WHOLE[suffix]], SPLINTERS)), suffix)
        assert all(q.image.src in imported.pictures for q in imported.questions if q.image)


@given(data=st.data())
def test_a_damaged_part_is_read_or_refused(tmp_path, data):
    suffix, parts = data.draw(st.sampled_from(PARTS))
    name = data.draw(st.sampled_from([name for name in parts if name.endswith((".xml", ".rels"))]))
    broken = parts | {name: data.draw(damaged([parts[name]], SPLINTERS))}
    with contextlib.suppress(QuizError):
        imported = read(tmp_path, zipped(broken), suffix)
        assert all(q.image.src in imported.pictures for q in imported.questions if q.image)


@given(st.floats(), st.text('0#?.,/%E+-;"\\[]$<>=@_*dmyhs 1', max_size=12))
def test_no_format_hides_a_number(value, code):
    assert show_number(value, code)
