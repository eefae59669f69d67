"""Large inputs, made once from a seed and kept in the system's temporary folder."""

import random
import tempfile
from itertools import chain
from pathlib import Path

from PIL import Image, ImageFilter

import quizeditor
from quizeditor import Choice, Picture, Question, Quiz
from tests.support.large_files import EMPTY_FORMULA, LAST_ROW, WRITERS, write_docx
from tests.support.packages import encoded, noise

CACHE = Path(tempfile.gettempdir(), "quizeditor-benchmarks")
_WORDS = ("katera", "reka", "teče", "mesto", "čebela", "šola", "größte", "Straße", "città", "river")
PADDINGS = {
    "formatted": lambda _number: [None] * 8,
    "numbered": lambda number: [number, None, None],
    "formulas": lambda _number: [None, EMPTY_FORMULA, EMPTY_FORMULA],
}


def photo(size, seed=0) -> bytes:
    """Smooth shapes with fine grain, which compress about as a real photo does."""
    shapes = noise((16, 12), seed=seed).resize(size, Image.Resampling.BICUBIC)
    grain = noise((256, 256), seed=seed).filter(ImageFilter.GaussianBlur(0.5))
    tiled = Image.new("RGB", size)
    for left in range(0, size[0], 256):
        for top in range(0, size[1], 256):
            tiled.paste(grain, (left, top))
    return encoded(Image.blend(shapes, tiled, 0.18), "JPEG", quality=85)


def questions(count, pictures=0) -> list[Question]:
    """Half open and half with choices. The pictures are spread evenly among them."""
    rng, result = random.Random(1), []
    for number in range(count):
        text = f"{' '.join(rng.choices(_WORDS, k=9)).capitalize()} {number}?"
        options = [f"odgovor {rng.randrange(10**6)}" for _each in range(4)]
        choices = tuple(Choice(each, each is options[1]) for each in options) if number % 2 else ()
        every = count // pictures if pictures else 0
        is_illustrated = every and not number % every and number // every < pictures
        result.append(
            Question(
                text,
                () if choices else (options[0],),
                choices,
                topic=f"Tema {number * 20 // count}",
                image=Picture(f"{number // every}.jpg", "Fotografija") if is_illustrated else None,
            )
        )
    return result


def quiz_folder(count, pictures=0, size=(1600, 1200)) -> Path:
    folder = CACHE / f"quiz-{count}-{pictures}-{size[0]}"
    if not (folder / "index.xml").exists():
        photos = [photo(size, seed) for seed in range(min(pictures, 20))]
        # A trailer makes each file another, at no cost to the time of making them.
        files = {f"{n}.jpg": photos[n % 20] + str(n).encode() for n in range(pictures)}
        quizeditor.save(quizeditor.Package(Quiz("Big", questions(count, pictures)), files), folder)
    return folder


def _sheet_rows(count):
    yield "Nr.", "Question", "Answer", "Choice A", "Choice B", "Choice C", "Choice D", "Correct"
    for number, question in enumerate(questions(count), 1):
        choices = [each.text for each in question.choices]
        yield number, question.text, *(question.answers or [None, *choices, "B"])


def _paragraphs(count, is_listed):
    for number, question in enumerate(questions(count), 1):
        yield (question.text, 0) if is_listed else f"{number}. {question.text}"
        for letter, choice in zip("abcd", question.choices, strict=False):
            yield (choice.text, 1) if is_listed else f"{letter}) {choice.text}"
        yield f"Answer: {question.answers[0] if question.answers else 'b'}"


def _made(name, write, content) -> Path:
    path = CACHE / name
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        write(path.with_suffix(".part"), content).rename(path)
    return path


def sheet(kind, count) -> Path:
    return _made(f"sheet-{count}.{kind}", WRITERS[kind], _sheet_rows(count))


def document(count, *, is_listed=False) -> Path:
    """With typed numbers and letters, or with Word's own."""
    name = f"{'listed' if is_listed else 'typed'}-{count}.docx"
    return _made(name, write_docx, _paragraphs(count, is_listed))


def padded_sheet(kind, padding) -> Path:
    """Five questions, and below them rows without any, down to a sheet's last."""
    rows = (PADDINGS[padding](number) for number in range(6, LAST_ROW))
    return _made(f"padded-{padding}.{kind}", WRITERS[kind], chain(_sheet_rows(5), rows))
