"""Lays a quiz out for paper, and writes it as a PDF. Qt is loaded only when that begins."""

from pathlib import Path
from typing import TYPE_CHECKING

from quizeditor.errors import QuizError
from quizeditor.i18n import N_, _, counted
from quizeditor.media.lookup import Lookup
from quizeditor.model import is_blank
from quizeditor.model.question import pictures_of
from quizeditor.model.quiz import picture_names
from quizeditor.progress import Progress, silent, tracked
from quizeditor.render.pages import PAPERS
from quizeditor.storage.files.atomic import replacing
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import abridged, one_line, printable

if TYPE_CHECKING:
    from PIL import Image

    from quizeditor.render.pages.printout import Printout

# The two halves of "worksheet": a class needs many of the first, and one of the second.
WORKSHEET_ONLY, KEY_ONLY = "worksheet-only", "key-only"

_MOST_NUMBERS = 12
_MISSING = N_("Question {number} is printed without “{name}”: the picture is missing.")
_UNREADABLE = N_("Question {number} is printed without “{name}”: the picture cannot be read.")


def write_pdf(
    snapshot: Snapshot,
    target: Path,
    *,
    layout: str,
    paper: str,
    large_pictures: bool = False,
    progress: Progress = silent,
) -> list[str]:
    """Returns what was left out, in sentences."""
    from quizeditor.render.headless import ensure_application

    ensure_application()
    job = PrintJob(snapshot, target.stem)
    printout = job.lay_out(layout, paper, large_pictures, progress)
    job.write_pdf(printout, target, progress)
    return job.notes(printout)


class PrintJob:
    """One quiz, to be laid out in any number of ways. `name` stands in for a missing title."""

    def __init__(self, snapshot: Snapshot, name: str) -> None:
        self._snapshot = snapshot
        self.title = printable(name) if is_blank(snapshot.quiz.title) else snapshot.quiz.title
        self._lookup = Lookup(snapshot.files)
        self._shapes: dict[str, tuple[int, int]] = {}
        self._left_out: dict[str, str] = {}  # for each picture, the sentence that says why
        self._font_notes: list[str] | None = None

    def lay_out(
        self, layout: str, paper: str, large_pictures: bool, progress: Progress = silent
    ) -> "Printout":
        from quizeditor.render.pages import cards, sheets
        from quizeditor.render.pages.printout import Material

        layouts = {
            "leader": sheets.leader_sheet,
            "worksheet": sheets.worksheet_with_key,
            WORKSHEET_ONLY: sheets.worksheet,
            KEY_ONLY: sheets.key,
            "cards": cards.cards,
        }
        if layout not in layouts or paper not in PAPERS:
            raise ValueError(f"no layout {layout!r} on paper {paper!r}")
        quiz = self._snapshot.quiz
        known = self._shapes.keys() | self._left_out.keys()
        for src in tracked([src for src in picture_names(quiz) if src not in known], progress):
            self._measure(src)
        if self._font_notes is None:
            self._font_notes = self._find_missing_letters()
        material = Material(quiz, self.title, paper, self._shapes, large_pictures)
        return layouts[layout](material, progress)

    def write_pdf(self, printout: "Printout", target: Path, progress: Progress = silent) -> None:
        from quizeditor.render.pages import output

        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target) as file:
            output.write_pdf(printout, file, output.Pictures(self.decode), progress)

    def decode(self, src: str, side: int) -> "Image.Image | None":
        from quizeditor.media.pictures.decoding import decoded

        try:
            return decoded(self._read(src), src, side)
        except QuizError:
            self._left_out[src] = _UNREADABLE
            return None

    def notes(self, printout: "Printout") -> list[str]:
        """Damage deep in a picture is known only once its page has been painted."""
        notes = list(self._font_notes or ())
        if self._left_out:
            for number, question in enumerate(self._snapshot.quiz.questions, 1):
                for src in dict.fromkeys(each.src for _part, each in pictures_of(question)):
                    if text := self._left_out.get(src):
                        notes.append(_(text).format(number=number, name=one_line(src, 80)))
        if tiny := printout.tiny:
            numbers = abridged(tiny, _MOST_NUMBERS)
            text = counted(
                "{count} question is so long that its print is very small: number {numbers}.",
                "{count} questions are so long that their print is very small: numbers {numbers}.",
                len(tiny),
                numbers=numbers,
            )
            notes.append(text)
        questions = enumerate(self._snapshot.quiz.questions, 1)
        if heard := [number for number, question in questions if question.sound]:
            text = counted(
                "{count} question has a sound, which you must play to the class: number {numbers}.",
                "{count} questions have a sound, which you must play to the class: numbers "
                "{numbers}.",
                len(heard),
                numbers=abridged(heard, _MOST_NUMBERS),
            )
            notes.append(text)
        return notes

    def _find_missing_letters(self) -> list[str]:
        """One note on all that would print as boxes, or none."""
        from quizeditor.render.letters import missing_in, missing_letters, no_font_warning

        quiz = self._snapshot.quiz
        letters = missing_letters((self.title, quiz.author, quiz.description))
        places = [_("The quiz's title or details cannot be printed rightly.")] if letters else []
        numbers = []
        for number, question in enumerate(quiz.questions, 1):
            if missing := missing_in(question):
                letters += missing
                numbers.append(number)
        if numbers:
            text = counted(
                "{count} question cannot be printed rightly: number {numbers}.",
                "{count} questions cannot be printed rightly: numbers {numbers}.",
                len(numbers),
                numbers=abridged(numbers, _MOST_NUMBERS),
            )
            places.append(text)
        return [" ".join([*places, no_font_warning([*dict.fromkeys(letters)])])] if places else []

    def _read(self, src: str) -> bytes:
        name = self._lookup.find(src).name or src
        return self._snapshot.files[name].read(name)

    def _measure(self, src: str) -> None:
        """From the header alone."""
        from PIL.Image import Transpose

        from quizeditor.media.pictures.decoding import identify, opened
        from quizeditor.media.pictures.pixels import turn_of

        if self._lookup.find(src).name is None:
            self._left_out[src] = _MISSING
            return
        upright = (None, Transpose.ROTATE_180, Transpose.FLIP_LEFT_RIGHT, Transpose.FLIP_TOP_BOTTOM)
        try:
            data = self._read(src)
            with opened(data, identify(data, src), src) as image:
                # Pillow would decode a whole PNG in search of a turn that it hardly ever has.
                turn = turn_of(image) if image.format != "PNG" or "exif" in image.info else None
                width, height = image.size
                self._shapes[src] = (width, height) if turn in upright else (height, width)
        except QuizError:
            self._left_out[src] = _UNREADABLE
