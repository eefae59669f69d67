import pytest

from tests.support.typed import brief, read_text

LEFT_OUT = "Points, and lines for pupils to write on, were left out."


def points_of(imported):
    return [question.points for question in imported.questions]


WRITTEN = {
    **dict.fromkeys(["(2 points)", "[2 P.]", "(2 točki)", "(2 t)", "(2 Pkt.)", "[2 marks]"], 2),
    **dict.fromkeys(["/2", "___/2", "(__/2)", "2 t", "2 Punkte", "Points: 2", "(punti 2)"], 2),
    **dict.fromkeys(["(1,5 punti)", "(1.5 pts)", "(1½ točke)", "(max. 1,5 BE)"], 1.5),
    "(0,25 točke)": 0.25,
}
PLACES = [
    "1. Who? {}\nAnswer: she\n\n2. Why?",
    "1. Who?\t{}\nAnswer: she\n\n2. Why?",
    "1. Who?\n{}\nAnswer: she\n\n2. Why?",
    "1. Who?\nAnswer: she\n{}\n\n2. Why?",
    "1. Who? {}\n2. Why?\n\nAnswers\n1. she",
    "Who? {}\nAnswer: she\n\nWhy?",
]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("written", WRITTEN)
def test_points_leave_the_text(written, place):
    imported = read_text(place.format(written))
    assert brief(imported) == ["Who? = she", "Why?"]
    assert (points_of(imported), imported.notes) == ([WRITTEN[written], 1], [])


TAKEN = {
    "1. (3 points) Who?": "Who?",
    "Question 1 (3 points)\nWho?": "Who?",
    "Aufgabe 1: 3 Punkte\nWer?": "Wer?",
    "1. naloga [3 t]\nKdo?": "Kdo?",
    "1. Name a river (3 points).": "Name a river.",
    "1. Solve it. (3 points) Show your work.": "Solve it. Show your work.",
    "1. Who? ______ (3 points)": "Who?",
    "1. Who? (3 points)\na) she*\nb) he": "Who? [*she|he]",
    "1. Cats bark. True / False (3 points)": "Cats bark. [True|False]",
    "Who? she (3 points)": "Who? = she",
    "1. Best? (3 points)\na) a try (5 points)*\nb) a goal": "Best? [*a try (5 points)|a goal]",
    "1. Do both. (3 points)\nDraw. (1 point)\nName. (2 points)": "Do both.\nDraw.\nName.",
    "| Question | Answer | Points |\n| Who? | she | 3 |": "Who? = she",
}


@pytest.mark.parametrize("text", TAKEN)
def test_points_are_found_around_a_question(text):
    imported = read_text(text)
    assert (brief(imported), points_of(imported)) == ([TAKEN[text]], [3])


STAYING = {
    "1. Which team scored (3 points)?": "Which team scored (3 points)?",
    "1. A win (3 points) beats a draw.": "A win (3 points) beats a draw.",
    "1. A win is worth (3 points).": "A win is worth (3 points).",
    "1. Draw a line through 2 points": "Draw a line through 2 points",
    "1. What is a try worth? 5 points": "What is a try worth? = 5 points",
    "1. What is a try worth?\n5 points": "What is a try worth? = 5 points",
    "1. What is a try worth?\n3 points\n5 points*": "What is a try worth? [3 points|*5 points]",
    "1. Best?\nAnswer: a try (5 points)": "Best? = a try (5 points)",
    "1. Pretvori v kg: 2 t\nOdgovor: 2000": "Pretvori v kg: 2 t = 2000",
    "1. Pretvori v kg. 2 t\nOdgovor: 2000": "Pretvori v kg. 2 t = 2000",
    "1. Izračunaj maso tovora (2 t).": "Izračunaj maso tovora (2 t).",
    "1. Koliko tehta?\nOdgovor:\n2 t": "Koliko tehta? = 2 t",
    "1. Calculate 12 /4": "Calculate 12 /4",
    "1. Complete: 3/4 = ___/8": "Complete: 3/4 = ___/8",
}


@pytest.mark.parametrize("text", STAYING)
def test_what_only_looks_like_points_stays(text):
    imported = read_text(text)
    assert (brief(imported), points_of(imported)) == ([STAYING[text]], [1])


def test_less_certain_points_count_among_certain_ones():
    imported = read_text("1. Kdo? (2 t)\n2. Opiši reko. 3 t\n3. Zakaj?\nOdgovor: zato (4 točke)")
    assert brief(imported) == ["Kdo?", "Opiši reko.", "Zakaj? = zato"]
    assert points_of(imported) == [2, 3, 4]


LINES = {
    "Points: 2\n1. Who?\nPoints: 3\n2. Why?": ([2, 3], False),
    "1. Who?\nPoints: 2\n2. Why?\nPoints: 3": ([2, 3], False),
    "1. Who?\n\n(2 points)\n\n2. Why?\n\n(3 points)": ([2, 3], False),
    "1. Who?\n\nPoints: 3\n2. Why?": ([1, 3], False),
    "Points: 5\n1. Who?\nPoints: 2\n2. Why?\nPoints: 3": ([2, 3], True),
    "Points: 20\n1. Who?\n2. Why?": ([1, 1], True),
    "1. Who?\n2. Why?\n\nPoints: 20": ([1, 1], True),
    "1. Who?\n2. Why?\nTočke: ___/20": ([1, 1], True),
    "1. Who?\n# Part B\n(10 points)\n2. Why?\n3. How?": ([1, 1, 1], True),
    "1. Who? (0 points)\n2. Why?": ([1, 1], True),
    "1. Tell. (4 points)\na) Who? (1 point)\nb) Why? (3 points)": ([1, 3], False),
    "1. Tell. (4 points)\na) Who?\nb) Why?": ([1, 1], True),
    "1. Who? (2 points)\n2. Why?\n\nSolutions\n1. Who?\nAnswer: she\n2. Why?\nAnswer: so": (
        [2, 1],
        False,
    ),
}


@pytest.mark.parametrize("text", LINES)
def test_points_go_to_their_own_question_or_are_listed(text):
    imported = read_text(text)
    assert (points_of(imported), LEFT_OUT in map(str, imported.notes)) == LINES[text]
    assert not any("point" in question.text for question in imported.questions)


def test_points_that_were_taken_are_not_said_to_be_left_out():
    (note,) = read_text("1. Who? (2 points)\n__________").notes
    assert str(note) == "Lines for pupils to write on were left out."
