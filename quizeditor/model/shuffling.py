"""Puts a question's options in a new order, where that cannot change what it means."""

from random import Random

from quizeditor.model.kinds.choice_order import refer_to_choices
from quizeditor.model.question import Question


def shuffled(question: Question, random: Random) -> Question:
    if question.choices:
        pictures = filter(None, (question.image, question.answer_image))
        texts = (question.text, question.explanation, *(each.alt for each in pictures))
        if question.keep_order or refer_to_choices(texts, len(question.choices)):
            return question
    return question.with_body(question.body.shuffled(random))
