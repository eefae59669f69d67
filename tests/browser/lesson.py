"""A game that asks one team question after question."""

from playwright.sync_api import expect

from tests.browser.classroom import control, press, upload


def lesson(room, files, *settings, size=(1280, 720)):
    """The Bees, on a phone, have the first question."""
    leader = room.leader(size)
    upload(leader, files)
    expect(leader.locator(".quiz .good")).to_be_visible()
    phone = room.player("Bees", 0)
    press(leader, "add-1", "mode-lesson", *settings, "start")
    return leader, phone


def arrived(kind, *pages):
    """With its formulas and pictures, whose addresses expire with the question."""
    for page in pages:
        expect(page.locator(f'.body[data-kind="{kind}"]')).to_be_visible()
        expect(page.locator(".question .verdict, .formula .reading")).to_have_count(0)
        for picture in page.locator(".question img").all():
            expect(picture).not_to_have_js_property("naturalWidth", 0)
        for sound in page.locator("audio").all():
            expect(sound).to_have_js_property("readyState", 4)


def go_on(room, leader, *others):
    """The same team gets the next question."""

    def change(name):
        version = room.school.server.hall.tables["M1"].version
        press(leader, name)
        for page in (leader, *others):
            page.locator(f'.table[data-version="{version + 1}"]').wait_for()

    if control(leader, "undo-here").count():
        change("undo-here")
        arrived(leader.locator(".body").get_attribute("data-kind"), leader, *others)
    change("another")
