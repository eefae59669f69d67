"""Whole games of "EinStein würfelt nicht!" in Chromium. Unshuffled, red's stones 1 to 6 stand on
a5, b5, c5, a4, b4 and a3, and blue's on e1, d1, c1, e2, d2 and e3."""

import pytest
from playwright.sync_api import expect

from quizeditor.games.ewn.opponent import LEVELS
from quizeditor.i18n import LANGUAGES
from tests.browser.classroom import control, cut_off, press, scores, see_answer, upload
from tests.server.serving import QUIZ

SHORTENED = """() => [...document.querySelectorAll(".prompt, .status tbody th, .table bdi")]
    .filter((node) => node.scrollWidth > node.clientWidth
        || node.scrollHeight > node.clientHeight + parseFloat(getComputedStyle(node).fontSize) / 2)
    .map((node) => node.textContent)"""

BROKEN_WORDS = r"""() => [...document.querySelectorAll(".prompt, .pupil")].flatMap((node) =>
    [...node.textContent.matchAll(/\S+/g)].filter(({0: word, index}) => {
        const range = new Range();
        range.setStart(node.firstChild, index);
        range.setEnd(node.firstChild, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word))"""
BURST_COLOUR = """() => {
    const star = document.querySelector(".burst");
    return star && getComputedStyle(star).fill;
}"""


def tap(page, name):
    box = page.locator(".square", has_text=name).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def throw(room, page, face):
    expect(control(page, "throw")).to_be_visible()
    room.throw(page, face)


def places(page, stone):
    return page.locator(".status tbody tr").nth(stone - 1).locator("td")


def test_two_pupils_play_on_phones_with_the_quiz_of_a_table_that_was_opened_for_ludo(room):
    leader = room.leader()
    upload(leader, QUIZ)
    expect(leader.locator(".quiz")).to_contain_text("1 question")
    bees, owls = room.player("Bees", 0), room.player("Owls", 3)
    control(leader, "game-ewn").press("Enter")
    expect(leader.locator("#bar h1")).to_have_text("EinStein würfelt nicht!")
    expect(control(leader, "game-ewn")).to_be_focused()
    expect(leader.locator(".quiz")).to_contain_text("1 question")
    expect(owls.locator("#bar .tag")).to_have_attribute("data-colour", "blue")
    press(leader, "setup-own", "start")

    expect(leader.locator(".prompt")).to_have_text("Arranging the stones.")
    expect(bees.locator(".legal")).to_have_count(6)
    tap(bees, "a5")
    tap(bees, "b4")
    expect(places(leader, 1)).to_have_text(["b4", "e1"])
    press(bees, "ready")
    expect(bees.locator(".prompt")).to_have_text("Arranging the stones.")
    owls.reload()
    press(owls, "ready")
    expect(leader.locator(".prompt")).to_have_text("It is their turn.")

    throw(room, bees, 1)
    expect(bees.locator("[data-to]")).to_have_count(3)
    expect(owls.locator("[data-to]")).to_have_count(0)
    tap(bees, "c3")
    throw(room, owls, 4)
    tap(owls, "e3")
    expect(leader.locator(".news")).to_contain_text("Owls: stone 6 is out!")

    press(bees, "ask")
    expect(owls.locator(".question h2")).to_have_text("Which mountain?")
    press(leader, "correct")
    see_answer(leader, bees, owls)
    press(bees, "continue")
    expect(bees.locator(".legal")).to_have_count(6)
    tap(bees, "c5")
    tap(bees, "c3")
    tap(bees, "d2")
    expect(scores(leader)).to_have_text(["6", "4"])

    press(owls, "ask")
    press(leader, "wrong")
    see_answer(leader, bees, owls)
    press(owls, "continue")
    expect(control(owls, "throw")).to_be_visible()
    expect(control(owls, "ask")).to_have_count(0)
    throw(room, owls, 6)
    tap(owls, "d4")
    throw(room, bees, 1)
    tap(bees, "e1")
    for page in (leader, bees, owls):
        expect(page.locator(".ranking h2")).to_have_text("Well done, Bees!")

    press(leader, "again", "game-ludo", "start")
    expect(owls.locator(".ludo")).to_be_visible()


def test_a_game_against_the_computer_is_played_by_keyboard_with_animation(room):
    room.school.server.start_clock()
    leader = room.device((1024, 768), motion="no-preference")
    leader.goto(room.school.url)
    leader.locator(".offer", has_text="würfelt").get_by_role("link").click()
    press(leader, "add-0", "computer-1-hard")
    expect(leader.locator(".teams")).to_contain_text("Computer (Hard)")
    # Who begins, two shuffles, and the throws. Each step of the computer draws a seed too.
    room.load_die(*[1] * 11, 2, 1, 1, 1, 3, 1, 1, 1, 5, 1, 1, 1)
    press(leader, "start")

    def throw_by_key(then):
        expect(control(leader, "throw")).to_be_focused()
        expect(control(leader, "ask")).to_have_count(0)
        leader.keyboard.press("Enter")
        expect(control(leader, then)).to_be_focused()

    throw_by_key("diagonal")
    leader.keyboard.press("ArrowRight")
    assert leader.wait_for_function(BURST_COLOUR).json_value() == "rgb(255, 122, 26)"
    expect(places(leader, 3).first).to_have_text("–")
    throw_by_key("stone-2")
    for key in ("2", "Escape", "4", "Enter"):
        leader.keyboard.press(key)
    expect(places(leader, 4).first).to_have_text("b3")
    expect(places(leader, 1).last).not_to_have_text("e1")

    leader.emulate_media(reduced_motion="reduce")
    ours = leader.locator(".actions [data-default]:focus")
    ranking = leader.locator(".ranking h2")
    while True:
        expect(ours.or_(ranking)).to_be_visible()
        if ranking.count():
            break
        before = ours.element_handle()
        leader.keyboard.press("Enter")
        before.wait_for_element_state("hidden")
    assert room.school.server.hall.tables["M1"].activity.match.ending == "won"


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_fits_a_projector_and_a_phone(room, language):
    leader = room.leader((1024, 768), locale=language)
    upload(leader, QUIZ)
    expect(leader.locator(".quiz .good")).to_be_visible()
    press(leader, "game-ewn", "setup-own")
    assert cut_off(leader) == []
    pupil = room.player("Čebele", 0, locale=language)
    press(leader, "add-1", "start", "ready")
    for name in ("ready", "ask", "stone-5", "diagonal"):
        expect(control(pupil, name)).to_be_visible()
        assert cut_off(pupil) == cut_off(leader) == []
        assert pupil.evaluate(SHORTENED) == leader.evaluate(SHORTENED) == []
        press(pupil, name)
        if name == "ask":
            press(leader, "correct")
            see_answer(leader, pupil)
            press(leader, "continue")
    assert pupil.locator(".square").first.bounding_box()["width"] >= 44


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_computers_name_is_shown_whole(room, language):
    # The server's clock stands still, so it stays the computer's turn.
    leader = room.leader((1024, 768), locale=language)
    press(leader, "game-ewn")
    expect(control(leader, "setup-own")).to_be_visible()
    pupil = room.player("Čebele", 1, locale=language)
    for level in LEVELS:
        press(leader, f"computer-0-{level}", "start")
        expect(pupil.locator(".who")).to_contain_text("(")
        assert pupil.evaluate(SHORTENED) == leader.evaluate(SHORTENED) == []
        assert cut_off(pupil) == cut_off(leader) == []
        press(leader, "end", "confirm")
        expect(control(leader, "again")).to_be_visible()
        assert leader.evaluate(SHORTENED) == []
        press(leader, "again", "remove-0")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_name_breaks_no_word_beside_it_on_a_phone(room, language):
    leader = room.leader(locale=language)
    upload(leader, QUIZ)
    expect(leader.locator(".quiz .good")).to_be_visible()
    press(leader, "game-ewn", "setup-own")
    pupil = room.player("Die großen Füchse aus der 5b", 0, locale=language)
    press(pupil, "pupils")
    pupil.locator("textarea").fill("Jürgen")
    press(pupil, "confirm")
    other = room.player("Žan", 1, locale=language)
    press(leader, "start")
    press(other, "ready")
    expect(other.locator(".who")).to_contain_text("Füchse")
    assert other.evaluate(BROKEN_WORDS) == []
    press(pupil, "ready", "ask")
    expect(pupil.locator(".pupil")).to_be_visible()
    assert pupil.evaluate(BROKEN_WORDS) == []
    press(leader, "wrong")
    expect(pupil.locator(".verdict")).to_be_visible()
    assert pupil.evaluate(BROKEN_WORDS) == cut_off(pupil) == []
