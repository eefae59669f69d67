"""quizeditor show"""

import sys
from argparse import Namespace

from quizeditor.cli.inputs import read_input
from quizeditor.cli.terminal import Pen, Status, existing, print_json
from quizeditor.i18n import _
from quizeditor.model import Question, Quiz
from quizeditor.model.question import options_of


def run(arguments: Namespace) -> Status:
    with read_input(existing(arguments.path), arguments) as read:
        snapshot = read.snapshot
    if arguments.json:
        print_json(_quiz_json(snapshot.quiz))
    else:
        _print_quiz(Pen(sys.stdout), snapshot.quiz)
    return Status.DONE


def _quiz_json(quiz: Quiz) -> dict[str, object]:
    questions = [
        {
            "text": question.text,
            "topic": question.topic,
            "image": question.image and question.image.src,
            "answers": question.right_answers,
            "choices": [choice.text for choice in question.choices],
            "explanation": question.explanation,
        }
        for question in quiz.questions
    ]
    return {"title": quiz.title, "questions": questions}


def _print_quiz(pen: Pen, quiz: Quiz) -> None:
    pen.line((quiz.title or _("Untitled quiz"), "bold"))
    for detail in filter(None, (quiz.author, quiz.description)):
        pen.line(detail)
    for number, question in enumerate(quiz.questions, 1):
        pen.line()
        _print_question(pen, f"{number}. ", question)


def _print_question(pen: Pen, label: str, question: Question) -> None:
    margin = " " * len(label)

    def indented(text: str, more: int = 0) -> str:
        return text.replace("\n", "\n" + margin + " " * more)

    topic = f"  [{question.topic}]" if question.topic else ""
    pen.line(label, (indented(question.text) or _("(no text)"), "bold"), (topic, "dim"))
    if question.image:
        pen.line(margin, (_("Picture: {name}").format(name=question.image.src), "dim"))
    for option in options_of(question):
        mark = ("[x] " if question.choices else "-> ", "green") if option.correct else ("[ ] ", "")
        pen.line(margin, mark, indented(option.text, len(mark[0])))
    if not question.right_answers:
        pen.line(margin, (_("(no answer)"), "red"))
    if question.explanation:
        pen.line(margin, (indented(question.explanation), "dim"))
