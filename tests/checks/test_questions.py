import pytest

from quizeditor.checks.checker import check
from quizeditor.checks.revealing import reveals
from quizeditor.model import Choice, Kind, Question, Quiz
from quizeditor.storage.snapshot import Snapshot

RIGHT, WRONG = Choice("56", True), Choice("54")


def codes(*questions, **details):
    report = check(Snapshot(Quiz(questions=questions, **details)))
    assert all(finding.message and finding.hint for finding in report.findings)
    return [finding.code for finding in report.findings]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (Question("Q", ["0"]), []),
        (Question(), ["text-missing", "answer-missing"]),
        (Question("\u00a0\u200b", ["A"]), ["text-missing"]),
        (Question("\x01", ["A"]), ["text-missing"]),
        (Question("Q", ["", " "]), ["answer-missing"]),
        (Question("Q", ["A", ""]), ["answer-missing"]),
        (Question("Q", kind=Kind.CHOICE), ["choices-too-few"]),
        (Question("Q", choices=[Choice(""), Choice("")]), ["choices-too-few"]),
        (Question("Q", choices=[RIGHT, Choice("")]), ["choices-too-few"]),
        (Question("Q", choices=[RIGHT, WRONG, Choice("")]), ["answer-missing"]),
        (Question("Q", choices=[Choice("", True), WRONG, Choice("1")]), ["answer-missing"]),
        (Question("Q", choices=[WRONG, Choice("1")]), ["answer-missing"]),
        (Question("Q", choices=[WRONG, Choice("1")], kind=Kind.TRUE_FALSE), ["answer-missing"]),
        (Question("Q", choices=[RIGHT, Choice("8 × 7", True)]), []),
        (Question("Q", choices=[Choice("č", True), Choice(" c\u030c")]), ["choice-duplicate"]),
        (Question("Q", choices=[Choice("Bled", True), Choice("bled")]), []),
        (Question("Is it 56?", choices=[RIGHT, WRONG]), []),
        (Question("Q", ["A"], explanation="StraÃŸe"), ["text-garbled"]),
        (Question("Q", ["\ufffdebela"]), ["text-garbled"]),
    ],
)
def test_one_question(question, expected):
    assert codes(question) == expected


@pytest.mark.parametrize("title", ["cittÃ\u00a0", "\ufffdebela"])
def test_the_details_can_be_garbled_too(title):
    assert codes(Question("Q", ["A"]), title=title) == ["text-garbled"]


def test_duplicates_ignore_spacing_capitals_and_the_order_of_choices():
    first = Question("How  much?", choices=[RIGHT, WRONG])
    assert codes(first, Question("how much?", choices=[WRONG, RIGHT])) == ["question-duplicate"]
    assert codes(first, Question("How much?", choices=[RIGHT, Choice("1")])) == []


def test_blank_questions_are_not_duplicates_as_well():
    assert codes(Question("", ["A"]), Question("", ["A"])) == ["text-missing"] * 2


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("How high is TRIGLAV?", "Triglav", True),
        ("Ali je Triglav gora?", "Triglav", True),
        ("Which year was 1991?", "1991", True),
        ("Navedi primer mesta.", "Rim", False),
        ("What is half of 12.5 less 4.25?", "2", False),
        ("How much is 4 - 2?", "2", False),
        ("Which is larger, the Sun or the Moon?", "the Sun", False),
        ("Kaj je težje: zlato ali srebro?", "zlato", False),
        ("Which is the largest: 3, 17, 9?", "17", False),
        ("Find the verb in “The dog runs”.", "runs", False),
        ("Name a vowel.", "a", False),
        ("Kaj je glavno mesto Slovenije? Ljubljana", "Ljubljana", True),
        ("Kaj je glavno mesto Slovenije? Odgovor: Ljubljana", "Ljubljana", True),
        ("Geografia: quanto è lungo il Po?", "Po", True),
        ("Wien liegt an der Donau. Wien liegt an der ___.", "Donau", True),
        ("What's the name of Saturn's moon Titan?", "Titan", True),
        ("Which sign ends a question?", "?", False),
    ],
)
def test_an_answer_is_revealed_only_where_it_need_not_be_named(text, answer, expected):
    assert reveals(text, answer) is expected


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("What is the plural of sheep?", "sheep"),
        ("Qual è il plurale di città?", "città"),
        ("Prevedi v angleščino: radio", "radio"),
        ("How do you say hotel in German?", "Hotel"),
        ("Popravi zapis: novo mesto", "Novo mesto"),
        ("Verbessere das Wort Strasse.", "Straße"),
        ("Podčrtaj glagol v povedi: Pes teče po travi.", "teče"),
        ("Trova il verbo nella frase: Il cane corre.", "corre"),
        ("Find the verb in 'The dog runs'.", "runs"),
        ("Finde das Verb in ‚Der Hund läuft‘.", "läuft"),
        ("They ____ (play) football every day.", "play"),
        ("Die Katze und ___ Maus.", "die"),
        ("Ali drži, da je Sonce zvezda?", "da"),
        ("È vero che il Sole è una stella?", "vero"),
        ("Ana ima 10 jabolk in jih 5 poje. Koliko jih ostane?", "5"),
        ("Quanto fa 9 diviso 3?", "3"),
        ("What is √1?", "1"),
        ("4) Koliko nog ima pes?", "4"),
        ("Which is the odd one out: red apple, green pear, blue car?", "blue car"),
        ("Katera beseda ne sodi zraven? pes – mačka – miza", "miza"),
        ("Ist der Wal ein Fisch/Säugetier?", "Säugetier"),
        ("Which is a mammal?\na) shark\nb) whale\nc) trout", "whale"),
        ("Chi è più alto tra Marco e Luca?", "Marco"),
        ("Kdo je starejši, France Prešeren iz Vrbe na Gorenjskem ali Cankar?", "France Prešeren"),
        ("Ana is taller than Bor. Who is the shorter?", "Bor"),
    ],
)
def test_school_exercises_that_must_name_their_answer(text, answer):
    assert codes(Question(text, [answer])) == []
