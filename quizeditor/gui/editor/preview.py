"""A question as the class will see it, for whatever shows its card."""

import math

from quizeditor.gui.state.thumbnails import SMALL, Thumbnails
from quizeditor.gui.widgets.plain import Note
from quizeditor.i18n import _
from quizeditor.model import Question
from quizeditor.render.card import Card, main_pictures
from quizeditor.render.card.grid import MOST_TILES
from quizeditor.render.formulas import without_waiting
from quizeditor.render.letters import missing_in, no_font_warning


def card_of(
    question: Question, shows_answer: bool, lang: str, thumbnails: Thumbnails, side: int
) -> Card:
    """With what is ready of its pictures and formulas. The rest is begun in the background."""
    options = [picture for _at, picture in question.body.pictures()]
    # Together they take as much memory as one picture, and so all stay in the cache.
    smaller = max(SMALL, side // math.ceil(math.sqrt(len(options) or 1)))
    images = {each.src: thumbnails.get(each.src, smaller) for each in options[:MOST_TILES]}
    for picture in main_pictures(question, shows_answer):
        images[picture.src] = thumbnails.get(picture.src, side)
    return Card(without_waiting(question), shows_answer, images, lang)


def spoken(question: Question, shows_answer: bool, lang: str) -> str:
    """What a card shows, for a screen reader."""
    prompt = question.body.prompt()
    parts = [each.alt for each in (question.image, question.sound) if each]
    parts += [question.text, prompt.unit]
    for option in (*prompt.targets, *prompt.options):
        parts += [option.image.alt if option.image else "", option.text]
    if shows_answer:
        parts += [_("Answer"), *question.body.right_answers_in(lang), question.explanation]
    return "\n".join(filter(None, parts))


def tell_of_missing_letters(note: Note, question: Question | None) -> None:
    if question and (letters := missing_in(question)):
        note.tell("notice", no_font_warning(letters))
    else:
        note.hide()
