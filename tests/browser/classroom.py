"""A class in a real Chromium: a projector and phones, used as people use them."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect

from tests.browser.school import HOST
from tests.support.packages import zip_bytes

PROJECTOR, PHONE = (1366, 768), (360, 640)
PATIENCE = 20_000
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge")
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_CUT_OFF = """() => [...document.querySelectorAll(
    "html, #bar, .card, .question .body, button, .field"
)].filter((node) => {
    const box = node.getBoundingClientRect();
    const isOutside = box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    const excess = Math.max(
        node.scrollHeight - node.clientHeight, node.scrollWidth - node.clientWidth
    );
    return box.width && (isOutside || excess > 1);
}).map((node) => node.dataset.name || node.className || node.id)"""

expect.set_options(timeout=PATIENCE)


def launch(playwright):
    if path := next(filter(None, map(shutil.which, _BROWSERS)), None):
        return playwright.chromium.launch(executable_path=path, args=_FLAGS)
    for channel in ("chrome", "msedge"):  # On Windows and macOS, they are not on the PATH.
        try:
            return playwright.chromium.launch(channel=channel, args=_FLAGS)
        except Error:
            continue
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return stop("These tests need Chromium, Chrome or Edge.")


def control(page, name):
    return page.locator(f'[data-name="{name}"]')


def press(page, *names):
    for name in names:
        control(page, name).click()


def plane(page, seat, number):
    return page.locator(f'[data-plane="{seat}-{number}"]')


def scores(page):
    return page.locator(".status tbody tr:last-child td")


def cut_off(page):
    """Whatever does not fit the screen, or its own box."""
    return page.evaluate(_CUT_OFF)


def see_answer(*pages):
    """A picture's address expires with its question, so a page must have it before that closes."""
    for page in pages:
        expect(page.locator(".question .verdict")).to_be_visible()
        for picture in page.locator(".question img").all():
            expect(picture).not_to_have_js_property("naturalWidth", 0)


def upload(leader, files):
    file = {"name": "quiz.zip", "mimeType": "application/zip", "buffer": zip_bytes(files)}
    with leader.expect_file_chooser() as chooser:
        press(leader, "files")
    chooser.value.set_files(file)


class Classroom:
    """`complaints` gathers script errors, breaches of the CSP, and requests that go astray."""

    def __init__(self, browser, school):
        self.browser, self.school = browser, school
        self.contexts, self.complaints = [], []

    def device(self, size, *, locale="en-GB", motion="reduce"):
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=size == PHONE,
            locale=locale,
            reduced_motion=motion,
        )
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: self.complaints.append(str(error.error)))
        context.on("console", self._note_message)
        context.on("request", self._note_request)
        self.contexts.append(context)
        return context.new_page()

    def _note_message(self, message):
        if message.type in ("error", "warning"):
            self.complaints.append(message.text)

    def _note_request(self, request):
        if not request.url.removeprefix("blob:").startswith(self.school.url):
            self.complaints.append(request.url)

    def excuse(self, words):
        """For what the browser logs about a refusal or a failure that the test asked for."""
        self.complaints[:] = [each for each in self.complaints if words not in each]

    def leader(self, size=PROJECTOR, **options):
        page = self.device(size, **options)
        page.goto(f"{self.school.url}leader")
        expect(control(page, "start")).to_be_visible()
        return page

    def visitor(self, page=None, **options):
        page = page or self.device(PHONE, **options)
        page.goto(f"{self.school.url}player?table=M1")
        return page

    def player(self, name, seat, page=None, **options):
        page = self.visitor(page, **options)
        page.locator("[name=name]").fill(name)
        page.locator(".seat").nth(seat).click()
        press(page, "join")
        expect(page.locator(".waiting")).to_be_visible()
        return page

    def load_die(self, *faces):
        self.school.server.throws.extend(faces)

    def throw(self, page, face):
        self.load_die(face)
        self._play(page, "throw")

    def move(self, page, face, number=0):
        self.throw(page, face)
        self._play(page, f"plane-{number}")

    def _play(self, page, name):
        """By key, which is quicker than a click. Returns when the page shows the outcome."""
        control(page, name).wait_for()  # What came before has then reached the server.
        version = self.school.server.hall.tables["M1"].version
        control(page, name).press("Enter")
        page.locator(f'.table[data-version="{version + 1}"]').wait_for()

    def close(self):
        for context in self.contexts:
            context.close()
