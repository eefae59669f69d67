"""Takes pictures along every path that the editor has for one, and prints how each fared."""

import json
import pickle
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from quizeditor.checks.files import check_picture, inspect_file
from quizeditor.checks.picture_repairs import remake_all
from quizeditor.errors import QuizError
from quizeditor.gui.state import thumbnails
from quizeditor.jobs.pictures import Incoming, bring_in
from quizeditor.jobs.printing import write_pdf
from quizeditor.media.pictures.editing import open_original
from quizeditor.media.pictures.pixels import fitted
from quizeditor.model import Picture, Question, Quiz
from quizeditor.progress import silent
from quizeditor.render.card import Card, paint_card
from quizeditor.render.headless import ensure_application
from quizeditor.storage.files.stored import Store, StoredFile
from quizeditor.storage.snapshot import Snapshot
from tests.media.pictures.varieties.model import look_alike


def findings(name: str, stored: StoredFile) -> list[str]:
    found = check_picture(name, stored.size, inspect_file(name, stored))
    return [each.code + ", fixable" * each.fixable for each in found if each.code != "image-heavy"]


def looks_right(image: Image.Image, variety, side: int) -> bool:
    meant = variety.frames[0]
    if max(meant.size) > side:
        return image.size == fitted(meant.size, side)
    return look_alike([image], [meant], variety.tolerance)


def shown(question: Question, stored: StoredFile, variety) -> bool:
    """As a thumbnail, and on the preview's card."""
    thumbnail = thumbnails.decode(stored, "a", thumbnails.SMALL)
    card = QImage(160, 120, QImage.Format.Format_RGB32)
    with QPainter(card) as painter:
        images = {question.image.src: thumbnail}
        paint_card(painter, QRectF(card.rect()), Card(question, images=images))
    if thumbnail.isNull():
        return False
    pixels = bytes(thumbnail.constBits())
    image = Image.frombytes("RGBA", thumbnail.size().toTuple(), pixels, "raw", "BGRa")
    return looks_right(image, variety._replace(tolerance=variety.tolerance + 1), thumbnails.SMALL)


def edited(variety) -> bool:
    try:
        return looks_right(open_original(variety.data, "a").pixels, variety, 4096)
    except QuizError:
        return False


def added(variety, store: Store) -> list[str]:
    try:
        arrived = bring_in(Incoming("a", variety.data), store)
    except QuizError as error:
        return [each.code for each in error.findings]
    return findings("a" + arrived.suffix, arrived.stored)


def main(source: str, suffix: str) -> None:
    ensure_application()
    folder, name = Path(source).parent, f"a.{suffix}"
    store, question = Store(folder / "store"), Question("What?", ("That",), image=Picture(name))
    for variety in pickle.loads(Path(source).read_bytes()):
        files = {name: StoredFile.in_memory(variety.data)}
        notes = write_pdf(
            Snapshot(Quiz("A", (question,)), files), folder / "a.pdf", layout="cards", paper="a4"
        )
        outcome = {
            "findings": findings(name, files[name]),
            "shown": shown(question, files[name], variety),
            "edited": edited(variety),
            "printed": not notes,
            "added": added(variety, store),
        }
        if outcome["findings"] == ["image-format, fixable"]:
            remade = remake_all({name: ["image-format"]}, files, store, silent)[name]
            outcome["repaired"] = findings("a" + remade.suffixes[0], remade.stored)
        print(json.dumps(outcome), flush=True)
