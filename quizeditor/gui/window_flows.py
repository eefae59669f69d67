"""The flows of one window. Most are loaded when they are first used, so no start waits for them."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from quizeditor.gui.actions import Actions
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.files.open_quiz import OpenFlow
from quizeditor.gui.files.restore_quiz import RestoreFlow
from quizeditor.gui.files.save_quiz import SaveFlow
from quizeditor.gui.shell.workspace import Workspace

if TYPE_CHECKING:
    from quizeditor.gui.exporting.export_package import ExportFlow
    from quizeditor.gui.importing.add_questions import ExchangeFlow
    from quizeditor.gui.pasting.incoming import IncomingFlow
    from quizeditor.gui.pasting.questions import TransferFlow
    from quizeditor.gui.pictures.attaching import PictureFlow
    from quizeditor.gui.playing.open_table import PlayFlow
    from quizeditor.gui.repairing.fixes import RepairFlow
    from quizeditor.gui.repairing.readiness import Readiness


class WindowFlows:
    def __init__(
        self, window: QWidget, workspace: Workspace, actions: Actions, editor: EditorPage
    ) -> None:
        self._window, self._workspace, self._editor = window, workspace, editor
        self._document = workspace.document
        # What nearly every flow is given.
        self._basics = basics = window, workspace.document, editor.banner
        # At once: work must be savable even after the stick with the program has been pulled out.
        self.saving = SaveFlow(*basics)
        may_close = self.saving.may_close
        self.restoring = RestoreFlow(*basics, workspace.keeper, may_close)
        self.opening = OpenFlow(
            *basics, actions, may_close, lambda path: self.exchange.import_if_foreign(path)
        )

    @cached_property
    def transfer(self) -> "TransferFlow":
        from quizeditor.gui.pasting.questions import TransferFlow

        return TransferFlow(*self._basics)

    @cached_property
    def exchange(self) -> "ExchangeFlow":
        from quizeditor.gui.importing.add_questions import ExchangeFlow

        return ExchangeFlow(*self._basics, self.transfer)

    @cached_property
    def repairing(self) -> "RepairFlow":
        from quizeditor.gui.repairing.fixes import RepairFlow

        return RepairFlow(*self._basics, self._workspace.diagnosis)

    @cached_property
    def exporting(self) -> "ExportFlow":
        from quizeditor.gui.exporting.export_package import ExportFlow

        return ExportFlow(*self._basics, self._readiness)

    @cached_property
    def playing(self) -> "PlayFlow":
        from quizeditor.gui.playing.open_table import PlayFlow

        return PlayFlow(*self._basics, self._readiness, self._workspace.own_tables)

    @cached_property
    def pictures(self) -> "PictureFlow":
        from quizeditor.gui.pictures.attaching import PictureFlow

        return PictureFlow(self._window, self._document)

    @cached_property
    def incoming(self) -> "IncomingFlow":
        from quizeditor.gui.pasting.incoming import IncomingFlow

        return IncomingFlow(
            *self._basics, self.opening, self.pictures, self.transfer, self.exchange
        )

    @cached_property
    def _readiness(self) -> "Readiness":
        from quizeditor.gui.repairing.readiness import Readiness

        return Readiness(self._window, self._document, self._workspace.diagnosis, self._editor)
