"""Two questions that differ only in what is right look the same to a phone, byte for byte."""

import re
from random import Random

from tests.server.serving import EVERY_KIND, LESSON, in_loop, serving
from tests.support.packages import index, png

COLOURS = ("red", "green", "blue", "black", "white")
FILES = {f"{each}.png": png(each) for each in COLOURS}
_URL = re.compile(r"api/tables/\w+/(\w+)/[\w-]{24}")


def image(colour, credit=""):
    return f'<image src="{colour}.png" credit="{credit}"/>'


def items(*contents):
    return "".join(f"<item>{each}</item>" for each in contents)


def pairs(*written):
    sides = (each.split("=", 1) for each in written)
    return "".join(f"<pair><left>{a}</left><right>{b}</right></pair>" for a, b in sides)


def extras(*words):
    return "".join(f"<extra>{each}</extra>" for each in words)


def gap(*answers):
    return f"<gap>{''.join(f'<answer>{each}</answer>' for each in answers)}</gap>"


def asking(kind, body, text="Which?"):
    attribute = "" if kind == "open" else f' kind="{kind}"'
    return f"<question{attribute}><text>{text}</text>{body}</question>"


def questions(is_first):
    """`either` is all that the two quizzes differ in."""

    def either(one, other):
        return one if is_first else other

    a, b = either((' correct="true"', ""), ("", ' correct="true"'))
    pictures = either(COLOURS, COLOURS[::-1])
    names = ("right.png", "wrong.png") if is_first else ("wrong.png", "right.png")
    heard = f'<sound src="ton.wav" alt="{either("A", "A low C")}" credit="{either("Us", "")}"/>'
    shown = f'<answer-image src="{either("red", "blue")}.png"/>'
    place = either('x="0" y="0" width="0.5"', 'x="0.625" y="0.5" width="0.25"')
    return [
        asking("order", items(*(image(each, either(each, "")) for each in pictures))),
        asking("order", items(*either("abcde", "edbca"))),
        asking("order", items(*(f"<math>{tex}</math>" for tex in either("xyzuv", "vuzyx")))),
        asking("choice", f"<choice{a}>One</choice><choice{b}>Two</choice><choice>Ten</choice>"),
        asking("true-false", f"<choice{a}>Yes</choice><choice{b}>No</choice>"),
        asking(
            "choice",
            f'<choice{a}><image src="{names[0]}"/></choice>'
            f'<choice{b}><image src="{names[1]}"/></choice>',
        ),
        asking("open", f"{heard}<answer>{either('a', '<math>c^2</math>')}</answer>{shown}"),
        asking("open", f"<answer>a</answer><explanation>{either('So.', '')}</explanation>"),
        asking("number", either('<number value="1" tolerance="2"/>', '<number value="-0.25"/>')),
        asking(
            "match",
            either(pairs("1=a", "2=b") + extras(*"cde"), pairs("1=d", "2=c") + extras(*"abe")),
        ),
        asking("match", pairs(*(f"{n}={image(each)}" for n, each in enumerate(pictures)))),
        asking("match", pairs(*either("1=a 2=a 3=b 4=b 5=b", "5=a 1=b 4=b 2=b 3=b").split())),
        asking(
            "gaps", "", f"{gap(*either(['a'], ['far longer', 'b']))} and {gap(either('c', 'dd'))}"
        ),
        asking(
            "gaps",
            extras(*either("cde", "abc")),
            f"{gap(either('a', 'e'))} and {gap(*either('b', 'dx'))}",
        ),
        asking("spot", f'{image("red")}<spot {place} height="0.5">{either("", "Here")}</spot>'),
    ]


def quiz(is_first):
    right, wrong = ("red", "blue") if is_first else ("blue", "red")
    named = {"right.png": png(right), "wrong.png": png(wrong), "ton.wav": EVERY_KIND["ton.wav"]}
    return {"index.xml": index(*questions(is_first), version=2), **FILES, **named}


async def fetched(server, url):
    """All of the answer but its times, which are the upload's and are returned apart."""
    async with server.http.get(f"/{url}") as response:
        headers = {name: value for name, value in response.headers.items() if name != "Date"}
        time = (headers.pop("Last-Modified", None), headers.pop("Etag", "").partition("-")[0])
        return (response.status, headers, await response.read()), time


async def all_that_a_phone_gets(server, is_first):
    table, leader, bees, _owls = await server.game(quiz(is_first), tap=True, options=LESSON)
    # Items that fall into just the right order are mixed again. With this seed, none do.
    server.hall.tables[table["table"]].room.shuffler = Random(3)
    seen, times, count = [], set(), len(questions(is_first))
    await bees.settle()
    for _question in range(count):
        bees.heard.clear()
        await leader.on_question("another")
        await leader.on_question("show_answer")
        await bees.settle()
        text = "".join(bees.heard)
        attachments = [await fetched(server, each[0]) for each in _URL.finditer(text)]
        times |= {time for _answer, time in attachments if time[0]}
        seen.append((_URL.sub(r"\1", text), [answer for answer, _time in attachments]))
    await server.call("DELETE", "", table)
    assert len(times) == 1, "a file's time would tell its place in the quiz"
    return seen


@in_loop
async def test_nothing_before_the_verdict_depends_on_what_is_right(tmp_path):
    async with serving(tmp_path) as server:
        first, second = [await all_that_a_phone_gets(server, each) for each in (True, False)]
    for one, other in zip(first, second, strict=True):
        assert one == other
    assert {status for _text, answers in first for status, *_rest in answers} == {200}
    assert sum(len(answers) for _text, answers in first) == 2 * (5 + 5 + 2 + 5 + 1)
    assert "solution" not in "".join(text for text, _answers in first)
