"""Exports the open quiz as a package, or for another program."""

from functools import partial
from pathlib import Path

from quizeditor.findings.summary import left_out_count
from quizeditor.gui.exporting.export_dialog import ExportDialog
from quizeditor.gui.exporting.server_choice import choose_sample
from quizeditor.gui.launching import open_externally
from quizeditor.gui.repairing.readiness import Goal, Readiness
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _
from quizeditor.jobs.dialects import Sample
from quizeditor.jobs.exporting import export
from quizeditor.model.edits import remove


def export_package(window: Window, *, is_like_sample: bool) -> None:
    sample = choose_sample(window) if is_like_sample else None
    if is_like_sample and sample is None:
        return
    go_on, refusal = partial(_export, window, sample), _("The quiz cannot be exported yet.")
    window.component(Readiness).reach(Goal(go_on, refusal, _("Export package…")))


def _export(window: Window, sample: Sample | None, left_out: list[int]) -> None:
    document = window.document
    snapshot = document.snapshot.with_quiz(remove(document.quiz, left_out))
    dialog = ExportDialog(window, document, snapshot, left_out, sample)
    if not dialog.ask():
        return
    snapshot, target, as_zip = dialog.server.snapshot, dialog.target(), dialog.as_zip
    exported = attempt(
        window,
        _("Exporting…"),
        lambda progress: export(snapshot, target, as_zip=as_zip, progress=progress),
        _("The package was not exported."),
    )
    if exported is None:
        return
    text = _("Exported and ready to upload: {path}").format(path=target)
    if left_out:
        text = f"{text}\n{left_out_count(len(left_out))}"
    offers = {_("Show the folder"): partial(open_externally, target.parent if as_zip else target)}
    if exported.backup:
        offers[_("Show the backup")] = partial(open_externally, exported.backup)
    window.banner.tell("done", text, offers, subject=UNTIL_EDITED)


def export_as(window: Window) -> None:
    from quizeditor.gui.exporting.export_as_dialog import ExportAsDialog

    document = window.document
    dialog = ExportAsDialog(window, document.snapshot, document.name, _files_of(document))
    if dialog.ask() and (path := dialog.written):
        offers = {_("Show the folder"): partial(open_externally, path.parent)}
        window.banner.tell("done", _("Exported: {path}").format(path=path), offers)


def _files_of(document: Document) -> list[Path]:
    """What was opened, and the index and the pictures: as they are now, and as they were saved."""
    files = [document.source] if document.source else []
    names = list(document.snapshot.used_files())
    if home := document.home:
        files += (home.folder / name for name in {home.index_name, *home.used, *names})
    elif document.source and document.source.suffix.lower() != ".zip":
        files += (document.source.parent / name for name in names)
    return files
