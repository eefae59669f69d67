"""Changes a misspelt word, in one place or in the whole quiz."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from quizeditor.model import Part, Question, Quiz
from quizeditor.model.content import Content, pieces_of
from quizeditor.model.media import Medium
from quizeditor.model.question import CAPTIONS, map_media, placed_media
from quizeditor.progress import Progress, silent, tracked
from quizeditor.spelling.texts import Text, checked_texts, right_contents, texts_of_details
from quizeditor.spelling.words import Word, with_word, words_in
from quizeditor.text.cleaning import comparable

_Edit = Callable[[Text], Content]
_OWN_TEXTS = {Part.TEXT: "text", Part.EXPLANATION: "explanation"}


class Typo(NamedTuple):
    row: int | None  # None in the title and the description
    text: Text
    word: Word


class Corrected(NamedTuple):
    quiz: Quiz
    # The questions that stay as they were, since a wrong option would read as a right one.
    refused_rows: list[int]


def change_one(quiz: Quiz, typo: Typo, new: str) -> Corrected:
    """A topic is changed wherever it is used, and so is a group of a match: they stay one."""

    def edit(text: Text) -> Content:
        is_same = _likeness(text) == _likeness(typo.text)
        return with_word(text.content, typo.word, new) if is_same else text.content

    if typo.row is None or typo.text.part is Part.TOPIC:
        return _edited(quiz, edit, [])
    return _edited(quiz, edit, [typo.row])


def _likeness(text: Text) -> object:
    return text.part, text.is_distractor, pieces_of(text.content)


def change_all(quiz: Quiz, old: str, new: str, progress: Progress = silent) -> Corrected:
    """Everywhere but in distractors, and in the questions that are not checked."""

    def edit(text: Text) -> Content:
        content = text.content
        for word in () if text.is_distractor else reversed(words_in(content)):
            if word.text == old:
                content = with_word(content, word, new)
        return content

    return _edited(quiz, edit, list(range(len(quiz.questions))), progress)


def _edited(quiz: Quiz, edit: _Edit, rows: list[int], progress: Progress = silent) -> Corrected:
    """Of its details, its topics, and the questions in `rows`."""
    questions, refused = list(quiz.questions), []
    for row in tracked(rows, progress):
        changed = _edited_question(questions[row], edit)
        if changed is not questions[row] and _clashes(changed) > _clashes(questions[row]):
            refused.append(row)
        else:
            questions[row] = changed
    topics = {each: edit(Text(Part.TOPIC, 0, each)) for each in {q.topic for q in questions}}
    renamed = (
        q if topics[q.topic] == q.topic else replace(q, topic=topics[q.topic]) for q in questions
    )
    title, description = map(edit, texts_of_details(quiz))
    quiz = replace(quiz, title=title, description=description, questions=tuple(renamed))
    return Corrected(quiz, refused)


def _edited_question(question: Question, edit: _Edit) -> Question:
    new: dict[tuple[Part, int], Content] = {
        (text.part, text.item): content
        for text in checked_texts(question)
        if text.part is not Part.TOPIC and (content := edit(text)) is not text.content
    }
    if not new:
        return question
    items, places = count(), placed_media(question)

    def described(medium: Medium) -> Medium:
        part, item, _medium = next(places)
        return replace(medium, alt=new.get((CAPTIONS[part][0], item), medium.alt))

    body = question.body.map_contents(lambda old: new.get((Part.ANSWERS, next(items)), old))
    own: dict[str, Any] = {name: new[at, 0] for at, name in _OWN_TEXTS.items() if (at, 0) in new}
    return map_media(replace(question.with_body(body), **own), described)


def _clashes(question: Question) -> int:
    texts = checked_texts(question)
    right = set(map(comparable, right_contents(texts)))
    return sum(each.is_distractor and comparable(each.content) in right for each in texts)
