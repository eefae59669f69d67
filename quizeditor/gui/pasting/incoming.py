"""Decides what to do with whatever is dropped on the window, or pasted outside a text."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtWidgets import QWidget

from quizeditor.gui.files.open_quiz import OpenFlow
from quizeditor.gui.importing.add_questions import ExchangeFlow
from quizeditor.gui.pasting.questions import TransferFlow
from quizeditor.gui.pictures.attaching import PictureFlow, choose_pictures
from quizeditor.gui.pictures.many_pictures import add_many
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets import clipboard
from quizeditor.gui.widgets.banner import Banner
from quizeditor.gui.widgets.messages import tell
from quizeditor.i18n import _
from quizeditor.media.pictures.formats import has_picture_suffix
from quizeditor.model import Part
from quizeditor.text.clutter import clutter_in


class IncomingFlow:
    def __init__(
        self,
        window: QWidget,
        document: Document,
        banner: Banner,
        opening: OpenFlow,
        pictures: PictureFlow,
        transfer: TransferFlow,
        exchange: ExchangeFlow,
    ) -> None:
        self._window, self._document, self._banner = window, document, banner
        self._opening, self._pictures, self._transfer = opening, pictures, transfer
        self._exchange = exchange

    def take(self, mime: QMimeData, part: Part = Part.IMAGE) -> None:
        # Later, since the program that a drop came from is frozen until this returns.
        if action := self._action_for(mime, part):
            QTimer.singleShot(0, self._window, action)

    def browse_many(self) -> None:
        if paths := choose_pictures(self._window):
            add_many(self._window, self._document, self._banner, paths)

    def _action_for(self, mime: QMimeData, part: Part) -> Callable[[], object] | None:
        paths, transfer = clipboard.local_paths(mime), self._transfer
        pictures = _pictures_among(paths)
        if mime.hasFormat(clipboard.QUESTIONS_MIME):
            data = bytes(mime.data(clipboard.QUESTIONS_MIME).data())
            return self._in_a_quiz(transfer.paste_questions, data)
        if clipboard.is_table(mime):
            return self._in_a_quiz(transfer.paste_lines, mime.text())
        if pictures and (pictures[1:] or pictures != paths):
            return self._in_a_quiz(add_many, self._window, self._document, self._banner, pictures)
        if incoming := clipboard.pictures_in(mime):
            return self._in_a_quiz(self._pictures.attach, incoming[0], part)
        if paths:
            return (
                partial(self._opening.check, paths)
                if paths[1:]
                else partial(self._opening.open, paths[0])
            )
        if mime.hasUrls():
            text = _("That is a link, and QuizEditor fetches nothing from the internet.")
            more = _("In the browser, right-click the picture itself and save or copy it.")
            return partial(tell, self._window, text, more)
        if "\n" in (text := mime.text().strip()):
            return partial(self._exchange.import_, text)
        return self._in_a_quiz(transfer.paste_lines, text) if text else None

    def _in_a_quiz(self, act: Callable[..., object], *arguments: object) -> Callable[[], None]:
        def run() -> None:
            if not self._document.is_open:
                self._opening.new()
            act(*arguments)

        return run


def _pictures_among(paths: Sequence[Path]) -> list[Path]:
    """With those in any folder that is not a quiz."""
    pictures = []
    for path in paths:
        with suppress(OSError):
            if not path.is_dir():
                pictures += [path] if clipboard.is_picture(path) else []
            elif not any(path.glob("*.[xX][mM][lL]*")) and not any(path.glob("*/index.xml")):
                inside = (each for each in path.iterdir() if not clutter_in(each.name))
                pictures += [each for each in inside if has_picture_suffix(each.name)]
    return pictures
