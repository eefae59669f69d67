"""Games played in Chromium. Every test also fails on a script error or a breach of the CSP."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import control, cut_off, plane, press, scores, see_answer, upload
from tests.server.serving import EINSTEIN, QUIZ, SECRETS
from tests.support.packages import choice_question, index, make_folder, question

# From the runway: 6 jumps to 10, 16, 22 jumps to 26, 32, 38 jumps to 42, 48, 54.
SIXES_TO_54 = 7
DROP = """(text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "index.xml"));
    return dropped;
}"""
WATCH_ANIMATIONS = """() => {
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        moved.push(this.dataset.plane ?? this.getAttribute("class"));
        return animate.apply(this, given);
    };
}"""


def test_a_leader_and_two_players_play_from_upload_to_ranking(room):
    leader = room.device((1366, 768))
    leader.goto(room.school.url)
    leader.get_by_role("link", name="Open a table").first.click()
    upload(leader, QUIZ)
    expect(leader.locator(".quiz")).to_contain_text("1 question")
    assert leader.evaluate("isSecureContext") is False
    assert "key" not in leader.url
    expect(leader.locator(".invitation a")).to_have_text(room.school.url)
    expect(leader.locator(".invitation img")).not_to_have_js_property("naturalWidth", 0)

    bees = room.player("Bees", 0)
    owls, heard = room.device((360, 640)), []
    owls.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    owls.goto(room.school.url)
    owls.get_by_label("The table’s name").fill("m 1")
    owls.keyboard.press("Enter")
    expect(owls.locator(".seat").first).to_contain_text("taken: Bees")
    expect(control(owls, "seat-0")).to_be_disabled()
    room.player("Owls", 2, owls)
    press(leader, "start")

    room.throw(bees, 3)
    expect(leader.locator(".news")).to_have_text("Bees: the die shows 3. No plane can move.")
    expect(control(bees, "throw")).to_have_count(0)
    room.throw(owls, EINSTEIN)
    for page in (leader, bees, owls):
        expect(page.get_by_alt_text("A peak")).to_have_js_property("naturalWidth", 8)
        assert [secret for secret in SECRETS if secret in page.content()] == []
    press(leader, "show-answer")
    expect(leader.locator(".answer")).to_contain_text("SECRET-ANSWER")
    owls.reload()
    expect(owls.locator(".question h2")).to_have_text("Which mountain?")
    assert any("Which mountain?" in frame for frame in heard)
    assert [secret for secret in SECRETS if secret in str(heard) + owls.content()] == []
    control(leader, "correct").dblclick(delay=100)
    expect(owls.locator(".answer")).to_contain_text("SECRET-EXPLANATION")
    expect(owls.get_by_alt_text("SECRET-ALT")).to_have_js_property("naturalWidth", 8)
    see_answer(leader, bees)
    press(owls, "continue")

    expect(owls.locator(".legal")).to_have_count(4)
    expect(bees.locator(".legal")).to_have_count(0)
    plane(owls, 2, 3).tap()
    expect(plane(leader, 2, 3)).to_have_attribute("data-step", "0")
    room.move(owls, 1, 3)
    for number in range(4):
        for _six in range(1 + SIXES_TO_54):
            room.move(bees, 6, number)
        room.move(bees, 2, number)
        if number < 3:
            room.move(owls, 4, 3)

    for page in (leader, bees, owls):
        expect(page.locator(".ranking h2")).to_have_text("Well done, Bees!")
        expect(page.locator(".podium strong")).to_have_text(["224 points", "23 points"])
        assert cut_off(page) == []
    with leader.expect_download() as download:
        press(leader, "results")
    assert re.search("Owls.*Which mountain", download.value.path().read_text(encoding="utf-8-sig"))
    press(leader, "again")
    expect(bees.locator(".waiting")).to_be_visible()
    press(leader, "menu", "close-table", "confirm")
    for page in (leader, owls):
        expect(page.locator("h1")).to_contain_text("The table is closed")


@pytest.mark.parametrize("school", [{"is_public": False}], indirect=True)
def test_a_class_with_no_phones_and_no_quiz_plays_by_keyboard(room):
    page = room.leader()

    def enter_on(name, *, is_offered=False):
        expect(control(page, name)).to_be_visible()
        for _stop in range(0 if is_offered else 30):
            if page.evaluate("document.activeElement.dataset.name") == name:
                break
            page.keyboard.press("Tab")
        expect(control(page, name)).to_be_focused()
        page.keyboard.press("Enter")

    expect(page.locator(".teams")).to_contain_text("Phones cannot join")
    expect(page.locator(".invitation")).to_have_count(0)
    enter_on("add-0")
    expect(control(page, "pupils-0")).to_be_focused()
    for key in ("Tab", "Tab", "O", "w", "l", "s"):  # Typed, but not added.
        page.keyboard.press(key)
    enter_on("start")
    expect(page.locator(".status thead th")).to_have_text(["Foxes", "Owls"])

    room.load_die(6, EINSTEIN)
    enter_on("throw", is_offered=True)
    expect(page.get_by_role("button", name="Plane 3: hangar → runway")).to_be_visible()
    page.keyboard.press("3")
    enter_on("throw", is_offered=True)
    expect(page.get_by_role("heading", name="Listen to the leader’s question!")).to_be_focused()
    enter_on("correct")
    enter_on("continue", is_offered=True)
    enter_on("plane-2")
    expect(page.locator("#spoken")).to_contain_text("Foxes: plane 3 jumps to 10!")
    enter_on("end")
    enter_on("confirm")
    expect(scores(page)).to_have_text(["20", "0"])
    expect(page.get_by_role("heading", name="Well done, Foxes!")).to_be_focused()


def test_the_leader_runs_a_lesson(room, tmp_path):
    leader = room.leader()
    dropped = leader.evaluate_handle(DROP, index(question(image="lost.png")))
    leader.dispatch_event(".teams", "drop", {"dataTransfer": dropped})
    expect(leader.locator(".findings .error")).to_contain_text("lost.png")
    room.excuse("422")
    press(leader, "back")
    questions = (choice_question(f"{n} × 8?", ("54", f"*{n * 8}")) for n in (7, 9))
    folder = make_folder(tmp_path / "čebele", {"index.xml": index(*questions)})
    leader.locator("[name=folder]").set_input_files(folder)
    expect(leader.locator(".quiz")).to_contain_text("2 questions")
    bees = room.player("Bees", 0)
    press(bees, "pupils")
    bees.locator("textarea").fill("First\nSecond")
    press(bees, "confirm")
    expect(control(leader, "pupils-0")).to_have_text("2 pupils")
    control(leader, "minutes").select_option("10")
    press(leader, "add-1", "add-3", "mode-lesson", "tap", "shuffle", "start")

    expect(bees.locator(".clock")).to_have_text(re.compile(r"10:00|9:\d\d"))
    expect(bees.locator(".pupil")).to_have_text("First answers")
    press(leader, "another")
    expect(bees.locator(".question h2")).to_have_text("9 × 8?")
    press(bees, "choice-0")
    expect(leader.locator(".choices .wrong")).to_contain_text("54")
    expect(leader.locator(".choices .right")).to_contain_text("72")
    press(leader, "undo", "correct")
    expect(scores(bees)).to_have_text(["10", "0", "0"])
    press(leader, "continue", "pause")
    expect(bees.locator(".curtain")).to_have_text("The game is paused.")
    expect(control(bees, "throw")).to_have_count(0)
    press(leader, "resume")
    room.move(bees, 1)
    for team in ("Dolphins", "Frogs"):
        expect(leader.locator(".question .tag")).to_contain_text(team)
        press(leader, "skip")
    expect(bees.locator(".pupil")).to_have_text("Second answers")

    room.school.run(room.school.server.wait(601))
    expect(leader.locator(".remark")).to_have_text("Last round")
    press(leader, "menu", "remove-0", "confirm", "back")
    expect(bees.locator("h1")).to_contain_text("taken you out of the game")
    for team in ("Dolphins", "Frogs"):
        expect(leader.locator(".question .tag")).to_contain_text(team)
        press(leader, "skip")
    expect(leader.locator(".ranking h2")).to_have_text("A shared win: Dolphins, Frogs!")
    press(leader, "add-time")
    expect(leader.locator(".clock")).to_have_text(re.compile(r"5:00|4:\d\d"))


def test_a_flight_and_a_capture_are_animated_unless_motion_is_unwanted(room):
    leader = room.leader()
    phone = room.player("Bees", 0)
    press(leader, "add-1", "start")
    for page, faces in ((phone, (6, 6, 1)), (leader, (6, 5))):
        for face in faces:
            room.move(page, face)
    room.throw(phone, 3)  # 11 to 14, a jump to 18 where the Dolphins stand, and the flight.
    expect(leader.locator(".legal")).to_have_count(1)
    leader.emulate_media(reduced_motion="no-preference")
    for page in (leader, phone):
        page.evaluate(WATCH_ANIMATIONS)
    press(phone, "plane-0")
    for page in (leader, phone):
        expect(plane(page, 0, 0)).to_have_attribute("data-step", "30")
        expect(plane(page, 1, 0)).to_have_attribute("data-step", "-1")
    assert leader.evaluate("moved") == ["0-0"] * 4 + ["1-0", "burst crash", "0-0"]
    assert phone.evaluate("moved") == []
