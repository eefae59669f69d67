"""Every kind of question, played in Chromium by touch, by keyboard, and by the leader's ear."""

import pytest
from PIL import ImageColor
from playwright.sync_api import expect

from quizeditor.render.colours import TILES
from tests.browser.classroom import control, cut_off, press, see_answer, upload
from tests.browser.lesson import arrived, go_on, lesson
from tests.server.serving import EVERY_KIND
from tests.support.packages import FIXTURES, index, png

KINDS = ("choice", "choice", "open", "number", "order", "match", "gaps", "spot")
PLANETS = ("Merkur", "Venera", "Zemlja", "Mars")
SORTING = {
    "index.xml": index(
        """<question kind="match"><text>Sort them.</text>
          <pair><left>whale</left><right>mammal</right></pair>
          <pair><left>bat</left><right>mammal</right></pair>
          <pair><left>owl</left><right>bird</right></pair></question>""",
        """<question kind="gaps"><text>Ice <gap><answer>melts</answer></gap>, and water
          <gap><answer>boils</answer></gap>.</text><extra>burns</extra></question>""",
        version=2,
    )
}


def option(page, name):
    return page.locator(".body").get_by_role("button", name=name).last


class Finger:
    def __init__(self, page):
        self.page = page

    def pick(self, target):
        target.tap()

    def type(self, name, text):
        control(self.page, name).tap()
        for letter in text:
            if letter == ",":
                control(self.page, "comma").tap()
            else:
                self.page.keyboard.insert_text(letter)

    def point(self, x, y):
        box = control(self.page, "spot").bounding_box()
        self.page.touchscreen.tap(box["x"] + x * box["width"], box["y"] + y * box["height"])

    def send(self):
        control(self.page, "respond").tap()


class Keys:
    """It never puts the focus anywhere by itself."""

    def __init__(self, page):
        self.page, self.press = page, page.keyboard.press

    def reach(self, target):
        for _step in range(30):
            if target.evaluate("(node) => node === document.activeElement"):
                return
            self.press("Tab")
        pytest.fail(f"Tab does not reach {target}")

    def pick(self, target):
        self.reach(target)
        self.press("Enter")

    def type(self, name, text):
        self.reach(control(self.page, name))
        self.page.keyboard.type(text)

    def point(self, x, _y):
        self.reach(control(self.page, "spot"))
        for key in ["Shift+ArrowRight"] * round((x - 0.5) * 10) + ["ArrowUp"]:
            self.press(key)

    def send(self):
        self.press("Enter")


def answer_rightly(number, hand):
    page = hand.page
    match number:
        case 0 | 1:
            return hand.pick(option(page, ("4/3", "brez oglišč")[number]))
        case 2:
            hand.type("typed", "A¹")
        case 3:
            hand.type("typed", "31,4")
        case 4 | 5:
            for name in PLANETS if number == 4 else ("H2O", "NaCl"):
                hand.pick(page.locator(".order button, .bank button").filter(has_text=name))
        case 6:
            hand.type("gap-0", "donavo")
            hand.type("gap-1", "Jadran")
        case 7:
            hand.point(0.8, 0.5)
    return hand.send()


@pytest.mark.parametrize(("hand", "game"), [(Finger, "ludo"), (Keys, "ewn")])
def test_a_phone_answers_every_kind(room, hand, game):
    leader = room.leader((1024, 768))
    upload(leader, EVERY_KIND)
    expect(leader.locator(".quiz .good")).to_be_visible()
    phone = room.player("Bees", 0)
    press(leader, "add-1", "tap", "mode-lesson" if game == "ludo" else "game-ewn")
    expect(control(leader, "mode-lesson" if game == "ludo" else "setup-random")).to_be_checked()
    press(leader, "start")
    if game == "ewn":
        press(phone, "ask")
    for number, kind in enumerate(KINDS):
        arrived(kind, leader, phone)
        assert cut_off(phone) == cut_off(leader) == []
        answer_rightly(number, hand(phone))
        for page in (leader, phone):
            expect(page.locator(".verdict")).to_have_text("Correct!")
            expect(page.locator(".body :is(.wrong, .mistake)")).to_have_count(0)
            assert cut_off(page) == []
        expect(control(phone, "continue")).to_be_focused()
        if kind != "spot":
            go_on(room, leader, phone)


def test_the_leader_judges_every_kind_by_a_readable_answer(room):
    leader, phone = lesson(room, EVERY_KIND)
    answers = [
        (".right [aria-label='4/3']", ""),
        (".right img[alt$='brez oglišč']", ""),
        (".answer .main", "a1"),
        (".answer .main", "31,4 ± 0,1 cm"),
        (".order .text", list(PLANETS)),
        (".pairs .text", ["voda", "H2O", "kuhinjska sol", "NaCl"]),
        (".gap.right", ["Donavo", "Jadransko morje"]),
        (".answer .main", "trikotnik"),
    ]
    for kind, (selector, text) in zip(KINDS, answers, strict=True):
        arrived(kind, leader, phone)
        expect(phone.locator(".question :is(button, input)")).to_have_count(0)
        press(leader, "show-answer")
        expect(leader.locator(selector)).to_have_text(text)
        expect(phone.locator(".body :is(.right, .answer, .spot)")).to_have_count(0)
        if kind != "spot":
            go_on(room, leader, phone)

    press(leader, "wrong")
    see_answer(leader, phone)
    for page in (leader, phone):
        box, spot = (page.locator(each).bounding_box() for each in (".pictures img", ".spot"))
        # The picture is three times as wide as high, so it spans its box.
        assert (spot["x"] - box["x"]) / box["width"] == pytest.approx(0.67, abs=0.01)
        assert spot["height"] / box["width"] == pytest.approx(0.8 / 3, abs=0.01)


def test_a_half_made_answer_survives_news_and_a_wrong_one_is_shown_part_by_part(room):
    leader, phone = lesson(room, EVERY_KIND, "tap")
    finger = Finger(phone)

    def disturb():
        press(leader, "pause")
        expect(phone.locator(".curtain")).to_be_visible()
        press(leader, "resume", "menu", "tap")
        expect(control(phone, "respond")).to_have_count(0)
        press(leader, "tap", "back")

    for kind in KINDS[:4]:
        arrived(kind, leader, phone)
        go_on(room, leader, phone)
    for name in ("Merkur", "Mars", "Zemlja", "Mars"):
        finger.pick(option(phone, name))
    disturb()
    expect(phone.locator(".placed .text")).to_have_text(["Merkur", "Zemlja"])
    expect(control(phone, "respond")).to_be_disabled()
    for name in ("Venera", "Mars"):
        finger.pick(option(phone, name))
    finger.send()
    expect(leader.locator(".missed .text")).to_have_text(["Venera", "Zemlja", "Zemlja", "Venera"])
    go_on(room, leader, phone)
    go_on(room, leader, phone)

    finger.type("gap-0", "Don")
    version = phone.get_attribute(".table", "data-version")
    press(leader, "menu", "shuffle", "back")
    expect(phone.locator(".table")).not_to_have_attribute("data-version", version)
    expect(control(phone, "gap-0")).to_be_focused()
    phone.keyboard.type("ávo")
    disturb()
    finger.type("gap-1", "Jadran")
    finger.send()
    expect(phone.locator(".question footer")).to_have_text("The leader will judge this answer.")
    expect(leader.locator(".correction").first).to_have_text("?Donávo Donavo")
    press(leader, "correct")
    expect(phone.locator(".correction").first).to_have_text("✓Donávo Donavo")


def test_choices_are_coloured_tiles_below_the_picture_until_the_verdict(room):
    choices = "".join(f"<choice>{n} is a rather long wrong choice</choice>" for n in range(3))
    question = f"""<question><text>Which?</text><image src="a.png"/>{choices}
        <choice correct="true">this</choice></question>"""
    leader, phone = lesson(room, {"index.xml": index(question), "a.png": png()}, "tap")
    arrived("choice", leader, phone)
    a, b, c, d = (each.bounding_box() for each in leader.locator(".choice").all())
    picture = leader.locator(".pictures").bounding_box()
    assert picture["y"] + picture["height"] < a["y"] == b["y"] < c["y"] == d["y"]
    assert a["x"] == c["x"] < b["x"] == d["x"]
    for page in (leader, phone):
        for badge, tile in zip(page.locator(".choice .label").all(), TILES.values(), strict=True):
            expect(badge).to_have_css("background-color", f"rgb{ImageColor.getrgb(tile.piece)}")

    option(phone, "1 is").tap()
    see_answer(leader, phone)
    for page in (leader, phone):
        expect(page.locator(".choices [data-colour]")).to_have_count(0)
        expect(page.locator(".choices .right .label")).to_have_text("✓")
        expect(page.locator(".choices .wrong .label")).to_have_text("✗")


def test_a_sentence_to_put_in_order_fits_the_projector(room):
    words = "Ich habe gestern mit meiner kleinen Schwester einen spannenden Film gesehen"
    items = "".join(f"<item>{word}</item>" for word in words.split())
    question = f'<question kind="order"><text>Make a sentence.</text>{items}</question>'
    leader, phone = lesson(room, {"index.xml": index(question, version=2)})
    arrived("order", leader, phone)
    for step in ("show-answer", "wrong", None):
        for item in leader.locator(".order li").all():
            expect(item).to_be_in_viewport(ratio=1)
        assert leader.locator(".order li").count() == 11
        if step:
            press(leader, step)


def test_a_team_on_the_leaders_page_sorts_into_groups_and_fills_from_a_bank(room):
    leader = room.leader()
    upload(leader, SORTING)
    expect(leader.locator(".quiz .good")).to_be_visible()
    press(leader, "add-0", "add-1", "mode-lesson", "tap", "start")
    arrived("match", leader)
    for animal in leader.locator(".pairs .side .text").all_inner_texts():
        option(leader, "bird" if animal == "owl" else "mammal").click()
    press(leader, "respond")
    expect(leader.locator(".pairs .right")).to_have_count(3)
    go_on(room, leader)

    for word in ("burns", "burns"):
        option(leader, word).click()
    press(leader, "slot-0")
    Keys(leader).pick(option(leader, "melts"))
    expect(leader.locator("button.gap")).to_have_text(["Gap 1: melts", "Gap 2: burns"])
    leader.keyboard.press("Enter")
    expect(leader.locator("h2 .gap.right")).to_have_text(["✓melts", "boils"])
    expect(leader.locator("h2 .mistake del")).to_have_text("burns")


def test_the_leaders_page_takes_a_sound_with_a_folder_and_plays_it_by_button_and_key(room):
    leader = room.leader()
    leader.locator("[name=folder]").set_input_files(FIXTURES / "format-2")
    expect(leader.locator(".quiz .good")).to_have_text("The quiz is ready.")
    press(leader, "add-0", "add-1", "mode-lesson", "tap", "start")
    for kind in KINDS[:2]:
        arrived(kind, leader)
        go_on(room, leader)
    arrived("open", leader)
    audio = leader.locator("audio")
    press(leader, "sound")
    expect(control(leader, "sound")).to_contain_text("Play again")
    assert audio.evaluate("(audio) => audio.played.end(0) === audio.duration")

    audio.evaluate("(audio) => { audio.loop = true; window.heard = audio; }")
    for is_paused in (False, True, False):
        leader.keyboard.press("p")
        expect(audio).to_have_js_property("paused", is_paused)
    control(leader, "typed").press("p")
    expect(audio).to_have_js_property("paused", False)
    press(leader, "pause")
    expect(audio).to_have_js_property("paused", True)
    press(leader, "resume", "sound")
    expect(audio).to_have_js_property("paused", False)
    go_on(room, leader)
    assert leader.evaluate("heard.paused")
