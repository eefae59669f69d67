"""“Play in class”, with the real server as a process on loopback."""

import socket
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from quizeditor.errors import QuizError
from quizeditor.gui.playing import play_dialog
from quizeditor.gui.playing.open_table import joining_timer
from quizeditor.gui.playing.own_tables import OwnTables
from quizeditor.jobs import hosting
from tests.browser.school import running
from tests.server.serving import NETWORKS


class Browser(QObject):
    def __init__(self):
        super().__init__()
        self.opened = []

    @Slot(QUrl)
    def open(self, url):
        self.opened.append(url.toString())


@pytest.fixture
def browser():
    browser = Browser()
    QDesktopServices.setUrlHandler("http", browser, "open")
    yield browser
    QDesktopServices.unsetUrlHandler("http")


def test_the_finished_questions_are_played_until_the_editor_closes(teacher, browser, tmp_path):
    teacher.write("One?\t1", "Two?")
    teacher.save_in(tmp_path / "quiz")
    teacher.press("F6")
    assert "cannot be played yet" in teacher.banner.label.text()
    teacher.will_click("Open the table")
    teacher.click("Use the finished question")

    (table,) = teacher.window.component(OwnTables).tables
    assert browser.opened == [table.leader_url]
    assert table.leader_url.startswith("http://127.0.0.1:")
    with urlopen(table.leader_url) as page:
        assert page.headers.get_content_type() == "text/html"
    teacher.restart()
    with pytest.raises(QuizError, match="does not answer"):
        table.status()


@pytest.fixture
def no_network(monkeypatch):
    """A test never lets the network in."""
    monkeypatch.setattr(hosting, "WHOLE_NETWORK", hosting.THIS_COMPUTER)


def test_it_is_explained_why_no_phone_may_have_joined(teacher, browser, no_network):
    def with_phones(dialog):
        teacher.click(dialog.with_phones)
        teacher.click("Open the table")

    teacher.write("One?\t1")
    teacher.will(with_phones)
    teacher.press("F6")
    timer = teacher.window.component(joining_timer)
    assert (timer.isActive(), timer.interval()) == (True, 60_000)
    timer.start(0)
    teacher.qtbot.waitUntil(lambda: "same Wi-Fi" in teacher.banner.label.text())
    assert "not an administrator" in teacher.banner.label.text()
    teacher.will_click("Copy the request")
    teacher.click("Ask the school…")
    request = QApplication.clipboard().text()
    assert "remove any firewall rules that block" in request
    assert any(Path(line).is_file() for line in request.splitlines() if len(line) < 200)


def test_the_leader_picks_the_pupils_network(teacher, browser, tmp_path, monkeypatch):
    def pick(dialog):
        assert not dialog.network.isVisible()
        folded = dialog.height()
        for is_shown in (True, False, True):
            teacher.click("If phones cannot join…")
            assert (dialog.network.isVisible(), dialog.height() > folded) == (is_shown, is_shown)
        teacher.pick(dialog.network, "Home (192.168.1.20, not connected)")
        teacher.pick(dialog.network, "Wi-Fi (10.1.2.3)")
        teacher.click("Open the table")

    monkeypatch.setattr(play_dialog, "find_networks", lambda: NETWORKS)
    with running(tmp_path, is_public=False, networks=NETWORKS) as school:
        own = teacher.window.component(OwnTables)
        monkeypatch.setattr(own, "url_for", {hosting.WHOLE_NETWORK: school.server.url}.get)
        teacher.write("One?\t1")
        teacher.will(pick)
        teacher.press("F6")
        assert own.tables[0].status()["join_url"].startswith("http://10.1.2.3:")


def test_upload_to_a_schools_server(teacher, browser):
    school = hosting.OwnServers()
    address = urlsplit(school.url_for(hosting.THIS_COMPUTER)).netloc
    try:
        teacher.write("One?\t1")
        teacher.will(lambda _dialog: teacher.type(f"{address}/leader\n"))
        teacher.choose("Upload to a server…")
    finally:
        school.stop()
    assert browser.opened[0].startswith(f"http://{address}/leader?lang=en#")
    assert teacher.window.component(OwnTables).tables == []


def test_a_server_that_does_not_answer_is_named(teacher, browser):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        teacher.write("One?\t1")
        teacher.will(lambda _dialog: teacher.type(f"{address}\n"))
        teacher.will_click("OK")
        teacher.choose("Upload to a server…")
    assert f"http://{address} does not answer" in teacher.told[-1]
    assert browser.opened == []
