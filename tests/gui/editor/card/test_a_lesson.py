"""Whole quizzes are written by keys alone. Each entry of a question is one step."""

import quizeditor
from quizeditor import Kind
from tests.support.packages import make_file, png
from tests.support.sounds import wav

NEXT = "Ctrl+Return"
LESSON = [
    (["Koliko je $1/2 + 3/4$?", "Return", "$5/4$"], "5/4"),
    ([NEXT, "Poenostavi $x^2 * x^3$.", "Return", "$x^5$"], "x⁵"),
    (
        [
            *(NEXT, "Katero ", "Ctrl+U", "ni", "Ctrl+U", " racionalno?", "Ctrl+2"),
            *("$2^3$", "Return", "$sqrt(2)$", "Ctrl+K", "Return", "$sqrt(9)$"),
        ],
        "√2",
    ),
    ([NEXT, "Sulfat?", "Return", "$SO4 2-$", "Ctrl+K", "Return", "$SO3 2-$"], "SO₄²⁻"),
    ([NEXT, "Urejeno: $2H2 + O2 -> 2H2O$", "Ctrl+3", "t"], "True"),
    ([NEXT, "Je $sqrt(16) = 8$?", "Return", "f"], "False"),
    ([NEXT, "Koliko je x? ${x+y=3; x-y=1}$", "Ctrl+4", "2"], "2"),
    ([NEXT, "Obseg kroga z r = 5 cm?", "Return", "31,4 +- 0,1 cm"], "31.4 ± 0.1 cm"),
    (
        [NEXT, "Uredi.", "Ctrl+5", "$1/3$", "Return", "$1/2$", "Return", "$sqrt(2)$"],
        "1/3 → 1/2 → √2",
    ),
    (
        [
            NEXT,
            "Poveži.",
            "Ctrl+6",
            "$Ca2+$",
            "Return",
            "kalcij",
            "Return",
            "$Na+$",
            "Return",
            "natrij",
        ],
        "Ca²⁺ → kalcij; Na⁺ → natrij",
    ),
    ([NEXT, "Ctrl+7", "Voda je iz [vodika] in [kisika]."], "vodika; kisika"),
    ([NEXT, "Kje je teme?", "Ctrl+8", "Space", "Space", "Return", "teme"], "teme"),
]


def take(teacher, steps):
    for step in steps:
        is_key = step.startswith("Ctrl+") or step in ("Return", "Space")
        teacher.press(step) if is_key else teacher.type(step)


def saved(teacher, folder):
    teacher.save_in(folder)
    assert quizeditor.validate(folder).ok
    return quizeditor.load(folder).quiz.questions


def test_twelve_questions_of_maths_and_chemistry(teacher, tmp_path):
    teacher.press("Ctrl+N")
    teacher.will_pick(make_file(tmp_path / "graf.png", png(size=(300, 200))))
    for steps, _answer in LESSON:
        take(teacher, steps)

    questions = saved(teacher, tmp_path / "quiz")
    assert [each.right_answers for each in questions] == [(answer,) for _steps, answer in LESSON]
    assert {each.kind for each in questions} == set(Kind)


def test_a_listening_quiz_with_picture_choices(teacher, tmp_path):
    count = 4
    pictures = [make_file(tmp_path / f"{n}.png", png((n, 0, 0))) for n in range(count)]
    teacher.press("Ctrl+N")
    teacher.will_pick(*pictures)
    take(teacher, ["Kaj slišiš?", "Ctrl+2", "Ctrl+Shift+P"])
    for number in range(count):
        if number:
            # The tick of the copy goes, and the next choice gets it.
            take(teacher, ["Ctrl+D", *["Return"] * number, "Ctrl+K", "Return"])
        teacher.will_pick(make_file(tmp_path / f"{number}.wav", wav(200 + number)))
        take(teacher, ["Ctrl+K", "Ctrl+Shift+R"])

    questions = saved(teacher, tmp_path / "quiz")
    heard = [(each.sound.src, each.right_answers) for each in questions]
    assert heard == [(f"{number}.mp3", (f"{number}.png",)) for number in range(count)]
