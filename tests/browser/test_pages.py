"""Faults, users' text, languages and screen sizes."""

import io
import json
from xml.sax.saxutils import escape, quoteattr

import pytest
from PIL import Image
from playwright.sync_api import expect

from quizeditor.server.app import STATIC
from tests.browser.classroom import control, cut_off, plane, press, scores, see_answer, upload
from tests.server.serving import EINSTEIN
from tests.support.packages import index, png

MARKUP = "<img src=x onerror=f()>{name}"
PROJECTORS = [(1024, 768), (1920, 1080), (1366, 625), (1366, 768)]
LONG_QUIZ = {
    "index.xml": index(
        f"<question><text>{'Which of these mountains is the highest? ' * 3}</text>"
        '<image src="a.png" alt="A peak" credit="A drawing"/>'
        + "".join(f"<choice>A mountain that is {n} metres high</choice>" for n in (9, 90, 900))
        + '<choice correct="true">Triglav</choice><answer-image src="b.png" alt="A map"/>'
        f"<explanation>{'It is higher than all the others. ' * 3}</explanation></question>"
    ),
    "a.png": png(size=(900, 1600)),
    "b.png": png("blue", size=(1600, 900)),
}


def test_everyone_returns_to_the_same_seat(room):
    leader = room.leader()
    bees = room.player("Bees", 0)
    owls = room.player("Owls", 2, bees.context.new_page())  # Another tab is another player.
    press(leader, "start")
    room.move(bees, 6)
    room.throw(bees, 5)
    bees.reload()
    press(bees, "plane-0")
    expect(scores(owls)).to_have_text(["5", "0"])

    address = leader.url
    leader.goto("about:blank")
    expect(owls.locator(".curtain")).to_contain_text("Waiting for the leader")
    leader.goto(address)
    expect(plane(leader, 0, 0)).to_have_attribute("data-step", "5")

    room.school.run(room.school.proxy.cut())
    for page in (leader, owls):
        expect(page.get_by_role("alert")).to_contain_text("No connection")
    room.school.proxy.is_up = True
    for page in (leader, bees, owls):
        expect(page.get_by_role("alert")).to_be_empty()
    room.move(owls, 6)
    room.excuse("WebSocket")

    owls.close()
    expect(leader.locator(".status .away")).to_have_count(1)
    room.move(leader, 1)  # The leader plays for a phone that has died.
    owls = room.visitor(bees.context.new_page())
    expect(owls.locator("#bar .tag")).to_have_text("Owls")
    expect(scores(owls)).to_have_text(["5", "1"])


def test_the_editors_link_opens_the_table_and_hides_its_key(room):
    table = room.school.run(room.school.server.open())
    page = room.device((1366, 768))
    page.goto(table["leader_url"].replace("#", "?lang=sl#"))
    expect(control(page, "start")).to_have_text("Začni igro")
    assert table["key"] not in page.url
    control(page, "language").select_option("it")
    expect(control(page, "start")).to_have_text("Inizia la partita")
    pupil = room.device((1366, 768))
    pupil.goto(page.url)
    expect(pupil.locator("h1")).to_contain_text("non ha la chiave")


def test_a_mistyped_table_can_be_typed_again(room):
    page = room.visitor()
    expect(page.locator("h1")).to_have_text("There is no table of that name.")
    room.leader()
    page.locator("[name=table]").fill("1")
    page.keyboard.press("Enter")
    expect(control(page, "join")).to_be_enabled()


def test_markup_stays_text(room):
    text, attribute = escape(MARKUP), quoteattr(MARKUP)
    question = (
        f"<question topic={attribute}><text>{text}</text>"
        f'<image src="a.png" alt={attribute} credit={attribute}/>'
        f'<choice correct="true">{text}</choice><choice>no</choice>'
        f"<explanation>{text}</explanation></question>"
    )
    leader = room.leader()
    upload(leader, {"index.xml": index(question, title=text), "a.png": png()})
    expect(leader.locator(".quiz strong")).to_have_text(MARKUP)
    phone = room.player(MARKUP, 0)
    expect(leader.locator(".teams .tag")).to_have_text(MARKUP)
    press(leader, "add-1", "start")
    room.throw(phone, EINSTEIN)
    press(leader, "correct")
    for page in (leader, phone):
        for part in (".tag", "h2", ".right span", "figcaption", ".answer"):
            expect(page.locator(f".question {part}")).to_have_text(MARKUP)
    press(leader, "undo", "own")
    leader.locator("textarea").fill(f"Own {MARKUP}")
    press(leader, "confirm")
    expect(phone.locator(".question h2")).to_have_text(f"Own {MARKUP}")
    press(leader, "correct", "end", "confirm")
    for page in (leader, phone):
        expect(page.locator(".ranking h2")).to_have_text(f"Well done, {MARKUP}!")
        expect(page.locator("img")).to_have_count(0)


@pytest.mark.parametrize(
    ("language", "throw", "ten_points"),
    [
        ("sl", "Vrzi kocko", "10 točk"),
        ("en", "Throw the dice", "10 points"),
        ("it", "Tira il dado", "10 punti"),
        ("de", "Würfeln", "10 Punkte"),
    ],
)
def test_each_language_fits_the_screens(room, language, throw, ten_points):
    words = json.loads((STATIC / "words" / f"{language}.json").read_bytes())
    leader = room.leader(locale=f"{language}-CH")
    phone = room.player("The longest name of a team, 30", 0, locale="fr-FR")
    press(phone, "menu")
    with phone.expect_navigation():
        control(phone, "language").select_option(language)
    expect(phone.locator(".waiting h1")).to_have_text(words["waiting"])

    def check_fit(part):
        for page in (leader, phone):
            expect(page.locator(part).first).to_be_visible()
        assert cut_off(phone) == []
        for width, height in PROJECTORS:
            leader.set_viewport_size({"width": width, "height": height})
            leader.evaluate("new Promise(requestAnimationFrame)")
            assert cut_off(leader) == [], (width, height)

    upload(leader, LONG_QUIZ)
    expect(leader.locator(".quiz .good")).to_have_text(words["quiz.ready"])
    check_fit(".taken")
    control(leader, "minutes").select_option("90")
    press(leader, "add-1", "add-2", "add-3", "start")
    expect(control(phone, "throw")).to_have_text(throw)
    room.throw(phone, EINSTEIN)
    check_fit(".choices")
    press(leader, "correct")
    check_fit(".answer")
    see_answer(leader, phone)
    press(leader, "continue")
    check_fit(".legal")
    assert leader.locator(".ludo").bounding_box()["width"] > 650
    press(leader, "end", "confirm")
    check_fit(".podium")
    expect(leader.locator(".podium strong").first).to_have_text(ten_points)
    expect(leader.locator("html")).to_have_attribute("lang", language)


def test_a_double_click_does_not_hit_the_button_that_moves_under_it(room):
    leader = room.leader()
    upload(leader, LONG_QUIZ)
    expect(leader.locator(".quiz")).to_contain_text("1 question")
    press(leader, "add-0", "add-1", "start")
    room.throw(leader, EINSTEIN)
    box = control(leader, "show-answer").bounding_box()
    leader.mouse.click(box["x"] + box["width"] - 5, box["y"] + box["height"] / 2)
    expect(control(leader, "show-answer")).to_have_count(0)
    control(leader, "another").hover()
    leader.mouse.down(click_count=2)
    leader.mouse.up(click_count=2)
    press(leader, "pause", "resume")
    expect(control(leader, "show-answer")).to_have_count(0)


def test_the_front_page_leads_back_to_a_table_with_its_class_list(room):
    leader = room.leader()
    press(leader, "add-0", "pupils-0")
    leader.locator("textarea").fill("Novak, Žan\nKos, Eva")
    press(leader, "confirm")
    expect(control(leader, "pupils-0")).to_contain_text("2")
    leader.goto(room.school.url)
    leader.get_by_text("Back to table M1").click()
    press(leader, "pupils-0")
    expect(leader.locator("textarea")).to_have_value("Novak, Žan\nKos, Eva")


def test_a_race_that_is_broken_off_has_no_winner(room):
    leader = room.leader()
    press(leader, "game-ewn")
    expect(control(leader, "setup-own")).to_be_visible()
    press(leader, "add-0", "add-1", "start", "end", "confirm")
    expect(leader.get_by_role("heading", name="Ranking")).to_be_visible()
    expect(leader.locator(".confetti")).to_have_count(0)


def test_a_pupil_who_closed_the_tab_finds_the_code_and_their_new_colour(room):
    leader = room.leader((1366, 625))
    owls = room.player("Owls", 3)
    owls.close()
    press(leader, "add-0", "game-ewn")
    expect(control(leader, "setup-own")).to_be_visible()
    press(leader, "start")
    expect(leader.locator(".ewn")).to_be_visible()
    press(leader, "menu", "invite")
    expect(leader.locator("dialog img")).to_be_visible()
    assert cut_off(leader) == []
    owls = owls.context.new_page()
    owls.goto(leader.locator("dialog a").get_attribute("href"))
    expect(owls.locator("#bar .tag")).to_have_attribute("data-colour", "blue")
    expect(owls.locator(".ewn")).to_be_visible()


def test_a_finished_game_stays_with_those_who_played_it(room):
    leader = room.leader()
    control(leader, "minutes").select_option("5")
    phone = room.player("Bees", 0)
    press(leader, "add-1", "start")
    room.move(phone, 6)
    room.move(phone, 3)
    room.school.run(room.school.server.wait(300))
    expect(leader.locator(".remark")).not_to_be_empty()
    room.throw(leader, 1)
    expect(control(leader, "add-time")).to_be_visible()
    with phone.expect_navigation():
        press(phone, "menu", "leave", "confirm")
    room.player("Owls", 0, phone)
    expect(control(leader, "add-time")).to_have_count(0)
    expect(leader.locator(".status thead th")).to_have_text(["Bees", "Dolphins"])
    expect(scores(leader)).to_have_text(["3", "0"])


def test_a_refusal_goes_when_the_leader_has_put_it_right(room):
    leader = room.leader()
    leader.clock.install()
    leader.clock.pause_at(leader.evaluate("Date.now()") / 1000 + 1)  # or it would fade by itself
    press(leader, "start")
    expect(leader.get_by_role("alert")).to_contain_text("at least two teams")
    press(leader, "add-0")
    expect(leader.get_by_role("alert")).to_be_empty()


def test_the_mark_of_a_capital_letter_is_not_cut_off(room):
    leader = room.leader()
    phone = room.player("Žan", 1)
    leader.locator('[data-name="name-0"]').fill("Črt")
    press(leader, "start")
    expect(phone.locator(".who")).to_have_text("Črt")

    def pixels():
        return Image.open(io.BytesIO(phone.screenshot())).tobytes()

    clipped = pixels()
    phone.locator(".table bdi").evaluate_all(
        "(names) => names.forEach((name) => (name.style.overflow = 'visible'))"
    )
    is_same = pixels() == clipped
    assert is_same
