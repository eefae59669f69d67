"""Makes one question of each of many pictures."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QCheckBox

from quizeditor.errors import QuizError, explain
from quizeditor.gui.editor import questions
from quizeditor.gui.editor.topic_box import TopicBox
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.messages import show_list
from quizeditor.gui.widgets.plain import form
from quizeditor.gui.widgets.tables import TextTable
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _, counted
from quizeditor.jobs.pictures import Incoming, bring_in_all
from quizeditor.model import Picture, Question
from quizeditor.text.proposals import answers_from, natural_order

_MOST_LISTED = 200


class ManyPicturesDialog(Dialog):
    def __init__(self, window: Window, paths: Sequence[Path]) -> None:
        verb = counted("Add {count} question", "Add {count} questions", len(paths))
        super().__init__(window, _("One question for each picture"), verb, 34)
        self._paths = paths
        self.text = TextField(_("Question"))
        self.text.setUndoRedoEnabled(True)
        self.text.show_value(_("What is in the picture?"))
        self.text.entered.connect(self.accept)
        self.topic = TopicBox(window.document)
        self.topic.show_value(questions.current_topic(window.document))
        self.from_names = QCheckBox(_("Take the answers from the files' names"))
        self.from_names.setChecked(True)
        self.from_names.toggled.connect(self._show_answers)
        self.table = TextTable(_("Pictures"), (_("Picture"), _("Answer")), stretched=(0, 1))
        self.add(form(self.text, self.topic), self.from_names, (self.table, 1))
        self._show_answers()
        self.text.selectAll()
        self.text.setFocus()

    def answers(self) -> list[str]:
        proposed = answers_from([path.name for path in self._paths])
        return proposed if self.from_names.isChecked() else [""] * len(proposed)

    def _show_answers(self) -> None:
        self.table.clear()
        for path, answer in zip(self._paths[:_MOST_LISTED], self.answers(), strict=False):
            self.table.add_row((path.name, answer or _("(to be typed)")))


def add_many(window: Window, paths: Sequence[Path]) -> None:
    document, banner = window.document, window.banner
    paths = sorted(paths, key=lambda path: natural_order(path.name))
    dialog = ManyPicturesDialog(window, paths)
    if not dialog.ask():
        return
    text, topic, answers = dialog.text.value(), dialog.topic.value(), dialog.answers()
    incoming, files = [Incoming(path.name, path) for path in paths], dict(document.snapshot.files)
    results = attempt(
        window,
        _("Preparing the pictures…"),
        lambda progress: bring_in_all(incoming, files, document.names, document.store, progress),
        _("No questions were added."),
    )
    if results is None:
        return
    new = [
        Question(text, (answer,) if answer else (), image=Picture(name), topic=topic)
        for answer, name in zip(answers, results, strict=True)
        if isinstance(name, str)
    ]
    questions.insert(document, _("Add pictures"), new, files)
    if failures := [explain(each) for each in results if isinstance(each, QuizError)]:
        left_out = counted(
            "{count} picture could not be used.",
            "{count} pictures could not be used.",
            len(failures),
        )
        offers = {_("Show why"): lambda: show_list(window, _("Pictures"), failures)}
        banner.tell("warning", f"{questions.added(len(new))} {left_out}", offers)
    else:
        banner.tell("done", questions.added(len(new)), subject=UNTIL_EDITED)
