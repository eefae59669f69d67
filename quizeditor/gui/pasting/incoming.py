"""Decides what to do with whatever is dropped on the window, or pasted outside a text."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVarTuple

from PySide6.QtCore import QMimeData, QTimer

from quizeditor.gui.files import open_quiz
from quizeditor.gui.pasting.copying import paste_lines, paste_questions
from quizeditor.gui.pictures.attaching import Target, attach
from quizeditor.gui.pictures.many_pictures import add_many
from quizeditor.gui.shell.window import Window
from quizeditor.gui.sounds import attaching as attaching_sounds
from quizeditor.gui.widgets import clipboard
from quizeditor.gui.widgets.copied_text import copied_in
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.waiting import is_waiting
from quizeditor.i18n import _
from quizeditor.jobs.pictures import Incoming
from quizeditor.media.pictures.formats import has_picture_suffix
from quizeditor.media.sounds.formats import has_sound_suffix
from quizeditor.model import Part
from quizeditor.text.clutter import clutter_in

_RETRY_MS = 50
_Arguments = TypeVarTuple("_Arguments")


def take(window: Window, mime: QMimeData, target: Target) -> None:
    # Later, since the program that a drop came from is frozen until this returns.
    if action := _action_for(window, mime, target):
        QTimer.singleShot(0, window, partial(_when_free, window, action))


def _when_free(window: Window, action: Callable[[], object]) -> None:
    """Unlike a key, a drop is not held back while the quiz is being read or saved."""
    if is_waiting() or window.document.is_partial:
        QTimer.singleShot(_RETRY_MS, window, partial(_when_free, window, action))
    else:
        action()


def _action_for(window: Window, mime: QMimeData, target: Target) -> Callable[[], object] | None:
    paths = clipboard.local_paths(mime)
    pictures = _media_among(paths, clipboard.is_picture, has_picture_suffix)
    sounds = _media_among(paths, attaching_sounds.is_sound, has_sound_suffix)
    if mime.hasFormat(clipboard.QUESTIONS_MIME):
        data = bytes(mime.data(clipboard.QUESTIONS_MIME).data())
        return _in_a_quiz(window, paste_questions, data)
    if clipboard.is_table(mime):
        return _in_a_quiz(window, paste_lines, copied_in(mime))
    if sounds:
        return _in_a_quiz(window, _add_sounds, sounds, pictures)
    is_many = pictures[1:] and isinstance(target, Part)
    if pictures and (is_many or pictures != paths):
        return _in_a_quiz(window, add_many, pictures)
    if incoming := clipboard.pictures_in(mime):
        return _in_a_quiz(window, attach, incoming, target)
    if paths[1:]:
        return partial(open_quiz.check, window, paths)
    if paths:
        return partial(open_quiz.open_path, window, paths[0])
    if mime.hasUrls():
        text = _("That is a link, and QuizEditor fetches nothing from the internet.")
        more = _("In the browser, right-click the picture itself and save or copy it.")
        return partial(tell, window, text, more)
    copied = copied_in(mime)
    if "\n" in (text := copied.typed.strip()):
        from quizeditor.gui.importing.add_questions import import_questions

        return partial(import_questions, window, copied)
    return _in_a_quiz(window, paste_lines, copied) if text else None


def _in_a_quiz(
    window: Window, act: Callable[[Window, *_Arguments], object], *arguments: *_Arguments
) -> Callable[[], None]:
    def run() -> None:
        if not window.document.is_open:
            open_quiz.new(window)
        act(window, *arguments)

    return run


def _add_sounds(window: Window, paths: Sequence[Path], pictures: Sequence[Path]) -> None:
    """Then the pictures that came with them. One of each both go to the current question."""
    if paths[1:]:
        from quizeditor.gui.sounds.many_sounds import add_many_sounds

        add_many_sounds(window, paths)
    else:
        attaching_sounds.attach(window, paths[0])
    if len(paths) == len(pictures) == 1:
        attach(window, [Incoming(pictures[0].name, pictures[0])], Part.IMAGE)
    elif pictures:
        add_many(window, pictures)


def _media_among(
    paths: Sequence[Path], is_medium: Callable[[Path], bool], has_suffix: Callable[[str], bool]
) -> list[Path]:
    """With those in any folder that is not a quiz."""
    media = []
    for path in paths:
        with suppress(OSError):
            if not path.is_dir():
                media += [path] if is_medium(path) else []
            elif not any(path.glob("*.[xX][mM][lL]*")) and not any(path.glob("*/index.xml")):
                inside = (each for each in path.iterdir() if not clutter_in(each.name))
                media += [each for each in inside if has_suffix(each.name)]
    return media
