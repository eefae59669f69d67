import pytest

from tests.support.sheets import brief, notes, picture, read, workbook


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Frage;Antworten;Richtig\nX;8|0,5|9;2\nY;;4", ["X|8|+0,5|9", "Y|+4"]),
        ('Question,Answers,Correct\nX,"red,tan,blue",tan', ["X|red|+tan|blue"]),
        ("Domanda;Risposta;Anche corretta\nX;1,5;3/2", ["X|+1,5|+3/2"]),
        ('Question,Options,Answer\nX,"[""p, q"", ""r""]",r', ["X|p, q|+r"]),
        ("X?;p;v;r;C;1\nY?;s;t;u;A;2", ["X?|p|v|+r", "Y?|+s|t|u"]),
        ("X?;p;v;r;3;1\nY?;s;t;u;1;2", ["X?|p|v|+r", "Y?|+s|t|u"]),
        ('"Question,Answer"\n"""Who, then?"",Me"\n"Y,q"', ["Who, then?|+Me", "Y|+q"]),
        ('"Bees, wasps"\nQuestion,Answer\n"Who, then?"\nY,q', ["Who, then?", "Y|+q"]),
        (
            "Question,Answer\ndog,\ncat,mačka\nant,\nbee,čebela",
            ["dog", "cat|+mačka", "ant", "bee|+čebela"],
        ),
        ('Question,Answer\n"Is 1,5 big?"\n"""Y"",q"', ["Is 1,5 big?", "Y|+q"]),
        ("Question,Answer\nIn HTML?,&amp;", ["In HTML?|+&amp;"]),
    ],
)
def test_layouts(tmp_path, text, expected):
    assert brief(read(tmp_path, text)) == expected


def test_a_topic_and_an_explanation_after_the_key(tmp_path):
    imported = read(tmp_path, "X?;p;v;B;Bees;It is so in May.\nY?;s;t;A;Ants;They all dig deep.")
    assert brief(imported) == ["X?|p|+v", "Y?|+s|t"]
    last = imported.questions[1]
    assert (last.topic, last.explanation) == ("Ants", "They all dig deep.")


def test_sections_are_topics_and_a_total_is_no_question(tmp_path):
    text = "Vprašanje;Odgovor;Točke\nReke\nKje?;tu;1\nKam?\nGore:\nKdo?;on;2\nSkupaj točk;;3"
    imported = read(tmp_path, text)
    assert brief(imported) == ["Kje?|+tu", "Kam?", "Kdo?|+on"]
    assert [each.topic for each in imported.questions] == ["Reke", "Reke", "Gore"]
    assert "“Skupaj točk” is not a question" in notes(imported)


def test_open_trivia(tmp_path):
    text = "question,correct_answer,incorrect_answers\n&quot;X&quot;?,p,\"['q&#039;s', 'r, s']\""
    assert brief(read(tmp_path, text)) == ['"X"?|+p|q\'s|r, s']


def test_anki(tmp_path):
    (tmp_path / "bee.png").write_bytes(picture("red"))
    imported = read(
        tmp_path,
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        "k1\tBees\tWho is <b>this</b>?<img src=bee.png>\ta&nbsp;bee\teasy\n"
        "k2\tAnts\tAnts have {{c1::six::count}} legs.\tAll insects do.\t\n",
    )
    assert brief(imported) == ["Who is this?|+a bee", "Ants have _____ legs.|+six"]
    first, second = imported.questions
    assert first.image
    assert (first.topic, second.explanation) == ("Bees", "All insects do.")
    assert "“tags” was left out" in notes(imported)


@pytest.mark.parametrize(
    ("usual", "look"),
    [
        ({}, {"bold": True}),
        ({"font_color": "black"}, {"bg_color": "yellow"}),
        ({"font_color": "red"}, {"font_color": "green"}),
    ],
)
@pytest.mark.parametrize(
    ("columns", "key", "expected"),
    [
        ((2, 1), [], ["X|p|+q|r", "Y|+p|q|r"]),
        ((1, 1), [], ["X|p|q|r", "Y|p|q|r"]),
        ((2, 1), ["C"], ["X|p|q|+r", "Y|p|q|+r"]),
    ],
)
def test_a_choice_that_looks_different(tmp_path, usual, look, columns, key, expected):
    def more(book, sheet):
        for row, column in enumerate(columns, 1):
            sheet.write_row(row, 0, ["XY"[row - 1], *"pqr", *key], book.add_format(usual))
            sheet.write(row, column, "pqr"[column - 1], book.add_format(look))

    header = ["Question", *"ABC", *["Correct"] * len(key)]
    assert brief(read(tmp_path, workbook([header], more), "xlsx")) == expected
