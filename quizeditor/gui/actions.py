"""Every command of the window with its words, icon and keys, and the menus that hold them."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QWidget

from quizeditor.gui.shell import appearance, language
from quizeditor.gui.shell.shortcuts import shortcuts
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.plain import action_button, bold, with_keys
from quizeditor.gui.widgets.tool_bar import ToolBar
from quizeditor.i18n import LANGUAGES, _
from quizeditor.model import Kind


class Actions:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        # They belong to the menu bar, and are deleted with it.
        self._owner = owner = window.menuBar()
        self.all: list[QAction] = []
        # Those that need an open quiz, and those that need a question in it too.
        self.of_quiz: list[QAction] = []
        self.of_question: list[QAction] = []
        make, quiz, question = self._make, self.of_quiz, self.of_question

        self.new = make(_("New quiz"), "new", "Ctrl+N", short=_("New"))
        self.open = make(_("Open…"), "open", "Ctrl+O")
        self.open_folder = make(_("Open a folder…"), "folder", "Ctrl+Shift+O")
        self.open_example = make(_("Open the example"), "example")
        self.save = make(_("Save"), "save", "Ctrl+S", group=quiz)
        self.save_as = make(_("Save as…"), "", "Ctrl+Shift+S", group=quiz)
        self.export = make(_("Export package…"), "export", "Ctrl+E", group=quiz)
        self.export_like = make(_("Export like another package…"), group=quiz)
        self.merge = make(_("Add the questions of another quiz…"), group=quiz)
        self.import_ = make(_("Import…"), "import", "Ctrl+Shift+M")
        self.export_as = make(_("Export for another program…"), group=question)
        self.print_ = make(_("Print…"), "print", "Ctrl+P", group=question)
        self.play = make(_("Play in class…"), "play", "F6", group=quiz)
        self.upload = make(_("Upload to a server…"), group=quiz)
        self.check = make(_("Check a package…"), "check")
        self.reading = make(_("How the file was understood…"))
        self.convert = make(_("Convert to QuizEditor format"))
        self.details = make(_("Quiz details…"), "details", group=quiz)
        self.close = make(_("Close quiz"), "", "Ctrl+W", group=quiz)
        self.quit = make(_("Quit"), "", "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

        self.undo = make(_("Undo"), "undo", "Ctrl+Z", "Alt+Backspace")
        self.redo = make(_("Redo"), "redo", "Ctrl+Shift+Z", "Ctrl+Y")
        for action in (self.undo, self.redo):
            action.setProperty("isHistory", True)
        # A text field keeps these four keys for its own text.
        self.cut = make(_("Cut questions"), "", "Ctrl+X", group=question)
        self.copy = make(_("Copy questions"), "", "Ctrl+C", group=question)
        self.paste = make(_("Paste"), "", "Ctrl+V", "Shift+Ins")
        self.select_all = make(_("Select all questions"), "", "Ctrl+A", group=question)
        self.search = make(_("Search"), "search", "Ctrl+F", group=quiz)
        self.replace = make(_("Replace…"), "", "Ctrl+H", group=quiz)
        self.symbols = make(
            _("Insert a symbol…"), "symbol", "Ctrl+M", group=question, short=_("Symbols")
        )
        self.next_problem = make(_("Next problem"), "", "F8", group=quiz)
        self.fix_all = make(_("Fix all"), "fix", "Shift+F8")

        self.add = make(_("Add a question"), "add", "Ctrl+Return", "Ctrl+Enter", group=quiz)
        self.add_pictures = make(_("Add a question for each picture…"), "picture", group=quiz)
        self.set_topic = make(_("Set the topic…"), "", "Ctrl+T", group=question)
        self.duplicate = make(_("Duplicate"), "duplicate", "Ctrl+D", group=question)
        self.delete = make(_("Delete"), "delete", "Del", group=question)
        # Only in the list: elsewhere the key belongs to the field.
        self.delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        window.removeAction(self.delete)
        self.move_up = make(_("Move up"), "up", "Alt+Up", group=question)
        self.move_down = make(_("Move down"), "down", "Alt+Down", group=question)
        self.move_to = make(_("Move to…"), "", "Ctrl+G", group=question)
        self.previous = make(_("Previous question"), "", "Ctrl+PgUp", group=question)
        self.next = make(_("Next question"), "", "Ctrl+PgDown", group=question)
        self.choose_picture = make(_("Choose a picture…"), "picture", "Ctrl+I", group=question)
        self.edit_picture = make(_("Edit the picture…"), "", "Ctrl+Shift+I")
        self.mark_correct = make(_("Tick or untick this choice"), "", "Ctrl+K", group=question)
        self.kinds = {
            Kind.OPEN: make(_("Open answer"), "", "Ctrl+1", group=question),
            Kind.CHOICE: make(_("Choices"), "", "Ctrl+2", group=question),
            Kind.TRUE_FALSE: make(_("True or false"), "", "Ctrl+3", group=question),
        }
        kinds = QActionGroup(owner)
        for action in self.kinds.values():
            action.setCheckable(True)
            kinds.addAction(action)

        self.present = make(_("Preview"), "present", "F5", group=question)
        self.present_shuffled = make(_("Preview, shuffled"), "shuffle", "Shift+F5", group=question)
        self.larger = make(_("Larger text"), "", "Ctrl++", "Ctrl+=")
        self.smaller = make(_("Smaller text"), "", "Ctrl+-")
        self.usual_size = make(_("Usual text size"), "", "Ctrl+0")
        self.themes = {name: make(_(text)) for name, text in appearance.THEMES.items()}
        self.theme_menu = _one_of(QMenu(_("Theme"), owner), self.themes, appearance.theme())
        names = {"": _("As the system"), **LANGUAGES}
        self.languages = {code: make(name) for code, name in names.items()}
        self.language_menu = _one_of(QMenu(_("Language"), owner), self.languages, language.chosen())

        self.help = make(_("How it works"), "", "F1")
        self.about = make(_("About QuizEditor"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.recent_menu = QMenu(_("Recent quizzes"), owner)
        self.versions_menu = QMenu(_("Earlier versions"), owner)
        quiz.append(self.versions_menu.menuAction())

    def _make(
        self,
        text: str,
        icon_name: str = "",
        *keys: str,
        group: list[QAction] | None = None,
        short: str = "",
    ) -> QAction:
        action = QAction(text, self._owner)
        action.setIconText(short or text.rstrip("… "))
        action.setShortcuts(shortcuts(*keys))
        action.setToolTip(with_keys(text.rstrip("… "), action.shortcut()))
        action.setMenuRole(QAction.MenuRole.NoRole)
        if icon_name:
            action.setIcon(icon(icon_name))
        self._window.addAction(action)
        self.all.append(action)
        if group is not None:
            group.append(action)
        return action

    def fill_menu_bar(self) -> None:
        menus: dict[str, Sequence[QAction | QMenu | None]] = {
            _("&File"): [
                *(self.new, self.open, self.open_folder, self.recent_menu, self.open_example, None),
                *(self.save, self.save_as, self.versions_menu, None),
                *(self.import_, self.merge, None),
                *(self.export, self.export_like, self.export_as, self.print_, None),
                *(self.play, self.upload, None),
                *(self.details, self.reading, self.convert, None),
                *(self.check, None, self.close, self.quit),
            ],
            _("&Edit"): [
                *(
                    self.undo,
                    self.redo,
                    None,
                    self.cut,
                    self.copy,
                    self.paste,
                    self.select_all,
                    None,
                ),
                *(self.search, self.replace, self.symbols, None, self.next_problem, self.fix_all),
            ],
            _("&Question"): [
                *(self.add, self.add_pictures, self.duplicate, self.delete, self.set_topic, None),
                *(*self.kinds.values(), self.mark_correct, None),
                *(self.choose_picture, self.edit_picture, None),
                *(self.move_up, self.move_down, self.move_to, self.previous, self.next),
            ],
            _("&View"): [
                *(self.present, self.present_shuffled, None),
                *(self.larger, self.smaller, self.usual_size, None),
                *(self.theme_menu, self.language_menu),
            ],
            _("&Help"): [self.help, self.about],
        }
        for title, items in menus.items():
            _fill(self._window.menuBar().addMenu(title), items)

    def tool_bar(self) -> QToolBar:
        lesser = [self.undo, self.redo], [self.symbols], [self.new, self.open, self.save]
        bar = ToolBar([*lesser, [self.import_, self.present], [self.add], [self.play]])
        _fill(bar, [self.new, self.open, self.save, None, self.undo, self.redo, None])
        _fill(bar, [self.add, self.import_, self.symbols, None, self.present, self.play])
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(gap)
        export = action_button(self.export, shows_text=True)
        export.setAutoRaise(False)
        export.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        export.setFont(bold())
        bar.addWidget(export)
        return bar


def _one_of(menu: QMenu, actions: Mapping[str, QAction], chosen: str) -> QMenu:
    group = QActionGroup(menu)
    for name, action in actions.items():
        action.setCheckable(True)
        action.setChecked(name == chosen)
        menu.addAction(group.addAction(action))
    return menu


def _fill(target: QMenu | QToolBar, items: Sequence[QAction | QMenu | None]) -> None:
    for item in items:
        if item is None:
            target.addSeparator()
        else:
            target.addAction(item.menuAction() if isinstance(item, QMenu) else item)
