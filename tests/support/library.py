"""Folders of quizzes, and a stand-in for files that are only in the cloud."""

import os
import time

from quizeditor.library import finding
from quizeditor.library.finding import Place
from quizeditor.library.reading import enter
from quizeditor.library.updating import Updater
from tests.support.packages import index, make_folder, question


def asking(text, answer="Sava", *, topic="", image=None):
    plain = question(text, answer, image=image)
    return plain.replace("<question>", f'<question topic="{topic}">') if topic else plain


def quiz_in(folder, *questions, title=None, files={}, **options):  # noqa: B006 - only read
    """Its files are a minute old, so that their times prove something."""
    xml = index(*questions, title=folder.name if title is None else title, **options)
    make_folder(folder, {"index.xml": xml, **files})
    for path in folder.iterdir():
        os.utime(path, (0, time.time() - 60))
    return folder


def updated(database, *places, updater=None, read=None):
    """The covers, once all is read and checked. `read` collects the names of those that were."""
    places = [each if isinstance(each, Place) else Place(each) for each in places]
    updater = updater or Updater(database, "", places)
    covers = updater.look().covers
    for checks_media in (False, True):
        for cover in map(enter, updater.tasks(checks_media=checks_media)):
            updater.note(cover)
            covers[cover.path] = cover
            if read is not None:
                read.append(cover.path.name)
    return {path.name: cover for path, cover in covers.items()}


def take_read_only_files_as_in_the_cloud(monkeypatch):
    """Only Windows and macOS can mark a file so."""
    monkeypatch.setattr(finding, "is_in_the_cloud", lambda status: not status.st_mode & 0o200)
