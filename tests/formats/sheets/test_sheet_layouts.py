import pytest

from quizeditor.formats.sheets.delimited import reading as delimited
from quizeditor.formats.source import Role, Source
from quizeditor.model import Kind
from quizeditor.storage.files.stored import StoredFile
from tests.support.sheets import brief, notes, picture, read


@pytest.mark.parametrize(
    "header",
    [
        *("Vprašanje;Odgovor", "VPRASANJE;Pravilni odgovor", "Question text;Correct answer"),
        *("Domanda;Risposta esatta", "Fragetext;Lösung", "Pitanje;Točan odgovor", "Q;A"),
        *("Pregunta;Respuesta correcta", "Question;Bonne réponse", "Država;Odgovor"),
        *("question_text;correctAnswer", "\ufeffMoj kviz;\n;\n\nVprašanje:;Rešitev:"),
        "sep=;\nFrage;Antwort",
    ],
)
def test_headers(tmp_path, header):
    imported = read(tmp_path, f"{header}\nKdo, če sploh?;Žan\n")
    assert brief(imported) == ["Kdo, če sploh?|+Žan"]
    assert imported.has_header
    assert [column.role for column in imported.columns] == [Role.QUESTION, Role.ANSWER]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_separators_and_encodings(tmp_path, separator, encoding):
    text = 'Vprašanje~Odgovor\r\n"Kdo, če; že\r\n""kdo""?"~Čebela\r\n'.replace("~", separator)
    assert brief(read(tmp_path, text.encode(encoding))) == ['Kdo, če; že\n"kdo"?|+Čebela']


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Question,A,B,C,Answer\nX,p,q,r,B\nY,p,q,r,a c", ["X|p|+q|r", "Y|+p|q|+r"]),
        ("Question,Option 1,Option 2,Correct\nX,p,q,2\nY,p,q,Option 1", ["X|p|+q", "Y|+p|q"]),
        ("Question,Option 1,Option 2,Correct\nX,p,q,0\nY,p,q,1", ["X|+p|q", "Y|p|+q"]),
        ("Question,A,B,C,Answer\nX,2,1,3,1\nY,7,8,9,8", ["X|2|+1|3", "Y|7|+8|9"]),
        ("Question,A,B,C,Answer\nX,2,1,3,1\nY,7,8,9,2", ["X|+2|1|3", "Y|7|+8|9"]),
        ("Question,A,B,C,Answer\nX,p,,r,C\nY,,,,Rome", ["X|p|+r", "Y|+Rome"]),
        ("Frage,Richtige Antwort,Falsche Antwort 1,Falsche Antwort 2\nX,p,q,r", ["X|+p|q|r"]),
        ("Question,Correct answer,Option 2,Option 3\nX,red,tan,blue", ["X|+red|tan|blue"]),
        ("Question,Answer A,Answer B,Answer\nX,p,q,b", ["X|p|+q"]),
        ("Question,Options,Answer\nX,red|tan|blue,Tan", ["X|red|+tan|blue"]),
        ("Question,Answers,,,Correct\nX,p,q,r,3", ["X|p|q|+r"]),
        ("Question,Choice 1,Correct,Choice 2,Correct\nX,p,no,q,yes", ["X|p|+q"]),
        ("Question,Answer,Correct\nX,p,\n,q,x\nY,r,x\n,s,", ["X|p|+q", "Y|+r|s"]),
        ("Question,A,B,C,correctIndex\nX,p,q,r,1", ["X|p|q|r"]),
        ("Question,A,B,C,correctIndex\nX,p,q,r,3", ["X|p|q|+r"]),
        ("Trditev;Drži?\nSonce je zvezda.;da", ["Sonce je zvezda.|+da"]),
        ("Correct,Choice C,Choice B,Choice A,Question\nA,r,q,p,X", ["X|+p|q|r"]),
        ("Vprašanje;A;B;C;Č;D;Rešitev\nX;p;q;r;s;t;Č, D", ["X|p|q|r|+s|+t"]),
        ("```csv\nQuestion,Answer\nX,p\n```", ["X|+p"]),
        ("Question,Answer\n1,one\n2,two", ["1|+one", "2|+two"]),
        ("Question,Text,Answer\n1,X,p\n2,Y,q", ["X|+p", "Y|+q"]),
        ("Question,A,B\nX,p,*q", ["X|p|+q"]),
        ("Question\nWho, if anyone?", ["Who, if anyone?"]),
        ("| Question | Answer |\n|---|---|\n| X | p |", ["X|+p"]),
        ("Kdo?;Žan\nKje?;Tu", ["Kdo?|+Žan", "Kje?|+Tu"]),
        (
            "Question 1;Answer 1\nQuestion 2;Answer 2",
            ["Question 1|+Answer 1", "Question 2|+Answer 2"],
        ),
        ("My quiz\n1;Who?;p;q;r;B\n2;Why?;p;q;r;A", ["Who?|p|+q|r", "Why?|+p|q|r"]),
        ("Pytanie;Odpowiedź\nKto?;Ja\nCo?;To", ["Kto?|+Ja", "Co?|+To"]),
        (
            'Question;Answer\n"Hamlet" is by?;Him\n"Open;p\nZ;q',
            ['"Hamlet" is by?|+Him', '"Open|+p', "Z|+q"],
        ),
    ],
)
def test_layouts(tmp_path, text, expected):
    assert brief(read(tmp_path, text)) == expected


@pytest.mark.parametrize("row", ["X,red,tan,blue,E", "X,red,tan,blue,7", "X,2,1,3,1"])
def test_an_unclear_key_marks_nothing(tmp_path, row):
    imported = read(tmp_path, f"Question,A,B,C,Correct\n{row}", first_is_right=True)
    assert not imported.questions[0].right_answers
    assert "Row 2: It is not clear" in notes(imported)


@pytest.mark.parametrize("header", ["Question,Answer 1,Answer 2,Answer 3\n", ""])
def test_unmarked_choices_wait_for_the_teacher(tmp_path, header):
    text = f"{header}1+3?,4,5,2"
    assert brief(read(tmp_path, text)) == ["1+3?|4|5|2"]
    assert read(tmp_path, text).has_unmarked_choices
    assert brief(read(tmp_path, text, first_is_right=True)) == ["1+3?|+4|5|2"]


def test_blooket(tmp_path):
    imported = read(
        tmp_path,
        '"Blooket\nImport Template",,,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,'
        '"Answer 3\n(Optional)","Time Limit (sec)\n(Max: 300)","Correct Answer(s)\n(Only #)",,\n'
        '1,X,2,1,3,20,"1,3",,\n2,,,,,,,,\n,,,,,,,,',
    )
    assert (brief(imported), imported.title) == (["X|+2|1|+3"], "")


def test_quizizz(tmp_path):
    imported = read(
        tmp_path,
        "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link\n"
        "Words (required),Kind,One (required),Two (optional),Which,Time (optional),Link\n"
        "X,Multiple Choice,p,q,2,30,https://example.org/a.png\nY,Fill-in-the-Blank,p,q,,30,\n"
        "Z,Poll,p,q,,30,\nW,True/False,,,false,30,",
    )
    assert brief(imported) == ["X|p|+q", "Y|+p|+q", "Z|p|q", "W|True|+False"]
    assert imported.questions[3].kind is Kind.TRUE_FALSE
    assert "Row 3: The picture at https://example.org/a.png was not" in notes(imported)


def test_named_pictures_stay_inside_the_folder(tmp_path):
    (folder := tmp_path / "quiz").mkdir()
    (folder / "Čaj.png").write_bytes(picture("red"))
    (tmp_path / "out.png").write_bytes(picture("red"))
    imported = read(folder, "Vprašanje;Odgovor;Slika\nX;p;čaj.png\nY;q;../out.png")
    assert [bool(each.image) for each in imported.questions] == [True, False]
    assert "Row 3: The picture “../out.png” was not found" in notes(imported)


def test_what_is_left_out_is_noted(tmp_path):
    imported = read(tmp_path, "Bees\nBe quick\nNo.,Question,Answer,Points\n1,X,p,5,stray")
    assert imported.title == "Bees"
    assert all(f"“{text}”" in notes(imported) for text in ("Be quick", "Points", "stray"))


def test_the_teacher_overrides(tmp_path):
    text = "Question;Answer\nX;č".encode("cp1250")
    options = {"columns": (Role.ANSWER, Role.QUESTION), "has_header": False, "encoding": "cp1252"}
    assert brief(read(tmp_path, text, **options)) == ["Answer|+Question", "è|+X"]
    assert brief(read(tmp_path, "a;b\nc;d", has_header=True)) == ["c|+d"]


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("Title\nVprašanje;Odgovor\nX;p", 0.9, 1),
        ("Who?\tMe\nWhere?\tHere", 0.55, 0.7),
        ("Who?,Me\nWhere?,Here", 0.55, 0.7),
        ("Who?; Me\nWhere?; Here", 0.55, 0.7),
        ("Well, it rained.\nThen, at last, it stopped.\nSo, we left.", 0, 0.29),
        ("1.\tWho?\na)\tMe\nb)\tYou\n2.\tWhy?\na)\tSo\nb)\tNo", 0, 0.29),
        ("Who, then? {=Me ~You}\nHow much? {=1,5 ~2,5}", 0, 0.29),
        ("Question: Who, then?\nAnswer: Me, I think", 0, 0.29),
        ("Question 1\nWho?\nA. 1,5\nB. 2,5\nANSWER: A", 0, 0.29),
        ("", 0, 0),
    ],
)
def test_confidence(text, least, most):
    source = Source("pasted", StoredFile.in_memory(text.encode()))
    assert least <= delimited.confidence(source) <= most


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Trditev;Drži;Ne drži\nX;x;\nY;;x", ["X|+Drži|Ne drži", "Y|Drži|+Ne drži"]),
        ("Aussage;Richtig;Falsch\nX;;X\nY;✓;", ["X|Richtig|+Falsch", "Y|+Richtig|Falsch"]),
        ("Frage;Richtig;Falsch\nX;x;y", ["X|+x|y"]),
        ("Aussage;richtig/falsch\nX;f\nY;r", ["X|True|+False", "Y|+True|False"]),
        ("Question;Answer;Pupil answer\nX;p;q", ["X|+p"]),
        ("Frage;Schülerantwort;Lösung\nX;q;p", ["X|+p"]),
        ("Your question;Your answer\nX;p", ["X|+p"]),
        ("Frage;Antwort;;Frage;Antwort\nX;p;;Z;r\nY;q", ["X|+p", "Y|+q", "Z|+r"]),
        ("Slovensko;Angleško\npes;dog", ["pes|+dog"]),
        ("Italy;Italian\nFrance;French", ["Italy|+Italian", "France|+French"]),
        ('Question,Options,Answer\nX,"a) p\nb) q",b', ["X|p|+q"]),
        (
            "Vprašanje;a;b;c;č;Rešitev\nX;p;q;r;s;č\nY;p;q;r;s;a) p\nZ;p;q;r;s;Bled",
            ["X|p|q|r|+s", "Y|+p|q|r|s", "Z|p|q|r|s"],
        ),
        ("Question,Answer\nWho, and why?,Dante\nX,p, q", ["Who, and why?|+Dante", "X|+p, q"]),
    ],
)
def test_sheets_as_teachers_lay_them_out(tmp_path, text, expected):
    assert brief(read(tmp_path, text)) == expected
