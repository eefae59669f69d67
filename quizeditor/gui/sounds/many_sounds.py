"""Makes one question of each of many sounds."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox

from quizeditor.gui.editor import questions
from quizeditor.gui.editor.topic_box import TopicBox
from quizeditor.gui.lists.commands import offers_for
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.messages import show_list
from quizeditor.gui.widgets.plain import form
from quizeditor.gui.widgets.tables import TextTable
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _, counted
from quizeditor.jobs.pictures import name_for
from quizeditor.jobs.sounds import bring_in_each
from quizeditor.model import Question, Sound
from quizeditor.text.proposals import answers_from, natural_order


class ManySoundsDialog(Dialog):
    def __init__(self, window: Window, names: Sequence[str]) -> None:
        verb = counted("Add {count} question", "Add {count} questions", len(names))
        super().__init__(window, _("One question for each sound"), verb, 34)
        self._names = names
        self.text = TextField(_("Question"))
        self.text.setUndoRedoEnabled(True)
        self.text.show_value(_("What do you hear?"))
        self.text.entered.connect(self.accept)
        self.topic = TopicBox(window.document)
        self.topic.show_value(questions.current_topic(window.document))
        self.from_names = QCheckBox(_("Take the answers from the files' names"))
        self.from_names.setChecked(True)
        self.from_names.toggled.connect(self._show_answers)
        self.table = TextTable(_("Sounds"), (_("Sound"), _("Answer")), stretched=(0, 1))
        self.add(form(self.text, self.topic), self.from_names, (self.table, 1))
        self._show_answers()
        self.text.selectAll()
        self.text.setFocus()

    def answers(self) -> list[str]:
        proposed = answers_from(self._names, is_sound=True)
        return proposed if self.from_names.isChecked() else [""] * len(proposed)

    def _show_answers(self) -> None:
        self.table.clear()
        for name, answer in zip(self._names, self.answers(), strict=True):
            self.table.add_row((name, answer or _("(to be typed)")))


def add_many_sounds(window: Window, paths: Sequence[Path]) -> None:
    document = window.document
    paths = sorted(paths, key=lambda path: natural_order(path.name))
    dialog = ManySoundsDialog(window, [path.name for path in paths])
    if not dialog.ask():
        return
    text, answers, topic = dialog.text.value(), dialog.answers(), dialog.topic.value()
    work = partial(bring_in_each, paths, document.store)
    results = attempt(window, _("Preparing the sounds…"), work, _("No questions were added."))
    if results is None:
        return
    new, files = [], dict(document.files)
    for answer, arrived in zip(answers, results, strict=True):
        if not isinstance(arrived, str):
            name, stored = name_for(arrived, files, document.names)
            files[name] = stored
            new.append(Question(text, (answer,) if answer else (), sound=Sound(name), topic=topic))
    questions.insert(document, _("Add sounds"), new, files)
    offers = offers_for(window, new)
    if failures := [each for each in results if isinstance(each, str)]:
        left_out = counted(
            "{count} sound could not be used.", "{count} sounds could not be used.", len(failures)
        )
        offers = {_("Show why"): lambda: show_list(window, _("Sounds"), failures), **offers}
        window.banner.tell("warning", f"{questions.added(len(new))} {left_out}", offers)
    else:
        window.banner.tell("done", questions.added(len(new)), offers, subject=UNTIL_EDITED)
