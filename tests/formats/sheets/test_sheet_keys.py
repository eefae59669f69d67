"""A header and its keys may disagree. Then the reading is right, or the teacher is told."""

import pytest

from tests.support.sheets import brief, notes, read

LETTERED = "Question,A,B,C,D,"
FIRST_IS_RIGHT = "Question,Correct answer,Wrong 1,Wrong 2,Wrong 3,"


def keyed(folder, header, keys, choices="red,tan,blue,pink"):
    """The right choices of each row, and the notes."""
    rows = "".join(f"\nWhich?,{choices},{key}" for key in keys)
    imported = read(folder, header + rows, first_is_right=True)
    assert all(",".join(c.text for c in each.choices) == choices for each in imported.questions)
    return ["+".join(each.right_answers) for each in imported.questions], notes(imported)


@pytest.mark.parametrize(
    ("header", "keys", "expected"),
    [
        (LETTERED + "Correct (0-3)", "12", "tan blue"),
        (LETTERED + "Correct (0=A)", "12", "tan blue"),
        (LETTERED + "Correct (zero-based)", "12", "tan blue"),
        (LETTERED + "Lösung (ab 0)", "12", "tan blue"),
        (LETTERED + "Correct index (1-4)", "12", "red tan"),
        (LETTERED + "Correct (0 if none)", "12", "red tan"),
        (LETTERED + "Correct", ['"2,00"', '"3,00"'], "tan blue"),
        (LETTERED + "Correct (0-3)", ["1.0", "0.0", "3.0"], "tan red pink"),
        (LETTERED + "Correct (0-3)", ['"0,00"', '"2,00"'], "red blue"),
        (LETTERED + "Correct", "２４", "tan pink"),
        (LETTERED + "Esatta", ["la A", "lettera B"], "red tan"),
        (LETTERED + "Correct", ["0100", '"1,0,0,1"'], "tan red+pink"),
        (
            LETTERED + "A correct,B correct,C correct,D correct",
            ["0,1,0,0", "x,,,x"],
            "tan red+pink",
        ),
        (LETTERED + "Correct 1,Correct 2", ["A,B", "C,"], "red+tan blue"),
        (LETTERED + "Correct,Also right", ["A,B", "C,"], "red+tan blue"),
        ("Question,Option 0,Option 1,Option 2,Option 3,Correct", "12", "tan blue"),
        ("Question,Option 2,Option 3,Option 4,Option 5,Correct", "23", "red tan"),
        ("Question,A,B,D,E,Correct", "DE", "blue pink"),
        ("Vprašanje,Odgovor A,Odgovor B,Odgovor C,Odgovor Č,Rešitev", "ČA", "pink red"),
        ("Question,Wrong 1,Wrong 2,Wrong 3,Wrong 4,Correct", "BC", "tan blue"),
        ("Question,Wrong 1,Wrong 2,Wrong 3,Wrong 4,Correct", ["tan", "red"], "tan red"),
        ("Question,Option A,Option B (correct),Option C,Option D", ["", ""], "tan tan"),
    ],
)
def test_a_header_that_tells_how_to_read_its_keys(tmp_path, header, keys, expected):
    assert keyed(tmp_path, header, keys) == (expected.split(), "")


@pytest.mark.parametrize(("heading", "right"), [("Correct (1-4)", "2"), ("Correct (text)", "1")])
def test_the_heading_decides_between_a_place_and_a_text(tmp_path, heading, right):
    assert keyed(tmp_path, LETTERED + heading, "1", "2,1,4,3") == ([right], "")


@pytest.mark.parametrize(
    ("heading", "keys"),
    [("Correct (1-4)", "013"), ("Correct", "013"), ("Correct (0-3)", "124")],
)
def test_numbers_that_count_another_way_are_read_so_and_reported(tmp_path, heading, keys):
    right, said = keyed(tmp_path, LETTERED + heading, keys)
    assert right == ["red", "tan", "pink"]
    assert f"“{heading}”, {keys[0]} was taken for the first choice" in said


@pytest.mark.parametrize(
    ("heading", "keys"), [("Correct", "012344"), ("Correct (1-4)", "0124"), ("correct_idx", "12")]
)
def test_numbers_that_may_count_either_way_mark_nothing(tmp_path, heading, keys):
    right, said = keyed(tmp_path, LETTERED + heading, keys)
    assert not any(right)
    assert said.count("It is not clear") == len(keys)


def test_one_stray_zero_spoils_only_its_row(tmp_path):
    right, said = keyed(tmp_path, LETTERED + "Correct", "0" + "24" * 10)
    assert right == ["", *["tan", "pink"] * 10]
    assert said.count("It is not clear") == 1


@pytest.mark.parametrize(
    ("header", "keys"),
    [
        (FIRST_IS_RIGHT + "Key", "AB"),
        (FIRST_IS_RIGHT + "Correct option", "12"),
        (FIRST_IS_RIGHT + "Answer", ["red", "tan"]),
        ("Question,Answer,Wrong 1,Wrong 2,Wrong 3,Key", "AB"),
        ("Question,Correct answer,Option B,Option C,Option D,Correct option", "AB"),
        ("Frage,Antwort 1 (richtig),Antwort 2,Antwort 3,Antwort 4,Lösung", "12"),
        (LETTERED + "Correct letter,Correct answer", ["A,red", "A,tan"]),
        (LETTERED + "Correct (letter),Correct (1-4)", ["A,1", "A,2"]),
    ],
)
def test_where_two_parts_of_a_sheet_disagree_nothing_is_marked(tmp_path, header, keys):
    assert keyed(tmp_path, header, keys) == (
        ["red", ""],
        "Row 3: The sheet gives both “red” and “tan” as right, so none is marked.",
    )


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("Question,A,B,Correct\nX,*p,q,B\nY,*p,q,A", ["X|p|q", "Y|+p|q"], "gives both"),
        ("Question,A,B,Correct\nX,b) red,a) tan,A", ["X|b) red|a) tan"], "not clear"),
        ("Question,A,B,Correct\nX,Yes,No,1\nY,Yes,No,0", ["X|Yes|No", "Y|Yes|No"], "not clear"),
        ("Question,Type,Correct\nX,true/false,2", ["X|True|False"], "not clear"),
        ("Question,A,B,Key,Answer\nX,red,tan,A,blue", ["X|+red|tan"], "“blue” names none"),
        ("Question,Right option,Option,Option\nX,red,tan,blue", ["X|+red|tan|blue"], "was added"),
        ("Question,Answer,Wrong\nX,red,red\nY,tan,red", ["X|red", "Y|+tan|red"], "and as wrong"),
        ("Question,A,B,C,Answer\nX,4,5,6,3\nY,7,8,9,12", ["X|4|5|6", "Y|7|8|9"], "not clear"),
        (
            "Question,A,B,C,Key\nX,3,1,2,1\nY,p,q,r,2\nZ,p,q,r,q\nW,p,q,r,3",
            ["X|3|1|2", "Y|p|+q|r", "Z|p|+q|r", "W|p|q|+r"],
            "Row 2: It is not clear",
        ),
        ("Question,A,B,Key\nX,p,q,2\nY,p,q,1\nTotal,,,3", ["X|p|+q", "Y|+p|q"], "“Total” is not"),
        ("Topic,Question,Answer\nBees,X,p\nAnts,,", ["X|+p"], "“Ants” is not"),
    ],
)
def test_doubts_are_reported(tmp_path, text, expected, note):
    imported = read(tmp_path, text)
    assert brief(imported) == expected
    assert note in notes(imported)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Domanda;Esatta;Risposta 2;Risposta 3\nX;2;4;5\nY;1;3;5", ["X|+2|4|5", "Y|+1|3|5"]),
        ("Frage;Antwort;Falsch 1;Falsch 2\nX;2;1;3\nY;1;2;3", ["X|+2|1|3", "Y|+1|2|3"]),
        ("Question;Correct;Wrong 1;Wrong 2\nX;A;B;C", ["X|+A|B|C"]),
        ("Question;A;B;C;Answer\nX;110;010;011;010", ["X|110|+010|011"]),
        ("Question;A;B;Key\nX;*p;p;B\nY;q;r;A", ["X|*p|+p", "Y|+q|r"]),
        ("Vprašanje;Pravilni odgovor;Ostali odgovori\nX;p;q, r", ["X|+p|q|r"]),
        ("Question;Correct answer;Other accepted answers\nX;p;q", ["X|+p|+q"]),
        ("Question;Type;Answer (0=true, 1=false)\nX;true/false;0", ["X|+True|False"]),
        ("Affermazione;V;F\nX;x;\nY;;x", ["X|+True|False", "Y|True|+False"]),
        ("Trditev;P/N\nX;P\nY;N", ["X|+True|False", "Y|True|+False"]),
        ("Aussage;stimmt;stimmt nicht\nX;;x", ["X|stimmt|+stimmt nicht"]),
        ("Frage;A;B\nX;Ems;Inn (richtig)", ["X|Ems|+Inn"]),
        ("Vprašanje;Prvi odgovor;Drugi odgovor;Rešitev\nX;Krn;Bled;2", ["X|Krn|+Bled"]),
        ("Question;A;B;C;Key\nX;A major;B flat;C minor;B", ["X|A major|+B flat|C minor"]),
        ("Frage;A;B;Musterlösung\nX;a) Ems;b) Inn;b", ["X|Ems|+Inn"]),
        ("Question;A;B;Key\nX;A. Volta;B. Pascal;B", ["X|A. Volta|+B. Pascal"]),
        ("Question;A;B;C;Key\nX;a + 1;b + 1;c + 2;B", ["X|a + 1|+b + 1|c + 2"]),
        ("Question;Options;Answer\nX;A 2 kg|B 3 kg|C 4 kg;3 kg", ["X|2 kg|+3 kg|4 kg"]),
        ("Question,Options,Answer\nX,p;q,q\nY,p|q;r,r", ["X|p|+q", "Y|p|q|+r"]),
        ('Question;Options;Answer\nX;{"A":"p","B":"q"};B\nY;{};r', ["X|p|+q", "Y|+r"]),
        ("Question name;Question text;Answer\nFirst;Who?;p", ["Who?|+p"]),
        ('"Question","Answer"\n"Is "p" so?","q"', ['Is "p" so?|+q']),
    ],
)
def test_ordinary_sheets(tmp_path, text, expected):
    assert brief(read(tmp_path, text)) == expected
