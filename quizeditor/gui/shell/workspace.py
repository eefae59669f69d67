"""What a window keeps for as long as it lives, whatever language its widgets are built in."""

from PySide6.QtCore import QObject

from quizeditor.gui.safety.disk_watch import DiskWatch
from quizeditor.gui.safety.keeper import RecoveryKeeper
from quizeditor.gui.safety.picture_keeper import PictureKeeper
from quizeditor.gui.safety.sessions import Session
from quizeditor.gui.state.diagnosis import Diagnosis
from quizeditor.gui.state.document import Document
from quizeditor.gui.state.thumbnails import Thumbnails
from quizeditor.storage.history.recovery import RecoveryWriter


class Workspace:
    def __init__(self, parent: QObject) -> None:
        self.session = Session()
        writer = RecoveryWriter(self.session.folder)
        self.document = document = Document(writer.store, parent)
        self.diagnosis = Diagnosis(document)
        self.thumbnails = Thumbnails(document)
        self.keeper = RecoveryKeeper(document, writer, is_findable=self.session.is_findable)
        self.disk_watch = DiskWatch(document)
        # After the watch, whose lock is flushed on this thread and would wait behind the copies.
        self.picture_keeper = PictureKeeper(document)
        self.picture_keeper.copied.connect(self.keeper.keep_soon)
        self.disk_watch.changed_on_disk.connect(self.keeper.keep_soon)

    def close(self) -> None:
        """Once the teacher has saved, or has chosen not to."""
        self.document.history.blockSignals(True)
        workers = self.picture_keeper, self.diagnosis, self.thumbnails, self.keeper, self.disk_watch
        for worker in workers:
            worker.stop()
        self.session.end()
