"""The validator and the server agree on how large a question and a quiz may be."""

from dataclasses import replace

import pytest

import quizeditor
from quizeditor import Choice, Picture, Question, Quiz, limits
from quizeditor.checks.checker import Checker
from quizeditor.checks.length import excess_bytes, question_bytes
from quizeditor.index.writer import write_quiz
from quizeditor.model import Part
from quizeditor.model.question import texts_of
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot
from tests.server.serving import in_loop, serving
from tests.support.packages import codes_in, index, make_zip, png, question

PLAIN = Question("Why? ", ["So"])
RICH = Question(
    'Kaj je "čebela"?\n' * 900,
    choices=[Choice("žuželka 🐝\\" * 300, True), Choice("ptica")],
    image=Picture("a.png", "A bee", "Us"),
    answer_image=Picture("a long name for a picture.png", "A hive"),
    topic="Narava",
)


def padded(model: Question, past_limit: int) -> Question:
    room = limits.QUESTION_BYTES - question_bytes(model)
    return replace(model, explanation="x" * (room + past_limit))


@in_loop
async def test_both_take_the_longest_question_and_refuse_one_byte_more(tmp_path):
    async with serving(tmp_path) as server:
        table = await server.open()
        for model in (PLAIN, RICH):
            pictures = {each.src: png() for each in (model.image, model.answer_image) if each}
            for past_limit, codes, status in ((0, [], 200), (1, ["question-too-long"], 413)):
                files = {"index.xml": write_quiz(Quiz("", [padded(model, past_limit)])), **pictures}
                assert codes_in(make_zip(tmp_path / "quiz.zip", files)) == codes
                answered, answer = await server.upload(table, files)
                assert (answered, answer.get("error")) == (status, codes[0] if codes else None)


@in_loop
async def test_beside_other_errors_it_is_one_of_the_findings(tmp_path):
    async with serving(tmp_path) as server:
        files = {"index.xml": index(question("Why? " * 7000, ""))}
        status, answer = await server.upload(await server.open(), files)
    assert status == 422
    assert [each["code"] for each in answer["findings"]] == ["answer-missing", "question-too-long"]


@pytest.mark.parametrize(
    ("wordy", "part", "item"),
    [
        (replace(RICH, text="x" * 40_000), Part.TEXT, 0),
        (Question("x" * 15_000, ["a", "č" * 10_000]), Part.ANSWERS, 1),
        (replace(PLAIN, image=Picture("a.png", "Bee", "x" * 40_000)), Part.IMAGE_CREDIT, 0),
    ],
)
def test_the_finding_points_at_the_longest_field(wordy, part, item):
    findings = quizeditor.validate(Quiz("", [wordy])).findings
    (finding,) = [each for each in findings if each.code == "question-too-long"]
    assert (finding._part, finding._item) == (part, item)


@pytest.mark.parametrize(
    "dense",
    [Question("\x01" * 5450), Question(choices=[Choice("")] * 2600), Question("", [""] * 8200)],
)
def test_the_quick_estimate_lets_no_long_question_through(dense):
    assert excess_bytes(dense, texts_of(dense)) == question_bytes(dense) - limits.QUESTION_BYTES > 0


@pytest.mark.parametrize(("megabytes", "is_warned"), [(49, False), (55, True)])
def test_a_quiz_past_the_usual_upload_limit_is_warned_of(megabytes, is_warned):
    files = {f"{n}.png": StoredFile(png, megabytes * limits.MB) for n in range(4)}
    questions = [replace(PLAIN, image=Picture(name, "A bee")) for name in files]
    messages = [each.message for each in Checker().findings(Snapshot(Quiz("", questions), files))]
    warning = "The quiz takes 220.0\xa0MB, but a server takes 200\xa0MB"
    assert [message.partition(" unless")[0] for message in messages] == [warning] * is_warned
