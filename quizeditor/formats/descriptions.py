"""Describes a drawn picture for pupils who cannot see it, and gives nothing away."""

import re
from collections.abc import Iterable

from quizeditor.formats.easel import Board
from quizeditor.formats.needed_marks import NeededMarks, marked_words
from quizeditor.i18n import language, primary_language
from quizeditor.model import Question, is_blank
from quizeditor.model.content import Content, Mark
from quizeditor.text.cleaning import one_line, without_accents

# These become the quiz's own text, so they follow its language and not the window's.
_WORDS = {
    "de": ("Der Text der Frage", "Bild", "fett", "kursiv", "unterstrichen", "Code"),
    "en": ("The question's text", "picture", "bold", "italic", "underlined", "code"),
    "es": ("El texto de la pregunta", "imagen", "negrita", "cursiva", "subrayado", "código"),
    "fr": ("Le texte de la question", "image", "gras", "italique", "souligné", "code"),
    "hr": ("Tekst pitanja", "slika", "podebljano", "kurziv", "podcrtano", "kod"),
    "hu": ("A kérdés szövege", "kép", "félkövér", "dőlt", "aláhúzott", "kód"),
    "it": ("Il testo della domanda", "immagine", "grassetto", "corsivo", "sottolineato", "codice"),
    "sl": ("Besedilo vprašanja", "slika", "krepko", "ležeče", "podčrtano", "koda"),
}
_MARKS = (Mark.BOLD, Mark.ITALIC, Mark.UNDERLINED, Mark.CODE)
# A question's texts may take 32 kB in all.
_LONGEST = 1500
_STEM = 4


def described(board: Board, question: Question, marks: NeededMarks, lang: str) -> str:
    """What the picture of `question` shows, in words."""
    its_text, picture, *mark_names = _WORDS.get(primary_language(lang)) or _WORDS[language()]
    names = dict(zip(_MARKS, mark_names, strict=True))

    def with_marks(words: str, text: Content) -> str:
        notes = (f"{names[m]}: {', '.join(marked_words(text, m))}" for m in marks.of(text))
        return " ".join([words, *(f"({note})" for note in notes)])

    is_telling = _descriptions_tell(board, question)
    # The text stands beside the picture too, and need not be heard twice.
    parts = [with_marks(its_text, board.above)] if board.above else []
    parts += (each.alt for each, _spots in board.figures)
    for label, item in board.items():
        alt = item.image and (picture if is_telling or is_blank(item.image.alt) else item.image.alt)
        words = in_one_line([with_marks(item.text, item.text), alt or ""], ",")
        parts.append(f"{label}) {words}")
    return in_one_line(parts)


def in_one_line(parts: Iterable[Content], between: str = ";") -> str:
    """A part that ends in a stop of its own gets no other."""
    line = ""
    for part in (each.strip() for each in parts if not is_blank(each)):
        line += f" {part}" if line[-1:] in ".?!:…" else f"{between} {part}"
    return one_line(line, _LONGEST)


def _descriptions_tell(board: Board, question: Question) -> bool:
    """Whether a word of the question singles out some of the options by their descriptions.

    "Which is the cat?" has "A cat" among them, and another server may print a description.
    """
    of_pictures = [_stems(item.image.alt) for _label, item in board.items() if item.image]
    if not of_pictures:
        return False
    special = set.union(*of_pictures)
    special -= set.intersection(*of_pictures) if len(of_pictures) > 1 else set()
    words = (item.text for _label, item in board.items() if not item.image)
    return not special.isdisjoint(_stems(" ".join([question.text, *words])))


def _stems(text: str) -> set[str]:
    """Endings change: "mačka" is the "mačko" of the question."""
    return {word[:_STEM] for word in re.findall(r"\w{3,}|\d+", without_accents(text))}
