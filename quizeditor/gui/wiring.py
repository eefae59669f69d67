"""Connects each action, and each request of a widget, to its flow.

A flow behind a lambda is loaded only when it is asked for.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMainWindow

from quizeditor.gui import settings
from quizeditor.gui.actions import Actions
from quizeditor.gui.dialects import converting as dialects
from quizeditor.gui.editor import bulk, questions
from quizeditor.gui.editor.details import edit_details
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.editor.presentation import present
from quizeditor.gui.editor.symbols import show_symbols
from quizeditor.gui.files.disk_news import DiskNews
from quizeditor.gui.files.start_page import StartPage
from quizeditor.gui.pictures.edit_picture import edit_picture
from quizeditor.gui.shell import appearance
from quizeditor.gui.shell import help as helping
from quizeditor.gui.shell.workspace import Workspace
from quizeditor.gui.widgets.plain import literal
from quizeditor.gui.window_flows import WindowFlows
from quizeditor.i18n import _
from quizeditor.model import Part
from quizeditor.model.edits import is_untouched
from quizeditor.storage.history.recovery import LeftWork
from quizeditor.text.cleaning import one_line

Commands = dict[QAction, Callable[[], object]]


class Wiring(QObject):
    def __init__(
        self,
        window: QMainWindow,
        workspace: Workspace,
        actions: Actions,
        start_page: StartPage,
        editor: EditorPage,
        flows: WindowFlows,
    ) -> None:
        super().__init__(editor)
        self._window, self._workspace, self._actions = window, workspace, actions
        self._start_page, self._editor = start_page, editor
        self._document = workspace.document
        self._flows = flows
        commands = self._of_file() | self._of_edit() | self._of_question() | self._of_view()
        for action, command in commands.items():
            action.triggered.connect(lambda _checked=False, command=command: command())
        self._connect_widgets()

    def _of_file(self) -> Commands:
        actions, window, document, flows = self._actions, self._window, self._document, self._flows
        return {
            actions.new: flows.opening.new,
            actions.open: flows.opening.browse,
            actions.open_folder: flows.opening.browse_folders,
            actions.open_example: flows.opening.open_example,
            actions.close: flows.opening.close,
            actions.check: flows.opening.check,
            actions.save: self._save,
            actions.save_as: flows.saving.save_as,
            actions.merge: lambda: flows.transfer.browse_to_merge(),
            actions.import_: lambda: flows.exchange.import_(),
            actions.export_as: lambda: flows.exchange.export(),
            actions.play: lambda: flows.playing.start(),
            actions.upload: lambda: flows.playing.start(is_upload=True),
            actions.print_: lambda: flows.exchange.print_(),
            actions.export: lambda: flows.exporting.start(),
            actions.export_like: lambda: flows.exporting.start_like(),
            actions.reading: partial(dialects.correct_reading, window, document),
            actions.convert: partial(dialects.convert_to_ours, document),
            actions.details: partial(edit_details, window, document),
            actions.quit: window.close,
        }

    def _of_edit(self) -> Commands:
        actions, window, document, flows = self._actions, self._window, self._document, self._flows
        editor = self._editor
        return {
            actions.undo: document.history.undo,
            actions.redo: document.history.redo,
            actions.cut: lambda: flows.transfer.cut(),
            actions.copy: lambda: flows.transfer.copy(),
            actions.paste: self._paste,
            actions.select_all: editor.list.select_all,
            actions.search: editor.filters.focus_search,
            actions.replace: lambda: bulk.replace_all(
                window, document, editor.filters.search.text()
            ),
            actions.symbols: partial(show_symbols, window, editor.form.text),
            actions.next_problem: editor.go_to_next_problem,
            actions.fix_all: lambda: flows.repairing.fix_all(),
        }

    def _of_question(self) -> Commands:
        actions, window, document, flows = self._actions, self._window, self._document, self._flows
        shown = self._editor.list.rows
        commands: Commands = {
            actions.add: partial(questions.add, document),
            actions.add_pictures: lambda: flows.incoming.browse_many(),
            actions.duplicate: partial(questions.duplicate, window, document),
            actions.delete: partial(questions.delete, document),
            actions.set_topic: partial(bulk.set_topic, window, document),
            actions.move_up: lambda: questions.move_by(document, shown.questions, -1),
            actions.move_down: lambda: questions.move_by(document, shown.questions, 1),
            actions.move_to: partial(bulk.move_to, window, document),
            actions.previous: partial(self._editor.list.step, -1),
            actions.next: partial(self._editor.list.step, 1),
            actions.choose_picture: lambda: flows.pictures.browse(Part.IMAGE),
            actions.edit_picture: partial(edit_picture, window, document, Part.IMAGE),
            actions.mark_correct: self._editor.form.options.toggle_focused_choice,
        }
        for kind, action in actions.kinds.items():
            commands[action] = partial(questions.set_kind, document, kind)
        return commands

    def _of_view(self) -> Commands:
        actions, window = self._actions, self._window
        commands: Commands = {
            actions.present: partial(self._present, is_shuffled=False),
            actions.present_shuffled: partial(self._present, is_shuffled=True),
            actions.larger: partial(appearance.step_text_size, 1),
            actions.smaller: partial(appearance.step_text_size, -1),
            actions.usual_size: partial(appearance.step_text_size, 0),
            actions.help: partial(helping.show_help, window, actions.all),
            actions.about: partial(helping.show_about, window),
        }
        for theme, action in actions.themes.items():
            commands[action] = partial(appearance.set_theme, theme)
        return commands

    def _connect_widgets(self) -> None:
        editor, start_page, workspace = self._editor, self._start_page, self._workspace
        flows = self._flows
        editor.form.browse_asked.connect(lambda part: flows.pictures.browse(part))
        editor.form.remove_picture_asked.connect(lambda part: flows.pictures.remove(part))
        editor.form.edit_picture_asked.connect(partial(edit_picture, self._window, self._document))
        editor.form.given.connect(lambda mime, part: flows.incoming.take(mime, part))
        editor.list.dropped_before.connect(partial(questions.move_before, self._document))
        editor.problems.fix_asked.connect(lambda finding: flows.repairing.fix(finding))
        start_page.recent_chosen.connect(self._open_recent)
        start_page.recovery_chosen.connect(flows.restoring.recover)
        start_page.recovery_refused.connect(self._discard)
        self._actions.recent_menu.aboutToShow.connect(self._list_recent)
        versions = self._actions.versions_menu
        versions.aboutToShow.connect(partial(flows.restoring.list_versions, versions))
        news = DiskNews(self._document, editor.banner, self._actions, flows.restoring.reload)
        news.follow(workspace)

    def _paste(self) -> None:
        focused = self._window.focusWidget()
        is_answer = focused and self._editor.form.pictures[Part.ANSWER_IMAGE].isAncestorOf(focused)
        part = Part.ANSWER_IMAGE if is_answer else Part.IMAGE
        self._flows.incoming.take(QApplication.clipboard().mimeData(), part)

    def _save(self) -> None:
        if self._flows.saving.save():
            self._window.statusBar().showMessage(_("Saved."), 3000)

    def _present(self, *, is_shuffled: bool) -> None:
        shown = [each for each in self._editor.list.rows.questions if not is_untouched(each)]
        present(self._window, shown, self._workspace.thumbnails, is_shuffled=is_shuffled)

    def _discard(self, work: LeftWork) -> None:
        self._flows.restoring.discard(work)
        self._start_page.refresh()

    def _open_recent(self, path: Path) -> None:
        self._flows.opening.open_recent(path)
        self._start_page.refresh()

    def _list_recent(self) -> None:
        menu = self._actions.recent_menu
        menu.clear()
        for path, title in settings.recent():
            caption = literal(f"{one_line(title, 50) or path.name} — {path}")
            menu.addAction(caption, partial(self._open_recent, path))
        if menu.isEmpty():
            menu.addAction(_("None yet")).setEnabled(False)
