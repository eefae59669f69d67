"""Pure edits: each takes a quiz or a question and returns a new one."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from quizeditor.i18n import _, primary_language
from quizeditor.model import (
    NEW_CHOICE,
    Choice,
    Kind,
    Part,
    Picture,
    Question,
    Quiz,
    is_blank,
    new_id,
    options_of,
)
from quizeditor.text.cleaning import without_accents

_MOST_TOPICS = 500
# These become the quiz's own text, so they follow its language and not the window's.
_TRUE_AND_FALSE = {
    "de": ("Richtig", "Falsch"),
    "en": ("True", "False"),
    "es": ("Verdadero", "Falso"),
    "fr": ("Vrai", "Faux"),
    "hr": ("Točno", "Netočno"),
    "hu": ("Igaz", "Hamis"),
    "it": ("Vero", "Falso"),
    "sl": ("Drži", "Ne drži"),
}


def true_and_false(lang: str) -> tuple[str, str]:
    return _TRUE_AND_FALSE.get(primary_language(lang)) or (_("True"), _("False"))


def with_options(question: Question, options: Sequence[Choice]) -> Question:
    """Sets the answers of an open question, or the choices of any other."""
    if question.kind is Kind.OPEN:
        return replace(question, answers=tuple(option.text for option in options))
    # A third choice makes a true/false question an ordinary one.
    kind = Kind.CHOICE if len(options) > 2 else question.kind
    return replace(question, choices=tuple(options), kind=kind)


def with_kind(question: Question, kind: Kind, lang: str) -> Question:
    """Changes the kind. What the new kind has no room for is shelved until the old one returns."""
    if kind is question.kind:
        return question
    shelved = {**(question._shelved or {}), question.kind: options_of(question)}
    if kind is Kind.TRUE_FALSE:
        options = shelved.get(kind) or _as_true_false(question, lang)
    else:
        # Open and choice questions share their right answers; the newer of the two has the say.
        typed = shelved.get(Kind.OPEN, shelved.get(Kind.CHOICE))
        if typed is None or not (typed or shelved.get(Kind.CHOICE)):
            typed = options_of(question) if question.right_answers else ()
        right = [option.text for option in typed if option.correct]
        if kind is Kind.OPEN:
            options = tuple(Choice(text, True) for text in right)
        else:
            options = _with_right_answers(shelved.get(Kind.CHOICE) or typed, right)
            shelved.pop(Kind.OPEN, None)
    emptied = replace(question, kind=kind, answers=(), choices=(), _shelved=shelved)
    return with_options(emptied, options)


def _as_true_false(question: Question, lang: str) -> tuple[Choice, ...]:
    right = {answer.strip().casefold() for answer in question.right_answers}
    labels = true_and_false(lang)
    return tuple(
        replace(NEW_CHOICE, text=label, correct=right == {label.casefold()}) for label in labels
    )


def _with_right_answers(choices: Sequence[Choice], right: Sequence[str]) -> tuple[Choice, ...]:
    """The wrong choices keep their places, and `right` fills those of the correct ones."""
    if list(right) == [choice.text for choice in choices if choice.correct]:
        return tuple(choices)
    wrong = {choice.text for choice in choices if not choice.correct}
    waiting = [text for text in right if text not in wrong or is_blank(text)]
    merged = []
    for choice in choices:
        if not choice.correct:
            is_right = choice.text in right and not is_blank(choice.text)
            merged.append(replace(choice, correct=is_right))
        elif waiting:
            merged.append(replace(choice, text=waiting.pop(0)))
    return (*merged, *(Choice(text, True) for text in waiting))


def with_picture(question: Question, part: Part, picture: Picture | None) -> Question:
    if part is Part.IMAGE:
        return replace(question, image=picture)
    return replace(question, answer_image=picture)


def picture_at(question: Question, part: Part) -> Picture | None:
    return question.image if part is Part.IMAGE else question.answer_image


def texts_of(question: Question) -> Iterator[tuple[Part, int, str]]:
    """Every text of a question, with its place."""
    yield Part.TEXT, 0, question.text
    for item, answer in enumerate(question.answers):
        yield Part.ANSWERS, item, answer
    for item, choice in enumerate(question.choices):
        yield Part.ANSWERS, item, choice.text
    if question.image:
        yield Part.IMAGE_ALT, 0, question.image.alt
        yield Part.IMAGE_CREDIT, 0, question.image.credit
    if question.answer_image:
        yield Part.ANSWER_IMAGE_ALT, 0, question.answer_image.alt
        yield Part.ANSWER_IMAGE_CREDIT, 0, question.answer_image.credit
    yield Part.TOPIC, 0, question.topic
    yield Part.EXPLANATION, 0, question.explanation


def is_untouched(question: Question) -> bool:
    """Whether it holds no more than a new question gets by itself."""
    typed = (text for part, _item, text in texts_of(question) if part is not Part.TOPIC)
    return not (question.image or question.answer_image) and all(map(is_blank, typed))


def map_texts(question: Question, change: Callable[[str], str]) -> Question:
    """Applies `change` to every text. Returns the same object if nothing changed."""

    def described(picture: Picture | None) -> Picture | None:
        return picture and Picture(picture.src, change(picture.alt), change(picture.credit))

    changed = replace(
        question,
        text=change(question.text),
        answers=tuple(map(change, question.answers)),
        choices=tuple(replace(choice, text=change(choice.text)) for choice in question.choices),
        image=described(question.image),
        answer_image=described(question.answer_image),
        topic=change(question.topic),
        explanation=change(question.explanation),
    )
    return question if changed == question else changed


def map_details(quiz: Quiz, change: Callable[[str], str]) -> Quiz:
    title, author, description = map(change, (quiz.title, quiz.author, quiz.description))
    return replace(quiz, title=title, author=author, description=description)


def rename_pictures(quiz: Quiz, new_names: Mapping[str, str]) -> Quiz:
    def renamed(question: Question) -> Question:
        for part in (Part.IMAGE, Part.ANSWER_IMAGE):
            picture = picture_at(question, part)
            if picture and new_names.get(picture.src, picture.src) != picture.src:
                picture = replace(picture, src=new_names[picture.src])
                question = with_picture(question, part, picture)
        return question

    return replace(quiz, questions=tuple(map(renamed, quiz.questions))) if new_names else quiz


def sorted_topics(topics: Collection[str]) -> list[str]:
    """As many as a list can usefully offer, with "no topic" last."""
    return sorted(topics, key=lambda topic: (not topic, without_accents(topic)))[:_MOST_TOPICS]


def copy_of(question: Question) -> Question:
    origin = question._origin and replace(question._origin, line=None, lines={})
    return replace(question, _id=new_id(), _origin=origin)


def put(quiz: Quiz, row: int, question: Question) -> Quiz:
    questions = list(quiz.questions)
    questions[row] = question
    return replace(quiz, questions=tuple(questions))


def insert(quiz: Quiz, row: int, new: Sequence[Question]) -> Quiz:
    return replace(quiz, questions=(*quiz.questions[:row], *new, *quiz.questions[row:]))


def remove(quiz: Quiz, rows: Collection[int]) -> Quiz:
    gone = set(rows)
    kept = (question for row, question in enumerate(quiz.questions) if row not in gone)
    return replace(quiz, questions=tuple(kept))


def move(quiz: Quiz, rows: Collection[int], before: int) -> Quiz:
    """Moves the questions at `rows`, in order, to just before the one that is now at `before`."""
    moved = [quiz.questions[row] for row in sorted(rows)]
    return insert(remove(quiz, rows), before - sum(row < before for row in rows), moved)
