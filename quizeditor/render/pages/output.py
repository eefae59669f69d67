"""Paints a printout's pages: into a PDF, on a printer, or as a picture for the preview."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, BinaryIO

from PIL import Image
from PySide6.QtCore import QBuffer, QByteArray, QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.progress import Progress, tracked
from quizeditor.render.pages.blocks import MM, RULE, pen_of
from quizeditor.render.pages.printout import PAGE_SIZES, Printout

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

# Gives the picture with this `src`, at most so many pixels long; None if it is damaged.
Decode = Callable[[str, int], Image.Image | None]

_PIXELS_PER_UNIT = 220 / (25.4 * MM)
_CACHE_BYTES = 24 * 2**20


class Pictures:
    """Keeps the latest few. A PDF holds a picture once for as long as it is kept here."""

    def __init__(self, decode: Decode) -> None:
        self._decode = decode
        self._kept: dict[tuple[str, int], tuple[QImage, bool]] = {}

    def paint(self, painter: QPainter, box: QRectF, src: str, *, is_preview: bool = False) -> None:
        longest = max(box.width(), box.height())
        # A painter skips pixels as it shrinks, so the preview gets just as many as it shows.
        density = painter.transform().m11() if is_preview else _PIXELS_PER_UNIT
        image, is_drawing = self._get(src, max(1, math.ceil(longest * density)))
        if image.isNull():
            return
        target = QRectF(box)
        target.setSize(QSizeF(image.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
        target.moveCenter(box.center())
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering, is_drawing)
        painter.drawImage(target, image)
        # A white flag has no edge of its own.
        painter.setPen(pen_of(RULE, 0.1))
        painter.drawRect(target)

    def _get(self, src: str, side: int) -> tuple[QImage, bool]:
        entry = self._kept.pop((src, side), None) or _on_white(self._decode(src, side))
        size = sum(image.sizeInBytes() + 50_000 for image, _is_drawing in self._kept.values())
        if size > _CACHE_BYTES:
            for old in list(self._kept)[: len(self._kept) // 4 + 1]:
                del self._kept[old]
        self._kept[src, side] = entry
        return entry


def _on_white(picture: Image.Image | None) -> tuple[QImage, bool]:
    """Also whether it is a drawing, which JPEG would blur and not even make smaller."""
    if picture is None:
        return QImage(), False
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    counts = sorted(count for count, _colour in flat.getcolors(20_000) or ())
    is_drawing = sum(counts[-8:]) > 0.6 * flat.width * flat.height
    pixels = flat.tobytes()
    borrowed = QImage(pixels, flat.width, flat.height, 3 * flat.width, QImage.Format.Format_RGB888)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32), is_drawing


def page_image(printout: Printout, index: int, pictures: Pictures, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        scale = size.width() / printout.material.size.width()
        painter.scale(scale, scale)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        printout.pages[index]().paint(painter, partial(pictures.paint, is_preview=True))
    return image


def write_pdf(printout: Printout, file: BinaryIO, pictures: Pictures, progress: Progress) -> None:
    # Through a buffer that is emptied after each page: Qt would not tell of a full disk.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)

    def drain(done: int, total: int) -> None:
        file.write(buffer.data().data())
        buffer.close()
        buffer.setData(QByteArray())
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        progress(done, total)

    writer = QPdfWriter(buffer)
    writer.setTitle(printout.material.title)
    writer.setCreator("QuizEditor")
    writer.setPageSize(QPageSize(PAGE_SIZES[printout.material.paper]))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        _paint_pages(painter, writer, printout, range(len(printout.pages)), pictures, drain)
    file.write(buffer.data().data())


def send_to(
    printer: "QPrinter", printout: Printout, pictures: Pictures, progress: Progress
) -> None:
    """The pages and copies that the print dialog asked for."""
    # Places count from the paper's corner, whatever margins this printer has.
    printer.setFullPage(True)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    indexes = _wanted_pages(printer, len(printout.pages))
    if not indexes:
        raise QuizError(_("There are no pages with these numbers."))
    painter = QPainter()
    if not painter.begin(printer):
        raise QuizError(_("The printer does not answer."))
    try:
        _paint_pages(painter, printer, printout, indexes, pictures, progress)
    except BaseException:
        printer.abort()
        raise
    finally:
        is_sent = painter.end()
    if not is_sent:
        raise QuizError(_("The printer does not answer."))


def _wanted_pages(printer: "QPrinter", count: int) -> list[int | None]:
    """None is a blank page."""
    ranges = printer.pageRanges()
    is_all = printer.printRange() is not printer.PrintRange.PageRange or ranges.isEmpty()
    indexes: list[int | None] = [at for at in range(count) if is_all or ranges.contains(at + 1)]
    if printer.pageOrder() is printer.PageOrder.LastPageFirst:
        indexes.reverse()
    if printer.supportsMultipleCopies() or printer.copyCount() == 1:
        return indexes
    if printer.duplex() is not printer.DuplexMode.DuplexNone and len(indexes) % 2:
        indexes.append(None)  # Each copy starts on a sheet of its own.
    return indexes * printer.copyCount()


def _paint_pages(
    painter: QPainter,
    device: QPagedPaintDevice,
    printout: Printout,
    indexes: Sequence[int | None],
    pictures: Pictures,
    progress: Progress,
) -> None:
    """In the middle of the device's paper, which need not be the one that was laid out for."""
    size, paper = printout.material.size, device.pageLayout().fullRect(QPageLayout.Unit.Inch)
    per_unit = 1 / (25.4 * MM)
    inches = min(per_unit, paper.width() / size.width(), paper.height() / size.height())
    across, down = device.logicalDpiX(), device.logicalDpiY()
    points = device.pageLayout().fullRectPoints()
    for done, index in enumerate(tracked(indexes, progress)):
        if done and not device.newPage():
            raise QuizError(_("The printer does not answer."))
        if index is not None:
            painter.save()
            painter.translate(points.width() * across / 144, points.height() * down / 144)
            painter.scale(inches * across, inches * down)
            painter.translate(-size.width() / 2, -size.height() / 2)
            printout.pages[index]().paint(painter, pictures.paint)
            painter.restore()
