"""Marks, formulas, right-to-left text and long items, as Chromium lays them out."""

import pytest
from playwright.sync_api import expect

from quizeditor.markup.tex.drawing import outline
from tests.browser.classroom import cut_off, press
from tests.browser.lesson import arrived, go_on, lesson
from tests.support.packages import choice_question, index, question

# An empty box stands on the baseline. The drawing's own origin is its baseline's left end.
BASELINES = """(svg) => {
    const probe = document.createElement("span");
    probe.style.display = "inline-block";
    svg.after(probe);
    return [probe.getBoundingClientRect().bottom, svg.getScreenCTM().f];
}"""
LEFT_EDGES = """(root, letters) => letters.map((letter) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(letter));
    const range = new Range(), at = walker.currentNode.data.indexOf(letter);
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + 1);
    return range.getBoundingClientRect().left;
})"""
HOSTILE = "&lt;img src=x onerror=alert(1)&gt;"
LONG = "Die Donaudampfschifffahrt bringt Waren von Regensburg bis ans Schwarze Meer"


def quiz(*questions):
    return {"index.xml": index(*questions, version=2)}


def test_marks_and_formulas_are_drawn_and_text_stays_text(room):
    text = rf"<b><i>{HOSTILE}</i></b> <u>u</u> <code>c</code> x<sup>a<sub>2</sub></sup> "
    text += r"<math>\frac{3}{y}</math> <math>\text{&lt;b&gt;}</math>"
    leader, phone = lesson(room, quiz(question(text, "a")), "tap")
    arrived("open", leader, phone)
    for page in (leader, phone):
        heading = page.locator(".question h2")
        marked = heading.locator("em > strong, u, code, sup > sub")
        expect(marked).to_have_text(["<img src=x onerror=alert(1)>", "u", "c", "2"])
        drawing = heading.get_by_role("img", name="3/y")
        expect(drawing.locator("path")).to_have_attribute("d", outline(r"\frac{3}{y}").path)
        expect(drawing).to_have_css("fill", heading.evaluate("(h) => getComputedStyle(h).color"))
        of_text, of_drawing = drawing.evaluate(BASELINES)
        assert of_drawing == pytest.approx(of_text, abs=1)
    phone.get_by_label("Your answer").fill("<img src=x>")
    press(phone, "respond")
    expect(leader.locator(".given bdi")).to_have_text("<img src=x>")
    expect(leader.locator(".question :is(img, h2 b)")).to_have_count(0)


def test_a_formula_that_does_not_arrive_is_read_plainly(room):
    leader, phone = lesson(room, quiz(question("One?"), question(r"<math>\frac{3}{4}</math>")))
    phone.route("**/formulas/*", lambda route: route.abort())
    go_on(room, leader, phone)
    arrived("open", leader, phone)
    expect(phone.locator(".question h2")).to_have_text("3/4")
    room.excuse("ERR_FAILED")


def test_a_wide_formula_fits_and_a_choices_own_letter_is_not_shown_twice(room):
    text = f"Is it <math>{'+'.join(map(str, range(30)))}</math>?"
    leader, phone = lesson(room, quiz(choice_question(text, ("*A) yes", "B) no"))))
    arrived("choice", leader, phone)
    expect(phone.locator(".choice")).to_have_text(["Ayes", "Bno"])
    assert cut_off(phone) == cut_off(leader) == []


def test_hebrew_runs_from_the_right_and_its_sums_do_not(room):
    _leader, phone = lesson(room, quiz(choice_question("X כמה זה 5 - 3?", ("*שתיים", "-2"))))
    arrived("choice", phone)
    edges = phone.locator(".question h2").evaluate(LEFT_EDGES, list("?53כX"))
    assert edges == sorted(edges)
    edges = phone.locator(".choices").evaluate(LEFT_EDGES, list("BA"))
    assert edges == sorted(edges)


def test_long_items_fit_a_projector_and_a_phone_says_that_more_is_below(room):
    items = "".join(f"<item>{n} {LONG}</item>" for n in range(6))
    pairs = "".join(
        f"<pair><left>Fluss {n}</left><right>{n} {LONG}</right></pair>" for n in range(6)
    )
    files = quiz(
        f'<question kind="order"><text>Ordne.</text>{items}</question>',
        f'<question kind="match"><text>Verbinde.</text>{pairs}</question>',
    )
    leader, phone = lesson(room, files, "tap", size=(1024, 768))
    body = phone.locator(".body")
    for kind, name in (("order", "item"), ("match", "option")):
        arrived(kind, leader, phone)
        assert cut_off(leader) == []
        press(phone, *(f"{name}-{n}" for n in range(6)), "respond")
        expect(leader.locator(".verdict")).to_be_visible()
        assert cut_off(leader) == []
        expect(phone.locator(".verdict")).to_be_visible()
        assert body.evaluate("(body) => body.scrollWidth <= body.clientWidth")
        if kind == "order":
            go_on(room, leader, phone)
    expect(body).to_contain_class("continues")
    body.evaluate("(body) => body.scrollTo(0, body.scrollHeight)")
    expect(body).not_to_contain_class("continues")
