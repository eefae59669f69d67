"""The commands that start, open, save, check and close a quiz."""

from quizeditor.gui.files import open_quiz, restore_quiz, save_quiz
from quizeditor.gui.files.disk_news import DiskNews
from quizeditor.gui.shell.feature import Command, Feature, Submenu
from quizeditor.gui.shell.places import FILE, HEADER_BACK, HEADER_SAVE, START_PAGE
from quizeditor.gui.shell.window import has_quiz
from quizeditor.i18n import N_

FILES = Feature(
    Command(
        N_("New quiz"),
        open_quiz.new,
        {FILE: 110, START_PAGE: 10},
        keys="Ctrl+N",
        icon="new",
        summary=N_("Write questions, with pictures and answers"),
    ),
    Command(
        N_("Open…"),
        open_quiz.browse,
        {FILE: 120, START_PAGE: 20},
        keys="Ctrl+O",
        icon="open",
        summary=N_("A quiz that you saved, or a zip that you were given"),
    ),
    Command(
        N_("Open a folder…"),
        open_quiz.browse_folders,
        {FILE: 130},
        keys="Ctrl+Shift+O",
        icon="folder",
    ),
    Command(
        N_("Open the example"),
        open_quiz.open_example,
        {FILE: 150, START_PAGE: 50},
        icon="example",
        summary=N_("See what a finished quiz looks like"),
    ),
    Command(
        N_("Save"),
        save_quiz.save_and_confirm,
        {FILE: 210, HEADER_SAVE: 10},
        has_quiz,
        "Ctrl+S",
        icon="save",
        priority=4,
    ),
    Command(N_("Save as…"), save_quiz.save_as, {FILE: 220}, has_quiz, "Ctrl+Shift+S"),
    Submenu(N_("Earlier versions"), restore_quiz.version_entries, {FILE: 230}, has_quiz),
    Command(
        N_("Check a package…"),
        open_quiz.check,
        {FILE: 710, START_PAGE: 40},
        icon="check",
        summary=N_("See whether zips are ready to upload"),
    ),
    Command(
        N_("Close quiz"),
        open_quiz.close,
        {FILE: 810, HEADER_BACK: 10},
        has_quiz,
        "Ctrl+W",
        icon="previous",
        short=N_("My quizzes"),
        priority=3,
    ),
    set_up=lambda window: window.component(DiskNews),
    may_close=save_quiz.may_close,
)
