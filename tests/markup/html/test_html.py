"""HTML to a text with marks, and back."""

import html

import pytest
from hypothesis import given

from quizeditor.markup.html.reading import read_html, slot
from quizeditor.markup.html.writing import spacing_style, to_html
from quizeditor.model import Picture, Sound
from quizeditor.model.content import Run, joined, map_runs, pieces_of, stripped
from quizeditor.text.cleaning import clean
from tests.support import strategies
from tests.support.moodle import spelt


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<strong>a<em>b</em></strong> <u>c</u> <tt>d</tt>", "*a**/b/* _c_ `d`"),
        ("x<sup>n<sub>1</sub></sup>", "x^(n)^_(1)"),
        ('<b style="font-weight:normal"><span style="FONT-WEIGHT:700">a</span>b</b>', "*a*b"),
        ('H<span style="vertical-align: sub">2</span>', "H_(2)"),
        ('a<span style="display:none">b</span><script>c</script>d', "ad"),
        ("a <u>&nbsp;&nbsp;&nbsp;</u> b", "a _\xa0\xa0\xa0_ b"),
        ("<p>a</p><p>&nbsp;</p><p>b<br><br><br>&nbsp;&nbsp;c</p>", "a\n\nb\n\n  c"),
        ("a<pre>\n  b\n</pre>c", "a\n`  b`\nc"),
        ("<ol type=a><li>x<ul><li>y</ul><li></ol>z", "a. x\n• y\nb.\nz"),
        ("<math><msqrt><msup><mi>x</mi><mn>2</mn></msup></msqrt></math>", r"$\sqrt{{x}^{2}}$"),
        (
            '<math><semantics><mi>x</mi><annotation encoding="application/x-tex">\\vec x'
            "</annotation></semantics></math>",
            r"$\vec x$",
        ),
        ('<!-- <p a="--><slot n=9>">', '">'),
    ],
)
def test_it_is_read_as_a_browser_shows_it(markup, expected):
    assert spelt(read_html(markup).text) == expected


@pytest.mark.parametrize(
    ("mathml", "tex"),
    [
        ("<mover><mi>a</mi><mo>→</mo></mover>", r"\vec{a}"),
        ("<mover><mrow><mi>A</mi><mi>B</mi></mrow><mo>¯</mo></mover>", r"\overline{AB}"),
        (
            "<mo>(</mo><mfrac linethickness=0><mn>5</mn><mn>2</mn></mfrac><mo>)</mo>",
            r"\left({5 \atop 2}\right)",
        ),
        (
            "<mo>{</mo><mtable><mtr><mtd>a</mtd></mtr><mtr><mtd>b</mtd></mtr></mtable>",
            r"\begin{cases}a\\ b\end{cases}",
        ),
        (
            "<mmultiscripts><mi>C</mi><mprescripts></mprescripts><mn>6</mn><mn>14</mn></mmultiscripts>",
            "{}^{14}_{6}{C}",
        ),
        ("<munder><mo>lim</mo><mi>n</mi></munder><mi>sin</mi><mi>x</mi>", r"\lim _{n}\sin x"),
        ("<mi mathvariant=double-struck>R</mi>", r"\mathbb{R}"),
        ("<menclose notation=updiagonalstrike><mn>3</mn></menclose>", r"\cancel{3}"),
    ],
)
def test_mathml_becomes_tex_of_the_same_meaning(mathml, tex):
    assert spelt(read_html(f"<math>{mathml}</math>").text) == f"${tex}$"


@pytest.mark.parametrize(
    ("markup", "stands_out"),
    [
        ('a <span style="background-color: yellow">b</span>', True),
        ('a <span style="color: black">b</span>', False),
        ('<p style="color: navy">a <b>b</b></p>', False),
    ],
)
def test_only_a_colour_that_stands_out_is_reported(markup, stands_out):
    assert read_html(markup).has_coloured_words == stands_out


def test_media_are_listed_beside_the_text():
    fragment = read_html(
        'a<figure><img src="p.png" alt="P"><figcaption class="credit">Me</figcaption></figure>'
        '<audio src="s.ogg"></audio><video><source src="v.mp4">no</video><a href="page">b</a>'
    )
    assert fragment[:4] == (
        "a\nb",
        [Picture("p.png", "P", "Me")],
        [Sound("s.ogg")],
        ["v.mp4", "page"],
    )


@pytest.mark.parametrize("tag", ["b", "sup", "div", "math", "mrow", "table", "td", "li"])
@pytest.mark.parametrize("depth", [300, 5000])
def test_no_word_is_lost_however_deep_it_lies(tag, depth):
    text = read_html(f"first {f'<{tag}>' * depth}deep{f'</{tag}>' * depth} last").text
    assert all(word in spelt(text) for word in ("first", "deep", "last"))


@given(strategies.rich_texts.map(lambda text: stripped(map_runs(text, clean))))
def test_marks_come_back(text):
    inserts = []

    def inside(piece):
        if isinstance(piece, Run):
            return html.escape(piece.text).replace("\n", "<br>")
        inserts.append(piece)
        return slot(len(inserts) - 1)

    back = read_html(f"<p{spacing_style(text)}>.{to_html(text, inside)}.</p>", inserts).text
    assert pieces_of(back) == pieces_of(joined([".", text, "."]))
