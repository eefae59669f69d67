"""How long a list takes to convert, and that ten times the list takes ten times as long."""

import time
from random import Random

from quizeditor import Question
from tests.benchmarks.results import Result
from tests.support.lists import matching, result, reversing, suggesting


def questions(count):
    """Words, sums, a common wording, and many that share their text or their answer."""
    random = Random(1)

    def word(letters):
        return "".join(random.choices(letters, k=random.randint(4, 9)))

    sorts = (
        lambda: (word("theowynsd"), word("ačjekovzr")),
        lambda: (word("theowynsd"), word("ačjekovzr")),
        lambda: (f"{(a := random.randrange(999))} + {(b := random.randrange(999))}", str(a + b)),
        lambda: (f"What is the capital of {word('aeilmnr').title()}?", word("aioklst").title()),
        lambda: (f"Which article has {word('aeihnst').title()}?", random.choice(("der", "die"))),
        lambda: ("Which river flows here?", word("aiorvsd").title()),
    )
    pairs = (sorts[at % len(sorts)]() for at in range(count))
    return [Question(text, (answer,)) for text, answer in pairs]


def seconds(convert, count):
    listed = questions(count)
    start = time.process_time()
    result(convert(listed))
    return time.process_time() - start


def run():
    ways = {"wrong choices": suggesting, "matching": matching, "the other way round": reversing}
    for name, convert in ways.items():
        few, many = seconds(convert, 1000), seconds(convert, 10_000)
        yield Result(f"{name}: 10,000 questions", many, "s", 15)
        yield Result(f"{name}: 10,000 against 1,000", many / few, "×", 13)
