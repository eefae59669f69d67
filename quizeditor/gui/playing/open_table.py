"""From the editor to a running game: starts a server, uploads the quiz, opens the leader's page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.gui.launching import open_externally
from quizeditor.gui.playing.firewall import offer_request, why_phones_are_blocked
from quizeditor.gui.playing.own_tables import OwnTables, count_at
from quizeditor.gui.repairing.readiness import Goal, Readiness, left_out_text
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.banner import Banner
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.jobs import hosting
from quizeditor.model.edits import remove
from quizeditor.progress import Cancelled, Progress

if TYPE_CHECKING:
    from quizeditor.jobs.uploading import Table

_JOINING_MS = 60_000


class PlayFlow(QObject):
    def __init__(
        self,
        window: QWidget,
        document: Document,
        banner: Banner,
        readiness: Readiness,
        own: OwnTables,
    ) -> None:
        super().__init__(banner)
        self._window, self._document, self._banner = window, document, banner
        self._readiness, self._own = readiness, own
        self.joining = QTimer(self, singleShot=True, interval=_JOINING_MS)
        self.joining.timeout.connect(self._explain_if_nobody_came)

    def start(self, *, is_upload: bool = False) -> None:
        play = partial(self._play, is_upload=is_upload)
        self._readiness.reach(Goal(play, _("The quiz cannot be played yet."), _("Play in class…")))

    def _play(self, left_out: list[int], *, is_upload: bool) -> None:
        from quizeditor.gui.playing.play_dialog import PlayDialog
        from quizeditor.jobs.uploading import open_table

        quiz = self._document.quiz
        snapshot = self._document.snapshot.with_quiz(remove(quiz, left_out))
        dialog = PlayDialog(
            self._window, snapshot, left_out_text(quiz, left_out), is_upload=is_upload
        )
        if not dialog.ask():
            return
        server, with_phones = dialog.server, dialog.with_phones.isChecked()
        host = hosting.WHOLE_NETWORK if with_phones else hosting.THIS_COMPUTER
        address = dialog.network.currentData() if with_phones else ""

        def work(progress: Progress) -> "Table":
            # In our own format: that is what every QuizEditor server reads best.
            own = replace(snapshot, dialect=None)
            url = server or self._own.url_for(host)
            return open_table(url, own, progress=progress, address=address)

        try:
            table = wait_for(self._window, _("Opening the table…"), work)
        except Cancelled:
            return
        except (QuizError, OSError) as error:
            tell(self._window, _("The table was not opened."), explain(error))
            return
        text = _("Table {name} is open in your browser.")
        if not server:
            self._own.tables.append(table)
            text = _("Table {name} is open in your browser. It lasts until you close QuizEditor.")
        self.joining.stop()
        if with_phones:
            self.joining.start()
        show = partial(open_externally, table.leader_url)
        if not show():
            text = _("Table {name} is ready, but no browser opened. Paste its link into one.")
        copy = partial(QApplication.clipboard().setText, table.leader_url)
        offers: dict[str, Callable[[], object]] = {
            _("Show the table"): show,
            _("Copy the leader's link"): copy,
        }
        self._banner.tell("done", text.format(name=table.name), offers)

    def _explain_if_nobody_came(self) -> None:
        if count_at(self._own.tables[-1], "remote_players") == 0:
            text = _(
                "Nobody has joined yet. The phones must be on the same Wi-Fi as this computer. "
                "{firewall} There is more help under the QR code."
            ).format(firewall=why_phones_are_blocked())
            offers = {_("Ask the school…"): partial(offer_request, self._window)}
            self._banner.tell("warning", text, offers)
            QApplication.alert(self._window)
